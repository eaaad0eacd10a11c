//! The files that a document can refer to by name, such as its parameter file or a template that it deploys.

use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use bylaw_model::ids::FileId;
use bylaw_syntax::{Parsed, beside};

pub enum Neighbour {
    Parsed(Rc<Parsed>),
    /// The file is there, and why it cannot be read has been reported.
    Unreadable,
}

#[derive(Default)]
pub struct Neighbours {
    known: BTreeMap<String, (Neighbour, Cell<bool>)>,
    /// The number among the run's files of each one that must be built first.
    unbuilt: BTreeMap<String, FileId>,
    /// The number among the run's files of each one in Terraform's own syntax.
    hcl: BTreeMap<String, FileId>,
    /// By the key of a folder, the keys of the files that it is known to have, whether they are loaded or not.
    folders: BTreeMap<String, BTreeSet<String>>,
    /// The files that the caller did not give, and that were opened for a document.
    opened: BTreeSet<String>,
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
        self.add_name(name);
        self.known.insert(Self::key(name), (neighbour, false.into()));
    }

    /// Notes that a file is there.
    pub fn add_name(&mut self, name: &str) {
        self.folders.entry(Self::key(&beside(name, ""))).or_default().insert(Self::key(name));
    }

    pub fn add_hcl(&mut self, name: &str, file: FileId) {
        self.add_name(name);
        self.hcl.insert(Self::key(name), file);
    }

    pub fn hcl(&self, name: &str) -> Option<FileId> {
        self.hcl.get(&Self::key(name)).copied()
    }

    pub fn all_hcl(&self) -> impl Iterator<Item = (&str, FileId)> {
        self.hcl.iter().map(|(name, file)| (name.as_str(), *file))
    }

    pub fn all_parsed(&self) -> impl Iterator<Item = (&str, &Parsed)> {
        self.known.iter().filter_map(|(name, (neighbour, _))| match neighbour {
            Neighbour::Parsed(parsed) => Some((name.as_str(), &**parsed)),
            Neighbour::Unreadable => None,
        })
    }

    /// The keys of the files in the folder with this key.
    pub fn names_in(&self, folder: &str) -> BTreeSet<String> {
        self.missed.borrow_mut().push(folder.to_owned());
        self.folders.get(folder).cloned().unwrap_or_default()
    }

    pub fn mark_opened(&mut self, name: &str) {
        self.opened.insert(Self::key(name));
    }

    pub fn was_opened(&self, name: &str) -> bool {
        self.opened.contains(&Self::key(name))
    }

    pub fn add_unbuilt(&mut self, name: &str, file: FileId) {
        self.unbuilt.insert(Self::key(name), file);
    }

    pub fn is_unbuilt(&self, name: &str) -> bool {
        self.unbuilt.contains_key(&Self::key(name))
    }

    pub fn unbuilt_file(&self, name: &str) -> Option<FileId> {
        self.unbuilt.get(&Self::key(name)).copied()
    }

    pub fn unbuilt(&self) -> impl Iterator<Item = FileId> {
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
