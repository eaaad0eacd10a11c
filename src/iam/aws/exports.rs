//! Reads the managed policies that the user supplies with `--roles`, in the forms that the AWS CLI prints.

use std::rc::Rc;

use bylaw_formats::aws_authorization::{decoded, default_document};
use bylaw_model::diagnostic::Diagnostic;
use bylaw_model::maps::HashMap;
use bylaw_model::value::Value;

use super::combine::Layer;
use super::entities::property;
use super::request::listed;
use super::statement::{Statement, statements};
use super::types::MANAGED_POLICY;
use crate::Inputs;
use crate::codes;

pub struct Export {
    pub document: Value,
    pub statements: Rc<[Statement]>,
}

#[derive(Default)]
pub struct Exports(HashMap<String, Export>);

/// The key under which a policy is looked up. It ignores the ARN's partition.
fn key(arn: &str) -> &str {
    arn.split_once(":iam::").map_or(arn, |(_, rest)| rest)
}

impl Exports {
    pub fn new(inputs: &Inputs<'_>) -> Self {
        let mut exports = Self::default();
        for policy in inputs.deployments.resources().filter(|resource| &*resource.type_name == MANAGED_POLICY) {
            if policy.is_live
                && let Some(arn) = policy.value.get("Arn")
            {
                exports.add(arn, property(policy, "PolicyDocument"), inputs);
            }
        }
        // `get-policy-version` does not print the ARN, so `get-policy` before it may.
        let mut last_arn = None;
        for export in inputs.roles.iter().flat_map(listed) {
            for policy in export.get("Policies").map(Value::items).unwrap_or_default() {
                if let Some((arn, document)) = policy.get("Arn").zip(default_document(policy)) {
                    exports.add(arn, document, inputs);
                }
            }
            let version = export.get("PolicyVersion");
            let mut holders = [Some(export), export.get("Policy"), version].into_iter().flatten();
            if let Some(arn) = holders.find_map(|holder| holder.get("Arn").or(holder.get("PolicyArn"))) {
                last_arn = Some(arn);
            }
            let Some(document) = version.unwrap_or(export).get("Document") else { continue };
            match last_arn.take() {
                Some(arn) => exports.add(arn, decoded(document), inputs),
                None => inputs.problems.error(Diagnostic::new(codes::UNNAMED_POLICY_VERSION,
                    export.span,
                    "the policy version does not say which policy it is; add `Arn`, or put the output of `aws iam get-policy` before it",
                )),
            }
        }
        exports
    }

    fn add(&mut self, arn: &Value, document: Value, inputs: &Inputs<'_>) {
        let parse = |statement| Statement::parse(statement, &document, Layer::Identity);
        match statements(&document).and_then(|all| all.iter().map(parse).collect()) {
            Ok(statements) => {
                self.0.insert(key(arn.as_str().unwrap_or_default()).to_owned(), Export { document, statements });
            }
            Err(problem) => inputs.problems.warn(codes::INVALID_IAM_POLICY, document.span.or(arn.span), problem),
        }
    }

    pub fn get(&self, arn: &str) -> Option<&Export> {
        self.0.get(key(arn))
    }
}
