//! Lists the definitions, initiatives, assignments and exemptions of one side, each in the form of Azure's REST API.

use std::rc::Rc;

use bylaw_model::value::{Member, Object, Value};
use bylaw_policy::{Entry, Library};
use bylaw_syntax::secrets::masked_by_name;
use bylaw_syntax::{Files, Location};

use super::ids::written_scope;
use super::patterns::{pattern, with_place};
use super::result::ObjectKind;
use super::secrets::Secrets;

pub struct PolicyObject {
    pub kind: ObjectKind,
    pub name: Rc<str>,
    pub location: Location,
    /// The object's scope, as a string that may have unknown parts.
    pub scope: Option<Value>,
    /// Its `properties`, with what stands beside them.
    pub fields: Value,
    pub is_built_in: bool,
    /// The object was exported from Azure, which fills in what its author left out.
    pub is_export: bool,
}

/// Lists the library's objects, and adds the secrets in them to `secrets`.
pub fn list_objects(library: &Library, files: &Files, context: &Value, secrets: &mut Secrets) -> Vec<PolicyObject> {
    let mut objects = Vec::new();
    for entry in &library.entries {
        let Some(kind) = ObjectKind::ALL.into_iter().find(|kind| kind.name() == entry.kind) else { continue };
        let properties = masked_by_name("", entry.properties.clone());
        let envelope = envelope(entry).map(|envelope| masked_by_name("", envelope));
        secrets.collect(&properties);
        if let Some(envelope) = &envelope {
            secrets.collect(envelope);
        }

        let outermost = envelope.as_ref().unwrap_or(&properties);
        let id = outermost
            .get_ignoring_case("id")
            .or(outermost.get_ignoring_case("resourceId"))
            .cloned()
            .unwrap_or_default();
        let has_own_scope = matches!(kind, ObjectKind::Assignment | ObjectKind::Exemption);
        let scope = match properties.get_ignoring_case("scope") {
            Some(scope) if has_own_scope => scope.clone(),
            _ => written_scope(&id).unwrap_or_default(),
        };

        let mut fields = match kind {
            ObjectKind::Assignment => rest_form(&with_identity_and_location(&properties, envelope.as_ref())),
            _ => rest_form(properties.members()),
        };
        fields.extend([Member::new("id", id.clone()), Member::new("scope", scope.clone())]);
        objects.push(PolicyObject {
            kind,
            name: entry.name.clone(),
            location: files.locate(entry.whole.span),
            scope: pattern(&scope).map(|_| with_place(&scope, context)),
            fields: Object::new(fields).into(),
            is_built_in: !has_own_scope && is_built_in(&id, &properties),
            is_export: is_export(&id, outermost, &properties),
        });
    }
    objects
}

/// Whether a definition or an initiative is Azure's own. An id with a scope is that of a copy, whatever it says.
pub fn is_built_in(id: &Value, properties: &Value) -> bool {
    let policy_type = properties.get_ignoring_case("policyType").and_then(Value::as_str).unwrap_or_default();
    ["BuiltIn", "Static"].iter().any(|name| name.eq_ignore_ascii_case(policy_type)) && written_scope(id).is_none()
}

fn is_export(id: &Value, outermost: &Value, properties: &Value) -> bool {
    let is_given = |value: Option<&Value>| value.is_some_and(|value| !value.is_nothing() && value.as_str() != Some(""));
    is_given(outermost.get_ignoring_case("systemData"))
        || is_given(
            properties.get_ignoring_case("metadata").and_then(|metadata| metadata.get_ignoring_case("createdOn")),
        )
        || (is_given(Some(id))
            && is_given(outermost.get_ignoring_case("type").or(outermost.get_ignoring_case("resourceType"))))
}

/// What stands beside `properties`, unless the object is flattened.
fn envelope(entry: &Entry) -> Option<Value> {
    entry.whole.get_ignoring_case("properties")?;
    let beside = entry.whole.members().iter().filter(|member| !member.key.eq_ignore_ascii_case("properties"));
    Some(Object::new(beside.cloned().collect()).into())
}

/// The members of an assignment's `properties`, after the two settings that the REST API keeps outside them.
fn with_identity_and_location(properties: &Value, envelope: Option<&Value>) -> Vec<Member> {
    const KEYS: [&str; 2] = ["identity", "location"];
    let mut members = Vec::new();
    for key in KEYS {
        if let Some(value) = properties.get(key).or_else(|| envelope?.get_ignoring_case(key)) {
            members.push(Member::new(key, value.clone()));
        }
    }
    members.extend(properties.members().iter().filter(|member| !KEYS.contains(&&*member.key)).cloned());
    members
}

/// Undoes what a bare rule and PowerShell do to `properties`. The id and the scope are left out.
fn rest_form(members: &[Member]) -> Vec<Member> {
    let (mut fields, mut rule, mut identity) = (Vec::new(), Vec::new(), Vec::new());
    for member in members {
        match member.key.to_ascii_lowercase().as_str() {
            "id" | "scope" => {}
            key if key.starts_with("systemdata") => {}
            "if" | "then" => rule.push(member.clone()),
            "identitytype" | "identityprincipalid" | "identitytenantid" => {
                let key = member.key.get("identity".len()..).unwrap_or_default();
                identity.push(Member::new(key, member.value.clone()));
            }
            "identityuserassignedidentity" => {
                identity.push(Member::new("userAssignedIdentities", member.value.clone()))
            }
            "enforcementmode" => fields.push(member.with(enforcement_mode(&member.value))),
            _ => fields.push(member.clone()),
        }
    }
    for (key, members) in [("policyRule", rule), ("identity", identity)] {
        if !members.is_empty() {
            fields.retain(|field| &*field.key != key);
            fields.push(Member::new(key, Object::new(members).into()));
        }
    }
    fields
}

/// PowerShell writes the position in its enumeration.
fn enforcement_mode(written: &Value) -> Value {
    match written.as_int() {
        Some(0) => "Default".into(),
        Some(1) => "DoNotEnforce".into(),
        _ => written.clone(),
    }
}
