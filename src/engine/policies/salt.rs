//! Salt's policy states, as the definitions and assignments that they create and remove.

use bylaw_formats::salt::{self, State};
use bylaw_model::codes::UNCODED;
use bylaw_model::diagnostic::{Diagnostic, Problems, Result};
use bylaw_model::value::{Member, Object, Span, Value};
use bylaw_policy::{Library, Origin};
use bylaw_syntax::{beside, parse_embedded};

use super::policy_files::PolicyFiles;
use crate::source::Loaded;

const RULE_ARGUMENTS: [&str; 3] = ["policy_rule", "policy_rule_json", "policy_rule_file"];
const DEFINITION_ARGUMENTS: [(&str, &str); 6] = [
    ("policy_type", "policyType"),
    ("mode", "mode"),
    ("display_name", "displayName"),
    ("description", "description"),
    ("metadata", "metadata"),
    ("parameters", "parameters"),
];
const ASSIGNMENT_ARGUMENTS: [(&str, &str); 6] = [
    ("scope", "scope"),
    ("display_name", "displayName"),
    ("description", "description"),
    ("parameters", "parameters"),
    ("not_scopes", "notScopes"),
    ("enforcement_mode", "enforcementMode"),
];
const RUN_CONDITIONS: [&str; 8] =
    ["onlyif", "unless", "creates", "onchanges", "onchanges_any", "onfail", "onfail_any", "onfail_all"];
const PROVIDER: &str = "/providers/Microsoft.Authorization";

pub enum Step {
    /// An object in the shape of the REST API.
    Create(Value),
    RemoveDefinition(String),
    RemoveAssignment {
        name: String,
        scope: Value,
    },
}

impl Step {
    pub fn apply(&self, library: &mut Library, problems: &Problems) {
        match self {
            Self::Create(object) => {
                library.load(object, Origin { file_name: "", discovered: false, packed: false }, problems);
            }
            Self::RemoveDefinition(name) => library.remove_definition(name),
            Self::RemoveAssignment { name, scope } => library.remove_assignment(name, scope),
        }
    }
}

pub fn steps(file: &Loaded, files: &mut PolicyFiles, problems: &Problems) -> Vec<Step> {
    let states = file.parsed.documents.iter().flat_map(|document| salt::states(document, problems));
    let step = |state: State| step(&state, &file.name, files, problems).map_err(|error| problems.error(error)).ok()?;
    states.filter_map(step).collect()
}

fn step(state: &State, file_name: &str, files: &mut PolicyFiles, problems: &Problems) -> Result<Option<Step>> {
    Ok(Some(match &*state.function {
        "policy_definition_present" => Step::Create(definition(state, file_name, files, problems)?),
        "policy_assignment_present" => Step::Create(assignment(state)?),
        "policy_definition_absent" => Step::RemoveDefinition(removed_name(state)?),
        "policy_assignment_absent" => {
            Step::RemoveAssignment { name: removed_name(state)?, scope: state.required("scope")?.clone() }
        }
        _ => return salt::refuse_misspelt(state).map(|()| None),
    }))
}

/// A removal that may not run would leave a policy in force and unchecked.
fn removed_name(state: &State) -> Result<String> {
    match RUN_CONDITIONS.iter().find(|key| state.arguments.get(key).is_some()) {
        Some(key) => Err(Diagnostic::new(
            UNCODED,
            state.span,
            format!("with `{key}`, it is not known whether the policy is removed"),
        )),
        None => text_of(&state.name, "name"),
    }
}

fn text_of(value: &Value, argument: &str) -> Result<String> {
    value
        .text()
        .map(String::from)
        .ok_or_else(|| Diagnostic::new(UNCODED, value.span, format!("`{argument}` must be a string")))
}

fn object(members: Vec<Member>, span: Span) -> Value {
    Value::from(Object::new(members)).at(span)
}

fn assignment(state: &State) -> Result<Value> {
    let (scope, definition) = (text_of(state.required("scope")?, "scope")?, state.required("definition_name")?);
    let definition_id = format!("{PROVIDER}/policyDefinitions/{}", text_of(definition, "definition_name")?);
    let mut properties = state.renamed(&ASSIGNMENT_ARGUMENTS);
    properties.push(Member::new("policyDefinitionId", Value::from(definition_id).at(definition.span)));
    let id = format!("{}{PROVIDER}/policyAssignments/{}", scope.trim_end_matches('/'), text_of(&state.name, "name")?);
    let members = [("name", state.name.clone()), ("id", id.into()), ("properties", object(properties, state.span))];
    Ok(Value::object(members).at(state.span))
}

fn definition(state: &State, file_name: &str, files: &mut PolicyFiles, problems: &Problems) -> Result<Value> {
    let given: Vec<_> = RULE_ARGUMENTS.iter().filter_map(|key| Some((*key, state.arguments.get(key)?))).collect();
    let &[(argument, value)] = given.as_slice() else {
        let message = "give exactly one of `policy_rule`, `policy_rule_json` and `policy_rule_file`";
        return Err(Diagnostic::new(UNCODED, state.span, message));
    };
    let documents = match argument {
        "policy_rule_json" => parse_embedded(value, &files.texts)?.documents,
        "policy_rule_file" => rule_file(state, value, file_name, files, problems)?,
        _ => vec![value.clone()],
    };
    let [content] = documents.as_slice() else {
        return Err(Diagnostic::new(UNCODED, value.span, format!("`{argument}` must hold one definition")));
    };
    let mut beside_rule = state.renamed(&DEFINITION_ARGUMENTS);
    let (name, properties) = match content.get("properties").filter(|_| argument != "policy_rule") {
        Some(properties) if beside_rule.is_empty() => (content.get("name").unwrap_or(&state.name), properties.clone()),
        Some(_) => {
            let message =
                format!("with `{argument}`, Salt takes the mode, parameters and descriptions from the JSON alone");
            return Err(Diagnostic::new(UNCODED, state.span, message));
        }
        None => {
            if argument != "policy_rule" {
                problems.warn(
                    UNCODED,
                    value.span,
                    format!("Salt needs a whole definition in `{argument}`, with `properties.policyRule`"),
                );
            }
            beside_rule.push(Member::new("policyRule", content.clone()));
            (&state.name, object(beside_rule, state.span))
        }
    };
    Ok(Value::object([("name", name.clone()), ("properties", properties)]).at(state.span))
}

fn rule_file(
    state: &State,
    path: &Value,
    from: &str,
    files: &mut PolicyFiles,
    problems: &Problems,
) -> Result<Vec<Value>> {
    let refuse = |message: &str| Diagnostic::new(UNCODED, path.span, message);
    let candidates = candidates(&text_of(path, "policy_rule_file")?, from).ok_or_else(|| {
        refuse("a remote `policy_rule_file` is never fetched; save it beside the state and give its path")
    })?;
    let found: Vec<_> = candidates.iter().filter_map(|name| files.claim(name, problems)).collect();
    let [file] = found.as_slice() else {
        return Err(refuse(match found.is_empty() {
            true => "the `policy_rule_file` was not found; give a folder that holds both it and the state",
            false => "several files could be this `policy_rule_file`, depending on Salt's file roots",
        }));
    };
    let has_jinja = files.texts.get(file.file).is_some_and(|it| it.text.contains("{{") || it.text.contains("{%"));
    let is_rendered = |engine: &Value| has_jinja || engine.as_str() != Some("jinja");
    if state.arguments.get("template").is_some_and(is_rendered) {
        return Err(refuse("a `policy_rule_file` that is a template cannot be read; give the rendered file"));
    }
    Ok(file.parsed.documents.clone())
}

/// The names that a path could stand for; none for a remote one. Any folder above the state may be a file root.
fn candidates(path: &str, from: &str) -> Option<Vec<String>> {
    match path.split_once("://") {
        Some(("salt", rooted)) => {
            let rooted = rooted.split('?').next().unwrap_or(rooted);
            let levels = from.split(['/', '\\']).filter(|segment| !matches!(*segment, "" | ".")).count();
            Some((0..levels).map(|up| beside(from, &("../".repeat(up) + rooted))).collect())
        }
        Some(("file", absolute)) => Some(vec![absolute.to_owned()]),
        Some(_) => None,
        None if path.starts_with('/') => Some(vec![path.to_owned()]),
        None => Some(vec![beside(from, path)]),
    }
}
