//! The text of a part of a run, cut where that of the parts before and after it may have to be joined on.

use std::rc::Rc;

use bylaw_eval::Verdict;
use serde::Serialize;

use crate::render::terminal::Terminal;
use crate::render::text;
use crate::{Finding, Report};

/// The settled or the unknown results of one file.
#[derive(Serialize)]
pub struct Passage {
    /// Given for unknown results: the title of their section.
    title: Option<String>,
    heading: String,
    paragraphs: Vec<Paragraph>,
    /// The results of one line each, which end the file.
    brief: String,
}

#[derive(Serialize)]
struct Paragraph {
    text: String,
    blanket: Option<Blanket>,
}

/// Results that are said once together with the like results next to them.
#[derive(Serialize)]
struct Blanket {
    causes: Vec<Rc<str>>,
    /// The text, with `{}` for how many results are on how many resources.
    pattern: String,
    results: usize,
    resources: usize,
}

impl Report {
    #[doc(hidden)]
    pub fn to_passages(&self, colour: bool) -> Vec<Passage> {
        let written = |write: &dyn Fn(&mut Terminal)| {
            let mut out = Terminal::new(colour);
            write(&mut out);
            out.text
        };
        let paragraph = |alike: &[&Finding]| Paragraph {
            text: written(&|out| text::write_alike(out, alike, &self.files)),
            blanket: alike.first().filter(|first| text::is_blanket(first)).map(|first| Blanket {
                causes: first.unknowns.clone(),
                pattern: written(&|out| text::write_blanket(out, first, "{}")),
                results: alike.len(),
                resources: text::count_resources(alike),
            }),
        };
        let mut passages = Vec::new();
        for file in self.results.chunk_by(|a, b| a.location.file == b.location.file) {
            for unknown in [false, true] {
                let findings = || file.iter().filter(|finding| (finding.verdict == Verdict::Unknown) == unknown);
                let Some(first) = findings().next() else { continue };
                let (brief, full): (Vec<&Finding>, Vec<_>) = findings().partition(|finding| text::is_brief(finding));
                passages.push(Passage {
                    title: unknown.then(|| written(&text::write_unknown_title)),
                    heading: written(&|out| text::write_file_name(out, first)),
                    paragraphs: full.chunk_by(|a, b| text::are_alike(a, b)).map(paragraph).collect(),
                    brief: written(&|out| brief.iter().for_each(|finding| text::write_heading(out, finding))),
                });
            }
        }
        passages
    }
}
