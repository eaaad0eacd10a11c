//! Taking `connection_auth` out of a file as soon as it is parsed, so that nothing later can print it.

use bylaw_model::diagnostic::Diagnostic;
use bylaw_model::value::{Member, Object, Span, Unknown, Value};
use bylaw_syntax::Files;

const KEY: &str = "connection_auth";

/// The places where credentials are written, in order.
#[derive(Default)]
pub struct Credentials(Vec<Span>);

impl Credentials {
    /// Finds the credentials in the documents, and hides them from source excerpts.
    pub fn find(documents: &[Value], files: &Files) -> Self {
        let mut found = Self::default();
        for document in documents {
            found.search(document, files);
        }
        found.0.sort();
        found
    }

    fn search(&mut self, value: &Value, files: &Files) {
        for item in value.items() {
            self.search(item, files);
        }
        for member in value.members() {
            // Credentials that are indented too little become siblings of an empty `connection_auth` key.
            let is_credential = &*member.key == KEY || has_empty_key(value);
            if is_credential {
                files.hide_spans_of(&member.value);
                self.add(&member.value);
            } else {
                self.search(&member.value, files);
            }
        }
    }

    fn add(&mut self, value: &Value) {
        self.0.push(value.span);
        for child in value.children() {
            self.add(child);
        }
    }

    pub fn cover(&self, offset: usize) -> bool {
        self.0.iter().any(|span| (span.start as usize..span.end as usize).contains(&offset))
    }

    /// Removes the credentials from a value. A value that shares them through a YAML alias becomes unknown.
    pub fn remove_from(&self, value: &Value) -> Value {
        if self.0.binary_search(&value.span).is_ok() {
            return Value::from(Unknown::because("it is shared with `connection_auth`")).at(value.span);
        }
        if value.as_object().is_none() {
            return value.map_children(|item| self.remove_from(item));
        }
        let kept = value.members().iter().filter(|member| &*member.key != KEY);
        let members = kept.map(|member| member.with(self.remove_from(&member.value)));
        Value::from(Object::new(members.collect())).at(value.span)
    }
}

fn has_empty_key(object: &Value) -> bool {
    let is_empty_key = |member: &Member| &*member.key == KEY && member.value.is_nothing();
    object.members().first().is_some_and(is_empty_key)
}

/// Replaces the message of a parse error in a Salt file, since it may quote credentials.
pub fn without_quotation(error: Diagnostic, text: &str) -> Diagnostic {
    let is_salt = text.contains(KEY) && super::mentions_azure_state(text);
    let message = "invalid YAML or JSON, or a repeated key; for a file with Jinja, give the output of `state.show_sls`";
    if is_salt { Diagnostic::new(error.code, error.span, message) } else { error }
}
