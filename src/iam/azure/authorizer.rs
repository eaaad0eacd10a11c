//! Decides requests in Azure, where role assignments add up and a deny assignment overrides them.

use std::rc::Rc;

use bylaw_model::hash_index::HashIndex;
use bylaw_model::ids::hash_of;
use bylaw_model::truth::Truth;
use bylaw_model::value::Value;
use bylaw_model::value::text::fold;

use super::assignments::{AssignmentDetails, Assignments, PermissionSource};
use super::key_of;
use super::permissions::{Action, DATA_PREFIX, Permissions};
use super::principals::{Principals, principal_key};
use super::roles::Role;
use super::scopes::Scope;
use super::unknown_string;
use crate::matching::Match;
use crate::{Authorizer, Binding, Cloud, Decision, Effect, Privilege, Query, Response, RoleActions, RoleKind, name_of};

pub struct AzureAuthorizer {
    assignments: Assignments,
    principals: Principals,
    by_principal: HashIndex,
}

/// A question, with its principal and its resource looked up.
struct ResolvedQuery<'a> {
    principal: String,
    resource: Scope,
    context: &'a Value,
}

/// The bindings of one effect that apply to a request.
struct Applying {
    /// Whether any binding applies.
    any: Match,
    /// The bindings that certainly apply, or else those that may.
    positions: Vec<usize>,
}

fn reaches_resource(details: &AssignmentDetails, request: &ResolvedQuery<'_>) -> Match {
    let is_same = || details.scope.is_same_as(&request.resource);
    let contains = || details.scope.contains(&request.resource, request.context);
    match details.inherits {
        Some(true) => contains(),
        Some(false) => is_same(),
        None => Match::any([is_same(), Match::unknown("`doNotApplyToChildScopes` is not known").and(contains)]),
    }
}

impl AzureAuthorizer {
    pub fn new(assignments: Assignments, principals: Principals) -> Self {
        let mut by_principal = HashIndex::default();
        for (position, binding) in assignments.bindings.iter().enumerate() {
            by_principal.add(principals.sole_key(&binding.principal).map(hash_of), position);
        }
        Self { assignments, principals, by_principal }
    }

    /// `includes_privilege` says whether an assignment is about what is asked.
    fn applying(
        &self,
        request: &ResolvedQuery<'_>,
        effect: Effect,
        includes_privilege: &dyn Fn(&AssignmentDetails) -> Match,
    ) -> Applying {
        let Assignments { bindings, details, .. } = &self.assignments;
        let includes_caller = |principal| self.principals.includes(principal, &request.principal);
        let mut found = Vec::new();
        for position in self.by_principal.find(&[hash_of(request.principal.as_str())]) {
            let Some((binding, details)) = bindings.get(position).zip(details.get(position)) else { continue };
            let applies = Match::from(binding.effect == effect)
                .and(|| includes_caller(&binding.principal))
                .and(|| Match::any(binding.except_principals.iter().map(includes_caller)).negated())
                .and(|| reaches_resource(details, request))
                .and(|| includes_privilege(details))
                .and(|| binding.uncertainty().map_or(Match::YES, |cause| Match::unknown(&*cause)));
            if !applies.is_no() {
                found.push((position, applies));
            }
        }
        if found.iter().any(|(_, applies)| applies.is_yes()) {
            found.retain(|(_, applies)| applies.is_yes());
        }
        let (positions, matches): (Vec<usize>, Vec<Match>) = found.into_iter().unzip();
        Applying { any: Match::any(matches), positions }
    }

    fn holds_role(&self, request: &ResolvedQuery<'_>, name: &str) -> Response {
        let wanted = self.assignments.roles.named(name);
        let is_guid = name.rsplit('/').next().is_some_and(|last| uuid::Uuid::try_parse(last).is_ok());
        let is_wanted = |role: &Role| match wanted {
            Some(wanted) if wanted.guid == role.guid || key_of(role.title()) == fold(name) => Match::YES,
            _ if !role.guid.is_known() && !role.is_in_documents => unknown_string(&role.guid),
            None if role.name.is_none() && !is_guid => Match::unknown(role.how_to_supply()),
            None if !role.title().is_known() && !is_guid => unknown_string(role.title()),
            _ => Match::NO,
        };
        let allows = self.applying(request, Effect::Allow, &|details| match &details.source {
            PermissionSource::Role(role) => is_wanted(role).and(|| details.condition.holds(None, request.context)),
            PermissionSource::Denial(_) => Match::NO,
        });
        response(allows.any, allows.positions)
    }

    fn can(&self, request: &ResolvedQuery<'_>, action: &Action<'_>) -> Response {
        let includes_action = |details: &AssignmentDetails| {
            let included = match &details.source {
                PermissionSource::Denial(permissions) => permissions.include(action, Effect::Deny, request.context),
                PermissionSource::Role(role) => match &role.permissions {
                    Some(permissions) => permissions.include(action, Effect::Allow, request.context),
                    None if role.guid.is_known() => Match::unknown(role.how_to_supply()),
                    None => unknown_string(&role.guid),
                },
            };
            included.and(|| details.condition.holds(Some(action.name), request.context))
        };
        let denies = self.applying(request, Effect::Deny, &includes_action);
        if denies.any.is_yes() {
            return Response::new(Decision::ExplicitDeny, denies.positions, Vec::new());
        }
        let mut not_denied = denies.any.negated();
        if not_denied.truth == Truth::Conditional {
            not_denied.needs = not_denied.needs.iter().map(|condition| format!("!({condition})")).collect();
        }
        let allows = self.applying(request, Effect::Allow, &includes_action);
        response(allows.any.and(|| not_denied), [allows.positions, denies.positions].concat())
    }
}

fn response(granted: Match, by: Vec<usize>) -> Response {
    if granted.is_no() {
        return Response::nothing_grants();
    }
    Response::new(Decision::of_grant(granted.truth), by, granted.needs)
}

impl Authorizer for AzureAuthorizer {
    fn is_local(&self, principal: &Value) -> bool {
        principal.as_str().is_none_or(|id| uuid::Uuid::try_parse(id).is_err())
    }

    fn details(&self, position: usize) -> u64 {
        let Some(AssignmentDetails { source, inherits, .. }) = self.assignments.details.get(position) else { return 0 };
        let permissions = match source {
            PermissionSource::Role(role) => role.permissions.as_ref(),
            PermissionSource::Denial(permissions) => Some(&**permissions),
        };
        hash_of((inherits, permissions.map(Permissions::unlisted).unwrap_or_default()))
    }

    fn cloud(&self) -> Cloud {
        Cloud::Azure
    }

    fn bindings(&self) -> &[Binding] {
        &self.assignments.bindings
    }

    fn decide(&self, query: &Query<'_>) -> Response {
        let Assignments { names, roles, .. } = &self.assignments;
        let Some(resource) = names.find(query.resource) else { return Response::nothing_grants() };
        let identity = names.find(query.principal).and_then(|scope| names.label(&scope.id));
        let principal = principal_key(identity.map_or(query.principal, |label| label));
        let request = ResolvedQuery { principal, resource, context: query.context };
        let written = match query.privilege {
            Privilege::Role(name) => return self.holds_role(&request, name),
            Privilege::Action(action) => fold(action),
        };
        let prefixed = written.strip_prefix(DATA_PREFIX);
        let name = prefixed.unwrap_or(&written);
        let stated = if prefixed.is_some() {
            Some(true)
        } else {
            query.context.get_ignoring_case("dataAction").and_then(Value::as_bool)
        };
        let is_data = stated.unwrap_or_else(|| roles.is_data_action(name));
        let mut response = self.can(&request, &Action { name, is_data });
        let is_guess = stated.is_none() && !is_data && response.decision == Decision::ImplicitDeny;
        if is_guess && self.can(&request, &Action { name, is_data: true }).decision.may_allow() {
            response.needs.push(format!("if this is a data action, write `{DATA_PREFIX}` before it"));
        }
        response
    }

    fn principals(&self) -> Vec<Rc<str>> {
        self.principals.names.clone()
    }

    fn role_kind(&self, name: &str) -> Option<RoleKind> {
        let role = self.assignments.roles.named(name)?;
        if key_of(role.title()) == fold(name) { Some(RoleKind::Granted) } else { None }
    }

    fn role_actions(&self, role: &str) -> Option<RoleActions> {
        let listed = self.assignments.roles.named(role)?.permissions.as_ref()?.listed();
        let names = |list: &[Value]| list.iter().map(name_of).collect();
        Some(RoleActions { actions: names(&listed.actions), exceptions: names(&listed.exceptions) })
    }

    fn knows(&self, name: &str) -> bool {
        self.assignments.names.find(name).is_some()
            || self.principals.knows(&principal_key(name))
            || uuid::Uuid::try_parse(name).is_ok()
    }
}
