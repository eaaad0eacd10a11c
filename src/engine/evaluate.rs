//! Evaluates one expression outside any rule or document, for the package's `evaluate` function.

use bylaw_eval::CallerContext;
use bylaw_expression::{Dialect, Expression, Host};
use bylaw_formats::evaluate_in_template;
use bylaw_model::value::{Interrupt, Resolved, Value};
use bylaw_policy::Arguments;

use crate::{EvaluateOptions, Refusal};

/// The value of an expression on its own, with no resource to read.
pub fn evaluate(expression: &str, options: EvaluateOptions) -> Result<Value, Refusal> {
    struct Standalone(Value, CallerContext);

    impl Host for Standalone {
        fn call(&self, function: &str, arguments: &[Value]) -> Resolved {
            match function {
                "parameters" => Arguments::all_of(&self.0).call(function, arguments),
                "field" | "current" | "unknown" => {
                    Err(Interrupt::failed(format!("`{function}` needs a resource to read")))
                }
                _ => Ok(self.1.get(function)),
            }
        }
    }

    let dialect = options.dialect()?;
    let compiled = Expression::compile(&expression.into(), dialect).map_err(|error| Refusal::new(&error.message))?;
    let EvaluateOptions { parameters, context, now, .. } = options;
    let result = match dialect {
        Dialect::Policy => compiled.evaluate(&Standalone(parameters, CallerContext { given: context, now })),
        Dialect::Template => evaluate_in_template(&compiled, &parameters, &context, now),
    };
    match result {
        Ok(value) => Ok(value.without_choices()),
        Err(interrupt) => Err(Refusal::new(interrupt.to_string())),
    }
}
