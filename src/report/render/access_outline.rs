//! An answer about access in words, laid out once for both a terminal and Markdown.

use anstyle::Style;
use bylaw_iam::Decision;

use super::escape::{code_span, printable_with_short_escapes};
use super::terminal::{BOLD, CYAN, DIM, GREEN, PLAIN, RED, Terminal, YELLOW};
use super::{Palette, wording};
use crate::{AccessAnswer, AccessChange, AccessReport, Holder, ListedBinding};

/// Bylaw's own words, or the user's text.
enum Piece {
    Words(Style, String),
    Name(Style, String),
}

#[derive(Default)]
struct Outline {
    /// Each with its depth, of which 0 is a heading.
    lines: Vec<(usize, Vec<Piece>)>,
}

impl AccessReport {
    pub fn to_text(&self, colour: bool) -> String {
        let mut out = Terminal::new(Palette::new(colour));
        for (index, (depth, pieces)) in self.outline().lines.iter().enumerate() {
            if *depth == 0 && index > 0 {
                out.end_line();
            }
            out.put(PLAIN, &"  ".repeat(*depth));
            for Piece::Words(style, text) | Piece::Name(style, text) in pieces {
                out.put(*style, text);
            }
            out.end_line();
        }
        out.text
    }

    pub fn to_markdown(&self) -> String {
        let piece = |piece: &Piece| match piece {
            Piece::Words(_, words) => words.clone(),
            Piece::Name(_, name) => code_span(&printable_with_short_escapes(name)),
        };
        let line = |(depth, pieces): &(usize, Vec<Piece>)| {
            let text: String = pieces.iter().map(piece).collect();
            match depth {
                0 => format!("\n**{text}**\n\n"),
                _ => format!("{}- {}\n", "  ".repeat(depth - 1), text.trim_start_matches(['+', '-', ' '])),
            }
        };
        self.outline().lines.iter().map(line).collect::<String>().replace("\n\n\n", "\n\n").trim().to_owned() + "\n"
    }

    fn outline(&self) -> Outline {
        let mut outline = Outline::default();
        match self {
            AccessReport::Bindings(bindings) => outline.bindings(bindings),
            AccessReport::Answer(answer) => {
                let (style, words) = verdict(answer.decision);
                outline.line(0).words(style, words).grounds(1, answer);
            }
            AccessReport::Holders(holders) => outline.holders(holders),
            AccessReport::Diff(diff) => {
                outline.changes("Gained", (RED, "+ ", "possibly wider"), &diff.gained);
                outline.changes("Lost", (GREEN, "- ", "possibly narrower"), &diff.lost);
                if !diff.unread.is_empty() {
                    outline.line(0).words(YELLOW, "New or changed, and not read: possibly a gain");
                }
                diff.unread.iter().for_each(|gap| _ = outline.line(1).name(PLAIN, &gap.to_string()));
                outline.line(0).words(PLAIN, &format!("{} gained, {} lost", diff.gained.len(), diff.lost.len()));
                if !diff.unread.is_empty() {
                    outline.words(PLAIN, &format!(", {} changed and not read", diff.unread.len()));
                }
            }
        }
        outline
    }
}

fn verdict(decision: Decision) -> (Style, &'static str) {
    match decision {
        Decision::Allow => (GREEN, "Allowed"),
        Decision::Conditional => (YELLOW, "Conditional: it depends on the request"),
        Decision::Unknown => (CYAN.bold(), "Unknown: a fact is missing"),
        Decision::ExplicitDeny => (RED, "Denied by a deny rule"),
        Decision::ImplicitDeny => (RED, "Denied: nothing in these inputs grants it"),
    }
}

fn in_a_word(decision: Decision) -> &'static str {
    match decision {
        Decision::Allow => "allowed",
        Decision::Conditional => "conditional",
        Decision::Unknown => "unknown",
        Decision::ExplicitDeny => "denied by a rule",
        Decision::ImplicitDeny => "not granted",
    }
}

impl Outline {
    fn line(&mut self, depth: usize) -> &mut Self {
        self.lines.push((depth, Vec::new()));
        self
    }

    fn piece(&mut self, piece: Piece) -> &mut Self {
        if let Some((_, pieces)) = self.lines.last_mut() {
            pieces.push(piece);
        }
        self
    }

    fn words(&mut self, style: Style, words: &str) -> &mut Self {
        self.piece(Piece::Words(style, words.into()))
    }

    fn name(&mut self, style: Style, name: &str) -> &mut Self {
        self.piece(Piece::Name(style, name.into()))
    }

    /// A role can add thousands of actions, which the JSON report has in full.
    fn names<'a>(&mut self, lead: &str, names: impl ExactSizeIterator<Item = &'a std::rc::Rc<str>>) -> &mut Self {
        const MOST: usize = 12;
        let more = names.len().saturating_sub(MOST);
        for (index, name) in names.take(MOST).enumerate() {
            self.words(DIM, if index == 0 { lead } else { ", " }).name(PLAIN, name);
        }
        if more > 0 { self.words(DIM, &format!(" and {more} more")) } else { self }
    }

    fn binding(&mut self, depth: usize, binding: &ListedBinding, with_target: bool) {
        let (style, effect) = if binding.denies() { (RED, "deny ") } else { (GREEN, "allow ") };
        self.line(depth).words(style, effect).name(BOLD, &binding.principal);
        self.names(" except ", binding.except_principals.iter());
        match &binding.role {
            Some(role) => self.words(DIM, " as ").name(PLAIN, role),
            None => self.names(" to ", binding.actions.iter()).names(" except ", binding.except_actions.iter()),
        };
        if with_target {
            self.words(DIM, " on ").name(PLAIN, &binding.target);
        }
        self.names(" but not on ", binding.except_targets.iter());
        self.words(PLAIN, "  ").name(DIM, &binding.location.to_string());
        if let Some(condition) = &binding.condition {
            let expression = condition.expression.split_whitespace().collect::<Vec<_>>().join(" ");
            self.line(depth + 1).words(DIM, "if ").name(YELLOW, &expression);
        }
        if let Some(cause) = &binding.conditional {
            self.line(depth + 1).words(DIM, "may not be deployed: ").name(CYAN, cause);
        }
    }

    fn needs(&mut self, depth: usize, needs: &[String]) {
        needs.iter().for_each(|need| _ = self.line(depth).words(BOLD, "needs: ").name(PLAIN, need));
    }

    fn grounds(&mut self, depth: usize, answer: &AccessAnswer) {
        answer.by.iter().for_each(|binding| self.binding(depth, binding, true));
        self.needs(depth, &answer.needs);
    }

    fn bindings(&mut self, bindings: &[ListedBinding]) {
        let mut sorted: Vec<&ListedBinding> = bindings.iter().collect();
        sorted.sort_by(|a, b| (a.cloud, &a.target).cmp(&(b.cloud, &b.target)));
        for (index, binding) in sorted.iter().enumerate() {
            let previous = index.checked_sub(1).and_then(|index| sorted.get(index));
            if previous.is_none_or(|it| (it.cloud, &it.target) != (binding.cloud, &binding.target)) {
                self.line(0)
                    .name(BOLD.underline(), &binding.target)
                    .words(DIM, &format!(" ({})", binding.cloud.name()));
            }
            self.binding(1, binding, false);
        }
        self.line(0).words(PLAIN, &wording::counted(bindings.len(), "binding", "bindings"));
    }

    fn holders(&mut self, holders: &[Holder]) {
        if holders.is_empty() {
            self.line(0).words(PLAIN, "Nobody: nothing in these inputs grants it");
        }
        for alike in holders.chunk_by(|a, b| a.answer.decision == b.answer.decision) {
            // One unlisted group leaves every principal in doubt for the same reason, which is said once.
            let mut groups: Vec<(&AccessAnswer, Vec<&std::rc::Rc<str>>)> = Vec::new();
            let mut positions = bylaw_model::maps::HashMap::default();
            for Holder { principal, answer } in alike {
                let cited: Vec<_> = answer.by.iter().map(|it| (it.location.span, &it.principal)).collect();
                let position = *positions.entry((cited, &answer.needs)).or_insert(groups.len());
                match groups.get_mut(position) {
                    Some((_, principals)) => principals.push(principal),
                    None => groups.push((answer, vec![principal])),
                }
            }
            alike.first().map(|it| verdict(it.answer.decision)).into_iter().for_each(|(style, words)| {
                self.line(0).words(style, words);
            });
            for (answer, principals) in groups {
                self.line(1).names("", principals.into_iter()).grounds(2, answer);
            }
        }
    }

    fn changes(&mut self, heading: &str, (style, sign, doubt): (Style, &str, &str), changes: &[AccessChange]) {
        if !changes.is_empty() {
            self.line(0).words(BOLD, heading);
        }
        for (index, change) in changes.iter().enumerate() {
            self.line(1).words(style, sign).name(BOLD, &change.principal);
            match &change.role {
                Some(role) => self.words(DIM, " as ").name(PLAIN, role),
                None => self.names(" to ", change.actions.iter()),
            };
            self.words(DIM, " on ").name(PLAIN, &change.target);
            if !change.certain {
                self.words(YELLOW, &format!(" ({doubt})"));
            }
            // One role's actions are listed apart where the answers for them differ.
            let is_twin = |other: &AccessChange| {
                (&other.principal, &other.role, &other.target, other.certain)
                    == (&change.principal, &change.role, &change.target, change.certain)
            };
            if change.role.is_some()
                && [index.wrapping_sub(1), index + 1].iter().filter_map(|at| changes.get(*at)).any(is_twin)
            {
                self.words(DIM, &format!(" (was {}, now {})", in_a_word(change.before), in_a_word(change.after)));
            }
            if change.role.is_some() && !change.actions.is_empty() {
                self.line(2).names("that is: ", change.actions.iter());
            }
            change.by.iter().for_each(|binding| self.binding(2, binding, true));
            self.needs(2, &change.needs);
        }
    }
}
