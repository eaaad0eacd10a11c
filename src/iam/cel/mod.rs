//! Google's IAM Conditions: a subset of CEL.

use chrono::{DateTime, Utc};

use super::Zones;
use crate::value::Value;

pub struct Program {}

pub enum Verdict {
    Holds(bool),
    /// It grants nothing, and a deny applies.
    Fails(String),
    /// The part of the expression that the context leaves open, as CEL.
    Remains(String),
}

impl Program {
    pub fn parse(text: &str) -> Result<Self, String> {
        todo!()
    }

    /// The context is complete, so an attribute that it lacks is an error.
    pub fn evaluate(&self, context: &Value, zones: &Zones) -> Result<Value, String> {
        todo!()
    }

    /// An attribute that the context lacks is unknown, and one that it gives as null is known to be absent.
    pub fn decide(&self, context: &Value, zones: &Zones) -> Verdict {
        todo!()
    }

    /// The time after which the condition can never hold, if `request.time` bounds it.
    pub fn expiry(&self) -> Option<DateTime<Utc>> {
        todo!()
    }

    /// `&&`, `||` and `!`, of which Google allows twelve.
    pub fn logical_operators(&self) -> usize {
        todo!()
    }

    /// Each attribute and function that it uses, such as `request.time`, `resource.matchTag` and `startsWith`.
    pub fn uses(&self) -> Vec<String> {
        todo!()
    }

    /// Those of them that IAM does not have at all.
    pub fn unsupported(&self) -> Vec<String> {
        todo!()
    }
}
