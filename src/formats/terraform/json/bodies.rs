//! Evaluates the JSON body of a block: its strings are templates, and it may have dynamic blocks.

use bylaw_model::diagnostic::Severity;
use bylaw_model::maps::HashMap;
use bylaw_model::value::{Kind, Member, Object, Shape, Value};
use hcl_edit::parser::parse_template;

use super::collections::{Repeats, object_of};
use super::repetition::map_alternatives;
use super::{Module, Scope, declarations};
use crate::codes;
use crate::common::values::{derived, or_unknown, placed};
use crate::terraform::{at, blocks, text_of};

fn is_template(text: &str) -> bool {
    text.contains("${") || text.contains("%{")
}

/// Each dynamic block under a member, with its name. None if the member is plain data.
fn dynamic_blocks(member: &Member) -> Option<Vec<(&Member, &Value)>> {
    if &*member.key != "dynamic" {
        return None;
    }
    let mut all = Vec::new();
    for named in declarations::entries(&member.value) {
        all.extend(blocks(&named.value).iter().map(|block| (named, block)));
    }
    if all.iter().any(|(_, block)| block.get("for_each").is_some()) { Some(all) } else { None }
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
        or_unknown(self.with_depth_limit(written.span, evaluate)).at(written.span)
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
            self.reading.files.hide_spans_of(&Value::null().at(scope.span));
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
        if !dynamic.is_empty() {
            self.add_dynamic_blocks(&mut members, &dynamic, scope);
        }
        if !members.iter().any(|member| is_template(&member.key)) {
            return Object::new(members).into();
        }
        let key = |member: &Member| self.evaluate_json(&Value::from(member.key.clone()).at(member.key_span), scope);
        object_of(members.iter().map(|member| (key(member), member.value.clone())).collect(), Repeats::LastWins)
    }

    /// Puts what each dynamic block makes after the other blocks of its name.
    fn add_dynamic_blocks(&self, members: &mut Vec<Member>, dynamic: &[(&Member, &Value)], scope: &Scope) {
        let mut positions: HashMap<_, usize> = members.iter().map(|member| member.key.clone()).zip(0..).collect();
        for (name, block) in dynamic {
            let made = self.dynamic(&name.key, block, scope).at(block.span);
            let position = *positions.entry(name.key.clone()).or_insert(members.len());
            match members.get_mut(position) {
                Some(earlier) => earlier.value = joined(earlier.value.clone(), made).at(block.span),
                None => members.push(name.with(made)),
            }
        }
    }

    fn dynamic(&self, name: &str, block: &Value, scope: &Scope) -> Value {
        let (for_each, iterator) = (at(block, "for_each"), text_of(block, "iterator").unwrap_or(name));
        let content = blocks(at(block, "content")).first().cloned().unwrap_or_else(|| Value::object::<&str>([]));
        map_alternatives(&self.evaluate_json(for_each, scope), |collection| {
            match self.iterations(collection, block.span) {
                Some(entries) => {
                    let inner = |(key, value)| scope.with(iterator, Value::object([("key", key), ("value", value)]));
                    entries.into_iter().map(|entry| self.evaluate_json(&content, &inner(entry))).collect()
                }
                None => self.unevaluated(name, collection),
            }
        })
    }
}

/// Concatenates two lists of blocks. An unknown list becomes one member that stands for any number of blocks.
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
