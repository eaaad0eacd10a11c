//! Identifies a resource or a list item beyond the values that a rule reads: which container it is, which bucket it
//! applies to, and what it grants to whom. A baseline accepts a finding only while these stay the same.
//!
//! The keys are those of CloudFormation, ARM, Kubernetes, Config Connector, Terraform and bindings, in lower case and
//! without `_`. Baselines store what they select, so adding a key makes stored findings new.

use std::rc::Rc;

use bylaw_model::value::{Interrupt, Kind, Member, Value, World};

/// Keys whose members are treated as members of the enclosing object.
const WRAPPERS: &[&str] = &["properties", "spec", "forprovider", "metadata", "annotations"];

/// Keys that tell an item from its siblings. The name of a grant is only a label, and is not used.
const NAMES: &[&str] = &[
    "name",
    "id",
    "key",
    "devicename",
    "pathpattern",
    "targetoriginid",
    "port",
    "containerport",
    "loadbalancerport",
    "lbport",
];

/// Keys that say where an object applies.
const TARGETS: &[&str] = &[
    "namespace",
    "project",
    "projectref",
    "cnrm.cloud.google.com/project-id",
    "scope",
    "resourceref",
    "resourcearn",
    "bucket",
    "bucketref",
    "queues",
    "queueurl",
    "topics",
    "secretid",
    "groupid",
    "securitygroupid",
    "targetfunctionarn",
];

/// Each of these makes its object a grant: a statement, a binding, an assignment or a firewall's rule.
const GRANT_MARKERS: &[&str] = &[
    "effect",
    "principal",
    "principalid",
    "member",
    "members",
    "memberfrom",
    "subjects",
    "specialgroup",
    "iammember",
    "entity",
    "policyarn",
    "roledefinitionid",
    "verbs",
    "direction",
    "allow",
    "ipprotocol",
    "fromport",
    "ruleaction",
    "startipaddress",
];

/// These make a grant too. They hold its statements, which are items of their own.
const GRANT_BODIES: &[&str] = &["policydocument", "policy", "policydata", "bindings"];

/// Keys that say what a grant gives, to whom and on what.
const GRANT_TERMS: &[&str] = &[
    "role",
    "roles",
    "roleref",
    "rolename",
    "roledefinitionname",
    "user",
    "users",
    "username",
    "group",
    "groups",
    "groupname",
    "action",
    "actions",
    "resource",
    "resources",
    "apigroups",
    "target",
    "functionname",
    "access",
    "egress",
    "protocol",
    "port",
    "ports",
    "toport",
    "portrange",
    "destinationportrange",
    "destinationportranges",
    "cidrip",
    "cidripv4",
    "cidripv6",
    "cidrblock",
    "cidrblocks",
    "ipv6cidrblock",
    "ipv6cidrblocks",
    "endipaddress",
    "sourceaddressprefix",
    "sourceaddressprefixes",
    "destinationaddressprefix",
    "destinationaddressprefixes",
    "sourceranges",
    "destinationranges",
    "sourcesecuritygroupid",
    "destinationsecuritygroupid",
    "securitygroups",
    "sourceprefixlistid",
    "destinationprefixlistid",
    "prefixlistids",
    "sourcetags",
    "targettags",
    "sourceserviceaccounts",
    "targetserviceaccounts",
    "network",
    "networkref",
    "match",
];

/// Keys that narrow a grant, so that removing one widens it.
const GRANT_LIMITS: &[&str] = &[
    "condition",
    "notaction",
    "notresource",
    "notprincipal",
    "exceptactions",
    "excepttargets",
    "exceptprincipals",
    "resourcenames",
    "sourcearn",
    "sourceaccount",
    "principalorgid",
    "functionurlauthtype",
];

/// How many ways of deploying one value are tried before it is taken as unknown.
const MAX_STEPS: usize = 64;

/// Each member is a key as it is written, with a list of the values that it can have.
#[derive(Debug, Default)]
pub struct ItemScope {
    pub terms: Vec<(Rc<str>, Value)>,
    pub limits: Vec<(Rc<str>, Value)>,
}

impl ItemScope {
    /// The scope of a resource. It omits the resource's name, which the result has already.
    pub fn of_resource(value: &Value) -> Self {
        Self::read(value, &[])
    }

    pub fn of_item(value: &Value) -> Self {
        Self::read(value, NAMES)
    }

    fn read(value: &Value, names: &[&str]) -> Self {
        let mut members = Vec::new();
        gather_members(value, &mut members);
        let is_grant = members
            .iter()
            .any(|(key, _)| GRANT_MARKERS.contains(&key.as_str()) || GRANT_BODIES.contains(&key.as_str()));
        let mut scope = Self::default();
        for (key, member) in members {
            let is_term = if is_grant {
                GRANT_MARKERS.contains(&key.as_str()) || GRANT_TERMS.contains(&key.as_str())
            } else {
                names.contains(&key.as_str())
            };
            if is_term || TARGETS.contains(&key.as_str()) {
                scope.terms.push((member.key, possible_values(&member.value)));
            } else if is_grant && GRANT_LIMITS.contains(&key.as_str()) {
                scope.limits.push((member.key, possible_values(&member.value)));
            }
        }
        scope
    }
}

/// The members that are set, each with its key as the tables spell it.
fn gather_members(value: &Value, into: &mut Vec<(String, Member)>) {
    let value = if matches!(value.kind, Kind::Choice(_)) { value.without_choices() } else { value.clone() };
    // Terraform writes a block as a list of one.
    let object = if let [block] = value.items() { block } else { &value };
    for member in object.members() {
        let key = member.key.to_ascii_lowercase().replace('_', "");
        if WRAPPERS.contains(&key.as_str()) {
            gather_members(&member.value, into);
        } else if !is_unset(&member.value) {
            into.push((key, member.clone()));
        }
    }
}

/// A plan gives an argument that was left out as null, or as empty.
fn is_unset(value: &Value) -> bool {
    value.is_nothing() || value.as_str() == Some("") || value.as_array().is_some_and(<[Value]>::is_empty)
}

/// A list of the values that something has under each answer to its choices.
fn possible_values(value: &Value) -> Value {
    let mut values = Vec::new();
    let mut steps = 0;
    try_each_answer(value, &World::default(), &mut steps, &mut values);
    if steps > MAX_STEPS { vec![value.without_choices()].into() } else { values.into() }
}

fn try_each_answer(value: &Value, world: &World, steps: &mut usize, values: &mut Vec<Value>) {
    *steps += 1;
    if *steps > MAX_STEPS {
        return;
    }
    match world.observe_whole(value) {
        // A list would drop it.
        Ok(settled) if settled.is_absent() => values.push(Value::null()),
        Ok(settled) => values.push(settled),
        Err(Interrupt::Split(question)) => {
            for answer in &question.cases {
                world.assume(&question.unknown, answer);
                try_each_answer(value, world, steps, values);
                world.retract();
            }
        }
        Err(_) => {}
    }
}
