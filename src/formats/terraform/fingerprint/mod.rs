//! Chooses how to fingerprint a Terraform document, which lets the IAM access diff tell whether an unknown value
//! changed. Plans and configurations have references to follow, and state has none. See `common::fingerprint`.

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
