//! Finds parameter files and SAM configurations near a template that were not given to the run. The parameters that
//! they set become unknown, since the defaults may not be what is deployed.

use std::rc::Rc;

use bylaw_model::codes::UNREADABLE_FILE;
use bylaw_model::diagnostic::Code;
use bylaw_model::ids::FileId;
use bylaw_model::maps::HashSet;
use bylaw_model::value::{Member, Span, Value};
use bylaw_syntax::{Workspace, WorkspaceFile, base_name, beside};

use super::parameter_files::read_parameter_file;
use crate::codes::UNUSED_PARAMETER_FILE;
use crate::common::nearby_files::{NearbyFiles, UNREADABLE_ADVICE};
use crate::{Parameters, Reading, Supplied};

const SAM_CONFIGS: [&str; 3] = ["samconfig.toml", "samconfig.yaml", "samconfig.yml"];
const SAM_TEMPLATES: [&str; 3] = ["template.yaml", "template.yml", "template.json"];

const FILE_ADVICE: &str = "this parameter file was not used; give it with --parameters";
const SAM_ADVICE: &str = "`parameter_overrides` was not used; give its values with --param or --parameters";

struct ParameterFile {
    file: FileId,
    parameters: Parameters,
}

/// A parameter that will take its default, since the run was given no value for it.
struct Defaulted {
    name: Rc<str>,
    default: String,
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

/// The configurations that `sam deploy` would read for a template.
pub fn sam_configs(root: &Value, file_name: &str) -> Vec<String> {
    let may_be_sam = SAM_TEMPLATES.contains(&base_name(file_name)) || root.get("Transform").is_some();
    if !may_be_sam || root.get("Parameters").is_none() {
        return Vec::new();
    }
    SAM_CONFIGS.iter().map(|name| beside(file_name, name)).collect()
}

/// The parameters whose defaults an unused parameter file or SAM configuration would replace. Each of those files is
/// reported as a gap.
pub fn overridden(root: &Value, reading: &Reading<'_>) -> HashSet<Rc<str>> {
    let mut names = HashSet::default();
    let (Some(template), Some(declared)) = (reading.files.get(root.span.file), root.get("Parameters")) else {
        return names;
    };
    if reading.parameters.has_file() || reading.any_parameters {
        return names;
    }
    let mut defaulted = Vec::new();
    for Member { key: name, value: declaration, .. } in declared.members() {
        if let Some(default) = declaration.get("Default")
            && reading.parameters.get(name).is_none()
        {
            defaulted.push(Defaulted { name: name.clone(), default: default.scalar_text().unwrap_or_default().into() });
        }
    }
    let mut report = |file: FileId, code: Code, advice: &str, is_replaced: &dyn Fn(&Defaulted) -> bool| {
        for parameter in &defaulted {
            if is_replaced(parameter) {
                names.insert(parameter.name.clone());
                reading.problems.gap(code, Span::whole(file), advice);
            }
        }
    };

    for nearby in reading.state.get_or_init(|| parameter_files(reading.workspace)).near(&template.name) {
        // CloudFormation refuses a file that sets an undeclared parameter, so such a file is not meant for this
        // template.
        if nearby.parameters.names().all(|name| declared.get(name).is_some()) {
            report(nearby.file, UNUSED_PARAMETER_FILE, FILE_ADVICE, &|parameter| nearby.replaces(parameter));
        }
    }
    for config_name in sam_configs(root, &template.name) {
        if let Some(id) = reading.workspace.unreadable_text(&config_name) {
            report(id, UNREADABLE_FILE, UNREADABLE_ADVICE, &|_| true);
        } else if let Some(id) = file_id(&config_name, reading.workspace)
            && let Some(config) = reading.files.get(id)
            && let Some(overrides) = sam_overrides(&config.text, base_name(&template.name))
        {
            report(id, UNUSED_PARAMETER_FILE, SAM_ADVICE, &|parameter| {
                replaces(&overrides, &parameter.name, &parameter.default)
            });
        }
    }
    names
}

impl ParameterFile {
    fn replaces(&self, parameter: &Defaulted) -> bool {
        match self.parameters.get(&parameter.name) {
            Some(Supplied::Value(value)) => value.scalar_text().as_deref() != Some(&parameter.default),
            Some(Supplied::Elsewhere(_)) => true,
            None => false,
        }
    }
}

/// All that follows `parameter_overrides` in a configuration, if that is for the template.
fn sam_overrides(config: &str, template_name: &str) -> Option<String> {
    if !SAM_TEMPLATES.contains(&template_name) && !config.contains(template_name) {
        return None;
    }
    let lines: Vec<&str> = config.lines().filter(|line| !line.trim_start().starts_with('#')).collect();
    Some(lines.join("\n").split_once("parameter_overrides")?.1.to_owned())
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

/// The id of a SAM configuration. One in YAML is among the parsed files if it was a source, and otherwise is a text.
fn file_id(name: &str, workspace: &Workspace) -> Option<FileId> {
    match workspace.peek(name) {
        Some(WorkspaceFile::Parsed(parsed)) => Some(parsed.documents.first()?.span.file),
        _ => workspace.text(name),
    }
}

fn parameter_files(workspace: &Workspace) -> NearbyFiles<ParameterFile> {
    let mut files = NearbyFiles::default();
    for (name, parsed) in workspace.all_parsed() {
        for root in parsed.documents.iter().filter(|root| is_parameter_file(root)) {
            let mut parameters = Parameters::default();
            if matches!(read_parameter_file(root, &mut parameters), Ok(true)) {
                files.add(name, ParameterFile { file: root.span.file, parameters });
            }
        }
    }
    files
}
