//! How the parts of a plan or a configuration refer to each other. Those of a state do not.

mod configuration;
mod plan;

use bylaw_model::value::Value;

use crate::common::fingerprint::{Fingerprinter, NoReferences};

pub fn for_document(root: &Value) -> &'static dyn Fingerprinter {
    if root.get("resource_changes").is_some() {
        &plan::Plans
    } else if is_configuration(root) {
        &configuration::Configurations
    } else {
        &NoReferences
    }
}

fn is_configuration(root: &Value) -> bool {
    root.get("resource_changes").is_none() && root.get("terraform_version").is_none()
}
