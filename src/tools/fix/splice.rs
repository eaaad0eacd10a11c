//! The smallest edits of a text that turn a declaration into its draft.

use bylaw_model::ids::FileId;
use bylaw_model::value::{Member, Span, Value};

use super::comments::keep_comments;
use super::style::{BLANKS, LINE_ENDS, Style, Text, has_children, is_plain};
use super::{ANCHORED, Attempt, Site, UNUSUAL, WrittenFile};

/// Replaces a range of bytes.
#[derive(Clone)]
pub struct Splice {
    pub start: usize,
    pub end: usize,
    pub text: String,
}

impl Splice {
    /// The splices are in order, and do not overlap.
    pub fn apply(text: &str, splices: &[Splice]) -> String {
        let (mut edited, mut at) = (String::new(), 0);
        for splice in splices {
            edited.extend([Text(text).between(at, splice.start), &splice.text]);
            at = splice.end;
        }
        edited + Text(text).after(at)
    }
}

/// Those at one offset are in the order in which they are to be made.
pub fn splices(text: &str, written: &WrittenFile, site: &Site, draft: &Value) -> Attempt<Vec<Splice>> {
    let mut splicer = Splicer { text: Text(text), written, made: Vec::new() };
    let key_span = site.key_span.unwrap_or(Span::NONE);
    splicer.child(
        &Member { key: "".into(), key_span, value: site.declaration.clone() },
        draft,
        written.parsed.is_json,
    )?;
    Ok(keep_comments(Text(text), &written.style, &site.declaration, splicer.made))
}

struct Splicer<'a> {
    text: Text<'a>,
    written: &'a WrittenFile,
    made: Vec<Splice>,
}

/// An item is a member whose key has no span.
fn children(value: &Value) -> Vec<Member> {
    value.items().iter().map(|item| Member::new("", item.clone())).chain(value.members().iter().cloned()).collect()
}

fn place(child: &Member) -> Span {
    child.key_span.or(child.value.span)
}

/// What became of a collection's children.
struct Outcome {
    /// Each old child, and whether it is kept.
    old: Vec<(Member, bool)>,
    added: Vec<Member>,
    is_list: bool,
}

impl Splicer<'_> {
    fn put(&mut self, start: usize, end: usize, text: impl Into<String>) {
        let text = text.into();
        if start < end || !text.is_empty() {
            self.made.push(Splice { start, end, text });
        }
    }

    /// Where the text of a child ends. A block scalar's span runs on over blank lines, and an empty value has no text.
    fn end(&self, child: &Member) -> usize {
        match self.is_blank(child) {
            true => self.after_colon(child).unwrap_or(child.key_span.end as usize),
            false => self.text.trimmed(child.value.span.end.max(child.key_span.end) as usize),
        }
    }

    /// Whether it is a key with nothing written for its value.
    fn is_blank(&self, Member { key_span, value, .. }: &Member) -> bool {
        let written = self.text.between(value.span.start as usize, value.span.end as usize);
        key_span.file != FileId::NONE && value.is_nothing() && !written.starts_with(['~', 'n', 'N', '!'])
    }

    fn after_colon(&self, member: &Member) -> Option<usize> {
        let rest = self.text.after(member.key_span.end as usize).trim_start_matches(BLANKS).strip_prefix(':')?;
        Some(self.text.0.len() - rest.len())
    }

    fn child(&mut self, old: &Member, new: &Value, in_flow: bool) -> Attempt<()> {
        if old.value == *new {
            return Ok(());
        }
        let in_flow_below = in_flow || self.text.is_flow(&old.value);
        let is_list = new.as_array().is_some();
        let mut remaining = children(new).into_iter().peekable();
        let mut outcome = Outcome { old: Vec::new(), added: Vec::new(), is_list };
        for child in children(&old.value) {
            let kept = remaining.next_if(|it| place(it) == place(&child));
            if let Some(kept) = &kept {
                self.child(&child, &kept.value, in_flow_below)?;
            }
            outcome.old.push((child, kept.is_some()));
        }
        outcome.added.extend(remaining);
        let kept = outcome.old.iter().filter(|(_, kept)| *kept).count();
        match in_flow_below {
            _ if kept == outcome.old.len() && outcome.added.is_empty() && kept > 0 => Ok(()),
            _ if kept == 0 => self.replace(old, new, in_flow),
            true => self.flow(&outcome),
            false => self.block(&old.value, &outcome),
        }
    }

    /// The file's style, with the quotes of a child and of the last string in it.
    fn style_like(&self, child: &Member) -> Style {
        let mut style = self.written.style.clone();
        let mut last = child.clone();
        while let Some(inner) = children(&last.value).pop() {
            last = inner;
        }
        style.key_quote = Some(child.key_span.or(last.key_span))
            .filter(|it| it.file != FileId::NONE)
            .and_then(|it| self.text.quote(it.start));
        // Quotes that a string needs say nothing of the author's habit.
        let is_habit = last.value.as_str().is_some_and(|text| is_plain(text, false));
        style.value_quote = self.text.quote(last.value.span.start).filter(|_| is_habit).or(style.key_quote);
        style
    }

    fn replace(&mut self, old: &Member, new: &Value, in_flow: bool) -> Attempt<()> {
        let (text, mut style) = (self.text, self.style_like(old));
        let (start, end) = (old.value.span.start as usize, self.end(old));
        style.value_quote = text.quote(old.value.span.start).or(style.value_quote.filter(|_| has_children(new)));
        if in_flow || text.is_flow(&old.value) {
            let indentation = text.indentation(place(old).start as usize).filter(|_| style.is_json);
            let rendered = style.flow(new, indentation);
            let was_empty =
                old.value.depth() > 0 && !has_children(&old.value) && old.value.kind_name() == new.kind_name();
            match rendered.get(1..rendered.len().saturating_sub(1)).filter(|_| was_empty) {
                // Comments between the brackets stay.
                Some(inside) if !text.between(start + 1, end.saturating_sub(1)).trim().is_empty() => {
                    self.put(start + 1, start + 1, inside.trim_end());
                }
                Some(inside) => self.put(start + 1, end.saturating_sub(1), inside),
                None if self.is_blank(old) => self.put(end, end, format!(" {rendered}")),
                None => self.put(start, end, rendered),
            }
            return Ok(());
        }
        if old.key_span.file == FileId::NONE {
            let start = text.dash(&old.value).ok_or(UNUSUAL)? + 1;
            self.put(start, end, format!(" {}", style.block(new, text.column(start) + 1)));
            return Ok(());
        }
        let colon = self.after_colon(old).ok_or(UNUSUAL)?;
        let first = text.after(colon).trim_start_matches(BLANKS);
        let rendered = style.after_colon(new, text.column(old.key_span.start as usize));
        let is_on_line = start < end && start == text.0.len() - first.len();
        if is_on_line && !has_children(new) {
            self.put(start, end, rendered.trim_start());
            return Ok(());
        }
        // A comment after the key stays where it is.
        let cut = if first.starts_with('#') { text.line_end(colon).min(end) } else { colon };
        let at = if has_children(new) { text.line_end(end) } else { colon };
        self.put(at, at, rendered);
        self.put(cut, end, "");
        Ok(())
    }

    /// Where a child in a block starts: at its key or its dash.
    fn block_start(&self, child: &Member) -> Option<usize> {
        let start = if child.key_span.file == FileId::NONE {
            self.text.dash(&child.value)
        } else {
            Some(child.key_span.start as usize)
        };
        start.filter(|_| !self.written.is_anchored(place(child)))
    }

    /// Where the line end before a child's indentation starts, if the child is first on a line that has one.
    fn break_before(&self, start: usize) -> Option<usize> {
        let before = self.text.before(start - self.text.indentation(start)?.len());
        before.strip_suffix("\r\n").or(before.strip_suffix(LINE_ENDS)).map(str::len)
    }

    fn block(&mut self, collection: &Value, outcome: &Outcome) -> Attempt<()> {
        let text = self.text;
        for (index, (child, _)) in outcome.old.iter().enumerate().filter(|(_, (_, kept))| !kept) {
            let (start, end) = (self.block_start(child).ok_or(UNUSUAL)?, text.line_end(self.end(child)));
            let next = outcome.old.get(index + 1).filter(|(_, kept)| *kept).and_then(|(it, _)| self.block_start(it));
            match self.break_before(start) {
                Some(start) => self.put(start, end, ""),
                // The next key moves up to the dash.
                None => self.put(start, next.filter(|next| text.trimmed(*next) <= end).unwrap_or(end), ""),
            }
        }
        let own = outcome.old.iter().rev().find_map(|(child, _)| Some((child, self.block_start(child)?)));
        let (last, start) = own.ok_or(ANCHORED)?;
        let (style, column) = (self.style_like(last), text.column(start));
        let inner = Some(last.value.span.start as usize).filter(|at| (start..text.line_end(start)).contains(at));
        let inner = inner.map_or(2, |at| at - start).max(2);
        let at = text.line_end(text.trimmed(collection.span.end as usize));
        for child in &outcome.added {
            let rendered = match outcome.is_list {
                true if text.is_flow(&last.value) => format!("- {}", style.flow(&child.value, None)),
                true => format!("-{}{}", " ".repeat(inner - 1), style.block(&child.value, column + inner)),
                false => style.block_member(child, column),
            };
            self.put(at, at, style.new_line(column) + &rendered);
        }
        Ok(())
    }

    /// The first offset from `at` that is not white space or a comment. `within_line` stops it at a line's end.
    fn skip(&self, mut at: usize, within_line: bool) -> usize {
        loop {
            let rest = self.text.after(at);
            at = match rest.chars().next() {
                Some(' ' | '\t') => at + 1,
                Some('\n' | '\r') if !within_line => at + 1,
                _ if rest.starts_with("//") || rest.starts_with('#') => self.text.line_end(at),
                _ if rest.starts_with("/*") => rest.find("*/").map_or(self.text.0.len(), |close| at + close + 2),
                _ => return at,
            };
        }
    }

    fn comma_after(&self, child: &Member) -> Option<usize> {
        Some(self.skip(self.end(child), false)).filter(|at| self.text.after(*at).starts_with(','))
    }

    /// The end of a child with its comma, and with the comment after it if that ends the line.
    fn tail(&self, child: &Member) -> usize {
        let end = self.comma_after(child).map_or(self.end(child), |comma| comma + 1);
        Some(self.skip(end, true)).filter(|at| self.text.after(*at).starts_with(LINE_ENDS)).unwrap_or(end)
    }

    fn flow(&mut self, Outcome { old, added, is_list }: &Outcome) -> Attempt<()> {
        let text = self.text;
        if old.iter().any(|(child, _)| self.written.is_anchored(child.value.span)) {
            return Err(ANCHORED.into());
        }
        let last_kept = old.iter().rposition(|(_, kept)| *kept).unwrap_or_default();
        let (Some((last, _)), Some((kept, _))) = (old.last(), old.get(last_kept)) else { return Ok(()) };
        let has_trailing_comma = self.comma_after(last).is_some();
        match (self.comma_after(kept), has_trailing_comma || !added.is_empty()) {
            (Some(comma), false) => self.put(comma, comma + 1, ""),
            (None, true) => self.put(self.end(kept), self.end(kept), ","),
            _ => {}
        }
        for (index, (child, _)) in old.iter().enumerate().filter(|(_, (_, kept))| !kept) {
            let (start, tail) = (place(child).start as usize, self.tail(child));
            let blanks_end = text.0.len() - text.after(tail).trim_start_matches(BLANKS).len();
            match self.break_before(start).filter(|_| text.after(tail).starts_with(LINE_ENDS)) {
                Some(start) => self.put(start, tail, ""),
                None if index < last_kept => self.put(start, blanks_end, ""),
                None => self.put(text.before(start).trim_end_matches(BLANKS).len(), tail, ""),
            }
        }
        let (style, indentation) = (self.style_like(last), text.indentation(place(last).start as usize));
        let lead = indentation.map_or(style.gap.into(), |own| format!("{}{own}", style.line_end));
        let is_on_one_line =
            has_children(&last.value) && !text.between(place(last).start as usize, self.end(last)).contains(LINE_ENDS);
        let indentation = indentation.filter(|_| style.is_json && !(*is_list && is_on_one_line));
        // Within a line, new text must not land behind a comment.
        let inline_end = self.comma_after(last).map_or(self.end(last), |comma| comma + 1);
        let at = if lead.contains(LINE_ENDS) || last_kept + 1 < old.len() { self.tail(last) } else { inline_end };
        for (index, child) in added.iter().enumerate() {
            let rendered =
                if *is_list { style.flow(&child.value, indentation) } else { style.flow_member(child, indentation) };
            let comma = if has_trailing_comma || index + 1 < added.len() { "," } else { "" };
            self.put(at, at, format!("{lead}{rendered}{comma}"));
        }
        Ok(())
    }
}
