//! The `Resources` section.

use std::rc::Rc;

use bylaw_model::codes::{MISSING_KEY, UNKNOWN_KEY, WRONG_TYPE};
use bylaw_model::diagnostic::{Diagnostic, Result, did_you_mean};
use bylaw_model::resource::Resource;
use bylaw_model::value::{Kind, Member, Object, Shape, Unknown, Value};

use super::loops::{Entry, Scope};
use super::macros::{self, Macro};
use super::template::{Template, check_letter_case};
use super::{CONVENTIONS, TagTable, conditions, intrinsics, serverless, suppressions};
use crate::codes;
use crate::common::values::{derived, or_unknown};

const ATTRIBUTES: &[&str] = &[
    "Type",
    "Properties",
    "Condition",
    "DependsOn",
    "Metadata",
    "DeletionPolicy",
    "UpdateReplacePolicy",
    "CreationPolicy",
    "UpdatePolicy",
    "Description",
    "Version",
    "Connectors",
    "IgnoreGlobals",
];

/// The property that names a resource is `BucketName` for a bucket, `DBClusterIdentifier` for a cluster, or `Name`.
pub fn physical_name(type_name: &str, resource: &Value) -> Value {
    let kind = type_name.rsplit("::").next().unwrap_or_default();
    let properties = resource.get("properties").map(Value::members).unwrap_or_default();
    let names =
        |stem: Option<&str>| stem.is_some_and(|stem| stem == kind || (kind, stem) == ("SecurityGroup", "Group"));
    let named =
        properties.iter().find(|it| names(it.key.strip_suffix("Name")) || names(it.key.strip_suffix("Identifier")));
    named.or_else(|| properties.iter().find(|it| &*it.key == "Name")).map(|it| it.value.clone()).unwrap_or_default()
}

/// A template's resources as they are written, those inside loops included.
pub fn declarations(root: &Value) -> Vec<&Value> {
    fn within(section: Option<&Value>) -> Vec<&Value> {
        let members = section.map(Value::members).unwrap_or_default().iter();
        members
            .flat_map(
                |it| if it.value.as_array().is_some() { within(it.value.items().last()) } else { vec![&it.value] },
            )
            .collect()
    }
    within(root.get("Resources"))
}

impl Template<'_> {
    pub fn read_resources(&mut self, section: &Value, scope: &Scope, doubt: Option<Rc<Unknown>>) -> Vec<Resource> {
        let entries = self.entries(section.members(), scope);
        let type_of =
            |Entry { member, .. }: &Entry| (member.key.clone(), member.value.get("Type").cloned().unwrap_or_default());
        self.types = entries.list.iter().map(type_of).collect();
        let doubt = doubt.or(entries.rewritten_by);
        let read = |entry| {
            self.resource(entry, doubt.clone()).unwrap_or_else(|error| {
                // A macro may give a meaning to what CloudFormation would refuse.
                self.fault(error.code, error.span, &Scope::default().undecided_if(doubt.is_some()), &error.message);
                None
            })
        };
        entries.list.iter().filter_map(read).collect()
    }

    /// None for a resource that is not deployed, or that only a macro can tell.
    fn resource(&self, entry: &Entry, doubt: Option<Rc<Unknown>>) -> Result<Option<Resource>> {
        let Member { key: id, key_span: span, value: declaration } = &entry.member;
        check_letter_case(declaration, ATTRIBUTES)?;
        let declaration = &self.with_globals(declaration);
        let functions = declaration.members().iter().filter(|member| intrinsics::is_function(&member.key));
        let own_doubt = functions.map(|call| self.doubt_from(call, &entry.scope)).last();
        let type_member = declaration.as_object().and_then(|object| object.member("Type", false));
        let Some((type_member, type_name)) = type_member.and_then(|member| Some((member, member.value.as_str()?)))
        else {
            return match type_member {
                None if own_doubt.is_some() => Ok(None),
                None => Err(Diagnostic::new(MISSING_KEY, *span, format!("resource `{id}` has no `Type`"))),
                Some(member) => Err(Diagnostic::new(
                    codes::INVALID_RESOURCE_TYPE,
                    member.key_span,
                    format!("the `Type` of `{id}` must be a plain string"),
                )),
            };
        };
        let doubt = doubt.or(own_doubt);
        let condition = declaration.get("Condition").map(|name| self.condition(name, &entry.scope));
        let tests = [Some(self.stack.exists.clone()), condition, entry.uncertain.clone().map(Value::from)];
        let exists = or_unknown(conditions::all(tests.into_iter().flatten().collect()));
        if exists.as_bool() == Some(false) {
            return Ok(None);
        }
        let scope = entry.scope.undecided_if(!exists.is_known() || doubt.is_some());
        let name = match entry.scope.unknown_in(id) {
            Some(item) => derived("name", &[item.into(), id.clone().into()], Shape::Identifier).at(*span),
            None => Value::from(id.clone()).at(*span),
        };
        let mut members = vec![
            Member { key: "type".into(), ..type_member.clone() },
            Member { key: "name".into(), key_span: *span, value: name.clone() },
        ];
        let mut tags = Value::ABSENT;
        for member in declaration.members() {
            match &*member.key {
                "Type" => {}
                "Properties" => {
                    let properties = self.properties(&member.value, &scope);
                    tags = TagTable::of(self.reading).tags(type_name, &properties);
                    let property = TagTable::of(self.reading).property(type_name);
                    let written_tags = properties.as_object().and_then(|object| object.member(property, false));
                    let key_span = written_tags.unwrap_or(member).key_span;
                    members.push(Member { key: "properties".into(), ..member.with(properties) });
                    members.push(Member { key: "tags".into(), key_span, value: tags.clone() });
                }
                // CloudFormation does not check what is in it.
                "Metadata" => members.push(member.with(self.evaluate(&member.value, &scope.undecided_if(true)))),
                key if ATTRIBUTES.contains(&key) => members.push(member.with(self.evaluate(&member.value, &scope))),
                key if intrinsics::is_function(key) => {}
                key => {
                    if doubt.is_none() {
                        self.warn_of_attribute(member);
                    }
                    if !matches!(key, "name" | "tags") {
                        members.push(member.with(self.evaluate(&member.value, &scope)));
                    }
                }
            }
        }
        let value = Value::from(Object::new(members)).at(*span);
        let parent = self.stack.parent.clone();
        let place = self.stack.place.as_ref();
        let path = place.map(|place| place.construct(id));
        let mut suppressions = suppressions::of_resource(&entry.member, self.reading);
        suppressions.extend(place.zip(path.as_ref()).into_iter().flat_map(|(place, path)| place.acknowledged(path)));
        let mut resource = Resource {
            takes_tags: TagTable::of(self.reading).takes_tags(type_name),
            name,
            tags,
            exists,
            ..Resource::new(&CONVENTIONS, type_name, id, value, *span)
        };
        resource.cloud.physical_name = physical_name(type_name, &resource.value);
        resource.origin.stack = self.id;
        resource.suppressions.own = suppressions.into();
        resource.origin.construct_path = path;
        resource.uncertainty.doubt = doubt;
        resource.origin.parent = parent;

        Ok(Some(Resource { views: serverless::view(&resource).into_iter().collect(), ..resource }))
    }

    fn warn_of_attribute(&self, Member { key, key_span, .. }: &Member) {
        let hint = did_you_mean(key, ATTRIBUTES.iter().copied());
        let hint = if hint.is_empty() { "; does it belong under `Properties`?" } else { &hint };
        self.reading.problems.warn(UNKNOWN_KEY, *key_span, format!("`{key}` is not a resource attribute{hint}"));
    }

    fn doubt_from(&self, call: &Member, scope: &Scope) -> Rc<Unknown> {
        if &*call.key != macros::KEY {
            return self.misplaced_function(call, scope);
        }
        let (Macro::Include(unknown) | Macro::Other(unknown)) = self.read_macro(call);
        unknown
    }

    fn properties(&self, written: &Value, scope: &Scope) -> Value {
        let properties = self.evaluate(written, scope);
        match &properties.kind {
            Kind::Absent | Kind::Null => Value::ABSENT,
            Kind::Object(_) | Kind::Choice(_) => properties,
            // Under a scalar, every property would count as missing.
            Kind::Unknown(_) | Kind::Partial(_) => derived("properties", &[properties], Shape::Any).at(written.span),
            _ => self.fault(
                WRONG_TYPE,
                written.span,
                scope,
                &format!("`Properties` must be a mapping, not {}", properties.kind_name()),
            ),
        }
    }
}
