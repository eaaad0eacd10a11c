//! Caches compiled fields and regular expressions, so that all the policies that use one share it.

use std::cell::RefCell;
use std::rc::Rc;

use bylaw_model::maps::HashMap;
use bylaw_regex::Regex;

use crate::Field;
use crate::alias::Catalog;

#[derive(Default)]
pub struct CompileCache {
    /// To be filled before any field is compiled.
    pub catalog: Catalog,
    fields: Cache<Field>,
    patterns: Cache<Regex>,
}

impl CompileCache {
    pub fn field(&self, text: &str) -> Result<Rc<Field>, String> {
        self.fields.get_or_compile(text, || Field::parse(text, &self.catalog))
    }

    pub fn regex(&self, pattern: &str) -> Result<Rc<Regex>, String> {
        self.patterns.get_or_compile(pattern, || {
            Regex::new(pattern).map_err(|error| match error {
                bylaw_regex::Error::Syntax(_) => format!("invalid regular expression: {error}"),
                over_limit => over_limit.to_string(),
            })
        })
    }
}

struct Cache<T>(RefCell<HashMap<Box<str>, Rc<T>>>);

impl<T> Default for Cache<T> {
    fn default() -> Self {
        Self(RefCell::default())
    }
}

impl<T> Cache<T> {
    /// Texts can be computed from documents, so a long-lived engine must not keep them all.
    const CAPACITY: usize = 10_000;

    fn get_or_compile(&self, text: &str, compile: impl FnOnce() -> Result<T, String>) -> Result<Rc<T>, String> {
        if let Some(compiled) = self.0.borrow().get(text) {
            return Ok(compiled.clone());
        }
        let compiled = Rc::new(compile()?);
        let mut entries = self.0.borrow_mut();
        if entries.len() >= Self::CAPACITY {
            entries.clear();
        }
        entries.insert(text.into(), compiled.clone());
        Ok(compiled)
    }
}
