pub use regex_lite::{Error, Regex};
