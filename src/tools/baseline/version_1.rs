//! Supports baseline entries of format version 1, which list the fields that their rule read.
//!
//! Some bundled rules read other fields now, so their findings are compared as the condition that wrote the entry sees
//! them. `version-1-conditions.json` holds the `if` of each bundled policy that has changed since.

use bylaw_engine::{Refusal, Source};
use bylaw_iam::BINDING_TYPE;
use bylaw_model::maps::{HashMap, HashSet};
use bylaw_model::value::{Object, Value};
use bylaw_report::Finding;
use regex_lite::Regex;

use super::entry::{Item, Version};
use super::findings::as_json_tree;
use super::spelling::{SECRET, UNKNOWN, line};
use super::{Baseline, matching};

/// Where a definition has its condition.
const CONDITION_PATH: [&str; 3] = ["properties", "policyRule", "if"];

/// A string, a number or a digest, as a line of evidence has it.
const STORED_SCALAR: &str = r"(?:'(?:[^']|'')*'|[\d.-]+|sha256:\w+|<secret>)";

impl Baseline {
    pub fn has_version_1_entries(&self) -> bool {
        self.entries.iter().any(|entry| entry.version == Version::One)
    }

    /// The packs with the conditions that wrote the entries of version 1, or nothing if none of those has changed.
    /// `conditions` is the text of `version-1-conditions.json`.
    pub fn packs_of_version_1(&self, mut packs: Vec<Source>, conditions: &str) -> Result<Option<Vec<Source>>, Refusal> {
        let entries = self.entries.iter().filter(|entry| entry.version == Version::One);
        let policies: HashSet<&str> = entries.map(|entry| entry.identity.policy.as_str()).collect();
        let conditions = parse_bundled(conditions)?;
        let wanted = conditions.members().iter().filter(|member| policies.contains(&*member.key));
        let wanted: HashMap<&str, &Value> = wanted.map(|member| (&*member.key, &member.value)).collect();
        if wanted.is_empty() {
            return Ok(None);
        }
        for pack in packs.iter_mut().filter(|pack| pack.unreadable.is_none()) {
            let definitions = parse_bundled(&pack.text)?.map_children(|definition| {
                match definition.get("name").and_then(Value::as_str).and_then(|name| wanted.get(name)) {
                    Some(condition) => replaced(definition, &CONDITION_PATH, condition),
                    None => definition.clone(),
                }
            });
            pack.text = definitions.to_string();
        }
        Ok(Some(packs))
    }
}

fn parse_bundled(text: &str) -> Result<Value, Refusal> {
    serde_json::from_str(text).map_err(|error| Refusal::new(format!("a file of Bylaw's own is damaged: {error}")))
}

/// The object with another value at a path of keys.
fn replaced(object: &Value, path: &[&str], value: &Value) -> Value {
    let Some((key, rest)) = path.split_first() else { return value.clone() };
    let mut members = object.members().to_vec();
    for member in members.iter_mut().filter(|member| &*member.key == *key) {
        member.value = replaced(&member.value, rest, value);
    }
    Object::new(members).into()
}

/// Every offending field and its value, for all the items together.
pub fn evidence_lines(result: &Finding) -> Vec<String> {
    let mut lines: Vec<String> =
        result.evidence.iter().map(|(field, value)| line(field, &as_json_tree(value))).collect();
    let is_unknown = |line: &String| line.strip_suffix(UNKNOWN).is_some_and(|start| start.ends_with(" is "));
    // Under version 1 a binding left out what was not known of it, such as a managed policy's actions.
    if &*result.resource.type_name == BINDING_TYPE && lines.iter().any(is_unknown) {
        // The count of an unknown list is given as the least that it can be.
        let is_zero_count = |line: &String| line.starts_with("count(") && line.ends_with(") is 0");
        lines.retain(|line| !is_unknown(line) && !is_zero_count(line));
    }
    lines
}

/// Version 1 spelt out what only looks like a secret, and a finding now has `<secret>` in its place.
pub fn covers(old: &Item, now: &Item) -> bool {
    if matching::covers(old, now) {
        return true;
    }
    let (masked, plain): (Vec<&String>, Vec<&String>) = now.evidence.iter().partition(|line| line.contains(SECRET));
    if masked.is_empty() {
        return false;
    }
    let mut unused: Vec<&String> = old.evidence.iter().collect();
    for line in plain {
        let Some(position) = unused.iter().position(|stored| *stored == line) else { return false };
        unused.remove(position);
    }
    for line in masked {
        let pieces: Vec<String> = line.split(SECRET).map(regex_lite::escape).collect();
        let Ok(pattern) = Regex::new(&format!("^{}$", pieces.join(STORED_SCALAR))) else { return false };
        let Some(position) = unused.iter().position(|stored| pattern.is_match(stored)) else { return false };
        unused.remove(position);
    }
    true
}
