//! What `bylaw iam` prints, as text or as Markdown.

use std::rc::Rc;

use anstyle::Style;
use bylaw_iam::Decision;
use bylaw_model::maps::HashMap;

use super::Palette;
use super::outline::Outline;
use super::terminal::{BOLD, CYAN, DIM, GREEN, PLAIN, RED, YELLOW};
use super::wording::counted;
use crate::{AccessAnswer, AccessChange, AccessDiff, AccessReport, Holder, ListedBinding};

/// A role can add thousands of actions, which the JSON report has in full.
const MAX_NAMES: usize = 12;

/// How the gains or the losses of a diff are shown.
struct Direction {
    heading: &'static str,
    sign: &'static str,
    style: Style,
    /// What is said of a change that is not certain.
    doubt: &'static str,
}

const GAINED: Direction = Direction { heading: "Gained", sign: "+ ", style: RED, doubt: "possibly wider" };
const LOST: Direction = Direction { heading: "Lost", sign: "- ", style: GREEN, doubt: "possibly narrower" };

impl AccessReport {
    pub fn to_text(&self, colour: bool) -> String {
        self.outline().to_text(Palette::new(colour))
    }

    pub fn to_markdown(&self) -> String {
        self.outline().to_markdown()
    }

    fn outline(&self) -> Outline {
        let mut out = Outline::default();
        match self {
            AccessReport::Bindings(bindings) => write_bindings(&mut out, bindings),
            AccessReport::Answer(answer) => {
                write_decision(&mut out, answer.decision);
                write_grounds(&mut out, 1, &answer.by, &answer.needs);
            }
            AccessReport::Holders(holders) => write_holders(&mut out, holders),
            AccessReport::Diff(diff) => write_diff(&mut out, diff),
        }
        out
    }
}

/// Writes the bindings, grouped under a heading for each target.
fn write_bindings(out: &mut Outline, bindings: &[ListedBinding]) {
    let mut sorted: Vec<&ListedBinding> = bindings.iter().collect();
    sorted.sort_by_key(|binding| (binding.cloud, &binding.target));
    for of_target in sorted.chunk_by(|a, b| a.cloud == b.cloud && a.target == b.target) {
        let Some(first) = of_target.first() else { continue };
        out.heading().name(BOLD.underline(), &first.target).words(DIM, &format!(" ({})", first.cloud.name()));
        for binding in of_target {
            write_binding(out, 1, binding, None);
        }
    }
    out.heading().words(PLAIN, &counted(bindings.len(), "binding", "bindings"));
}

/// `target` is given unless a heading has named it.
fn write_binding(out: &mut Outline, depth: usize, binding: &ListedBinding, target: Option<&str>) {
    let (style, effect) = if binding.denies() { (RED, "deny ") } else { (GREEN, "allow ") };
    out.line(depth).words(style, effect).name(BOLD, &binding.principal);
    write_names(out, " except ", &binding.except_principals);
    if let Some(role) = &binding.role {
        out.words(DIM, " as ").name(PLAIN, role);
    } else {
        write_names(out, " to ", &binding.actions);
        write_names(out, " except ", &binding.except_actions);
    }
    if let Some(target) = target {
        out.words(DIM, " on ").name(PLAIN, target);
    }
    write_names(out, " but not on ", &binding.except_targets);
    out.words(PLAIN, "  ").name(DIM, &binding.location.to_string());
    if let Some(condition) = &binding.condition {
        let expression = condition.expression.split_whitespace().collect::<Vec<_>>().join(" ");
        out.line(depth + 1).words(DIM, "if ").name(YELLOW, &expression);
    }
    if let Some(cause) = &binding.conditional {
        out.line(depth + 1).words(DIM, "may not be deployed: ").name(CYAN, cause);
    }
}

/// Writes nothing, not even `lead`, if there are no names.
fn write_names<'a>(out: &mut Outline, lead: &str, names: impl IntoIterator<Item = &'a Rc<str>>) {
    let mut names = names.into_iter();
    for (index, name) in names.by_ref().take(MAX_NAMES).enumerate() {
        out.words(DIM, if index == 0 { lead } else { ", " }).name(PLAIN, name);
    }
    let more = names.count();
    if more > 0 {
        out.words(DIM, &format!(" and {more} more"));
    }
}

fn write_decision(out: &mut Outline, decision: Decision) {
    let (style, words) = match decision {
        Decision::Allow => (GREEN, "Allowed"),
        Decision::Conditional => (YELLOW, "Conditional: it depends on the request"),
        Decision::Unknown => (CYAN.bold(), "Unknown: a fact is missing"),
        Decision::ExplicitDeny => (RED, "Denied by a deny rule"),
        Decision::ImplicitDeny => (RED, "Denied: nothing in these inputs grants it"),
    };
    out.heading().words(style, words);
}

/// The bindings behind a decision, and the facts that it lacks.
fn write_grounds(out: &mut Outline, depth: usize, bindings: &[ListedBinding], needs: &[String]) {
    for binding in bindings {
        write_binding(out, depth, binding, Some(&binding.target));
    }
    for need in needs {
        out.line(depth).words(BOLD, "needs: ").name(PLAIN, need);
    }
}

fn write_holders(out: &mut Outline, holders: &[Holder]) {
    if holders.is_empty() {
        out.heading().words(PLAIN, "Nobody: nothing in these inputs grants it");
    }
    for with_one_decision in holders.chunk_by(|a, b| a.answer.decision == b.answer.decision) {
        let Some(first) = with_one_decision.first() else { continue };
        write_decision(out, first.answer.decision);
        for HolderGroup { answer, principals } in group_by_grounds(with_one_decision) {
            write_names(out.line(1), "", principals);
            write_grounds(out, 2, &answer.by, &answer.needs);
        }
    }
}

struct HolderGroup<'a> {
    answer: &'a AccessAnswer,
    principals: Vec<&'a Rc<str>>,
}

/// One unlisted group leaves every principal in doubt for the same reason, which is then said once.
fn group_by_grounds(holders: &[Holder]) -> Vec<HolderGroup<'_>> {
    let mut groups: Vec<HolderGroup<'_>> = Vec::new();
    let mut indexes = HashMap::default();
    for Holder { principal, answer } in holders {
        let bindings: Vec<_> = answer.by.iter().map(|binding| (binding.location.span, &binding.principal)).collect();
        let index = *indexes.entry((bindings, &answer.needs)).or_insert(groups.len());
        match groups.get_mut(index) {
            Some(group) => group.principals.push(principal),
            None => groups.push(HolderGroup { answer, principals: vec![principal] }),
        }
    }
    groups
}

fn write_diff(out: &mut Outline, AccessDiff { gained, lost, unread }: &AccessDiff) {
    write_changes(out, &GAINED, gained);
    write_changes(out, &LOST, lost);
    if !unread.is_empty() {
        out.heading().words(YELLOW, "New or changed, and not read: possibly a gain");
    }
    for gap in unread {
        out.line(1).name(PLAIN, &gap.to_string());
    }
    out.heading().words(PLAIN, &format!("{} gained, {} lost", gained.len(), lost.len()));
    if !unread.is_empty() {
        out.words(PLAIN, &format!(", {} changed and not read", unread.len()));
    }
}

fn write_changes(out: &mut Outline, direction: &Direction, changes: &[AccessChange]) {
    if !changes.is_empty() {
        out.heading().words(BOLD, direction.heading);
    }
    let have_one_title = |a: &AccessChange, b: &AccessChange| {
        a.principal == b.principal && a.role == b.role && a.target == b.target && a.certain == b.certain
    };
    for namesakes in changes.chunk_by(have_one_title) {
        for change in namesakes {
            write_change_title(out, direction, change);
            // One role's actions are listed apart where the answers for them differ.
            if change.role.is_some() && namesakes.len() > 1 {
                out.words(DIM, &format!(" (was {}, now {})", in_a_word(change.before), in_a_word(change.after)));
            }
            if change.role.is_some() && !change.actions.is_empty() {
                write_names(out.line(2), "that is: ", &change.actions);
            }
            write_grounds(out, 2, &change.by, &change.needs);
        }
    }
}

fn write_change_title(out: &mut Outline, direction: &Direction, change: &AccessChange) {
    out.line(1).words(direction.style, direction.sign).name(BOLD, &change.principal);
    if let Some(role) = &change.role {
        out.words(DIM, " as ").name(PLAIN, role);
    } else {
        write_names(out, " to ", &change.actions);
    }
    out.words(DIM, " on ").name(PLAIN, &change.target);
    if !change.certain {
        out.words(YELLOW, &format!(" ({})", direction.doubt));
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
