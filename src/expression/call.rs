//! The evaluated arguments of one call, read as the kinds that a function wants.

use std::borrow::Cow;

use bylaw_model::limits;
use bylaw_model::value::{Interrupt, Kind, Resolved, Shape, Unknown, Value, World};

use crate::Dialect;

/// All of a call but its arguments, which a deferred computation carries along.
#[derive(Clone, Copy)]
pub struct Context {
    pub name: &'static str,
    pub dialect: Dialect,
    pub loose_scalars: bool,
}

impl Context {
    pub fn fail(self, problem: &str) -> Interrupt {
        Interrupt::failed(format!("`{}` {problem}", self.name))
    }

    pub fn wanted(self, wanted: &str, found: &Value) -> Interrupt {
        self.fail(&format!("needs {wanted}, not {}", found.kind_name()))
    }

    /// Whether this is a null that stands for an empty string or collection, as it does in a rule.
    pub fn tolerates(self, value: &Value) -> bool {
        self.dialect == Dialect::Policy && value.is_nothing()
    }

    /// Refuses a result of this many bytes before it is built.
    pub fn make_room(self, bytes: usize) -> Resolved<()> {
        if bytes > limits::COMPUTED_SIZE as usize {
            return Err(self.fail(&format!("gives a result over the limit of {} MB", limits::COMPUTED_SIZE >> 20)));
        }
        Ok(())
    }

    /// A string as the number that it spells, where the host allows that.
    pub fn numeric(self, value: &Value) -> Value {
        value.spelt_number().filter(|_| self.loose_scalars).unwrap_or_else(|| value.clone())
    }

    pub fn boolean(self, value: &Value) -> Option<bool> {
        value.as_bool().or_else(|| spelt_boolean(value.as_str().filter(|_| self.loose_scalars)?))
    }

    /// Whether a child of a container turns out to be absent. Only the documents that rules read have such children.
    pub fn vanishes(self, child: &Value, world: &World) -> Resolved<bool> {
        Ok(self.dialect == Dialect::Policy
            && matches!(child.kind, Kind::Choice(_))
            && world.observe(child)?.is_absent())
    }

    /// The first `most` of the children that are there.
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
            if !self.vanishes(child, world)? {
                present.push(child.clone());
            }
        }
        Ok(present)
    }
}

pub fn spelt_boolean(text: &str) -> Option<bool> {
    [("true", true), ("false", false)].iter().find(|(word, _)| text.eq_ignore_ascii_case(word)).map(|(_, value)| *value)
}

/// Null in place of an absent value, which a container would drop.
pub fn or_null(value: &Value) -> Value {
    if value.is_absent() { Value::null() } else { value.clone() }
}

pub struct Call<'a> {
    pub context: Context,
    pub arguments: &'a [Value],
}

impl std::ops::Deref for Call<'_> {
    type Target = Context;

    fn deref(&self) -> &Context {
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

    pub fn is_known(&self) -> bool {
        self.arguments.iter().all(Value::is_known)
    }

    /// The result of this call, when the arguments do not tell it.
    pub fn unknown(&self, shape: Shape) -> Value {
        Unknown::derived(self.name, self.arguments, shape).into()
    }

    pub fn text(&self, index: usize) -> Resolved<Cow<'_, str>> {
        let value = self.get(index);
        match value.text() {
            Some(text) if self.loose_scalars || value.as_str().is_some() => Ok(text),
            _ if self.tolerates(value) => Ok("".into()),
            _ => Err(self.wanted("a string", value)),
        }
    }

    pub fn integer(&self, index: usize) -> Resolved<i64> {
        self.numeric(self.get(index)).as_int().ok_or_else(|| self.wanted("an integer", self.get(index)))
    }

    /// An integer as a number of items, of which a negative one is none.
    pub fn count(&self, index: usize) -> Resolved<usize> {
        Ok(usize::try_from(self.integer(index)?.max(0)).unwrap_or(usize::MAX))
    }

    pub fn array(&self, index: usize) -> Resolved<&[Value]> {
        let value = self.get(index);
        if value.as_array().is_some() || self.tolerates(value) {
            return Ok(value.items());
        }
        Err(self.wanted("an array", value))
    }
}
