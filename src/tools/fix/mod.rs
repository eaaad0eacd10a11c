//! Writing a policy's changes into the text that declares a resource.
//!
//! `site` finds the declaration, `draft` changes its tree, and `splice` turns the difference into edits of the text.

mod comments;
mod draft;
mod files;
mod report;
mod rounds;
mod site;
mod splice;
mod style;

pub use report::{FixOutcome, FixReport};
pub use rounds::fix;

pub use draft::Draft;
pub use site::{Site, WrittenFile};
pub use splice::{Splice, splices};

/// The error is why a fix is left, in words.
pub type Attempt<T> = Result<T, String>;

const ANCHORED: &str = "the value or its parent is shared through a YAML anchor, alias or merge key";
const LOOPED: &str = "it is made by a loop";
pub const UNUSUAL: &str = "the text is laid out in a way that cannot be edited safely";
