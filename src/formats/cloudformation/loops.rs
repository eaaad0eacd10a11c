//! Expands `Fn::ForEach` loops, and substitutes the identifiers that they bind.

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

/// A loop's identifier, and the item that it stands for in one iteration.
struct Binding {
    identifier: String,
    item: Value,
    /// Set when the item cannot be written into a name.
    unknown: Option<Rc<Unknown>>,
    outer: Option<Rc<Binding>>,
}

/// The context in which a value is evaluated: the loops around it, and how errors in it are reported.
#[derive(Clone, Default)]
pub struct Scope {
    innermost: Option<Rc<Binding>>,
    /// A mistake here is only a warning, usually because the value may never be deployed.
    pub is_lenient: bool,
}

impl Scope {
    pub fn lenient(&self) -> Self {
        Self { is_lenient: true, ..self.clone() }
    }

    pub fn lenient_if(&self, condition: bool) -> Self {
        if condition { self.lenient() } else { self.clone() }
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
            // Text past this size is refused anyway, so stop substituting before it grows any larger.
            let has_room = filled.len() <= limits::COMPUTED_SIZE as usize;
            match self.known_item_at(after) {
                Some((item, after)) if has_room && before.ends_with(['$', '&']) => {
                    if let Some(before) = before.strip_suffix('$') {
                        filled.extend([before, &item]);
                    } else if let Some(before) = before.strip_suffix('&') {
                        filled.push_str(before);
                        filled.extend(item.chars().filter(char::is_ascii_alphanumeric));
                    }
                    rest = after;
                }
                _ => {
                    filled.extend([before, "{"]);
                    rest = after;
                }
            }
        }
        (filled + rest).into()
    }

    /// For text that starts with `identifier}`, the identifier's item and the text after the brace.
    fn known_item_at<'t>(&self, text: &'t str) -> Option<(Cow<'_, str>, &'t str)> {
        // Stopping at either brace keeps the time linear on a long run of `{`.
        let (identifier, rest) = text.split_at_checked(text.find(['{', '}'])?)?;
        let rest = rest.strip_prefix('}')?;
        let binding = self.bindings().find(|binding| binding.identifier == identifier)?;
        if binding.unknown.is_some() {
            return None;
        }
        Some((binding.item.scalar_text()?, rest))
    }

    /// The unknown item, if any, that is still to be put into a text after [`Self::fill`].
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
    /// Set when the mapping may have entries that are not listed.
    pub rest: Option<Rc<Unknown>>,
    /// Set when a macro or a faulty function may change even the listed entries.
    pub rewritten_by: Option<Rc<Unknown>>,
}

impl Template<'_> {
    /// The members of a mapping once its loops have run.
    pub fn entries(&self, members: &[Member], scope: &Scope) -> Entries {
        let mut entries = Entries::default();
        self.collect_entries(members, scope, None, &mut entries);
        if scope.is_in_loop() || members.iter().any(|member| is_loop(&member.key)) {
            self.drop_repeated_keys(&mut entries);
        }
        entries
    }

    fn drop_repeated_keys(&self, entries: &mut Entries) {
        let mut keys = HashSet::default();
        let mut dropped = None;
        for entry in std::mem::take(&mut entries.list) {
            if entry.uncertain.is_some() || keys.insert(entry.member.key.clone()) {
                entries.list.push(entry);
            } else {
                let message = format!("`Fn::ForEach` gives the key `{}` more than once", entry.member.key);
                dropped = self
                    .fault(codes::INVALID_LOOP, entry.member.key_span, &entry.scope, &message)
                    .as_unknown()
                    .cloned();
            }
        }
        if entries.rest.is_none() {
            entries.rest = dropped;
        }
    }

    fn collect_entries(&self, members: &[Member], scope: &Scope, uncertain: Option<&Rc<Unknown>>, into: &mut Entries) {
        for member in members {
            if is_loop(&member.key) {
                if let Err(unknown) = self.run_loop(member, scope, uncertain, into) {
                    into.rest = Some(unknown);
                }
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

    /// Adds a loop's entries. If the loop cannot go on, the error is the unknown that stands for the remaining ones.
    fn run_loop(
        &self,
        call: &Member,
        scope: &Scope,
        uncertain: Option<&Rc<Unknown>>,
        into: &mut Entries,
    ) -> Result<(), Rc<Unknown>> {
        let malformed = || {
            let message = format!("`{}` takes a list of an identifier, a list of strings and a mapping", call.key);
            self.fault(codes::INVALID_LOOP, call.key_span, scope, &message);
            Rc::new(Unknown::because(message))
        };
        let [identifier, collection, body] = call.value.items() else { return Err(malformed()) };
        let (Some(identifier), Some(members)) = (identifier.as_str(), body.as_object()) else {
            return Err(malformed());
        };
        let collection = self.evaluate(collection, scope);
        // A list that is not known gets one iteration, with an absent item that stands for all of them.
        let any_item = [Value::ABSENT];
        let items = match &collection.kind {
            Kind::Array(items) => items,
            Kind::Unknown(_) | Kind::Choice(_) => any_item.as_slice(),
            _ => return Err(malformed()),
        };
        for item in items {
            if !self.spend(call.key_span, 1, body.size()) {
                return Err(Unknown::because("the template is too large to expand").into());
            }
            let (item, unknown) = if item.is_absent() {
                let unknown = self.unknown_item(call, &collection);
                let any = Unknown::new(UnknownId::fresh(), Shape::Scalar, identifier, unknown.cause.clone());
                (Value::from(any).secret_if(collection.holds_secret()), Some(unknown))
            } else if item.is_known() && item.scalar_text().is_none() {
                return Err(malformed());
            } else if !item.is_known() || item.is_secret() {
                (stringified(item), Some(self.unknown_item(call, item)))
            } else {
                (stringified(item), None)
            };
            let uncertain = unknown.clone().or_else(|| uncertain.cloned());
            let binding = Binding { identifier: identifier.to_owned(), item, unknown, outer: scope.innermost.clone() };
            let inner = Scope { innermost: Some(binding.into()), is_lenient: scope.is_lenient || uncertain.is_some() };
            self.collect_entries(members, &inner, uncertain.as_ref(), into);
        }
        Ok(())
    }

    fn unknown_item(&self, call: &Member, item: &Value) -> Rc<Unknown> {
        let cause =
            item.without_choices().unknowns().first().map_or("they are secret".into(), |unknown| unknown.cause.clone());
        self.gap_as_unknown(
            codes::UNRESOLVED_LOOP,
            call.key_span,
            &format!("the items of `{}` cannot be listed: {cause}", call.key),
        )
    }
}
