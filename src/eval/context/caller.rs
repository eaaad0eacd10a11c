//! What the functions that describe a request return.

use bylaw_expression::{format_time, parse_time};
use bylaw_model::ids::UnknownId;
use bylaw_model::resource::Resource;
use bylaw_model::resource_id::ResourceId;
use bylaw_model::value::text::fold;
use bylaw_model::value::{Member, Object, Shape, Unknown, Value};
use bylaw_policy::Rule;
use chrono::{DateTime, Utc};

pub struct CallerContext {
    /// The caller's `context` option.
    pub given: Value,
    /// The caller's clock, for `utcNow()` where the context does not fix it.
    pub now: Option<String>,
}

impl CallerContext {
    pub fn time(&self) -> Option<DateTime<Utc>> {
        self.given.find("utcNow").and_then(Value::as_str).or(self.now.as_deref()).and_then(parse_time)
    }

    pub fn get(&self, function: &str) -> Value {
        let time = if function == "utcNow" { self.time().map(|time| format_time(time).into()) } else { None };
        self.given.find(function).cloned().or(time).unwrap_or_else(|| unknown(function).into())
    }

    /// The context wins, and the resource and the assignment tell what it does not.
    pub fn for_rule(&self, function: &str, rule: &Rule, resource: &Resource) -> Value {
        match (function, &resource.cloud.address) {
            ("resourceGroup", Some(address)) if !address.resource_group.is_nothing() => address.resource_group.clone(),
            ("subscription", Some(address)) if !address.subscription.is_nothing() => address.subscription.clone(),
            ("policy", _) if self.given.find(function).is_none() => {
                rule.identity().unwrap_or_else(|| self.get(function))
            }
            ("requestContext", _) => {
                let given = self.given.find(function).cloned().unwrap_or_default();
                let version = resource.value.find("apiVersion").filter(|_| given.find("apiVersion").is_none());
                let version = version.map(|version| Member::new("apiVersion", version.clone()));
                let members = given.members().iter().cloned().chain(version).collect();
                Object::new(members).with_rest(Some(unknown(function).into())).into()
            }
            _ => self.get(function),
        }
    }

    /// A template of policies is read before any context is given. This puts in the segments that it left open.
    pub fn settle(&self, scope: &ResourceId) -> Option<ResourceId> {
        let given = |segment: &Value| {
            let (function, key) = segment.as_unknown()?.label.split_once("().")?;
            Some(fold(self.given.find(function)?.find(key)?.as_str()?).into_owned().into())
        };
        let segments = scope.segments.iter().map(|segment| given(segment).unwrap_or_else(|| segment.clone()));
        (!scope.is_known()).then(|| ResourceId { segments: segments.collect() })
    }
}

fn unknown(function: &str) -> Unknown {
    let cause = format!("{function}() is not known; give `{function}` in --context");
    Unknown::new(UnknownId::of(("context", function)), Shape::Present, format!("{function}()"), cause)
        .given_by(Some(function))
}
