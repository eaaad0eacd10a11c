//! From an `azure-native` type token to the ARM type, and to the inputs that hold the resource's names.

use crate::value::Value;

/// `module:Resource`, the type after `Microsoft.`, and the inputs that name its parents and itself, less `Name`.
/// `name`, `slot` and `roleDefinitionId` are whole. A name in quotes is fixed.
const IRREGULAR: &str = "\
app:ContainerApp App/containerApps containerApp
authorization:RoleAssignment Authorization/roleAssignments roleAssignment
authorization:RoleDefinition Authorization/roleDefinitions roleDefinitionId
cache:Redis Cache/redis name
redis:Redis Cache/redis name
cache:RedisEnterprise Cache/redisEnterprise cluster
redisenterprise:RedisEnterprise Cache/redisEnterprise cluster
redisenterprise:Database Cache/redisEnterprise/databases cluster database
cdn:Endpoint Cdn/profiles/endpoints profile endpoint
compute:VirtualMachine Compute/virtualMachines vm
compute:VirtualMachineExtension Compute/virtualMachines/extensions vm vmExtension
compute:VirtualMachineScaleSet Compute/virtualMachineScaleSets vmScaleSet
containerservice:AgentPool ContainerService/managedClusters/agentPools resource agentPool
cosmosdb:DatabaseAccount DocumentDB/databaseAccounts account
dbformysql:Server DBforMySQL/flexibleServers server
dbformysql:Configuration DBforMySQL/flexibleServers/configurations server configuration
dbformysql:FirewallRule DBforMySQL/flexibleServers/firewallRules server firewallRule
dbforpostgresql:Server DBforPostgreSQL/flexibleServers server
dbforpostgresql:Configuration DBforPostgreSQL/flexibleServers/configurations server configuration
dbforpostgresql:FirewallRule DBforPostgreSQL/flexibleServers/firewallRules server firewallRule
dns:Zone Network/dnsZones zone
network:Zone Network/dnsZones zone
privatedns:PrivateZone Network/privateDnsZones privateZone
network:PrivateZone Network/privateDnsZones privateZone
eventhub:EventHub EventHub/namespaces/eventhubs namespace eventHub
applicationinsights:Component Insights/components resource
keyvault:Key KeyVault/vaults/keys vault key
keyvault:Secret KeyVault/vaults/secrets vault secret
apimanagement:ApiManagementService ApiManagement/service service
network:Route Network/routeTables/routes routeTable route
network:SecurityRule Network/networkSecurityGroups/securityRules networkSecurityGroup securityRule
network:Subnet Network/virtualNetworks/subnets virtualNetwork subnet
resources:ResourceGroup Resources/resourceGroups resourceGroup
search:Service Search/searchServices searchService
servicebus:Queue ServiceBus/namespaces/queues namespace queue
servicebus:Topic ServiceBus/namespaces/topics namespace topic
sql:Database Sql/servers/databases server database
sql:FirewallRule Sql/servers/firewallRules server firewallRule
sql:ServerBlobAuditingPolicy Sql/servers/auditingSettings server 'default
sql:TransparentDataEncryption Sql/servers/databases/transparentDataEncryption server database 'current
storage:BlobContainer Storage/storageAccounts/blobServices/containers account 'default container
storage:BlobServiceProperties Storage/storageAccounts/blobServices account 'default
storage:FileShare Storage/storageAccounts/fileServices/shares account 'default share
storage:Queue Storage/storageAccounts/queueServices/queues account 'default queue
synapse:IpFirewallRule Synapse/workspaces/firewallRules workspace rule
web:AppServicePlan Web/serverfarms name
web:WebApp Web/sites name
web:WebAppSlot Web/sites/slots name slot";

/// Inputs that end in `Name` and name no parent.
const NOT_PARENTS: [&str; 5] = ["resourceGroupName", "displayName", "friendlyName", "customSubDomainName", "skuName"];

pub enum Name {
    Input(String),
    Fixed(&'static str),
}

pub struct ArmType {
    pub name: String,
    /// One for each level of the type.
    pub names: Vec<Name>,
}

/// None for what may be a child resource, since a token does not give the parent's type.
pub fn arm_type(module: &str, resource: &str, inputs: &Value) -> Option<ArmType> {
    irregular(module, resource).or_else(|| conventional(module, resource, inputs))
}

fn irregular(module: &str, resource: &str) -> Option<ArmType> {
    let start = format!("{module}:{resource} ");
    let mut words = IRREGULAR.lines().find_map(|line| line.strip_prefix(&start))?.split(' ');
    let name = |word: &'static str| match word.strip_prefix('\'') {
        Some(fixed) => Name::Fixed(fixed),
        None if matches!(word, "name" | "slot" | "roleDefinitionId") => Name::Input(word.into()),
        None => Name::Input(format!("{word}Name")),
    };
    Some(ArmType { name: format!("Microsoft.{}", words.next()?), names: words.map(name).collect() })
}

/// `storage:StorageAccount` is `Microsoft.Storage/storageAccounts`, and `accountName` holds its name.
fn conventional(module: &str, resource: &str, inputs: &Value) -> Option<ArmType> {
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
    Some(ArmType { name, names: vec![Name::Input(own.into())] })
}

/// How the types of a module start. Azure ignores letter case.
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
