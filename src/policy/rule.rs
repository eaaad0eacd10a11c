//! Definitions with their parameters bound, indexed by the types that they can match.

use std::collections::HashMap;
use std::rc::Rc;

use super::{Arguments, Condition, Definition, Effect, Library, Test};
use crate::error::{Error, Problems, Result, did_you_mean};
use crate::value::text::{fold, same_ignoring_case};
use crate::value::{Span, Unknown, Value};

pub struct Rule {
    pub definition: Rc<Definition>,
    pub arguments: Arguments,
    /// An unknown where the effect is a parameter with no value.
    pub effect: Result<Effect, Rc<Unknown>>,
    /// The only types that the rule can match, in lower case, if it names them.
    pub types: Option<Vec<String>>,
}

impl Rule {
    fn new(definition: Rc<Definition>, arguments: Arguments) -> Result<Self> {
        let effect = definition.effect.evaluate(&arguments);
        let effect =
            effect.map_err(|why| Error::new(definition.about.span, format!("the effect fails: {why}")))?.sketch();
        let effect = match effect.unknowns().into_iter().next() {
            Some(unknown) => Err(unknown),
            None => Ok(Effect::parse(&effect.or_at(definition.about.span))?),
        };
        let types = types(&definition.condition, &arguments);
        Ok(Self { definition, arguments, effect, types })
    }
}

fn types(condition: &Condition, arguments: &Arguments) -> Option<Vec<String>> {
    match condition {
        Condition::AllOf(children) => children.iter().find_map(|child| types(child, arguments)),
        Condition::AnyOf(children) => {
            children.iter().map(|child| types(child, arguments)).collect::<Option<Vec<_>>>().map(|sets| sets.concat())
        }
        Condition::Compare(comparison) if comparison.is_on_type() && !comparison.operator.negated => {
            let operand = comparison.operand.evaluate(arguments).ok()?;
            let names = match comparison.operator.test {
                Test::Equals => std::slice::from_ref(&operand),
                Test::In => operand.as_array()?,
                _ => return None,
            };
            names.iter().map(|name| Some(fold(name.as_str()?).into_owned())).collect()
        }
        _ => None,
    }
}

#[derive(Default)]
pub struct Rules {
    rules: Vec<Rule>,
    by_type: HashMap<String, Vec<usize>>,
    for_any_type: Vec<usize>,
}

impl Rules {
    /// Binds what the library says is to be evaluated. `supplied` is the caller's `policyParameters`.
    pub fn bind(library: &Library, supplied: &Value, problems: &Problems) -> Self {
        let mut rules = Self::default();
        for definition in &library.definitions {
            let arguments = Arguments::bind(definition.parameters.as_deref(), supplied, &definition.about.name, false);
            match arguments.and_then(|arguments| Rule::new(definition.clone(), arguments)) {
                Ok(rule) => rules.add(rule),
                Err(error) => problems.error(Error { span: error.span.or(definition.about.span), ..error }),
            }
        }
        warn_of_unused(library, supplied, problems);
        rules
    }

    fn add(&mut self, rule: Rule) {
        if rule.effect == Ok(Effect::Disabled) {
            return;
        }
        let index = self.rules.len();
        match &rule.types {
            None => self.for_any_type.push(index),
            Some(types) => types.iter().for_each(|name| self.by_type.entry(name.clone()).or_default().push(index)),
        }
        self.rules.push(rule);
    }

    pub fn count(&self) -> usize {
        self.rules.len()
    }

    /// The rules that could match a type, in the order in which they were loaded.
    pub fn for_type(&self, type_name: &str) -> Vec<&Rule> {
        let named = self.by_type.get(&*fold(type_name)).into_iter().flatten();
        let mut indices: Vec<usize> = named.chain(&self.for_any_type).copied().collect();
        indices.sort();
        indices.dedup();
        indices.into_iter().filter_map(|index| self.rules.get(index)).collect()
    }
}

/// A misspelt name would leave the default in force unnoticed.
fn warn_of_unused(library: &Library, supplied: &Value, problems: &Problems) {
    let declarations = library.definitions.iter().map(|definition| definition.parameters.as_deref());
    let Some(declarations) = declarations.collect::<Option<Vec<_>>>() else { return };
    let names = || declarations.iter().copied().flatten().map(|parameter| &*parameter.name);
    for member in supplied.members().iter().filter(|member| !names().any(|n| same_ignoring_case(n, &member.key))) {
        let hint = did_you_mean(&member.key, names());
        problems.warn(Span::NONE, format!("no policy has a parameter `{}`{hint}", member.key));
    }
}
