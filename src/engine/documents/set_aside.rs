//! Takes out of a run the files that are no documents on their own, and reports the gaps that they leave.

use std::rc::Rc;

use bylaw_formats::{Language, SourceFile, UnbuiltSources, is_json_configuration};
use bylaw_model::codes::UNCODED;
use bylaw_model::diagnostic::{Diagnostic, Problems};
use bylaw_model::maps::{HashMap, HashSet};
use bylaw_model::value::{Span, Unknown};
use bylaw_syntax::{Files, Workspace, path_key};

use crate::Source;

pub struct Sorted {
    pub documents: Vec<Source>,
    /// How many files were passed over.
    pub ignored: usize,
    /// By the key of a document's file: what may change it before it is deployed.
    pub rewritten: HashMap<String, Rc<Unknown>>,
}

pub fn set_aside(
    mut sources: Vec<Source>,
    workspace: &mut Workspace,
    files: &mut Files,
    problems: &Problems,
) -> Sorted {
    let given = sources.len();
    sources.retain(|source| !source.hidden);
    let mut ignored = given - sources.len();

    let described: Vec<SourceFile<'_>> = sources.iter().map(describe).collect();
    let UnbuiltSources { unbuilt, built, read } = UnbuiltSources::among(&described);
    let mut taken: HashSet<usize> = built;
    let mut refused = 0;
    let mut rewritten = HashMap::default();
    for it in unbuilt {
        let Some(main) = sources.get(it.main) else { continue };
        let file = files.add(&main.name, main.text.clone(), false);
        workspace.add_text(&main.name, file);
        // A pattern such as `*.yaml` names a Kustomization by chance, but `main.tf` is named in order to have it checked.
        if !main.discovered && Language::of(&main.name).is_some() {
            problems.error(Diagnostic::new(UNCODED, Span::whole(file), it.advice));
            refused += 1;
        } else {
            problems.gap(UNCODED, Span::whole(file), it.advice);
        }
        let cause = Rc::new(Unknown::because(format!("`{}` may change it, and was not built", main.name)));
        for source in it.rewrites.iter().filter_map(|position| sources.get(*position)) {
            rewritten.insert(path_key(&source.name), cause.clone());
        }
        taken.insert(it.main);
        taken.extend(it.parts);
    }
    ignored += taken.len().saturating_sub(refused);
    taken.extend(read);
    // These may override a JSON configuration, or call it as a module.
    if sources.iter().any(|source| is_json_configuration(&source.name)) {
        for source in taken.iter().filter_map(|position| sources.get(*position)) {
            if Language::of(&source.name).is_some_and(Language::is_hcl) {
                workspace.add_text(&source.name, files.add(&source.name, source.text.clone(), false));
            }
        }
    }

    let kept = sources.into_iter().enumerate().filter(|(position, _)| !taken.contains(position));
    Sorted { documents: kept.map(|(_, source)| source).collect(), ignored, rewritten }
}

/// A source whose format is given, or whose error is still to be reported, is taken for a document whatever its name.
pub fn describe(source: &Source) -> SourceFile<'_> {
    let is_document = source.format.is_some() || source.unreadable.is_some();
    SourceFile { name: if is_document { "" } else { &source.name }, text: &source.text, is_named: !source.discovered }
}
