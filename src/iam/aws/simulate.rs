//! One request against policies that are given outright.

use std::rc::Rc;

use bylaw_model::diagnostic::did_you_mean;
use bylaw_model::truth::Truth;
use bylaw_model::value::Value;
use serde::Serialize;

use super::combine::{Layer, Tally};
use super::pattern::{account, folded, has_resource_prefix, plain, strip_prefix};
use super::principal::{Caller, CallerKind};
use super::request::{Context, Request, is_trust_action, listed};
use super::statement::{Statement, has_variables, statements};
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
fn checked<'a>(value: Option<&'a Value>, name: &str, keys: &[&str]) -> Result<&'a Value, String> {
    let value = value.filter(|value| value.as_object().is_some()).ok_or_else(|| format!("{name} must be an object"))?;
    match value.members().iter().map(|member| &*member.key).find(|key| !keys.contains(key)) {
        Some(key) => Err(format!("`{key}` is not a key of {name}{}", did_you_mean(key, keys.iter().copied()))),
        None => Ok(value),
    }
}

fn context_of(request: &Value) -> Result<Value, String> {
    let Some(context) = request.get("context") else { return Ok(Value::ABSENT) };
    let mut values = context.members().iter().flat_map(|member| listed(&member.value));
    let is_sound = context.as_object().is_some() && values.all(|value| value.is_nothing() || value.text().is_some());
    is_sound
        .then(|| context.clone())
        .ok_or_else(|| "`request.context` must give each key a string or a list of them".into())
}

pub fn simulate(input: &Value) -> Result<Simulation, String> {
    let input = checked(Some(input), "the input", &["request", "policies"])?;
    let keys = ["principal", "action", "resource", "resourceAccount", "context"];
    let asked = checked(input.get("request"), "`request`", &keys)?;
    let policies = checked(input.get("policies"), "`policies`", &LAYERS.map(Layer::name))?;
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
    let tally = Tally {
        identity: (caller.kind == CallerKind::Root).into(),
        has_boundary: has_boundary.into(),
        // A federated user has only what its session policy passes on.
        has_session: policies.get("session").is_some() || caller.kind == CallerKind::FederatedUser,
        crosses_accounts: caller.account().zip(owner).is_some_and(|(own, owner)| own != owner),
        is_guarded: (is_trust_action(&action) && is_a("role/"))
            || (strip_prefix(&action, "kms:").is_some() && is_a("key/")),
        ..Tally::default()
    };
    let mut run = Run { request, tally, cited: Vec::new() };
    for layer in LAYERS {
        let Some(given) = policies.get(layer.name()) else { continue };
        if !matches!(layer, Layer::Scp | Layer::Rcp) {
            run.apply(layer, None, given)?;
            continue;
        }
        let levels = given.as_array().filter(|levels| levels.iter().all(|level| level.as_array().is_some()));
        let mistake = || format!("`policies.{}` must be a list of levels, each a list of policies", layer.name());
        for (level, documents) in levels.ok_or_else(mistake)?.iter().enumerate() {
            if !run.apply(layer, Some(level), documents)? && layer == Layer::Scp && run.is_subject_to(layer) {
                run.tally.outside_scps = Truth::Yes;
            }
        }
    }
    let decision = run.tally.decision();
    let decisive = |effect: &Effect| match decision {
        Decision::Allow => *effect == Effect::Allow,
        _ => *effect == Effect::Deny,
    };
    Ok(Simulation { decision, by: run.cited.into_iter().filter(|(effect, _)| decisive(effect)).map(|c| c.1).collect() })
}

struct Run<'a> {
    request: Request<'a>,
    tally: Tally,
    cited: Vec<(Effect, Citation)>,
}

impl Run<'_> {
    fn is_subject_to(&self, layer: Layer) -> bool {
        let caller = self.request.caller;
        layer.names_principals() || caller.kind != CallerKind::Foreign
    }

    /// Whether any of the documents allows the request.
    fn apply(&mut self, layer: Layer, level: Option<usize>, documents: &Value) -> Result<bool, String> {
        let mut allows = false;
        for (index, document) in listed(documents).iter().enumerate() {
            let place = || {
                let level = level.map(|level| format!("[{level}]")).unwrap_or_default();
                let index = documents.as_array().map(|_| format!("[{index}]")).unwrap_or_default();
                format!("policies.{}{level}{index}", layer.name())
            };
            let all = statements(document).map_err(|problem| format!("`{}`: {problem}", place()))?;
            for (position, written) in all.iter().enumerate() {
                let fault = |problem: String| format!("`{}.Statement[{position}]`: {problem}", place());
                let statement =
                    Statement::parse(written, has_variables(document), layer.names_principals()).map_err(fault)?;
                let mut needs = Vec::new();
                let naming = statement.applies(&self.request, &mut needs);
                if naming.any().is_open() {
                    return Err(fault(needs.pop().unwrap_or_else(|| "a pattern takes too long to match".into())));
                }
                if naming.any() == Truth::Yes && self.is_subject_to(layer) {
                    allows |= statement.effect == Effect::Allow;
                    self.tally.add(layer, statement.effect, naming);
                    let sid = written.get("Sid").and_then(Value::as_str).map(Rc::from);
                    self.cited
                        .push((statement.effect, Citation { policy: layer, level, index, statement: position, sid }));
                }
            }
        }
        Ok(allows)
    }
}
