//! The steps of a preview, as one change to each resource.

use bylaw_model::codes::UNCODED;
use bylaw_model::diagnostic::{Diagnostic, Result};
use bylaw_model::maps::HashMap;
use bylaw_model::resource::Lifecycle;
use bylaw_model::value::{Member, Object, Shape, Unknown, Value};

use super::state::State;
use super::{items_of, text_of};
use crate::Reading;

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

/// Of a resource's steps, the highest says most about it.
fn rank(step: &Value) -> u8 {
    match op(step) {
        "refresh" => 0,
        "same" => 1,
        "replace" => 3,
        _ => 2,
    }
}

/// The message may quote a secret, so it is not repeated.
pub fn report_failure(root: &Value, reading: &Reading<'_>) {
    if let Some(error) = items_of(root, "diagnostics").iter().find(|it| text_of(it, "severity") == Some("error")) {
        reading.problems.error(Diagnostic::new(
            UNCODED,
            error.span,
            "the preview did not succeed, so its steps are not all there",
        ));
    }
}

pub fn states(steps: &[Value]) -> Vec<Result<State<'_>>> {
    let steps = || steps.iter().filter(|step| !BOOKKEEPING.contains(&op(step)));
    let mut chief: HashMap<Option<&str>, &Value> = HashMap::default();
    for step in steps().filter(|step| kind(op(step)) != Some("delete")) {
        let best = chief.entry(text_of(step, "urn")).or_insert(step);
        *best = if rank(step) > rank(best) { step } else { best };
    }
    let stands_alone = |step: &&Value| {
        let urn = text_of(step, "urn");
        let chief = chief.get(&urn).filter(|_| urn.is_some());
        match op(step) {
            "delete" => true,
            // Without a replacement, it clears away what an earlier update left behind.
            "delete-replaced" => chief.is_none_or(|chief| kind(op(chief)) != Some("replace")),
            _ => chief.is_none_or(|chief| std::ptr::eq(*chief, *step)),
        }
    };
    steps().filter(stands_alone).map(state).collect()
}

fn state(step: &Value) -> Result<State<'_>> {
    let (kind, earlier, later) = (kind(op(step)), step.get("oldState"), step.get("newState"));
    let (record, key, lifecycle) = match kind {
        Some("delete") => (earlier, "oldState", Lifecycle::Deleted),
        Some("create" | "replace") => (later, "newState", Lifecycle::Deployed),
        Some("none") => (later.or(earlier), "newState", Lifecycle::Listed),
        _ => (later, "newState", Lifecycle::Listed),
    };
    let record = record.ok_or_else(|| Diagnostic::new(UNCODED, step.span, format!("the step has no `{key}`")))?;
    let mut state = State::new(record, lifecycle)?;
    state.id = state.id.or(earlier.and_then(|earlier| earlier.get("id"))).filter(|_| lifecycle != Lifecycle::Deployed);
    (state.earlier, state.change) = (earlier, change(step, kind));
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
