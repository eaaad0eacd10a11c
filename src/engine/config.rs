//! The config file, `bylaw.config.yaml`. This checks it, and the caller turns its settings into options.

use bylaw_formats::read_suppression;
use bylaw_model::codes::UNCODED;
use bylaw_model::diagnostic::{Diagnostic, Problems, Result};
use bylaw_model::suppression::Suppression;
use bylaw_model::value::{Member, Value};
use bylaw_policy::ChosenEffects;
use bylaw_report::Problem;
use bylaw_syntax::{Files, keys};

use crate::{Data, Refusal, Source, load_data};

const VERSION: i64 = 1;
const KEYS: &[&str] = &[
    "version",
    "paths",
    "policies",
    "packs",
    "policyParameters",
    "parameters",
    "context",
    "failOn",
    "suppressions",
    "aliases",
    "roles",
    "effects",
    "ignore",
    "baseline",
];

/// A suppression that is written apart from the resources that it covers.
pub struct Listed<'a> {
    pub suppression: Suppression,
    pub resource: Option<&'a str>,
    pub file: Option<&'a str>,
    pub construct: Option<&'a str>,
}

impl<'a> Listed<'a> {
    pub fn read_all(list: &'a Value, problems: &Problems) -> Vec<Self> {
        let entries = if list.is_nothing() { Ok(&[][..]) } else { keys::items(list, "`suppressions`") };
        let entries = entries.map_err(|error| problems.error(error)).unwrap_or_default();
        entries.iter().filter_map(|entry| Self::read(entry).map_err(|error| problems.error(error)).ok()).collect()
    }

    fn read(entry: &'a Value) -> Result<Self> {
        let suppression = read_suppression(entry, &["resource", "file", "construct"])?;
        // A key that is left empty must not widen the suppression.
        let text =
            |key: &str| {
                let value = &entry.as_object()?.member(key, true)?.value;
                let text = value.as_str().filter(|text| !text.is_empty());
                Some(text.ok_or_else(|| {
                    Diagnostic::new(UNCODED, value.span, format!("`{key}` must be text that is not empty"))
                }))
            };
        match (text("resource").transpose()?, text("file").transpose()?, text("construct").transpose()?) {
            (None, None, None) => Err(Diagnostic::new(
                UNCODED,
                entry.span,
                "the suppression needs a `resource`, a `file` or a `construct`",
            )),
            (resource, file, construct) => Ok(Self { suppression, resource, file, construct }),
        }
    }
}

/// The settings of a config file that has no mistake.
pub fn parse_config(source: Source) -> Result<Data, Refusal> {
    load(source, &mut Files::default())
}

pub fn load(source: Source, files: &mut Files) -> Result<Data, Refusal> {
    let (data, problems) = (load_data(source, files)?, Problems::default());
    let config = &data.value;
    // The keys of another version are not this one's to judge.
    match check_version(config) {
        Ok(()) => config.members().iter().filter_map(|it| check(it, &problems).err()).for_each(|it| problems.error(it)),
        Err(error) => problems.error(error),
    }
    Refusal::unless_clean(Problem::locate_all(&problems, files))?;
    Ok(data)
}

fn check_version(config: &Value) -> Result<()> {
    let version = keys::required(config, "version", "the config file")?;
    let message = format!("unknown `version`; this release of Bylaw reads `version: {VERSION}`");
    if version.as_int() == Some(VERSION) { Ok(()) } else { Err(Diagnostic::new(UNCODED, version.span, message)) }
}

fn check(member: &Member, problems: &Problems) -> Result<()> {
    let Member { key, value, .. } = member;
    let what = format!("`{key}`");
    match &**key {
        key if !KEYS.contains(&key) => Err(keys::unknown_key(member, "the config file", KEYS.iter().copied())),
        _ if value.is_nothing() => Ok(()),
        "paths" | "policies" | "packs" | "failOn" | "aliases" | "roles" | "ignore" => {
            keys::items(value, &what).and(keys::texts(value)).map(drop)
        }
        "policyParameters" | "parameters" | "context" => keys::members(value, &what).map(drop),
        "baseline" => keys::string(value, &what).map(drop),
        "effects" => {
            ChosenEffects::read(value, problems);
            Ok(())
        }
        "suppressions" => {
            Listed::read_all(value, problems);
            Ok(())
        }
        _ => Ok(()),
    }
}
