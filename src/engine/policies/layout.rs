//! Handles the file conventions of policy repositories: a definition split over several files, or named after its
//! folder.

use bylaw_formats::{ParsedFile, PolicyFiles};
use bylaw_model::diagnostic::Problems;
use bylaw_model::value::{Member, Object, Value};

const RULES_ENDING: &str = ".rules.json";
const GENERIC_STEMS: [&str; 4] = ["azurepolicy", "azurepolicyset", "policy", "policyset"];

/// Returns a file's documents. `X.rules.json` is skipped if there is an `X.json`, and is otherwise joined with
/// `X.parameters.json`.
pub fn joined(file: &ParsedFile, files: &mut PolicyFiles, problems: &Problems) -> Vec<Value> {
    let documents = &file.parsed.documents;
    let (Some(stem), [rule]) = (file.name.strip_suffix(RULES_ENDING), documents.as_slice()) else {
        return documents.clone();
    };
    let parameters = format!("{stem}.parameters.json");
    let is_whole =
        |root: &Value| root.get_ignoring_case("properties").unwrap_or(root).get_ignoring_case("policyRule").is_some();
    if files.get(&format!("{stem}.json")).is_some_and(|whole| whole.parsed.documents.iter().any(is_whole)) {
        files.workspace.claim(&parameters);
        files.workspace.claim(&file.name);
        return Vec::new();
    }
    if rule.get_ignoring_case("if").is_none() || rule.get_ignoring_case("parameters").is_some() {
        return documents.clone();
    }
    let declared = files.claim(&parameters, problems).and_then(|file| file.parsed.documents.first().cloned());
    let members = rule.members().iter().cloned().chain(declared.map(|it| Member::new("parameters", it)));
    vec![Value::from(Object::new(members.collect())).at(rule.span)]
}

/// A file name whose stem is the name for a policy that has none.
pub fn naming_file(path: &str) -> String {
    let mut segments = path.rsplit(['/', '\\']);
    let file = segments.next().unwrap_or(path);
    let stem = file.strip_suffix(RULES_ENDING).or_else(|| Some(file.rsplit_once('.')?.0)).unwrap_or(file);
    let is_generic = GENERIC_STEMS.iter().any(|generic| generic.eq_ignore_ascii_case(stem));
    let folder = segments.next().filter(|folder| is_generic && !matches!(*folder, "" | "." | ".."));
    format!("{}.json", folder.unwrap_or(stem))
}
