//! The Rust API.

mod documents;
mod evaluate;
mod options;
mod source;

use std::collections::HashMap;
use std::rc::Rc;

use serde::Serialize;

pub use evaluate::evaluate;
pub use options::{EvaluateOptions, Options, Policies};
pub use source::{Opener, Source};

use crate::error::{Error, Problems, Severity};
use crate::eval::{Surroundings, Verdict, judge};
use crate::policy::{Library, Origin, Rules};
use crate::report::{Finding, ListedResource, Listing, Problem, Report};
use crate::syntax::{Files, Yaml};
use crate::value::{Span, Value};
use documents::Documents;

/// Why a call gave no answer at all.
#[derive(Debug, Serialize)]
pub struct Refusal {
    pub message: String,
    pub problems: Vec<Problem>,
}

impl Refusal {
    pub fn new(message: impl Into<String>) -> Self {
        Self { message: message.into(), problems: Vec::new() }
    }

    /// Passes the warnings on if there is no error among them.
    fn unless_clean(problems: Vec<Problem>) -> Result<Vec<Problem>, Refusal> {
        const MOST_SHOWN: usize = 20;
        let errors = problems.iter().filter(|problem| problem.severity == Severity::Error);
        let mut lines: Vec<String> = errors.map(Problem::to_string).collect();
        if lines.len() > MOST_SHOWN {
            let more = lines.split_off(MOST_SHOWN).len();
            lines.push(format!("and {more} more"));
        }
        if lines.is_empty() { Ok(problems) } else { Err(Refusal { message: lines.join("\n"), problems }) }
    }
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct PolicyInfo {
    pub name: Rc<str>,
    pub kind: &'static str,
    pub display_name: Rc<str>,
    pub also_known_as: Vec<Rc<str>>,
}

pub struct Engine {
    library: Library,
    rules: Rules,
    /// About the policies, and repeated in every report.
    warnings: Vec<Problem>,
}

impl Engine {
    pub fn new(policies: Policies) -> Result<Self, Refusal> {
        let (mut files, problems, mut library) = (Files::default(), Problems::default(), Library::default());
        let any_given = !policies.policies.is_empty();
        for source in policies.policies.into_iter().chain(policies.packs) {
            let Some(loaded) = source.load(&mut files, Yaml::V1_2, &problems) else { continue };
            if loaded.parsed.documents.is_empty() && !loaded.discovered {
                problems.error(Error::new(Span::whole(loaded.file), "the file holds no policy"));
            }
            let origin = Origin { file_name: &loaded.name, discovered: loaded.discovered };
            loaded.parsed.documents.iter().for_each(|document| library.load(document, origin, &problems));
        }
        let rules = Rules::bind(&library, &policies.parameters, &problems);
        let warnings = Refusal::unless_clean(Problem::locate_all(&problems, &files))?;
        if any_given && library.definitions.is_empty() {
            return Err(Refusal::new("no policy was found in the files given"));
        }
        Ok(Self { library, rules, warnings })
    }

    pub fn policies(&self) -> Vec<PolicyInfo> {
        let describe = |about: &crate::policy::About| PolicyInfo {
            name: about.name.clone(),
            kind: "definition",
            display_name: about.display_name.clone().unwrap_or_else(|| about.name.clone()),
            also_known_as: about.also_known_as.clone(),
        };
        self.library.definitions.iter().map(|definition| describe(&definition.about)).collect()
    }

    /// `progress` is told the steps done and the steps in all: reading a file, or judging as many resources.
    pub fn check(
        &self,
        sources: Vec<Source>,
        options: Options,
        progress: &dyn Fn(usize, usize),
    ) -> Result<Report, Refusal> {
        let gate = options.gate()?;
        let (all, context, steps) = (options.all, options.context()?, sources.len());
        let documents = Documents::read(sources, options, &|done| progress(done, 2 * steps))?;
        let Documents { files, deployments, problems, mut summary } = documents;

        let surroundings = Surroundings { vocabulary: &self.library.vocabulary, context: &context };
        let mut rules_by_type = HashMap::new();
        let mut results = Vec::new();
        for (judged, resource) in deployments.iter().flatten().enumerate() {
            if judged % 64 == 0 {
                progress(steps + (steps as u64 * judged as u64 / summary.resources as u64) as usize, 2 * steps);
            }
            let name = &resource.type_name;
            for rule in rules_by_type.entry(name.clone()).or_insert_with(|| self.rules.for_type(name)) {
                let Some(judgement) = judge(rule, resource, &surroundings) else { continue };
                *match judgement.verdict {
                    Verdict::Fail => &mut summary.fail,
                    Verdict::Unknown => &mut summary.unknown,
                    Verdict::Pass => &mut summary.pass,
                } += 1;
                if all || judgement.verdict != Verdict::Pass {
                    let mut finding = Finding::new(rule, resource, judgement, &files);
                    finding.blocking = gate.blocks(&finding);
                    results.push(finding);
                }
            }
        }
        results.sort_by_key(|finding| finding.location.span);

        let problems = [self.warnings.clone(), Problem::locate_all(&problems, &files)].concat();
        summary.policies = self.rules.count();
        summary.blocking = results.iter().filter(|finding| finding.blocking).count();
        summary.count_problems(&problems);
        Ok(Report { results, problems, summary, files })
    }
}

/// The resources of some documents, as rules see them.
pub fn read(sources: Vec<Source>, options: Options) -> Result<Listing, Refusal> {
    options.context()?;
    let Documents { files, deployments, problems, mut summary } = Documents::read(sources, options, &drop)?;
    let mut resources: Vec<_> = deployments.iter().flatten().collect();
    resources.sort_by_key(|resource| resource.span.file);
    let resources = resources.into_iter().map(|resource| ListedResource {
        resource: resource.into(),
        format: resource.conventions.format,
        location: files.locate(resource.span),
        value: resource.value.sketch(),
        conditional: resource.exists.sketch().as_unknown().map(|unknown| unknown.cause.clone()),
    });
    let problems = Problem::locate_all(&problems, &files);
    summary.count_problems(&problems);
    Ok(Listing { resources: resources.collect(), problems, summary })
}

/// The one JSON or YAML document of a file of Bylaw's own, such as a context.
pub fn parse_data(source: Source) -> Result<Value, Refusal> {
    let (mut files, problems) = (Files::default(), Problems::default());
    let documents = source.load(&mut files, Yaml::V1_2, &problems).map(|loaded| loaded.parsed.documents);
    if let Some(second) = documents.as_ref().and_then(|documents| documents.get(1)) {
        problems.error(Error::new(second.span, "the file must hold one document"));
    }
    Refusal::unless_clean(Problem::locate_all(&problems, &files))?;
    Ok(documents.unwrap_or_default().pop().unwrap_or_else(|| Value::object::<&str>([])))
}
