//! Computes the *splices*, the smallest text edits that turn a declaration into its fixed draft.

use bylaw_model::ids::FileId;
use bylaw_model::value::{Member, Span, Value};

use super::comments::keep_comments;
use super::style::{BLANKS, LINE_ENDS, Layout, Style, Text, has_children, is_plain};
use super::{ANCHORED, Attempt, FileTree, Site, UNUSUAL};

/// Replaces a range of bytes.
#[derive(Clone)]
pub struct Splice {
    pub start: usize,
    pub end: usize,
    pub text: String,
}

impl Splice {
    /// Applies splices, which must be in order and must not overlap.
    pub fn apply(text: &str, splices: &[Splice]) -> String {
        let (mut edited, mut at) = (String::new(), 0);
        for splice in splices {
            edited.extend([Text(text).between(at, splice.start), &splice.text]);
            at = splice.end;
        }
        edited + Text(text).after(at)
    }
}

/// Returns the splices for one declaration. Those at the same offset are in the order in which to apply them.
pub fn splices(text: &str, written: &FileTree, site: &Site, draft: &Value) -> Attempt<Vec<Splice>> {
    let mut splicer = Splicer { text: Text(text), written, made: Vec::new() };
    let key_span = site.key_span.unwrap_or(Span::NONE);
    let layout = if written.parsed.is_json { Layout::Flow } else { Layout::Block };
    splicer.child(&Member { key: "".into(), key_span, value: site.declaration.clone() }, draft, layout)?;
    Ok(keep_comments(Text(text), &written.style, &site.declaration, splicer.made))
}

struct Splicer<'a> {
    text: Text<'a>,
    written: &'a FileTree,
    made: Vec<Splice>,
}

/// The children of an object or a list. A list item is given as a member whose key has no span.
fn children(value: &Value) -> Vec<Member> {
    value.items().iter().map(|item| Member::new("", item.clone())).chain(value.members().iter().cloned()).collect()
}

fn place(child: &Member) -> Span {
    child.key_span.or(child.value.span)
}

/// What became of a collection's children.
struct CollectionChange {
    old: Vec<OldChild>,
    added: Vec<Member>,
    is_list: bool,
}

struct OldChild {
    child: Member,
    is_kept: bool,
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
        if self.is_blank(child) {
            self.after_colon(child).unwrap_or(child.key_span.end as usize)
        } else {
            self.text.trimmed(child.value.span.end.max(child.key_span.end) as usize)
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

    /// `layout` is that of the collection which the child is in.
    fn child(&mut self, old: &Member, new: &Value, layout: Layout) -> Attempt<()> {
        if old.value == *new {
            return Ok(());
        }
        let own_layout = if self.text.is_flow(&old.value) { Layout::Flow } else { layout };
        let is_list = new.as_array().is_some();
        let mut remaining = children(new).into_iter().peekable();
        let mut change = CollectionChange { old: Vec::new(), added: Vec::new(), is_list };
        for child in children(&old.value) {
            let kept = remaining.next_if(|it| place(it) == place(&child));
            if let Some(kept) = &kept {
                self.child(&child, &kept.value, own_layout)?;
            }
            change.old.push(OldChild { child, is_kept: kept.is_some() });
        }
        change.added.extend(remaining);
        if !change.old.iter().any(|old| old.is_kept) {
            return self.replace(old, new, own_layout);
        }
        if change.old.iter().all(|old| old.is_kept) && change.added.is_empty() {
            return Ok(());
        }
        match own_layout {
            Layout::Flow => self.flow(&change),
            Layout::Block => self.block(&old.value, &change),
        }
    }

    /// The file's style, with the quotes of a child and of the last string in it.
    fn style_like(&self, child: &Member) -> Style {
        let mut style = self.written.style.clone();
        let mut last = child.clone();
        while let Some(inner) = children(&last.value).pop() {
            last = inner;
        }
        let key_span = child.key_span.or(last.key_span);
        style.key_quote = if key_span.file == FileId::NONE { None } else { self.text.quote(key_span.start) };
        style.value_quote = style.key_quote;
        // Quotes that a string needs say nothing of the author's habit.
        if last.value.as_str().is_some_and(|text| is_plain(text, Layout::Block)) {
            style.value_quote = self.text.quote(last.value.span.start).or(style.key_quote);
        }
        style
    }

    fn replace(&mut self, old: &Member, new: &Value, layout: Layout) -> Attempt<()> {
        let (text, mut style) = (self.text, self.style_like(old));
        let (start, end) = (old.value.span.start as usize, self.end(old));
        let old_quote = text.quote(old.value.span.start);
        if old_quote.is_some() || !has_children(new) {
            style.value_quote = old_quote;
        }
        if layout == Layout::Flow {
            self.replace_in_flow(old, new, &style);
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

    fn replace_in_flow(&mut self, old: &Member, new: &Value, style: &Style) {
        let (start, end) = (old.value.span.start as usize, self.end(old));
        let indentation = if style.is_json { self.text.indentation(place(old).start as usize) } else { None };
        let rendered = style.flow(new, indentation);
        let was_empty = old.value.depth() > 0 && !has_children(&old.value) && old.value.kind_name() == new.kind_name();
        if was_empty && let Some(inside) = rendered.get(1..rendered.len().saturating_sub(1)) {
            let (after_open, close) = (start + 1, end.saturating_sub(1));
            if self.text.between(after_open, close).trim().is_empty() {
                self.put(after_open, close, inside);
            } else {
                // Comments between the brackets stay.
                self.put(after_open, after_open, inside.trim_end());
            }
        } else if self.is_blank(old) {
            self.put(end, end, format!(" {rendered}"));
        } else {
            self.put(start, end, rendered);
        }
    }

    /// Where a child in a block starts: at its key or its dash.
    fn block_start(&self, child: &Member) -> Option<usize> {
        if self.written.is_anchored(place(child)) {
            None
        } else if child.key_span.file == FileId::NONE {
            self.text.dash(&child.value)
        } else {
            Some(child.key_span.start as usize)
        }
    }

    /// Where the line end before a child's indentation starts, if the child is first on a line that has one.
    fn break_before(&self, start: usize) -> Option<usize> {
        let before = self.text.before(start - self.text.indentation(start)?.len());
        before.strip_suffix("\r\n").or(before.strip_suffix(LINE_ENDS)).map(str::len)
    }

    fn block(&mut self, collection: &Value, change: &CollectionChange) -> Attempt<()> {
        let text = self.text;
        for (index, OldChild { child, .. }) in change.old.iter().enumerate().filter(|(_, old)| !old.is_kept) {
            let (start, end) = (self.block_start(child).ok_or(UNUSUAL)?, text.line_end(self.end(child)));
            let next =
                change.old.get(index + 1).filter(|next| next.is_kept).and_then(|next| self.block_start(&next.child));
            match self.break_before(start) {
                Some(start) => self.put(start, end, ""),
                // The next key moves up to the dash.
                None => self.put(start, next.filter(|next| text.trimmed(*next) <= end).unwrap_or(end), ""),
            }
        }
        let own = change.old.iter().rev().find_map(|OldChild { child, .. }| Some((child, self.block_start(child)?)));
        let (last, start) = own.ok_or(ANCHORED)?;
        let (style, column) = (self.style_like(last), text.column(start));
        // How far a new item stands from its dash.
        let last_value = last.value.span.start as usize;
        let inner = if (start..text.line_end(start)).contains(&last_value) { (last_value - start).max(2) } else { 2 };
        let at = text.line_end(text.trimmed(collection.span.end as usize));
        for child in &change.added {
            let rendered = if !change.is_list {
                style.block_member(child, column)
            } else if text.is_flow(&last.value) {
                format!("- {}", style.flow(&child.value, None))
            } else {
                format!("-{}{}", " ".repeat(inner - 1), style.block(&child.value, column + inner))
            };
            self.put(at, at, style.new_line(column) + &rendered);
        }
        Ok(())
    }

    /// The first offset from `at` that is neither one of the given blanks nor in a comment.
    fn skip(&self, mut at: usize, blanks: &[char]) -> usize {
        loop {
            let rest = self.text.after(at);
            if rest.starts_with(blanks) {
                at += 1;
            } else if rest.starts_with("//") || rest.starts_with('#') {
                at = self.text.line_end(at);
            } else if rest.starts_with("/*") {
                at = rest.find("*/").map_or(self.text.0.len(), |close| at + close + "*/".len());
            } else {
                return at;
            }
        }
    }

    fn comma_after(&self, child: &Member) -> Option<usize> {
        let next = self.skip(self.end(child), &[' ', '\t', '\n', '\r']);
        if self.text.after(next).starts_with(',') { Some(next) } else { None }
    }

    /// The end of a child with its comma, and with the comment after it if that ends the line.
    fn tail(&self, child: &Member) -> usize {
        let end = self.comma_after(child).map_or(self.end(child), |comma| comma + 1);
        let next = self.skip(end, &BLANKS);
        if self.text.after(next).starts_with(LINE_ENDS) { next } else { end }
    }

    fn flow(&mut self, CollectionChange { old, added, is_list }: &CollectionChange) -> Attempt<()> {
        let text = self.text;
        if old.iter().any(|OldChild { child, .. }| self.written.is_anchored(child.value.span)) {
            return Err(ANCHORED.into());
        }
        let last_kept = old.iter().rposition(|old| old.is_kept).unwrap_or_default();
        let (Some(OldChild { child: last, .. }), Some(OldChild { child: kept, .. })) = (old.last(), old.get(last_kept))
        else {
            return Ok(());
        };
        let has_trailing_comma = self.comma_after(last).is_some();
        let needs_comma = has_trailing_comma || !added.is_empty();
        match self.comma_after(kept) {
            Some(comma) if !needs_comma => self.put(comma, comma + 1, ""),
            None if needs_comma => self.put(self.end(kept), self.end(kept), ","),
            _ => {}
        }
        for (index, OldChild { child, .. }) in old.iter().enumerate().filter(|(_, old)| !old.is_kept) {
            let (start, tail) = (place(child).start as usize, self.tail(child));
            let blanks_end = text.0.len() - text.after(tail).trim_start_matches(BLANKS).len();
            match self.break_before(start) {
                Some(start) if text.after(tail).starts_with(LINE_ENDS) => self.put(start, tail, ""),
                _ if index < last_kept => self.put(start, blanks_end, ""),
                _ => self.put(text.before(start).trim_end_matches(BLANKS).len(), tail, ""),
            }
        }
        let (style, indentation) = (self.style_like(last), text.indentation(place(last).start as usize));
        let lead = indentation.map_or(style.gap.into(), |own| format!("{}{own}", style.line_end));
        let is_on_one_line =
            has_children(&last.value) && !text.between(place(last).start as usize, self.end(last)).contains(LINE_ENDS);
        let spreads_over_lines = style.is_json && !(*is_list && is_on_one_line);
        let indentation = if spreads_over_lines { indentation } else { None };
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
