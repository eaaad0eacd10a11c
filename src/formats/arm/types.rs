//! The declared type of a parameter, with the `definitions` that it refers to.

use bylaw_model::value::{Kind, Object, Value};
use bylaw_syntax::{Files, parse_loose_json};

use super::{ids, is_among, members_of, text_of, with_members};
use crate::common::constraints::Constraints;

const MOST_REFERENCES: usize = 32;

#[derive(Clone)]
pub struct Type {
    /// The declaration over those that it refers to.
    pub declaration: Value,
    root: Value,
}

fn target<'a>(root: &'a Value, pointer: &str) -> Option<&'a Value> {
    pointer.strip_prefix("#/")?.split('/').try_fold(root, |value, key| {
        let item = || value.items().get(key.parse::<usize>().ok()?);
        value.find(&key.replace("~1", "/").replace("~0", "~")).or_else(item)
    })
}

impl Type {
    pub fn new(written: &Value, root: &Value) -> Self {
        let mut declaration = written.clone();
        for _ in 0..MOST_REFERENCES {
            let Some(base) = text_of(&declaration, "$ref").and_then(|pointer| target(root, pointer)) else { break };
            let own = declaration.members().iter().filter(|member| &*member.key != "$ref");
            declaration = with_members(base, own.map(|member| (&*member.key, member.value.clone())));
        }
        Self { declaration, root: root.clone() }
    }

    pub fn name(&self) -> String {
        text_of(&self.declaration, "type").unwrap_or_default().to_ascii_lowercase()
    }

    pub fn is_secure(&self) -> bool {
        self.name().starts_with("secure")
    }

    pub fn is_nullable(&self) -> bool {
        self.declaration.find("nullable").and_then(Value::as_bool) == Some(true)
    }

    pub fn is_scalar(&self) -> bool {
        is_among(&self.name(), &["string", "securestring", "int", "bool"])
    }

    pub fn allowed(&self) -> &[Value] {
        self.declaration.find("allowedValues").map(Value::items).unwrap_or_default()
    }

    /// Whether a known value is of this type.
    pub fn fits(&self, value: &Value) -> bool {
        match (self.name().trim_start_matches("secure"), &value.kind) {
            (_, Kind::Null) => self.is_nullable(),
            ("string", Kind::Str(_)) | ("int", Kind::Int(_)) | ("bool", Kind::Bool(_)) => true,
            ("array", Kind::Array(_)) | ("object", Kind::Object(_)) => true,
            (name, _) => !is_among(name, &["string", "int", "bool", "array", "object"]),
        }
    }

    /// Whether `allowedValues`, if there are any, has a known value or each of its items. Letter case plays no part.
    pub fn allows(&self, value: &Value) -> bool {
        let lists = |value: &Value| self.allowed().iter().any(|allowed| ids::same(allowed, value));
        self.allowed().is_empty()
            || value.is_nothing()
            || lists(value)
            || value.as_array().is_some_and(|items| items.iter().all(lists))
    }

    /// Whether a known value is certain to meet every constraint. The types of members and items are not followed.
    pub fn surely_takes(&self, value: &Value) -> bool {
        let has = |key| self.declaration.find(key).is_some();
        let constraints = Constraints::new(&self.declaration, self.name() == "int", Vec::new());
        let meets_constraints = match &value.kind {
            Kind::Null => true,
            Kind::Object(_) => !has("properties") && !has("discriminator"),
            Kind::Array(items) => {
                let item_type = self.declaration.find("items").map(|it| Self::new(it, &self.root));
                let takes = |item| item_type.as_ref().is_none_or(|it| it.is_scalar() && it.surely_takes(item));
                constraints.accept_length(items.len()) && !has("prefixItems") && items.iter().all(takes)
            }
            _ => constraints.accept(value),
        };
        self.fits(value) && self.allows(value) && meets_constraints && !has("validate")
    }

    /// Text from a command line as the value that it spells, and a scalar as the text that a string needs.
    pub fn converted(&self, value: &Value) -> Value {
        let converted = match (self.name().trim_start_matches("secure"), value.text()) {
            ("string", Some(text)) => Some(text.into()),
            ("bool", Some(text)) => text.to_ascii_lowercase().parse::<bool>().ok().map(Value::from),
            ("int", Some(text)) => text.trim().parse::<i64>().ok().map(Value::from),
            ("array" | "object", Some(text)) => parse_loose_json(&text).ok(),
            _ => None,
        };
        converted.map_or_else(|| value.clone(), |it: Value| it.at(value.span).secret_like(value))
    }

    /// The types that a member with this key, or an item, may have.
    fn inner(&self, key: Option<&str>) -> Vec<Type> {
        let variants = self.declaration.find("discriminator").map(|it| members_of(it, "mapping")).unwrap_or_default();
        let variants = variants.iter().map(|variant| Self::new(&variant.value, &self.root).declaration);
        let inner = |declaration: Value| -> Vec<Value> {
            let find = |name| declaration.find(name);
            match key {
                Some(key) => find("properties")
                    .and_then(|it| it.find(key))
                    .or(find("additionalProperties"))
                    .into_iter()
                    .cloned()
                    .collect(),
                None => find("prefixItems")
                    .map(Value::items)
                    .unwrap_or_default()
                    .iter()
                    .chain(find("items"))
                    .cloned()
                    .collect(),
            }
        };
        variants.chain([self.declaration.clone()]).flat_map(inner).map(|it| Self::new(&it, &self.root)).collect()
    }

    /// Whether any part of the type is secure.
    fn holds_secure(&self) -> bool {
        let (mut pending, mut seen) = (vec![&self.declaration], Vec::new());
        while let Some(part) = pending.pop() {
            if text_of(part, "type").is_some_and(|name| is_among(name, &["securestring", "secureObject"])) {
                return true;
            }
            if let Some(pointer) = text_of(part, "$ref").filter(|pointer| !seen.contains(pointer)) {
                seen.push(pointer);
                pending.extend(target(&self.root, pointer));
            }
            pending.extend(part.items().iter().chain(part.members().iter().map(|member| &member.value)));
        }
        false
    }

    /// The value with its secure parts made secret, and hidden where they are written.
    pub fn concealed(&self, value: &Value, files: &Files) -> Value {
        let conceal =
            |key, child: &Value| self.inner(key).iter().fold(child.clone(), |it, inner| inner.concealed(&it, files));
        match &value.kind {
            _ if !self.holds_secure() => value.clone(),
            Kind::Array(_) if !self.is_secure() => value.map_children(|item| conceal(None, item)),
            Kind::Object(object) if !self.is_secure() => {
                let members = object.iter().map(|member| member.with(conceal(Some(&member.key), &member.value)));
                let object = Object::new(members.collect()).with_rest(object.rest.clone());
                Value::from(object).at(value.span).secret_like(value)
            }
            _ => {
                files.hide(value);
                value.clone().secret_if(true)
            }
        }
    }
}
