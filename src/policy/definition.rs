//! A policy definition.

use std::rc::Rc;

use super::condition::Compiler;
use super::parameter::Parameter;
use super::{Condition, Effect, Target, Vocabulary, keys};
use crate::error::Result;
use crate::expression::Expression;
use crate::value::{Span, Value};

/// What a policy says about itself.
#[derive(Debug)]
pub struct About {
    pub name: Rc<str>,
    pub display_name: Option<Rc<str>>,
    pub description: Option<Rc<str>>,
    pub severity: Option<Rc<str>>,
    pub fix: Option<Rc<str>>,
    pub also_known_as: Vec<Rc<str>>,
    pub span: Span,
}

impl About {
    pub(super) fn read(name: Rc<str>, properties: &Value) -> Self {
        let metadata = properties.find("metadata").cloned().unwrap_or_default();
        let aliases = metadata.find("alsoKnownAs").map(|ids| ids.as_array().unwrap_or(std::slice::from_ref(ids)));
        Self {
            name,
            display_name: keys::optional_text(properties, "displayName"),
            description: keys::optional_text(properties, "description"),
            severity: keys::optional_text(&metadata, "severity"),
            fix: keys::optional_text(&metadata, "fix"),
            also_known_as: aliases.unwrap_or_default().iter().filter_map(Value::text).map(Rc::from).collect(),
            span: properties.span,
        }
    }

    pub fn title(&self) -> &Rc<str> {
        self.display_name.as_ref().or(self.description.as_ref()).unwrap_or(&self.name)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mode {
    All,
    Indexed,
}

#[derive(Debug)]
pub struct Definition {
    pub about: About,
    pub mode: Mode,
    /// None for a bare rule, whose parameters are declared elsewhere.
    pub(super) parameters: Option<Vec<Parameter>>,
    pub condition: Condition,
    pub(super) effect: Expression,
    pub mentions: Mentions,
}

/// Which fields the `if` compares, which decides where the rule applies.
#[derive(Debug)]
pub struct Mentions {
    pub type_name: bool,
    pub name: bool,
    pub kind: bool,
    pub location: bool,
    pub others: bool,
}

impl Mentions {
    fn of(condition: &Condition) -> Self {
        let field = |test: fn(&super::Field) -> bool| condition.any(&|c| c.fixed_field().is_some_and(test));
        let selects = |field: &super::Field| matches!(field.target, Target::Type | Target::Name) || field.is_kind();
        Self {
            type_name: field(|field| matches!(field.target, Target::Type)),
            name: field(|field| matches!(field.target, Target::Name)),
            kind: field(super::Field::is_kind),
            location: field(|field| matches!(field.target, Target::Location)),
            others: condition.any(&|comparison| !comparison.fixed_field().is_some_and(selects)),
        }
    }
}

impl Definition {
    /// Compiles the `properties` of a definition, or a bare rule.
    pub(super) fn compile(name: Rc<str>, properties: &Value, vocabulary: &Vocabulary) -> Result<Self> {
        let bare = properties.find("if").or(properties.find("then")).is_some();
        let rule = if bare { properties } else { keys::required(properties, "policyRule", "the definition")? };
        let parameters = match properties.find("parameters") {
            Some(declarations) => Some(Parameter::read_all(declarations)?),
            None => (!bare).then(Vec::new),
        };
        let modes = [("All", Mode::All), ("Indexed", Mode::Indexed)];
        let mode = properties.find("mode").map(|mode| keys::word(mode, &modes, "mode")).transpose()?;

        let mut compiler = Compiler::new(vocabulary, parameters.as_deref());
        let condition = compiler.condition(keys::required(rule, "if", "the rule")?)?;
        let written_effect = keys::required(keys::required(rule, "then", "the rule")?, "effect", "`then`")?;
        let effect = compiler.expression(written_effect)?;
        effect.constant().map(Effect::parse).transpose()?;

        let (about, mentions) = (About::read(name, properties), Mentions::of(&condition));
        Ok(Self { about, mode: mode.unwrap_or(Mode::Indexed), parameters, condition, effect, mentions })
    }
}
