//! Splits CEL text into tokens.

use std::str::Chars;

#[derive(Clone, Debug, PartialEq)]
pub enum Token<'a> {
    Word(&'a str),
    /// A number without its sign, so that the smallest integer fits.
    Number(u64),
    Text(String),
    Sign(&'static str),
}

const MAX_TOKENS: usize = 10_000;

const SIGNS: &[&str] = &[
    "&&", "||", "==", "!=", "<=", ">=", "<", ">", "!", "+", "-", "*", "/", "%", "?", ":", ".", ",", "(", ")", "[", "]",
];

pub fn tokens(mut rest: &str) -> Result<Vec<Token<'_>>, String> {
    let mut found = Vec::new();
    loop {
        rest = rest.trim_start();
        let Some(first) = rest.chars().next() else { return Ok(found) };
        if rest.starts_with("//") {
            rest = rest.split_once('\n').map_or("", |(_, after)| after);
            continue;
        }
        if found.len() >= MAX_TOKENS {
            return Err(format!("the condition is longer than the limit of {MAX_TOKENS} tokens"));
        }
        let (word, after) =
            rest.split_at(rest.find(|c: char| !c.is_ascii_alphanumeric() && c != '_').unwrap_or(rest.len()));
        let token;
        (token, rest) = match word {
            "" | "r" | "R" if after.starts_with(['"', '\'']) => string(after, !word.is_empty())?,
            "" => SIGNS
                .iter()
                .find_map(|sign| Some((Token::Sign(sign), rest.strip_prefix(sign)?)))
                .ok_or_else(|| format!("unexpected `{}` in the condition", first.escape_debug()))?,
            "in" => (Token::Sign("in"), after),
            _ if first.is_ascii_digit() => (number(word, after)?, after),
            _ => (Token::Word(word), after),
        };
        found.push(token);
    }
}

fn number<'a>(word: &str, after: &str) -> Result<Token<'a>, String> {
    if after.strip_prefix('.').is_some_and(|fraction| fraction.starts_with(|c: char| c.is_ascii_digit())) {
        return Err("a condition cannot have decimal numbers".into());
    }
    let (digits, radix) = word.strip_prefix("0x").map_or((word, 10), |digits| (digits, 16));
    u64::from_str_radix(digits, radix).map(Token::Number).map_err(|_| format!("`{word}` is not a 64-bit integer"))
}

fn string(text: &str, is_raw: bool) -> Result<(Token<'_>, &str), String> {
    let unclosed = "a string in the condition is not closed";
    let opening = |quote| Some((quote, text.strip_prefix(quote)?.chars()));
    let (quote, mut chars) = ["'''", "\"\"\"", "'", "\""].into_iter().find_map(opening).ok_or(unclosed)?;
    let mut content = String::new();
    loop {
        if let Some(after) = chars.as_str().strip_prefix(quote) {
            return Ok((Token::Text(content), after));
        }
        content.push(match chars.next().ok_or(unclosed)? {
            '\n' | '\r' if quote.len() == 1 => return Err(unclosed.into()),
            '\\' if !is_raw => escape(&mut chars).ok_or("a string in the condition has an invalid escape")?,
            other => other,
        });
    }
}

fn escape(chars: &mut Chars<'_>) -> Option<char> {
    let (mut code, digits, radix) = match chars.next()? {
        'a' => return Some('\x07'),
        'b' => return Some('\x08'),
        'f' => return Some('\x0c'),
        'n' => return Some('\n'),
        'r' => return Some('\r'),
        't' => return Some('\t'),
        'v' => return Some('\x0b'),
        same @ ('\\' | '?' | '"' | '\'' | '`') => return Some(same),
        'x' | 'X' => (0, 2, 16),
        'u' => (0, 4, 16),
        'U' => (0, 8, 16),
        digit => (digit.to_digit(4)?, 2, 8),
    };
    for _ in 0..digits {
        code = code * radix + chars.next()?.to_digit(radix)?;
    }
    char::from_u32(code)
}
