//! Terraform's and Pulumi's AWS resources, as the resources that a template would declare.

use std::rc::Rc;

use bylaw_model::ids::UnknownId;
use bylaw_model::maps::{HashMap, HashSet};
use bylaw_model::resource::Resource;
use bylaw_model::value::{Shape, Unknown, Value};

use super::locations::{ATTACHMENT, KEY, KEY_POLICY, QUEUE, TOPIC};
use super::names::{BUCKET, FUNCTION, GROUP, MANAGED_POLICY, ROLE, USER};
use crate::declared::{Configuration, Declared, attribute, blocks, unlinked};
use crate::name_of;

const SECRET: &str = "AWS::SecretsManager::Secret";
const POLICY: &str = "AWS::IAM::Policy";
const MEMBERSHIP: &str = "AWS::IAM::UserToGroupAddition";

/// Terraform's type after `aws_`, CloudFormation's, and `Property=attribute` for each property that matters.
#[rustfmt::skip]
const TYPES: &[(&str, &str, &str)] = &[
    ("iam_role", ROLE, "RoleName=name Path=path AssumeRolePolicyDocument=assume_role_policy Policies=inline_policy \
        ManagedPolicyArns=managed_policy_arns PermissionsBoundary=permissions_boundary"),
    ("iam_user", USER, "UserName=name Path=path PermissionsBoundary=permissions_boundary"),
    ("iam_group", GROUP, "GroupName=name Path=path"),
    ("iam_policy", MANAGED_POLICY, "ManagedPolicyName=name Path=path PolicyDocument=policy"),
    ("iam_role_policy", POLICY, "Roles=role PolicyDocument=policy"),
    ("iam_user_policy", POLICY, "Users=user PolicyDocument=policy"),
    ("iam_group_policy", POLICY, "Groups=group PolicyDocument=policy"),
    ("iam_role_policy_attachment", ATTACHMENT, "Roles=role ManagedPolicyArns=policy_arn"),
    ("iam_user_policy_attachment", ATTACHMENT, "Users=user ManagedPolicyArns=policy_arn"),
    ("iam_group_policy_attachment", ATTACHMENT, "Groups=group ManagedPolicyArns=policy_arn"),
    ("iam_policy_attachment", ATTACHMENT, "Roles=roles Users=users Groups=groups ManagedPolicyArns=policy_arn"),
    ("iam_role_policy_attachments_exclusive", ATTACHMENT, "Roles=role_name ManagedPolicyArns=policy_arns"),
    ("iam_user_policy_attachments_exclusive", ATTACHMENT, "Users=user_name ManagedPolicyArns=policy_arns"),
    ("iam_group_policy_attachments_exclusive", ATTACHMENT, "Groups=group_name ManagedPolicyArns=policy_arns"),
    ("iam_group_membership", MEMBERSHIP, "Users=users GroupName=group"),
    ("iam_user_group_membership", MEMBERSHIP, "Users=user GroupName=groups"),
    ("iam_openid_connect_provider", "AWS::IAM::OIDCProvider", ""),
    ("iam_saml_provider", "AWS::IAM::SAMLProvider", "Name=name"),
    ("s3_bucket", BUCKET, "BucketName=bucket PolicyDocument=policy"),
    ("s3_bucket_policy", "AWS::S3::BucketPolicy", "Bucket=bucket PolicyDocument=policy"),
    ("sqs_queue", QUEUE, "QueueName=name PolicyDocument=policy"),
    ("sqs_queue_policy", "AWS::SQS::QueuePolicy", "Queues=queue_url PolicyDocument=policy"),
    ("sns_topic", TOPIC, "TopicName=name PolicyDocument=policy"),
    ("sns_topic_policy", "AWS::SNS::TopicPolicy", "Topics=arn PolicyDocument=policy"),
    ("kms_key", KEY, "KeyPolicy=policy"),
    ("kms_external_key", KEY, "KeyPolicy=policy"),
    ("kms_replica_key", KEY, "KeyPolicy=policy"),
    ("kms_key_policy", KEY_POLICY, "KeyId=key_id KeyPolicy=policy"),
    ("secretsmanager_secret", SECRET, "Name=name PolicyDocument=policy"),
    ("secretsmanager_secret_policy", "AWS::SecretsManager::ResourcePolicy", "SecretId=secret_arn ResourcePolicy=policy"),
    ("lambda_function", FUNCTION, "FunctionName=function_name FunctionName=name"),
    ("lambda_permission", "AWS::Lambda::Permission", "FunctionName=function_name FunctionName=function Action=action \
        Principal=principal SourceArn=source_arn SourceAccount=source_account PrincipalOrgID=principal_org_id \
        EventSourceToken=event_source_token FunctionUrlAuthType=function_url_auth_type \
        InvokedViaFunctionUrl=invoked_via_function_url"),
    ("dynamodb_table", "AWS::DynamoDB::Table", "TableName=name"),
    ("kinesis_stream", "AWS::Kinesis::Stream", "Name=name"),
    ("cloudwatch_log_group", "AWS::Logs::LogGroup", "LogGroupName=name"),
    ("ecr_repository", "AWS::ECR::Repository", "RepositoryName=name"),
    ("sfn_state_machine", "AWS::StepFunctions::StateMachine", "StateMachineName=name"),
];

/// The properties that name what a policy is on, and the type that each names.
#[rustfmt::skip]
const HOLDERS: &[(&str, &str)] = &[
    ("Roles", ROLE), ("Users", USER), ("Groups", GROUP), ("GroupName", GROUP), ("Bucket", BUCKET), ("Queues", QUEUE),
    ("Topics", TOPIC), ("KeyId", KEY), ("SecretId", SECRET), ("FunctionName", FUNCTION),
];

/// The attributes by which one resource names another.
const NAMING: &[&str] = &["arn", "id", "name", "bucket", "url", "key_id", "function_name"];

/// CloudFormation's type, and each property with its attribute.
fn form(declared: &Declared<'_>) -> Option<(&'static str, impl Iterator<Item = (&'static str, &'static str)>)> {
    let kind = declared.kind.strip_prefix("aws")?;
    let (_, type_name, pairs) = TYPES.iter().find(|row| kind.bytes().eq(row.0.bytes().filter(|byte| *byte != b'_')))?;
    Some((*type_name, pairs.split(' ').filter_map(|pair| pair.split_once('='))))
}

/// An identity provider is only named here. Whom it trusts is not read.
pub fn is_modelled(kind: &str) -> bool {
    let is_it = |own: &str| kind.strip_prefix("aws") == Some(&own.replace('_', ""));
    kind.starts_with("aws") && !kind.ends_with("provider") && TYPES.iter().any(|(own, ..)| is_it(own))
}

fn type_of(declared: &Declared<'_>) -> Option<&'static str> {
    form(declared).map(|(type_name, _)| type_name)
}

pub fn translate(resources: &[Resource]) -> Vec<Resource> {
    let configuration = Configuration::new(resources);
    let mut translator =
        Translator { configuration: &configuration, by_handle: HashMap::default(), apart: HashSet::default() };
    for declared in configuration.deployed() {
        if let Some(key) = type_of(declared).zip(declared.resource.cloud.physical_name.as_str()) {
            translator.by_handle.entry(key).and_modify(|only| *only = None).or_insert(Some(declared));
        }
    }
    translator.apart = configuration.all.iter().flat_map(|declared| translator.managed_by(declared)).collect();
    configuration.deployed().filter_map(|declared| translator.resource(declared)).collect()
}

struct Translator<'a> {
    configuration: &'a Configuration<'a>,
    /// By type and the end of its id. None where several have that.
    by_handle: HashMap<(&'static str, &'a str), Option<&'a Declared<'a>>>,
    /// The policies that are resources of their own, by their holder's address and their name or ARN, if they have one.
    /// The holder's state repeats them, and goes on doing so in a plan that changes or deletes them.
    apart: HashSet<(Rc<str>, Rc<str>)>,
}

impl Translator<'_> {
    fn referent(&self, value: &Value, type_name: &'static str) -> Option<&Declared<'_>> {
        let Some(text) = value.as_str() else {
            return self.configuration.referent(value, NAMING).filter(|found| type_of(found) == Some(type_name));
        };
        let found = (*self.by_handle.get(&(type_name, text.rsplit(['/', ':']).next()?))?)?;
        let differs = |key, start| text.starts_with(start) && found.get(key).as_str().is_some_and(|own| own != text);
        (!differs("arn", "arn:") && !differs("url", "https:") && !text.contains(":aws:policy/")).then_some(found)
    }

    /// What names a resource of the configuration becomes a `Ref` to it.
    fn reference(&self, value: &Value, type_name: &'static str) -> Value {
        let Some(found) = self.referent(value, type_name) else { return unlinked(value.clone()) };
        let cause = format!("the name of {} is known only at deployment", found.address);
        let unknown = Unknown::new(UnknownId::fresh(), Shape::Identifier, found.address.clone(), cause);
        Value::from(unknown.linked(found.resource.origin.stack, found.address.clone(), None)).at(value.span)
    }

    fn managed_by(&self, declared: &Declared<'_>) -> Vec<(Rc<str>, Rc<str>)> {
        let Some((type_name, pairs)) = form(declared) else { return Vec::new() };
        let name = match type_name {
            POLICY => name_of(&declared.get("name")),
            ATTACHMENT => name_of(&declared.get("policy_arn")),
            // Deleting it leaves the key's policy as it is.
            KEY_POLICY if declared.is_deleted() => return Vec::new(),
            _ if type_name.ends_with("Policy") => "".into(),
            _ => return Vec::new(),
        };
        let holders = pairs.filter_map(|(property, key)| Some((HOLDERS.iter().find(|row| row.0 == property)?.1, key)));
        let values =
            holders.flat_map(|(held, key)| blocks(&declared.properties, key).into_iter().map(move |it| (held, it)));
        values.filter_map(|(held, value)| Some((self.referent(&value, held)?.address.clone(), name.clone()))).collect()
    }

    fn property(&self, declared: &Declared<'_>, type_name: &str, property: &str, key: &str) -> Value {
        let value = declared.get(key);
        // Only state repeats a policy, and only state has the holder's ARN.
        let is_repeated = |name: &Value| {
            declared.get("arn").as_str().is_some() && self.apart.contains(&(declared.address.clone(), name_of(name)))
        };
        let named = match property {
            "ManagedPolicyArns" | "PermissionsBoundary" => Some(MANAGED_POLICY),
            _ => HOLDERS.iter().find(|row| row.0 == property && row.1 != type_name).map(|row| row.1),
        };
        match (named, value.as_array()) {
            (Some(named), Some(items)) => {
                items.iter().filter(|item| !is_repeated(item)).map(|item| self.reference(item, named)).collect()
            }
            (Some(named), None) if !key.ends_with('s') => self.reference(&value, named),
            _ if property == "Policies" => {
                let own =
                    blocks(&declared.properties, key).into_iter().filter(|it| !is_repeated(&attribute(it, "name")));
                let documents = own.map(|block| attribute(&block, "policy")).filter(|document| !document.is_absent());
                documents.map(|document| Value::object([("PolicyDocument", unlinked(document))])).collect()
            }
            // A key with no policy at all would trust its account.
            _ if key == "policy"
                && self.apart.contains(&(declared.address.clone(), "".into()))
                && (value.is_absent() || is_repeated(&"".into())) =>
            {
                Value::object([("Statement", Vec::<Value>::new().into())])
            }
            _ if key.ends_with("policy") || named.is_some() => unlinked(value),
            _ => value,
        }
    }

    fn resource(&self, declared: &Declared<'_>) -> Option<Resource> {
        let (type_name, pairs) = form(declared)?;
        let mut properties: Vec<(&str, Value)> = Vec::new();
        for (property, key) in pairs {
            let value = self.property(declared, type_name, property, key);
            if !value.is_absent() && properties.iter().all(|(given, _)| *given != property) {
                properties.push((property, value));
            }
        }
        // The `arn` of a topic's policy is the topic's.
        let arn = if declared.is("aws_sns_topic_policy") { Value::ABSENT } else { declared.get("arn") };
        let properties = Value::object(properties).at(declared.resource.span);
        Some(declared.recast(type_name, Value::object([("Arn", arn), ("properties", properties)])))
    }
}
