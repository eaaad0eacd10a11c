//! JSON and YAML text to the spanned tree.

pub mod codes;
mod embedded;
mod files;
mod json;
pub mod keys;
mod kubectl;
mod problem;
mod scalar;
pub mod secrets;
mod unparsed;
mod words;
mod yaml;

pub use embedded::parse_embedded;
pub use files::{File, Files, Location, beside};
pub use json::{is_lines, parse_loose_json};
pub use problem::Problem;
pub use scalar::{Yaml, resolve};
pub use unparsed::{has_top_level_key, is_template_at};

use bylaw_model::codes::UNCODED;
use bylaw_model::diagnostic::{Diagnostic, Result};
use bylaw_model::ids::FileId;
use bylaw_model::limits;
use bylaw_model::maps::HashSet;
use bylaw_model::value::text::same;
use bylaw_model::value::{Member, Span, Value};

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
    /// Something in the file may mean another thing to kubectl.
    pub may_differ_for_kubectl: bool,
    /// As kubectl reads: the members that lose to a later one with the same key.
    pub replaced: Vec<Member>,
}

/// Parses a file by what it holds, as the clouds do. The name only decides whose error to show.
pub fn parse(file: FileId, name: &str, text: &str, version: Yaml) -> Result<Parsed> {
    refuse_nul(file, text)?;
    let opening = text.trim_start();
    let extension = name.rsplit('.').next().unwrap_or_default().to_ascii_lowercase();
    let is_named_json = matches!(&*extension, "json" | "jsonc" | "jsonl" | "ndjson");
    if !["{", "[", "//", "/*"].iter().any(|opener| opening.starts_with(opener)) {
        let message = "invalid JSON: the file must start with `{` or `[`";
        let at = text.len() - opening.len();
        let not_json =
            |error| if is_named_json { Diagnostic::new(UNCODED, Span::new(file, at, at), message) } else { error };
        return yaml::parse(file, text, version).map_err(not_json);
    }
    match json::parse(file, text) {
        Ok(documents) => Ok(Parsed { documents, is_json: true, ..Parsed::default() }),
        Err(error) if is_named_json => Err(error),
        Err(_) if matches!(&*extension, "yaml" | "yml") => yaml::parse(file, text, version),
        Err(error) => yaml::parse(file, text, version).map_err(|_| error),
    }
}

/// Parses some of the lines of a file that is known to be JSON Lines.
pub fn parse_lines(file: FileId, text: &str) -> Result<Parsed> {
    refuse_nul(file, text)?;
    Ok(Parsed { documents: json::parse_lines(file, text)?, ..Parsed::default() })
}

fn refuse_nul(file: FileId, text: &str) -> Result<()> {
    let message = "the file holds NUL bytes: it is not text, or it is UTF-16 with no byte order mark";
    text.find('\0').map_or(Ok(()), |at| Err(Diagnostic::new(UNCODED, Span::new(file, at, at), message)))
}

/// Refuses the second of two members with one key: a parser that keeps either drops what the author wrote.
pub fn refuse_duplicates(members: &[Member]) -> Result<()> {
    const FEW: usize = 16;
    let repeated = if members.len() <= FEW {
        first_repeated(members)
    } else {
        let mut seen = HashSet::with_capacity_and_hasher(members.len(), Default::default());
        members.iter().find(|member| !seen.insert(&*member.key))
    };
    repeated.map_or(Ok(()), |member| {
        Err(Diagnostic::new(UNCODED, member.key_span, format!("duplicate key `{}`", member.key)))
    })
}

fn first_repeated(members: &[Member]) -> Option<&Member> {
    let (mut rest, mut repeated) = (members, None);
    while let [earlier @ .., last] = rest {
        for member in earlier {
            if same(&member.key, &last.key) {
                repeated = Some(last);
            }
        }
        rest = earlier;
    }
    repeated
}

fn too_deep(span: Span) -> Diagnostic {
    Diagnostic::new(UNCODED, span, format!("nested more than {} levels deep, which is the limit", limits::DEPTH))
}
