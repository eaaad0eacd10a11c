//! Parameter files that may be meant for a template, and that were not paired with it.

use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

use bylaw_model::codes::UNCODED;
use bylaw_model::ids::FileId;
use bylaw_model::maps::HashMap;
use bylaw_model::value::{Span, Value};
use bylaw_syntax::beside;

use super::{members_of, parameter_files};
use crate::parameters::above_parameters_folder;
use crate::{BicepParameters, Language, Neighbour, Neighbours, Parameters, Reading, Supplied};

const ELSEWHERE: &str = "a value in a parameter file that was not used; choose one with --parameters";

/// Found once for a run, since a folder may hold many templates.
#[derive(Default)]
pub struct UnusedParameterFiles {
    /// By the key of the template that they name.
    bicep: OnceCell<HashMap<String, Vec<(FileId, BicepParameters)>>>,
    /// By folder, the JSON parameter files that have no template of their own name.
    loose: RefCell<HashMap<String, Rc<[Value]>>>,
}

/// The parameters of a template that such files set, each as a value that is not known. The template's defaults would be
/// another deployment than theirs.
pub fn overridden(template: &Value, file_name: &str, unchosen: &[Value], reading: &Reading<'_>) -> Parameters {
    let declared = template.find("parameters").unwrap_or(&Value::ABSENT);
    let mut parameters = Parameters::default();
    let mut set = |name: &str| {
        if declared.find(name).is_some_and(|it| it.find("defaultValue").is_some()) {
            parameters.set(name, Span::NONE, Supplied::Elsewhere(ELSEWHERE));
        }
    };

    let by_template = reading.unused_parameter_files.bicep.get_or_init(|| bicep_files(reading));
    for (file, bicep) in by_template.get(&Neighbours::key(file_name)).into_iter().flatten() {
        reading.problems.gap(UNCODED, Span::whole(*file), Language::BicepParameters.advice());
        match &bicep.names {
            Some(names) => names.iter().for_each(|name| set(name)),
            None => declared.members().iter().for_each(|member| set(&member.key)),
        }
    }

    if declared.members().iter().any(|member| member.value.find("defaultValue").is_some()) {
        let loose = loose_files(file_name, reading);
        // Azure refuses a file that sets a parameter which the template lacks.
        let fits = |file: &&Value| members_of(file, "parameters").iter().all(|it| declared.find(&it.key).is_some());
        for file in unchosen.iter().chain(loose.iter().filter(fits)) {
            members_of(file, "parameters").iter().for_each(|member| set(&member.key));
        }
    }
    parameters
}

fn bicep_files(reading: &Reading<'_>) -> HashMap<String, Vec<(FileId, BicepParameters)>> {
    let mut by_template: HashMap<String, Vec<_>> = HashMap::default();
    for id in reading.neighbours.unbuilt() {
        if let Some(file) = reading.files.get(id)
            && Language::of(&file.name) == Some(Language::BicepParameters)
            && let Some(parameters) = BicepParameters::read(&file.name, &file.text)
        {
            by_template.entry(Neighbours::key(&parameters.template)).or_default().push((id, parameters));
        }
    }
    by_template
}

/// Those in the template's folder, in a folder directly under it, or in a `parameters` folder beside it.
fn loose_files(template_name: &str, reading: &Reading<'_>) -> Rc<[Value]> {
    let (neighbours, folder) = (reading.neighbours, beside(&Neighbours::key(template_name), ""));
    let find = || {
        let mut files = Vec::new();
        let near =
            neighbours.starting_with(&folder).filter(|name| beside(name, "") == folder || beside(name, "..") == folder);
        let above = Neighbours::key(&beside(template_name, ".."));
        let starts = ["param", "Param"].map(|start| beside(template_name, &format!("../{start}")));
        let in_siblings = starts.iter().flat_map(|start| neighbours.starting_with(start));
        let shared = in_siblings.filter(|name| above_parameters_folder(name).as_ref() == Some(&above));
        for name in near.chain(shared) {
            if let Some(Neighbour::Parsed(parsed)) = neighbours.peek(name)
                && parsed.documents.iter().any(parameter_files::recognises)
                && !parameter_files::has_own_template(name, neighbours)
            {
                files.extend(parsed.documents.iter().cloned());
            }
        }
        files.into()
    };
    reading.unused_parameter_files.loose.borrow_mut().entry(folder.clone()).or_insert_with(find).clone()
}
