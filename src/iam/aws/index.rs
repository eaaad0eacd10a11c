//! An index of items by ARN, which avoids comparing each ARN with every other.

use bylaw_model::maps::HashMap;

use super::pattern::{Arn, Text, Token};

#[derive(Default)]
pub struct ArnIndex {
    by_name: HashMap<Text, Vec<usize>>,
    /// The items whose name is not known, and which may therefore match any ARN.
    open: Vec<usize>,
}

/// The last field of an ARN, if it is certain to differ from every other spelling.
fn key(arn: &[Token]) -> Option<&[Token]> {
    let name = Arn::parse(arn)?.resource;
    let is_generated = name.iter().any(|token| matches!(token, Token::Generated(_)));
    let has_unknown = name.iter().any(|token| matches!(token, Token::Hole(_)));
    if is_generated || !has_unknown { Some(name) } else { None }
}

/// The text, and then each beginning of it that ends before a `/` or `:`, from the longest.
pub fn stems(text: &[Token]) -> impl Iterator<Item = &[Token]> {
    const MAX_STEMS: usize = 24;
    let ends = text.iter().enumerate().filter(|(_, token)| matches!(token, Token::Char('/' | ':')));
    let ends: Vec<usize> = ends.map(|(end, _)| end).take(MAX_STEMS).chain([text.len()]).collect();
    ends.into_iter().rev().filter_map(|end| text.get(..end))
}

impl ArnIndex {
    /// Adds an item. One without an ARN is a candidate for every lookup.
    pub fn add(&mut self, arn: Option<&[Token]>, item: usize) {
        match arn.and_then(key) {
            Some(name) => self.by_name.entry(name.to_vec()).or_default().push(item),
            None => self.open.push(item),
        }
    }

    /// The items indexed under the name in this ARN, or under a name that contains it.
    pub fn named(&self, arn: &[Token]) -> impl Iterator<Item = usize> {
        let names = Arn::parse(arn).into_iter().flat_map(|arn| stems(arn.resource));
        names.filter_map(|name| self.by_name.get(name)).flatten().copied()
    }

    /// All that may be filed under this ARN, in order.
    pub fn candidates(&self, arn: &[Token]) -> Vec<usize> {
        let mut found = self.open.clone();
        let may_be_any = key(arn).is_none() && arn.iter().any(|token| matches!(token, Token::Hole(_)));
        if may_be_any {
            found.extend(self.by_name.values().flatten());
        } else {
            found.extend(self.named(arn));
        }
        found.sort();
        found
    }
}
