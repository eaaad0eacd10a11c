//! The JSON of a block's body: its strings are templates, and it may have dynamic blocks.

use bylaw_model::diagnostic::Severity;
use bylaw_model::maps::HashMap;
use bylaw_model::value::{Kind, Member, Object, Shape, Value};
use hcl_edit::parser::parse_template;

use super::collections::{Repeats, object_of};
use super::repetition::{across, entries};
use super::{Module, Scope};
use crate::codes;
use crate::common::values::{derived, or_unknown, placed};
use crate::terraform::{at, blocks, text_of};

fn is_template(text: &str) -> bool {
    text.contains("${") || text.contains("%{")
}

/// Each dynamic block under a member, with its name. None if the member is plain data.
fn dynamic_blocks(member: &Member) -> Option<Vec<(&Member, &Value)>> {
    let named = blocks(&member.value).iter().flat_map(Value::members).filter(|it| &*it.key != "//");
    let all: Vec<_> = (&*member.key == "dynamic")
        .then_some(named)?
        .flat_map(|it| blocks(&it.value).iter().map(move |block| (it, block)))
        .collect();
    all.iter().any(|(_, block)| block.get("for_each").is_some()).then_some(all)
}

impl Module<'_> {
    pub(super) fn evaluate_json(&self, written: &Value, scope: &Scope) -> Value {
        let evaluate = || match &written.kind {
            Kind::Str(text) if is_template(text) => {
                Ok(self.string(text, &Scope { span: written.span, ..scope.clone() }).evaluated_from(written))
            }
            Kind::Array(_) => Ok(written.map_children(|item| self.evaluate_json(item, scope))),
            Kind::Object(object) => Ok(self.body(object, scope)),
            _ => Ok(written.clone()),
        };
        or_unknown(self.deeper(written.span, evaluate)).at(written.span)
    }

    fn string(&self, text: &str, scope: &Scope) -> Value {
        // The parser's own message quotes the text, which may hold a secret.
        let template = match parse_template(text) {
            Ok(template) => template,
            Err(error) => {
                return self.reading.fault(
                    Severity::Error,
                    codes::INVALID_CALL,
                    scope.span,
                    why_unparsed(error.message()),
                );
            }
        };
        let value = or_unknown(self.template(&template, scope));
        if value.holds_secret() {
            self.reading.files.hide(&Value::null().at(scope.span));
        }
        if self.spend(scope.span, 0, value.size()) {
            placed(&value, scope.span)
        } else {
            derived("expression", &[text.into()], Shape::Any)
        }
    }

    pub(super) fn body(&self, written: &[Member], scope: &Scope) -> Value {
        let (mut members, mut dynamic) = (Vec::new(), Vec::new());
        for member in written.iter().filter(|member| &*member.key != "//") {
            match dynamic_blocks(member) {
                Some(blocks) => dynamic.extend(blocks),
                None => members.push(member.with(self.evaluate_json(&member.value, scope))),
            }
        }
        let mut positions: HashMap<_, _> = match dynamic.is_empty() {
            true => HashMap::default(),
            false => members.iter().map(|member| member.key.clone()).zip(0..).collect(),
        };
        for (name, block) in dynamic {
            let made = self.dynamic(&name.key, block, scope).at(block.span);
            let position = *positions.entry(name.key.clone()).or_insert(members.len());
            match members.get_mut(position) {
                Some(earlier) => earlier.value = joined(earlier.value.clone(), made).at(block.span),
                None => members.push(name.with(made)),
            }
        }
        if !members.iter().any(|member| is_template(&member.key)) {
            return Object::new(members).into();
        }
        let key = |member: &Member| self.evaluate_json(&Value::from(member.key.clone()).at(member.key_span), scope);
        object_of(members.iter().map(|member| (key(member), member.value.clone())).collect(), Repeats::LastWins)
    }

    fn dynamic(&self, name: &str, block: &Value, scope: &Scope) -> Value {
        let (for_each, iterator) = (at(block, "for_each"), text_of(block, "iterator").unwrap_or(name));
        let content = blocks(at(block, "content")).first().cloned().unwrap_or_else(|| Value::object::<&str>([]));
        across(&self.evaluate_json(for_each, scope), |collection| match entries(collection) {
            Some(entries) if self.spend(block.span, entries.len(), 0) => {
                let inner = |(key, value)| scope.with(iterator, Value::object([("key", key), ("value", value)]));
                entries.into_iter().map(|entry| self.evaluate_json(&content, &inner(entry))).collect()
            }
            _ => self.unevaluated(name, collection),
        })
    }
}

/// The blocks of both. An unknown stays as a member that stands for any number of them.
fn joined(first: Value, second: Value) -> Value {
    or_unknown(Value::defer(vec![first, second], |lists, world| {
        let lists = lists.iter().map(|list| world.observe(list)).collect::<Result<Vec<_>, _>>()?;
        let any_number = |it: &Value| it.as_unknown().map_or_else(|| it.clone(), |unknown| unknown.inside(&"*".into()));
        Ok(lists.iter().flat_map(blocks).map(any_number).collect())
    }))
}

fn why_unparsed(message: &str) -> &'static str {
    if message.contains("at most 64 nested") || message.contains("at most 128 chained") {
        "the expression is past the limit of 64 levels of nesting or 128 operators in a row"
    } else {
        "the expression cannot be parsed; write a literal `${` as `$${`"
    }
}
