//! Finds what is probably wrong in policies that load. `docs/lint.md` lists the codes.

mod arrays;
mod azure;
mod cloudformation;
mod logic;
mod parameters;
mod sources;
mod walk;

pub use sources::lint;

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use bylaw_model::diagnostic::{Severity, did_you_mean};
use bylaw_model::maps::HashSet;
use bylaw_model::value::{Span, Value, identity};
use bylaw_policy::{About, Field, Library, Target};
use bylaw_syntax::{Files, Location, Problem};
use cloudformation::Schemas;
use serde::Serialize;

pub use cloudformation::SchemaLoader;

#[derive(Clone, Copy)]
struct Code(&'static str, Severity);

const INVALID_POLICY: Code = Code("invalid-policy", Severity::Error);
const LOAD_WARNING: Code = Code("load-warning", Severity::Warning);
const NEVER_FIRES: Code = Code("never-fires", Severity::Error);
const ALWAYS_FIRES: Code = Code("always-fires", Severity::Warning);
const CONSTANT_CONDITION: Code = Code("constant-condition", Severity::Warning);
const UNUSED_PARAMETER: Code = Code("unused-parameter", Severity::Warning);
const EMPTY_ARRAY: Code = Code("empty-array", Severity::Warning);
const UNKNOWN_ALIAS: Code = Code("unknown-alias", Severity::Error);
const UNKNOWN_TYPE: Code = Code("unknown-type", Severity::Error);
const UNKNOWN_PROPERTY: Code = Code("unknown-property", Severity::Error);
const AZURE_ADDITION: Code = Code("azure-addition", Severity::Error);
const AZURE_LIMIT: Code = Code("azure-limit", Severity::Error);
const AZURE_YAML: Code = Code("azure-yaml", Severity::Warning);

#[derive(Serialize)]
pub struct Finding {
    code: &'static str,
    severity: Severity,
    #[serde(skip_serializing_if = "Option::is_none")]
    policy: Option<Rc<str>>,
    message: String,
    advice: String,
    location: Location,
}

#[derive(Serialize)]
pub struct LintReport {
    policies: usize,
    findings: Vec<Finding>,
}

/// What the checks of all policies share.
struct Run<'a> {
    library: &'a Library,
    files: &'a Files,
    schemas: Schemas,
    azure: bool,
    findings: RefCell<Vec<Finding>>,
    seen: RefCell<HashSet<u64>>,
    /// Each search for the nearest type or alias reads a whole catalog.
    searches_left: Cell<u32>,
}

/// The checks of one policy.
struct Linter<'a> {
    run: &'a Run<'a>,
    about: &'a About,
}

/// `problems` are those of loading the library.
fn lint_library(
    library: &Library,
    files: &Files,
    problems: &[Problem],
    schemas: SchemaLoader,
    azure: bool,
) -> LintReport {
    let (findings, seen) = Default::default();
    let run = Run { library, files, schemas: Schemas::new(schemas), azure, findings, seen, searches_left: 500.into() };
    for Problem { severity, message, location, .. } in problems {
        let (Code(code, severity), advice) = match severity {
            Severity::Error => (INVALID_POLICY, "mend this first: what does not load is not linted"),
            _ => (LOAD_WARNING, "`bylaw check` warns of this too"),
        };
        let (message, location) = (message.clone(), location.clone());
        let finding = Finding { code, severity, policy: None, message, advice: advice.into(), location };
        run.findings.borrow_mut().push(finding);
    }
    for definition in &library.definitions {
        let linter = Linter { run: &run, about: &definition.about };
        linter.policy(false);
        linter.definition(definition);
    }
    for initiative in &library.initiatives {
        Linter { run: &run, about: &initiative.about }.policy(true);
    }
    LintReport { policies: library.definitions.len() + library.initiatives.len(), findings: run.findings.take() }
}

impl Linter<'_> {
    fn policy(&self, is_initiative: bool) {
        let expressions = self.expressions();
        self.parameters(&expressions);
        if self.run.azure {
            self.azure_policy(&expressions, is_initiative);
        }
    }

    fn written(&self, path: &[&str]) -> &Value {
        path.iter().try_fold(&self.about.written, |value, key| value.find(key)).unwrap_or(&Value::ABSENT)
    }

    fn report(&self, Code(code, severity): Code, span: Span, message: &str, advice: &str) {
        let span = span.or(self.about.span);
        let is_accepted = self.written(&["metadata", "lintIgnore"]).items().iter().any(|it| it.as_str() == Some(code));
        if !is_accepted && self.run.seen.borrow_mut().insert(identity((&self.about.name, span, message))) {
            let (policy, location) = (Some(self.about.name.clone()), self.run.files.locate(span));
            let finding = Finding { code, severity, policy, message: message.into(), advice: advice.into(), location };
            self.run.findings.borrow_mut().push(finding);
        }
    }

    fn may_search(&self) -> bool {
        self.run.searches_left.replace(self.run.searches_left.get().saturating_sub(1)) > 0
    }

    fn alias(&self, field: &Field, span: Span) {
        let catalog = &self.run.library.vocabulary.catalog;
        if matches!(field.target, Target::Alias(_)) && catalog.lacks(&field.text) {
            let near = if self.may_search() { catalog.names_like(&field.text) } else { Vec::new() };
            let advice = nearest(&field.text, &near, "check the name, or export the catalog again");
            self.report(UNKNOWN_ALIAS, span, &format!("the catalog has no alias `{}`", field.text), &advice);
        }
    }
}

fn nearest(name: &str, candidates: &[&str], otherwise: &str) -> String {
    did_you_mean(name, candidates.iter().copied()).strip_prefix("; ").unwrap_or(otherwise).into()
}
