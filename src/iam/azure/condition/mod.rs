//! Evaluates Azure's conditions on role assignments, deny assignments and roles.

mod operator;
mod parse;

use bylaw_model::value::Value;
use bylaw_model::value::text::fold;

use self::operator::Operator;
use super::patterns::{covers, overlaps};
use super::unknown_string;
use crate::matching::Match;

#[derive(Clone, Copy, PartialEq)]
enum Connective {
    And,
    Or,
}

enum Expr {
    Junction {
        connective: Connective,
        terms: Vec<Expr>,
    },
    Not(Box<Expr>),
    /// A comparison, with its source text.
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

/// What is left of an expression once the context has been filled in.
enum Reduced {
    Holds(bool),
    Remains(Remainder),
}

struct Remainder {
    text: String,
    /// The expression is an `AND` or an `OR`, and so needs parentheses inside another.
    is_junction: bool,
}

struct Request<'a> {
    /// The requested action, in lower case.
    action: Option<&'a str>,
    context: &'a Value,
    /// Whether what the context lacks is absent, and not unknown.
    is_complete: bool,
}

/// The context has `action`, `subOperation` and `attributes`, and what it lacks is absent.
pub fn evaluate_condition(text: &str, context: &Value) -> Result<Value, String> {
    let action = fold(context.get_ignoring_case("action").and_then(Value::as_str).unwrap_or_default());
    match (Request { action: Some(&action), context, is_complete: true }).reduce(&parse::parse(text)?)? {
        Reduced::Holds(holds) => Ok(holds.into()),
        Reduced::Remains(Remainder { text, .. }) => Err(format!("the context does not settle `{text}`")),
    }
}

/// The `condition` of an assignment or of a block of permissions, which may be missing or unreadable.
pub struct Condition(ConditionState);

enum ConditionState {
    Parsed(Expr),
    /// The condition is missing or cannot be read, and so has the same result for every request.
    Fixed(Match),
}

impl Condition {
    pub fn new(written: Option<&Value>) -> Self {
        let fixed = |result| Self(ConditionState::Fixed(result));
        let Some(written) = written else { return fixed(Match::YES) };
        match written.as_str().map(str::trim) {
            Some("") => fixed(Match::YES),
            _ if written.is_secret() => fixed(Match::unknown("the condition is a secret")),
            None => fixed(unknown_string(written)),
            Some(text) => match parse::parse(text) {
                Ok(expr) => Self(ConditionState::Parsed(expr)),
                Err(message) => fixed(Match::unknown(message)),
            },
        }
    }

    pub fn holds(&self, action: Option<&str>, context: &Value) -> Match {
        let expr = match &self.0 {
            ConditionState::Parsed(expr) => expr,
            ConditionState::Fixed(result) => return result.clone(),
        };
        let request = Request { action, context, is_complete: false };
        match request.reduce(expr) {
            Ok(Reduced::Holds(holds)) => holds.into(),
            Ok(Reduced::Remains(remainder)) => Match::conditional(remainder.text),
            Err(message) => Match::unknown(message),
        }
    }
}

impl Request<'_> {
    fn reduce(&self, expr: &Expr) -> Result<Reduced, String> {
        let remains = |text| Reduced::Remains(Remainder { text, is_junction: false });
        Ok(match expr {
            Expr::Test(test, text) => match self.test(test)? {
                Some(holds) => Reduced::Holds(holds),
                None => remains(text.clone()),
            },
            Expr::Not(inner) => match self.reduce(inner)? {
                Reduced::Holds(holds) => Reduced::Holds(!holds),
                Reduced::Remains(inner) => remains(format!("!({})", inner.text)),
            },
            Expr::Junction { connective, terms } => self.reduce_junction(*connective, terms)?,
        })
    }

    fn reduce_junction(&self, connective: Connective, terms: &[Expr]) -> Result<Reduced, String> {
        // One true term decides an `OR`, and one false term an `AND`.
        let deciding = connective == Connective::Or;
        let mut open = Vec::new();
        for term in terms {
            match self.reduce(term)? {
                Reduced::Holds(holds) if holds == deciding => return Ok(Reduced::Holds(holds)),
                Reduced::Holds(_) => {}
                Reduced::Remains(remainder) => open.push(remainder),
            }
        }
        if open.len() < 2 {
            return Ok(open.pop().map_or(Reduced::Holds(!deciding), Reduced::Remains));
        }
        let enclosed = |term: Remainder| if term.is_junction { format!("({})", term.text) } else { term.text };
        let texts: Vec<String> = open.into_iter().map(enclosed).collect();
        let text = texts.join(if connective == Connective::Or { " OR " } else { " AND " });
        Ok(Reduced::Remains(Remainder { text, is_junction: true }))
    }

    /// Evaluates one test. Returns `None` if the context does not decide it.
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
        self.given(self.context.get_ignoring_case("attributes"), name)
    }

    fn given(&self, object: Option<&Value>, key: &str) -> Option<Value> {
        let ignores_case = !key.contains("<$key_case_sensitive$>");
        let member = object.and_then(Value::as_object).and_then(|object| object.member(key, ignores_case));
        match member {
            Some(member) => Some(member.value.clone()),
            None if self.is_complete => Some(Value::null()),
            None => None,
        }
    }
}

/// Whether a pattern matches the action. Returns `None` if the action is itself a pattern that matches only in part.
fn matches(patterns: &[String], action: &str) -> Option<bool> {
    if patterns.iter().any(|pattern| covers(pattern, action)) {
        Some(true)
    } else if patterns.iter().any(|pattern| overlaps(pattern, action)) {
        None
    } else {
        Some(false)
    }
}
