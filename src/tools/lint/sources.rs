//! Linting, which goes on past the policies that do not load.

use bylaw_engine::{Policies, Refusal, policies};

use super::{LintReport, SchemaLoader};

/// With `azure`, it also reports what Azure would refuse.
pub fn lint(policies: Policies, schemas: SchemaLoader, azure: bool) -> Result<LintReport, Refusal> {
    // Only these count: what was not supplied, such as the built-ins of an initiative, is no fault of a policy.
    let mut mistakes = Vec::new();
    let compiled = policies::compile_with(policies, &mut |found| {
        mistakes = found.clone();
        Ok(found)
    })?;
    Ok(super::lint_library(&compiled.library, &compiled.files, &mistakes, schemas, azure))
}
