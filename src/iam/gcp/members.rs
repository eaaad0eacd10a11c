//! Normalises and validates the ways to write a *member*, which is Google's word for a principal.

use super::names::{is_symbolic, leaf};
use crate::Effect;

/// How a deny rule writes one kind of member.
struct DenySpelling {
    prefix: &'static str,
    kind: &'static str,
}

const DENY_SPELLINGS: &[DenySpelling] = &[
    DenySpelling { prefix: "principal://goog/subject/", kind: "user" },
    DenySpelling { prefix: "principalSet://goog/group/", kind: "group" },
    DenySpelling { prefix: "principal://iam.googleapis.com/projects/-/serviceAccounts/", kind: "serviceAccount" },
];

/// One spelling for each member, which is that of allow policies.
pub fn canonical(member: &str) -> String {
    if member == "principalSet://goog/public:all" {
        return "allUsers".into();
    }
    if let Some((pool, account)) = kubernetes_account(member) {
        return format!("serviceAccount:{pool}[{account}]");
    }
    let denied =
        DENY_SPELLINGS.iter().find_map(|DenySpelling { prefix, kind }| Some((*kind, member.strip_prefix(prefix)?)));
    match denied.or(member.split_once(':')) {
        Some((kind @ ("user" | "group" | "serviceAccount" | "domain"), id)) => format!("{kind}:{}", id.to_lowercase()),
        _ => member.into(),
    }
}

/// The pool of a GKE workload's `principal://` identifier, and its `NAMESPACE/NAME`.
fn kubernetes_account(member: &str) -> Option<(&str, String)> {
    let (pool, subject) = in_pool(member.strip_prefix("principal:")?)?;
    let (namespace, name) = subject.strip_prefix("subject/ns/")?.split_once("/sa/")?;
    if pool.ends_with(".svc.id.goog") { Some((leaf(pool), format!("{namespace}/{name}"))) } else { None }
}

/// The path of an identity pool, and what follows it.
pub fn in_pool(member: &str) -> Option<(&str, &str)> {
    let path = member.split_once("//")?.1;
    let (_, after) = path.split_once("Pools/")?;
    let (_, rest) = after.split_once('/')?;
    Some((path.strip_suffix(rest)?.trim_end_matches('/'), rest))
}

pub fn from_email(email: &str) -> String {
    format!("{}:{email}", if email.ends_with(".gserviceaccount.com") { "serviceAccount" } else { "user" })
}

pub fn is_public(member: &str) -> bool {
    ["allUsers", "allAuthenticatedUsers"].contains(&member)
}

/// What stands before the colon. An object that the documents name is a service account.
pub fn kind(member: &str) -> &str {
    match member.split_once(':') {
        _ if is_symbolic(member) => "serviceAccount",
        Some((kind, _)) => kind,
        None => member,
    }
}

/// Why Google would refuse a member as it is written.
pub fn format_error(member: &str, effect: Effect) -> Option<String> {
    let is_email = |text: &str| {
        text.split_once('@').is_some_and(|(name, host)| !name.is_empty() && host.contains('.') && !host.contains('@'))
    };
    let live = member.strip_prefix("deleted:").unwrap_or(member);
    let is_valid = match live.split_once(':') {
        _ if member.contains(char::is_whitespace) && !live.starts_with("principal") => false,
        Some(("principal" | "principalSet" | "principalHierarchy", path)) => {
            (path.starts_with("//") && !path.starts_with("//goog/public")) || effect == Effect::Deny
        }
        _ if effect == Effect::Deny => false,
        Some(("user" | "group", email)) => is_email(email),
        Some(("serviceAccount", id)) => is_email(id) || (id.contains(".svc.id.goog[") && id.ends_with(']')),
        Some(("domain", domain)) => domain.contains('.') && !domain.contains('@'),
        Some(("projectOwner" | "projectEditor" | "projectViewer", project)) => !project.is_empty(),
        _ => is_public(member) || is_symbolic(member),
    };
    let form = if effect == Effect::Deny {
        "a deny rule's `principal://…` or `principalSet://…`"
    } else {
        "a member such as `user:EMAIL`"
    };
    if is_valid { None } else { Some(format!("`{member}` is not {form}")) }
}
