//! What `fix` needs to know in order to write a change into a format's documents.

use std::rc::Rc;

use bylaw_model::resource::Resource;
use bylaw_model::value::Value;

use crate::{FormatState, TagForm};

pub enum Editing {
    Unsupported,
    /// A tool writes its documents. The words complete "the file is …".
    Generated(&'static str),
    Supported(&'static dyn Editor),
}

/// An object in a document as it is written, which may declare a resource.
#[derive(Clone)]
pub struct WrittenObject {
    pub value: Value,
    pub root: Value,
    /// The first key on the way from the root.
    pub section: Option<Rc<str>>,
    /// How many keys and list items it is from the root.
    pub depth: usize,
}

/// Says where a format's resources are declared, and whether that is a place to edit.
pub trait Editor: Sync {
    /// How the declarations of a document are spelt.
    fn dialect(&self, root: &Value) -> &'static dyn Dialect;

    /// Whether a declaration stands under a key, which is then the resource's label and place.
    fn declares_by_key(&self) -> bool {
        false
    }

    /// If a tool wrote the file, words that complete "the file is …". The declaration is given if it was found.
    fn generator(&self, _declaration: Option<&WrittenObject>) -> Option<&'static str> {
        None
    }

    /// Whether a value repeats every declaration in it, itself included. The key is empty if it stands under none.
    fn is_loop(&self, _key: &str, _value: &Value) -> bool {
        false
    }

    /// Whether a declaration asks to be repeated, where that is not told by [`Self::is_loop`].
    fn repeats(&self, _declaration: &Value) -> bool {
        false
    }

    /// Whether a declaration belongs to another document that is written inside this one.
    fn is_embedded(&self, _declaration: &WrittenObject) -> bool {
        false
    }

    /// What a resource takes from another part of its document.
    fn inherited(&self, _resource: &Resource, _root: &Value) -> Option<Inherited> {
        None
    }
}

#[derive(Clone)]
pub struct Inherited {
    /// In the shape of a declaration.
    pub values: Value,
    /// Where they are written, in words.
    pub source: &'static str,
}

/// How a kind of document spells a field, a tag and an expression. By default it holds plain data, as rules see it.
pub trait Dialect {
    /// Where a declaration has its tags, and the form that new ones take.
    fn tags(&self, type_name: &str, declaration: &Value, state: &FormatState) -> TagPlace;

    /// How a declaration writes a key that rules see at the top of a resource.
    fn top_key(&self, _seen: &str) -> TopKey {
        TopKey::Same
    }

    fn is_expression_text(&self, _text: &str) -> bool {
        false
    }

    /// Whether a key makes its object a computed one.
    fn is_expression_key(&self, key: &str) -> bool {
        self.is_expression_text(key)
    }

    /// Whether a loop in an object makes its member of this name.
    fn loops_over(&self, _object: &Value, _key: &str) -> bool {
        false
    }

    /// A text as it must be written to be taken literally.
    fn escaped(&self, text: &str) -> String {
        text.into()
    }

    /// Whether the value, or which keys it has, is computed.
    fn is_expression(&self, value: &Value) -> bool {
        value.as_str().is_some_and(|text| self.is_expression_text(text))
            || value.members().iter().any(|member| self.is_expression_key(&member.key))
    }
}

pub enum TopKey {
    Same,
    Renamed(&'static str),
    /// What is under it stands at the top of the declaration.
    Flattened,
    /// Bylaw adds it, so there is nowhere to write it.
    NotWritten,
}

pub struct TagPlace {
    /// The way from the declaration to the tags.
    pub keys: Vec<String>,
    pub form: TagForm,
}

impl TagPlace {
    pub(crate) fn new(keys: &[&str], form: TagForm) -> Self {
        Self { keys: keys.iter().map(|key| (*key).to_owned()).collect(), form }
    }
}
