//! Finds the fields in which two versions of one policy object differ.

use std::ops::Range;
use std::rc::Rc;

use bylaw_model::maps::{HashMap, HashSet};
use bylaw_model::resource_id::ResourceId;
use bylaw_model::value::{Object, Value};
use similar::algorithms::{Capture, Replace, hunt};
use similar::{DiffOp, DiffTag};

use super::ids::{self, PolicyId, could_be_same};
use super::inventory::PolicyObject;
use super::normalise::{Content, Meaning, MemberNode, Node, Normaliser};
use super::pairing::{Pair, Pairing};
use super::result::FieldChange;
use super::secrets;
use super::shapes::{Shape, TextKind};

/// The members that say what an item of a list is about, the most specific first.
const SUBJECT_KEYS: [&str; 9] =
    ["policydefinitionreferenceid", "policydefinitionid", "name", "field", "value", "count", "allof", "anyof", "not"];

/// What comparing one object needs to know about all the others.
pub struct FieldComparer<'a> {
    pub old: Normaliser<'a>,
    pub new: Normaliser<'a>,
    /// The names of both sides' built-ins, in lower case.
    pub built_ins: HashSet<String>,
}

impl FieldComparer<'_> {
    pub fn changes(&self, old: &PolicyObject, new: &PolicyObject) -> Vec<FieldChange> {
        if old.fields.is_known() && old.fields == new.fields {
            return Vec::new();
        }
        let old_node = self.old.object(&compared_fields(old, new), Shape::of(old.kind));
        let new_node = self.new.object(&compared_fields(new, old), Shape::of(new.kind));
        let mut walk = Walk {
            old_is_export: old.is_export,
            new_is_export: new.is_export,
            built_ins: &self.built_ins,
            changes: Vec::new(),
        };
        walk.compare("", &old_node, &new_node);
        walk.changes
    }
}

/// An id gives a scope to what was written without one, which is no change. A `scope` that was added or dropped is one.
fn compared_fields(own: &PolicyObject, other: &PolicyObject) -> Object {
    let mut members = own.fields.members().to_vec();
    if other.scope.is_none() && own.fields.get_ignoring_case("id").is_some() {
        members.retain(|member| &*member.key != "scope");
    }
    Object::new(members)
}

struct Walk<'a> {
    old_is_export: bool,
    new_is_export: bool,
    built_ins: &'a HashSet<String>,
    changes: Vec<FieldChange>,
}

#[derive(Clone, Copy)]
struct Item<'a> {
    index: usize,
    node: &'a Node,
}

impl Walk<'_> {
    fn compare(&mut self, path: &str, old: &Node, new: &Node) {
        let holds_secret = old.shown.holds_secret() || new.shown.holds_secret();
        match (&old.content, &new.content) {
            (Content::Members(olds), Content::Members(news)) => self.compare_members(path, olds, news),
            (Content::Items(olds), Content::Items(news)) if !(old.shape.is_data && holds_secret) => {
                if old.shape.is_set {
                    self.compare_sets(path, numbered(olds), numbered(news));
                } else {
                    self.compare_lists(path, &numbered(olds), &numbered(news));
                }
            }
            _ if self.is_same(old, new) => {}
            // A value that replaces a secret, or is replaced by one, is probably a secret too.
            _ if holds_secret => self.record(path, Some(secrets::placeholder()), Some(secrets::placeholder())),
            _ => self.record(path, Some(old.shown.clone()), Some(new.shown.clone())),
        }
    }

    fn record(&mut self, path: &str, old: Option<Value>, new: Option<Value>) {
        self.changes.push(FieldChange { path: path.into(), old, new });
    }

    fn record_removed(&mut self, path: &str, old: &Node) {
        if !(self.old_is_export && is_filled_by_azure(old)) {
            self.record(path, Some(old.shown.clone()), None);
        }
    }

    fn record_added(&mut self, path: &str, new: &Node) {
        if !(self.new_is_export && is_filled_by_azure(new)) {
            self.record(path, None, Some(new.shown.clone()));
        }
    }

    fn is_same(&self, old: &Node, new: &Node) -> bool {
        let (Content::Id(old_id), Content::Id(new_id)) = (&old.content, &new.content) else {
            return old.meaning == new.meaning;
        };
        if old.shape.text == TextKind::Reference {
            self.is_same_reference(old_id, new_id)
        } else {
            could_be_same(old_id, new_id)
        }
    }

    fn is_same_reference(&self, old: &ResourceId, new: &ResourceId) -> bool {
        let (old, new) = (PolicyId::of(old), PolicyId::of(new));
        let collections_differ =
            old.collection.is_some() && new.collection.is_some() && old.collection != new.collection;
        if old.name != new.name || collections_differ {
            return false;
        }
        match (&old.scope, &new.scope) {
            (Some(old_scope), Some(new_scope)) => could_be_same(old_scope, new_scope),
            (None, None) => true,
            // Salt names a definition without its scope. A built-in's id has none either, but is not a custom copy's.
            _ => !self.built_ins.contains(&old.name),
        }
    }

    fn compare_members(&mut self, path: &str, olds: &[MemberNode], news: &[MemberNode]) {
        let mut unmatched: HashMap<&str, &MemberNode> = news.iter().map(|new| (&*new.key, new)).collect();
        for old in olds {
            match unmatched.remove(&*old.key) {
                Some(new) => self.compare(&member_path(path, &new.name), &old.node, &new.node),
                None => self.record_removed(&member_path(path, &old.name), &old.node),
            }
        }
        for new in news {
            if unmatched.contains_key(&*new.key) {
                self.record_added(&member_path(path, &new.name), &new.node);
            }
        }
    }

    fn compare_sets(&mut self, path: &str, olds: Vec<Item<'_>>, news: Vec<Item<'_>>) {
        let mut pairing = Pairing::new(olds, news);
        pairing.pair_by(|item| Some(item.node.meaning.clone()));
        pair_by_subject(&mut pairing);
        pairing.pairs.sort_by_key(|pair| pair.new.index);
        self.record_items(path, &pairing);
    }

    /// Compares each run of items that lies between those that the two lists share.
    fn compare_lists(&mut self, path: &str, olds: &[Item<'_>], news: &[Item<'_>]) {
        for run in runs(olds, news) {
            if run.tag() == DiffTag::Equal {
                continue;
            }
            let removed = items_in(olds, run.old_range());
            let added = items_in(news, run.new_range());
            let mut pairing = Pairing::new(removed.clone(), added.clone());
            pair_by_subject(&mut pairing);
            // What takes another item's place is that item, changed.
            if pairing.removed.len() == pairing.added.len() {
                pairing.pair_by(|_| Some(()));
            }
            pairing.pairs.sort_by_key(|pair| pair.new.index);
            // Pairs that cross would hide that the order has changed.
            if !pairing.pairs.is_sorted_by_key(|pair| pair.old.index) {
                pairing = Pairing::new(removed, added);
            }
            self.record_items(path, &pairing);
        }
    }

    fn record_items(&mut self, path: &str, pairing: &Pairing<Item<'_>>) {
        for old in &pairing.removed {
            self.record_removed(&format!("{path}[{}]", old.index), old.node);
        }
        for Pair { old, new } in &pairing.pairs {
            self.compare(&format!("{path}[{}]", new.index), old.node, new.node);
        }
        for new in &pairing.added {
            self.record_added(&format!("{path}[{}]", new.index), new.node);
        }
    }
}

fn numbered(nodes: &[Node]) -> Vec<Item<'_>> {
    nodes.iter().enumerate().map(|(index, node)| Item { index, node }).collect()
}

#[derive(PartialEq, Eq, Hash)]
enum Token<'a> {
    Item(&'a Meaning),
    OldEnd,
    NewEnd,
}

/// Splits two lists into runs that are equal and runs that differ. The last run may reach one past their ends.
fn runs(olds: &[Item<'_>], news: &[Item<'_>]) -> Vec<DiffOp> {
    // With ends that differ, the lists are matched from the front only, so a repeated item matches its first copy.
    let olds: Vec<_> = olds.iter().map(|item| Token::Item(&item.node.meaning)).chain([Token::OldEnd]).collect();
    let news: Vec<_> = news.iter().map(|item| Token::Item(&item.node.meaning)).chain([Token::NewEnd]).collect();
    let mut runs = Replace::new(Capture::new());
    let Ok(()) = hunt::diff(&mut runs, &olds, 0..olds.len(), &news, 0..news.len());
    runs.into_inner().into_ops()
}

fn items_in<'a>(items: &[Item<'a>], range: Range<usize>) -> Vec<Item<'a>> {
    items.get(range.start..range.end.min(items.len())).unwrap_or_default().to_vec()
}

/// What an item of a list is about, by one of its members.
#[derive(PartialEq, Eq, Hash)]
enum Subject {
    Scalar(Rc<Meaning>),
    /// The member is a list or an object, so it says only what kind of item this is.
    Container,
}

fn pair_by_subject(pairing: &mut Pairing<Item<'_>>) {
    for key in SUBJECT_KEYS {
        pairing.pair_by(|item| subject(item.node, key));
    }
    pairing.pair_by(|item| match &item.node.content {
        Content::Id(id) => ids::last_segment(id),
        _ => None,
    });
}

fn subject(item: &Node, key: &str) -> Option<Subject> {
    let Content::Members(members) = &item.content else { return None };
    let member = &members.iter().find(|member| &*member.key == key)?.node;
    Some(match member.content {
        Content::Members(_) | Content::Items(_) => Subject::Container,
        Content::Id(_) | Content::Leaf => Subject::Scalar(member.meaning.clone()),
    })
}

fn is_filled_by_azure(node: &Node) -> bool {
    match (node.shape.filled, node.shown.as_str()) {
        (Some(filled), Some(text)) => !node.shown.is_secret() && filled.matches(text),
        _ => false,
    }
}

fn member_path(path: &str, name: &str) -> String {
    let is_plain = !name.is_empty() && name.chars().all(|c| c.is_ascii_alphanumeric() || matches!(c, '_' | '$' | '-'));
    if !is_plain {
        format!("{path}[{}]", Value::from(name))
    } else if path.is_empty() {
        name.into()
    } else {
        format!("{path}.{name}")
    }
}
