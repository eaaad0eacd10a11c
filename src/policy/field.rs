//! Parses a condition's `field`, which is a built-in field, a tag, a dotted path, an alias or a JSONPath query.

use std::rc::Rc;

use bylaw_model::limits;
use jsonpath_rust::parser::model::{JpQuery, Segment, Selector};
use jsonpath_rust::parser::parse_json_path;

use crate::Guess;
use crate::alias::{Alias, Catalog};

#[derive(Clone, Debug, PartialEq)]
pub enum Step {
    Key(Rc<str>),
    /// A segment of an alias, which is most likely a key.
    Guess(Rc<Guess>),
    Index(usize),
    /// `[*]`
    Each,
}

impl Step {
    pub fn key(&self) -> Option<&str> {
        match self {
            Step::Key(key) => Some(key),
            Step::Guess(guess) => Some(&guess.key),
            Step::Index(_) | Step::Each => None,
        }
    }
}

/// What a field reads.
#[derive(Debug)]
pub enum Target {
    Type,
    Name,
    FullName,
    Id,
    Location,
    Tags(Vec<Step>),
    Path(Vec<Step>),
    Alias(Alias),
    Query(JpQuery),
}

#[derive(Debug)]
pub struct Field {
    pub text: Rc<str>,
    pub target: Target,
}

impl Field {
    pub(super) fn parse(text: &str, catalog: &Catalog) -> Result<Field, String> {
        let is = |name: &str| text.eq_ignore_ascii_case(name);
        let target = if is("type") {
            Target::Type
        } else if is("name") {
            Target::Name
        } else if is("fullName") {
            Target::FullName
        } else if is("id") {
            Target::Id
        } else if is("location") {
            Target::Location
        } else if is("tags") {
            Target::Tags(Vec::new())
        } else if let Some(key) = tag_key(text) {
            Target::Tags(vec![Step::Key(key.into())])
        } else if text.starts_with('$') {
            Target::Query(parse_query(text)?)
        } else if is_alias(text) {
            Target::Alias(catalog.resolve(text).map_err(|why| format!("the alias `{text}` {why}"))?)
        } else {
            Target::Path(parse_path(text).map_err(|why| format!("the field `{text}` {why}"))?)
        };
        Ok(Field { text: text.into(), target })
    }

    pub fn is_kind(&self) -> bool {
        self.text.eq_ignore_ascii_case("kind")
    }

    /// Whether the field reads the planned change, as a rule about deleted resources must.
    pub fn reads_change(&self) -> bool {
        if !matches!(self.target, Target::Path(_) | Target::Query(_)) {
            return false;
        }
        let first = self.text.trim_start_matches(['$', '.']).split(['.', '[']).next();
        first.is_some_and(|key| key.eq_ignore_ascii_case("change"))
    }

    /// Whether the field selects the members of a collection, as a count needs.
    pub fn is_countable(&self) -> bool {
        match &self.target {
            Target::Query(_) => true,
            _ => self.text.ends_with("[*]"),
        }
    }

    /// Whether the field selects a collection, and not one value.
    pub fn is_collection(&self) -> bool {
        match &self.target {
            Target::Query(query) => Self::selects_many(query),
            Target::Path(steps) => steps.contains(&Step::Each),
            Target::Alias(alias) => alias.any_steps().contains(&Step::Each),
            _ => false,
        }
    }

    pub fn selects_many(query: &JpQuery) -> bool {
        let singular = |segment: &Segment| matches!(segment, Segment::Selector(Selector::Name(_) | Selector::Index(_)));
        !query.segments.iter().all(singular)
    }
}

/// An alias starts with a provider's namespace. A path into a manifest, such as one to a label, may look like one.
fn is_alias(text: &str) -> bool {
    const ROOTS: [&str; 6] = ["metadata", "spec", "status", "data", "properties", "change"];
    let Some((namespace, _)) = text.split_once('/') else { return false };
    let Some((root, _)) = namespace.split_once('.') else { return false };
    !namespace.contains('[') && !ROOTS.iter().any(|known| known.eq_ignore_ascii_case(root))
}

/// All that follows `tags` is one key, dots and all.
fn tag_key(text: &str) -> Option<String> {
    let (_, rest) = text.split_at_checked(4).filter(|(start, _)| start.eq_ignore_ascii_case("tags"))?;
    if let Some(key) = rest.strip_prefix('.') {
        return Some(key.to_owned());
    }
    let key = rest.strip_prefix('[')?.strip_suffix(']')?;
    Some(match key.strip_prefix('\'').and_then(|key| key.strip_suffix('\'')) {
        Some(quoted) => quoted.replace("''", "'"),
        None => key.to_owned(),
    })
}

fn parse_query(text: &str) -> Result<JpQuery, String> {
    const DEEPEST: u32 = 8;
    /// The query's parser backtracks: each bracket may triple the times that it reads what is inside.
    const MAX_READ: u32 = 250_000;
    let mut depth = 0u32;
    let mut read = 0;
    let mut quote = None;
    let mut bytes = text.bytes();
    while let Some(byte) = bytes.next() {
        match (quote, byte) {
            (Some(_), b'\\') => {
                bytes.next();
            }
            (Some(open), _) if open == byte => quote = None,
            (None, b'\'' | b'"') => quote = Some(byte),
            (None, b'(' | b'[') => depth += 1,
            (None, b')' | b']') => depth = depth.saturating_sub(1),
            _ => {}
        }
        if depth > DEEPEST {
            return Err(format!("the JSONPath `{text}` nests brackets more than {DEEPEST} deep"));
        }
        read += 3u32.pow(depth);
        if read > MAX_READ {
            return Err(format!("the JSONPath `{text}` has too much inside its brackets; split it into conditions"));
        }
    }
    parse_json_path(text).map_err(|_| format!("`{text}` is not valid JSONPath (RFC 9535)"))
}

fn parse_path(text: &str) -> Result<Vec<Step>, String> {
    let mut steps = parse_steps(text)?;
    // A template spells these with a capital, and a rule that copied it would read nothing.
    if let Some(Step::Key(first)) = steps.first_mut()
        && let Some(name) = ["properties", "kind"].into_iter().find(|name| name.eq_ignore_ascii_case(first))
    {
        *first = name.into();
    }
    Ok(steps)
}

pub(super) fn parse_steps(text: &str) -> Result<Vec<Step>, String> {
    let mut steps = Vec::new();
    let mut rest = text;
    while steps.is_empty() || !rest.is_empty() {
        let (step, after) = match rest.strip_prefix('[') {
            Some(inside) => parse_bracket(inside)?,
            None if steps.is_empty() => parse_key(rest)?,
            None => parse_key(rest.strip_prefix('.').ok_or("needs a `.` after `]`")?)?,
        };
        steps.push(step);
        rest = after;
    }
    if steps.len() > usize::from(limits::DEPTH) {
        return Err(format!("has more than {} steps", limits::DEPTH));
    }
    Ok(steps)
}

/// The key at the start of a text, and what follows it.
fn parse_key(text: &str) -> Result<(Step, &str), String> {
    let (name, rest) = text.split_at(text.find(['.', '[']).unwrap_or(text.len()));
    match name {
        "" => Err("has an empty key".into()),
        "*" => Err("has a `*` for a key; write `[*]` for the members of an array".into()),
        _ if name.trim() != name => Err("has a space at the end of a key".into()),
        _ if name.contains(['/', ']']) => Err("has a key with `/` or `]`; write such a key as `['key']`".into()),
        _ => Ok((Step::Key(name.into()), rest)),
    }
}

/// The step that follows a `[`, and what follows its `]`.
fn parse_bracket(inside: &str) -> Result<(Step, &str), String> {
    for (quote, close, doubled) in [("'", "']", "''"), ("\"", "\"]", "\"\"")] {
        if let Some((name, rest)) = inside.strip_prefix(quote).and_then(|quoted| quoted.split_once(close)) {
            return Ok((Step::Key(name.replace(doubled, quote).into()), rest));
        }
    }
    let (selector, rest) = inside.split_once(']').ok_or("has a `[` that is not closed")?;
    match (selector, selector.parse()) {
        ("*", _) => Ok((Step::Each, rest)),
        (_, Ok(index)) => Ok((Step::Index(index), rest)),
        _ => Err(format!("has `[{selector}]`, where `[*]`, `[0]` or `['key']` can stand")),
    }
}
