//! What the functions that describe a request return.

use crate::expression::{format_time, parse_time};
use crate::value::{Shape, Unknown, Value, identity};

pub struct Context {
    /// The caller's `context` option.
    pub given: Value,
    /// The caller's clock, for `utcNow()` where the context does not fix it.
    pub now: Option<String>,
}

impl Context {
    pub fn get(&self, function: &str) -> Value {
        let given = self.given.find(function);
        if function == "utcNow"
            && let Some(time) = given.and_then(Value::as_str).or(self.now.as_deref()).and_then(parse_time)
        {
            return format_time(time).into();
        }
        given.cloned().unwrap_or_else(|| {
            let cause = format!("{function}() is not known; give `{function}` in --context");
            Unknown::new(identity(("context", function)), Shape::Present, format!("{function}()"), cause).into()
        })
    }
}
