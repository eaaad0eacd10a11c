//! `can`, `whoCan` and `diff` agree with each other on generated estates.
#![cfg(not(target_arch = "wasm32"))]
#![allow(clippy::unwrap_used, clippy::indexing_slicing, reason = "a test may panic")]

use bylaw::{Access, AccessData, AccessRequest, Options, Source};
use fastrand::Rng;
use serde_json::{Value, json, to_value};

/// The names of one cloud, from the broad to the narrow, and how to write a grant or a denial of them.
struct Cloud {
    principals: [&'static str; 3],
    actions: [&'static str; 3],
    resources: [&'static str; 3],
    grant: fn(&mut Rng, &Cloud) -> Value,
    document: fn(&[Value]) -> Value,
}

fn pick<'a>(rng: &mut Rng, options: &[&'a str]) -> &'a str {
    options[rng.usize(..options.len())]
}

const GOOGLE: Cloud = Cloud {
    principals: ["group:g@example.com", "user:a@example.com", "user:b@example.com"],
    actions: ["storage.objects.get", "storage.objects.create", "storage.objects.delete"],
    resources: ["projects/p", "StorageBucket/one", "StorageBucket/two"],
    grant: |rng, cloud| {
        let name = format!("n{}", rng.u32(..));
        if rng.u8(..5) == 0 {
            let principal = pick(rng, &["principal://goog/subject/a@example.com", "principalSet://goog/public:all"]);
            let permission = pick(rng, &["storage.googleapis.com/objects.get", "storage.googleapis.com/objects.*"]);
            let rule = json!({"denyRule": {"deniedPrincipals": [principal], "deniedPermissions": [permission]}});
            let spec = json!({"projectRef": {"external": "projects/p"}, "rules": [rule]});
            return manifest("iam", "IAMDenyPolicy", &name, spec);
        }
        let target = match pick(rng, &cloud.resources).split_once('/') {
            Some(("StorageBucket", name)) => json!({"kind": "StorageBucket", "name": name}),
            _ => json!({"kind": "Project", "external": "projects/p"}),
        };
        let (member, role) = (pick(rng, &cloud.principals), pick(rng, &["roles/demo.reader", "roles/demo.admin"]));
        let condition = (rng.u8(..4) == 0).then(|| json!({"title": "t", "expression": "request.time.getHours() < 9"}));
        manifest(
            "iam",
            "IAMPolicyMember",
            &name,
            json!({"member": member, "role": role, "resourceRef": target, "condition": condition}),
        )
    },
    document: |grants| {
        let buckets = ["one", "two"].map(|name| manifest("storage", "StorageBucket", name, json!({})));
        buckets.iter().chain(grants).cloned().collect()
    },
};

const AWS: Cloud = Cloud {
    principals: ["A", "B", "C"],
    actions: ["s3:GetObject", "s3:GetObjectAcl", "s3:PutObject"],
    resources: ["arn:aws:s3:::one/x", "arn:aws:s3:::one/y", "arn:aws:s3:::two/x"],
    grant: |rng, cloud| {
        let mut statement = json!({
            "Effect": pick(rng, &["Allow", "Allow", "Deny"]),
            pick(rng, &["Action", "Action", "Action", "NotAction"]): pick(rng, &[&cloud.actions[..], &["s3:*", "s3:Get*"]].concat()),
            pick(rng, &["Resource", "Resource", "Resource", "NotResource"]): pick(rng, &[&cloud.resources[..], &["*", "arn:aws:s3:::one/*"]].concat()),
        });
        if rng.u8(..4) == 0 {
            statement["Condition"] = json!({"Bool": {"aws:MultiFactorAuthPresent": true}});
        }
        let properties =
            json!({"Roles": [{"Ref": pick(rng, &cloud.principals)}], "PolicyDocument": {"Statement": [statement]}});
        json!({"Type": "AWS::IAM::Policy", "Properties": properties})
    },
    document: |grants| {
        let roles = ["A", "B", "C"].map(|name| (name.to_owned(), json!({"Type": "AWS::IAM::Role"})));
        let policies = grants.iter().enumerate().map(|(index, grant)| (format!("P{index}"), grant.clone()));
        json!({"Resources": roles.into_iter().chain(policies).collect::<Value>()})
    },
};

fn manifest(service: &str, kind: &str, name: &str, spec: Value) -> Value {
    let version = format!("{service}.cnrm.cloud.google.com/v1beta1");
    json!({"apiVersion": version, "kind": kind, "metadata": {"name": name, "namespace": "p"}, "spec": spec})
}

fn access(document: &Value) -> Access {
    let roles = json!([
        {"name": "roles/demo.reader", "includedPermissions": GOOGLE.actions[..1]},
        {"name": "roles/demo.admin", "includedPermissions": GOOGLE.actions},
    ]);
    let groups = json!({"group:g@example.com": ["user:a@example.com"]});
    let source = |value: &Value| vec![Source::new("input.json", value.to_string())];
    Access::new(
        source(document),
        Options::default(),
        AccessData { roles: source(&roles), groups: source(&groups), zones: None },
    )
    .unwrap()
}

fn question(principal: Option<&str>, action: &str, resource: &str) -> AccessRequest {
    serde_json::from_value(json!({"principal": principal, "action": action, "resource": resource})).unwrap()
}

/// 0 for a denial, 1 for "maybe" and 2 for an allow.
fn level(decision: &Value) -> u8 {
    if decision == "allow" { 2 } else { u8::from(!decision.as_str().unwrap().ends_with("deny")) }
}

fn level_in(access: &Access, principal: &str, action: &str, resource: &str) -> u8 {
    level(&to_value(access.can(&question(Some(principal), action, resource)).unwrap()).unwrap()["decision"])
}

fn check(cloud: &Cloud, seed: u64) -> bool {
    let rng = &mut Rng::with_seed(seed);
    let mut grants: Vec<Value> = (0..4).map(|_| (cloud.grant)(rng, cloud)).collect();
    let earlier = (cloud.document)(&grants);
    grants[0] = (cloud.grant)(rng, cloud);
    let later = (cloud.document)(&grants);
    let (old, new) = (access(&earlier), access(&later));
    let diff = to_value(new.diff(&old).unwrap()).unwrap();
    let case = format!("seed {seed}\n{earlier}\n{later}\n{diff}");

    assert_eq!(to_value(new.diff(&new).unwrap()).unwrap(), json!({"gained": [], "lost": []}), "{case}");
    let gained = diff["gained"].as_array().unwrap();
    assert_eq!(to_value(old.diff(&new).unwrap()).unwrap()["lost"].as_array().unwrap().len(), gained.len(), "{case}");
    for gain in gained.iter().filter(|gain| gain["certain"] == true) {
        let (principal, target) = (gain["principal"].as_str().unwrap(), gain["target"].as_str().unwrap());
        for action in gain["actions"].as_array().unwrap().iter().filter_map(Value::as_str) {
            let is_pattern = action.contains('*') || target.contains('*');
            assert!(
                is_pattern || level_in(&new, principal, action, target) > level_in(&old, principal, action, target),
                "{case}"
            );
        }
    }
    for (action, resource) in cloud.actions.iter().flat_map(|action| cloud.resources.map(|resource| (action, resource)))
    {
        let holders = to_value(new.who_can(&question(None, action, resource)).unwrap()).unwrap();
        for principal in cloud.principals {
            let listed = holders.as_array().unwrap().iter().find(|holder| holder["principal"] == principal);
            let now = level_in(&new, principal, action, resource);
            assert_eq!(
                listed.map_or(0, |holder| level(&holder["decision"])),
                now,
                "{principal} {action} {resource}: {case}"
            );
            let is_wider = now > level_in(&old, principal, action, resource);
            assert!(!is_wider || !gained.is_empty(), "{principal} {action} {resource}: {case}");
        }
    }
    !gained.is_empty()
}

#[test]
fn questions_and_diffs_agree() {
    let seeds = std::env::var("BYLAW_SEEDS").map_or(150, |seeds| seeds.parse().unwrap());
    for cloud in [GOOGLE, AWS] {
        let with_gains = (0..seeds).filter(|seed| check(&cloud, *seed)).count() as u64;
        assert!(with_gains > seeds / 10 && with_gains < seeds, "{with_gains} of {seeds} had a gain");
    }
}
