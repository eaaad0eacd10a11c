//! The keys of a test file. The reader takes them from these types, and `schemas/test.json` is generated from them.
//! Their doc comments are what an editor shows.

use std::collections::BTreeMap;

use serde::Deserialize;

pub use super::keys::Key;

/// The version of the format.
pub const VERSION: u8 = 1;

type JsonObject = serde_json::Map<String, serde_json::Value>;
#[cfg(feature = "schema")]
type Context = bylaw_engine::schema::Context;
#[cfg(not(feature = "schema"))]
type Context = JsonObject;

/// A file NAME.test.yaml: sample documents and the verdicts wanted for them.
#[derive(Default, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
#[cfg_attr(feature = "schema", schemars(title = "Bylaw tests", extend("required" = ["version", "tests"])))]
pub struct TestFile {
    /// The version of this format.
    #[cfg_attr(feature = "schema", schemars(extend("const" = VERSION)))]
    pub version: Key<u8>,
    /// The policy under test.
    pub policy: Key<String>,
    /// The cases.
    pub tests: Key<Cases>,
    #[serde(rename = "$schema")]
    pub schema: Key<String>,
}

#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "schema", schemars(rename = "cases"))]
pub struct Cases(pub Vec<Case>);

/// A sample and its verdict.
#[derive(Default, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
#[cfg_attr(feature = "schema", schemars(rename = "case", extend("required" = ["name", "expect"])))]
#[cfg_attr(feature = "schema", schemars(extend("oneOf" = [{ "required": ["document"] }, { "required": ["files"] }])))]
pub struct Case {
    /// What the case shows.
    pub name: Key<String>,
    /// The verdict wanted, or one for each resource by its name.
    pub expect: Key<Expect>,
    /// The document, as a value or as its text.
    #[cfg_attr(feature = "schema", schemars(extend("type" = ["object", "array", "string"])))]
    pub document: Key<serde_json::Value>,
    /// The paths of documents, from this file's folder, in place of document.
    #[cfg_attr(feature = "schema", schemars(length(min = 1)))]
    pub files: Key<Vec<String>>,
    /// Values for the policy's parameters.
    pub parameters: Key<JsonObject>,
    /// Values for the document's own parameters.
    pub document_parameters: Key<JsonObject>,
    /// Ignore the defaults of the document's parameters.
    pub any_parameters: Key<bool>,
    /// What only the deployment knows, such as its region.
    pub context: Key<Context>,
    /// The documents are all that exists, so a missing related resource is absent.
    pub complete: Key<bool>,
}

#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "schema", schemars(untagged, inline))]
pub enum Expect {
    Worst(ExpectedVerdict),
    ByResource(
        #[cfg_attr(feature = "schema", schemars(extend("minProperties" = 1)))] BTreeMap<String, ExpectedVerdict>,
    ),
}

/// not-applicable means that the policy did not apply, which is not a pass.
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "schema", schemars(rename = "verdict", rename_all = "kebab-case"))]
pub enum ExpectedVerdict {
    Fail,
    Pass,
    Unknown,
    Exempt,
    NotApplicable,
}
