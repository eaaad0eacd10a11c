//! regex-lite within the limits that `docs/limits.md` states.

use std::cell::Cell;

use regex_lite::RegexBuilder;
pub use regex_lite::{Error, escape};

/// Bytes of a compiled expression.
const LARGEST: usize = 256 << 10;
/// Matching takes time in proportion to the compiled size times the length of the text.
const MOST_WORK: usize = 1 << 30;

const TOO_LARGE: &str = "a regular expression is over the limit of 256 kB compiled or 50 groups deep";
const TOO_SLOW: &str =
    "the compiled size of a regular expression times the length of its text is over the limit of 1 GB";

thread_local!(static REFUSAL: Cell<Option<&'static str>> = const { Cell::new(None) });

/// Runs `work`, and fails if an expression in it was past a limit. jsonpath-rust would take that for "no match".
pub fn within_limits<T>(work: impl FnOnce() -> T) -> Result<T, &'static str> {
    REFUSAL.set(None);
    let result = work();
    REFUSAL.take().map_or(Ok(result), Err)
}

#[derive(Clone, Debug)]
pub struct Regex(regex_lite::Regex);

fn compile(pattern: &str, size: usize) -> Result<regex_lite::Regex, Error> {
    RegexBuilder::new(pattern).size_limit(size).build()
}

impl Regex {
    pub fn new(pattern: &str) -> Result<Self, Error> {
        compile(pattern, LARGEST).map(Self).inspect_err(|error| {
            let message = error.to_string();
            if message.contains("size limit") || message.contains("too much nesting") {
                REFUSAL.set(Some(TOO_LARGE));
            }
        })
    }

    pub fn as_str(&self) -> &str {
        self.0.as_str()
    }

    /// To be called inside [`within_limits`].
    pub fn is_match(&self, text: &str) -> bool {
        // The library tells an expression's size only by refusing to compile it.
        let affordable = MOST_WORK / text.len().max(1);
        if affordable < LARGEST && compile(self.as_str(), affordable).is_err() {
            REFUSAL.set(Some(TOO_SLOW));
            return false;
        }
        self.0.is_match(text)
    }

    /// jsonpath-rust asks only whether there is a match.
    pub fn find(&self, text: &str) -> Option<()> {
        self.is_match(text).then_some(())
    }
}
