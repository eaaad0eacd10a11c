//! One statement of a policy, and whether it applies to a request.

use std::rc::Rc;

use bylaw_model::diagnostic::did_you_mean;
use bylaw_model::truth::Truth;
use bylaw_model::value::Value;

use super::condition::{self, Test};
use super::pattern::{MOST_STEPS, Syntax, Text, Token, causes, covers, folded, overlaps};
use super::principal::{PrincipalMatch, canonical};
use super::request::{Context, Request, listed};
use crate::Effect;

const ELEMENTS: [&str; 9] =
    ["Sid", "Effect", "Principal", "NotPrincipal", "Action", "NotAction", "Resource", "NotResource", "Condition"];
pub const PRINCIPAL_KINDS: [&str; 4] = ["AWS", "Service", "Federated", "CanonicalUser"];

/// How a policy's values become text.
#[derive(Clone, Copy)]
pub struct ValueReader<'a> {
    pub variables: bool,
    /// The flag says that an ARN is expected. None for a value that is no scalar.
    pub text: &'a dyn Fn(&Value, Syntax, bool) -> Option<Text>,
}

impl ValueReader<'static> {
    pub const LITERAL: Self = Self { variables: false, text: &|value, syntax, _| Some(syntax.read(&value.text()?)) };
}

pub fn has_variables(document: &Value) -> bool {
    document.get("Version").is_some_and(|version| version.as_str() != Some("2008-10-17"))
}

/// An element, or its `Not` form.
#[derive(Clone)]
pub struct Set {
    pub items: Rc<[Text]>,
    pub negated: bool,
}

impl Set {
    pub fn of(items: impl IntoIterator<Item = Text>, negated: bool) -> Self {
        Self { items: items.into_iter().collect(), negated }
    }

    pub fn everything() -> Self {
        Self::of([], true)
    }

    pub fn holds(&self, subject: &[Token], context: &Context<'_>, needs: &mut Vec<String>) -> Truth {
        let test = if self.negated { overlaps } else { covers };
        let start = needs.len();
        let truth = Truth::any(self.items.iter().filter_map(|item| context.fill(item)).map(|item| {
            let truth = test(&item, subject);
            if truth.is_open() {
                needs.extend(causes(&item).chain(causes(subject)));
            }
            truth
        }));
        if !truth.is_open() {
            needs.truncate(start);
        } else if needs.len() == start {
            needs.push(format!("a simpler pattern: matching took more than the limit of {MOST_STEPS} steps"));
        }
        truth.negated_if(self.negated)
    }
}

#[derive(Clone)]
pub struct Statement {
    pub effect: Effect,
    /// None in a policy that is attached to the caller.
    pub principals: Option<Set>,
    pub actions: Set,
    pub resources: Set,
    pub tests: Rc<[Test]>,
}

/// The statements of a document as they are written.
pub fn statements(document: &Value) -> Result<&[Value], String> {
    if document.as_object().is_none() {
        return Err(format!("a policy must be an object, not {}", document.kind_name()));
    }
    if document.get("Version").is_some_and(|version| !matches!(version.as_str(), Some("2012-10-17" | "2008-10-17"))) {
        return Err("`Version` must be `2012-10-17` or `2008-10-17`".into());
    }
    document.get("Statement").map(listed).ok_or_else(|| "the policy has no `Statement`".into())
}

pub fn check_elements(statement: &Value) -> Result<(), String> {
    match statement.members().iter().find(|member| !ELEMENTS.contains(&&*member.key)) {
        Some(member) => {
            Err(format!("`{}` is not an element of a statement{}", member.key, did_you_mean(&member.key, ELEMENTS)))
        }
        None if statement.as_object().is_none() => {
            Err(format!("a statement must be an object, not {}", statement.kind_name()))
        }
        None => Ok(()),
    }
}

pub fn effect(value: &Value) -> Result<Effect, String> {
    match value.as_str() {
        Some("Allow") => Ok(Effect::Allow),
        Some("Deny") => Ok(Effect::Deny),
        _ => Err("`Effect` must be `Allow` or `Deny`".into()),
    }
}

/// The value of an element, and whether it is the `Not` form.
fn element<'a>(statement: &'a Value, not_name: &str) -> Result<Option<(&'a Value, bool)>, String> {
    let name = not_name.strip_prefix("Not").unwrap_or(not_name);
    match (statement.get(name), statement.get(not_name)) {
        (Some(_), Some(_)) => Err(format!("a statement cannot have both `{name}` and `{not_name}`")),
        (plain, not) => Ok(plain.or(not).map(|value| (value, not.is_some()))),
    }
}

fn strings(value: &Value, name: &str, read: impl Fn(&str) -> Text) -> Result<Vec<Text>, String> {
    let texts: Option<Vec<Text>> = listed(value).iter().map(|item| item.as_str().map(&read)).collect();
    texts.filter(|texts| !texts.is_empty()).ok_or_else(|| format!("`{name}` must be one string or more"))
}

fn principals(value: &Value) -> Result<Vec<Text>, String> {
    let read = |name: &str| canonical(Syntax::PLAIN.read(name));
    if value.as_str() == Some("*") {
        return Ok(vec![read("*")]);
    }
    if value.members().is_empty() || value.members().iter().any(|kind| !PRINCIPAL_KINDS.contains(&&*kind.key)) {
        return Err("a principal must be `*`, or be under `AWS`, `Service`, `Federated` or `CanonicalUser`".into());
    }
    let kinds = value.members().iter().map(|kind| strings(&kind.value, &kind.key, read));
    Ok(kinds.collect::<Result<Vec<_>, _>>()?.concat())
}

impl Statement {
    /// Reads a statement in which everything is known. One that names principals may leave out its resource.
    pub fn parse(statement: &Value, variables: bool, names_principals: bool) -> Result<Self, String> {
        check_elements(statement)?;
        let effect = effect(statement.get("Effect").unwrap_or(&Value::ABSENT))?;
        let principals = match (element(statement, "NotPrincipal")?, names_principals) {
            (Some((value, negated)), true) => Some(Set { items: principals(value)?.into(), negated }),
            (None, false) => None,
            (None, true) => return Err("the statement has no `Principal`".into()),
            (Some(_), false) => return Err("this kind of policy cannot have a `Principal`".into()),
        };
        let (actions, negated) = element(statement, "NotAction")?.ok_or("the statement has no `Action`")?;
        if listed(actions).iter().filter_map(Value::as_str).any(|action| action != "*" && !action.contains(':')) {
            return Err("an action must be `*` or have the form `service:action`".into());
        }
        let actions =
            Set { items: strings(actions, "Action", |action| folded(Syntax::GLOB.read(action)))?.into(), negated };
        let syntax = Syntax { wildcards: true, variables };
        let resources = match element(statement, "NotResource")? {
            Some((value, negated)) => {
                Set { items: strings(value, "Resource", |arn| syntax.read(arn))?.into(), negated }
            }
            None if names_principals => Set::everything(),
            None => return Err("the statement has no `Resource`".into()),
        };
        let spelling = ValueReader { variables, ..ValueReader::LITERAL };
        let tests = statement.get("Condition").map(|block| condition::parse(block, spelling)).transpose()?;
        Ok(Self { effect, principals, actions, resources, tests: tests.unwrap_or_default().into() })
    }

    /// Adds to `needs` what leaves the answer open.
    pub fn applies(&self, request: &Request<'_>, needs: &mut Vec<String>) -> PrincipalMatch {
        let mut truth = self.actions.holds(request.action, request.context, needs);
        if truth != Truth::No {
            truth = truth & self.resources.holds(request.resource, request.context, needs);
        }
        if truth == Truth::No {
            return PrincipalMatch::default();
        }
        let naming = self.names(request, needs);
        naming.and(truth & Truth::all(self.tests.iter().map(|test| test.evaluate(request.context, needs))))
    }

    fn names(&self, request: &Request<'_>, needs: &mut Vec<String>) -> PrincipalMatch {
        let Some(Set { items, negated }) = &self.principals else { return PrincipalMatch::direct(Truth::Yes) };
        let naming = items
            .iter()
            .map(|item| PrincipalMatch::of(item, request.caller))
            .fold(PrincipalMatch::default(), PrincipalMatch::or);
        if naming.any().is_open() {
            needs.extend(items.iter().chain([&request.caller.name]).flat_map(|item| causes(item)));
        }
        match negated {
            false => naming,
            // No list can exempt a caller that has a permissions boundary.
            true if self.effect == Effect::Deny && request.has_boundary => PrincipalMatch::direct(Truth::Yes),
            true => PrincipalMatch::direct(!(naming.itself | naming.role)),
        }
    }
}
