//! Where CloudFormation's resources give access that no binding stands for.

use super::names::{BUCKET, property};
use crate::error::Problems;
use crate::formats::Resource;

/// A type and a property of it that gives access.
const UNREAD: &[(&str, &str)] = &[
    (BUCKET, "AccessControl"),
    ("AWS::ApiGateway::RestApi", "Policy"),
    ("AWS::CloudTrail::ResourcePolicy", "ResourcePolicy"),
    ("AWS::CodeArtifact::Domain", "PermissionsPolicyDocument"),
    ("AWS::CodeArtifact::Repository", "PermissionsPolicyDocument"),
    ("AWS::ECR::RegistryPolicy", "PolicyText"),
    ("AWS::Events::EventBusPolicy", "Principal"),
    ("AWS::Events::EventBusPolicy", "Statement"),
    ("AWS::IoT::Policy", "PolicyDocument"),
    ("AWS::Lambda::LayerVersionPermission", "Principal"),
    ("AWS::Logs::Destination", "DestinationPolicy"),
    ("AWS::Logs::ResourcePolicy", "PolicyDocument"),
    ("AWS::RAM::ResourceShare", "Principals"),
    ("AWS::S3::AccessGrant", "Grantee"),
    ("AWS::S3::AccessPoint", "Policy"),
    ("AWS::S3::MultiRegionAccessPointPolicy", "Policy"),
    ("AWS::S3Express::BucketPolicy", "PolicyDocument"),
    ("AWS::S3ObjectLambda::AccessPointPolicy", "PolicyDocument"),
    ("AWS::SSO::Assignment", "PermissionSetArn"),
    ("AWS::SSO::PermissionSet", "CustomerManagedPolicyReferences"),
    ("AWS::SSO::PermissionSet", "InlinePolicy"),
    ("AWS::SSO::PermissionSet", "ManagedPolicies"),
    ("AWS::Serverless::Connector", "Permissions"),
    ("AWS::Serverless::Function", "FunctionUrlConfig"),
];

/// The canned ACLs that give nothing to another account's principals.
const PRIVATE_ACLS: &[&str] = &["Private", "BucketOwnerRead", "BucketOwnerFullControl", "LogDeliveryWrite"];

pub fn warn_of_unread(resource: &Resource, problems: &Problems) {
    for (_, key) in UNREAD.iter().filter(|row| *row.0 == *resource.type_name) {
        let value = property(resource, key);
        if !value.is_nothing() && !value.as_str().is_some_and(|acl| PRIVATE_ACLS.contains(&acl)) {
            let message = format!("the access that `{key}` of `{}` gives is not among the bindings", resource.label);
            problems.gap(value.span.or(resource.span), message);
        }
    }
}
