//! Policies from tflint's mapping files and the AWS API models that they name.

mod catalog;
mod mapping;
mod model;
mod pattern;
mod policy;
mod rule;
mod sources;
mod yaml;

pub use sources::{Imported, import_tflint};

use bylaw_model::codes::UNCODED;
use bylaw_model::diagnostic::{Diagnostic, Problems, Result};
use bylaw_model::limits;
use bylaw_model::maps::HashSet;
use mapping::{Attribute, Target};
use serde::Serialize;

pub use catalog::Catalog;
pub use mapping::Mapping;
pub use model::Model;

/// Why an attribute, or a part of one, is not checked.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Skip {
    Any,
    Unconstrained,
    Pattern,
    Map,
    TooDeep,
    MissingShape,
    Expression,
    Repeated,
}

impl Skip {
    fn describe(self, count: usize) -> String {
        let (noun, why) = match self {
            Skip::Any => ("attribute", "marked `any`"),
            Skip::Unconstrained => ("attribute", "with no constraint"),
            Skip::Pattern => ("pattern", "that cannot be expressed"),
            Skip::Map => ("map", "of keys to values"),
            Skip::TooDeep => ("block", "too deep or too large"),
            Skip::MissingShape => ("shape", "missing from the model"),
            Skip::Expression => ("attribute", "with an unsupported expression"),
            Skip::Repeated => ("attribute", "mapped twice"),
        };
        format!("{count} {noun}{} {why}", if count == 1 { "" } else { "s" })
    }
}

#[derive(Serialize)]
pub struct ImportedPolicy {
    /// Letters, digits, `_` and `-` only, so it is safe as a file's name.
    pub name: String,
    pub yaml: String,
}

#[derive(Default)]
pub struct Importer {
    pub policies: Vec<ImportedPolicy>,
    skipped: Vec<Skip>,
    /// In lower case, as some file systems compare them.
    names: HashSet<String>,
    bytes: usize,
}

impl Importer {
    pub fn add(&mut self, mapping: &Mapping, model: &Model, problems: &Problems) -> Result<()> {
        for attribute in &mapping.attributes {
            for skip in self.add_attribute(attribute, mapping, model) {
                self.skipped.push(skip);
                if !matches!(skip, Skip::Any | Skip::Unconstrained | Skip::Map) {
                    problems.warn(UNCODED, attribute.span, format!("skipped {}", skip.describe(1)));
                }
            }
            if self.bytes > limits::EXPANSION as usize {
                let message = format!("the policies are larger than the limit of {} MB", limits::EXPANSION >> 20);
                return Err(Diagnostic::new(UNCODED, attribute.span, message));
            }
        }
        Ok(())
    }

    fn add_attribute(&mut self, attribute: &Attribute, mapping: &Mapping, model: &Model) -> Vec<Skip> {
        let (shape, edits) = match &attribute.target {
            Target::Any => return vec![Skip::Any],
            Target::Unsupported => return vec![Skip::Expression],
            Target::Shape { name, edits } => (name, edits),
        };
        let rule = rule::build(model, &attribute.name, shape, edits);
        if rule.violations.is_empty() {
            return if rule.skipped.is_empty() { vec![Skip::Unconstrained] } else { rule.skipped };
        }
        let name = format!("{}_invalid_{}", attribute.resource, attribute.name);
        if !self.names.insert(name.to_lowercase()) {
            return vec![Skip::Repeated];
        }
        let yaml = yaml::write(&policy::definition(&name, attribute, shape, &rule, mapping.samples_of(attribute)));
        self.bytes += yaml.len();
        self.policies.push(ImportedPolicy { name, yaml });
        rule.skipped
    }

    pub fn summary(&self) -> String {
        let count = self.policies.len();
        let written = format!("wrote {count} {}", if count == 1 { "policy" } else { "policies" });
        let mut skips = self.skipped.clone();
        skips.sort();
        let skipped: Vec<String> =
            skips.chunk_by(Skip::eq).filter_map(|alike| Some(alike.first()?.describe(alike.len()))).collect();
        if skipped.is_empty() { written } else { format!("{written}; skipped {}", skipped.join(", ")) }
    }
}
