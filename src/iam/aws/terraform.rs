//! Translates Terraform's and Pulumi's AWS resources into CloudFormation's, so that one reader finds the policies in
//! all three.

use std::rc::Rc;

use bylaw_model::ids::UnknownId;
use bylaw_model::maps::{HashMap, HashSet};
use bylaw_model::resource::Resource;
use bylaw_model::value::{Shape, Unknown, Value};

use super::terraform_types::{self, Property};
use super::types::{ATTACHMENT, KEY_POLICY, MANAGED_POLICY, POLICY};
use crate::name_of;
use crate::providers::{Configuration, ProviderResource, attribute, blocks, unlinked};

/// The attributes by which one resource names another.
const NAMING_ATTRIBUTES: &[&str] = &["arn", "id", "name", "bucket", "url", "key_id", "function_name"];

/// A policy that is a resource of its own. Its holder's state repeats it, and goes on doing so in a plan that changes
/// or deletes it.
#[derive(PartialEq, Eq, Hash)]
struct SeparatePolicy {
    /// The holder's address.
    holder: Rc<str>,
    /// The policy's name or ARN. It is `None` for a resource policy, since a resource has only one.
    name: Option<Rc<str>>,
}

struct Translator<'a> {
    configuration: &'a Configuration<'a>,
    /// The resources by CloudFormation type and name in the cloud. The value is `None` if several share both.
    by_physical_name: HashMap<(&'static str, &'a str), Option<&'a ProviderResource<'a>>>,
    separate_policies: HashSet<SeparatePolicy>,
}

fn cloudformation_type(declared: &ProviderResource<'_>) -> Option<&'static str> {
    Some(terraform_types::find(&declared.kind)?.cloudformation)
}

pub fn translate(resources: &[Resource]) -> Vec<Resource> {
    let configuration = Configuration::new(resources);
    let mut by_physical_name = HashMap::default();
    for declared in configuration.deployed() {
        if let Some(key) = cloudformation_type(declared).zip(declared.resource.cloud.physical_name.as_str()) {
            by_physical_name.entry(key).and_modify(|only| *only = None).or_insert(Some(declared));
        }
    }
    let mut translator =
        Translator { configuration: &configuration, by_physical_name, separate_policies: HashSet::default() };
    translator.separate_policies =
        configuration.all.iter().flat_map(|declared| translator.policies_set_by(declared)).collect();
    configuration.deployed().filter_map(|declared| translator.resource(declared)).collect()
}

impl Translator<'_> {
    /// The resource of the configuration that a value names, if it has this type.
    fn referent(&self, value: &Value, type_name: &'static str) -> Option<&ProviderResource<'_>> {
        let Some(text) = value.as_str() else {
            let found = self.configuration.referent(value, NAMING_ATTRIBUTES);
            return found.filter(|found| cloudformation_type(found) == Some(type_name));
        };
        let last_segment = text.rsplit(['/', ':']).next()?;
        let found = (*self.by_physical_name.get(&(type_name, last_segment))?)?;
        let differs = |key, start| text.starts_with(start) && found.get(key).as_str().is_some_and(|own| own != text);
        let is_namesake = differs("arn", "arn:") || differs("url", "https:") || text.contains(":aws:policy/");
        if is_namesake { None } else { Some(found) }
    }

    /// What names a resource of the configuration becomes a `Ref` to it.
    fn reference(&self, value: &Value, type_name: &'static str) -> Value {
        let Some(found) = self.referent(value, type_name) else { return unlinked(value.clone()) };
        let cause = format!("the name of {} is known only at deployment", found.address);
        let unknown = Unknown::new(UnknownId::fresh(), Shape::Identifier, found.address.clone(), cause);
        Value::from(unknown.linked(found.resource.origin.stack, found.address.clone(), None)).at(value.span)
    }

    fn policies_set_by(&self, declared: &ProviderResource<'_>) -> Vec<SeparatePolicy> {
        let Some(known) = terraform_types::find(&declared.kind) else { return Vec::new() };
        let name = match known.cloudformation {
            POLICY => Some(name_of(&declared.get("name"))),
            ATTACHMENT => Some(name_of(&declared.get("policy_arn"))),
            // Deleting it leaves the key's policy as it is.
            KEY_POLICY if declared.is_deleted() => return Vec::new(),
            other if other.ends_with("Policy") => None,
            _ => return Vec::new(),
        };
        let mut policies = Vec::new();
        for property in known.properties {
            let Some(holder_type) = property.holder_type() else { continue };
            for value in blocks(&declared.properties, property.attribute) {
                if let Some(holder) = self.referent(&value, holder_type) {
                    policies.push(SeparatePolicy { holder: holder.address.clone(), name: name.clone() });
                }
            }
        }
        policies
    }

    fn property(&self, declared: &ProviderResource<'_>, type_name: &str, property: &Property) -> Value {
        let (key, value) = (property.attribute, declared.get(property.attribute));
        let is_separate =
            |name| self.separate_policies.contains(&SeparatePolicy { holder: declared.address.clone(), name });
        // Only state repeats a policy, and only state has the holder's ARN.
        let is_state = declared.get("arn").as_str().is_some();
        let is_repeated = |name: &Value| is_state && is_separate(Some(name_of(name)));
        let named_type = match property.name {
            "ManagedPolicyArns" | "PermissionsBoundary" => Some(MANAGED_POLICY),
            _ => property.holder_type().filter(|holder_type| *holder_type != type_name),
        };
        if let Some(named_type) = named_type {
            let Some(items) = value.as_array() else {
                let should_be_list = key.ends_with('s');
                return if should_be_list { unlinked(value) } else { self.reference(&value, named_type) };
            };
            return items
                .iter()
                .filter(|item| !is_repeated(item))
                .map(|item| self.reference(item, named_type))
                .collect();
        }
        if property.name == "Policies" {
            let mut policies = Vec::new();
            for block in blocks(&declared.properties, key) {
                let document = attribute(&block, "policy");
                if !document.is_absent() && !is_repeated(&attribute(&block, "name")) {
                    policies.push(Value::object([("PolicyDocument", unlinked(document))]));
                }
            }
            return policies.into();
        }
        if key == "policy" && is_separate(None) && (value.is_absent() || is_state) {
            // It is empty and not absent, because a key with no policy at all would trust its account.
            return Value::object([("Statement", Vec::<Value>::new().into())]);
        }
        if key.ends_with("policy") { unlinked(value) } else { value }
    }

    fn resource(&self, declared: &ProviderResource<'_>) -> Option<Resource> {
        let known = terraform_types::find(&declared.kind)?;
        let mut properties: Vec<(&str, Value)> = Vec::new();
        for property in known.properties {
            let value = self.property(declared, known.cloudformation, property);
            if !value.is_absent() && properties.iter().all(|(given, _)| *given != property.name) {
                properties.push((property.name, value));
            }
        }
        // The `arn` of a topic's policy is the topic's.
        let arn = if declared.is("aws_sns_topic_policy") { Value::ABSENT } else { declared.get("arn") };
        let properties = Value::object(properties).at(declared.resource.span);
        Some(declared.translated(known.cloudformation, Value::object([("Arn", arn), ("properties", properties)])))
    }
}
