//! From sources to resources: parsing each file and handing its documents to their formats.

pub mod set_aside;

use std::rc::Rc;

use bylaw_formats::salt::is_sls;
use bylaw_formats::{
    DeclaredParameter, Document, FORMATS, Format, FormatState, Language, Parameters, Reading, Supplied,
    TEMPLATE_ADVICE, TagTable, Wanted, is_stack_parameter_file, resembles_document, variable_values,
};
use bylaw_model::codes::UNCODED;
use bylaw_model::deployment::Deployments;
use bylaw_model::diagnostic::{Diagnostic, Problems, Severity, did_you_mean};
use bylaw_model::ids::FileId;
use bylaw_model::limits;
use bylaw_model::maps::HashSet;
use bylaw_model::value::{Span, Value};
use bylaw_report::{Problem, Summary};
use bylaw_syntax::{Files, Parsed, Workspace, WorkspaceFile, Yaml, is_template_at, path_key};

use crate::documents::set_aside::{Sorted, set_aside};
use crate::parts::RelatedResources;
use crate::source::Loaded;
use crate::{Options, Refusal, Source};

pub struct Documents {
    pub files: Files,
    pub deployments: Deployments,
    pub declared: Vec<DeclaredParameter>,
    pub problems: Problems,
    pub summary: Summary,
    pub parameters: Parameters,
    pub opened_files: Vec<String>,
    /// See [`Workspace::note_missing`].
    pub missing_prefixes: Vec<String>,
    /// See [`Reading::has_related_documents`].
    pub has_related_documents: bool,
    /// Any template of the run may be the one that such a file is for.
    pub has_stack_parameter_files: bool,
}

impl Documents {
    pub fn read(sources: Vec<Source>, options: Options, progress: &dyn Fn(usize)) -> Result<Self, Refusal> {
        Self::read_part(sources, options, progress, Files::default(), None)
            .inspect(|documents| documents.parameters.warn_of_unused(&documents.problems))
    }

    /// Leaves out the warnings that only the whole run can give.
    pub fn read_part(
        sources: Vec<Source>,
        options: Options,
        progress: &dyn Fn(usize),
        mut files: Files,
        related: Option<&RelatedResources>,
    ) -> Result<Self, Refusal> {
        let problems = Problems::default();
        files.related = related.map(|related| related.files.clone());
        options.warn_of_unknown_context(&problems);
        let parameters = read_parameters(options.parameter_files, &options.parameters, &mut files, &problems)?;
        let total = sources.len();
        let mut workspace = Workspace::new(options.open);
        let Sorted { documents, mut ignored, rewritten } = set_aside(sources, &mut workspace, &mut files, &problems);
        let mut loaded = Vec::new();
        // What is wrong with a file that was found in a folder matters only if the file turns out to be a document.
        let mut unparsed = Vec::new();
        for (done, source) in documents.into_iter().enumerate() {
            progress(done);
            let (own, is_certain) = (Problems::default(), !source.discovered || source.unreadable.is_some());
            match load_among(&mut workspace, source.name.clone(), source, &mut files, &own) {
                Some(file) if is_certain || file.has_known_format() => loaded.push(file),
                Some(file) => {
                    own.take();
                    loaded.push(file);
                }
                None if is_certain => {}
                None => unparsed.extend(own.take().into_iter().filter(|(severity, _)| *severity == Severity::Error)),
            }
            problems.extend(&own);
        }
        let wanted = load_wanted(&loaded, &mut workspace, &mut files, &problems);

        // A file that another may use waits, and is judged on its own only if none did. Those that use none come last.
        let mut queue: Vec<&File> = loaded.iter().collect();
        queue.sort_by_cached_key(|file| {
            wanted.contains(&path_key(&file.name)).then(|| file.wants(&workspace).is_empty())
        });
        let mut reading = Reading::new(&files, &problems, &parameters, &options.context, &workspace);
        reading.any_parameters = options.any_parameters;
        reading.state = FormatState::default().with(TagTable::new(options.tag_table));
        reading.related = related.map(|related| &related.inventory);
        for file in queue {
            if !workspace.is_claimed(&file.name) && !read_file(file, &reading) {
                ignored += 1;
            }
        }
        for (_, error) in unparsed {
            if let Some(file) = files.get(error.span.file) {
                file.is_unparsed.set(true);
            }
            if !report_unparsed(error, &wanted, &reading) {
                ignored += 1;
            }
        }
        reading.mask_computed_secrets();
        let (declared, has_related_documents) = (reading.declared.take(), reading.has_related_documents.get());
        let mut deployments = reading.finish();
        if !rewritten.is_empty() {
            for resource in deployments.resources_mut() {
                let file = files.get(resource.span.file);
                resource.uncertainty.rewritten_by = file.and_then(|file| rewritten.get(&path_key(&file.name))).cloned();
            }
        }
        let has_stack_parameter_files =
            loaded.iter().any(|file| file.parsed.documents.iter().any(is_stack_parameter_file));

        let resources = deployments.resources().count();
        let summary = Summary { files: total - ignored, ignored, resources, ..Summary::default() };
        Ok(Self {
            files,
            deployments,
            declared,
            problems,
            summary,
            parameters,
            opened_files: workspace.opened_files(),
            missing_prefixes: workspace.take_missing_prefixes(),
            has_related_documents,
            has_stack_parameter_files,
        })
    }
}

#[derive(Clone)]
struct File {
    id: FileId,
    name: String,
    format: Option<String>,
    discovered: bool,
    parsed: Rc<Parsed>,
}

impl File {
    fn format_of(&self, root: &Value) -> Option<&'static Format> {
        FORMATS
            .iter()
            .find(|format| self.format.as_ref().map_or_else(|| (format.recognises)(root), |name| format.name == name))
    }

    fn has_known_format(&self) -> bool {
        self.parsed.documents.iter().any(|root| self.format_of(root).is_some())
    }

    fn wants(&self, workspace: &Workspace) -> Vec<Wanted> {
        let wants = |root| Some((self.format_of(root)?.wants)(root, &self.name, workspace));
        self.parsed.documents.iter().filter_map(wants).flatten().collect()
    }
}

/// Parses a file, and makes it known to other documents by a name.
fn load_among(
    workspace: &mut Workspace,
    known_as: String,
    source: Source,
    files: &mut Files,
    problems: &Problems,
) -> Option<File> {
    let file = source.load(files, Yaml::V1_1, problems).map(|Loaded { file, name, format, discovered, parsed }| File {
        id: file,
        name,
        format,
        discovered,
        parsed: parsed.into(),
    });
    workspace.add(
        &known_as,
        file.as_ref().map_or(WorkspaceFile::Unreadable, |file| WorkspaceFile::Parsed(file.parsed.clone())),
    );
    file
}

/// Opens the files that documents want and the sources lack. Returns the keys of all that are wanted.
fn load_wanted(sources: &[File], workspace: &mut Workspace, files: &mut Files, problems: &Problems) -> HashSet<String> {
    let mut wanted = HashSet::default();
    let mut level = sources.to_vec();
    for _ in 0..=limits::EMBEDDING + 1 {
        let asked: Vec<_> = level.drain(..).map(|file| (file.wants(workspace), file)).collect();
        for (names, file) in asked {
            let opened = level.len();
            let mut has_listed = false;
            for request in names {
                let name = match &request {
                    Wanted::Listing(folder) => {
                        has_listed |= workspace.list(folder);
                        continue;
                    }
                    Wanted::Document(name) | Wanted::Text(name) => name,
                };
                let is_new = wanted.insert(path_key(name));
                if !is_new || workspace.has(name) || workspace.text(name).is_some() {
                    continue;
                }
                let Some(content) = workspace.open(name) else { continue };
                if matches!(request, Wanted::Text(_)) {
                    if let Ok(text) = content {
                        workspace.add_text(name, files.add(name, text, false));
                    }
                } else if let Some(language) = Language::of(name) {
                    let file = files.add(name, content.unwrap_or_default(), false);
                    workspace.add_text(name, file);
                    problems.gap(bylaw_formats::codes::UNBUILT_SOURCE, Span::whole(file), language.advice());
                } else {
                    level.extend(load_among(workspace, name.clone(), Source::opened(name, content), files, problems));
                }
            }
            // What it has opened may tell it of more, as a list of assets does.
            if has_listed || level.len() > opened {
                level.push(file);
            }
        }
    }
    wanted
}

/// Reports why a file in a folder does not parse. Returns false for one that is no document, and is passed over.
fn report_unparsed(error: Diagnostic, wanted: &HashSet<String>, reading: &Reading<'_>) -> bool {
    let Some(file) = reading.files.get(error.span.file) else { return false };
    if wanted.contains(&path_key(&file.name)) || reading.workspace.is_claimed(&file.name) {
        reading.problems.error(error);
    } else if !resembles_document(&file.name, &file.text) {
        return false;
    } else if !is_sls(&file.name) && is_template_at(&file.text, error.span.start as usize) {
        reading.problems.gap(UNCODED, error.span, TEMPLATE_ADVICE);
    } else {
        reading.problems.error(error);
    }
    true
}

/// A bad parameter file stops the run: going on with the defaults would judge another deployment.
fn read_parameters(
    sources: Vec<Source>,
    direct: &Value,
    files: &mut Files,
    run: &Problems,
) -> Result<Parameters, Refusal> {
    let (mut parameters, problems) = (Parameters::default(), Problems::default());
    for source in sources {
        if Language::of(&source.name) == Some(Language::TerraformVariables) {
            let file = files.add(&source.name, source.text, false);
            let values = match source.unreadable {
                Some(why) => Err(Diagnostic::new(UNCODED, Span::whole(file), why)),
                None => variable_values(file, files),
            };
            values.and_then(|values| parameters.add_file(&values)).unwrap_or_else(|error| problems.error(error));
            continue;
        }
        if let Some(advice) = Language::of(&source.name).map(Language::advice) {
            problems.error(Diagnostic::new(
                UNCODED,
                Span::whole(files.add(&source.name, String::new(), false)),
                advice,
            ));
            continue;
        }
        for document in source.load_filled(files, Yaml::V1_1, &problems) {
            parameters.add_file(&document).unwrap_or_else(|error| problems.error(error));
        }
    }
    for warning in Refusal::unless_clean(Problem::locate_all(&problems, files))? {
        run.warn(warning.code, warning.location.span, warning.message);
    }
    if !direct.is_nothing() && direct.as_object().is_none() {
        return Err(Refusal::new("`parameters` must be an object of names and values"));
    }
    for member in direct.members() {
        parameters.set(&member.key, Span::NONE, Supplied::Value(member.value.clone()));
    }
    Ok(parameters)
}

/// Returns false for a file that is passed over.
fn read_file(file: &File, reading: &Reading<'_>) -> bool {
    let names = || FORMATS.iter().map(|format| format.name);
    let refuse = |message: String| {
        reading.problems.error(Diagnostic::new(UNCODED, Span::whole(file.id), message));
        true
    };
    if let Some(name) = file.format.as_ref().filter(|name| !names().any(|known| known == *name)) {
        return refuse(format!("there is no format `{name}`{}", did_you_mean(name, names())));
    }
    let formats: Vec<Option<&Format>> = file.parsed.documents.iter().map(|root| file.format_of(root)).collect();
    let is_whole = reading.files.get(file.id).is_none_or(|it| it.first_line.is_none());
    if is_whole && formats.iter().all(Option::is_none) {
        return match (file.discovered, formats.is_empty()) {
            (true, _) => false,
            (false, true) => refuse("the file is empty".into()),
            (false, false) => {
                refuse(format!("not a document of a known format ({})", Vec::from_iter(names()).join(", ")))
            }
        };
    }
    for (root, format) in file.parsed.documents.iter().zip(formats) {
        match format {
            Some(format) => (format.read)(&Document { root, parsed: &file.parsed }, reading)
                .unwrap_or_else(|error| reading.problems.error(error)),
            None => {
                reading.problems.gap(UNCODED, root.span, "this document is of no known format, and was not checked")
            }
        }
    }
    true
}
