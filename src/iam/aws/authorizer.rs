//! Answers requests from the bindings of an account. Names are looked up here, and `decide` does the rest.

use std::collections::BTreeSet;
use std::rc::Rc;

use bylaw_model::ids::hash_of;
use bylaw_model::maps::{HashMap, HashSet};
use bylaw_model::resource::Resource;
use bylaw_model::value::Value;

use super::collector::PolicyEntry;
use super::combine::Layer;
use super::decide::{Policies, ends_with_name};
use super::entities::{Entities, ResolvedName};
use super::exports::Exports;
use super::pattern::{Arn, Syntax, Text, Token, as_literal, folded, plain, strip_prefix};
use super::principal::Caller;
use super::request::{Context, listed};
use super::statement::PatternSet;
use super::types::{GROUP, ROLE, USER};
use super::{denies, managed};
use crate::{
    Authorizer, Binding, Cloud, CreatedEntity, KeyedResponse, Privilege, Query, Response, RoleActions, RoleKind,
    name_of,
};

/// How the resource in a request is read.
const RESOURCE_SYNTAX: Syntax = Syntax { wildcards: true, variables: true };

pub struct AwsAuthorizer {
    policies: Policies,
    exports: Exports,
    bindings: Vec<Binding>,
    /// What each name that a binding shows stands for.
    shown: HashMap<Rc<str>, Vec<Text>>,
}

/// Which resource a caller is paired with, where several templates have both logical ids.
#[derive(Clone, Copy, PartialEq)]
enum Pairing {
    EveryTemplate,
    OwnTemplate,
}

/// Each name that the binding shows, with what it stands for.
fn shown_names(entry: &PolicyEntry) -> Vec<(&Value, &Text)> {
    let binding = &entry.binding;
    let mut names = Vec::new();
    if let Some(holder) = &entry.holder
        && !entry.layer.names_principals()
    {
        names.push((&binding.principal, holder));
    }
    if !binding.role.is_absent() {
        names.extend(entry.policy.iter().map(|policy| (&binding.role, policy)));
        return names;
    }
    for statement in entry.statements.as_deref().unwrap_or_default() {
        if let Some(principals) = &statement.principals {
            names.extend(paired(principals, std::slice::from_ref(&binding.principal), &binding.except_principals));
        }
        names.extend(paired(&statement.resources, std::slice::from_ref(&binding.target), &binding.except_targets));
        if !binding.actions.iter().all(Value::is_known) {
            names.extend(paired(&statement.actions, &binding.actions, &binding.except_actions));
        }
    }
    names
}

fn paired<'a>(
    patterns: &'a PatternSet,
    included: &'a [Value],
    exceptions: &'a [Value],
) -> impl Iterator<Item = (&'a Value, &'a Text)> {
    let shown = if patterns.negated { exceptions } else { included };
    shown.iter().zip(patterns.items.iter())
}

/// A digest of what is written of two ARNs, which is all that stays the same from one version to the next.
fn response_key(caller: &[Token], resource: &[Token]) -> u64 {
    let written = |arn: &[Token]| Vec::from_iter(arn.iter().filter(|token| matches!(token, Token::Char(_))).cloned());
    hash_of([caller, resource].map(written))
}

impl AwsAuthorizer {
    pub fn new(entities: Entities, exports: Exports, entries: Vec<PolicyEntry>) -> Self {
        let mut shown: HashMap<Rc<str>, Vec<Text>> = HashMap::default();
        let mut seen = HashSet::default();
        for (value, text) in entries.iter().flat_map(shown_names) {
            let name = name_of(value);
            if &*name != "*" && seen.insert((name.clone(), text)) {
                shown.entry(name).or_default().push(text.clone());
            }
        }
        let bindings = entries.iter().map(|entry| entry.binding.clone()).collect();
        Self { policies: Policies::new(entities, entries), exports, bindings, shown }
    }

    /// All that a name in a request may mean: a logical id can be in several templates.
    fn resolve(&self, name: &str, syntax: Syntax) -> Vec<ResolvedName> {
        let entities = &self.policies.entities;
        let created = entities.by_logical_id(name, syntax);
        if !created.is_empty() && (!name.contains("${") || !self.shown.contains_key(name)) {
            return created;
        }
        let anywhere = |arn| ResolvedName { deployment: None, arn };
        if let Some(shown) = self.shown.get(name) {
            return shown.iter().cloned().map(anywhere).collect();
        }
        let is_account = name.len() == 12 && name.bytes().all(|byte| byte.is_ascii_digit());
        let is_aws = name.starts_with("arn:") || name.ends_with(".amazonaws.com") || matches!(name, "*" | "anonymous");
        if is_aws || is_account { vec![anywhere(entities.as_in_documents(syntax.read(name)))] } else { Vec::new() }
    }

    fn caller(&self, name: Text) -> Caller {
        let mut caller = Caller::new(name);
        let is_session = caller.identity != caller.name;
        if is_session {
            caller.identity = Caller::new(self.policies.entities.as_in_documents(caller.identity)).identity;
        }
        caller
    }

    /// The actions that a question asks about. There are none for a role, or for an action of another cloud.
    fn actions(&self, privilege: &Privilege) -> Vec<Text> {
        match privilege {
            Privilege::Action(action) if action.contains("${") => self.shown.get(action).cloned().unwrap_or_default(),
            Privilege::Action(action) if action.contains(':') || &**action == "*" => {
                vec![folded(Syntax::GLOB.read(action))]
            }
            _ => Vec::new(),
        }
    }

    /// Calls `receive` with the response for each caller and resource that the names may mean.
    fn respond(&self, query: &Query<'_>, pairing: Pairing, receive: &mut dyn FnMut(KeyedResponse)) {
        let resources = self.resolve(query.resource, RESOURCE_SYNTAX);
        if resources.is_empty() {
            return;
        }
        let read_arn = |name: &str| match self.resolve(name, Syntax::PLAIN).into_iter().next() {
            Some(resolved) => resolved.arn,
            None => plain(name),
        };
        let context = Context { keys: query.context, is_complete: false, arn: &read_arn };
        let actions = self.actions(query.privilege);
        let callers = self.resolve(query.principal, Syntax::PLAIN);
        let prefers_own_template = pairing == Pairing::OwnTemplate && callers.len() > 1;
        for ResolvedName { deployment, arn } in callers {
            let caller = self.caller(arn);
            if let Privilege::Role(policy) = query.privilege
                && self.policies.describes(&caller)
            {
                let response = self.policies.holds_policy(&caller, policy, &self.resolve(policy, Syntax::PLAIN));
                receive(KeyedResponse { key: response_key(&caller.identity, &[]), response });
            }
            let mut paired_resources = resources.as_slice();
            if prefers_own_template
                && deployment.is_some()
                && let Some(own) = resources.iter().find(|resource| resource.deployment == deployment)
            {
                paired_resources = std::slice::from_ref(own);
            }
            for resource in paired_resources.iter().filter_map(|resource| context.fill(&resource.arn)) {
                for action in &actions {
                    let response = self.policies.may_act(&caller, action, &resource, &context);
                    receive(KeyedResponse { key: response_key(&caller.identity, &resource), response });
                }
            }
        }
    }
}

impl Authorizer for AwsAuthorizer {
    fn cloud(&self) -> Cloud {
        Cloud::Aws
    }

    fn bindings(&self) -> &[Binding] {
        &self.bindings
    }

    fn resources(&self) -> Vec<Resource> {
        let mut resources = Vec::new();
        for PolicyEntry { binding, layer, policy, .. } in &self.policies.entries {
            if binding.role.is_absent() {
                resources.push(binding.to_resource());
            } else if let Some(export) = policy.as_deref().and_then(as_literal).and_then(|arn| self.exports.get(&arn)) {
                let statements =
                    managed::with_document(binding, *layer, export, &self.policies.entities.environment.account);
                resources.extend(statements.iter().map(Binding::to_resource));
            } else {
                resources.push(managed::without_document(binding, *layer).to_resource());
            }
        }
        resources
    }

    fn details(&self, position: usize) -> u64 {
        // Before policy version 2012-10-17, `${aws:username}` is plain text. It is printed alike in both versions.
        let statements =
            self.policies.entries.get(position).and_then(|entry| entry.statements.as_deref()).unwrap_or_default();
        let mut targets = statements.iter().flat_map(|statement| statement.resources.items.iter());
        let has_plain_variable =
            targets.any(|target| target.windows(2).any(|pair| pair == [Token::Char('$'), Token::Char('{')]));
        let role = self.bindings.get(position).and_then(|binding| binding.role.as_str());
        match role.and_then(|role| self.exports.get(role)) {
            Some(export) => denies::digest(&export.document),
            None => u64::from(has_plain_variable),
        }
    }

    fn created(&self) -> Vec<CreatedEntity> {
        self.policies.entities.all.iter().map(denies::created).collect()
    }

    fn may_hold_deny(&self, position: usize) -> bool {
        self.policies.entries.get(position).is_some_and(denies::may_hold_deny)
    }

    fn decide(&self, query: &Query<'_>) -> Response {
        let mut widest = Response::nothing_grants();
        self.respond(query, Pairing::EveryTemplate, &mut |KeyedResponse { response, .. }| {
            if response.decision > widest.decision {
                widest = response;
            }
        });
        widest
    }

    fn decide_each(&self, query: &Query<'_>) -> Vec<KeyedResponse> {
        let mut responses = Vec::new();
        self.respond(query, Pairing::OwnTemplate, &mut |response| responses.push(response));
        responses
    }

    fn principals(&self) -> Vec<Rc<str>> {
        let mut names = BTreeSet::new();
        for entry in &self.policies.entries {
            if !matches!(entry.layer, Layer::Scp | Layer::Rcp) {
                names.insert(name_of(&entry.binding.principal));
            }
        }
        for entity in &self.policies.entities.all {
            if entity.is_a(ROLE) || entity.is_a(USER) || entity.is_a(GROUP) {
                names.insert(entity.resource.origin.label.clone());
            }
        }
        names.into_iter().collect()
    }

    fn role_kind(&self, name: &str) -> Option<RoleKind> {
        // An action has a colon, which `resolve` would take for the start of a part of the resource before it.
        if name.contains(':') && !name.starts_with("arn:") {
            return None;
        }
        let resolved = self.resolve(name, Syntax::PLAIN);
        let is_a = |kind: &str| {
            let mut arns = resolved.iter().filter_map(|name| Arn::parse(&name.arn));
            arns.any(|arn| arn.service == plain("iam").as_slice() && strip_prefix(arn.resource, kind).is_some())
        };
        let mut attached = self.policies.entries.iter().filter_map(|entry| entry.policy.as_ref());
        if is_a("policy") || attached.any(|arn| ends_with_name(arn, name)) {
            Some(RoleKind::Granted)
        } else if is_a("role") {
            Some(RoleKind::Assumed)
        } else {
            None
        }
    }

    fn role_actions(&self, role: &str) -> Option<RoleActions> {
        let mut found = RoleActions::default();
        for statement in listed(self.exports.get(role)?.document.get("Statement")?) {
            if statement.get("Effect").and_then(Value::as_str) != Some("Allow") {
                continue;
            }
            match statement.get("Action") {
                Some(actions) => found.actions.extend(listed(actions).iter().map(name_of)),
                None => found.actions.push("*".into()),
            }
            if let Some(exceptions) = statement.get("NotAction") {
                found.exceptions.extend(listed(exceptions).iter().map(name_of));
            }
        }
        Some(found)
    }

    fn knows(&self, name: &str) -> bool {
        !self.resolve(name, RESOURCE_SYNTAX).is_empty()
    }
}
