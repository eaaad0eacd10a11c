//! Salt's Azure states. As a document, a file gives its resource groups; the engine reads its policies.

mod credentials;
mod jinja;
mod states;
mod text;

pub use states::{State, mentions_azure_state, recognises, states};
pub use text::{is_sls, parse, without_jinja};

use bylaw_model::codes::UNCODED;
use bylaw_model::diagnostic::{Diagnostic, Result, did_you_mean};
use bylaw_model::resource::{Lifecycle, Resource};
use bylaw_model::value::{Member, Object, Span, Unknown, Value};

use crate::{Document, Format, Reading, arm};

pub const FORMAT: Format = Format::new("salt", recognises, read);

const FUNCTIONS: [&str; 6] = [
    "resource_group_present",
    "resource_group_absent",
    "policy_definition_present",
    "policy_definition_absent",
    "policy_assignment_present",
    "policy_assignment_absent",
];

/// A misspelt function would leave its state unchecked.
pub fn refuse_misspelt(state: &State) -> Result<()> {
    if !state.module.ends_with("_resource") || FUNCTIONS.contains(&&*state.function) {
        return Ok(());
    }
    let hint = did_you_mean(&state.function, FUNCTIONS);
    Err(Diagnostic::new(UNCODED, state.span, format!("`{}` has no state `{}`{hint}", state.module, state.function)))
}

fn read(document: &Document<'_>, reading: &Reading<'_>) -> Result<()> {
    let mut groups = Vec::new();
    for state in states(document.root, reading.problems) {
        let read = match &*state.function {
            "resource_group_present" => {
                present(&state).and_then(|it| group(&state, it, Lifecycle::Deployed, document, reading))
            }
            "resource_group_absent" => group(&state, absent(&state), Lifecycle::Deleted, document, reading),
            function if FUNCTIONS.contains(&function) => continue,
            function => refuse_misspelt(&state).map(|()| {
                reading.problems.gap(
                    UNCODED,
                    state.span,
                    format!("the state `{}.{function}` was not checked", state.module),
                );
                Vec::new()
            }),
        };
        read.map_or_else(|error| reading.problems.error(error), |read| groups.extend(read));
    }
    reading.add_deployment(groups);
    Ok(())
}

fn present(state: &State) -> Result<Vec<Member>> {
    state.required("location")?;
    Ok(state.renamed(&[("location", "location"), ("managed_by", "managedBy"), ("tags", "tags")]))
}

fn absent(state: &State) -> Vec<Member> {
    let unseen = |key| Unknown::because(format!("the state does not give the {key} of the group that it deletes"));
    ["location", "tags"].map(|key| Member::new(key, Value::from(unseen(key)).at(state.span))).into()
}

/// The ARM format gives the group its id and its place in the subscription.
fn group(
    state: &State,
    body: Vec<Member>,
    lifecycle: Lifecycle,
    document: &Document<'_>,
    reading: &Reading<'_>,
) -> Result<Vec<Resource>> {
    let type_name = Value::from("Microsoft.Resources/subscriptions/resourceGroups").at(state.span);
    let head = [Member::new("type", type_name), Member::new("name", state.name.clone())];
    let root = Value::from(Object::new(head.into_iter().chain(body).collect())).at(state.span);
    let Reading { files, problems, parameters, context, workspace, .. } = *reading;
    let apart = Reading::new(files, problems, parameters, context, workspace);
    (arm::FORMAT.read)(&Document { root: &root, parsed: document.parsed }, &apart)?;
    let planned = |resource: Resource| {
        let value = if lifecycle == Lifecycle::Deleted {
            as_deletion(&resource.value, state.span)
        } else {
            resource.value.clone()
        };
        Resource { value, lifecycle, is_live: false, span: state.span, ..resource }
    };
    Ok(apart.finish().resources().cloned().map(planned).collect())
}

fn as_deletion(group: &Value, span: Span) -> Value {
    let change = Member::new("change", Value::object([("kind", Value::from("delete").at(span))]).at(span));
    let before =
        Member::new("before", Value::from(Unknown::because("the state does not describe the group that it deletes")));
    Value::from(Object::new(group.members().iter().cloned().chain([change, before]).collect())).at(span)
}
