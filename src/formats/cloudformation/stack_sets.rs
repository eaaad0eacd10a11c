//! Expands a stack set's template for each instance group and region.

use std::hash::Hash;
use std::rc::Rc;

use bylaw_model::codes::OVER_LIMIT;
use bylaw_model::diagnostic::Diagnostic;
use bylaw_model::ids::{UnknownId, hash_of};
use bylaw_model::limits;
use bylaw_model::maps::HashSet;
use bylaw_model::resource::Resource;
use bylaw_model::value::{Kind, Object, Shape, Unknown, Value};
use bylaw_syntax::Parsed;

use super::expansion::Expansion;
use super::template::{self, Stack, Template};
use super::{body, conditions, passed_secrets, tags};
use crate::common::values::{derived, lazily, lazy_member, may_vanish, or_unknown};
use crate::{Document, codes};

/// One region of one entry of `StackInstancesGroup`.
struct Instance {
    /// The number of the entry, from 1.
    group: usize,
    region: Value,
    overrides: Value,
    exists: Value,
}

/// The instances that have been expanded, so that one that would give the same resources can be skipped.
#[derive(Default)]
pub struct ExpandedInstances {
    /// The hashes of the inputs for which the template gave resources that are the same in every region.
    in_every_region: HashSet<u64>,
    /// The hashes of the other inputs, each together with its region.
    in_one_region: HashSet<u64>,
}

impl ExpandedInstances {
    /// Whether an equivalent instance was expanded already. `inputs` is all that differs between instances except the
    /// region.
    pub fn covers(&self, inputs: impl Hash, region: Option<&Value>) -> bool {
        self.in_every_region.contains(&hash_of(&inputs)) || self.in_one_region.contains(&hash_of((inputs, region)))
    }

    pub fn add(&mut self, inputs: impl Hash, region: Option<&Value>, expansion: &Expansion) {
        if expansion.depends_on_region {
            self.in_one_region.insert(hash_of((inputs, region)));
        } else {
            self.in_every_region.insert(hash_of(inputs));
        }
    }
}

fn is_present(value: &Value) -> Value {
    lazily(value, |value| {
        if may_vanish(value) {
            derived("exists", std::slice::from_ref(value), Shape::Scalar)
        } else {
            (!value.is_nothing()).into()
        }
    })
}

pub fn any_region() -> Value {
    let cause = "the regions of the stack set are known only at deployment";
    Unknown::new(UnknownId::fresh(), Shape::Identifier, "AWS::Region", cause).into()
}

/// The instances in a `StackInstancesGroup`. A set with none is checked as it would deploy to any region.
fn instances(groups: &Value) -> Vec<Instance> {
    let groups = match &groups.kind {
        Kind::Array(groups) if !groups.is_empty() => groups.to_vec(),
        _ if groups.is_known() => vec![Object::new(Vec::new()).into()],
        // One unknown group stands for all those of a list that is not known.
        _ => vec![derived("groups", &[groups.without_choices()], Shape::Present)],
    };
    let mut instances = Vec::new();
    for (index, group) in groups.iter().enumerate() {
        let overrides = tags::PARAMETERS.as_mapping(&lazy_member(group, "ParameterOverrides"));
        let exists = is_present(group);
        let regions = lazy_member(group, "Regions");
        let regions = if regions.items().is_empty() { vec![any_region()] } else { regions.items().to_vec() };
        for region in regions {
            let exists = or_unknown(conditions::all(vec![exists.clone(), is_present(&region)]));
            instances.push(Instance { group: index + 1, region, overrides: overrides.clone(), exists });
        }
    }
    instances
}

impl Template<'_> {
    fn parse_body(&self, set: &Resource, body: &Value) -> Option<Rc<Parsed>> {
        let parsed = bylaw_syntax::parse_embedded(body, self.reading.files);
        let error = if self.stack.outer_files.len() >= limits::EMBEDDING {
            Diagnostic::new(OVER_LIMIT, body.span, format!("templates are nested more than {} deep", limits::EMBEDDING))
        } else {
            match parsed {
                Ok(parsed) if parsed.documents.len() == 1 => return Some(parsed.into()),
                Ok(_) => Diagnostic::new(codes::INVALID_EMBEDDED_DOCUMENT, body.span, "it must hold one template"),
                Err(error) => error,
            }
        };
        if body.as_str().is_some() {
            self.report_invalid_body(set, &error);
        } else {
            self.report_unread_body(set, &error);
        }
        None
    }

    fn report_invalid_body(&self, set: &Resource, error: &Diagnostic) {
        let message = format!("in the `TemplateBody` of `{}`: {}", set.origin.label, error.message);
        self.reading.problems.error(Diagnostic::new(error.code, error.span.or(set.span), message));
    }

    /// Reports a gap and not an error, because a body with unknown parts may turn out to be valid.
    fn report_unread_body(&self, set: &Resource, error: &Diagnostic) {
        self.not_checked(set, error.span, &format!("its `TemplateBody` cannot be read: {}", error.message));
    }

    /// What each instance of a stack set deploys.
    pub fn stack_set(&self, set: &mut Resource) -> Vec<Expansion> {
        let properties = lazy_member(&set.value, "properties");
        let inline = lazy_member(&properties, "TemplateBody").without_choices();
        let parsed = if inline.is_nothing() { self.open_template(set) } else { self.parse_body(set, &inline) };
        let root = parsed.as_ref().and_then(|parsed| parsed.documents.first());
        let description = match root {
            Some(root) => body::describe(root, &inline, self.reading.files),
            None => body::unknown(set),
        };
        body::attach(set, description);
        passed_secrets::mask_in_stack_set(set, root, self.reading.files);
        let (Some(parsed), Some(root)) = (&parsed, root) else { return Vec::new() };

        let arguments = tags::PARAMETERS.as_mapping(&lazy_member(&properties, "Parameters"));
        let groups = lazy_member(&properties, "StackInstancesGroup");
        let mut done = ExpandedInstances::default();
        let mut named_expansions = Vec::new();
        for Instance { group, region, overrides, exists } in instances(&groups) {
            let inputs = (&overrides, &exists);
            if done.covers(inputs, Some(&region)) {
                continue;
            }
            if !self.spend(set.span, 1, root.size()) {
                break;
            }
            let stack = Stack {
                region: Some(region.clone()),
                environment: UnknownId::fresh(),
                exists: or_unknown(conditions::all(vec![set.exists.clone(), exists.clone()])),
                ..self.stack_under(set, vec![overrides.clone(), arguments.clone()])
            };
            let expansion = match template::expand(&Document { root, parsed }, self.reading, &stack, self.budget) {
                Ok(expansion) => expansion,
                Err(error) => {
                    if inline.is_nothing() {
                        self.reading.problems.error(error);
                    } else if root.is_known() {
                        self.report_invalid_body(set, &error);
                    } else {
                        self.report_unread_body(set, &error);
                    }
                    break;
                }
            };
            done.add(inputs, Some(&region), &expansion);
            let name = match region.as_str() {
                Some(text) if expansion.depends_on_region && !region.is_secret() => format!("group {group}, {text}"),
                _ => format!("group {group}"),
            };
            named_expansions.push((name, expansion));
        }
        if named_expansions.len() > 1 {
            let set_path = self.path_to(set);
            for (name, expansion) in &mut named_expansions {
                expansion.name_instance(&set_path, name);
            }
        }
        named_expansions.into_iter().map(|(_, expansion)| expansion).collect()
    }
}
