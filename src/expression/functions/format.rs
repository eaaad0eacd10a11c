//! `format`: .NET's composite formatting in the invariant culture.

use bylaw_model::value::{Resolved, Shape, TextBuilder, Unknown, Value};

use super::strings::{finish, printed, push_scalar, utf16_length};
use crate::call::Call;

pub fn format(call: &Call) -> Resolved {
    if !call.get(0).is_known() {
        return Ok(call.unknown(Shape::Scalar));
    }
    let template = call.text(0)?;
    let mut rest = &*template;
    let mut out = TextBuilder::default();
    while let Some(at) = rest.find(['{', '}']) {
        let (literal, brace) = rest.split_at(at);
        out.push_str(literal);
        if let Some((doubled @ ("{{" | "}}"), after)) = brace.split_at_checked(2) {
            out.push_str(doubled.split_at(1).0);
            rest = after;
            continue;
        }
        let placeholder = brace.strip_prefix('{').and_then(|opened| opened.split_once('}'));
        let (placeholder, after) = placeholder.ok_or_else(|| call.fail("has a brace with no partner"))?;
        push_placeholder(call, placeholder, &mut out)?;
        rest = after;
    }
    out.push_str(rest);
    finish(out)
}

/// Writes `{index,width:style}`.
fn push_placeholder(call: &Call, placeholder: &str, out: &mut TextBuilder) -> Resolved<()> {
    const WIDEST: u32 = 999_999;
    let malformed = || call.fail("needs placeholders of the form {index,width:style}");
    let (position, style) = placeholder.split_once(':').unwrap_or((placeholder, ""));
    let (index, width) = position.split_once(',').unwrap_or((position, "0"));
    let index: usize = index.trim_end().parse().map_err(|_| malformed())?;
    let width =
        width.trim().parse::<i32>().ok().filter(|width| width.unsigned_abs() <= WIDEST).ok_or_else(malformed)?;
    let value = call.after(1).get(index).ok_or_else(|| call.fail("has a placeholder with no argument"))?;
    let value = match value.as_number() {
        Some(number) if !style.is_empty() => {
            in_style(value, number, style).ok_or_else(|| call.fail("has a style that does not fit its number"))?.into()
        }
        _ if !value.is_known() && (width != 0 || !style.is_empty()) => {
            Unknown::derived("format", &[value.clone(), placeholder.into()], Shape::Scalar).into()
        }
        _ if value.is_nothing() => "".into(),
        _ if value.as_array().is_some() || value.as_object().is_some() => value.to_json_text()?,
        _ => value.clone(),
    };
    let length = printed(&value).map_or(usize::MAX, |text| utf16_length(&text));
    let padding = " ".repeat((width.unsigned_abs() as usize).saturating_sub(length));
    out.push_str(if width > 0 { &padding } else { "" });
    push_scalar(call, &value, out)?;
    out.push_str(if width < 0 { &padding } else { "" });
    Ok(())
}

/// A number in a standard style such as `D3` or `N2`, or else in a custom one. None if the style does not fit it.
fn in_style(value: &Value, number: f64, style: &str) -> Option<String> {
    let sign = if number < 0.0 { "-" } else { "" };
    let Some(letter) = style.chars().next().filter(char::is_ascii_alphabetic) else {
        return Some(format!("{sign}{}", in_custom_style(value, style)?));
    };
    let digits = match style.get(1..)? {
        "" => None,
        digits => Some(usize::from(digits.parse::<u8>().ok()?)),
    };
    let (least, places) = (digits.unwrap_or(0), digits.unwrap_or(2));
    let text = match letter.to_ascii_uppercase() {
        'B' => format!("{:0least$b}", value.as_int()?),
        'C' if number < 0.0 => format!("(¤{})", with_thousands_separators(&fixed(value, places)?)),
        'C' => format!("¤{}", with_thousands_separators(&fixed(value, places)?)),
        'D' => format!("{sign}{:0least$}", value.as_int()?.unsigned_abs()),
        'E' => {
            let text = format!("{number:.*e}", digits.unwrap_or(6));
            let (mantissa, exponent) = text.split_once('e')?;
            format!("{mantissa}E{:+04}", exponent.parse::<i32>().ok()?)
        }
        'F' => format!("{sign}{}", fixed(value, places)?),
        'G' | 'R' if least == 0 => printed(value)?.into_owned(),
        'G' => format!("{number:.*e}", least - 1).parse::<f64>().ok()?.to_string(),
        'N' => format!("{sign}{}", with_thousands_separators(&fixed(value, places)?)),
        'P' => format!("{sign}{} %", with_thousands_separators(&fixed(&(number * 100.0).into(), places)?)),
        'X' => format!("{:0least$X}", value.as_int()?),
        _ => return None,
    };
    Some(if letter.is_ascii_lowercase() { text.to_ascii_lowercase() } else { text })
}

/// The absolute value with `places` decimal places. An integer keeps every digit.
fn fixed(value: &Value, places: usize) -> Option<String> {
    Some(match value.as_int() {
        Some(integer) if places == 0 => integer.unsigned_abs().to_string(),
        Some(integer) => format!("{}.{}", integer.unsigned_abs(), "0".repeat(places)),
        None => format!("{:.places$}", value.as_number()?.abs()),
    })
}

fn with_thousands_separators(number: &str) -> String {
    let whole = number.find('.').unwrap_or(number.len());
    let mut text = String::new();
    for (index, digit) in number.char_indices() {
        if index > 0 && index < whole && (whole - index).is_multiple_of(3) {
            text.push(',');
        }
        text.push(digit);
    }
    text
}

/// The magnitude in a custom style such as `000` or `#,##0.0#`.
fn in_custom_style(value: &Value, style: &str) -> Option<String> {
    const LONGEST: usize = 255;
    if style.len() > LONGEST {
        return None;
    }
    let (prefix, rest) = style.split_at(style.find(['0', '#'])?);
    let (picture, suffix) = rest.split_at(rest.find(|c| !"0#,.".contains(c)).unwrap_or(rest.len()));
    let (whole_picture, fraction_picture) = picture.split_once('.').unwrap_or((picture, ""));
    let scaled = if style.contains('%') { (value.as_number()? * 100.0).into() } else { value.clone() };
    let digits = fixed(&scaled, fraction_picture.len())?;
    let (whole, fraction) = digits.split_once('.').unwrap_or((&digits, ""));
    let whole = format!("{:0>1$}", whole.trim_start_matches('0'), whole_picture.matches('0').count());
    let fraction = format!("{:0<1$}", fraction.trim_end_matches('0'), fraction_picture.matches('0').count());
    let whole = if whole_picture.contains(',') { with_thousands_separators(&whole) } else { whole };
    Some(format!("{prefix}{whole}{}{fraction}{suffix}", if fraction.is_empty() { "" } else { "." }))
}
