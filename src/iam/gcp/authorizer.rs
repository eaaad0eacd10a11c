//! Finds the bindings that apply to a request. `combine` decides from them.

use std::cell::{LazyCell, RefCell};
use std::rc::Rc;

use bylaw_model::hash_index::HashIndex;
use bylaw_model::maps::{HashMap, HashSet};
use bylaw_model::value::Value;

use super::attributes;
use super::collector::{BindingCollector, BindingDetails};
use super::combine::{BindingMatch, combine, condition_match};
use super::hierarchy::Hierarchy;
use super::members::{canonical, format_error};
use super::memberships::Memberships;
use super::names::{Aliases, is_symbolic};
use super::roles::{self, Roles};
use super::targets::{Candidate, TargetIndex};
use crate::matching::Match;
use crate::{
    Ancestry, Authorizer, Binding, Cloud, Decision, Effect, Inputs, Privilege, Query, Response, RoleActions, RoleKind,
    Zones, name_of,
};

/// The bindings on a resource and above it.
struct Scope {
    all: Vec<Candidate>,
    by_member: HashIndex,
}

impl Scope {
    /// The bindings that may be about a principal.
    fn about(&self, principal: &str) -> impl Iterator<Item = &Candidate> {
        self.by_member.find(&Memberships::keys_for_principal(principal)).into_iter().filter_map(|at| self.all.get(at))
    }
}

struct CachedCandidates {
    principal: String,
    resource: Rc<str>,
    candidates: Rc<[Candidate]>,
}

pub struct GcpAuthorizer {
    bindings: Vec<Binding>,
    details: Vec<BindingDetails>,
    hierarchy: Hierarchy,
    principals: Aliases,
    roles: Roles,
    addresses: HashMap<Rc<str>, Rc<str>>,
    memberships: Memberships,
    zones: Zones,
    targets: TargetIndex,
    /// Caches the scope of each resource that has been asked about.
    scopes: RefCell<HashMap<Rc<str>, Rc<Scope>>>,
    /// A diff asks about one principal and resource thousands of times in a row.
    last: RefCell<Option<CachedCandidates>>,
}

impl GcpAuthorizer {
    pub fn new(collector: BindingCollector<'_>, inputs: &Inputs<'_>) -> Self {
        let BindingCollector { mut bindings, mut details, hierarchy, principals, roles, mut addresses, owners, .. } =
            collector;
        owners.mark_conflicts(&mut bindings, &mut details);
        // Build the index first, because it needs the cloud's names and the bindings are about to lose them.
        let targets = TargetIndex::new(&bindings, &hierarchy);
        // An address that several configurations use names none of their resources.
        addresses.retain(|_, address| hierarchy.aliases.resolve(address).is_ok());
        for binding in &mut bindings {
            for name in [&mut binding.principal, &mut binding.target] {
                if let Some(address) = name.as_str().and_then(|name| addresses.get(&*canonical(name))) {
                    *name = Value::from(address.clone()).at(name.span);
                }
            }
            if binding.effect == Effect::Allow {
                binding.facts.push(("actions", roles.permission_list(&binding.role)));
            }
        }
        Self {
            bindings,
            details,
            hierarchy,
            principals,
            roles,
            addresses,
            memberships: Memberships::new(inputs.groups.clone()),
            zones: inputs.zones.clone(),
            targets,
            scopes: RefCell::default(),
            last: RefCell::default(),
        }
    }

    fn get(&self, position: usize) -> Option<(&Binding, &BindingDetails)> {
        self.bindings.get(position).zip(self.details.get(position))
    }

    /// The member that a request names, in canonical form. The error says that the name is ambiguous.
    fn principal(&self, text: &str) -> Result<String, String> {
        let is_bare_email = text.contains('@') && !text.contains(':');
        let alias = if is_bare_email { text.to_lowercase() } else { text.to_owned() };
        let known = self.principals.resolve(&alias)?;
        Ok(known.map_or_else(|| self.memberships.member(text), |name| name.to_string()))
    }

    fn scope(&self, resource: &Rc<str>) -> Rc<Scope> {
        if let Some(known) = self.scopes.borrow().get(resource) {
            return known.clone();
        }
        let all = self.targets.reaching(resource, &self.hierarchy);
        let mut by_member = HashIndex::default();
        for (at, candidate) in all.iter().enumerate() {
            let Some(details) = self.details.get(candidate.position) else { continue };
            let Some(keys) = self.memberships.keys_of_member(&details.member) else {
                by_member.add(None, at);
                continue;
            };
            for key in keys {
                by_member.add(Some(key), at);
            }
        }
        let scope = Rc::new(Scope { all, by_member });
        self.scopes.borrow_mut().insert(resource.clone(), scope.clone());
        scope
    }

    /// The bindings on a resource and above it that are about the principal.
    fn candidates(&self, principal: &str, resource: &Rc<str>) -> Rc<[Candidate]> {
        if let Some(last) = &*self.last.borrow()
            && last.principal == principal
            && last.resource == *resource
        {
            return last.candidates.clone();
        }
        let scope = self.scope(resource);
        let candidates: Rc<[Candidate]> =
            scope.about(principal).filter_map(|candidate| self.for_principal(candidate, principal)).collect();
        self.last.replace(Some(CachedCandidates {
            principal: principal.into(),
            resource: resource.clone(),
            candidates: candidates.clone(),
        }));
        candidates
    }

    /// The candidate with all that is missing to be sure that it applies to the principal. None if it does not.
    fn for_principal(&self, candidate: &Candidate, principal: &str) -> Option<Candidate> {
        let (binding, details) = self.get(candidate.position)?;
        let covered = self.covers(&details.member, principal);
        if covered.is_no() {
            return None;
        }
        let mut needs = covered.needs;
        for exception in binding.except_principals.iter().map(|member| canonical(&name_of(member))) {
            let excepted = self.covers(&exception, principal);
            if excepted.is_yes() {
                return None;
            }
            if excepted.is_no() && self.covers(principal, &exception).is_yes() {
                needs.push(format!("which of `{principal}` is meant: a deny rule excepts `{exception}`"));
            }
            needs.extend(excepted.needs);
        }
        needs.extend(candidate.needs.iter().chain(&details.doubt).cloned());
        Some(Candidate { position: candidate.position, needs })
    }

    /// [`Memberships::covers`], and also for the members that stand for the holders of a basic role.
    fn covers(&self, member: &str, principal: &str) -> Match {
        if member == principal {
            return Match::YES;
        }
        let (role, project) = match member.split_once(':') {
            Some(("projectOwner", project)) => ("roles/owner", project),
            Some(("projectEditor", project)) => ("roles/editor", project),
            Some(("projectViewer", project)) => ("roles/viewer", project),
            _ => return self.memberships.covers(member, principal),
        };
        let project = if is_symbolic(project) { project.into() } else { format!("projects/{project}") };
        let project = self.hierarchy.resolve(&project).ok().flatten().unwrap_or(project.into());
        let gives_role = |candidate: &Candidate| {
            let (_, details) =
                self.get(candidate.position).filter(|(binding, _)| binding.role.as_str() == Some(role))?;
            let covered = self.memberships.covers(&details.member, principal);
            match candidate.needs.first().or(details.doubt.as_ref()) {
                Some(need) if covered.is_yes() => Some(Match::unknown(need)),
                _ => Some(covered),
            }
        };
        Match::any(self.scope(&project).about(principal).filter_map(gives_role)).with_first_need_only()
    }

    /// Whether a binding is about a role, or about a permission in its short form.
    fn concerns(&self, binding: &Binding, privilege: &Privilege) -> Match {
        let lists = |list: &[Value], permission| {
            list.iter().filter_map(Value::as_str).any(|name| roles::covers(name, permission))
        };
        let parts = std::iter::once(&binding.role).chain(&binding.actions).chain(&binding.except_actions);
        // A deny rule is about permissions, and never about a role.
        let may_concern = binding.effect == Effect::Allow || matches!(privilege, Privilege::Action(_));
        if may_concern && let Some(unknown) = parts.flat_map(Value::unknowns).next() {
            return Match::unknown(unknown.cause.to_string());
        }
        match (privilege, binding.role.as_str()) {
            (Privilege::Role(wanted), role) => {
                role.is_some_and(|role| role == &**wanted || role.strip_prefix("roles/") == Some(wanted)).into()
            }
            (Privilege::Action(permission), Some(role)) => self
                .roles
                .holds(role, permission)
                .map_or_else(|| Match::unknown(roles::how_to_supply(role)), Match::from),
            (Privilege::Action(permission), None) => {
                (lists(&binding.actions, permission) && !lists(&binding.except_actions, permission)).into()
            }
        }
    }

    /// Decides a request. The error says which name in it is ambiguous.
    fn respond(&self, query: &Query<'_>) -> Result<Response, String> {
        let (privilege, permission) = match query.privilege {
            Privilege::Action(action) if action.contains(':') || action.starts_with("Microsoft.") => {
                return Ok(Response::nothing_grants());
            }
            Privilege::Action(action) => {
                let permission: Rc<str> = roles::short_permission(action).into();
                (Privilege::Action(permission.clone()), Some(permission))
            }
            Privilege::Role(role) => (Privilege::Role(self.roles.aliases.resolve(role)?.unwrap_or(role.clone())), None),
        };
        let Some(resource) = self.hierarchy.resolve(query.resource)? else { return Ok(Response::nothing_grants()) };
        let context = LazyCell::new(|| attributes::complete(query.context, &resource, permission.as_deref()));
        let (mut allows, mut denies) = (Vec::new(), Vec::new());
        for &Candidate { position, ref needs } in self.candidates(&self.principal(query.principal)?, &resource).iter() {
            let Some((binding, details)) = self.get(position) else { continue };
            let applies = self.concerns(binding, &privilege).and(|| Match::unless_missing(needs.clone())).and(|| {
                match details.program.as_deref() {
                    None => Match::YES,
                    Some(Ok(program)) => condition_match(binding, program.decide(&context, &self.zones)),
                    Some(Err(error)) => {
                        Match::unknown(format!("a condition that parses in `{}`: {error}", binding.owner))
                    }
                }
            });
            if applies.is_no() {
                continue;
            }
            match binding.effect {
                Effect::Allow => allows.push(BindingMatch { position, applies }),
                Effect::Deny => denies.push(BindingMatch { position, applies }),
            }
        }
        Ok(combine(allows, denies))
    }
}

impl Authorizer for GcpAuthorizer {
    fn cloud(&self) -> Cloud {
        Cloud::Gcp
    }

    fn bindings(&self) -> &[Binding] {
        &self.bindings
    }

    fn decide(&self, query: &Query<'_>) -> Response {
        self.respond(query).unwrap_or_else(|need| Response::new(Decision::Unknown, Vec::new(), vec![need]))
    }

    fn principals(&self) -> Vec<Rc<str>> {
        let (mut seen, mut principals) = (HashSet::default(), Vec::new());
        for binding in &self.bindings {
            for written in std::iter::once(&binding.principal).chain(&binding.except_principals).map(name_of) {
                let member = canonical(&written);
                if seen.insert(member.clone()) {
                    principals.push(if binding.effect == Effect::Allow { written } else { member.as_str().into() });
                    for inner in self.memberships.members(&member) {
                        if seen.insert(inner.clone()) {
                            principals.push(inner.into());
                        }
                    }
                }
            }
        }
        principals
    }

    fn role_kind(&self, name: &str) -> Option<RoleKind> {
        let in_full = format!("roles/{name}");
        let is_bound = self.bindings.iter().any(|binding| binding.role.as_str() == Some(&in_full));
        let is_defined = self.roles.aliases.resolve(name) != Ok(None) || self.roles.permissions(&in_full).is_some();
        if is_bound || is_defined { Some(RoleKind::Granted) } else { None }
    }

    fn role_actions(&self, role: &str) -> Option<RoleActions> {
        Some(RoleActions { actions: self.roles.permissions(role)?.map(Rc::from).collect(), exceptions: Vec::new() })
    }

    fn ancestries(&self) -> Vec<Ancestry> {
        let mut ancestries = self.hierarchy.ancestries();
        for Ancestry { resource, ancestors } in &mut ancestries {
            for name in std::iter::once(resource).chain(ancestors) {
                if let Some(address) = self.addresses.get(name) {
                    *name = address.clone();
                }
            }
        }
        ancestries
    }

    fn knows(&self, name: &str) -> bool {
        let is_member = !is_symbolic(name)
            && [Effect::Allow, Effect::Deny]
                .into_iter()
                .any(|effect| format_error(&self.memberships.member(name), effect).is_none());
        is_member || self.hierarchy.resolve(name) != Ok(None) || self.principals.resolve(name) != Ok(None)
    }
}
