//! Converts SAM's serverless resources to their plain counterparts, so that a Lambda rule also checks a SAM function.

use bylaw_model::ids::UnknownId;
use bylaw_model::resource::Resource;
use bylaw_model::value::{Member, Object, Shape, Unknown, Value};

use crate::common::values::{lazily, lazy_member, member_of};

/// A serverless type, and the plain type that SAM turns it into.
struct Counterpart {
    serverless: &'static str,
    plain: &'static str,
    /// The properties that SAM passes on as they are.
    passed: &'static [&'static str],
    /// Gives the properties that SAM builds from the written ones.
    built: fn(&Value) -> Vec<(&'static str, Value)>,
}

static COUNTERPARTS: [Counterpart; 4] = [
    Counterpart {
        serverless: "AWS::Serverless::Function",
        plain: "AWS::Lambda::Function",
        passed: &[
            "Architectures",
            "CodeSigningConfigArn",
            "Description",
            "DurableConfig",
            "Environment",
            "EphemeralStorage",
            "FileSystemConfigs",
            "FunctionName",
            "Handler",
            "ImageConfig",
            "KmsKeyArn",
            "Layers",
            "LoggingConfig",
            "MemorySize",
            "PackageType",
            "RecursiveLoop",
            "ReservedConcurrentExecutions",
            "Runtime",
            "RuntimeManagementConfig",
            "SnapStart",
            "TenancyConfig",
            "Timeout",
            "VpcConfig",
        ],
        built: function,
    },
    Counterpart {
        serverless: "AWS::Serverless::Api",
        plain: "AWS::ApiGateway::Stage",
        passed: &[
            "AccessLogSetting",
            "CacheClusterEnabled",
            "CacheClusterSize",
            "CanarySetting",
            "MethodSettings",
            "StageName",
            "TracingEnabled",
            "Variables",
        ],
        built: |written| vec![("RestApiId", generated()), ("DeploymentId", generated()), ("Tags", tag_list(written))],
    },
    Counterpart {
        serverless: "AWS::Serverless::HttpApi",
        plain: "AWS::ApiGatewayV2::Stage",
        passed: &["AccessLogSettings", "DefaultRouteSettings", "RouteSettings", "StageVariables", "Tags"],
        built: |written| {
            let name = or_default(written, "StageName", "$default".into());
            vec![("ApiId", generated()), ("AutoDeploy", true.into()), ("StageName", name)]
        },
    },
    Counterpart {
        serverless: "AWS::Serverless::SimpleTable",
        plain: "AWS::DynamoDB::Table",
        passed: &["PointInTimeRecoverySpecification", "ProvisionedThroughput", "SSESpecification", "TableName"],
        built: table,
    },
];

fn generated() -> Value {
    let mut unknown = Unknown::because("SAM makes this value at deployment");
    unknown.shape = Shape::Identifier;
    unknown.into()
}

/// A function of a property, which is unknown where the property may or may not be there.
fn from_property(written: &Value, key: &str, build: impl Fn(&Value) -> Value + 'static) -> Value {
    // Several properties may be built from one unknown, and none of them equals it or each other.
    let built = UnknownId::fresh();
    lazily(&member_of(written, key), move |value| match value.as_unknown() {
        Some(unknown) if unknown.shape == Shape::Any => {
            unknown.aspect(built, Shape::Any).at(value.span).secret_if(value.is_secret())
        }
        _ => build(value).or_at(value.span),
    })
}

fn if_present(written: &Value, key: &str, build: fn(&Value) -> Value) -> Value {
    from_property(written, key, move |value| if value.is_nothing() { Value::ABSENT } else { build(value) })
}

fn or_default(written: &Value, key: &str, default: Value) -> Value {
    from_property(written, key, move |value| if value.is_nothing() { default.clone() } else { value.clone() })
}

fn tag_list(written: &Value) -> Value {
    if_present(written, "Tags", |tags| {
        let pair = |tag: &Member| Value::object([("Key", tag.key.clone().into()), ("Value", tag.value.clone())]);
        let Some(object) = tags.as_object() else { return tags.clone() };
        match &object.rest {
            Some(unknown) => unknown.clone().into(),
            None => object.iter().map(|tag| pair(tag).at(tag.key_span)).collect(),
        }
    })
}

fn function(written: &Value) -> Vec<(&'static str, Value)> {
    // Unless `CodeUri` is a mapping, SAM works out the bucket and the key, and there may be no version.
    let in_bucket = |key: &'static str| {
        from_property(written, "CodeUri", move |uri| match uri.as_object() {
            Some(_) => member_of(uri, key),
            None if uri.is_nothing() || key == "Version" => Value::ABSENT,
            None => generated(),
        })
    };
    let code = Value::object([
        ("ZipFile", member_of(written, "InlineCode")),
        ("ImageUri", member_of(written, "ImageUri")),
        ("SourceKMSKeyArn", member_of(written, "SourceKMSKeyArn")),
        ("S3Bucket", in_bucket("Bucket")),
        ("S3Key", in_bucket("Key")),
        ("S3ObjectVersion", in_bucket("Version")),
    ]);
    let tracing = |mode: &Value| match mode.as_str() {
        Some("Disabled") => Value::ABSENT,
        _ => Value::object([("Mode", mode.clone())]),
    };
    let dead_letters = |queue: &Value| Value::object([("TargetArn", member_of(queue, "TargetArn"))]);
    vec![
        ("Code", code),
        ("Role", or_default(written, "Role", generated())),
        ("TracingConfig", if_present(written, "Tracing", tracing)),
        ("DeadLetterConfig", if_present(written, "DeadLetterQueue", dead_letters)),
        ("Tags", tag_list(written)),
    ]
}

fn table(written: &Value) -> Vec<(&'static str, Value)> {
    let key = or_default(written, "PrimaryKey", Value::object([("Name", "id".into()), ("Type", "String".into())]));
    let letter = lazily(&lazy_member(&key, "Type"), |name| match name.as_str() {
        Some("String") => "S".into(),
        Some("Number") => "N".into(),
        Some("Binary") => "B".into(),
        _ => generated(),
    });
    let name = lazy_member(&key, "Name");
    let list = |key, value| Value::from(vec![Value::object([("AttributeName", name.clone()), (key, value)])]);
    let billing = |throughput: &Value| if throughput.is_nothing() { "PAY_PER_REQUEST".into() } else { Value::ABSENT };
    vec![
        ("AttributeDefinitions", list("AttributeType", letter)),
        ("KeySchema", list("KeyType", "HASH".into())),
        ("BillingMode", from_property(written, "ProvisionedThroughput", billing)),
        ("Tags", tag_list(written)),
    ]
}

impl Counterpart {
    fn properties(&self, written: &Value) -> Value {
        if written.as_unknown().is_some() {
            return written.clone();
        }
        let passed = written.members().iter().filter(|member| self.passed.contains(&&*member.key));
        let built = |(key, value): (&str, Value)| {
            let value = value.or_at(written.span);
            Member { key: key.into(), key_span: value.span, value }
        };
        let members = passed.cloned().chain((self.built)(written).into_iter().map(built)).collect();
        Value::from(Object::new(members).with_rest(written.as_object().and_then(|object| object.rest.clone())))
            .at(written.span)
    }
}

pub fn view(resource: &Resource) -> Option<Resource> {
    let counterpart = COUNTERPARTS.iter().find(|it| it.serverless == &*resource.type_name)?;
    let (written, span) = (resource.value.as_object()?, resource.span);
    let replaced = |key: &str, value: Value| {
        let key_span = written.member(key, false).map_or(span, |member| member.key_span);
        Member { key: key.into(), key_span, value: value.or_at(key_span) }
    };
    let properties = lazily(&member_of(&resource.value, "properties"), |written| counterpart.properties(written));
    let head = [replaced("type", counterpart.plain.into()), replaced("properties", properties)];
    let others = written.iter().filter(|member| !matches!(&*member.key, "type" | "properties")).cloned();
    let mut view = Resource {
        type_name: counterpart.plain.into(),
        value: Value::from(Object::new(head.into_iter().chain(others).collect())).at(span),
        ..resource.clone()
    };
    view.origin.written_type = Some(resource.type_name.clone());
    Some(view)
}
