//! The resources of Terraform and Pulumi, in Terraform's terms. Pulumi's bridged types and keys follow from those by rule.

use std::rc::Rc;

use bylaw_formats::member_of;
use bylaw_model::ids::StackId;
use bylaw_model::maps::HashMap;
use bylaw_model::resource::{Lifecycle, ProviderSchema, Resource};
use bylaw_model::value::{Shape, Unknown, Value};

/// How a Pulumi type starts once it is [`squashed`], and how Terraform's does. The first that fits counts.
const BRIDGES: &[(&str, &str)] = &[
    ("gcporganizationsproject", "googleproject"),
    ("gcporganizationsfolder", "googlefolder"),
    ("gcporganizations", "googleorganization"),
    ("gcpprojects", "googleproject"),
    ("gcpserviceaccountaccount", "googleserviceaccount"),
    ("gcpcloudruniam", "googlecloudrunserviceiam"),
    ("gcp", "google"),
    ("azureauthorizationassignment", "azurermroleassignment"),
    ("azureauthorization", "azurerm"),
    ("azurenativeauthorization", "azurerm"),
    ("azurecore", "azurerm"),
    ("azurekeyvaultkeyvault", "azurermkeyvault"),
    ("azuread", "azuread"),
    ("azure", "azurerm"),
    ("awss3bucketv2", "awss3bucket"),
    ("awss3bucketaclv2", "awss3bucketacl"),
    ("awscodeartifactdomainpermissions", "awscodeartifactdomainpermissionspolicy"),
];

/// The two tools differ in where they part words.
pub fn squashed(name: &str) -> String {
    name.chars().filter(char::is_ascii_alphanumeric).map(|c| c.to_ascii_lowercase()).collect()
}

/// Terraform's type for a resource of Terraform's or Pulumi's, [`squashed`].
pub fn kind_of(resource: &Resource) -> Option<String> {
    match resource.conventions.provider_schema? {
        ProviderSchema::Terraform => Some(squashed(&resource.type_name)),
        ProviderSchema::Pulumi => {
            let (module, name) = resource.type_name.rsplit_once(':')?;
            let kind = squashed(&format!("{}{name}", module.split('/').next()?));
            let bridged = BRIDGES.iter().find_map(|(own, start)| Some(format!("{start}{}", kind.strip_prefix(own)?)));
            Some(bridged.unwrap_or(kind))
        }
    }
}

/// What is under a key in Terraform's spelling or in Pulumi's, which makes the name of a list plural.
/// It holds no choice, and an empty string is absent, since state has one for what was never set.
pub fn attribute(block: &Value, key: &str) -> Value {
    let value = attribute_or_blocks(block, key);
    // A plan cannot tell an argument that was never set from a block that it does not show. The caller can.
    if value.is_unshown_block() { Value::ABSENT } else { value }
}

fn attribute_or_blocks(block: &Value, key: &str) -> Value {
    let capital = |word: &str| word.split_at_checked(1).map(|(first, rest)| first.to_ascii_uppercase() + rest);
    let mut words = key.split('_');
    let camel = words.next().unwrap_or(key).to_owned() + &words.filter_map(capital).collect::<String>();
    let found = block.get(key).or_else(|| block.get(&camel));
    let found = found.or_else(|| block.get("inlinePolicies").filter(|_| key == "inline_policy"));
    let value = found.cloned().unwrap_or_else(|| member_of(block, key)).sketch();
    if value.is_nothing() || value.as_str() == Some("") { Value::ABSENT } else { value.or_at(block.span) }
}

/// The blocks under a key, which are written as one object or as a list. An unknown stands for them all.
pub fn blocks(block: &Value, key: &str) -> Vec<Value> {
    match attribute_or_blocks(block, key) {
        nothing if nothing.is_absent() => Vec::new(),
        value => value.as_array().map_or_else(|| vec![value.clone()], <[Value]>::to_vec),
    }
}

/// An unknown that only depends on a resource, as a policy or a list may, and so does not name it.
pub fn unlinked(value: Value) -> Value {
    let Some(own) = value.as_unknown() else { return value };
    let unknown = Unknown::new(own.id, own.shape.min(Shape::Present), own.label.clone(), own.cause.clone());
    Value::from(unknown).at(value.span).secret_if(value.is_secret())
}

pub struct Declared<'a> {
    pub resource: &'a Resource,
    /// Terraform's type, [`squashed`].
    pub kind: String,
    /// Terraform's address or Pulumi's name, which has its type before it where the stack uses it twice.
    pub address: Rc<str>,
    pub properties: Value,
}

impl Declared<'_> {
    pub fn is(&self, type_name: &str) -> bool {
        self.kind.bytes().eq(type_name.bytes().filter(|byte| *byte != b'_'))
    }

    pub fn is_deleted(&self) -> bool {
        self.resource.lifecycle == Lifecycle::Deleted
    }

    pub fn get(&self, key: &str) -> Value {
        attribute(&self.properties, key)
    }

    /// The first of the attributes that is set.
    pub fn first(&self, keys: &[&str]) -> Value {
        keys.iter().map(|key| self.get(key)).find(|value| !value.is_absent()).unwrap_or_default()
    }

    /// The same resource as one of a type that a cloud's reader takes.
    pub fn recast(&self, type_name: &str, value: Value) -> Resource {
        let (label, value) = (self.address.clone(), value.at(self.resource.span));
        let mut resource = Resource { type_name: type_name.into(), value, ..self.resource.clone() };
        resource.origin.label = label;
        resource
    }
}

/// The resources of one configuration or stack.
pub struct Configuration<'a> {
    pub all: Vec<Declared<'a>>,
    by_link: HashMap<(StackId, Rc<str>), usize>,
}

impl<'a> Configuration<'a> {
    pub fn new(resources: &'a [Resource]) -> Self {
        let declare = |resource: &'a Resource| {
            let kind = kind_of(resource)?;
            let properties = member_of(&resource.value, "properties").sketch();
            Some(Declared { resource, kind, address: resource.origin.label.clone(), properties })
        };
        let mut all: Vec<_> = resources.iter().filter_map(declare).collect();
        let (mut uses, mut by_link) = (HashMap::<_, usize>::default(), HashMap::default());
        for (position, declared) in all.iter().enumerate().filter(|(_, declared)| !declared.is_deleted()) {
            *uses.entry(declared.address.clone()).or_default() += 1;
            by_link.insert((declared.resource.origin.stack, declared.address.clone()), position);
        }
        let mut seen = HashMap::<_, usize>::default();
        for declared in all.iter_mut().filter(|it| uses.get(&it.address).is_some_and(|count| *count > 1)) {
            let address =
                format!("{}.{}", declared.resource.type_name.rsplit(':').next().unwrap_or(""), declared.address);
            let count = seen.entry(address.clone()).and_modify(|count| *count += 1).or_insert(1);
            declared.address = if *count == 1 { address } else { format!("{address}[{count}]") }.into();
        }
        Self { all, by_link }
    }

    pub fn deployed(&self) -> impl Iterator<Item = &Declared<'a>> {
        self.all.iter().filter(|declared| !declared.is_deleted())
    }

    /// The one resource that an unknown comes from, if it is one of these attributes. Pulumi does not say which it is.
    pub fn referent(&self, value: &Value, attributes: &[&str]) -> Option<&Declared<'a>> {
        let unknown = value.as_unknown()?;
        let sources = unknown.sources();
        let [source] = sources.as_slice() else { return None };
        let link = source.link.as_ref()?;
        let is_read = |name: &Rc<str>| unknown.link.is_some() && attributes.contains(&&**name);
        let position = self.by_link.get(&(link.stack, link.resource.clone()))?;
        self.all.get(*position).filter(|_| link.attribute.as_ref().is_none_or(is_read))
    }
}
