//! Changes to what no binding stands for: gaps, and grants of kinds that are not modelled.

use std::rc::Rc;

use bylaw_formats::Fingerprints;
use bylaw_model::ids::hash_of;
use bylaw_model::maps::{HashMap, HashSet};
use bylaw_model::resource::Resource;
use bylaw_model::value::Span;

use super::Version;
use super::guard::Guard;
use super::places::{self, Documents, Numbers};
use super::settings::Setting;
use crate::name_of;
use crate::unmodelled::Unmodelled;

pub struct UnreadPart {
    pub span: Span,
    pub message: Rc<str>,
    /// Tells it from the other parts of its document.
    subject: u64,
    clauses: Vec<Clause>,
    guard: Rc<Guard>,
    /// Taking it away may widen access.
    may_deny: bool,
    document: Rc<str>,
}

/// One thing that a part grants.
struct Clause {
    digest: u64,
    exceptions: Vec<u64>,
    /// In a role's definition, the permission.
    permission: Option<Rc<str>>,
}

impl UnreadPart {
    pub fn of_grant(grant: Unmodelled<'_>, guard: Rc<Guard>, document: Rc<str>, prints: &Fingerprints<'_>) -> Self {
        let Unmodelled { resource, span, message, clauses, may_deny } = grant;
        let digest = |value| prints.of_terms(value, resource.span);
        let clauses = clauses.iter().map(|clause| Clause {
            digest: digest(&clause.terms),
            exceptions: clause.exceptions.iter().map(digest).collect(),
            permission: clause.permission.as_ref().map(name_of),
        });
        let subject =
            hash_of((&message, &resource.type_name, digest(&resource.cloud.namespace), &resource.origin.parent));
        Self { span, message: message.into(), subject, clauses: clauses.collect(), guard, may_deny, document }
    }

    pub fn of_gap(span: Span, message: &str, digest: u64, document: Rc<str>) -> Self {
        let clauses = vec![Clause { digest, exceptions: Vec::new(), permission: None }];
        // The message may hold the path of a file, which differs between the versions.
        Self {
            span,
            message: message.into(),
            subject: digest,
            clauses,
            guard: Guard::always().into(),
            may_deny: true,
            document,
        }
    }
}

pub struct SettingPart {
    span: Span,
    message: String,
    /// Which setting of which resource it is.
    subject: u64,
    digest: u64,
    matters: bool,
    document: Rc<str>,
}

impl SettingPart {
    pub fn new(resource: &Resource, setting: Setting, document: Rc<str>, prints: &Fingerprints<'_>) -> Self {
        let Setting { terms, span, message, matters } = setting;
        let digest = |value| prints.of_terms(value, resource.span);
        let subject =
            hash_of((&message, &resource.type_name, digest(&resource.cloud.namespace), &resource.origin.parent));
        Self { span, message, subject, digest: digest(&terms), matters, document }
    }
}

pub struct UnreadChange<'a> {
    pub span: Span,
    pub message: &'a str,
    /// It is in the earlier version only.
    pub is_removed: bool,
}

/// The parts that are new or changed, and those that are gone and may have denied something. `is_gained` says whether
/// a permission is among the gains already.
pub fn unread_changes<'a>(
    later: &'a Version,
    earlier: &'a Version,
    is_gained: &dyn Fn(&str) -> bool,
) -> Vec<UnreadChange<'a>> {
    let (later_numbers, earlier_numbers) = places::pair(&documents(later), &documents(earlier));
    let shared = &shared_subjects(later) | &shared_subjects(earlier);
    let later = Parts::new(later, later_numbers, &shared);
    let earlier = Parts::new(earlier, earlier_numbers, &shared);
    let (mut changes, mut listed) = (Vec::new(), HashSet::default());
    for part in &later.version.unread {
        let added = earlier.lacks(part, later.key(part));
        let is_listed = added.iter().any(|clause| clause.permission.as_deref().is_some_and(is_gained));
        if !added.is_empty() && !is_listed {
            listed.insert((&part.message, later.numbers.get(&part.document)));
            changes.push(UnreadChange { span: part.span, message: &part.message, is_removed: false });
        }
    }
    for part in earlier.version.unread.iter().filter(|part| part.may_deny) {
        let is_listed = listed.contains(&(&part.message, earlier.numbers.get(&part.document)));
        if !is_listed && !later.lacks(part, earlier.key(part)).is_empty() {
            changes.push(UnreadChange { span: part.span, message: &part.message, is_removed: true });
        }
    }
    changes.extend(changed_settings(later.version, earlier.version));
    changes
}

/// Each setting is compared with that of the same document, or with any namesake if the resource has moved.
fn changed_settings<'a>(later: &'a Version, earlier: &Version) -> Vec<UnreadChange<'a>> {
    let documents = |version: &Version| {
        let mut documents = Documents::default();
        version.settings.iter().for_each(|it| documents.add(&it.document, hash_of((it.subject, it.digest))));
        documents
    };
    let (later_numbers, earlier_numbers) = places::pair(&documents(later), &documents(earlier));
    let kept: HashSet<_> = later.settings.iter().map(|it| (it.subject, later_numbers.get(&it.document))).collect();
    let mut in_place = HashMap::<_, HashSet<u64>>::default();
    let mut moved = HashMap::<_, HashSet<u64>>::default();
    for setting in &earlier.settings {
        let key = (setting.subject, earlier_numbers.get(&setting.document));
        if kept.contains(&key) {
            in_place.entry(key).or_default().insert(setting.digest);
        } else {
            moved.entry(setting.subject).or_default().insert(setting.digest);
        }
    }
    let mut changes = Vec::new();
    for setting in later.settings.iter().filter(|setting| setting.matters) {
        let key = (setting.subject, later_numbers.get(&setting.document));
        let digests = in_place.get(&key).or_else(|| moved.get(&setting.subject));
        if digests.is_some_and(|digests| !digests.contains(&setting.digest)) {
            changes.push(UnreadChange { span: setting.span, message: &setting.message, is_removed: false });
        }
    }
    changes
}

fn documents(version: &Version) -> Documents {
    let mut documents = Documents::default();
    for part in &version.unread {
        part.clauses.iter().for_each(|clause| documents.add(&part.document, hash_of((part.subject, clause.digest))));
    }
    documents
}

/// Those that several documents have.
fn shared_subjects(version: &Version) -> HashSet<u64> {
    let (mut first_documents, mut shared) = (HashMap::default(), HashSet::default());
    for part in &version.unread {
        if *first_documents.entry(part.subject).or_insert(&part.document) != &part.document {
            shared.insert(part.subject);
        }
    }
    shared
}

struct Parts<'a, 's> {
    version: &'a Version,
    numbers: Numbers,
    shared: &'s HashSet<u64>,
    /// By the key of their part, and their digest.
    clauses: HashMap<(u64, u64), Vec<(&'a Clause, &'a Guard)>>,
}

impl<'a, 's> Parts<'a, 's> {
    fn new(version: &'a Version, numbers: Numbers, shared: &'s HashSet<u64>) -> Self {
        let mut parts = Self { version, numbers, shared, clauses: HashMap::default() };
        for part in &version.unread {
            let key = parts.key(part);
            for clause in &part.clauses {
                parts.clauses.entry((key, clause.digest)).or_default().push((clause, &part.guard));
            }
        }
        parts
    }

    /// What its counterpart has too. A part may move to another document, unless it has a namesake.
    fn key(&self, part: &UnreadPart) -> u64 {
        let document = if self.shared.contains(&part.subject) { self.numbers.get(&part.document) } else { None };
        hash_of((part.subject, document))
    }

    /// The clauses of the other version's part that this version does not have.
    fn lacks<'p>(&self, part: &'p UnreadPart, key: u64) -> Vec<&'p Clause> {
        let is_here = |clause: &Clause| {
            let alike = self.clauses.get(&(key, clause.digest)).into_iter().flatten();
            let as_wide = alike.filter(|(own, _)| own.exceptions.iter().all(|it| clause.exceptions.contains(it)));
            part.guard.implies_any(&as_wide.map(|(_, guard)| *guard).collect::<Vec<_>>())
        };
        part.clauses.iter().filter(|clause| !is_here(clause)).collect()
    }
}
