//! Limits the work of evaluating one rule on one resource. Past a limit, the verdict is unknown.

use std::cell::Cell;

use bylaw_model::ids::UnknownId;
use bylaw_model::limits;
use bylaw_model::value::{Shape, Unknown};

#[derive(Clone, Copy, Hash)]
pub enum Limit {
    Branches,
    Counted,
}

impl Limit {
    /// What a verdict depends on once this limit is reached.
    pub fn unknown(self) -> Unknown {
        let (limit, what) = match self {
            Self::Branches => (limits::BRANCHES, "branches"),
            Self::Counted => (limits::COUNTED, "counted members"),
        };
        let cause = format!("the rule reached the limit of {limit} {what} on this resource");
        Unknown::new(self.unknown_id(), Shape::Any, "?", cause)
    }

    fn unknown_id(self) -> UnknownId {
        UnknownId::of(("budget", self as u8))
    }
}

/// Whether an unknown stands for a limit that was reached.
pub fn is_past_limit(unknown: &Unknown) -> bool {
    unknown.id == Limit::Branches.unknown_id() || unknown.id == Limit::Counted.unknown_id()
}

#[derive(Clone, Copy)]
pub struct Work {
    /// How many answers to questions about unknowns were tried.
    pub branches: u32,
    /// Members that counts visit, and steps of costly expressions.
    pub counted: u32,
}

impl Work {
    pub const NONE: Self = Self { branches: 0, counted: 0 };
    /// What one judgement may do.
    pub const LIMIT: Self = Self { branches: limits::BRANCHES, counted: limits::COUNTED };

    pub fn plus(self, other: Self) -> Self {
        Self {
            branches: self.branches.saturating_add(other.branches),
            counted: self.counted.saturating_add(other.counted),
        }
    }

    fn minus(self, other: Self) -> Self {
        Self {
            branches: self.branches.saturating_sub(other.branches),
            counted: self.counted.saturating_sub(other.counted),
        }
    }
}

pub struct Budget {
    spent: Cell<Work>,
    /// The most that one call of [`Budget::separately`] may do.
    pub allowance: Work,
}

impl Default for Budget {
    fn default() -> Self {
        Self { spent: Cell::new(Work::NONE), allowance: Work::LIMIT }
    }
}

impl Budget {
    pub fn spend_branches(&self, branches: u32) {
        self.spent.set(self.spent.get().plus(Work { branches, counted: 0 }));
    }

    pub fn spend_counted(&self, counted: u32) {
        self.spent.set(self.spent.get().plus(Work { branches: 0, counted }));
    }

    pub fn use_up_branches(&self) {
        self.spent.set(Work { branches: limits::BRANCHES, ..self.spent.get() });
    }

    pub fn is_out_of_branches(&self) -> bool {
        self.spent.get().branches >= limits::BRANCHES
    }

    pub fn has_counted_too_many(&self) -> bool {
        self.spent.get().counted > limits::COUNTED
    }

    /// Runs something on a budget of its own, which leaves this one as it was. Returns the work that it did.
    pub fn separately(&self, most_branches: u32, run: impl FnOnce()) -> Work {
        let allowed = Work { branches: most_branches.min(self.allowance.branches), ..self.allowance };
        // The limits are fixed, so a smaller budget is one that starts partly spent.
        let start = Work::LIMIT.minus(allowed);
        let outer = self.spent.replace(start);
        run();
        self.spent.replace(outer).minus(start)
    }
}
