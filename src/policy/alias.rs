//! Resolves an Azure alias to a path in a resource: by the user's catalog, else by a table of irregular names, else by
//! convention.

use std::rc::Rc;

use bylaw_model::diagnostic::{Diagnostic, Result};
use bylaw_model::maps::HashMap;
use bylaw_model::value::Value;
use bylaw_model::value::text::{fold, same_ignoring_case};

use crate::field::parse_steps;
use crate::irregular_aliases::{self, Irregular};
use crate::{Step, codes, keys};

pub const EXPORT_ALIASES: &str = "az provider list --expand resourceTypes/aliases";

/// The keys that stand beside `properties` in a resource.
const ENVELOPE: [&str; 9] =
    ["sku", "kind", "identity", "zones", "plan", "location", "extendedLocation", "managedBy", "systemData"];
/// The fixed names of child resources, which aliases put before the path.
const SINGLETONS: [&str; 3] = ["default", "web", "current"];

/// How many child types an alias may join to its parent type with dots.
const MAX_DOTTED_TYPES: usize = 3;

pub fn is_envelope_key(key: &str) -> bool {
    ENVELOPE.iter().any(|name| name.eq_ignore_ascii_case(key))
}

/// A key of an alias that no catalog has placed.
#[derive(Debug, PartialEq)]
pub struct Guess {
    pub key: Rc<str>,
    /// The key looks like a singleton's name or a discriminator's value, and so may not be a key at all.
    pub may_be_extra: bool,
    pub alias: Rc<str>,
}

#[derive(Debug)]
pub struct AliasPath {
    /// A resource type, or a namespace for an alias that serves all its types.
    owner: Rc<str>,
    /// The API versions that use this path. Empty for the default path.
    versions: Vec<Rc<str>>,
    pub steps: Vec<Step>,
    /// Whether `modify` may change the alias. It is false only if the catalog says so.
    pub modifiable: bool,
    /// For a name in the table of irregular ones, the path by convention, which older API versions may use.
    pub conventional: Option<Box<AliasPath>>,
}

impl AliasPath {
    /// A path that does not come from the catalog.
    fn unlisted(owner: &str, steps: Vec<Step>) -> Self {
        Self { owner: owner.into(), versions: Vec::new(), steps, modifiable: true, conventional: None }
    }

    fn is_for_type(&self, type_name: &str) -> bool {
        let Some((start, rest)) = type_name.split_at_checked(self.owner.len()) else { return false };
        let is_whole = rest.is_empty() || (rest.starts_with('/') && !self.owner.contains('/'));
        is_whole && same_ignoring_case(start, &self.owner)
    }

    fn lists_version(&self, version: &str) -> bool {
        self.versions.iter().any(|listed| listed.eq_ignore_ascii_case(version))
    }
}

/// The paths of one alias, of which there is at least one. For each type, those for specific API versions come before
/// the default.
#[derive(Debug)]
pub struct Alias(Vec<AliasPath>);

impl Alias {
    /// The path in a resource of this type. The API version is looked up only if a path depends on it.
    pub fn path<'v>(&self, type_name: &str, version: &dyn Fn() -> Option<&'v str>) -> Option<&AliasPath> {
        self.0.iter().find(|path| {
            path.is_for_type(type_name)
                && (path.versions.is_empty() || version().is_some_and(|version| path.lists_version(version)))
        })
    }

    /// Steps that show its shape, for a type on which it selects nothing.
    pub fn any_steps(&self) -> &[Step] {
        self.0.first().map_or(&[], |path| &path.steps)
    }
}

/// What the catalog says of one alias on one type.
struct Entry {
    type_name: Rc<str>,
    record: Value,
}

/// The user's alias catalog, keyed by alias name in lower case. Records are kept as they were read, since a run uses a
/// few hundred of some 76,000.
#[derive(Default)]
pub struct Catalog(HashMap<String, Vec<Entry>>);

impl Catalog {
    /// Adds providers as the Azure CLI or PowerShell lists them, or a flat list of aliases.
    pub fn load(&mut self, document: &Value) -> Result<()> {
        if self.add(document, "", None)? == 0 && document.as_array() != Some(&[]) {
            return Err(Diagnostic::new(
                codes::INVALID_ALIAS_CATALOG,
                document.span,
                format!("there is no alias here; export them with `{EXPORT_ALIASES}`"),
            ));
        }
        Ok(())
    }

    /// Adds the aliases at or under a node, and returns how many there were.
    fn add(&mut self, node: &Value, namespace: &str, type_name: Option<&Rc<str>>) -> Result<usize> {
        let text = |key| node.get_ignoring_case(key).and_then(Value::as_str);
        if let Some(items) = node.as_array() {
            return items.iter().map(|item| self.add(item, namespace, type_name)).sum();
        }
        let namespace = text("namespace").unwrap_or(namespace);
        let own_type = text("resourceType").map(|name| Rc::from(format!("{namespace}/{name}")));
        if let Some(children) =
            ["value", "resourceTypes", "aliases"].into_iter().find_map(|key| node.get_ignoring_case(key))
        {
            return self.add(children, namespace, own_type.as_ref());
        }
        let Some(name) = text("name") else { return Ok(0) };
        if node.get_ignoring_case("defaultPath").is_none() && node.get_ignoring_case("paths").is_none() {
            return Ok(0);
        }
        let type_name = match type_name {
            Some(type_name) => type_name.clone(),
            None => keys::string(keys::required(node, "type", "an alias")?, "the type of an alias")?.into(),
        };
        let entries = self.0.entry(fold(name).into_owned()).or_default();
        entries.retain(|entry| !same_ignoring_case(&entry.type_name, &type_name));
        entries.push(Entry { type_name, record: node.clone() });
        Ok(1)
    }

    /// Whether the alias is missing from the catalog. Always false if no catalog was given.
    pub fn lacks(&self, name: &str) -> bool {
        !self.0.is_empty() && !self.0.contains_key(&*fold(name))
    }

    /// The aliases that a misspelt one may stand for: those of its type, and those that differ from it at one place.
    pub fn names_like(&self, name: &str) -> Vec<&str> {
        const LONGEST_TYPO: usize = 3;
        let name = fold(name);
        let owner = name.rsplit_once('/').map(|(owner, _)| owner);
        let mut names = Vec::new();
        for (known, entries) in &self.0 {
            let same_start = known.bytes().zip(name.bytes()).take_while(|(a, b)| a == b).count();
            let same_end = known.bytes().rev().zip(name.bytes().rev()).take_while(|(a, b)| a == b).count();
            let is_nearly_same = same_start + same_end + LONGEST_TYPO >= name.len().max(known.len());
            if is_nearly_same || known.rsplit_once('/').map(|(owner, _)| owner) == owner {
                names.extend(entries.first().and_then(|entry| entry.record.get_ignoring_case("name")?.as_str()));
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
        let (owner, path) = name.rsplit_once('/').unwrap_or_default();
        let by_convention = conventional_steps(path, name)?;
        let mut paths = Vec::new();
        for Irregular { owner, path, rest } in irregular_aliases::find(name) {
            let known_length = parse_steps(&path)?.len();
            let mut steps = parse_steps(&format!("{path}{rest}"))?;
            mark_as_guesses(steps.get_mut(known_length..).unwrap_or_default(), name, &[]);
            let conventional = Some(Box::new(AliasPath::unlisted(owner, by_convention.clone())));
            paths.push(AliasPath { conventional, ..AliasPath::unlisted(owner, steps) });
        }
        if !paths.is_empty() {
            return Ok(Alias(paths));
        }

        paths.push(AliasPath::unlisted(owner, by_convention));
        // Some aliases join a child type to its parent with a dot: `galleries/applications.eula`.
        let mut child_type = owner.to_owned();
        let mut rest = path;
        for _ in 0..MAX_DOTTED_TYPES {
            let Some((child, after)) = rest.split_once('.') else { break };
            let Ok(steps) = conventional_steps(after, name) else { break };
            child_type = format!("{child_type}/{child}");
            rest = after;
            paths.push(AliasPath::unlisted(&child_type, steps));
        }
        Ok(Alias(paths))
    }
}

impl Entry {
    /// The paths for certain API versions, and then the default one.
    fn paths(&self) -> Vec<AliasPath> {
        let listed = self.record.get_ignoring_case("paths").map(Value::items).unwrap_or_default();
        let mut paths: Vec<AliasPath> = listed.iter().filter_map(|entry| self.versioned_path(entry)).collect();
        if let Some(default) =
            self.record.get_ignoring_case("defaultPath").or_else(|| listed.first()?.get_ignoring_case("path"))
        {
            paths.extend(self.read_path(default, Vec::new(), None));
        }
        paths
    }

    fn versioned_path(&self, entry: &Value) -> Option<AliasPath> {
        let versions: Vec<Rc<str>> =
            entry.get_ignoring_case("apiVersions")?.items().iter().filter_map(Value::as_str).map(Rc::from).collect();
        if versions.is_empty() {
            return None;
        }
        self.read_path(entry.get_ignoring_case("path")?, versions, entry.get_ignoring_case("metadata"))
    }

    fn read_path(&self, path: &Value, versions: Vec<Rc<str>>, metadata: Option<&Value>) -> Option<AliasPath> {
        let metadata = match metadata {
            Some(own) if own.get_ignoring_case("type").and_then(Value::as_str) != Some("NotSpecified") => Some(own),
            _ => self.record.get_ignoring_case("defaultMetadata"),
        };
        let attributes = metadata.and_then(|metadata| metadata.get_ignoring_case("attributes")?.as_str());
        let modifiable = attributes.is_none_or(|text| fold(text).contains("modifiable"));
        let steps = parse_steps(path.as_str()?).ok()?;
        Some(AliasPath { owner: self.type_name.clone(), versions, steps, modifiable, conventional: None })
    }
}

/// Most aliases name their path under `properties`.
fn conventional_steps(path: &str, alias: &str) -> Result<Vec<Step>, String> {
    let mut steps = parse_steps(path)?;
    let in_envelope = steps.first().and_then(Step::key).is_some_and(is_envelope_key);
    mark_as_guesses(&mut steps, alias, &SINGLETONS);
    if !in_envelope {
        steps.insert(0, Step::Key("properties".into()));
    }
    Ok(steps)
}

/// Turns each key into a [`Guess`]. The first may be the name of a resource if it is one of `singletons`.
fn mark_as_guesses(steps: &mut [Step], alias: &str, singletons: &[&str]) {
    let alias: Rc<str> = alias.into();
    let followed_by_key: Vec<bool> = steps.iter().skip(1).map(|next| matches!(next, Step::Key(_))).collect();
    for (index, step) in steps.iter_mut().enumerate() {
        if let Step::Key(key) = step {
            // The names of properties start in lower case, and the values of discriminators in upper.
            let looks_like_name =
                key.starts_with(|c: char| c.is_uppercase() || c == '#') || (index == 0 && singletons.contains(&&**key));
            let may_be_extra = looks_like_name && followed_by_key.get(index) == Some(&true);
            *step = Step::Guess(Rc::new(Guess { key: key.clone(), may_be_extra, alias: alias.clone() }));
        }
    }
}
