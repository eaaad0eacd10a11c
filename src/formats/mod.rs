//! Documents to resources. A format knows nothing of rules.

mod cloudformation;
mod kubernetes;
mod parameters;
mod reading;
mod resource;

pub use parameters::{Parameters, Supplied};
pub use reading::{Document, Reading};
pub use resource::{Address, Conventions, Fate, Resource};

use crate::error::Result;
use crate::value::Value;

pub struct Format {
    pub name: &'static str,
    /// Whether a document is meant to be of this format, even if it is a faulty one.
    pub recognises: fn(&Value) -> bool,
    /// Hands the document's resources to the reading. An error ends this document alone.
    pub read: fn(&Document<'_>, &Reading<'_>) -> Result<()>,
}

/// In the order in which they are offered a document.
pub const FORMATS: &[Format] = &[cloudformation::FORMAT, kubernetes::FORMAT];
