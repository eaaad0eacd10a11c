//! A resource that another format describes in ARM's shape.

use bylaw_model::ids::UnknownId;
use bylaw_model::resource::Resource;
use bylaw_model::value::{Object, Shape, Unknown, Value};

use super::scopes::{Description, Scope};
use super::{CONVENTIONS, ids, lazy_member, with_members};
use crate::Reading;
use crate::common::values::{derived, or_unknown};

/// Any part but the type may be unknown or absent.
pub struct Hosted<'a> {
    /// It may end in `@` and the API version.
    pub type_name: &'a str,
    /// The last segment of the name.
    pub name: Value,
    /// The id of the parent resource, or of the group or other scope that the resource is in.
    pub parent_id: Value,
    pub location: Value,
    pub tags: Value,
    /// The rest of the request: `properties`, `sku`, `kind` and so on.
    pub body: Value,
}

/// The id of the subscription that a run deploys to.
pub fn home_subscription(context: &Value) -> Value {
    Scope { subscription: Scope::home(context).subscription, ..Scope::default() }.id()
}

impl Hosted<'_> {
    /// For a format that gives the names of the group and the parents, and no id.
    pub fn parent_id(type_name: &str, group: Value, parents: &[Value], reading: &Reading<'_>) -> Value {
        let group_id = Scope { group, ..Scope::home(reading.context) }.id();
        match type_name.rsplit_once('/').filter(|_| !parents.is_empty()) {
            Some((parent_type, _)) => {
                or_unknown(ids::compose(&group_id, parent_type, parents).map_err(|it| it.to_string().into()))
            }
            None => group_id,
        }
    }

    /// The resource, for [`Reading::add_shared`]. It has the `change` of its holder.
    pub fn resource(&self, holder: &Resource, reading: &Reading<'_>) -> Resource {
        let (written_type, version) = self.type_name.split_once('@').unzip();
        let type_name = ids::type_for_rules(written_type.unwrap_or(self.type_name));
        let name = match self.name.sketch() {
            name if name.is_nothing() => {
                Unknown::new(UnknownId::fresh(), Shape::Identifier, "name", "the name is made up at deployment").into()
            }
            name => name,
        };
        let id = self.id(type_name, &name, reading);
        let names = ids::parse(&id).names;
        let full_name = if names.is_empty() { name.clone() } else { ids::path(names) };
        let body = if self.body.as_object().is_some() { self.body.clone() } else { self.body.sketch() };
        let body = match body.as_object() {
            Some(_) => body,
            None => Object::new(Vec::new()).with_rest(body.unknowns().into_iter().next()).into(),
        };
        let given = [
            ("type", type_name.into()),
            ("apiVersion", version.map(Value::from).unwrap_or_default()),
            ("name", name.clone()),
            ("id", id.clone()),
            ("location", self.location.clone()),
            ("tags", self.tags.clone()),
            ("change", lazy_member(&holder.value, "change")),
        ];
        let value = with_members(&body, given.into_iter().filter(|(_, value)| !value.is_nothing())).or_at(holder.span);
        let resource = Resource::new(&CONVENTIONS, type_name, &ids::label(&full_name), value, holder.span);
        let mut resource = Resource { name, tags: lazy_member(&resource.value, "tags"), ..resource.held_by(holder) };
        resource.cloud.physical_name = id.clone();
        resource.cloud.address = Some(Description::default().address(id, full_name).into());
        resource
    }

    fn id(&self, type_name: &str, name: &Value, reading: &Reading<'_>) -> Value {
        let (parent, name) = (self.parent_id.sketch(), name.clone());
        let is_group = type_name == ids::GROUP_TYPE;
        let parents = ids::levels(type_name).saturating_sub(1);
        let is_spelt_out = parent.is_known() || ids::segments(&parent).len() > 1;
        let unknown = |part: &str| derived(part, std::slice::from_ref(&parent), Shape::Identifier);
        let scope = match () {
            _ if parent.is_nothing() => Scope::home(reading.context),
            // An assignment or a lock may be on anything, and not only in a group.
            _ if !is_spelt_out && type_name.starts_with("Microsoft.Authorization/") => {
                return derived("id", &[parent.clone(), type_name.into(), name], Shape::Present);
            }
            _ if !is_spelt_out => {
                Scope { subscription: unknown("subscription"), group: unknown("resourceGroup"), ..Scope::default() }
            }
            _ if is_group => Scope::of_id(&parent),
            _ => {
                let own = ids::type_segments(type_name).last().filter(|_| parents > 0);
                let own = own.map_or_else(|| format!("providers/{type_name}"), str::to_owned);
                let parent = if ids::is(&parent, "/") { "".into() } else { parent };
                return ids::path(vec![parent, own.into(), name]);
            }
        };
        if is_group {
            return Scope { group: name, ..scope }.id();
        }
        let names: Vec<Value> = (0..parents).map(|level| unknown(&format!("parent{level}"))).chain([name]).collect();
        or_unknown(ids::compose(&scope.id(), type_name, &names).map_err(|interrupt| interrupt.to_string().into()))
    }
}
