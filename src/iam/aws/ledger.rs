//! A policy document and what it is attached to, turned into bindings. It knows nothing of where policies live.

use std::rc::Rc;

use bylaw_model::codes::UNCODED;
use bylaw_model::diagnostic::{Diagnostic, Problems};
use bylaw_model::truth::Truth;
use bylaw_model::value::{Shape, Span, Unknown, Value};

use super::combine::Layer;
use super::condition::{self, Test};
use super::exports::Exports;
use super::names::{Entity, Names};
use super::pattern::{Syntax, Text, Token, as_literal, covers, folded};
use super::principal::canonical;
use super::statement::{self, Set, Statement, ValueReader, has_variables};
use super::{facts, parts};
use crate::{Alternative, Binding, BindingCondition, Cloud, Effect, resources};

const MOST_BINDINGS: usize = 200_000;

/// A principal, a resource or an action, as a binding shows it and as it is matched.
#[derive(Clone)]
pub struct Named {
    pub shown: Value,
    pub text: Text,
}

impl Named {
    pub fn star(span: Span) -> Self {
        Self { shown: Value::from("*").at(span), text: vec![Token::Star] }
    }

    pub fn entity(entity: &Entity) -> Self {
        Self {
            shown: Value::from(entity.resource.origin.label.clone()).at(entity.resource.span),
            text: entity.arn.clone(),
        }
    }
}

#[derive(Clone)]
pub struct Attachment<'a> {
    /// The resource that holds the document.
    pub owner: &'a Entity,
    pub layer: Layer,
    /// The identity or the resource that the policy is on. None for a policy of the organization.
    pub holder: Option<Named>,
    /// The ARN of the managed policy that the document is.
    pub policy: Option<Text>,
    /// Why the policy may have no say in this account.
    pub doubt: Option<Rc<str>>,
}

/// A binding, and what it takes to answer questions about it.
#[derive(Clone)]
pub struct Entry {
    pub binding: Binding,
    pub deployment: usize,
    pub layer: Layer,
    pub holder: Option<Text>,
    pub policy: Option<Text>,
    /// None for a managed policy whose document is not known.
    pub statements: Option<Rc<[Statement]>>,
    /// Why the statements may not apply even where they match.
    pub doubt: Option<Rc<str>>,
}

pub struct Ledger<'a> {
    pub names: &'a Names,
    exports: &'a Exports,
    problems: &'a Problems,
    pub entries: Vec<Entry>,
    is_full: bool,
}

/// One way that an element of a statement can be: what it lists, or with `negated` what it leaves out.
#[derive(Clone)]
struct Element {
    items: Vec<Named>,
    negated: bool,
    set: Set,
    when: Value,
}

impl Element {
    fn new(items: Vec<Named>, negated: bool, when: Value) -> Self {
        Self { set: Set::of(items.iter().map(|item| item.text.clone()), negated), items, negated, when }
    }

    /// What it covers, and its exceptions.
    fn shown(&self, span: Span) -> (Vec<Value>, Vec<Value>) {
        let items = self.items.iter().map(|item| item.shown.clone()).collect();
        if self.negated { (vec![Named::star(span).shown], items) } else { (items, Vec::new()) }
    }
}

/// An action that a condition adds has a binding of its own. A rule about several actions needs them in one list.
fn conditional_actions(elements: &[Element]) -> Option<Value> {
    if elements.len() < 2 || elements.iter().any(|element| element.negated) {
        return None;
    }
    let mut actions = Vec::new();
    for element in elements {
        let shown: Vec<Value> = element.items.iter().map(|item| item.shown.clone()).collect();
        for action in resources::list("actions", &shown).items() {
            actions.push(Value::branch(element.when.clone(), action.clone(), Value::ABSENT).ok()?);
        }
    }
    Some(actions.into())
}

struct Terms {
    effect: Effect,
    condition: Option<BindingCondition>,
    /// The unknown that the effect is, if it is one. Questions then take it for an allow that may not be there.
    unknown_effect: Option<Rc<Unknown>>,
    /// The `Condition` element, or absent.
    block: Value,
    tests: Result<Rc<[Test]>, Rc<str>>,
    when: Value,
}

impl<'a> Ledger<'a> {
    pub fn new(names: &'a Names, exports: &'a Exports, problems: &'a Problems) -> Self {
        Self { names, exports, problems, entries: Vec::new(), is_full: false }
    }

    /// Returns false once there is no more room.
    pub fn push(&mut self, entry: Entry) -> bool {
        if self.entries.len() < MOST_BINDINGS {
            self.entries.push(entry);
        } else if !std::mem::replace(&mut self.is_full, true) {
            let message = format!("the policies make more than {MOST_BINDINGS} bindings, which is the limit");
            self.problems.error(Diagnostic::new(UNCODED, entry.binding.span, message));
        }
        !self.is_full
    }

    /// The unknown that stands for a part that cannot be read.
    pub fn unreadable(&self, value: &Value, problem: &str) -> Value {
        let unknown = value.as_unknown().cloned().or_else(|| value.sketch().as_object()?.rest.clone());
        let unknown = unknown.unwrap_or_else(|| {
            self.problems.warn(UNCODED, value.span, problem);
            Rc::new(Unknown::because(problem))
        });
        Value::from(unknown).at(value.span)
    }

    fn named(&self, on: &Attachment<'_>, value: &Value, syntax: Syntax, is_arn: bool) -> Named {
        let deployment = on.owner.deployment;
        match self.names.text(deployment, value, syntax, is_arn) {
            Some(text) => Named {
                shown: self.names.shown(
                    deployment,
                    &text,
                    &value.text().map_or_else(
                        || value.clone(),
                        |text| Value::from(text).at(value.span).secret_if(value.is_secret()),
                    ),
                ),
                text,
            },
            None => {
                let problem = format!("a string is expected here, not {}", value.kind_name());
                self.named(on, &self.unreadable(value, &problem), syntax, is_arn)
            }
        }
    }

    fn entry(&self, on: &Attachment<'_>, binding: Binding, statements: Option<Rc<[Statement]>>) -> Entry {
        let holder = on.holder.as_ref().map(|holder| holder.text.clone());
        Entry {
            binding,
            deployment: on.owner.deployment,
            layer: on.layer,
            holder: if on.layer.is_on_resource() { holder } else { holder.map(canonical) },
            policy: on.policy.clone(),
            statements,
            doubt: on.doubt.clone(),
        }
    }

    /// Attaches a managed policy that the documents know only by its ARN.
    pub fn attach_by_arn(&mut self, on: &Attachment<'_>, arn: &Value, when: &Value) {
        let Some(holder) = &on.holder else { return };
        let Named { shown, text } = self.named(on, arn, Syntax::PLAIN, true);
        let literal = as_literal(&text);
        let statements = literal.as_ref().and_then(|arn| self.exports.get(arn)).map(|export| export.statements.clone());
        let role = match literal {
            Some(literal) if !arn.is_known() => Value::from(literal).at(arn.span).secret_if(arn.is_secret()),
            _ => shown,
        };
        let target = Named::star(arn.span).shown;
        let binding = Binding {
            role,
            facts: vec![("layer", on.layer.name().into()), ("public", false.into())],
            exists: when.clone(),
            ..Binding::new(Cloud::Aws, Effect::Allow, &on.owner.resource, holder.shown.clone(), target, arn.span)
        };
        self.push(Entry { policy: Some(text), ..self.entry(on, binding, statements) });
    }

    pub fn attach(&mut self, on: &Attachment<'_>, document: &Value, when: &Value) {
        for Alternative { value: document, when } in parts::documents(document, when) {
            let all = match document.get("Statement") {
                Some(all) => all.clone(),
                None => self.unreadable(&document, "the policy is not an object with a `Statement`"),
            };
            for Alternative { value: statement, when } in parts::items(&all, &when) {
                let is_open = statement.as_object().is_some_and(|statement| statement.rest.is_some());
                match statement::check_elements(&statement) {
                    _ if self.is_full => return,
                    Ok(()) if !is_open => self.statement(on, &statement, has_variables(&document), &when),
                    result => {
                        let unknown = self.unreadable(&statement, &result.err().unwrap_or_default());
                        self.unknown_statement(on, &unknown, &when);
                    }
                }
            }
        }
    }

    fn unknown_statement(&mut self, on: &Attachment<'_>, unknown: &Value, when: &Value) {
        let first = self.entries.len();
        self.statement(on, &parts::unknown_statement(unknown), false, when);
        let Some(unknown) = unknown.as_unknown() else { return };
        for entry in self.entries.iter_mut().skip(first) {
            entry.binding.facts.extend(facts::of_unread_elements(unknown, on.layer));
        }
    }

    /// The ways that an element can be. With `together`, the items that are always there make one.
    fn elements(
        &self,
        statement: &Value,
        not_name: &str,
        when: &Value,
        together: bool,
        read: &dyn Fn(&Value) -> Named,
    ) -> Vec<Element> {
        let name = not_name.trim_start_matches("Not");
        let list = if name == "Principal" { parts::principals } else { parts::items };
        let (mut elements, mut certain) = (Vec::new(), Vec::new());
        for item in statement.get(name).map(|value| list(value, when)).unwrap_or_default() {
            match together && item.when == *when {
                true => certain.push(read(&item.value)),
                false => elements.push(Element::new(vec![read(&item.value)], false, item.when)),
            }
        }
        if !certain.is_empty() {
            elements.insert(0, Element::new(certain, false, when.clone()));
        }
        for whole in statement.get(not_name).map(|value| parts::wholes(value, when)).unwrap_or_default() {
            let items = list(&whole.value, &whole.when).iter().map(|item| read(&item.value)).collect();
            elements.push(Element::new(items, true, whole.when));
        }
        if statement.get(name).or(statement.get(not_name)).is_none() {
            let missing = self.unreadable(statement, &format!("the statement has no `{name}`"));
            elements.push(Element::new(vec![read(&missing)], false, when.clone()));
        }
        elements
    }

    /// A resource policy reaches only its own resource, so there a wider pattern, or none, means that.
    fn targets(&self, on: &Attachment<'_>, statement: &Value, variables: bool, when: &Value) -> Vec<Element> {
        let read = |value: &Value| self.named(on, value, Syntax { wildcards: true, variables }, true);
        let Some(holder) = on.holder.as_ref().filter(|_| on.layer.is_on_resource()) else {
            return self.elements(statement, "NotResource", when, false, &read);
        };
        let own = |when: &Value| {
            let whole = parts::whole_of(holder).into_iter();
            whole.map(|target| Element::new(vec![target], false, when.clone())).collect::<Vec<_>>()
        };
        if statement.get("Resource").or(statement.get("NotResource")).is_none() {
            return own(when);
        }
        let narrow = |element: Element| {
            let pattern = element.items.first().filter(|item| !element.negated && item.text.ends_with(&[Token::Star]));
            let is_covered = |own: &Named| pattern.is_some_and(|item| covers(&item.text, &own.text) == Truth::Yes);
            if is_covered(holder) { own(&element.when) } else { vec![element] }
        };
        self.elements(statement, "NotResource", when, false, &read).into_iter().flat_map(narrow).collect()
    }

    fn terms(&self, on: &Attachment<'_>, statement: &Value, variables: bool, when: &Value) -> Vec<Terms> {
        let text = |value: &Value, syntax, is_arn| self.names.text(on.owner.deployment, value, syntax, is_arn);
        let pair = ["Effect", "Condition"].map(|key| (key, statement.get(key).cloned().unwrap_or_default()));
        let read = |Alternative { value, when }| {
            let block = value.get("Condition").filter(|block| block.as_object().is_none_or(|block| !block.is_empty()));
            let condition = block.map(|block| BindingCondition {
                title: None,
                description: None,
                expression: block.to_string().into(),
            });
            let tests =
                block.map_or(Ok(Vec::new()), |block| condition::parse(block, ValueReader { variables, text: &text }));
            let written = value.get("Effect").unwrap_or(statement);
            let effect = statement::effect(written).map_err(|problem| self.unreadable(written, &problem));
            if let (Err(problem), Some(block)) = (&tests, block.filter(|block| block.is_known())) {
                self.problems.warn(UNCODED, block.span, problem);
            }
            let unknown_effect = effect.as_ref().err().and_then(Value::as_unknown).cloned();
            let when = match &unknown_effect {
                Some(unknown) => parts::both(&when, &unknown.aspect("allows", Shape::Scalar).at(written.span)),
                None => when,
            };
            Terms {
                effect: effect.unwrap_or(Effect::Allow),
                unknown_effect,
                block: block.cloned().unwrap_or_default(),
                condition,
                tests: tests.map(Rc::from).map_err(Rc::from),
                when,
            }
        };
        parts::wholes(&Value::object(pair), when).into_iter().map(read).collect()
    }

    fn statement(&mut self, on: &Attachment<'_>, written: &Value, variables: bool, when: &Value) {
        let (span, always) = (written.span, &true.into());
        let principals = if on.layer.names_principals() {
            self.elements(written, "NotPrincipal", always, false, &|value| {
                let Named { shown, text } = self.named(on, value, Syntax::PLAIN, true);
                parts::principal(shown, text)
            })
        } else {
            vec![Element::new(vec![on.holder.clone().unwrap_or_else(|| Named::star(span))], false, true.into())]
        };
        let actions = self.elements(written, "NotAction", always, true, &|value| {
            let Named { shown, text } = self.named(on, value, Syntax::GLOB, false);
            Named { shown, text: folded(text) }
        });
        let whole_list = conditional_actions(&actions);
        let targets = self.targets(on, written, variables, always);
        for terms in self.terms(on, written, variables, when) {
            for principal in &principals {
                for (action, target) in actions.iter().flat_map(|action| targets.iter().map(move |t| (action, t))) {
                    let mut entry = self.combined(on, &terms, [principal, action, target], span);
                    entry.binding.facts.extend(whole_list.clone().map(|list| ("actions", list)));
                    if entry.binding.exists.as_bool() != Some(false) && !self.push(entry) {
                        return;
                    }
                }
            }
        }
    }

    fn combined(&self, on: &Attachment<'_>, terms: &Terms, elements: [&Element; 3], span: Span) -> Entry {
        let [principal, action, target] = elements;
        let statement = Statement {
            effect: terms.effect,
            principals: on.layer.names_principals().then(|| principal.set.clone()),
            actions: action.set.clone(),
            resources: target.set.clone(),
            tests: terms.tests.clone().unwrap_or_default(),
        };
        let [(mut principals, except_principals), (actions, except_actions), (mut targets, except_targets)] =
            elements.map(|element| element.shown(span));
        let (principal, target) = (principals.pop().unwrap_or_default(), targets.pop().unwrap_or_default());
        let allows =
            if terms.unknown_effect.is_some() { Truth::Unknown } else { (terms.effect == Effect::Allow).into() };
        let mut facts = facts::of(&statement, allows, on.layer, &self.names.account, terms.tests.is_ok());
        facts.extend(terms.unknown_effect.iter().map(|unknown| ("effect", unknown.aspect("effect", Shape::Scalar))));
        facts.extend(facts::of_condition(&terms.block));
        let binding = Binding {
            actions,
            condition: terms.condition.clone(),
            condition_block: terms.block.clone(),
            except_principals,
            except_actions,
            except_targets,
            facts,
            exists: elements.iter().fold(terms.when.clone(), |when, element| parts::both(&when, &element.when)),
            ..Binding::new(Cloud::Aws, terms.effect, &on.owner.resource, principal, target, span)
        };
        let doubt = on.doubt.clone().or_else(|| terms.tests.clone().err());
        Entry { doubt, ..self.entry(on, binding, Some([statement].into())) }
    }
}
