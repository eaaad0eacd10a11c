//! The functions of strings and encodings.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;

use super::collections::{position, unknown_unless};
use crate::order::Order;
use crate::syntax::parse_loose_json;
use crate::value::{Kind, Member, Object, TextBuilder, Value};

pub fn concatenated(pieces: Vec<Value>) -> Value {
    unknown_unless("join", pieces, |pieces| joined("", pieces))
}

fn joined(separator: &str, pieces: &[Value]) -> Option<Value> {
    let mut builder = TextBuilder::default();
    for (index, piece) in pieces.iter().enumerate() {
        builder.push_str(if index > 0 { separator } else { "" });
        builder.push(piece).then_some(())?;
    }
    builder.finish().ok()
}

/// Only the verbs that write a value as it is.
fn format(layout: &str, values: &[Value]) -> Option<Value> {
    let (mut pieces, mut values, mut rest) = (Vec::new(), values.iter(), layout);
    while let Some((before, after)) = rest.split_once('%') {
        let (verb, after) = after.split_at_checked(1)?;
        let value = match verb {
            "%" => "%".into(),
            "s" | "v" | "d" | "t" => values.next()?.clone(),
            _ => return None,
        };
        pieces.extend([before.into(), value]);
        rest = after;
    }
    pieces.push(rest.into());
    joined("", &pieces)
}

fn with_sorted_keys(value: &Value) -> Value {
    let value = value.map_children(with_sorted_keys);
    let Some(object) = value.as_object() else { return value };
    let mut members: Vec<Member> = object.to_vec();
    members.order_by(|a, b| a.key.cmp(&b.key));
    Object::new(members).with_rest(object.rest.clone()).into()
}

fn json(value: &Value) -> Option<Value> {
    let escaped = |text: &str| text.replace('<', "\\u003c").replace('>', "\\u003e").replace('&', "\\u0026");
    let text = with_sorted_keys(value).to_json_text().ok()?;
    let Kind::Partial(parts) = &text.kind else {
        return Some(text.as_str().map_or_else(|| text.clone(), |it| escaped(it).into()));
    };
    let mut builder = TextBuilder::default();
    for part in parts.iter() {
        match part.text() {
            Some(text) => builder.push_str(&escaped(text)),
            None => builder.push_part(part),
        }
    }
    builder.finish().ok()
}

fn substring(text: &str, offset: i64, length: i64) -> Option<Value> {
    let start = usize::try_from(if offset < 0 { text.len() as i64 + offset } else { offset }).ok()?;
    let length = usize::try_from(length).unwrap_or(usize::MAX);
    // Terraform counts graphemes, which in ASCII are bytes.
    text.is_ascii().then(|| text.chars().skip(start).take(length).collect::<String>().into())
}

fn subnet(prefix: &str, new_bits: usize, number: usize) -> Option<Value> {
    let (address, bits) = prefix.split_once('/')?;
    let (address, bits) = (address.parse::<std::net::Ipv4Addr>().ok()?.to_bits(), bits.parse::<usize>().ok()?);
    let host_bits = 32usize.checked_sub(bits)?.checked_sub(new_bits)?;
    let number = Some(number as u64).filter(|number| number >> new_bits == 0)?;
    let start = ((u64::from(address) >> (32 - bits) << new_bits) | number) << host_bits;
    Some(format!("{}/{}", std::net::Ipv4Addr::from_bits(start as u32), bits + new_bits).into())
}

pub fn call(name: &str, arguments: &[Value]) -> Option<Value> {
    match (name, arguments) {
        ("jsonencode", [value]) => return json(value),
        ("format", [layout, values @ ..]) => return format(layout.as_str()?, values),
        ("join", [separator, lists @ ..]) => {
            return joined(
                &separator.text()?,
                &lists.iter().map(Value::as_array).collect::<Option<Vec<_>>>()?.concat(),
            );
        }
        ("substr", [text, offset, length]) => return substring(&text.text()?, offset.as_int()?, length.as_int()?),
        ("cidrsubnet", [prefix, bits, number]) => return subnet(prefix.as_str()?, position(bits)?, position(number)?),
        _ => {}
    }
    let texts = arguments.iter().map(Value::text).collect::<Option<Vec<_>>>()?;
    Some(match (name, texts.iter().map(|text| &**text).collect::<Vec<_>>().as_slice()) {
        ("length", [text]) if text.is_ascii() => text.len().into(),
        ("lower", [text]) => text.to_lowercase().into(),
        ("upper", [text]) if text.is_ascii() => text.to_uppercase().into(),
        ("trimspace", [text]) => text.trim().into(),
        ("chomp", [text]) => text.trim_end_matches(['\r', '\n']).into(),
        ("trim", [text, characters]) => text.trim_matches(|c| characters.contains(c)).into(),
        ("trimprefix", [text, start]) => text.strip_prefix(start).unwrap_or(text).into(),
        ("trimsuffix", [text, end]) => text.strip_suffix(end).unwrap_or(text).into(),
        ("startswith", [text, start]) => text.starts_with(start).into(),
        ("endswith", [text, end]) => text.ends_with(end).into(),
        ("strcontains", [text, part]) => text.contains(part).into(),
        ("split", [separator, text]) if !separator.is_empty() => text.split(separator).map(Value::from).collect(),
        // Between slashes it is a regular expression.
        ("replace", [text, old, new]) if old.len() < 2 || !old.starts_with('/') || !old.ends_with('/') => {
            joined(new, &text.split(old).map(Value::from).collect::<Vec<_>>())?
        }
        ("base64encode", [text]) => STANDARD.encode(text).into(),
        ("base64decode", [text]) => String::from_utf8(STANDARD.decode(text).ok()?).ok()?.into(),
        ("jsondecode", [text]) => {
            serde_json::from_str::<serde::de::IgnoredAny>(text).ok().and(parse_loose_json(text).ok())?
        }
        _ => return None,
    })
}
