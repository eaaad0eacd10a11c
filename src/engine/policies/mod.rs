//! From sources to rules.

pub mod catalogue;
pub mod policy_files;
mod policy_layout;
mod policy_templates;
mod salt;

use std::cell::OnceCell;

use bylaw_eval::{RelatedTypes, RulesByType};
use bylaw_formats::Language;
use bylaw_formats::arm::{is_parameter_file, is_template};
use bylaw_formats::salt::{is_sls, recognises as recognises_salt};
use bylaw_model::codes::UNCODED;
use bylaw_model::diagnostic::{Diagnostic, Problems, Severity};
use bylaw_model::value::text::fold;
use bylaw_model::value::{Span, Value};
use bylaw_policy::{ChosenEffects, Library, Origin, Rules};
use bylaw_report::Problem;
use bylaw_syntax::{Files, Yaml, path_key};

use crate::access::LoadedDirectory;
use crate::policies::policy_files::PolicyFiles;
use crate::source::Loaded;
use crate::{Directory, Policies, Refusal, Source};

pub struct Compiled {
    pub library: Library,
    pub rules: Rules,
    pub rules_by_type: RulesByType,
    pub related_types: OnceCell<RelatedTypes>,
    pub bundled: Vec<String>,
    pub directory: LoadedDirectory,
    /// About the policies, and repeated in every report.
    pub problems: Vec<Problem>,
    /// Where the conditions are written.
    pub files: Files,
}

/// Decides whether the mistakes found in loading stop the run.
type Sieve<'a> = &'a mut dyn FnMut(Vec<Problem>) -> Result<Vec<Problem>, Refusal>;

pub fn compile(policies: Policies) -> Result<Compiled, Refusal> {
    compile_with(policies, &mut Refusal::unless_clean)
}

pub fn compile_with(policies: Policies, sieve: Sieve<'_>) -> Result<Compiled, Refusal> {
    let (mut files, mistakes, gaps) = (PolicyFiles::new(policies.open), Problems::default(), Problems::default());
    let mut library = Library::default();
    let catalogs = policies.aliases.len();
    for document in policies.aliases.into_iter().flat_map(|it| it.load_filled(&mut files.texts, Yaml::V1_2, &mistakes))
    {
        library.compile_cache.catalog.load(&document).unwrap_or_else(|error| mistakes.error(error));
    }
    let any_given = !policies.policies.is_empty() && policies.dormant.is_none();
    for name in policies.dormant.iter().flatten() {
        library.dormant.insert(fold(name).into());
    }
    load_sources(policies.policies, &mut files, &mut library, &mistakes);
    let (mut files, none_found) = (files.texts, any_given && library.is_empty());
    for loaded in policies.packs.into_iter().filter_map(|source| source.load(&mut files, Yaml::V1_2, &mistakes)) {
        load_file(&loaded, &loaded.parsed.documents, true, &mut library, &mistakes);
    }
    let effects = ChosenEffects::read(&policies.effects, &mistakes);
    effects.warn_of_unknown(&library, &policies.bundled, &mistakes);
    let rules = bylaw_policy::bind(&library, &policies.parameters, &effects, &mistakes, &gaps);
    warn_of_unevaluated(&rules, &gaps);
    let warnings = sieve(Problem::locate_all(&mistakes, &files))?;
    if none_found && warnings.iter().all(|problem| problem.severity != Severity::Error) {
        return Err(Refusal::new("no policy was found in the files given"));
    }
    let problems = [warnings, Problem::locate_all(&gaps, &files)].concat();
    files.forget_first(catalogs);
    Ok(Compiled {
        library,
        rules,
        rules_by_type: RulesByType::default(),
        related_types: OnceCell::new(),
        bundled: policies.bundled,
        directory: Directory { roles: policies.roles, ..Directory::default() }.load()?,
        problems,
        files,
    })
}

/// Files that refer to others are read first, so that those others are not loaded on their own too.
pub fn load_sources(sources: Vec<Source>, files: &mut PolicyFiles, library: &mut Library, mistakes: &Problems) {
    let sources = sources.into_iter().filter_map(|source| unless_unbuilt(source, mistakes, files));
    let sources: Vec<Source> = sources.collect();
    let loaded = sources.into_iter().filter_map(|source| files.add(source, mistakes));
    let holds = |file: &Loaded, test: fn(&Value) -> bool| file.parsed.documents.iter().any(test);
    let (states, others): (Vec<_>, Vec<_>) = loaded.partition(|file| holds(file, recognises_salt));
    let (mut templates, others): (Vec<_>, Vec<_>) = others.into_iter().partition(|file| holds(file, is_template));

    let steps: Vec<_> = states.iter().flat_map(|file| salt::steps(file, files, mistakes)).collect();
    let mut wanted: Vec<String> =
        templates.iter().flat_map(|it| policy_templates::open_wanted(it, files, mistakes)).collect();
    wanted.sort();
    // A template is wanted by all that are above it, so parents come before their children.
    templates.sort_by_key(|file| {
        let own = path_key(&file.name);
        wanted.partition_point(|key| *key <= own) - wanted.partition_point(|key| *key < own)
    });
    for template in templates.iter().filter(|file| !files.workspace.is_claimed(&file.name)) {
        let origin = Origin { file_name: &template.name, discovered: false, packed: false };
        policy_templates::declared(template, files, mistakes).iter().for_each(|it| library.load(it, origin, mistakes));
    }
    let joined: Vec<_> = others.iter().map(|file| policy_layout::joined(file, files, mistakes)).collect();
    for (file, documents) in others.iter().zip(&joined) {
        if !files.workspace.is_claimed(&file.name) && !documents.first().is_some_and(is_parameter_file) {
            load_file(file, documents, false, library, mistakes);
        }
    }
    steps.iter().for_each(|step| step.apply(library, mistakes));
}

fn unless_unbuilt(source: Source, mistakes: &Problems, files: &mut PolicyFiles) -> Option<Source> {
    let Some(advice) = Language::of(&source.name).map(Language::advice) else { return Some(source) };
    if !source.discovered {
        mistakes.error(Diagnostic::new(
            UNCODED,
            Span::whole(files.texts.add(&source.name, String::new(), false)),
            advice,
        ));
    }
    None
}

fn load_file(loaded: &Loaded, documents: &[Value], packed: bool, library: &mut Library, mistakes: &Problems) {
    if documents.is_empty() && !(loaded.discovered && is_sls(&loaded.name)) {
        let severity = if loaded.discovered { Severity::Warning } else { Severity::Error };
        mistakes.add(severity, Diagnostic::new(UNCODED, Span::whole(loaded.file), "the file holds no policy"));
    }
    let origin = Origin { file_name: &policy_layout::naming_file(&loaded.name), discovered: loaded.discovered, packed };
    documents.iter().for_each(|document| library.load(document, origin, mistakes));
}

fn warn_of_unevaluated(rules: &Rules, problems: &Problems) {
    let kinds = [
        (rules.data_plane, "in a data-plane mode, which only its resource provider can judge"),
        (rules.placeholders, "standing for a control that Microsoft implements"),
    ];
    let kinds: Vec<String> =
        kinds.iter().filter(|(count, _)| *count > 0).map(|(count, why)| format!("{count} {why}")).collect();
    if !kinds.is_empty() {
        problems.warn(UNCODED, Span::NONE, format!("policies not evaluated: {}", kinds.join("; ")));
    }
}
