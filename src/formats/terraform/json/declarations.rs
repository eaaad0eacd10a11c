//! What the files of a folder declare, by address.

use crate::error::{Error, Result, did_you_mean};
use crate::formats::terraform::{at, blocks, tags, text_of};
use crate::formats::{Neighbour, Neighbours, Reading};
use crate::maps::HashMap;
use crate::order::Order;
use crate::syntax::beside;
use crate::value::{Member, Span, Value};

/// Each section that is read, the start of its addresses, and the number of its labels.
const SECTIONS: [(&str, &str, usize); 6] = [
    ("variable", "var", 1),
    ("locals", "local", 1),
    ("provider", "provider", 1),
    ("module", "module", 1),
    ("data", "data", 2),
    ("resource", "", 2),
];
const OTHER_SECTIONS: [&str; 9] =
    ["//", "terraform", "output", "moved", "import", "removed", "check", "ephemeral", "action"];
const ENDING: &str = ".tf.json";

fn section_names() -> impl Iterator<Item = &'static str> {
    SECTIONS.iter().map(|(name, ..)| *name).chain(OTHER_SECTIONS)
}

fn entries(value: &Value) -> impl Iterator<Item = &Member> {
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

/// The other files of the folder, and then the variable files that Terraform loads unasked, in its order.
pub fn wants(root: &Value, file_name: &str, neighbours: &Neighbours) -> Vec<String> {
    if !file_name.ends_with(ENDING) || !recognises(root) {
        return Vec::new();
    }
    let (own, folder) = (Neighbours::key(file_name), Neighbours::key(&beside(file_name, "")));
    let beside_it = |ending: &'static str| {
        let is_sibling = |name: &&String| **name != own && Neighbours::key(&beside(name, "")) == folder;
        neighbours.starting_with(&folder).filter(move |name| name.ends_with(ending)).filter(is_sibling).cloned()
    };
    beside_it(ENDING)
        .chain(["terraform.tfvars", "terraform.tfvars.json"].map(|name| beside(file_name, name)))
        .chain(beside_it(".auto.tfvars.json"))
        .collect()
}

pub struct Declaration {
    pub section: &'static str,
    pub address: String,
    pub span: Span,
    pub body: Value,
}

#[derive(Default)]
pub struct Declarations {
    all: Vec<Declaration>,
    positions: HashMap<String, usize>,
    /// The values in the folder's variable files.
    pub assigned: HashMap<String, Value>,
}

impl Declarations {
    pub fn of_folder(root: &Value, reading: &Reading<'_>) -> Result<Self> {
        let own = reading.files.get(root.span.file).map(|file| file.name.to_string()).unwrap_or_default();
        let mut files = Vec::new();
        for name in wants(root, &own, reading.neighbours) {
            if let Some(Neighbour::Parsed(parsed)) = reading.neighbours.claim(&name) {
                if parsed.documents.is_empty() {
                    let message = format!("the configuration was not checked, since `{name}` is empty");
                    return Err(Error::new(Span::whole(root.span.file), message));
                }
                files.extend(parsed.documents.iter().map(|document| (name.clone(), document)));
            }
        }
        let is_override = |name: &str| name.rsplit(['/', '\\', '_']).next() == Some("override.tf.json");
        files.insert(0, (own, root));
        files.order_by_key(|(name, _)| is_override(name).then(|| Neighbours::key(name)));
        let mut declarations = Self::default();
        for (name, document) in files {
            if name.ends_with(".tfvars.json") && document.span.file != root.span.file {
                declarations
                    .assigned
                    .extend(document.members().iter().map(|it| (it.key.to_string(), it.value.clone())));
            } else {
                declarations.add_file(document, is_override(&name))?;
            }
        }
        Ok(declarations)
    }

    pub fn iter(&self) -> impl Iterator<Item = &Declaration> {
        self.all.iter()
    }

    pub fn get(&self, address: &str) -> Option<&Declaration> {
        self.all.get(*self.positions.get(address)?)
    }

    fn add_file(&mut self, root: &Value, overrides: bool) -> Result<()> {
        for Member { key, key_span, value } in entries(root) {
            match SECTIONS.iter().find(|(name, ..)| *name == &**key) {
                Some((section, start, labels)) => {
                    let whole = Declaration { section, address: (*start).into(), span: *key_span, body: value.clone() };
                    self.add_labelled(whole, *labels, overrides)?;
                }
                None if OTHER_SECTIONS.contains(&&**key) => {}
                None => {
                    let message = format!("Terraform has no block `{key}`{}", did_you_mean(key, section_names()));
                    return Err(Error::new(*key_span, message));
                }
            }
        }
        Ok(())
    }

    fn add_labelled(&mut self, outer: Declaration, labels: usize, overrides: bool) -> Result<()> {
        let Declaration { section, address, span, body } = &outer;
        if *section == "locals" && labels == 0 {
            return self.add(outer, overrides);
        }
        if let Some(other) = blocks(body).iter().find(|block| block.as_object().is_none()) {
            return Err(Error::new(
                other.span,
                format!("expected an object under `{section}`, not {}", other.kind_name()),
            ));
        }
        let declaration = |address, span, body: &Value| Declaration { section, address, span, body: body.clone() };
        let under = |label: &str| if address.is_empty() { label.to_owned() } else { format!("{address}.{label}") };
        match labels.checked_sub(1) {
            Some(labels) => entries(body).try_for_each(|it| {
                self.add_labelled(declaration(under(&it.key), it.key_span, &it.value), labels, overrides)
            }),
            None => blocks(body).iter().try_for_each(|block| {
                let alias = text_of(block, "alias").filter(|_| *section == "provider");
                self.add(declaration(alias.map_or_else(|| address.clone(), under), *span, block), overrides)
            }),
        }
    }

    fn add(&mut self, declaration: Declaration, overrides: bool) -> Result<()> {
        let position = *self.positions.entry(declaration.address.clone()).or_insert(self.all.len());
        match self.all.get_mut(position) {
            None => self.all.push(declaration),
            Some(earlier) if overrides && earlier.section == "locals" => *earlier = declaration,
            Some(earlier) if overrides => earlier.body = tags::merged(vec![earlier.body.clone(), declaration.body]),
            Some(_) => {
                return Err(Error::new(declaration.span, format!("`{}` is declared twice", declaration.address)));
            }
        }
        Ok(())
    }
}
