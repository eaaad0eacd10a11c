//! From an alias to its path: by the user's catalog, else by a table of irregular names, else by convention.

use std::rc::Rc;

use bylaw_model::codes::UNCODED;
use bylaw_model::diagnostic::{Diagnostic, Result};
use bylaw_model::maps::HashMap;
use bylaw_model::value::Value;
use bylaw_model::value::text::{fold, same_ignoring_case};

use crate::field::steps;
use crate::irregular_aliases::{self, Irregular};
use crate::{Step, keys};

pub const EXPORT_ALIASES: &str = "az provider list --expand resourceTypes/aliases";

/// The keys that stand beside `properties` in a resource.
const ENVELOPE: [&str; 9] =
    ["sku", "kind", "identity", "zones", "plan", "location", "extendedLocation", "managedBy", "systemData"];
/// The fixed names of child resources, which aliases put before the path.
const SINGLETONS: [&str; 3] = ["default", "web", "current"];

const MOST_DOTTED_TYPES: usize = 3;

pub fn is_envelope_key(key: &str) -> bool {
    ENVELOPE.iter().any(|name| name.eq_ignore_ascii_case(key))
}

/// A key of an alias that no catalog has placed.
#[derive(Debug, PartialEq)]
pub struct Guess {
    pub key: Rc<str>,
    /// It looks like a singleton's name or a discriminator's value, and so may be no key at all.
    pub may_be_extra: bool,
    pub alias: Rc<str>,
}

#[derive(Debug)]
pub struct AliasPath {
    /// A resource type, or a namespace for an alias that serves all its types.
    owner: Rc<str>,
    /// Empty for the default path.
    versions: Vec<Rc<str>>,
    pub steps: Vec<Step>,
    /// False only where the catalog says so.
    pub modifiable: bool,
    /// For a name in the table of irregular ones, the path by convention, which older API versions may use.
    pub conventional: Option<Box<AliasPath>>,
}

/// Never empty. For each type, the paths for certain versions come before the default.
#[derive(Debug)]
pub struct Alias(Vec<AliasPath>);

impl Alias {
    pub fn path<'v>(&self, type_name: &str, version: &dyn Fn() -> Option<&'v str>) -> Option<&AliasPath> {
        self.0.iter().find(|path| {
            let length = path.owner.len();
            let is_whole = match type_name.as_bytes().get(length) {
                None => true,
                Some(next) => *next == b'/' && !path.owner.contains('/'),
            };
            let listed = |version: &str| path.versions.iter().any(|listed| listed.eq_ignore_ascii_case(version));
            is_whole
                && type_name.get(..length).is_some_and(|start| same_ignoring_case(start, &path.owner))
                && (path.versions.is_empty() || version().is_some_and(listed))
        })
    }

    /// Steps that show its shape, for a type on which it selects nothing.
    pub fn any_steps(&self) -> &[Step] {
        self.0.first().map_or(&[], |path| &path.steps)
    }
}

struct Entry {
    type_name: Rc<str>,
    record: Value,
}

/// Records are kept as they were read, since a run uses a few hundred of some 76,000.
#[derive(Default)]
pub struct Catalog(HashMap<String, Vec<Entry>>);

impl Catalog {
    /// Adds providers as the Azure CLI or PowerShell lists them, or a flat list of aliases.
    pub fn load(&mut self, document: &Value) -> Result<()> {
        if self.add(document, "", None)? == 0 && document.as_array() != Some(&[]) {
            return Err(Diagnostic::new(
                UNCODED,
                document.span,
                format!("there is no alias here; export them with `{EXPORT_ALIASES}`"),
            ));
        }
        Ok(())
    }

    fn add(&mut self, node: &Value, namespace: &str, type_name: Option<&Rc<str>>) -> Result<usize> {
        let text = |key| node.find(key).and_then(Value::as_str);
        if let Some(items) = node.as_array() {
            return items.iter().map(|item| self.add(item, namespace, type_name)).sum();
        }
        let namespace = text("namespace").unwrap_or(namespace);
        let own_type = text("resourceType").map(|name| Rc::from(format!("{namespace}/{name}")));
        if let Some(children) = ["value", "resourceTypes", "aliases"].into_iter().find_map(|key| node.find(key)) {
            return self.add(children, namespace, own_type.as_ref());
        }
        let Some(name) = text("name").filter(|_| node.find("defaultPath").or(node.find("paths")).is_some()) else {
            return Ok(0);
        };
        let type_name = match type_name {
            Some(type_name) => type_name.clone(),
            None => keys::string(keys::required(node, "type", "an alias")?, "the type of an alias")?.into(),
        };
        let entries = self.0.entry(fold(name).into_owned()).or_default();
        entries.retain(|entry| !same_ignoring_case(&entry.type_name, &type_name));
        entries.push(Entry { type_name, record: node.clone() });
        Ok(1)
    }

    /// False for every name if no catalog was given.
    pub fn lacks(&self, name: &str) -> bool {
        !self.0.is_empty() && !self.0.contains_key(&*fold(name))
    }

    /// The aliases that a misspelt one may stand for: those of its type, and those that differ from it at one place.
    pub fn names_like(&self, name: &str) -> Vec<&str> {
        let name = fold(name);
        let owner = name.rsplit_once('/').map(|(owner, _)| owner);
        let mut names = Vec::new();
        for (known, entries) in &self.0 {
            let start = known.bytes().zip(name.bytes()).take_while(|(a, b)| a == b).count();
            let end = known.bytes().rev().zip(name.bytes().rev()).take_while(|(a, b)| a == b).count();
            if start + end + 3 >= name.len().max(known.len()) || known.rsplit_once('/').map(|it| it.0) == owner {
                names.extend(entries.first().and_then(|entry| entry.record.find("name")?.as_str()));
            }
        }
        names.sort();
        names
    }

    pub(super) fn resolve(&self, name: &str) -> Result<Alias, String> {
        let listed: Vec<AliasPath> = self.0.get(&*fold(name)).into_iter().flatten().flat_map(Entry::paths).collect();
        if !listed.is_empty() {
            return Ok(Alias(listed));
        }
        let unlisted = |owner: &str, steps| AliasPath {
            owner: owner.into(),
            versions: Vec::new(),
            steps,
            modifiable: true,
            conventional: None,
        };
        let (owner, path) = name.rsplit_once('/').unwrap_or_default();
        let by_convention = conventional(path, name)?;
        let mut paths = Vec::new();
        for Irregular { owner, path, rest } in irregular_aliases::find(name) {
            let known = steps(&path)?.len();
            let mut steps = steps(&format!("{path}{rest}"))?;
            guess(steps.get_mut(known..).unwrap_or_default(), name, false);
            let conventional = Some(Box::new(unlisted(owner, by_convention.clone())));
            paths.push(AliasPath { conventional, ..unlisted(owner, steps) });
        }
        if paths.is_empty() {
            paths.push(unlisted(owner, by_convention));
            // Some aliases join a child type to its parent with a dot: `galleries/applications.eula`.
            let (mut child_type, mut rest) = (owner.to_owned(), path);
            for _ in 0..MOST_DOTTED_TYPES {
                let Some((child, after)) = rest.split_once('.') else { break };
                let Ok(steps) = conventional(after, name) else { break };
                (child_type, rest) = (format!("{child_type}/{child}"), after);
                paths.push(unlisted(&child_type, steps));
            }
        }
        Ok(Alias(paths))
    }
}

impl Entry {
    fn paths(&self) -> impl Iterator<Item = AliasPath> {
        let default_metadata = self.record.find("defaultMetadata");
        let path = move |path: &Value, versions: Vec<Rc<str>>, metadata: Option<&Value>| {
            let is_stated = |metadata: &&Value| metadata.find("type").and_then(Value::as_str) != Some("NotSpecified");
            let attributes = metadata.filter(is_stated).or(default_metadata).and_then(|it| it.find("attributes"));
            let modifiable = attributes.and_then(Value::as_str).is_none_or(|text| fold(text).contains("modifiable"));
            let steps = steps(path.as_str()?).ok()?;
            Some(AliasPath { owner: self.type_name.clone(), versions, steps, modifiable, conventional: None })
        };
        let listed = self.record.find("paths").map(Value::items).unwrap_or_default();
        let versioned = listed.iter().filter_map(move |entry| {
            let versions = entry.find("apiVersions")?.items().iter().filter_map(Value::as_str).map(Rc::from);
            path(
                entry.find("path")?,
                Some(versions.collect::<Vec<_>>()).filter(|it| !it.is_empty())?,
                entry.find("metadata"),
            )
        });
        let default = self.record.find("defaultPath").or_else(|| listed.first()?.find("path"));
        versioned.chain(default.and_then(|default| path(default, Vec::new(), None)))
    }
}

fn conventional(path: &str, alias: &str) -> Result<Vec<Step>, String> {
    let mut steps = steps(path)?;
    let in_envelope = steps.first().and_then(Step::key).is_some_and(is_envelope_key);
    guess(&mut steps, alias, true);
    if !in_envelope {
        steps.insert(0, Step::Key("properties".into()));
    }
    Ok(steps)
}

fn guess(steps: &mut [Step], alias: &str, from_start: bool) {
    let alias: Rc<str> = alias.into();
    let followed_by_key: Vec<bool> = steps.iter().skip(1).map(|next| matches!(next, Step::Key(_))).collect();
    for (index, step) in steps.iter_mut().enumerate() {
        if let Step::Key(key) = step {
            // The names of properties start in lower case, and the values of discriminators in upper.
            let named = key.starts_with(|c: char| c.is_uppercase() || c == '#')
                || (from_start && index == 0 && SINGLETONS.contains(&&**key));
            let may_be_extra = named && followed_by_key.get(index) == Some(&true);
            *step = Step::Guess(Rc::new(Guess { key: key.clone(), may_be_extra, alias: alias.clone() }));
        }
    }
}
