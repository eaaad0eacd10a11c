//! What a document demands of its parameters, beyond the constraints on each one.

use std::rc::Rc;

use super::{Kind, Unknown, Value};
use crate::maps::HashSet;

/// A test that the parameters must pass, or else the host refuses to deploy.
#[derive(Clone, Debug)]
pub struct Assertion {
    /// A boolean.
    pub test: Value,
    /// The parameters that the test reads and that have no value.
    pub parameters: Vec<Rc<Unknown>>,
    /// The strings and numbers in it, which are likely to be the values that it allows.
    pub constants: Vec<Value>,
}

pub type Assertions = Rc<[Assertion]>;

impl Assertion {
    /// None for a test that no parameter can change.
    pub fn new(test: Value) -> Option<Self> {
        let (mut parameters, mut constants) = (Vec::new(), Vec::new());
        let mut visited = HashSet::default();
        let mut pending = vec![&test];
        while let Some(value) = pending.pop() {
            match &value.kind {
                Kind::Choice(choice) => {
                    let is_new = visited.insert(choice.serial);
                    if is_new {
                        pending.extend(choice.inputs().iter().rev());
                    }
                }
                Kind::Array(items) => pending.extend(items.iter().rev()),
                Kind::Object(object) => pending.extend(object.iter().map(|member| &member.value)),
                Kind::Unknown(_) | Kind::Partial(_) => {
                    let sources = value.unknowns().into_iter().flat_map(|unknown| unknown.sources());
                    parameters.extend(sources.filter(|source| source.setting.is_some()));
                }
                Kind::Str(_) | Kind::Int(_) if !value.is_secret() => constants.push(value.without_spans()),
                _ => {}
            }
        }
        if parameters.is_empty() {
            return None;
        }
        Some(Self { test, parameters, constants })
    }
}
