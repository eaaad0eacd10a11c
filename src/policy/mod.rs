//! Policies, checked and compiled once.

mod condition;
mod definition;
mod effect;
mod field;
mod keys;
mod load;
mod operator;
mod parameter;
mod rule;
mod vocabulary;

pub use condition::{Comparison, Condition, Count, Counted, FieldName, Subject};
pub use definition::{About, Definition};
pub use effect::Effect;
pub use field::{Field, Step, Target};
pub use load::{Library, Origin};
pub use operator::{Operator, Test, as_flag};
pub use parameter::Arguments;
pub use rule::{Rule, Rules};
pub use vocabulary::Vocabulary;
