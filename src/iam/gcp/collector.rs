//! Collects Google Cloud's grants and denials as bindings. The reader of each format writes here, and knows nothing of
//! the others.

use std::rc::Rc;

use bylaw_model::codes::WRONG_TYPE;
use bylaw_model::diagnostic::{Diagnostic, Problems};
use bylaw_model::ids::hash_of;
use bylaw_model::maps::{HashMap, HashSet};
use bylaw_model::resource::Resource;
use bylaw_model::value::{Unknown, Value};

use super::conflicts::{Owners, Ownership};
use super::hierarchy::Hierarchy;
use super::members::canonical;
use super::names::{Aliases, is_open, is_symbolic};
use super::roles::Roles;
use super::{facts, is_opaque, key_or_unknown, text_at};
use crate::cel::Program;
use crate::{Binding, BindingCondition, Cloud, Effect, name_of};

pub type ParsedCondition = Rc<Result<Program, String>>;

/// What the grants of one document share.
pub struct Declaration<'a> {
    pub owner: &'a Resource,
    /// How messages name the owner.
    pub key: Rc<str>,
    pub target: Value,
    pub ownership: Ownership,
    /// Why the target takes no conditions.
    pub why_no_conditions: Option<String>,
}

/// One member in one role.
#[derive(Clone)]
pub struct Grant {
    pub member: Value,
    pub role: Value,
    pub condition: Option<BindingCondition>,
    /// What the reader found wrong with it.
    pub malformed: Vec<String>,
}

/// A grant as it is printed.
#[derive(PartialEq, Eq, Hash)]
pub struct GrantKey {
    member: Rc<str>,
    role: Rc<str>,
    condition: Option<BindingCondition>,
}

impl Grant {
    pub fn key(&self) -> GrantKey {
        GrantKey { member: name_of(&self.member), role: name_of(&self.role), condition: self.condition.clone() }
    }
}

/// A member, and what its reader found wrong with it.
pub struct ReadMember {
    pub member: Value,
    pub malformed: Vec<String>,
}

impl From<Value> for ReadMember {
    fn from(member: Value) -> Self {
        Self { member, malformed: Vec::new() }
    }
}

/// Reads a binding's condition. An empty one counts as no condition.
pub fn condition(written: &Value) -> Option<BindingCondition> {
    let text = |key| match key_or_unknown(written, key) {
        open if !open.is_known() || open.is_secret() => Some(name_of(&open.without_choices())),
        _ => text_at(written, key).map(Rc::from),
    };
    let [title, description, expression] = ["title", "description", "expression"].map(text);
    if title.is_none() && description.is_none() && expression.is_none() {
        return None;
    }
    Some(BindingCondition { title, description, expression: expression.unwrap_or_default() })
}

/// What deciding needs beside a binding.
pub struct BindingDetails {
    /// The member, in canonical form.
    pub member: String,
    pub program: Option<ParsedCondition>,
    /// Why the binding may not be in force.
    pub doubt: Option<String>,
    /// This field and the next are copied from the binding's [`Declaration`].
    pub key: Rc<str>,
    pub ownership: Ownership,
}

pub struct BindingCollector<'a> {
    pub hierarchy: Hierarchy,
    pub principals: Aliases,
    pub roles: Roles,
    pub bindings: Vec<Binding>,
    /// One for each binding.
    pub details: Vec<BindingDetails>,
    /// What Terraform or Pulumi calls each resource and member that it declares.
    pub addresses: HashMap<Rc<str>, Rc<str>>,
    problems: &'a Problems,
    programs: HashMap<Rc<str>, ParsedCondition>,
    pub owners: Owners,
}

impl<'a> BindingCollector<'a> {
    pub fn new(problems: &'a Problems) -> Self {
        Self {
            hierarchy: Hierarchy::default(),
            principals: Aliases::default(),
            roles: Roles::default(),
            bindings: Vec::new(),
            details: Vec::new(),
            addresses: HashMap::default(),
            problems,
            programs: HashMap::default(),
            owners: Owners::default(),
        }
    }

    /// The items of what should be a list. Anything else is an error, so that no grant is lost in silence.
    pub fn list<'v>(&self, holder: &'v Value, path: &str) -> &'v [Value] {
        let value = key_or_unknown(holder, path);
        if is_opaque(value) {
            return std::slice::from_ref(value);
        }
        if !value.is_nothing() && value.as_array().is_none() {
            self.problems.error(Diagnostic::new(
                WRONG_TYPE,
                value.span,
                format!("`{path}` must be a list, not {}", value.kind_name()),
            ));
        }
        value.items()
    }

    /// The grants of a list of `{role, members, condition}`, given how to read a member.
    pub fn grants(&self, holder: &Value, path: &str, member: impl Fn(&Value) -> ReadMember) -> Vec<Grant> {
        let mut grants = Vec::new();
        for binding in self.list(holder, path) {
            let (role, condition) = (key_or_unknown(binding, "role"), condition(key_or_unknown(binding, "condition")));
            for ReadMember { member, malformed } in self.list(binding, "members").iter().map(&member) {
                grants.push(Grant { member, role: role.clone(), condition: condition.clone(), malformed });
            }
        }
        grants
    }

    /// The grants of a list of bindings in the form of Google's API.
    pub fn api_grants(&self, holder: &Value, path: &str) -> Vec<Grant> {
        self.grants(holder, path, |member| member.clone().into())
    }

    /// Adds a document's grants. Call it once for each document, even one that grants nothing.
    pub fn allow(&mut self, source: &Declaration<'_>, grants: Vec<Grant>) {
        self.owners.add(source);
        let mut seen = HashSet::default();
        for grant in grants {
            // Two secrets, or two unknowns, may be printed alike.
            if !seen.insert(hash_of((&grant.member, &grant.role, &grant.condition))) {
                continue;
            }
            if source.ownership == Ownership::Part {
                self.owners.add_role(source, &grant.role, &grant.condition);
            }
            let (member, target) = (grant.member.without_choices(), source.target.clone());
            let binding = Binding {
                role: grant.role.without_choices(),
                condition: grant.condition,
                ..Binding::new(Cloud::Gcp, Effect::Allow, source.owner, member, target, grant.member.span)
            };
            self.add(source, binding, grant.malformed);
        }
    }

    /// Adds the `rules` of a deny policy.
    pub fn deny(&mut self, source: &Declaration<'_>, policy: &Value) {
        for rule in self.list(policy, "rules").iter().map(|rule| key_or_unknown(rule, "denyRule")) {
            for principal in self.list(rule, "deniedPrincipals") {
                let target = source.target.clone();
                let binding = Binding {
                    actions: self.list(rule, "deniedPermissions").to_vec(),
                    except_actions: self.list(rule, "exceptionPermissions").to_vec(),
                    except_principals: self.list(rule, "exceptionPrincipals").to_vec(),
                    condition: condition(key_or_unknown(rule, "denialCondition")),
                    ..Binding::new(Cloud::Gcp, Effect::Deny, source.owner, principal.clone(), target, principal.span)
                };
                self.add(source, binding, Vec::new());
            }
        }
    }

    fn add(&mut self, source: &Declaration<'_>, mut binding: Binding, malformed: Vec<String>) {
        let mut program = None;
        if let Some(BindingCondition { expression, .. }) = &binding.condition {
            if !is_open(expression) {
                let parsed =
                    self.programs.entry(expression.clone()).or_insert_with(|| Program::parse(expression).into());
                program = Some(parsed.clone());
            } else if binding.doubt.is_none() {
                let cause = format!("a condition in `{}` is known only at deployment", source.key);
                binding.doubt =
                    Some(binding.principal.as_unknown().cloned().unwrap_or_else(|| Unknown::because(cause).into()));
            }
        }
        let (written, target) = (name_of(&binding.principal), name_of(&binding.target));
        let member = canonical(&written);
        if let Some((_, email)) = member.split_once(':').filter(|(kind, _)| *kind != "deleted" && member.contains('@'))
        {
            self.principals.add(email, &member);
        }
        self.principals.add(&written, &member);
        if is_symbolic(&written) {
            // A connection's type follows its key.
            self.principals.add_object(&Vec::from_iter(written.split('/').take(3)).join("/"), &member);
        }
        self.hierarchy.aliases.add(&target, &target);
        binding.facts =
            facts::of(&binding, &member, program.as_deref(), source.why_no_conditions.as_deref(), malformed);
        let doubt = binding.uncertainty().map(|cause| cause.to_string());
        self.details.push(BindingDetails {
            member,
            program,
            doubt,
            key: source.key.clone(),
            ownership: source.ownership,
        });
        self.bindings.push(binding);
    }
}
