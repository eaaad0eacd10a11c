//! Translates Terraform's and Pulumi's Azure resources into ARM's, so that one reader finds the assignments in all
//! three.

use bylaw_model::deployment::{Deployment, Deployments};
use bylaw_model::ids::{StackId, UnknownId};
use bylaw_model::maps::{HashMap, HashSet};
use bylaw_model::resource::{Address, Lifecycle, Resource};
use bylaw_model::value::{Shape, TextBuilder, Unknown, Value};

use crate::Inputs;
use crate::providers::{Configuration, ProviderResource, attribute, blocks, unlinked};

/// A type whose id follows from its name.
struct NamedType {
    name: &'static str,
    /// What stands between the parent's id and the name.
    collection: &'static str,
    parent: Parent,
}

struct Parent {
    type_name: &'static str,
    /// The child's attribute that names it.
    attribute: &'static str,
}

const RESOURCE_GROUP: Parent = Parent { type_name: "azurerm_resource_group", attribute: "resource_group_name" };
const STORAGE_ACCOUNT: Parent = Parent { type_name: "azurerm_storage_account", attribute: "storage_account_id" };

const TYPES: &[NamedType] = &[
    NamedType {
        name: "azurerm_storage_account",
        collection: "providers/Microsoft.Storage/storageAccounts",
        parent: RESOURCE_GROUP,
    },
    NamedType {
        name: "azurerm_storage_container",
        collection: "blobServices/default/containers",
        parent: STORAGE_ACCOUNT,
    },
    NamedType { name: "azurerm_key_vault", collection: "providers/Microsoft.KeyVault/vaults", parent: RESOURCE_GROUP },
    NamedType {
        name: "azurerm_container_registry",
        collection: "providers/Microsoft.ContainerRegistry/registries",
        parent: RESOURCE_GROUP,
    },
    NamedType {
        name: "azurerm_kubernetes_cluster",
        collection: "providers/Microsoft.ContainerService/managedClusters",
        parent: RESOURCE_GROUP,
    },
    NamedType {
        name: "azurerm_linux_virtual_machine",
        collection: "providers/Microsoft.Compute/virtualMachines",
        parent: RESOURCE_GROUP,
    },
    NamedType {
        name: "azurerm_windows_virtual_machine",
        collection: "providers/Microsoft.Compute/virtualMachines",
        parent: RESOURCE_GROUP,
    },
    NamedType {
        name: "azurerm_virtual_network",
        collection: "providers/Microsoft.Network/virtualNetworks",
        parent: RESOURCE_GROUP,
    },
    NamedType {
        name: "azurerm_servicebus_namespace",
        collection: "providers/Microsoft.ServiceBus/namespaces",
        parent: RESOURCE_GROUP,
    },
    NamedType {
        name: "azurerm_eventhub_namespace",
        collection: "providers/Microsoft.EventHub/namespaces",
        parent: RESOURCE_GROUP,
    },
    NamedType {
        name: "azurerm_user_assigned_identity",
        collection: "providers/Microsoft.ManagedIdentity/userAssignedIdentities",
        parent: RESOURCE_GROUP,
    },
];

/// Each deployment with its resources in ARM's shape.
pub fn translate(inputs: &Inputs<'_>) -> Deployments {
    // Pulumi's format has made an ARM resource of each `azure-native` one, under the same `stack`.
    let is_native = |resource: &&Resource| resource.type_name.starts_with("azure-native:");
    let native: HashSet<StackId> = inputs.deployments.resources().filter(is_native).map(|it| it.origin.stack).collect();
    let copies = inputs.deployments.resources().filter(|resource| native.contains(&resource.origin.stack));
    let ids: HashMap<_, _> =
        copies.filter_map(|it| Some((it.origin.stack, it.cloud.address.as_ref()?.id.clone()))).collect();
    let deployment = |Deployment { resources }: &Deployment| {
        let configuration = Configuration::new(resources);
        let translator = Translator { configuration: &configuration, ids: &ids, context: inputs.context };
        let is_arm = |resource: &&Resource| {
            !native.contains(&resource.origin.stack)
                && (resource.cloud.address.is_some() || resource.type_name.contains('/'))
        };
        let translated = configuration.deployed().filter_map(|declared| translator.resource(declared));
        Deployment { resources: resources.iter().filter(is_arm).cloned().chain(translated).collect() }
    };
    Deployments {
        separate: inputs.deployments.separate.iter().map(deployment).collect(),
        shared: deployment(&inputs.deployments.shared),
    }
}

fn path(segments: &[Value]) -> Option<Value> {
    let mut path = TextBuilder::default();
    for (position, segment) in segments.iter().enumerate() {
        path.push_str(if position == 0 { "" } else { "/" });
        let is_text = path.push(segment);
        if !is_text {
            return None;
        }
    }
    path.finish().ok()
}

fn unknown(declared: &ProviderResource<'_>, key: &str, shape: Shape) -> Value {
    let label = format!("{}.{key}", declared.address);
    let cause = format!("{label} is known only at deployment");
    Unknown::new(UnknownId::of((declared.resource.origin.stack, &label)), shape, label, cause).into()
}

struct Translator<'a> {
    configuration: &'a Configuration<'a>,
    ids: &'a HashMap<StackId, Value>,
    context: &'a Value,
}

impl Translator<'_> {
    fn resource(&self, declared: &ProviderResource<'_>) -> Option<Resource> {
        if declared.is("azurerm_role_assignment") {
            return Some(self.assignment(declared));
        } else if declared.is("azurerm_role_definition") {
            return Some(definition(declared));
        }
        if !declared.kind.starts_with("azurerm") {
            return None;
        }
        // Any other resource matters only as a scope.
        let address = Address {
            id: self.id(declared),
            full_name: Value::ABSENT,
            resource_group: Value::ABSENT,
            subscription: Value::ABSENT,
        };
        let mut resource = Resource {
            lifecycle: Lifecycle::Deployed,
            ..declared.translated(&declared.resource.type_name, Value::ABSENT)
        };
        resource.cloud.address = Some(address.into());
        Some(resource)
    }

    fn id(&self, declared: &ProviderResource<'_>) -> Value {
        let given = [declared.first(&["resource_manager_id", "id"]), declared.resource.cloud.physical_name.clone()];
        let given = given.into_iter().find(|id| id.as_str().is_some_and(|id| id.starts_with('/')));
        let id = given
            .or_else(|| self.ids.get(&declared.resource.origin.stack).cloned())
            .or_else(|| self.composed(declared));
        id.unwrap_or_else(|| unknown(declared, "id", Shape::Present))
    }

    /// The id that follows from the names. The recursion ends, since no type is among its own ancestors.
    fn composed(&self, declared: &ProviderResource<'_>) -> Option<Value> {
        let name_of = |declared: &ProviderResource<'_>, key| match declared.get(key) {
            name if name.as_str().is_some() => name,
            _ => unknown(declared, key, Shape::Identifier),
        };
        let group = |name| path(&[bylaw_formats::arm::home_subscription(self.context), "resourceGroups".into(), name]);
        if declared.is("azurerm_resource_group") {
            return group(name_of(declared, "name"));
        }
        let NamedType { collection, parent, .. } = TYPES.iter().find(|known| declared.is(known.name))?;
        let written = declared.get(parent.attribute);
        let parent =
            match self.configuration.referent(&written, &["id", "name"]).filter(|found| found.is(parent.type_name)) {
                Some(parent) => self.id(parent),
                None if parent.type_name == RESOURCE_GROUP.type_name => group(name_of(declared, parent.attribute))?,
                None => written.as_str()?.into(),
            };
        path(&[parent, (*collection).into(), name_of(declared, "name")])
    }

    fn assignment(&self, declared: &ProviderResource<'_>) -> Resource {
        let referent = |value: &Value, attributes: &[&str]| {
            self.configuration.referent(value, attributes).filter(|found| found.kind.starts_with("azure"))
        };
        let [scope, principal, role] = ["scope", "principal_id", "role_definition_id"].map(|key| declared.get(key));
        let scope = match referent(&scope, &["id", "resource_manager_id"]) {
            Some(found) => self.id(found).at(scope.span),
            None if scope.is_absent() => unknown(declared, "scope", Shape::Present),
            None => scope,
        };
        let holder = referent(&principal, &["principal_id", "identity", "object_id", "id"]);
        let kind = if holder.is_some_and(|it| it.is("azuread_group")) {
            "Group".into()
        } else {
            declared.get("principal_type")
        };
        let principal = match holder {
            Some(holder) => Value::from(holder.address.clone()).at(principal.span),
            // A variable, or what is computed from one, must stay recognisable as that.
            None if principal.unknowns().iter().flat_map(Unknown::sources).all(|it| it.link.is_none()) => principal,
            None => unlinked(principal),
        };
        let own_role = referent(&role, &["role_definition_resource_id", "role_definition_id", "id"]);
        let role = match own_role {
            Some(definition) if definition.is("azurerm_role_definition") => guid(definition).at(role.span),
            _ => role,
        };
        let properties = Value::object([
            ("scope", scope),
            ("principalId", principal),
            ("principalType", kind),
            ("roleDefinitionId", role),
            ("roleDefinitionName", declared.get("role_definition_name")),
            ("condition", declared.get("condition")),
        ]);
        let value = Value::object([("properties", properties.at(declared.resource.span))]);
        // Only a listed assignment states its scope.
        Resource {
            lifecycle: Lifecycle::Listed,
            ..declared.translated("Microsoft.Authorization/roleAssignments", value)
        }
    }
}

/// Pulumi's record has the id of a definition that exists, which may end in `|` and a scope.
fn guid(definition: &ProviderResource<'_>) -> Value {
    let given = definition.get("role_definition_id");
    if given.as_str().is_some() {
        return given;
    }
    match definition.resource.cloud.physical_name.as_str() {
        Some(id) if id.starts_with('/') => id.split('|').next().unwrap_or(id).into(),
        _ => unknown(definition, "role_definition_id", Shape::Identifier),
    }
}

fn definition(declared: &ProviderResource<'_>) -> Resource {
    let block = |block: &Value| {
        let lists = [
            ("actions", attribute(block, "actions")),
            ("notActions", attribute(block, "not_actions")),
            ("dataActions", attribute(block, "data_actions")),
            ("notDataActions", attribute(block, "not_data_actions")),
        ];
        Value::object(lists).at(block.span)
    };
    let permissions = blocks(&declared.properties, "permissions").iter().map(block).collect();
    let properties =
        Value::object([("roleName", declared.first(&["role_name", "name"])), ("permissions", permissions)]);
    let value = Value::object([("id", guid(declared)), ("properties", properties)]);
    declared.translated("Microsoft.Authorization/roleDefinitions", value)
}
