//! Reads tests, from a test file or from beside a policy's `properties`.

use bylaw_eval::Verdict;
use bylaw_model::codes::UNKNOWN_KEY;
use bylaw_model::diagnostic::{Diagnostic, Result, did_you_mean};
use bylaw_model::value::{Kind, Span, Value};
use bylaw_report::render::wording::with_whole_numbers;
use bylaw_syntax::{Files, Location};

use super::keys::{find, nearest_or_all, read_keys};
use super::policy::Policy;
use super::sample::{InlineDocument, Sample};
use super::schema::{self, VERSION};
use crate::codes;

pub const WORST_FIRST: [Verdict; 5] =
    [Verdict::Fail, Verdict::Unknown, Verdict::Exempt, Verdict::Pass, Verdict::NotApplicable];

const TESTS_KEY: &str = "tests";
const TESTS_VERSION_KEY: &str = "testsVersion";

pub struct TestCase {
    pub name: String,
    pub location: Location,
    pub expectations: Vec<Expectation>,
    pub sample: Sample,
    pub policy_parameters: Value,
    pub document_parameters: Value,
    pub any_parameters: bool,
    pub context: Value,
    pub complete: bool,
}

pub struct Expectation {
    /// The resource's name. If it is `None`, the expectation is about the worst verdict of all the resources.
    pub resource: Option<String>,
    pub verdict: Verdict,
    pub location: Location,
}

pub struct TestFile<'a> {
    pub policy: Option<PolicyName<'a>>,
    pub tests: &'a Value,
}

pub struct PolicyName<'a> {
    pub name: &'a str,
    pub span: Span,
}

fn invalid(value: &Value, message: impl Into<String>) -> Diagnostic {
    Diagnostic::new(codes::INVALID_TEST, value.span, message)
}

pub fn read_test_file(root: &Value) -> Result<TestFile<'_>> {
    let keys: schema::TestFile = read_keys(root, "a test file")?;
    let Some(version) = keys.version.of(root) else {
        let message = format!("a test file needs `version: {VERSION}`");
        return Err(Diagnostic::new(codes::TEST_VERSION, root.span, message));
    };
    check_version(version)?;
    let tests = keys.tests.of(root).ok_or_else(|| invalid(root, "a test file needs `tests`"))?;
    let policy = match keys.policy.of(root) {
        Some(name) => Some(PolicyName { name: text(name, "`policy`")?, span: name.span }),
        None => None,
    };
    Ok(TestFile { policy, tests })
}

/// The `tests` of the object that holds a policy's `properties`.
pub fn inline_tests(whole: &Value) -> Result<Option<&Value>> {
    let known = [TESTS_KEY, TESTS_VERSION_KEY];
    for member in whole.members().iter().filter(|member| !known.contains(&&*member.key)) {
        let hint = did_you_mean(&member.key, known);
        if !hint.is_empty() {
            let message = format!("unknown key `{}` in a policy{hint}", member.key);
            return Err(Diagnostic::new(UNKNOWN_KEY, member.key_span, message));
        }
    }
    if let Some(misplaced) = find(whole, "properties").and_then(|properties| find(properties, TESTS_KEY)) {
        return Err(invalid(misplaced, "`tests` belongs beside `properties`, not in it"));
    }
    if let Some(version) = find(whole, TESTS_VERSION_KEY) {
        check_version(version)?;
    }
    Ok(find(whole, TESTS_KEY))
}

fn check_version(version: &Value) -> Result<()> {
    let mistake = match version.kind {
        Kind::Int(number) if number == i64::from(VERSION) => return Ok(()),
        Kind::Int(_) | Kind::Float(_) => format!("unknown version `{version}`"),
        _ => "the version is no number".into(),
    };
    let message = format!("{mistake}; this Bylaw reads tests of version {VERSION}");
    Err(Diagnostic::new(codes::TEST_VERSION, version.span, message))
}

/// Each case, or the mistake in it.
pub fn read_cases(tests: &Value, policy: &Policy, files: &Files) -> Result<Vec<Result<TestCase>>> {
    let cases = tests.as_array().ok_or_else(|| invalid(tests, "`tests` must be a list"))?;
    Ok(cases.iter().map(|case| read_case(case, policy, files)).collect())
}

fn read_case(case: &Value, policy: &Policy, files: &Files) -> Result<TestCase> {
    let keys: schema::Case = read_keys(case, "a test")?;
    let name = keys.name.of(case).ok_or_else(|| invalid(case, "a test needs a `name`"))?;
    let expect = keys.expect.of(case).ok_or_else(|| invalid(case, "a test needs `expect`"))?;
    if let Some(parameters) = keys.parameters.of(case) {
        require_declared(parameters, policy)?;
    }
    Ok(TestCase {
        name: text(name, "`name`")?.into(),
        location: files.locate(case.span),
        expectations: read_expectations(expect, files)?,
        sample: match (keys.document.of(case), keys.files.of(case)) {
            (Some(document), None) => Sample::Inline(InlineDocument::new(document, files)),
            (None, Some(paths)) => Sample::Files(read_paths(paths)?),
            _ => return Err(invalid(case, "a test needs either `document` or `files`")),
        },
        policy_parameters: settings(keys.parameters.of(case), "`parameters`")?,
        document_parameters: settings(keys.document_parameters.of(case), "`documentParameters`")?,
        any_parameters: flag(keys.any_parameters.of(case), "`anyParameters`")?,
        context: settings(keys.context.of(case), "`context`")?,
        complete: flag(keys.complete.of(case), "`complete`")?,
    })
}

fn read_paths(paths: &Value) -> Result<Vec<String>> {
    if paths.items().is_empty() {
        return Err(invalid(paths, "`files` must be a list of one or more paths"));
    }
    paths.items().iter().map(|path| Ok(text(path, "a path")?.into())).collect()
}

fn read_expectations(expect: &Value, files: &Files) -> Result<Vec<Expectation>> {
    if expect.as_object().is_none() {
        let verdict = read_verdict(expect)?;
        return Ok(vec![Expectation { resource: None, verdict, location: files.locate(expect.span) }]);
    }
    if expect.members().is_empty() {
        return Err(invalid(expect, "`expect` names no resource"));
    }
    let mut expectations = Vec::new();
    for member in expect.members() {
        expectations.push(Expectation {
            resource: Some(member.key.to_string()),
            verdict: read_verdict(&member.value)?,
            location: files.locate(member.key_span),
        });
    }
    Ok(expectations)
}

fn read_verdict(value: &Value) -> Result<Verdict> {
    let word = text(value, "a verdict")?;
    WORST_FIRST.into_iter().find(|verdict| verdict_name(*verdict) == word).ok_or_else(|| {
        invalid(value, format!("unknown verdict `{word}`{}", nearest_or_all(word, &WORST_FIRST.map(verdict_name))))
    })
}

pub fn verdict_name(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Fail => "fail",
        Verdict::Unknown => "unknown",
        Verdict::Exempt => "exempt",
        Verdict::Pass => "pass",
        Verdict::NotApplicable => "not-applicable",
    }
}

/// Refuses a parameter that the policy does not declare, since with a misspelt name the test would run on the default.
fn require_declared(parameters: &Value, policy: &Policy) -> Result<()> {
    let declarations = match find(&policy.properties, "parameters") {
        Some(declarations) => declarations,
        // A bare rule uses parameters that it does not declare.
        None if find(&policy.properties, "if").is_some() => return Ok(()),
        None => &Value::ABSENT,
    };
    let Some(stray) = parameters.members().iter().find(|member| find(declarations, &member.key).is_none()) else {
        return Ok(());
    };
    let mut hint = did_you_mean(&stray.key, declarations.members().iter().map(|member| &*member.key));
    if hint.is_empty() {
        hint = "; a document's own go under `documentParameters`".into();
    }
    let message = format!("`{}` has no parameter `{}`{hint}", policy.name, stray.key);
    Err(Diagnostic::new(codes::UNKNOWN_TEST_PARAMETER, stray.key_span, message))
}

fn text<'a>(value: &'a Value, what: &str) -> Result<&'a str> {
    value.as_str().ok_or_else(|| invalid(value, format!("{what} must be a string")))
}

fn flag(value: Option<&Value>, what: &str) -> Result<bool> {
    let Some(value) = value else { return Ok(false) };
    value.as_bool().ok_or_else(|| invalid(value, format!("{what} must be true or false")))
}

/// An object that becomes an option of the run.
fn settings(value: Option<&Value>, what: &str) -> Result<Value> {
    match value {
        None => Ok(Value::ABSENT),
        // `1.0` is `1`, as in the options that `check` gets from JavaScript.
        Some(object) if object.as_object().is_some() => Ok(with_whole_numbers(&object.without_spans())),
        Some(other) => Err(invalid(other, format!("{what} must be an object"))),
    }
}
