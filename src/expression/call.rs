//! Gives a function its evaluated arguments as the types that it needs, and words the error when one does not fit.

use std::borrow::Cow;

use bylaw_model::limits;
use bylaw_model::value::{Interrupt, Kind, Resolved, Shape, Unknown, Value, World};

use crate::Dialect;

/// Everything about a call except its arguments. It is `Copy`, so that a deferred computation can keep it.
#[derive(Clone, Copy)]
pub struct CallContext {
    pub name: &'static str,
    pub dialect: Dialect,
    pub loose_scalars: bool,
}

impl CallContext {
    pub fn fail(self, problem: &str) -> Interrupt {
        Interrupt::failed(format!("`{}` {problem}", self.name))
    }

    pub fn wrong_kind(self, wanted: &str, found: &Value) -> Interrupt {
        self.fail(&format!("needs {wanted}, not {}", found.kind_name()))
    }

    /// Whether this is a null that stands for an empty string or collection, as it does in a rule.
    pub fn treats_as_empty(self, value: &Value) -> bool {
        self.dialect == Dialect::Policy && value.is_nothing()
    }

    /// Refuses a result of this many bytes before it is built.
    pub fn check_size(self, bytes: usize) -> Resolved<()> {
        if bytes > limits::COMPUTED_SIZE as usize {
            return Err(self.fail(&format!("gives a result over the limit of {} MB", limits::COMPUTED_SIZE >> 20)));
        }
        Ok(())
    }

    /// Converts a string to the number that it spells, where the host allows that.
    pub fn numeric(self, value: &Value) -> Value {
        if self.loose_scalars
            && let Some(number) = value.spelt_number()
        {
            return number;
        }
        value.clone()
    }

    /// A boolean, or a string that spells one where the host allows that.
    pub fn boolean(self, value: &Value) -> Option<bool> {
        match value.as_str() {
            Some(text) if self.loose_scalars => spelt_boolean(text),
            _ => value.as_bool(),
        }
    }

    /// Whether a child of a container turns out to be absent. Only the documents that rules read have such children.
    pub fn is_left_out(self, child: &Value, world: &World) -> Resolved<bool> {
        Ok(self.dialect == Dialect::Policy
            && matches!(child.kind, Kind::Choice(_))
            && world.observe(child)?.is_absent())
    }

    /// The first `most` children that do not turn out to be absent.
    pub fn present(
        self,
        children: &mut dyn Iterator<Item = &Value>,
        most: usize,
        world: &World,
    ) -> Resolved<Vec<Value>> {
        let mut present = Vec::new();
        while present.len() < most
            && let Some(child) = children.next()
        {
            if !self.is_left_out(child, world)? {
                present.push(child.clone());
            }
        }
        Ok(present)
    }
}

pub fn spelt_boolean(text: &str) -> Option<bool> {
    if text.eq_ignore_ascii_case("true") {
        Some(true)
    } else if text.eq_ignore_ascii_case("false") {
        Some(false)
    } else {
        None
    }
}

/// Null in place of an absent value, which a container would drop.
pub fn or_null(value: &Value) -> Value {
    if value.is_absent() { Value::null() } else { value.clone() }
}

pub struct Call<'a> {
    pub context: CallContext,
    pub arguments: &'a [Value],
}

impl std::ops::Deref for Call<'_> {
    type Target = CallContext;

    fn deref(&self) -> &CallContext {
        &self.context
    }
}

impl Call<'_> {
    pub fn get(&self, index: usize) -> &Value {
        self.arguments.get(index).unwrap_or(const { &Value::ABSENT })
    }

    pub fn has(&self, index: usize) -> bool {
        index < self.arguments.len()
    }

    pub fn after(&self, count: usize) -> &[Value] {
        self.arguments.get(count..).unwrap_or_default()
    }

    pub fn size_of_arguments(&self) -> usize {
        self.arguments.iter().map(|argument| argument.size() as usize).fold(0, usize::saturating_add)
    }

    pub fn is_known(&self) -> bool {
        self.arguments.iter().all(Value::is_known)
    }

    /// An unknown that stands for this call's result, for when the arguments are not known well enough to compute it.
    pub fn unknown(&self, shape: Shape) -> Value {
        Unknown::derived(self.name, self.arguments, shape).into()
    }

    pub fn text(&self, index: usize) -> Resolved<Cow<'_, str>> {
        let value = self.get(index);
        match value.scalar_text() {
            Some(text) if self.loose_scalars || value.as_str().is_some() => Ok(text),
            _ if self.treats_as_empty(value) => Ok("".into()),
            _ => Err(self.wrong_kind("a string", value)),
        }
    }

    pub fn integer(&self, index: usize) -> Resolved<i64> {
        self.numeric(self.get(index)).as_int().ok_or_else(|| self.wrong_kind("an integer", self.get(index)))
    }

    /// An integer as a number of items. A negative one counts as zero.
    pub fn count(&self, index: usize) -> Resolved<usize> {
        Ok(usize::try_from(self.integer(index)?.max(0)).unwrap_or(usize::MAX))
    }

    pub fn array(&self, index: usize) -> Resolved<&[Value]> {
        let value = self.get(index);
        if value.as_array().is_some() || self.treats_as_empty(value) {
            return Ok(value.items());
        }
        Err(self.wrong_kind("an array", value))
    }
}
