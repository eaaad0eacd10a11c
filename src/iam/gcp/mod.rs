//! Google Cloud. Readers fill a [`Ledger`] with grants, and [`Gcp`] decides from it.

mod attributes;
mod connector;
mod datasets;
mod decide;
mod exports;
mod facts;
mod hierarchy;
mod kinds;
mod ledger;
mod members;
mod names;
mod objects;
mod roles;
mod terraform;
mod terraform_names;

use bylaw_model::deployment::Deployment;
use bylaw_model::value::{Kind, Value};
use decide::Gcp;
use ledger::Ledger;

use crate::{Authorizer, Inputs};

pub use roles::is_role_name;

pub fn read(inputs: &Inputs<'_>) -> Option<Box<dyn Authorizer>> {
    let mut ledger = Ledger::new(inputs.problems);
    inputs.roles.iter().for_each(|document| ledger.roles.load(document));
    let resources = || inputs.deployments.resources();
    let has_objects = connector::read(resources(), inputs.context, &mut ledger);
    let mut has_declared = false;
    for Deployment { resources } in inputs.deployments.iter() {
        has_declared |= terraform::read(resources, inputs.context, &mut ledger);
    }
    let has_exports = exports::read(resources(), &mut ledger);
    if !has_objects && !has_declared && !has_exports {
        return None;
    }
    ledger.hierarchy.supply(at(inputs.context, "ancestors"), inputs.problems);
    Some(Box::new(Gcp::new(ledger, inputs)))
}

/// What lies at a dotted path, or an absent value.
fn at<'a>(value: &'a Value, path: &str) -> &'a Value {
    path.split('.').try_fold(value, |value, key| value.get(key)).unwrap_or(const { &Value::ABSENT })
}

/// Whether nothing is known of a value, not even what kind it is.
fn is_opaque(value: &Value) -> bool {
    matches!(value.kind, Kind::Unknown(_) | Kind::Choice(_))
}

/// What is under a key. An unknown stands for all that is in it.
fn inside<'a>(value: &'a Value, key: &str) -> &'a Value {
    if is_opaque(value) { value } else { at(value, key) }
}

/// The scalar at a dotted path, unless it is empty.
fn text_at(value: &Value, path: &str) -> Option<String> {
    at(value, path).text().filter(|text| !text.is_empty()).map(String::from)
}
