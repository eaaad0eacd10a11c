//! The results of a run, each with the whole rule behind it.

use bylaw_eval::trace::trace;
use bylaw_eval::{Assessment, Round, Surroundings};
use bylaw_iam::BINDING_TYPE;
use bylaw_model::diagnostic::did_you_mean;
use bylaw_model::resource::Resource;
use bylaw_policy::Rule;
use bylaw_report::{Finding, Report, Trace};
use bylaw_syntax::Files;

use super::{Progress, Run};
use crate::policies::Compiled;
use crate::{Engine, Options, Refusal, Source};

/// Which pairs to explain. With a policy or a resource, those that do not apply are among them.
#[derive(Clone, Default)]
pub struct Selection {
    pub policy: Option<String>,
    pub resource: Option<String>,
    pub file: Option<String>,
    /// Where the resource is, as its results say. This tells apart resources of one name.
    pub line: Option<usize>,
    pub column: Option<usize>,
}

impl Selection {
    pub fn has_rule(&self, rule: &Rule) -> bool {
        self.policy.as_deref().is_none_or(|name| name == &*rule.definition.about.name)
    }

    fn has_file_of(&self, resource: &Resource, files: &Files) -> bool {
        self.file.as_deref().is_none_or(|name| files.get(resource.span.file).is_some_and(|file| name == &*file.name))
    }

    pub fn has_resource(&self, resource: &Resource, files: &Files) -> bool {
        self.resource.as_deref().is_none_or(|name| name == &*resource.label)
            && self.has_file_of(resource, files)
            && self.line.is_none_or(|line| files.locate(resource.span).line == Some(line))
            && self.column.is_none_or(|column| files.locate(resource.span).column == Some(column))
    }

    /// The rules to list even where they do not apply, and why for those that never do.
    pub fn listed_rules<'a>(&self, compiled: &'a Compiled) -> Result<Vec<Listed<'a>>, Refusal> {
        let mut listed = Vec::new();
        if self.policy.is_some() || self.resource.is_some() {
            listed.extend(compiled.rules.all().iter().map(|rule| (rule, None)));
            listed.extend(compiled.rules.idle.iter().map(|(rule, why)| (rule, Some(*why))));
            listed.retain(|(rule, _)| self.has_rule(rule));
        }
        let Some(name) = self.policy.as_deref().filter(|_| listed.is_empty()) else { return Ok(listed) };
        let names = || compiled.library.definitions.iter().map(|definition| &*definition.about.name);
        Err(Refusal::new(if names().any(|known| known == name) {
            format!("`{name}` is not evaluated, since no assignment names it")
        } else if compiled.library.initiatives.iter().any(|initiative| &*initiative.about.name == name) {
            format!("`{name}` is an initiative; name one of its definitions")
        } else {
            format!("there is no policy `{name}`{}", did_you_mean(name, names()))
        }))
    }

    pub fn why_no_resource(&self, run: &Run<'_>) -> Option<Refusal> {
        let (name, documents) = (self.resource.as_deref()?, &run.documents);
        let mut names = Vec::new();
        for resource in documents.deployments.iter().flatten() {
            if self.has_file_of(resource, &documents.files) {
                names.push(&*resource.label);
                names.extend(resource.views.iter().map(|view| &*view.label));
            }
        }
        let place = self.file.as_ref().map(|file| format!(" in `{file}`")).unwrap_or_default();
        let is_missing = !names.contains(&name);
        is_missing.then(|| Refusal::new(format!("there is no resource `{name}`{place}{}", did_you_mean(name, names))))
    }
}

type Listed<'a> = (&'a Rule, Option<&'static str>);

impl Engine {
    /// Every pair is judged, as in `check`, since any rule may change a resource or find a secret in it. Only the
    /// selected ones are traced and listed.
    pub fn explain(
        &self,
        sources: Vec<Source>,
        options: Options,
        selection: &Selection,
        progress: Progress<'_>,
    ) -> Result<Report, Refusal> {
        let listed = selection.listed_rules(&self.0)?;
        let mut run = Run::start(&self.0, sources, options, None, progress)?;
        let (mut results, mut nodes) = (Vec::new(), Vec::new());
        run.judge(&mut |mut rounds, surroundings, files| {
            let is_selected = rounds.iter().any(|round| selection.has_resource(round.resource, files));
            let idle = if is_selected { not_applicable(&listed, &rounds, surroundings) } else { Vec::new() };
            let mut add = |round: &Round<'_>, assessment: Assessment<'_>| {
                let rule = assessment.rule;
                let node = (is_selected && selection.has_rule(rule)).then(|| trace(round, &assessment, surroundings));
                // Making a finding is what hides the secrets that its rule has found.
                let finding = Finding::new(assessment, round.resource, files);
                if let Some(node) = node {
                    Trace::hide_written(&node, files);
                    nodes.push((node, rule.definition.about.packed));
                    results.push(finding);
                }
            };
            for round in &mut rounds {
                std::mem::take(&mut round.assessments).into_iter().for_each(|assessment| add(round, assessment));
            }
            for (index, assessment) in idle {
                if let Some(round) = rounds.get(index) {
                    add(round, assessment);
                }
            }
        });
        for (finding, (node, packed)) in results.iter_mut().zip(nodes) {
            let policy_files = (!packed).then_some(&self.0.files);
            finding.trace = Some(Box::new(Trace::new(node, &run.documents.files, policy_files, false)));
        }
        let refusal = selection.why_no_resource(&run);
        let report = run.finish(results);
        // The resource may be in a file that could not be read, which the report says.
        refusal.filter(|_| report.summary.errors == 0).map_or(Ok(report), Err)
    }
}

/// An assessment for each rule that has none, with the index of the round that it came nearest to.
fn not_applicable<'a>(
    listed: &[Listed<'a>],
    rounds: &[Round<'_>],
    surroundings: &Surroundings<'_>,
) -> Vec<(usize, Assessment<'a>)> {
    let mut found = Vec::new();
    for (rule, why) in listed {
        let applies = |round: &Round<'_>| round.assessments.iter().any(|it| std::ptr::eq(it.rule, *rule));
        let included = rounds.iter().position(|round| round.includes(rule));
        let index = included.unwrap_or(0);
        let Some(round) = rounds.get(index).filter(|_| !rounds.iter().any(applies)) else { continue };
        // A binding is a resource only to the rules that name its type.
        if included.is_some() || &*round.resource.type_name != BINDING_TYPE {
            let why = why.unwrap_or_else(|| round.why_not(rule, surroundings));
            found.push((index, Assessment::not_applicable(rule, why)));
        }
    }
    found
}
