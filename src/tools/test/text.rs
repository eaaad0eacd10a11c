//! What `bylaw test` prints.

use bylaw_eval::trace::Truth;
use bylaw_model::maps::HashSet;
use bylaw_report::render::escape::{clipped, printable};
use bylaw_report::render::wording::{counted, problem_line};
use bylaw_report::render::{Palette, explain};

use super::cases::verdict_name;
use super::coverage::Coverage;
use super::report::{Mismatch, Status, TestReport, TestResult, TestSummary, UntestedPolicy};

const TRACES_SHOWN: usize = 3;
const CONDITION_WIDTH: usize = 160;
const NEVER_DECIDED: &str = "never decided";

impl TestReport {
    pub fn to_text(&self, palette: Palette) -> String {
        let failures = self.tests.iter().filter(|test| test.status != Status::Passed);
        let mut blocks: Vec<String> = failures.map(|test| failure(test, palette)).collect();
        let mut totals = summary(&self.summary, palette);
        if let Some(coverage) = &self.coverage {
            blocks.push(uncovered_conditions(coverage, &self.untested, palette));
            totals = format!("{totals}\n{}", coverage_total(coverage));
        }
        blocks.push(untested_policies(&self.untested, palette));
        let problems: Vec<String> = self.problems.iter().map(|problem| problem_line(problem, palette)).collect();
        blocks.push(problems.join("\n"));
        blocks.push(totals);
        blocks.retain(|block| !block.is_empty());
        blocks.join("\n\n")
    }
}

fn failure(test: &TestResult, palette: Palette) -> String {
    let title = palette.bold(&printable(&format!("{}: {}", test.policy, test.name)));
    let place = palette.dim(&printable(&test.location.to_string()));
    let blocks = match test.status {
        Status::Error => vec!["could not be run; see the errors below".into()],
        Status::Failed | Status::Passed => test.mismatches.iter().map(|found| mismatch(found, palette)).collect(),
    };
    section(&format!("{} {title}  {place}", palette.red("✗")), &blocks)
}

fn mismatch(mismatch: &Mismatch, palette: Palette) -> String {
    let Mismatch { resource, expected, actual, explanations } = mismatch;
    let (expected, actual) = (palette.bold(verdict_name(*expected)), palette.bold(verdict_name(*actual)));
    let mut text = format!("expected {expected}, got {actual}");
    if let Some(resource) = resource {
        text = format!("{}: {text}", printable(resource));
    }
    for finding in explanations.iter().take(TRACES_SHOWN) {
        add_indented(&mut text, &explain::explanation(finding, palette));
    }
    if explanations.len() > TRACES_SHOWN {
        add_indented(&mut text, &format!("and {} more with this verdict", explanations.len() - TRACES_SHOWN));
    }
    text
}

/// The conditions of a policy without tests count in the total, but its name says enough.
fn uncovered_conditions(coverage: &Coverage, untested: &[UntestedPolicy], palette: Palette) -> String {
    let untested: HashSet<_> = untested.iter().map(|policy| (&policy.location.file, &policy.policy)).collect();
    let mut lines = Vec::new();
    let mut lacks_other_type = false;
    for condition in &coverage.uncovered {
        if untested.contains(&(&condition.location.file, &condition.policy)) {
            continue;
        }
        let lack = match condition.missing.as_slice() {
            [Truth::True] => "never true",
            [Truth::False] => "never false",
            _ => NEVER_DECIDED,
        };
        let lack = palette.yellow(&format!("{lack:width$}", width = NEVER_DECIDED.len()));
        let text = clipped(&condition.text, CONDITION_WIDTH);
        let place = palette.dim(&printable(&condition.location.to_string()));
        lines.push(format!("{lack}  {}  {place}", printable(&text)));
        lacks_other_type |= condition.is_about_type && condition.missing.contains(&Truth::False);
    }
    if lacks_other_type {
        lines.push(palette.dim("To cover `type`, add a sample of another type that expects not-applicable."));
    }
    section("Conditions that no sample made both true and false:", &lines)
}

fn untested_policies(untested: &[UntestedPolicy], palette: Palette) -> String {
    let mut lines = Vec::new();
    for UntestedPolicy { policy, location } in untested {
        lines.push(format!("{}  {}", printable(policy), palette.dim(&printable(&location.file))));
    }
    section("Policies without tests:", &lines)
}

fn summary(summary: &TestSummary, palette: Palette) -> String {
    let TestSummary { tests, passed, failed, errors } = *summary;
    let text = format!("{}: {passed} passed, {failed} failed", counted(tests, "test", "tests"));
    if errors > 0 {
        palette.red(&format!("{text}; {}", counted(errors, "error", "errors")))
    } else if failed > 0 || tests == 0 {
        palette.red(&text)
    } else {
        palette.green(&text)
    }
}

fn coverage_total(coverage: &Coverage) -> String {
    let Coverage { covered, conditions, .. } = *coverage;
    let text = format!("Coverage: {covered} of {}", counted(conditions, "condition", "conditions"));
    match (covered * 100).checked_div(conditions) {
        Some(percent) => format!("{text} ({percent}%)"),
        None => text,
    }
}

/// Empty if there is nothing under the heading.
fn section(heading: &str, blocks: &[String]) -> String {
    if blocks.is_empty() {
        return String::new();
    }
    let mut text = heading.to_owned();
    for block in blocks {
        add_indented(&mut text, block);
    }
    text
}

fn add_indented(text: &mut String, block: &str) {
    for line in block.split('\n') {
        text.extend(["\n  ", line]);
    }
}
