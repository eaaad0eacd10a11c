//! Reports as text, with a file for each kind of output.

pub mod access_outline;
pub mod listing;
pub mod markdown;
pub mod terminal;
pub mod text;
pub mod wording;
