//! Reduces the steps of a Pulumi preview, of which a resource may have several, to one change per resource.

use bylaw_model::codes::MISSING_KEY;
use bylaw_model::diagnostic::{Diagnostic, Result};
use bylaw_model::maps::HashMap;
use bylaw_model::resource::Lifecycle;
use bylaw_model::value::{Member, Object, Shape, Unknown, Value};

use super::state::State;
use super::{items_of, text_of};
use crate::{Reading, codes};

/// Steps that touch only Pulumi's own records.
const BOOKKEEPING: [&str; 5] = ["read", "read-replacement", "discard", "discard-replaced", "remove-pending-replace"];

fn op(step: &Value) -> &str {
    text_of(step, "op").unwrap_or_default()
}

fn kind(op: &str) -> Option<&'static str> {
    Some(match op {
        "create" => "create",
        "update" => "update",
        "replace" | "create-replacement" | "import-replacement" => "replace",
        "delete" | "delete-replaced" => "delete",
        "import" => "import",
        "same" | "refresh" => "none",
        _ => return None,
    })
}

/// Ranks a resource's steps. The step with the highest rank describes the change best.
fn rank(step: &Value) -> u8 {
    match op(step) {
        "refresh" => 0,
        "same" => 1,
        "replace" => 3,
        _ => 2,
    }
}

/// Reports a failed preview. Pulumi's own message is left out, since it may quote a secret.
pub fn report_failure(root: &Value, reading: &Reading<'_>) {
    if let Some(error) = items_of(root, "diagnostics").iter().find(|it| text_of(it, "severity") == Some("error")) {
        reading.problems.error(Diagnostic::new(
            codes::FAILED_PREVIEW,
            error.span,
            "the preview did not succeed, so its steps are not all there",
        ));
    }
}

pub fn states(steps: &[Value]) -> Vec<Result<State<'_>>> {
    let steps: Vec<&Value> = steps.iter().filter(|step| !BOOKKEEPING.contains(&op(step))).collect();
    let main_steps = main_steps(&steps);
    let mut states = Vec::new();
    for (position, step) in steps.into_iter().enumerate() {
        let main = text_of(step, "urn").and_then(|urn| main_steps.get(urn));
        let is_own_change = match op(step) {
            "delete" => true,
            // Without a replacement step, this step deletes what an earlier update left behind.
            "delete-replaced" => main.is_none_or(|main| kind(op(main.step)) != Some("replace")),
            _ => main.is_none_or(|main| main.position == position),
        };
        if is_own_change {
            states.push(state(step));
        }
    }
    states
}

/// The step that best describes a resource's change: the first with the highest rank, not counting deletions.
struct MainStep<'a> {
    step: &'a Value,
    position: usize,
}

/// The main step of each resource, by URN.
fn main_steps<'a>(steps: &[&'a Value]) -> HashMap<&'a str, MainStep<'a>> {
    let mut main_steps: HashMap<&str, MainStep<'_>> = HashMap::default();
    for (position, &step) in steps.iter().enumerate() {
        if let Some(urn) = text_of(step, "urn")
            && kind(op(step)) != Some("delete")
            && main_steps.get(urn).is_none_or(|main| rank(step) > rank(main.step))
        {
            main_steps.insert(urn, MainStep { step, position });
        }
    }
    main_steps
}

fn state(step: &Value) -> Result<State<'_>> {
    let (kind, earlier, later) = (kind(op(step)), step.get("oldState"), step.get("newState"));
    let (record, key, lifecycle) = match kind {
        Some("delete") => (earlier, "oldState", Lifecycle::Deleted),
        Some("create" | "replace") => (later, "newState", Lifecycle::Deployed),
        Some("none") => (later.or(earlier), "newState", Lifecycle::Listed),
        _ => (later, "newState", Lifecycle::Listed),
    };
    let record = record.ok_or_else(|| Diagnostic::new(MISSING_KEY, step.span, format!("the step has no `{key}`")))?;
    let mut state = State::new(record, lifecycle)?;
    // What is created or replaced gets a new id.
    state.id = if lifecycle == Lifecycle::Deployed { None } else { state.id.or_else(|| earlier?.get("id")) };
    state.earlier = earlier;
    state.change = change(step, kind);
    Ok(state)
}

fn change(step: &Value, kind: Option<&str>) -> Value {
    let kind = kind.map(Value::from).unwrap_or_else(|| {
        let mut unknown = Unknown::because(format!("a step `{}` is of no known kind", op(step)));
        unknown.shape = Shape::Identifier;
        unknown.into()
    });
    let kind = Member::new("kind", kind.at(step.get("op").map_or(step.span, |op| op.span)));
    let own = step.members().iter().filter(|member| !matches!(&*member.key, "oldState" | "newState" | "kind"));
    Value::from(Object::new(own.cloned().chain([kind]).collect())).at(step.span)
}
