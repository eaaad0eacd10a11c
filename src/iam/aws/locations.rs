//! Where policies live in CloudFormation's resources, and what each is attached to.

use bylaw_formats::lazy_member;
use bylaw_model::maps::{HashMap, HashSet};
use bylaw_model::resource::Resource;
use bylaw_model::value::{Kind, Unknown, Value};

use super::combine::Layer;
use super::ledger::{Attachment, Ledger, Named};
use super::names::{BUCKET, Entity, FUNCTION, GROUP, MANAGED_POLICY, ROLE, USER, property};
use super::parts::{both, items, wholes};
use super::pattern::{Syntax, Text, account, as_literal, has_resource_prefix, written};
use super::principal::canonical;
use crate::{Alternative, Inputs, name_of};

pub const QUEUE: &str = "AWS::SQS::Queue";
pub const TOPIC: &str = "AWS::SNS::Topic";
pub const KEY: &str = "AWS::KMS::Key";
/// CloudFormation has no such types. They stand for Terraform's.
pub const ATTACHMENT: &str = "AWS::IAM::PolicyAttachment";
pub const KEY_POLICY: &str = "AWS::KMS::KeyPolicy";

/// Properties that name what a policy is on, each with the type that it names.
type Holders = &'static [(&'static str, &'static str)];

const ITSELF: Holders = &[];
const IDENTITIES: Holders = &[("Roles", ROLE), ("Users", USER), ("Groups", GROUP)];

/// A type, the path to its document, the kind of policy, and what it is on.
const DOCUMENTS: &[(&str, &[&str], Layer, Holders)] = &[
    (ROLE, &["Policies", "PolicyDocument"], Layer::Identity, ITSELF),
    (USER, &["Policies", "PolicyDocument"], Layer::Identity, ITSELF),
    (GROUP, &["Policies", "PolicyDocument"], Layer::Identity, ITSELF),
    (ROLE, &["AssumeRolePolicyDocument"], Layer::Trust, ITSELF),
    (MANAGED_POLICY, &["PolicyDocument"], Layer::Identity, IDENTITIES),
    ("AWS::IAM::Policy", &["PolicyDocument"], Layer::Identity, IDENTITIES),
    ("AWS::IAM::RolePolicy", &["PolicyDocument"], Layer::Identity, &[("RoleName", ROLE)]),
    ("AWS::IAM::UserPolicy", &["PolicyDocument"], Layer::Identity, &[("UserName", USER)]),
    ("AWS::IAM::GroupPolicy", &["PolicyDocument"], Layer::Identity, &[("GroupName", GROUP)]),
    ("AWS::S3::BucketPolicy", &["PolicyDocument"], Layer::Resource, &[("Bucket", BUCKET)]),
    ("AWS::SQS::QueuePolicy", &["PolicyDocument"], Layer::Resource, &[("Queues", QUEUE)]),
    ("AWS::SQS::QueueInlinePolicy", &["PolicyDocument"], Layer::Resource, &[("Queue", QUEUE)]),
    ("AWS::SNS::TopicPolicy", &["PolicyDocument"], Layer::Resource, &[("Topics", TOPIC)]),
    ("AWS::SNS::TopicInlinePolicy", &["PolicyDocument"], Layer::Resource, &[("TopicArn", TOPIC)]),
    (KEY, &["KeyPolicy"], Layer::Resource, ITSELF),
    (KEY_POLICY, &["KeyPolicy"], Layer::Resource, &[("KeyId", KEY)]),
    // Only Terraform writes a policy in these four themselves.
    (BUCKET, &["PolicyDocument"], Layer::Resource, ITSELF),
    (QUEUE, &["PolicyDocument"], Layer::Resource, ITSELF),
    (TOPIC, &["PolicyDocument"], Layer::Resource, ITSELF),
    ("AWS::SecretsManager::Secret", &["PolicyDocument"], Layer::Resource, ITSELF),
    ("AWS::KMS::ReplicaKey", &["KeyPolicy"], Layer::Resource, ITSELF),
    (
        "AWS::SecretsManager::ResourcePolicy",
        &["ResourcePolicy"],
        Layer::Resource,
        &[("SecretId", "AWS::SecretsManager::Secret")],
    ),
    ("AWS::Kinesis::ResourcePolicy", &["ResourcePolicy"], Layer::Resource, &[("ResourceArn", "AWS::Kinesis::Stream")]),
    ("AWS::DynamoDB::Table", &["ResourcePolicy", "PolicyDocument"], Layer::Resource, ITSELF),
    ("AWS::ECR::Repository", &["RepositoryPolicyText"], Layer::Resource, ITSELF),
    ("AWS::EFS::FileSystem", &["FileSystemPolicy"], Layer::Resource, ITSELF),
    ("AWS::Events::EventBus", &["Policy"], Layer::Resource, ITSELF),
    ("AWS::Backup::BackupVault", &["AccessPolicy"], Layer::Resource, ITSELF),
    ("AWS::OpenSearchService::Domain", &["AccessPolicies"], Layer::Resource, ITSELF),
    ("AWS::Elasticsearch::Domain", &["AccessPolicies"], Layer::Resource, ITSELF),
];

/// The properties of a Lambda permission that are conditions, with the operator and key of each.
const LAMBDA_CONDITIONS: &[(&str, &str, &str)] = &[
    ("SourceArn", "ArnLike", "aws:SourceArn"),
    ("SourceAccount", "StringEquals", "aws:SourceAccount"),
    ("PrincipalOrgID", "StringEquals", "aws:PrincipalOrgID"),
    ("EventSourceToken", "StringEquals", "lambda:EventSourceToken"),
    ("FunctionUrlAuthType", "StringEquals", "lambda:FunctionUrlAuthType"),
    ("InvokedViaFunctionUrl", "Bool", "lambda:InvokedViaFunctionUrl"),
];

/// Why the document of one of SAM's policy templates is unknown.
pub const POLICY_TEMPLATE: &str = "SAM's policy templates are not expanded";

pub fn is_modelled(type_name: &str) -> bool {
    const OTHERS: [&str; 3] =
        ["AWS::IAM::UserToGroupAddition", "AWS::Lambda::Permission", "AWS::Organizations::Policy"];
    OTHERS.contains(&type_name) || DOCUMENTS.iter().any(|(own, ..)| *own == type_name)
}

/// The role that SAM makes for a function or state machine from its `Policies`. SAM's policy templates are unknown.
pub fn implied_role(resource: &Resource) -> Option<Resource> {
    let is_sam = matches!(&*resource.type_name, "AWS::Serverless::Function" | "AWS::Serverless::StateMachine");
    if !is_sam || property(resource, "Role").sketch().text().is_some() || property(resource, "Policies").is_nothing() {
        return None;
    }
    let (mut managed, mut inline) = (Vec::new(), Vec::new());
    for Alternative { value, when } in items(&property(resource, "Policies"), &true.into()) {
        let chosen = |value| Value::branch(when, value, Value::ABSENT).unwrap_or_else(|e| Unknown::because(e).into());
        if value.as_object().is_none() {
            managed.push(chosen(value));
            continue;
        }
        let template = || Value::from(Unknown::because(POLICY_TEMPLATE)).at(value.span);
        let document = if value.get("Statement").is_some() { value.clone() } else { template() };
        inline.push(chosen(Value::object([("PolicyDocument", document)])));
    }
    let boundary = property(resource, "PermissionsBoundary");
    let properties =
        [("ManagedPolicyArns", managed.into()), ("Policies", inline.into()), ("PermissionsBoundary", boundary)];
    let (label, value) =
        (format!("{}Role", resource.origin.label).into(), Value::object([("properties", Value::object(properties))]));
    let mut role = Resource { type_name: ROLE.into(), value, ..resource.clone() };
    role.origin.label = label;
    Some(role)
}

struct Reader<'a, 'b> {
    ledger: &'b mut Ledger<'a>,
    /// The managed policies that are attached to something.
    attached: HashSet<Text>,
}

pub fn read_cloudformation(inputs: &Inputs<'_>, ledger: &mut Ledger<'_>) {
    let entities = &ledger.names.entities;
    let mut reader = Reader { ledger, attached: HashSet::default() };
    for entity in entities {
        reader.documents(entity);
        match &*entity.resource.type_name {
            ROLE | USER | GROUP => reader.managed_policies(entity, ITSELF),
            ATTACHMENT => reader.managed_policies(entity, IDENTITIES),
            "AWS::Lambda::Permission" => reader.lambda_permission(entity),
            "AWS::Organizations::Policy" => reader.organization_policy(entity, inputs.context),
            _ => {}
        }
    }
    // A template's policy that nothing here uses is for something elsewhere, so it stands in for its own holders.
    for policy in entities.iter().filter(|e| &*e.resource.type_name == MANAGED_POLICY && !e.resource.is_live) {
        if !reader.attached.contains(&policy.arn) {
            let on = attachment(policy, Layer::Identity, Named::entity(policy));
            reader.ledger.attach(&on, &property(&policy.resource, "PolicyDocument"), &policy.resource.exists);
        }
    }
    reader.memberships();
}

fn attachment(owner: &Entity, layer: Layer, holder: Named) -> Attachment<'_> {
    let policy = (&*owner.resource.type_name == MANAGED_POLICY).then(|| owner.arn.clone());
    Attachment { owner, layer, holder: Some(holder), policy, doubt: None }
}

impl Reader<'_, '_> {
    /// What the properties name, each with the test of whether they do.
    fn holders(&self, owner: &Entity, holders: Holders) -> Vec<(Named, Value)> {
        if holders.is_empty() {
            return vec![(Named::entity(owner), owner.resource.exists.clone())];
        }
        let (names, mut found) = (self.ledger.names, Vec::new());
        for (key, type_name) in holders {
            for Alternative { value, when } in items(&property(&owner.resource, key), &owner.resource.exists) {
                let read = |value: Value| Some((names.reference(owner.deployment, type_name, &value)?, value));
                let unknown = || self.ledger.unreadable(&value, &format!("`{key}` must hold names"));
                let Some((text, value)) = read(value.clone()).or_else(|| read(unknown())) else { continue };
                let is_identity = IDENTITIES.iter().any(|identity| identity.1 == *type_name);
                let outside =
                    if is_identity { value } else { written(&text).at(value.span).secret_if(value.is_secret()) };
                found.push((Named { shown: names.shown(owner.deployment, &text, &outside), text }, when));
            }
        }
        found
    }

    fn documents(&mut self, owner: &Entity) {
        for (_, path, layer, holders) in DOCUMENTS.iter().filter(|row| *row.0 == *owner.resource.type_name) {
            let Some((first, rest)) = path.split_first() else { continue };
            for (holder, when) in self.holders(owner, holders) {
                let on = attachment(owner, *layer, holder);
                self.attached.extend(on.policy.clone());
                for Alternative { value, when } in items(&property(&owner.resource, first), &when) {
                    let document = rest.iter().fold(value.clone(), |value, key| lazy_member(&value, key));
                    let document = if document.is_nothing() { value } else { document.or_at(value.span) };
                    self.ledger.attach(&on, &document, &when);
                }
            }
        }
    }

    fn managed_policies(&mut self, owner: &Entity, holders: Holders) {
        for (identity, when) in self.holders(owner, holders) {
            self.attach_managed(owner, &identity, &when);
        }
    }

    fn attach_managed(&mut self, owner: &Entity, identity: &Named, when: &Value) {
        let names = self.ledger.names;
        for (key, layer) in [("ManagedPolicyArns", Layer::Identity), ("PermissionsBoundary", Layer::Boundary)] {
            for Alternative { value, when } in items(&property(&owner.resource, key), when) {
                let arn = names.text(owner.deployment, &value, Syntax::PLAIN, true).unwrap_or_default();
                let is_aws = account(&arn).and_then(as_literal).as_deref() == Some("aws");
                let policy = names.exactly(Some(owner.deployment), &arn);
                match policy.filter(|policy| !is_aws && &*policy.resource.type_name == MANAGED_POLICY) {
                    Some(policy) => {
                        self.attached.insert(policy.arn.clone());
                        let on = attachment(policy, layer, identity.clone());
                        let when = both(&when, &policy.resource.exists);
                        self.ledger.attach(&on, &property(&policy.resource, "PolicyDocument"), &when);
                    }
                    None => self.ledger.attach_by_arn(&attachment(owner, layer, identity.clone()), &value, &when),
                }
            }
        }
    }

    fn lambda_permission(&mut self, owner: &Entity) {
        let get = |key| property(&owner.resource, key);
        let given = Value::object(LAMBDA_CONDITIONS.iter().map(|row| (row.0, get(row.0))));
        for (function, when) in self.holders(owner, &[("FunctionName", FUNCTION)]) {
            for Alternative { value: given, when } in wholes(&given, &when) {
                let block = ["ArnLike", "StringEquals", "Bool"].map(|operator| {
                    let rows = LAMBDA_CONDITIONS.iter().filter(|row| row.1 == operator);
                    let keys: Vec<_> = rows.filter_map(|row| Some((row.2, given.get(row.0)?.clone()))).collect();
                    (operator, if keys.is_empty() { Value::ABSENT } else { Value::object(keys) })
                });
                let statement = Value::object([
                    ("Effect", "Allow".into()),
                    ("Principal", get("Principal")),
                    ("Action", get("Action")),
                    ("Condition", Value::object(block)),
                ]);
                let document = Value::object([("Statement", statement.at(owner.resource.span))]);
                self.ledger.attach(&attachment(owner, Layer::Resource, function.clone()), &document, &when);
            }
        }
    }

    fn organization_policy(&mut self, owner: &Entity, context: &Value) {
        let resource = &owner.resource;
        let account = context.find("accountId").and_then(Value::text);
        let targets = property(resource, "TargetIds").sketch();
        let reaches = account.is_some() && targets.items().iter().any(|target| target.text() == account);
        let doubt = format!(
            "whether {} reaches the account; it does if --account-id is one of its targets",
            resource.origin.label
        );
        for Alternative { value, when } in items(&property(resource, "Type"), &resource.exists) {
            let layer = match (value.as_str(), &value.kind) {
                (Some("SERVICE_CONTROL_POLICY"), _) | (_, Kind::Unknown(_)) => Layer::Scp,
                (Some("RESOURCE_CONTROL_POLICY"), _) => Layer::Rcp,
                _ => continue,
            };
            let doubt = (!reaches || !value.is_known()).then(|| doubt.as_str().into());
            let on = Attachment { owner, layer, holder: None, policy: None, doubt };
            self.ledger.attach(&on, &property(resource, "Content"), &when);
        }
    }

    /// Gives each user the bindings of its groups.
    fn memberships(&mut self) {
        let names = self.ledger.names;
        let mut of_group: HashMap<Text, Vec<usize>> = HashMap::default();
        for (position, entry) in self.ledger.entries.iter().enumerate() {
            let is_group = |arn: &&Text| has_resource_prefix(arn, "group");
            if let Some(group) = entry.holder.as_ref().filter(is_group) {
                of_group.entry(group.clone()).or_default().push(position);
            }
        }
        for owner in &names.entities {
            let (users, groups): (Holders, Holders) = match &*owner.resource.type_name {
                USER => (ITSELF, &[("Groups", GROUP)]),
                "AWS::IAM::UserToGroupAddition" => (&[("Users", USER)], &[("GroupName", GROUP)]),
                _ => continue,
            };
            let users = self.holders(owner, users);
            for (group, listed) in self.holders(owner, groups) {
                let positions = of_group.get(&canonical(group.text.clone())).cloned().unwrap_or_default();
                for (user, when) in &users {
                    self.join(owner, user, &group, &positions, &both(when, &listed));
                }
            }
        }
    }

    fn join(&mut self, owner: &Entity, user: &Named, group: &Named, positions: &[usize], when: &Value) {
        for position in positions {
            let Some(mut entry) = self.ledger.entries.get(*position).cloned() else { continue };
            entry.holder = Some(canonical(user.text.clone()));
            entry.binding.principal = user.shown.clone();
            entry.binding.exists = both(&entry.binding.exists, when);
            if !self.ledger.push(entry) {
                return;
            }
        }
        if self.ledger.names.exactly(Some(owner.deployment), &group.text).is_none() {
            let cause = format!(
                "the policies of group `{}`; add the output of `aws iam get-account-authorization-details` to the inputs",
                name_of(&group.shown)
            );
            let unknown = Value::from(Unknown::because(cause)).at(group.shown.span);
            self.ledger.attach(&attachment(owner, Layer::Identity, user.clone()), &unknown, when);
        }
    }
}
