//! Role assignments add up, and a deny assignment beats them.

use std::rc::Rc;

use bylaw_model::hash_index::HashIndex;
use bylaw_model::ids::hash_of;
use bylaw_model::truth::Truth;
use bylaw_model::value::Value;
use bylaw_model::value::text::fold;

use super::assignments::{Assignments, Gives, Terms};
use super::key_of;
use super::permissions::{Action, DATA_PREFIX, Permissions};
use super::principals::{Principals, principal_key};
use super::roles::Role;
use super::scopes::Scope;
use super::unknown_string;
use crate::matching::Match;
use crate::{Authorizer, Binding, Cloud, Decision, Effect, Privilege, Query, Response, RoleActions, RoleKind, name_of};

pub struct Tenant {
    assignments: Assignments,
    principals: Principals,
    by_principal: HashIndex,
}

/// A question, with its principal and its resource looked up.
struct Asked<'a> {
    principal: String,
    resource: Scope,
    context: &'a Value,
}

impl Tenant {
    pub fn new(assignments: Assignments, principals: Principals) -> Self {
        let mut by_principal = HashIndex::default();
        for (position, binding) in assignments.bindings.iter().enumerate() {
            by_principal.add(principals.sole_key(&binding.principal).map(hash_of), position);
        }
        Self { assignments, principals, by_principal }
    }

    /// Whether any binding with this effect applies, and those that do or may.
    fn applying(&self, asked: &Asked<'_>, effect: Effect, gives: &dyn Fn(&Terms) -> Match) -> (Match, Vec<usize>) {
        let Assignments { bindings, terms, .. } = &self.assignments;
        let includes = |principal| self.principals.includes(principal, &asked.principal);
        let mut found = Vec::new();
        for position in self.by_principal.find(&[hash_of(asked.principal.as_str())]) {
            let Some((binding, terms)) = bindings.get(position).zip(terms.get(position)) else { continue };
            let reaches = |inherits| terms.scope.reaches(&asked.resource, inherits, asked.context);
            let may_inherit = || Match::unknown("`doNotApplyToChildScopes` is not known").and(|| reaches(true));
            let truth = Match::from(binding.effect == effect)
                .and(|| includes(&binding.principal))
                .and(|| Match::any(binding.except_principals.iter().map(includes)).negated())
                .and(|| terms.inherits.map_or_else(|| Match::any([reaches(false), may_inherit()]), reaches))
                .and(|| gives(terms))
                .and(|| binding.uncertainty().map_or(Match::YES, |cause| Match::unknown(&*cause)));
            if !truth.is_no() {
                found.push((position, truth));
            }
        }
        if found.iter().any(|(_, truth)| truth.is_yes()) {
            found.retain(|(_, truth)| truth.is_yes());
        }
        let (positions, truths): (Vec<usize>, Vec<Match>) = found.into_iter().unzip();
        (Match::any(truths), positions)
    }

    fn holds_role(&self, asked: &Asked<'_>, name: &str) -> Response {
        let wanted = self.assignments.roles.named(name);
        let is_guid = name.rsplit('/').next().is_some_and(|last| uuid::Uuid::try_parse(last).is_ok());
        let is_wanted = |role: &Role| match wanted {
            Some(wanted) if wanted.guid == role.guid || key_of(role.title()) == fold(name) => Match::YES,
            _ if !role.guid.is_known() && !role.is_own => unknown_string(&role.guid),
            None if role.name.is_none() && !is_guid => Match::unknown(role.how_to_supply()),
            None if !role.title().is_known() && !is_guid => unknown_string(role.title()),
            _ => Match::NO,
        };
        let (truth, by) = self.applying(asked, Effect::Allow, &|terms| match &terms.gives {
            Gives::Role(role) => is_wanted(role).and(|| terms.gate.admits(None, asked.context)),
            Gives::Denial(_) => Match::NO,
        });
        answer(truth, by)
    }

    fn can(&self, asked: &Asked<'_>, action: &Action<'_>) -> Response {
        let gives = |terms: &Terms| {
            let included = match &terms.gives {
                Gives::Denial(permissions) => permissions.include(action, Effect::Deny, asked.context),
                Gives::Role(role) => match &role.permissions {
                    Some(permissions) => permissions.include(action, Effect::Allow, asked.context),
                    None if role.guid.is_known() => Match::unknown(role.how_to_supply()),
                    None => unknown_string(&role.guid),
                },
            };
            included.and(|| terms.gate.admits(Some(action.name), asked.context))
        };
        let (denied, denies) = self.applying(asked, Effect::Deny, &gives);
        if denied.is_yes() {
            return Response { decision: Decision::ExplicitDeny, by: denies, needs: Vec::new() };
        }
        let mut spared = denied.negated();
        if spared.truth == Truth::Conditional {
            spared.needs = spared.needs.iter().map(|condition| format!("!({condition})")).collect();
        }
        let (allowed, allows) = self.applying(asked, Effect::Allow, &gives);
        answer(allowed.and(|| spared), [allows, denies].concat())
    }
}

fn answer(granted: Match, by: Vec<usize>) -> Response {
    if granted.is_no() {
        return Response::nothing_grants();
    }
    Response::new(Decision::of_grant(granted.truth), by, granted.needs)
}

impl Authorizer for Tenant {
    fn is_local(&self, principal: &Value) -> bool {
        principal.as_str().is_none_or(|id| uuid::Uuid::try_parse(id).is_err())
    }

    fn details(&self, position: usize) -> u64 {
        let Some(Terms { gives, inherits, .. }) = self.assignments.terms.get(position) else { return 0 };
        let permissions = match gives {
            Gives::Role(role) => role.permissions.as_ref(),
            Gives::Denial(permissions) => Some(&**permissions),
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
        let asked = Asked { principal, resource, context: query.context };
        let written = match query.privilege {
            Privilege::Role(name) => return self.holds_role(&asked, name),
            Privilege::Action(action) => fold(action),
        };
        let prefixed = written.strip_prefix(DATA_PREFIX);
        let name = prefixed.unwrap_or(&written);
        let stated = prefixed.map(|_| true).or_else(|| query.context.find("dataAction")?.as_bool());
        let is_data = stated.unwrap_or_else(|| roles.is_data_action(name));
        let mut answer = self.can(&asked, &Action { name, is_data });
        let is_guess = stated.is_none() && !is_data && answer.decision == Decision::ImplicitDeny;
        if is_guess && self.can(&asked, &Action { name, is_data: true }).decision > Decision::ExplicitDeny {
            answer.needs.push(format!("if this is a data action, write `{DATA_PREFIX}` before it"));
        }
        answer
    }

    fn principals(&self) -> Vec<Rc<str>> {
        self.principals.names.clone()
    }

    fn role_kind(&self, name: &str) -> Option<RoleKind> {
        let role = self.assignments.roles.named(name)?;
        (key_of(role.title()) == fold(name)).then_some(RoleKind::Granted)
    }

    fn role_actions(&self, role: &str) -> Option<RoleActions> {
        let (actions, exceptions) = self.assignments.roles.named(role)?.permissions.as_ref()?.listed();
        let names = |list: &[Value]| list.iter().map(name_of).collect();
        Some((names(&actions), names(&exceptions)))
    }

    fn knows(&self, name: &str) -> bool {
        self.assignments.names.find(name).is_some()
            || self.principals.knows(&principal_key(name))
            || uuid::Uuid::try_parse(name).is_ok()
    }
}
