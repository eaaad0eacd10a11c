//! What a format is given to read a document with, and where it puts the resources.

use std::cell::{OnceCell, RefCell};

use bylaw_model::deployment::{Deployment, Deployments};
use bylaw_model::diagnostic::{Code, Diagnostic, Problems, Severity};
use bylaw_model::resource::Resource;
use bylaw_model::value::{Span, Unknown, Value};
use bylaw_syntax::{Files, Parsed};

use crate::arm::{Containers, UnusedParameterFiles};
use crate::cloudformation::{ChangeSets, ParameterFiles};
use crate::terraform::ModuleCalls;
use crate::{DeclaredParameter, FORMATS, Neighbours, Parameters, TagTable, computed_secrets};

pub struct Document<'a> {
    pub root: &'a Value,
    /// The whole file that the document is in.
    pub parsed: &'a Parsed,
}

pub struct Reading<'a> {
    pub files: &'a Files,
    pub problems: &'a Problems,
    pub parameters: &'a Parameters,
    /// Defaults are ignored, so a parameter that is not supplied may take any value that it allows.
    pub any_parameters: bool,
    /// The caller's `context` option: `region`, `accountId`, `resourceGroup` and so on.
    pub context: &'a Value,
    pub neighbours: &'a Neighbours,
    pub tag_table: TagTable,
    /// In a part of a run, the resource groups and subscriptions of the whole.
    pub containers: Option<&'a Containers>,
    pub declared: RefCell<Vec<DeclaredParameter>>,
    pub(super) change_sets: RefCell<ChangeSets>,
    pub(super) unused_parameter_files: UnusedParameterFiles,
    pub(super) stack_parameter_files: OnceCell<ParameterFiles>,
    pub(super) module_calls: OnceCell<ModuleCalls>,
    deployments: RefCell<Vec<Deployment>>,
    shared: RefCell<Vec<Resource>>,
}

impl<'a> Reading<'a> {
    pub fn new(
        files: &'a Files,
        problems: &'a Problems,
        parameters: &'a Parameters,
        any_parameters: bool,
        context: &'a Value,
        neighbours: &'a Neighbours,
    ) -> Self {
        let (tag_table, declared, change_sets, deployments, shared) = Default::default();
        Self {
            files,
            problems,
            parameters,
            any_parameters,
            context,
            neighbours,
            tag_table,
            containers: None,
            declared,
            change_sets,
            stack_parameter_files: OnceCell::new(),
            module_calls: OnceCell::new(),
            unused_parameter_files: UnusedParameterFiles::default(),
            deployments,
            shared,
        }
    }

    /// Reports a mistake, and gives the unknown that takes the place of the faulty value.
    pub fn fault(&self, severity: Severity, code: Code, span: Span, message: &str) -> Value {
        self.problems.add(severity, Diagnostic::new(code, span, message));
        Value::from(Unknown::because(message)).at(span)
    }

    /// Adds resources that deploy together and are related to no others, such as those of one template.
    pub fn add_deployment(&self, resources: Vec<Resource>) {
        self.deployments.borrow_mut().push(Deployment { resources });
    }

    /// Adds a resource that is related to all others added this way, such as a manifest.
    pub fn add_shared(&self, resource: Resource) {
        self.shared.borrow_mut().push(resource);
    }

    /// For when every document is read. No format's own work is affected, so no verdict is.
    pub fn mask_computed_secrets(&self) {
        let (mut deployments, mut shared) = (self.deployments.borrow_mut(), self.shared.borrow_mut());
        let files = shared.chunk_by_mut(|a, b| a.span.file == b.span.file);
        let groups = deployments.iter_mut().map(|deployment| deployment.resources.as_mut_slice()).chain(files);
        computed_secrets::mask(groups, &mut self.declared.borrow_mut(), self.files);
    }

    pub fn has_change_sets(&self) -> bool {
        !self.change_sets.borrow().is_empty()
    }

    pub fn finish(self) -> Deployments {
        let mut shared = self.shared.take();
        FORMATS.iter().for_each(|format| (format.relate)(&mut shared, &self));
        Deployments { separate: self.deployments.into_inner(), shared: Deployment { resources: shared } }
    }
}
