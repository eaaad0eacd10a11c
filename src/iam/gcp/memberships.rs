//! Works out which principals a member includes, for groups, domains, identity pools and the public.

use std::cell::RefCell;
use std::rc::Rc;

use bylaw_model::ids::hash_of;
use bylaw_model::maps::{HashMap, HashSet};

use super::members::{canonical, from_email, in_pool, is_public, kind};
use super::names::{is_open, is_symbolic, leaf};
use crate::Groups;
use crate::matching::Match;

/// The members of a listed group at any depth.
struct GroupMembers {
    members: HashSet<String>,
    /// The members that stand for other principals whom the directory does not list.
    open: Vec<String>,
}

pub struct Memberships {
    groups: Rc<Groups>,
    expanded: RefCell<HashMap<String, Rc<GroupMembers>>>,
}

impl Memberships {
    pub fn new(groups: Rc<Groups>) -> Self {
        Self { groups, expanded: RefCell::default() }
    }

    /// The canonical form of a member that may be a bare email address.
    pub fn member(&self, text: &str) -> String {
        let is_bare_email = text.contains('@') && !text.contains(':');
        if !is_bare_email {
            canonical(text)
        } else if self.groups.lists(text) {
            canonical(&format!("group:{text}"))
        } else {
            canonical(&from_email(&text.to_lowercase()))
        }
    }

    pub fn members(&self, group: &str) -> Vec<String> {
        self.groups.members(group).iter().map(|member| self.member(member)).collect()
    }

    fn group_members(&self, group: &str) -> Rc<GroupMembers> {
        let build = || {
            let members = self.members(group);
            let is_unlisted =
                |member: &&String| !["user", "serviceAccount"].contains(&kind(member)) && !self.groups.lists(member);
            Rc::new(GroupMembers {
                open: members.iter().filter(is_unlisted).cloned().collect(),
                members: members.into_iter().collect(),
            })
        };
        self.expanded.borrow_mut().entry(group.into()).or_insert_with(build).clone()
    }

    /// What to index a member under, so that [`Self::keys_for_principal`] finds it for each principal that it may
    /// cover. None for a member that may cover anyone.
    pub fn keys_of_member(&self, member: &str) -> Option<[u64; 2]> {
        let is_one_account =
            ["user", "serviceAccount"].contains(&kind(member)) && !is_open(member) && !self.groups.lists(member);
        if !is_one_account || (is_symbolic(member) && member.contains(':')) {
            return None;
        }
        Some([hash_of(member), hash_of((kind(member), is_symbolic(member)))])
    }

    /// A service account may be an object that the documents name otherwise, and the other way round.
    pub fn keys_for_principal(principal: &str) -> Vec<u64> {
        let mut keys = vec![hash_of(principal)];
        if kind(principal) == "serviceAccount" {
            keys.push(hash_of(("serviceAccount", !is_symbolic(principal))));
        }
        keys
    }

    /// Whether a member stands for all of a principal. Both are in canonical form.
    pub fn covers(&self, member: &str, principal: &str) -> Match {
        if member == principal {
            return Match::YES;
        }
        if !self.groups.lists(member) || kind(member) == "user" {
            return covers_unlisted(member, principal);
        }
        let group_members = self.group_members(member);
        let listed = Match::from(group_members.members.contains(principal));
        Match::any(
            std::iter::once(listed).chain(group_members.open.iter().map(|open| covers_unlisted(open, principal))),
        )
        .with_first_need_only()
    }
}

/// Whether a member covers a principal, where the caller's groups do not list that member.
fn covers_unlisted(member: &str, principal: &str) -> Match {
    if is_open(member) {
        return open_member_covers(member, principal);
    }
    let own = kind(principal);
    let is_account = ["user", "serviceAccount", "group"].contains(&own);
    match member.split_once(':') {
        None if member == "allUsers" => {
            // `pr` is for `principal`, `principalSet`, `projectOwner` and their like.
            (is_account || is_public(own) || own == "domain" || own.starts_with("pr")).into()
        }
        None if member == "allAuthenticatedUsers" => {
            (is_account || own == "domain" || own.starts_with("project")).into()
        }
        Some(("domain", domain)) => (own == "user" && principal.rsplit('@').next() == Some(domain)).into(),
        Some(("group", email)) if is_account => Match::unknown(format!(
            "the members of `{member}`: list them in `--groups`, from `gcloud identity groups memberships list --group-email {email}`"
        )),
        Some(("group", _)) => Match::NO,
        Some(("principalSet", path)) => principal_set_covers(member, path, principal),
        _ => {
            let (symbol, account) = if is_symbolic(member) { (member, principal) } else { (principal, member) };
            if !may_act_as(symbol, account) {
                return Match::NO;
            }
            Match::unknown(format!("whether `{symbol}` is `{account}`: add its manifest with its status"))
        }
    }
}

/// Whether a member that is secret, or known only at deployment, covers a principal.
fn open_member_covers(member: &str, principal: &str) -> Match {
    let known_start = member.split("${").next().unwrap_or_default();
    let is_one_account = known_start.starts_with("user:") || known_start.starts_with("serviceAccount:");
    let starts_alike =
        principal.starts_with(known_start) || (is_symbolic(principal) && known_start.starts_with(kind(principal)));
    if is_one_account && !starts_alike {
        return Match::NO;
    }
    Match::unknown(format!("who `{member}` is: it is known only at deployment"))
}

/// `path` is what follows `principalSet:` in the member.
fn principal_set_covers(member: &str, path: &str, principal: &str) -> Match {
    let own = kind(principal);
    let may_be_in_set = if path.starts_with("//goog/") {
        ["user", "group", "domain"].contains(&own)
    } else if path.starts_with("//cloudresourcemanager.") {
        own == "serviceAccount"
    } else {
        let Some((pool, part)) = in_pool(member) else { return Match::NO };
        // A Kubernetes account is `serviceAccount:POOL[NAMESPACE/NAME]`.
        let workload =
            principal.strip_prefix("serviceAccount:").and_then(|id| id.strip_prefix(leaf(pool))?.strip_prefix('['));
        let is_in_pool = workload.is_some() || in_pool(principal).is_some_and(|(own, _)| own == pool);
        if part == "*" {
            return is_in_pool.into();
        }
        if let (Some(namespace), Some(workload)) = (part.strip_prefix("namespace/"), workload) {
            return (workload.split('/').next() == Some(namespace)).into();
        }
        is_in_pool && own != "principalSet"
    };
    if may_be_in_set {
        Match::unknown(format!("the members of `{member}`: list them in `--groups`"))
    } else {
        Match::NO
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
