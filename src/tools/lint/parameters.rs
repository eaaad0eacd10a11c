//! Parameters that nothing reads, and those that are read where loading does not look.

use bylaw_expression::{Dialect, Expression};
use bylaw_model::maps::HashSet;
use bylaw_model::value::text::fold;
use bylaw_model::value::{Value, identity};
use bylaw_policy::as_flag;

use super::{INVALID_POLICY, Linter, UNUSED_PARAMETER, nearest};

fn gather(value: &Value, into: &mut Vec<Expression>) {
    if value.as_str().is_some_and(|text| text.starts_with('[')) {
        // A deployment's parameters may call a template's functions.
        let compile = |dialect| Expression::compile(value, dialect).ok();
        into.extend(compile(Dialect::Policy).or_else(|| compile(Dialect::Template)));
    }
    value.items().iter().for_each(|item| gather(item, into));
    for member in value.members() {
        // The template of a deployment has parameters of its own.
        if !(member.key.eq_ignore_ascii_case("template") && member.value.find("resources").is_some()) {
            gather(&Value::from(member.key.clone()).at(member.key_span), into);
            gather(&member.value, into);
        }
    }
}

impl Linter<'_> {
    /// Every expression of the rule or of the initiative's members, whether or not Bylaw evaluates it.
    pub(super) fn expressions(&self) -> Vec<Expression> {
        let mut expressions = Vec::new();
        for part in [self.rule().find("if"), self.rule().find("then"), self.about.written.find("policyDefinitions")] {
            gather(part.unwrap_or(&Value::ABSENT), &mut expressions);
        }
        expressions
    }

    pub(super) fn parameters(&self, expressions: &[Expression]) {
        let declared = self.written(&["parameters"]);
        // A bare rule's parameters are declared elsewhere.
        if declared.is_nothing() && self.about.written.find("if").is_some() {
            return;
        }
        let (mut of_fix, mut used, mut is_any_used) = (Vec::new(), HashSet::default(), false);
        gather(self.written(&["metadata", "fixOperations"]), &mut of_fix);
        for expression in expressions.iter().chain(&of_fix) {
            expression.visit_host_calls(&mut |call| match (
                call.function,
                call.arguments.first().and_then(Expression::constant).and_then(Value::as_str),
            ) {
                ("parameters", None) => is_any_used = true,
                ("parameters", Some(name)) if used.insert(identity(fold(name))) && declared.find(name).is_none() => {
                    let names: Vec<&str> = declared.members().iter().map(|member| &*member.key).collect();
                    let names = if self.may_search() { names.as_slice() } else { &[] };
                    let message = format!("the parameter `{name}` is not declared");
                    self.report(INVALID_POLICY, call.span, &message, &nearest(name, names, "declare it"));
                }
                _ => {}
            });
        }
        for member in declared.members() {
            // Azure lets no parameter be removed once it is assigned, so authors mark it.
            let deprecated = member.value.find("metadata").and_then(|metadata| as_flag(metadata.find("deprecated")?));
            if !is_any_used && deprecated != Some(true) && !used.contains(&identity(fold(&member.key))) {
                let message = format!("the parameter `{}` is never used", member.key);
                let advice = format!("read it with `[parameters('{}')]`, or remove it", member.key);
                self.report(UNUSED_PARAMETER, member.key_span, &message, &advice);
            }
        }
    }
}
