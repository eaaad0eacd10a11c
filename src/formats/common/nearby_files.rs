//! Which parameter files lie close enough to a template to be meant for it.

use std::rc::Rc;

use bylaw_model::maps::HashMap;
use bylaw_syntax::{Workspace, base_name, beside, folder_of, path_key};

pub const UNREADABLE_ADVICE: &str = "this file cannot be read, so the defaults that it may replace are unknown";

/// What some files hold, by the folders of the templates that they may be for.
pub struct NearbyFiles<T> {
    /// The files in each folder, or in a folder directly under it.
    in_or_under: HashMap<String, Vec<Rc<T>>>,
    /// The files in each folder's `parameters` folder. They may be for any folder beside that one, such as `templates`.
    in_parameters_folder: HashMap<String, Vec<Rc<T>>>,
}

impl<T> Default for NearbyFiles<T> {
    fn default() -> Self {
        Self { in_or_under: HashMap::default(), in_parameters_folder: HashMap::default() }
    }
}

impl<T> NearbyFiles<T> {
    pub fn add(&mut self, file_name: &str, content: T) {
        let content = Rc::new(content);
        let (folder, parent) = (folder_of(file_name), parent_folder_of(file_name));
        if base_name(&folder).to_ascii_lowercase().starts_with("param") {
            self.in_parameters_folder.entry(parent.clone()).or_default().push(content.clone());
        }
        self.in_or_under.entry(folder).or_default().push(content.clone());
        self.in_or_under.entry(parent).or_default().push(content);
    }

    /// The files in the template's folder, in a folder directly under it, or in a `parameters` folder beside it.
    pub fn near(&self, template_name: &str) -> impl Iterator<Item = &T> {
        let own = self.in_or_under.get(&folder_of(template_name));
        let shared = self.in_parameters_folder.get(&parent_folder_of(template_name));
        own.into_iter().chain(shared).flatten().map(|content| &**content)
    }
}

/// Keeps a template and the files near it in one part of a large run.
pub fn note_nearby_folders(template_name: &str, workspace: &Workspace) {
    workspace.note_missing(folder_of(template_name));
    for start in ["../param", "../Param", "../PARAM"] {
        workspace.note_missing(path_key(&beside(template_name, start)));
    }
}

fn parent_folder_of(file_name: &str) -> String {
    path_key(&beside(file_name, ".."))
}
