//! Secrets that a rule found during the run, too late for their mark to pass to what had been computed from them.

use bylaw_eval::EditRecord;
use bylaw_model::maps::HashSet;
use bylaw_model::value::Value;
use bylaw_syntax::Files;

/// The late secrets that one resource's results may show.
pub(crate) struct LateSecrets<'a> {
    files: &'a Files,
    /// The strings and numbers that `append` and `modify` computed from a secret, and wrote into the resource.
    edited: HashSet<Value>,
    /// One of those depends on an unknown, so it could be any value that is not written in a document.
    has_open_edit: bool,
}

impl<'a> LateSecrets<'a> {
    pub fn new(files: &'a Files, edits: &[EditRecord]) -> Self {
        let mut secrets = Self { files, edited: HashSet::default(), has_open_edit: false };
        // One edit may read what another wrote, and they are not listed in the order in which they ran.
        let mut pending: Vec<&EditRecord> = edits.iter().collect();
        while let Some(index) = pending.iter().position(|edit| edit.inputs.iter().any(|input| secrets.are_in(input))) {
            for output in &pending.swap_remove(index).outputs {
                secrets.add_edited(output);
            }
        }
        secrets
    }

    fn add_edited(&mut self, value: &Value) {
        self.has_open_edit |= !value.is_known();
        if value.as_str().is_some() || value.as_number().is_some() {
            self.edited.insert(value.clone());
        }
        for child in value.children() {
            self.add_edited(child);
        }
    }

    /// Whether a value holds one of the secrets, and is not marked as secret yet.
    pub fn are_in(&self, value: &Value) -> bool {
        if value.is_secret() {
            return false;
        }
        if is_container(value) {
            return value.children().any(|child| self.are_in(child));
        }
        self.files.mask_hidden(value).is_some() || self.is_edited(value)
    }

    fn is_edited(&self, scalar: &Value) -> bool {
        self.edited.contains(scalar) || (self.has_open_edit && self.is_computed(scalar))
    }

    fn is_computed(&self, value: &Value) -> bool {
        self.files.get(value.span.file).is_none()
    }

    /// The value with each of the secrets marked.
    pub fn mask(&self, value: &Value) -> Value {
        let masked = self.files.mask_hidden(value).unwrap_or_else(|| value.clone());
        if self.edited.is_empty() && !self.has_open_edit {
            return masked;
        }
        mark_scalars(&masked, &|scalar| self.is_edited(scalar))
    }

    /// For the result of an expression that read a secret: marks whatever is not written in a document too.
    pub fn mask_computed(&self, value: &Value) -> Value {
        self.mask(&mark_scalars(value, &|scalar| self.is_computed(scalar)))
    }
}

fn is_container(value: &Value) -> bool {
    value.as_array().is_some() || value.as_object().is_some()
}

fn mark_scalars(value: &Value, is_secret: &dyn Fn(&Value) -> bool) -> Value {
    if is_container(value) {
        value.map_children(|child| mark_scalars(child, is_secret))
    } else if is_secret(value) {
        value.clone().suspected()
    } else {
        value.clone()
    }
}
