//! Prepares the bindings of one version for comparison with those of the other.

use std::rc::Rc;

use bylaw_model::ids::hash_of;
use bylaw_model::maps::{HashMap, HashSet};

use super::CloudView;
use super::guard::Guard;
use super::pairing::{self, DocumentNumbers, Documents};
use super::signature::{Signature, Term};
use super::version::{CloudVersion, VersionedBinding, VersionedEntity};
use crate::{Authorizer, Binding, Cloud, Effect, Privilege, Response};

pub struct ComparedBinding<'a> {
    /// The binding's position among the authorizer's bindings.
    pub position: usize,
    pub binding: &'a Binding,
    pub signature: &'a Signature,
    /// Which document and stack it is in, where several mean different things by one of its names.
    pub place: Option<u64>,
}

impl ComparedBinding<'_> {
    /// Whether some of the others apply whenever this does, for one of its actions or for its role.
    pub fn is_covered(&self, action: Option<&Term>, guard: &Guard, others: &[&ComparedBinding<'_>]) -> bool {
        let includes = |other: &&&ComparedBinding<'_>| {
            other.place == self.place && other.signature.includes(self.signature, action)
        };
        let guards: Vec<&Guard> = others.iter().filter(includes).map(|other| &*other.signature.guard).collect();
        guard.implies_any(&guards)
    }

    /// [`ComparedBinding::is_covered`] for as much of it as bears on a question.
    pub fn is_covered_for(&self, privilege: &Privilege, others: &[&ComparedBinding<'_>]) -> bool {
        let Signature { actions, guard, key, .. } = self.signature;
        if others.iter().any(|other| (other.signature.key, other.place) == (*key, self.place)) {
            return true;
        }
        if let Privilege::Action(name) = privilege {
            let asked = Term::action(name);
            if asked.is_certain() && actions.iter().any(|action| action.is_certain() && action.covers(&asked)) {
                return self.is_covered(Some(&asked), guard, others);
            }
        }
        self.is_covered(None, guard, others) && actions.iter().all(|it| self.is_covered(Some(it), guard, others))
    }
}

pub struct ComparedVersion<'a> {
    pub authorizer: Option<&'a dyn Authorizer>,
    pub entries: Vec<ComparedBinding<'a>>,
    keys: HashSet<(u64, Option<u64>)>,
    by_principal: HashMap<&'a str, Vec<usize>>,
    /// Each with its place, as an entry's would be.
    created: HashMap<&'a str, Vec<(&'a VersionedEntity, u64)>>,
    cloud_names: HashSet<u64>,
    /// The names under which different unknowns or secrets are printed.
    ambiguous_names: HashSet<&'a str>,
}

/// One version in one cloud, with the numbers of its documents.
struct NumberedVersion<'a> {
    authorizer: Option<&'a dyn Authorizer>,
    version: &'a CloudVersion,
    numbers: DocumentNumbers,
}

impl<'a> NumberedVersion<'a> {
    fn bindings(&self) -> impl Iterator<Item = (&'a Binding, &'a Signature, u64)> {
        let bindings = self.authorizer.map(Authorizer::bindings).unwrap_or_default();
        bindings.iter().zip(&self.version.bindings).map(|(binding, VersionedBinding { signature, document })| {
            // Azure's nested deployments share their names with the template around them. AWS's nested stacks do not.
            let stack = if binding.cloud == Cloud::Aws { &binding.parent } else { &None };
            (binding, signature, self.place(document, stack))
        })
    }

    fn place(&self, document: &str, stack: &Option<Rc<str>>) -> u64 {
        hash_of((self.numbers.get(document), stack))
    }

    /// The names that mean something of each document's own, and that several documents use.
    fn shared_names(&self) -> HashSet<&'a str> {
        let mut uses = Vec::new();
        for VersionedEntity { created, document, .. } in &self.version.created {
            uses.push((&*created.label, self.place(document, &created.parent)));
        }
        for (binding, signature, place) in self.bindings() {
            if self.authorizer.is_some_and(|authorizer| authorizer.is_local(&binding.principal)) {
                uses.push((&signature.principal.name, place));
            }
            // Each template has its own parameters, but all share the account and the region.
            let has_unknown = |term: &&Term| term.name.replace("${AWS::", "").contains("${");
            uses.extend(
                [&signature.principal, &signature.target].into_iter().filter(has_unknown).map(|it| (&*it.name, place)),
            );
        }
        let (mut first_places, mut shared) = (HashMap::default(), HashSet::default());
        for (name, place) in uses {
            if *first_places.entry(name).or_insert(place) != place {
                shared.insert(name);
            }
        }
        shared
    }
}

/// A name, and each beginning of it that may be a resource with a path after it.
fn stems(name: &str) -> impl Iterator<Item = &str> {
    std::iter::once(name).chain(name.match_indices(['/', ':']).filter_map(|(end, _)| name.get(..end)))
}

impl<'a> ComparedVersion<'a> {
    pub fn pair(cloud: Cloud, later: CloudView<'a>, earlier: CloudView<'a>) -> (Self, Self) {
        const NOTHING: &CloudVersion = &CloudVersion { bindings: Vec::new(), created: Vec::new() };
        let version = |compared: CloudView<'a>| compared.version.clouds.get(&cloud).unwrap_or(NOTHING);
        let documents = |compared: CloudView<'a>| {
            let mut documents = Documents::default();
            for binding in &version(compared).bindings {
                documents.add(&binding.document, binding.signature.key);
            }
            for entity in &version(compared).created {
                documents.add(&entity.document, hash_of(&entity.created.label));
            }
            documents
        };
        let numbers = pairing::pair(&documents(later), &documents(earlier));
        let later = NumberedVersion { authorizer: later.authorizer, version: version(later), numbers: numbers.later };
        let earlier =
            NumberedVersion { authorizer: earlier.authorizer, version: version(earlier), numbers: numbers.earlier };
        let shared = &later.shared_names() | &earlier.shared_names();
        (Self::new(&later, &shared), Self::new(&earlier, &shared))
    }

    fn new(numbered: &NumberedVersion<'a>, shared: &HashSet<&str>) -> Self {
        let mut side = Self {
            authorizer: numbered.authorizer,
            entries: Vec::new(),
            keys: HashSet::default(),
            by_principal: HashMap::default(),
            created: HashMap::default(),
            cloud_names: HashSet::default(),
            ambiguous_names: HashSet::default(),
        };
        let mut first_sources = HashMap::default();
        for (position, (binding, signature, place)) in numbered.bindings().enumerate() {
            let mut names = stems(&signature.principal.name).chain(stems(&signature.target.name));
            let place = if names.any(|name| shared.contains(name)) { Some(place) } else { None };
            for term in signature.terms().filter(|term| term.source.is_some()) {
                if *first_sources.entry(&term.name).or_insert(term.source) != term.source {
                    side.ambiguous_names.insert(&term.name);
                }
            }
            side.keys.insert((signature.key, place));
            side.by_principal.entry(&signature.principal.name).or_default().push(position);
            side.entries.push(ComparedBinding { position, binding, signature, place });
        }
        for resource in &numbered.version.created {
            let place = numbered.place(&resource.document, &resource.created.parent);
            side.created.entry(&resource.created.label).or_default().push((resource, place));
            side.cloud_names.extend(resource.created.cloud_name);
        }
        side
    }

    pub fn has_same(&self, entry: &ComparedBinding<'_>) -> bool {
        self.keys.contains(&(entry.signature.key, entry.place))
    }

    /// Whether a question with this name in it is about any one of several things.
    pub fn is_ambiguous(&self, name: &str) -> bool {
        self.ambiguous_names.contains(name) || self.ambiguous_names.contains(&*Term::action(name).name)
    }

    pub fn cited<'s>(&'s self, answer: &Response) -> impl Iterator<Item = &'s ComparedBinding<'a>> + use<'s, 'a> {
        answer.by.clone().into_iter().filter_map(|position| self.entries.get(position))
    }

    /// The entries that may include one with this principal.
    pub fn about(&self, principal: &str) -> Vec<&ComparedBinding<'a>> {
        let everyone = if principal == "*" { None } else { self.by_principal.get("*") };
        let positions = self.by_principal.get(principal).into_iter().chain(everyone).flatten();
        positions.filter_map(|position| self.entries.get(*position)).collect()
    }

    fn entity(&self, label: &str, place: Option<u64>) -> Option<&'a VersionedEntity> {
        let namesakes = self.created.get(label)?;
        namesakes.iter().find(|(_, own)| place.is_none_or(|place| place == *own)).map(|(resource, _)| *resource)
    }

    /// When one of this version's limits would still matter in a later one: not once what it is on has been deleted.
    pub fn guard_in(&self, later: &ComparedVersion<'_>, entry: &ComparedBinding<'_>) -> Guard {
        let mut guard = Guard::clone(&entry.signature.guard);
        let mut labels = vec![&*entry.signature.principal.name];
        // The target of an allow says what is left over, and not what is limited.
        if entry.binding.effect == Effect::Deny {
            labels.extend(stems(&entry.signature.target.name));
        }
        for label in labels {
            let Some(VersionedEntity { created, .. }) = self.entity(label, entry.place) else { continue };
            if created.is_retained {
                continue;
            }
            let is_relabelled = created.cloud_name.is_some_and(|name| later.cloud_names.contains(&name));
            match later.entity(label, entry.place) {
                Some(counterpart) => guard = guard.and(&counterpart.guard),
                None if is_relabelled => {}
                None => return Guard::never(),
            }
        }
        guard
    }
}
