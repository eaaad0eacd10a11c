//! Finds the files in Terraform's own syntax. They are not read as documents, but some affect a JSON configuration.

use bylaw_model::maps::{HashMap, HashSet};
use bylaw_syntax::{beside, folder_of};

use super::json::{Role, is_json_configuration, variable_values};
use crate::common::unbuilt::{SourceTree, Unbuilt};
use crate::{Language, UnbuiltSources};

pub const LANGUAGES: &[Language] = &[TERRAFORM, OPENTOFU, VARIABLES];

const TERRAFORM: Language = Language {
    extension: "tf",
    advice: "`.tf` files are not checked; run `terraform plan -out FILE` and check the output of `terraform show -json FILE`",
    quote: '"',
    implied_files: &["terraform.tfvars", "terraform.tfvars.json", "*.auto.tfvars.json"],
    read_values: None,
};

const OPENTOFU: Language = Language {
    extension: "tofu",
    advice: "`.tofu` and `.tf` files are not checked; run `tofu plan -out FILE` and check the output of `tofu show -json FILE`",
    ..TERRAFORM
};

const VARIABLES: Language = Language {
    extension: "tfvars",
    advice: "a `.tfvars` file is no document; give it with --parameters, beside the `.tf.json` files that it is for",
    quote: '"',
    implied_files: &[],
    read_values: Some(variable_values),
};

pub fn folder_unit(file_name: &str) -> Option<String> {
    let is_configuration = [".tf.json", ".tf", ".tofu"].iter().any(|ending| file_name.ends_with(ending));
    if is_configuration { Some(beside(file_name, "*.tf")) } else { None }
}

/// The files of a folder are one configuration, and so one thing to build.
pub fn find_unbuilt(tree: &SourceTree<'_>, found: &mut UnbuiltSources) {
    let has_json = tree.names().any(is_json_configuration);
    let json_folders: HashSet<String> =
        tree.all().filter(|(_, file)| is_json_configuration(file.name)).map(|(_, file)| folder_of(file.name)).collect();
    let mut index_by_folder: HashMap<String, usize> = HashMap::default();
    for (position, file) in tree.all() {
        let Some(language) = LANGUAGES.iter().find(|language| language.has_file(file.name)) else { continue };
        // The file may override a JSON configuration, or call one as a module.
        if has_json {
            found.texts.push(position);
        }
        let adjusts_configuration = Role::of(file.name).is_some_and(|role| role != Role::Configuration);
        if adjusts_configuration && json_folders.contains(&folder_of(file.name)) {
            found.read.insert(position);
            continue;
        }
        if file.is_named || VARIABLES.has_file(file.name) {
            found.unbuilt.push(Unbuilt::new(position, language.advice));
            continue;
        }
        let index = *index_by_folder.entry(beside(file.name, "")).or_insert(found.unbuilt.len());
        match found.unbuilt.get_mut(index) {
            Some(configuration) => {
                configuration.parts.push(position);
                if OPENTOFU.has_file(file.name) {
                    configuration.advice = OPENTOFU.advice;
                }
            }
            None => found.unbuilt.push(Unbuilt::new(position, language.advice)),
        }
    }
}
