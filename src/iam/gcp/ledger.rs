//! Grants and denials as any document states them. Readers write here, and know nothing of each other.

use std::rc::Rc;

use bylaw_model::codes::UNCODED;
use bylaw_model::diagnostic::{Diagnostic, Problems};
use bylaw_model::ids::hash_of;
use bylaw_model::maps::{HashMap, HashSet};
use bylaw_model::resource::Resource;
use bylaw_model::value::{Unknown, Value};

use super::hierarchy::Hierarchy;
use super::members::normal;
use super::names::{Aliases, is_open, is_symbolic};
use super::roles::Roles;
use super::{facts, inside, is_opaque, text_at};
use crate::cel::Program;
use crate::{Binding, BindingCondition, Cloud, Effect, name_of};

pub type Parsed = Rc<Result<Program, String>>;

/// How much of its target's policy a document owns.
#[derive(Clone, Copy, PartialEq)]
pub enum Claim {
    Whole,
    /// All members of one role under one condition.
    Role,
    Part,
    /// It describes the policy, or sets something apart from it.
    Nothing,
}

/// What the grants of one document share.
pub struct Source<'a> {
    pub owner: &'a Resource,
    /// The owner in messages.
    pub key: Rc<str>,
    pub target: Value,
    pub claim: Claim,
    /// Why the target takes no conditions.
    pub no_conditions: Option<String>,
}

/// One member in one role.
#[derive(Clone)]
pub struct Granted {
    pub member: Value,
    pub role: Value,
    pub condition: Option<BindingCondition>,
    /// What the reader found wrong with it.
    pub malformed: Vec<String>,
}

pub type Triple = (Rc<str>, Rc<str>, Option<BindingCondition>);

impl Granted {
    pub fn triple(&self) -> Triple {
        (name_of(&self.member), name_of(&self.role), self.condition.clone())
    }
}

/// A condition with nothing in it is none.
pub fn condition(written: &Value) -> Option<BindingCondition> {
    let text = |key| match inside(written, key) {
        open if !open.is_known() || open.is_secret() => Some(name_of(&open.sketch())),
        _ => text_at(written, key).map(Rc::from),
    };
    let [title, description, expression] = ["title", "description", "expression"].map(text);
    let expression = expression.or_else(|| (title.is_some() || description.is_some()).then(|| "".into()))?;
    Some(BindingCondition { title, description, expression })
}

/// What deciding needs beside a binding.
pub struct Entry {
    pub member: String,
    pub program: Option<Parsed>,
    /// Why it may not be in force.
    pub doubt: Option<String>,
    key: Rc<str>,
    claim: Claim,
}

pub struct Ledger<'a> {
    pub hierarchy: Hierarchy,
    pub principals: Aliases,
    pub roles: Roles,
    pub bindings: Vec<Binding>,
    pub entries: Vec<Entry>,
    /// What Terraform or Pulumi calls each resource and member that it declares.
    pub addresses: HashMap<Rc<str>, Rc<str>>,
    problems: &'a Problems,
    programs: HashMap<Rc<str>, Parsed>,
    claims: HashMap<Extent, Claims>,
}

/// A target's whole policy, or one role in it under one condition.
type Extent = (Rc<str>, Option<(Rc<str>, Option<BindingCondition>)>);

/// The documents that set one extent.
#[derive(Default)]
struct Claims {
    wholes: Vec<Rc<str>>,
    parts: Vec<Rc<str>>,
}

impl<'a> Ledger<'a> {
    pub fn new(problems: &'a Problems) -> Self {
        let (hierarchy, principals, roles, bindings, entries, addresses, programs, claims) = Default::default();
        Self { hierarchy, principals, roles, bindings, entries, addresses, problems, programs, claims }
    }

    /// The items of what should be a list. Anything else is an error, so that no grant is lost in silence.
    pub fn list<'v>(&self, holder: &'v Value, path: &str) -> &'v [Value] {
        let value = inside(holder, path);
        if is_opaque(value) {
            return std::slice::from_ref(value);
        }
        if !value.is_nothing() && value.as_array().is_none() {
            self.problems.error(Diagnostic::new(
                UNCODED,
                value.span,
                format!("`{path}` must be a list, not {}", value.kind_name()),
            ));
        }
        value.items()
    }

    /// The grants of a list of `{role, members, condition}`, given how to read a member and its faults.
    pub fn flatten(&self, holder: &Value, path: &str, member: impl Fn(&Value) -> (Value, Vec<String>)) -> Vec<Granted> {
        let mut grants = Vec::new();
        for binding in self.list(holder, path) {
            let (role, condition) = (inside(binding, "role"), condition(inside(binding, "condition")));
            for (member, malformed) in self.list(binding, "members").iter().map(&member) {
                grants.push(Granted { member, role: role.clone(), condition: condition.clone(), malformed });
            }
        }
        grants
    }

    /// The grants of a list of bindings in the form of Google's API.
    pub fn plain(&self, holder: &Value, path: &str) -> Vec<Granted> {
        self.flatten(holder, path, |member| (member.clone(), Vec::new()))
    }

    /// Records that a document sets a role, even if it gives it to no one.
    pub fn claim_role(&mut self, source: &Source<'_>, role: &Value, condition: &Option<BindingCondition>) {
        let claims =
            self.claims.entry((name_of(&source.target), Some((name_of(role), condition.clone())))).or_default();
        if source.claim == Claim::Role { &mut claims.wholes } else { &mut claims.parts }.push(source.key.clone());
    }

    /// Call it once for each document, even one that grants nothing.
    pub fn allow(&mut self, source: &Source<'_>, grants: Vec<Granted>) {
        let claims = self.claims.entry((name_of(&source.target), None)).or_default();
        match source.claim {
            Claim::Whole => claims.wholes.push(source.key.clone()),
            Claim::Role | Claim::Part => claims.parts.push(source.key.clone()),
            Claim::Nothing => (),
        }
        let mut seen = HashSet::default();
        for grant in grants {
            // Two secrets, or two unknowns, may be printed alike.
            if !seen.insert(hash_of((&grant.member, &grant.role, &grant.condition))) {
                continue;
            }
            if source.claim == Claim::Part {
                self.claim_role(source, &grant.role, &grant.condition);
            }
            let span = grant.member.span;
            let binding = Binding::new(
                Cloud::Gcp,
                Effect::Allow,
                source.owner,
                grant.member.sketch(),
                source.target.clone(),
                span,
            );
            self.add(
                source,
                Binding { role: grant.role.sketch(), condition: grant.condition, ..binding },
                grant.malformed,
            );
        }
    }

    /// Adds the `rules` of a deny policy.
    pub fn deny(&mut self, source: &Source<'_>, policy: &Value) {
        for rule in self.list(policy, "rules").iter().map(|rule| inside(rule, "denyRule")) {
            for principal in self.list(rule, "deniedPrincipals") {
                let target = source.target.clone();
                let binding = Binding {
                    actions: self.list(rule, "deniedPermissions").to_vec(),
                    except_actions: self.list(rule, "exceptionPermissions").to_vec(),
                    except_principals: self.list(rule, "exceptionPrincipals").to_vec(),
                    condition: condition(inside(rule, "denialCondition")),
                    ..Binding::new(Cloud::Gcp, Effect::Deny, source.owner, principal.clone(), target, principal.span)
                };
                self.add(source, binding, Vec::new());
            }
        }
    }

    fn add(&mut self, source: &Source<'_>, mut binding: Binding, malformed: Vec<String>) {
        if binding.condition.as_ref().is_some_and(|condition| is_open(&condition.expression)) {
            let cause =
                || Unknown::because(format!("a condition in `{}` is known only at deployment", source.key)).into();
            binding.doubt = binding.doubt.or_else(|| binding.principal.as_unknown().cloned()).or_else(|| Some(cause()));
        }
        let known = binding.condition.as_ref().filter(|condition| !is_open(&condition.expression));
        let program = known.map(|BindingCondition { expression, .. }| {
            self.programs.entry(expression.clone()).or_insert_with(|| Program::parse(expression).into()).clone()
        });
        let (written, target) = (name_of(&binding.principal), name_of(&binding.target));
        let member = normal(&written);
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
        binding.facts = facts::of(&binding, &member, program.as_deref(), source.no_conditions.as_deref(), malformed);
        let doubt = binding.uncertainty().map(|cause| cause.to_string());
        self.entries.push(Entry { member, program, doubt, key: source.key.clone(), claim: source.claim });
        self.bindings.push(binding);
    }

    /// A document that owns a whole policy, or a role in it, removes what the others add, and they add it again.
    pub fn find_conflicts(&mut self) {
        const MOST_NAMED: usize = 10;
        let identify = |binding: &Binding, entry: &Entry| {
            (name_of(&binding.target), entry.member.clone(), name_of(&binding.role), binding.condition.clone())
        };
        let mut keepers: HashMap<_, HashSet<Rc<str>>> = HashMap::default();
        for (binding, entry) in self
            .bindings
            .iter()
            .zip(&self.entries)
            .filter(|(_, entry)| matches!(entry.claim, Claim::Whole | Claim::Role))
        {
            keepers.entry(identify(binding, entry)).or_default().insert(entry.key.clone());
        }
        for claims in self.claims.values_mut() {
            for keys in [&mut claims.wholes, &mut claims.parts] {
                keys.sort();
                keys.dedup();
            }
        }
        for (binding, entry) in self.bindings.iter_mut().zip(&mut self.entries) {
            let target = name_of(&binding.target);
            let mut rivals = Vec::new();
            let role = (name_of(&binding.role), binding.condition.clone());
            for (role, owning) in [(None, Claim::Whole), (Some(role), Claim::Role)] {
                let is_party = entry.claim != Claim::Nothing && (role.is_none() || entry.claim != Claim::Whole);
                let Some(Claims { wholes, parts }) = self.claims.get(&(target.clone(), role)).filter(|_| is_party)
                else {
                    continue;
                };
                let others = wholes.iter().chain(parts.iter().take_while(|_| entry.claim == owning));
                rivals.extend(others.filter(|key| **key != entry.key).take(MOST_NAMED).cloned().map(Value::from));
                let keepers = keepers.get(&identify(binding, entry));
                if let Some(rival) = wholes.iter().find(|key| keepers.is_none_or(|keepers| !keepers.contains(*key))) {
                    entry.doubt = Some(format!(
                        "one owner for the policy of `{target}`: `{rival}` conflicts with `{}`, and removes what it grants",
                        entry.key
                    ));
                }
            }
            binding.facts.push(("conflicts", rivals.into()));
        }
    }
}
