//! Decides a request by one caller on one resource, from the policies that are attached to either.

use std::collections::BTreeSet;

use bylaw_model::maps::HashSet;
use bylaw_model::truth::Truth;

use super::collector::PolicyEntry;
use super::combine::{Evaluation, Layer};
use super::entities::{Entities, Entity, ResolvedName, property};
use super::index::{ArnIndex, stems};
use super::managed;
use super::pattern::{Text, Token, account, causes, covers, has_resource_prefix, has_wildcard, plain, strip_prefix};
use super::principal::{Caller, CallerKind, PrincipalMatch};
use super::request::{Context, Request, is_trust_action};
use super::statement::PatternSet;
use super::types::ROLE;
use crate::{Decision, Effect, Response};

/// The policies of the documents, filed by what they are attached to.
pub struct Policies {
    pub entities: Entities,
    pub entries: Vec<PolicyEntry>,
    by_principal: ArnIndex,
    by_target: ArnIndex,
    /// The identities that have a policy here.
    holders: HashSet<Text>,
}

/// An entry that is attached to the caller or to the resource, or may be.
struct AttachedEntry<'a> {
    position: usize,
    entry: &'a PolicyEntry,
    is_attached: Truth,
    /// The missing facts that would show whether the entry is attached.
    needs: Vec<String>,
}

/// How far one statement applies to a request.
struct StatementMatch {
    /// The position of the statement's entry.
    position: usize,
    effect: Effect,
    applies: Truth,
    needs: Vec<String>,
}

impl Policies {
    pub fn new(entities: Entities, entries: Vec<PolicyEntry>) -> Self {
        let mut by_principal = ArnIndex::default();
        let mut by_target = ArnIndex::default();
        let mut holders = HashSet::default();
        for (position, entry) in entries.iter().enumerate() {
            if entry.layer.names_principals() {
                by_target.add(entry.holder.as_deref(), position);
            } else {
                by_principal.add(entry.holder.as_deref(), position);
                holders.extend(entry.holder.clone());
            }
        }
        Self { entities, entries, by_principal, by_target, holders }
    }

    /// Whether the caller's own policies are in the documents.
    pub fn describes(&self, caller: &Caller) -> bool {
        self.holders.contains(&caller.identity)
            || (caller.kind != CallerKind::Foreign && self.entities.with_arn(None, &caller.identity).is_some())
    }

    /// Whether two ARNs lie in different resources of one template, which then cannot be the same.
    fn are_distinct(&self, deployment: usize, first: &[Token], second: &[Token]) -> bool {
        match (self.entities.enclosing(deployment, first), self.entities.enclosing(deployment, second)) {
            (Some((first, _)), Some((second, _))) => first.arn != second.arn,
            _ => false,
        }
    }

    fn attached_to(&self, index: &ArnIndex, arn: &[Token]) -> Vec<AttachedEntry<'_>> {
        let mut attached = Vec::new();
        for position in index.candidates(arn) {
            let Some(entry) = self.entries.get(position) else { continue };
            let (mut is_attached, mut needs) = (Truth::Yes, Vec::new());
            if let Some(holder) = &entry.holder {
                is_attached = match entry.layer {
                    Layer::Resource => Truth::any(stems(arn).map(|stem| covers(holder, stem))),
                    _ => covers(holder, arn),
                };
                if is_attached == Truth::No
                    || (is_attached.is_open() && self.are_distinct(entry.deployment, holder, arn))
                {
                    continue;
                }
                if is_attached.is_open() {
                    needs.extend(causes(holder).chain(causes(arn)));
                }
            }
            if let Some(doubt) = entry.binding.uncertainty() {
                is_attached = Truth::Unknown;
                needs.push(doubt.to_string());
            }
            attached.push(AttachedEntry { position, entry, is_attached, needs });
        }
        attached
    }

    /// Whether a managed policy is attached to the caller. `resolved` is what its name stands for, if anything.
    pub fn holds_policy(&self, caller: &Caller, name: &str, resolved: &[ResolvedName]) -> Response {
        let mut matches = Vec::new();
        for AttachedEntry { position, entry, is_attached, mut needs } in
            self.attached_to(&self.by_principal, &caller.identity)
        {
            let (Some(arn), Layer::Identity) = (&entry.policy, entry.layer) else { continue };
            let is_wanted = if resolved.is_empty() {
                ends_with_name(arn, name).into()
            } else {
                Truth::any(resolved.iter().map(|wanted| covers(arn, &wanted.arn)))
            };
            if is_wanted.is_open() {
                needs.extend(causes(arn));
            }
            matches.push(StatementMatch { position, effect: Effect::Allow, applies: is_attached & is_wanted, needs });
        }
        let holds = Truth::any(matches.iter().map(|found| found.applies));
        response(Decision::of_grant(holds), matches)
    }

    pub fn may_act(&self, caller: &Caller, action: &[Token], resource: &[Token], context: &Context<'_>) -> Response {
        let is_described = self.describes(caller);
        let mut attached =
            if is_described { self.attached_to(&self.by_principal, &caller.identity) } else { Vec::new() };
        let boundaries = attached.iter().filter(|found| found.entry.layer == Layer::Boundary);
        let has_boundary = Truth::any(boundaries.map(|boundary| boundary.is_attached));
        attached.extend(self.attached_to(&self.by_target, resource));

        let entity = self.entities.with_arn(None, resource);
        let needs_resource_policy = needs_resource_policy(action, resource);
        // The account of AWS's own managed policies is `aws`.
        let owner = account(resource).filter(|owner| !has_wildcard(owner) && strip_prefix(owner, "aws").is_none());
        let is_same_account = match account(&caller.identity) {
            Some(own) => covers(own, owner.unwrap_or(&self.entities.environment.account)),
            None => Truth::No,
        };
        let is_in_other_account = is_described && owner.is_some() && is_same_account == Truth::No;
        let mut evaluation = Evaluation {
            // Nothing is known of an outsider's own policies, so the resource's policy alone decides.
            identity: (!is_described).into(),
            crosses_accounts: !is_described || (is_in_other_account && entity.is_some()),
            needs_resource_policy: needs_resource_policy && entity.is_some_and(has_own_policy),
            has_boundary,
            ..Evaluation::default()
        };

        let request = Request { caller, action, resource, context, has_boundary: has_boundary == Truth::Yes };
        let mut matches = Vec::new();
        for found in attached.iter().filter(|found| bears_on(found.entry, action)) {
            self.apply(found, &request, &mut evaluation, &mut matches);
        }
        let mut response = response(evaluation.decision(), matches);
        if response.decision.may_allow() {
            let is_named = (evaluation.resource.itself | evaluation.resource.role) == Truth::Yes;
            let resource_policy_suffices = is_same_account == Truth::Yes && is_named;
            if !is_described && caller.kind != CallerKind::Foreign && !resource_policy_suffices {
                response.needs.push("the caller's own account must allow it too".into());
            } else if is_described && entity.is_none() && (needs_resource_policy || is_in_other_account) {
                response.needs.push("the resource's own policy, which is not in the inputs, must allow it too".into());
            }
        }
        response
    }

    /// Adds each statement of an entry that applies, or may, to the evaluation and to the matches.
    fn apply(
        &self,
        attached: &AttachedEntry<'_>,
        request: &Request<'_>,
        evaluation: &mut Evaluation,
        matches: &mut Vec<StatementMatch>,
    ) {
        let &AttachedEntry { position, entry, .. } = attached;
        let mut add = |effect, principal: PrincipalMatch, needs| {
            evaluation.add(entry.layer, effect, principal);
            let needs = [attached.needs.clone(), needs].concat();
            matches.push(StatementMatch { position, effect, applies: principal.any(), needs });
        };
        let Some(statements) = &entry.statements else {
            add(
                Effect::Allow,
                PrincipalMatch::direct(Truth::Unknown),
                vec![managed::how_to_supply(&entry.binding.role)],
            );
            return;
        };
        let is_in_force = if entry.doubt.is_some() { Truth::Unknown } else { attached.is_attached };
        for statement in statements.iter() {
            let mut needs = Vec::from_iter(entry.doubt.as_deref().map(String::from));
            let principal = statement.applies(request, &mut needs).and(is_in_force);
            let PatternSet { items, negated } = &statement.resources;
            let is_about_other_resources =
                || !negated && items.iter().all(|item| self.are_distinct(entry.deployment, item, request.resource));
            if principal.any() == Truth::Yes || (principal.any().is_open() && !is_about_other_resources()) {
                add(statement.effect, principal, needs);
            }
        }
    }
}

/// Whether the request is one that the role's or the key's own policy must allow, even within its account.
fn needs_resource_policy(action: &[Token], resource: &[Token]) -> bool {
    let is_on_role = is_trust_action(action) && has_resource_prefix(resource, "role");
    let is_on_key = strip_prefix(action, "kms:").is_some() && has_resource_prefix(resource, "key/");
    (is_on_role || is_on_key) && !has_wildcard(resource)
}

/// A key with no policy gets one that trusts its account.
fn has_own_policy(role_or_key: &Entity) -> bool {
    role_or_key.is_a(ROLE) || !property(&role_or_key.resource, "KeyPolicy").is_nothing()
}

fn bears_on(entry: &PolicyEntry, action: &[Token]) -> bool {
    match entry.layer {
        Layer::Trust => is_trust_action(action) || action.first() == Some(&Token::Star),
        // An organization's Allow grants nothing, and FullAWSAccess is taken to be attached beside it.
        Layer::Scp | Layer::Rcp => entry.binding.effect == Effect::Deny,
        _ => true,
    }
}

/// People call a managed policy by its name, such as `AdministratorAccess`, more often than by its ARN.
pub fn ends_with_name(arn: &[Token], name: &str) -> bool {
    arn.ends_with(&plain(&format!("/{name}")))
}

/// Cites the statements that led to a decision.
fn response(decision: Decision, matches: Vec<StatementMatch>) -> Response {
    let (mut by, mut all_needs) = (BTreeSet::new(), Vec::new());
    for StatementMatch { position, effect, applies, needs } in matches {
        let is_cited = match decision {
            Decision::ImplicitDeny => false,
            Decision::ExplicitDeny => effect == Effect::Deny && applies == Truth::Yes,
            Decision::Allow => applies == Truth::Yes,
            Decision::Unknown | Decision::Conditional => applies != Truth::No,
        };
        if !is_cited {
            continue;
        }
        by.insert(position);
        if effect == Effect::Deny && applies == Truth::Conditional {
            all_needs.extend(needs.iter().map(|condition| format!("not {condition}")));
        } else if applies.is_open() {
            all_needs.extend(needs);
        }
    }
    Response::new(decision, by.into_iter().collect(), all_needs)
}
