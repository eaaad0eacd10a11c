//! The stacks that a resource deploys.

use std::rc::Rc;

use bylaw_model::codes::OVER_LIMIT;
use bylaw_model::diagnostic::Diagnostic;
use bylaw_model::limits;
use bylaw_model::resource::Resource;
use bylaw_model::value::{Span, Value};
use bylaw_syntax::{Files, Parsed, WorkspaceFile};

use super::parameters::{self, Arguments};
use super::stack_sets::{mask, with_members, with_members_where};
use super::template::{self, Stack, Template};
use super::template_files;
use crate::common::values::lazy_member;
use crate::{Document, codes};

pub fn is_stack(type_name: &str) -> bool {
    matches!(type_name, "AWS::CloudFormation::Stack" | "AWS::Serverless::Application")
}

/// What is secret to the child is secret where the parent passes it too.
fn mask_secrets(holder: &mut Resource, child: Option<&Value>, files: &Files) {
    let Some(is_secret) = parameters::secrecy(child) else { return };
    let mask_passed = |passed: &Value| match passed.as_object() {
        Some(_) => with_members_where(passed, &is_secret, &|value| mask(value, files)),
        None => mask(passed, files),
    };
    holder.value = with_members(&holder.value, &["properties"], |properties| match properties.as_object() {
        Some(_) => with_members(properties, &["Parameters"], mask_passed),
        None => mask(properties, files),
    });
}

impl Template<'_> {
    /// A template's resources with those of its nested stacks, and then the resources of each stack set instance.
    pub fn with_stacks(&self, mut own: Vec<Resource>) -> Vec<Vec<Resource>> {
        let (mut nested, mut apart) = (Vec::new(), Vec::new());
        for resource in &mut own {
            match &*resource.type_name {
                "AWS::CloudFormation::StackSet" => apart.extend(self.stack_set(resource)),
                name if is_stack(name) => {
                    let mut deployments = self.nested_stack(resource).unwrap_or_default().into_iter();
                    nested.extend(deployments.next().unwrap_or_default());
                    apart.extend(deployments);
                }
                name if name.ends_with("::MODULE") => self.not_checked(resource, resource.span, "it is a module"),
                _ => {}
            }
        }
        own.extend(nested);
        std::iter::once(own).chain(apart).collect()
    }

    pub fn not_checked(&self, holder: &Resource, span: Span, why: &str) {
        let message = format!("the resources of `{}` were not checked: {why}", holder.origin.label);
        self.reading.problems.gap(codes::UNREAD_TEMPLATE, span.or(holder.span), message);
    }

    /// The one template in the file that a resource names. Where there is none, says why.
    pub fn open_template(&self, holder: &Resource) -> Option<Rc<Parsed>> {
        let property = template_files::property(&holder.type_name)?;
        let url = lazy_member(&lazy_member(&holder.value, "properties"), property).sketch();
        let (span, workspace) = (url.span.or(holder.span), self.reading.workspace);
        let file = &self.reading.files.get(self.file)?.name;
        let located = template_files::locate(&url, holder.value.get("Metadata"), file, workspace);
        let Some(name) = located.or_else(|| self.stack.place.as_ref()?.template_of(&holder.origin.label)) else {
            self.not_checked(holder, span, &format!("its `{property}` names no local file"));
            return None;
        };
        let is_open = |root: &Value| root.span.file == self.file || self.stack.outer_files.contains(&root.span.file);
        let (code, message) = match workspace.claim(&name) {
            Some(WorkspaceFile::Parsed(parsed)) => match parsed.documents.as_slice() {
                [root] if is_open(root) => {
                    (codes::CIRCULAR_REFERENCE, format!("`{name}` deploys itself, through `{}`", holder.origin.label))
                }
                [_] if self.stack.outer_files.len() >= limits::EMBEDDING => {
                    (OVER_LIMIT, format!("templates are nested more than {} deep", limits::EMBEDDING))
                }
                [_] => return Some(parsed.clone()),
                _ => (codes::INVALID_EMBEDDED_DOCUMENT, format!("`{name}` must hold one template")),
            },
            Some(WorkspaceFile::Unreadable) => return None,
            None => {
                self.not_checked(holder, span, &format!("`{name}` is not among the files that can be read"));
                return None;
            }
        };
        self.reading.problems.error(Diagnostic::new(code, span, message));
        None
    }

    /// The stack that a resource deploys in this stack's account and region.
    pub fn stack_under(&self, holder: &Resource, arguments: Vec<Value>) -> Stack {
        let label = &holder.origin.label;
        Stack {
            arguments: Arguments::Passed(arguments),
            region: self.stack.region.clone(),
            environment: self.stack.environment,
            parent: Some(self.stack.parent.as_ref().map_or(label.clone(), |outer| format!("{outer}/{label}").into())),
            exists: holder.exists.clone(),
            doubt: holder.uncertainty.doubt.clone(),
            place: self.stack.place.as_ref().map(|place| place.under(label)),
            outer_files: [&self.stack.outer_files[..], &[self.file]].concat(),
        }
    }

    fn nested_stack(&self, holder: &mut Resource) -> Option<Vec<Vec<Resource>>> {
        let parsed = self.open_template(holder);
        let arguments = lazy_member(&lazy_member(&holder.value, "properties"), "Parameters");
        mask_secrets(holder, parsed.as_ref().and_then(|parsed| parsed.documents.first()), self.reading.files);
        let parsed = parsed?;
        let root = parsed.documents.first()?;
        let resources = root.get("Resources").map_or(0, |resources| resources.members().len());
        if !self.spend(holder.span, resources.max(1), root.size()) {
            return None;
        }
        let stack = self.stack_under(holder, vec![arguments]);
        let expansion = template::expand(&Document { root, parsed: &parsed }, self.reading, &stack, self.budget);
        let expansion = expansion.map_err(|error| self.reading.problems.error(error)).ok()?;
        self.read_region.set(self.read_region.get() || expansion.read_region);
        Some(expansion.deployments)
    }
}
