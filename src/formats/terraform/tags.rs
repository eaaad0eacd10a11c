//! A resource's tags or labels, with the provider's defaults.

use bylaw_model::maps::HashMap;
use bylaw_model::value::{Kind, Member, Object, Shape, Span, Value};

use super::{NOTHING, at, blocks};
use crate::common::values::{derived, lazily, lazy_member, or_unknown};

/// An attribute in which a provider merges its default tags or labels with those that the author writes.
pub struct MergedAttribute {
    pub merged: &'static str,
    pub written: &'static str,
}

pub const MERGED: [MergedAttribute; 3] = [
    MergedAttribute { merged: "tags_all", written: "tags" },
    MergedAttribute { merged: "effective_labels", written: "labels" },
    MergedAttribute { merged: "terraform_labels", written: "labels" },
];

pub fn is_tag_attribute(key: &str) -> bool {
    matches!(key, "tags" | "tag" | "tags_all") || key.ends_with("labels")
}

/// A plan or a state lists every attribute of a resource's type, even a null one, so this tells whether it takes tags.
pub fn has_tag_attribute(attributes: &Value) -> bool {
    let in_block = |block| blocks(at(attributes, block)).iter().flat_map(Value::members);
    attributes
        .members()
        .iter()
        .chain(in_block("settings"))
        .chain(in_block("metadata"))
        .any(|it| is_tag_attribute(&it.key))
}

/// Whether a type is known to take no tags. A configuration has no schema, so this lists only the commonest types:
/// parts of other resources, and things that are in no cloud.
pub fn takes_no_tags(type_name: &str) -> bool {
    #[rustfmt::skip]
    const TYPES: [&str; 18] = [
        "aws_cloudformation_stack_set_instance", "aws_iam_access_key", "aws_iam_group", "aws_iam_group_policy",
        "aws_iam_role_policy", "aws_iam_user_policy", "aws_kms_alias", "aws_lambda_permission", "aws_route",
        "aws_route53_record", "aws_route_table_association", "aws_security_group_rule", "aws_sns_topic_policy",
        "aws_sns_topic_subscription", "aws_sqs_queue_policy", "kubernetes_manifest", "null_resource", "terraform_data",
    ];
    TYPES.contains(&type_name)
        || ["random_", "tls_", "local_", "time_"].iter().any(|start| type_name.starts_with(start))
        || (type_name.starts_with("aws_s3_bucket_") && type_name != "aws_s3_bucket_object")
        || (type_name.starts_with("aws_iam_") && type_name.ends_with("_attachment"))
        || (type_name.starts_with("google_")
            && ["_iam_member", "_iam_binding", "_iam_policy"].iter().any(|end| type_name.ends_with(end)))
}

/// The defaults in a provider's settings.
pub fn defaults(provider: &Value) -> Value {
    let of_block = |block: &Value| lazy_member(blocks(block).first().unwrap_or(NOTHING), "tags");
    provider.get("default_labels").cloned().unwrap_or_else(|| lazily(at(provider, "default_tags"), of_block))
}

pub fn of(type_name: &str, properties: &Value, defaults: Value) -> Value {
    let in_block =
        |block, key| lazily(at(properties, block), move |it| lazy_member(blocks(it).first().unwrap_or(NOTHING), key));
    let own = |key| at(properties, key).clone();
    let layers = match type_name.split('_').next() {
        // An autoscaling group takes no default tags.
        _ if type_name == "aws_autoscaling_group" => vec![own("tags"), own("tag")],
        // Google's `tags` are for networks and Resource Manager.
        Some("google") => vec![
            defaults,
            own("effective_labels"),
            own("terraform_labels"),
            in_block("settings", "user_labels"),
            own("user_labels"),
            own("resource_labels"),
            own("labels"),
        ],
        Some("kubernetes") => vec![in_block("metadata", "labels")],
        _ => vec![defaults, own("tags_all"), own("tags")],
    };
    let layers: Vec<Value> = layers.iter().map(as_mapping).filter(|layer| !layer.is_nothing()).collect();
    if layers.is_empty() { Value::ABSENT } else { merged(layers) }
}

/// Some types list their tags as `key` and `value`.
fn as_mapping(tags: &Value) -> Value {
    let pair = |tag: &Value| Some(Value::object([(tag.get("key")?.scalar_text()?, at(tag, "value").clone())]));
    lazily(tags, move |tags| match &tags.kind {
        Kind::Object(_) if tags.get("propagate_at_launch").is_none() => tags.clone(),
        Kind::Unknown(_) => tags.clone(),
        _ => match blocks(tags).iter().map(pair).collect::<Option<Vec<_>>>() {
            Some(pairs) if !pairs.is_empty() => merged(pairs).secret_if(tags.holds_secret()),
            None if !tags.is_known() => derived("tags", &[tags.without_choices()], Shape::Present),
            _ => Value::ABSENT,
        },
    })
}

/// Mappings laid over each other, as by `merge`. An unknown one may replace the value of any key before it.
pub fn merged(layers: Vec<Value>) -> Value {
    or_unknown(Value::defer(layers, |layers, world| {
        let layers = layers.iter().map(|layer| world.observe(layer)).collect::<Result<Vec<_>, _>>()?;
        // Each member goes with the number of the last layer that sets it.
        let mut members: Vec<(usize, Member)> = Vec::new();
        let mut positions = HashMap::default();
        let mut rest = None;
        let mut last_unknown_level = 0;
        let mut span = Span::default();
        for (level, layer) in layers.iter().enumerate() {
            span = layer.span.or(span);
            if let Some(unknown) = layer.as_unknown().or_else(|| layer.as_object()?.rest.as_ref()) {
                rest = Some(unknown.clone());
                last_unknown_level = level;
            }
            for member in layer.members() {
                let position = *positions.entry(&member.key).or_insert(members.len());
                match members.get_mut(position) {
                    Some(earlier) => *earlier = (level, member.clone()),
                    None => members.push((level, member.clone())),
                }
            }
        }
        for (level, member) in &mut members {
            if let Some(rest) = &rest
                && *level < last_unknown_level
            {
                let inputs = [rest.clone().into(), member.key.clone().into(), member.value.without_choices()];
                member.value = derived("merge", &inputs, Shape::Present).at(member.value.span);
            }
        }
        let object = Object::new(members.into_iter().map(|(_, member)| member).collect()).with_rest(rest);
        Ok(Value::from(object).at(span).secret_if(layers.iter().any(Value::is_secret)))
    }))
}
