//! The output of `aws iam get-account-authorization-details`, as the resources that a template would declare.

use bylaw_model::codes::UNCODED;
use bylaw_model::diagnostic::{Diagnostic, Result};
use bylaw_model::resource::{Conventions, Lifecycle, Resource};
use bylaw_model::value::{Unknown, Value};
use bylaw_syntax::{Files, parse_embedded};
use percent_encoding::percent_decode_str;

use crate::{Document, Format, Reading};

pub const FORMAT: Format = Format::new("aws-authorization", recognises, read);

static CONVENTIONS: Conventions =
    Conventions { loose_scalars: true, lone_value_is_list: true, ..Conventions::strict(FORMAT.name) };

/// Each list, the type of its items, the key of an item's name, and the key of its inline policies.
const LISTS: [(&str, &str, &str, &str); 4] = [
    ("UserDetailList", "AWS::IAM::User", "UserName", "UserPolicyList"),
    ("GroupDetailList", "AWS::IAM::Group", "GroupName", "GroupPolicyList"),
    ("RoleDetailList", "AWS::IAM::Role", "RoleName", "RolePolicyList"),
    ("Policies", "AWS::IAM::ManagedPolicy", "PolicyName", ""),
];

fn recognises(root: &Value) -> bool {
    LISTS.iter().any(|(list, ..)| list.ends_with("DetailList") && root.get(list).is_some())
}

/// The API gives a document as URL-encoded JSON, which only the CLI decodes.
pub fn decoded(document: &Value) -> Value {
    let Some(text) = document.as_str() else { return document.clone() };
    let text =
        if text.trim_start().starts_with('{') { text.into() } else { percent_decode_str(text).decode_utf8_lossy() };
    let parsed = parse_embedded(&Value::from(text).at(document.span), &Files::default());
    parsed.ok().and_then(|mut parsed| parsed.documents.pop()).unwrap_or_else(|| document.clone())
}

/// The version of a managed policy that is in force.
pub fn default_document(policy: &Value) -> Option<Value> {
    let is_default = |version: &&Value| match version.get("IsDefaultVersion") {
        Some(flag) => flag.as_bool() == Some(true),
        None => version.get("VersionId") == policy.get("DefaultVersionId"),
    };
    policy.get("PolicyVersionList")?.items().iter().find(is_default)?.get("Document").map(decoded)
}

fn read(document: &Document<'_>, reading: &Reading<'_>) -> Result<()> {
    let root = document.root;
    if let Some(flag) = root.get("IsTruncated").filter(|flag| flag.as_bool() == Some(true)).or(root.get("NextToken")) {
        reading.problems.gap(
            UNCODED,
            flag.span,
            "this is one page of the account's details, so some access is missing",
        );
    }
    let mut resources = Vec::new();
    for (key, type_name, name_key, inline_key) in LISTS {
        let Some(list) = root.get(key) else { continue };
        for item in
            list.as_array().ok_or_else(|| Diagnostic::new(UNCODED, list.span, format!("`{key}` must be a list")))?
        {
            match item.get(name_key).filter(|name| name.as_str().is_some()) {
                Some(name) => resources.push(resource(item, type_name, (name_key, name), inline_key)),
                None => reading.problems.error(Diagnostic::new(
                    UNCODED,
                    item.span,
                    format!("an item of `{key}` has no `{name_key}`"),
                )),
            }
        }
    }
    reading.add_deployment(resources);
    Ok(())
}

fn resource(item: &Value, type_name: &str, (name_key, name): (&str, &Value), inline_key: &str) -> Resource {
    let at = |value: &Value, key: &str| value.get(key).cloned().unwrap_or_default();
    let inline = |policy: &Value| {
        let members =
            [("PolicyName", at(policy, "PolicyName")), ("PolicyDocument", decoded(&at(policy, "PolicyDocument")))];
        Value::object(members).at(policy.span)
    };
    let is_policy = inline_key.is_empty();
    let unlisted = || Value::from(Unknown::because("the policy's default version is not listed")).at(item.span);
    let properties = Value::object([
        (if is_policy { "ManagedPolicyName" } else { name_key }, name.clone()),
        ("Path", at(item, "Path")),
        ("Groups", at(item, "GroupList")),
        ("Policies", at(item, inline_key).map_children(inline)),
        ("ManagedPolicyArns", at(item, "AttachedManagedPolicies").map_children(|policy| at(policy, "PolicyArn"))),
        ("PermissionsBoundary", at(&at(item, "PermissionsBoundary"), "PermissionsBoundaryArn")),
        ("AssumeRolePolicyDocument", decoded(&at(item, "AssumeRolePolicyDocument"))),
        ("PolicyDocument", if is_policy { default_document(item).unwrap_or_else(unlisted) } else { Value::ABSENT }),
        ("Tags", at(item, "Tags")),
    ]);
    let tags = super::cloudformation::TAGS.as_mapping(&at(item, "Tags"));
    let value = Value::object([
        ("type", Value::from(type_name).at(name.span)),
        ("name", name.clone()),
        ("Arn", at(item, "Arn")),
        ("properties", properties.at(item.span)),
        ("tags", tags.clone()),
    ]);
    let label = name.as_str().unwrap_or_default();
    let resource = Resource::new(&CONVENTIONS, type_name, label, value.at(item.span), name.span);
    Resource { tags, lifecycle: Lifecycle::Listed, is_live: true, ..resource }
}
