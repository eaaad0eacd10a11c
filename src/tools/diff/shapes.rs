//! Lists the differences between two versions of a policy that have no effect. Any other difference is a change.
//!
//! Each function gives the shape of one object's members, by their keys in lower case.

use super::result::ObjectKind;

/// How one value of a policy is compared. The items of a list have the shape of the list.
#[derive(Clone, Copy)]
pub struct Shape {
    members: fn(&str) -> Shape,
    /// The value is the user's own data, in which nulls and the letter case of keys matter.
    pub is_data: bool,
    /// The value is Azure's bookkeeping, and is not compared.
    pub is_ignored: bool,
    /// The value is a list whose order does not matter.
    pub is_set: bool,
    pub text: TextKind,
    pub default: DefaultValue,
    pub filled: Option<Filled>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum TextKind {
    Exact,
    /// A word whose letter case does not matter.
    Keyword,
    Time,
    Location,
    Scope,
    /// The id or the name of another policy object.
    Reference,
}

/// The values that mean the same as leaving a member out.
#[derive(Clone, Copy)]
pub enum DefaultValue {
    None,
    Null,
    NullOrEmptyList,
    /// An empty string, list or object.
    Empty,
    /// One of these, in lower case.
    Keywords(&'static [&'static str]),
}

/// A value that Azure fills in where the author wrote nothing. It is not a change if only the side exported from Azure
/// has it.
#[derive(Clone, Copy)]
pub enum Filled {
    AnyText,
    Number,
    /// Such as `1.*.*` or `1.*.*-preview`.
    LatestVersion,
}

impl Filled {
    pub fn matches(self, text: &str) -> bool {
        let is_number = |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
        match self {
            Filled::AnyText => true,
            Filled::Number => is_number(text),
            Filled::LatestVersion => {
                let version = text.strip_suffix("-preview").unwrap_or(text);
                version.strip_suffix(".*.*").is_some_and(is_number)
            }
        }
    }
}

const ANY: Shape = Shape {
    members: any,
    is_data: false,
    is_ignored: false,
    is_set: false,
    text: TextKind::Exact,
    default: DefaultValue::None,
    filled: None,
};
const IGNORED: Shape = Shape { is_ignored: true, ..ANY };
const DATA: Shape = Shape { is_data: true, ..ANY };
const OPTIONAL_DATA: Shape = Shape { default: DefaultValue::Null, ..DATA };
const KEYWORD: Shape = Shape { text: TextKind::Keyword, ..ANY };
const KEYWORDS: Shape = Shape { is_set: true, ..KEYWORD };
const REFERENCE: Shape = Shape { text: TextKind::Reference, ..ANY };
const SCOPE: Shape = Shape { text: TextKind::Scope, ..ANY };
const DEFINITION_VERSION: Shape = Shape { filled: Some(Filled::LatestVersion), ..ANY };

impl Shape {
    pub fn of(kind: ObjectKind) -> Self {
        match kind {
            ObjectKind::Definition => object(definition),
            ObjectKind::Initiative => object(initiative),
            ObjectKind::Assignment => object(assignment),
            ObjectKind::Exemption => object(exemption),
        }
    }

    pub fn member(self, key: &str) -> Self {
        if self.is_data { DATA } else { (self.members)(key) }
    }

    pub fn item(self) -> Self {
        if self.is_data { DATA } else { self }
    }
}

fn object(members: fn(&str) -> Shape) -> Shape {
    Shape { members, ..ANY }
}

fn optional(shape: Shape) -> Shape {
    Shape { default: DefaultValue::Empty, ..shape }
}

fn set_of(item: Shape) -> Shape {
    Shape { is_set: true, ..optional(item) }
}

fn keyword_or(defaults: &'static [&'static str]) -> Shape {
    Shape { default: DefaultValue::Keywords(defaults), ..KEYWORD }
}

fn any(_key: &str) -> Shape {
    ANY
}

fn any_object(key: &str) -> Shape {
    match key {
        "id" | "name" | "type" | "apiversion" | "etag" | "systemdata" | "$schema" => IGNORED,
        "resourceid" | "resourcename" | "resourcetype" | "resourcegroup" | "resourcegroupname" => IGNORED,
        "subscriptionid" | "tenantid" => IGNORED,
        "displayname" | "description" => optional(ANY),
        "metadata" => optional(object(metadata)),
        "scope" => SCOPE,
        _ => ANY,
    }
}

fn metadata(key: &str) -> Shape {
    match key {
        "createdby" | "createdon" | "updatedby" | "updatedon" => IGNORED,
        "parameterscopes" => optional(ANY),
        _ => ANY,
    }
}

fn definition_or_initiative(key: &str) -> Shape {
    match key {
        "policytype" => keyword_or(&["custom", "builtin", "notspecified"]),
        "parameters" => optional(object(|_name| object(parameter_declaration))),
        "version" => Shape { filled: Some(Filled::AnyText), ..ANY },
        "versions" => IGNORED,
        _ => any_object(key),
    }
}

fn parameter_declaration(key: &str) -> Shape {
    match key {
        "type" => KEYWORD,
        "defaultvalue" | "schema" => OPTIONAL_DATA,
        "allowedvalues" => Shape { is_set: true, default: DefaultValue::NullOrEmptyList, ..DATA },
        "metadata" => optional(ANY),
        _ => ANY,
    }
}

fn parameter_value(key: &str) -> Shape {
    if key == "value" { DATA } else { ANY }
}

fn definition(key: &str) -> Shape {
    match key {
        "policydefinitionid" => IGNORED,
        "mode" => keyword_or(&["indexed"]),
        "policyrule" => object(rule),
        _ => definition_or_initiative(key),
    }
}

fn rule(key: &str) -> Shape {
    match key {
        "if" => object(condition),
        "then" => object(then),
        _ => ANY,
    }
}

/// A condition's subject and operand are data, whatever the operator is.
fn condition(key: &str) -> Shape {
    match key {
        "allof" | "anyof" | "not" | "count" | "where" => object(condition),
        _ => DATA,
    }
}

fn then(key: &str) -> Shape {
    match key {
        "effect" => KEYWORD,
        "details" => object(details),
        _ => ANY,
    }
}

fn details(key: &str) -> Shape {
    match key {
        "existencecondition" => object(condition),
        "operations" => object(operation),
        "roledefinitionids" => KEYWORDS,
        "value" | "deployment" => DATA,
        // The rest of a data-plane rule is its provider's.
        _ => OPTIONAL_DATA,
    }
}

fn operation(key: &str) -> Shape {
    match key {
        "operation" => KEYWORD,
        "value" => DATA,
        _ => ANY,
    }
}

fn initiative(key: &str) -> Shape {
    match key {
        "policysetdefinitionid" => IGNORED,
        "policydefinitiongroups" => set_of(ANY),
        "policydefinitions" => set_of(object(initiative_member)),
        _ => definition_or_initiative(key),
    }
}

/// The members by which an assignment or an initiative applies a definition.
fn definition_use(key: &str) -> Option<Shape> {
    match key {
        "policydefinitionid" => Some(REFERENCE),
        "parameters" => Some(optional(object(|_name| object(parameter_value)))),
        "definitionversion" => Some(DEFINITION_VERSION),
        "latestdefinitionversion" | "effectivedefinitionversion" => Some(IGNORED),
        _ => None,
    }
}

fn initiative_member(key: &str) -> Shape {
    match key {
        "policydefinitionreferenceid" => Shape { filled: Some(Filled::Number), ..KEYWORD },
        "groupnames" => optional(KEYWORDS),
        _ => definition_use(key).unwrap_or(ANY),
    }
}

fn assignment(key: &str) -> Shape {
    match key {
        "policyassignmentid" | "instanceid" | "sku" => IGNORED,
        "notscopes" => set_of(SCOPE),
        "enforcementmode" => keyword_or(&["default"]),
        "assignmenttype" => keyword_or(&["notspecified", "custom"]),
        "resourceselectors" => set_of(object(resource_selector)),
        "overrides" => optional(object(assignment_override)),
        "noncompliancemessages" => set_of(object(non_compliance_message)),
        "location" => optional(Shape { text: TextKind::Location, ..ANY }),
        "identity" => optional(object(identity)),
        _ => definition_use(key).unwrap_or_else(|| any_object(key)),
    }
}

fn assignment_override(key: &str) -> Shape {
    match key {
        "kind" | "value" => KEYWORD,
        "selectors" => set_of(object(selector)),
        _ => ANY,
    }
}

fn non_compliance_message(key: &str) -> Shape {
    if key == "policydefinitionreferenceid" { KEYWORD } else { ANY }
}

fn resource_selector(key: &str) -> Shape {
    if key == "selectors" { set_of(object(selector)) } else { ANY }
}

fn selector(key: &str) -> Shape {
    match key {
        "kind" => KEYWORD,
        "in" | "notin" => KEYWORDS,
        _ => ANY,
    }
}

fn identity(key: &str) -> Shape {
    match key {
        "principalid" | "tenantid" => IGNORED,
        "type" => keyword_or(&["none"]),
        "userassignedidentities" => optional(object(|_id| object(user_assigned_identity))),
        _ => ANY,
    }
}

fn user_assigned_identity(key: &str) -> Shape {
    match key {
        "principalid" | "clientid" => IGNORED,
        _ => ANY,
    }
}

fn exemption(key: &str) -> Shape {
    match key {
        "policyassignmentid" => REFERENCE,
        "policydefinitionreferenceids" => optional(KEYWORDS),
        "exemptioncategory" => KEYWORD,
        "expireson" => Shape { text: TextKind::Time, ..ANY },
        "assignmentscopevalidation" => keyword_or(&["default"]),
        "resourceselectors" => set_of(object(resource_selector)),
        _ => any_object(key),
    }
}
