//! Builds a resource from its record in a Pulumi preview or export.

use bylaw_model::codes::{MISSING_KEY, WRONG_TYPE};
use bylaw_model::diagnostic::{Diagnostic, Result};
use bylaw_model::ids::StackId;
use bylaw_model::names::end_of_id;
use bylaw_model::resource::{Conventions, Lifecycle, Resource};
use bylaw_model::value::{Member, Object, Span, Value};
use bylaw_syntax::Files;

use super::{inputs, is_set, text_of};
use crate::common::values::member_of;
use crate::kubernetes;

/// What rules may read of a record, beside its inputs.
const OPTIONS: [&str; 3] = ["urn", "protect", "retainOnDelete"];

pub struct State<'a> {
    pub record: &'a Value,
    /// The record before the change.
    pub earlier: Option<&'a Value>,
    /// The id that the resource has in the cloud and will keep.
    pub id: Option<&'a Value>,
    /// What the field `change` reads.
    pub change: Value,
    pub lifecycle: Lifecycle,
    urn: &'a str,
    name: &'a str,
    token: &'a str,
}

impl<'a> State<'a> {
    pub fn new(record: &'a Value, lifecycle: Lifecycle) -> Result<Self> {
        let required = |key| {
            text_of(record, key)
                .ok_or_else(|| Diagnostic::new(MISSING_KEY, record.span, format!("the resource has no `{key}`")))
        };
        let (urn, token) = (required("urn")?, required("type")?);
        let name = inputs::name_in(urn)
            .ok_or_else(|| Diagnostic::new(WRONG_TYPE, record.span, "the `urn` does not end in a name"))?;
        Ok(Self { record, earlier: None, id: record.get("id"), change: Value::ABSENT, lifecycle, urn, name, token })
    }

    /// Whether the stack deploys it: components, providers and resources that are only read make nothing in a cloud.
    pub fn is_managed(&self) -> bool {
        let is_component = self.record.get("custom").and_then(Value::as_bool) == Some(false);
        !is_component && !self.token.starts_with("pulumi:") && !is_set(self.record, "external")
    }

    pub fn resource(&self, conventions: &'static Conventions, files: &Files) -> Resource {
        let properties = self.inputs(self.record, files);
        let before = self.earlier.map(|it| Value::object([("properties", self.inputs(it, files))])).unwrap_or_default();
        let options = self.record.members().iter().filter(|member| OPTIONS.contains(&&*member.key)).cloned();
        let own = [("properties", properties.clone()), ("change", self.change.clone()), ("before", before)];
        let members = own.into_iter().map(|(key, value)| Member::new(key, value)).chain(options);
        let span = self.record.get("urn").map_or(Span::NONE, |urn| urn.span);
        let value = Value::from(Object::new(members.collect())).at(span);
        let mut resource = Resource {
            tags: self.tags(&properties),
            lifecycle: self.lifecycle,
            ..Resource::new(conventions, self.token, self.name, value, span)
        };
        resource.cloud.physical_name = self.physical_name(&properties);
        resource.origin.stack = StackId::named(self.urn);
        resource
    }

    fn inputs(&self, record: &Value, files: &Files) -> Value {
        let inputs = inputs::of(record, files);
        let is_secret = self.token.starts_with("kubernetes:core/v1:Secret");
        // The outputs repeat inputs that Pulumi does not know to be secret.
        if (is_secret || self.token.starts_with("aws:cloudformation/"))
            && let Some(outputs) = record.get("outputs")
        {
            files.hide_spans_of(outputs);
        }
        if is_secret { kubernetes::concealed_secret(&inputs, files) } else { inputs }
    }

    fn tags(&self, properties: &Value) -> Value {
        // The first key in each list includes the provider's defaults. Google's `tags` are not labels, so they are left
        // out.
        let (holder, keys): (_, &[&str]) = match self.token.split(':').next() {
            Some("kubernetes") => (member_of(properties, "metadata"), &["labels"]),
            Some("gcp" | "google-native") => (properties.clone(), &["pulumiLabels", "labels", "resourceLabels"]),
            _ => (properties.clone(), &["tagsAll", "tags", "labels"]),
        };
        let found = || keys.iter().map(|key| member_of(&holder, key)).filter(|tags| !tags.is_nothing());
        let tags = found().find(|tags| !tags.members().is_empty()).or_else(|| found().next()).unwrap_or_default();
        match (tags.as_array(), found().find_map(|tags| tags.as_unknown().cloned())) {
            (Some(_), _) => tags_from_pairs(&tags),
            (None, Some(rest)) if tags.as_object().is_some() => {
                Value::from(Object::new(tags.members().to_vec()).with_rest(Some(rest))).at(tags.span)
            }
            _ => tags,
        }
    }

    /// The id, or before there is one the name that the author chose.
    fn physical_name(&self, properties: &Value) -> Value {
        let id = self.id.filter(|id| !inputs::is_unknown(id)).and_then(Value::as_str).filter(|id| !id.is_empty());
        let is_path = |id: &str| ["arn:", "projects/", "https://"].iter().any(|start| id.starts_with(start));
        let is_bucket = self.token.ends_with(":Bucket") || self.token.ends_with(":BucketV2");
        let names = [if is_bucket { "bucket" } else { "identifier" }, "name"];
        match id {
            // Other resources may refer to this one by its bare name, when its id is an ARN, a path or a URL.
            Some(id) if is_path(id) => end_of_id(id, self.token).into(),
            Some(id) => id.into(),
            None => names.iter().find_map(|key| properties.get(key)).cloned().unwrap_or_default(),
        }
    }
}

/// `aws-native` and Auto Scaling groups have a list of keys and values.
fn tags_from_pairs(list: &Value) -> Value {
    let mut members = Vec::new();
    let mut rest = None;
    for pair in list.items() {
        let key = member_of(pair, "key");
        match key.as_str() {
            Some(text) => members.push(Member::new(text, member_of(pair, "value"))),
            None => rest = rest.or(key.as_unknown().cloned()),
        }
    }
    Value::from(Object::new(members).with_rest(rest)).at(list.span).secret_if(list.is_secret())
}
