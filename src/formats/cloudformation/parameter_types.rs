//! Checks and samples the values of AWS-specific parameter types, such as `AWS::EC2::VPC::Id`.

/// A type whose values are ids: a prefix and then hexadecimal digits.
struct IdType {
    name: &'static str,
    prefix: &'static str,
}

const ID_TYPES: &[IdType] = &[
    IdType { name: "AWS::EC2::Image::Id", prefix: "ami-" },
    IdType { name: "AWS::EC2::Instance::Id", prefix: "i-" },
    IdType { name: "AWS::EC2::SecurityGroup::Id", prefix: "sg-" },
    IdType { name: "AWS::EC2::Subnet::Id", prefix: "subnet-" },
    IdType { name: "AWS::EC2::Volume::Id", prefix: "vol-" },
    IdType { name: "AWS::EC2::VPC::Id", prefix: "vpc-" },
];
const ZONE: &str = "AWS::EC2::AvailabilityZone::Name";
const HOSTED_ZONE: &str = "AWS::Route53::HostedZone::Id";

fn item_type(type_name: &str) -> &str {
    type_name.strip_prefix("List<").and_then(|rest| rest.strip_suffix('>')).unwrap_or(type_name)
}

fn id_prefix(type_name: &str) -> Option<&'static str> {
    ID_TYPES.iter().find(|id_type| id_type.name == item_type(type_name)).map(|id_type| id_type.prefix)
}

/// Whether a text has the form of the type's values, or of its items.
pub fn has_form(type_name: &str, text: &str) -> bool {
    if let Some(prefix) = id_prefix(type_name) {
        let digits = text.strip_prefix(prefix).unwrap_or_default();
        return matches!(digits.len(), 8 | 17) && digits.bytes().all(|byte| byte.is_ascii_hexdigit());
    }
    match item_type(type_name) {
        ZONE => text.contains('-') && text.trim_end_matches(char::is_lowercase).ends_with(|c: char| c.is_ascii_digit()),
        HOSTED_ZONE => text.starts_with('Z') && text.bytes().all(|byte| byte.is_ascii_alphanumeric()),
        name => !name.starts_with("AWS::") || !text.is_empty(),
    }
}

/// A value of the right form, for a type that has one.
pub fn sample(type_name: &str) -> Option<String> {
    match item_type(type_name) {
        ZONE => Some("us-east-1a".into()),
        HOSTED_ZONE => Some("Z0123456789ABCDEFGHIJ".into()),
        _ => id_prefix(type_name).map(|prefix| format!("{prefix}0123456789abcdef0")),
    }
}
