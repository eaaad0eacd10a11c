//! Grants from Terraform's and Pulumi's Google resources.

use bylaw_model::resource::Resource;
use bylaw_model::value::{Kind, Part, Unknown, Value};
use bylaw_syntax::{Files, parse_embedded};
use percent_encoding::percent_decode_str;

use super::datasets;
use super::kinds::refuses_conditions;
use super::ledger::{Claim, Granted, Ledger, Source, condition};
use super::members::normal;
use super::names::{cloud_name, is_symbolic, leaf};
use super::terraform_names::{Namer, kind_of, symbol};
use crate::declared::{Configuration, Declared, attribute, blocks, unlinked};
use crate::name_of;

/// How the type of each IAM resource ends, and how much of its target's policy it owns.
const CLAIMS: [(&str, Claim); 4] = [
    ("iampolicy", Claim::Whole),
    ("iambinding", Claim::Role),
    ("iammember", Claim::Part),
    ("iamauditconfig", Claim::Part),
];

/// Returns whether there were any.
pub fn read(resources: &[Resource], context: &Value, ledger: &mut Ledger<'_>) -> bool {
    let configuration = Configuration::new(resources);
    let reader = Reader(Namer { configuration: &configuration, context });
    let mut found = false;
    for declared in configuration.deployed() {
        let Some(own) = declared.kind.strip_prefix("google").filter(|own| !own.starts_with("native")) else { continue };
        found = true;
        if let Some((stem, claim)) = CLAIMS.iter().find_map(|(end, claim)| Some((own.strip_suffix(end)?, *claim))) {
            reader.allow(declared, stem, claim, ledger);
        } else if own.ends_with("iamcustomrole") {
            let name = reader.custom_role(declared);
            ledger.roles.aliases.add(&declared.address, &name);
            ledger.roles.declare(&name, &declared.get("permissions"), &declared.properties);
        } else if declared.is("google_iam_deny_policy") {
            reader.deny(declared, ledger);
        } else if declared.is("google_bigquery_dataset_access") {
            let target = reader.0.named(declared, "BigQueryDataset", &declared.get("dataset_id"));
            reader.access(declared, target, std::slice::from_ref(&declared.properties), ledger);
        } else if let Some(kind) = kind_of(declared) {
            reader.place(declared, kind, ledger);
        }
    }
    found
}

fn source<'a>(declared: &Declared<'a>, target: Value, claim: Claim) -> Source<'a> {
    let target = target.or_at(declared.resource.span);
    Source { owner: declared.resource, key: declared.address.clone(), target, claim, no_conditions: None }
}

/// A policy is JSON text, which Pulumi's format has parsed already.
fn policy(data: Value) -> Value {
    let parsed = || parse_embedded(&data, &Files::default()).ok()?.documents.pop();
    match data.kind {
        Kind::Object(_) | Kind::Unknown(_) => unlinked(data),
        _ => parsed().filter(|policy| policy.as_object().is_some()).unwrap_or_else(|| {
            Value::from(Unknown::because("the `policy_data` cannot be read as a JSON object")).at(data.span)
        }),
    }
}

fn first_block(holder: &Value, key: &str) -> Value {
    blocks(holder, key).into_iter().next().unwrap_or_default()
}

struct Reader<'a>(Namer<'a>);

impl Reader<'_> {
    fn place(&self, declared: &Declared<'_>, kind: &str, ledger: &mut Ledger<'_>) {
        let name = self.0.name(declared, kind);
        let aliases = &mut ledger.hierarchy.aliases;
        aliases.add(&declared.address, &name);
        aliases.add(&name, &name);
        ledger.addresses.insert(name.as_str().into(), declared.address.clone());
        if let Some(number) = declared.get("number").text().filter(|_| kind == "Project") {
            aliases.add(&format!("projects/{number}"), &name);
        }
        if let Some(parent) = self.0.parent(declared).as_ref().and_then(Value::as_str) {
            aliases.add(parent, parent);
            if !name.starts_with(&format!("{parent}/")) {
                ledger.hierarchy.link(&name, parent);
            }
        }
        if kind == "IAMServiceAccount" {
            let member = normal(&self.identity(declared));
            ledger.principals.add(&declared.address, &member);
            ledger.addresses.insert(member.into(), declared.address.clone());
        } else if kind == "BigQueryDataset" {
            let entries = [blocks(&declared.properties, "access"), blocks(&declared.properties, "accesses")];
            let entries = entries.into_iter().find(|entries| !entries.is_empty()).unwrap_or_default();
            self.access(declared, name.into(), &entries, ledger);
        }
    }

    /// The member that a service account acts as, or else its symbol.
    fn identity(&self, account: &Declared<'_>) -> String {
        let name = self.0.name(account, "IAMServiceAccount");
        match name.rsplit_once('/').filter(|_| !is_symbolic(&name)) {
            Some((_, email)) => format!("serviceAccount:{email}"),
            None => name,
        }
    }

    fn member(&self, value: &Value) -> Value {
        let account = match &value.kind {
            Kind::Partial(parts) => match &**parts {
                [Part::Text(start), Part::Hole(email)] if normal(start) == "serviceAccount:" => email.clone().into(),
                _ => return value.clone(),
            },
            _ => value.clone(),
        };
        let account = self.0.configuration.referent(&account, &["email", "member"]);
        let account = account.filter(|account| account.is("google_service_account"));
        account.map_or_else(|| value.clone(), |account| Value::from(self.identity(account)).at(value.span))
    }

    fn members(&self, holder: &Value, key: &str) -> Value {
        unlinked(attribute(holder, key)).map_children(|member| self.member(member))
    }

    fn custom_role(&self, role: &Declared<'_>) -> String {
        let holder = match role.get("org_id") {
            nothing if nothing.is_absent() => self.0.project(role),
            id => self.0.named(role, "Organization", &id),
        };
        match (holder.as_str().filter(|holder| !is_symbolic(holder)), role.get("role_id").as_str()) {
            (Some(holder), Some(id)) => format!("{holder}/roles/{id}"),
            _ => symbol("IAMCustomRole", &name_of(&holder), &role.address),
        }
    }

    fn role(&self, value: &Value) -> Value {
        let role =
            self.0.configuration.referent(value, &["id", "name"]).filter(|it| it.kind.ends_with("iamcustomrole"));
        role.map_or_else(|| value.clone(), |role| Value::from(self.custom_role(role)).at(value.span))
    }

    fn allow(&self, declared: &Declared<'_>, stem: &str, claim: Claim, ledger: &mut Ledger<'_>) {
        let (kind, target) = self.0.target(declared, stem);
        if let Some(name) = target.as_str().filter(|_| kind == "Resource")
            && let Some(project) = self.0.project(declared).as_str()
        {
            ledger.hierarchy.link(name, project);
        }
        if let Some(name) = target.as_str().filter(|name| is_symbolic(name)) {
            ledger.hierarchy.aliases.add(&format!("{kind}/{}", leaf(name)), name);
        }
        let no_conditions = refuses_conditions(kind).then(|| format!("`{kind}` takes no condition"));
        let source = Source { no_conditions, ..source(declared, target, claim) };
        let (role, condition) =
            (self.role(&declared.get("role")), condition(&first_block(&declared.properties, "condition")));
        let members = match claim {
            Claim::Whole => {
                let grants =
                    ledger.flatten(&policy(declared.get("policy_data")), "bindings", |it| (self.member(it), vec![]));
                let grants = grants.into_iter().map(|grant| Granted { role: self.role(&grant.role), ..grant });
                return ledger.allow(&source, grants.collect());
            }
            Claim::Role => {
                ledger.claim_role(&source, &role, &condition);
                let members = Value::object([("members", self.members(&declared.properties, "members"))]);
                ledger.list(&members, "members").to_vec()
            }
            _ => blocks(&declared.properties, "member").iter().map(|member| self.member(member)).collect(),
        };
        let grant =
            |member| Granted { member, role: role.clone(), condition: condition.clone(), malformed: Vec::new() };
        ledger.allow(&source, members.into_iter().map(grant).collect());
    }

    /// The `access` entries of a dataset.
    fn access(&self, declared: &Declared<'_>, target: Value, entries: &[Value], ledger: &mut Ledger<'_>) {
        let project = name_of(&self.0.project(declared));
        let grant = |entry: &Value| {
            let keys = ["user_by_email", "group_by_email", "domain", "special_group", "iam_member"];
            let members = datasets::MEMBER_FIELDS.into_iter().zip(keys.map(|key| attribute(entry, key)));
            let (role, written) = (self.role(&attribute(entry, "role")), first_block(entry, "condition"));
            match members.clone().find(|(_, member)| !member.is_known()) {
                Some((field, member)) => {
                    let member = match self.member(&member) {
                        account if account.is_known() => account,
                        _ => datasets::unknown_member(field, &member),
                    };
                    let condition = condition(&written);
                    Some(Granted { member, role: datasets::role(&role), condition, malformed: Vec::new() })
                }
                None => {
                    datasets::grant(&Value::object(members.chain([("role", role), ("condition", written)])), &project)
                }
            }
        };
        ledger.allow(&source(declared, target, Claim::Nothing), entries.iter().filter_map(grant).collect());
    }

    fn deny(&self, declared: &Declared<'_>, ledger: &mut Ledger<'_>) {
        let parent = declared.get("parent");
        let known = parent.as_str().and_then(|text| cloud_name(&percent_decode_str(text).decode_utf8_lossy()));
        let referent = self.0.configuration.referent(&parent, &["id", "name", "number", "project_id", "folder_id"]);
        let name = known.or_else(|| Some(self.0.name(referent?, kind_of(referent?)?)));
        let target = name.map_or_else(|| parent.clone(), |name| Value::from(name).at(parent.span));
        let rule = |rule: &Value| {
            let rule = first_block(rule, "deny_rule");
            let members = [
                ("deniedPrincipals", self.members(&rule, "denied_principals")),
                ("exceptionPrincipals", self.members(&rule, "exception_principals")),
                ("deniedPermissions", attribute(&rule, "denied_permissions")),
                ("exceptionPermissions", attribute(&rule, "exception_permissions")),
                ("denialCondition", first_block(&rule, "denial_condition")),
            ];
            Value::object([("denyRule", Value::object(members))])
        };
        let rules = blocks(&declared.properties, "rules").iter().map(rule).collect();
        ledger.deny(&source(declared, target, Claim::Nothing), &Value::object([("rules", rules)]));
    }
}
