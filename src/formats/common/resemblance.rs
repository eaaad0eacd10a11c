//! Whether a file that does not parse was meant to be a document of a known format.

use bylaw_syntax::has_top_level_key;

const NAME_ENDINGS: [&str; 7] =
    [".tf.json", ".tofu.json", ".tfvars.json", ".parameters.json", ".sls", "kustomization.yaml", "kustomization.yml"];

/// Keys that only one format has.
const OWN_KEYS: [&str; 14] = [
    "AWSTemplateFormatVersion",
    "ChangeSetId",
    "ResourceChange",
    "RoleDetailList",
    "UserDetailList",
    "auditConfigs",
    "changeSummary",
    "changeType",
    "contentVersion",
    "format_version",
    "planned_values",
    "pulumiResources",
    "resource_changes",
    "terraform_version",
];

/// A key that others use too, with text that must be in the same file.
const KEYS_WITH_TEXT: [(&str, &str); 12] = [
    ("$schema", "deploymentTemplate.json"),
    ("$schema", "DeploymentTemplate.json"),
    ("$schema", "deploymentParameters.json"),
    ("Resources", "::"),
    ("Transform", "AWS::"),
    ("bindings", "roles/"),
    ("id", "/providers/Microsoft."),
    ("resource", "\"aws_"),
    ("resource", "\"azurerm_"),
    ("resource", "\"google_"),
    ("type", "\"Microsoft."),
    ("urn", "urn:pulumi:"),
];

pub fn resembles_document(file_name: &str, text: &str) -> bool {
    // UTF-16 with no byte order mark has a NUL beside each letter.
    let text = &text.replace('\0', "");
    let name = file_name.to_ascii_lowercase();
    // A program's messages may have been saved ahead of its JSON.
    let json = if name.ends_with(".json") { text.trim_start_matches(|c| c != '{') } else { "" };
    let has_key = |key: &str| has_top_level_key(text, key) || has_top_level_key(json, key);
    NAME_ENDINGS.iter().any(|ending| name.ends_with(ending))
        || OWN_KEYS.into_iter().any(has_key)
        || KEYS_WITH_TEXT.into_iter().any(|(key, mark)| has_key(key) && text.contains(mark))
        || resembles_manifest(text)
        || text.lines().any(declares_stack_resource)
}

/// The mistake may be in the line that says `Resources`.
fn declares_stack_resource(line: &str) -> bool {
    let type_name = line.trim_start().strip_prefix("Type:");
    type_name.is_some_and(|name| name.trim_start_matches([' ', '"', '\'']).starts_with("AWS::"))
}

/// The mistake may be the indentation of these very keys.
fn resembles_manifest(text: &str) -> bool {
    let has_key = |key: &str| has_top_level_key(text, key);
    let is_indented = |key: &str| text.lines().any(|line| line.trim_start_matches([' ', '\t', '-']).starts_with(key));
    (has_key("apiVersion") && (has_key("metadata") || has_key("spec") || has_key("items") || is_indented("kind:")))
        || (is_indented("apiVersion:") && is_indented("kind:") && is_indented("metadata:"))
}
