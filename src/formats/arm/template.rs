//! One template, deployed in one way, and the evaluation of what is written in it.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use bylaw_expression::{CallCache, Dialect, Expression};
use bylaw_model::codes::WRONG_TYPE;
use bylaw_model::diagnostic::{Code, Diagnostic, Result, Severity};
use bylaw_model::ids::StackId;
use bylaw_model::maps::HashMap;
use bylaw_model::resource::Resource;
use bylaw_model::value::text::fold;
use bylaw_model::value::{Assertion, Interrupt, Kind, Member, Object, Resolved, Shape, Span, Unknown, Value};

use super::declarations::Declared;
use super::functions::Site;
use super::parameters::Arguments;
use super::scopes::{Description, Scope};
use super::{members_of, parameter_files, text_of};
use crate::common::budget::Budget;
use crate::common::values::{placed, quoted};
use crate::{Reading, codes};

/// Azure's limit on one loop.
const MOST_COPIES: i64 = 800;
/// Variables, parameters and functions that wait on each other.
const MOST_CALLS: u8 = 64;

pub const UNKNOWN_KEY: &str = "a key of the object is secret, or known only at deployment";

/// What a template shares with those that it deploys.
pub struct Run<'a> {
    pub reading: &'a Reading<'a>,
    pub budget: Budget,
    pub resources: RefCell<Vec<Resource>>,
    /// The resource groups among them.
    pub containers: RefCell<Vec<Resource>>,
    pub assertions: RefCell<Vec<Assertion>>,
}

impl<'a> Run<'a> {
    pub fn new(root: &Value, reading: &'a Reading<'a>) -> Self {
        Self {
            reading,
            budget: Budget::new(root),
            resources: RefCell::default(),
            containers: RefCell::default(),
            assertions: RefCell::default(),
        }
    }
}

/// Where resources are deployed, and by what.
#[derive(Clone)]
pub struct Target {
    pub scope: Scope,
    /// The scope's id, which most of its resources start theirs with.
    pub scope_id: Value,
    pub description: Description,
    /// The name of the nested deployment.
    pub parent: Option<Rc<str>>,
    /// A boolean: whether the deployment happens at all.
    pub exists: Value,
    /// Where each template around this one is written.
    pub ancestors: Vec<Span>,
}

pub struct Deployment<'a> {
    pub target: Target,
    pub arguments: Arguments<'a>,
    /// Absent for the deployment that the caller starts.
    pub name: Value,
}

impl<'a> Deployment<'a> {
    pub fn top_level(root: &Value, context: &Value, arguments: Arguments<'a>) -> Self {
        let scope = Scope::of_template(root, context);
        let description = scope.describe(context, &[]);
        let target = Target {
            scope_id: scope.id(),
            scope,
            description,
            parent: None,
            exists: true.into(),
            ancestors: vec![root.span],
        };
        Self { target, arguments, name: Value::ABSENT }
    }
}

/// What surrounds an expression inside its template.
#[derive(Clone, Default)]
pub struct Frame {
    /// The name and index of each loop, the innermost last.
    pub loops: Vec<(Rc<str>, Value)>,
    /// The index of the resource's own loop.
    pub resource_index: Option<Value>,
    /// Inside a user function, its parameters.
    pub locals: Option<Value>,
    /// A deployment may never get here, so a mistake is only a warning.
    pub undecided: bool,
}

impl Frame {
    pub fn undecided_if(&self, undecided: bool) -> Self {
        Self { undecided: self.undecided || undecided, ..self.clone() }
    }

    pub fn in_loop(&self, name: &str, index: Value) -> Self {
        let mut frame = self.clone();
        frame.loops.push((name.into(), index));
        frame
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Section {
    Parameter,
    Variable,
}

pub struct Template<'a> {
    pub run: &'a Run<'a>,
    pub reading: &'a Reading<'a>,
    pub root: Value,
    pub deployment: Deployment<'a>,
    /// Keeps this deployment's unknowns apart from those of every other.
    pub id: StackId,
    /// The resources that `reference()` can name, by symbolic name, name and id.
    pub declared: RefCell<HashMap<Value, Rc<Declared>>>,
    /// Parameters and variables. One that is being worked out has no value yet.
    memo: RefCell<HashMap<(Section, String), Option<Value>>>,
    calls: Cell<u8>,
    pub call_cache: CallCache,
}

pub fn read(root: &Value, reading: &Reading<'_>) -> Result<()> {
    let paired = parameter_files::paired(root, reading)?;
    let run = Run::new(root, reading);
    let result =
        Template::new(&run, root, Deployment::top_level(root, reading.context, Arguments::OfRun(&paired))).expand();
    paired.warn_of_unused(reading.problems);
    let assertions = run.assertions.take().into();
    run.resources.borrow_mut().iter_mut().for_each(|resource| resource.set_assertions(&assertions));
    reading.add_deployment(run.budget.unless_spent(run.resources.take()));
    result
}

impl<'a> Template<'a> {
    pub fn new(run: &'a Run<'a>, root: &Value, deployment: Deployment<'a>) -> Self {
        let (declared, memo, calls, call_cache) = Default::default();
        Self {
            run,
            reading: run.reading,
            root: root.clone(),
            deployment,
            id: StackId::fresh(),
            declared,
            memo,
            calls,
            call_cache,
        }
    }

    /// Adds the template's resources to the run.
    pub fn expand(&self) -> Result<()> {
        for key in ["parameters", "variables", "definitions"] {
            if let Some(section) = self.root.find(key).filter(|section| section.as_object().is_none()) {
                return Err(Diagnostic::new(
                    WRONG_TYPE,
                    section.span,
                    format!("`{key}` must be an object, not {}", section.kind_name()),
                ));
            }
        }
        // Even a parameter that nothing reads may be secret, or be given a value that it does not allow.
        for Member { key, .. } in members_of(&self.root, "parameters") {
            let _ = self.named(Section::Parameter, &key.clone().into());
        }
        self.deploy_resources(&self.root, &self.deployment.target, &self.frame())
    }

    pub fn frame(&self) -> Frame {
        Frame::default().undecided_if(!self.deployment.target.exists.is_known())
    }

    pub fn fault(&self, code: Code, span: Span, frame: &Frame, message: &str) -> Value {
        let severity = if frame.undecided { Severity::Warning } else { Severity::Error };
        self.reading.fault(severity, code, span, message)
    }

    pub fn spend(&self, span: Span, iterations: usize, bytes: u32) -> bool {
        self.run.budget.spend(self.reading.problems, span, iterations, bytes)
    }

    /// The value of a parameter or variable, worked out when it is first read.
    pub fn named(&self, section: Section, name: &Value) -> Resolved {
        let noun = if section == Section::Parameter { "parameter" } else { "variable" };
        let text =
            name.as_str().ok_or_else(|| Interrupt::failed(format!("the name of a {noun} must be a known string")))?;
        let key = (section, fold(text).into_owned());
        if let Some(known) = self.memo.borrow().get(&key) {
            return known
                .clone()
                .ok_or_else(|| Interrupt::failed(format!("{noun} {} depends on itself", quoted(name))));
        }
        let written = self.root.find(&format!("{noun}s")).unwrap_or(const { &Value::ABSENT });
        let loops = written.find("copy").map(Value::items).filter(|_| section == Section::Variable).unwrap_or_default();
        let copy = loops.iter().find(|copy| text_of(copy, "name").is_some_and(|name| fold(name) == key.1));
        let member = written.as_object().and_then(|written| written.member(text, true));
        if copy.is_none() && member.is_none() {
            let hint = self.run.budget.hint(name, written.members().iter().map(|member| &*member.key));
            return Err(Interrupt::failed(format!("the template has no {noun} {}{hint}", quoted(name))));
        }
        self.deeper(|| {
            self.memo.borrow_mut().insert(key.clone(), None);
            let value = match (copy, member, section) {
                (Some(copy), ..) => self.copied(copy, &self.frame()),
                (_, Some(member), Section::Parameter) => self.parameter(member),
                (_, Some(member), Section::Variable) => self.evaluate(&member.value, &self.frame()),
                _ => Value::ABSENT,
            };
            self.memo.borrow_mut().insert(key, Some(value.clone()));
            Ok(value)
        })
    }

    pub fn deeper(&self, evaluate: impl FnOnce() -> Resolved) -> Resolved {
        let calls = self.calls.get();
        if calls >= MOST_CALLS {
            return Err(Interrupt::failed(format!("variables and functions are nested more than {calls} levels deep")));
        }
        self.calls.set(calls + 1);
        let result = evaluate();
        self.calls.set(calls);
        result
    }

    /// The value of anything written in the template. Each mistake is reported, and spoils only its own place.
    pub fn evaluate(&self, written: &Value, frame: &Frame) -> Value {
        match &written.kind {
            Kind::Str(text) if text.starts_with('[') => match self.compute(written, frame) {
                Ok(value) if self.spend(written.span, 0, value.size()) => {
                    placed(&value, written.span).evaluated_from(written)
                }
                Ok(_) => over_budget(),
                Err(interrupt) => self.fault(codes::INVALID_CALL, written.span, frame, &interrupt.to_string()),
            },
            Kind::Array(_) => written.map_children(|item| self.evaluate(item, frame)),
            Kind::Object(object) => self.object(object, frame).at(written.span).secret_like(written),
            _ => written.clone(),
        }
    }

    /// The value of one expression, with its parts where they were written.
    pub fn compute(&self, written: &Value, frame: &Frame) -> Resolved {
        if self.run.budget.is_spent() {
            return Ok(over_budget());
        }
        // The parser's message quotes the text.
        let refusal = |error: Diagnostic| match self.reading.files.mask_hidden(written) {
            Some(_) => {
                Interrupt::failed("invalid expression in a secret value; write a literal `[` at its start as `[[`")
            }
            None => Interrupt::failed(&*error.message),
        };
        let expression = Expression::compile(written, Dialect::Template).map_err(refusal)?;
        expression.evaluate(&Site { template: self, frame })
    }

    pub fn evaluate_member(&self, object: &Value, key: &str, frame: &Frame) -> Value {
        object.find(key).map(|written| self.evaluate(written, frame)).unwrap_or_default()
    }

    pub fn object(&self, written: &[Member], frame: &Frame) -> Value {
        let (mut members, mut rest, mut has_computed_keys) = (Vec::new(), None, false);
        let mut add = |key: Value, value: Value| match key.as_str() {
            Some(text) if !key.is_secret() => members.push(Member { key: text.into(), key_span: key.span, value }),
            _ => rest = Some(Unknown::because(UNKNOWN_KEY).into()),
        };
        for member in written {
            let loops = member.value.items();
            if member.key.eq_ignore_ascii_case("copy") && loops.iter().any(|copy| copy.find("count").is_some()) {
                has_computed_keys = true;
                loops.iter().for_each(|copy| add(self.evaluate_member(copy, "name", frame), self.copied(copy, frame)));
            } else {
                has_computed_keys |= member.key.starts_with('[');
                let key = Value::from(member.key.clone()).at(member.key_span);
                add(self.evaluate(&key, frame), self.evaluate(&member.value, frame));
            }
        }
        if has_computed_keys && let Err(error) = bylaw_syntax::refuse_duplicates(&members) {
            return self.fault(error.code, error.span, frame, &error.message);
        }
        // A key that is not known may be any key, so the object stays open.
        Object::new(members).with_rest(rest).into()
    }

    /// How often a loop runs, or else the unknown that its count is.
    pub fn count(&self, copy: &Value, frame: &Frame) -> Result<usize, Value> {
        let count = self.evaluate_member(copy, "count", frame).sketch();
        match count.spelt_number().and_then(|count| count.as_int()) {
            Some(count @ 0..=MOST_COPIES) => Ok(count as usize),
            _ if !count.is_known() => Err(count),
            _ => {
                let message = format!("the `count` of a loop must be an integer from 0 to {MOST_COPIES}");
                Err(self.fault(codes::INVALID_LOOP, count.span.or(copy.span), frame, &message))
            }
        }
    }

    /// The array that a loop over a property or a variable makes.
    fn copied(&self, copy: &Value, frame: &Frame) -> Value {
        let input = copy.as_object().and_then(|copy| copy.member("input", true));
        let (Some(name), Some(Member { value: input, .. })) = (text_of(copy, "name"), input) else {
            return self.fault(
                codes::INVALID_LOOP,
                copy.span,
                frame,
                "a loop needs a `name`, a `count` and an `input`",
            );
        };
        let value = match self.count(copy, frame) {
            Ok(count) if self.spend(copy.span, count, input.size().saturating_mul(count as u32)) => {
                let item = |index: usize| {
                    let frame = frame.in_loop(name, index.into());
                    let item = self.evaluate(input, &frame);
                    self.evaluated_again(&item, &frame).unwrap_or(item)
                };
                (0..count).map(item).collect()
            }
            Ok(_) => over_budget(),
            Err(count) => fresh("copy", &count, Shape::Present),
        };
        value.at(copy.span)
    }
}

fn over_budget() -> Value {
    Unknown::because("the template is too large to expand").into()
}

/// An unknown that has the causes of another, and equals nothing else.
pub fn fresh(operation: &str, source: &Value, shape: Shape) -> Value {
    Unknown::distinct(operation, std::slice::from_ref(source), shape).into()
}
