//! The files that a document can refer to by name, such as its parameter file or a template that it deploys.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use crate::syntax::{Parsed, beside};

pub enum Neighbour {
    Parsed(Rc<Parsed>),
    /// The file is there, and why it cannot be read has been reported.
    Unreadable,
}

#[derive(Default)]
pub struct Neighbours {
    known: BTreeMap<String, (Neighbour, Cell<bool>)>,
    /// The number among the run's files of each one that must be built first.
    unbuilt: BTreeMap<String, u32>,
    /// How the keys start of the files that were looked for and may be in another part of the run.
    pub missed: RefCell<Vec<String>>,
}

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
        self.known.insert(Self::key(name), (neighbour, false.into()));
    }

    pub fn add_unbuilt(&mut self, name: &str, file: u32) {
        self.unbuilt.insert(Self::key(name), file);
    }

    pub fn is_unbuilt(&self, name: &str) -> bool {
        self.unbuilt.contains_key(&Self::key(name))
    }

    pub fn unbuilt(&self) -> impl Iterator<Item = u32> {
        self.unbuilt.values().copied()
    }

    fn find(&self, name: &str) -> Option<&(Neighbour, Cell<bool>)> {
        let key = Self::key(name);
        let found = self.known.get(&key);
        if found.is_none() {
            self.missed.borrow_mut().push(key);
        }
        found
    }

    pub fn has(&self, name: &str) -> bool {
        self.find(name).is_some()
    }

    /// A file that a document reads without taking it over.
    pub fn peek(&self, name: &str) -> Option<&Neighbour> {
        self.find(name).map(|(neighbour, _)| neighbour)
    }

    pub fn starting_with(&self, prefix: &str) -> impl Iterator<Item = &String> {
        let prefix = Self::key(prefix);
        self.missed.borrow_mut().push(prefix.clone());
        self.known.range(prefix.clone()..).map(|(name, _)| name).take_while(move |name| name.starts_with(&prefix))
    }

    /// Gives a file to the document that refers to it. The file is then not judged on its own.
    pub fn claim(&self, name: &str) -> Option<&Neighbour> {
        let (neighbour, used) = self.find(name)?;
        used.set(true);
        Some(neighbour)
    }

    pub fn is_used(&self, name: &str) -> bool {
        self.known.get(&Self::key(name)).is_some_and(|(_, used)| used.get())
    }
}
