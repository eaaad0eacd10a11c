//! The report that `bylaw check` prints for people.

use anstyle::Style;
use bylaw_eval::Verdict;
use bylaw_policy::Action;
use bylaw_syntax::{Files, Location};

use super::terminal::{BOLD, CYAN, DIM, GREEN, PLAIN, RED, Terminal, YELLOW, printable};
use super::wording;
use crate::{Finding, Reason, Report};

const INDENT: &str = "    ";

impl Report {
    pub fn to_text(&self, colour: bool) -> String {
        let mut out = Terminal::new(colour);
        let (unknown, settled): (Vec<&Finding>, _) =
            self.results.iter().partition(|finding| finding.verdict == Verdict::Unknown);
        self.write_by_file(&mut out, &settled);
        if !unknown.is_empty() {
            write_unknown_title(&mut out);
            self.write_by_file(&mut out, &unknown);
        }
        out.problems(&self.problems);
        self.write_summary(&mut out);
        out.text
    }

    fn write_by_file(&self, out: &mut Terminal, findings: &[&Finding]) {
        for file in findings.chunk_by(|a, b| a.location.file == b.location.file) {
            let Some(first) = file.first() else { continue };
            write_file_name(out, first);
            let (brief, full): (Vec<&Finding>, Vec<_>) = file.iter().partition(|finding| is_brief(finding));
            full.chunk_by(|a, b| are_alike(a, b)).for_each(|alike| write_alike(out, alike, &self.files));
            for finding in &brief {
                write_heading(out, finding);
            }
            if !brief.is_empty() {
                out.end_line();
            }
        }
    }

    fn write_summary(&self, out: &mut Terminal) {
        let summary = &self.summary;
        if summary.uncovered > 0 {
            // Where nothing was judged, "0 failed" alone would read as a pass.
            let style = if summary.judged() == 0 { BOLD } else { DIM };
            out.put(style, &wording::uncovered(summary)).end_line();
        }
        let style = |number: usize, style: Style| if number > 0 { style } else { PLAIN };
        out.put(style(summary.fail, RED), &format!("{} failed", summary.fail));
        out.put(PLAIN, ", ").put(style(summary.unknown, CYAN), &format!("{} unknown", summary.unknown));
        out.put(PLAIN, ", ").put(style(summary.pass, GREEN), &format!("{} passed", summary.pass));
        if summary.exempt > 0 {
            out.put(PLAIN, &format!(", {} exempt", summary.exempt));
        }
        if let Some(baselined) = summary.baselined {
            out.put(PLAIN, &format!("; {baselined} baselined"));
        }
        if summary.blocking > 0 {
            out.put(PLAIN, "; ").put(RED, &format!("{} blocking", summary.blocking));
        }
        let policies = wording::counted(summary.policies, "policy", "policies");
        out.put(DIM, &format!(" · {policies} on {}", wording::extent(summary))).end_line();
    }
}

pub fn write_unknown_title(out: &mut Terminal) {
    out.put(CYAN.bold(), "Not known before deployment").end_line().end_line();
}

pub fn write_file_name(out: &mut Terminal, finding: &Finding) {
    out.put(BOLD.underline(), &finding.location.file).end_line().end_line();
}

pub fn is_brief(finding: &Finding) -> bool {
    finding.baselined || matches!(finding.verdict, Verdict::Pass | Verdict::Exempt)
}

/// A macro leaves every result unknown for one reason, which is said once.
pub fn is_blanket(finding: &Finding) -> bool {
    finding.verdict == Verdict::Unknown && finding.reasons.is_empty()
}

pub fn are_alike(a: &Finding, b: &Finding) -> bool {
    is_blanket(a) && is_blanket(b) && a.unknowns == b.unknowns
}

pub fn count_resources(findings: &[&Finding]) -> usize {
    findings.chunk_by(|a, b| a.location.span == b.location.span).count()
}

pub fn write_alike(out: &mut Terminal, alike: &[&Finding], files: &Files) {
    match alike {
        [] => {}
        [finding] => write_finding(out, finding, files),
        [first, ..] => {
            let resources = wording::counted(count_resources(alike), "resource", "resources");
            write_blanket(out, first, &format!("{} results on {resources}", alike.len()));
        }
    }
}

fn style_of(finding: &Finding) -> Style {
    match finding.verdict {
        _ if finding.blocking => RED,
        _ if finding.baselined => DIM,
        Verdict::Fail => YELLOW,
        Verdict::Unknown => CYAN.bold(),
        Verdict::Pass => GREEN,
        Verdict::Exempt | Verdict::NotApplicable => DIM,
    }
}

pub fn write_heading(out: &mut Terminal, finding: &Finding) {
    let badge = match finding.verdict {
        Verdict::Fail => format!("✗ {}", finding.effect),
        Verdict::Unknown => format!("? {}", finding.effect),
        Verdict::Pass => "✓ pass".to_owned(),
        Verdict::Exempt => "○ exempt".to_owned(),
        Verdict::NotApplicable => "– not applicable".to_owned(),
    };
    out.put(PLAIN, "  ").put(style_of(finding), &badge).put(PLAIN, "  ").resource(&finding.resource);
    out.put(PLAIN, "  ").put(CYAN, &finding.policy);
    if finding.baselined {
        out.put(DIM, "  baselined");
    }
    if let Some(excuse) = &finding.exemption {
        let reason = excuse.reason.as_ref().map(|reason| format!(": {reason}")).unwrap_or_default();
        out.put(DIM, &format!("  by {}{reason}", excuse.name));
    }
    out.end_line();
}

pub fn write_blanket(out: &mut Terminal, first: &Finding, extent: &str) {
    out.put(PLAIN, "  ").put(style_of(first), &format!("? {extent}")).end_line();
    for cause in &first.unknowns {
        out.put(PLAIN, INDENT).put(BOLD, "unknown: ").put(PLAIN, cause).end_line();
    }
    out.end_line();
}

fn write_finding(out: &mut Terminal, finding: &Finding, files: &Files) {
    write_heading(out, finding);
    if finding.message != finding.policy {
        out.put(PLAIN, INDENT).put(PLAIN, &finding.message).end_line();
    }
    let place = finding.reasons.first().map_or(&finding.location, |reason| &reason.location);
    let together = if finding.reasons.len() > 1 { ", where these break the rule together:" } else { "" };
    out.put(PLAIN, INDENT).put(DIM, &format!("{place}{together}")).end_line();
    let width = finding.reasons.iter().filter_map(|reason| reason.location.line).max().unwrap_or(0).to_string().len();
    for reasons in finding.reasons.chunk_by(|a, b| a.location.span == b.location.span) {
        write_reasons(out, reasons, files, width, style_of(finding));
    }
    let mut remark = |label: &str, text: &str| {
        out.put(PLAIN, INDENT).put(BOLD, label).put(PLAIN, text).end_line();
    };
    for change in &finding.changes {
        match change.operation {
            Action::Remove => remark("removes: ", &change.field.text),
            _ => remark("sets: ", &format!("{} = {}", change.field.text, wording::spell(&change.value))),
        }
    }
    let initiative = finding.initiative.as_deref();
    match (&finding.assignment, initiative) {
        (Some(assignment), _) => {
            let through = initiative.map(|name| format!(", through the initiative {name}")).unwrap_or_default();
            let idle = if finding.enforced == Some(false) { " (not enforced)" } else { "" };
            remark("assignment: ", &format!("{assignment}{through}{idle}"));
        }
        (None, Some(initiative)) => remark("initiative: ", initiative),
        (None, None) => {}
    }
    if let Some(settings) = &finding.fails_when {
        let settings = settings.members().iter().map(|it| format!("{} = {}", it.key, wording::spell(&it.value)));
        remark("fails when: ", &settings.collect::<Vec<_>>().join(", "));
    }
    finding.unknowns.iter().for_each(|cause| remark("unknown: ", cause));
    if let Some(fix) = &finding.definition.about.fix {
        remark("fix: ", fix.trim());
    }
    out.end_line();
}

/// The reasons at one place, under its source line.
fn write_reasons(out: &mut Terminal, reasons: &[Reason], files: &Files, width: usize, style: Style) {
    let gutter = format!("{INDENT}{:width$} │ ", "");
    let secret = reasons.iter().any(|reason| reason.actual.is_secret());
    if let Some(excerpt) = reasons.first().filter(|_| !secret).and_then(|reason| Excerpt::at(&reason.location, files)) {
        out.put(DIM, &format!("{INDENT}{:width$} │ ", excerpt.line));
        out.put(PLAIN, &excerpt.before).put(PLAIN, &excerpt.marked).put(PLAIN, &excerpt.after).end_line();
        out.put(DIM, &gutter).put(PLAIN, &" ".repeat(excerpt.before.chars().count()));
        out.put(style, &"^".repeat(excerpt.marked.chars().count().max(1))).end_line();
    }
    for reason in reasons {
        out.put(DIM, &format!("{INDENT}{:width$} = ", ""));
        for (style, part) in [PLAIN, style, PLAIN, BOLD].into_iter().zip(wording::parts(reason)) {
            out.put(style, &part);
        }
        out.end_line();
    }
}

struct Excerpt {
    line: usize,
    before: String,
    marked: String,
    after: String,
}

impl Excerpt {
    /// A long line, as in a minified file, is cut to the part around the place.
    fn at(location: &Location, files: &Files) -> Option<Self> {
        const MARGIN: usize = 60;
        let (file, start) = (files.get(location.span.file)?, location.span.start as usize);
        let line = file.line_at(start);
        let boundary = |offset: usize| (0..=offset).rev().find(|at| file.text.is_char_boundary(*at)).unwrap_or(0);
        let start = start.min(line.end);
        let end = boundary((location.span.end as usize).clamp(start, line.end.min(start + MARGIN)));
        let (from, to) = (boundary(line.start.max(start.saturating_sub(MARGIN))), boundary(line.end.min(end + MARGIN)));
        let piece = |range| Some(printable(&file.excerpt(range)?.replace('\t', " ")).into_owned());
        let ellipsis = |cut: bool| if cut { "…" } else { "" };
        Some(Self {
            line: location.line?,
            before: format!("{}{}", ellipsis(from > line.start), piece(from..start)?.trim_start()),
            marked: piece(start..end)?,
            after: format!("{}{}", piece(end..to)?, ellipsis(to < line.end)),
        })
    }
}
