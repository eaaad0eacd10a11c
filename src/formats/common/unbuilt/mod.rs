//! Files that another program must build before Bylaw can read what they deploy.

mod bicep;
mod helm;
mod kustomize;
mod projects;
mod templated;

use std::collections::BTreeMap;

use bylaw_model::ids::FileId;
use bylaw_model::maps::{HashMap, HashSet};
use bylaw_model::value::Value;
use bylaw_syntax::{Yaml, base_name, beside, folder_of, path_key};

use crate::terraform::{Role, is_json_configuration};

pub use bicep::BicepParameters;
pub use templated::ADVICE as TEMPLATE_ADVICE;

/// A source file that is known by its extension alone.
#[derive(Clone, Copy, PartialEq)]
pub enum Language {
    Bicep,
    BicepParameters,
    Terraform,
    OpenTofu,
    TerraformVariables,
}

impl Language {
    pub fn of(file_name: &str) -> Option<Self> {
        let (_, extension) = file_name.rsplit_once('.')?;
        match extension.to_ascii_lowercase().as_str() {
            "bicep" => Some(Self::Bicep),
            "bicepparam" => Some(Self::BicepParameters),
            "tf" => Some(Self::Terraform),
            "tofu" => Some(Self::OpenTofu),
            "tfvars" => Some(Self::TerraformVariables),
            _ => None,
        }
    }

    pub fn is_hcl(self) -> bool {
        matches!(self, Self::Terraform | Self::OpenTofu | Self::TerraformVariables)
    }

    pub fn advice(self) -> &'static str {
        match self {
            Self::Bicep => "a Bicep file is not checked until it is built; run `bicep build` and check the JSON",
            Self::BicepParameters => {
                "a Bicep parameter file is not used until it is built; run `bicep build-params` and give the JSON with --parameters"
            }
            Self::Terraform => {
                "`.tf` files are not checked; run `terraform plan -out FILE` and check the output of `terraform show -json FILE`"
            }
            Self::OpenTofu => {
                "`.tofu` and `.tf` files are not checked; run `tofu plan -out FILE` and check the output of `tofu show -json FILE`"
            }
            Self::TerraformVariables => {
                "a `.tfvars` file is no document; give it with --parameters, beside the `.tf.json` files that it is for"
            }
        }
    }
}

pub struct SourceFile<'a> {
    pub name: &'a str,
    pub text: &'a str,
    /// It was not found by walking a folder.
    pub is_named: bool,
}

impl SourceFile<'_> {
    /// The file's only document, if it parses.
    fn document(&self) -> Option<Value> {
        let text = self.text.trim_start_matches('\u{feff}');
        bylaw_syntax::parse(FileId::NONE, self.name, text, Yaml::V1_2).ok()?.documents.into_iter().next()
    }
}

/// One thing to build. Files are given by their positions among the sources.
pub struct Unbuilt {
    /// The file that a report points at.
    pub main: usize,
    /// What was not checked, and the command that gives something readable.
    pub advice: &'static str,
    /// Its other files, which are no documents on their own.
    pub parts: Vec<usize>,
    /// The documents that building it may change.
    pub rewrites: Vec<usize>,
}

impl Unbuilt {
    fn new(main: usize, advice: &'static str) -> Self {
        Self { main, advice, parts: Vec::new(), rewrites: Vec::new() }
    }
}

#[derive(Default)]
pub struct UnbuiltSources {
    pub unbuilt: Vec<Unbuilt>,
    /// Source files whose output is among the documents, or is no document.
    pub built: HashSet<usize>,
    /// Source files that a document reads, such as a Terraform configuration's variable files.
    pub read: HashSet<usize>,
}

impl UnbuiltSources {
    pub fn among(files: &[SourceFile<'_>]) -> Self {
        let mut found = Self::default();
        if files.iter().any(|file| depends_on_other_files(file.name)) {
            let tree = SourceTree::new(files);
            bicep::find(&tree, &mut found);
            find_terraform(files, &mut found);
            helm::find(&tree, &mut found);
            kustomize::find(&tree, &mut found);
            projects::find(&tree, &mut found);
        }
        templated::find(files, &mut found);
        found
    }
}

/// Whether a file may be something to build, which only all the files of a run together can tell.
pub fn depends_on_other_files(file_name: &str) -> bool {
    let name = base_name(file_name);
    Language::of(name).is_some()
        || helm::is_chart_name(name)
        || kustomize::is_kustomization_name(name)
        || projects::is_project_name(name)
}

/// The files of a folder are one configuration.
fn find_terraform(files: &[SourceFile<'_>], found: &mut UnbuiltSources) {
    let mut by_folder: HashMap<String, usize> = HashMap::default();
    let in_json: HashSet<String> =
        files.iter().filter(|file| is_json_configuration(file.name)).map(|file| folder_of(file.name)).collect();
    for (position, file) in files.iter().enumerate() {
        if Language::of(file.name).is_some()
            && Role::of(file.name).is_some_and(|role| role != Role::Configuration)
            && in_json.contains(&folder_of(file.name))
        {
            found.read.insert(position);
            continue;
        }
        let language = match Language::of(file.name) {
            Some(language @ (Language::Terraform | Language::OpenTofu)) if !file.is_named => language,
            Some(language @ (Language::Terraform | Language::OpenTofu | Language::TerraformVariables)) => {
                found.unbuilt.push(Unbuilt::new(position, language.advice()));
                continue;
            }
            _ => continue,
        };
        let index = *by_folder.entry(beside(file.name, "")).or_insert(found.unbuilt.len());
        match found.unbuilt.get_mut(index) {
            Some(configuration) => {
                configuration.parts.push(position);
                if language == Language::OpenTofu {
                    configuration.advice = language.advice();
                }
            }
            None => found.unbuilt.push(Unbuilt::new(position, language.advice())),
        }
    }
}

/// The sources of a run, to be looked up by path.
struct SourceTree<'a> {
    files: &'a [SourceFile<'a>],
    positions: BTreeMap<String, usize>,
}

impl<'a> SourceTree<'a> {
    fn new(files: &'a [SourceFile<'a>]) -> Self {
        let positions = files.iter().enumerate().map(|(position, file)| (path_key(file.name), position));
        Self { files, positions: positions.collect() }
    }

    fn all(&self) -> impl Iterator<Item = (usize, &'a SourceFile<'a>)> + use<'a> {
        self.files.iter().enumerate()
    }

    fn get(&self, name: &str) -> Option<(usize, &'a SourceFile<'a>)> {
        let position = *self.positions.get(&path_key(name))?;
        Some((position, self.files.get(position)?))
    }

    /// The files at any depth under a folder, each with its path from there.
    fn under(&self, folder: &str) -> Vec<(&str, usize, &'a SourceFile<'a>)> {
        let folder = path_key(folder);
        let prefix = if folder.is_empty() { folder } else { format!("{folder}/") };
        let mut found = Vec::new();
        for (key, &position) in self.positions.range(prefix.clone()..) {
            let (Some(path), Some(file)) = (key.strip_prefix(&prefix), self.files.get(position)) else { break };
            if !path.starts_with("../") && !path.starts_with('/') {
                found.push((path, position, file));
            }
        }
        found
    }
}
