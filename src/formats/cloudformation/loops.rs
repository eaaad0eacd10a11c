//! `Fn::ForEach`, and the identifiers that it binds.

use std::borrow::Cow;
use std::rc::Rc;

use bylaw_model::ids::UnknownId;
use bylaw_model::limits;
use bylaw_model::maps::HashSet;
use bylaw_model::value::{Kind, Member, Shape, Unknown, Value};

use super::intrinsics::is_function;
use super::macros::{self, Macro};
use super::template::Template;
use crate::codes;
use crate::common::values::stringified;

pub fn is_loop(key: &str) -> bool {
    key.starts_with("Fn::ForEach::")
}

struct Binding {
    identifier: String,
    item: Value,
    /// Set when the item cannot be written into a name.
    unknown: Option<Rc<Unknown>>,
    outer: Option<Rc<Binding>>,
}

/// Where in a template a value stands.
#[derive(Clone, Default)]
pub struct Scope {
    innermost: Option<Rc<Binding>>,
    /// The value may never be deployed, so a mistake in it is only a warning.
    pub undecided: bool,
}

impl Scope {
    pub fn undecided_if(&self, undecided: bool) -> Self {
        Self { undecided: self.undecided || undecided, ..self.clone() }
    }

    pub fn is_in_loop(&self) -> bool {
        self.innermost.is_some()
    }

    fn bindings(&self) -> impl Iterator<Item = &Binding> {
        std::iter::successors(self.innermost.as_deref(), |binding| binding.outer.as_deref())
    }

    pub fn item(&self, identifier: &str) -> Option<&Value> {
        self.bindings().find(|binding| binding.identifier == identifier).map(|binding| &binding.item)
    }

    /// The text with `${identifier}` and `&{identifier}` replaced by each item that is known.
    pub fn fill<'t>(&self, text: &'t str) -> Cow<'t, str> {
        if !self.is_in_loop() || !text.contains('{') {
            return text.into();
        }
        let mut filled = String::new();
        let mut rest = text;
        while let Some((before, after)) = rest.split_once('{') {
            // Stopping at either brace keeps a long run of `{` linear.
            let bound = after.find(['{', '}']).and_then(|end| {
                let (identifier, after) = after.split_at_checked(end)?;
                let after = after.strip_prefix('}')?;
                let binding = self.bindings().find(|binding| binding.identifier == identifier)?;
                Some((binding.item.text().filter(|_| binding.unknown.is_none())?, after))
            });
            // Past this size the text is refused anyway, and repeats could make it vast.
            let bound = bound.filter(|_| filled.len() <= limits::COMPUTED_SIZE as usize);
            rest = match (bound, before.strip_suffix('$'), before.strip_suffix('&')) {
                (Some((item, after)), Some(before), _) => {
                    filled.extend([before, &item]);
                    after
                }
                (Some((item, after)), _, Some(before)) => {
                    filled.extend(before.chars().chain(item.chars().filter(char::is_ascii_alphanumeric)));
                    after
                }
                _ => {
                    filled.extend([before, "{"]);
                    after
                }
            };
        }
        (filled + rest).into()
    }

    /// The unknown item that a filled text still waits for.
    pub fn unknown_in(&self, text: &str) -> Option<Rc<Unknown>> {
        self.unknown_after('$', text).or_else(|| self.unknown_after('&', text))
    }

    pub fn unknown_after(&self, sigil: char, text: &str) -> Option<Rc<Unknown>> {
        let mentioned = |binding: &&Binding| text.contains(&format!("{sigil}{{{}}}", binding.identifier));
        self.bindings().filter(|binding| binding.unknown.is_some()).find(mentioned)?.unknown.clone()
    }
}

/// A member of a mapping, written or made by a loop. Its value is not evaluated yet.
pub struct Entry {
    pub member: Member,
    pub scope: Scope,
    /// Set when the entry stands for any number of entries, or none.
    pub uncertain: Option<Rc<Unknown>>,
}

#[derive(Default)]
pub struct Entries {
    pub list: Vec<Entry>,
    /// Set when there may be others.
    pub rest: Option<Rc<Unknown>>,
    /// Set when even those listed may change.
    pub rewritten_by: Option<Rc<Unknown>>,
}

impl Template<'_> {
    /// The members of a mapping once its loops have run.
    pub fn entries(&self, members: &[Member], scope: &Scope) -> Entries {
        let mut entries = Entries::default();
        self.collect_entries(members, scope, None, &mut entries);
        if scope.is_in_loop() || members.iter().any(|member| is_loop(&member.key)) {
            let mut keys = HashSet::default();
            let mut repeated = None;
            entries.list.retain(|Entry { member, scope, uncertain }| {
                let is_new = uncertain.is_some() || keys.insert(member.key.clone());
                if !is_new {
                    let message = format!("`Fn::ForEach` gives the key `{}` more than once", member.key);
                    repeated = self.fault(codes::INVALID_LOOP, member.key_span, scope, &message).as_unknown().cloned();
                }
                is_new
            });
            entries.rest = entries.rest.or(repeated);
        }
        entries
    }

    fn collect_entries(&self, members: &[Member], scope: &Scope, uncertain: Option<&Rc<Unknown>>, into: &mut Entries) {
        for member in members {
            if is_loop(&member.key) {
                self.run_loop(member, scope, uncertain, into);
            } else if &*member.key == macros::KEY {
                match self.read_macro(member) {
                    Macro::Include(unknown) if members.len() > 1 => into.rest = Some(unknown),
                    Macro::Include(unknown) | Macro::Other(unknown) => into.rewritten_by = Some(unknown),
                }
            } else if is_function(&member.key) {
                into.rewritten_by = Some(self.misplaced_function(member, scope));
            } else {
                let mut member = member.clone();
                if let Cow::Owned(key) = scope.fill(&member.key) {
                    self.spend(member.key_span, 0, key.len() as u32);
                    member.key = key.into();
                }
                into.list.push(Entry { member, scope: scope.clone(), uncertain: uncertain.cloned() });
            }
        }
    }

    fn run_loop(&self, call: &Member, scope: &Scope, uncertain: Option<&Rc<Unknown>>, into: &mut Entries) {
        let malformed = || {
            let message = format!("`{}` takes a list of an identifier, a list of strings and a mapping", call.key);
            self.fault(codes::INVALID_LOOP, call.key_span, scope, &message).as_unknown().cloned()
        };
        let parts = match call.value.items() {
            [identifier, collection, body] => identifier.as_str().zip(body.as_object()).map(|rest| (collection, rest)),
            _ => None,
        };
        let Some((collection, (identifier, body))) = parts else { return into.rest = malformed() };
        let collection = self.evaluate(collection, scope);
        let any_item = [Value::ABSENT];
        let items = match &collection.kind {
            Kind::Array(items) => items,
            Kind::Unknown(_) | Kind::Choice(_) => any_item.as_slice(),
            _ => return into.rest = malformed(),
        };
        for item in items {
            if !self.spend(call.key_span, 1, call.value.items().last().map_or(0, Value::size)) {
                return into.rest = Some(Unknown::because("the template is too large to expand").into());
            }
            let unknown = match item.text() {
                Some(_) if !item.is_secret() => None,
                None if item.is_known() && !item.is_absent() => return into.rest = malformed(),
                _ => Some(self.unknown_item(call, if item.is_absent() { &collection } else { item })),
            };
            let item = match &unknown {
                Some(unknown) if item.is_absent() => {
                    let any = Unknown::new(UnknownId::fresh(), Shape::Scalar, identifier, unknown.cause.clone());
                    Value::from(any).secret_if(collection.holds_secret())
                }
                _ => stringified(item),
            };
            let uncertain = unknown.clone().or_else(|| uncertain.cloned());
            let binding = Binding { identifier: identifier.to_owned(), item, unknown, outer: scope.innermost.clone() };
            let inner = Scope { innermost: Some(binding.into()), undecided: scope.undecided || uncertain.is_some() };
            self.collect_entries(body, &inner, uncertain.as_ref(), into);
        }
    }

    fn unknown_item(&self, call: &Member, item: &Value) -> Rc<Unknown> {
        let cause = item.sketch().unknowns().first().map_or("they are secret".into(), |unknown| unknown.cause.clone());
        self.unread(
            codes::UNRESOLVED_LOOP,
            call.key_span,
            &format!("the items of `{}` cannot be listed: {cause}", call.key),
        )
    }
}
