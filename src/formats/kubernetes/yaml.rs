//! Parsing a file's manifests as kubectl does, and its other documents as their own hosts do.

use bylaw_model::diagnostic::Result;
use bylaw_model::ids::FileId;
use bylaw_model::value::Value;
use bylaw_syntax::{Parsed, Yaml, parse};

use crate::{FORMATS, kubernetes};

pub fn parse_documents(file: FileId, name: &str, text: &str) -> Result<Parsed> {
    let usual = parse(file, name, text, Yaml::V1_1);
    let may_have_manifest = |parsed: &Parsed| parsed.documents.iter().any(|root| root.find("kind").is_some());
    let needs_second_reading = match &usual {
        Ok(parsed) => parsed.may_differ_for_kubectl && (may_have_manifest(parsed) || text.contains("apiVersion")),
        Err(_) => text.contains("apiVersion"),
    };
    if !needs_second_reading {
        return usual;
    }
    match (usual, parse(file, name, text, Yaml::Kubectl)) {
        (Ok(usual), Ok(kubectl)) => Ok(combined(usual, kubectl)),
        (Ok(usual), Err(error)) if usual.documents.iter().any(is_kubernetes) => Err(error),
        (Err(_), Ok(kubectl)) if has_only_manifests(&kubectl) => Ok(kubectl),
        (usual, _) => usual,
    }
}

fn format_of(root: &Value) -> Option<&'static str> {
    FORMATS.iter().find(|format| (format.recognises)(root)).map(|format| format.name)
}

fn is_kubernetes(root: &Value) -> bool {
    format_of(root) == Some(kubernetes::FORMAT.name)
}

fn has_only_manifests(parsed: &Parsed) -> bool {
    let is_of_other_format = |root| format_of(root).is_some_and(|name| name != kubernetes::FORMAT.name);
    parsed.documents.iter().any(is_kubernetes) && !parsed.documents.iter().any(is_of_other_format)
}

fn combined(usual: Parsed, kubectl: Parsed) -> Parsed {
    if has_only_manifests(&kubectl) {
        return kubectl;
    }
    let mut documents: Vec<Value> = kubectl.documents.into_iter().filter(is_kubernetes).collect();
    if documents.is_empty() {
        return usual;
    }
    documents.extend(usual.documents.into_iter().filter(|root| !is_kubernetes(root)));
    documents.sort_by_key(|root| root.span);
    Parsed { documents, replaced: kubectl.replaced, ..usual }
}
