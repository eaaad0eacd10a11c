//! Lists the types that SAM may generate beside a serverless resource. Bylaw does not generate those resources, so it
//! reports a gap and records that links to them may be missing.

use std::collections::BTreeSet;
use std::rc::Rc;

use bylaw_model::resource::{Resource, Unlisted};
use bylaw_model::value::{Unknown, Value};

use super::resources;
use super::template::Template;
use crate::codes;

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

/// A property of a function that makes SAM generate resources of some types.
struct Generator {
    property: &'static str,
    types: &'static [&'static str],
}

const FUNCTION_GENERATORS: &[Generator] = &[
    Generator { property: "AutoPublishAlias", types: &["AWS::Lambda::Alias", "AWS::Lambda::Version"] },
    Generator { property: "DeploymentPreference", types: &["AWS::CodeDeploy::", ROLE] },
    Generator {
        property: "EventInvokeConfig",
        types: &["AWS::Lambda::EventInvokeConfig", "AWS::SNS::Topic", "AWS::SQS::Queue"],
    },
    Generator { property: "Events", types: EVENTS },
    Generator { property: "FunctionUrlConfig", types: &["AWS::Lambda::Url", PERMISSION] },
];

/// A generated resource of these types refers only to the function that it was generated for.
const TIED_TO_ONE_FUNCTION: [&str; 4] =
    ["AWS::Lambda::Alias", "AWS::Lambda::EventInvokeConfig", "AWS::Lambda::Url", "AWS::Lambda::Version"];

fn generated_types(resource: &Resource) -> Vec<&'static str> {
    let mut types = Vec::new();
    if resource.value.get("Connectors").is_some() {
        types.extend(CONNECTOR);
    }
    let Some(kind) = resource.type_name.strip_prefix("AWS::Serverless::") else { return types };
    let property = |key| resources::property(resource, key).without_choices();
    match kind {
        "Function" => {
            if !is_certainly_set(&property("Role")) {
                types.push(ROLE);
            }
            for generator in FUNCTION_GENERATORS {
                if !property(generator.property).is_nothing() {
                    types.extend(generator.types);
                }
            }
        }
        "Api" | "HttpApi" | "WebSocketApi" => types.extend(API),
        "Connector" => types.extend(CONNECTOR),
        "GraphQLApi" => types.extend(["AWS::AppSync::", ROLE].iter().chain(CONNECTOR)),
        "LayerVersion" => types.push("AWS::Lambda::LayerVersion"),
        "StateMachine" => types.extend(["AWS::StepFunctions::", "AWS::CodeDeploy::"].iter().chain(EVENTS)),
        // A simple table is checked in full as a DynamoDB table, and an application is a nested stack.
        "SimpleTable" | "Application" => {}
        _ => types.extend(["AWS::Lambda::", "AWS::IAM::"]),
    }
    types
}

fn is_certainly_set(value: &Value) -> bool {
    !value.is_nothing() && value.as_unknown().is_none_or(|unknown| !unknown.could_be(&Value::ABSENT))
}

impl Template<'_> {
    /// Reports one gap for the template, and notes on each resource which generated types it may be linked to.
    pub fn account_for_generated(&self, root: &Value, resources: &mut [Resource]) {
        let generated: Vec<Vec<&str>> = resources.iter().map(generated_types).collect();
        let Some((first, _)) = resources.iter().zip(&generated).find(|(_, types)| !types.is_empty()) else { return };
        let span = root.get("Transform").map_or(first.span, |transform| transform.span);
        let message = format!("what SAM generates, such as roles, permissions and APIs, was not checked; {ADVICE}");
        self.reading.problems.gap(codes::UNEXPANDED_MACRO, span, message);

        let cause = Rc::new(Unknown::because("SAM may generate a linked resource, which was not read"));
        let shared: BTreeSet<&str> =
            generated.iter().flatten().copied().filter(|name| !TIED_TO_ONE_FUNCTION.contains(name)).collect();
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
