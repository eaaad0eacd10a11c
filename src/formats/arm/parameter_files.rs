//! Parameter files, and which one goes with a template.

use bylaw_model::codes::UNCODED;
use bylaw_model::diagnostic::{Diagnostic, Result};
use bylaw_model::value::{Member, Span, Value};
use bylaw_syntax::{Workspace, WorkspaceFile, path_key};

use super::{is_among, members_of, schema, unused_parameters};
use crate::{Parameters, Reading, Supplied};

pub const KEY_VAULT: &str = "a Key Vault secret";

fn are_entries(members: &[Member]) -> bool {
    let is_entry = |entry: &Value| {
        entry.members().iter().any(|member| is_among(&member.key, &["value", "reference"]))
            && entry.members().iter().all(|member| is_among(&member.key, &["value", "reference", "metadata", "type"]))
    };
    !members.is_empty() && members.iter().all(|member| is_entry(&member.value))
}

pub fn recognises(root: &Value) -> bool {
    let only_parameters =
        root.members().iter().all(|it| is_among(&it.key, &["$schema", "contentVersion", "parameters"]));
    schema(root).contains("deploymentparameters.json")
        || (only_parameters && root.find("contentVersion").is_some() && !super::is_template(root))
        || (only_parameters && are_entries(members_of(root, "parameters")))
}

/// Returns false for a file in another form. As with `az`, the entries may stand at the top.
pub fn read_parameter_file(file: &Value, parameters: &mut Parameters) -> Result<bool> {
    let entries = match file.members() {
        _ if recognises(file) => members_of(file, "parameters"),
        members if are_entries(members) && file.find("parameters").is_none() => members,
        _ => return Ok(false),
    };
    for Member { key: name, key_span, value: entry } in entries {
        let has = |key| entry.as_object().and_then(|entry| entry.member(key, true));
        let supplied = match has("value") {
            _ if has("reference").is_some() => Supplied::Elsewhere(KEY_VAULT),
            Some(member) => Supplied::Value(member.value.clone()),
            None if has("expression").is_some() => Supplied::Elsewhere("an external input"),
            None => {
                return Err(Diagnostic::new(
                    UNCODED,
                    *key_span,
                    format!("parameter `{name}` needs a `value` or a `reference`"),
                ));
            }
        };
        parameters.set(name, *key_span, supplied);
    }
    Ok(true)
}

fn stem(file_name: &str) -> Option<&str> {
    file_name.rsplit_once('.').filter(|(_, extension)| is_among(extension, &["json", "jsonc"])).map(|(stem, _)| stem)
}

/// `X.parameters.json`, which may not exist, then each `X.parameters.*.json` that does. What follows `X` may be in
/// any letter case.
pub fn candidates(file_name: &str, workspace: &Workspace) -> Vec<String> {
    let Some(own) = stem(file_name) else { return Vec::new() };
    let plain = format!("{own}.parameters.json");
    let plain_key = path_key(&plain).to_ascii_lowercase();
    let prefix = plain_key.strip_suffix("json").unwrap_or_default();
    let mut found = vec![plain];
    for name in workspace.starting_with(&format!("{own}.")) {
        match (name.to_ascii_lowercase(), found.first_mut()) {
            (lower, Some(plain)) if lower == plain_key => plain.clone_from(name),
            (lower, _) if lower.starts_with(prefix) && stem(name).is_some() => found.push(name.clone()),
            _ => {}
        }
    }
    found
}

/// `X.bicepparam`, which may not exist.
pub fn bicep_namesake(file_name: &str) -> Option<String> {
    Some(format!("{}.bicepparam", stem(file_name)?))
}

/// Whether a parameter file is named `X.parameters…`, beside a template `X`.
pub fn has_own_template(file_name: &str, workspace: &Workspace) -> bool {
    let own = file_name.to_ascii_lowercase().rfind(".parameters.").and_then(|end| file_name.get(..end));
    own.is_some_and(|own| ["json", "jsonc"].iter().any(|ending| workspace.has(&format!("{own}.{ending}"))))
}

/// The values in the parameter file beside a template. A bad one is an error, since the defaults would be another
/// deployment.
pub fn paired(root: &Value, reading: &Reading<'_>) -> Result<Parameters> {
    let whole = Span::whole(root.span.file);
    let file_name = reading.files.locate(whole).file;
    let mut found = candidates(&file_name, reading.workspace);
    if found.first().is_some_and(|plain| reading.workspace.has(plain)) {
        found.truncate(1);
    }
    let files: Vec<_> = found.iter().filter_map(|name| Some((name, reading.workspace.claim(name)?))).collect();
    let mut parameters = Parameters::default();
    match files.as_slice() {
        [(name, WorkspaceFile::Unreadable)] => {
            return Err(Diagnostic::new(
                UNCODED,
                whole,
                format!("the template was not checked, since `{name}` could not be read"),
            ));
        }
        [(name, WorkspaceFile::Parsed(parsed))] if parsed.documents.is_empty() => {
            return Err(Diagnostic::new(
                UNCODED,
                whole,
                format!("the template was not checked, since `{name}` is empty"),
            ));
        }
        [(_, WorkspaceFile::Parsed(parsed))] => {
            parsed.documents.iter().try_for_each(|file| parameters.add_file(file))?
        }
        _ if reading.parameters.has_file() => {}
        several => {
            let (mut names, mut unchosen) = (Vec::new(), Vec::new());
            for (name, file) in several {
                names.push(format!("`{name}`"));
                if let WorkspaceFile::Parsed(parsed) = file {
                    unchosen.extend(parsed.documents.iter().cloned());
                }
            }
            if !names.is_empty() {
                let names = names.join(", ");
                let message = format!("none of the parameter files {names} was used; choose one with --parameters");
                reading.problems.gap(UNCODED, whole, message);
            }
            parameters = unused_parameters::overridden(root, &file_name, &unchosen, reading);
        }
    }
    Ok(parameters)
}
