//! A template that a resource of another format deploys, as a stack or as a stack set.

use bylaw_model::diagnostic::Diagnostic;
use bylaw_model::ids::hash_of;
use bylaw_model::maps::HashSet;
use bylaw_model::resource::Resource;
use bylaw_model::value::{Unknown, Value};

use super::parameters::Arguments;
use super::stack_sets::{add_body, any_region, name_instance};
use super::template::{self, Stack};
use crate::common::budget::Budget;
use crate::common::values::lazy_member;
use crate::{Document, Reading, codes};

/// Where a template goes.
pub enum Target {
    /// The account and region of the run.
    Stack,
    /// Another account. The region is any if it is absent, and `overrides` maps parameters to values.
    SetInstance { region: Value, overrides: Value },
}

/// Adds the resources of the template in one of the holder's `properties`, given the mapping of parameters in another.
/// The holder gains `body`. Follow this with [`super::HostedSecrets`].
pub fn read_hosted(holder: &mut Resource, keys: [&'static str; 2], targets: &[Target], reading: &Reading<'_>) {
    let [body_key, _] = keys;
    let [body, arguments] = keys.map(|key| lazy_member(&lazy_member(&holder.value, "properties"), key));
    let (body, label, span) = (body.sketch(), holder.origin.label.clone(), holder.span);
    let refuse = |is_certain: bool, error: Diagnostic| {
        let (span, why) = (error.span.or(span), &error.message);
        match is_certain {
            true => reading.problems.error(Diagnostic::new(
                error.code,
                span,
                format!("in the `{body_key}` of `{label}`: {why}"),
            )),
            false => reading.problems.gap(
                codes::UNREAD_TEMPLATE,
                span,
                format!("the resources of `{label}` were not checked: {why}"),
            ),
        }
    };
    add_body(holder, Unknown::because(format!("the template of `{label}` was not read")).into());
    if body.is_nothing() {
        return refuse(
            false,
            Diagnostic::new(codes::UNREAD_TEMPLATE, span, format!("its template is not in a `{body_key}`")),
        );
    }
    let parsed = match bylaw_syntax::parse_embedded(&body, reading.files) {
        Ok(parsed) => parsed,
        Err(error) => return refuse(body.is_known(), error),
    };
    let [root] = parsed.documents.as_slice() else {
        return refuse(
            body.is_known(),
            Diagnostic::new(codes::INVALID_EMBEDDED_DOCUMENT, body.span, "it must hold one template"),
        );
    };
    add_body(holder, super::body::describe(root, &body, reading.files));
    let (budget, mut seen) = (Budget::new(root), HashSet::default());
    let mut stacks = Vec::new();
    for target in targets {
        let (region, overrides) = match target {
            Target::Stack => (None, Value::ABSENT),
            Target::SetInstance { region, overrides } => (Some(region), overrides.clone()),
        };
        let [anywhere, here] = [None, Some(region)].map(|region| hash_of((&overrides, region)));
        if seen.contains(&anywhere) || seen.contains(&here) || !budget.spend(reading.problems, span, 1, root.size()) {
            continue;
        }
        let stack = Stack {
            arguments: Arguments::Passed(vec![overrides, arguments.clone()]),
            region: region.map(|region| if region.is_nothing() { any_region() } else { region.clone() }),
            parent: Some(label.clone()),
            exists: holder.exists.clone(),
            doubt: holder.uncertainty.doubt.clone(),
            outer_files: vec![span.file],
            ..Stack::top_level(None)
        };
        match template::expand(&Document { root, parsed: &parsed }, reading, &stack, &budget) {
            Ok(expansion) => {
                seen.insert(if expansion.read_region { here } else { anywhere });
                stacks.push(expansion.deployments);
            }
            Err(error) => return refuse(root.is_known(), error),
        }
    }
    let is_one = stacks.len() == 1;
    for (index, mut deployments) in stacks.into_iter().enumerate() {
        if !is_one {
            name_instance(&mut deployments, &label, &format!("instance {}", index + 1));
        }
        for resource in deployments.iter_mut().flatten() {
            let place = |it: &mut Resource| {
                (it.origin.construct_path, it.origin.holder) =
                    (holder.origin.construct_path.clone(), Some(label.clone()))
            };
            place(resource);
            resource.views.iter_mut().for_each(place);
        }
        deployments.into_iter().for_each(|resources| reading.add_deployment(budget.unless_spent(resources)));
    }
}
