//! Computes the value of a Terraform variable, from the caller, a variable file or its default, or else as an unknown.

use bylaw_model::diagnostic::Severity;
use bylaw_model::ids::{StackId, UnknownId};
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
            ["sensitive", "ephemeral"].iter().any(|key| at(body, key).scalar_text().is_some_and(|flag| flag == "true"));
        let constraint = text_of(body, "type").and_then(|text| parse_expr(text).ok()).unwrap_or_else(Expression::null);
        let default = body.as_object().and_then(|body| body.member("default", false)).map(|member| &member.value);
        let (supplied, assigned) = (self.reading.parameters.get(name), self.declarations.assigned.get(name));
        let given = if let Some(Supplied::Value(value)) = supplied { Some(value) } else { None };
        if secret {
            for value in [given, assigned, default].into_iter().flatten() {
                self.reading.files.hide_spans_of(value);
            }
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
        let is_usable = |value: &&Value| nullable || !value.is_nothing();
        let from_files = assigned.filter(is_usable).or(default);
        let is_open = self.reading.any_parameters || matches!(supplied, Some(Supplied::Elsewhere(_)));
        let value = if let Some(given) = given.filter(is_usable) {
            conformed(&self.parsed(given, &constraint, &scope)).supplied_if(true)
        } else if !is_open && let Some(value) = from_files {
            conformed(value)
        } else {
            let default = from_files.map(conformed);
            OpenVariable { name, declared: type_of(&constraint), default, allowed, secret }.unknown(self.stack)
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
        let text = match given.as_str() {
            Some(text) if is_collection(&type_of(constraint)) => text,
            _ => return given.clone(),
        };
        match parse_expr(text) {
            Ok(expression) => or_unknown(self.evaluate(&expression, scope)),
            Err(_) => {
                let message = "the value given for this variable must be a collection";
                self.reading.fault(Severity::Error, codes::INVALID_TEMPLATE_PARAMETER, scope.span, message)
            }
        }
    }

    /// The values of a validation that reads `contains([…], var.name)`.
    fn allowed(&self, address: &str, body: &Value) -> Vec<Value> {
        let listed = |validation: &Value| {
            let template = parse_template(text_of(validation, "condition")?).ok()?;
            let Element::Interpolation(only) = template.as_single_element()? else { return None };
            let call = only.expr.as_func_call().filter(|call| call.name.name.as_str() == "contains")?;
            let list = call.args.get(0).filter(|list| list.is_array() && !list.to_string().contains("var."))?;
            if call.args.get(1)?.to_string().trim() != address {
                return None;
            }
            self.evaluate(list, &Scope::default()).ok().filter(Value::is_known)
        };
        blocks(at(body, "validation")).iter().find_map(listed).unwrap_or_default().items().to_vec()
    }
}

fn is_collection(declared: &Type) -> bool {
    !matches!(declared, Type::Any | Type::String | Type::Number | Type::Bool)
}

fn is_of_type(value: &Value, declared: &Type) -> bool {
    match declared {
        Type::Any => true,
        Type::String => value.as_str().is_some(),
        Type::Number => value.as_number().is_some(),
        Type::Bool => value.as_bool().is_some(),
        Type::List(_) | Type::Set(_) => value.as_array().is_some(),
        _ => value.scalar_text().is_none(),
    }
}

/// A variable that whoever deploys is free to set.
struct OpenVariable<'a> {
    name: &'a str,
    declared: Type,
    default: Option<Value>,
    allowed: Vec<Value>,
    secret: bool,
}

impl OpenVariable<'_> {
    fn unknown(&self, stack: StackId) -> Value {
        let name = self.name;
        let setting = Setting {
            name: name.into(),
            options: self.options(),
            samples: self.samples(),
            accepts: self.acceptance_test(),
            is_deployable: self.deployable_test(),
            secret: self.secret,
        };
        let why = why_open(name, self.default.is_some(), &allowed_hint(&self.allowed, self.secret));
        let id = UnknownId::of((stack, "var", name));
        let unknown = Unknown::new(id, self.shape(), format!("var.{name}"), format!("variable {name} {why}"));
        Value::from(unknown.set_by(setting)).typed(self.declared.host_type())
    }

    fn defaults_to_null(&self) -> bool {
        self.default.as_ref().is_some_and(Value::is_nothing)
    }

    /// To a rule an empty list is missing, so a variable that may be a list is not certain to be present.
    fn shape(&self) -> Shape {
        if self.defaults_to_null() {
            return Shape::Any;
        }
        match self.declared {
            Type::String | Type::Number | Type::Bool => Shape::Scalar,
            Type::Any if self.default.as_ref().is_some_and(|default| default.as_array().is_none()) => Shape::Present,
            Type::Any | Type::List(_) | Type::Set(_) => Shape::Any,
            _ => Shape::Present,
        }
    }

    /// Every value that the variable can take, or none if they cannot be listed.
    fn options(&self) -> Vec<Value> {
        let mut options = self.allowed.clone();
        if options.is_empty() && self.declared == Type::Bool {
            options = vec![true.into(), false.into()];
        }
        if self.defaults_to_null() && !options.is_empty() {
            options.push(Value::null());
        }
        options
    }

    fn samples(&self) -> Vec<Value> {
        let mut samples = Vec::new();
        if !self.secret
            && let Some(default) = &self.default
        {
            samples.push(placed(default, Span::NONE));
        }
        match self.declared {
            // An empty string comes last, since a provider may refuse it or take it for no value.
            Type::String => samples.extend(["other", "another", ""].map(Value::from)),
            Type::Number => samples.extend([1usize, 0].map(Value::from)),
            Type::Bool => samples.extend([true, false].map(Value::from)),
            Type::Any => samples.push("other".into()),
            Type::List(_) | Type::Set(_) => samples.extend(types::convert(&Value::from(Vec::new()), &self.declared)),
            _ => {}
        }
        samples
    }

    fn acceptance_test(&self) -> Box<dyn Fn(&Value) -> bool> {
        let declared = self.declared.clone();
        Box::new(move |value| {
            if value.is_nothing() || is_of_type(value, &declared) {
                return true;
            }
            // Rules ask about a number or a boolean by its text too.
            match declared {
                Type::String => value.scalar_text().is_some(),
                Type::Number => value.spelt_number().is_some(),
                Type::Bool => types::boolean(value).is_some(),
                _ => false,
            }
        })
    }

    /// The members of a collection have types too, so the only collections offered are the default and the empty list.
    fn deployable_test(&self) -> Box<dyn Fn(&Value) -> bool> {
        let (declared, default) = (self.declared.clone(), self.default.clone());
        Box::new(move |value| {
            if default.as_ref() == Some(value) {
                return true;
            }
            match declared {
                Type::List(_) | Type::Set(_) => value.as_array().is_some_and(<[Value]>::is_empty),
                _ => !is_collection(&declared) && is_of_type(value, &declared),
            }
        })
    }
}
