//! The output of `aws iam get-account-authorization-details`, as the resources that a template would declare.

use bylaw_model::codes::{MISSING_KEY, WRONG_TYPE};
use bylaw_model::diagnostic::{Diagnostic, Result};
use bylaw_model::resource::{Conventions, Lifecycle, Resource};
use bylaw_model::value::{Unknown, Value};
use bylaw_syntax::{Files, parse_embedded};
use percent_encoding::percent_decode_str;

use crate::{Document, Format, Reading, codes};

pub const FORMAT: Format = Format {
    resembles: |file| file.has_any_key(&["RoleDetailList", "UserDetailList"]),
    ..Format::new("aws-authorization", recognises, read)
};

static CONVENTIONS: Conventions =
    Conventions { loose_scalars: true, lone_value_is_list: true, ..Conventions::strict(FORMAT.name) };

struct List {
    key: &'static str,
    /// The CloudFormation type that the list's items become.
    type_name: &'static str,
    name_key: &'static str,
    /// The key of an item's inline policies. None for the list of managed policies.
    inline_key: Option<&'static str>,
}

const LISTS: [List; 4] = [
    List {
        key: "UserDetailList",
        type_name: "AWS::IAM::User",
        name_key: "UserName",
        inline_key: Some("UserPolicyList"),
    },
    List {
        key: "GroupDetailList",
        type_name: "AWS::IAM::Group",
        name_key: "GroupName",
        inline_key: Some("GroupPolicyList"),
    },
    List {
        key: "RoleDetailList",
        type_name: "AWS::IAM::Role",
        name_key: "RoleName",
        inline_key: Some("RolePolicyList"),
    },
    List { key: "Policies", type_name: "AWS::IAM::ManagedPolicy", name_key: "PolicyName", inline_key: None },
];

/// `Policies` alone is not enough, since other kinds of document have that key too.
fn recognises(root: &Value) -> bool {
    LISTS.iter().any(|list| list.key != "Policies" && root.get(list.key).is_some())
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
        let message = "this is one page of the account's details, so some access is missing";
        reading.problems.gap(codes::MISSING_PAGES, flag.span, message);
    }
    let mut resources = Vec::new();
    for list in &LISTS {
        let Some(written) = root.get(list.key) else { continue };
        let Some(items) = written.as_array() else {
            return Err(Diagnostic::new(WRONG_TYPE, written.span, format!("`{}` must be a list", list.key)));
        };
        for item in items {
            match item.get(list.name_key) {
                Some(name) if name.as_str().is_some() => resources.push(resource(item, name, list)),
                _ => {
                    let message = format!("an item of `{}` has no `{}`", list.key, list.name_key);
                    reading.problems.error(Diagnostic::new(MISSING_KEY, item.span, message));
                }
            }
        }
    }
    reading.add_deployment(resources);
    Ok(())
}

fn resource(item: &Value, name: &Value, list: &List) -> Resource {
    let List { type_name, name_key, inline_key, .. } = *list;
    let at = |value: &Value, key: &str| value.get(key).cloned().unwrap_or_default();
    let inline = |policy: &Value| {
        let members =
            [("PolicyName", at(policy, "PolicyName")), ("PolicyDocument", decoded(&at(policy, "PolicyDocument")))];
        Value::object(members).at(policy.span)
    };
    let is_policy = inline_key.is_none();
    let inline_policies = inline_key.map(|key| at(item, key)).unwrap_or_default();
    let unlisted = || Value::from(Unknown::because("the policy's default version is not listed")).at(item.span);
    let properties = Value::object([
        (if is_policy { "ManagedPolicyName" } else { name_key }, name.clone()),
        ("Path", at(item, "Path")),
        ("Groups", at(item, "GroupList")),
        ("Policies", inline_policies.map_children(inline)),
        ("ManagedPolicyArns", at(item, "AttachedManagedPolicies").map_children(|policy| at(policy, "PolicyArn"))),
        ("PermissionsBoundary", at(&at(item, "PermissionsBoundary"), "PermissionsBoundaryArn")),
        ("AssumeRolePolicyDocument", decoded(&at(item, "AssumeRolePolicyDocument"))),
        ("PolicyDocument", if is_policy { default_document(item).unwrap_or_else(unlisted) } else { Value::ABSENT }),
        ("Tags", at(item, "Tags")),
    ]);
    let tags = crate::cloudformation::TAGS.as_mapping(&at(item, "Tags"));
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
