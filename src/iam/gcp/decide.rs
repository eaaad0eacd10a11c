//! Google's decision: a deny on the resource or above it wins, and otherwise any grant there suffices.

use std::cell::{LazyCell, RefCell};
use std::collections::BTreeSet;
use std::rc::Rc;

use bylaw_model::hash_index::HashIndex;
use bylaw_model::maps::{HashMap, HashSet};
use bylaw_model::truth::Truth;
use bylaw_model::value::Value;

use super::attributes;
use super::hierarchy::Hierarchy;
use super::ledger::{Entry, Ledger};
use super::members::{Directory, fault, normal};
use super::names::{Aliases, Level, is_open, is_symbolic, leaf};
use super::roles::{self, Roles};
use crate::cel::Verdict;
use crate::matching::Match;
use crate::{
    Authorizer, Binding, Cloud, Decision, Effect, Inputs, Privilege, Query, Response, RoleActions, RoleKind, Zones,
    name_of,
};

/// Positions of bindings, each with the facts that are missing to be sure that it applies.
type Candidates = Rc<[(usize, Vec<String>)]>;

/// The bindings on a resource and above it.
struct Scope {
    all: Vec<(usize, Vec<String>)>,
    by_member: HashIndex,
}

impl Scope {
    /// Those that may be about a principal.
    fn about(&self, principal: &str) -> impl Iterator<Item = &(usize, Vec<String>)> {
        self.by_member.find(&Directory::drawers_for(principal)).into_iter().filter_map(|at| self.all.get(at))
    }
}

pub struct Gcp {
    bindings: Vec<Binding>,
    entries: Vec<Entry>,
    hierarchy: Hierarchy,
    principals: Aliases,
    roles: Roles,
    addresses: HashMap<Rc<str>, Rc<str>>,
    directory: Directory,
    zones: Zones,
    by_target: HashMap<Rc<str>, Vec<usize>>,
    /// The targets that may lie above anything, the projects that go by their ids, and the others by their last segment.
    containers: Vec<Rc<str>>,
    projects: Vec<Rc<str>>,
    by_leaf: HashMap<String, Vec<Rc<str>>>,
    scopes: RefCell<HashMap<Rc<str>, Rc<Scope>>>,
    /// A diff asks about one principal and resource thousands of times in a row.
    last: RefCell<Option<(String, Rc<str>, Candidates)>>,
}

/// A binding that applies, or may.
struct Finding {
    position: usize,
    applies: Match,
}

impl Gcp {
    pub fn new(mut ledger: Ledger<'_>, inputs: &Inputs<'_>) -> Self {
        ledger.find_conflicts();
        let Ledger { mut bindings, entries, hierarchy, principals, roles, mut addresses, .. } = ledger;
        // An address that several configurations use names none of their resources.
        addresses.retain(|_, address| hierarchy.aliases.resolve(address).is_ok());
        let (mut by_target, mut by_leaf) = (HashMap::<_, Vec<_>>::default(), HashMap::<_, Vec<_>>::default());
        let (mut containers, mut projects) = (Vec::new(), Vec::new());
        for (position, binding) in bindings.iter().enumerate() {
            by_target.entry(name_of(&binding.target)).or_default().push(position);
        }
        for target in by_target.keys().cloned() {
            match Level::of(&target) == Level::Resource && !hierarchy.unplaced.contains(&target) && !is_open(&target) {
                true => by_leaf.entry(leaf(&target).to_owned()).or_default().push(target),
                false if hierarchy.is_project_id(&target) => projects.push(target),
                false => containers.push(target),
            }
        }
        for name in bindings.iter_mut().flat_map(|binding| [&mut binding.principal, &mut binding.target]) {
            if let Some(address) = name.as_str().and_then(|name| addresses.get(&*normal(name))) {
                *name = Value::from(address.clone()).at(name.span);
            }
        }
        for binding in bindings.iter_mut().filter(|binding| binding.effect == Effect::Allow) {
            binding.facts.push(("actions", roles.permission_list(&binding.role)));
        }
        let (directory, zones) = (Directory::new(inputs.groups.clone()), inputs.zones.clone());
        let (scopes, last) = Default::default();
        Self {
            bindings,
            entries,
            hierarchy,
            principals,
            roles,
            addresses,
            directory,
            zones,
            by_target,
            containers,
            projects,
            by_leaf,
            scopes,
            last,
        }
    }

    fn principal(&self, text: &str) -> Result<String, String> {
        let email = Some(text).filter(|text| text.contains('@') && !text.contains(':')).map(str::to_lowercase);
        let known = self.principals.resolve(email.as_deref().unwrap_or(text))?;
        Ok(known.map_or_else(|| self.directory.member(text), |name| name.to_string()))
    }

    fn scope(&self, resource: &Rc<str>) -> Rc<Scope> {
        let find = || {
            let chain = self.hierarchy.chain(resource);
            let namesakes = chain.iter().filter_map(|name| self.by_leaf.get(leaf(name))).flatten();
            let projects = if self.hierarchy.is_in_known_project(&chain) { &[][..] } else { &self.projects };
            let all = self.containers.iter().chain(projects).chain(namesakes);
            let others = BTreeSet::from_iter(all.filter(|name| !chain.contains(name)));
            let possible =
                others.into_iter().filter_map(|target| Some((target, vec![self.hierarchy.gap(&chain, target)?])));
            let mut scope = Vec::new();
            for (target, needs) in chain.iter().map(|target| (target, Vec::new())).chain(possible) {
                scope.extend(
                    self.by_target.get(target).into_iter().flatten().map(|position| (*position, needs.clone())),
                );
            }
            let mut by_member = HashIndex::default();
            for (at, (position, _)) in scope.iter().enumerate() {
                let drawers = self.entries.get(*position).map(|entry| self.directory.drawers_of(&entry.member));
                drawers.into_iter().flatten().for_each(|drawer| by_member.add(drawer, at));
            }
            Rc::new(Scope { all: scope, by_member })
        };
        self.scopes.borrow_mut().entry(resource.clone()).or_insert_with(find).clone()
    }

    /// The bindings on a resource and above it that are about the principal.
    fn candidates(&self, principal: &str, resource: &Rc<str>) -> Candidates {
        if let Some((_, _, found)) =
            self.last.borrow().as_ref().filter(|last| last.0 == principal && last.1 == *resource)
        {
            return found.clone();
        }
        let narrow = |(position, gaps): &(usize, Vec<String>)| {
            let (binding, entry) = (self.bindings.get(*position)?, self.entries.get(*position)?);
            let covered = self.covers(&entry.member, principal);
            if covered.is_no() {
                return None;
            }
            let mut needs = covered.needs;
            for exception in binding.except_principals.iter().map(|member| normal(&name_of(member))) {
                let excepted = self.covers(&exception, principal);
                if excepted.is_yes() {
                    return None;
                }
                if excepted.is_no() && self.covers(principal, &exception).is_yes() {
                    needs.push(format!("which of `{principal}` is meant: a deny rule excepts `{exception}`"));
                }
                needs.extend(excepted.needs);
            }
            needs.extend(gaps.iter().chain(&entry.doubt).cloned());
            Some((*position, needs))
        };
        let found: Candidates = self.scope(resource).about(principal).filter_map(narrow).collect();
        self.last.replace(Some((principal.into(), resource.clone(), found.clone())));
        found
    }

    /// Adds to the directory the members that stand for the holders of a basic role.
    fn covers(&self, member: &str, principal: &str) -> Match {
        let (role, project) = match member.split_once(':').filter(|_| member != principal) {
            Some(("projectOwner", project)) => ("roles/owner", project),
            Some(("projectEditor", project)) => ("roles/editor", project),
            Some(("projectViewer", project)) => ("roles/viewer", project),
            _ => return self.directory.covers(member, principal),
        };
        let project = if is_symbolic(project) { project.into() } else { format!("projects/{project}") };
        let project = self.hierarchy.resolve(&project).ok().flatten().unwrap_or(project.into());
        let holds = |(position, gaps): &(usize, Vec<String>)| {
            self.bindings.get(*position).filter(|binding| binding.role.as_str() == Some(role))?;
            let entry = self.entries.get(*position)?;
            Some(match (self.directory.covers(&entry.member, principal), gaps.first().or(entry.doubt.as_ref())) {
                (found, Some(need)) if found.is_yes() => Match::unknown(need.clone()),
                (found, _) => found,
            })
        };
        Match::any(self.scope(&project).about(principal).filter_map(holds)).with_first_need_only()
    }

    /// Whether a binding is about a role, or about a permission in its short form.
    fn concerns(&self, binding: &Binding, privilege: &Privilege) -> Match {
        let lists = |list: &[Value], permission| {
            list.iter().filter_map(Value::as_str).any(|name| roles::covers(name, permission))
        };
        let parts = std::iter::once(&binding.role).chain(&binding.actions).chain(&binding.except_actions);
        let unknown = parts.flat_map(Value::unknowns).next();
        if let Some(unknown) =
            unknown.filter(|_| binding.effect == Effect::Allow || matches!(privilege, Privilege::Action(_)))
        {
            return Match::unknown(unknown.cause.to_string());
        }
        match (privilege, binding.role.as_str()) {
            (Privilege::Role(wanted), role) => {
                role.is_some_and(|role| role == &**wanted || role.strip_prefix("roles/") == Some(wanted)).into()
            }
            (Privilege::Action(permission), Some(role)) => {
                self.roles.holds(role, permission).map_or_else(|| Match::unknown(roles::need(role)), Match::from)
            }
            (Privilege::Action(permission), None) => {
                (lists(&binding.actions, permission) && !lists(&binding.except_actions, permission)).into()
            }
        }
    }

    fn answer(&self, query: &Query<'_>) -> Result<Response, String> {
        let (privilege, permission) = match query.privilege {
            Privilege::Action(action) if action.contains(':') || action.starts_with("Microsoft.") => {
                return Ok(Response::nothing_grants());
            }
            Privilege::Action(action) => {
                let permission: Rc<str> = roles::short(action).into();
                (Privilege::Action(permission.clone()), Some(permission))
            }
            Privilege::Role(role) => (Privilege::Role(self.roles.aliases.resolve(role)?.unwrap_or(role.clone())), None),
        };
        let Some(resource) = self.hierarchy.resolve(query.resource)? else { return Ok(Response::nothing_grants()) };
        let context = LazyCell::new(|| attributes::complete(query.context, &resource, permission.as_deref()));
        let (mut allows, mut denies) = (Vec::new(), Vec::new());
        for &(position, ref missing) in self.candidates(&self.principal(query.principal)?, &resource).iter() {
            let Some((binding, entry)) = self.bindings.get(position).zip(self.entries.get(position)) else { continue };
            let applies = self
                .concerns(binding, &privilege)
                .and(|| Match {
                    truth: if missing.is_empty() { Truth::Yes } else { Truth::Unknown },
                    needs: missing.clone(),
                })
                .and(|| match entry.program.as_deref() {
                    None => Match::YES,
                    Some(Ok(program)) => condition_match(binding, program.decide(&context, &self.zones)),
                    Some(Err(error)) => {
                        Match::unknown(format!("a condition that parses in `{}`: {error}", binding.owner))
                    }
                });
            if applies.is_no() {
                continue;
            }
            match binding.effect {
                Effect::Allow => allows.push(Finding { position, applies }),
                Effect::Deny => denies.push(Finding { position, applies }),
            }
        }
        Ok(combine(allows, denies))
    }
}

/// Whether a binding's condition lets it apply.
fn condition_match(binding: &Binding, verdict: Verdict) -> Match {
    let is_deny = binding.effect == Effect::Deny;
    match verdict {
        Verdict::Holds(holds) => holds.into(),
        Verdict::Fails => is_deny.into(),
        Verdict::Remains(rest) if is_deny => Match::conditional(format!("!({rest})")),
        Verdict::Remains(rest) => Match::conditional(rest),
        Verdict::Refused(why) => Match::unknown(format!("a simpler condition in `{}`: {why}", binding.owner)),
    }
}

fn combine(mut allows: Vec<Finding>, mut denies: Vec<Finding>) -> Response {
    let allowed = Truth::any(allows.iter().map(|allow| allow.applies.truth));
    let denied = Truth::any(denies.iter().map(|deny| deny.applies.truth));
    if denied == Truth::Yes {
        denies.retain(|deny| deny.applies.is_yes());
        return citing(Decision::ExplicitDeny, denies);
    }
    if allowed == Truth::No {
        return Response::nothing_grants();
    }
    if allowed == Truth::Yes {
        allows.retain(|allow| allow.applies.is_yes());
    }
    allows.append(&mut denies);
    citing(Decision::of_grant(allowed & !denied), allows)
}

fn citing(decision: Decision, findings: Vec<Finding>) -> Response {
    let by = findings.iter().map(|finding| finding.position).collect();
    Response::new(decision, by, findings.into_iter().flat_map(|finding| finding.applies.needs).collect())
}

impl Authorizer for Gcp {
    fn cloud(&self) -> Cloud {
        Cloud::Gcp
    }

    fn bindings(&self) -> &[Binding] {
        &self.bindings
    }

    fn decide(&self, query: &Query<'_>) -> Response {
        self.answer(query).unwrap_or_else(|need| Response {
            decision: Decision::Unknown,
            by: Vec::new(),
            needs: vec![need],
        })
    }

    fn principals(&self) -> Vec<Rc<str>> {
        let (mut seen, mut principals) = (HashSet::default(), Vec::new());
        for binding in &self.bindings {
            for written in std::iter::once(&binding.principal).chain(&binding.except_principals).map(name_of) {
                let member = normal(&written);
                if seen.insert(member.clone()) {
                    principals.push(if binding.effect == Effect::Allow { written } else { member.as_str().into() });
                    let members = self.directory.members(&member).into_iter();
                    principals.extend(members.filter(|member| seen.insert(member.clone())).map(Rc::from));
                }
            }
        }
        principals
    }

    fn role_kind(&self, name: &str) -> Option<RoleKind> {
        let in_full = format!("roles/{name}");
        let is_bound = self.bindings.iter().any(|binding| binding.role.as_str() == Some(&in_full));
        let is_defined = self.roles.aliases.resolve(name) != Ok(None) || self.roles.permissions(&in_full).is_some();
        (is_bound || is_defined).then_some(RoleKind::Granted)
    }

    fn role_actions(&self, role: &str) -> Option<RoleActions> {
        Some((self.roles.permissions(role)?.map(Rc::from).collect(), Vec::new()))
    }

    fn ancestries(&self) -> Vec<(Rc<str>, Vec<Rc<str>>)> {
        let shown = |name: Rc<str>| self.addresses.get(&name).cloned().unwrap_or(name);
        let all = self.hierarchy.ancestries().into_iter();
        all.map(|(name, ancestors)| (shown(name), ancestors.into_iter().map(shown).collect())).collect()
    }

    fn knows(&self, name: &str) -> bool {
        let is_member = !is_symbolic(name)
            && [Effect::Allow, Effect::Deny]
                .into_iter()
                .any(|effect| fault(&self.directory.member(name), effect).is_none());
        is_member || self.hierarchy.resolve(name) != Ok(None) || self.principals.resolve(name) != Ok(None)
    }
}
