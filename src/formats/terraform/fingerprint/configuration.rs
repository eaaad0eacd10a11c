//! Follows references in a Terraform JSON configuration, so that the IAM access diff can tell whether an unknown value
//! changed. See `common::fingerprint`.

use std::cell::RefCell;
use std::rc::Rc;

use bylaw_model::ids::FileId;
use bylaw_model::maps::HashMap;
use bylaw_model::value::Value;
use bylaw_syntax::{beside, folder_of, path_key};

use super::is_configuration;
use crate::common::fingerprint::tree::{self, Path};
use crate::common::fingerprint::{Fingerprinter, Fingerprints, Index, NOT_SCOPE, ReferencedPart, look_up};
use crate::terraform::FORMAT;

struct Section {
    name: &'static str,
    address_prefix: &'static str,
    labels: usize,
}

const SECTIONS: [Section; 8] = [
    Section { name: "variable", address_prefix: "var.", labels: 1 },
    Section { name: "locals", address_prefix: "local.", labels: 1 },
    Section { name: "provider", address_prefix: "provider.", labels: 1 },
    Section { name: "module", address_prefix: "module.", labels: 1 },
    Section { name: "output", address_prefix: "output.", labels: 1 },
    Section { name: "data", address_prefix: "data.", labels: 2 },
    Section { name: "ephemeral", address_prefix: "ephemeral.", labels: 2 },
    Section { name: "resource", address_prefix: "", labels: 2 },
];

/// Attributes with these endings identify a resource, and so do not depend on its other arguments.
const NAMING_ENDINGS: [&str; 7] = ["arn", "email", "id", "member", "name", "self_link", "url"];

/// What each folder declares, by the folder's key.
#[derive(Default)]
struct Folders(RefCell<HashMap<String, Rc<Index>>>);

pub struct Configurations;

impl Fingerprinter for Configurations {
    fn declaration(&self, path: &Path) -> Option<Value> {
        declaration(path)
    }

    fn references(&self, fingerprints: &Fingerprints<'_>, value: &Value, path: &Path) -> Vec<ReferencedPart> {
        references(fingerprints, value, path)
    }

    fn scope(&self, fingerprints: &Fingerprints<'_>, declaration: &Value) -> u64 {
        fingerprints.with_references(&tree::without(declaration, NOT_SCOPE))
    }

    fn named_by_label(&self, fingerprints: &Fingerprints<'_>, label: &str, file: FileId) -> Vec<ReferencedPart> {
        named_by_label(fingerprints, label, file)
    }
}

fn declaration(path: &Path) -> Option<Value> {
    let section = SECTIONS.iter().find(|section| section.name == path.key(0))?;
    let labelled = path.steps.iter().filter(|step| !step.key.is_empty()).nth(section.labels)?;
    Some(without_notes(section.name, &labelled.value))
}

fn without_notes(section: &str, body: &Value) -> Value {
    let notes: &[&str] = match section {
        "locals" => return body.clone(),
        "variable" | "output" => &["description"],
        "provider" => &["default_tags", "default_labels"],
        _ => &["depends_on", "lifecycle"],
    };
    match body.items() {
        [only] => tree::without(only, notes),
        _ => tree::without(body, notes),
    }
}

fn references(fingerprints: &Fingerprints<'_>, value: &Value, path: &Path) -> Vec<ReferencedPart> {
    let file_name = fingerprints.file_name(value.span.file);
    let mut found = Vec::new();
    let mut reads_iterator = false;
    for text in tree::strings(value) {
        // A path may be written in a local or a variable, far from the function that loads it.
        if !text.starts_with('{') {
            found.extend(fingerprints.loaded_files(file_name, text));
        }
        if !text.contains("${") && !text.contains("%{") {
            continue;
        }
        for word in text.split(|c: char| !c.is_alphanumeric() && !"_-.".contains(c)) {
            let names: Vec<&str> = word.trim_start_matches('-').split('.').collect();
            reads_iterator |= matches!(names.as_slice(), [_, "key" | "value" | "index", ..]);
            found.extend(definitions(fingerprints, &names, file_name));
        }
    }
    for outer in path.outwards() {
        for key in ["count", "for_each"] {
            if reads_iterator && let Some(collection) = outer.get(key) {
                found.push((key.to_owned(), collection.clone()));
            }
        }
        // A stack passes parameters to the template in its body.
        if outer.get("template_body").is_some() {
            found.extend(outer.get("parameters").map(|passed| ("passed".to_owned(), passed.clone())));
        }
    }
    found
}

/// The data source or module that an unknown is an attribute of, if its label is such an address.
fn named_by_label(fingerprints: &Fingerprints<'_>, label: &str, file: FileId) -> Vec<ReferencedPart> {
    let is_address = (label.starts_with("data.") || label.starts_with("module.")) && !label.contains(['(', '?', '[']);
    if !is_address {
        return Vec::new();
    }
    definitions(fingerprints, &label.split('.').collect::<Vec<_>>(), fingerprints.file_name(file))
}

/// What a reference such as `data.aws_vpc.main.id` reads, given its names.
fn definitions(fingerprints: &Fingerprints<'_>, names: &[&str], file_name: &str) -> Vec<ReferencedPart> {
    let folder = beside(file_name, "");
    let index = index_of(fingerprints, &folder);
    match names {
        [kind @ ("var" | "local"), name, ..] => look_up(&index, &format!("{kind}.{name}")),
        [kind @ ("data" | "ephemeral"), type_name, name, ..] => {
            let provider = type_name.split('_').next().unwrap_or_default();
            let own = look_up(&index, &format!("{kind}.{type_name}.{name}"));
            // The provider's account and region decide what a data source finds, but a policy document finds nothing.
            let finds = !type_name.ends_with("policy_document") && !own.is_empty();
            let providers = if finds { look_up(&index, &format!("provider.{provider}")) } else { Vec::new() };
            [own, providers].concat()
        }
        ["module", name, rest @ ..] => {
            let mut found = look_up(&index, &format!("module.{name}"));
            let source = found.iter().find_map(|(_, call)| call.get("source")?.as_str());
            if let Some((source, output)) = source.filter(|source| source.starts_with('.')).zip(rest.first()) {
                let outputs = index_of(fingerprints, &beside(file_name, source));
                found.extend(look_up(&outputs, &format!("output.{output}")));
            }
            found
        }
        [type_name, name] => look_up(&index, &format!("{type_name}.{name}")),
        [type_name, name, attribute, ..] => {
            let mut found = Vec::new();
            for (address, body) in look_up(&index, &format!("{type_name}.{name}")) {
                if let Some(written) = body.get(attribute) {
                    found.push((format!("{address}.{attribute}"), written.clone()));
                } else if !NAMING_ENDINGS.iter().any(|ending| attribute.ends_with(ending)) {
                    found.push((address, body));
                }
            }
            found
        }
        _ => Vec::new(),
    }
}

/// What the files of a folder declare, by address.
fn index_of(fingerprints: &Fingerprints<'_>, folder: &str) -> Rc<Index> {
    let folder = path_key(folder);
    let Folders(folders) = fingerprints.state.get_or_default();
    if let Some(index) = folders.borrow().get(&folder) {
        return index.clone();
    }
    let in_folder = |endings: &'static [&str]| {
        fingerprints
            .documents_where(|name, _| endings.iter().any(|ending| name.ends_with(ending)) && folder_of(name) == folder)
    };
    let mut index = Index::default();
    // A configuration that is given by itself may have any name.
    for document in in_folder(&[""]).iter().filter(|it| it.has_format(&FORMAT) && is_configuration(&it.root)) {
        for Section { name: section, address_prefix, labels } in SECTIONS {
            if let Some(body) = document.root.get(section) {
                add_labelled(&mut index, section, address_prefix, labels, body);
            }
        }
    }
    for document in in_folder(&["terraform.tfvars.json", ".auto.tfvars.json"]) {
        add_labelled(&mut index, "locals", "var.", 1, &document.root);
    }
    let index = Rc::new(index);
    folders.borrow_mut().insert(folder, index.clone());
    index
}

fn add_labelled(index: &mut Index, section: &str, prefix: &str, labels: usize, body: &Value) {
    let blocks = body.as_array().unwrap_or(std::slice::from_ref(body));
    for member in blocks.iter().flat_map(Value::members) {
        let address = format!("{prefix}{}", member.key);
        if labels > 1 {
            add_labelled(index, section, &format!("{address}."), labels - 1, &member.value);
        } else {
            index.entry(address).or_default().push(without_notes(section, &member.value));
        }
    }
}
