//! Questions about the bindings of an account.

use std::collections::BTreeSet;
use std::rc::Rc;

use bylaw_model::ids::hash_of;
use bylaw_model::maps::{HashMap, HashSet};
use bylaw_model::resource::Resource;
use bylaw_model::truth::Truth;
use bylaw_model::value::Value;

use super::combine::{Layer, Tally};
use super::exports::Exports;
use super::index::{Index, stems};
use super::ledger::Entry;
use super::names::{GROUP, Meaning, Names, ROLE, USER, property};
use super::pattern::{
    Arn, Syntax, Text, Token, account, as_literal, causes, covers, folded, has_resource_prefix, has_wildcard, plain,
    strip_prefix,
};
use super::principal::{Caller, CallerKind, PrincipalMatch};
use super::request::{Context, Request, is_trust_action, listed};
use super::statement::Set;
use super::{denies, managed};
use crate::{
    Authorizer, Binding, Cloud, Created, Decision, Effect, Privilege, Query, Response, RoleActions, RoleKind, name_of,
};

const ASKED: Syntax = Syntax { wildcards: true, variables: true };

pub struct Account {
    names: Names,
    exports: Exports,
    bindings: Vec<Binding>,
    entries: Vec<Entry>,
    by_principal: Index,
    by_target: Index,
    /// The identities that have a policy here.
    holders: HashSet<Text>,
    /// What each name that a binding shows stands for.
    shown: HashMap<Rc<str>, Vec<Text>>,
}

/// An entry that has a say in a question.
struct Said {
    position: usize,
    effect: Effect,
    truth: Truth,
    needs: Vec<String>,
}

fn nothing() -> Response {
    Response { decision: Decision::ImplicitDeny, by: Vec::new(), needs: Vec::new() }
}

/// Each name that the binding shows, with what it stands for.
fn spellings(entry: &Entry) -> Vec<(&Value, &Text)> {
    let binding = &entry.binding;
    let mut found: Vec<_> =
        entry.holder.iter().filter(|_| !entry.layer.names_principals()).map(|h| (&binding.principal, h)).collect();
    if !binding.role.is_absent() {
        found.extend(entry.policy.iter().map(|policy| (&binding.role, policy)));
        return found;
    }
    for statement in entry.statements.iter().flat_map(|all| all.iter()) {
        let elements: [(Option<&Set>, &[Value], &[Value]); 3] = [
            (statement.principals.as_ref(), std::slice::from_ref(&binding.principal), &binding.except_principals),
            (Some(&statement.resources), std::slice::from_ref(&binding.target), &binding.except_targets),
            (
                Some(&statement.actions).filter(|_| !binding.actions.iter().all(Value::is_known)),
                &binding.actions,
                &binding.except_actions,
            ),
        ];
        for (set, listed, excepted) in elements {
            found.extend(
                set.iter().flat_map(|set| if set.negated { excepted } else { listed }.iter().zip(set.items.iter())),
            );
        }
    }
    found
}

impl Account {
    pub fn new(names: Names, exports: Exports, entries: Vec<Entry>) -> Self {
        let (mut by_principal, mut by_target, mut holders) = (Index::default(), Index::default(), HashSet::default());
        let (mut shown, mut seen) = (HashMap::<_, Vec<Text>>::default(), HashSet::default());
        for (position, entry) in entries.iter().enumerate() {
            if entry.layer.names_principals() {
                by_target.add(entry.holder.as_deref(), position);
            } else {
                by_principal.add(entry.holder.as_deref(), position);
                holders.extend(entry.holder.clone());
            }
            for (value, text) in spellings(entry) {
                let name = name_of(value);
                if &*name != "*" && seen.insert((name.clone(), text)) {
                    shown.entry(name).or_default().push(text.clone());
                }
            }
        }
        let bindings = entries.iter().map(|entry| entry.binding.clone()).collect();
        Self { names, exports, bindings, entries, by_principal, by_target, holders, shown }
    }

    /// All that a name in a question may mean: a logical id can be in several templates.
    fn meanings(&self, name: &str, syntax: Syntax) -> Vec<Meaning> {
        let created = self.names.by_logical_id(name, syntax);
        if !created.is_empty() && (!name.contains("${") || !self.shown.contains_key(name)) {
            return created;
        }
        let anywhere = |arn| Meaning { deployment: None, arn };
        if let Some(shown) = self.shown.get(name) {
            return shown.iter().cloned().map(anywhere).collect();
        }
        let is_account = name.len() == 12 && name.bytes().all(|byte| byte.is_ascii_digit());
        let is_aws = name.starts_with("arn:") || name.ends_with(".amazonaws.com") || matches!(name, "*" | "anonymous");
        if is_aws || is_account { vec![anywhere(self.names.adopted(syntax.read(name)))] } else { Vec::new() }
    }

    fn caller(&self, name: Text) -> Caller {
        let caller = Caller::new(name);
        let is_session = caller.identity != caller.name;
        let identity =
            if is_session { Caller::new(self.names.adopted(caller.identity)).identity } else { caller.identity };
        Caller { identity, ..caller }
    }

    /// Whether the caller's own policies are in the documents.
    fn is_inside(&self, caller: &Caller) -> bool {
        self.holders.contains(&caller.identity)
            || (caller.kind != CallerKind::Foreign && self.names.exactly(None, &caller.identity).is_some())
    }

    /// Whether two ARNs lie in different resources of one template, which then cannot be the same.
    fn are_apart(&self, deployment: usize, first: &[Token], second: &[Token]) -> bool {
        let roots = self.names.root(deployment, first).zip(self.names.root(deployment, second));
        roots.is_some_and(|((first, _), (second, _))| first.arn != second.arn)
    }

    /// The entries that may be on this identity or resource, with whether they are and with what leaves that open.
    fn attached(&self, index: &Index, arn: &[Token]) -> Vec<(usize, &Entry, Truth, Vec<String>)> {
        let find = |position| {
            let entry: &Entry = self.entries.get(position)?;
            let (mut truth, mut needs) = (Truth::Yes, Vec::new());
            if let Some(holder) = &entry.holder {
                truth = match entry.layer {
                    Layer::Resource => Truth::any(stems(arn).map(|stem| covers(holder, stem))),
                    _ => covers(holder, arn),
                };
                if truth == Truth::No || (truth.is_open() && self.are_apart(entry.deployment, holder, arn)) {
                    return None;
                }
                needs.extend(causes(holder).chain(causes(arn)).filter(|_| truth.is_open()));
            }
            if let Some(doubt) = entry.binding.uncertainty() {
                truth = Truth::Unknown;
                needs.push(doubt.to_string());
            }
            Some((position, entry, truth, needs))
        };
        index.candidates(arn).into_iter().filter_map(find).collect()
    }

    fn holds_policy(&self, caller: &Caller, policy: &str) -> Response {
        let (policies, mut said) = (self.meanings(policy, Syntax::PLAIN), Vec::new());
        for (position, entry, attached, mut needs) in self.attached(&self.by_principal, &caller.identity) {
            let Some(own) = entry.policy.as_ref().filter(|_| entry.layer == Layer::Identity) else { continue };
            let is_named = policies.is_empty() && ends_with_name(own, policy);
            let is_it = Truth::any(policies.iter().map(|policy| covers(own, &policy.arn))) | is_named.into();
            needs.extend(causes(own).filter(|_| is_it.is_open()));
            said.push(Said { position, effect: Effect::Allow, truth: attached & is_it, needs });
        }
        let identity = Truth::any(said.iter().map(|said| said.truth));
        answer(Tally { identity, ..Tally::default() }.decision(), said)
    }

    fn hear(
        &self,
        entry: &Entry,
        attached: Truth,
        request: &Request<'_>,
        tally: &mut Tally,
        mut note: impl FnMut(Effect, Truth, Vec<String>),
    ) {
        let Some(statements) = &entry.statements else {
            tally.add(entry.layer, Effect::Allow, PrincipalMatch::direct(Truth::Unknown));
            return note(Effect::Allow, Truth::Unknown, vec![managed::how_to_supply(&entry.binding.role)]);
        };
        for statement in statements.iter() {
            let mut needs = Vec::from_iter(entry.doubt.as_deref().map(String::from));
            let certain = if needs.is_empty() { attached } else { Truth::Unknown };
            let naming = statement.applies(request, &mut needs).and(certain);
            let Set { items, negated } = &statement.resources;
            let is_apart =
                || !negated && items.iter().all(|item| self.are_apart(entry.deployment, item, request.resource));
            if naming.any() == Truth::Yes || (naming.any().is_open() && !is_apart()) {
                tally.add(entry.layer, statement.effect, naming);
                note(statement.effect, naming.any(), needs);
            }
        }
    }

    fn may_act(&self, caller: &Caller, action: &[Token], resource: &[Token], context: &Context<'_>) -> Response {
        let is_inside = self.is_inside(caller);
        let mut entries = if is_inside { self.attached(&self.by_principal, &caller.identity) } else { Vec::new() };
        let has_boundary =
            Truth::any(entries.iter().filter(|found| found.1.layer == Layer::Boundary).map(|found| found.2));
        entries.extend(self.attached(&self.by_target, resource));
        let entity = self.names.exactly(None, resource).map(|entity| &entity.resource);
        let is_a = |kind| !has_wildcard(resource) && has_resource_prefix(resource, kind);
        let is_guarded =
            (is_trust_action(action) && is_a("role")) || (strip_prefix(action, "kms:").is_some() && is_a("key/"));
        let owner = account(resource).filter(|owner| !has_wildcard(owner) && strip_prefix(owner, "aws").is_none());
        let same_account =
            account(&caller.identity).map_or(Truth::No, |own| covers(own, owner.unwrap_or(&self.names.account)));
        let is_elsewhere = is_inside && owner.is_some() && same_account == Truth::No;
        let mut tally = Tally {
            // Nothing is known of an outsider's own policies, so the resource's policy alone decides.
            identity: (!is_inside).into(),
            crosses_accounts: !is_inside || (is_elsewhere && entity.is_some()),
            // A key with no policy gets one that trusts its account.
            is_guarded: is_guarded
                && entity
                    .is_some_and(|entity| &*entity.type_name == ROLE || !property(entity, "KeyPolicy").is_nothing()),
            has_boundary,
            ..Tally::default()
        };
        let request = Request { caller, action, resource, context, has_boundary: has_boundary == Truth::Yes };
        let mut said = Vec::new();
        for (position, entry, attached, open) in entries {
            let is_silent = match entry.layer {
                Layer::Trust => !is_trust_action(action) && action.first() != Some(&Token::Star),
                // An organization's Allow grants nothing, and FullAWSAccess is taken to be attached beside it.
                Layer::Scp | Layer::Rcp => entry.binding.effect == Effect::Allow,
                _ => false,
            };
            if !is_silent {
                self.hear(entry, attached, &request, &mut tally, |effect, truth, needs| {
                    said.push(Said { position, effect, truth, needs: [open.clone(), needs].concat() });
                });
            }
        }
        let mut answer = answer(tally.decision(), said);
        if answer.decision > Decision::ExplicitDeny {
            let suffices = same_account == Truth::Yes && (tally.resource.itself | tally.resource.role) == Truth::Yes;
            if !is_inside && caller.kind != CallerKind::Foreign && !suffices {
                answer.needs.push("the caller's own account must allow it too".into());
            } else if is_inside && entity.is_none() && (is_guarded || is_elsewhere) {
                answer.needs.push("the resource's own policy, which is not in the inputs, must allow it too".into());
            }
        }
        answer
    }

    /// Answers for each caller and resource that the names may mean. With `by_template`, a logical id that several
    /// templates have means the caller's own.
    fn ask(&self, query: &Query<'_>, by_template: bool, give: &mut dyn FnMut(u64, Response)) {
        let arn =
            |name: &str| self.meanings(name, Syntax::PLAIN).into_iter().next().map_or_else(|| plain(name), |it| it.arn);
        let context = Context { keys: query.context, is_complete: false, arn: &arn };
        let resources = self.meanings(query.resource, ASKED);
        let actions = match query.privilege {
            Privilege::Action(action) if action.contains("${") => self.shown.get(action).cloned().unwrap_or_default(),
            Privilege::Action(action) if action.contains(':') || &**action == "*" => {
                vec![folded(Syntax::GLOB.read(action))]
            }
            _ => Vec::new(),
        };
        let callers = if resources.is_empty() { Vec::new() } else { self.meanings(query.principal, Syntax::PLAIN) };
        let pairs = by_template && callers.len() > 1;
        for Meaning { deployment, arn } in callers {
            let caller = self.caller(arn);
            if let Privilege::Role(policy) = query.privilege
                && self.is_inside(&caller)
            {
                give(mark(&caller.identity, &[]), self.holds_policy(&caller, policy));
            }
            let own = resources.iter().find(|it| pairs && deployment.is_some() && it.deployment == deployment);
            for resource in own.map_or(&*resources, std::slice::from_ref).iter().filter_map(|it| context.fill(&it.arn))
            {
                for action in &actions {
                    give(mark(&caller.identity, &resource), self.may_act(&caller, action, &resource, &context));
                }
            }
        }
    }
}

/// People call a managed policy by its name, such as `AdministratorAccess`, more often than by its ARN.
fn ends_with_name(arn: &[Token], name: &str) -> bool {
    arn.ends_with(&plain(&format!("/{name}")))
}

/// What is written of two ARNs, which is all that stays the same from one version of the documents to the next.
fn mark(caller: &[Token], resource: &[Token]) -> u64 {
    let written = |arn: &[Token]| Vec::from_iter(arn.iter().filter(|token| matches!(token, Token::Char(_))).cloned());
    hash_of([caller, resource].map(written))
}

fn answer(decision: Decision, mut said: Vec<Said>) -> Response {
    said.retain(|said| match decision {
        Decision::ImplicitDeny => false,
        Decision::ExplicitDeny => said.effect == Effect::Deny && said.truth == Truth::Yes,
        Decision::Allow => said.truth == Truth::Yes,
        Decision::Unknown | Decision::Conditional => said.truth != Truth::No,
    });
    let by = Vec::from_iter(BTreeSet::from_iter(said.iter().map(|said| said.position)));
    let mut seen = HashSet::default();
    let needs =
        said.into_iter().filter(|said| said.truth.is_open()).flat_map(|Said { effect, truth, needs, .. }| {
            let unless = effect == Effect::Deny && truth == Truth::Conditional;
            needs.into_iter().map(move |need| if unless { format!("not {need}") } else { need })
        });
    Response { decision, by, needs: needs.filter(|need| seen.insert(need.clone())).collect() }
}

impl Authorizer for Account {
    fn cloud(&self) -> Cloud {
        Cloud::Aws
    }

    fn bindings(&self) -> &[Binding] {
        &self.bindings
    }

    fn resources(&self) -> Vec<Resource> {
        let mut resources = Vec::new();
        for Entry { binding, layer, policy, .. } in &self.entries {
            if binding.role.is_absent() {
                resources.push(binding.to_resource());
            } else if let Some(export) = policy.as_deref().and_then(as_literal).and_then(|arn| self.exports.get(&arn)) {
                let statements = managed::with_document(binding, *layer, export, &self.names.account);
                resources.extend(statements.iter().map(Binding::to_resource));
            } else {
                resources.push(managed::without_document(binding, *layer).to_resource());
            }
        }
        resources
    }

    fn decide(&self, query: &Query<'_>) -> Response {
        let mut most = nothing();
        self.ask(query, false, &mut |_, answer| {
            if answer.decision > most.decision {
                most = answer;
            }
        });
        most
    }

    fn decide_each(&self, query: &Query<'_>) -> Vec<(u64, Response)> {
        let mut answers = Vec::new();
        self.ask(query, true, &mut |mark, answer| answers.push((mark, answer)));
        answers
    }

    fn created(&self) -> Vec<Created> {
        self.names.entities.iter().map(denies::created).collect()
    }

    fn may_hold_deny(&self, position: usize) -> bool {
        self.entries.get(position).is_some_and(denies::may_hold_deny)
    }

    fn details(&self, position: usize) -> u64 {
        // Before the version of 2012, `${aws:username}` is plain text. It is printed alike in both.
        let statements = self.entries.get(position).and_then(|entry| entry.statements.as_deref()).unwrap_or_default();
        let mut targets = statements.iter().flat_map(|statement| statement.resources.items.iter());
        let has_plain_variable =
            targets.any(|target| target.windows(2).any(|pair| pair == [Token::Char('$'), Token::Char('{')]));
        let role = self.bindings.get(position).and_then(|binding| binding.role.as_str());
        match role.and_then(|role| self.exports.get(role)) {
            Some(export) => denies::digest(&export.document),
            None => u64::from(has_plain_variable),
        }
    }

    fn principals(&self) -> Vec<Rc<str>> {
        let bound = self.entries.iter().filter(|entry| !matches!(entry.layer, Layer::Scp | Layer::Rcp));
        let created = self.names.entities.iter().map(|entity| &entity.resource);
        let created = created.filter(|resource| [ROLE, USER, GROUP].contains(&&*resource.type_name));
        let names = bound.map(|entry| name_of(&entry.binding.principal)).chain(created.map(|r| r.origin.label.clone()));
        BTreeSet::from_iter(names).into_iter().collect()
    }

    fn role_kind(&self, name: &str) -> Option<RoleKind> {
        let meanings = self.meanings(name, Syntax::PLAIN);
        let is_a = |kind: &str| {
            meanings.iter().filter_map(|it| Arn::parse(&it.arn)).any(|Arn { service, resource, .. }| {
                service == plain("iam").as_slice() && strip_prefix(resource, kind).is_some()
            })
        };
        let mut attached = self.entries.iter().filter_map(|entry| entry.policy.as_ref());
        // An action has a colon, which `meanings` would take for the start of a part of the resource before it.
        if name.contains(':') && !name.starts_with("arn:") {
            None
        } else if is_a("policy") || attached.any(|arn| ends_with_name(arn, name)) {
            Some(RoleKind::Granted)
        } else if is_a("role") {
            Some(RoleKind::Assumed)
        } else {
            None
        }
    }

    fn role_actions(&self, role: &str) -> Option<RoleActions> {
        let (mut actions, mut exceptions) = (Vec::new(), Vec::new());
        let statements = listed(self.exports.get(role)?.document.get("Statement")?).iter();
        for statement in statements.filter(|statement| statement.get("Effect").and_then(Value::as_str) == Some("Allow"))
        {
            actions.extend(
                statement
                    .get("Action")
                    .map_or_else(|| vec!["*".into()], |all| listed(all).iter().map(name_of).collect()),
            );
            exceptions.extend(statement.get("NotAction").map(listed).unwrap_or_default().iter().map(name_of));
        }
        Some((actions, exceptions))
    }

    fn knows(&self, name: &str) -> bool {
        !self.meanings(name, ASKED).is_empty()
    }
}
