//! What the formats share.

pub mod budget;
pub mod computed_secrets;
pub mod constraints;
pub mod fingerprint;
pub mod nearby_files;
pub mod parameters;
pub mod reading;
pub mod resemblance;
pub mod state;
pub mod suppression;
pub mod unbuilt;
pub mod values;
