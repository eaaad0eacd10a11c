//! Documents to resources. A format knows nothing of rules.

pub mod arm;
pub mod aws_authorization;
mod cloudformation;
pub mod codes;
mod common;
pub mod gcloud_policy;
mod kubernetes;
mod pulumi;
pub mod salt;
mod terraform;

pub use arm::evaluate_in_template;
pub use cloudformation::{TAGS, TagForm, TagTable, TagTableLoader, is_parameter_file as is_stack_parameter_file};
pub use common::fingerprint::{Fingerprints, is_told_by_label, without_spaces};
pub use common::parameters::{DeclaredParameter, Parameters, Supplied};
pub use common::reading::{Document, Reading, RelatedInventory};
pub use common::resemblance::resembles_document;
pub use common::state::FormatState;
pub use common::suppression::read_suppression;
pub use common::unbuilt::{
    BicepParameters, Language, SourceFile, TEMPLATE_ADVICE, UnbuiltSources, depends_on_other_files,
};
pub use common::values::{lazy_member, member_of, once_observed};
pub use kubernetes::parse_documents;
pub use terraform::{is_json_configuration, variable_values};

use bylaw_model::diagnostic::Result;
use bylaw_model::resource::Resource;
use bylaw_model::value::Value;
use bylaw_syntax::Workspace;

/// Something that a document needs besides its own file.
pub enum Wanted {
    /// A file to parse, which may want others in turn.
    Document(String),
    /// A file that the format reads for itself, from [`Workspace::text`].
    Text(String),
    /// The names of the files in the folder with this key, for [`Workspace::names_in`].
    Listing(String),
}

pub struct Format {
    pub name: &'static str,
    /// Whether a document is meant to be of this format, even if it is a faulty one.
    pub recognises: fn(&Value) -> bool,
    /// Hands the document's resources to the reading. An error ends this document alone.
    pub read: fn(&Document<'_>, &Reading<'_>) -> Result<()>,
    /// What a document may read, given the name of its own file. It is asked again once that has been fetched.
    pub wants: fn(&Value, &str, &Workspace) -> Vec<Wanted>,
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
