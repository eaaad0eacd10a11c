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
    properties: OnceCell<HashMap<String, String>>,
}

fn parse(text: &str) -> HashMap<String, String> {
    let mut properties = HashMap::default();
    for (service, entries) in text.lines().filter_map(|line| line.split_once(' ')) {
        for (kind, property) in entries.split(' ').filter_map(|entry| entry.split_once('=')) {
            properties.insert(format!("{service}::{kind}"), property.to_owned());
        }
    }
    properties
}

/// EC2's form: a list of tags for each kind of thing that the resource makes, of which instances are not itself.
fn specified(specifications: &Value) -> Value {
    let is_own = |item: &&Value| item.get("ResourceType").and_then(Value::as_str) != Some("instance");
    match Vec::from_iter(specifications.items().iter().filter(is_own)).as_slice() {
        [only] if only.as_object().is_some() => member_of(only, "Tags"),
        [] if specifications.is_known() => Value::ABSENT,
        _ => Unknown::because("which of the `TagSpecifications` is the resource's own is not known").into(),
    }
}

impl TagTable {
    pub fn new(load: Option<TagTableLoader>) -> Self {
        Self { load, properties: OnceCell::new() }
    }

    pub(crate) fn of<'a>(reading: &'a Reading<'_>) -> &'a Self {
        reading.state.get_or_default()
    }

    fn entry(&self, type_name: &str) -> Option<&str> {
        let load = || self.load.as_ref().map(|load| parse(&load())).unwrap_or_default();
        self.properties.get_or_init(load).get(type_name).map(String::as_str)
    }

    pub fn takes_tags(&self, type_name: &str) -> bool {
        let is_no_cloud_resource = type_name.starts_with("Custom::")
            || matches!(type_name, "AWS::CloudFormation::CustomResource" | "AWS::CDK::Metadata");
        !is_no_cloud_resource && self.entry(type_name) != Some("")
    }

    pub fn property(&self, type_name: &str) -> &str {
        self.entry(type_name).filter(|property| !property.is_empty()).unwrap_or("Tags").trim_end_matches(['{', '?'])
    }

    pub fn form(&self, type_name: &str) -> TagForm {
        match self.entry(type_name).and_then(|property| property.chars().next_back()) {
            _ if type_name.starts_with("AWS::Serverless::") => TagForm::Map,
            Some('{') => TagForm::Map,
            Some('?') => TagForm::Other,
            _ => TagForm::List,
        }
    }

    /// A resource's tags as a mapping.
    pub fn tags(&self, type_name: &str, properties: &Value) -> Value {
        let property = self.property(type_name);
        let key = property.to_owned();
        let list = lazily(properties, move |properties| member_of(properties, &key));
        TAGS.as_mapping(&if property == "TagSpecifications" { lazily(&list, specified) } else { list })
    }
}
