//! Caches the results of calls inside an ARM `copy` loop.
//!
//! Bicep repeats a loop's source at each use of an item, as in `items(variables('a'))[copyIndex()].key`. Evaluating
//! that again for each copy would take quadratic time.

use std::cell::RefCell;

use bylaw_model::ids::hash_of;
use bylaw_model::maps::HashMap;
use bylaw_model::value::{Resolved, Value};

use crate::table::Body;
use crate::{Expression, Node};

/// The cache is cleared at this size, which is more calls than one resource has.
const MAX_KEPT: usize = 1024;

/// The values of calls that read nothing but parameters and variables.
#[derive(Default)]
pub struct CallCache(RefCell<HashMap<u64, Value>>);

impl CallCache {
    /// The expression must be outside every lambda, since the key does not cover lambda variables.
    pub(super) fn get_or_evaluate(&self, expression: &Expression, evaluate: &dyn Fn() -> Resolved) -> Resolved {
        if !matches!(expression.node, Node::Call(..)) {
            return evaluate();
        }
        let Some(key) = cache_key(expression) else { return evaluate() };
        if let Some(known) = self.0.borrow().get(&key) {
            return Ok(known.clone());
        }
        let value = evaluate()?;
        let mut kept = self.0.borrow_mut();
        if kept.len() >= MAX_KEPT {
            kept.clear();
        }
        kept.insert(key, value.clone());
        Ok(value)
    }
}

/// A hash of the expression and its span. None if it reads more from the host than parameters and variables.
fn cache_key(expression: &Expression) -> Option<u64> {
    let (name, parts) = match &expression.node {
        Node::Constant(value) => return Some(hash_of((value, value.as_int()))),
        Node::HostCall(name, _) if !matches!(&**name, "parameters" | "variables") => return None,
        Node::Call(function, _) if matches!(function.body, Body::Host) => return None,
        Node::HostCall(name, parts) => (&**name, parts),
        Node::Call(function, parts) => (function.name, parts),
        Node::Array(parts) => ("[]", parts),
        Node::Object(parts) => ("{}", parts),
        Node::Path(parts) => (".", parts),
    };
    let mut key = hash_of((name, expression.span));
    for part in parts {
        key = hash_of((key, cache_key(part)?));
    }
    Some(key)
}
