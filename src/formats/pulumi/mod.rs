//! Pulumi: the JSON of `pulumi preview` and `pulumi stack export`, and the resources that a policy pack is shown.

mod azure;
mod azure_types;
mod embedded;
mod inputs;
mod stack_sets;
mod state;
mod steps;

use bylaw_model::codes::UNCODED;
use bylaw_model::diagnostic::{Diagnostic, Result};
use bylaw_model::resource::{Conventions, Lifecycle, ProviderSchema};
use bylaw_model::value::Value;

use self::state::State;
use crate::{Document, Format, Reading};

pub const FORMAT: Format = Format::new("pulumi", recognises, read);

static WHOLE_STACK: Conventions = Conventions {
    lone_value_is_list: true,
    provider_schema: Some(ProviderSchema::Pulumi),
    adds_suffix_to_names: true,
    ..Conventions::strict(FORMAT.name)
};

static PART_OF_STACK: Conventions = Conventions { lists_everything: false, ..WHOLE_STACK };

/// The key under which the `bylaw/pulumi` hook hands over resources, which have the shape of an export's.
const SHOWN_TO_PACK: &str = "pulumiResources";

fn recognises(root: &Value) -> bool {
    is_preview(root) || is_export(root) || root.get(SHOWN_TO_PACK).is_some()
}

fn is_preview(root: &Value) -> bool {
    let has_urn = |item: &Value| text_of(item, "urn").is_some_and(|urn| urn.starts_with("urn:pulumi:"));
    let has_failed = root.get("duration").is_some() && root.get("diagnostics").is_some();
    root.get("changeSummary").is_some()
        || has_failed
        || ["steps", "diagnostics"].iter().any(|key| items_of(root, key).iter().any(has_urn))
}

fn is_export(root: &Value) -> bool {
    let is_state = |it: &Value| {
        it.get("manifest").is_some_and(|manifest| manifest.get("magic").is_some())
            || items_of(it, "resources").iter().any(|resource| resource.get("urn").is_some())
    };
    root.get("deployment").is_some_and(is_state)
}

fn read(document: &Document<'_>, reading: &Reading<'_>) -> Result<()> {
    // Secrets reach a pack unmarked, so any value there may be one.
    let root = &document.root.clone().secret_if(document.root.get(SHOWN_TO_PACK).is_some());
    inputs::hide_secrets(root, reading.files);
    let (states, is_whole) = if let Some(deployment) = root.get("deployment") {
        (listed(list(deployment, "resources")?, Lifecycle::Listed), true)
    } else if root.get(SHOWN_TO_PACK).is_some() {
        let is_whole = is_set(root, "wholeStack");
        (listed(list(root, SHOWN_TO_PACK)?, if is_whole { Lifecycle::Deployed } else { Lifecycle::Listed }), is_whole)
    } else {
        steps::report_failure(root, reading);
        (steps::states(list(root, "steps")?), false)
    };
    let conventions = if is_whole { &WHOLE_STACK } else { &PART_OF_STACK };
    let mut resources = Vec::new();
    for state in states {
        match state {
            Ok(state) if state.is_managed() => resources.push(state.resource(conventions, reading.files)),
            Ok(_) => {}
            Err(error) => reading.problems.error(error),
        }
    }
    embedded::deploy(resources, reading);
    Ok(())
}

fn listed(records: &[Value], lifecycle: Lifecycle) -> Vec<Result<State<'_>>> {
    records.iter().map(|record| State::new(record, lifecycle)).collect()
}

/// Pulumi leaves out a list that is empty.
fn list<'a>(object: &'a Value, key: &str) -> Result<&'a [Value]> {
    let Some(list) = object.get(key) else { return Ok(&[]) };
    list.as_array().ok_or_else(|| {
        Diagnostic::new(UNCODED, list.span, format!("`{key}` must be an array, not {}", list.kind_name()))
    })
}

fn items_of<'a>(object: &'a Value, key: &str) -> &'a [Value] {
    object.get(key).map(Value::items).unwrap_or_default()
}

fn text_of<'a>(object: &'a Value, key: &str) -> Option<&'a str> {
    object.get(key)?.as_str()
}

fn is_set(object: &Value, key: &str) -> bool {
    object.get(key).and_then(Value::as_bool) == Some(true)
}
