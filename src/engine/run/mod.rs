//! One run of the rules over some documents, which `check` and `explain` share.

pub mod coverage;
pub mod explain;
mod suppressor;

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::rc::Rc;

use bylaw_eval::{Context, Neighbours, Pool, Round, Surroundings, assess};
use bylaw_formats::arm::is_listed;
use bylaw_iam::BINDING_TYPE;
use bylaw_model::codes::UNCODED;
use bylaw_model::diagnostic::{Diagnostic, Problems};
use bylaw_model::maps::HashMap;
use bylaw_model::value::Span;
use bylaw_policy::{EXPORT_ALIASES, ScopeIndex};
use bylaw_report::{Finding, Problem, Report};
use bylaw_syntax::Files;

use crate::documents::Documents;
use crate::options::Gate;
use crate::parts::Related;
use crate::policies::Compiled;
use crate::run::coverage::Coverage;
use crate::run::suppressor::{Given, Suppressor};
use crate::{Options, Refusal, Source};

/// Is told the steps done and the steps in all: reading a file, or judging as many resources.
pub type Progress<'a> = &'a dyn Fn(usize, usize);

/// Is given the rounds of one resource: its own, and then one for each of its views.
type Listener<'a> = dyn FnMut(Vec<Round<'_>>, &Surroundings<'_>, &Files) + 'a;

pub struct Run<'a> {
    compiled: &'a Compiled,
    /// The first deployment holds the bindings.
    pub documents: Documents,
    context: Context,
    complete: bool,
    must_judge: bool,
    gate: Gate,
    pub coverage: Coverage,
    pub suppressor: Suppressor,
    pub missed_aliases: RefCell<BTreeSet<Rc<str>>>,
    /// Given in a part of a run.
    related: Option<&'a Related>,
    progress: Progress<'a>,
    steps: usize,
}

impl<'a> Run<'a> {
    pub fn start(
        compiled: &'a Compiled,
        sources: Vec<Source>,
        mut options: Options,
        related: Option<&'a Related>,
        progress: Progress<'a>,
    ) -> Result<Self, Refusal> {
        let (gate, context) = (options.gate()?, options.context()?);
        let (complete, must_judge, steps) = (options.complete, options.must_judge, sources.len());
        let given = Given::take(&mut options);
        let tell = |done| progress(done, 2 * steps);
        let mut documents = match related {
            Some(_) => Documents::read_part(sources, options, &tell, Files::default(), related)?,
            None => Documents::read(sources, options, &tell)?,
        };
        let mut bindings = Vec::new();
        if !compiled.rules.naming(BINDING_TYPE).is_empty() {
            let estates = compiled.directory.estates(&documents, &context.given);
            bindings.extend(estates.iter().flat_map(|estate| estate.resources()));
        }
        documents.deployments.insert(0, bindings);
        let suppressor = Suppressor::new(given, context.time(), &mut documents.files)?;
        let missed_aliases = RefCell::default();
        Ok(Self {
            compiled,
            documents,
            context,
            complete,
            must_judge,
            gate,
            coverage: Coverage::default(),
            suppressor,
            missed_aliases,
            related,
            progress,
            steps,
        })
    }

    pub fn judge(&mut self, listener: &mut Listener<'_>) {
        let (Compiled { library, rules, shortlists, .. }, steps) = (self.compiled, self.steps);
        let Documents { files, deployments, problems, summary, .. } = &mut self.documents;
        let total = deployments.iter().map(Vec::len).sum::<usize>() as u64;
        let pools: Vec<Pool<'_>> = deployments.iter().map(|resources| Pool::new(resources)).collect();
        let resources = deployments.iter().zip(&pools).flat_map(|(all, own)| all.iter().map(move |it| (it, own)));
        let related = self.related.map(Related::pool);
        // Bindings are seen only by the rules that name their type.
        let mut rules_by_type =
            HashMap::from_iter([(Rc::from(BINDING_TYPE), (rules.naming(BINDING_TYPE), ScopeIndex::default()))]);
        for (judged, (resource, own)) in resources.enumerate() {
            if judged % 64 == 0 {
                (self.progress)(steps + (steps as u64 * judged as u64 / total) as usize, 2 * steps);
            }
            let neighbours = match &related {
                Some(shared) if is_listed(resource) && pools.last().is_some_and(|last| std::ptr::eq(last, own)) => {
                    Neighbours { own: shared, shared }
                }
                Some(shared) => Neighbours { own, shared },
                None => Neighbours { own, shared: pools.last().unwrap_or(own) },
            };
            let surroundings = Surroundings {
                vocabulary: &library.vocabulary,
                context: &self.context,
                neighbours,
                complete: self.complete,
                missed_aliases: &self.missed_aliases,
                last_id: &Default::default(),
            };
            let name = &resource.type_name;
            if resource.unmapped_in.as_ref().is_some_and(|namespace| rules.name_a_type_in(namespace)) {
                let why = format!("the ARM type of `{name}` is not known");
                problems.gap(
                    UNCODED,
                    resource.span,
                    format!("`{}` was not checked as an Azure resource: {why}", resource.label),
                );
            }
            let (candidates, scopes) = rules_by_type.entry(name.clone()).or_insert_with(|| {
                let listed = shortlists.of(resource, rules, &library.vocabulary);
                let scopes =
                    ScopeIndex::new(&mut listed.iter().map(|it| Some(&it.placement.assignment.as_ref()?.reach)));
                (listed, scopes)
            });
            let of_views: Vec<_> = resource.views.iter().map(|view| rules.for_view(&view.type_name, name)).collect();
            let mut rounds = vec![assess(candidates, scopes, resource, &surroundings)];
            for (view, rules) in resource.views.iter().zip(&of_views) {
                rounds.push(assess(rules, &ScopeIndex::default(), view, &surroundings));
            }
            for round in &mut rounds {
                let mut assessments = std::mem::take(&mut round.assessments);
                for assessment in &mut assessments {
                    self.suppressor.apply(assessment, round, &surroundings, files);
                    summary.count(assessment.judgement.verdict);
                }
                round.assessments = assessments;
            }
            self.coverage.add(resource, &rounds, &surroundings, &self.gate, summary);
            listener(rounds, &surroundings, files);
        }
    }

    pub fn finish(mut self, results: Vec<Finding>) -> Report {
        self.review_suppressions();
        self.warn_of_whole();
        self.report(results)
    }

    pub fn review_suppressions(&mut self) {
        let Documents { files, deployments, problems, .. } = &self.documents;
        self.suppressor.review(deployments, self.compiled, files, problems);
    }

    fn warn_of_whole(&self) {
        let (rules, Documents { problems, summary, .. }) = (&self.compiled.rules, &self.documents);
        if let Some(why) = self.coverage.why_could_not_fail(rules, summary) {
            if self.must_judge {
                problems.error(Diagnostic::new(UNCODED, Span::NONE, why));
            } else if rules.all().is_empty() && !rules.idle.is_empty() {
                problems.warn(UNCODED, Span::NONE, why);
            }
        }
        if self.coverage.is_all_out_of_scope(summary) {
            let advice = "check --subscription, --resource-group and --management-group against their scopes";
            problems.warn(UNCODED, Span::NONE, format!("no assignment applies to any of these resources; {advice}"));
        }
        self.suppressor.warn_of_listed(self.compiled, problems);
        warn_of_guesses(self.missed_aliases.take(), problems);
    }

    pub fn report(self, mut results: Vec<Finding>) -> Report {
        let Compiled { rules, problems: policy_problems, .. } = self.compiled;
        let Documents { files, problems, mut summary, .. } = self.documents;
        for finding in &mut results {
            finding.blocking = self.gate.blocks(finding);
            finding.word_reasons(&files);
        }
        results.sort_by_key(|finding| finding.location.span);
        let mut problems = [policy_problems.clone(), Problem::locate_all(&problems, &files)].concat();
        let blocking_gaps = self.gate.mark_gaps(&mut problems);
        (summary.policies, summary.not_evaluated) = (rules.all().len(), rules.data_plane + rules.placeholders);
        summary.blocking = results.iter().filter(|finding| finding.blocking).count() + blocking_gaps;
        summary.count_problems(&problems);
        Report { results, problems, summary, files }
    }
}

fn warn_of_guesses(aliases: BTreeSet<Rc<str>>, problems: &Problems) {
    let Some(first) = aliases.first() else { return };
    let others = Some(aliases.len() - 1).filter(|others| *others > 0).map(|others| format!(" and {others} more"));
    let message = format!(
        "nothing was found at the guessed path of the alias {first}{}; to be sure, pass the output of `{EXPORT_ALIASES}` to --aliases",
        others.unwrap_or_default(),
    );
    problems.warn(UNCODED, Span::NONE, message);
}
