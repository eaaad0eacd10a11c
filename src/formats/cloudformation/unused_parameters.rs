//! Parameter files and SAM configurations that lie by a template, and that were not given to the run.

use std::rc::Rc;

use bylaw_model::codes::UNCODED;
use bylaw_model::ids::FileId;
use bylaw_model::maps::{HashMap, HashSet};
use bylaw_model::value::{Member, Span, Value};
use bylaw_syntax::beside;

use super::parameter_files::read_parameter_file;
use crate::parameters::above_parameters_folder;
use crate::{Neighbour, Neighbours, Parameters, Reading, Supplied};

const SAM_CONFIGS: [&str; 3] = ["samconfig.toml", "samconfig.yaml", "samconfig.yml"];
const SAM_TEMPLATES: [&str; 3] = ["template.yaml", "template.yml", "template.json"];

const FILE_ADVICE: &str = "this parameter file was not used; give it with --parameters";
const SAM_ADVICE: &str = "`parameter_overrides` was not used; give its values with --param or --parameters";

/// The parameter files of a run, each under the keys of some folders.
#[derive(Default)]
pub struct ParameterFiles {
    /// Those in the folder, or in a folder directly under it.
    near: HashMap<String, Vec<Rc<ParameterFile>>>,
    /// Those in its `parameters` folder.
    shared: HashMap<String, Vec<Rc<ParameterFile>>>,
}

pub struct ParameterFile {
    file: FileId,
    parameters: Parameters,
}

pub fn is_parameter_file(root: &Value) -> bool {
    let is_entry =
        |entry: &Value| entry.get("ParameterKey").is_some() || entry.as_str().is_some_and(|it| it.contains('='));
    let has_entries = |list: &Value| list.items().first().is_some_and(is_entry);
    let has_values = |map: &Value| map.members().first().is_some_and(|first| first.value.as_object().is_none());
    match root.get("Parameters") {
        Some(values) => root.get("Resources").is_none() && (has_entries(values) || has_values(values)),
        None => has_entries(root) || root.get("template-file-path").is_some(),
    }
}

pub fn is_sam_config(file_name: &str) -> bool {
    SAM_CONFIGS.contains(&base_name(file_name))
}

/// The configurations that `sam deploy` would read for a template.
pub fn sam_configs(root: &Value, file_name: &str) -> Vec<String> {
    let may_be_sam = SAM_TEMPLATES.contains(&base_name(file_name)) || root.get("Transform").is_some();
    if !may_be_sam || root.get("Parameters").is_none() {
        return Vec::new();
    }
    SAM_CONFIGS.iter().map(|name| beside(file_name, name)).collect()
}

/// The parameters whose defaults such files replace. Each file that does so is reported as a gap.
pub fn overridden(root: &Value, reading: &Reading<'_>) -> HashSet<Rc<str>> {
    let mut names = HashSet::default();
    let (Some(template), Some(declared)) = (reading.files.get(root.span.file), root.get("Parameters")) else {
        return names;
    };
    if reading.parameters.has_file() || reading.any_parameters {
        return names;
    }
    let mut defaults: Vec<(&Rc<str>, Rc<str>)> = Vec::new();
    for Member { key: name, value: declaration, .. } in declared.members() {
        if let Some(default) = declaration.get("Default")
            && reading.parameters.get(name, false).is_none()
        {
            defaults.push((name, default.text().as_deref().unwrap_or_default().into()));
        }
    }

    let files = reading.stack_parameter_files.get_or_init(|| parameter_files(reading.neighbours));
    let shared = files.shared.get(&Neighbours::key(&beside(&template.name, "..")));
    for near in files.near.get(&folder_of(&template.name)).into_iter().chain(shared).flatten() {
        // CloudFormation refuses a file that sets a parameter which the template lacks.
        if !near.parameters.names().all(|name| declared.get(name).is_some()) {
            continue;
        }
        let mut is_gap = false;
        for (name, default) in &defaults {
            let is_replaced = match near.parameters.get(name, false) {
                Some(Supplied::Value(value)) => value.text().as_deref() != Some(&**default),
                Some(Supplied::Elsewhere(_)) => true,
                None => false,
            };
            if is_replaced {
                names.insert(Rc::clone(name));
                is_gap = true;
            }
        }
        if is_gap {
            reading.problems.gap(UNCODED, Span::whole(near.file), FILE_ADVICE);
        }
    }

    for config_name in sam_configs(root, &template.name) {
        let Some(id) = file_number(&config_name, reading.neighbours) else { continue };
        let Some(config) = reading.files.get(id) else { continue };
        let own_name = base_name(&template.name);
        if !SAM_TEMPLATES.contains(&own_name) && !config.text.contains(own_name) {
            continue;
        }
        let lines: Vec<&str> = config.text.lines().filter(|line| !line.trim_start().starts_with('#')).collect();
        let text = lines.join("\n");
        let Some((_, overrides)) = text.split_once("parameter_overrides") else { continue };
        let replaced: Vec<_> = defaults.iter().filter(|(name, default)| replaces(overrides, name, default)).collect();
        if !replaced.is_empty() {
            reading.problems.gap(UNCODED, Span::whole(id), SAM_ADVICE);
        }
        names.extend(replaced.into_iter().map(|(name, _)| Rc::clone(name)));
    }
    names
}

/// SAM takes overrides in many forms, for several environments. So any mention of a parameter counts, unless it is
/// plainly `Name=default`, as a guided deployment saves it.
fn replaces(overrides: &str, name: &str, default: &str) -> bool {
    let is_default = |after_name: &str| {
        let Some(value) = after_name.strip_prefix('=') else { return false };
        let rest = value.trim_start_matches(['\\', '"', '\'']).strip_prefix(default);
        rest.is_some_and(|rest| rest.is_empty() || rest.starts_with(['\\', '"', '\'', ' ', '\n']))
    };
    overrides.contains("file://")
        || overrides.match_indices(name).any(|(start, _)| {
            let before = overrides.get(..start).unwrap_or_default();
            let after = overrides.get(start + name.len()..).unwrap_or_default();
            let is_word = !before.ends_with(char::is_alphanumeric) && !after.starts_with(char::is_alphanumeric);
            is_word && !is_default(after)
        })
}

fn file_number(name: &str, neighbours: &Neighbours) -> Option<FileId> {
    match neighbours.peek(name) {
        Some(Neighbour::Parsed(parsed)) => Some(parsed.documents.first()?.span.file),
        _ => neighbours.unbuilt_file(name),
    }
}

fn parameter_files(neighbours: &Neighbours) -> ParameterFiles {
    let mut files = ParameterFiles::default();
    for (name, parsed) in neighbours.all_parsed() {
        for root in parsed.documents.iter().filter(|root| is_parameter_file(root)) {
            let mut parameters = Parameters::default();
            if !matches!(read_parameter_file(root, &mut parameters), Ok(true)) {
                continue;
            }
            let file = Rc::new(ParameterFile { file: root.span.file, parameters });
            for folder in [folder_of(name), Neighbours::key(&beside(name, ".."))] {
                files.near.entry(folder).or_default().push(file.clone());
            }
            if let Some(folder) = above_parameters_folder(name) {
                files.shared.entry(folder).or_default().push(file);
            }
        }
    }
    files
}

fn folder_of(file_name: &str) -> String {
    Neighbours::key(&beside(file_name, ""))
}

fn base_name(file_name: &str) -> &str {
    file_name.rsplit(['/', '\\']).next().unwrap_or(file_name)
}
