//! Documents to resources. A format knows nothing of rules.

pub mod arm;
pub mod aws_authorization;
mod budget;
mod cloudformation;
pub mod codes;
mod computed_secrets;
mod constraints;
mod fingerprint;
pub mod gcloud_policy;
mod kubernetes;
mod kubernetes_suppressions;
mod kubernetes_yaml;
mod neighbours;
mod parameters;
mod pulumi;
mod reading;
mod resemblance;
pub mod salt;
mod suppression;
mod terraform;
mod unbuilt;
mod values;

pub use arm::evaluate_in_template;
pub use cloudformation::{
    TAGS, TagForm, TagTable, TagTableLoader, is_parameter_file as is_stack_parameter_file, is_sam_config,
};
pub use fingerprint::{Fingerprints, is_told_by_label, without_spaces};
pub use kubernetes_yaml::parse_documents;
pub use neighbours::{Neighbour, Neighbours};
pub use parameters::{DeclaredParameter, Parameters, Supplied};
pub use reading::{Document, Reading};
pub use resemblance::resembles_document;
pub use suppression::read_suppression;
pub use terraform::{is_json_configuration, variable_values};
pub use unbuilt::{BicepParameters, Language, SourceFile, TEMPLATE_ADVICE, UnbuiltSources, depends_on_other_files};
pub use values::{lazy_member, member_of, once_observed};

use bylaw_model::diagnostic::Result;
use bylaw_model::resource::Resource;
use bylaw_model::value::Value;

pub struct Format {
    pub name: &'static str,
    /// Whether a document is meant to be of this format, even if it is a faulty one.
    pub recognises: fn(&Value) -> bool,
    /// Hands the document's resources to the reading. An error ends this document alone.
    pub read: fn(&Document<'_>, &Reading<'_>) -> Result<()>,
    /// The names of the files that a document may read, given the name of its own file. A name that ends in `/` asks
    /// for the folder to be listed, and the document is then asked again.
    pub wants: fn(&Value, &str, &Neighbours) -> Vec<String>,
    /// Completes the shared resources, once every document is read.
    pub relate: fn(&mut [Resource], &Reading<'_>),
}

impl Format {
    /// A format whose documents stand alone.
    const fn new(
        name: &'static str,
        recognises: fn(&Value) -> bool,
        read: fn(&Document<'_>, &Reading<'_>) -> Result<()>,
    ) -> Self {
        Self { name, recognises, read, wants: |_, _, _| Vec::new(), relate: |_, _| () }
    }
}

/// In the order in which they are offered a document.
pub const FORMATS: &[Format] = &[
    cloudformation::FORMAT,
    cloudformation::CHANGE_SET,
    kubernetes::FORMAT,
    pulumi::FORMAT,
    arm::FORMAT,
    aws_authorization::FORMAT,
    gcloud_policy::FORMAT,
    salt::FORMAT,
    terraform::FORMAT,
];
