//! The files that Terraform and OpenTofu load from a folder, and their order.

use bylaw_syntax::{Workspace, base_name, folder_of, path_key};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    Configuration,
    Override,
    /// `terraform.tfvars` and `terraform.tfvars.json`.
    Variables,
    AutoVariables,
}

/// A file that is loaded without being asked for. They sort in the order in which they are applied.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct FolderFile {
    pub role: Role,
    pub name: String,
}

impl Role {
    pub fn of(file_name: &str) -> Option<Self> {
        let name = base_name(file_name);
        let plain = name.strip_suffix(".json").unwrap_or(name);
        if plain == "terraform.tfvars" {
            return Some(Self::Variables);
        }
        if plain.ends_with(".auto.tfvars") && !name.starts_with("._") {
            return Some(Self::AutoVariables);
        }
        let stem = plain.strip_suffix(".tf").or_else(|| plain.strip_suffix(".tofu"))?;
        if name.starts_with('.') {
            None
        } else if stem == "override" || stem.ends_with("_override") {
            Some(Self::Override)
        } else {
            Some(Self::Configuration)
        }
    }
}

pub fn is_json_configuration(file_name: &str) -> bool {
    file_name.ends_with(".tf.json") || file_name.ends_with(".tofu.json")
}

/// The file that OpenTofu reads in place of this one, if there is such a file.
fn replacement(file_name: &str) -> Option<String> {
    match file_name.strip_suffix(".tf.json") {
        Some(stem) => Some(format!("{stem}.tofu.json")),
        None => Some(format!("{}.tofu", file_name.strip_suffix(".tf")?)),
    }
}

/// The other files that are loaded with a configuration file, by their keys.
///
/// These are the ones that OpenTofu loads, unless it would pass over the file itself, which only Terraform then reads.
pub fn files_beside(file_name: &str, workspace: &Workspace) -> Vec<FolderFile> {
    if !is_json_configuration(file_name) {
        return Vec::new();
    }
    let (own, names) = (path_key(file_name), workspace.names_in(&folder_of(file_name)));
    let is_replaced = |name: &str| replacement(name).is_some_and(|other| names.contains(&other));
    let is_opentofu = !is_replaced(&own);
    let mut files = Vec::new();
    for name in &names {
        let is_loaded =
            if is_opentofu { !is_replaced(name) } else { !name.ends_with(".tofu") && !name.ends_with(".tofu.json") };
        if let Some(role) = Role::of(name)
            && is_loaded
            && *name != own
        {
            files.push(FolderFile { role, name: name.clone() });
        }
    }
    files.sort();
    files
}
