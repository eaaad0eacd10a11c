//! Walks a template's values and replaces each intrinsic function with its result.

use std::rc::Rc;

use bylaw_model::diagnostic::nearest_name;
use bylaw_model::value::{Kind, Member, Object, Resolved, Span, Unknown, Value, World};

use super::loops::{self, Scope};
use super::template::Template;
use super::{cidr, dynamic, lists, macros, strings};
use crate::codes;
use crate::common::values::placed;

struct Function {
    name: &'static str,
    /// The arguments that the function takes, in words for an error message.
    takes: &'static str,
}

const FUNCTIONS: &[Function] = &[
    Function { name: "Ref", takes: "the name of a parameter or a resource" },
    Function { name: "Fn::And", takes: "a list of conditions" },
    Function { name: "Fn::Base64", takes: "a string" },
    Function { name: "Fn::Cidr", takes: "a list of an address block, a count and a number of bits" },
    Function { name: "Fn::Equals", takes: "a list of two values" },
    Function { name: "Fn::FindInMap", takes: "a list of a map's name, two keys and perhaps a `DefaultValue`" },
    Function { name: "Fn::ForEach", takes: "a name of its own, as in `Fn::ForEach::Name`" },
    Function { name: "Fn::GetAtt", takes: "a resource's name and an attribute" },
    Function { name: "Fn::GetAZs", takes: "a region" },
    Function { name: "Fn::GetStackOutput", takes: "a stack's name and an output's name" },
    Function { name: "Fn::If", takes: "a list of a condition's name and two values" },
    Function { name: "Fn::ImportValue", takes: "the name of an export" },
    Function { name: "Fn::Join", takes: "a list of a delimiter and a list of strings" },
    Function { name: "Fn::Length", takes: "a list" },
    Function { name: "Fn::Not", takes: "a list of one condition" },
    Function { name: "Fn::Or", takes: "a list of conditions" },
    Function { name: "Fn::Select", takes: "a list of an index and a list" },
    Function { name: "Fn::Split", takes: "a list of a delimiter and a string" },
    Function { name: "Fn::Sub", takes: "a string, or a list of a string and a mapping of variables" },
    Function { name: "Fn::ToJsonString", takes: "a mapping or a list" },
    Function { name: "Fn::Transform", takes: "the name of a macro" },
];

/// A function's result, or why it has none.
pub type Evaluated = Result<Value, Rc<str>>;

fn find_function(name: &str) -> Option<&'static Function> {
    FUNCTIONS.iter().find(|function| function.name == name)
}

/// The message for a function that was given something that it does not take.
pub fn usage(function: &str) -> Rc<str> {
    let takes = find_function(function).map_or("other arguments", |function| function.takes);
    format!("`{function}` takes {takes}").into()
}

/// Whether a key names a function. Misspelt prefixes count, so that a misspelling is never read as plain data.
pub fn is_function(key: &str) -> bool {
    key.get(..3).is_some_and(|prefix| prefix.eq_ignore_ascii_case("Fn:")) || key.starts_with("Rain::")
}

/// The function that a value calls.
pub fn as_call(value: &Value) -> Option<&Member> {
    let [only] = value.members() else { return None };
    let key = &*only.key;
    let is_call = key == "Ref" || (is_function(key) && key != macros::KEY && !loops::is_loop(key));
    if is_call { Some(only) } else { None }
}

/// [`Value::defer`] for a function whose result is placed at its call.
pub fn defer_at(
    span: Span,
    inputs: Vec<Value>,
    function: impl Fn(&[Value], &World) -> Resolved + 'static,
) -> Evaluated {
    Value::defer(inputs, move |inputs, world| Ok(placed(&function(inputs, world)?, span)))
}

impl Template<'_> {
    pub fn evaluate(&self, value: &Value, scope: &Scope) -> Value {
        self.rewritten(value, scope).unwrap_or_else(|| value.clone())
    }

    /// Evaluates a value. None if that changes nothing, so that the original can be shared.
    fn rewritten(&self, value: &Value, scope: &Scope) -> Option<Value> {
        let rewritten = match &value.kind {
            Kind::Str(text) if !text.contains(dynamic::OPENING) => return None,
            Kind::Str(_) | Kind::Partial(_) => {
                let text = strings::concatenate(self.id, strings::pieces(value));
                text.unwrap_or_else(|message| self.fault(codes::INVALID_CALL, value.span, scope, &message))
                    .secret_like(value)
            }
            Kind::Array(items) => self.with_depth_limit(value.span, || {
                let rewrite = |item: &Value| self.rewritten(item, scope);
                replace_some(items, rewrite).map(Value::from)
            })?,
            Kind::Object(object) => self.with_depth_limit(value.span, || match as_call(value) {
                Some(call) => Some(self.call(call, value.span, scope)),
                None => self.rewritten_object(object, scope),
            })?,
            _ => return None,
        };
        Some(rewritten.or_at(value.span))
    }

    fn rewritten_object(&self, object: &Object, scope: &Scope) -> Option<Value> {
        if !scope.is_in_loop() && !object.iter().any(|member| is_function(&member.key)) {
            let rewrite = |member: &Member| Some(member.with(self.rewritten(&member.value, scope)?));
            return replace_some(object, rewrite).map(|members| Object::new(members).into());
        }
        let entries = self.entries(object, scope);
        if let Some(unknown) = entries.rewritten_by {
            return Some(unknown.into());
        }
        let mut rest = entries.rest;
        let mut members = Vec::new();
        for entry in entries.list {
            match entry.uncertain.or_else(|| entry.scope.unknown_in(&entry.member.key)) {
                Some(unknown) => rest = Some(unknown),
                None => members.push(entry.member.with(self.evaluate(&entry.member.value, &entry.scope))),
            }
        }
        Some(Object::new(members).with_rest(rest).into())
    }

    fn call(&self, call: &Member, span: Span, scope: &Scope) -> Value {
        if self.budget.is_spent() {
            return Unknown::because("the template is too large to expand").into();
        }
        let result = self
            .apply(call, span, scope)
            .unwrap_or_else(|message| self.fault(codes::INVALID_CALL, span, scope, &message));
        // The branch of an `Fn::If` is written in the template, so it keeps its own place and costs nothing more.
        if &*call.key == "Fn::If" {
            return result;
        }
        self.spend(span, 0, result.size().saturating_sub(call.value.size()));
        placed(&result, span)
    }

    fn apply(&self, call: &Member, span: Span, scope: &Scope) -> Evaluated {
        let argument = &call.value;
        let evaluate = |value| self.evaluate(value, scope);
        let evaluate_all = |values: &[&Value]| values.iter().map(|value| self.evaluate(value, scope)).collect();
        match (&*call.key, argument.items()) {
            ("Ref", _) => self.reference(argument, scope),
            ("Fn::GetAtt", _) => self.get_attribute(argument, scope),
            ("Fn::If", [name, then, otherwise]) => self.branch(name, then, otherwise, scope),
            ("Fn::And" | "Fn::Or" | "Fn::Not" | "Fn::Equals", _) => self.logic(call, scope),
            ("Fn::Sub", []) => self.substitute(argument, &Value::ABSENT, scope),
            ("Fn::Sub", [text]) => self.substitute(text, &Value::ABSENT, scope),
            ("Fn::Sub", [text, variables]) => self.substitute(text, variables, scope),
            ("Fn::Join", [delimiter, list]) => strings::join(self.id, evaluate(delimiter), evaluate(list)),
            ("Fn::Split", [delimiter, text]) => lists::split(span, evaluate(delimiter), evaluate(text)),
            ("Fn::Select", [index, list]) => match as_call(list).map(|inner| (&*inner.key, inner.value.items())) {
                Some(("Fn::Split", [delimiter, text])) => lists::select_piece(evaluate_all(&[index, delimiter, text])),
                _ => lists::select(span, evaluate(index), evaluate(list)),
            },
            ("Fn::FindInMap", [map, first, second, options @ ..]) => {
                self.find_in_map([map, first, second], options, span, scope)
            }
            ("Fn::Cidr", [block, count, bits]) => defer_at(span, evaluate_all(&[block, count, bits]), cidr::subnets),
            ("Fn::Length", _) => lists::length(evaluate(argument)),
            ("Fn::Base64", _) => strings::base64(evaluate(argument)),
            ("Fn::ToJsonString", _) => strings::to_json(evaluate(argument)),
            ("Fn::GetAZs", _) => Ok(self.availability_zones(&evaluate(argument))),
            ("Fn::ImportValue" | "Fn::GetStackOutput", _) => Ok(self.import(&call.key, &evaluate(argument))),
            (name, _) if find_function(name).is_some() => Err(usage(name)),
            _ => Ok(self.unknown_function(call).into()),
        }
    }

    /// A function where none can be called: beside other keys, or as a whole section.
    pub fn misplaced_function(&self, call: &Member, scope: &Scope) -> Rc<Unknown> {
        if find_function(&call.key).is_none() {
            return self.unknown_function(call);
        }
        let message = format!("`{}` must be the only key of a value", call.key);
        self.fault(codes::INVALID_CALL, call.key_span, scope, &message);
        Unknown::because(message).into()
    }

    fn unknown_function(&self, call: &Member) -> Rc<Unknown> {
        // Names are compared without `Fn::`, which would make any two of them look alike.
        let written = call.key.split_once(':').map_or("", |(_, name)| name.trim_start_matches(':'));
        let mut names = FUNCTIONS.iter().map(|function| function.name.trim_start_matches("Fn::"));
        let hint = match nearest_name(written, &mut names) {
            Some("Ref") => "; did you mean `Ref`?".to_owned(),
            Some(name) => format!("; did you mean `Fn::{name}`?"),
            None => String::new(),
        };
        self.warn_as_unknown(
            codes::UNKNOWN_INTRINSIC,
            call.key_span,
            &format!("`{}` is not a CloudFormation function{hint}", call.key),
        )
    }
}

/// The items with some replaced, or none if `replace` leaves them all.
fn replace_some<T: Clone>(items: &[T], replace: impl Fn(&T) -> Option<T>) -> Option<Vec<T>> {
    let mut copy: Option<Vec<T>> = None;
    for (index, item) in items.iter().enumerate() {
        let Some(replacement) = replace(item) else { continue };
        let copy = copy.get_or_insert_with(|| items.to_vec());
        if let Some(slot) = copy.get_mut(index) {
            *slot = replacement;
        }
    }
    copy
}
