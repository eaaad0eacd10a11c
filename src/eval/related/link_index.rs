//! Narrows the search for a resource, or for a reference to it. [`names`](super::links::names) has the last word.

use std::rc::Rc;

use bylaw_model::hash_index::HashIndex;
use bylaw_model::ids::hash_of;
use bylaw_model::resource::Resource;
use bylaw_model::value::text::fold;
use bylaw_model::value::{Kind, Value};

use crate::related::links::{candidates, last_part, links, name_in, namespace_of};
use crate::related::suffix_index::{Suffix, SuffixIndex};

pub enum Key {
    Label(Rc<str>),
    /// With a digest of the namespace, unless any will do.
    Name(String, Option<u64>),
    /// A name that is not wholly known.
    Open(Suffix),
}

/// Gives none for a resource whose references are choices.
pub type KeysOf<'a> = dyn Fn(&Resource) -> Option<Vec<Key>> + 'a;

impl Key {
    fn of_name(name: &Value, namespace: &Value) -> Option<Key> {
        let namespace = (!namespace.is_nothing()).then(|| hash_of(namespace));
        match (name.text(), &name.kind) {
            (Some(text), _) => Some(Key::Name(fold(last_part(&text)).into_owned(), namespace)),
            (None, Kind::Partial(parts)) => Some(Key::Open(Suffix::of_parts(parts))),
            (None, _) => (!name.is_nothing()).then(|| Key::Open(Suffix::default())),
        }
    }

    pub fn of_resource(resource: &Resource) -> Vec<Key> {
        let handle = resource.cloud.physical_name.sketch();
        // Its name may be an attribute of another resource, which a reference then reads too.
        let mut keys: Vec<Key> = links(&handle).into_iter().map(|link| Key::Label(link.resource)).collect();
        keys.push(Key::Label(resource.origin.label.clone()));
        keys.extend(Key::of_name(&handle, &resource.cloud.namespace));
        keys
    }

    /// None for a reference that may name too many resources to list.
    pub fn of_reference(reference: &Value, referrer: &Resource) -> Option<Vec<Key>> {
        let name = name_in(reference);
        let mut keys: Vec<Key> = links(name).into_iter().map(|link| Key::Label(link.resource)).collect();
        let guesses = candidates(name);
        for guess in &guesses {
            keys.extend(guess.labels.as_ref()?.iter().cloned().map(Key::Label));
        }
        let is_plain_link = match name.as_unknown() {
            Some(_) if !guesses.is_empty() => links(name).iter().any(|link| !link.is_free),
            Some(unknown) => unknown.link.as_ref().is_some_and(|link| !link.is_free),
            None => false,
        };
        let namespace = namespace_of(reference, referrer).unwrap_or(const { &Value::ABSENT });
        keys.extend(Key::of_name(name, namespace).filter(|_| !is_plain_link));
        Some(keys)
    }
}

fn by_label(label: &str) -> u64 {
    hash_of(("label", label))
}

fn by_name(name: &str) -> u64 {
    hash_of(("name", name))
}

fn by_namespace(name: &str, namespace: Option<u64>) -> u64 {
    hash_of((by_name(name), namespace))
}

/// The resources of one type, by their own keys or by those of the references in one of their fields.
pub struct LinkIndex {
    exact: HashIndex,
    known_names: SuffixIndex,
    open_names: SuffixIndex,
    /// Those that could name anything, as a choice or a guess can.
    unkeyed: Vec<usize>,
    all: Vec<usize>,
}

impl LinkIndex {
    pub fn new(entries: &mut dyn Iterator<Item = (usize, Option<Vec<Key>>)>) -> Self {
        let (mut exact, mut known_names, mut open_names, mut all) = <(HashIndex, Vec<_>, Vec<_>, Vec<_>)>::default();
        let mut unkeyed = Vec::new();
        for (position, keys) in entries {
            all.push(position);
            if keys.is_none() {
                unkeyed.push(position);
            }
            for key in keys.unwrap_or_default() {
                match key {
                    Key::Label(label) => exact.add(Some(by_label(&label)), position),
                    Key::Name(name, namespace) => {
                        exact.add(Some(by_name(&name)), position);
                        exact.add(Some(by_namespace(&name, namespace)), position);
                        known_names.push((Suffix::of_text(&name), position));
                    }
                    Key::Open(ending) => open_names.push((ending, position)),
                }
            }
        }
        Self {
            exact,
            known_names: SuffixIndex::new(known_names),
            open_names: SuffixIndex::new(open_names),
            unkeyed,
            all,
        }
    }

    pub fn candidates(&self, keys: Option<&[Key]>) -> Vec<usize> {
        let Some(keys) = keys else { return self.all.clone() };
        let (mut digests, mut positions) = (Vec::new(), Vec::new());
        for key in keys {
            match key {
                Key::Label(label) => digests.push(by_label(label)),
                Key::Name(name, namespace) => {
                    match namespace {
                        Some(_) => digests.extend([by_namespace(name, *namespace), by_namespace(name, None)]),
                        None => digests.push(by_name(name)),
                    }
                    self.open_names.find(&Suffix::of_text(name), &mut positions);
                }
                Key::Open(ending) => {
                    self.known_names.find(ending, &mut positions);
                    self.open_names.find(ending, &mut positions);
                }
            }
        }
        positions.append(&mut self.exact.find(&digests));
        positions.sort();
        positions.dedup();
        // These come last, so that a count has seen each certain link before it gives up on guesses.
        positions.extend(&self.unkeyed);
        positions
    }
}
