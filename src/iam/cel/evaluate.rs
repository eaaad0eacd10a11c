//! Evaluates a CEL expression as far as the context allows, and keeps the rest as an expression.

use std::rc::Rc;

use bylaw_regex::{Error as RegexError, Regex};

use super::functions::{MACROS, compute, is_known, mismatch};
use super::request::Request;
use super::tree::Datum::{self, Bool, List};
use super::tree::{Expr, Form};
use crate::Zones;

const MAX_WORK: usize = 1_000_000;
/// What a call such as `matches` costs, however small its operands are.
const SETUP_WORK: usize = 500;

/// A literal, what remains of the expression, or CEL's error.
type Reduced = Result<Expr, String>;

pub struct Evaluator<'a> {
    request: Request<'a>,
    zones: &'a Zones,
    variables: Vec<(Rc<str>, Datum)>,
    work: usize,
    /// The limit that was passed, which CEL must not take for an error of its own.
    pub exceeded_limit: Option<&'static str>,
}

impl<'a> Evaluator<'a> {
    pub fn new(request: Request<'a>, zones: &'a Zones) -> Self {
        Self { request, zones, variables: Vec::new(), work: 0, exceeded_limit: None }
    }

    fn spend(&mut self, work: usize) -> Result<(), String> {
        self.work = self.work.saturating_add(work);
        if self.work > MAX_WORK {
            self.exceeded_limit.get_or_insert("the condition takes too much work: the limit is 1000000 steps");
        }
        self.exceeded_limit.map_or(Ok(()), |exceeded_limit| Err(exceeded_limit.into()))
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
            // Google may have a function that Bylaw lacks, so it must not read as an error.
            (Form::Function(name) | Form::Method(name), _) if !is_known(name) => {
                if self.request.is_complete {
                    Err(format!("there is no function `{name}`"))
                } else {
                    Ok(whole.clone())
                }
            }
            _ => self.strict(form, operands),
        }
    }

    /// An expression over Bylaw's limits is refused, since Google may well accept it.
    fn matches(&mut self, text: &str, pattern: &str) -> Result<bool, String> {
        match Regex::new(pattern).and_then(|regex| regex.is_match(text)) {
            Ok(is_match) => Ok(is_match),
            Err(RegexError::Syntax(_)) => Err(format!("`{}` is not a regular expression", pattern.escape_debug())),
            Err(RegexError::OverLimit(message)) => {
                self.exceeded_limit = Some(message);
                Err(message.into())
            }
        }
    }

    /// Evaluates a form that needs the values of all its operands.
    fn strict(&mut self, form: &Form, operands: &[Expr]) -> Reduced {
        let operands = operands.iter().map(|operand| self.reduce(operand)).collect::<Result<Rc<[Expr]>, _>>()?;
        let literal = |operand: &Expr| if let Expr::Literal(datum) = operand { Some(datum.clone()) } else { None };
        if let Some(data) = operands.iter().map(literal).collect::<Option<Vec<Datum>>>()
            && let Some(result) = self.call(form, &data)?
        {
            return Ok(Expr::Literal(result));
        }
        Ok(Expr::Apply(form.clone(), operands))
    }

    /// Applies an operator or a function. Returns `None` if the context does not decide the result.
    fn call(&mut self, form: &Form, data: &[Datum]) -> Result<Option<Datum>, String> {
        if let Form::Function(name) = form
            && name.contains('.')
        {
            return self.request.call(name, data);
        }
        if let Form::Function(name) | Form::Method(name) = form
            && matches!(&**name, "matches" | "hasOnly")
        {
            // These two compare each part of one operand with each part of the other.
            let pairs = data.iter().map(Datum::weight).fold(1, usize::saturating_mul);
            self.spend(pairs.saturating_add(SETUP_WORK))?;
            if let ("matches", [Datum::Text(text), Datum::Text(pattern)]) = (&**name, data) {
                return Ok(Some(Bool(self.matches(text, pattern)?)));
            }
        }
        compute(form, data, self.zones).map(Some)
    }

    /// Evaluates a macro over a list. Returns `None` if the context does not decide the result.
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
                Expr::Literal(Bool(true)) => kept.push(item.clone()),
                Expr::Literal(Bool(false)) => {}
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
    let mut remaining = Vec::new();
    let mut error = None;
    let mut is_open = false;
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
    if !is_open {
        return error.map_or(Ok(Expr::Literal(Bool(!deciding))), Err);
    }
    match remaining.as_slice() {
        [only] => Ok(only.clone()),
        _ => Ok(Expr::Apply(Form::Infix(sign), remaining.into())),
    }
}
