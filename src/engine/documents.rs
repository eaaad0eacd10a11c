//! From sources to resources: parsing each file and handing its documents to their formats.

use super::source::Loaded;
use super::{Options, Refusal, Source};
use crate::error::{Error, Problems, did_you_mean};
use crate::formats::{Document, FORMATS, Format, Parameters, Reading, Resource, Supplied};
use crate::report::{Problem, Summary};
use crate::syntax::{Files, Yaml};
use crate::value::{Span, Value};

pub struct Documents {
    pub files: Files,
    pub deployments: Vec<Vec<Resource>>,
    pub problems: Problems,
    pub summary: Summary,
}

impl Documents {
    pub fn read(sources: Vec<Source>, options: Options, progress: &dyn Fn(usize)) -> Result<Self, Refusal> {
        let (mut files, problems) = (Files::default(), Problems::default());
        let parameters = read_parameters(options.parameter_files, &options.parameters, &mut files)?;
        let total = sources.len();
        let load = |(done, source): (usize, Source)| {
            progress(done);
            source.load(&mut files, Yaml::V1_1, &problems)
        };
        let loaded: Vec<Loaded> = sources.into_iter().enumerate().filter_map(load).collect();

        let reading = Reading::new(&files, &problems, &parameters, options.any_parameters, &options.context);
        let ignored = loaded.into_iter().filter(|file| !read_file(file, &reading)).count();
        let deployments = reading.finish();
        parameters.warn_of_unused(&problems);

        let resources = deployments.iter().map(Vec::len).sum();
        let summary = Summary { files: total - ignored, ignored, resources, ..Summary::default() };
        Ok(Self { files, deployments, problems, summary })
    }
}

/// A bad parameter file stops the run: going on with the defaults would judge another deployment.
fn read_parameters(sources: Vec<Source>, direct: &Value, files: &mut Files) -> Result<Parameters, Refusal> {
    let (mut parameters, problems) = (Parameters::default(), Problems::default());
    for loaded in sources.into_iter().filter_map(|source| source.load(files, Yaml::V1_1, &problems)) {
        for document in &loaded.parsed.documents {
            parameters.add_file(document).unwrap_or_else(|error| problems.error(error));
        }
    }
    Refusal::unless_clean(Problem::locate_all(&problems, files))?;
    if !direct.is_nothing() && direct.as_object().is_none() {
        return Err(Refusal::new("`parameters` must be an object of names and values"));
    }
    for member in direct.members() {
        parameters.set(&member.key, Span::NONE, Supplied::Value(member.value.clone()));
    }
    Ok(parameters)
}

/// Returns false for a file that is passed over.
fn read_file(file: &Loaded, reading: &Reading<'_>) -> bool {
    let names = || FORMATS.iter().map(|format| format.name);
    let refuse = |message: String| {
        reading.problems.error(Error::new(Span::whole(file.file), message));
        true
    };
    let named = file.format.as_ref().map(|name| FORMATS.iter().find(|format| format.name == name).ok_or(name));
    let named = match named.transpose() {
        Ok(format) => format,
        Err(name) => return refuse(format!("there is no format `{name}`{}", did_you_mean(name, names()))),
    };
    let format_of = |root| named.or_else(|| FORMATS.iter().find(|format| (format.recognises)(root)));
    let formats: Vec<Option<&Format>> = file.parsed.documents.iter().map(format_of).collect();
    if formats.iter().all(Option::is_none) {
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
            None => reading.problems.warn(root.span, "this document is of no known format, and was not checked"),
        }
    }
    true
}
