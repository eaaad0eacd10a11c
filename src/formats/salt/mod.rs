//! Salt's Azure states. As a document, a file gives its resource groups. As policies, it gives its policy states.

mod credentials;
mod jinja;
mod policies;
mod states;
mod syntax;

use bylaw_model::diagnostic::{Diagnostic, Result, did_you_mean};
use bylaw_model::resource::{Lifecycle, Resource};
use bylaw_model::value::{Member, Object, Span, Unknown, Value};

use self::states::{State, mentions_azure_state, recognises, states};
use crate::{Document, Format, Reading, arm, codes};

pub const FORMAT: Format = Format {
    resembles: |file| file.name_ends_with(&[".sls"]),
    own_syntax: Some(syntax::SLS),
    remove_credentials: syntax::remove_credentials,
    policies: Some(policies::READER),
    ..Format::new("salt", recognises, read)
};

const FUNCTIONS: [&str; 6] = [
    "resource_group_present",
    "resource_group_absent",
    "policy_definition_present",
    "policy_definition_absent",
    "policy_assignment_present",
    "policy_assignment_absent",
];

/// Rejects an unrecognised function of the resource module, since a misspelling would leave its state unchecked.
fn refuse_misspelt(state: &State) -> Result<()> {
    if !state.module.ends_with("_resource") || FUNCTIONS.contains(&&*state.function) {
        return Ok(());
    }
    let hint = did_you_mean(&state.function, FUNCTIONS);
    Err(Diagnostic::new(
        codes::INVALID_STATE,
        state.span,
        format!("`{}` has no state `{}`{hint}", state.module, state.function),
    ))
}

fn read(document: &Document<'_>, reading: &Reading<'_>) -> Result<()> {
    let mut groups = Vec::new();
    for state in states(document.root, reading.problems) {
        match groups_of(&state, document, reading) {
            Ok(own) => groups.extend(own),
            Err(error) => reading.problems.error(error),
        }
    }
    reading.add_deployment(groups);
    Ok(())
}

fn groups_of(state: &State, document: &Document<'_>, reading: &Reading<'_>) -> Result<Vec<Resource>> {
    match &*state.function {
        "resource_group_present" => group(state, present(state)?, Lifecycle::Deployed, document, reading),
        "resource_group_absent" => group(state, absent(state), Lifecycle::Deleted, document, reading),
        function if FUNCTIONS.contains(&function) => Ok(Vec::new()),
        function => {
            refuse_misspelt(state)?;
            let message = format!("the state `{}.{function}` was not checked", state.module);
            reading.problems.gap(codes::UNSUPPORTED_RESOURCE, state.span, message);
            Ok(Vec::new())
        }
    }
}

fn present(state: &State) -> Result<Vec<Member>> {
    state.required("location")?;
    Ok(state.renamed(&[("location", "location"), ("managed_by", "managedBy"), ("tags", "tags")]))
}

fn absent(state: &State) -> Vec<Member> {
    let unseen = |key| Unknown::because(format!("the state does not give the {key} of the group that it deletes"));
    ["location", "tags"].map(|key| Member::new(key, Value::from(unseen(key)).at(state.span))).into()
}

/// Builds a resource group by handing it to the ARM reader, which gives it its id and its subscription.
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
