//! What Azure would refuse: Bylaw's additions, and what is over the limits that Microsoft documents.

use std::rc::Rc;

use bylaw_expression::Expression;
use bylaw_model::diagnostic::Severity;
use bylaw_model::value::{Span, Value};
use bylaw_policy::{Comparison, Counted, Field, FieldName, Meaning, Subject, Target, Test};

use super::cloudformation::named_types;
use super::walk::Place;
use super::{AZURE_ADDITION, AZURE_LIMIT, AZURE_YAML, Code, Linter};

#[derive(Default)]
pub(super) struct Totals {
    pub conditions: usize,
    value_counts: usize,
    /// The array of each field count.
    arrays: Vec<Rc<str>>,
}

const CONDITIONS_IN_IF: usize = 4096;

/// `Publisher.Service/type`, which a Kubernetes group of two labels resembles.
fn is_azure_type(name: &str) -> bool {
    let namespace = name.split('/').next().unwrap_or_default().to_ascii_lowercase();
    !name.contains(':') && (namespace.starts_with("microsoft") || namespace.matches('.').count() == 1)
}

impl Linter<'_> {
    fn addition(&self, span: Span, what: &str, advice: &str) {
        self.report(AZURE_ADDITION, span, &format!("Azure does not have {what}"), advice);
    }

    fn limit(&self, span: Span, found: usize, most: usize, what: &str) {
        if found > most {
            let message = format!("{found} {what} are more than Azure's limit of {most}");
            match self.written(&["policyType"]).as_str() {
                // Azure holds its own definitions as they are.
                Some("BuiltIn" | "Static") => {
                    let code = Code(AZURE_LIMIT.0, Severity::Warning);
                    self.report(code, span, &message, "a custom copy of this built-in would have to be shorter");
                }
                _ => self.report(AZURE_LIMIT, span, &message, "shorten the policy, or split it"),
            }
        }
    }

    pub(super) fn azure_policy(&self, expressions: &[Expression], is_initiative: bool) {
        let about = self.about;
        let is_yaml = |name: &str| name.ends_with(".yaml") || name.ends_with(".yml");
        if self.run.files.get(about.span.file).is_some_and(|file| is_yaml(&file.name))
            && !self.run.findings.borrow().iter().any(|finding| finding.code == AZURE_YAML.0)
        {
            self.report(AZURE_YAML, about.span, "Azure reads JSON, not YAML", "convert each such file to deploy it");
        }
        if let Some(span) = about.tests {
            self.addition(span, "`tests`", "move them to a file of their own, `NAME.test.yaml`");
        }
        self.limit(about.span, about.name.chars().count(), 64, "characters in the name");
        for (key, most) in [("displayName", 128), ("description", 512)] {
            let text = self.written(&[key]);
            let length = text.as_str().unwrap_or_default().chars().count();
            self.limit(text.span, length, most, &format!("characters in `{key}`"));
        }
        let (parameters, members) = (self.written(&["parameters"]), self.written(&["policyDefinitions"]));
        self.limit(parameters.span, parameters.members().len(), if is_initiative { 400 } else { 20 }, "parameters");
        self.limit(members.span, members.items().len(), 1000, "policies");
        let mut calls = 0;
        for expression in expressions {
            expression.visit_host_calls(&mut |call| {
                if call.function == "unknown" {
                    self.addition(call.span, "the function `unknown`", "decide whether that case passes or fails");
                }
            });
            expression.visit_arities(&mut |arguments| {
                calls += usize::from(!is_initiative);
                self.limit(expression.span(), arguments, 128, "arguments");
            });
        }
        self.limit(self.rule().span, calls, 2048, "function calls");
    }

    pub(super) fn azure_totals(&self, in_if: usize, totals: &Totals) {
        let span = self.rule().span;
        self.limit(span, in_if, CONDITIONS_IN_IF, "conditions in `if`");
        self.limit(span, totals.conditions, 128, "conditions in `existenceCondition`");
        self.limit(span, totals.value_counts, 10, "value counts");
        for array in &totals.arrays {
            let counts = totals.arrays.iter().filter(|other| other.eq_ignore_ascii_case(array)).count();
            self.limit(span, counts, 5, &format!("counts of `{array}`"));
        }
    }

    pub(super) fn azure_comparison(&self, comparison: &Comparison, place: &Place, totals: &mut Totals) {
        let (span, operator) = (comparison.span, comparison.operator);
        if !comparison.also_known_as.is_empty() {
            self.addition(span, "`alsoKnownAs` on a condition", "keep it in `metadata` only");
        }
        match operator.test {
            Test::Regex => self.addition(span, &format!("`{}`", operator.name()), "use `like`, `match` or `contains`"),
            Test::Written => self.addition(span, "`written`", "use `exists`"),
            Test::Meaning(meaning) => {
                let advice = match meaning {
                    Meaning::Internet | Meaning::AddressRange => "use `in`, or the function `ipRangeContains`",
                    _ => "use `in`, with each spelling",
                };
                self.addition(span, &format!("`{}`", operator.name()), advice);
            }
            _ => {}
        }
        for name in named_types(comparison).iter().filter_map(Value::as_str) {
            let is_open = name.contains('*') && !name.contains([':', '_']);
            if !is_open && !is_azure_type(name) {
                self.addition(span, &format!("the type `{name}`"), "keep rules for other formats in another folder");
            }
        }
        let Subject::Count(count) = &comparison.subject else { return };
        match &count.counted {
            Counted::Linked(_) => self.addition(span, "`linked` counts", "use the effect `auditIfNotExists`"),
            Counted::Value { expression, .. } => {
                totals.value_counts += 1;
                if expression.constant().is_some() {
                    self.limit(span, place.inside(count).iterations, 100, "iterations of value counts");
                }
            }
            Counted::Field(FieldName::Fixed(field)) if totals.arrays.len() < CONDITIONS_IN_IF => {
                totals.arrays.push(field.text.clone());
            }
            Counted::Field(_) => {}
        }
    }

    pub(super) fn azure_field(&self, field: &Field, span: Span) {
        let is_built_in = ["kind", "identity.type", "identity.userAssignedIdentities"];
        let what = match field.target {
            Target::Path(_) if !is_built_in.iter().any(|name| name.eq_ignore_ascii_case(&field.text)) => "dotted path",
            Target::Query(_) => "JSONPath",
            _ => return,
        };
        let advice = "use an alias, such as `Microsoft.Storage/storageAccounts/minimumTlsVersion`";
        self.addition(span, &format!("the {what} `{}`", field.text), advice);
    }
}
