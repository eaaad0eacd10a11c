//! Conditions on role assignments, deny assignments and roles.

mod operator;
mod parse;

use bylaw_model::value::Value;
use bylaw_model::value::text::fold;

use self::operator::Operator;
use super::patterns::{covers, overlaps};
use super::unknown_string;
use crate::matching::Match;

enum Condition {
    Junction {
        is_any: bool,
        terms: Vec<Condition>,
    },
    Not(Box<Condition>),
    /// With its text.
    Test(Test, String),
}

enum Test {
    Action(Vec<String>),
    SubOperation(Vec<String>),
    Exists(String),
    Compare(Operand, Operator, Operand),
}

enum Operand {
    Attribute(String),
    Literal(Value),
}

enum Reduced {
    Holds(bool),
    Remains { text: String, is_junction: bool },
}

struct Request<'a> {
    /// In lower case.
    action: Option<&'a str>,
    context: &'a Value,
    /// Whether what the context lacks is absent, and not unknown.
    is_complete: bool,
}

/// The context has `action`, `subOperation` and `attributes`, and what it lacks is absent.
pub fn evaluate_condition(text: &str, context: &Value) -> Result<Value, String> {
    let action = fold(context.find("action").and_then(Value::as_str).unwrap_or_default());
    match (Request { action: Some(&action), context, is_complete: true }).reduce(&parse::parse(text)?)? {
        Reduced::Holds(holds) => Ok(holds.into()),
        Reduced::Remains { text, .. } => Err(format!("the context does not settle `{text}`")),
    }
}

/// The `condition` of an assignment or of a block of permissions, which may be missing or unreadable.
pub struct Gate(Result<Condition, Match>);

impl Gate {
    pub fn new(written: Option<&Value>) -> Self {
        Self(match written.map(|written| (written, written.as_str().map(str::trim))) {
            None | Some((_, Some(""))) => Err(Match::YES),
            Some((written, _)) if written.is_secret() => Err(Match::unknown("the condition is a secret")),
            Some((_, Some(text))) => parse::parse(text).map_err(Match::unknown),
            Some((written, None)) => Err(unknown_string(written)),
        })
    }

    pub fn admits(&self, action: Option<&str>, context: &Value) -> Match {
        match self.0.as_ref().map(|condition| Request { action, context, is_complete: false }.reduce(condition)) {
            Err(settled) => settled.clone(),
            Ok(Ok(Reduced::Holds(holds))) => holds.into(),
            Ok(Ok(Reduced::Remains { text, .. })) => Match::conditional(text),
            Ok(Err(message)) => Match::unknown(message),
        }
    }
}

impl Request<'_> {
    fn reduce(&self, condition: &Condition) -> Result<Reduced, String> {
        Ok(match condition {
            Condition::Test(test, text) => self
                .test(test)?
                .map_or_else(|| Reduced::Remains { text: text.clone(), is_junction: false }, Reduced::Holds),
            Condition::Not(inner) => match self.reduce(inner)? {
                Reduced::Holds(holds) => Reduced::Holds(!holds),
                Reduced::Remains { text, .. } => Reduced::Remains { text: format!("!({text})"), is_junction: false },
            },
            Condition::Junction { is_any, terms } => {
                let mut open = Vec::new();
                for term in terms {
                    match self.reduce(term)? {
                        Reduced::Holds(holds) if holds == *is_any => return Ok(Reduced::Holds(holds)),
                        Reduced::Holds(_) => {}
                        Reduced::Remains { text, is_junction } => open.push((text, is_junction)),
                    }
                }
                if open.len() < 2 {
                    let remains = |(text, is_junction)| Reduced::Remains { text, is_junction };
                    return Ok(open.pop().map_or(Reduced::Holds(!is_any), remains));
                }
                let enclosed = |(text, is_junction)| if is_junction { format!("({text})") } else { text };
                let texts: Vec<String> = open.into_iter().map(enclosed).collect();
                Reduced::Remains { text: texts.join(if *is_any { " OR " } else { " AND " }), is_junction: true }
            }
        })
    }

    /// None where the context leaves it open.
    fn test(&self, test: &Test) -> Result<Option<bool>, String> {
        Ok(match test {
            Test::Action(patterns) => self.action.and_then(|action| matches(patterns, action)),
            Test::SubOperation(patterns) => self
                .given(Some(self.context), "subOperation")
                .and_then(|given| given.as_str().map_or(Some(false), |name| matches(patterns, &fold(name)))),
            Test::Exists(name) => self.attribute(name).map(|value| !value.is_nothing()),
            Test::Compare(left, operator, right) => {
                let sides = [left, right].map(|side| match side {
                    Operand::Attribute(name) => self.attribute(name),
                    Operand::Literal(value) => Some(value.clone()),
                });
                let with_attribute = |message: String| match (left, right) {
                    (Operand::Attribute(name), _) | (_, Operand::Attribute(name)) => format!("`{name}`: {message}"),
                    _ => message,
                };
                match &sides {
                    _ if sides.iter().flatten().any(Value::is_nothing) => Some(false),
                    [Some(left), Some(right)] => Some(operator.holds(left, right).map_err(with_attribute)?),
                    _ => None,
                }
            }
        })
    }

    fn attribute(&self, name: &str) -> Option<Value> {
        self.given(self.context.find("attributes"), name)
    }

    fn given(&self, object: Option<&Value>, key: &str) -> Option<Value> {
        let ignores_case = !key.contains("<$key_case_sensitive$>");
        let member = object.and_then(Value::as_object).and_then(|object| object.member(key, ignores_case));
        member.map(|member| member.value.clone()).or(self.is_complete.then_some(Value::null()))
    }
}

/// None for a pattern of which only some actions match.
fn matches(patterns: &[String], action: &str) -> Option<bool> {
    let is_covered = patterns.iter().any(|pattern| covers(pattern, action));
    (is_covered || !patterns.iter().any(|pattern| overlaps(pattern, action))).then_some(is_covered)
}
