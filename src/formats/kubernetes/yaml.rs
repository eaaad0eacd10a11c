//! Parsing a file's manifests as kubectl does, and its other documents as their own hosts do.

use bylaw_model::diagnostic::Result;
use bylaw_model::value::Value;
use bylaw_syntax::{Parsed, Yaml, parse};

use crate::Format;
use crate::common::parsing::FileText;

pub fn reparse(FileText { id, name, text }: FileText<'_>, usual: Result<Parsed>) -> Result<Parsed> {
    let may_have_manifest =
        |parsed: &Parsed| parsed.documents.iter().any(|root| root.get_ignoring_case("kind").is_some());
    let needs_second_reading = match &usual {
        Ok(parsed) => parsed.may_differ_for_kubectl && (may_have_manifest(parsed) || text.contains("apiVersion")),
        Err(_) => text.contains("apiVersion"),
    };
    if !needs_second_reading {
        return usual;
    }
    match (usual, parse(id, name, text, Yaml::Kubectl)) {
        (Ok(usual), Ok(kubectl)) => Ok(combined(usual, kubectl)),
        (Ok(usual), Err(error)) if usual.documents.iter().any(is_kubernetes) => Err(error),
        (Err(_), Ok(kubectl)) if has_only_manifests(&kubectl) => Ok(kubectl),
        (usual, _) => usual,
    }
}

fn is_kubernetes(root: &Value) -> bool {
    Format::of(root).is_some_and(|format| format.name == super::FORMAT.name)
}

fn has_only_manifests(parsed: &Parsed) -> bool {
    let is_of_other_format = |root| Format::of(root).is_some_and(|format| format.name != super::FORMAT.name);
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
