//! Holds Azure's role definitions, from the documents and from `--roles`.

use std::rc::Rc;

use bylaw_model::deployment::Deployment;
use bylaw_model::maps::HashMap;
use bylaw_model::resource_id::ResourceId;
use bylaw_model::value::Value;
use bylaw_model::value::text::fold;

use super::permissions::{Action, Permissions};
use super::{is_a, key_of, member};
use crate::{Inputs, name_of};

struct BuiltInRole {
    guid: &'static str,
    name: &'static str,
}

/// The roles whose names are known without `--roles`.
const BEST_KNOWN: &[BuiltInRole] = &[
    BuiltInRole { guid: "8e3af657-a8ff-443c-a75c-2fe8c4bcb635", name: "Owner" },
    BuiltInRole { guid: "b24988ac-6180-42a0-ab88-20f7382dd24c", name: "Contributor" },
    BuiltInRole { guid: "acdd72a7-3385-48ef-bd42-f606fba81ae7", name: "Reader" },
    BuiltInRole { guid: "18d7d88d-d35e-4fb5-a5c3-7773c20a72d9", name: "User Access Administrator" },
    BuiltInRole { guid: "f58310d9-a9f6-439a-9e8d-f62e7b41a168", name: "Role Based Access Control Administrator" },
    BuiltInRole { guid: "b7e6dc6d-f1e8-4753-8033-0f276bb0955b", name: "Storage Blob Data Owner" },
    BuiltInRole { guid: "ba92f5b4-2d11-453d-a403-e96b0029c9fe", name: "Storage Blob Data Contributor" },
    BuiltInRole { guid: "2a2b9908-6ea1-4ae2-8e65-a410df84e7d1", name: "Storage Blob Data Reader" },
    BuiltInRole { guid: "00482a5a-887f-4fb3-b363-3b7fe8e74483", name: "Key Vault Administrator" },
    BuiltInRole { guid: "4633458b-17de-408a-b874-0445c86b69e6", name: "Key Vault Secrets User" },
    BuiltInRole { guid: "7f951dda-4ed3-4680-a7ca-43fe172d538d", name: "AcrPull" },
];

pub struct Role {
    pub guid: Value,
    pub name: Option<Value>,
    pub permissions: Option<Permissions>,
    /// Whether it is a custom role that the documents define.
    pub is_in_documents: bool,
    /// Whether it is not one of Azure's built-in roles, if that is known.
    pub is_custom: Option<bool>,
    written: WrittenPermissions,
}

/// What the documents say that a role permits.
#[derive(PartialEq)]
enum WrittenPermissions {
    None,
    Some(Value),
    /// Two definitions of the role disagree.
    Conflicting,
}

#[derive(Default)]
pub struct Roles {
    /// A deployment's own definitions are under its position too, since another may use the same GUID.
    by_guid: HashMap<(Option<usize>, Value), Rc<Role>>,
    by_name: HashMap<String, Rc<Role>>,
    /// For each action, whether the known roles list it only as a data action.
    is_data_only: HashMap<String, bool>,
}

/// The last segment of a role's id.
fn guid_of(id: &Value) -> Value {
    let last = ResourceId::parse(id).and_then(|id| id.segments.last().cloned());
    last.unwrap_or_else(|| id.without_choices()).at(id.span).secret_if(id.is_secret())
}

impl Roles {
    pub fn read(inputs: &Inputs<'_>) -> Self {
        let mut roles = Self::default();
        for BuiltInRole { guid, name } in BEST_KNOWN {
            roles.add(Role { is_custom: Some(false), ..Role::undefined((*guid).into(), Some((*name).into())) }, None);
        }
        for document in inputs.roles {
            let document = document.get_ignoring_case("value").unwrap_or(document);
            for entry in document.as_array().unwrap_or(std::slice::from_ref(document)) {
                let properties = entry.get_ignoring_case("properties").unwrap_or(entry);
                if let Some(id) = entry.get_ignoring_case("id").or(entry.get_ignoring_case("name"))
                    && properties.get_ignoring_case("roleName").is_some()
                {
                    roles.define(id, properties, None);
                }
            }
        }
        for (position, Deployment { resources }) in inputs.deployments.iter().enumerate() {
            for resource in resources.iter().filter(|resource| is_a(resource, "roleDefinitions")) {
                let properties = member(&resource.value, "properties").unwrap_or_default().without_choices();
                roles.define(
                    resource.value.get_ignoring_case("id").unwrap_or(&resource.name),
                    &properties,
                    Some(position),
                );
            }
        }
        roles
    }

    fn define(&mut self, id: &Value, properties: &Value, deployment: Option<usize>) {
        let permissions = member(properties, "permissions").map(|_| Permissions::read(properties));
        for Action { name, is_data } in permissions.iter().flat_map(Permissions::literal_actions) {
            *self.is_data_only.entry(name.to_owned()).or_insert(is_data) &= is_data;
        }
        let is_in_documents =
            deployment.is_some() && properties.get_ignoring_case("type").and_then(Value::as_str) != Some("BuiltInRole");
        let written = match member(properties, "permissions") {
            Some(permissions) if deployment.is_some() => WrittenPermissions::Some(permissions),
            _ => WrittenPermissions::None,
        };
        let name = properties.get_ignoring_case("roleName").cloned();
        // The command line calls it `roleType`, and the API `type`.
        let role_type =
            properties.get_ignoring_case("roleType").or(properties.get_ignoring_case("type")).and_then(Value::as_str);
        let is_custom = match role_type {
            Some("BuiltInRole") => Some(false),
            Some("CustomRole") => Some(true),
            _ if is_in_documents => Some(true),
            _ => self.by_guid.get(&(None, guid_of(id))).and_then(|earlier| earlier.is_custom),
        };
        self.add(Role { guid: guid_of(id), name, permissions, is_in_documents, is_custom, written }, deployment);
    }

    fn add(&mut self, role: Role, deployment: Option<usize>) -> Rc<Role> {
        let role = Rc::new(role);
        for place in [None, deployment] {
            let key = (place, role.guid.clone());
            let earlier = self.by_guid.get(&key).map_or(&WrittenPermissions::None, |earlier| &earlier.written);
            let is_conflict = *earlier != WrittenPermissions::None && *earlier != role.written;
            self.by_guid.insert(key, if is_conflict { Rc::new(role.in_conflict()) } else { role.clone() });
        }
        self.by_name.extend(role.name.iter().chain([&role.guid]).map(|name| (key_of(name), role.clone())));
        role
    }

    /// The role that an assignment refers to, of which only the GUID or the name may be known.
    pub fn assigned(&mut self, id: &Value, listed_name: Option<&Value>, deployment: usize) -> Rc<Role> {
        let guid = guid_of(id);
        let by_name = || match listed_name {
            Some(name) if name.is_known() && !guid.is_known() => self.by_name.get(&key_of(name)),
            _ => None,
        };
        let by_guid = [Some(deployment), None].into_iter().find_map(|place| self.by_guid.get(&(place, guid.clone())));
        match by_guid.or_else(by_name) {
            Some(role) => role.clone(),
            None => self.add(Role::undefined(guid, listed_name.cloned()), None),
        }
    }

    /// Finds a role by its name, its GUID or its id.
    pub fn named(&self, name: &str) -> Option<&Rc<Role>> {
        self.by_name.get(&*fold(name)).or_else(|| self.by_name.get(&key_of(&guid_of(&name.into()))))
    }

    pub fn is_data_action(&self, action: &str) -> bool {
        self.is_data_only.get(action) == Some(&true)
    }
}

impl Role {
    fn undefined(guid: Value, name: Option<Value>) -> Self {
        Self {
            guid,
            name,
            permissions: None,
            is_in_documents: false,
            is_custom: None,
            written: WrittenPermissions::None,
        }
    }

    /// Either definition may be the one that is deployed, so the permissions are not known.
    fn in_conflict(&self) -> Self {
        Self {
            is_in_documents: self.is_in_documents,
            is_custom: self.is_custom,
            written: WrittenPermissions::Conflicting,
            ..Role::undefined(self.guid.clone(), self.name.clone())
        }
    }

    pub fn title(&self) -> &Value {
        self.name.as_ref().unwrap_or(&self.guid)
    }

    pub fn how_to_supply(&self) -> String {
        let title = name_of(self.title());
        match self.written {
            WrittenPermissions::Conflicting => {
                format!("the documents define role `{title}` twice, with different permissions")
            }
            _ => format!("role `{title}` is not known; give the output of `az role definition list` to --roles"),
        }
    }
}
