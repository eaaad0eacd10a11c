//! Replaces the Jinja in an `.sls` file with filler of the same length, so that it parses as YAML and spans stay right.

use bylaw_model::diagnostic::Diagnostic;
use bylaw_model::ids::FileId;
use bylaw_model::value::Span;

use crate::codes;

pub struct Blanked {
    pub text: String,
    /// Where each `{{ … }}` began. A placeholder stands there.
    pub expressions: Vec<usize>,
    /// The offset of the first Jinja tag that could change the states, and so makes the file unreadable.
    pub refused: Option<usize>,
}

pub fn needs_rendering(file: FileId, at: usize) -> Diagnostic {
    let message = "only Jinja that sets `connection_auth` can be read; give the output of `salt-call state.show_sls NAME --out=json` instead";
    Diagnostic::new(codes::UNRENDERED_TEMPLATE, Span::new(file, at, at), message)
}

pub fn blank(text: &str) -> Blanked {
    let refused = if has_other_renderer(text) { Some(0) } else { None };
    let mut out = Blanked { text: String::with_capacity(text.len()), expressions: Vec::new(), refused };
    let mut rest = text;
    while let Some((plain, tagged)) = next_tag(rest).and_then(|at| rest.split_at_checked(at)) {
        out.text.push_str(plain);
        let start = out.text.len();
        let closed = tag_length(tagged).and_then(|length| tagged.split_at_checked(length));
        let (tag, after) = closed.unwrap_or((tagged, ""));
        let is_expression = tag.starts_with("{{");
        if closed.is_none() || !(is_expression || (writes_nothing(tag) && keeps_layout(&out.text, tag, after))) {
            out.refused.get_or_insert(start);
        }
        if is_expression {
            out.expressions.push(start);
        }
        out.text.extend(tag.bytes().enumerate().map(|(index, byte)| match byte {
            _ if index == 0 && is_expression => '_',
            b'\n' | b'\r' => char::from(byte),
            _ => ' ',
        }));
        rest = after;
    }
    out.text.push_str(rest);
    out
}

fn has_other_renderer(text: &str) -> bool {
    let pipeline = text.lines().next().and_then(|line| line.strip_prefix("#!"));
    pipeline.is_some_and(|names| names.split('|').any(|name| !matches!(name.trim(), "jinja" | "yaml" | "json")))
}

fn next_tag(text: &str) -> Option<usize> {
    text.as_bytes().windows(2).position(|pair| matches!(pair, b"{{" | b"{%" | b"{#"))
}

/// The length of the tag at the start of the text. A closing mark inside a string or a dictionary does not end it.
fn tag_length(text: &str) -> Option<usize> {
    if let Some(comment) = text.strip_prefix("{#") {
        return comment.find("#}").map(|at| at + 4);
    }
    let closer = if text.starts_with("{{") { b"}}" } else { b"%}" };
    let (mut quote, mut depth) = (None, 0usize);
    let mut pairs = text.as_bytes().windows(2).enumerate().skip(2);
    while let Some((at, pair)) = pairs.next() {
        match (quote, *pair.first()?) {
            (Some(_), b'\\') => {
                pairs.next();
            }
            (Some(open), byte) if byte == open => quote = None,
            (Some(_), _) => {}
            (None, _) if depth == 0 && pair == closer => return Some(at + 2),
            (None, byte @ (b'"' | b'\'')) => quote = Some(byte),
            (None, b'{') => depth += 1,
            (None, b'}') => depth = depth.saturating_sub(1),
            (None, _) => {}
        }
    }
    None
}

/// Whether a tag produces no output: a comment, or `set NAME = …`.
fn writes_nothing(tag: &str) -> bool {
    let assignment = tag.trim_start_matches(['{', '%', '-', '+']).trim_start().strip_prefix("set ");
    let is_name = |name: &str| name.trim().chars().all(|c| c.is_alphanumeric() || c == '_');
    tag.starts_with("{#") || assignment.and_then(|it| it.split_once('=')).is_some_and(|(name, _)| is_name(name))
}

/// Whether spaces in a tag's place leave the YAML as Jinja would, which joins the text on its two sides.
fn keeps_layout(before: &str, tag: &str, after: &str) -> bool {
    let next = after.trim_start();
    let gap = after.strip_suffix(next).unwrap_or_default();
    let trims_before = tag.starts_with("{%-") || tag.starts_with("{#-");
    let trims_after = tag.ends_with("-%}") || tag.ends_with("-#}");
    if next.is_empty() {
        true
    } else if !trims_after {
        gap.contains('\n')
    } else if trims_before {
        gap.ends_with('\n') && before.trim_end().is_empty()
    } else {
        gap.ends_with('\n') && (before.is_empty() || before.ends_with('\n'))
    }
}
