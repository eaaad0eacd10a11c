//! The files given as policies, and those that they refer to.

use std::rc::Rc;

use bylaw_formats::{Neighbour, Neighbours};
use bylaw_model::diagnostic::Problems;
use bylaw_model::maps::HashMap;
use bylaw_syntax::{Files, Parsed, Yaml};

use crate::source::Loaded;
use crate::{Opener, Source};

#[derive(Default)]
pub struct PolicyFiles {
    pub texts: Files,
    /// Knows which files are part of another, and so are no policies of their own.
    pub neighbours: Neighbours,
    by_key: HashMap<String, Rc<Loaded>>,
    open: Option<Opener>,
}

impl PolicyFiles {
    pub fn new(open: Option<Opener>) -> Self {
        Self { open, texts: Files::of_policies(), ..Self::default() }
    }

    pub fn add(&mut self, source: Source, problems: &Problems) -> Option<Rc<Loaded>> {
        let name = source.name.clone();
        let Some(loaded) = source.load(&mut self.texts, Yaml::V1_2, problems).map(Rc::new) else {
            self.neighbours.add(&name, Neighbour::Unreadable);
            return None;
        };
        let parsed = Parsed { documents: loaded.parsed.documents.clone(), ..Parsed::default() };
        self.neighbours.add(&name, Neighbour::Parsed(parsed.into()));
        self.by_key.insert(Neighbours::key(&name), loaded.clone());
        Some(loaded)
    }

    pub fn get(&self, name: &str) -> Option<Rc<Loaded>> {
        self.by_key.get(&Neighbours::key(name)).cloned()
    }

    /// Among the sources, or else through the caller's opener.
    pub fn find(&mut self, name: &str, problems: &Problems) -> Option<Rc<Loaded>> {
        if self.neighbours.has(name) {
            return self.get(name);
        }
        let source = self.open.as_ref()?(name)?;
        self.add(Source { name: name.into(), ..source }, problems)
    }

    /// Finds a file for another that it is part of.
    pub fn claim(&mut self, name: &str, problems: &Problems) -> Option<Rc<Loaded>> {
        let file = self.find(name, problems)?;
        self.neighbours.claim(name);
        Some(file)
    }
}
