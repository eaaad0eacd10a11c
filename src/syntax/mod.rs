//! JSON and YAML text to the spanned tree.

mod embedded;
mod files;
mod json;
pub mod keys;
mod scalar;
mod words;
mod yaml;

use std::collections::HashSet;

pub use embedded::parse_embedded;
pub use files::{File, Files, Location, beside};
pub use json::parse_loose_json;
pub use scalar::{Yaml, resolve};

use crate::error::{Error, Result};
use crate::limits;
use crate::value::{Member, Span, Value};

#[derive(Default)]
pub struct Parsed {
    /// The documents of a file, less the empty ones.
    pub documents: Vec<Value>,
    /// Where the file first uses a YAML alias, which some hosts refuse.
    pub first_alias: Option<Span>,
    /// The outermost values that have a YAML anchor, in order.
    pub anchors: Vec<Span>,
    pub is_json: bool,
    /// Unquoted digits with a leading zero, which YAML 1.1 may not read as they look.
    pub leading_zeros: Vec<Value>,
}

/// Parses a file by what it holds, as the clouds do. The name only decides whose error to show.
pub fn parse(file: u32, name: &str, text: &str, version: Yaml) -> Result<Parsed> {
    if let Some(at) = text.find('\0') {
        let message = "the file holds NUL bytes: it is not text, or it is UTF-16 with no byte order mark";
        return Err(Error::new(Span::new(file, at, at), message));
    }
    let opening = text.trim_start();
    if !["{", "[", "//", "/*"].iter().any(|opener| opening.starts_with(opener)) {
        return yaml::parse(file, text, version);
    }
    match json::parse(file, text) {
        Ok(documents) => Ok(Parsed { documents, is_json: true, ..Parsed::default() }),
        Err(error) => match name.rsplit('.').next().unwrap_or_default().to_ascii_lowercase().as_str() {
            "json" | "jsonc" | "jsonl" => Err(error),
            "yaml" | "yml" => yaml::parse(file, text, version),
            _ => yaml::parse(file, text, version).map_err(|_| error),
        },
    }
}

/// Refuses the second of two members with one key: a parser that keeps either drops what the author wrote.
pub fn refuse_duplicates(members: &[Member]) -> Result<()> {
    const FEW: usize = 16;
    let repeated = if members.len() <= FEW {
        let repeats = |(index, member): &(usize, &Member)| members.iter().take(*index).any(|m| m.key == member.key);
        members.iter().enumerate().find(repeats).map(|(_, member)| member)
    } else {
        let mut seen = HashSet::with_capacity(members.len());
        members.iter().find(|member| !seen.insert(&*member.key))
    };
    repeated.map_or(Ok(()), |member| Err(Error::new(member.key_span, format!("duplicate key `{}`", member.key))))
}

fn too_deep(span: Span) -> Error {
    Error::new(span, format!("nested more than {} levels deep, which is the limit", limits::DEPTH))
}
