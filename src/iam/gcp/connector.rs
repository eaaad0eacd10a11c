//! Grants from Config Connector's objects.

use bylaw_model::maps::HashSet;
use bylaw_model::resource::{Lifecycle, Resource};
use bylaw_model::value::Value;

use super::kinds::refuses_conditions;
use super::ledger::{Claim, Granted, Ledger, Source, condition};
use super::names::{is_symbolic, leaf};
use super::objects::{Object, Objects};
use super::{at, datasets, inside, is_opaque, text_at};

/// Each field of `memberFrom`, and the kind that it refers to.
const MEMBER_REFERENCES: [(&str, &str); 5] = [
    ("serviceAccountRef", "IAMServiceAccount"),
    ("logSinkRef", "LoggingLogSink"),
    ("sqlInstanceRef", "SQLInstance"),
    ("serviceIdentityRef", "ServiceIdentity"),
    ("bigQueryConnectionConnectionRef", "BigQueryConnectionConnection"),
];

/// Returns whether there were any objects.
pub fn read<'a>(resources: impl Iterator<Item = &'a Resource>, context: &Value, ledger: &mut Ledger<'_>) -> bool {
    let objects = Objects::new(resources, context);
    objects.place(&mut ledger.hierarchy);
    for &object in &objects.all {
        let spec = object.at("spec");
        match object.kind {
            "IAMPartialPolicy" => {
                let source = source(&objects, object, Claim::Part, ledger);
                ledger.allow(&source, merge(&objects, object, ledger));
            }
            _ if is_deleted(object) && !is_abandoned(object) => (),
            "IAMPolicy" => {
                let source = source(&objects, object, Claim::Whole, ledger);
                ledger.allow(&source, ledger.plain(spec, "bindings"));
            }
            "IAMPolicyMember" => {
                let (member, malformed) = member(&objects, object, spec);
                let (role, condition) = (inside(spec, "role").clone(), condition(inside(spec, "condition")));
                let source = source(&objects, object, Claim::Part, ledger);
                ledger.allow(&source, vec![Granted { member, role, condition, malformed }]);
            }
            "IAMAuditConfig" => {
                let source = source(&objects, object, Claim::Part, ledger);
                ledger.allow(&source, Vec::new());
            }
            "IAMDenyPolicy" => {
                let target = objects.container(object).unwrap_or_else(|| objects.project(object));
                ledger.deny(&apart(object, target), spec);
            }
            "BigQueryDataset" => {
                let project = objects.project(object);
                let grants = ledger.list(spec, "access").iter().filter_map(|entry| datasets::grant(entry, &project));
                ledger.allow(&apart(object, objects.name(object)), grants.collect());
            }
            "IAMCustomRole" => {
                let organization = objects.container(object).filter(|name| name.starts_with("organizations/"));
                let holder = organization.unwrap_or_else(|| objects.project(object));
                let name = if is_symbolic(&holder) { object.key() } else { format!("{holder}/roles/{}", object.id()) };
                ledger.roles.aliases.add_object(&object.key(), &name);
                ledger.roles.declare(&name, at(spec, "permissions"), spec);
            }
            kind if MEMBER_REFERENCES.iter().any(|(_, known)| *known == kind) => {
                let is_connection = kind == "BigQueryConnectionConnection";
                let types = ["cloudResource", "cloudSQL", "spark"].map(Some);
                let types = types.into_iter().filter(|name| name.and_then(|name| spec.get(name)).is_some());
                for connection_type in types.filter(|_| is_connection).chain((!is_connection).then_some(None)) {
                    let member = identity(&objects, &object.key(), connection_type);
                    ledger.principals.add_object(&object.key(), &super::members::normal(&member));
                }
            }
            _ => (),
        }
    }
    !objects.all.is_empty()
}

fn is_deleted(object: Object<'_>) -> bool {
    object.resource.lifecycle == Lifecycle::Deleted || !object.at("metadata.deletionTimestamp").is_nothing()
}

fn is_abandoned(object: Object<'_>) -> bool {
    object.annotation("deletion-policy").is_some_and(|policy| policy == "abandon")
}

fn apart<'a>(object: Object<'a>, target: String) -> Source<'a> {
    let target = Value::from(target).at(object.resource.span);
    Source { owner: object.resource, key: object.key().into(), target, claim: Claim::Nothing, no_conditions: None }
}

/// Reads `spec.resourceRef`.
fn source<'a>(objects: &Objects<'a>, object: Object<'a>, claim: Claim, ledger: &mut Ledger<'_>) -> Source<'a> {
    let reference = inside(object.at("spec"), "resourceRef");
    let kind = text_at(reference, "kind").unwrap_or("Unknown".into());
    let open = [reference, at(reference, "external"), at(reference, "name")].into_iter().map(Value::sketch);
    if let Some(target) = open.into_iter().find(|name| !name.is_known() && name.as_object().is_none()) {
        return Source { owner: object.resource, key: object.key().into(), target, claim, no_conditions: None };
    }
    let target = objects.referent(object, &kind, reference).unwrap_or_else(|| match &*kind {
        "Project" => objects.namespace_project(object),
        _ => format!("{kind}/{}/{}", object.namespace(), object.resource.origin.label),
    });
    let key = object.key_of(&kind, reference);
    let referent = key.as_ref().and_then(|key| objects.get(key));
    match &key {
        Some(key) => ledger.hierarchy.aliases.add_object(key, &target),
        None => ledger.hierarchy.aliases.add_object(&format!("{kind}/{}", leaf(&target)), &target),
    }
    if reference.get("external").is_some() {
        ledger.hierarchy.assumed.remove(&*target);
    }
    let has_acls = referent.is_some_and(|bucket| bucket.at("spec.uniformBucketLevelAccess").as_bool() == Some(false));
    let no_conditions = match has_acls {
        true => Some("a bucket without uniform bucket-level access takes no condition".into()),
        false => refuses_conditions(&kind).then(|| format!("`{kind}` takes no condition")),
    };
    let target = Value::from(target).at(reference.span);
    Source { owner: object.resource, key: object.key().into(), target, claim, no_conditions }
}

/// The live policy, less what the object last applied, and what it applies now.
fn merge<'a>(objects: &Objects<'a>, object: Object<'a>, ledger: &Ledger<'_>) -> Vec<Granted> {
    let status = object.at("status");
    let live = ledger.plain(status, "allBindings");
    let mut grants = ledger.flatten(object.at("spec"), "bindings", |entry| member(objects, object, entry));
    match (is_deleted(object), is_abandoned(object)) {
        (true, true) if !live.is_empty() => return live,
        (true, false) => grants.clear(),
        _ => (),
    }
    let applied: HashSet<_> = ledger.plain(status, "lastAppliedBindings").iter().map(Granted::triple).collect();
    grants.extend(live.into_iter().filter(|grant| !applied.contains(&grant.triple())));
    grants
}

/// Reads `member` or `memberFrom`, and says what is wrong with them.
fn member<'a>(objects: &Objects<'a>, object: Object<'a>, entry: &Value) -> (Value, Vec<String>) {
    let from = at(entry, "memberFrom");
    let written = entry.get("member").filter(|member| member.as_str() != Some(""));
    let resolve = |(field, kind): &(&str, &str)| {
        let reference = from.get(field)?;
        let member = identity(objects, &object.key_of(kind, reference)?, at(reference, "type").as_str());
        Some(Value::from(member).at(reference.span))
    };
    let resolved: Vec<Value> = MEMBER_REFERENCES.iter().filter_map(resolve).collect();
    let fault = match (written, from.is_nothing()) {
        _ if is_opaque(entry) => return (entry.clone(), Vec::new()),
        _ if entry.as_str().is_some() => {
            return (entry.clone(), vec!["a member must be written as `member: …`".into()]);
        }
        (Some(_), false) => Some("it has both `member` and `memberFrom`"),
        (None, true) => Some("it has neither `member` nor `memberFrom`"),
        (None, false) if resolved.len() != 1 => Some("`memberFrom` must have exactly one reference with a `name`"),
        (Some(member), true) if member.as_str().is_some_and(is_symbolic) => {
            Some("only `memberFrom` can name an object")
        }
        _ => None,
    };
    let member = written.or(resolved.first()).cloned().unwrap_or_else(|| Value::from("(no member)").at(entry.span));
    (member, fault.into_iter().map(String::from).collect())
}

/// The member that an object acts as, or else its key.
fn identity(objects: &Objects<'_>, key: &str, connection_type: Option<&str>) -> String {
    let known = objects.get(key).and_then(|object| {
        let email = match object.kind {
            "LoggingLogSink" => return object.text("status.writerIdentity"),
            "IAMServiceAccount" => objects.email(object),
            "SQLInstance" => object.text("status.serviceAccountEmailAddress"),
            "ServiceIdentity" => object.text("status.email").or_else(|| object.text("status.observedState.email")),
            _ => object.text(&format!("status.observedState.{}.serviceAccountID", connection_type?)),
        };
        Some(format!("serviceAccount:{}", email?))
    });
    known.unwrap_or_else(|| connection_type.map_or(key.to_owned(), |name| format!("{key}/{name}")))
}
