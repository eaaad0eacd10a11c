//! Turns the `validation` blocks of variables into assertions, so that a report's `failsWhen` offers only valid values.

use bylaw_model::value::{Assertion, Assertions, Value};
use hcl_edit::parser::parse_template;

use super::declarations::Section;
use super::{Module, Scope};
use crate::terraform::{at, blocks};

impl Module<'_> {
    pub(super) fn assertions(&self) -> Assertions {
        let mut assertions = Vec::new();
        for declaration in self.declarations.iter().filter(|it| it.section == Section::Variable) {
            let variable = self.value_of(&declaration.address);
            if variable.is_known() {
                continue;
            }
            for validation in blocks(at(&declaration.body, "validation")) {
                let condition = at(validation, "condition");
                if condition.as_str().is_none_or(|text| parse_template(text).is_err()) {
                    continue;
                }
                // The variable is an input of its own, since a condition that cannot be evaluated does not show it.
                let inputs = vec![variable.clone(), self.evaluate_json(condition, &Scope::default())];
                let test = Value::defer(inputs, |inputs, world| {
                    let [variable, test] = inputs else { return Ok(Value::ABSENT) };
                    world.resolve(variable)?;
                    Ok(test.clone())
                });
                assertions.extend(test.ok().and_then(Assertion::new));
            }
        }
        assertions.into()
    }
}
