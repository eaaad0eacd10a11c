//! `bylaw import`.

use bylaw_engine::{Opener, Refusal, Source};
use bylaw_model::codes::UNCODED;
use bylaw_model::diagnostic::{Diagnostic, Problems, Result};
use bylaw_model::value::Span;
use bylaw_report::Problem;
use bylaw_syntax::{Files, Yaml};
use serde::Serialize;

use super::{Catalog, ImportedPolicy, Importer, Mapping, Model};

#[derive(Serialize)]
pub struct Imported {
    pub policies: Vec<ImportedPolicy>,
    pub warnings: Vec<String>,
    pub summary: String,
}

/// Policies from tflint's mapping files. Of the models at these paths, only those that a mapping names are opened.
pub fn import_tflint(mappings: Vec<Source>, model_paths: &[String], open: Option<Opener>) -> Result<Imported, Refusal> {
    let (mut files, problems, mut importer) = (Files::default(), Problems::default(), Importer::default());
    let catalog = Catalog::new(model_paths);
    let mut add = |source: Source| -> Result<()> {
        let file = files.add(&source.name, source.text, false);
        if let Some(why) = source.unreadable {
            return Err(Diagnostic::new(UNCODED, Span::whole(file), why));
        }
        let mapping = Mapping::parse(file, files.get(file).map_or("", |file| &file.text))?;
        let missing = || {
            Diagnostic::new(UNCODED, mapping.import_span, format!("no model for `{}` is in --models", mapping.import))
        };
        let model = catalog.find(&mapping.import).and_then(|path| open.as_ref()?(path)).ok_or_else(missing)?;
        let Some(model) = model.load(&mut files, Yaml::V1_2, &problems) else { return Ok(()) };
        let empty = || Diagnostic::new(UNCODED, Span::whole(model.file), "the model is empty");
        importer.add(&mapping, &Model::read(model.parsed.documents.first().ok_or_else(empty)?)?, &problems)
    };
    for source in mappings {
        add(source).unwrap_or_else(|error| problems.error(error));
    }
    let warnings = Refusal::unless_clean(Problem::locate_all(&problems, &files))?;
    let warnings = warnings.iter().map(Problem::to_string).collect();
    Ok(Imported { summary: importer.summary(), policies: importer.policies, warnings })
}
