//! Finds passwords that can be recognised only by their position in a command, as in `sshpass -p …`.

use std::ops::Range;

use super::names::{NameHint, naming};

/// A word of a command, and the later word that its password follows.
const FLAGS: &[(&str, &str)] = &[
    ("login", "-p"),
    ("machine", "password"),
    ("mongo", "-p"),
    ("mongosh", "-p"),
    ("mysqladmin", "password"),
    ("redis-cli", "-a"),
    ("sqlcmd", "-P"),
    ("sshpass", "-p"),
];

/// The words that show a command to read a password from its input.
const READERS: &[&str] = &["chpasswd", "passwd", "--password-stdin"];

/// Longer lines are data, and no commands.
const LONGEST_LINE: usize = 2000;

struct Word<'a> {
    /// Without its quotes.
    text: &'a str,
    start: usize,
}

pub fn passwords(text: &str) -> Vec<Range<usize>> {
    let mut found = Vec::new();
    if !text.contains(' ') {
        return found;
    }
    let mut start = 0;
    let mut is_in_user_list = false;
    for line in text.split_inclusive('\n') {
        if line.len() <= LONGEST_LINE {
            let words = words_of(line, start);
            // cloud-init and a here-document give `chpasswd` a line for each user.
            if let [login] = words.as_slice()
                && is_in_user_list
                && let Some((user, password)) = login.text.split_once(':')
                && !password.is_empty()
            {
                found.push(login.start + user.len() + 1..login.start + login.text.len());
            } else if !matches!(words.first(), Some(Word { text: "list:" | "expire:", .. })) {
                is_in_user_list = words.iter().any(|word| matches!(word.text, "chpasswd" | "chpasswd:"));
            }
            for command in words.split(|word| matches!(word.text, "&&" | "||")) {
                found.extend(password_in(command).map(|word| word.start..word.start + word.text.len()));
            }
        }
        start += line.len();
    }
    found
}

fn password_in<'a>(command: &'a [Word<'a>]) -> Option<&'a Word<'a>> {
    let mut rest = command;
    while let [first, arguments @ ..] = rest {
        let program = first.text.rsplit('/').next().unwrap_or_default();
        let has = |wanted: &str| arguments.iter().any(|word| word.text == wanted);
        let after = |flag: &str| arguments.iter().skip_while(|word| word.text != flag).nth(1);
        let mut operands = arguments.iter().filter(|word| !word.text.starts_with('-'));
        let password = match (program, arguments) {
            ("echo", _) if has("|") && READERS.iter().any(|reader| has(reader)) => operands.next(),
            ("ConvertTo-SecureString", _) if has("-AsPlainText") => operands.next(),
            ("htpasswd", [flags, .., last]) if flags.text.starts_with('-') && flags.text.contains('b') => Some(last),
            ("net", [user, _, password, ..]) if user.text == "user" && !password.text.starts_with('/') => {
                Some(password)
            }
            ("ENV" | "set", [name, value]) if !name.text.contains('=') && naming(name.text) == NameHint::Secret => {
                Some(value)
            }
            ("requirepass" | "masterauth" | "rootpw" | "bindpw", [value]) => Some(value),
            _ => FLAGS.iter().find(|(name, _)| *name == program).and_then(|(_, flag)| after(flag)),
        };
        if password.is_some() {
            return password;
        }
        rest = arguments;
    }
    None
}

fn words_of(line: &str, line_start: usize) -> Vec<Word<'_>> {
    let mut words = Vec::new();
    let mut rest = line.trim_start();
    while !rest.is_empty() {
        let quote = rest.chars().next().filter(|c| matches!(c, '"' | '\''));
        let quoted = quote.and_then(|quote| rest.get(1..)?.split_once(quote));
        let (text, after) = quoted.or_else(|| rest.split_once(char::is_whitespace)).unwrap_or((rest, ""));
        words.push(Word { text, start: line_start + line.len() - rest.len() + usize::from(quoted.is_some()) });
        rest = after.trim_start();
    }
    words
}
