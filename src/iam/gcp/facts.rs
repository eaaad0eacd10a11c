//! Computes the derived fields that rules can read on a Google Cloud binding, such as `public`, `expires` and
//! `malformed`.

use bylaw_expression::format_time;
use bylaw_model::value::{Shape, Unknown, Value};

use super::members::{format_error, is_public};
use super::names::{Level, is_open};
use super::roles::{is_basic, is_role_name};
use crate::binding::Facts;
use crate::cel::Program;
use crate::{Binding, Effect, name_of};

const MAX_OPERATORS: usize = 12;

/// `member` is in its canonical form.
pub fn of(
    binding: &Binding,
    member: &str,
    program: Option<&Result<Program, String>>,
    why_no_conditions: Option<&str>,
    reader_errors: Vec<String>,
) -> Facts {
    let malformed = format_errors(binding, reader_errors);
    let refusals = program.map(|program| refusals(binding, member, program, why_no_conditions)).unwrap_or_default();
    let open = |fact| Value::from(Unknown::derived(fact, std::slice::from_ref(&binding.principal), Shape::Any));
    let may_be_any_kind = is_open(member) && !member.split("${").next().is_some_and(|it| it.contains(':'));
    let may_be_refused = may_be_any_kind || !binding.role.is_known();
    let more_refusals = if program.is_some() && may_be_refused { possible_errors(binding, "refusals") } else { None };
    let mut facts = vec![
        ("public", if may_be_any_kind { open("public") } else { is_public(member).into() }),
        ("level", level(&binding.target)),
        ("refusals", refusals.into_iter().map(Value::from).chain(more_refusals).collect()),
        ("malformed", malformed.into_iter().map(Value::from).chain(possible_errors(binding, "malformed")).collect()),
    ];
    let domain = match member.split_once(':') {
        Some(("domain", domain)) => Some(domain),
        Some(("user" | "group", email)) => email.rsplit_once('@').map(|(_, domain)| domain),
        _ => None,
    };
    let may_have_one =
        may_be_any_kind || (is_open(member) && (member.starts_with("user:") || member.starts_with("group:")));
    match domain {
        Some(domain) if !is_open(domain) => facts.push(("domain", domain.into())),
        _ if domain.is_some() || may_have_one => facts.push(("domain", open("domain"))),
        _ => (),
    }
    let expiry = program.and_then(|program| program.as_ref().ok()?.expiry());
    facts.extend(expiry.map(|time| ("expires", format_time(time).into())));
    facts.into_iter().map(|(key, value): (_, Value)| (key, value.at(binding.span))).collect()
}

/// What is wrong with how the members and the role are written, after what the reader has found.
fn format_errors(binding: &Binding, mut errors: Vec<String>) -> Vec<String> {
    let is_readable = |value: &Value| value.is_known() && !value.is_secret();
    if errors.is_empty() {
        for member in std::iter::once(&binding.principal).chain(&binding.except_principals) {
            if is_readable(member) {
                errors.extend(format_error(&name_of(member), binding.effect));
            }
        }
    }
    if binding.effect == Effect::Allow {
        let role = name_of(&binding.role);
        if binding.role.is_nothing() {
            errors.push("it has no role".into());
        } else if is_readable(&binding.role) && !is_role_name(&role) && !role.starts_with("IAMCustomRole/") {
            errors.push(format!("`{role}` is not the name of a role"));
        }
    }
    errors
}

fn level(target: &Value) -> Value {
    let name = name_of(target);
    match Level::of(&name) {
        Level::Resource if name.starts_with("${") => {
            Unknown::derived("level", std::slice::from_ref(target), Shape::Identifier).into()
        }
        level => level.word().into(),
    }
}

/// Stands for any number of errors, if someone has yet to write a part of the member or the role. What a resource
/// gives is taken to be well formed.
fn possible_errors(binding: &Binding, fact: &str) -> Option<Value> {
    let written = [binding.principal.clone(), binding.role.clone()];
    let mut sources = written.iter().flat_map(Value::unknowns).flat_map(|unknown| unknown.sources());
    let is_open = sources.any(|source| source.link.is_none() && source.shape < Shape::Identifier);
    if is_open { Some(Unknown::derived(fact, &written, Shape::Any).into()) } else { None }
}

/// Why Google would refuse the binding's condition.
fn refusals(
    binding: &Binding,
    member: &str,
    program: &Result<Program, String>,
    why_no_conditions: Option<&str>,
) -> Vec<String> {
    let mut reasons = Vec::new();
    if binding.effect == Effect::Allow {
        if binding.role.as_str().is_some_and(is_basic) {
            reasons.push("a basic role takes no condition".into());
        }
        if is_public(member) {
            reasons.push("a public member takes no condition".into());
        }
        reasons.extend(why_no_conditions.map(String::from));
        if binding.condition.as_ref().is_some_and(|condition| condition.title.is_none()) {
            reasons.push("the condition has no title".into());
        }
    }
    let program = match program {
        Ok(program) => program,
        Err(error) => return [reasons, vec![format!("the condition does not parse: {error}")]].concat(),
    };
    if program.logical_operators() > MAX_OPERATORS {
        reasons.push(format!("the condition has more than {MAX_OPERATORS} logical operators"));
    }
    reasons.extend(program.unsupported().iter().map(|name| format!("conditions cannot use `{name}`")));
    if binding.effect == Effect::Deny {
        let is_about_tags =
            |name: &String| name.starts_with("resource.matchTag") || name.starts_with("resource.hasTagKey");
        let others = program.uses().into_iter().filter(|name| !is_about_tags(name));
        reasons.extend(others.map(|name| format!("a deny rule can use only tag functions, not `{name}`")));
    }
    reasons
}
