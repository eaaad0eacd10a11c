//! The date and time functions, and .NET's time formats. All times are in UTC.

use bylaw_model::value::Resolved;
use chrono::{DateTime, Datelike, FixedOffset, Months, NaiveDate, NaiveDateTime, NaiveTime, TimeDelta, Timelike, Utc};

use crate::call::Call;

/// An ISO 8601 time. The time of day, its seconds, their fraction and the offset may each be left out.
pub fn parse_time(text: &str) -> Option<DateTime<Utc>> {
    // Most strings that a rule compares are no times, and chrono would take `1-2-3` for one.
    if text.get(4..5) != Some("-") || text.get(7..8) != Some("-") {
        return None;
    }
    // The common form has a much faster parser, which would also take U+2212 for a minus.
    if text.is_ascii()
        && let Ok(time) = DateTime::parse_from_rfc3339(text)
    {
        return Some(time.to_utc());
    }
    let (date, rest) = NaiveDate::parse_and_remainder(text, "%Y-%m-%d").ok()?;
    if matches!(rest, "" | "Z") {
        return Some(date.and_hms_opt(0, 0, 0)?.and_utc());
    }
    let clock = rest.strip_prefix(['T', 't', ' '])?;
    let read = |layout| NaiveTime::parse_and_remainder(clock, layout).ok();
    let (time, zone) = read("%H:%M:%S%.f").or_else(|| read("%H:%M"))?;
    let offset: FixedOffset = match zone {
        "" | "Z" | "z" => return Some(date.and_time(time).and_utc()),
        _ if zone.len() == 3 => format!("{zone}:00").parse().ok()?,
        _ if zone.len() <= 6 => zone.parse().ok()?,
        _ => return None,
    };
    Some(date.and_time(time).checked_sub_offset(offset)?.and_utc())
}

/// Formats a time as Azure Policy prints it: `2024-01-15T12:00:00.0000000Z`.
pub fn format_time(time: DateTime<Utc>) -> String {
    format_time_as(time, "o")
}

/// A time in a standard or custom .NET format, such as `u` or `yyyyMMddTHHmmssZ`.
pub fn format_time_as(time: DateTime<Utc>, format: &str) -> String {
    let mut characters = custom_format(format).chars().peekable();
    let mut out = String::new();
    while let Some(symbol) = characters.next() {
        match symbol {
            '\'' | '"' => out.extend(characters.by_ref().take_while(|c| *c != symbol)),
            '\\' => out.extend(characters.next()),
            '%' => {}
            _ => {
                let repeats = 1 + std::iter::from_fn(|| characters.next_if_eq(&symbol)).count();
                let text = format_symbol(time, symbol, repeats).unwrap_or_else(|| symbol.to_string().repeat(repeats));
                if text.is_empty() && out.ends_with('.') {
                    out.pop();
                }
                out.push_str(&text);
            }
        }
    }
    out
}

fn custom_format(format: &str) -> &str {
    match format {
        "d" => "MM/dd/yyyy",
        "D" => "dddd, dd MMMM yyyy",
        "f" => "dddd, dd MMMM yyyy HH:mm",
        "F" | "U" => "dddd, dd MMMM yyyy HH:mm:ss",
        "g" => "MM/dd/yyyy HH:mm",
        "G" | "" => "MM/dd/yyyy HH:mm:ss",
        "m" | "M" => "MMMM dd",
        "o" | "O" => "yyyy-MM-ddTHH:mm:ss.fffffffZ",
        "r" | "R" => "ddd, dd MMM yyyy HH:mm:ss 'GMT'",
        "s" => "yyyy-MM-ddTHH:mm:ss",
        "t" => "HH:mm",
        "T" => "HH:mm:ss",
        "u" => "yyyy-MM-dd HH:mm:ssZ",
        "y" | "Y" => "yyyy MMMM",
        custom => custom,
    }
}

/// What a run of one symbol in a custom format, such as `yyyy`, stands for. None if it stands for itself.
fn format_symbol(time: DateTime<Utc>, symbol: char, repeats: usize) -> Option<String> {
    let number = |value: u32| format!("{value:0width$}", width = repeats.min(2));
    let named = |layout| time.format(layout).to_string();
    let start = |text: &str| text.chars().take(repeats).collect::<String>();
    let fraction = || start(&format!("{:07}", time.nanosecond() % 1_000_000_000 / 100));
    Some(match (symbol, repeats) {
        ('y', ..=2) => number(time.year().unsigned_abs() % 100),
        ('y', _) => format!("{:0width$}", time.year(), width = repeats.min(9)),
        ('M', ..=2) => number(time.month()),
        ('M', 3) => named("%b"),
        ('M', _) => named("%B"),
        ('d', ..=2) => number(time.day()),
        ('d', 3) => named("%a"),
        ('d', _) => named("%A"),
        ('H', _) => number(time.hour()),
        ('h', _) => number(time.hour12().1),
        ('m', _) => number(time.minute()),
        ('s', _) => number(time.second()),
        ('f', _) => fraction(),
        ('F', _) => fraction().trim_end_matches('0').into(),
        ('t', _) => start(&named("%p")),
        ('K', _) => "Z".into(),
        ('z', ..=2) => format!("+{}", number(0)),
        ('z', _) => "+00:00".into(),
        _ => return None,
    })
}

/// The first argument as a time, and the format that it is written in.
fn time_argument(call: &Call) -> Resolved<(DateTime<Utc>, &'static str)> {
    const OTHER_LAYOUTS: [(&str, &str); 3] = [
        ("%Y%m%dT%H%M%SZ", "yyyyMMddTHHmmssZ"),
        ("%m/%d/%Y %H:%M:%S", "G"),
        ("%m/%d/%Y %I:%M:%S %p", "M/d/yyyy h:mm:ss tt"),
    ];
    let text = call.text(0)?;
    let iso_format = match text.get(10..11) {
        Some(" ") => "u",
        _ if text.contains('.') => "o",
        _ => "yyyy-MM-ddTHH:mm:ssZ",
    };
    let other = |(layout, format)| Some((NaiveDateTime::parse_from_str(&text, layout).ok()?.and_utc(), format));
    let time = parse_time(&text).map(|time| (time, iso_format)).or_else(|| OTHER_LAYOUTS.into_iter().find_map(other));
    time.ok_or_else(|| call.fail("needs a time in ISO 8601 form"))
}

fn show(call: &Call, time: Option<DateTime<Utc>>, format: &str) -> Resolved {
    let time = time.filter(|time| (1..=9999).contains(&time.year()));
    Ok(format_time_as(time.ok_or_else(|| call.fail("gives a time outside the years 1 to 9999"))?, format).into())
}

pub fn add_days(call: &Call) -> Resolved {
    let (time, _) = time_argument(call)?;
    show(call, TimeDelta::try_days(call.integer(1)?).and_then(|days| time.checked_add_signed(days)), "o")
}

pub fn date_time_add(call: &Call) -> Resolved {
    let (time, own_format) = time_argument(call)?;
    let (months, span) = parse_duration(&call.text(1)?).ok_or_else(|| call.fail("needs an ISO 8601 duration"))?;
    let shift = if months < 0 { DateTime::checked_sub_months } else { DateTime::checked_add_months };
    let time = shift(time, Months::new(months.unsigned_abs())).and_then(|time| time.checked_add_signed(span));
    show(call, time, &if call.has(2) { call.text(2)? } else { own_format.into() })
}

/// An ISO 8601 duration as its months, whose length varies, and the rest.
fn parse_duration(text: &str) -> Option<(i32, TimeDelta)> {
    const DAY: f64 = 86_400.0;
    let (sign, text) = text.strip_prefix('-').map_or((1.0, text), |rest| (-1.0, rest));
    let text = text.strip_prefix('P').filter(|rest| !rest.is_empty() && !rest.ends_with('T'))?;
    let mut months = 0.0;
    let mut seconds = 0.0;
    let mut in_clock = false;
    for term in text.split_inclusive(|c: char| c.is_ascii_alphabetic()) {
        if term == "T" && !in_clock {
            in_clock = true;
            continue;
        }
        let (amount, unit) = term.split_at_checked(term.len() - 1)?;
        let amount = sign * amount.parse::<f64>().ok()?;
        match (unit, in_clock) {
            ("Y", false) => months += amount * 12.0,
            ("M", false) => months += amount,
            ("W", false) => seconds += amount * 7.0 * DAY,
            ("D", false) => seconds += amount * DAY,
            ("H", true) => seconds += amount * 3600.0,
            ("M", true) => seconds += amount * 60.0,
            ("S", true) => seconds += amount,
            _ => return None,
        }
    }
    Some((months as i32, TimeDelta::try_milliseconds((seconds * 1000.0).round() as i64)?))
}

pub fn from_epoch(call: &Call) -> Resolved {
    show(call, DateTime::from_timestamp(call.integer(0)?, 0), "yyyy-MM-ddTHH:mm:ssZ")
}

pub fn to_epoch(call: &Call) -> Resolved {
    Ok(time_argument(call)?.0.timestamp().into())
}
