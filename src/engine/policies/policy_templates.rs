//! The policies that an ARM template declares, as it would deploy them.

use bylaw_formats::arm::{self, is_template};
use bylaw_formats::{Document, Parameters, Reading, Wanted};
use bylaw_model::codes::UNCODED;
use bylaw_model::diagnostic::{Diagnostic, Problems, Result, Severity};
use bylaw_model::ids::FileId;
use bylaw_model::limits;
use bylaw_model::maps::HashSet;
use bylaw_model::resource::Resource;
use bylaw_model::value::{Span, Value};
use bylaw_syntax::path_key;

use super::policy_files::PolicyFiles;
use crate::source::Loaded;

const PROVIDER: &str = "microsoft.authorization/";
const TYPES: [&str; 4] = ["policydefinitions", "policysetdefinitions", "policyassignments", "policyexemptions"];

/// Opens a template's parameter file and linked templates. Returns their keys.
pub fn open_wanted(template: &Loaded, files: &mut PolicyFiles, problems: &Problems) -> HashSet<String> {
    let wants = |file: &Loaded, files: &PolicyFiles| -> Vec<String> {
        let roots = file.parsed.documents.iter();
        let name_of = |wanted| match wanted {
            Wanted::Document(name) | Wanted::Text(name) => Some(name),
            Wanted::Listing(_) => None,
        };
        roots.flat_map(|root| (arm::FORMAT.wants)(root, &file.name, &files.workspace)).filter_map(name_of).collect()
    };
    let (mut wanted, mut level) = (HashSet::default(), wants(template, files));
    for _ in 0..=limits::EMBEDDING {
        for name in std::mem::take(&mut level).iter().filter(|name| wanted.insert(path_key(name))) {
            level.extend(files.find(name, problems).iter().flat_map(|file| wants(file, files)));
        }
    }
    wanted
}

/// Each in the shape of the REST API.
pub fn declared(template: &Loaded, files: &PolicyFiles, problems: &Problems) -> Vec<Value> {
    let (found, parameters, context) = (Problems::default(), Parameters::default(), Value::ABSENT);
    let reading = Reading::new(&files.texts, &found, &parameters, &context, &files.workspace);
    for root in template.parsed.documents.iter().filter(|root| is_template(root)) {
        let document = Document { root, parsed: &template.parsed };
        (arm::FORMAT.read)(&document, &reading).unwrap_or_else(|error| found.error(error));
    }
    let policies: Vec<Resource> =
        reading.finish().resources().filter(|resource| is_policy(resource)).cloned().collect();
    // A mistake in a template of other things is no concern here, unless it may be what hid a policy.
    let concerns_policy = |file: FileId| files.texts.get(file).is_some_and(|file| mentions_policy(&file.text));
    let is_of_interest = !template.discovered || !policies.is_empty() || concerns_policy(template.file);
    for (severity, error) in found.take().into_iter().filter(|(_, it)| is_of_interest || concerns_policy(it.span.file))
    {
        match severity {
            Severity::Error => problems.error(error),
            Severity::Warning | Severity::Gap => problems.warn(UNCODED, error.span, &error.message),
        }
    }
    if policies.is_empty() && !template.discovered {
        problems.error(Diagnostic::new(UNCODED, Span::whole(template.file), "the template deploys no policy"));
    }
    policies.iter().filter_map(|policy| rest_shape(policy).map_err(|error| problems.error(error)).ok()?).collect()
}

fn is_policy(resource: &Resource) -> bool {
    resource.type_name.to_ascii_lowercase().strip_prefix(PROVIDER).is_some_and(|name| TYPES.contains(&name))
}

fn mentions_policy(text: &str) -> bool {
    let text = text.to_ascii_lowercase();
    TYPES.iter().any(|name| text.contains(&format!("{PROVIDER}{name}")))
}

fn rest_shape(resource: &Resource) -> Result<Option<Value>> {
    let exists = resource.exists.sketch();
    let Some(exists) = exists.as_bool() else {
        let cause = exists.as_unknown().map(|unknown| format!(": {}", unknown.cause)).unwrap_or_default();
        return Err(Diagnostic::new(
            UNCODED,
            resource.span,
            format!("it is not known whether `{}` is deployed{cause}", resource.origin.label),
        ));
    };
    let value = resource.value.sketch();
    let member = |key| (key, value.find(key).cloned().unwrap_or_default());
    let name = ("name", Value::from(resource.origin.label.clone()).at(resource.name.span));
    let members = [name, member("id"), member("identity"), member("location"), member("properties")];
    Ok(exists.then(|| Value::object(members).at(resource.span)))
}
