//! Exempts the findings that suppressions cover, and reports Bylaw's own that covered none.

use bylaw_eval::{Assessment, Round, Surroundings, Verdict};
use bylaw_model::codes::UNCODED;
use bylaw_model::diagnostic::{Problems, did_you_mean};
use bylaw_model::maps::{HashMap, HashSet};
use bylaw_model::resource::Resource;
use bylaw_model::suppression::{Suppression, path_and_above};
use bylaw_model::value::{Value, identity};
use bylaw_policy::About;
use bylaw_report::Problem;
use bylaw_syntax::{Files, beside};
use chrono::{DateTime, Utc};

use crate::config::{self, Listed};
use crate::policies::Compiled;
use crate::{Options, Refusal, Source};

/// The options that say which suppressions there are besides those in the documents.
pub struct Given {
    list: Value,
    config: Option<Source>,
    folder: String,
}

impl Given {
    pub fn take(options: &mut Options) -> Self {
        let folder =
            format!("{}/", options.current_folder.as_deref().unwrap_or_default().trim_end_matches(['/', '\\']));
        Self { list: options.suppressions.clone(), config: options.config.take(), folder }
    }
}

#[derive(Default)]
pub struct Suppressor {
    /// Each with its resource and file, in words, and that file's path.
    listed: Vec<(Suppression, String, Option<String>)>,
    /// Indexes into `listed`, by the identity of policy, resource, path and construct.
    by_target: HashMap<u64, Vec<usize>>,
    /// The current folder, with a final `/`.
    folder: String,
    now: Option<DateTime<Utc>>,
    /// The copies of a loop share their suppressions, and an escaped string gives one span to several.
    used: HashSet<u64>,
    pub used_listed: HashSet<usize>,
    /// Those of `listed` whose file or folder had resources.
    pub reached: HashSet<usize>,
}

impl Suppressor {
    pub fn new(given: Given, now: Option<DateTime<Utc>>, files: &mut Files) -> Result<Self, Refusal> {
        let (mut suppressor, problems) = (Self { folder: given.folder, now, ..Self::default() }, Problems::default());
        suppressor.add(&given.list, None, &problems);
        if let Some(source) = given.config {
            let name = source.name.clone();
            suppressor.add(
                config::load(source, files)?.value.get("suppressions").unwrap_or(&Value::ABSENT),
                Some(&name),
                &problems,
            );
        }
        Refusal::unless_clean(Problem::locate_all(&problems, files))?;
        Ok(suppressor)
    }

    fn add(&mut self, list: &Value, written_in: Option<&str>, problems: &Problems) {
        let written_in = written_in.map_or_else(|| self.folder.clone(), |name| resolve(&self.folder, name));
        for Listed { suppression, resource, file, construct } in Listed::read_all(list, problems) {
            let path = file.map(|file| resolve(&written_in, file));
            let target = identity((&*suppression.id, resource, path.as_deref(), construct));
            self.by_target.entry(target).or_default().push(self.listed.len());
            let words = [
                resource.map(|it| format!(" on `{it}`")),
                file.map(|it| format!(" in `{it}`")),
                construct.map(|it| format!(" at `{it}`")),
            ];
            self.listed.push((suppression, words.into_iter().flatten().collect(), path));
        }
    }

    pub fn apply(
        &mut self,
        assessment: &mut Assessment<'_>,
        round: &Round<'_>,
        surroundings: &Surroundings<'_>,
        files: &Files,
    ) {
        if !matches!(assessment.judgement.verdict, Verdict::Fail | Verdict::Unknown) {
            return;
        }
        let (definition, resource) = (&assessment.rule.definition, round.resource);
        let about = &definition.about;
        let listed = self.listed_for(about, resource, files);
        let own: Vec<_> = resource.suppressions.with_id(&about.name).filter(|it| it.tool.is_none()).collect();
        let borrowed = about.also_known_as.iter().flat_map(|id| {
            resource
                .suppressions
                .with_id(id)
                .chain(resource.stack_suppressions.with_id(id))
                .find(|it| it.tool.is_some())
        });
        let (partial, borrowed): (Vec<_>, Vec<_>) = borrowed.partition(|it| definition.partial_ids.contains(&it.id));
        let covering = own.iter().copied().chain(listed.iter().filter_map(|index| Some(&self.listed.get(*index)?.0)));
        let whole = covering.chain(borrowed).find(|it| self.is_current(it));
        let Some(suppression) = whole.or(partial.first().copied()).cloned() else { return };
        if !about.suppressible {
            add_remark(assessment, "this policy cannot be suppressed");
            return;
        }
        if whole.is_none() {
            let ids: Vec<_> = partial.iter().map(|it| it.id.clone()).collect();
            if let Some(rest) = round.judge_without(&ids, assessment.rule, surroundings) {
                // An unknown verdict may rest on more than the rule, such as the scope of its assignment.
                if assessment.judgement.verdict == Verdict::Fail && rest.error.is_none() {
                    assessment.judgement = rest;
                }
                assessment.is_partly_suppressed = true;
                add_remark(assessment, &format!("suppressing {} covers only a part of this policy", ids.join(", ")));
                return;
            }
        }
        assessment.judgement.exempt();
        assessment.suppression = Some(suppression);
        self.used.extend(own.into_iter().map(key));
        self.used_listed.extend(listed);
    }

    fn listed_for(&self, about: &About, resource: &Resource, files: &Files) -> Vec<usize> {
        if self.listed.is_empty() {
            return Vec::new();
        }
        let file = files.get(resource.span.file).map(|file| resolve(&self.folder, &file.name));
        let names = || [Some(&*resource.label), None].into_iter().chain(resource.holder.as_deref().map(Some));
        let targets =
            and_folders(file.as_deref()).map(Some).chain([None]).flat_map(|path| names().map(move |name| (name, path)));
        let constructs = || resource.path.iter().flat_map(|path| path_and_above(path)).map(Some).chain([None]);
        let targets =
            targets.flat_map(|(name, path)| constructs().map(move |it| identity((&*about.name, name, path, it))));
        targets.filter_map(|target| self.by_target.get(&target)).flatten().copied().collect()
    }

    fn is_current(&self, suppression: &Suppression) -> bool {
        suppression.expires.is_none_or(|end| self.now.is_some_and(|now| now < end))
    }

    /// Warns of the idle suppressions that the resources carry, and notes which of the listed had their chance.
    pub fn review(&mut self, deployments: &[Vec<Resource>], compiled: &Compiled, files: &Files, problems: &Problems) {
        let resources: Vec<_> = deployments.iter().flatten().collect();
        let checked: HashSet<_> = resources.iter().map(|resource| resource.span.file).collect();
        let checked = checked.into_iter().filter_map(|file| files.get(file));
        let checked: Vec<_> = checked.map(|file| resolve(&self.folder, &file.name)).collect();
        let checked: HashSet<_> = checked.iter().flat_map(|file| and_folders(Some(file))).collect();
        let mut seen = HashSet::default();
        let written = resources.iter().flat_map(|resource| resource.suppressions.all());
        for suppression in written.filter(|it| it.tool.is_none() && seen.insert(key(it))) {
            self.warn_if_idle(suppression, "", self.used.contains(&key(suppression)), compiled, problems);
        }
        for (index, (.., path)) in self.listed.iter().enumerate() {
            if path.as_deref().is_some_and(|path| checked.contains(path)) {
                self.reached.insert(index);
            }
        }
    }

    pub fn warn_of_listed(&self, compiled: &Compiled, problems: &Problems) {
        for (index, (suppression, place, path)) in self.listed.iter().enumerate() {
            // A run that leaves its file out cannot tell whether it is needed.
            let is_elsewhere = path.is_some() && !self.reached.contains(&index);
            self.warn_if_idle(
                suppression,
                place,
                is_elsewhere || self.used_listed.contains(&index),
                compiled,
                problems,
            );
        }
    }

    fn warn_if_idle(&self, it: &Suppression, place: &str, is_used: bool, compiled: &Compiled, problems: &Problems) {
        let complaint = match self.is_current(it) {
            false => Some("has expired".to_owned()),
            true if is_used => None,
            true => why_idle(&it.id, compiled),
        };
        let Suppression { id, span, .. } = it;
        complaint.iter().for_each(|it| problems.warn(UNCODED, *span, format!("the suppression of `{id}`{place} {it}")));
    }
}

fn add_remark(assessment: &mut Assessment<'_>, remark: &str) {
    let earlier = assessment.remark.take().map(|earlier| format!("{earlier}; ")).unwrap_or_default();
    assessment.remark = Some(format!("{earlier}{remark}"));
}

fn and_folders(file: Option<&str>) -> impl Iterator<Item = &str> {
    std::iter::successors(file, |path| Some(path.rsplit_once('/')?.0))
}

fn key(Suppression { span, id, .. }: &Suppression) -> u64 {
    identity((span, id))
}

/// None if the policy is, or may be, one that this run does not include.
fn why_idle(name: &str, Compiled { library, rules, bundled, .. }: &Compiled) -> Option<String> {
    if let Some(rule) = rules.all().iter().find(|rule| &*rule.definition.about.name == name) {
        let why = if rule.definition.about.suppressible { "remove it" } else { "the policy forbids it" };
        return Some(format!("suppresses nothing; {why}"));
    }
    let loaded = || library.definitions.iter().map(|definition| &definition.about);
    let names = || loaded().map(|about| &*about.name).chain(bundled.iter().map(String::as_str));
    if names().any(|known| known == name) {
        return None;
    }
    let hint = match loaded().find(|about| about.also_known_as.iter().any(|id| &**id == name)) {
        Some(about) => format!("; did you mean `{}`?", about.name),
        None => did_you_mean(name, names()),
    };
    (!hint.is_empty()).then(|| format!("names no policy{hint}"))
}

/// One spelling for each path, taken from the folder of a file unless it is absolute.
fn resolve(file_name: &str, path: &str) -> String {
    let has_drive = path.get(1..3).is_some_and(|it| it == ":\\" || it == ":/");
    match path.starts_with(['/', '\\']) {
        true => beside("/", path),
        false => beside(if has_drive { "" } else { file_name }, path),
    }
}
