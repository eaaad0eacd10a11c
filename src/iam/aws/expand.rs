//! Expands one statement into a binding for each principal, each resource, and each way that its choices can go.

use std::rc::Rc;

use bylaw_model::truth::Truth;
use bylaw_model::value::{Shape, Span, TextBuilder, Unknown, Value};

use super::choices::{self, both};
use super::collector::{Attachment, BindingCollector, Identifier, PolicyEntry};
use super::condition::{self, Test};
use super::facts::{self, ReadStatement};
use super::pattern::{Syntax, Token, covers, folded, strip_prefix, written};
use super::principal::canonical;
use super::statement::{self, ACTION, ElementKeys, Expected, PRINCIPAL, PatternSet, RESOURCE, Statement, ValueReader};
use crate::{Alternative, Binding, BindingCondition, Cloud, Effect, codes, resources};

/// One way that an element of a statement can be.
struct Element {
    items: Vec<Identifier>,
    patterns: PatternSet,
    /// A boolean: whether the element is this way.
    when: Value,
}

impl Element {
    fn listing(items: Vec<Identifier>, when: Value) -> Self {
        let patterns = PatternSet { items: items.iter().map(|item| item.text.clone()).collect(), negated: false };
        Self { items, patterns, when }
    }

    fn all_except(items: Vec<Identifier>, when: Value) -> Self {
        let mut element = Self::listing(items, when);
        element.patterns.negated = true;
        element
    }

    fn shown(&self) -> Vec<Value> {
        self.items.iter().map(|item| item.shown.clone()).collect()
    }

    /// `span` is for the `*` that a `Not` form takes its exceptions from.
    fn included(&self, span: Span) -> Vec<Value> {
        if self.patterns.negated { vec![Identifier::star(span).shown] } else { self.shown() }
    }

    fn exceptions(&self) -> Vec<Value> {
        if self.patterns.negated { self.shown() } else { Vec::new() }
    }
}

/// One way that a statement's `Effect` and `Condition` can be.
struct EffectAndCondition {
    effect: Effect,
    /// The unknown that the effect is, if it is one. Requests then take it for an allow that may not be there.
    unknown_effect: Option<Rc<Unknown>>,
    condition: Option<BindingCondition>,
    /// The `Condition` element, or absent.
    block: Value,
    /// The condition's tests, or the reason why it cannot be read.
    tests: Result<Rc<[Test]>, Rc<str>>,
    when: Value,
}

/// What makes one binding.
struct Combination<'a> {
    terms: &'a EffectAndCondition,
    principal: &'a Element,
    action: &'a Element,
    target: &'a Element,
}

pub struct StatementExpander<'a, 'c> {
    pub collector: &'a mut BindingCollector<'c>,
    pub attachment: &'a Attachment<'a>,
    pub statement: &'a Value,
    /// Whether the policy's version has policy variables.
    pub variables: bool,
}

impl StatementExpander<'_, '_> {
    /// `when` is a boolean: whether the statement is deployed.
    pub fn expand(&mut self, when: &Value) {
        let (principals, actions, targets) = (self.principals(), self.actions(), self.targets());
        let all_actions = conditional_actions(&actions);
        for terms in &self.effects_and_conditions(when) {
            for principal in &principals {
                for action in &actions {
                    for target in &targets {
                        let mut entry = self.entry(&Combination { terms, principal, action, target });
                        if let Some(list) = &all_actions {
                            entry.binding.facts.push(("actions", list.clone()));
                        }
                        if entry.binding.exists.as_bool() != Some(false) {
                            self.collector.push(entry);
                        }
                        if self.collector.is_over_limit {
                            return;
                        }
                    }
                }
            }
        }
    }

    fn principals(&self) -> Vec<Element> {
        if !self.attachment.layer.names_principals() {
            let holder = self.attachment.holder.clone().unwrap_or_else(|| Identifier::star(self.statement.span));
            return vec![Element::listing(vec![holder], true.into())];
        }
        self.elements(PRINCIPAL, &|value| {
            canonical_principal(self.collector.identifier(self.attachment, value, Syntax::PLAIN, Expected::Arn))
        })
    }

    fn actions(&self) -> Vec<Element> {
        self.elements(ACTION, &|value| {
            let Identifier { shown, text } =
                self.collector.identifier(self.attachment, value, Syntax::GLOB, Expected::Other);
            Identifier { shown, text: folded(text) }
        })
    }

    /// A resource policy reaches only its own resource, so there a wider pattern, or none, means that.
    fn targets(&self) -> Vec<Element> {
        let syntax = Syntax { wildcards: true, variables: self.variables };
        let read = |value: &Value| self.collector.identifier(self.attachment, value, syntax, Expected::Arn);
        let holder = match &self.attachment.holder {
            Some(holder) if self.attachment.layer.is_on_resource() => holder,
            _ => return self.elements(RESOURCE, &read),
        };
        if !self.has(RESOURCE) {
            return whole_resource(holder, &true.into());
        }
        let covers_holder =
            |item: &Identifier| item.text.ends_with(&[Token::Star]) && covers(&item.text, &holder.text) == Truth::Yes;
        let mut targets = Vec::new();
        for element in self.elements(RESOURCE, &read) {
            if !element.patterns.negated && element.items.first().is_some_and(covers_holder) {
                targets.extend(whole_resource(holder, &element.when));
            } else {
                targets.push(element);
            }
        }
        targets
    }

    fn has(&self, keys: ElementKeys) -> bool {
        self.statement.get(keys.plain).or(self.statement.get(keys.negated)).is_some()
    }

    /// The ways that an element can be. Each item is one, except that the actions that are always there stay together.
    fn elements(&self, keys: ElementKeys, read: &dyn Fn(&Value) -> Identifier) -> Vec<Element> {
        let always = Value::from(true);
        if !self.has(keys) {
            let missing = self.collector.unreadable(self.statement, &format!("the statement has no `{}`", keys.plain));
            return vec![Element::listing(vec![read(&missing)], always)];
        }
        let items_of = if keys == PRINCIPAL { choices::principals } else { choices::items };
        let (mut elements, mut together) = (Vec::new(), Vec::new());
        if let Some(listed) = self.statement.get(keys.plain) {
            for item in items_of(listed, &always) {
                if keys == ACTION && item.when == always {
                    together.push(read(&item.value));
                } else {
                    elements.push(Element::listing(vec![read(&item.value)], item.when));
                }
            }
        }
        if !together.is_empty() {
            elements.insert(0, Element::listing(together, always.clone()));
        }
        if let Some(excepted) = self.statement.get(keys.negated) {
            for list in choices::deep_alternatives(excepted, &always) {
                let items = items_of(&list.value, &list.when).iter().map(|item| read(&item.value)).collect();
                elements.push(Element::all_except(items, list.when));
            }
        }
        elements
    }

    fn effects_and_conditions(&self, when: &Value) -> Vec<EffectAndCondition> {
        let pair = ["Effect", "Condition"].map(|key| (key, self.statement.get(key).cloned().unwrap_or_default()));
        let pairs = choices::deep_alternatives(&Value::object(pair), when);
        pairs.into_iter().map(|pair| self.effect_and_condition(pair)).collect()
    }

    fn effect_and_condition(&self, Alternative { value: pair, mut when }: Alternative) -> EffectAndCondition {
        let written_effect = pair.get("Effect").unwrap_or(self.statement);
        let (mut effect, mut unknown_effect) = (Effect::Allow, None);
        match statement::effect(written_effect) {
            Ok(known) => effect = known,
            Err(problem) => unknown_effect = self.collector.unreadable(written_effect, &problem).as_unknown().cloned(),
        }
        if let Some(unknown) = &unknown_effect {
            when = both(&when, &unknown.aspect("allows", Shape::Scalar).at(written_effect.span));
        }
        let block = pair.get("Condition").filter(|block| block.as_object().is_none_or(|block| !block.is_empty()));
        EffectAndCondition {
            effect,
            unknown_effect,
            condition: block.map(BindingCondition::of_aws_block),
            block: block.cloned().unwrap_or_default(),
            tests: block.map_or(Ok(Rc::default()), |block| self.tests(block)),
            when,
        }
    }

    fn tests(&self, block: &Value) -> Result<Rc<[Test]>, Rc<str>> {
        let deployment = self.attachment.owner.deployment;
        let text = |value: &Value, syntax, expected| self.collector.entities.text(deployment, value, syntax, expected);
        let tests = condition::parse(block, ValueReader { variables: self.variables, text: &text });
        if let Err(problem) = &tests
            && block.is_known()
        {
            self.collector.problems.warn(codes::INVALID_IAM_POLICY, block.span, problem);
        }
        tests.map(Rc::from).map_err(Rc::from)
    }

    fn entry(&self, &Combination { terms, principal, action, target }: &Combination<'_>) -> PolicyEntry {
        let Attachment { owner, layer, doubt, .. } = self.attachment;
        let statement = Statement {
            effect: terms.effect,
            principals: if layer.names_principals() { Some(principal.patterns.clone()) } else { None },
            actions: action.patterns.clone(),
            resources: target.patterns.clone(),
            tests: terms.tests.clone().unwrap_or_default(),
        };
        let allows =
            if terms.unknown_effect.is_some() { Truth::Unknown } else { (terms.effect == Effect::Allow).into() };
        let read =
            ReadStatement { statement: &statement, layer: *layer, allows, has_unread_condition: terms.tests.is_err() };
        let mut facts = facts::of(&read, &self.collector.entities.environment.account);
        if let Some(unknown) = &terms.unknown_effect {
            facts.push(("effect", unknown.aspect("effect", Shape::Scalar)));
        }
        facts.extend(facts::of_condition(&terms.block));
        let mut exists = terms.when.clone();
        for element in [principal, action, target] {
            exists = both(&exists, &element.when);
        }
        let span = self.statement.span;
        let only = |element: &Element| element.included(span).pop().unwrap_or_default();
        let binding = Binding {
            actions: action.included(span),
            condition: terms.condition.clone(),
            condition_block: terms.block.clone(),
            except_principals: principal.exceptions(),
            except_actions: action.exceptions(),
            except_targets: target.exceptions(),
            facts,
            exists,
            ..Binding::new(Cloud::Aws, terms.effect, &owner.resource, only(principal), only(target), span)
        };
        let doubt = doubt.clone().or_else(|| terms.tests.clone().err());
        PolicyEntry { doubt, ..PolicyEntry::new(self.attachment, binding, Some([statement].into())) }
    }
}

/// An action that a condition adds has a binding of its own. A rule about several actions needs them in one list.
fn conditional_actions(elements: &[Element]) -> Option<Value> {
    if elements.len() < 2 || elements.iter().any(|element| element.patterns.negated) {
        return None;
    }
    let mut actions = Vec::new();
    for element in elements {
        for action in resources::list("actions", &element.shown()).items() {
            actions.push(Value::branch(element.when.clone(), action.clone(), Value::ABSENT).ok()?);
        }
    }
    Some(actions.into())
}

/// An account is shown as its root, and a principal with nothing unknown but its partition as a known string.
fn canonical_principal(Identifier { shown, text }: Identifier) -> Identifier {
    let length = text.len();
    let text = canonical(text);
    let rewritten = written(&text);
    let is_account = text.len() > length;
    if is_account || (!shown.is_known() && rewritten.is_known()) {
        return Identifier { shown: rewritten.at(shown.span).secret_if(shown.is_secret()), text };
    }
    Identifier { shown, text }
}

/// All that a resource's own policy governs: the resource, and for a bucket its objects.
fn whole_resource(holder: &Identifier, when: &Value) -> Vec<Element> {
    let mut targets = vec![Element::listing(vec![holder.clone()], when.clone())];
    if strip_prefix(&holder.text, "arn:aws:s3:::").is_some() {
        let mut shown = TextBuilder::default();
        let _ = shown.push(&holder.shown);
        shown.push_str("/*");
        let objects = Identifier {
            shown: shown.finish().unwrap_or_default().at(holder.shown.span).secret_if(holder.shown.is_secret()),
            text: [&*holder.text, &Syntax::GLOB.read("/*")].concat(),
        };
        targets.push(Element::listing(vec![objects], when.clone()));
    }
    targets
}
