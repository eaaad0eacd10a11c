//! Suppressions in a manifest's annotations.

use bylaw_model::diagnostic::Diagnostic;
use bylaw_model::suppression::{Suppression, Suppressions};
use bylaw_model::value::{Member, Value};
use bylaw_syntax::parse_embedded;

use crate::common::suppression::{plain_text, read_list};
use crate::{Reading, codes};

const OWN: &str = "bylaw/suppress";

pub fn read(manifest: &Value, reading: &Reading<'_>) -> Suppressions {
    let annotations = manifest.get("metadata").and_then(|metadata| metadata.get("annotations"));
    let mut found = Vec::new();
    for Member { key, value, .. } in annotations.map(Value::members).unwrap_or_default() {
        if &**key == OWN {
            match parse_embedded(value, reading.files) {
                Ok(parsed) => found.extend(parsed.documents.iter().flat_map(|list| read_list(list, reading.problems))),
                Err(error) => {
                    reading.problems.error(Diagnostic::new(
                        codes::INVALID_SUPPRESSION,
                        error.span,
                        format!("`{OWN}` cannot be read: {}", error.message),
                    ));
                }
            }
        } else if key.starts_with("checkov.io/skip") {
            found.extend(plain_text(value).map(|text| Suppression::of_checkov(text, '=', value.span)));
        }
    }
    found.into()
}
