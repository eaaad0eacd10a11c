//! `bylaw import tflint`: generates policies from tflint's mapping files and the AWS API models that they name.

mod catalog;
mod mapping;
mod model;
mod pattern;
mod policy;
mod rule;
mod sources;
mod yaml;

use std::collections::BTreeMap;

use bylaw_model::codes::OVER_LIMIT;
use bylaw_model::diagnostic::{Diagnostic, Problems, Result};
use bylaw_model::limits;
use bylaw_model::maps::HashSet;
use serde::Serialize;

use crate::codes::SKIPPED_CONSTRAINT;
use mapping::{Attribute, Mapping, Target};
use model::Model;
pub use sources::{Imported, import_tflint};

/// Why an attribute, or a part of one, is not checked.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum SkipReason {
    Any,
    Unconstrained,
    Pattern,
    Map,
    TooDeep,
    MissingShape,
    Expression,
    Repeated,
}

impl SkipReason {
    fn describe(self, count: usize) -> String {
        let (noun, why) = match self {
            SkipReason::Any => ("attribute", "marked `any`"),
            SkipReason::Unconstrained => ("attribute", "with no constraint"),
            SkipReason::Pattern => ("pattern", "that cannot be expressed"),
            SkipReason::Map => ("map", "of keys to values"),
            SkipReason::TooDeep => ("block", "too deep or too large"),
            SkipReason::MissingShape => ("shape", "missing from the model"),
            SkipReason::Expression => ("attribute", "with an unsupported expression"),
            SkipReason::Repeated => ("attribute", "mapped twice"),
        };
        format!("{count} {noun}{} {why}", if count == 1 { "" } else { "s" })
    }
}

#[derive(Serialize)]
pub struct ImportedPolicy {
    /// The policy's name. It has only letters, digits, `_` and `-`, so it is safe as a file name.
    pub name: String,
    pub yaml: String,
}

#[derive(Default)]
struct Importer {
    policies: Vec<ImportedPolicy>,
    /// How often each reason applied.
    skipped: BTreeMap<SkipReason, usize>,
    /// The policy names used so far, in lower case because some file systems ignore case.
    names: HashSet<String>,
    bytes: usize,
}

impl Importer {
    fn add(&mut self, mapping: &Mapping, model: &Model, problems: &Problems) -> Result<()> {
        for attribute in &mapping.attributes {
            for skip in self.add_attribute(attribute, mapping, model) {
                *self.skipped.entry(skip).or_default() += 1;
                if !matches!(skip, SkipReason::Any | SkipReason::Unconstrained | SkipReason::Map) {
                    problems.warn(SKIPPED_CONSTRAINT, attribute.span, format!("skipped {}", skip.describe(1)));
                }
            }
            if self.bytes > limits::EXPANSION as usize {
                let message = format!("the policies are larger than the limit of {} MB", limits::EXPANSION >> 20);
                return Err(Diagnostic::new(OVER_LIMIT, attribute.span, message));
            }
        }
        Ok(())
    }

    fn add_attribute(&mut self, attribute: &Attribute, mapping: &Mapping, model: &Model) -> Vec<SkipReason> {
        let (shape, edits) = match &attribute.target {
            Target::Any => return vec![SkipReason::Any],
            Target::Unsupported => return vec![SkipReason::Expression],
            Target::Shape { name, edits } => (name, edits),
        };
        let rule = rule::build(model, &attribute.name, shape, edits);
        if rule.violations.is_empty() {
            return if rule.skipped.is_empty() { vec![SkipReason::Unconstrained] } else { rule.skipped };
        }
        let name = format!("{}_invalid_{}", attribute.resource, attribute.name);
        let is_new = self.names.insert(name.to_lowercase());
        if !is_new {
            return vec![SkipReason::Repeated];
        }
        let yaml = yaml::write(&policy::definition(&name, attribute, shape, &rule, mapping.samples_of(attribute)));
        self.bytes += yaml.len();
        self.policies.push(ImportedPolicy { name, yaml });
        rule.skipped
    }

    fn summary(&self) -> String {
        let count = self.policies.len();
        let written = format!("wrote {count} {}", if count == 1 { "policy" } else { "policies" });
        let skipped: Vec<String> = self.skipped.iter().map(|(skip, count)| skip.describe(*count)).collect();
        if skipped.is_empty() { written } else { format!("{written}; skipped {}", skipped.join(", ")) }
    }
}
