//! What `var.name` gives.

use hcl_edit::expr::{Expression, ObjectKey};
use hcl_edit::parser::{parse_expr, parse_template};
use hcl_edit::template::Element;

use super::declarations::Declaration;
use super::{Module, Scope, collections, operators};
use crate::formats::constraints::{allowed_hint, why_open};
use crate::formats::terraform::{at, blocks, text_of};
use crate::formats::values::{or_unknown, placed, stringified};
use crate::formats::{DeclaredParameter, Supplied};
use crate::syntax::keys;
use crate::value::{Setting, Shape, Span, Unknown, Value, identity};

/// The name of a type, and what is in its brackets.
fn type_parts(constraint: &Expression) -> (&str, Option<&Expression>) {
    match constraint {
        Expression::Variable(name) => (name.as_str(), None),
        Expression::FuncCall(call) => (call.name.name.as_str(), call.args.get(0)),
        _ => ("any", None),
    }
}

impl Module<'_> {
    pub(super) fn variable(&self, Declaration { address, body, span, .. }: &Declaration) -> Value {
        let name = address.strip_prefix("var.").unwrap_or(address);
        let secret =
            ["sensitive", "ephemeral"].iter().any(|key| at(body, key).text().is_some_and(|flag| flag == "true"));
        let constraint = text_of(body, "type").and_then(|text| parse_expr(text).ok()).unwrap_or_else(Expression::null);
        let default = body.as_object().and_then(|body| body.member("default", false)).map(|member| &member.value);
        let (supplied, assigned) = (self.reading.parameters.get(name, false), self.declarations.assigned.get(name));
        let given = if let Some(Supplied::Value(value)) = supplied { Some(value) } else { None };
        if secret {
            [given, assigned, default].into_iter().flatten().for_each(|value| self.reading.files.hide(value));
        }
        let allowed = self.allowed(address, body);
        self.reading.declared.borrow_mut().push(DeclaredParameter {
            name: name.into(),
            span: *span,
            type_name: keys::optional_text(body, "type"),
            default: default.cloned(),
            allowed: allowed.clone(),
            secret,
            description: keys::optional_text(body, "description"),
        });
        let scope = Scope { span: *span, ..Scope::default() };
        let conformed = |value: &Value| self.conformed(value, &constraint, &scope);
        let nullable = at(body, "nullable").as_bool() != Some(false);
        let own = [assigned.filter(|it| nullable || !it.is_nothing()), default].into_iter().flatten().next();
        let value = match (given.filter(|it| nullable || !it.is_nothing()), own) {
            (Some(given), _) => conformed(&self.parsed(given, &constraint, &scope)).supplied_if(true),
            (None, Some(own)) if !self.reading.any_parameters && !matches!(supplied, Some(Supplied::Elsewhere(_))) => {
                conformed(own)
            }
            (None, own) => self.open(name, type_parts(&constraint).0, own.map(conformed), allowed, secret),
        };
        placed(&value, Span::NONE).secret_if(secret)
    }

    /// On a command line, a collection is written as an expression.
    fn parsed(&self, given: &Value, constraint: &Expression, scope: &Scope) -> Value {
        let is_collection = type_parts(constraint).1.is_some();
        match given.as_str().filter(|_| is_collection).map(parse_expr) {
            Some(Ok(expression)) => or_unknown(self.evaluate(&expression, scope)),
            Some(Err(_)) => {
                self.reading.fault(scope.span, false, "the value given for this variable must be a collection")
            }
            None => given.clone(),
        }
    }

    /// The value converted to a type, with the defaults of its optional attributes.
    fn conformed(&self, value: &Value, constraint: &Expression, scope: &Scope) -> Value {
        match type_parts(constraint) {
            ("optional", Some(inner)) => {
                let default = constraint.as_func_call().and_then(|call| call.args.get(1));
                let default = || default.map_or(Value::null(), |default| or_unknown(self.evaluate(default, scope)));
                self.conformed(&if value.is_nothing() { default() } else { value.clone() }, inner, scope)
            }
            _ if value.is_nothing() || !value.is_known() => value.clone(),
            ("string", _) => stringified(value),
            ("number", _) => value.spelt_number().unwrap_or_else(|| value.clone()),
            ("bool", _) => operators::boolean(value).map_or_else(|| value.clone(), Value::from),
            ("list" | "map", Some(inner)) => value.map_children(|item| self.conformed(item, inner, scope)),
            ("set", Some(inner)) => {
                let list = value.map_children(|item| self.conformed(item, inner, scope));
                collections::set_of(list.items()).unwrap_or(list)
            }
            ("object", Some(Expression::Object(attributes))) => {
                Value::object(attributes.iter().filter_map(|(key, inner)| {
                    let key = match key {
                        ObjectKey::Ident(name) => name.as_str(),
                        ObjectKey::Expression(name) => name.as_str()?,
                    };
                    Some((key, self.conformed(value.get(key).unwrap_or(&Value::null()), inner.expr(), scope)))
                }))
            }
            _ => value.clone(),
        }
    }

    /// The values of a validation that reads `contains([…], var.name)`.
    fn allowed(&self, address: &str, body: &Value) -> Vec<Value> {
        let listed = |validation: &Value| {
            let template = parse_template(text_of(validation, "condition")?).ok()?;
            let Element::Interpolation(only) = template.as_single_element()? else { return None };
            let call = only.expr.as_func_call().filter(|call| call.name.name.as_str() == "contains")?;
            let list = call.args.get(0).filter(|list| list.is_array() && !list.to_string().contains("var."))?;
            call.args.get(1).filter(|it| it.to_string().trim() == address)?;
            self.evaluate(list, &Scope::default()).ok().filter(Value::is_known)
        };
        blocks(at(body, "validation")).iter().find_map(listed).unwrap_or_default().items().to_vec()
    }

    /// The value of a variable that whoever deploys is free to set.
    fn open(&self, name: &str, type_name: &str, default: Option<Value>, allowed: Vec<Value>, secret: bool) -> Value {
        let why = why_open(name, default.is_some(), &allowed_hint(&allowed, secret));
        let is_optional = default.as_ref().is_some_and(Value::is_nothing);
        let (shape, samples, accepts): (_, Vec<Value>, fn(&Value) -> bool) = match type_name {
            "string" => (Shape::Scalar, vec!["other".into(), "".into()], |it| it.as_str().is_some()),
            "number" => (Shape::Scalar, vec![1usize.into(), 0usize.into()], |it| it.as_number().is_some()),
            "bool" => (Shape::Scalar, vec![true.into(), false.into()], |it| it.as_bool().is_some()),
            "any" => (Shape::Present, vec!["other".into()], |_| true),
            _ => (Shape::Present, Vec::new(), |it| it.text().is_none()),
        };
        let mut options = if allowed.is_empty() && type_name == "bool" { samples.clone() } else { allowed };
        options.extend((is_optional && !options.is_empty()).then_some(Value::null()));
        let (own_default, is_collection) = (default.clone(), shape == Shape::Present && type_name != "any");
        let is_deployable =
            Box::new(move |it: &Value| own_default.as_ref() == Some(it) || (!is_collection && accepts(it)));
        let samples =
            default.filter(|_| !secret).map(|it| placed(&it, Span::NONE)).into_iter().chain(samples).collect();
        // Rules ask about a number or a boolean by its text too.
        let is_string = type_name == "string";
        let accepts = Box::new(move |it: &Value| {
            let respelt = [
                it.spelt_number(),
                operators::boolean(it).map(Value::from),
                it.text().filter(|_| is_string).map(Value::from),
            ];
            it.is_nothing() || accepts(it) || respelt.iter().flatten().any(accepts)
        });
        let shape = if is_optional { Shape::Any } else { shape };
        let unknown = Unknown::new(
            identity((self.stack, "var", name)),
            shape,
            format!("var.{name}"),
            format!("variable {name} {why}"),
        );
        unknown.set_by(Setting { name: name.into(), options, samples, accepts, is_deployable, secret }).into()
    }
}
