//! From an `azure-native` type token to the ARM type, and to the inputs that hold the resource's names.

use bylaw_model::value::Value;

/// `module:Resource`, the type after `Microsoft.`, and the inputs that name its parents and itself.
/// A name in quotes is fixed.
const IRREGULAR: &str = "\
app:ContainerApp App/containerApps containerAppName
authorization:RoleAssignment Authorization/roleAssignments roleAssignmentName
authorization:RoleDefinition Authorization/roleDefinitions roleDefinitionId
cache:Redis Cache/redis name
redis:Redis Cache/redis name
cache:RedisEnterprise Cache/redisEnterprise clusterName
redisenterprise:RedisEnterprise Cache/redisEnterprise clusterName
redisenterprise:Database Cache/redisEnterprise/databases clusterName databaseName
cdn:Endpoint Cdn/profiles/endpoints profileName endpointName
compute:VirtualMachine Compute/virtualMachines vmName
compute:VirtualMachineExtension Compute/virtualMachines/extensions vmName vmExtensionName
compute:VirtualMachineScaleSet Compute/virtualMachineScaleSets vmScaleSetName
containerservice:AgentPool ContainerService/managedClusters/agentPools resourceName agentPoolName
cosmosdb:DatabaseAccount DocumentDB/databaseAccounts accountName
dbformysql:Server DBforMySQL/flexibleServers serverName
dbformysql:Configuration DBforMySQL/flexibleServers/configurations serverName configurationName
dbformysql:FirewallRule DBforMySQL/flexibleServers/firewallRules serverName firewallRuleName
dbforpostgresql:Server DBforPostgreSQL/flexibleServers serverName
dbforpostgresql:Configuration DBforPostgreSQL/flexibleServers/configurations serverName configurationName
dbforpostgresql:FirewallRule DBforPostgreSQL/flexibleServers/firewallRules serverName firewallRuleName
dns:Zone Network/dnsZones zoneName
network:Zone Network/dnsZones zoneName
privatedns:PrivateZone Network/privateDnsZones privateZoneName
network:PrivateZone Network/privateDnsZones privateZoneName
eventhub:EventHub EventHub/namespaces/eventhubs namespaceName eventHubName
applicationinsights:Component Insights/components resourceName
keyvault:Key KeyVault/vaults/keys vaultName keyName
keyvault:Secret KeyVault/vaults/secrets vaultName secretName
apimanagement:ApiManagementService ApiManagement/service serviceName
network:Route Network/routeTables/routes routeTableName routeName
network:SecurityRule Network/networkSecurityGroups/securityRules networkSecurityGroupName securityRuleName
network:Subnet Network/virtualNetworks/subnets virtualNetworkName subnetName
resources:ResourceGroup Resources/resourceGroups resourceGroupName
search:Service Search/searchServices searchServiceName
servicebus:Queue ServiceBus/namespaces/queues namespaceName queueName
servicebus:Topic ServiceBus/namespaces/topics namespaceName topicName
sql:Database Sql/servers/databases serverName databaseName
sql:FirewallRule Sql/servers/firewallRules serverName firewallRuleName
sql:ServerBlobAuditingPolicy Sql/servers/auditingSettings serverName 'default
sql:TransparentDataEncryption Sql/servers/databases/transparentDataEncryption serverName databaseName 'current
storage:BlobContainer Storage/storageAccounts/blobServices/containers accountName 'default containerName
storage:BlobServiceProperties Storage/storageAccounts/blobServices accountName 'default
storage:FileShare Storage/storageAccounts/fileServices/shares accountName 'default shareName
storage:Queue Storage/storageAccounts/queueServices/queues accountName 'default queueName
synapse:IpFirewallRule Synapse/workspaces/firewallRules workspaceName ruleName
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
        None => Name::Input(word.into()),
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
