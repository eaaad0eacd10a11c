//! What a document says about findings that its author accepts.

use std::rc::Rc;

use chrono::{DateTime, Utc};

use crate::value::Span;

#[derive(Clone, Debug)]
pub struct Suppression {
    /// The other tool that the suppression was written for. None for Bylaw's own.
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
        list.sort_by(|a, b| a.id.cmp(&b.id));
        Self(list.into())
    }
}

/// A construct's path, then each path above it. No real tree is as deep as the limit.
pub fn path_and_above(path: &str) -> impl Iterator<Item = &str> {
    const DEEPEST: usize = 256;
    std::iter::successors(Some(path), |path| Some(path.rsplit_once('/')?.0)).take(DEEPEST)
}

impl Suppression {
    /// A suppression that was written for another tool.
    pub fn of_tool(tool: &'static str, id: &str, reason: Option<&str>, span: Span) -> Self {
        let reason = reason.map(str::trim).filter(|reason| !reason.is_empty()).map(Rc::from);
        Self { tool: Some(tool), id: id.trim().into(), reason, expires: None, span }
    }

    /// A checkov suppression, which is written as an id, a separator and a reason.
    pub fn of_checkov(text: &str, separator: char, span: Span) -> Self {
        let (id, reason) = text.split_once(separator).unwrap_or((text, ""));
        Self::of_tool("checkov", id, Some(reason), span)
    }
}
