//! AWS. `statement` matches and `combine` decides, both for `simulate` and for the `estate` that `locations` finds in
//! the documents and `ledger` turns into bindings.

mod authorizer;
mod combine;
pub mod condition;
mod denies;
mod exports;
mod facts;
mod index;
mod ledger;
mod locations;
mod managed;
mod names;
mod parts;
pub mod pattern;
pub mod principal;
pub mod request;
mod simulate;
pub mod statement;
mod terraform;

pub use facts::{OPEN_PROVIDERS, SOURCE_IP_LIMITS, is_about_caller};
pub use simulate::{Simulation, simulate};

use crate::{Authorizer, Inputs};

/// Whether all the access that a type gives is read. `kind` is its name in Terraform, in lower case without underscores.
pub fn is_modelled(type_name: &str, kind: &str) -> bool {
    locations::is_modelled(type_name) || terraform::is_modelled(kind)
}

pub fn read(inputs: &Inputs<'_>) -> Option<Box<dyn Authorizer>> {
    let names = names::Names::new(inputs);
    if names.entities.is_empty() {
        return None;
    }
    let exports = exports::Exports::new(inputs);
    let mut ledger = ledger::Ledger::new(&names, &exports, inputs.problems);
    locations::read_cloudformation(inputs, &mut ledger);
    let entries = ledger.entries;
    Some(Box::new(authorizer::Account::new(names, exports, entries)))
}
