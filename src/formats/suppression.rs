//! What a document says about findings that its author accepts.

use std::rc::Rc;

use chrono::{DateTime, Utc};

use crate::error::{Error, Problems, Result};
use crate::expression::parse_time;
use crate::order::Order;
use crate::syntax::keys;
use crate::value::{Span, Value};

#[derive(Clone, Debug)]
pub struct Suppression {
    /// The other tool that it was written for. None for Bylaw's own.
    pub tool: Option<&'static str>,
    /// A policy's name, or the other tool's id of a control.
    pub id: Rc<str>,
    pub reason: Option<Rc<str>>,
    pub expires: Option<DateTime<Utc>>,
    pub span: Span,
}

/// Cheap to clone, and sorted by id.
#[derive(Clone, Debug, Default)]
pub struct Suppressions(Rc<[Suppression]>);

impl Suppressions {
    pub fn all(&self) -> &[Suppression] {
        &self.0
    }

    pub fn with_id<'a>(&'a self, id: &'a str) -> impl Iterator<Item = &'a Suppression> {
        let first = self.0.partition_point(|it| *it.id < *id);
        self.0.iter().skip(first).take_while(move |it| *it.id == *id)
    }
}

impl From<Vec<Suppression>> for Suppressions {
    fn from(mut list: Vec<Suppression>) -> Self {
        if list.is_empty() {
            return Self::default();
        }
        list.order_by(|a, b| a.id.cmp(&b.id));
        Self(list.into())
    }
}

/// A construct's path, then each path above it. No real tree is as deep as the limit.
pub fn path_and_above(path: &str) -> impl Iterator<Item = &str> {
    const DEEPEST: usize = 256;
    std::iter::successors(Some(path), |path| Some(path.rsplit_once('/')?.0)).take(DEEPEST)
}

/// Text that a report may print, once what looks like a secret is taken out of it.
pub(super) fn plain_text(value: &Value) -> Option<&str> {
    if value.is_secret() && !value.is_suspected() { None } else { value.as_str() }
}

impl Suppression {
    /// Reads one of Bylaw's own. An unknown key is refused, since a misspelt `expires` would last for ever.
    pub fn read(entry: &Value, further_keys: &[&str]) -> Result<Self> {
        keys::only(entry, &[&["policy", "reason", "expires"], further_keys].concat(), "a suppression")?;
        let required = |key: &str| {
            let value = keys::required(entry, key, "the suppression")?;
            let text = plain_text(value).map(str::trim).filter(|text| !text.is_empty());
            text.map(Rc::from).ok_or_else(|| Error::new(value.span, format!("`{key}` must be text that is not empty")))
        };
        let expires = entry.find("expires").map(|time| {
            let message = "`expires` must be a date such as 2026-01-31";
            plain_text(time).and_then(parse_time).ok_or_else(|| Error::new(time.span, message))
        });
        let (id, reason) = (required("policy")?, Some(required("reason")?));
        Ok(Self { tool: None, id, reason, expires: expires.transpose()?, span: entry.span })
    }

    pub(super) fn of_tool(tool: &'static str, id: &str, reason: Option<&str>, span: Span) -> Self {
        let reason = reason.map(str::trim).filter(|reason| !reason.is_empty()).map(Rc::from);
        Self { tool: Some(tool), id: id.trim().into(), reason, expires: None, span }
    }

    /// One that checkov writes as an id, a separator and a reason.
    pub(super) fn of_checkov(text: &str, separator: char, span: Span) -> Self {
        let (id, reason) = text.split_once(separator).unwrap_or((text, ""));
        Self::of_tool("checkov", id, Some(reason), span)
    }
}

/// A list of Bylaw's own. A faulty entry is reported, and suppresses nothing.
pub(super) fn read_list(list: &Value, problems: &Problems) -> Vec<Suppression> {
    let entries = keys::items(list, "the suppressions").map_err(|error| problems.error(error)).unwrap_or_default();
    entries.iter().filter_map(|entry| Suppression::read(entry, &[]).map_err(|it| problems.error(it)).ok()).collect()
}

/// Those under `bylaw.suppress` in a resource's metadata, as it is written.
pub(super) fn in_metadata(metadata: Option<&Value>, problems: &Problems) -> Vec<Suppression> {
    let Some(own) = metadata.and_then(|metadata| metadata.find("bylaw")) else { return Vec::new() };
    keys::only(own, &["suppress"], "`bylaw`").unwrap_or_else(|error| problems.error(error));
    own.find("suppress").map(|list| read_list(list, problems)).unwrap_or_default()
}
