//! The operators on one statement of an AWS policy: `coversAction`, `coversResource`, `coversPrincipal` and
//! `appliesWhen`.

use bylaw_iam::aws::condition;
use bylaw_iam::aws::pattern::{self, Syntax, Text, Token, covers, overlaps, plain};
use bylaw_iam::aws::principal::{Caller, PrincipalMatch, canonical};
use bylaw_iam::aws::request::Context;
use bylaw_iam::aws::statement::ValueReader;
use bylaw_model::truth::Truth;
use bylaw_model::value::{Kind, Member, Object, Resolved, Value};

use super::members::Reader;
use super::{Cause, patterns};

/// The pattern that stands for every resource. `arn:*` and `arn:aws:*` cover it, as `*` does.
const EVERY_RESOURCE: &str = "arn:aws:*:*:*:*";

#[derive(Clone, Copy)]
pub struct Statement<'a> {
    /// The resolved statement. A rule may also give the value of one element in place of the statement.
    pub value: &'a Value,
    pub reader: Reader<'a>,
}

/// The value of an element such as `Action`, or of its `Not` form.
pub enum Element {
    Only(Value),
    AllBut(Value),
}

/// A test of a principal's kind, such as `AWS`, and its name.
pub type PrincipalTest<'a, T> = &'a dyn Fn(&str, &Value) -> T;

impl Statement<'_> {
    pub fn get(self, key: &str) -> Resolved {
        self.reader.get(self.value, key)
    }

    pub fn element(self, name: &str) -> Resolved<Element> {
        if self.value.as_object().is_none() {
            return Ok(Element::Only(self.value.clone()));
        }
        let listed = self.get(name)?;
        if !listed.is_nothing() {
            return Ok(Element::Only(listed));
        }
        let excepted = self.get(&format!("Not{name}"))?;
        Ok(if excepted.is_nothing() { Element::Only(listed) } else { Element::AllBut(excepted) })
    }

    pub fn has_effect(self, wanted: &str) -> Resolved<Truth> {
        let effect = self.get("Effect")?;
        Ok(match effect.as_str() {
            Some(effect) => effect.eq_ignore_ascii_case(wanted).into(),
            None if effect.is_known() => Truth::No,
            None => Truth::Unknown,
        })
    }

    /// Whether an element holds all that the pattern stands for.
    pub fn covers(self, name: &str, read: fn(&Value) -> Text, wanted: &[Token]) -> Resolved<Truth> {
        let is_known = pattern::causes(wanted).next().is_none();
        match self.element(name)? {
            Element::Only(list) => self.reader.any(&list, &|item| {
                // Most items are plain names, and one of another length needs no matching.
                let is_plain = |text: &&str| text.is_ascii() && !text.contains(['*', '?']);
                if item.as_str().filter(is_plain).is_some_and(|text| text.len() != wanted.len()) && is_known {
                    return Ok(Truth::No);
                }
                Ok(covers(&read(item), wanted))
            }),
            Element::AllBut(list) => self.reader.all(&list, &|item| Ok(!overlaps(&read(item), wanted))),
        }
    }

    pub fn covers_action(self, action: &str) -> Resolved<Truth> {
        self.covers("Action", patterns::action, &patterns::wanted_action(action))
    }

    /// Whether the statement holds any of the actions that the pattern stands for.
    pub fn overlaps_action(self, action: &str) -> Resolved<Truth> {
        let wanted = patterns::wanted_action(action);
        match self.element("Action")? {
            Element::Only(list) => self.reader.any(&list, &|item| Ok(overlaps(&patterns::action(item), &wanted))),
            Element::AllBut(list) => self.reader.all(&list, &|item| Ok(!covers(&patterns::action(item), &wanted))),
        }
    }

    pub fn covers_resource(self, resource: &str) -> Resolved<Truth> {
        if resource != "*" {
            return self.covers("Resource", patterns::resource, &Syntax::GLOB.read(resource));
        }
        match self.element("Resource")? {
            Element::Only(list) => self.reader.any(&list, &|item| Ok(is_every_resource(item))),
            Element::AllBut(_) => Ok(Truth::No),
        }
    }

    pub fn covers_principal(self, wanted: &str) -> Resolved<Truth> {
        let element = self.element("Principal")?;
        if wanted == "*" {
            return match element {
                Element::Only(principals) => self.any_principal(&principals, &is_everyone),
                Element::AllBut(_) => Ok(Truth::No),
            };
        }
        let caller = Caller::new(plain(wanted));
        let names_caller = |_: &str, name: &Value| {
            let name = canonical(patterns::read(name, Syntax::PLAIN).unwrap_or_default());
            PrincipalMatch::of(&name, &caller).any()
        };
        let includes_caller = |kind: &str, name: &Value| is_everyone(kind, name) | names_caller(kind, name);
        match element {
            Element::Only(principals) => self.any_principal(&principals, &includes_caller),
            Element::AllBut(principals) => Ok(!self.any_principal(&principals, &includes_caller)?),
        }
    }

    /// Whether the principal is the bare `*`, the only one that takes in callers who do not sign their requests.
    pub fn covers_anonymous(self) -> Resolved<Truth> {
        let is_star = |kind: &str, name: &Value| match kind {
            "AWS" => covers(&patterns::resource(name), &[Token::Star]),
            _ => Truth::No,
        };
        match self.element("Principal")? {
            Element::Only(principals) => self.any_principal(&principals, &is_star),
            Element::AllBut(_) => Ok(Truth::No),
        }
    }

    /// AWS refuses a `*` as a part of a principal, so an unknown part of a longer name is none.
    pub fn has_wildcard_principal(self) -> Resolved<Truth> {
        let is_wildcard = |kind: &str, name: &Value| {
            if patterns::resource(name).contains(&Token::Star) { Truth::Yes } else { is_everyone(kind, name) }
        };
        match self.element("Principal")? {
            Element::Only(principals) => self.any_principal(&principals, &is_wildcard),
            Element::AllBut(_) => Ok(Truth::No),
        }
    }

    pub fn any_principal(self, principals: &Value, test: PrincipalTest<'_, Truth>) -> Resolved<Truth> {
        self.reader.any(principals, &|principal| {
            let Some(kinds) = principal.as_object() else { return Ok(test("AWS", principal)) };
            let mut truth = if kinds.rest.is_some() { Truth::Unknown } else { Truth::No };
            for kind in kinds.iter() {
                let names = Value::from(vec![kind.value.clone()]);
                truth = truth | self.reader.any(&names, &|name| Ok(test(&kind.key, name)))?;
            }
            Ok(truth)
        })
    }

    /// The `Condition` block with no choice left in it, and its operators in their usual case.
    pub fn condition(self) -> Resolved {
        let block = self.reader.world.observe_whole(&self.get("Condition")?)?;
        let Some(operators) = block.as_object() else { return Ok(block) };
        let respelt = |operator: &Member| Member { key: usual_case(&operator.key).into(), ..operator.clone() };
        Ok(Object::new(operators.iter().map(respelt).collect()).with_rest(operators.rest.clone()).into())
    }

    /// Whether the condition holds for every request that has these values.
    pub fn applies_when(self, keys: &Value) -> Resolved<Truth> {
        if self.value.is_nothing() {
            return Ok(Truth::No);
        }
        let block = self.condition()?;
        if block.is_nothing() {
            return Ok(Truth::Yes);
        }
        let value_reader = ValueReader { variables: true, text: &|value, syntax, _| patterns::read(value, syntax) };
        let Ok(tests) = condition::parse(&block, value_reader) else {
            return Ok(if block.is_known() { Truth::No } else { Truth::Unknown });
        };
        let context = Context { keys, is_complete: false, arn: &plain };
        Ok(Truth::all(tests.iter().map(|test| match test.evaluate(&context, &mut Vec::new()) {
            // The condition holds for only some of the requests that have these values.
            Truth::Conditional => Truth::No,
            truth => truth,
        })))
    }

    pub fn whole_element(self, name: &str) -> Vec<Cause> {
        match self.get(name) {
            Ok(value) if !value.is_nothing() => vec![Cause { path: format!(".{name}"), value }],
            _ => Vec::new(),
        }
    }

    /// The members of an element that gave the result, or the whole of it if none did.
    pub fn causes(self, name: &str, overall: Truth, is_cause: &dyn Fn(&Value) -> bool) -> Vec<Cause> {
        match self.element(name) {
            Ok(Element::Only(_)) if overall == Truth::No => self.whole_element(name),
            Ok(Element::Only(list)) => self.reader.causes(&format!(".{name}[*]"), &list, is_cause),
            Ok(Element::AllBut(_)) => self.whole_element(&format!("Not{name}")),
            Err(_) => Vec::new(),
        }
    }

    pub fn principal_causes(self, overall: Truth, is_cause: PrincipalTest<'_, bool>) -> Vec<Cause> {
        match self.element("Principal") {
            Ok(Element::Only(principals)) if principals.as_object().is_some() && overall != Truth::No => {
                let of_kind = |kind: &Member| {
                    let path = format!(".Principal.{}[*]", kind.key);
                    self.reader.causes(&path, &kind.value, &|name| is_cause(&kind.key, name))
                };
                principals.members().iter().flat_map(of_kind).collect()
            }
            Ok(Element::Only(_)) => self.whole_element("Principal"),
            Ok(Element::AllBut(_)) => self.whole_element("NotPrincipal"),
            Err(_) => Vec::new(),
        }
    }
}

fn is_every_resource(resource: &Value) -> Truth {
    // Most statements list plain ARNs, which need no matching.
    if resource.as_str().is_some_and(|text| !text.ends_with('*')) {
        return Truth::No;
    }
    let pattern = patterns::resource(resource);
    if patterns::has_resource_name(&pattern) {
        return Truth::No;
    }
    covers(&pattern, &Syntax::GLOB.read(EVERY_RESOURCE))
}

pub fn is_everyone(kind: &str, name: &Value) -> Truth {
    match &name.kind {
        Kind::Str(text) if text.contains('*') => {
            let name = Syntax::GLOB.read(text);
            match pattern::account(&name) {
                Some(account) => pattern::has_wildcard(account).into(),
                // As for a string that is partly known, `a*` is not everyone.
                None => covers(&name, &[Token::Star]),
            }
        }
        // Under the other kinds AWS refuses a `*`, so a value that deploys is a name.
        Kind::Unknown(_) | Kind::Partial(_) if matches!(kind, "AWS" | "*") => {
            covers(&patterns::resource(name), &[Token::Star])
        }
        _ => Truth::No,
    }
}

/// The name of a condition operator, such as `stringequals`, as the documentation spells it.
fn usual_case(name: &str) -> String {
    const WORDS: [&str; 17] = [
        "ForAllValues:",
        "ForAnyValue:",
        "String",
        "Numeric",
        "Date",
        "Bool",
        "Binary",
        "IpAddress",
        "Arn",
        "Null",
        "Not",
        "Equals",
        "Like",
        "LessThan",
        "GreaterThan",
        "IgnoreCase",
        "IfExists",
    ];
    let mut name = name.to_ascii_lowercase();
    for word in WORDS {
        name = name.replace(&word.to_ascii_lowercase(), word);
    }
    name
}
