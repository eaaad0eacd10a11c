//! Reads parameter files in the formats of the AWS CLI, CodePipeline and Git sync.

use bylaw_model::diagnostic::{Diagnostic, Result};
use bylaw_model::value::Value;

use crate::{Parameters, Supplied, arm, codes};

/// Returns false for a file in none of these forms.
pub fn read_parameter_file(file: &Value, parameters: &mut Parameters) -> Result<bool> {
    // One of ARM's files may have the key `Parameters` or `Tags` too.
    if arm::parameter_entries(file).is_some() {
        return Ok(false);
    }
    // `aws cloudformation create-stack --cli-input-json` holds the list under a key.
    if let Some(entries) = file.as_array().or_else(|| file.get("Parameters")?.as_array().filter(|list| is_keyed(list)))
    {
        for entry in entries {
            read_entry(entry, parameters)?;
        }
        return Ok(true);
    }
    let is_git_sync = file.get("template-file-path").is_some();
    let is_mapping = |value: &&Value| value.as_object().is_some();
    let is_flat = |values: &&Value| values.members().iter().all(|member| member.value.as_object().is_none());
    let values =
        file.get("Parameters").filter(is_mapping).or_else(|| file.get("parameters").filter(is_mapping).filter(is_flat));
    for member in values.map(Value::members).unwrap_or_default() {
        parameters.set(&member.key, member.key_span, Supplied::Value(member.value.clone()));
    }
    let is_arm = file.get("$schema").is_some() || file.get("contentVersion").is_some();
    let only_tags = || file.get("Tags").or(file.get("StackPolicy")).is_some_and(|value| is_mapping(&value));
    Ok(!is_arm && (is_git_sync || values.is_some() || only_tags()))
}

fn is_keyed(entries: &[Value]) -> bool {
    entries.iter().any(|entry| entry.get("ParameterKey").is_some())
}

fn read_entry(entry: &Value, parameters: &mut Parameters) -> Result<()> {
    if let Some((name, value)) = entry.as_str().and_then(|text| text.split_once('=')) {
        parameters.set(name, entry.span, Supplied::Value(Value::from(value).at(entry.span)));
        return Ok(());
    }
    let malformed = || {
        Diagnostic::new(
            codes::INVALID_PARAMETER_FILE,
            entry.span,
            "expected `Key=Value`, or a `ParameterKey` with its `ParameterValue`",
        )
    };
    let key = entry.get("ParameterKey").ok_or_else(malformed)?;
    let keeps_previous = entry
        .get("UsePreviousValue")
        .and_then(Value::scalar_text)
        .is_some_and(|flag| flag.eq_ignore_ascii_case("true"));
    let supplied = match entry.get("ParameterValue") {
        _ if keeps_previous => Supplied::Elsewhere("its previous value"),
        Some(value) => Supplied::Value(value.clone()),
        None => return Err(malformed()),
    };
    parameters.set(&key.scalar_text().ok_or_else(malformed)?, key.span, supplied);
    Ok(())
}
