//! The source files of Bicep and Terraform, which only their own tools can read.

use crate::formats::Neighbours;
use crate::maps::HashSet;
use crate::syntax::beside;

pub struct Unbuilt {
    pub advice: &'static str,
    /// The files of a folder are built together, so one message serves for all.
    pub is_whole_folder: bool,
    /// The names that the compiler's output may have.
    outputs: Vec<String>,
}

impl Unbuilt {
    pub fn of(file_name: &str) -> Option<Self> {
        let (stem, extension) = file_name.rsplit_once('.')?;
        let (advice, endings): (_, &[&str]) = match extension.to_ascii_lowercase().as_str() {
            "bicep" => {
                ("a Bicep file is not checked until it is built; run `bicep build` and check the JSON", &["json"])
            }
            "bicepparam" => (
                "a Bicep parameter file is not used until it is built; run `bicep build-params` and give the JSON with --parameters",
                &["json", "parameters.json"],
            ),
            "tf" => (
                "`.tf` files are not checked; run `terraform plan -out FILE` and check the output of `terraform show -json FILE`",
                &[],
            ),
            "tfvars" => ("a `.tfvars` file is not read; give its values as `.tfvars.json`, or with --param", &[]),
            _ => return None,
        };
        let outputs = endings.iter().map(|end| Neighbours::key(&format!("{stem}.{end}"))).collect();
        Some(Self { advice, is_whole_folder: extension.eq_ignore_ascii_case("tf"), outputs })
    }

    /// Of some source files, by name and text, those whose output is among `names` or is part of such an output.
    pub fn built_among(sources: &[(&str, &str)], names: &HashSet<String>) -> HashSet<String> {
        let has_output = |name| Self::of(name).is_some_and(|it| it.outputs.iter().any(|output| names.contains(output)));
        let mut pending: Vec<_> = sources.iter().filter(|(name, _)| has_output(name)).collect();
        let mut built = HashSet::default();
        while let Some((name, text)) = pending.pop() {
            if built.insert(Neighbours::key(name)) {
                let uses = text.lines().filter(|line| line.starts_with("module ") || line.starts_with("import "));
                for path in uses.filter_map(|line| line.split('\'').nth(1)) {
                    let module = Neighbours::key(&beside(name, path));
                    pending.extend(sources.iter().find(|(name, _)| Neighbours::key(name) == module));
                }
            }
        }
        built
    }
}
