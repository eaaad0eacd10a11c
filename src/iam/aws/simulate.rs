//! Implements `simulateAws`: decides one request against policies that the caller passes in, without any template.

use std::rc::Rc;

use bylaw_model::diagnostic::did_you_mean;
use bylaw_model::truth::Truth;
use bylaw_model::value::Value;
use serde::Serialize;

use super::combine::{Evaluation, Layer};
use super::pattern::{account, folded, has_resource_prefix, plain, strip_prefix};
use super::principal::{Caller, CallerKind};
use super::request::{Context, Request, is_trust_action, listed};
use super::statement::{Statement, statements};
use crate::{Decision, Effect};

/// AWS's decision on one request.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "AwsSimulation"))]
pub struct Simulation {
    pub decision: Decision,
    /// The statements that deny the request, or those that allow it.
    pub by: Vec<Citation>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
pub struct Citation {
    policy: Layer,
    /// For an SCP or RCP, the level of the organization.
    #[serde(skip_serializing_if = "Option::is_none")]
    level: Option<usize>,
    index: usize,
    statement: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    sid: Option<Rc<str>>,
}

const LAYERS: [Layer; 6] = [Layer::Identity, Layer::Resource, Layer::Boundary, Layer::Session, Layer::Scp, Layer::Rcp];

/// A misspelt key would drop a policy unnoticed.
fn object_with_keys<'a>(value: Option<&'a Value>, name: &str, keys: &[&str]) -> Result<&'a Value, String> {
    let value = value.filter(|value| value.as_object().is_some()).ok_or_else(|| format!("{name} must be an object"))?;
    match value.members().iter().map(|member| &*member.key).find(|key| !keys.contains(key)) {
        Some(key) => Err(format!("`{key}` is not a key of {name}{}", did_you_mean(key, keys.iter().copied()))),
        None => Ok(value),
    }
}

fn context_of(request: &Value) -> Result<Value, String> {
    let Some(context) = request.get("context") else { return Ok(Value::ABSENT) };
    let mut values = context.members().iter().flat_map(|member| listed(&member.value));
    let is_sound =
        context.as_object().is_some() && values.all(|value| value.is_nothing() || value.scalar_text().is_some());
    if !is_sound {
        return Err("`request.context` must give each key a string or a list of them".into());
    }
    Ok(context.clone())
}

pub fn simulate(input: &Value) -> Result<Simulation, String> {
    let input = object_with_keys(Some(input), "the input", &["request", "policies"])?;
    let keys = ["principal", "action", "resource", "resourceAccount", "context"];
    let asked = object_with_keys(input.get("request"), "`request`", &keys)?;
    let policies = object_with_keys(input.get("policies"), "`policies`", &LAYERS.map(Layer::name))?;
    let text = |key| {
        asked.get(key).and_then(Value::as_str).map(plain).ok_or_else(|| format!("`request.{key}` must be a string"))
    };
    let (caller, action, resource) = (Caller::new(text("principal")?), folded(text("action")?), text("resource")?);
    let owner = asked.get("resourceAccount").map(|_| text("resourceAccount")).transpose()?;
    // The account of AWS's own managed policies is `aws`.
    let owner =
        owner.as_deref().or_else(|| account(&resource).filter(|account| strip_prefix(account, "aws").is_none()));
    let is_a = |kind| has_resource_prefix(&resource, kind);
    let is_foreign = caller.kind == CallerKind::Foreign;
    let has_boundary = policies.get("boundary").is_some() && !is_foreign;
    let context = Context { keys: &context_of(asked)?, is_complete: true, arn: &plain };
    let request = Request { caller: &caller, action: &action, resource: &resource, context: &context, has_boundary };
    let evaluation = Evaluation {
        identity: (caller.kind == CallerKind::Root).into(),
        has_boundary: has_boundary.into(),
        // A federated user has only what its session policy passes on.
        has_session: policies.get("session").is_some() || caller.kind == CallerKind::FederatedUser,
        crosses_accounts: caller.account().zip(owner).is_some_and(|(own, owner)| own != owner),
        needs_resource_policy: (is_trust_action(&action) && is_a("role/"))
            || (strip_prefix(&action, "kms:").is_some() && is_a("key/")),
        ..Evaluation::default()
    };
    let mut simulator = Simulator { request, evaluation, allows: Vec::new(), denies: Vec::new() };
    for layer in LAYERS {
        match policies.get(layer.name()) {
            Some(levels) if matches!(layer, Layer::Scp | Layer::Rcp) => simulator.apply_levels(layer, levels)?,
            Some(documents) => simulator.apply(layer, None, documents)?,
            None => {}
        }
    }
    let decision = simulator.evaluation.decision();
    Ok(Simulation { decision, by: if decision == Decision::Allow { simulator.allows } else { simulator.denies } })
}

struct Simulator<'a> {
    request: Request<'a>,
    evaluation: Evaluation,
    /// The statements that apply, by their effect.
    allows: Vec<Citation>,
    denies: Vec<Citation>,
}

impl Simulator<'_> {
    fn is_subject_to(&self, layer: Layer) -> bool {
        let caller = self.request.caller;
        layer.names_principals() || caller.kind != CallerKind::Foreign
    }

    /// Applies the policies of each level of an organization.
    fn apply_levels(&mut self, layer: Layer, levels: &Value) -> Result<(), String> {
        let Some(levels) = levels.as_array().filter(|levels| levels.iter().all(|level| level.as_array().is_some()))
        else {
            return Err(format!("`policies.{}` must be a list of levels, each a list of policies", layer.name()));
        };
        for (level, documents) in levels.iter().enumerate() {
            let allows_before = self.allows.len();
            self.apply(layer, Some(level), documents)?;
            if layer == Layer::Scp && self.is_subject_to(layer) && self.allows.len() == allows_before {
                self.evaluation.outside_scps = Truth::Yes;
            }
        }
        Ok(())
    }

    fn apply(&mut self, layer: Layer, level: Option<usize>, documents: &Value) -> Result<(), String> {
        for (index, document) in listed(documents).iter().enumerate() {
            let place = || {
                let level = level.map(|level| format!("[{level}]")).unwrap_or_default();
                let index = documents.as_array().map(|_| format!("[{index}]")).unwrap_or_default();
                format!("policies.{}{level}{index}", layer.name())
            };
            let all = statements(document).map_err(|problem| format!("`{}`: {problem}", place()))?;
            for (position, written) in all.iter().enumerate() {
                let fault = |problem: String| format!("`{}.Statement[{position}]`: {problem}", place());
                let statement = Statement::parse(written, document, layer).map_err(fault)?;
                let mut needs = Vec::new();
                let principal = statement.applies(&self.request, &mut needs);
                if principal.any().is_open() {
                    return Err(fault(needs.pop().unwrap_or_else(|| "a pattern takes too long to match".into())));
                }
                if principal.any() == Truth::Yes && self.is_subject_to(layer) {
                    self.evaluation.add(layer, statement.effect, principal);
                    let sid = written.get("Sid").and_then(Value::as_str).map(Rc::from);
                    let citation = Citation { policy: layer, level, index, statement: position, sid };
                    match statement.effect {
                        Effect::Allow => self.allows.push(citation),
                        Effect::Deny => self.denies.push(citation),
                    }
                }
            }
        }
        Ok(())
    }
}
