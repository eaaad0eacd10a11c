//! The bindings of one version, ready to be set against those of the other.

use std::rc::Rc;

use bylaw_model::ids::hash_of;
use bylaw_model::maps::{HashMap, HashSet};

use super::Compared;
use super::guard::Guard;
use super::places::{self, Documents, Numbers};
use super::signature::{Signature, Term};
use super::version::{CloudVersion, CreatedResource};
use crate::{Authorizer, Binding, Cloud, Effect, Privilege, Response};

pub struct Entry<'a> {
    /// Among the estate's bindings.
    pub position: usize,
    pub binding: &'a Binding,
    pub signature: &'a Signature,
    /// Which document and stack it is in, where several mean different things by one of its names.
    pub place: Option<u64>,
}

impl Entry<'_> {
    /// Whether some of the others apply whenever this does, for one of its actions or for its role.
    pub fn is_covered(&self, action: Option<&Term>, guard: &Guard, others: &[&Entry<'_>]) -> bool {
        let includes =
            |other: &&&Entry<'_>| other.place == self.place && other.signature.includes(self.signature, action);
        let guards: Vec<&Guard> = others.iter().filter(includes).map(|other| &*other.signature.guard).collect();
        guard.implies_any(&guards)
    }

    /// [`Entry::is_covered`] for as much of it as bears on a question.
    pub fn is_covered_for(&self, privilege: &Privilege, others: &[&Entry<'_>]) -> bool {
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

pub struct Side<'a> {
    pub authorizer: Option<&'a dyn Authorizer>,
    pub entries: Vec<Entry<'a>>,
    keys: HashSet<(u64, Option<u64>)>,
    by_principal: HashMap<&'a str, Vec<usize>>,
    /// Each with its place, as an entry's would be.
    created: HashMap<&'a str, Vec<(&'a CreatedResource, u64)>>,
    cloud_names: HashSet<u64>,
    /// The names under which different unknowns or secrets are printed.
    unclear_names: HashSet<&'a str>,
}

/// One version in one cloud, with the numbers of its documents.
struct Numbered<'a> {
    authorizer: Option<&'a dyn Authorizer>,
    version: &'a CloudVersion,
    numbers: Numbers,
}

impl<'a> Numbered<'a> {
    fn bindings(&self) -> impl Iterator<Item = (&'a Binding, &'a Signature, u64)> {
        let bindings = self.authorizer.map(Authorizer::bindings).unwrap_or_default();
        bindings.iter().zip(&self.version.bindings).map(|(binding, (signature, document))| {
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
        for CreatedResource { created, document, .. } in &self.version.created {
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
        let mut first_places = HashMap::default();
        uses.retain(|(name, place)| first_places.entry(*name).or_insert(*place) != place);
        uses.into_iter().map(|(name, _)| name).collect()
    }
}

/// A name, and each beginning of it that may be a resource with a path after it.
fn stems(name: &str) -> impl Iterator<Item = &str> {
    std::iter::once(name).chain(name.match_indices(['/', ':']).filter_map(|(end, _)| name.get(..end)))
}

impl<'a> Side<'a> {
    pub fn pair(cloud: Cloud, later: Compared<'a>, earlier: Compared<'a>) -> (Self, Self) {
        const NOTHING: &CloudVersion = &CloudVersion { bindings: Vec::new(), created: Vec::new() };
        let version = |compared: Compared<'a>| compared.version.clouds.get(&cloud).unwrap_or(NOTHING);
        let documents = |compared: Compared<'a>| {
            let mut documents = Documents::default();
            version(compared).bindings.iter().for_each(|(signature, name)| documents.add(name, signature.key));
            version(compared).created.iter().for_each(|it| documents.add(&it.document, hash_of(&it.created.label)));
            documents
        };
        let (later_numbers, earlier_numbers) = places::pair(&documents(later), &documents(earlier));
        let later = Numbered { authorizer: later.authorizer, version: version(later), numbers: later_numbers };
        let earlier = Numbered { authorizer: earlier.authorizer, version: version(earlier), numbers: earlier_numbers };
        let shared = &later.shared_names() | &earlier.shared_names();
        (Self::new(&later, &shared), Self::new(&earlier, &shared))
    }

    fn new(numbered: &Numbered<'a>, shared: &HashSet<&str>) -> Self {
        let mut side = Self {
            authorizer: numbered.authorizer,
            entries: Vec::new(),
            keys: HashSet::default(),
            by_principal: HashMap::default(),
            created: HashMap::default(),
            cloud_names: HashSet::default(),
            unclear_names: HashSet::default(),
        };
        let mut first_sources = HashMap::default();
        for (position, (binding, signature, place)) in numbered.bindings().enumerate() {
            let mut names = stems(&signature.principal.name).chain(stems(&signature.target.name));
            let place = names.any(|name| shared.contains(name)).then_some(place);
            for term in signature.terms().filter(|term| term.source != 0) {
                if *first_sources.entry(&term.name).or_insert(term.source) != term.source {
                    side.unclear_names.insert(&term.name);
                }
            }
            side.keys.insert((signature.key, place));
            side.by_principal.entry(&signature.principal.name).or_default().push(position);
            side.entries.push(Entry { position, binding, signature, place });
        }
        for resource in &numbered.version.created {
            let place = numbered.place(&resource.document, &resource.created.parent);
            side.created.entry(&resource.created.label).or_default().push((resource, place));
            side.cloud_names.extend(resource.created.cloud_name);
        }
        side
    }

    pub fn has_same(&self, entry: &Entry<'_>) -> bool {
        self.keys.contains(&(entry.signature.key, entry.place))
    }

    /// Whether a question with this name in it is about any one of several things.
    pub fn is_unclear(&self, name: &str) -> bool {
        self.unclear_names.contains(name) || self.unclear_names.contains(&*Term::action(name).name)
    }

    pub fn cited<'s>(&'s self, answer: &Response) -> impl Iterator<Item = &'s Entry<'a>> + use<'s, 'a> {
        answer.by.clone().into_iter().filter_map(|position| self.entries.get(position))
    }

    /// The entries that may include one with this principal.
    pub fn about(&self, principal: &str) -> Vec<&Entry<'a>> {
        let everyone = if principal == "*" { None } else { self.by_principal.get("*") };
        let positions = self.by_principal.get(principal).into_iter().chain(everyone).flatten();
        positions.filter_map(|position| self.entries.get(*position)).collect()
    }

    fn creating(&self, label: &str, place: Option<u64>) -> Option<&'a CreatedResource> {
        let namesakes = self.created.get(label)?;
        namesakes.iter().find(|(_, own)| place.is_none_or(|place| place == *own)).map(|(resource, _)| *resource)
    }

    /// When one of this version's limits would still matter in a later one: not once what it is on has been deleted.
    pub fn guard_in(&self, later: &Side<'_>, entry: &Entry<'_>) -> Guard {
        let mut guard = Guard::clone(&entry.signature.guard);
        // The target of an allow says what is left over, and not what is limited.
        let is_deny = entry.binding.effect == Effect::Deny;
        let targets = stems(&entry.signature.target.name).take(if is_deny { usize::MAX } else { 0 });
        for label in std::iter::once(&*entry.signature.principal.name).chain(targets) {
            let Some(CreatedResource { created, .. }) = self.creating(label, entry.place) else { continue };
            let is_renamed = created.cloud_name.is_some_and(|name| later.cloud_names.contains(&name));
            match later.creating(label, entry.place) {
                _ if created.is_retained => {}
                Some(counterpart) => guard = guard.and(&counterpart.guard),
                None if is_renamed => {}
                None => return Guard::default(),
            }
        }
        guard
    }
}
