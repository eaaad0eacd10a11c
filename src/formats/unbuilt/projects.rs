//! The project files of tools that make their documents from a program.

use super::{SourceTree, Unbuilt, UnbuiltSources, base_name};
use crate::syntax::{beside, has_top_level_key};

struct Project {
    file_names: &'static [&'static str],
    /// Tells the file's text from that of other files with its name.
    matches: fn(&str) -> bool,
    /// Where the tool writes its documents by default.
    output_folder: Option<&'static str>,
    advice: &'static str,
}

const SERVERLESS_ADVICE: &str = "a Serverless Framework service is not checked until it is packaged; run `serverless package` and check `.serverless/cloudformation-template-update-stack.json`";

const PROJECTS: [Project; 7] = [
    Project {
        file_names: &["serverless.yml", "serverless.yaml", "serverless.json"],
        matches: |text| has_top_level_key(text, "service"),
        output_folder: Some(".serverless"),
        advice: SERVERLESS_ADVICE,
    },
    Project {
        file_names: &["serverless.ts", "serverless.js"],
        matches: |text| text.contains("service") && text.contains("provider"),
        output_folder: Some(".serverless"),
        advice: SERVERLESS_ADVICE,
    },
    Project {
        file_names: &["cdk.json"],
        matches: |text| has_top_level_key(text, "app"),
        output_folder: Some("cdk.out"),
        advice: "a CDK app is not checked until it is synthesised; run `cdk synth` and check `cdk.out`",
    },
    Project {
        file_names: &["cdktf.json"],
        matches: |text| has_top_level_key(text, "app"),
        output_folder: Some("cdktf.out"),
        advice: "a cdktf app is not checked until it is synthesised; run `cdktf synth` and check `cdktf.out`",
    },
    Project {
        file_names: &["cdk8s.yaml"],
        matches: |text| has_top_level_key(text, "app"),
        output_folder: Some("dist"),
        advice: "a cdk8s app is not checked until it is synthesised; run `cdk8s synth` and check `dist`",
    },
    Project {
        file_names: &["Pulumi.yaml", "Pulumi.yml"],
        matches: |text| has_top_level_key(text, "runtime"),
        output_folder: None,
        advice: "a Pulumi program is not checked until it is previewed; run `pulumi preview --json | bylaw check -`",
    },
    Project {
        file_names: &["terragrunt.hcl"],
        matches: |_| true,
        output_folder: None,
        advice: "a Terragrunt unit is not checked; run `terragrunt plan -out FILE` and check the output of `terragrunt show -json FILE`",
    },
];

pub(super) fn is_project_name(base_name: &str) -> bool {
    PROJECTS.iter().any(|project| project.file_names.contains(&base_name))
}

pub(super) fn find(tree: &SourceTree<'_>, found: &mut UnbuiltSources) {
    for (position, file) in tree.all() {
        let Some(project) = PROJECTS.iter().find(|project| project.file_names.contains(&base_name(file.name))) else {
            continue;
        };
        if !(project.matches)(file.text) {
            continue;
        }
        let is_built = project.output_folder.is_some_and(|folder| !tree.under(&beside(file.name, folder)).is_empty());
        if is_built {
            found.built.insert(position);
        } else {
            found.unbuilt.push(Unbuilt::new(position, project.advice));
        }
    }
}
