//! From sources to rules.

use super::source::Loaded;
use super::{Policies, Refusal};
use crate::error::{Error, Problems};
use crate::policy::{self, Library, Origin, Rules};
use crate::report::Problem;
use crate::syntax::{Files, Yaml};
use crate::value::Span;

pub struct Compiled {
    pub library: Library,
    pub rules: Rules,
    /// About the policies, and repeated in every report.
    pub problems: Vec<Problem>,
}

pub fn compile(policies: Policies) -> Result<Compiled, Refusal> {
    let (mut files, mistakes, gaps) = (Files::default(), Problems::default(), Problems::default());
    let mut library = Library::default();
    for loaded in policies.aliases.into_iter().filter_map(|source| source.load(&mut files, Yaml::V1_2, &mistakes)) {
        for document in &loaded.parsed.documents {
            library.vocabulary.catalog.load(document).unwrap_or_else(|error| mistakes.error(error));
        }
    }
    let any_given = !policies.policies.is_empty();
    for source in policies.policies {
        if let Some(loaded) = source.load(&mut files, Yaml::V1_2, &mistakes) {
            load_file(&loaded, false, &mut library, &mistakes);
        }
    }
    let none_found = any_given && library.is_empty();
    for loaded in policies.packs.into_iter().filter_map(|source| source.load(&mut files, Yaml::V1_2, &mistakes)) {
        load_file(&loaded, true, &mut library, &mistakes);
    }
    let rules = policy::bind(&library, &policies.parameters, &mistakes, &gaps);
    warn_of_unevaluated(&rules, &gaps);
    let warnings = Refusal::unless_clean(Problem::locate_all(&mistakes, &files))?;
    if none_found {
        return Err(Refusal::new("no policy was found in the files given"));
    }
    Ok(Compiled { library, rules, problems: [warnings, Problem::locate_all(&gaps, &files)].concat() })
}

fn load_file(loaded: &Loaded, packed: bool, library: &mut Library, mistakes: &Problems) {
    if loaded.parsed.documents.is_empty() && !loaded.discovered {
        mistakes.error(Error::new(Span::whole(loaded.file), "the file holds no policy"));
    }
    let origin = Origin { file_name: &loaded.name, discovered: loaded.discovered, packed };
    loaded.parsed.documents.iter().for_each(|document| library.load(document, origin, mistakes));
}

fn warn_of_unevaluated(rules: &Rules, problems: &Problems) {
    let kinds = [
        (rules.data_plane, "in a data-plane mode, which only its resource provider can judge"),
        (rules.placeholders, "standing for a control that Microsoft implements"),
    ];
    let kinds: Vec<String> =
        kinds.iter().filter(|(count, _)| *count > 0).map(|(count, why)| format!("{count} {why}")).collect();
    if !kinds.is_empty() {
        problems.warn(Span::NONE, format!("policies not evaluated: {}", kinds.join("; ")));
    }
}
