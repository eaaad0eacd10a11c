//! The Rust API.

mod access;
mod catalogue;
mod config;
mod documents;
mod evaluate;
mod import;
mod options;
mod policies;
mod policy_files;
mod policy_layout;
mod policy_templates;
mod salt;
mod source;
mod suppressor;

use std::cell::RefCell;
use std::collections::{BTreeSet, HashMap};
use std::rc::Rc;

use serde::Serialize;

pub use access::{Access, Directory, Question, evaluate_condition, simulate_aws};
pub use config::parse_config;
pub use evaluate::evaluate;
pub use import::{Imported, import_tflint};
pub use options::{EvaluateOptions, Options, Policies};
pub use source::{Opener, Source};

use crate::error::{Error, Problems, Severity};
use crate::eval::{Neighbours, Pool, Surroundings, Verdict, assess};
use crate::iam::{BINDING_TYPE, Binding};
use crate::policy::EXPORT_ALIASES;
use crate::report::{Finding, ListedResource, Listing, Problem, Report};
use crate::syntax::{Files, Yaml};
use crate::value::{Span, Value};
use documents::Documents;
use policies::Compiled;
use suppressor::{Given, Suppressor};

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

pub struct Engine(Compiled);

impl Engine {
    pub fn new(policies: Policies) -> Result<Self, Refusal> {
        policies::compile(policies).map(Self)
    }

    /// `progress` is told the steps done and the steps in all: reading a file, or judging as many resources.
    pub fn check(
        &self,
        sources: Vec<Source>,
        mut options: Options,
        progress: &dyn Fn(usize, usize),
    ) -> Result<Report, Refusal> {
        let Compiled { library, rules, problems: policy_problems, .. } = &self.0;
        let (gate, context) = (options.gate()?, options.context()?);
        let (all, complete, steps) = (options.all, options.complete, sources.len());
        let given = Given::take(&mut options);
        let documents = Documents::read(sources, options, &|done| progress(done, 2 * steps))?;
        let mut bindings = Vec::new();
        if !rules.naming(BINDING_TYPE).is_empty() {
            let estates = Directory::default().load()?.estates(&documents, &context.given);
            bindings.extend(estates.iter().flat_map(|estate| estate.bindings()).map(Binding::to_resource));
        }
        let Documents { mut files, mut deployments, problems, mut summary } = documents;
        let mut suppressor = Suppressor::new(given, context.time(), &mut files)?;
        let total = (summary.resources + bindings.len()) as u64;
        deployments.insert(0, bindings);

        let missed_aliases = RefCell::default();
        let pools: Vec<Pool<'_>> = deployments.iter().map(|resources| Pool::new(resources)).collect();
        let resources = deployments.iter().zip(&pools).flat_map(|(all, own)| all.iter().map(move |it| (it, own)));
        // Bindings are seen only by the rules that name their type.
        let mut rules_by_type = HashMap::from([(Rc::from(BINDING_TYPE), rules.naming(BINDING_TYPE))]);
        let mut results = Vec::new();
        for (judged, (resource, own)) in resources.enumerate() {
            if judged % 64 == 0 {
                progress(steps + (steps as u64 * judged as u64 / total) as usize, 2 * steps);
            }
            let surroundings = Surroundings {
                vocabulary: &library.vocabulary,
                context: &context,
                neighbours: Neighbours { own, shared: pools.last().unwrap_or(own) },
                complete,
                missed_aliases: &missed_aliases,
            };
            let name = &resource.type_name;
            if resource.unmapped_in.as_ref().is_some_and(|namespace| rules.name_a_type_in(namespace)) {
                let why = format!("the ARM type of `{name}` is not known");
                problems
                    .warn(resource.span, format!("`{}` was not checked as an Azure resource: {why}", resource.label));
            }
            let candidates = rules_by_type.entry(name.clone()).or_insert_with(|| rules.for_type(name));
            let as_itself = assess(candidates, resource, &surroundings).into_iter().map(|it| (it, resource));
            let as_others = resource.views.iter().flat_map(|view| {
                let rules = rules.for_view(&view.type_name, name);
                assess(&rules, view, &surroundings).into_iter().map(move |it| (it, view))
            });
            for (mut assessment, resource) in as_itself.chain(as_others) {
                suppressor.apply(&mut assessment, resource, &files);
                summary.count(assessment.judgement.verdict);
                if all || assessment.judgement.verdict != Verdict::Pass {
                    let mut finding = Finding::new(assessment, resource, &files);
                    finding.blocking = gate.blocks(&finding);
                    results.push(finding);
                }
            }
        }
        results.iter_mut().for_each(|finding| finding.word_reasons(&files));
        results.sort_by_key(|finding| finding.location.span);
        let is_assigned = rules.all().iter().any(|rule| rule.placement.assignment.is_some());
        if is_assigned && summary.resources > 0 && summary.fail + summary.unknown + summary.pass + summary.exempt == 0 {
            let advice = "check --subscription, --resource-group and --management-group against their scopes";
            problems.warn(Span::NONE, format!("no assignment applies to any of these resources; {advice}"));
        }
        suppressor.warn_of_idle(deployments.iter().flatten(), &self.0, &files, &problems);
        warn_of_guesses(missed_aliases.take(), &problems);

        let problems = [policy_problems.clone(), Problem::locate_all(&problems, &files)].concat();
        (summary.policies, summary.not_evaluated) = (rules.all().len(), rules.data_plane + rules.placeholders);
        summary.blocking = results.iter().filter(|finding| finding.blocking).count();
        summary.count_problems(&problems);
        Ok(Report { results, problems, summary, files })
    }
}

fn warn_of_guesses(aliases: BTreeSet<Rc<str>>, problems: &Problems) {
    let Some(first) = aliases.first() else { return };
    let others = Some(aliases.len() - 1).filter(|others| *others > 0).map(|others| format!(" and {others} more"));
    let message = format!(
        "nothing was found at the guessed path of the alias {first}{}; to be sure, pass the output of `{EXPORT_ALIASES}` to --aliases",
        others.unwrap_or_default(),
    );
    problems.warn(Span::NONE, message);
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
    load_data(source, &mut Files::default())
}

fn load_data(source: Source, files: &mut Files) -> Result<Value, Refusal> {
    let problems = Problems::default();
    let documents = source.load(files, Yaml::V1_2, &problems).map(|loaded| loaded.parsed.documents);
    if let Some(second) = documents.as_ref().and_then(|documents| documents.get(1)) {
        problems.error(Error::new(second.span, "the file must hold one document"));
    }
    Refusal::unless_clean(Problem::locate_all(&problems, files))?;
    Ok(documents.unwrap_or_default().pop().unwrap_or_else(|| Value::object::<&str>([])))
}
