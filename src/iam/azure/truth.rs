//! Yes, no, or what it would take to tell.

use bylaw_model::value::Value;

#[derive(Clone, PartialEq)]
pub enum Truth {
    Yes,
    No,
    /// It is unknown if a fact is missing, and otherwise depends on the request.
    Open {
        lacks_fact: bool,
        needs: Vec<String>,
    },
}

impl From<bool> for Truth {
    fn from(holds: bool) -> Self {
        if holds { Truth::Yes } else { Truth::No }
    }
}

impl Truth {
    pub fn unknown(need: impl Into<String>) -> Self {
        Truth::Open { lacks_fact: true, needs: vec![need.into()] }
    }

    pub fn conditional(need: String) -> Self {
        Truth::Open { lacks_fact: false, needs: vec![need] }
    }

    /// For a value that is not a known string.
    pub fn waiting_on(value: &Value) -> Self {
        match value.unknowns().first() {
            Some(unknown) => Truth::unknown(&*unknown.cause),
            None => Truth::unknown(format!("a role or an assignment has {} where a string belongs", value.kind_name())),
        }
    }

    pub fn negated(self) -> Self {
        match self {
            Truth::Yes => Truth::No,
            Truth::No => Truth::Yes,
            open => open,
        }
    }

    pub fn and(self, other: impl FnOnce() -> Truth) -> Self {
        let Truth::Open { lacks_fact, mut needs } = self else {
            return if self == Truth::No { self } else { other() };
        };
        match other() {
            Truth::No => Truth::No,
            Truth::Yes => Truth::Open { lacks_fact, needs },
            Truth::Open { lacks_fact: also, needs: more } => {
                needs.extend(more);
                Truth::Open { lacks_fact: lacks_fact || also, needs }
            }
        }
    }

    pub fn any(truths: impl IntoIterator<Item = Truth>) -> Self {
        truths.into_iter().fold(Truth::Yes, |none, truth| none.and(|| truth.negated())).negated()
    }
}
