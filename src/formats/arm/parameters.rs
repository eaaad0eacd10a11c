//! What `parameters()` gives.

use std::rc::Rc;

use bylaw_model::ids::{StackId, UnknownId};
use bylaw_model::value::{Assertion, Kind, Member, Setting, Shape, Span, Unknown, Value};
use bylaw_syntax::keys;

use super::parameter_files::KEY_VAULT;
use super::template::{Frame, Template};
use super::types::Type;
use super::{lazy_member, member_of};
use crate::common::constraints::{Constraints, allowed_hint, why_open};
use crate::common::values::{derived, lazily, may_vanish, or_unknown, placed, quoted};
use crate::{DeclaredParameter, Parameters, Supplied, codes};

/// Where a template's parameters get their values.
pub enum Arguments<'a> {
    /// From the caller, and then from the file beside the template.
    OfRun(&'a Parameters),
    /// From the parent: the deployment's `parameters`, of which any part may be unknown.
    Passed(Value),
}

struct Parameter<'a> {
    name: &'a Rc<str>,
    span: Span,
    declared: Type,
    default: Option<&'a Value>,
}

impl Parameter<'_> {
    fn unknown(&self, template: StackId, why: &str) -> Unknown {
        let shape = match &self.declared {
            declared if declared.is_nullable() => Shape::Any,
            declared if declared.is_scalar() => Shape::Scalar,
            _ => Shape::Present,
        };
        let cause = format!("parameter {} {why}", self.name);
        Unknown::new(UnknownId::of((template, "parameter", self.name)), shape, self.name.clone(), cause)
    }

    fn hint(&self) -> String {
        allowed_hint(self.declared.allowed(), self.declared.is_secure())
    }

    /// The value of a parameter that whoever deploys is free to set.
    fn open(&self, template: StackId) -> Value {
        let (declared, type_name) = (self.declared.clone(), self.declared.name());
        let mut options: Vec<Value> = match declared.allowed() {
            [] if type_name == "bool" => vec![true.into(), false.into()],
            allowed if declared.is_scalar() => allowed.iter().map(|option| placed(option, Span::NONE)).collect(),
            // An array's `allowedValues` are those of its items.
            _ => Vec::new(),
        };
        if declared.is_nullable() && !options.is_empty() {
            options.push(Value::null());
        }
        if let [only] = options.as_slice() {
            return only.clone();
        }
        let secret = declared.is_secure();
        let constraints = Constraints::new(&declared.declaration, type_name == "int", Vec::new());
        let is_plain = |default: &&Value| !secret && default.text().is_some_and(|text| !text.starts_with('['));
        let default = self.default.filter(is_plain).map(|default| placed(default, Span::NONE));
        let others = match type_name.trim_start_matches("secure") {
            "array" => vec![Vec::new().into()],
            "object" => vec![Value::object::<&str>([])],
            _ => constraints.samples().iter().map(|sample| declared.converted(sample)).collect(),
        };
        let samples = default.into_iter().chain(options.clone()).chain(others).collect();
        // Rules compare `"1"` with 1, so a value in another spelling is not ruled out.
        let accepts = Box::new(move |value: &Value| {
            let value = if declared.is_scalar() { declared.converted(value) } else { value.clone() };
            declared.fits(&value) && declared.allows(&value) && (value.text().is_none() || constraints.accept(&value))
        });
        let (declared, default) = (self.declared.clone(), self.default.cloned());
        let is_deployable =
            Box::new(move |value: &Value| default.as_ref() == Some(value) || declared.surely_takes(value));
        let why = why_open(self.name, self.default.is_some() || self.declared.is_nullable(), &self.hint());
        self.unknown(template, &why)
            .set_by(Setting { name: self.name.clone(), options, samples, accepts, is_deployable, secret })
            .into()
    }
}

impl Template<'_> {
    pub fn parameter(&self, Member { key: name, key_span, value: written }: &Member) -> Value {
        let declared = Type::new(written, &self.root);
        let default = written.as_object().and_then(|it| it.member("defaultValue", true)).map(|it| &it.value);
        let parameter = Parameter { name, span: *key_span, declared, default };
        let conceal = |value: &Value| parameter.declared.concealed(value, self.reading.files);
        default.into_iter().chain(parameter.declared.allowed()).for_each(|value| drop(conceal(value)));
        let value = match &self.deployment.arguments {
            Arguments::Passed(entries) => {
                let value = self.passed(&parameter, entries);
                self.assert_constraints(&parameter, &value);
                value
            }
            Arguments::OfRun(paired) => {
                let declaration = &parameter.declared.declaration;
                self.reading.declared.borrow_mut().push(DeclaredParameter {
                    name: name.clone(),
                    span: *key_span,
                    type_name: keys::optional_text(declaration, "type"),
                    default: default.map(conceal),
                    allowed: parameter.declared.allowed().to_vec(),
                    secret: parameter.declared.is_secure(),
                    description: declaration.find("metadata").and_then(|it| keys::optional_text(it, "description")),
                });
                let supplied = [self.reading.parameters, paired].map(|it| it.get_ignoring_case(name));
                for supplied in supplied.iter().flatten() {
                    if let Supplied::Value(value) = supplied {
                        conceal(value);
                    }
                }
                match supplied.into_iter().flatten().next() {
                    Some(Supplied::Value(value)) if !value.is_nothing() => {
                        self.checked(&parameter, value).supplied_if(true)
                    }
                    Some(Supplied::Elsewhere(what)) => parameter.unknown(self.id, &format!("is set to {what}")).into(),
                    None if self.reading.any_parameters => parameter.open(self.id),
                    _ => self.default(&parameter, &self.frame()).unwrap_or_else(|| parameter.open(self.id)),
                }
            }
        };
        conceal(&placed(&value, Span::NONE))
    }

    /// Azure refuses the whole deployment if what is passed breaks a parameter's constraints.
    fn assert_constraints(&self, parameter: &Parameter<'_>, passed: &Value) {
        if passed.is_known() || !parameter.declared.is_scalar() {
            return;
        }
        let declared = parameter.declared.clone();
        let allowed = Value::from(declared.allowed().to_vec()).secret_if(declared.is_secure());
        let test = Value::compute(vec![passed.clone(), allowed], move |inputs| {
            let value = declared.converted(inputs.first().unwrap_or(&Value::ABSENT));
            Ok((!value.is_known() || declared.surely_takes(&value)).into())
        });
        let test = test.and_then(|test| Value::branch(self.deployment.target.exists.clone(), test, true.into()));
        self.run.assertions.borrow_mut().extend(test.ok().and_then(Assertion::new));
    }

    fn default(&self, parameter: &Parameter<'_>, frame: &Frame) -> Option<Value> {
        let default = parameter.default.map(|default| parameter.declared.converted(&self.evaluate(default, frame)));
        default.or_else(|| parameter.declared.is_nullable().then_some(Value::null()))
    }

    /// A value from outside the template, held against its type and `allowedValues`.
    fn checked(&self, parameter: &Parameter<'_>, given: &Value) -> Value {
        let Parameter { name, declared, .. } = parameter;
        let value = declared.converted(given);
        let message = match () {
            () if !value.is_known() => return value,
            () if !declared.fits(&value) => {
                format!("parameter `{name}` is of type `{}`, and cannot be {}", declared.name(), value.kind_name())
            }
            () if !declared.allows(&value) => {
                let refused = quoted(&value.secret_if(declared.is_secure()));
                format!("parameter `{name}` does not allow {refused}{}", parameter.hint())
            }
            () => return value,
        };
        self.fault(codes::INVALID_TEMPLATE_PARAMETER, given.span.or(parameter.span), &self.frame(), &message)
    }

    fn passed(&self, parameter: &Parameter<'_>, entries: &Value) -> Value {
        let from_vault = Value::from(parameter.unknown(self.id, &format!("is set to {KEY_VAULT}")));
        let given = lazily(&lazy_member(entries, parameter.name), move |entry| match entry.find("reference") {
            Some(_) => from_vault.clone(),
            None => member_of(entry, "value"),
        });
        parameter.declared.concealed(&given, self.reading.files);
        let fallback = |frame: &Frame| {
            let unset = || parameter.unknown(self.id, "has no default and is not passed to its deployment").into();
            self.default(parameter, frame).unwrap_or_else(unset)
        };
        if given.is_nothing() {
            return fallback(&self.frame());
        }
        if !matches!(given.kind, Kind::Choice(_)) && !may_vanish(&given) {
            return self.checked(parameter, &given);
        }
        // Null stands for the default.
        let inputs = vec![given, fallback(&self.frame().undecided_if(true))];
        let (name, is_nullable) = (parameter.name.clone(), parameter.declared.is_nullable());
        or_unknown(Value::defer(inputs, move |inputs, world| {
            let [given, fallback] = inputs else { return Ok(Value::ABSENT) };
            Ok(match world.resolve(given)? {
                given if given.is_nothing() => fallback.clone(),
                given if may_vanish(&given) && !is_nullable => {
                    derived(&name, &[given.clone(), fallback.sketch()], Shape::Present).secret_if(given.is_secret())
                }
                given => given,
            })
        }))
    }
}
