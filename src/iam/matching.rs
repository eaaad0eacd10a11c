//! The `Match`: whether a binding applies to a request, and if that is not certain, which facts would decide it.

use bylaw_model::truth::Truth;

#[derive(Clone)]
pub struct Match {
    pub truth: Truth,
    /// Each missing fact and each condition that remains. Empty unless the truth is open.
    pub needs: Vec<String>,
}

impl From<bool> for Match {
    fn from(holds: bool) -> Self {
        if holds { Match::YES } else { Match::NO }
    }
}

impl Match {
    pub const YES: Match = Match { truth: Truth::Yes, needs: Vec::new() };
    pub const NO: Match = Match { truth: Truth::No, needs: Vec::new() };

    /// `need` says which fact is missing, and how to supply it.
    pub fn unknown(need: impl Into<String>) -> Self {
        Self { truth: Truth::Unknown, needs: vec![need.into()] }
    }

    /// A match that holds if `needs` is empty, and is otherwise unknown.
    pub fn unless_missing(needs: Vec<String>) -> Self {
        Self { truth: if needs.is_empty() { Truth::Yes } else { Truth::Unknown }, needs }
    }

    pub fn conditional(condition: String) -> Self {
        Self { truth: Truth::Conditional, needs: vec![condition] }
    }

    pub fn is_yes(&self) -> bool {
        self.truth == Truth::Yes
    }

    pub fn is_no(&self) -> bool {
        self.truth == Truth::No
    }

    pub fn negated(self) -> Self {
        Self { truth: !self.truth, needs: self.needs }
    }

    /// Calls `other` only if this may hold.
    pub fn and(mut self, other: impl FnOnce() -> Match) -> Self {
        if self.is_no() {
            return self;
        }
        let other = other();
        if other.is_no() {
            return other;
        }
        self.truth = self.truth & other.truth;
        self.needs.extend(other.needs);
        self
    }

    /// Stops at the first that certainly holds.
    pub fn any(matches: impl IntoIterator<Item = Match>) -> Self {
        let mut result = Match::NO;
        for next in matches {
            if next.is_yes() {
                return next;
            }
            result.truth = result.truth | next.truth;
            result.needs.extend(next.needs);
        }
        result
    }

    /// Keeps only the first need, where there are so many alternatives that listing them all would bury the answer.
    pub fn with_first_need_only(mut self) -> Self {
        self.needs.truncate(1);
        self
    }
}
