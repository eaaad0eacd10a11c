//! The folders of a run that are called as local modules. Their variables are set by the call, not by their defaults.

use bylaw_model::maps::{HashMap, HashSet};
use bylaw_model::value::Value;
use bylaw_syntax::{beside, folder_of, path_key};

use super::declarations::entries;
use super::folder::{Role, is_json_configuration};
use super::hcl_files;
use crate::Reading;
use crate::terraform::{at, blocks, text_of};

/// By the key of a folder, the arguments that any call of it has.
#[derive(Default)]
pub struct ModuleCalls(HashMap<String, HashSet<String>>);

/// An override file may add to a call, so its parts are gathered first.
#[derive(Default)]
struct Call {
    folders: Vec<String>,
    arguments: Vec<String>,
}

impl ModuleCalls {
    pub fn in_run(reading: &Reading<'_>) -> Self {
        let mut documents: Vec<(&str, Value)> = Vec::new();
        for (name, parsed) in reading.workspace.all_parsed().filter(|(name, _)| is_json_configuration(name)) {
            documents.extend(parsed.documents.iter().map(|root| (name, root.clone())));
        }
        // The run has no JSON configuration, so no module call can lead to one.
        if documents.is_empty() {
            return Self::default();
        }
        for (name, file) in reading.workspace.all_texts() {
            if matches!(Role::of(name), Some(Role::Configuration | Role::Override)) {
                // A file that does not parse deploys nothing.
                documents.extend(hcl_files::configuration(file, reading.files).ok().map(|root| (name, root)));
            }
        }
        let mut calls: HashMap<(String, &str), Call> = HashMap::default();
        for (name, root) in &documents {
            for module in entries(at(root, "module")) {
                let call = calls.entry((folder_of(name), &module.key)).or_default();
                for body in blocks(&module.value) {
                    call.folders.extend(called_folder(name, body));
                    call.arguments.extend(body.members().iter().map(|argument| argument.key.to_string()));
                }
            }
        }
        let mut by_folder = Self::default();
        for call in calls.into_values() {
            for folder in call.folders {
                by_folder.0.entry(folder).or_default().extend(call.arguments.iter().cloned());
            }
        }
        by_folder
    }

    /// The arguments that calls pass to a folder. None if nothing calls it as a module.
    pub fn arguments(&self, folder: &str) -> Option<&HashSet<String>> {
        self.0.get(folder)
    }
}

/// The key of the folder that a `module` block in a file calls, if it is a local one.
pub fn called_folder(file_name: &str, call: &Value) -> Option<String> {
    let source = text_of(call, "source")?;
    let is_local = matches!(source.split(['/', '\\']).next(), Some("." | ".."));
    if is_local { Some(path_key(&beside(file_name, source))) } else { None }
}
