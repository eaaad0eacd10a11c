//! The files that a document can refer to by name, such as its parameter file or a template that it deploys.

use std::cell::Cell;
use std::collections::BTreeMap;
use std::rc::Rc;

use crate::syntax::{Parsed, beside};

pub enum Neighbour {
    Parsed(Rc<Parsed>),
    /// The file is there, and why it cannot be read has been reported.
    Unreadable,
}

#[derive(Default)]
pub struct Neighbours(BTreeMap<String, (Neighbour, Cell<bool>)>);

impl Neighbours {
    /// One spelling for `./a/../b.json` and `b.json`.
    pub fn key(name: &str) -> String {
        let is_irregular = |pair: &[u8]| matches!(pair, [b'\\', _] | [_, b'\\'] | [b'/', b'/' | b'.']);
        if name.len() > 1
            && !name.starts_with('.')
            && !name.ends_with('/')
            && !name.as_bytes().windows(2).any(is_irregular)
        {
            return name.into();
        }
        beside(if name.starts_with('/') { "/" } else { "" }, name)
    }

    pub fn add(&mut self, name: &str, neighbour: Neighbour) {
        self.0.insert(Self::key(name), (neighbour, false.into()));
    }

    pub fn has(&self, name: &str) -> bool {
        self.0.contains_key(&Self::key(name))
    }

    /// A file that a document reads without taking it over.
    pub fn peek(&self, name: &str) -> Option<&Neighbour> {
        self.0.get(&Self::key(name)).map(|(neighbour, _)| neighbour)
    }

    pub fn starting_with(&self, prefix: &str) -> impl Iterator<Item = &String> {
        let prefix = Self::key(prefix);
        self.0.range(prefix.clone()..).map(|(name, _)| name).take_while(move |name| name.starts_with(&prefix))
    }

    /// Gives a file to the document that refers to it. The file is then not judged on its own.
    pub fn claim(&self, name: &str) -> Option<&Neighbour> {
        let (neighbour, used) = self.0.get(&Self::key(name))?;
        used.set(true);
        Some(neighbour)
    }

    pub fn is_used(&self, name: &str) -> bool {
        self.0.get(&Self::key(name)).is_some_and(|(_, used)| used.get())
    }
}
