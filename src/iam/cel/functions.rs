//! CEL's operators, and those of its functions whose result depends only on their arguments.

use std::cmp::Ordering;

use chrono::{DateTime, TimeDelta};

use super::time::{self, GETTERS, in_range};
use super::tree::Datum::{self, Bool, Duration, Int, List, Text, Timestamp};
use super::tree::Form;
use crate::Zones;

type Computed = Result<Datum, String>;

/// What Google documents, beside the getters of a timestamp.
#[rustfmt::skip]
const DOCUMENTED: &[&str] = &[
    "resource.service", "resource.type", "resource.name", "request.time", "request.host", "request.path",
    "request.auth.access_levels", "destination.ip", "destination.port", "principal.type", "principal.subject",
    "resource.hasTagKey", "resource.hasTagKeyId", "resource.matchTag", "resource.matchTagId", "api.getAttribute",
    "compute.isForwardingRuleCreationOperation", "compute.matchLoadBalancingSchemes",
    "startsWith", "endsWith", "extract", "hasOnly", "timestamp", "duration", "date",
];
const STANDARD: &[&str] = &["size", "contains", "matches", "int", "string", "bool", "dyn", "has"];
pub const MACROS: &[&str] = &["all", "exists", "exists_one", "filter", "map"];

pub fn is_known(name: &str) -> bool {
    [DOCUMENTED, GETTERS, STANDARD, MACROS].iter().any(|names| names.contains(&name))
}

pub fn compute(form: &Form, operands: &[Datum], zones: &Zones) -> Computed {
    match (form, operands) {
        (Form::List, _) => Ok(List(operands.into())),
        (Form::Index, [List(items), Int(index)]) => {
            let item = usize::try_from(*index).ok().and_then(|index| items.get(index));
            item.cloned().ok_or_else(|| format!("the list has no item {index}"))
        }
        (Form::Index | Form::Conditional, _) => Err(mismatch("[]", operands)),
        (Form::Prefix(sign) | Form::Infix(sign), _) => operator(sign, operands),
        (Form::Function(name), _) => function(name, operands),
        (Form::Method(name), _) => method(name, operands, zones),
    }
}

pub fn mismatch(name: &str, operands: &[Datum]) -> String {
    let kinds: Vec<&str> = operands.iter().map(Datum::kind_name).collect();
    format!("`{name}` cannot take {}", if kinds.is_empty() { "no arguments".into() } else { kinds.join(" and ") })
}

fn order(left: &Datum, right: &Datum) -> Option<Ordering> {
    match (left, right) {
        (Bool(a), Bool(b)) => Some(a.cmp(b)),
        (Int(a), Int(b)) | (Duration(a), Duration(b)) => Some(a.cmp(b)),
        (Text(a), Text(b)) => Some(a.cmp(b)),
        (Timestamp(a), Timestamp(b)) => Some(a.cmp(b)),
        _ => None,
    }
}

fn operator(sign: &str, operands: &[Datum]) -> Computed {
    let result = match (sign, operands) {
        ("!", [Bool(value)]) => Some(Bool(!value)),
        ("==", [a, b]) => Some(Bool(a == b)),
        ("!=", [a, b]) => Some(Bool(a != b)),
        ("<" | "<=" | ">" | ">=", [a, b]) => {
            let order = order(a, b).ok_or_else(|| mismatch(sign, operands))?;
            Some(Bool(match sign {
                "<" => order.is_lt(),
                "<=" => order.is_le(),
                ">" => order.is_gt(),
                _ => order.is_ge(),
            }))
        }
        ("in", [item, List(items)]) => Some(Bool(items.contains(item))),
        ("/" | "%", [Int(_), Int(0)]) => return Err("division by zero".into()),
        ("-", [Int(a)]) => a.checked_neg().map(Int),
        ("+", [Int(a), Int(b)]) => a.checked_add(*b).map(Int),
        ("-", [Int(a), Int(b)]) => a.checked_sub(*b).map(Int),
        ("*", [Int(a), Int(b)]) => a.checked_mul(*b).map(Int),
        ("/", [Int(a), Int(b)]) => a.checked_div(*b).map(Int),
        ("%", [Int(a), Int(b)]) => a.checked_rem(*b).map(Int),
        ("+", [Text(a), Text(b)]) => Some(Text(format!("{a}{b}").into())),
        ("+", [List(a), List(b)]) => Some(List(a.iter().chain(b.iter()).cloned().collect())),
        ("+", [Duration(a), Duration(b)]) => a.checked_add(*b).map(Duration),
        ("-", [Duration(a), Duration(b)]) => a.checked_sub(*b).map(Duration),
        ("+", [Timestamp(time), Duration(nanos)] | [Duration(nanos), Timestamp(time)]) => {
            Some(Timestamp(in_range(time.checked_add_signed(TimeDelta::nanoseconds(*nanos)))?))
        }
        ("-", [Timestamp(time), Duration(nanos)]) => {
            Some(Timestamp(in_range(time.checked_sub_signed(TimeDelta::nanoseconds(*nanos)))?))
        }
        ("-", [Timestamp(a), Timestamp(b)]) => a.signed_duration_since(b).num_nanoseconds().map(Duration),
        _ => return Err(mismatch(sign, operands)),
    };
    result.ok_or_else(|| format!("the result of `{sign}` overflows 64 bits"))
}

fn function(name: &str, operands: &[Datum]) -> Computed {
    let not = |text: &str, kind| format!("`{}` is not {kind}", text.escape_debug());
    Ok(match (name, operands) {
        ("size", [Text(text)]) => Int(text.chars().count() as i64),
        ("size", [List(items)]) => Int(items.len() as i64),
        ("timestamp", [Text(text)]) => Timestamp(time::parse_timestamp(text)?),
        ("timestamp", [Int(seconds)]) => Timestamp(in_range(DateTime::from_timestamp(*seconds, 0))?),
        ("date", [Text(text)]) => {
            Timestamp(time::parse_timestamp(&format!("{text}T00:00:00Z")).map_err(|_| not(text, "a date"))?)
        }
        ("duration", [Text(text)]) => {
            Duration(time::parse_duration(text).ok_or_else(|| not(text, "a valid duration"))?)
        }
        ("int", [Text(text)]) => Int(text.parse().map_err(|_| not(text, "a 64-bit integer"))?),
        ("int", [Timestamp(time)]) => Int(time.timestamp()),
        ("bool", [Text(text)]) => match &**text {
            "1" | "t" | "true" | "TRUE" | "True" => Bool(true),
            "0" | "f" | "false" | "FALSE" | "False" => Bool(false),
            _ => return Err(not(text, "a boolean")),
        },
        ("string", [Timestamp(time)]) => Text(time::timestamp_text(time).into()),
        ("string", [Duration(nanos)]) => Text(time::duration_text(*nanos).into()),
        ("string", [scalar @ (Int(_) | Bool(_))]) => Text(scalar.to_string().into()),
        ("dyn", [same])
        | ("int", [same @ Int(_)])
        | ("bool", [same @ Bool(_)])
        | ("string", [same @ Text(_)])
        | ("timestamp", [same @ Timestamp(_)])
        | ("duration", [same @ Duration(_)]) => same.clone(),
        _ => return Err(mismatch(name, operands)),
    })
}

fn method(name: &str, operands: &[Datum], zones: &Zones) -> Computed {
    let is_getter = GETTERS.contains(&name);
    Ok(match (name, operands) {
        ("size" | "matches", _) => function(name, operands)?,
        ("startsWith", [Text(text), Text(part)]) => Bool(text.starts_with(&**part)),
        ("endsWith", [Text(text), Text(part)]) => Bool(text.ends_with(&**part)),
        ("contains", [Text(text), Text(part)]) => Bool(text.contains(&**part)),
        ("extract", [Text(text), Text(template)]) => Text(extract(text, template)?.into()),
        ("hasOnly", [List(items), List(allowed)]) => Bool(items.iter().all(|item| allowed.contains(item))),
        (_, [Timestamp(time)]) if is_getter => Int(time::timestamp_part(name, time, "UTC", zones)?),
        (_, [Timestamp(time), Text(zone)]) if is_getter => Int(time::timestamp_part(name, time, zone, zones)?),
        (_, [Duration(nanos)]) => Int(time::duration_part(name, *nanos).ok_or_else(|| mismatch(name, operands))?),
        _ => return Err(mismatch(name, operands)),
    })
}

fn extract<'a>(text: &'a str, template: &str) -> Result<&'a str, String> {
    let ends = template.split_once('{').and_then(|(prefix, rest)| Some((prefix, rest.split_once('}')?.1)));
    let (prefix, suffix) =
        ends.filter(|(_, suffix)| !suffix.contains('{')).ok_or("the template of `extract` needs one `{name}`")?;
    let rest = text.split_once(prefix).map_or("", |(_, rest)| rest);
    Ok(if suffix.is_empty() { rest } else { rest.split_once(suffix).map_or("", |(found, _)| found) })
}
