//! From the text of a file that may hold Salt states to documents with no Jinja and no credentials.

use bylaw_model::codes::UNCODED;
use bylaw_model::diagnostic::{Diagnostic, Result};
use bylaw_model::ids::FileId;
use bylaw_model::value::Span;
use bylaw_syntax::{Files, Parsed, Yaml};

use super::credentials::{Credentials, without_quotation};
use super::{jinja, mentions_azure_state, recognises};
use crate::parse_documents;

/// What is left to check of a file's Jinja once the file is parsed.
#[derive(Default)]
pub struct Jinja {
    expressions: Vec<usize>,
    refused: Option<usize>,
}

pub fn is_sls(name: &str) -> bool {
    name.rsplit_once('.').is_some_and(|(_, extension)| extension.eq_ignore_ascii_case("sls"))
}

/// The text to keep for an `.sls` file, so that no excerpt can show its Jinja.
pub fn without_jinja(text: &str) -> (String, Option<Jinja>) {
    let jinja::Blanked { text, expressions, refused } = jinja::blank(text.trim_start_matches('\u{feff}'));
    (text, Some(Jinja { expressions, refused }))
}

/// Parses any file. `jinja` is given for an `.sls` file; the output of `state.show_sls` is known by what it holds.
pub fn parse(file: FileId, files: &Files, version: Yaml, jinja: Option<Jinja>) -> Result<Parsed> {
    let source = files.get(file).ok_or_else(|| Diagnostic::new(UNCODED, Span::NONE, "the file was lost"))?;
    let parse = |version| {
        let parsed = match source.first_line {
            Some(_) => bylaw_syntax::parse_lines(file, &source.text),
            None if version == Yaml::V1_1 => parse_documents(file, &source.name, &source.text),
            None => bylaw_syntax::parse(file, &source.name, &source.text, version),
        };
        parsed.map_err(|error| without_quotation(error, &source.text))
    };
    let Jinja { expressions, refused } = match jinja {
        Some(jinja) => jinja,
        None => {
            let parsed = parse(version)?;
            if !(parsed.documents.iter().any(recognises) && mentions_azure_state(&source.text)) {
                return Ok(parsed);
            }
            Jinja::default()
        }
    };
    if let Some(at) = refused {
        return Err(jinja::needs_rendering(file, at));
    }
    let unparsed = |error: Diagnostic| match expressions.iter().rfind(|at| **at <= error.span.start as usize) {
        Some(_) => jinja::needs_rendering(file, error.span.start as usize),
        None => error,
    };
    let parsed = parse(Yaml::V1_1).map_err(unparsed)?;
    let credentials = Credentials::find(&parsed.documents, files);
    if let Some(at) = expressions.iter().find(|at| !credentials.cover(**at)) {
        return Err(jinja::needs_rendering(file, *at));
    }
    let documents = parsed.documents.iter().map(|document| credentials.remove_from(document)).collect();
    Ok(Parsed { documents, ..Parsed::default() })
}
