//! Serverless resources as the plain resources that SAM makes of them.

use bylaw_model::ids::UnknownId;
use bylaw_model::resource::Resource;
use bylaw_model::value::{Member, Object, Shape, Unknown, Value};

use crate::common::values::{lazily, lazy_member, member_of};

struct Counterpart {
    serverless: &'static str,
    plain: &'static str,
    /// The properties that SAM passes on as they are.
    passed: &'static str,
    /// Those that it builds.
    built: fn(&Value) -> Vec<(&'static str, Value)>,
}

static COUNTERPARTS: [Counterpart; 4] = [
    Counterpart {
        serverless: "AWS::Serverless::Function",
        plain: "AWS::Lambda::Function",
        passed: "Architectures CodeSigningConfigArn Description DurableConfig Environment EphemeralStorage \
                 FileSystemConfigs FunctionName Handler ImageConfig KmsKeyArn Layers LoggingConfig MemorySize \
                 PackageType RecursiveLoop ReservedConcurrentExecutions Runtime RuntimeManagementConfig SnapStart \
                 TenancyConfig Timeout VpcConfig",
        built: function,
    },
    Counterpart {
        serverless: "AWS::Serverless::Api",
        plain: "AWS::ApiGateway::Stage",
        passed: "AccessLogSetting CacheClusterEnabled CacheClusterSize CanarySetting MethodSettings StageName \
                 TracingEnabled Variables",
        built: |own| vec![("RestApiId", generated()), ("DeploymentId", generated()), ("Tags", tag_list(own))],
    },
    Counterpart {
        serverless: "AWS::Serverless::HttpApi",
        plain: "AWS::ApiGatewayV2::Stage",
        passed: "AccessLogSettings DefaultRouteSettings RouteSettings StageVariables Tags",
        built: |own| {
            let name = or_default(own, "StageName", "$default".into());
            vec![("ApiId", generated()), ("AutoDeploy", true.into()), ("StageName", name)]
        },
    },
    Counterpart {
        serverless: "AWS::Serverless::SimpleTable",
        plain: "AWS::DynamoDB::Table",
        passed: "PointInTimeRecoverySpecification ProvisionedThroughput SSESpecification TableName",
        built: table,
    },
];

fn generated() -> Value {
    let mut unknown = Unknown::because("SAM makes this value at deployment");
    unknown.shape = Shape::Identifier;
    unknown.into()
}

/// A function of a property, which is unknown where the property may or may not be there.
fn from_property(own: &Value, key: &str, build: impl Fn(&Value) -> Value + 'static) -> Value {
    // Several properties are built from one, and none of them is that one.
    let built = UnknownId::fresh();
    lazily(&member_of(own, key), move |value| match value.as_unknown() {
        Some(unknown) if unknown.shape == Shape::Any => {
            unknown.aspect(built, Shape::Any).at(value.span).secret_if(value.is_secret())
        }
        _ => build(value).or_at(value.span),
    })
}

fn if_present(own: &Value, key: &str, build: fn(&Value) -> Value) -> Value {
    from_property(own, key, move |value| if value.is_nothing() { Value::ABSENT } else { build(value) })
}

fn or_default(own: &Value, key: &str, default: Value) -> Value {
    from_property(own, key, move |value| if value.is_nothing() { default.clone() } else { value.clone() })
}

fn tag_list(own: &Value) -> Value {
    if_present(own, "Tags", |tags| {
        let pair = |tag: &Member| Value::object([("Key", tag.key.clone().into()), ("Value", tag.value.clone())]);
        match tags.as_object().map(|object| &object.rest) {
            Some(None) => tags.members().iter().map(|tag| pair(tag).at(tag.key_span)).collect(),
            Some(Some(rest)) => rest.clone().into(),
            None => tags.clone(),
        }
    })
}

fn function(own: &Value) -> Vec<(&'static str, Value)> {
    let in_bucket = |key: &'static str, is_required: bool| {
        from_property(own, "CodeUri", move |uri| match uri.as_object() {
            Some(_) => member_of(uri, key),
            None if is_required && !uri.is_nothing() => generated(),
            None => Value::ABSENT,
        })
    };
    let code = Value::object([
        ("ZipFile", member_of(own, "InlineCode")),
        ("ImageUri", member_of(own, "ImageUri")),
        ("SourceKMSKeyArn", member_of(own, "SourceKMSKeyArn")),
        ("S3Bucket", in_bucket("Bucket", true)),
        ("S3Key", in_bucket("Key", true)),
        ("S3ObjectVersion", in_bucket("Version", false)),
    ]);
    let tracing = |mode: &Value| match mode.as_str() {
        Some("Disabled") => Value::ABSENT,
        _ => Value::object([("Mode", mode.clone())]),
    };
    let dead_letters = |queue: &Value| Value::object([("TargetArn", member_of(queue, "TargetArn"))]);
    vec![
        ("Code", code),
        ("Role", or_default(own, "Role", generated())),
        ("TracingConfig", if_present(own, "Tracing", tracing)),
        ("DeadLetterConfig", if_present(own, "DeadLetterQueue", dead_letters)),
        ("Tags", tag_list(own)),
    ]
}

fn table(own: &Value) -> Vec<(&'static str, Value)> {
    let key = or_default(own, "PrimaryKey", Value::object([("Name", "id".into()), ("Type", "String".into())]));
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
        ("BillingMode", from_property(own, "ProvisionedThroughput", billing)),
        ("Tags", tag_list(own)),
    ]
}

impl Counterpart {
    fn properties(&self, own: &Value) -> Value {
        if own.as_unknown().is_some() {
            return own.clone();
        }
        let passed = own.members().iter().filter(|member| self.passed.split(' ').any(|key| key == &*member.key));
        let built = |(key, value): (&str, Value)| {
            let value = value.or_at(own.span);
            Member { key: key.into(), key_span: value.span, value }
        };
        let members = passed.cloned().chain((self.built)(own).into_iter().map(built)).collect();
        Value::from(Object::new(members).with_rest(own.as_object().and_then(|own| own.rest.clone()))).at(own.span)
    }
}

pub fn view(resource: &Resource) -> Option<Resource> {
    let counterpart = COUNTERPARTS.iter().find(|it| it.serverless == &*resource.type_name)?;
    let (own, span) = (resource.value.as_object()?, resource.span);
    let replaced = |key: &str, value: Value| {
        let key_span = own.member(key, false).map_or(span, |member| member.key_span);
        Member { key: key.into(), key_span, value: value.or_at(key_span) }
    };
    let properties = lazily(&member_of(&resource.value, "properties"), |own| counterpart.properties(own));
    let head = [replaced("type", counterpart.plain.into()), replaced("properties", properties)];
    let others = own.iter().filter(|member| !matches!(&*member.key, "type" | "properties")).cloned();
    let mut view = Resource {
        type_name: counterpart.plain.into(),
        value: Value::from(Object::new(head.into_iter().chain(others).collect())).at(span),
        ..resource.clone()
    };
    view.origin.written_type = Some(resource.type_name.clone());
    Some(view)
}
