//! Configuration in JSON, as cdktf writes it, with its expressions evaluated.

mod access;
mod bodies;
mod collections;
mod conditionals;
mod constraints;
mod declarations;
mod dependencies;
mod equality;
mod expressions;
mod folder;
mod functions;
mod hcl_files;
mod instances;
mod module_calls;
mod numbers;
mod operators;
mod overrides;
mod policy_documents;
mod repetition;
mod sets;
mod strings;
mod types;
mod unknowns;
mod validations;
mod variables;

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use bylaw_model::codes::OVER_LIMIT;
use bylaw_model::diagnostic::{Result, Severity};
use bylaw_model::ids::{StackId, UnknownId};
use bylaw_model::maps::{HashMap, HashSet};
use bylaw_model::resource::{Conventions, Resource};
use bylaw_model::value::{Candidates, Shape, Span, Unknown, Value};
use bylaw_syntax::folder_of;
use conditionals::Isolated;
use declarations::{Declaration, Declarations, Section};
use dependencies::Dependencies;

use super::addresses::type_of;
use super::{CONVENTIONS, embedded};
use crate::common::budget::Budget;
use crate::{Reading, codes};

pub use declarations::{recognises, wants};
pub use folder::{Role, is_json_configuration};
pub use hcl_files::variable_values;
use module_calls::ModuleCalls;

static JSON_CONVENTIONS: Conventions = Conventions { converts_strings: true, ..CONVENTIONS };

static PARTIAL_CONVENTIONS: Conventions = Conventions { lists_everything: false, ..JSON_CONVENTIONS };

/// An `Err` is an error that Terraform would report too, and that `try` catches. What Bylaw cannot compute is unknown.
type Evaluated = std::result::Result<Value, Rc<str>>;

/// The evaluation state of one Terraform module, which is the files of one folder.
struct Module<'a> {
    reading: &'a Reading<'a>,
    declarations: Declarations,
    stack: StackId,
    budget: Budget,
    /// The value of each address that has been read, or none while it is being worked out.
    values: RefCell<HashMap<String, Option<Value>>>,
    instances: RefCell<HashMap<String, Vec<Resource>>>,
    nesting: Cell<u16>,
    /// Set when Terraform may refuse a part of the expression that is being evaluated, which matters inside `try`.
    may_fail: Cell<bool>,
    declared_types: HashSet<String>,
    /// Where another folder calls this one as a module, the arguments that it gives.
    arguments: Option<&'a HashSet<String>>,
    /// The address whose value is being worked out.
    reader: RefCell<Option<String>>,
    dependencies: RefCell<Dependencies>,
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
    let file_name = reading.files.get(root.span.file).map(|file| file.name.to_string()).unwrap_or_default();
    let declarations = Declarations::of_folder(root, &file_name, reading)?;
    let calls = reading.state.get_or_init(|| ModuleCalls::in_run(reading));
    let resources = declarations.iter().filter(|it| it.section == Section::Resource);
    let declared_types = resources.map(|it| type_of(&it.address).to_owned()).collect();
    let module = Module {
        reading,
        declarations,
        declared_types,
        may_fail: false.into(),
        arguments: calls.arguments(&folder_of(&file_name)),
        reader: RefCell::default(),
        dependencies: RefCell::default(),
        stack: StackId::fresh(),
        budget: Budget::new(root),
        values: RefCell::default(),
        instances: RefCell::default(),
        nesting: 0.into(),
    };
    for declaration in module.declarations.iter() {
        match declaration.section {
            Section::Module => module.read_module_call(declaration, &file_name),
            // Each variable is read, so that its secrets are hidden and its value is known to be used.
            Section::Resource | Section::Variable => {
                module.value_of(&declaration.address);
            }
            _ => {}
        }
    }
    let mut resources = module.resources();
    let assertions = module.assertions();
    for resource in &mut resources {
        resource.set_assertions(&assertions);
    }
    embedded::deploy(module.budget.unless_spent(resources), reading);
    Ok(())
}

impl Module<'_> {
    fn read_module_call(&self, call: &Declaration, file_name: &str) {
        let address = &call.address;
        if self.declarations.given.contains(address) {
            let message = format!(
                "the resources of `{address}` were not checked: it is a module; check the output of `terraform show -json`"
            );
            self.reading.problems.gap(codes::UNREAD_TEMPLATE, call.span, message);
        }
        // This keeps the module in the same part of a large run.
        if let Some(folder) = module_calls::called_folder(file_name, &call.body) {
            self.reading.workspace.note_missing(folder);
        }
        // The arguments are read only to learn which resources the module is told of.
        self.reader.replace(Some(address.clone()));
        self.body(call.body.members(), &Scope::default());
        self.reader.take();
    }

    /// The resources of the given files, and those of the folder's other files that references tie to them.
    fn resources(&self) -> Vec<Resource> {
        let (declarations, dependencies) = (&self.declarations, self.dependencies.borrow());
        let addresses_in = |section| declarations.iter().filter(move |it| it.section == section).map(|it| &*it.address);
        let given = addresses_in(Section::Resource).filter(|address| declarations.given.contains(*address));
        let connected = dependencies.resources_connected_to(given.collect(), declarations);
        // What was not read may hold resources that are linked to these.
        let next_to_modules = dependencies.resources_next_to(addresses_in(Section::Module).collect(), declarations);
        let is_partial = declarations.unread_file(&[Role::Configuration]).is_some()
            || (self.arguments.is_some() && declarations.has_outputs);

        let mut resources = Vec::new();
        for address in addresses_in(Section::Resource) {
            if !declarations.given.contains(address) && !connected.contains(address) {
                continue;
            }
            let is_exposed = is_partial || next_to_modules.contains(address);
            for resource in self.instances.borrow_mut().remove(address).unwrap_or_default() {
                let conventions = if is_exposed { &PARTIAL_CONVENTIONS } else { &JSON_CONVENTIONS };
                let mut resource = Resource { conventions, ..resource };
                resource.uncertainty.doubt = self.unread_part_of(address);
                resources.push(resource);
            }
        }
        resources
    }

    /// Stands for a file that was not read and may hold a part of a declaration.
    fn unread_part_of(&self, address: &str) -> Option<Rc<Unknown>> {
        let is_only_overridden = self.declarations.only_overridden.contains(address);
        let roles: &[Role] =
            if is_only_overridden { &[Role::Override, Role::Configuration] } else { &[Role::Override] };
        let file = self.declarations.unread_file(roles)?;
        Some(Unknown::because(format!("`{file}` was not read, and may set the arguments of {address}")).into())
    }

    /// What `var.a`, `local.a`, `aws_vpc.a` or `data.aws_vpc.a` stands for.
    fn value_of(&self, address: &str) -> Value {
        if let Some(reader) = &*self.reader.borrow() {
            self.dependencies.borrow_mut().add(reader, address);
        }
        let Some(declaration) = self.declarations.get(address).filter(|it| it.section != Section::Module) else {
            let cause = format!("{address} is not in the JSON files that were read");
            let unknown = Unknown::new(UnknownId::of((self.stack, address)), Shape::Any, address, cause);
            let names_resources = !matches!(address.split('.').next(), Some("var" | "path" | "terraform"));
            let candidates = if names_resources { Some(Candidates::all(self.stack)) } else { None };
            return unknown.with_candidates(candidates).into();
        };
        if let Some(value) = self.values.borrow().get(address) {
            let cycle = || {
                self.reading.fault(
                    Severity::Error,
                    codes::CIRCULAR_REFERENCE,
                    declaration.span,
                    &format!("`{address}` refers to itself"),
                )
            };
            return value.clone().unwrap_or_else(cycle);
        }
        self.values.borrow_mut().insert(address.to_owned(), None);
        let outer_reader = self.reader.replace(Some(address.to_owned()));
        let Isolated { result: value, .. } = self.isolated(|| match declaration.section {
            Section::Variable => self.variable(declaration),
            Section::Locals => self.evaluate_json(&declaration.body, &Scope::default()),
            _ => self.instantiate(declaration),
        });
        self.reader.replace(outer_reader);
        self.values.borrow_mut().insert(address.to_owned(), Some(value.clone()));
        value
    }

    fn spend(&self, span: Span, iterations: usize, bytes: u32) -> bool {
        self.budget.spend(self.reading.problems, span, iterations, bytes)
    }

    /// Evaluates one level further down, unless that is too deep or the budget is spent.
    fn with_depth_limit(&self, span: Span, evaluate: impl FnOnce() -> Evaluated) -> Evaluated {
        const STEP_COST: u32 = 8;
        let nesting = self.nesting.get();
        if nesting >= bylaw_model::limits::DEPTH {
            let message = format!("expressions and references are nested more than {nesting} levels deep");
            return Ok(self.reading.fault(Severity::Warning, OVER_LIMIT, span, &message));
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
