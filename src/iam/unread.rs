//! Where resources give access that no binding stands for.

use bylaw_formats::member_of;
use bylaw_model::codes::UNCODED;
use bylaw_model::deployment::Deployments;
use bylaw_model::diagnostic::Problems;
use bylaw_model::maps::HashMap;
use bylaw_model::resource::{Lifecycle, Resource};
use bylaw_model::value::{Span, Value};

use crate::declared::{attribute, kind_of, squashed};

/// The types that exist to give access. Pulumi's, but for `aws-native`, go by the names that [`kind_of`] gives them.
const GRANTS: &str = "\
    AWS::CloudTrail::ResourcePolicy AWS::ECR::RegistryPolicy AWS::Events::EventBusPolicy AWS::IoT::Policy \
    AWS::Lambda::LayerVersionPermission AWS::Logs::ResourcePolicy AWS::S3::AccessGrant \
    AWS::S3::MultiRegionAccessPointPolicy AWS::S3Express::BucketPolicy AWS::S3ObjectLambda::AccessPointPolicy \
    AWS::SSO::Assignment AWS::SSO::PermissionSet AWS::Serverless::Connector \
    aws_api_gateway_rest_api_policy aws_backup_vault_policy aws_cloudwatch_event_bus_policy \
    aws_cloudwatch_event_permission aws_cloudwatch_log_destination_policy aws_cloudwatch_log_resource_policy \
    aws_codeartifact_domain_permissions_policy aws_codeartifact_repository_permissions_policy \
    aws_dynamodb_resource_policy aws_ecr_registry_policy aws_ecr_repository_policy aws_ecrpublic_repository_policy \
    aws_efs_file_system_policy aws_elasticsearch_domain_policy aws_glue_resource_policy aws_iot_policy \
    aws_kinesis_resource_policy aws_kms_grant aws_lambda_function_url aws_lambda_layer_version_permission \
    aws_opensearch_domain_policy aws_ram_principal_association aws_s3control_access_grant \
    aws_s3control_access_point_policy aws_s3control_multi_region_access_point_policy \
    aws_s3control_object_lambda_access_point_policy aws_ssoadmin_account_assignment \
    aws_ssoadmin_customer_managed_policy_attachment aws_ssoadmin_managed_policy_attachment \
    aws_ssoadmin_permission_set_inline_policy \
    aws-native:iam:Group aws-native:iam:GroupPolicy aws-native:iam:ManagedPolicy aws-native:iam:Role \
    aws-native:iam:RolePolicy aws-native:iam:User aws-native:iam:UserPolicy aws-native:lambda:Permission \
    aws-native:s3:BucketPolicy \
    google_storage_bucket_access_control google_storage_bucket_acl google_storage_default_object_access_control \
    google_storage_default_object_acl google_storage_object_access_control google_storage_object_acl \
    storage.cnrm.cloud.google.com/StorageBucketAccessControl \
    storage.cnrm.cloud.google.com/StorageDefaultObjectAccessControl \
    Microsoft.Authorization/roleAssignmentScheduleRequests Microsoft.Authorization/roleEligibilityScheduleRequests \
    Microsoft.KeyVault/vaults/accessPolicies azurerm_pim_role_eligibility_schedule \
    azurerm_key_vault_access_policy azurerm_pim_active_role_assignment azurerm_pim_eligible_role_assignment";

/// The types that may give access, and the properties that would. The first that is set counts.
const PROPERTIES: &[(&str, &str)] = &[
    ("AWS::ApiGateway::RestApi aws_api_gateway_rest_api AWS::S3::AccessPoint aws_s3_access_point", "Policy policy"),
    ("AWS::CodeArtifact::Domain AWS::CodeArtifact::Repository", "PermissionsPolicyDocument"),
    ("AWS::Logs::Destination", "DestinationPolicy"),
    ("AWS::RAM::ResourceShare", "Principals"),
    ("AWS::S3::Bucket aws_s3_bucket aws_s3_bucket_acl", "AccessControl grant grants acl access_control_policy"),
    ("AWS::Serverless::Function", "FunctionUrlConfig"),
    ("aws_elasticsearch_domain aws_opensearch_domain aws_glacier_vault", "access_policies access_policy"),
    ("Microsoft.KeyVault/vaults azurerm_key_vault", "accessPolicies access_policy"),
];

/// The canned ACLs that give nothing to another account's principals.
const PRIVATE_ACLS: &[&str] = &["private", "bucketownerread", "bucketownerfullcontrol", "logdeliverywrite"];

pub struct Unread {
    pub span: Span,
    pub message: String,
    /// What says how much access it is.
    pub terms: Value,
}

/// Reports a gap for each.
pub fn report(deployments: &Deployments, problems: &Problems) {
    let table = Table::new();
    let deployed = deployments.resources().filter(|resource| resource.lifecycle != Lifecycle::Deleted);
    for unread in deployed.filter_map(|resource| table.unread_in(resource)) {
        problems.gap(UNCODED, unread.span, unread.message);
    }
}

/// By kind, the properties that may give access, or none where the whole resource does.
pub struct Table(HashMap<String, Option<&'static str>>);

impl Table {
    pub fn new() -> Self {
        let mut keys_by_kind = HashMap::default();
        for (types, keys) in PROPERTIES {
            keys_by_kind.extend(types.split(' ').map(|name| (squashed(name), Some(*keys))));
        }
        keys_by_kind.extend(GRANTS.split(' ').map(|name| (squashed(name), None)));
        Self(keys_by_kind)
    }

    pub fn has(&self, kind: &str) -> bool {
        self.0.contains_key(kind)
    }

    pub fn unread_in(&self, resource: &Resource) -> Option<Unread> {
        let kind = kind_of(resource).unwrap_or_else(|| squashed(&resource.type_name));
        unread_in(resource, *self.0.get(&kind)?)
    }
}

fn unread_in(resource: &Resource, keys: Option<&str>) -> Option<Unread> {
    let Resource { value, span, conventions, .. } = resource;
    let label = &resource.origin.label;
    let body = value.get("spec").cloned().unwrap_or_else(|| member_of(value, "properties")).sketch();
    let (giver, span, terms) = match keys {
        None => (format!("`{label}`"), *span, body),
        Some(keys) => {
            let in_any_case = |key| body.find(key).filter(|_| conventions.keys_ignore_case).cloned();
            let values = keys.split(' ').map(|key| (key, in_any_case(key).unwrap_or_else(|| attribute(&body, key))));
            let (key, terms) = values.into_iter().find(|(_, terms)| is_set(terms) && !is_owners_grant(terms))?;
            if terms.as_str().is_some_and(|acl| PRIVATE_ACLS.contains(&&*squashed(acl))) {
                return None;
            }
            (format!("`{key}` of `{label}`"), terms.span.or(*span), terms)
        }
    };
    Some(Unread { span, message: format!("the access that {giver} gives is not among the bindings"), terms })
}

fn is_set(value: &Value) -> bool {
    !value.is_nothing() && value.as_array().is_none_or(|items| !items.is_empty())
}

/// State lists one grant for a private bucket too: its owner's full control.
fn is_owners_grant(terms: &Value) -> bool {
    let Some([grant]) = terms.as_array() else { return false };
    let permissions = attribute(grant, "permissions");
    attribute(grant, "type").as_str() == Some("CanonicalUser")
        && matches!(permissions.as_array(), Some([only]) if only.as_str() == Some("FULL_CONTROL"))
}
