//! Logic with answers that are open, for either of two reasons.

use std::ops::{BitAnd, BitOr, Not};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Truth {
    #[default]
    No,
    /// It depends on a fact that the inputs lack.
    Unknown,
    /// It depends on the request.
    Conditional,
    Yes,
}

impl Truth {
    pub fn any(truths: impl IntoIterator<Item = Truth>) -> Truth {
        let mut most = Truth::No;
        for truth in truths {
            most = most | truth;
            if most == Truth::Yes {
                break;
            }
        }
        most
    }

    pub fn all(truths: impl IntoIterator<Item = Truth>) -> Truth {
        truths.into_iter().fold(Truth::Yes, Truth::min)
    }

    pub fn is_open(self) -> bool {
        matches!(self, Truth::Unknown | Truth::Conditional)
    }

    pub fn negated_if(self, negated: bool) -> Truth {
        if negated { !self } else { self }
    }
}

impl From<bool> for Truth {
    fn from(holds: bool) -> Self {
        if holds { Truth::Yes } else { Truth::No }
    }
}

impl BitAnd for Truth {
    type Output = Truth;

    fn bitand(self, other: Truth) -> Truth {
        self.min(other)
    }
}

impl BitOr for Truth {
    type Output = Truth;

    fn bitor(self, other: Truth) -> Truth {
        self.max(other)
    }
}

impl Not for Truth {
    type Output = Truth;

    fn not(self) -> Truth {
        if self.is_open() { self } else { (self == Truth::No).into() }
    }
}
