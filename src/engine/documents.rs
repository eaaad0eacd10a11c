//! From sources to resources: parsing each file and handing its documents to their formats.

use std::rc::Rc;

use super::parts::Related;
use super::source::Loaded;
use super::{Opener, Options, Refusal, Source};
use crate::error::{Error, Problems, did_you_mean};
use crate::formats::{
    DeclaredParameter, Document, FORMATS, Format, Neighbour, Neighbours, Parameters, Reading, Resource, Supplied,
    TagTable, Unbuilt,
};
use crate::limits;
use crate::maps::HashSet;
use crate::report::{Problem, Summary};
use crate::syntax::{Files, Parsed, Yaml, beside};
use crate::value::{Span, Value};

pub struct Documents {
    pub files: Files,
    pub deployments: Vec<Vec<Resource>>,
    pub declared: Vec<DeclaredParameter>,
    pub problems: Problems,
    pub summary: Summary,
    pub parameters: Parameters,
    /// See [`Neighbours::missed`].
    pub missed_files: Vec<String>,
    pub has_change_sets: bool,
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
        related: Option<&Related>,
    ) -> Result<Self, Refusal> {
        let problems = Problems::default();
        files.related = related.map(|related| related.files.clone());
        options.warn_of_unknown_context(&problems);
        let parameters = read_parameters(options.parameter_files, &options.parameters, &mut files, &problems)?;
        let total = sources.len();
        let (sources, unbuilt) = set_aside_unbuilt(sources, &mut files, &problems);
        let mut neighbours = Neighbours::default();
        let load = |(done, source): (usize, Source)| {
            progress(done);
            load_among(&mut neighbours, source.name.clone(), source, &mut files, &problems)
        };
        let loaded: Vec<File> = sources.into_iter().enumerate().filter_map(load).collect();
        let wanted = load_wanted(&loaded, options.open.as_ref(), &mut neighbours, &mut files, &problems);

        // A file that another may use waits, and is judged on its own only if none did. Those that use none come last.
        let mut queue: Vec<&File> = loaded.iter().collect();
        queue.sort_by_cached_key(|file| {
            wanted.contains(&Neighbours::key(&file.name)).then(|| file.wants(&neighbours).is_empty())
        });
        let mut reading =
            Reading::new(&files, &problems, &parameters, options.any_parameters, &options.context, &neighbours);
        reading.tag_table = TagTable::new(options.tag_table);
        reading.containers = related.map(|related| &related.containers);
        let is_ignored = |file: &&File| !neighbours.is_used(&file.name) && !read_file(file, &reading);
        let ignored = unbuilt + queue.into_iter().filter(is_ignored).count();
        let (declared, has_change_sets) = (reading.declared.take(), reading.has_change_sets());
        let deployments = reading.finish();
        let missed_files = neighbours.missed.take();

        let resources = deployments.iter().map(Vec::len).sum();
        let summary = Summary { files: total - ignored, ignored, resources, ..Summary::default() };
        Ok(Self { files, deployments, declared, problems, summary, parameters, missed_files, has_change_sets })
    }
}

#[derive(Clone)]
struct File {
    id: u32,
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

    fn wants(&self, neighbours: &Neighbours) -> Vec<String> {
        let wants = |root| Some((self.format_of(root)?.wants)(root, &self.name, neighbours));
        self.parsed.documents.iter().filter_map(wants).flatten().collect()
    }
}

/// Parses a file, and makes it known to other documents by a name.
fn load_among(
    neighbours: &mut Neighbours,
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
    neighbours
        .add(&known_as, file.as_ref().map_or(Neighbour::Unreadable, |file| Neighbour::Parsed(file.parsed.clone())));
    file
}

/// Opens the files that documents want and the sources lack. Returns the keys of all that are wanted.
fn load_wanted(
    sources: &[File],
    open: Option<&Opener>,
    neighbours: &mut Neighbours,
    files: &mut Files,
    problems: &Problems,
) -> HashSet<String> {
    let mut wanted = HashSet::default();
    let mut level = sources.to_vec();
    for _ in 0..=limits::EMBEDDING + 1 {
        let asked: Vec<_> = level.drain(..).map(|file| (file.wants(neighbours), file)).collect();
        for (names, file) in asked {
            let opened = level.len();
            for name in names {
                if wanted.insert(Neighbours::key(&name))
                    && !neighbours.has(&name)
                    && let Some(source) = open.and_then(|open| open(&name))
                {
                    match Unbuilt::of(&name) {
                        Some(it) => problems.gap(Span::whole(files.add(&name, String::new(), false)), it.advice),
                        None => level.extend(load_among(neighbours, name, source, files, problems)),
                    }
                }
            }
            // What it has opened may tell it of more, as a list of assets does.
            if level.len() > opened {
                level.push(file);
            }
        }
    }
    wanted
}

/// Takes out the sources that a compiler must build first, and counts those that are passed over.
fn set_aside_unbuilt(sources: Vec<Source>, files: &mut Files, problems: &Problems) -> (Vec<Source>, usize) {
    let (unbuilt, sources): (Vec<_>, Vec<_>) =
        sources.into_iter().partition(|source| source.format.is_none() && Unbuilt::of(&source.name).is_some());
    let names: HashSet<String> = sources.iter().map(|source| Neighbours::key(&source.name)).collect();
    let texts: Vec<(&str, &str)> = unbuilt.iter().map(|source| (&*source.name, &*source.text)).collect();
    let built = Unbuilt::built_among(&texts, &names);
    let (mut ignored, mut advised_folders) = (0, HashSet::default());
    for source in &unbuilt {
        let is_built = built.contains(&Neighbours::key(&source.name));
        ignored += usize::from(is_built || source.discovered);
        if let Some(Unbuilt { advice, is_whole_folder, .. }) = Unbuilt::of(&source.name).filter(|_| !is_built) {
            if is_whole_folder && source.discovered && !advised_folders.insert(beside(&source.name, "")) {
                continue;
            }
            let span = Span::whole(files.add(&source.name, String::new(), false));
            match source.discovered {
                true => problems.warn(span, advice),
                false => problems.error(Error::new(span, advice)),
            }
        }
    }
    (sources, ignored)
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
        if let Some(Unbuilt { advice, .. }) = Unbuilt::of(&source.name) {
            problems.error(Error::new(Span::whole(files.add(&source.name, String::new(), false)), advice));
            continue;
        }
        for document in source.load_filled(files, Yaml::V1_1, &problems) {
            parameters.add_file(&document).unwrap_or_else(|error| problems.error(error));
        }
    }
    for warning in Refusal::unless_clean(Problem::locate_all(&problems, files))? {
        run.warn(warning.location.span, warning.message);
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
        reading.problems.error(Error::new(Span::whole(file.id), message));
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
            None => reading.problems.gap(root.span, "this document is of no known format, and was not checked"),
        }
    }
    true
}
