//! Parses and evaluates Google Cloud's IAM conditions, which are written in a subset of the Common Expression Language
//! (CEL).

mod evaluate;
mod functions;
mod parse;
mod request;
mod time;
mod tokens;
mod tree;

use std::rc::Rc;

use bylaw_model::maps::HashSet;
use bylaw_model::value::Value;
use chrono::{DateTime, Utc};

use self::evaluate::Evaluator;
use self::request::Request;
use self::tree::{Datum, Expr, Form};
use crate::Zones;

pub use self::time::parse_timestamp;

pub struct Program {
    root: Expr,
}

pub enum ConditionResult {
    Holds(bool),
    /// The condition raises an error. An allow then grants nothing, and a deny applies.
    Fails,
    /// The part of the expression that the context leaves open, as CEL.
    Remains(String),
    /// The condition exceeds one of Bylaw's limits, and so may or may not hold.
    OverLimit(&'static str),
}

impl Program {
    pub fn parse(text: &str) -> Result<Self, String> {
        Ok(Self { root: parse::parse(text)? })
    }

    /// The context is complete, so an attribute that it lacks is an error.
    pub fn evaluate(&self, context: &Value, zones: &Zones) -> Result<Value, String> {
        match Evaluator::new(Request::complete(context), zones).reduce(&self.root)? {
            Expr::Literal(datum) => Ok(datum.to_value()),
            open => Err(format!("the context does not settle `{open}`")),
        }
    }

    /// An attribute that the context lacks is unknown, and one that it gives as null is known to be absent.
    pub fn decide(&self, context: &Value, zones: &Zones) -> ConditionResult {
        let mut evaluator = Evaluator::new(Request::partial(context), zones);
        let reduced = evaluator.reduce(&self.root);
        if let Some(exceeded_limit) = evaluator.exceeded_limit {
            return ConditionResult::OverLimit(exceeded_limit);
        }
        match reduced {
            Ok(Expr::Literal(Datum::Bool(holds))) => ConditionResult::Holds(holds),
            Ok(Expr::Literal(_)) => ConditionResult::Fails,
            Ok(open) => ConditionResult::Remains(open.to_string()),
            Err(_) => ConditionResult::Fails,
        }
    }

    /// The time after which the condition can never hold, if `request.time` bounds it.
    pub fn expiry(&self) -> Option<DateTime<Utc>> {
        let zones: Zones = Rc::new(|_, _| None);
        let reduced = Evaluator::new(Request::partial(&Value::ABSENT), &zones).reduce(&self.root).ok()?;
        last_time_with_value(&reduced, true)
    }

    /// Counts the uses of `&&`, `||` and `!`, of which Google allows twelve.
    pub fn logical_operators(&self) -> usize {
        let mut count = 0;
        self.root.visit(&mut |expr| match expr {
            Expr::Apply(Form::Infix("&&" | "||"), operands) => count += operands.len() - 1,
            Expr::Apply(Form::Prefix("!"), _) => count += 1,
            _ => {}
        });
        count
    }

    /// Each attribute and function that it uses, such as `request.time`, `resource.matchTag` and `startsWith`.
    pub fn uses(&self) -> Vec<String> {
        let (mut names, mut seen) = (Vec::new(), HashSet::default());
        self.root.visit(&mut |expr| {
            // A macro's variable is no attribute.
            if let Expr::Apply(Form::Method(name), operands) = expr
                && let [_, Expr::Name(variable), _] = &**operands
                && functions::MACROS.contains(&&**name)
            {
                seen.insert(variable.clone());
            }
            if let Expr::Name(name) | Expr::Apply(Form::Function(name) | Form::Method(name), _) = expr
                && !seen.contains(name)
            {
                seen.insert(name.clone());
                names.push(name.to_string());
            }
        });
        names
    }

    /// The attributes and functions that the expression uses and Google's IAM does not have.
    pub fn unsupported(&self) -> Vec<String> {
        self.uses().into_iter().filter(|name| !functions::is_known(name)).collect()
    }
}

/// The last time at which an expression can have the wanted value.
fn last_time_with_value(expr: &Expr, wanted: bool) -> Option<DateTime<Utc>> {
    let Expr::Apply(Form::Infix(sign) | Form::Prefix(sign), operands) = expr else { return None };
    let bounds = operands.iter().map(|operand| last_time_with_value(operand, wanted));
    // The signs that say that the request is earlier or later than the time depend on which side it is on.
    let (name, time, earlier, later) = match (*sign, &**operands) {
        ("!", [operand]) => return last_time_with_value(operand, !wanted),
        // Every operand must have the value, so the first bound ends it.
        ("&&" | "||", _) if (*sign == "&&") == wanted => return bounds.flatten().min(),
        // Any operand will do, so all must have a bound.
        ("&&" | "||", _) => return bounds.collect::<Option<Vec<_>>>()?.into_iter().max(),
        (_, [Expr::Name(name), Expr::Literal(Datum::Timestamp(time))]) => (name, time, '<', '>'),
        (_, [Expr::Literal(Datum::Timestamp(time)), Expr::Name(name)]) => (name, time, '>', '<'),
        _ => return None,
    };
    let is_bound = if wanted { sign.starts_with(earlier) || *sign == "==" } else { sign.starts_with(later) };
    if is_bound && &**name == "request.time" { Some(*time) } else { None }
}
