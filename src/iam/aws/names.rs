//! The resources that the documents create, and the ways between their logical ids and their ARNs.

use std::rc::Rc;

use bylaw_model::deployment::Deployment;
use bylaw_model::ids::{StackId, UnknownId};
use bylaw_model::maps::HashMap;
use bylaw_model::resource::Resource;
use bylaw_model::truth::Truth;
use bylaw_model::value::{Kind, Part, Shape, TextBuilder, Unknown, Value};

use super::index::{Index, stems};
use super::pattern::{Arn, Extent, Hole, Syntax, Text, Token, as_literal, covers, plain, strip_prefix, written};
use super::principal::canonical;
use crate::{Inputs, alternatives};

pub const ROLE: &str = "AWS::IAM::Role";
pub const USER: &str = "AWS::IAM::User";
pub const GROUP: &str = "AWS::IAM::Group";
pub const MANAGED_POLICY: &str = "AWS::IAM::ManagedPolicy";
pub const BUCKET: &str = "AWS::S3::Bucket";
pub const FUNCTION: &str = "AWS::Lambda::Function";

/// A type, the property that names it, and its ARN after the partition. In that, `R` is the region, `A` the account,
/// `P` the path, `N` the name, `L` a name that may hold slashes and `G` a generated suffix.
const ARNS: &[(&str, &str, &str)] = &[
    (ROLE, "RoleName", "iam::A:rolePN"),
    (USER, "UserName", "iam::A:userPN"),
    (GROUP, "GroupName", "iam::A:groupPN"),
    (MANAGED_POLICY, "ManagedPolicyName", "iam::A:policyPN"),
    (BUCKET, "BucketName", "s3:::N"),
    (FUNCTION, "FunctionName", "lambda:R:A:function:N"),
    ("AWS::Serverless::Function", "FunctionName", "lambda:R:A:function:N"),
    ("AWS::IAM::OIDCProvider", "", "iam::A:oidc-provider/L"),
    ("AWS::IAM::SAMLProvider", "Name", "iam::A:saml-provider/N"),
    ("AWS::SQS::Queue", "QueueName", "sqs:R:A:N"),
    ("AWS::SNS::Topic", "TopicName", "sns:R:A:N"),
    ("AWS::KMS::Key", "", "kms:R:A:key/N"),
    ("AWS::KMS::ReplicaKey", "", "kms:R:A:key/N"),
    ("AWS::DynamoDB::Table", "TableName", "dynamodb:R:A:table/N"),
    ("AWS::Kinesis::Stream", "Name", "kinesis:R:A:stream/N"),
    ("AWS::Logs::LogGroup", "LogGroupName", "logs:R:A:log-group:L"),
    ("AWS::SecretsManager::Secret", "Name", "secretsmanager:R:A:secret:L-G"),
    ("AWS::ECR::Repository", "RepositoryName", "ecr:R:A:repository/L"),
    ("AWS::EFS::FileSystem", "", "elasticfilesystem:R:A:file-system/N"),
    ("AWS::Events::EventBus", "Name", "events:R:A:event-bus/N"),
    ("AWS::Backup::BackupVault", "BackupVaultName", "backup:R:A:backup-vault:N"),
    ("AWS::StepFunctions::StateMachine", "StateMachineName", "states:R:A:stateMachine:N"),
];

/// Services whose ARNs do not spell them as their types do.
const SERVICES: &[(&str, &str)] = &[
    ("certificatemanager", "acm"),
    ("cognito", "cognito-idp"),
    ("efs", "elasticfilesystem"),
    ("elasticloadbalancingv2", "elasticloadbalancing"),
    ("elasticsearch", "es"),
    ("kinesisfirehose", "firehose"),
    ("msk", "kafka"),
    ("opensearchservice", "es"),
    ("stepfunctions", "states"),
];

const MOST_CUTS: usize = 16;

pub struct Entity {
    pub deployment: usize,
    pub resource: Resource,
    pub name: Text,
    pub arn: Text,
}

/// What a name in a question may stand for.
pub struct Meaning {
    /// Given for a logical id.
    pub deployment: Option<usize>,
    pub arn: Text,
}

pub struct Names {
    pub entities: Vec<Entity>,
    pub account: Text,
    region: Text,
    by_label: HashMap<Rc<str>, Vec<usize>>,
    /// By deployment, stack and logical id. Nested stacks share a deployment, and may use the same ids.
    by_id: HashMap<(usize, StackId, Rc<str>), usize>,
    by_arn: HashMap<(usize, Text), usize>,
    /// By type and physical name: in one deployment, or with None in any.
    by_name: HashMap<(Option<usize>, Rc<str>, Text), usize>,
    index: Index,
}

/// A property of a resource. It may be a choice, and is unknown if the properties are.
pub fn property(resource: &Resource, key: &'static str) -> Value {
    bylaw_formats::lazy_member(resource.value.get("properties").unwrap_or(&Value::ABSENT), key)
}

fn hole(unknown: Unknown, extent: Extent) -> Token {
    Token::Hole(Hole { unknown: Rc::new(unknown), extent })
}

fn generated(of: impl std::hash::Hash, label: &str, extent: Extent) -> Text {
    let (id, cause) = (UnknownId::of(of), format!("the name of {label} is known only at deployment"));
    vec![hole(Unknown::new(id, Shape::Identifier, label, cause), extent), Token::Generated(id)]
}

fn narrowed(mut text: Text, extent: Extent) -> Text {
    for token in &mut text {
        if let Token::Hole(Hole { extent: own @ (Extent::Anything | Extent::Path), .. }) = token {
            *own = extent;
        }
    }
    text
}

/// Every partition is read as `aws`, as one estate lies in one.
fn in_one_partition(text: Text) -> Text {
    let Some(rest) = strip_prefix(&text, "arn:aws-") else { return text };
    let rest = rest.iter().skip_while(|token| **token != Token::Char(':'));
    plain("arn:aws").into_iter().chain(rest.cloned()).collect()
}

impl Names {
    pub fn new(inputs: &Inputs<'_>) -> Self {
        let own = |key, label: &str, flag, extent| match inputs.context.find(key).and_then(Value::text) {
            Some(given) => plain(&given),
            None => {
                let cause = format!("{label} has no value; set it with {flag}");
                vec![hole(Unknown::new(UnknownId::of(label), Shape::Identifier, label, cause), extent)]
            }
        };
        let (by_label, by_id, by_arn, by_name, index) = Default::default();
        let mut names = Self {
            entities: Vec::new(),
            account: own("accountId", "AWS::AccountId", "--account-id", Extent::Digits),
            region: own("region", "AWS::Region", "--region", Extent::Segment),
            by_label,
            by_id,
            by_arn,
            by_name,
            index,
        };
        for (deployment, Deployment { resources }) in inputs.deployments.iter().enumerate() {
            for resource in resources.iter().filter(|resource| resource.type_name.starts_with("AWS::")) {
                names.add(deployment, resource.clone());
                super::locations::implied_role(resource).into_iter().for_each(|role| names.add(deployment, role));
            }
            super::terraform::translate(resources).into_iter().for_each(|resource| names.add(deployment, resource));
        }
        names
    }

    fn add(&mut self, deployment: usize, resource: Resource) {
        let (label, type_name, position) =
            (resource.origin.label.clone(), resource.type_name.clone(), self.entities.len());
        let row = ARNS.iter().find(|row| *row.0 == *type_name);
        let extent = if row.is_some_and(|row| row.2.contains('N')) { Extent::Segment } else { Extent::Path };
        let given = |key| {
            let value = property(&resource, key);
            let value = match alternatives(&value, &true.into()).as_slice() {
                [] => return None,
                [only] if only.when.as_bool() == Some(true) => only.value.clone(),
                _ => value.sketch(),
            };
            self.text(deployment, &value, Syntax::PLAIN, false)
        };
        let name = row.and_then(|row| given(row.1)).map(|name| narrowed(name, extent));
        let name = name.unwrap_or_else(|| generated((deployment, &resource.origin.parent, &label), &label, extent));
        let arn = match resource
            .value
            .get("Arn")
            .and_then(Value::as_str)
            .filter(|_| !resource.conventions.declares_by_logical_id)
        {
            Some(arn) => in_one_partition(plain(arn)),
            None => self.arn_of(&type_name, given("Path").map(|path| narrowed(path, Extent::Path)), &name),
        };
        self.by_label.entry(label.clone()).or_default().push(position);
        self.by_id.insert((deployment, resource.origin.stack, label), position);
        for spelling in [arn.clone(), canonical(arn.clone())] {
            self.index.add(Some(&spelling), position);
            self.by_arn.entry((deployment, spelling)).or_insert(position);
        }
        for scope in [Some(deployment), None] {
            self.by_name.entry((scope, type_name.clone(), name.clone())).or_insert(position);
        }
        self.entities.push(Entity { deployment, resource, name, arn });
    }

    fn arn_of(&self, type_name: &str, path: Option<Text>, name: &[Token]) -> Text {
        let service = type_name.split("::").nth(1).unwrap_or_default().to_ascii_lowercase();
        let service = SERVICES.iter().find(|row| row.0 == service).map_or(&*service, |row| row.1);
        let usual = format!("{service}:{}:A:L", if matches!(service, "iam" | "cloudfront") { "" } else { "R" });
        let form = ARNS.iter().find(|row| row.0 == type_name).map_or(&*usual, |row| row.2);
        let mut arn = plain("arn:aws:");
        let mut previous = ':';
        for c in form.chars() {
            match c {
                'R' => arn.extend_from_slice(&self.region),
                'A' if previous == ':' => arn.extend_from_slice(&self.account),
                'P' => arn.extend(path.clone().unwrap_or_else(|| plain("/"))),
                'N' | 'L' => arn.extend_from_slice(name),
                'G' => arn.extend(generated(name, "the secret", Extent::Segment)),
                _ => arn.push(Token::Char(c)),
            }
            previous = c;
        }
        arn
    }

    fn entity(&self, position: Option<&usize>) -> Option<&Entity> {
        self.entities.get(*position?)
    }

    /// A scalar as text, with each reference to a resource spelt out. `is_arn` says that one at the start is its ARN.
    pub fn text(&self, deployment: usize, value: &Value, syntax: Syntax, is_arn: bool) -> Option<Text> {
        let parts = match &value.kind {
            Kind::Partial(parts) => parts.clone(),
            Kind::Unknown(unknown) => [Part::Hole(unknown.clone())].into(),
            _ => return Some(in_one_partition(syntax.read(&value.text()?))),
        };
        let mut text = Text::new();
        for part in parts.iter() {
            match part {
                Part::Text(known) => text.extend(syntax.read(known)),
                Part::Hole(unknown) => self.push_unknown(deployment, unknown, is_arn, &mut text),
            }
        }
        Some(in_one_partition(text))
    }

    fn push_unknown(&self, deployment: usize, unknown: &Rc<Unknown>, is_arn: bool, text: &mut Text) {
        let link = unknown.link.as_ref().and_then(|link| {
            let entity = self.entity(self.by_id.get(&(deployment, link.stack, link.resource.clone())))?;
            let is_free = entity.resource.type_name.starts_with("AWS::CloudFormation::");
            (!is_free).then_some((entity, link.attribute.as_deref()))
        });
        if let Some((entity, attribute)) = link {
            let type_name = &*entity.resource.type_name;
            let attribute = attribute.map(|name| name.trim_start_matches(type_name.rsplit(':').next().unwrap_or("")));
            // Terraform's attributes that are what a `Ref` is.
            let attribute =
                attribute.filter(|name| !["id", "name", "bucket", "key_id", "function_name"].contains(name));
            let starts_arn = strip_prefix(text, "arn:").is_some_and(<[Token]>::is_empty);
            match attribute {
                Some("Arn") if starts_arn => return text.clone_from(&entity.arn),
                Some("arn") if starts_arn || text.is_empty() => return text.clone_from(&entity.arn),
                Some(other) if starts_arn && other.ends_with("Arn") => {
                    let head = Arn::parse(&entity.arn).and_then(|arn| entity.arn.strip_suffix(arn.resource));
                    let name = generated(unknown.id, &unknown.label, Extent::Path);
                    return *text = [head.unwrap_or_default(), &name].concat();
                }
                None | Some("Url") if is_arn && text.is_empty() => return text.clone_from(&entity.arn),
                None | Some("Name") if is_arn || as_literal(&entity.name).is_some() => {
                    return text.extend_from_slice(&entity.name);
                }
                Some("Id") if is_arn && type_name == "AWS::KMS::Key" => return text.extend_from_slice(&entity.name),
                _ => {}
            }
        }
        let is_own = unknown.setting.is_some();
        let extent = if unknown.shape >= Shape::Identifier { Extent::Path } else { Extent::Anything };
        match &*unknown.label {
            "AWS::Partition" => text.extend(plain("aws")),
            "AWS::URLSuffix" => text.extend(plain("amazonaws.com")),
            "AWS::AccountId" if is_own || as_literal(&self.account).is_none() => text.extend_from_slice(&self.account),
            "AWS::Region" if is_own || as_literal(&self.region).is_none() => text.extend_from_slice(&self.region),
            _ => text.push(Token::Hole(Hole { unknown: unknown.clone(), extent })),
        }
    }

    /// The ARN of a resource of this type that a property refers to by name, URL or ARN.
    pub fn reference(&self, deployment: usize, type_name: &str, value: &Value) -> Option<Text> {
        let text = self.text(deployment, value, Syntax::PLAIN, true)?;
        if let Some(url) = strip_prefix(&text, "https://sqs.") {
            let mut segments = url.split(|token| *token == Token::Char('/'));
            let region = segments.next()?.split(|token| *token == Token::Char('.')).next()?;
            return Some(
                [&plain("arn:aws:sqs:"), region, &plain(":"), segments.next()?, &plain(":"), segments.next()?].concat(),
            );
        }
        let takes_name = [ROLE, USER, GROUP, BUCKET].contains(&type_name);
        if strip_prefix(&text, "arn:").is_some() || (!takes_name && matches!(text.as_slice(), [Token::Hole(_)])) {
            return Some(text);
        }
        let name = if value.as_unknown().is_some_and(|u| u.shape == Shape::Any) {
            text
        } else {
            narrowed(text, Extent::Segment)
        };
        let find = |scope| self.entity(self.by_name.get(&(scope, type_name.into(), name.clone())));
        Some(
            find(Some(deployment))
                .or_else(|| find(None))
                .map_or_else(|| self.arn_of(type_name, None, &name), |e| e.arn.clone()),
        )
    }

    /// The resource of this deployment that the ARN is or lies in, and what follows its own ARN.
    pub fn root<'t>(&self, deployment: usize, arn: &'t [Token]) -> Option<(&Entity, &'t [Token])> {
        stems(arn).find_map(|stem| {
            Some((self.entity(self.by_arn.get(&(deployment, stem.to_vec())))?, arn.get(stem.len()..)?))
        })
    }

    /// The resource with just this ARN, from this deployment if it has one.
    pub fn exactly(&self, deployment: Option<usize>, arn: &[Token]) -> Option<&Entity> {
        let own = deployment.and_then(|deployment| self.entity(self.by_arn.get(&(deployment, arn.to_vec()))));
        let is_it = |entity: &&Entity| entity.arn == arn || canonical(entity.arn.clone()) == arn;
        own.or_else(|| self.index.candidates(arn).iter().filter_map(|at| self.entity(Some(at))).find(is_it))
    }

    /// The value as bindings show it: by its logical id, if it names something that its template creates.
    pub fn shown(&self, deployment: usize, arn: &[Token], value: &Value) -> Value {
        let Some((entity, rest)) = self.root(deployment, arn) else { return value.clone() };
        let mut name = TextBuilder::default();
        name.push_str(&entity.resource.origin.label);
        let _ = name.push(&written(rest));
        name.finish()
            .map_or_else(|_| value.clone(), |name| name.at(value.span).secret_if(value.is_secret() && !rest.is_empty()))
    }

    /// The ARNs that a question means by a logical id, with or without a path after it.
    pub fn by_logical_id(&self, name: &str, syntax: Syntax) -> Vec<Meaning> {
        // The key in an address may hold either character.
        let mut ends = name.match_indices(['/', ':']).map(|(end, _)| end).take(MOST_CUTS);
        let is_label = |end: &usize| name.get(..*end).is_some_and(|label| self.by_label.contains_key(label));
        let end = if self.by_label.contains_key(name) { None } else { ends.find(is_label) };
        let (label, rest) = end.and_then(|end| name.split_at_checked(end)).unwrap_or((name, ""));
        let entities = self.by_label.get(label).into_iter().flatten().filter_map(|at| self.entity(Some(at)));
        let arn_in = |entity: &Entity| [&*entity.arn, &syntax.read(rest)].concat();
        entities.map(|entity| Meaning { deployment: Some(entity.deployment), arn: arn_in(entity) }).collect()
    }

    /// A question's ARN as the documents have it, where they leave the account or the region open.
    pub fn adopted(&self, arn: Text) -> Text {
        let arn = in_one_partition(arn);
        let own = self.index.named(&arn).filter_map(|at| self.entities.get(at)).find_map(|entity| {
            let is_it = |own: &Text| stems(&arn).find(|stem| covers(own, stem) != Truth::No);
            let stem = is_it(&entity.arn).or_else(|| is_it(&canonical(entity.arn.clone())))?;
            Some([&*entity.arn, arn.get(stem.len()..)?].concat())
        });
        own.unwrap_or(arn)
    }
}
