//! A table of the Terraform AWS types that affect access, each with the matching CloudFormation type.

use super::types::{
    ATTACHMENT, BUCKET, FUNCTION, GROUP, KEY, KEY_POLICY, LAMBDA_PERMISSION, MANAGED_POLICY, MEMBERSHIP, POLICY, QUEUE,
    ROLE, SECRET, TOPIC, USER,
};
use crate::providers::is_kind_of;

pub struct TerraformType {
    name: &'static str,
    pub cloudformation: &'static str,
    /// The properties that affect access. If two have the same name, the first that is set is used.
    pub properties: &'static [Property],
}

/// A property of CloudFormation's, and the attribute of Terraform's that gives its value.
pub struct Property {
    pub name: &'static str,
    pub attribute: &'static str,
}

const TYPES: &[TerraformType] = &[
    TerraformType {
        name: "aws_iam_role",
        cloudformation: ROLE,
        properties: &[
            Property { name: "RoleName", attribute: "name" },
            Property { name: "Path", attribute: "path" },
            Property { name: "AssumeRolePolicyDocument", attribute: "assume_role_policy" },
            Property { name: "Policies", attribute: "inline_policy" },
            Property { name: "ManagedPolicyArns", attribute: "managed_policy_arns" },
            Property { name: "PermissionsBoundary", attribute: "permissions_boundary" },
        ],
    },
    TerraformType {
        name: "aws_iam_user",
        cloudformation: USER,
        properties: &[
            Property { name: "UserName", attribute: "name" },
            Property { name: "Path", attribute: "path" },
            Property { name: "PermissionsBoundary", attribute: "permissions_boundary" },
        ],
    },
    TerraformType {
        name: "aws_iam_group",
        cloudformation: GROUP,
        properties: &[Property { name: "GroupName", attribute: "name" }, Property { name: "Path", attribute: "path" }],
    },
    TerraformType {
        name: "aws_iam_policy",
        cloudformation: MANAGED_POLICY,
        properties: &[
            Property { name: "ManagedPolicyName", attribute: "name" },
            Property { name: "Path", attribute: "path" },
            Property { name: "PolicyDocument", attribute: "policy" },
        ],
    },
    TerraformType {
        name: "aws_iam_role_policy",
        cloudformation: POLICY,
        properties: &[
            Property { name: "Roles", attribute: "role" },
            Property { name: "PolicyDocument", attribute: "policy" },
        ],
    },
    TerraformType {
        name: "aws_iam_user_policy",
        cloudformation: POLICY,
        properties: &[
            Property { name: "Users", attribute: "user" },
            Property { name: "PolicyDocument", attribute: "policy" },
        ],
    },
    TerraformType {
        name: "aws_iam_group_policy",
        cloudformation: POLICY,
        properties: &[
            Property { name: "Groups", attribute: "group" },
            Property { name: "PolicyDocument", attribute: "policy" },
        ],
    },
    TerraformType {
        name: "aws_iam_role_policy_attachment",
        cloudformation: ATTACHMENT,
        properties: &[
            Property { name: "Roles", attribute: "role" },
            Property { name: "ManagedPolicyArns", attribute: "policy_arn" },
        ],
    },
    TerraformType {
        name: "aws_iam_user_policy_attachment",
        cloudformation: ATTACHMENT,
        properties: &[
            Property { name: "Users", attribute: "user" },
            Property { name: "ManagedPolicyArns", attribute: "policy_arn" },
        ],
    },
    TerraformType {
        name: "aws_iam_group_policy_attachment",
        cloudformation: ATTACHMENT,
        properties: &[
            Property { name: "Groups", attribute: "group" },
            Property { name: "ManagedPolicyArns", attribute: "policy_arn" },
        ],
    },
    TerraformType {
        name: "aws_iam_policy_attachment",
        cloudformation: ATTACHMENT,
        properties: &[
            Property { name: "Roles", attribute: "roles" },
            Property { name: "Users", attribute: "users" },
            Property { name: "Groups", attribute: "groups" },
            Property { name: "ManagedPolicyArns", attribute: "policy_arn" },
        ],
    },
    TerraformType {
        name: "aws_iam_role_policy_attachments_exclusive",
        cloudformation: ATTACHMENT,
        properties: &[
            Property { name: "Roles", attribute: "role_name" },
            Property { name: "ManagedPolicyArns", attribute: "policy_arns" },
        ],
    },
    TerraformType {
        name: "aws_iam_user_policy_attachments_exclusive",
        cloudformation: ATTACHMENT,
        properties: &[
            Property { name: "Users", attribute: "user_name" },
            Property { name: "ManagedPolicyArns", attribute: "policy_arns" },
        ],
    },
    TerraformType {
        name: "aws_iam_group_policy_attachments_exclusive",
        cloudformation: ATTACHMENT,
        properties: &[
            Property { name: "Groups", attribute: "group_name" },
            Property { name: "ManagedPolicyArns", attribute: "policy_arns" },
        ],
    },
    TerraformType {
        name: "aws_iam_group_membership",
        cloudformation: MEMBERSHIP,
        properties: &[
            Property { name: "Users", attribute: "users" },
            Property { name: "GroupName", attribute: "group" },
        ],
    },
    TerraformType {
        name: "aws_iam_user_group_membership",
        cloudformation: MEMBERSHIP,
        properties: &[
            Property { name: "Users", attribute: "user" },
            Property { name: "GroupName", attribute: "groups" },
        ],
    },
    TerraformType {
        name: "aws_iam_openid_connect_provider",
        cloudformation: "AWS::IAM::OIDCProvider",
        properties: &[],
    },
    TerraformType {
        name: "aws_iam_saml_provider",
        cloudformation: "AWS::IAM::SAMLProvider",
        properties: &[Property { name: "Name", attribute: "name" }],
    },
    TerraformType {
        name: "aws_s3_bucket",
        cloudformation: BUCKET,
        properties: &[
            Property { name: "BucketName", attribute: "bucket" },
            Property { name: "PolicyDocument", attribute: "policy" },
        ],
    },
    TerraformType {
        name: "aws_s3_bucket_policy",
        cloudformation: "AWS::S3::BucketPolicy",
        properties: &[
            Property { name: "Bucket", attribute: "bucket" },
            Property { name: "PolicyDocument", attribute: "policy" },
        ],
    },
    TerraformType {
        name: "aws_sqs_queue",
        cloudformation: QUEUE,
        properties: &[
            Property { name: "QueueName", attribute: "name" },
            Property { name: "PolicyDocument", attribute: "policy" },
        ],
    },
    TerraformType {
        name: "aws_sqs_queue_policy",
        cloudformation: "AWS::SQS::QueuePolicy",
        properties: &[
            Property { name: "Queues", attribute: "queue_url" },
            Property { name: "PolicyDocument", attribute: "policy" },
        ],
    },
    TerraformType {
        name: "aws_sns_topic",
        cloudformation: TOPIC,
        properties: &[
            Property { name: "TopicName", attribute: "name" },
            Property { name: "PolicyDocument", attribute: "policy" },
        ],
    },
    TerraformType {
        name: "aws_sns_topic_policy",
        cloudformation: "AWS::SNS::TopicPolicy",
        properties: &[
            Property { name: "Topics", attribute: "arn" },
            Property { name: "PolicyDocument", attribute: "policy" },
        ],
    },
    TerraformType {
        name: "aws_kms_key",
        cloudformation: KEY,
        properties: &[Property { name: "KeyPolicy", attribute: "policy" }],
    },
    TerraformType {
        name: "aws_kms_external_key",
        cloudformation: KEY,
        properties: &[Property { name: "KeyPolicy", attribute: "policy" }],
    },
    TerraformType {
        name: "aws_kms_replica_key",
        cloudformation: KEY,
        properties: &[Property { name: "KeyPolicy", attribute: "policy" }],
    },
    TerraformType {
        name: "aws_kms_key_policy",
        cloudformation: KEY_POLICY,
        properties: &[
            Property { name: "KeyId", attribute: "key_id" },
            Property { name: "KeyPolicy", attribute: "policy" },
        ],
    },
    TerraformType {
        name: "aws_secretsmanager_secret",
        cloudformation: SECRET,
        properties: &[
            Property { name: "Name", attribute: "name" },
            Property { name: "PolicyDocument", attribute: "policy" },
        ],
    },
    TerraformType {
        name: "aws_secretsmanager_secret_policy",
        cloudformation: "AWS::SecretsManager::ResourcePolicy",
        properties: &[
            Property { name: "SecretId", attribute: "secret_arn" },
            Property { name: "ResourcePolicy", attribute: "policy" },
        ],
    },
    TerraformType {
        name: "aws_lambda_function",
        cloudformation: FUNCTION,
        properties: &[
            Property { name: "FunctionName", attribute: "function_name" },
            Property { name: "FunctionName", attribute: "name" },
        ],
    },
    TerraformType {
        name: "aws_lambda_permission",
        cloudformation: LAMBDA_PERMISSION,
        properties: &[
            Property { name: "FunctionName", attribute: "function_name" },
            Property { name: "FunctionName", attribute: "function" },
            Property { name: "Action", attribute: "action" },
            Property { name: "Principal", attribute: "principal" },
            Property { name: "SourceArn", attribute: "source_arn" },
            Property { name: "SourceAccount", attribute: "source_account" },
            Property { name: "PrincipalOrgID", attribute: "principal_org_id" },
            Property { name: "EventSourceToken", attribute: "event_source_token" },
            Property { name: "FunctionUrlAuthType", attribute: "function_url_auth_type" },
            Property { name: "InvokedViaFunctionUrl", attribute: "invoked_via_function_url" },
        ],
    },
    TerraformType {
        name: "aws_dynamodb_table",
        cloudformation: "AWS::DynamoDB::Table",
        properties: &[Property { name: "TableName", attribute: "name" }],
    },
    TerraformType {
        name: "aws_kinesis_stream",
        cloudformation: "AWS::Kinesis::Stream",
        properties: &[Property { name: "Name", attribute: "name" }],
    },
    TerraformType {
        name: "aws_cloudwatch_log_group",
        cloudformation: "AWS::Logs::LogGroup",
        properties: &[Property { name: "LogGroupName", attribute: "name" }],
    },
    TerraformType {
        name: "aws_ecr_repository",
        cloudformation: "AWS::ECR::Repository",
        properties: &[Property { name: "RepositoryName", attribute: "name" }],
    },
    TerraformType {
        name: "aws_sfn_state_machine",
        cloudformation: "AWS::StepFunctions::StateMachine",
        properties: &[Property { name: "StateMachineName", attribute: "name" }],
    },
];

pub fn find(kind: &str) -> Option<&'static TerraformType> {
    TYPES.iter().find(|known| is_kind_of(kind, known.name))
}

/// An identity provider is only named here. Whom it trusts is not read.
pub fn is_modelled(kind: &str) -> bool {
    !kind.ends_with("provider") && find(kind).is_some()
}

impl Property {
    /// The type of what the property names, if it names what a policy is attached to.
    pub fn holder_type(&self) -> Option<&'static str> {
        Some(match self.name {
            "Roles" => ROLE,
            "Users" => USER,
            "Groups" | "GroupName" => GROUP,
            "Bucket" => BUCKET,
            "Queues" => QUEUE,
            "Topics" => TOPIC,
            "KeyId" => KEY,
            "SecretId" => SECRET,
            "FunctionName" => FUNCTION,
            _ => return None,
        })
    }
}
