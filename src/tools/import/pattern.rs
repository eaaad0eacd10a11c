//! A model's pattern, which is written for Java, in regex-lite's syntax.

use std::iter::Peekable;
use std::str::Chars;

/// Java's `\p{…}` classes that are ASCII only, and so equal the POSIX class of the same name.
const POSIX: [&str; 13] = [
    "ASCII", "Alnum", "Alpha", "Blank", "Cntrl", "Digit", "Graph", "Lower", "Print", "Punct", "Space", "Upper",
    "XDigit",
];

/// None where the meaning would change. Whether regex-lite accepts the result is for the caller to try.
pub fn translate(pattern: &str, is_smithy: bool) -> Option<String> {
    if is_prose(pattern) {
        return None;
    }
    let (mut chars, mut out) = (pattern.chars().peekable(), String::new());
    let (mut in_class, mut has_dot) = (false, false);
    while let Some(c) = chars.next() {
        match c {
            '\\' => {
                out.push_str(&escape(&mut chars, in_class)?);
                continue;
            }
            // A union of classes to Java, and a bracket to others.
            '[' if in_class => return None,
            '[' => in_class = true,
            ']' => in_class = false,
            '.' if !in_class => has_dot = true,
            // A possessive quantifier, which regex-lite would take for two quantifiers.
            '*' | '+' | '?' | '}' if !in_class && chars.peek() == Some(&'+') => return None,
            _ => {}
        }
        out.push(c);
    }
    // The older models leave their anchors out. A lone `\S` there means "not blank".
    let is_whole = !is_smithy && !pattern.starts_with('^') && !pattern.ends_with('$') && pattern != r"\S";
    let out = if is_whole { format!("^(?:{out})$") } else { out };
    // Services accept several lines where their models say `.*`.
    Some(if has_dot { format!("(?s){out}") } else { out })
}

/// Some models hold a sentence in place of a pattern.
fn is_prose(pattern: &str) -> bool {
    let is_word = |text: &str| !text.is_empty() && text.chars().all(|c| c.is_ascii_alphabetic());
    pattern.split(' ').map(is_word).collect::<Vec<_>>().windows(3).any(|words| words == [true; 3])
}

fn escape(chars: &mut Peekable<Chars<'_>>, in_class: bool) -> Option<String> {
    let class = match chars.next()? {
        'u' => return code_point(chars).map(|c| format!(r"\x{{{:04X}}}", u32::from(c))),
        'x' if chars.peek() == Some(&'{') => return Some(format!(r"\x{{{}}}", braced(chars)?)),
        // Word boundaries to regex-lite.
        c @ ('<' | '>') => return Some(c.into()),
        // Any vertical space to Java.
        'v' => return None,
        c @ ('p' | 'P') => {
            let name = braced(chars).filter(|name| POSIX.contains(&name.as_str()))?.to_lowercase();
            let class = format!("[:{}{name}:]", if c == 'P' { "^" } else { "" });
            if in_class { class } else { format!("[{class}]") }
        }
        c @ ('d' | 'D' | 's' | 'S' | 'w' | 'W') => format!(r"\{c}"),
        c => return Some(format!(r"\{c}")),
    };
    // No range starts at a class, so the hyphen stands for itself.
    Some(if in_class && chars.next_if_eq(&'-').is_some() { format!(r"{class}\-") } else { class })
}

fn braced(chars: &mut Peekable<Chars<'_>>) -> Option<String> {
    chars.next_if_eq(&'{')?;
    Some(chars.take_while(|c| *c != '}').collect())
}

/// What follows `\u`: one UTF-16 unit, or the two of a surrogate pair.
fn code_point(chars: &mut Peekable<Chars<'_>>) -> Option<char> {
    let unit = |chars: &mut Peekable<Chars<'_>>| {
        (0..4).try_fold(0u16, |unit, _| Some(unit << 4 | chars.next()?.to_digit(16)? as u16))
    };
    let first = unit(chars)?;
    char::from_u32(first.into()).or_else(|| {
        chars.next_if_eq(&'\\').and_then(|_| chars.next_if_eq(&'u'))?;
        char::decode_utf16([first, unit(chars)?]).next()?.ok()
    })
}
