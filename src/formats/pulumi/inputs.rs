//! Reads a resource's inputs, replacing Pulumi's markers for unknowns and secrets with unknown and secret values.

use bylaw_model::ids::{StackId, UnknownId};
use bylaw_model::value::{Member, Object, Shape, Unknown, Value};
use bylaw_syntax::{Files, parse_embedded};

use super::{items_of, text_of};

/// What stands for an unknown string, boolean, number, array, object, asset and archive.
const UNKNOWN_MARKS: [&str; 7] = [
    "04da6b54-80e4-46f7-96ec-b56ff0331ba9",
    "1c4a061d-8072-4f0a-a4cb-0ff528b18fe7",
    "3eeb2bf0-c639-47a8-9e75-3b44932eb421",
    "6a19a0b0-7e62-4c92-b797-7f8e31da9cc2",
    "dd056dcd-154b-4c76-9bd3-c8f88648b5ff",
    "030794c1-ac77-496b-92df-f27374a8bd58",
    "e48ece36-62e2-4504-bad9-02848725956a",
];
const SIGNATURE_KEY: &str = "4dabf18193072939515e22adb298388d";
const SECRET_SIGNATURE: &str = "1b47061264138c4ac30d75fd1eb44270";
const MASK: &str = "[secret]";

fn is_secret(value: &Value) -> bool {
    text_of(value, SIGNATURE_KEY) == Some(SECRET_SIGNATURE)
}

pub fn is_unknown(value: &Value) -> bool {
    value.as_str().is_some_and(|text| UNKNOWN_MARKS.contains(&text)) || value.get("__pulumiUnknown").is_some()
}

/// Keeps every secret out of excerpts, also those that no rule reads, such as outputs.
pub fn hide_secrets(value: &Value, files: &Files) {
    if is_secret(value) {
        return files.hide_spans_of(value);
    }
    for child in value.children() {
        hide_secrets(child, files);
    }
}

/// The last part of `urn:pulumi:STACK::PROJECT::TYPE::NAME`. The name itself may hold `::`.
pub fn name_in(urn: &str) -> Option<&str> {
    urn.splitn(4, "::").nth(3)
}

/// The inputs in a resource's record.
pub fn of(record: &Value, files: &Files) -> Value {
    let Some(inputs) = record.get("inputs") else { return Value::from(Object::new(Vec::new())).at(record.span) };
    if inputs.as_object().is_none() || is_secret(inputs) {
        return Input { origin: None, files }.read(inputs);
    }
    let member = |member: &Member| {
        let urns = record.get("propertyDependencies").map(|all| items_of(all, &member.key)).unwrap_or_default();
        Input { origin: origin(urns), files }.member(member)
    };
    Value::from(Object::new(inputs.members().iter().filter(is_authored).map(member).collect())).at(inputs.span)
}

fn is_authored(member: &&Member) -> bool {
    &*member.key != "__defaults"
}

/// The outputs of the resources that one input depends on. Pulumi does not say which part of it depends on which.
fn origin(urns: &[Value]) -> Option<Value> {
    let output = |urn: &str| {
        let name = name_in(urn)?;
        let cause = format!("an output of `{name}` is known only at deployment");
        let unknown = Unknown::new(UnknownId::of(urn), Shape::Any, name, cause);
        Some(Value::from(unknown.linked(StackId::named(urn), name, None)))
    };
    let outputs: Vec<Value> = urns.iter().filter_map(Value::as_str).filter_map(output).collect();
    if outputs.is_empty() { None } else { Some(Unknown::derived("output", &outputs, Shape::Any).into()) }
}

/// One top-level input.
struct Input<'a> {
    origin: Option<Value>,
    files: &'a Files,
}

impl Input<'_> {
    /// An unknown input. It equals no other unknown, since it may be the result of an arbitrary `apply`.
    fn unknown(&self, cause: &str) -> Value {
        match &self.origin {
            Some(origin) => {
                let mut input = Unknown::distinct("input", std::slice::from_ref(origin), Shape::Any);
                // A preview shows a plain reference in just this way, so the input is treated as one.
                input.is_computed = false;
                input.into()
            }
            None => Unknown::because(cause).into(),
        }
    }

    fn read(&self, value: &Value) -> Value {
        if is_unknown(value) {
            self.unknown("the input is known only at deployment").at(value.span).secret_like(value)
        } else if value.as_str() == Some(MASK) || is_secret(value) {
            self.secret(value).at(value.span).secret()
        } else if let Some(object) = value.as_object() {
            let members = object.iter().filter(is_authored).map(|member| self.member(member));
            Value::from(Object::new(members.collect())).at(value.span).secret_like(value)
        } else {
            value.map_children(|item| self.read(item))
        }
    }

    fn member(&self, member: &Member) -> Member {
        let value = self.read(&member.value);
        let holds_document =
            member.key.to_ascii_lowercase().contains("polic") || &*member.key == "containerDefinitions";
        let is_json = value.as_str().is_some_and(|text| text.trim_start().starts_with(['{', '[']));
        member.with(if holds_document && is_json { self.parsed(&value).unwrap_or(value) } else { value })
    }

    fn parsed(&self, text: &Value) -> Option<Value> {
        let document = parse_embedded(text, self.files).ok()?.documents.pop()?;
        Some(document.secret_if(text.is_secret() && !text.is_suspected()))
    }

    /// With `--show-secrets` an export has the value as JSON text.
    fn secret(&self, wrapper: &Value) -> Value {
        let content = wrapper.get("plaintext").and_then(|text| self.parsed(text));
        match content.as_ref().or(wrapper.get("value")) {
            Some(content) => self.read(content),
            None => {
                let mut unknown = Unknown::because("Pulumi hides the secret; export it with `--show-secrets`");
                unknown.shape = Shape::Present;
                if self.origin.is_some() { self.unknown(&unknown.cause) } else { unknown.into() }
            }
        }
    }
}
