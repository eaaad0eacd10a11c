//! Evaluates HCL expressions and string templates.

use bylaw_model::ids::UnknownId;
use bylaw_model::value::{Candidates, Interrupt, Kind, Shape, Span, Unknown, Value, World};
use hcl_edit::expr::{Expression, ForExpr, FuncCall, ObjectKey};
use hcl_edit::template::{Directive, Element, IfDirective, Strip, Template};

use super::collections::{Repeats, object_of};
use super::repetition::{entries, map_alternatives};
use super::unknowns::{may_fail, result_of};
use super::{Evaluated, Module, Scope, functions, numbers, operators, strings, types};
use crate::common::values::{derived, or_unknown};

/// Turns an error into a value that fails only if it is read.
pub fn defer_error(evaluated: Evaluated) -> Value {
    evaluated.unwrap_or_else(Value::failure)
}

fn strips_spaces(directive: &IfDirective) -> bool {
    directive.if_expr.strip != Strip::None
        || directive.endif_expr.strip != Strip::None
        || directive.else_expr.as_ref().is_some_and(|otherwise| otherwise.strip != Strip::None)
}

/// The scope inside a `for`, with its variables set to one entry.
fn scope_of_entry(each: &ForExpr, key: Value, value: Value, outer: &Scope) -> Scope {
    let scope = outer.with(each.intro.value_var.as_str(), value);
    match &each.intro.key_var {
        Some(name) => scope.with(name.as_str(), key),
        None => scope,
    }
}

impl Module<'_> {
    fn unsupported(&self, what: &str) -> Value {
        let cause = format!("Bylaw does not evaluate {what}; check the output of `terraform show -json`");
        self.note_may_fail();
        Unknown::because(cause).with_candidates(Some(Candidates::all(self.stack))).into()
    }

    /// The result of a loop over what is not known. Its body was not evaluated, and so it may be anything.
    pub(super) fn unevaluated(&self, operation: &str, collection: &Value) -> Value {
        let result = Unknown::derived(operation, std::slice::from_ref(collection), Shape::Any);
        let body = Unknown::new(UnknownId::fresh(), Shape::Any, result.label, result.cause);
        let body = body.with_candidates(Some(Candidates::all(self.stack)));
        derived(operation, &[collection.clone(), body.into()], Shape::Any)
    }

    pub(super) fn evaluate(&self, expression: &Expression, scope: &Scope) -> Evaluated {
        let value = self.with_depth_limit(scope.span, || self.evaluate_part(expression, scope))?;
        if may_fail(&value) {
            self.note_may_fail();
        }
        // A choice with no inputs is an error that was put off, and this part has now been read.
        if let Kind::Choice(choice) = &value.kind
            && choice.inputs().is_empty()
            && let Err(Interrupt::Failed(message)) = World::default().resolve(&value)
        {
            return Err(message);
        }
        Ok(value)
    }

    fn evaluate_part(&self, expression: &Expression, scope: &Scope) -> Evaluated {
        match expression {
            Expression::Null(_) => Ok(Value::null()),
            Expression::Bool(value) => Ok((*value.value()).into()),
            Expression::Number(number) => Ok(numbers::from_literal(number)),
            Expression::String(text) => Ok(text.as_str().into()),
            Expression::Array(items) => items.iter().map(|item| self.evaluate(item, scope)).collect(),
            Expression::Object(object) => self.object(object, scope),
            Expression::StringTemplate(template) => self.template(template, scope),
            Expression::HeredocTemplate(heredoc) => self.template(&heredoc.template, scope),
            Expression::Parenthesis(inner) => self.evaluate(inner.inner(), scope),
            Expression::Variable(name) => match scope.get(name.as_str()) {
                Some(value) => Ok(value.clone()),
                None => Ok(self.unsupported(&format!("`{}`", name.as_str()))),
            },
            Expression::Conditional(it) => self.conditional(it, scope),
            Expression::FuncCall(call) => self.call(call, scope),
            Expression::Traversal(traversal) => self.traverse(traversal, scope),
            Expression::UnaryOp(it) => Ok(operators::unary(*it.operator.value(), self.evaluate(&it.expr, scope)?)),
            Expression::BinaryOp(it) => self.binary(it, scope),
            Expression::ForExpr(it) => self.for_expression(it, scope),
        }
    }

    fn object(&self, object: &hcl_edit::expr::Object, scope: &Scope) -> Evaluated {
        let mut pairs = Vec::new();
        for (key, value) in object.iter() {
            let key = match key {
                ObjectKey::Ident(name) => name.as_str().into(),
                ObjectKey::Expression(key) => self.evaluate(key, scope)?,
            };
            pairs.push((key, self.evaluate(value.expr(), scope)?));
        }
        Ok(object_of(pairs, Repeats::LastWins))
    }

    /// The `if` of a template or a `for`.
    fn choose(&self, test: &Expression, scope: &Scope, arm: &dyn Fn(bool) -> Evaluated) -> Evaluated {
        let test = self.evaluate(test, scope)?;
        match types::boolean(&test) {
            Some(holds) => Ok(arm(holds)?.secret_if(test.is_secret())),
            None => Ok(operators::branch(test, defer_error(arm(true)), defer_error(arm(false)))),
        }
    }

    pub(super) fn template(&self, template: &Template, scope: &Scope) -> Evaluated {
        match template.as_single_element() {
            Some(Element::Interpolation(only)) => self.evaluate(&only.expr, scope),
            _ => self.text(template, scope),
        }
    }

    fn text(&self, template: &Template, scope: &Scope) -> Evaluated {
        let piece = |element: &Element| match element {
            Element::Literal(text) => Ok(text.as_str().into()),
            Element::Interpolation(interpolation) if interpolation.strip == Strip::None => {
                self.evaluate(&interpolation.expr, scope)
            }
            Element::Interpolation(_) => Ok(self.unsupported("`~` in a template")),
            Element::Directive(directive) => match &**directive {
                Directive::If(directive) if !strips_spaces(directive) => self.if_directive(directive, scope),
                _ => Ok(self.unsupported("`%{for}` and `~` in a template")),
            },
        };
        let text = strings::concatenated(template.iter().map(piece).collect::<Result<_, _>>()?);
        self.spend(scope.span, 0, text.size());
        if may_fail(&text) {
            self.note_may_fail();
        }
        Ok(text)
    }

    fn if_directive(&self, directive: &IfDirective, scope: &Scope) -> Evaluated {
        self.choose(&directive.if_expr.cond_expr, scope, &|holds| {
            let template = match &directive.else_expr {
                _ if holds => &directive.if_expr.template,
                Some(otherwise) => &otherwise.template,
                None => return Ok("".into()),
            };
            self.with_depth_limit(scope.span, || self.text(template, scope))
        })
    }

    /// The keys and values that a loop goes over, which are taken from the budget. None if they are not known, or are
    /// too many.
    pub(super) fn iterations(&self, collection: &Value, span: Span) -> Option<Vec<(Value, Value)>> {
        let entries = entries(collection)?;
        if self.spend(span, entries.len(), 0) { Some(entries) } else { None }
    }

    fn for_expression(&self, each: &ForExpr, scope: &Scope) -> Evaluated {
        let collection = self.evaluate(&each.intro.collection_expr, scope)?;
        Ok(map_alternatives(&collection, |collection| match self.iterations(collection, scope.span) {
            Some(entries) => defer_error(self.repeated(each, entries, scope)),
            None => self.unevaluated("for", collection),
        }))
    }

    fn repeated(&self, each: &ForExpr, entries: Vec<(Value, Value)>, scope: &Scope) -> Evaluated {
        // Terraform tries the condition once even if there is nothing to go over.
        if entries.is_empty()
            && let Some(condition) = &each.cond
        {
            let any = || Value::from(Unknown::because("it differs for each item of the loop"));
            let scope = scope_of_entry(each, any(), any(), scope);
            self.isolated(|| self.evaluate(&condition.expr, &scope)).result?;
        }
        // A row is a value, a list of a key and a value, or absent if the condition drops it.
        let mut rows = Vec::new();
        for (key, value) in entries {
            let scope = scope_of_entry(each, key, value, scope);
            let row = || match &each.key_expr {
                None => self.evaluate(&each.value_expr, &scope),
                Some(key) => [key, &each.value_expr].into_iter().map(|part| self.evaluate(part, &scope)).collect(),
            };
            rows.push(match &each.cond {
                Some(condition) => {
                    self.choose(&condition.expr, &scope, &|is_kept| if is_kept { row() } else { Ok(Value::ABSENT) })?
                }
                None => row()?,
            });
        }
        let is_object = each.key_expr.is_some();
        let repeats = if each.grouping { Repeats::Grouped } else { Repeats::Refused };
        if !is_object && each.cond.is_none() {
            return Ok(rows.into());
        }
        // Which rows are kept is settled first, so that the result has a length and positions.
        Ok(or_unknown(Value::defer(rows, move |rows, world| {
            let kept = rows.iter().map(|row| world.resolve(row)).collect::<Result<Value, _>>()?;
            let pair = |row: &Value| row.items().first().cloned().zip(row.items().last().cloned());
            Ok(if is_object { object_of(kept.items().iter().filter_map(pair).collect(), repeats) } else { kept })
        })))
    }

    fn call(&self, call: &FuncCall, scope: &Scope) -> Evaluated {
        /// Reading an argument is cheaper than making one.
        const READING_DISCOUNT: u32 = 16;
        let name = call.name.name.as_str();
        let mut arguments: Vec<Value> = match name {
            _ if call.name.is_namespaced() => return Ok(self.unsupported("a provider's function")),
            "try" | "can" => call.args.iter().filter_map(|argument| self.attempt(argument, scope).ok()).collect(),
            _ => call.args.iter().map(|argument| self.evaluate(argument, scope)).collect::<Result<_, _>>()?,
        };
        if name == "try" && arguments.is_empty() {
            return Err("every argument of `try` fails".into());
        }
        if functions::may_refuse(name, &arguments) {
            self.note_may_fail();
        }
        let read = arguments.iter().fold(0u32, |sum, it| sum.saturating_add(it.size() / READING_DISCOUNT));
        // A last argument that is followed by `...` is a list of further arguments.
        let expanded = if call.args.expand_final() { arguments.pop() } else { None };
        let result = match expanded {
            None => functions::call(name, arguments),
            Some(last) => map_alternatives(&last, |last| match last.as_array() {
                Some(rest) => functions::call(name, [&arguments, rest].concat()),
                None => {
                    result_of(name, &[arguments.iter().map(Value::without_choices).collect(), last.clone()], Shape::Any)
                }
            }),
        };
        self.spend(scope.span, 0, read.saturating_add(result.size()));
        Ok(result)
    }
}
