//! Four-valued logic. Besides yes and no, an answer may depend on a missing fact or on the access request.

use std::ops::{BitAnd, BitOr, Not};

/// Where an `Unknown` meets a `Conditional`, with `&` or with `|`, the result is `Unknown`. `Conditional` promises that
/// the request alone settles the answer, and the missing fact could settle it for every request.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Truth {
    #[default]
    No,
    /// The answer depends on a fact that the inputs lack, and perhaps on the request too.
    Unknown,
    /// The answer depends on the request, and on nothing else.
    Conditional,
    Yes,
}

impl Truth {
    /// Stops at the first `Yes`.
    pub fn any(truths: impl IntoIterator<Item = Truth>) -> Truth {
        let mut result = Truth::No;
        for truth in truths {
            result = result | truth;
            if result == Truth::Yes {
                break;
            }
        }
        result
    }

    /// Stops at the first `No`.
    pub fn all(truths: impl IntoIterator<Item = Truth>) -> Truth {
        !Truth::any(truths.into_iter().map(Not::not))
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
        !(!self | !other)
    }
}

impl BitOr for Truth {
    type Output = Truth;

    fn bitor(self, other: Truth) -> Truth {
        match (self, other) {
            (Truth::Yes, _) | (_, Truth::Yes) => Truth::Yes,
            (Truth::Unknown, _) | (_, Truth::Unknown) => Truth::Unknown,
            (Truth::Conditional, _) | (_, Truth::Conditional) => Truth::Conditional,
            (Truth::No, Truth::No) => Truth::No,
        }
    }
}

impl Not for Truth {
    type Output = Truth;

    fn not(self) -> Truth {
        match self {
            Truth::Yes => Truth::No,
            Truth::No => Truth::Yes,
            open => open,
        }
    }
}
