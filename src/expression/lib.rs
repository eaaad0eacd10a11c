//! The `[function(…)]` language, for rules and for ARM templates.
//!
//! `parser` makes an [`Expression`] of a string, and `evaluator` runs it against a [`Host`]. `table` lists every
//! function, and `functions` has their bodies.

mod call;
mod call_cache;
pub mod codes;
mod evaluator;
mod functions;
mod parser;
mod table;

pub use call_cache::CallCache;
pub use functions::comparison::{culture_order, culture_order_ignoring_case, number_order};
pub use functions::networks::range_contains;
pub use functions::time::{format_time, format_time_as, parse_time};

use std::cell::Cell;

use bylaw_model::diagnostic::Result;
use bylaw_model::value::{Kind, Member, Object, Resolved, Span, Value};
use table::Function;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Dialect {
    Policy,
    Template,
}

/// Identifies one expression. Two expressions with the same text have different ids.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ExpressionId(u64);

impl ExpressionId {
    fn fresh() -> Self {
        thread_local!(static NEXT: Cell<u64> = const { Cell::new(0) });
        Self(NEXT.replace(NEXT.get() + 1))
    }
}

/// A JSON value in which any string may be an expression.
#[derive(Debug)]
pub struct Expression {
    id: ExpressionId,
    node: Node,
    span: Span,
    dialect: Dialect,
}

#[derive(Debug)]
enum Node {
    Constant(Value),
    Array(Vec<Expression>),
    /// Alternating keys and values.
    Object(Vec<Expression>),
    Call(&'static Function, Vec<Expression>),
    HostCall(Box<str>, Vec<Expression>),
    /// A value, then the keys and indexes to follow in it. It is flat, so that a long chain takes no stack.
    Path(Vec<Expression>),
}

/// What surrounds an expression: a rule and its resource, or a template.
pub trait Host {
    /// Runs a function that reads its surroundings, such as `parameters`, `field` or `resourceGroup`.
    /// The name is spelt as Microsoft documents it. The arguments are evaluated, and may be unknowns or choices.
    fn call(&self, function: &str, arguments: &[Value]) -> Resolved;

    /// Whether `"22"` may stand for 22 and `"true"` for true in comparisons, logic and arithmetic.
    fn loose_scalars(&self) -> bool {
        false
    }

    /// Reports the steps of a costly evaluation, so that a host which repeats the expression can limit their total.
    fn charge_steps(&self, _steps: u32, _span: Span) {}

    /// The cache to use while the host repeats expressions with the same parameters and variables, as in a loop.
    fn call_cache(&self) -> Option<&CallCache> {
        None
    }
}

/// A call of a function that the host runs.
pub struct HostCall<'a> {
    pub function: &'a str,
    pub arguments: &'a [Expression],
    /// The string that the call is written in.
    pub span: Span,
}

impl Expression {
    fn new(node: Node, span: Span, dialect: Dialect) -> Self {
        Self { id: ExpressionId::fresh(), node, span, dialect }
    }

    pub fn id(&self) -> ExpressionId {
        self.id
    }

    pub fn compile(value: &Value, dialect: Dialect) -> Result<Self> {
        let as_written = || Self::new(Node::Constant(value.clone()), value.span, dialect);
        Ok(Self::compile_changed(value, dialect)?.unwrap_or_else(as_written))
    }

    /// None if the value has no expression or escape in it, so that the caller can share it instead of copying it.
    fn compile_changed(value: &Value, dialect: Dialect) -> Result<Option<Self>> {
        let children: Vec<Value> = match &value.kind {
            Kind::Str(text) => return parser::parse(text, value.span, dialect),
            Kind::Array(items) => items.to_vec(),
            Kind::Object(members) => {
                members.iter().flat_map(|m| [Value::from(m.key.clone()).at(m.key_span), m.value.clone()]).collect()
            }
            _ => return Ok(None),
        };
        let mut changed = false;
        let mut parts = Vec::with_capacity(children.len());
        for child in children {
            let compiled = Self::compile_changed(&child, dialect)?;
            changed |= compiled.is_some();
            let span = child.span;
            parts.push(compiled.unwrap_or_else(|| Self::new(Node::Constant(child), span, dialect)));
        }
        if !changed {
            return Ok(None);
        }
        Ok(Some(Self::new(container(value, parts), value.span, dialect)))
    }

    /// The value, if it holds no call.
    pub fn constant(&self) -> Option<&Value> {
        if let Node::Constant(value) = &self.node { Some(value) } else { None }
    }

    /// Whether the expression reads only constants and parameters, and so has the same value for every resource.
    pub fn reads_only_parameters(&self) -> bool {
        match &self.node {
            Node::Constant(_) => true,
            Node::HostCall(function, names) => {
                &**function == "parameters" && names.iter().all(|name| name.constant().is_some())
            }
            Node::Call(function, _) if matches!(function.body, table::Body::Host) => false,
            Node::Array(parts) | Node::Object(parts) | Node::Call(_, parts) | Node::Path(parts) => {
                parts.iter().all(Self::reads_only_parameters)
            }
        }
    }

    /// Shows every host call, wherever it is nested, to a checker.
    pub fn visit_host_calls(&self, visit: &mut dyn FnMut(HostCall<'_>)) {
        let parts = match &self.node {
            Node::Constant(_) => return,
            Node::HostCall(function, arguments) => {
                visit(HostCall { function, arguments, span: self.span });
                arguments
            }
            Node::Array(parts) | Node::Object(parts) | Node::Call(_, parts) | Node::Path(parts) => parts,
        };
        for part in parts {
            part.visit_host_calls(visit);
        }
    }

    /// Tells how many arguments each call has, wherever it is nested.
    pub fn visit_arities(&self, visit: &mut dyn FnMut(usize)) {
        let parts = match &self.node {
            Node::Constant(_) => return,
            Node::HostCall(_, arguments) | Node::Call(_, arguments) => {
                visit(arguments.len());
                arguments
            }
            Node::Array(parts) | Node::Object(parts) | Node::Path(parts) => parts,
        };
        for part in parts {
            part.visit_arities(visit);
        }
    }

    pub fn span(&self) -> Span {
        self.span
    }

    /// The result may be or hold unknowns and choices. The host's interrupts pass through.
    pub fn evaluate(&self, host: &dyn Host) -> Resolved {
        evaluator::run(self, host)
    }
}

/// The node for an array or object with these parts. It is a constant if all the parts are, as when they only had `[[`
/// escapes.
fn container(written: &Value, parts: Vec<Expression>) -> Node {
    match constant_container(written, &parts) {
        Some(constant) => Node::Constant(constant.at(written.span)),
        None if written.as_array().is_some() => Node::Array(parts),
        None => Node::Object(parts),
    }
}

fn constant_container(written: &Value, parts: &[Expression]) -> Option<Value> {
    let constants: Vec<Value> = parts.iter().map(|part| part.constant().cloned()).collect::<Option<_>>()?;
    if written.as_array().is_some() {
        return Some(constants.into());
    }
    let mut members = Vec::new();
    for [key, value] in constants.as_chunks().0 {
        members.push(Member { key: key.as_str()?.into(), key_span: key.span, value: value.clone() });
    }
    bylaw_syntax::refuse_duplicates(&members).ok()?;
    Some(Object::new(members).into())
}
