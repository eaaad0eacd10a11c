//! The resources that SAM generates beside a serverless resource, which are not read.

use std::collections::BTreeSet;
use std::rc::Rc;

use bylaw_model::resource::{Resource, Unlisted};
use bylaw_model::value::{Unknown, Value};

use super::template::Template;
use crate::codes;
use crate::common::values::lazy_member;

const ADVICE: &str = "check the output of `aws cloudformation get-template --template-stage Processed --query TemplateBody` for the stack or a change set";

// Each entry is a type, or the beginning of some types.
const ROLE: &str = "AWS::IAM::Role";
const PERMISSION: &str = "AWS::Lambda::Permission";
const API: &[&str] = &["AWS::ApiGateway", "AWS::Route53::RecordSetGroup", PERMISSION];
const CONNECTOR: &[&str] = &["AWS::IAM::ManagedPolicy", "AWS::SNS::TopicPolicy", "AWS::SQS::QueuePolicy", PERMISSION];
const EVENTS: &[&str] = &[
    "AWS::ApiGateway",
    "AWS::Events::Rule",
    "AWS::IoT::TopicRule",
    "AWS::Lambda::EventSourceMapping",
    "AWS::Logs::SubscriptionFilter",
    "AWS::Scheduler::Schedule",
    "AWS::SNS::Subscription",
    "AWS::SQS::Queue",
    PERMISSION,
    ROLE,
];

/// What each property of a function generates.
const OF_FUNCTION: [(&str, &[&str]); 5] = [
    ("AutoPublishAlias", &["AWS::Lambda::Alias", "AWS::Lambda::Version"]),
    ("DeploymentPreference", &["AWS::CodeDeploy::", ROLE]),
    ("EventInvokeConfig", &["AWS::Lambda::EventInvokeConfig", "AWS::SNS::Topic", "AWS::SQS::Queue"]),
    ("Events", EVENTS),
    ("FunctionUrlConfig", &["AWS::Lambda::Url", PERMISSION]),
];

/// These refer to the function that generates them, and to no other.
const OF_ONE_FUNCTION: [&str; 4] =
    ["AWS::Lambda::Alias", "AWS::Lambda::EventInvokeConfig", "AWS::Lambda::Url", "AWS::Lambda::Version"];

fn generated_types(resource: &Resource) -> Vec<&'static str> {
    let mut types = Vec::new();
    if resource.value.get("Connectors").is_some() {
        types.extend(CONNECTOR);
    }
    let Some(kind) = resource.type_name.strip_prefix("AWS::Serverless::") else { return types };
    let property = |key| lazy_member(&lazy_member(&resource.value, "properties"), key).sketch();
    match kind {
        "Function" => {
            if !is_certainly_set(&property("Role")) {
                types.push(ROLE);
            }
            for (key, generated) in OF_FUNCTION {
                if !property(key).is_nothing() {
                    types.extend(generated);
                }
            }
        }
        "Api" | "HttpApi" | "WebSocketApi" => types.extend(API),
        "Connector" => types.extend(CONNECTOR),
        "GraphQLApi" => types.extend(["AWS::AppSync::", ROLE].iter().chain(CONNECTOR)),
        "LayerVersion" => types.push("AWS::Lambda::LayerVersion"),
        "StateMachine" => types.extend(["AWS::StepFunctions::", "AWS::CodeDeploy::"].iter().chain(EVENTS)),
        // The first is judged whole as a table, and the second is a nested stack.
        "SimpleTable" | "Application" => {}
        _ => types.extend(["AWS::Lambda::", "AWS::IAM::"]),
    }
    types
}

fn is_certainly_set(value: &Value) -> bool {
    !value.is_nothing() && value.as_unknown().is_none_or(|unknown| !unknown.could_be(&Value::ABSENT))
}

impl Template<'_> {
    /// Reports one gap for the template, and keeps links to what SAM generates open.
    pub fn account_for_generated(&self, root: &Value, resources: &mut [Resource]) {
        let generated: Vec<Vec<&str>> = resources.iter().map(generated_types).collect();
        let Some(first) = resources.iter().zip(&generated).find(|(_, types)| !types.is_empty()) else { return };
        let span = root.get("Transform").map_or(first.0.span, |transform| transform.span);
        let message = format!("what SAM generates, such as roles, permissions and APIs, was not checked; {ADVICE}");
        self.reading.problems.gap(codes::UNEXPANDED_MACRO, span, message);

        let cause = Rc::new(Unknown::because("SAM may generate a linked resource, which was not read"));
        let shared: BTreeSet<&str> =
            generated.iter().flatten().copied().filter(|name| !OF_ONE_FUNCTION.contains(name)).collect();
        for (resource, own) in resources.iter_mut().zip(generated) {
            let referrers = shared.iter().chain(&own).copied().collect();
            let unlisted = Rc::new(Unlisted { referrers, targets: own, cause: cause.clone() });
            for view in &mut resource.views {
                view.uncertainty.unlisted = Some(unlisted.clone());
            }
            resource.uncertainty.unlisted = Some(unlisted);
        }
    }
}
