//! Translates a regular expression from an AWS API model, which uses Java's syntax, into the syntax of regex-lite.

use std::iter::Peekable;
use std::str::Chars;

use super::model::ModelFormat;

/// Java's `\p{…}` classes that are ASCII only, and so equal the POSIX class of the same name.
const POSIX: [&str; 13] = [
    "ASCII", "Alnum", "Alpha", "Blank", "Cntrl", "Digit", "Graph", "Lower", "Print", "Punct", "Space", "Upper",
    "XDigit",
];

/// Returns `None` if the pattern cannot be translated exactly. The caller must check that regex-lite accepts the
/// result.
pub fn translate(pattern: &str, format: ModelFormat) -> Option<String> {
    if is_prose(pattern) {
        return None;
    }
    let mut chars = pattern.chars().peekable();
    let mut out = String::new();
    let mut position = Position::OutsideClass;
    let mut has_dot = false;
    while let Some(c) = chars.next() {
        match (c, position) {
            ('\\', _) => {
                out.push_str(&escape(&mut chars, position)?);
                continue;
            }
            // Java reads this as a union of classes, and other engines read it as a literal bracket.
            ('[', Position::InClass) => return None,
            ('[', Position::OutsideClass) => position = Position::InClass,
            (']', _) => position = Position::OutsideClass,
            ('.', Position::OutsideClass) => has_dot = true,
            // A possessive quantifier, which regex-lite would take for two quantifiers.
            ('*' | '+' | '?' | '}', Position::OutsideClass) if chars.peek() == Some(&'+') => return None,
            _ => {}
        }
        out.push(c);
    }
    // The older models leave their anchors out. A lone `\S` there means "not blank".
    if format == ModelFormat::Legacy && !pattern.starts_with('^') && !pattern.ends_with('$') && pattern != r"\S" {
        out = format!("^(?:{out})$");
    }
    // Services accept several lines where their models say `.*`.
    Some(if has_dot { format!("(?s){out}") } else { out })
}

/// Whether a character is between the brackets of a character class.
#[derive(Clone, Copy, PartialEq)]
enum Position {
    InClass,
    OutsideClass,
}

/// Some models hold a sentence in place of a pattern.
fn is_prose(pattern: &str) -> bool {
    let is_word = |text: &str| !text.is_empty() && text.chars().all(|c| c.is_ascii_alphabetic());
    pattern.split(' ').map(is_word).collect::<Vec<_>>().windows(3).any(|words| words == [true; 3])
}

fn escape(chars: &mut Peekable<Chars<'_>>, position: Position) -> Option<String> {
    let in_class = position == Position::InClass;
    let class = match chars.next()? {
        'u' => return code_point(chars).map(|c| format!(r"\x{{{:04X}}}", u32::from(c))),
        'x' if chars.peek() == Some(&'{') => return Some(format!(r"\x{{{}}}", braced(chars)?)),
        // Java reads these as literal characters, but with the backslash regex-lite would read them as word boundaries.
        c @ ('<' | '>') => return Some(c.into()),
        // Java reads `\v` as any vertical white space, and regex-lite as a vertical tab only.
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
    if in_class && chars.peek() == Some(&'-') {
        chars.next();
        return Some(format!(r"{class}\-"));
    }
    Some(class)
}

fn braced(chars: &mut Peekable<Chars<'_>>) -> Option<String> {
    chars.next_if_eq(&'{')?;
    Some(chars.take_while(|c| *c != '}').collect())
}

/// Reads the character after `\u`: one UTF-16 unit, or the two of a surrogate pair.
fn code_point(chars: &mut Peekable<Chars<'_>>) -> Option<char> {
    let first = utf16_unit(chars)?;
    if let Some(whole) = char::from_u32(first.into()) {
        return Some(whole);
    }
    chars.next_if_eq(&'\\')?;
    chars.next_if_eq(&'u')?;
    char::decode_utf16([first, utf16_unit(chars)?]).next()?.ok()
}

/// Four hexadecimal digits.
fn utf16_unit(chars: &mut Peekable<Chars<'_>>) -> Option<u16> {
    let mut unit = 0;
    for _ in 0..4 {
        unit = unit * 16 + chars.next()?.to_digit(16)? as u16;
    }
    Some(unit)
}
