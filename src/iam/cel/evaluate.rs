//! Reduces an expression as far as the context allows.

use std::rc::Rc;

use bylaw_model::value::Value;
use bylaw_regex::{Error as RegexError, Regex};

use super::functions::{MACROS, compute, is_known, mismatch};
use super::request::Request;
use super::tree::Datum::{self, Bool, List};
use super::tree::{Expr, Form};
use crate::Zones;

const MOST_WORK: usize = 1_000_000;

/// A literal, what remains of the expression, or CEL's error.
type Reduced = Result<Expr, String>;

pub struct Evaluator<'a> {
    request: Request<'a>,
    zones: &'a Zones,
    variables: Vec<(Rc<str>, Datum)>,
    work: usize,
    /// The limit that was passed, which CEL must not take for an error of its own.
    pub refusal: Option<&'static str>,
}

impl<'a> Evaluator<'a> {
    pub fn new(context: &'a Value, is_complete: bool, zones: &'a Zones) -> Self {
        Self { request: Request { context, is_complete }, zones, variables: Vec::new(), work: 0, refusal: None }
    }

    fn spend(&mut self, work: usize) -> Result<(), String> {
        self.work = self.work.saturating_add(work);
        if self.work > MOST_WORK {
            self.refusal.get_or_insert("the condition takes too much work: the limit is 1000000 steps");
        }
        self.refusal.map_or(Ok(()), |refusal| Err(refusal.into()))
    }

    pub fn reduce(&mut self, expr: &Expr) -> Reduced {
        self.spend(1)?;
        let reduced = match expr {
            Expr::Literal(_) => expr.clone(),
            Expr::Name(name) => match self.variables.iter().rfind(|(variable, _)| variable == name) {
                Some((_, datum)) => Expr::Literal(datum.clone()),
                None => self.request.attribute(name)?.map_or_else(|| expr.clone(), Expr::Literal),
            },
            Expr::Apply(form, operands) => self.apply(expr, form, operands)?,
        };
        if let Expr::Literal(datum) = &reduced {
            self.spend(datum.weight())?;
        }
        Ok(reduced)
    }

    fn apply(&mut self, whole: &Expr, form: &Form, operands: &[Expr]) -> Reduced {
        match (form, operands) {
            (Form::Infix(sign @ ("&&" | "||")), _) => {
                junction(sign, operands.iter().map(|operand| (operand, self.reduce(operand))))
            }
            (Form::Conditional, [test, yes, no]) => match self.reduce(test)? {
                Expr::Literal(Bool(holds)) => self.reduce(if holds { yes } else { no }),
                Expr::Literal(other) => Err(mismatch("?", &[other])),
                test => {
                    let [yes, no] = [yes, no].map(|branch| self.reduce(branch).unwrap_or_else(|_| branch.clone()));
                    Ok(Expr::Apply(Form::Conditional, [test, yes, no].into()))
                }
            },
            (Form::Function(name), [Expr::Name(path)]) if &**name == "has" => {
                Ok(self.request.has(path).map_or_else(|| whole.clone(), Expr::Literal))
            }
            (Form::Method(name), [range, Expr::Name(variable), body]) if MACROS.contains(&&**name) => {
                Ok(self.comprehension(name, range, variable, body)?.map_or_else(|| whole.clone(), Expr::Literal))
            }
            // Google may have a function that Bylaw lacks, so it must not read as a refusal.
            (Form::Function(name) | Form::Method(name), _) if !is_known(name) => match self.request.is_complete {
                true => Err(format!("there is no function `{name}`")),
                false => Ok(whole.clone()),
            },
            _ => self.strict(form, operands),
        }
    }

    /// An expression over Bylaw's limits is refused, since Google may well accept it.
    fn matches(&mut self, text: &str, pattern: &str) -> Result<bool, String> {
        match Regex::new(pattern).and_then(|regex| regex.is_match(text)) {
            Ok(is_match) => Ok(is_match),
            Err(RegexError::Syntax(_)) => Err(format!("`{}` is not a regular expression", pattern.escape_debug())),
            Err(RegexError::OverLimit(message)) => {
                self.refusal = Some(message);
                Err(message.into())
            }
        }
    }

    fn strict(&mut self, form: &Form, operands: &[Expr]) -> Reduced {
        let operands = operands.iter().map(|operand| self.reduce(operand)).collect::<Result<Rc<[Expr]>, _>>()?;
        let literal = |operand: &Expr| if let Expr::Literal(datum) = operand { Some(datum.clone()) } else { None };
        let data: Option<Vec<Datum>> = operands.iter().map(literal).collect();
        let result = match (form, data) {
            (_, None) => None,
            (Form::Function(name), Some(data)) if name.contains('.') => self.request.call(name, &data)?,
            (_, Some(data)) => {
                if matches!(form, Form::Function(name) | Form::Method(name) if matches!(&**name, "matches" | "hasOnly"))
                {
                    self.spend(data.iter().map(Datum::weight).fold(1, usize::saturating_mul).saturating_add(500))?;
                }
                match (form, data.as_slice()) {
                    (Form::Function(name) | Form::Method(name), [Datum::Text(text), Datum::Text(pattern)])
                        if &**name == "matches" =>
                    {
                        Some(Datum::Bool(self.matches(text, pattern)?))
                    }
                    _ => Some(compute(form, &data, self.zones)?),
                }
            }
        };
        Ok(result.map_or_else(|| Expr::Apply(form.clone(), operands), Expr::Literal))
    }

    /// None where it stays open.
    fn comprehension(
        &mut self,
        name: &str,
        range: &Expr,
        variable: &Rc<str>,
        body: &Expr,
    ) -> Result<Option<Datum>, String> {
        let items = match self.reduce(range)? {
            Expr::Literal(List(items)) => items,
            Expr::Literal(other) => return Err(mismatch(name, &[other])),
            _ => return Ok(None),
        };
        let results = items.iter().map(|item| {
            self.variables.push((variable.clone(), item.clone()));
            let result = self.reduce(body);
            self.variables.pop();
            result
        });
        if matches!(name, "all" | "exists") {
            let joined = junction(if name == "all" { "&&" } else { "||" }, results.map(|result| (body, result)))?;
            return Ok(if let Expr::Literal(datum) = joined { Some(datum) } else { None });
        }
        let mut kept = Vec::new();
        for (item, result) in items.iter().zip(results) {
            match result? {
                Expr::Literal(datum) if name == "map" => kept.push(datum),
                Expr::Literal(Bool(holds)) => kept.extend(holds.then(|| item.clone())),
                Expr::Literal(other) => return Err(mismatch(name, &[other])),
                _ => return Ok(None),
            }
        }
        Ok(Some(if name == "exists_one" { Bool(kept.len() == 1) } else { List(kept.into()) }))
    }
}

/// One deciding operand absorbs the errors of the others, on either side.
fn junction<'e>(sign: &'static str, operands: impl Iterator<Item = (&'e Expr, Reduced)>) -> Reduced {
    let deciding = sign == "||";
    let (mut remaining, mut error, mut is_open) = (Vec::new(), None, false);
    for (written, reduced) in operands {
        let failure = match reduced {
            Ok(Expr::Literal(Bool(value))) if value == deciding => return Ok(Expr::Literal(Bool(value))),
            Ok(Expr::Literal(Bool(_))) => continue,
            Ok(Expr::Literal(other)) => mismatch(sign, &[other]),
            Err(message) => message,
            Ok(open) => {
                is_open = true;
                remaining.push(open);
                continue;
            }
        };
        error.get_or_insert(failure);
        remaining.push(written.clone());
    }
    match remaining.as_slice() {
        _ if !is_open => error.map_or(Ok(Expr::Literal(Bool(!deciding))), Err),
        [only] => Ok(only.clone()),
        _ => Ok(Expr::Apply(Form::Infix(sign), remaining.into())),
    }
}
