//! Loads the files of a Terraform folder, applies override files, and indexes the declarations by address.

use bylaw_model::codes::{UNKNOWN_KEY, UNREADABLE_FILE, WRONG_TYPE};
use bylaw_model::diagnostic::{Diagnostic, Result, did_you_mean};
use bylaw_model::maps::{HashMap, HashSet};
use bylaw_model::value::{Member, Span, Value};
use bylaw_syntax::{Workspace, WorkspaceFile, folder_of, path_key};

use super::folder::{FolderFile, Role, files_beside, is_json_configuration};
use super::{hcl_files, overrides};
use crate::terraform::{at, blocks, text_of};
use crate::{Reading, Wanted, codes};

/// A kind of top-level block that is read.
#[derive(Clone, Copy, PartialEq)]
pub enum Section {
    Variable,
    Locals,
    Provider,
    Module,
    Data,
    Resource,
}

impl Section {
    const ALL: [Self; 6] = [Self::Variable, Self::Locals, Self::Provider, Self::Module, Self::Data, Self::Resource];

    fn name(self) -> &'static str {
        match self {
            Self::Variable => "variable",
            Self::Locals => "locals",
            Self::Provider => "provider",
            Self::Module => "module",
            Self::Data => "data",
            Self::Resource => "resource",
        }
    }

    /// What comes before the labels in an address.
    fn address_prefix(self) -> &'static str {
        match self {
            Self::Variable => "var",
            Self::Locals => "local",
            Self::Provider | Self::Module | Self::Data => self.name(),
            Self::Resource => "",
        }
    }

    fn label_count(self) -> usize {
        if matches!(self, Self::Data | Self::Resource) { 2 } else { 1 }
    }
}

const OTHER_SECTIONS: [&str; 9] =
    ["//", "terraform", "output", "moved", "import", "removed", "check", "ephemeral", "action"];

fn section_names() -> impl Iterator<Item = &'static str> {
    Section::ALL.into_iter().map(Section::name).chain(OTHER_SECTIONS)
}

pub fn entries(value: &Value) -> impl Iterator<Item = &Member> {
    blocks(value).iter().flat_map(Value::members).filter(|member| &*member.key != "//")
}

fn is_block(value: &Value) -> bool {
    blocks(value).first().is_some_and(|block| block.as_object().is_some())
}

pub fn recognises(root: &Value) -> bool {
    let holds_blocks = |key| entries(at(root, key)).any(|entry| is_block(&entry.value));
    let is_typed = |entry: &Member| entry.key.contains('_') && entries(&entry.value).any(|it| is_block(&it.value));
    let has_only_sections = root.members().iter().all(|member| section_names().any(|name| name == &*member.key));
    entries(at(root, "resource")).any(is_typed)
        || (has_only_sections
            && (["resource", "variable", "provider", "module", "output"].into_iter().any(holds_blocks)
                || ["terraform", "locals"].into_iter().any(|key| is_block(at(root, key)))))
}

/// The listing of a configuration's folder, and the other files in it that Terraform loads.
pub fn wants(root: &Value, file_name: &str, workspace: &Workspace) -> Vec<Wanted> {
    if !is_json_configuration(file_name) || !recognises(root) {
        return Vec::new();
    }
    let mut wanted = vec![Wanted::Listing(folder_of(file_name))];
    for FolderFile { name, .. } in files_beside(file_name, workspace) {
        wanted.push(if name.ends_with(".json") { Wanted::Document(name) } else { Wanted::Text(name) });
    }
    wanted
}

pub struct Declaration {
    pub section: Section,
    pub address: String,
    pub span: Span,
    pub body: Value,
}

#[derive(Default)]
pub struct Declarations {
    all: Vec<Declaration>,
    positions: HashMap<String, usize>,
    /// The addresses in the files that the caller gave. The folder's other files are read for what these declarations
    /// need.
    pub given: HashSet<String>,
    /// The addresses that only an override file has.
    pub only_overridden: HashSet<String>,
    /// The values in the folder's variable files.
    pub assigned: HashMap<String, Value>,
    /// The files that Terraform would load and that were not read.
    pub unread: Vec<FolderFile>,
    pub has_outputs: bool,
}

/// Terraform does not mind the order of plain configuration files, so those that were given are read first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Priority {
    /// The file that is being read.
    Own,
    Given,
    ByName,
}

impl Declarations {
    pub fn of_folder(root: &Value, own_name: &str, reading: &Reading<'_>) -> Result<Self> {
        let mut declarations = Self::default();
        let role = if Role::of(own_name) == Some(Role::Override) { Role::Override } else { Role::Configuration };
        let mut files = vec![(FolderFile { role, name: path_key(own_name) }, root.clone())];
        for file in files_beside(own_name, reading.workspace) {
            match load(&file, root, reading)? {
                Some(document) => files.push((file, document)),
                None => declarations.unread.push(file),
            }
        }
        let own_key = path_key(own_name);
        let is_given = |file: &FolderFile| {
            file.name == own_key || (file.name.ends_with(".json") && !reading.workspace.was_opened(&file.name))
        };
        let priority = |file: &FolderFile| {
            if file.role != Role::Configuration {
                Priority::ByName
            } else if file.name == own_key {
                Priority::Own
            } else if is_given(file) {
                Priority::Given
            } else {
                Priority::ByName
            }
        };
        files.sort_by_key(|(file, _)| (file.role, priority(file), file.name.clone()));
        for (file, document) in files {
            if matches!(file.role, Role::Variables | Role::AutoVariables) {
                let values = document.members().iter().map(|it| (it.key.to_string(), it.value.clone()));
                declarations.assigned.extend(values);
                continue;
            }
            let mut found = Vec::new();
            let outcome = declared_in(&document, &mut found);
            // A file that Terraform would refuse beside the given ones is not part of their configuration. It may
            // be another version of it.
            let clashes = || outcome.is_err() || found.iter().any(|it| declarations.get(&it.address).is_some());
            if file.role == Role::Configuration && !is_given(&file) && clashes() {
                continue;
            }
            outcome?;
            declarations.has_outputs |= document.get("output").is_some();
            if is_given(&file) {
                declarations.given.extend(found.iter().map(|it| it.address.clone()));
            }
            for declaration in found {
                declarations.add(declaration, file.role)?;
            }
        }
        Ok(declarations)
    }

    /// The first file that was not read, of those with one of some roles.
    pub fn unread_file(&self, roles: &[Role]) -> Option<&str> {
        self.unread.iter().find(|file| roles.contains(&file.role)).map(|file| file.name.as_str())
    }

    pub fn iter(&self) -> impl Iterator<Item = &Declaration> {
        self.all.iter()
    }

    pub fn get(&self, address: &str) -> Option<&Declaration> {
        self.all.get(*self.positions.get(address)?)
    }

    fn add(&mut self, declaration: Declaration, role: Role) -> Result<()> {
        let position = *self.positions.entry(declaration.address.clone()).or_insert(self.all.len());
        match self.all.get_mut(position) {
            None => {
                if role == Role::Override {
                    self.only_overridden.insert(declaration.address.clone());
                }
                self.all.push(declaration);
            }
            Some(_) if role != Role::Override => {
                return Err(Diagnostic::new(
                    codes::DUPLICATE_DECLARATION,
                    declaration.span,
                    format!("`{}` is declared twice", declaration.address),
                ));
            }
            Some(earlier) if earlier.section == Section::Locals => earlier.body = declaration.body,
            Some(earlier) => earlier.body = overrides::applied(&earlier.body, &declaration.body),
        }
        Ok(())
    }
}

/// What a file of the folder holds. None if it is not read.
fn load(file: &FolderFile, root: &Value, reading: &Reading<'_>) -> Result<Option<Value>> {
    let (name, whole) = (&file.name, Span::whole(root.span.file));
    if file.role == Role::Configuration && !name.ends_with(".json") {
        return Ok(None);
    }
    if let Some(hcl) = reading.workspace.text(name) {
        return match file.role {
            Role::Override => hcl_files::configuration(hcl, reading.files).map(Some),
            _ => hcl_files::variable_values(hcl, reading.files).map(Some),
        };
    }
    match reading.workspace.claim(name) {
        Some(WorkspaceFile::Parsed(parsed)) => match parsed.documents.as_slice() {
            [document] => Ok(Some(document.clone())),
            [] => Err(Diagnostic::new(
                UNREADABLE_FILE,
                whole,
                format!("the configuration was not checked, since `{name}` is empty"),
            )),
            _ => Err(Diagnostic::new(
                UNREADABLE_FILE,
                whole,
                format!("the configuration was not checked, since `{name}` has several documents"),
            )),
        },
        Some(WorkspaceFile::Unreadable) => Ok(None),
        None => {
            let message =
                format!("`{name}` was not read: it cannot be opened, or links out of the folders that were given");
            reading.problems.gap(UNREADABLE_FILE, whole, message);
            Ok(None)
        }
    }
}

fn declared_in(root: &Value, found: &mut Vec<Declaration>) -> Result<()> {
    for Member { key, key_span, value } in entries(root) {
        match Section::ALL.into_iter().find(|section| section.name() == &**key) {
            Some(section) => {
                let whole = Declaration {
                    section,
                    address: section.address_prefix().into(),
                    span: *key_span,
                    body: value.clone(),
                };
                declared_under_labels(whole, section.label_count(), found)?;
            }
            None if OTHER_SECTIONS.contains(&&**key) => {}
            None => {
                let message = format!("Terraform has no block `{key}`{}", did_you_mean(key, section_names()));
                return Err(Diagnostic::new(UNKNOWN_KEY, *key_span, message));
            }
        }
    }
    Ok(())
}

/// JSON nests a block under a key for each of its labels. `outer` has `labels_left` of those levels inside it.
fn declared_under_labels(outer: Declaration, labels_left: usize, found: &mut Vec<Declaration>) -> Result<()> {
    let section = outer.section;
    // A local is any value, and not a block.
    if section == Section::Locals && labels_left == 0 {
        found.push(outer);
        return Ok(());
    }
    if let Some(other) = blocks(&outer.body).iter().find(|block| block.as_object().is_none()) {
        let message = format!("expected an object under `{}`, not {}", section.name(), other.kind_name());
        return Err(Diagnostic::new(WRONG_TYPE, other.span, message));
    }
    let under =
        |label: &str| if outer.address.is_empty() { label.to_owned() } else { format!("{}.{label}", outer.address) };
    if labels_left > 0 {
        for entry in entries(&outer.body) {
            let inner =
                Declaration { section, address: under(&entry.key), span: entry.key_span, body: entry.value.clone() };
            declared_under_labels(inner, labels_left - 1, found)?;
        }
        return Ok(());
    }
    for block in blocks(&outer.body) {
        let address = match text_of(block, "alias") {
            Some(alias) if section == Section::Provider => under(alias),
            _ => outer.address.clone(),
        };
        found.push(Declaration { section, address, span: outer.span, body: block.clone() });
    }
    Ok(())
}
