//! Bicep writes a loop's source again at each use of an item, as in `items(variables('a'))[copyIndex()].key`. Worked
//! out anew for each copy, that would take quadratic time.

use std::cell::RefCell;

use bylaw_model::ids::hash_of;
use bylaw_model::maps::HashMap;
use bylaw_model::value::{Resolved, Value};

use crate::table::Body;
use crate::{Expression, Node};

/// More than one resource has.
const MOST_KEPT: usize = 1024;

/// The values of calls that read nothing but parameters and variables.
#[derive(Default)]
pub struct CallCache(RefCell<HashMap<u64, Value>>);

impl CallCache {
    /// The expression must be outside every lambda.
    pub(super) fn recall(&self, expression: &Expression, evaluate: &dyn Fn() -> Resolved) -> Resolved {
        let is_call = matches!(expression.node, Node::Call(..));
        let Some(key) = is_call.then(|| digest(expression)).flatten() else { return evaluate() };
        if let Some(known) = self.0.borrow().get(&key) {
            return Ok(known.clone());
        }
        let value = evaluate()?;
        let mut kept = self.0.borrow_mut();
        if kept.len() >= MOST_KEPT {
            kept.clear();
        }
        kept.insert(key, value.clone());
        Ok(value)
    }
}

/// Of what is written, and where. None if it reads anything else from the host.
fn digest(expression: &Expression) -> Option<u64> {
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
    parts.iter().try_fold(hash_of((name, expression.span)), |before, part| Some(hash_of((before, digest(part)?))))
}
