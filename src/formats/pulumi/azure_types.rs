//! Maps an `azure-native` type token to its ARM type, and to the inputs that hold the resource's names.

use bylaw_model::value::Value;

use self::Name::{Fixed, Input};

/// A type whose ARM type or names do not follow from its token.
struct Irregular {
    /// `module:Resource`.
    token: &'static str,
    /// The ARM type, without the leading `Microsoft.`.
    arm_type: &'static str,
    /// The names of the resource's parents, and then its own name.
    names: &'static [Name<'static>],
}

const fn irregular(token: &'static str, arm_type: &'static str, names: &'static [Name<'static>]) -> Irregular {
    Irregular { token, arm_type, names }
}

#[rustfmt::skip]
const IRREGULAR: &[Irregular] = &[
    irregular("app:ContainerApp", "App/containerApps", &[Input("containerAppName")]),
    irregular("authorization:RoleAssignment", "Authorization/roleAssignments", &[Input("roleAssignmentName")]),
    irregular("authorization:RoleDefinition", "Authorization/roleDefinitions", &[Input("roleDefinitionId")]),
    irregular("cache:Redis", "Cache/redis", &[Input("name")]),
    irregular("redis:Redis", "Cache/redis", &[Input("name")]),
    irregular("cache:RedisEnterprise", "Cache/redisEnterprise", &[Input("clusterName")]),
    irregular("redisenterprise:RedisEnterprise", "Cache/redisEnterprise", &[Input("clusterName")]),
    irregular("redisenterprise:Database", "Cache/redisEnterprise/databases", &[Input("clusterName"), Input("databaseName")]),
    irregular("cdn:Endpoint", "Cdn/profiles/endpoints", &[Input("profileName"), Input("endpointName")]),
    irregular("compute:VirtualMachine", "Compute/virtualMachines", &[Input("vmName")]),
    irregular("compute:VirtualMachineExtension", "Compute/virtualMachines/extensions", &[Input("vmName"), Input("vmExtensionName")]),
    irregular("compute:VirtualMachineScaleSet", "Compute/virtualMachineScaleSets", &[Input("vmScaleSetName")]),
    irregular("containerservice:AgentPool", "ContainerService/managedClusters/agentPools", &[Input("resourceName"), Input("agentPoolName")]),
    irregular("cosmosdb:DatabaseAccount", "DocumentDB/databaseAccounts", &[Input("accountName")]),
    irregular("dbformysql:Server", "DBforMySQL/flexibleServers", &[Input("serverName")]),
    irregular("dbformysql:Configuration", "DBforMySQL/flexibleServers/configurations", &[Input("serverName"), Input("configurationName")]),
    irregular("dbformysql:FirewallRule", "DBforMySQL/flexibleServers/firewallRules", &[Input("serverName"), Input("firewallRuleName")]),
    irregular("dbforpostgresql:Server", "DBforPostgreSQL/flexibleServers", &[Input("serverName")]),
    irregular("dbforpostgresql:Configuration", "DBforPostgreSQL/flexibleServers/configurations", &[Input("serverName"), Input("configurationName")]),
    irregular("dbforpostgresql:FirewallRule", "DBforPostgreSQL/flexibleServers/firewallRules", &[Input("serverName"), Input("firewallRuleName")]),
    irregular("dns:Zone", "Network/dnsZones", &[Input("zoneName")]),
    irregular("network:Zone", "Network/dnsZones", &[Input("zoneName")]),
    irregular("privatedns:PrivateZone", "Network/privateDnsZones", &[Input("privateZoneName")]),
    irregular("network:PrivateZone", "Network/privateDnsZones", &[Input("privateZoneName")]),
    irregular("eventhub:EventHub", "EventHub/namespaces/eventhubs", &[Input("namespaceName"), Input("eventHubName")]),
    irregular("applicationinsights:Component", "Insights/components", &[Input("resourceName")]),
    irregular("keyvault:Key", "KeyVault/vaults/keys", &[Input("vaultName"), Input("keyName")]),
    irregular("keyvault:Secret", "KeyVault/vaults/secrets", &[Input("vaultName"), Input("secretName")]),
    irregular("apimanagement:ApiManagementService", "ApiManagement/service", &[Input("serviceName")]),
    irregular("network:Route", "Network/routeTables/routes", &[Input("routeTableName"), Input("routeName")]),
    irregular("network:SecurityRule", "Network/networkSecurityGroups/securityRules", &[Input("networkSecurityGroupName"), Input("securityRuleName")]),
    irregular("network:Subnet", "Network/virtualNetworks/subnets", &[Input("virtualNetworkName"), Input("subnetName")]),
    irregular("resources:ResourceGroup", "Resources/resourceGroups", &[Input("resourceGroupName")]),
    irregular("search:Service", "Search/searchServices", &[Input("searchServiceName")]),
    irregular("servicebus:Queue", "ServiceBus/namespaces/queues", &[Input("namespaceName"), Input("queueName")]),
    irregular("servicebus:Topic", "ServiceBus/namespaces/topics", &[Input("namespaceName"), Input("topicName")]),
    irregular("sql:Database", "Sql/servers/databases", &[Input("serverName"), Input("databaseName")]),
    irregular("sql:FirewallRule", "Sql/servers/firewallRules", &[Input("serverName"), Input("firewallRuleName")]),
    irregular("sql:ServerBlobAuditingPolicy", "Sql/servers/auditingSettings", &[Input("serverName"), Fixed("default")]),
    irregular("sql:TransparentDataEncryption", "Sql/servers/databases/transparentDataEncryption", &[Input("serverName"), Input("databaseName"), Fixed("current")]),
    irregular("storage:BlobContainer", "Storage/storageAccounts/blobServices/containers", &[Input("accountName"), Fixed("default"), Input("containerName")]),
    irregular("storage:BlobServiceProperties", "Storage/storageAccounts/blobServices", &[Input("accountName"), Fixed("default")]),
    irregular("storage:FileShare", "Storage/storageAccounts/fileServices/shares", &[Input("accountName"), Fixed("default"), Input("shareName")]),
    irregular("storage:Queue", "Storage/storageAccounts/queueServices/queues", &[Input("accountName"), Fixed("default"), Input("queueName")]),
    irregular("synapse:IpFirewallRule", "Synapse/workspaces/firewallRules", &[Input("workspaceName"), Input("ruleName")]),
    irregular("web:AppServicePlan", "Web/serverfarms", &[Input("name")]),
    irregular("web:WebApp", "Web/sites", &[Input("name")]),
    irregular("web:WebAppSlot", "Web/sites/slots", &[Input("name"), Input("slot")]),
];

/// Inputs that end in `Name` and name no parent.
const NOT_PARENTS: [&str; 5] = ["resourceGroupName", "displayName", "friendlyName", "customSubDomainName", "skuName"];

#[derive(Clone, Copy)]
pub enum Name<'a> {
    /// The key of the input that holds the name.
    Input(&'a str),
    Fixed(&'static str),
}

pub struct ArmType<'a> {
    pub name: String,
    /// The resource's name at each level of the type.
    pub names: Vec<Name<'a>>,
}

/// The ARM type for a token. None for what may be a child resource, since a token does not give the parent's type.
pub fn arm_type<'a>(module: &str, resource: &str, inputs: &'a Value) -> Option<ArmType<'a>> {
    let token = format!("{module}:{resource}");
    match IRREGULAR.iter().find(|row| row.token == token) {
        Some(row) => Some(ArmType { name: format!("Microsoft.{}", row.arm_type), names: row.names.to_vec() }),
        None => conventional(module, resource, inputs),
    }
}

/// `storage:StorageAccount` is `Microsoft.Storage/storageAccounts`, and `accountName` holds its name.
fn conventional<'a>(module: &str, resource: &str, inputs: &'a Value) -> Option<ArmType<'a>> {
    // In the children of a web app, `name` is the app's.
    if resource.starts_with("WebApp") {
        return None;
    }
    let lower = resource.to_ascii_lowercase();
    let is_own = |key: &str| {
        let stem = key.strip_suffix("Name").unwrap_or(key).to_ascii_lowercase();
        matches!(key, "name" | "resourceName") || lower.ends_with(&stem)
    };
    let is_name = |key: &&str| matches!(*key, "name" | "resourceUri" | "scope") || key.ends_with("Name");
    let keys = inputs.members().iter().map(|member| &*member.key);
    let own = match keys.filter(is_name).filter(|key| !NOT_PARENTS.contains(key)).collect::<Vec<_>>().as_slice() {
        [] => "name",
        [key] if is_own(key) => key,
        _ => return None,
    };
    let plural = match resource.strip_suffix('y').filter(|stem| !stem.ends_with(['a', 'e', 'o'])) {
        Some(stem) => format!("{stem}ies"),
        None if resource.ends_with("ss") => format!("{resource}es"),
        None if resource.ends_with('s') => resource.to_owned(),
        None => format!("{resource}s"),
    };
    let (initial, rest) = plural.split_at_checked(1)?;
    let name = format!("{}{}{rest}", namespace(module), initial.to_ascii_lowercase());
    Some(ArmType { name, names: vec![Input(own)] })
}

/// The ARM namespace of a module, such as `Microsoft.Storage/`. Its letter case may be off, which Azure ignores.
pub fn namespace(module: &str) -> String {
    let name = match module {
        "cosmosdb" => "documentDB",
        "dns" | "privatedns" | "frontdoor" | "trafficmanager" => "network",
        "monitor" | "applicationinsights" => "insights",
        "redis" | "redisenterprise" => "cache",
        other => other,
    };
    let (initial, rest) = name.split_at_checked(1).unwrap_or(("", name));
    format!("Microsoft.{}{rest}/", initial.to_ascii_uppercase())
}
