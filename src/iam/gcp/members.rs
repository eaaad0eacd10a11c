//! Members: their spellings, and which of them stand for which.

use std::cell::RefCell;
use std::rc::Rc;

use bylaw_model::ids::hash_of;
use bylaw_model::maps::{HashMap, HashSet};

use super::names::{is_open, is_symbolic, leaf};
use crate::matching::Match;
use crate::{Effect, Groups};

const DENY_SPELLINGS: [(&str, &str); 3] = [
    ("principal://goog/subject/", "user"),
    ("principalSet://goog/group/", "group"),
    ("principal://iam.googleapis.com/projects/-/serviceAccounts/", "serviceAccount"),
];

/// One spelling for each member, which is that of allow policies.
pub fn normal(member: &str) -> String {
    if member == "principalSet://goog/public:all" {
        return "allUsers".into();
    }
    if let Some((pool, account)) = kubernetes_account(member) {
        return format!("serviceAccount:{pool}[{account}]");
    }
    let denied = DENY_SPELLINGS.iter().find_map(|(prefix, kind)| Some((*kind, member.strip_prefix(prefix)?)));
    match denied.or(member.split_once(':')) {
        Some((kind @ ("user" | "group" | "serviceAccount" | "domain"), id)) => format!("{kind}:{}", id.to_lowercase()),
        _ => member.into(),
    }
}

/// The pool of a GKE workload's `principal://` identifier, and its `NAMESPACE/NAME`.
fn kubernetes_account(member: &str) -> Option<(&str, String)> {
    let (pool, subject) = in_pool(member.strip_prefix("principal:")?)?;
    let (namespace, name) = subject.strip_prefix("subject/ns/")?.split_once("/sa/")?;
    pool.ends_with(".svc.id.goog").then(|| (leaf(pool), format!("{namespace}/{name}")))
}

/// The path of an identity pool, and what follows it.
fn in_pool(member: &str) -> Option<(&str, &str)> {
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

fn kind(member: &str) -> &str {
    match member.split_once(':') {
        _ if is_symbolic(member) => "serviceAccount",
        Some((kind, _)) => kind,
        None => member,
    }
}

/// Why Google would refuse a member as it is written.
pub fn fault(member: &str, effect: Effect) -> Option<String> {
    let is_email = |text: &str| {
        text.split_once('@').is_some_and(|(name, host)| !name.is_empty() && host.contains('.') && !host.contains('@'))
    };
    let live = member.strip_prefix("deleted:").unwrap_or(member);
    let is_valid = match live.split_once(':') {
        _ if member.contains(char::is_whitespace) && !live.starts_with("principal") => false,
        Some(("principal" | "principalSet" | "principalHierarchy", path)) => {
            path.starts_with("//") && !path.starts_with("//goog/public") || effect == Effect::Deny
        }
        _ if effect == Effect::Deny => false,
        Some(("user" | "group", email)) => is_email(email),
        Some(("serviceAccount", id)) => is_email(id) || id.contains(".svc.id.goog[") && id.ends_with(']'),
        Some(("domain", domain)) => domain.contains('.') && !domain.contains('@'),
        Some(("projectOwner" | "projectEditor" | "projectViewer", project)) => !project.is_empty(),
        _ => is_public(member) || is_symbolic(member),
    };
    let form = if effect == Effect::Deny {
        "a deny rule's `principal://…` or `principalSet://…`"
    } else {
        "a member such as `user:EMAIL`"
    };
    (!is_valid).then(|| format!("`{member}` is not {form}"))
}

/// The members of a listed group at any depth.
struct Roster {
    members: HashSet<String>,
    /// Those that stand for others whom the directory does not list.
    open: Vec<String>,
}

pub struct Directory {
    groups: Rc<Groups>,
    rosters: RefCell<HashMap<String, Rc<Roster>>>,
}

impl Directory {
    pub fn new(groups: Rc<Groups>) -> Self {
        Self { groups, rosters: RefCell::default() }
    }

    /// The normal form of a member that may be a bare email address.
    pub fn member(&self, text: &str) -> String {
        match text.contains('@') && !text.contains(':') {
            true if self.groups.lists(text) => normal(&format!("group:{text}")),
            true => normal(&from_email(&text.to_lowercase())),
            false => normal(text),
        }
    }

    pub fn members(&self, group: &str) -> Vec<String> {
        self.groups.members(group).iter().map(|member| self.member(member)).collect()
    }

    fn roster(&self, group: &str) -> Rc<Roster> {
        let build = || {
            let members = self.members(group);
            let is_unlisted =
                |member: &&String| !["user", "serviceAccount"].contains(&kind(member)) && !self.groups.lists(member);
            Rc::new(Roster {
                open: members.iter().filter(is_unlisted).cloned().collect(),
                members: members.into_iter().collect(),
            })
        };
        self.rosters.borrow_mut().entry(group.into()).or_insert_with(build).clone()
    }

    /// What to file a member under, so that [`Self::drawers_for`] finds it for each principal that it may cover.
    pub fn drawers_of(&self, member: &str) -> [Option<u64>; 2] {
        let is_one =
            ["user", "serviceAccount"].contains(&kind(member)) && !is_open(member) && !self.groups.lists(member);
        let is_clear = !is_symbolic(member) || !member.contains(':');
        let drawers = [hash_of(member), hash_of((kind(member), is_symbolic(member)))];
        drawers.map(|drawer| Some(drawer).filter(|_| is_one && is_clear))
    }

    /// A service account may be an object that the documents name otherwise, and the other way round.
    pub fn drawers_for(principal: &str) -> Vec<u64> {
        let twins = (kind(principal) == "serviceAccount").then(|| hash_of(("serviceAccount", !is_symbolic(principal))));
        [hash_of(principal)].into_iter().chain(twins).collect()
    }

    /// Whether a member stands for all of a principal. Both are in normal form.
    pub fn covers(&self, member: &str, principal: &str) -> Match {
        if member == principal {
            return Match::YES;
        }
        if !self.groups.lists(member) || kind(member) == "user" {
            return covers_unlisted(member, principal);
        }
        let roster = self.roster(member);
        let listed = Match::from(roster.members.contains(principal));
        Match::any(std::iter::once(listed).chain(roster.open.iter().map(|open| covers_unlisted(open, principal))))
            .with_first_need_only()
    }
}

fn covers_unlisted(member: &str, principal: &str) -> Match {
    let maybe = |may: bool, need: &dyn Fn() -> String| if may { Match::unknown(need()) } else { Match::NO };
    let unlisted = |may| maybe(may, &|| format!("the members of `{member}`: list them in `--groups`"));
    let own = kind(principal);
    let is_account = ["user", "serviceAccount", "group"].contains(&own);
    match member.split_once(':') {
        _ if is_open(member) => {
            let start = member.split("${").next().unwrap_or_default();
            let is_one = start.starts_with("user:") || start.starts_with("serviceAccount:");
            let may = !is_one || principal.starts_with(start) || is_symbolic(principal) && start.starts_with(own);
            maybe(may, &|| format!("who `{member}` is: it is known only at deployment"))
        }
        None if member == "allUsers" => {
            (is_account || is_public(own) || own == "domain" || own.starts_with("pr")).into()
        }
        None if member == "allAuthenticatedUsers" => {
            (is_account || own == "domain" || own.starts_with("project")).into()
        }
        Some(("domain", domain)) => (own == "user" && principal.rsplit('@').next() == Some(domain)).into(),
        Some(("group", email)) => maybe(is_account, &|| {
            format!(
                "the members of `{member}`: list them in `--groups`, from `gcloud identity groups memberships list --group-email {email}`"
            )
        }),
        Some(("principalSet", path)) if path.starts_with("//goog/") => {
            unlisted(["user", "group", "domain"].contains(&own))
        }
        Some(("principalSet", path)) if path.starts_with("//cloudresourcemanager.") => {
            unlisted(own == "serviceAccount")
        }
        Some(("principalSet", _)) => {
            let Some((pool, part)) = in_pool(member) else { return Match::NO };
            let workload =
                principal.strip_prefix("serviceAccount:").and_then(|id| id.strip_prefix(leaf(pool))?.strip_prefix('['));
            let is_in_pool = workload.is_some() || in_pool(principal).is_some_and(|(own, _)| own == pool);
            match (part.strip_prefix("namespace/"), workload) {
                _ if part == "*" => is_in_pool.into(),
                (Some(namespace), Some(workload)) => (workload.split('/').next() == Some(namespace)).into(),
                _ => unlisted(is_in_pool && own != "principalSet"),
            }
        }
        _ => {
            let (symbol, account) = if is_symbolic(member) { (member, principal) } else { (principal, member) };
            maybe(may_act_as(symbol, account), &|| {
                format!("whether `{symbol}` is `{account}`: add its manifest with its status")
            })
        }
    }
}

/// Whether an object whose identity is not known may have this one, going by how Google names its accounts.
fn may_act_as(symbol: &str, account: &str) -> bool {
    let Some((id, host)) = account.strip_prefix("serviceAccount:").and_then(|email| email.split_once('@')) else {
        return false;
    };
    match symbol.split('/').next() {
        Some("IAMServiceAccount") => id == leaf(symbol),
        Some("LoggingLogSink") => host.starts_with("gcp-sa-logging") || id == "cloud-logs",
        Some("SQLInstance") => host.contains("cloud-sql") || host.starts_with("speckle-umbrella"),
        Some("BigQueryConnectionConnection") => host.starts_with("gcp-sa-bigquery"),
        Some("ServiceIdentity") => id.starts_with("service-") || id.starts_with(|c: char| c.is_ascii_digit()),
        _ => false,
    }
}
