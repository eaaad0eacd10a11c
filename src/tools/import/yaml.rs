//! Writes a generated policy as YAML, laid out like the policies of the bundled packs.

use bylaw_model::value::Value;

/// Words that YAML 1.1 or 1.2 does not read as strings.
const RESERVED: [&str; 9] = ["true", "false", "null", "yes", "no", "on", "off", "y", "n"];

pub fn write(value: &Value) -> String {
    lines(value).join("\n") + "\n"
}

fn lines(value: &Value) -> Vec<String> {
    let mut out = Vec::new();
    for member in value.members() {
        let key = quoted(&member.key);
        if is_flat(&member.value) || &*member.key == "document" {
            out.push(format!("{key}: {}", flow(&member.value)));
        } else {
            out.push(format!("{key}:"));
            out.extend(lines(&member.value).iter().map(|line| format!("  {line}")));
        }
    }
    for item in value.items() {
        let item_lines = if is_flat(item) { vec![flow(item)] } else { lines(item) };
        for (index, line) in item_lines.iter().enumerate() {
            let marker = if index == 0 { '-' } else { ' ' };
            out.push(format!("{marker} {line}"));
        }
    }
    out
}

/// Whether it has no object inside it.
fn is_flat(value: &Value) -> bool {
    value.children().all(|child| child.as_object().is_none() && is_flat(child))
}

fn flow(value: &Value) -> String {
    if let Some(items) = value.as_array() {
        return format!("[{}]", items.iter().map(flow).collect::<Vec<_>>().join(", "));
    }
    if let Some(object) = value.as_object() {
        let members = object.iter().map(|member| format!("{}: {}", quoted(&member.key), flow(&member.value)));
        return format!("{{{}}}", members.collect::<Vec<_>>().join(", "));
    }
    match value.as_str() {
        Some(text) => quoted(text),
        None => value.to_string(),
    }
}

fn quoted(text: &str) -> String {
    let is_plain = text.starts_with(|c: char| c.is_ascii_alphabetic())
        && text.chars().all(|c| c.is_ascii_alphanumeric() || "_-./ ".contains(c))
        && !text.ends_with(' ')
        && !RESERVED.iter().any(|word| word.eq_ignore_ascii_case(text));
    let is_printable = |c: char| matches!(c, ' '..='~');
    if is_plain {
        return text.into();
    }
    if text.contains(['\\', '"']) && text.chars().all(is_printable) {
        return format!("'{}'", text.replace('\'', "''"));
    }
    let escaped = text.chars().map(|c| match c {
        '"' | '\\' => format!(r"\{c}"),
        '\n' => r"\n".into(),
        _ if is_printable(c) => c.into(),
        ..='\u{FFFF}' => format!(r"\u{:04X}", u32::from(c)),
        _ => format!(r"\U{:08X}", u32::from(c)),
    });
    format!("\"{}\"", escaped.collect::<String>())
}
