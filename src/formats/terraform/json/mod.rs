//! Configuration in JSON, as cdktf writes it, with its expressions evaluated.

mod access;
mod bodies;
mod collections;
mod declarations;
mod expressions;
mod functions;
mod instances;
mod operators;
mod policy_documents;
mod repetition;
mod strings;
mod variables;

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use declarations::Declarations;
pub use declarations::{recognises, wants};

use super::embedded;
use crate::error::Result;
use crate::formats::budget::Budget;
use crate::formats::{Reading, Resource};
use crate::maps::HashMap;
use crate::value::{Shape, Span, Unknown, Value, identity};

/// An error is one that Terraform would have too, and that `try` catches. What Bylaw cannot work out is unknown.
type Evaluated = std::result::Result<Value, Rc<str>>;

/// The files of one folder.
struct Module<'a> {
    reading: &'a Reading<'a>,
    declarations: Declarations,
    stack: u64,
    budget: Budget,
    /// The value of each address that has been read, or none while it is being worked out.
    values: RefCell<HashMap<String, Option<Value>>>,
    instances: RefCell<HashMap<String, Vec<Resource>>>,
    nesting: Cell<u16>,
}

/// Where an expression stands, and the names that loops around it give.
#[derive(Clone, Default)]
struct Scope {
    span: Span,
    names: Vec<(Rc<str>, Value)>,
}

impl Scope {
    fn with(&self, name: &str, value: Value) -> Self {
        let mut inner = self.clone();
        inner.names.push((name.into(), value));
        inner
    }

    fn get(&self, name: &str) -> Option<&Value> {
        self.names.iter().rfind(|(own, _)| &**own == name).map(|(_, value)| value)
    }
}

pub fn read(root: &Value, reading: &Reading<'_>) -> Result<()> {
    let module = Module {
        reading,
        declarations: Declarations::of_folder(root, reading)?,
        stack: Unknown::because("").id,
        budget: Budget::new(root),
        values: RefCell::default(),
        instances: RefCell::default(),
        nesting: 0.into(),
    };
    let mut resources = Vec::new();
    for declaration in module.declarations.iter() {
        let address = &declaration.address;
        match declaration.section {
            "module" => {
                let message = format!(
                    "the resources of `{address}` were not checked: it is a module; check the output of `terraform show -json`"
                );
                reading.problems.gap(declaration.span, message);
            }
            // Each variable is read, so that its secrets are hidden and its value is known to be used.
            "resource" | "variable" => {
                module.value_of(address);
                resources.extend(module.instances.borrow_mut().remove(address).unwrap_or_default());
            }
            _ => {}
        }
    }
    embedded::deploy(module.budget.unless_spent(resources), reading);
    Ok(())
}

impl Module<'_> {
    /// What `var.a`, `local.a`, `aws_vpc.a` or `data.aws_vpc.a` stands for.
    fn value_of(&self, address: &str) -> Value {
        let Some(declaration) = self.declarations.get(address).filter(|it| it.section != "module") else {
            let cause = format!("{address} is not in the JSON files that were read");
            return Unknown::new(identity((self.stack, address)), Shape::Any, address, cause).into();
        };
        if let Some(value) = self.values.borrow().get(address) {
            let cycle = || self.reading.fault(declaration.span, false, &format!("`{address}` refers to itself"));
            return value.clone().unwrap_or_else(cycle);
        }
        self.values.borrow_mut().insert(address.to_owned(), None);
        let value = match declaration.section {
            "variable" => self.variable(declaration),
            "locals" => self.evaluate_json(&declaration.body, &Scope::default()),
            _ => self.instantiate(declaration),
        };
        self.values.borrow_mut().insert(address.to_owned(), Some(value.clone()));
        value
    }

    fn spend(&self, span: Span, iterations: usize, bytes: u32) -> bool {
        self.budget.spend(self.reading.problems, span, iterations, bytes)
    }

    /// Evaluates one level further down, unless that is too deep or the budget is spent.
    fn deeper(&self, span: Span, evaluate: impl FnOnce() -> Evaluated) -> Evaluated {
        const STEP_COST: u32 = 8;
        let nesting = self.nesting.get();
        if nesting >= crate::limits::DEPTH {
            let message = format!("expressions and references are nested more than {nesting} levels deep");
            return Ok(self.reading.fault(span, true, &message));
        }
        if !self.spend(span, 0, STEP_COST) {
            return Ok(Unknown::because("the configuration is too large to evaluate").into());
        }
        self.nesting.set(nesting + 1);
        let result = evaluate();
        self.nesting.set(nesting);
        result
    }
}
