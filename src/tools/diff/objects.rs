//! Works out which policy objects a change creates, changes and removes.

use bylaw_model::maps::{HashMap, HashSet};
use bylaw_model::resource_id::ResourceId;
use bylaw_model::value::Value;

use super::Collator;
use super::fields::FieldComparer;
use super::ids::{self, could_be_same};
use super::inventory::PolicyObject;
use super::pairing::{Pair, Pairing};
use super::patterns::pattern;
use super::result::{ChangeKind, ObjectChange, ObjectKind};
use super::secrets::Secrets;

pub struct Matching<'a> {
    pub pairing: Pairing<&'a PolicyObject>,
    /// The built-ins that only the old side has. Azure keeps them, so they are not among the removed.
    pub kept_built_ins: Vec<&'a PolicyObject>,
}

#[derive(Clone, PartialEq, Eq, Hash)]
struct QualifiedName {
    kind: ObjectKind,
    name: String,
}

impl QualifiedName {
    fn of(object: &PolicyObject) -> Self {
        Self { kind: object.kind, name: object.name.to_lowercase() }
    }
}

pub fn match_objects<'a>(old: &'a [PolicyObject], new: &'a [PolicyObject]) -> Matching<'a> {
    let mut pairing = Pairing::new(old.iter().collect(), new.iter().collect());
    pairing.pair_by(|object| {
        let scope = scope_of(object).as_ref().map(ids::key).unwrap_or_default();
        Some((QualifiedName::of(object), scope))
    });
    pair_across_unknown_scopes(&mut pairing);

    // A new side that has most of the built-ins is a copy of them, so one that it lacks was taken out.
    let shared = pairing.pairs.iter().filter(|pair| pair.old.is_built_in).count();
    let lacking = pairing.removed.iter().filter(|object| object.is_built_in).count();
    let mut kept_built_ins = Vec::new();
    if shared <= lacking {
        kept_built_ins = pairing.removed.extract_if(.., |object| object.is_built_in).collect();
    }
    Matching { pairing, kept_built_ins }
}

fn scope_of(object: &PolicyObject) -> Option<ResourceId> {
    object.scope.as_ref().map(ids::parse)
}

fn has_known_scope(object: &PolicyObject) -> bool {
    object.scope.as_ref().is_some_and(Value::is_known)
}

/// Pairs objects of one name where the scope of either is missing, or is not wholly known.
fn pair_across_unknown_scopes(pairing: &mut Pairing<&PolicyObject>) {
    /// The indexes of the old objects with one name.
    #[derive(Default)]
    struct Candidates {
        all: Vec<usize>,
        without_known_scope: Vec<usize>,
    }

    let old_scopes: Vec<Option<ResourceId>> = pairing.removed.iter().map(|old| scope_of(old)).collect();
    let mut by_name: HashMap<QualifiedName, Candidates> = HashMap::default();
    for (index, old) in pairing.removed.iter().enumerate() {
        let candidates = by_name.entry(QualifiedName::of(old)).or_default();
        candidates.all.push(index);
        if !has_known_scope(old) {
            candidates.without_known_scope.push(index);
        }
    }
    let mut taken = HashSet::default();
    pairing.pair_with(&mut |new| {
        let candidates = by_name.get(&QualifiedName::of(new))?;
        let candidates = if has_known_scope(new) { &candidates.without_known_scope } else { &candidates.all };
        let new_scope = scope_of(new);
        let fits = |index: usize| match (old_scopes.get(index), &new_scope) {
            (Some(Some(old_scope)), Some(new_scope)) => could_be_same(old_scope, new_scope),
            _ => true,
        };
        let index = candidates.iter().copied().find(|index| !taken.contains(index) && fits(*index))?;
        taken.insert(index);
        Some(index)
    });
}

/// Sorted by kind, and then by name.
pub fn object_changes(
    pairing: &Pairing<&PolicyObject>,
    comparer: &FieldComparer<'_>,
    secrets: &Secrets,
    collator: Collator<'_>,
) -> Vec<ObjectChange> {
    let mut changes = Vec::new();
    for new in &pairing.added {
        changes.push(describe(ChangeKind::Created, new, secrets));
    }
    for Pair { old, new } in &pairing.pairs {
        let fields = comparer.changes(old, new);
        if !fields.is_empty() {
            let scope = new.scope.as_ref().or(old.scope.as_ref()).and_then(pattern);
            changes.push(ObjectChange { scope, fields, ..describe(ChangeKind::Changed, new, secrets) });
        }
    }
    for old in &pairing.removed {
        changes.push(describe(ChangeKind::Removed, old, secrets));
    }
    changes.sort_by(|one, other| one.kind.cmp(&other.kind).then_with(|| collator(&one.name, &other.name)));
    changes
}

fn describe(change: ChangeKind, object: &PolicyObject, secrets: &Secrets) -> ObjectChange {
    let display_name = object.fields.get_ignoring_case("displayName").filter(|name| !secrets.should_mask(name));
    ObjectChange {
        change,
        kind: object.kind,
        name: object.name.clone(),
        display_name: display_name.and_then(Value::as_str).map(String::from),
        scope: object.scope.as_ref().and_then(pattern),
        location: object.location.clone(),
        fields: Vec::new(),
    }
}
