//! Preserves the comments inside text that a fix removes.

use std::ops::Range;

use bylaw_model::value::Value;

use super::Splice;
use super::style::{BLANKS, LINE_ENDS, Style, Text};

/// The splices, changed so that each comment in what they remove stays near its place.
pub fn keep_comments(text: Text<'_>, style: &Style, declaration: &Value, splices: Vec<Splice>) -> Vec<Splice> {
    let mut tokens = Vec::new();
    gather_tokens(text, declaration, &mut tokens);
    tokens.sort_by_key(|token| token.start);
    let mut kept = Vec::new();
    for mut splice in splices {
        let comments = comments_in(text, style, &tokens, splice.start..splice.end);
        let rest = text.after(splice.end).trim_start_matches(BLANKS);
        let ends_line = rest.is_empty() || rest.starts_with(LINE_ENDS);
        let removed = text.between(splice.start, splice.end);
        if ends_line && splice.text.is_empty() && removed.starts_with(LINE_ENDS) {
            // Whole lines go, and their comments take their place.
            let indentation = leading_blanks(removed.trim_start_matches(LINE_ENDS));
            for comment in comments {
                splice.text.extend([style.line_end, indentation, text.between(comment.start, comment.end)]);
            }
            kept.push(splice);
            continue;
        }
        // A lone one on the first line, as after a block scalar's `|`, stays at the end of that line.
        if let [only] = comments.as_slice()
            && only.start < text.line_end(splice.start)
            && ends_line
            && !splice.text.contains(LINE_ENDS)
        {
            splice.text.extend([" ", text.between(only.start, only.end)]);
        } else if !comments.is_empty() {
            kept.push(lines_above(text, style, splice.start, &comments));
        }
        kept.push(splice);
    }
    kept
}

/// Puts comments on lines of their own, above the line that holds an offset.
fn lines_above(text: Text<'_>, style: &Style, at: usize, comments: &[Range<usize>]) -> Splice {
    let start = at - text.column(at);
    let indentation = leading_blanks(text.after(start));
    let mut lines = String::new();
    for comment in comments {
        lines.extend([indentation, text.between(comment.start, comment.end), style.line_end]);
    }
    Splice { start, end: start, text: lines }
}

fn leading_blanks(line: &str) -> &str {
    line.strip_suffix(line.trim_start_matches(BLANKS)).unwrap_or_default()
}

/// The keys and scalars, in which `#` and `//` are only text.
fn gather_tokens(text: Text<'_>, value: &Value, tokens: &mut Vec<Range<usize>>) {
    if value.scalar_text().is_some() {
        let (start, end) = (value.span.start as usize, value.span.end as usize);
        // The span of a block scalar that has a tag takes in its header, which may end in a comment.
        let after_tag = text.between(start, end).strip_prefix('!').and_then(|it| it.split_whitespace().nth(1));
        let has_header = after_tag.is_some_and(|word| word.starts_with(['|', '>']));
        tokens.push(if has_header { text.line_end(start)..end } else { start..end });
    }
    for item in value.items() {
        gather_tokens(text, item, tokens);
    }
    for member in value.members() {
        tokens.push(member.key_span.start as usize..member.key_span.end as usize);
        gather_tokens(text, &member.value, tokens);
    }
}

fn comments_in(text: Text<'_>, style: &Style, tokens: &[Range<usize>], range: Range<usize>) -> Vec<Range<usize>> {
    let mut comments = Vec::new();
    let mut at = range.start;
    while at < range.end {
        let token = tokens.partition_point(|it| it.start <= at).checked_sub(1).and_then(|index| tokens.get(index));
        let rest = text.after(at);
        if let Some(token) = token.filter(|token| at < token.end) {
            at = token.end;
        } else if rest.starts_with('#') || (style.is_json && rest.starts_with("//")) {
            comments.push(at..text.line_end(at));
            at = text.line_end(at);
        } else if style.is_json && rest.starts_with("/*") {
            let end = rest.find("*/").map_or(range.end, |close| at + close + "*/".len());
            comments.push(at..end);
            at = end;
        } else {
            at += 1;
        }
    }
    comments
}
