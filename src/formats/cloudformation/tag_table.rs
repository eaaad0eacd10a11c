//! Which types take no tags, and which keep them under another property than `Tags`.

use std::cell::OnceCell;

use bylaw_model::maps::HashMap;
use bylaw_model::value::{Unknown, Value};

use super::tags::TAGS;
use crate::Reading;
use crate::common::values::{lazily, member_of};

/// Gives the text of the table: a line for each service, such as `AWS::Cognito UserPool=UserPoolTags UserPoolClient=`.
/// Nothing after `=` means that the type takes no tags. A type that is not listed has `Tags`. They are a list of `Key`
/// and `Value`, unless `{` follows the property for a mapping, or `?` for any other form.
pub type TagTableLoader = Box<dyn Fn() -> String>;

/// How a type wants its tags written.
#[derive(Clone, Copy, PartialEq)]
pub enum TagForm {
    List,
    Map,
    Other,
}

#[derive(Default)]
pub struct TagTable {
    load: Option<TagTableLoader>,
    by_type: OnceCell<HashMap<String, TagProperty>>,
}

/// Where a type keeps its tags.
struct TagProperty {
    /// Empty if the type takes no tags.
    name: String,
    form: TagForm,
}

fn parse(text: &str) -> HashMap<String, TagProperty> {
    let mut by_type = HashMap::default();
    for (service, entries) in text.lines().filter_map(|line| line.split_once(' ')) {
        for (kind, property) in entries.split(' ').filter_map(|entry| entry.split_once('=')) {
            let form = match property.chars().next_back() {
                Some('{') => TagForm::Map,
                Some('?') => TagForm::Other,
                _ => TagForm::List,
            };
            let name = property.trim_end_matches(['{', '?']).to_owned();
            by_type.insert(format!("{service}::{kind}"), TagProperty { name, form });
        }
    }
    by_type
}

/// A resource's own tags in EC2's `TagSpecifications`, which has an entry for each kind of thing that the resource
/// makes. An entry for instances tags those that it launches, and not the resource itself.
fn own_tags_among(specifications: &Value) -> Value {
    let is_own = |item: &&Value| item.get("ResourceType").and_then(Value::as_str) != Some("instance");
    match Vec::from_iter(specifications.items().iter().filter(is_own)).as_slice() {
        [only] if only.as_object().is_some() => member_of(only, "Tags"),
        [] if specifications.is_known() => Value::ABSENT,
        _ => Unknown::because("which of the `TagSpecifications` is the resource's own is not known").into(),
    }
}

impl TagTable {
    pub fn new(load: Option<TagTableLoader>) -> Self {
        Self { load, by_type: OnceCell::new() }
    }

    pub(crate) fn of<'a>(reading: &'a Reading<'_>) -> &'a Self {
        reading.state.get_or_default()
    }

    fn entry(&self, type_name: &str) -> Option<&TagProperty> {
        let load = || self.load.as_ref().map(|load| parse(&load())).unwrap_or_default();
        self.by_type.get_or_init(load).get(type_name)
    }

    pub fn takes_tags(&self, type_name: &str) -> bool {
        let is_no_cloud_resource = type_name.starts_with("Custom::")
            || matches!(type_name, "AWS::CloudFormation::CustomResource" | "AWS::CDK::Metadata");
        !is_no_cloud_resource && self.entry(type_name).is_none_or(|property| !property.name.is_empty())
    }

    pub fn property(&self, type_name: &str) -> &str {
        match self.entry(type_name) {
            Some(property) if !property.name.is_empty() => &property.name,
            _ => "Tags",
        }
    }

    pub fn form(&self, type_name: &str) -> TagForm {
        if type_name.starts_with("AWS::Serverless::") {
            return TagForm::Map;
        }
        self.entry(type_name).map_or(TagForm::List, |property| property.form)
    }

    /// A resource's tags as a mapping.
    pub fn tags(&self, type_name: &str, properties: &Value) -> Value {
        let property = self.property(type_name);
        let key = property.to_owned();
        let list = lazily(properties, move |properties| member_of(properties, &key));
        TAGS.as_mapping(&if property == "TagSpecifications" { lazily(&list, own_tags_among) } else { list })
    }
}
