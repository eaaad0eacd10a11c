//! Terraform's and Pulumi's Azure resources, as the resources that a template would declare.

use bylaw_model::deployment::{Deployment, Deployments};
use bylaw_model::ids::{StackId, UnknownId};
use bylaw_model::maps::{HashMap, HashSet};
use bylaw_model::resource::{Address, Lifecycle, Resource};
use bylaw_model::value::{Shape, TextBuilder, Unknown, Value};

use crate::Inputs;
use crate::declared::{Configuration, Declared, attribute, blocks, unlinked};

/// The types whose ids follow from their names: what stands before the name, and the attribute that holds the id of
/// the parent, where that is no resource group.
#[rustfmt::skip]
const TYPES: &[(&str, &str, &str)] = &[
    ("azurerm_storage_account", "providers/Microsoft.Storage/storageAccounts", ""),
    ("azurerm_storage_container", "blobServices/default/containers", "storage_account_id"),
    ("azurerm_key_vault", "providers/Microsoft.KeyVault/vaults", ""),
    ("azurerm_container_registry", "providers/Microsoft.ContainerRegistry/registries", ""),
    ("azurerm_kubernetes_cluster", "providers/Microsoft.ContainerService/managedClusters", ""),
    ("azurerm_linux_virtual_machine", "providers/Microsoft.Compute/virtualMachines", ""),
    ("azurerm_windows_virtual_machine", "providers/Microsoft.Compute/virtualMachines", ""),
    ("azurerm_virtual_network", "providers/Microsoft.Network/virtualNetworks", ""),
    ("azurerm_servicebus_namespace", "providers/Microsoft.ServiceBus/namespaces", ""),
    ("azurerm_eventhub_namespace", "providers/Microsoft.EventHub/namespaces", ""),
    ("azurerm_user_assigned_identity", "providers/Microsoft.ManagedIdentity/userAssignedIdentities", ""),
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
        let is_own = |resource: &&Resource| {
            !native.contains(&resource.origin.stack)
                && (resource.cloud.address.is_some() || resource.type_name.contains('/'))
        };
        let translated = configuration.deployed().filter_map(|declared| translator.resource(declared));
        Deployment { resources: resources.iter().filter(is_own).cloned().chain(translated).collect() }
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
        path.push(segment).then_some(())?;
    }
    path.finish().ok()
}

fn unknown(declared: &Declared<'_>, key: &str, shape: Shape) -> Value {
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
    fn resource(&self, declared: &Declared<'_>) -> Option<Resource> {
        if declared.is("azurerm_role_assignment") {
            return Some(self.assignment(declared));
        } else if declared.is("azurerm_role_definition") {
            return Some(definition(declared));
        }
        let id = declared.kind.starts_with("azurerm").then(|| self.id(declared))?;
        let [full_name, resource_group, subscription] = Default::default();
        let address = Some(Address { id, full_name, resource_group, subscription }.into());
        let mut resource =
            Resource { lifecycle: Lifecycle::Deployed, ..declared.recast(&declared.resource.type_name, Value::ABSENT) };
        resource.cloud.address = address;
        Some(resource)
    }

    fn id(&self, declared: &Declared<'_>) -> Value {
        let given = [declared.first(&["resource_manager_id", "id"]), declared.resource.cloud.physical_name.clone()];
        let given = given.into_iter().find(|id| id.as_str().is_some_and(|id| id.starts_with('/')));
        let id = given
            .or_else(|| self.ids.get(&declared.resource.origin.stack).cloned())
            .or_else(|| self.composed(declared));
        id.unwrap_or_else(|| unknown(declared, "id", Shape::Present))
    }

    /// This ends, as the parent that it follows has none but a group.
    fn composed(&self, declared: &Declared<'_>) -> Option<Value> {
        let name_of = |declared: &Declared<'_>, key| match declared.get(key) {
            name if name.as_str().is_some() => name,
            _ => unknown(declared, key, Shape::Identifier),
        };
        let group = |name| path(&[bylaw_formats::arm::home_subscription(self.context), "resourceGroups".into(), name]);
        if declared.is("azurerm_resource_group") {
            return group(name_of(declared, "name"));
        }
        let (_, collection, key) = TYPES.iter().find(|row| declared.is(row.0))?;
        let written = declared.get(if key.is_empty() { "resource_group_name" } else { key });
        let wanted = if key.is_empty() { "azurerm_resource_group" } else { "azurerm_storage_account" };
        let parent = match self.configuration.referent(&written, &["id", "name"]).filter(|found| found.is(wanted)) {
            Some(parent) => self.id(parent),
            None if key.is_empty() => group(name_of(declared, "resource_group_name"))?,
            None => written.as_str()?.into(),
        };
        path(&[parent, (*collection).into(), name_of(declared, "name")])
    }

    fn assignment(&self, declared: &Declared<'_>) -> Resource {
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
        let role =
            own_role.filter(|it| it.is("azurerm_role_definition")).map_or(role.clone(), |it| guid(it).at(role.span));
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
        Resource { lifecycle: Lifecycle::Listed, ..declared.recast("Microsoft.Authorization/roleAssignments", value) }
    }
}

/// Pulumi's record has the id of a definition that exists, which may end in `|` and a scope.
fn guid(definition: &Declared<'_>) -> Value {
    let id = definition
        .resource
        .cloud
        .physical_name
        .as_str()
        .filter(|id| id.starts_with('/'))
        .and_then(|id| id.split('|').next());
    let given = Some(definition.get("role_definition_id")).filter(|id| id.as_str().is_some());
    given.or(id.map(Value::from)).unwrap_or_else(|| unknown(definition, "role_definition_id", Shape::Identifier))
}

fn definition(declared: &Declared<'_>) -> Resource {
    let keys = [
        ("actions", "actions"),
        ("notActions", "not_actions"),
        ("dataActions", "data_actions"),
        ("notDataActions", "not_data_actions"),
    ];
    let block = |block: &Value| Value::object(keys.map(|(own, key)| (own, attribute(block, key)))).at(block.span);
    let permissions = blocks(&declared.properties, "permissions").iter().map(block).collect();
    let properties =
        Value::object([("roleName", declared.first(&["role_name", "name"])), ("permissions", permissions)]);
    let value = Value::object([("id", guid(declared)), ("properties", properties)]);
    declared.recast("Microsoft.Authorization/roleDefinitions", value)
}
