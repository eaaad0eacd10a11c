//! Parses and writes the JSON text of a baseline file.

use bylaw_engine::{Refusal, Source, parse_data};
use bylaw_model::json::to_pretty_json;
use bylaw_model::value::Value;
use serde::Serialize;

use super::Host;
use super::entry::{Entry, Identity, Item, Version};
use super::spelling::{SortKey, sorted};

const IDENTITY_KEYS: &[&str] =
    &["file", "resource", "type", "parent", "policy", "assignment", "referenceId", "verdict"];
const ITEM_KEYS: &[&str] = &["scope", "pending", "limits", "evidence", "items"];

/// What is wrong with an entry, as the end of a sentence about it.
type Mistake = String;

#[derive(Serialize)]
struct BaselineFile {
    version: Version,
    findings: Vec<Entry>,
}

/// Writes the file's text, which does not depend on the order of the entries.
pub fn write(mut entries: Vec<Entry>, host: &dyn Host) -> String {
    entries.sort_by_cached_key(|entry| SortKey::of(&(entry.identity.key(host) + &entry.item.content())));
    let file = BaselineFile { version: Version::CURRENT, findings: entries };
    to_pretty_json(&file) + "\n"
}

pub fn read(source: Source) -> Result<Vec<Entry>, Refusal> {
    let path = source.name.clone();
    let refusal = |message: &str| Refusal::new(format!("{path}: {message}"));
    // The file may quote a character that a document has lost, so the warning about that is dropped.
    let root = parse_data(source)?.value;
    let Some(version) = member(&root, "version") else {
        return Err(refusal("not a baseline: it has no `version`"));
    };
    let Some(version) = read_version(version) else {
        return Err(refusal("unknown `version`; this release of Bylaw reads baselines of version 1 and 2"));
    };
    let Some(findings) = member(&root, "findings").and_then(Value::as_array) else {
        return Err(refusal("not a baseline: it has no list of `findings`"));
    };
    let mut entries = Vec::new();
    for (index, entry) in findings.iter().enumerate() {
        entries.push(read_entry(entry, version).map_err(|mistake| refusal(&format!("`findings[{index}]` {mistake}")))?);
    }
    Ok(entries)
}

/// Unlike [`Value::get`], this gives a null, which is a mistake wherever it stands.
fn member<'a>(object: &'a Value, key: &str) -> Option<&'a Value> {
    object.members().iter().find(|member| &*member.key == key).map(|member| &member.value)
}

fn read_version(value: &Value) -> Option<Version> {
    [Version::One, Version::Two].into_iter().find(|version| value.as_number() == Some(u8::from(*version).into()))
}

fn read_entry(entry: &Value, file_version: Version) -> Result<Entry, Mistake> {
    if entry.as_object().is_none() {
        return Err("must be an object".into());
    }
    let version = match member(entry, "version").map(read_version) {
        None => file_version,
        Some(Some(Version::One)) => Version::One,
        Some(_) => return Err("has an unknown `version`".into()),
    };
    let item_keys = match version {
        Version::One => &["evidence"],
        Version::Two => ITEM_KEYS,
    };
    require_known_keys(entry, &[IDENTITY_KEYS, &["version"], item_keys].concat())?;
    Ok(Entry { identity: read_identity(entry)?, version, item: read_item(entry)? })
}

fn read_identity(entry: &Value) -> Result<Identity, Mistake> {
    let text = |key: &str| match member(entry, key).and_then(Value::as_str) {
        Some(text) => Ok(text.to_owned()),
        None => Err(format!("needs text for `{key}`")),
    };
    let optional_text = |key: &str| if member(entry, key).is_some() { text(key).map(Some) } else { Ok(None) };
    let identity = Identity {
        file: text("file")?,
        resource: text("resource")?,
        type_name: text("type")?,
        parent: optional_text("parent")?,
        policy: text("policy")?,
        assignment: optional_text("assignment")?,
        reference_id: optional_text("referenceId")?,
        verdict: text("verdict")?,
    };
    if identity.verdict != "fail" && identity.verdict != "unknown" {
        return Err("needs a `verdict` of `fail` or `unknown`".into());
    }
    Ok(identity)
}

fn read_item(object: &Value) -> Result<Item, Mistake> {
    let scope = match member(object, "scope") {
        Some(scope) if scope.as_object().is_none() => return Err("needs an object for `scope`".into()),
        Some(scope) => scope.members(),
        None => &[],
    };
    let inner_items = match member(object, "items").map(Value::as_array) {
        Some(Some(items)) if items.iter().all(|item| item.as_object().is_some()) => items,
        Some(_) => return Err("needs a list of objects for `items`".into()),
        None => &[],
    };
    for inner in inner_items {
        require_known_keys(inner, ITEM_KEYS)?;
    }

    let mut item = Item::default();
    for term in scope {
        item.scope.insert(term.key.to_string(), read_texts(&term.key, &term.value)?);
    }
    if let Some(pending) = member(object, "pending") {
        item.pending = read_texts("pending", pending)?;
    }
    if let Some(limits) = member(object, "limits") {
        item.limits = read_texts("limits", limits)?;
    }
    item.evidence = read_texts("evidence", member(object, "evidence").unwrap_or(&Value::ABSENT))?;
    for inner in inner_items {
        item.items.push(read_item(inner)?);
    }
    Ok(item)
}

fn read_texts(key: &str, list: &Value) -> Result<Vec<String>, Mistake> {
    let texts = list.as_array().and_then(|items| items.iter().map(|item| item.as_str().map(String::from)).collect());
    texts.map(sorted).ok_or_else(|| format!("needs a list of texts for `{key}`"))
}

fn require_known_keys(object: &Value, known: &[&str]) -> Result<(), Mistake> {
    match object.members().iter().find(|member| !known.contains(&&*member.key)) {
        Some(unknown) => Err(format!("has the unknown key `{}`", unknown.key)),
        None => Ok(()),
    }
}
