//! The lints for parameters that are never used, and for undeclared ones in expressions that loading does not compile.

use bylaw_expression::{Dialect, Expression};
use bylaw_model::maps::HashSet;
use bylaw_model::value::text::fold;
use bylaw_model::value::{Span, Value};
use bylaw_policy::as_flag;

use super::{Linter, suggestion};
use crate::codes;

fn collect_expressions(value: &Value, expressions: &mut Vec<Expression>) {
    if value.as_str().is_some_and(|text| text.starts_with('[')) {
        // A deployment's parameters may call a template's functions.
        let compile = |dialect| Expression::compile(value, dialect).ok();
        expressions.extend(compile(Dialect::Policy).or_else(|| compile(Dialect::Template)));
    }
    for item in value.items() {
        collect_expressions(item, expressions);
    }
    for member in value.members() {
        // The template of a deployment has parameters of its own.
        let is_template =
            member.key.eq_ignore_ascii_case("template") && member.value.get_ignoring_case("resources").is_some();
        if !is_template {
            collect_expressions(&Value::from(member.key.clone()).at(member.key_span), expressions);
            collect_expressions(&member.value, expressions);
        }
    }
}

/// Azure lets no parameter be removed once it is assigned, so authors mark it.
fn is_deprecated(declaration: &Value) -> bool {
    declaration.get_ignoring_case("metadata").and_then(|metadata| as_flag(metadata.get_ignoring_case("deprecated")?))
        == Some(true)
}

impl Linter<'_> {
    /// Every expression of the rule or of the initiative's members, whether or not Bylaw evaluates it.
    pub(super) fn expressions(&self) -> Vec<Expression> {
        let rule = self.written_rule();
        let mut expressions = Vec::new();
        for part in [
            rule.get_ignoring_case("if"),
            rule.get_ignoring_case("then"),
            self.header.written.get_ignoring_case("policyDefinitions"),
        ] {
            collect_expressions(part.unwrap_or(&Value::ABSENT), &mut expressions);
        }
        expressions
    }

    pub(super) fn check_parameters(&self, expressions: &[Expression]) {
        let declared = self.written(&["parameters"]);
        // A bare rule's parameters are declared elsewhere.
        if declared.is_nothing() && self.header.written.get_ignoring_case("if").is_some() {
            return;
        }
        let mut fix_expressions = Vec::new();
        collect_expressions(self.written(&["metadata", "fixOperations"]), &mut fix_expressions);

        let mut used: HashSet<String> = HashSet::default();
        let mut has_computed_name = false;
        for expression in expressions.iter().chain(&fix_expressions) {
            expression.visit_host_calls(&mut |call| {
                if call.function != "parameters" {
                    return;
                }
                let Some(name) = call.arguments.first().and_then(Expression::constant).and_then(Value::as_str) else {
                    has_computed_name = true;
                    return;
                };
                let is_first_use = used.insert(fold(name).into());
                if is_first_use && declared.get_ignoring_case(name).is_none() {
                    self.report_undeclared(name, call.span, declared);
                }
            });
        }
        // A computed name may be that of any parameter.
        if has_computed_name {
            return;
        }
        for member in declared.members() {
            if !used.contains(&*fold(&member.key)) && !is_deprecated(&member.value) {
                let message = format!("the parameter `{}` is never used", member.key);
                let advice = format!("read it with `[parameters('{}')]`, or remove it", member.key);
                self.warn(codes::UNUSED_PARAMETER, member.key_span, &message, &advice);
            }
        }
    }

    fn report_undeclared(&self, name: &str, span: Span, declared: &Value) {
        let candidates = self.search_candidates(|| declared.members().iter().map(|member| &*member.key).collect());
        let advice = suggestion(name, &candidates).unwrap_or_else(|| "declare it".into());
        self.error(codes::INVALID_POLICY, span, &format!("the parameter `{name}` is not declared"), &advice);
    }
}
