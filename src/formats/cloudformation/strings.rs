//! The intrinsic functions that return a string, such as `Fn::Join` and `Fn::Sub`. Each keeps the known parts.

use std::rc::Rc;

use base64::Engine;
use bylaw_model::ids::StackId;
use bylaw_model::value::{Interrupt, Kind, Object, Part, Resolved, Shape, TextBuilder, Unknown, Value};

use super::dynamic;
use super::intrinsics::{Evaluated, usage};
use super::loops::Scope;
use super::template::Template;
use crate::common::values::{derived, may_vanish, member_of};

/// The known and unknown pieces of a string.
pub fn pieces(string: &Value) -> Vec<Value> {
    let piece = |part: &Part| match part {
        Part::Text(text) => Value::from(text.clone()),
        Part::Hole(unknown) => unknown.clone().into(),
    };
    match &string.kind {
        Kind::Partial(parts) => parts.iter().map(piece).collect(),
        _ => vec![string.clone()],
    }
}

pub fn comma_separated(text: &str) -> Value {
    text.split(',').map(|item| Value::from(item.trim())).collect()
}

/// Settled scalars as one string.
pub fn joined(items: &[Value], delimiter: &Value) -> Resolved {
    let mut text = TextBuilder::default();
    let mut push = |piece: &Value| {
        if text.push(piece) {
            Ok(())
        } else {
            Err(Interrupt::failed(format!("{} cannot be part of a string", piece.kind_name())))
        }
    };
    for (index, item) in items.iter().filter(|item| !item.is_absent()).enumerate() {
        if index > 0 && !delimiter.is_absent() {
            push(delimiter)?;
        }
        push(item)?;
    }
    text.finish()
}

pub fn concatenate(stack: StackId, pieces: Vec<Value>) -> Evaluated {
    Value::compute(pieces, move |pieces| dynamic::with_holes(stack, joined(pieces, &Value::ABSENT)?))
}

pub fn join(stack: StackId, delimiter: Value, list: Value) -> Evaluated {
    Value::compute(vec![delimiter, list], move |inputs| {
        let [delimiter, list] = inputs else { return Ok(Value::ABSENT) };
        // An item that turns out to be `AWS::NoValue` takes a delimiter with it.
        let is_uncertain = |items: &[Value]| delimiter.as_str() != Some("") && items.iter().any(may_vanish);
        match &list.kind {
            Kind::Array(items) if !is_uncertain(items) => dynamic::with_holes(stack, joined(items, delimiter)?),
            Kind::Array(_) | Kind::Unknown(_) => Ok(derived("join", inputs, Shape::Scalar)),
            _ => Err(usage("Fn::Join").into()),
        }
    })
}

pub fn base64(text: Value) -> Evaluated {
    Value::compute(vec![text], |inputs| {
        let [input] = inputs else { return Err(usage("Fn::Base64").into()) };
        if let Some(text) = input.scalar_text() {
            return Ok(base64::engine::general_purpose::STANDARD.encode(&*text).into());
        }
        match input.kind {
            Kind::Unknown(_) | Kind::Partial(_) => Ok(derived("base64", inputs, Shape::Scalar)),
            _ => Err(usage("Fn::Base64").into()),
        }
    })
}

pub fn to_json(value: Value) -> Evaluated {
    Value::compute(vec![value], |inputs| match inputs {
        [value] if !holds_vanishing(value) => value.to_json_text(),
        _ => Ok(derived("json", inputs, Shape::Scalar)),
    })
}

/// Whether any part of a value may turn out to be `AWS::NoValue`, which would remove its key and comma from the JSON.
fn holds_vanishing(value: &Value) -> bool {
    !value.is_known() && (may_vanish(value) || value.children().any(holds_vanishing))
}

impl Template<'_> {
    /// `Fn::Sub`.
    pub fn substitute(&self, written: &Value, variables: &Value, scope: &Scope) -> Evaluated {
        let text = if written.as_object().is_some() { self.evaluate(written, scope) } else { written.clone() };
        if !variables.is_nothing() && variables.as_object().is_none() {
            return Err(usage("Fn::Sub"));
        }
        let variables = self.variables(variables, scope);
        let mut filled = Vec::new();
        for piece in pieces(&text) {
            match (&piece.kind, piece.scalar_text()) {
                (_, Some(known)) => {
                    let known = Value::from(scope.fill(&known)).at(written.span).secret_like(&text);
                    if let Some(unknown) = self.fill_variables(&known, &variables, scope, &mut filled)? {
                        return Ok(unknown.secret_like(&text));
                    }
                }
                (Kind::Unknown(_), _) => filled.push(piece),
                // The text depends on a condition, so its variables are not known yet.
                (Kind::Choice(_), _) => return Ok(unknown_text("the text of `Fn::Sub` is chosen at deployment")),
                _ => return Err(usage("Fn::Sub")),
            }
        }
        Ok(concatenate(self.id, filled)?.secret_like(&text))
    }

    /// Evaluates the variables of `Fn::Sub`. One set to `AWS::NoValue` is empty, and still hides a parameter of that
    /// name.
    fn variables(&self, written: &Value, scope: &Scope) -> Value {
        let evaluated = self.evaluate(written, scope);
        let Some(object) = evaluated.as_object() else { return evaluated };
        let is_gone = |key: &str| !key.contains([':', '{']) && object.member(key, false).is_none();
        let gone = written.members().iter().filter(|member| is_gone(&member.key)).map(|member| member.with("".into()));
        Object::new(object.iter().cloned().chain(gone).collect()).with_rest(object.rest.clone()).into()
    }

    /// Adds the pieces of a known text. Gives an unknown instead if the name of a variable is not known.
    fn fill_variables(
        &self,
        text: &Value,
        variables: &Value,
        scope: &Scope,
        pieces: &mut Vec<Value>,
    ) -> Result<Option<Value>, Rc<str>> {
        let mut rest = text.as_str().unwrap_or_default();
        if let Some(item) = scope.unknown_after('&', rest) {
            return Ok(Some(unknown_text(&item.cause)));
        }
        while let Some((before, after)) = rest.split_once("${") {
            pieces.push(before.into());
            if let Some(literal) = after.strip_prefix('!') {
                pieces.push("${".into());
                rest = literal;
                continue;
            }
            let Some((name, after)) = after.split_once('}').filter(|(name, _)| !name.contains("${")) else {
                return Ok(Some(unknown_text(
                    "a variable of `Fn::Sub` has no closing brace, or a name that is not known",
                )));
            };
            let name = name.trim();
            let written = Value::from(name).at(text.span).secret_like(text);
            let variable = member_of(variables, name);
            pieces.push(if !variable.is_absent() {
                variable
            } else if name.contains('.') {
                self.get_attribute(&written, scope)?
            } else {
                self.reference(&written, scope)?
            });
            rest = after;
        }
        pieces.push(rest.into());
        Ok(None)
    }
}

fn unknown_text(cause: &str) -> Value {
    let mut unknown = Unknown::because(cause);
    unknown.shape = Shape::Scalar;
    unknown.into()
}
