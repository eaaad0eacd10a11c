//! What rules can read about a binding beyond what is written.

use bylaw_expression::format_time;
use bylaw_model::value::{Shape, Unknown, Value};

use super::members::{fault, is_public};
use super::names::{Level, is_open};
use super::roles::{is_basic, is_role_name};
use crate::cel::Program;
use crate::{Binding, Effect, name_of};

const MOST_OPERATORS: usize = 12;

/// `member` is in its normal form.
pub fn of(
    binding: &Binding,
    member: &str,
    program: Option<&Result<Program, String>>,
    no_conditions: Option<&str>,
    mut malformed: Vec<String>,
) -> Vec<(&'static str, Value)> {
    let is_role = |name: &str| is_role_name(name) || name.starts_with("IAMCustomRole/");
    if malformed.is_empty() {
        let members = std::iter::once(&binding.principal).chain(&binding.except_principals);
        malformed.extend(
            members
                .filter(|member| member.is_known() && !member.is_secret())
                .filter_map(|member| fault(&name_of(member), binding.effect)),
        );
    }
    if binding.effect == Effect::Allow && binding.role.is_nothing() {
        malformed.push("it has no role".into());
    } else if binding.effect == Effect::Allow
        && binding.role.is_known()
        && !binding.role.is_secret()
        && !is_role(&name_of(&binding.role))
    {
        malformed.push(format!("`{}` is not the name of a role", name_of(&binding.role)));
    }
    let refusals = program.map(|program| refusals(binding, member, program, no_conditions)).unwrap_or_default();
    let open = |fact| Value::from(Unknown::derived(fact, std::slice::from_ref(&binding.principal), Shape::Any));
    let is_of_any_kind = is_open(member) && !member.split("${").next().is_some_and(|it| it.contains(':'));
    let may_be_refused = is_of_any_kind || !binding.role.is_known();
    let more_refusals = if program.is_some() && may_be_refused { more_faults(binding, "refusals") } else { None };
    let mut facts = vec![
        ("public", if is_of_any_kind { open("public") } else { is_public(member).into() }),
        ("level", level(&binding.target)),
        ("refusals", refusals.into_iter().map(Value::from).chain(more_refusals).collect()),
        ("malformed", malformed.into_iter().map(Value::from).chain(more_faults(binding, "malformed")).collect()),
    ];
    let domain = match member.split_once(':') {
        Some(("domain", domain)) => Some(domain),
        Some(("user" | "group", email)) => email.rsplit_once('@').map(|(_, domain)| domain),
        _ => None,
    };
    let may_have_one = is_of_any_kind || is_open(member) && ["user:", "group:"].iter().any(|it| member.starts_with(it));
    match domain {
        Some(domain) if !is_open(domain) => facts.push(("domain", domain.into())),
        _ if domain.is_some() || may_have_one => facts.push(("domain", open("domain"))),
        _ => (),
    }
    let expiry = program.and_then(|program| program.as_ref().ok()?.expiry());
    facts.extend(expiry.map(|time| ("expires", format_time(time).into())));
    facts.into_iter().map(|(key, value): (_, Value)| (key, value.at(binding.span))).collect()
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

/// Stands for any number of faults, if someone has yet to write a part of the member or the role. What a resource
/// gives is taken to be well formed.
fn more_faults(binding: &Binding, fact: &str) -> Option<Value> {
    let written = [binding.principal.clone(), binding.role.clone()];
    let mut sources = written.iter().flat_map(Value::unknowns).flat_map(|unknown| unknown.sources());
    let is_open = sources.any(|source| source.link.is_none() && source.shape < Shape::Identifier);
    is_open.then(|| Unknown::derived(fact, &written, Shape::Any).into())
}

fn refusals(
    binding: &Binding,
    member: &str,
    program: &Result<Program, String>,
    no_conditions: Option<&str>,
) -> Vec<String> {
    let mut reasons = Vec::new();
    if binding.effect == Effect::Allow {
        let is_untitled = binding.condition.as_ref().is_some_and(|condition| condition.title.is_none());
        let refusals = [
            binding.role.as_str().is_some_and(is_basic).then_some("a basic role takes no condition"),
            is_public(member).then_some("a public member takes no condition"),
            no_conditions,
            is_untitled.then_some("the condition has no title"),
        ];
        reasons.extend(refusals.into_iter().flatten().map(String::from));
    }
    let program = match program {
        Ok(program) => program,
        Err(error) => return [reasons, vec![format!("the condition does not parse: {error}")]].concat(),
    };
    if program.logical_operators() > MOST_OPERATORS {
        reasons.push(format!("the condition has more than {MOST_OPERATORS} logical operators"));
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
