//! Finds the projects of tools that generate documents, such as the CDK and Serverless, and whether they have been
//! built.

use bylaw_syntax::{beside, has_top_level_key};

use super::{SourceTree, Unbuilt, UnbuiltSources, base_name};

struct Project {
    file_names: &'static [&'static str],
    /// Tells the file's text from that of other files with its name.
    matches: fn(&str) -> bool,
    output: Option<Output>,
    advice: &'static str,
}

/// Where a tool writes its documents by default. Other files there do not show that it has run.
struct Output {
    folder: &'static str,
    name_ending: &'static str,
}

const SERVERLESS_OUTPUT: Option<Output> = Some(Output { folder: ".serverless", name_ending: "update-stack.json" });

const SERVERLESS_ADVICE: &str = "a Serverless Framework service is not checked until it is packaged; run `serverless package` and check `.serverless/cloudformation-template-update-stack.json`";

static PROJECTS: [Project; 8] = [
    Project {
        file_names: &["serverless.yml", "serverless.yaml", "serverless.json"],
        matches: |text| has_top_level_key(text, "service"),
        output: SERVERLESS_OUTPUT,
        advice: SERVERLESS_ADVICE,
    },
    Project {
        file_names: &["serverless.ts", "serverless.js", "serverless.cjs", "serverless.mjs"],
        matches: |text| text.contains("service") && text.contains("provider"),
        output: SERVERLESS_OUTPUT,
        advice: SERVERLESS_ADVICE,
    },
    Project {
        file_names: &["cdk.json"],
        matches: |text| has_top_level_key(text, "app"),
        output: Some(Output { folder: "cdk.out", name_ending: ".template.json" }),
        advice: "a CDK app is not checked until it is synthesised; run `cdk synth` and check `cdk.out`",
    },
    Project {
        file_names: &["cdktf.json"],
        matches: |text| has_top_level_key(text, "app"),
        output: Some(Output { folder: "cdktf.out", name_ending: ".tf.json" }),
        advice: "a cdktf app is not checked until it is synthesised; run `cdktf synth` and check `cdktf.out`",
    },
    Project {
        file_names: &["cdk8s.yaml"],
        matches: |text| has_top_level_key(text, "app"),
        output: Some(Output { folder: "dist", name_ending: ".yaml" }),
        advice: "a cdk8s app is not checked until it is synthesised; run `cdk8s synth` and check `dist`",
    },
    Project {
        file_names: &["Pulumi.yaml", "Pulumi.yml"],
        matches: |text| has_top_level_key(text, "runtime"),
        output: None,
        advice: "a Pulumi program is not checked until it is previewed; run `pulumi preview --json | bylaw check -`",
    },
    Project {
        file_names: &["helmfile.yaml", "helmfile.yml", "helmfile.yaml.gotmpl"],
        matches: |text| has_top_level_key(text, "releases") || has_top_level_key(text, "helmfiles"),
        output: None,
        advice: "a Helmfile is not checked until it is rendered; run `helmfile template | bylaw check -`",
    },
    Project {
        file_names: &["terragrunt.hcl"],
        matches: |_| true,
        output: None,
        advice: "a Terragrunt unit is not checked; run `terragrunt plan -out FILE` and check the output of `terragrunt show -json FILE`",
    },
];

pub(super) fn is_project_name(base_name: &str) -> bool {
    project_named(base_name).is_some()
}

fn project_named(base_name: &str) -> Option<&'static Project> {
    // A service may have a file for each stage, such as `serverless.prod.yml`.
    let is_service =
        base_name.starts_with("serverless") && (base_name.ends_with(".yml") || base_name.ends_with(".yaml"));
    let usual_name = if is_service { "serverless.yml" } else { base_name };
    PROJECTS.iter().find(|project| project.file_names.contains(&usual_name))
}

pub(super) fn find(tree: &SourceTree<'_>, found: &mut UnbuiltSources) {
    for (position, file) in tree.all() {
        let Some(project) = project_named(base_name(file.name)) else {
            continue;
        };
        if !(project.matches)(file.text) {
            continue;
        }
        let is_built = project.output.as_ref().is_some_and(|output| {
            tree.under(&beside(file.name, output.folder)).iter().any(|(path, ..)| path.ends_with(output.name_ending))
        });
        if is_built {
            found.built.insert(position);
        } else {
            found.unbuilt.push(Unbuilt::new(position, project.advice));
        }
    }
}
