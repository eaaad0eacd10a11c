//! Whether a value names a resource: by a reference, by a literal name, or by a manifest's `{name, namespace}`.

use std::rc::Rc;

use crate::formats::Resource;
use crate::value::text::{could_spell, fold, same_ignoring_case, trailing};
use crate::value::{Filing, Kind, Link, Value, identity};

fn links(value: &Value) -> Vec<Link> {
    value.unknowns().iter().flat_map(|unknown| unknown.sources()).filter_map(|source| source.link.clone()).collect()
}

/// The name inside a reference, which in a manifest is an object.
fn name_in(reference: &Value) -> &Value {
    ["name", "external", "id"].into_iter().find_map(|key| reference.find(key)).unwrap_or(reference)
}

/// The last part of an ARN or a path, which is the name of what it stands for.
fn last_part(text: &str) -> &str {
    text.rsplit(['/', ':']).next().unwrap_or(text)
}

/// Whether a settled value in one resource names another. None where that depends on an unknown.
pub fn names(reference: &Value, referrer: &Resource, target: &Resource) -> Option<bool> {
    let (name, handle) = (name_in(reference), target.handle.sketch());
    if name.is_nothing() {
        return Some(false);
    }
    let links = links(name);
    if links.iter().any(|link| link.stack == target.stack && link.resource == target.label) {
        // A value made from several resources may name any one of them.
        return links.iter().all(|link| link.resource == target.label).then_some(true);
    }
    let kind = reference.get("kind").zip(target.value.get("kind")).filter(|_| target.conventions.kind_is_type);
    let namespace = reference.get("namespace").unwrap_or(&referrer.namespace);
    let elsewhere =
        !target.namespace.is_nothing() && reference.get("external").is_none() && *namespace != target.namespace;
    // A name that the cloud makes up cannot be written anywhere beforehand.
    if handle.is_nothing() || elsewhere || kind.is_some_and(|(wanted, own)| wanted != own) {
        return Some(false);
    }
    let ignore_case = target.conventions.keys_ignore_case;
    match (&name.kind, &handle.kind) {
        _ if *name == handle => Some(true),
        (Kind::Str(name), Kind::Str(own)) if ignore_case => Some(same_ignoring_case(name, own)),
        (Kind::Str(name), Kind::Str(own)) => Some(last_part(name) == &**own),
        _ if !links.is_empty() && links != self::links(&handle) => Some(false),
        (Kind::Partial(name), Kind::Partial(own)) => {
            let (name, own) = (fold(trailing(name)), fold(trailing(own)));
            (!name.ends_with(&*own) && !own.ends_with(&*name)).then_some(false)
        }
        (Kind::Str(text), Kind::Partial(parts)) => {
            (!could_spell(parts, text, true) && !could_spell(parts, last_part(text), true)).then_some(false)
        }
        (Kind::Partial(parts), Kind::Str(text)) => {
            let ending = trailing(parts);
            match ending.contains(['/', ':']) && !ignore_case {
                true => Some(last_part(ending) == &**text),
                false => (!fold(text).ends_with(&*fold(ending))).then_some(false),
            }
        }
        _ if name.is_known() && handle.is_known() => Some(name.text() == handle.text()),
        _ => None,
    }
}

/// What narrows the search for a resource or for a reference to it. [`names`] has the last word.
#[derive(Clone)]
pub enum Key {
    Label(Rc<str>),
    Name(String),
    /// A name of which only this ending, if any, is known.
    Open(String),
}

/// Gives none for a resource whose references are choices.
pub type KeysOf<'a> = dyn Fn(&Resource) -> Option<Vec<Key>> + 'a;

impl Key {
    fn of_name(name: &Value) -> Vec<Key> {
        match name.text() {
            Some(text) => vec![Key::Name(fold(last_part(&text)).into_owned())],
            None if name.is_nothing() => Vec::new(),
            None => vec![Key::Open(match &name.kind {
                Kind::Partial(parts) => fold(last_part(trailing(parts))).into_owned(),
                _ => String::new(),
            })],
        }
    }

    pub fn of_resource(resource: &Resource) -> Vec<Key> {
        [vec![Key::Label(resource.label.clone())], Key::of_name(&resource.handle)].concat()
    }

    pub fn of_reference(reference: &Value) -> Vec<Key> {
        let name = name_in(reference);
        let labels: Vec<Key> = links(name).into_iter().map(|link| Key::Label(link.resource)).collect();
        let is_plain_link = name.as_unknown().is_some_and(|unknown| unknown.link.is_some());
        if is_plain_link { labels } else { [labels, Key::of_name(name)].concat() }
    }
}

#[derive(Clone, Copy, Hash)]
enum Drawer {
    Label,
    Name,
    /// Open names, by their known endings.
    Open,
    /// All names, by each of their endings.
    Ending,
}

impl Drawer {
    fn digest(self, text: &[u8]) -> u64 {
        identity((self, text))
    }

    fn digests_of_endings(self, name: &str) -> Vec<u64> {
        let ending = ending(name);
        (0..=ending.len()).filter_map(|start| ending.get(start..)).map(|it| self.digest(it)).collect()
    }
}

/// As much of a name's end as is filed.
fn ending(name: &str) -> &[u8] {
    const LONGEST: usize = 16;
    name.as_bytes().get(name.len().saturating_sub(LONGEST)..).unwrap_or_default()
}

/// The resources of one type, by their own keys or by those of the references in one of their fields.
#[derive(Default)]
pub struct LinkIndex {
    filing: Filing,
    all: Vec<usize>,
}

impl LinkIndex {
    pub fn add(&mut self, position: usize, keys: Option<Vec<Key>>) {
        self.all.push(position);
        // References that are choices could name anything.
        let Some(keys) = keys else { return self.filing.add(None, position) };
        for key in &keys {
            let (own, endings) = match key {
                Key::Label(label) => (Drawer::Label.digest(label.as_bytes()), Vec::new()),
                Key::Name(name) => (Drawer::Name.digest(name.as_bytes()), Drawer::Ending.digests_of_endings(name)),
                Key::Open(name) => (Drawer::Open.digest(ending(name)), Drawer::Ending.digests_of_endings(name)),
            };
            self.filing.add(Some(own), position);
            endings.into_iter().for_each(|digest| self.filing.add(Some(digest), position));
        }
    }

    /// An open name may be another only if the known ending of one is an ending of the other.
    pub fn candidates(&self, keys: Option<Vec<Key>>) -> Vec<usize> {
        let Some(keys) = keys.filter(|_| !self.all.is_empty()) else { return self.all.clone() };
        let mut digests = Vec::new();
        for key in &keys {
            let (own, open) = match key {
                Key::Label(label) => (Drawer::Label.digest(label.as_bytes()), Vec::new()),
                Key::Name(name) => (Drawer::Name.digest(name.as_bytes()), Drawer::Open.digests_of_endings(name)),
                Key::Open(name) => (Drawer::Ending.digest(ending(name)), Drawer::Open.digests_of_endings(name)),
            };
            digests.push(own);
            digests.extend(open);
        }
        self.filing.find(&digests)
    }
}
