//! What `bylaw lint` prints.

use super::Palette;
use super::escape::printable;
use super::wording::{self, counted};
use crate::{LintFinding, LintReport};

pub fn render(LintReport { findings, summary }: &LintReport, palette: Palette) -> String {
    let mut blocks: Vec<String> = findings.iter().map(|finding| block(finding, palette)).collect();
    blocks.push(format!(
        "{} linted: {}, {}",
        counted(summary.policies, "policy", "policies"),
        counted(summary.errors, "error", "errors"),
        counted(summary.warnings, "warning", "warnings"),
    ));
    blocks.join("\n\n")
}

fn block(finding: &LintFinding, palette: Palette) -> String {
    let mut heading = Vec::new();
    if !finding.location.file.is_empty() {
        heading.push(printable(&finding.location.to_string()).into_owned());
    }
    let kind = format!("{} {}", wording::severity(finding.severity), finding.code);
    heading.push(palette.by_severity(finding.severity, &kind));
    if let Some(policy) = &finding.policy {
        heading.push(palette.dim(&printable(policy)));
    }
    format!("{}\n  {}\n  → {}", heading.join("  "), printable(&finding.message), printable(&finding.advice))
}
