//! Parses one statement of an AWS policy, and tests whether it applies to a request.

use std::rc::Rc;

use bylaw_model::diagnostic::did_you_mean;
use bylaw_model::truth::Truth;
use bylaw_model::value::Value;

use super::combine::Layer;
use super::condition::{self, Test};
use super::pattern::{Syntax, Text, Token, causes, covers, folded, overlaps};
use super::principal::{PrincipalMatch, canonical};
use super::request::{Context, Request, listed};
use super::wildcards::MAX_STEPS;
use crate::Effect;

const ELEMENTS: [&str; 9] =
    ["Sid", "Effect", "Principal", "NotPrincipal", "Action", "NotAction", "Resource", "NotResource", "Condition"];
pub const PRINCIPAL_KINDS: [&str; 4] = ["AWS", "Service", "Federated", "CanonicalUser"];

/// What a value in a policy should be. Where that is an ARN, a `Ref` to a resource stands for the resource's ARN.
#[derive(Clone, Copy, PartialEq)]
pub enum Expected {
    Arn,
    Other,
}

/// How a policy's values become text.
#[derive(Clone, Copy)]
pub struct ValueReader<'a> {
    /// Whether the policy's version has policy variables.
    pub variables: bool,
    /// Converts a value to text. It returns `None` for a value that is not a scalar.
    pub text: &'a dyn Fn(&Value, Syntax, Expected) -> Option<Text>,
}

impl ValueReader<'static> {
    pub const LITERAL: Self =
        Self { variables: false, text: &|value, syntax, _| Some(syntax.read(&value.scalar_text()?)) };
}

pub fn has_variables(document: &Value) -> bool {
    document.get("Version").is_some_and(|version| version.as_str() != Some("2008-10-17"))
}

/// The two keys under which an element of a statement may be written.
#[derive(Clone, Copy, PartialEq)]
pub struct ElementKeys {
    pub plain: &'static str,
    pub negated: &'static str,
}

pub const PRINCIPAL: ElementKeys = ElementKeys { plain: "Principal", negated: "NotPrincipal" };
pub const ACTION: ElementKeys = ElementKeys { plain: "Action", negated: "NotAction" };
pub const RESOURCE: ElementKeys = ElementKeys { plain: "Resource", negated: "NotResource" };

/// What an element lists, or with `negated` what its `Not` form leaves out.
#[derive(Clone)]
pub struct PatternSet {
    pub items: Rc<[Text]>,
    pub negated: bool,
}

impl PatternSet {
    pub fn everything() -> Self {
        Self { items: Rc::default(), negated: true }
    }

    /// Whether the element covers the subject. Any facts that are missing to decide are added to `needs`.
    pub fn holds(&self, subject: &[Token], context: &Context<'_>, needs: &mut Vec<String>) -> Truth {
        let test = if self.negated { overlaps } else { covers };
        let (mut is_listed, mut open_parts) = (Truth::No, Vec::new());
        for item in self.items.iter().filter_map(|item| context.fill(item)) {
            let matches = test(&item, subject);
            if matches.is_open() {
                open_parts.extend(causes(&item).chain(causes(subject)));
            }
            is_listed = is_listed | matches;
            if is_listed == Truth::Yes {
                break;
            }
        }
        if is_listed.is_open() {
            if open_parts.is_empty() {
                needs.push(format!("a simpler pattern: matching took more than the limit of {MAX_STEPS} steps"));
            }
            needs.append(&mut open_parts);
        }
        is_listed.negated_if(self.negated)
    }
}

#[derive(Clone)]
pub struct Statement {
    pub effect: Effect,
    /// The principals, or `None` in a policy that is attached to the caller.
    pub principals: Option<PatternSet>,
    pub actions: PatternSet,
    pub resources: PatternSet,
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
    if statement.as_object().is_none() {
        return Err(format!("a statement must be an object, not {}", statement.kind_name()));
    }
    match statement.members().iter().map(|member| &*member.key).find(|key| !ELEMENTS.contains(key)) {
        Some(key) => Err(format!("`{key}` is not an element of a statement{}", did_you_mean(key, ELEMENTS))),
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

/// An element as it is written.
struct Element<'a> {
    value: &'a Value,
    negated: bool,
}

fn element(statement: &Value, keys: ElementKeys) -> Result<Option<Element<'_>>, String> {
    match (statement.get(keys.plain), statement.get(keys.negated)) {
        (Some(_), Some(_)) => Err(format!("a statement cannot have both `{}` and `{}`", keys.plain, keys.negated)),
        (Some(value), None) => Ok(Some(Element { value, negated: false })),
        (None, Some(value)) => Ok(Some(Element { value, negated: true })),
        (None, None) => Ok(None),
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
    pub fn parse(statement: &Value, document: &Value, layer: Layer) -> Result<Self, String> {
        let (variables, names_principals) = (has_variables(document), layer.names_principals());
        check_elements(statement)?;
        let effect = effect(statement.get("Effect").unwrap_or(&Value::ABSENT))?;
        let principals = match (element(statement, PRINCIPAL)?, names_principals) {
            (Some(Element { value, negated }), true) => Some(PatternSet { items: principals(value)?.into(), negated }),
            (None, false) => None,
            (None, true) => return Err("the statement has no `Principal`".into()),
            (Some(_), false) => return Err("this kind of policy cannot have a `Principal`".into()),
        };
        let Element { value: actions, negated } = element(statement, ACTION)?.ok_or("the statement has no `Action`")?;
        if listed(actions).iter().filter_map(Value::as_str).any(|action| action != "*" && !action.contains(':')) {
            return Err("an action must be `*` or have the form `service:action`".into());
        }
        let actions = PatternSet {
            items: strings(actions, "Action", |action| folded(Syntax::GLOB.read(action)))?.into(),
            negated,
        };
        let syntax = Syntax { wildcards: true, variables };
        let resources = match element(statement, RESOURCE)? {
            Some(Element { value, negated }) => {
                PatternSet { items: strings(value, "Resource", |arn| syntax.read(arn))?.into(), negated }
            }
            None if names_principals => PatternSet::everything(),
            None => return Err("the statement has no `Resource`".into()),
        };
        let reader = ValueReader { variables, ..ValueReader::LITERAL };
        let tests = statement.get("Condition").map(|block| condition::parse(block, reader)).transpose()?;
        Ok(Self { effect, principals, actions, resources, tests: tests.unwrap_or_default().into() })
    }

    /// Whether the statement applies to the request. Any facts that are missing to decide are added to `needs`.
    pub fn applies(&self, request: &Request<'_>, needs: &mut Vec<String>) -> PrincipalMatch {
        let mut truth = self.actions.holds(request.action, request.context, needs);
        if truth != Truth::No {
            truth = truth & self.resources.holds(request.resource, request.context, needs);
        }
        if truth == Truth::No {
            return PrincipalMatch::default();
        }
        let principal = self.match_principal(request, needs);
        for test in self.tests.iter() {
            truth = truth & test.evaluate(request.context, needs);
        }
        principal.and(truth)
    }

    fn match_principal(&self, request: &Request<'_>, needs: &mut Vec<String>) -> PrincipalMatch {
        let Some(PatternSet { items, negated }) = &self.principals else { return PrincipalMatch::direct(Truth::Yes) };
        let mut listed = PrincipalMatch::default();
        for item in items.iter() {
            listed = listed.or(PrincipalMatch::of(item, request.caller));
        }
        if listed.any().is_open() {
            needs.extend(items.iter().chain([&request.caller.name]).flat_map(|item| causes(item)));
        }
        if !negated {
            listed
        } else if self.effect == Effect::Deny && request.has_boundary {
            // No list can exempt a caller that has a permissions boundary.
            PrincipalMatch::direct(Truth::Yes)
        } else {
            PrincipalMatch::direct(!(listed.itself | listed.role))
        }
    }
}
