//! A run in parts: each is judged on its own, and what only the whole can tell is said when they are added up.

mod survey;

use std::rc::Rc;

use bylaw_eval::{Indexes, Pool};
use bylaw_formats::arm::Containers;
use bylaw_model::codes::UNCODED;
use bylaw_model::diagnostic::{Code, Diagnostic, Problems, Severity};
use bylaw_model::ids::FileId;
use bylaw_model::json::to_json;
use bylaw_model::resource::Resource;
use bylaw_model::value::{Span, Value};
use bylaw_report::{Problem, Report, Summary};
use bylaw_syntax::{Files, Location};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::documents::Documents;
use crate::run::Run;
use crate::run::coverage::Observation;
use crate::{Engine, Options, Refusal, Source};

/// The listed resources that rules may look for, which every part sees and none judges.
#[doc(hidden)]
#[derive(Default)]
pub struct Related {
    pub files: Rc<Files>,
    pub containers: Containers,
    resources: Vec<Resource>,
    indexes: Rc<Indexes>,
}

impl Related {
    pub fn read(sources: Vec<Source>, options: Options) -> Result<Self, Refusal> {
        let Documents { files, deployments, .. } =
            Documents::read_part(sources, options, &drop, Files::of_related(), None)?;
        let resources = deployments.shared.resources;
        Ok(Self { files: files.into(), containers: Containers::among(&resources), resources, indexes: Rc::default() })
    }

    pub fn pool(&self) -> Pool<'_> {
        Pool::with(&self.resources, self.indexes.clone())
    }
}

/// What a part adds to the end of the report. The caller sums the counts and joins the lists.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Tally {
    summary: Summary,
    /// Those in its own files.
    problems: Vec<Problem>,
    /// Those in parameter files or in none, which other parts may have too: severity, code, message and span.
    common_problems: Vec<(Severity, &'static str, String, [u32; 3])>,
    used_parameters: Vec<Rc<str>>,
    declared_parameters: Vec<Rc<str>>,
    used_suppressions: Vec<usize>,
    reached_suppressions: Vec<usize>,
    missed_aliases: Vec<Rc<str>>,
    observations: Vec<Observation>,
}

impl Engine {
    /// The report is good for its results alone.
    #[doc(hidden)]
    pub fn check_part(
        &self,
        sources: Vec<Source>,
        options: Options,
        related: &Related,
    ) -> Result<(Report, Tally), Refusal> {
        let parameter_files = options.parameter_files.len() as u32;
        let mut run = Run::start(&self.0, sources, options, Some(related), &|_, _| ())?;
        let results = run.findings();
        run.review_suppressions();

        let (own, mut common_problems) = (Problems::default(), Vec::new());
        for (severity, error) in run.documents.problems.take() {
            let Span { file, start, end } = error.span;
            match file.0 <= parameter_files {
                true => common_problems.push((severity, error.code.name, error.message.clone(), [file.0, start, end])),
                false => own.add(severity, error),
            }
        }
        let (used_parameters, declared_parameters) = run.documents.parameters.usage();
        let tally = Tally {
            summary: Summary::default(),
            problems: Problem::locate_all(&own, &run.documents.files),
            common_problems,
            used_parameters,
            declared_parameters,
            used_suppressions: run.suppressions.used_external.iter().copied().collect(),
            reached_suppressions: run.suppressions.checked_external.iter().copied().collect(),
            missed_aliases: run.missed_aliases.take().into_iter().collect(),
            observations: run.coverage.observations.iter().cloned().collect(),
        };
        let report = run.report(results);
        // The gaps are counted when the parts are added up.
        let blocking = report.results.iter().filter(|finding| finding.blocking).count();
        let summary = Summary { blocking, ..report.summary.clone() };
        Ok((report, Tally { summary, ..tally }))
    }

    /// The problems and the summary of a run, from the sum of its parts' tallies.
    #[doc(hidden)]
    pub fn close(&self, options: Options, total: &Value) -> Result<Report, Refusal> {
        let (related, parameter_files) = (Related::default(), options.parameter_files.len() as u32);
        let gate = options.gate()?;
        let mut run = Run::start(&self.0, Vec::new(), options, Some(&related), &|_, _| ())?;
        let list = |key| total.get(key).map(Value::items).unwrap_or_default();
        let count = |key| total.get("summary").and_then(|summary| number(summary.get(key)?)).unwrap_or(0);

        let Documents { problems, parameters, summary, .. } = &mut run.documents;
        for problem in list("commonProblems") {
            if let [severity, code, message, span] = problem.items()
                && let [file, start, end] = span.items()
            {
                let at = |value| number(value).unwrap_or(0);
                let span = Span::new(FileId(at(file) as u32), at(start), at(end));
                problems.add(
                    decoded(severity).unwrap_or(Severity::Error),
                    Diagnostic::new(code_of(code), span, message.as_str().unwrap_or_default()),
                );
            }
        }
        parameters.absorb(list("usedParameters"), list("declaredParameters"));
        parameters.warn_of_unused(problems);
        (summary.files, summary.ignored, summary.resources) = (count("files"), count("ignored"), count("resources"));
        (summary.fail, summary.unknown) = (count("fail"), count("unknown"));
        (summary.pass, summary.exempt) = (count("pass"), count("exempt"));
        let uncovered = total.get("summary").and_then(|summary| summary.get("uncoveredTypes"));
        for member in uncovered.map(Value::members).unwrap_or_default() {
            summary.count_uncovered(&member.key, number(&member.value).unwrap_or(0));
        }
        run.coverage.observations.extend(list("observations").iter().filter_map(decoded));
        run.suppressions.used_external.extend(list("usedSuppressions").iter().filter_map(number));
        run.suppressions.checked_external.extend(list("reachedSuppressions").iter().filter_map(number));
        for alias in list("missedAliases").iter().filter_map(Value::as_str) {
            run.missed_aliases.get_mut().insert(alias.into());
        }

        let mut report = run.finish(Vec::new());
        // Those of the documents come after those of the parameter files, and before those of the config.
        let of_run = report.problems.iter().skip(self.0.problems.len());
        let later = of_run.filter(|problem| problem.location.span.file.0 > parameter_files).count();
        let later = report.problems.split_off(report.problems.len() - later);
        report.problems.extend(list("problems").iter().map(problem_of));
        report.problems.extend(later);
        report.summary.blocking = count("blocking") + gate.mark_gaps(&mut report.problems);
        report.summary.count_problems(&report.problems);
        Ok(report)
    }
}

fn number(value: &Value) -> Option<usize> {
    value.as_int()?.try_into().ok()
}

fn decoded<T: DeserializeOwned>(value: &Value) -> Option<T> {
    serde_json::from_str(&to_json(value)).ok()
}

fn code_of(name: &Value) -> Code {
    crate::codes::all().find(|code| Some(code.name) == name.as_str()).unwrap_or(UNCODED)
}

fn problem_of(problem: &Value) -> Problem {
    let member = |object: &Value, key| object.get(key).cloned().unwrap_or_default();
    let place = member(problem, "location");
    let (line, column) = (number(&member(&place, "line")), number(&member(&place, "column")));
    let (end_line, end_column) = (number(&member(&place, "endLine")), number(&member(&place, "endColumn")));
    let file = member(&place, "file").as_str().unwrap_or_default().into();
    Problem {
        severity: problem.get("kind").or(problem.get("severity")).and_then(decoded).unwrap_or(Severity::Error),
        message: member(problem, "message").as_str().unwrap_or_default().into(),
        code: code_of(&member(problem, "code")),
        location: Location { file, line, column, end_line, end_column, span: Span::NONE },
        blocking: false,
    }
}
