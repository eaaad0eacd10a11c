//! One operator on one value. `None` means that it depends on an unknown.

use std::borrow::Cow;
use std::cmp::Ordering;

use bylaw_expression::{culture_order_ignoring_case, parse_time};
use bylaw_model::resource::{Conventions, Resource};
use bylaw_model::value::text::{self, fold, fold_char, same_ignoring_case};
use bylaw_model::value::{Interrupt, Kind, Part, Resolved, Shape, Value, World};
use bylaw_policy::{CompileCache, Test, as_flag};

use crate::operators;

type Truth = Option<bool>;

pub struct Comparer<'a> {
    pub conventions: &'a Conventions,
    /// For `location`, where `East US` is `eastus`.
    pub ignore_spaces: bool,
    pub compile_cache: &'a CompileCache,
    pub world: &'a World,
    /// The resource that the rule is judging, if there is one.
    pub judged: Option<&'a Resource>,
}

impl Comparer<'_> {
    /// The subject is resolved and the operand settled.
    pub fn test(&self, test: Test, subject: &Value, operand: &Value) -> Resolved<Truth> {
        let is_digits = subject.as_unknown().is_some_and(|unknown| unknown.shape == Shape::Digits);
        let has_letters =
            || operand.as_str().is_some_and(|text| text.contains(|c: char| !c.is_ascii_digit() && c != '*'));
        Ok(match test {
            Test::Equals | Test::Like | Test::Contains if is_digits && has_letters() => Some(false),
            Test::Exists => exists(subject).zip(as_flag(operand)).map(|(exists, wanted)| exists == wanted),
            Test::Written => {
                let is_written = !subject.supplied && subject.text().is_some_and(|text| !text.is_empty());
                exists(subject).and(as_flag(operand)).map(|wanted| is_written == wanted)
            }
            Test::Equals if operand.as_array().is_some() || operand.as_object().is_some() => {
                self.equals(&self.world.observe_whole(subject)?, operand)
            }
            Test::Equals => self.equals(subject, operand),
            Test::In => operand.as_array().and_then(|options| any(options.iter().map(|o| self.equals(subject, o)))),
            Test::Contains if subject.as_array().is_some() => {
                any(self.world.observe_whole(subject)?.items().iter().map(|item| self.equals(item, operand)))
            }
            Test::Meaning(meaning) => operators::test(meaning, subject, operand, self.world, self.judged)?,
            Test::ContainsKey => self.contains_key(subject, operand)?,
            Test::Less => self.order(subject, operand, Ordering::is_lt)?,
            Test::LessOrEquals => self.order(subject, operand, Ordering::is_le)?,
            Test::Greater => self.order(subject, operand, Ordering::is_gt)?,
            Test::GreaterOrEquals => self.order(subject, operand, Ordering::is_ge)?,
            Test::Like | Test::Regex if subject.is_nothing() => Some(false),
            _ => self.fits(test, subject, operand)?,
        })
    }

    /// A known scalar as the operators see it, to which a missing value is an empty string.
    fn text<'v>(&self, value: &'v Value) -> Option<Cow<'v, str>> {
        let text = if value.is_nothing() { Cow::Borrowed("") } else { value.text()? };
        Some(if self.ignore_spaces && text.contains(' ') { text.replace(' ', "").into() } else { text })
    }

    fn equals(&self, left: &Value, right: &Value) -> Truth {
        if self.conventions.converts_strings && may_convert_to(left, right) {
            // A rule that writes `true` or `22` knows the argument's type. One that writes a string may not.
            return if right.as_str().is_some() { None } else { Some(true) };
        }
        if let (Kind::Str(a), Kind::Str(b), false) = (&left.kind, &right.kind, self.ignore_spaces) {
            return Some(same_ignoring_case(a, b));
        }
        let is_float = |value: &Value| matches!(value.kind, Kind::Float(_));
        if self.conventions.loose_scalars && (is_float(left) || is_float(right)) && left.is_known() && right.is_known()
        {
            return Some(left.spelt_number() == right.spelt_number());
        }
        match (&left.kind, self.text(left), &right.kind, self.text(right)) {
            (_, Some(a), _, Some(b)) => Some(same_ignoring_case(&a, &b)),
            (_, Some(_), ..) => self.equals(right, left),
            _ if left == right => Some(true),
            (Kind::Unknown(_) | Kind::Partial(_), .., Some(known)) => {
                // A decimal number has many spellings: "1.50" is 1.5.
                let respelt = self.conventions.loose_scalars && is_float(right);
                let parts = parts(left).filter(|_| !self.ignore_spaces && !respelt)?;
                (!text::could_spell(&parts, &known, true)).then_some(false)
            }
            (Kind::Partial(a), _, Kind::Partial(b), _) => {
                let clash = !either_starts(&fold(text::leading(a)), &fold(text::leading(b)))
                    || !either_ends(&fold(text::trailing(a)), &fold(text::trailing(b)));
                clash.then_some(false)
            }
            (Kind::Unknown(_), ..) | (.., Kind::Unknown(_), _) => None,
            (Kind::Array(a), _, Kind::Array(b), _) if left.is_known() && right.is_known() => {
                Some(a.len() == b.len() && a.iter().zip(b.iter()).all(|(a, b)| self.equals(a, b) == Some(true)))
            }
            (Kind::Object(a), _, Kind::Object(b), _) if left.is_known() && right.is_known() => {
                Some(a.pairs_with(b, self.conventions.keys_ignore_case, |a, b| self.equals(a, b) == Some(true)))
            }
            (Kind::Array(_), _, Kind::Array(_), _) | (Kind::Object(_), _, Kind::Object(_), _) => None,
            _ => Some(false),
        }
    }

    fn contains_key(&self, subject: &Value, key: &Value) -> Resolved<Truth> {
        Ok(match (&subject.kind, key.text()) {
            (Kind::Object(object), Some(key)) => match object.member(&key, self.conventions.keys_ignore_case) {
                Some(member) => {
                    let value = self.world.observe(&member.value)?;
                    exists(&value).map(|_| !value.is_absent())
                }
                None => object.rest.is_none().then_some(false),
            },
            (Kind::Object(_), None) => None,
            (Kind::Unknown(unknown), _) if unknown.shape < Shape::Scalar => None,
            _ => Some(false),
        })
    }

    fn order(&self, subject: &Value, operand: &Value, wanted: fn(Ordering) -> bool) -> Resolved<Truth> {
        if subject.is_nothing() {
            return Ok(Some(false));
        }
        if [subject, operand].iter().any(|value| matches!(value.kind, Kind::Unknown(_) | Kind::Partial(_))) {
            return Ok(None);
        }
        let number = |value: &Value| match self.conventions.loose_scalars {
            true => value.spelt_number(),
            false => value.as_number().map(|_| value.clone()),
        };
        let order = match (number(subject).zip(number(operand)), subject.as_str().zip(operand.as_str())) {
            (Some((a, b)), _) => match a.as_int().zip(b.as_int()) {
                Some((a, b)) => Some(a.cmp(&b)),
                None => a.as_number().partial_cmp(&b.as_number()),
            },
            (None, Some((a, b))) => Some(match parse_time(a).zip(parse_time(b)) {
                Some((a, b)) => a.cmp(&b),
                None => culture_order_ignoring_case(a, b),
            }),
            (None, None) => None,
        };
        let mismatch = || format!("{} cannot be put in order with {}", subject.kind_name(), operand.kind_name());
        order.map(|order| Some(wanted(order))).ok_or_else(|| Interrupt::failed(mismatch()))
    }

    /// The operators whose operand is a pattern for a string.
    fn fits(&self, test: Test, subject: &Value, operand: &Value) -> Resolved<Truth> {
        if matches!(subject.kind, Kind::Array(_) | Kind::Object(_)) {
            return Ok(Some(false));
        }
        let Some(pattern) = self.text(operand) else {
            let holds_it = parts(subject)
                .zip(parts(operand))
                .is_some_and(|(whole, piece)| whole.windows(piece.len().max(1)).any(|window| window == &*piece));
            return Ok((test == Test::Contains && holds_it).then_some(true));
        };
        let Some(text) = self.text(subject) else {
            return Ok(parts(subject)
                .filter(|_| !self.ignore_spaces)
                .and_then(|parts| partly_fits(test, &parts, &pattern)));
        };
        Ok(Some(match test {
            Test::Like => match fold(&pattern).split_once('*') {
                Some((start, end)) => fold(&text).strip_prefix(start).is_some_and(|rest| rest.ends_with(end)),
                None => same_ignoring_case(&text, &pattern),
            },
            Test::Contains => fold(&text).contains(&*fold(&pattern)),
            Test::Regex => {
                let regex = self.compile_cache.regex(&pattern).map_err(Interrupt::failed)?;
                regex.is_match(&text).map_err(|error| Interrupt::failed(error.to_string()))?
            }
            _ => text.chars().count() == pattern.chars().count() && matches(test, text.chars(), pattern.chars()),
        }))
    }
}

/// Whether a string is another spelling of a boolean or a whole number.
fn may_convert_to(written: &Value, wanted: &Value) -> bool {
    let (Some(text), Some(usual)) = (written.as_str(), wanted.text()) else { return false };
    match text {
        "1" => usual.eq_ignore_ascii_case("true"),
        "0" => usual.eq_ignore_ascii_case("false"),
        _ => text != usual && wanted.as_int().is_some() && written.spelt_number().as_ref() == Some(wanted),
    }
}

fn exists(value: &Value) -> Truth {
    match value.as_unknown() {
        Some(unknown) if unknown.shape == Shape::Any => None,
        _ => Some(!value.is_nothing()),
    }
}

fn any(truths: impl Iterator<Item = Truth>) -> Truth {
    let mut result = Some(false);
    for truth in truths {
        match truth {
            Some(true) => return truth,
            None => result = None,
            Some(false) => {}
        }
    }
    result
}

/// A value that is certain to be a scalar but is not known, as parts of a string.
fn parts(value: &Value) -> Option<Cow<'_, [Part]>> {
    match &value.kind {
        Kind::Partial(parts) => Some(Cow::Borrowed(parts)),
        Kind::Unknown(unknown) if unknown.shape >= Shape::Scalar => Some(vec![Part::Hole(unknown.clone())].into()),
        _ => None,
    }
}

fn either_starts(a: &str, b: &str) -> bool {
    a.starts_with(b) || b.starts_with(a)
}

fn either_ends(a: &str, b: &str) -> bool {
    a.ends_with(b) || b.ends_with(a)
}

/// Whether the characters fit a `match` pattern, as far as both go.
fn matches(test: Test, text: impl Iterator<Item = char>, pattern: impl Iterator<Item = char>) -> bool {
    text.zip(pattern).all(|(character, wanted)| match wanted {
        '#' => character.is_ascii_digit(),
        '?' => character.is_alphabetic(),
        '.' => true,
        _ => character == wanted || (test == Test::MatchInsensitively && fold_char(character) == fold_char(wanted)),
    })
}

fn partly_fits(test: Test, parts: &[Part], pattern: &str) -> Truth {
    let (leading, trailing) = (text::leading(parts), text::trailing(parts));
    let known = || parts.iter().filter_map(Part::text);
    match test {
        Test::Like => {
            let (pattern, leading, trailing) = (fold(pattern), fold(leading), fold(trailing));
            match pattern.split_once('*') {
                None => (!text::could_spell(parts, &pattern, true)).then_some(false),
                Some((start, end)) if leading.starts_with(start) && trailing.ends_with(end) => Some(true),
                Some((start, end)) => {
                    (!either_starts(&leading, start) || !either_ends(&trailing, end)).then_some(false)
                }
            }
        }
        Test::Contains if pattern.is_empty() || known().any(|text| fold(text).contains(&*fold(pattern))) => Some(true),
        Test::Contains => {
            let starless = parts.iter().filter_map(Part::hole).all(|hole| hole.shape >= Shape::Identifier)
                && known().all(|text| !text.contains('*'));
            (starless && pattern.contains('*')).then_some(false)
        }
        Test::Regex => None,
        _ => {
            let could = known().map(|text| text.chars().count()).sum::<usize>() <= pattern.chars().count()
                && matches(test, leading.chars(), pattern.chars())
                && matches(test, trailing.chars().rev(), pattern.chars().rev());
            (!could).then_some(false)
        }
    }
}
