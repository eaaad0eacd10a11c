//! Finds secrets inside longer text: connection strings, URLs, scripts, settings files and comments.

use std::ops::Range;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;

use super::names::{NameHint, naming};
use super::{commands, logins, values};

const BLANKS: [char; 2] = [' ', '\t'];

#[derive(Default)]
pub struct Found<'a> {
    /// The byte ranges of the secrets, sorted and without overlaps.
    pub secrets: Vec<Range<usize>>,
    /// The parameters and variables that stand where a secret would, as in `Password=${Admin}`.
    pub references: Vec<&'a str>,
}

pub fn scan(text: &str) -> Found<'_> {
    let mut scanner = Scanner { text, at: 0, found: Found::default() };
    let mut previous = 0..0;
    while let Some(word) = next_word(text.as_bytes(), scanner.at) {
        scanner.at = word.end;
        if may_lead_to_secret(text.as_bytes(), &word) {
            scanner.look_after(text.get(word.clone()).unwrap_or_default(), text.get(previous).unwrap_or_default());
        }
        // The previous word includes its value, so that `key="Password" value="…"` is recognised.
        previous = word.start..scanner.at;
    }
    for password in logins::passwords(text).into_iter().chain(commands::passwords(text)) {
        if !text.get(password.clone()).is_some_and(is_code) {
            scanner.add(password, NameHint::Secret);
        }
    }
    scanner.found.secrets = without_overlaps(scanner.found.secrets);
    scanner.found
}

fn without_overlaps(mut ranges: Vec<Range<usize>>) -> Vec<Range<usize>> {
    ranges.sort_by_key(|range| range.start);
    let mut merged: Vec<Range<usize>> = Vec::new();
    for range in ranges {
        match merged.last_mut() {
            Some(last) if range.start < last.end => last.end = last.end.max(range.end),
            _ => merged.push(range),
        }
    }
    merged
}

/// The text with `<secret>` for each secret in it.
pub fn redacted(text: &str) -> String {
    let (mut shown, mut at) = (String::new(), 0);
    for secret in scan(text).secrets {
        shown.extend([text.get(at..secret.start).unwrap_or_default(), "<secret>"]);
        at = secret.end;
    }
    shown + text.get(at..).unwrap_or_default()
}

/// Whether the text is base64 for something with a secret in it, as a machine's user data often is.
pub fn encodes_secret(text: &str) -> bool {
    const SHORTEST: usize = 16;
    if text.len() < SHORTEST || !text.len().is_multiple_of(4) {
        return false;
    }
    // Many ordinary names are valid base64 too, but do not decode to text.
    let mut opening = [0; SHORTEST];
    let decoded = STANDARD.decode_slice(text.as_bytes().get(..SHORTEST).unwrap_or_default(), &mut opening);
    if decoded.is_err() || !opening.is_ascii() {
        return false;
    }
    let Ok(bytes) = STANDARD.decode(text) else { return false };
    str::from_utf8(&bytes).is_ok_and(|decoded| !scan(decoded).secrets.is_empty())
}

/// Whether the item after this one in a list is a secret: `--password` among arguments, or `Password=` in a join.
pub fn introduces_secret(text: &str) -> bool {
    if !matches!(text.as_bytes(), [b'-', ..] | [.., b'=' | b'"' | b'\'' | b' ']) {
        return false;
    }
    let name = match text.trim_end_matches(['"', '\'', ' ']).strip_suffix(['=', ':']) {
        Some(before) => before.trim_end_matches(['"', '\'', ' ']).rsplit(|c| !is_word_character(c)).next(),
        None if text.starts_with('-') && text.chars().all(is_word_character) => Some(text),
        None => None,
    };
    name.is_some_and(|name| naming(name) == NameHint::Secret)
}

fn is_word_character(character: char) -> bool {
    character.is_ascii_alphanumeric() || matches!(character, '_' | '-' | '.')
}

fn next_word(text: &[u8], from: usize) -> Option<Range<usize>> {
    let is_in_word = |byte: &u8| is_word_character(char::from(*byte));
    let start = from + text.get(from..)?.iter().position(is_in_word)?;
    let length = text.get(start..)?.iter().take_while(|byte| is_in_word(byte)).count();
    Some(start..start + length)
}

/// A quick filter that rejects most words, but never one that [`Scanner::look_after`] would act on.
fn may_lead_to_secret(text: &[u8], word: &Range<usize>) -> bool {
    match (text.get(word.start..word.end).unwrap_or_default(), text.get(word.end..).unwrap_or_default()) {
        (word, _) if word.len() >= values::SHORTEST_TOKEN => true,
        ([b'-', b'p', _, ..], _) => true,
        (_, [] | [b':', b':', ..]) => false,
        (_, [b' ', b' ' | b'=' | b':' | b'"' | b'\'', ..]) => true,
        ([b'-', ..] | b"Bearer" | b"Basic" | b"token" | b"Token" | b"PRIVATE", [b' ', ..]) => true,
        (_, [next, ..]) => matches!(next, b'=' | b':' | b'"' | b'\'' | b'\\' | b'>' | b'/' | b'\t'),
    }
}

struct Scanner<'a> {
    text: &'a str,
    at: usize,
    found: Found<'a>,
}

impl<'a> Scanner<'a> {
    fn rest(&self) -> &'a str {
        self.text.get(self.at..).unwrap_or_default()
    }

    /// Moves to `rest`, which must be a suffix of the text.
    fn move_to(&mut self, rest: &str) {
        self.at = self.text.len() - rest.len();
    }

    /// Moves past everything up to a character, or to the end.
    fn take_until(&mut self, is_end: impl Fn(char) -> bool) -> Range<usize> {
        let start = self.at;
        self.at += self.rest().find(is_end).unwrap_or(self.rest().len());
        start..self.at
    }

    // Few words get here, and inlined it would make `scan`, which is hot, slow for V8 to optimise.
    #[inline(never)]
    fn look_after(&mut self, word: &'a str, previous: &str) {
        let (start, rest) = (self.at - word.len(), self.rest());
        if values::is_token(word) {
            self.found.secrets.push(start..self.at);
        } else if word.len() > 2 && word.starts_with("-p") && self.comes_soon_after(b"mysql", start) {
            self.at = start + 2;
            self.value(self.rest(), NameHint::Secret, Ending::Word);
        } else if word == "PRIVATE" && rest.starts_with(" KEY") && self.comes_soon_after(b"-BEGIN", start) {
            self.at += rest.find("-----END").unwrap_or(rest.len());
            self.found.secrets.push(start..self.at);
        } else if let Some(authority) = rest.strip_prefix("://") {
            self.url_password(authority);
        } else if is_webhook(word, rest) {
            let path = self.take_until(|c| c.is_whitespace() || matches!(c, '"' | '\''));
            self.found.secrets.push(path);
        } else if let Some(value) = after_separator(rest) {
            let named = naming_before_separator(word, previous, self.text.get(..start).unwrap_or_default());
            if named != NameHint::Ordinary {
                let is_spaced = value.len() < rest.len() - 1 && !rest.starts_with("=\\");
                self.value(value, named, if is_spaced { Ending::Line } else { Ending::Word });
            }
        } else if let Some(value) = rest.strip_prefix(':')
            && (matches!(previous, "-H" | "--header") || self.is_password_label(word, start))
            && naming(word) == NameHint::Secret
        {
            self.value(value, NameHint::Secret, Ending::Word);
        } else if let Some(value) = rest.trim_start_matches(['"', '\'']).strip_prefix(',')
            && previous == "define"
            && naming(word) == NameHint::Secret
        {
            self.value(value.trim_start(), NameHint::Secret, Ending::Word);
        } else if let Some(value) = rest.strip_prefix(' ') {
            self.after_space(word, previous, value);
        } else if let Some(content) = rest.strip_prefix('>')
            && self.text.get(..start).is_some_and(|before| before.ends_with('<'))
            && naming(word) == NameHint::Secret
        {
            self.move_to(content);
            let content = self.take_until(|c| c == '<');
            self.add(content, NameHint::Secret);
        }
    }

    /// Tells `user:app,password:…` from a part of an ARN or a path.
    fn is_password_label(&self, word: &str, start: usize) -> bool {
        let before = self.text.get(..start).unwrap_or_default();
        word.eq_ignore_ascii_case("password") && (before.is_empty() || before.ends_with([' ', ',', ';', '\n']))
    }

    fn comes_soon_after(&self, marker: &[u8], start: usize) -> bool {
        const REACH: usize = 100;
        let before = self.text.as_bytes().get(start.saturating_sub(REACH)..start).unwrap_or_default();
        let line = before.rsplit(|byte| matches!(byte, b'\n' | b';' | b'&' | b'|')).next().unwrap_or_default();
        line.windows(marker.len()).any(|window| window == marker)
    }

    fn url_password(&mut self, rest: &'a str) {
        const LONGEST_WITH_SLASH: usize = 200;
        let is_end = |c: char| c.is_whitespace() || matches!(c, '"' | '\'');
        let mut length = rest.find(|c| c == '/' || is_end(c)).unwrap_or(rest.len());
        // What follows the colon is no port, so it is a password with a slash that should have been escaped.
        if let Some(authority) = rest.get(..length).filter(|it| !it.contains(['@', '[', '{']))
            && authority.split_once(':').is_some_and(|(_, port)| port.contains(char::is_alphabetic))
        {
            let mut characters = rest.char_indices().take(LONGEST_WITH_SLASH).take_while(|(_, c)| !is_end(*c));
            length = characters.find(|(_, c)| *c == '@').map_or(length, |(at, _)| at + 1);
        }
        let Some((user_info, _)) = rest.get(..length).and_then(|authority| authority.rsplit_once('@')) else { return };
        self.move_to(rest);
        let end = self.at + user_info.len();
        // A colon inside `${…}` is part of a name.
        let user_end = if user_info.starts_with("${") { user_info.find('}').unwrap_or(0) } else { 0 };
        match user_info.get(user_end..).and_then(|after| after.find(':')) {
            Some(colon) => self.add(self.at + user_end + colon + 1..end, NameHint::Secret),
            None => self.add(self.at..end, NameHint::Key),
        }
        self.at = end;
    }

    /// Looks for a secret after a word and a space: a command's flag, an authorization scheme, or an SQL password.
    fn after_space(&mut self, word: &str, previous: &str, rest: &'a str) {
        let is_quoted = rest.starts_with(['"', '\'']);
        let is_flag = word.starts_with('-') && !rest.starts_with('-') && naming(word) == NameHint::Secret;
        let is_sql = is_quoted
            && (word.eq_ignore_ascii_case("password")
                || (word.eq_ignore_ascii_case("by") && previous.eq_ignore_ascii_case("identified")));
        if is_flag || is_sql {
            self.value(rest, NameHint::Secret, Ending::Word);
        } else if matches!(word, "Bearer" | "Basic" | "token" | "Token") {
            let is_header = previous.eq_ignore_ascii_case("authorization");
            self.value(rest, if is_header { NameHint::Secret } else { NameHint::Key }, Ending::Word);
        } else if matches!(word, "-u" | "--user") {
            let user = rest.trim_start_matches(['"', '\'']).trim_start_matches(is_word_character);
            if let Some(password) = user.strip_prefix(':') {
                self.value(password, NameHint::Secret, Ending::Word);
            }
        }
    }

    fn value(&mut self, rest: &'a str, named: NameHint, ending: Ending) {
        let unescaped = rest.trim_start_matches('\\');
        if let Some(quote) = unescaped.chars().next().filter(|c| matches!(c, '"' | '\'')) {
            let quoted = unescaped.get(1..).unwrap_or_default();
            // The quote ends the text that the name is in, as in `concat('Password=', …)`.
            if !quoted.starts_with([',', ')']) {
                self.move_to(quoted);
                let Range { start, end } = self.take_until(|c| c == quote || c == '\n');
                let length = self.text.get(start..end).unwrap_or_default().trim_end_matches('\\').len();
                self.add(start..start + length, named);
            }
            return;
        }
        // A header's scheme and a nested structure are left to be read word by word.
        let has_scheme = ["Bearer ", "Basic ", "token ", "Token "].iter().any(|scheme| rest.starts_with(scheme));
        if has_scheme || (ending == Ending::Line && rest.starts_with(['{', '[', '|', '>'])) {
            return;
        }
        self.move_to(rest);
        let range = self.take_until(|c| c.is_whitespace() || matches!(c, ';' | '&' | '"' | '\''));
        let word = self.text.get(range.clone()).unwrap_or_default();
        let after = self.rest().trim_start_matches([' ', '\r', ';']);
        let is_among_settings =
            self.rest().starts_with(';') && after.split([';', '\n']).next().is_some_and(|it| it.contains('='));
        let ends_line = after.is_empty() || after.starts_with(['\n', '#', '"', '\'']);
        let is_prose = ending == Ending::Line && !ends_line && !is_among_settings;
        if !is_prose && !is_code(word) {
            self.add(range, named);
        }
    }

    fn add(&mut self, range: Range<usize>, named: NameHint) {
        let value = self.text.get(range.clone()).unwrap_or_default();
        if values::is_secret(value, named) || values::is_token(value) {
            self.found.secrets.push(range);
        } else if named >= NameHint::Secret {
            self.found.references.extend(values::referenced_name(value));
        }
    }
}

/// Where a value without quotes must end.
#[derive(Clone, Copy, PartialEq)]
enum Ending {
    Word,
    /// After `password: ` or `password = `, more words on the line are a sentence or a program.
    Line,
}

/// What follows the `=` or `:` after a name, which may be in quotes. A bare colon, as in an ARN, separates nothing.
fn after_separator(rest: &str) -> Option<&str> {
    let rest = rest.trim_start_matches(['\\', '"', '\'']).trim_start_matches(BLANKS);
    // Without quotes, what follows the arrow is the body of a function.
    if let Some(value) = rest.strip_prefix("=>").map(str::trim_start) {
        return value.starts_with(['"', '\'']).then_some(value);
    }
    if let Some(value) = rest.strip_prefix('=') {
        return if value.starts_with('=') { None } else { Some(value.trim_start_matches(BLANKS)) };
    }
    let value = rest.strip_prefix(':')?;
    if value.starts_with([' ', '\t', '"', '\'', '\\']) { Some(value.trim_start_matches(BLANKS)) } else { None }
}

fn naming_before_separator(word: &str, previous: &str, before: &str) -> NameHint {
    let is_in_query = before.ends_with(['?', '&']);
    match word {
        "value" | "Value" | "ParameterValue" => naming(previous),
        "sig" | "Signature" | "X-Amz-Signature" | "X-Goog-Signature" if is_in_query => NameHint::Secret,
        "code" if is_in_query => NameHint::Key,
        _ => naming(word),
    }
}

/// The address of a chat's webhook is all that it takes to post there.
fn is_webhook(host: &str, path: &str) -> bool {
    match host {
        "hooks.slack.com" => path.starts_with("/services/") || path.starts_with("/workflows/"),
        "discord.com" => path.starts_with("/api/webhooks/"),
        _ => path.starts_with("/webhookb2/"),
    }
}

/// Whether a value without quotes is a call, a look-up or a variable of a program.
fn is_code(word: &str) -> bool {
    let after_name = word.trim_start_matches(|c: char| c.is_ascii_alphabetic() || c == '_' || c == '.');
    let name = word.strip_suffix(after_name).unwrap_or_default();
    let is_argument = matches!(after_name, "," | ")" | "),") && naming(name) != NameHint::Ordinary;
    let is_shell_variable = word.strip_prefix('$').is_some_and(|name| naming(name) != NameHint::Ordinary);
    let is_member = after_name.len() <= 1 && name.contains('.') && naming(name) != NameHint::Ordinary;
    (!name.is_empty() && after_name.starts_with(['(', '['])) || is_argument || is_shell_variable || is_member
}
