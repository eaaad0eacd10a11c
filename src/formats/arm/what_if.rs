//! The output of `az deployment … what-if --no-pretty-print`.

use bylaw_model::diagnostic::{Diagnostic, Result};
use bylaw_model::ids::UnknownId;
use bylaw_model::resource::{Lifecycle, Resource};
use bylaw_model::value::{Object, Shape, Unknown, Value};

use super::listed::{self, unknown_at};
use super::{ids, is_among, member_of, text_of, with_members};
use crate::{Reading, codes};

/// The text that what-if prints in place of a secure value.
const MASK: &str = "*******";

/// The REST API has the changes under `properties`, and the CLI at the top.
fn body(root: &Value) -> &Value {
    match root.get_ignoring_case("properties") {
        Some(properties) if root.get_ignoring_case("changes").is_none() => properties,
        _ => root,
    }
}

fn list<'a>(root: &'a Value, key: &str) -> &'a [Value] {
    body(root).get_ignoring_case(key).map(Value::items).unwrap_or_default()
}

pub fn recognises(root: &Value) -> bool {
    let has_outcome = root.get_ignoring_case("status").is_some()
        && root.get_ignoring_case("type").is_none()
        && root.get_ignoring_case("kind").is_none();
    let has_failed =
        text_of(root, "status") == Some("Failed") && member_of(root, "error").get_ignoring_case("code").is_some();
    let has_no_changes = body(root).get("changes").and_then(Value::as_array).is_some_and(<[_]>::is_empty);
    let is_change = |change: &Value| {
        change.get_ignoring_case("changeType").is_some() && change.get_ignoring_case("resourceId").is_some()
    };
    list(root, "changes").iter().any(is_change) || (has_outcome && (has_no_changes || has_failed))
}

pub fn read(root: &Value, reading: &Reading<'_>) {
    // The host's own message may quote a parameter's value, so only its code is repeated.
    let code = |report: &Value| text_of(report, "code").map(|code| format!(" (`{code}`)")).unwrap_or_default();
    let unfinished = root.get_ignoring_case("status").filter(|status| !ids::is_text(status, "Succeeded"));
    if let Some(failure) = root.get_ignoring_case("error").or(unfinished) {
        let message = format!("the what-if did not succeed{}, so its changes are not all there", code(failure));
        reading.problems.error(Diagnostic::new(codes::FAILED_PREVIEW, failure.span, message));
    }
    for diagnostic in list(root, "diagnostics") {
        let message = format!("the what-if has a diagnostic{}, so it may leave out resources", code(diagnostic));
        reading.problems.gap(codes::INCOMPLETE_PREVIEW, diagnostic.span, message);
    }
    for change in list(root, "changes") {
        if let Some(resource) = read_change(change, reading) {
            reading.add_shared(resource);
        }
    }
    for change in list(root, "potentialChanges") {
        if let Some(resource) = read_change(change, reading) {
            let cause = "the what-if could not tell whether this change happens";
            reading.problems.warn(codes::UNCERTAIN_CHANGE, change.span, cause);
            reading.add_shared(Resource { exists: Unknown::because(cause).into(), ..resource });
        }
    }
}

/// The resource that a change is about. If there is none, reports why.
fn read_change(change: &Value, reading: &Reading<'_>) -> Option<Resource> {
    let id = member_of(change, "resourceId");
    if id.as_str().is_none_or(is_expression) {
        let message = "the what-if could not tell which resource this is; it was not checked";
        reading.problems.gap(codes::UNRESOLVED_RESOURCE, change.span, message);
        return None;
    }
    match resource(change, id, reading) {
        Ok(resource) => Some(resource),
        Err(error) => {
            reading.problems.error(error);
            None
        }
    }
}

fn resource(change: &Value, id: Value, reading: &Reading<'_>) -> Result<Resource> {
    let change_type = text_of(change, "changeType").unwrap_or_default();
    let lower_case_type = change_type.to_ascii_lowercase();
    let (kind, lifecycle): (Value, _) = match lower_case_type.as_str() {
        "create" => ("create".into(), Lifecycle::Deployed),
        "modify" => ("update".into(), Lifecycle::Listed),
        "delete" => ("delete".into(), Lifecycle::Deleted),
        "nochange" | "ignore" => ("none".into(), Lifecycle::Listed),
        _ => {
            let cause = format!("the what-if does not say how a resource marked `{change_type}` changes");
            let kind = Unknown::new(UnknownId::of(("change", &id)), Shape::Identifier, "change", cause);
            (kind.into(), Lifecycle::Listed)
        }
    };
    let state = match lower_case_type.as_str() {
        "delete" => change.get_ignoring_case("before"),
        "nochange" | "ignore" => change.get_ignoring_case("after").or(change.get_ignoring_case("before")),
        _ => change.get_ignoring_case("after"),
    };
    let cause = "the what-if gives no details of this resource; run it with `--result-format FullResourcePayloads`";
    let state = match state.map(with_unknowns) {
        // Resources outside the template come from a list, which has no properties.
        Some(state)
            if state.get_ignoring_case("properties").is_none()
                && !is_among(change_type, &["Create", "Modify", "NoChange"]) =>
        {
            with_members(
                &state,
                [("properties", unknown_at("the what-if leaves out the properties".into(), state.span))],
            )
        }
        Some(state) => state,
        None => Value::from(Object::new(Vec::new()).with_rest(Some(Unknown::because(cause).into()))).at(change.span),
    };
    let before = match change.get_ignoring_case("before") {
        Some(before) => before.clone(),
        None if lifecycle == Lifecycle::Deployed => Value::ABSENT,
        None => unknown_at(cause.into(), change.span),
    };
    let kind = kind.at(member_of(change, "changeType").span);
    let record = with_members(change, [("before", Value::ABSENT), ("after", Value::ABSENT), ("kind", kind)]);
    let item = with_members(&state, [("id", id), ("change", with_unknowns(&record)), ("before", before)]);
    // An ignored resource is not in the deployment, so no policy changes it.
    Ok(Resource { lifecycle, is_live: is_among(change_type, &["Ignore"]), ..listed::resource(&item, reading)? })
}

fn is_expression(text: &str) -> bool {
    let call = text.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')).and_then(|inner| inner.split_once('('));
    call.is_some_and(|(name, _)| name.trim().chars().all(|c| c.is_ascii_alphanumeric() || matches!(c, '.' | '_')))
}

/// What-if leaves as written the expressions that need a deployment.
fn with_unknowns(value: &Value) -> Value {
    match value.as_str() {
        Some(MASK) => unknown_at("the what-if hides secure values".into(), value.span),
        Some(text) if is_expression(text) => {
            unknown_at("the what-if leaves this to be worked out at deployment".into(), value.span)
        }
        _ => value.map_children(with_unknowns),
    }
}
