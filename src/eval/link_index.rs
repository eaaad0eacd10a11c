//! Narrows the search for a resource, or for a reference to it. [`names`](super::links::names) has the last word.

use std::rc::Rc;

use super::endings::{Ending, Endings};
use super::links::{last_part, links, name_in};
use crate::formats::Resource;
use crate::value::text::fold;
use crate::value::{Filing, Kind, Value, identity};

pub enum Key {
    Label(Rc<str>),
    Name(String),
    /// A name that is not wholly known.
    Open(Ending),
}

/// Gives none for a resource whose references are choices.
pub type KeysOf<'a> = dyn Fn(&Resource) -> Option<Vec<Key>> + 'a;

impl Key {
    fn of_name(name: &Value) -> Option<Key> {
        match (name.text(), &name.kind) {
            (Some(text), _) => Some(Key::Name(fold(last_part(&text)).into_owned())),
            (None, Kind::Partial(parts)) => Some(Key::Open(Ending::of_parts(parts))),
            (None, _) => (!name.is_nothing()).then(|| Key::Open(Ending::default())),
        }
    }

    pub fn of_resource(resource: &Resource) -> Vec<Key> {
        [Key::Label(resource.label.clone())].into_iter().chain(Key::of_name(&resource.handle.sketch())).collect()
    }

    pub fn of_reference(reference: &Value) -> Vec<Key> {
        let name = name_in(reference);
        let mut keys: Vec<Key> = links(name).into_iter().map(|link| Key::Label(link.resource)).collect();
        let is_plain_link = name.as_unknown().is_some_and(|unknown| unknown.link.is_some());
        keys.extend(Key::of_name(name).filter(|_| !is_plain_link));
        keys
    }

    fn digest(&self) -> Option<u64> {
        match self {
            Key::Label(label) => Some(identity(("label", &**label))),
            Key::Name(name) => Some(identity(("name", name.as_str()))),
            Key::Open(_) => None,
        }
    }
}

/// The resources of one type, by their own keys or by those of the references in one of their fields.
pub struct LinkIndex {
    exact: Filing,
    known_names: Endings,
    open_names: Endings,
    all: Vec<usize>,
}

impl LinkIndex {
    pub fn new(entries: &mut dyn Iterator<Item = (usize, Option<Vec<Key>>)>) -> Self {
        let (mut exact, mut known_names, mut open_names, mut all) = <(Filing, Vec<_>, Vec<_>, Vec<_>)>::default();
        for (position, keys) in entries {
            all.push(position);
            // A choice could name anything.
            if keys.is_none() {
                exact.add(None, position);
            }
            for key in keys.unwrap_or_default() {
                if let Some(digest) = key.digest() {
                    exact.add(Some(digest), position);
                }
                match key {
                    Key::Label(_) => {}
                    Key::Name(name) => known_names.push((Ending::of_text(&name), position)),
                    Key::Open(ending) => open_names.push((ending, position)),
                }
            }
        }
        Self { exact, known_names: Endings::new(known_names), open_names: Endings::new(open_names), all }
    }

    pub fn candidates(&self, keys: Option<&[Key]>) -> Vec<usize> {
        let Some(keys) = keys else { return self.all.clone() };
        let mut positions = self.exact.find(&Vec::from_iter(keys.iter().filter_map(Key::digest)));
        for key in keys {
            match key {
                Key::Label(_) => {}
                Key::Name(name) => self.open_names.find(&Ending::of_text(name), &mut positions),
                Key::Open(ending) => {
                    self.known_names.find(ending, &mut positions);
                    self.open_names.find(ending, &mut positions);
                }
            }
        }
        positions.sort();
        positions.dedup();
        positions
    }
}
