//! What `var.name` gives.

use bylaw_model::diagnostic::Severity;
use bylaw_model::ids::UnknownId;
use bylaw_model::value::{Setting, Shape, Span, Unknown, Value};
use bylaw_syntax::keys;
use hcl_edit::expr::Expression;
use hcl_edit::parser::{parse_expr, parse_template};
use hcl_edit::template::Element;

use super::constraints::type_of;
use super::declarations::Declaration;
use super::types::{self, Type};
use super::{Module, Role, Scope};
use crate::common::constraints::{allowed_hint, why_open};
use crate::common::values::{or_unknown, placed};
use crate::terraform::{at, blocks, text_of};
use crate::{DeclaredParameter, Supplied, codes};

impl Module<'_> {
    pub(super) fn variable(&self, Declaration { address, body, span, .. }: &Declaration) -> Value {
        let name = address.strip_prefix("var.").unwrap_or(address);
        let secret =
            ["sensitive", "ephemeral"].iter().any(|key| at(body, key).text().is_some_and(|flag| flag == "true"));
        let constraint = text_of(body, "type").and_then(|text| parse_expr(text).ok()).unwrap_or_else(Expression::null);
        let default = body.as_object().and_then(|body| body.member("default", false)).map(|member| &member.value);
        let (supplied, assigned) = (self.reading.parameters.get(name), self.declarations.assigned.get(name));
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
        if let Some(cause) = self.why_set_elsewhere(address, name, given) {
            let unknown = Unknown::new(UnknownId::of((self.stack, "var", name)), Shape::Any, address.as_str(), cause);
            return Value::from(unknown).typed(type_of(&constraint).host_type()).secret_if(secret);
        }
        let scope = Scope { span: *span, ..Scope::default() };
        let conformed = |value: &Value| self.conformed(value, &constraint, &scope);
        let nullable = at(body, "nullable").as_bool() != Some(false);
        let own = [assigned.filter(|it| nullable || !it.is_nothing()), default].into_iter().flatten().next();
        let value = match (given.filter(|it| nullable || !it.is_nothing()), own) {
            (Some(given), _) => conformed(&self.parsed(given, &constraint, &scope)).supplied_if(true),
            (None, Some(own)) if !self.reading.any_parameters && !matches!(supplied, Some(Supplied::Elsewhere(_))) => {
                conformed(own)
            }
            (None, own) => self.open(name, &type_of(&constraint), own.map(conformed), allowed, secret),
        };
        placed(&value, Span::NONE).secret_if(secret)
    }

    /// Why neither a variable's default nor the value that the caller gave can be relied on.
    fn why_set_elsewhere(&self, address: &str, name: &str, given: Option<&Value>) -> Option<String> {
        // A module's own variable files are not loaded, unless it is also deployed on its own.
        if self.arguments.is_some_and(|it| it.contains(name) || self.declarations.assigned.contains_key(name)) {
            return Some(format!("variable {name} is set where this folder is called as a module; check the plan"));
        }
        if given.is_some() {
            return None;
        }
        match self.declarations.unread_file(&[Role::Variables, Role::AutoVariables]) {
            Some(file) => Some(format!("`{file}` was not read, and may set variable {name}")),
            None => Some(self.unread_part_of(address)?.cause.to_string()),
        }
    }

    /// On a command line, a collection is written as an expression.
    fn parsed(&self, given: &Value, constraint: &Expression, scope: &Scope) -> Value {
        let is_collection = !matches!(type_of(constraint), Type::Any | Type::String | Type::Number | Type::Bool);
        match given.as_str().filter(|_| is_collection).map(parse_expr) {
            Some(Ok(expression)) => or_unknown(self.evaluate(&expression, scope)),
            Some(Err(_)) => self.reading.fault(
                Severity::Error,
                codes::INVALID_TEMPLATE_PARAMETER,
                scope.span,
                "the value given for this variable must be a collection",
            ),
            None => given.clone(),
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
    fn open(&self, name: &str, declared: &Type, default: Option<Value>, allowed: Vec<Value>, secret: bool) -> Value {
        let why = why_open(name, default.is_some(), &allowed_hint(&allowed, secret));
        let is_optional = default.as_ref().is_some_and(Value::is_nothing);
        // To a rule an empty list is missing, so a variable that may be one is not certain to be present.
        let is_no_list = default.as_ref().is_some_and(|it| it.as_array().is_none());
        let empty = types::convert(&Value::from(Vec::new()), declared);
        let (shape, samples, accepts): (_, Vec<Value>, fn(&Value) -> bool) = match declared {
            // An empty string comes last, since a provider may refuse it or take it for no value.
            Type::String => {
                (Shape::Scalar, vec!["other".into(), "another".into(), "".into()], |it| it.as_str().is_some())
            }
            Type::Number => (Shape::Scalar, vec![1usize.into(), 0usize.into()], |it| it.as_number().is_some()),
            Type::Bool => (Shape::Scalar, vec![true.into(), false.into()], |it| it.as_bool().is_some()),
            Type::Any => (if is_no_list { Shape::Present } else { Shape::Any }, vec!["other".into()], |_| true),
            Type::List(_) | Type::Set(_) => (Shape::Any, Vec::from_iter(empty), |it| it.as_array().is_some()),
            _ => (Shape::Present, Vec::new(), |it| it.text().is_none()),
        };
        let mut options = if allowed.is_empty() && *declared == Type::Bool { samples.clone() } else { allowed };
        options.extend((is_optional && !options.is_empty()).then_some(Value::null()));
        // The members of a collection have types too, so the only one that is offered is the empty list.
        let own_default = default.clone();
        let is_collection = !matches!(declared, Type::Any | Type::String | Type::Number | Type::Bool);
        let is_list = matches!(declared, Type::List(_) | Type::Set(_));
        let is_deployable = Box::new(move |it: &Value| {
            let is_empty_list = is_list && it.as_array().is_some_and(<[Value]>::is_empty);
            own_default.as_ref() == Some(it) || is_empty_list || (!is_collection && accepts(it))
        });
        let samples =
            default.filter(|_| !secret).map(|it| placed(&it, Span::NONE)).into_iter().chain(samples).collect();
        // Rules ask about a number or a boolean by its text too.
        let is_string = *declared == Type::String;
        let accepts = Box::new(move |it: &Value| {
            let respelt = [
                it.spelt_number(),
                types::boolean(it).map(Value::from),
                it.text().filter(|_| is_string).map(Value::from),
            ];
            it.is_nothing() || accepts(it) || respelt.iter().flatten().any(accepts)
        });
        let shape = if is_optional { Shape::Any } else { shape };
        let unknown = Unknown::new(
            UnknownId::of((self.stack, "var", name)),
            shape,
            format!("var.{name}"),
            format!("variable {name} {why}"),
        );
        let unknown = unknown.set_by(Setting { name: name.into(), options, samples, accepts, is_deployable, secret });
        Value::from(unknown).typed(declared.host_type())
    }
}
