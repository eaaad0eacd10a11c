//! Stands in for the regex crate inside jsonpath-rust, so that `match` and `search` in a JSONPath have the same syntax
//! and limits as every other regular expression in Bylaw.

pub use bylaw_regex::Error;
use bylaw_regex::record_limit_error;

#[derive(Clone, Debug)]
pub struct Regex(bylaw_regex::Regex);

impl Regex {
    pub fn new(pattern: &str) -> Result<Self, Error> {
        bylaw_regex::Regex::new(pattern).map(Self).inspect_err(record_limit_error)
    }

    pub fn as_str(&self) -> &str {
        self.0.as_str()
    }

    pub fn is_match(&self, text: &str) -> bool {
        self.0.is_match(text).inspect_err(record_limit_error).unwrap_or(false)
    }

    /// jsonpath-rust asks only whether there is a match.
    pub fn find(&self, text: &str) -> Option<()> {
        self.is_match(text).then_some(())
    }
}
