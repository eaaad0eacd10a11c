//! Parses CEL's timestamps and durations, and applies time zones.

use chrono::{DateTime, Datelike, SecondsFormat, TimeDelta, Timelike, Utc};

use crate::Zones;

const SECOND: i64 = 1_000_000_000;

#[rustfmt::skip]
pub const GETTERS: &[&str] = &[
    "getFullYear", "getMonth", "getDate", "getDayOfMonth", "getDayOfWeek", "getDayOfYear", "getHours", "getMinutes",
    "getSeconds", "getMilliseconds",
];

pub fn in_range(time: Option<DateTime<Utc>>) -> Result<DateTime<Utc>, String> {
    time.filter(|time| (1..=9999).contains(&time.year())).ok_or_else(|| "the timestamp is out of range".into())
}

pub fn parse_timestamp(text: &str) -> Result<DateTime<Utc>, String> {
    // chrono also takes a space for the `T`, and leap seconds.
    let time =
        DateTime::parse_from_rfc3339(text).ok().filter(|it| text.contains('T') && it.nanosecond() < SECOND as u32);
    in_range(Some(time.ok_or_else(|| format!("`{}` is not an RFC 3339 timestamp", text.escape_debug()))?.to_utc()))
}

/// Parses a duration such as `90s` or `-1h30.5m`.
pub fn parse_duration(text: &str) -> Option<i64> {
    let mut rest = text.strip_prefix(['-', '+']).unwrap_or(text);
    if rest == "0" {
        return Some(0);
    }
    let is_numeric = |c: char| c.is_ascii_digit() || c == '.';
    let mut total = 0i128;
    loop {
        let (number, after) = rest.split_at(rest.find(|c| !is_numeric(c))?);
        let unit;
        (unit, rest) = after.split_at(after.find(is_numeric).unwrap_or(after.len()));
        let unit = match unit {
            "h" => 3600 * SECOND,
            "m" => 60 * SECOND,
            "s" => SECOND,
            "ms" => 1_000_000,
            "us" | "µs" => 1000,
            "ns" => 1,
            _ => return None,
        };
        let (whole, fraction) = number.split_once('.').unwrap_or((number, ""));
        let digits: i128 = format!("{whole}{fraction}").parse().ok()?;
        total = total.checked_add(digits.checked_mul(unit.into())? / 10i128.checked_pow(fraction.len() as u32)?)?;
        if rest.is_empty() {
            return i64::try_from(if text.starts_with('-') { -total } else { total }).ok();
        }
    }
}

fn without_trailing_zeros(decimal: &str) -> &str {
    decimal.trim_end_matches('0').trim_end_matches('.')
}

pub fn timestamp_text(time: &DateTime<Utc>) -> String {
    format!("{}Z", without_trailing_zeros(time.to_rfc3339_opts(SecondsFormat::Nanos, true).trim_end_matches('Z')))
}

pub fn duration_text(nanos: i64) -> String {
    let sign = if nanos < 0 { "-" } else { "" };
    format!("{sign}{}s", without_trailing_zeros(&format!("{}.{:09}", (nanos / SECOND).abs(), (nanos % SECOND).abs())))
}

fn fixed_offset(zone: &str) -> Option<i32> {
    let (hours, minutes) = zone.strip_prefix(['-', '+']).unwrap_or(zone).split_once(':')?;
    let below = |digits: &str, limit| digits.parse::<u8>().ok().map(i32::from).filter(|number| *number < limit);
    Some((below(hours, 24)? * 60 + below(minutes, 60)?) * if zone.starts_with('-') { -60 } else { 60 })
}

pub fn timestamp_part(getter: &str, time: &DateTime<Utc>, zone: &str, zones: &Zones) -> Result<i64, String> {
    let offset = match zone {
        "UTC" => Some(0),
        _ if zone.contains(':') => fixed_offset(zone),
        _ => zones(zone, time.timestamp()),
    };
    let local = offset.and_then(|offset| time.checked_add_signed(TimeDelta::seconds(offset.into())));
    let local = local.ok_or_else(|| format!("`{}` is not a time zone", zone.escape_debug()))?;
    Ok(i64::from(match getter {
        "getFullYear" => local.year().unsigned_abs(),
        "getMonth" => local.month0(),
        "getDate" => local.day(),
        "getDayOfMonth" => local.day0(),
        "getDayOfWeek" => local.weekday().num_days_from_sunday(),
        "getDayOfYear" => local.ordinal0(),
        "getHours" => local.hour(),
        "getMinutes" => local.minute(),
        "getSeconds" => local.second(),
        _ => local.timestamp_subsec_millis(),
    }))
}

pub fn duration_part(getter: &str, nanos: i64) -> Option<i64> {
    match getter {
        "getHours" => Some(nanos / (3600 * SECOND)),
        "getMinutes" => Some(nanos / (60 * SECOND)),
        "getSeconds" => Some(nanos / SECOND),
        "getMilliseconds" => Some(nanos % SECOND / 1_000_000),
        _ => None,
    }
}
