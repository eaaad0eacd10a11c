//! The blocks of actions in a role or a deny assignment.

use std::rc::Rc;

use bylaw_model::value::text::fold;
use bylaw_model::value::{Shape, TextBuilder, Value};

use super::condition::Gate;
use super::patterns::{covers, overlaps};
use super::unknown_string;
use super::{list, member};
use crate::matching::Match;
use crate::{Effect, name_of};

pub const DATA_PREFIX: &str = "data:";

pub struct Action<'a> {
    /// In lower case, without a prefix.
    pub name: &'a str,
    pub is_data: bool,
}

struct Pattern {
    written: Value,
    /// None unless it is a known string.
    folded: Option<String>,
}

/// One plane of one block.
struct Block {
    is_data: bool,
    actions: Vec<Pattern>,
    exceptions: Vec<Pattern>,
    gate: Gate,
    condition: Value,
}

pub struct Permissions(Vec<Block>);

fn some(patterns: &[Pattern], test: impl Fn(&str) -> Match) -> Match {
    Match::any(patterns.iter().map(|it| it.folded.as_deref().map_or_else(|| unknown_string(&it.written), &test)))
}

impl Permissions {
    pub fn read(properties: &Value) -> Self {
        let mut blocks = Vec::new();
        for block in list(properties, "permissions") {
            let patterns = |key| -> Vec<Pattern> {
                let pattern = |written: Value| Pattern { folded: written.as_str().map(|it| fold(it).into()), written };
                list(&block, key).into_iter().map(pattern).collect()
            };
            for (is_data, actions, exceptions) in
                [(false, "actions", "notActions"), (true, "dataActions", "notDataActions")]
            {
                let condition = member(&block, "condition");
                let (gate, condition) = (Gate::new(condition.as_ref()), condition.unwrap_or_default());
                let (actions, exceptions) = (patterns(actions), patterns(exceptions));
                blocks.push(Block { is_data, actions, exceptions, gate, condition });
            }
        }
        Self(blocks)
    }

    /// An exception holds only in its own block.
    pub fn include(&self, action: &Action<'_>, effect: Effect, context: &Value) -> Match {
        let spares = |exception: &str| match overlaps(exception, action.name) {
            true if effect == Effect::Allow && !covers(exception, action.name) => {
                Match::conditional(format!("the action is not `{exception}`"))
            }
            overlaps => overlaps.into(),
        };
        Match::any(self.0.iter().filter(|block| block.is_data == action.is_data).map(|block| {
            some(&block.actions, |pattern| covers(pattern, action.name).into())
                .and(|| some(&block.exceptions, spares).negated())
                .and(|| block.gate.admits(Some(action.name), context))
        }))
    }

    /// The actions and the exceptions, with a prefix on those of the data plane that are known.
    pub fn listed(&self) -> (Vec<Value>, Vec<Value>) {
        self.with_data_actions_as(|written| match written.is_known() {
            true => Value::from(format!("{DATA_PREFIX}{}", name_of(written))).at(written.span),
            false => written.clone(),
        })
    }

    /// [`Permissions::listed`] with a prefix on the unknown ones too.
    pub fn for_rules(&self) -> (Vec<Value>, Vec<Value>) {
        self.with_data_actions_as(|written| {
            let mut prefixed = TextBuilder::default();
            prefixed.push_str(DATA_PREFIX);
            let action = match written.as_unknown() {
                Some(unknown) if unknown.shape < Shape::Scalar => unknown.aspect(DATA_PREFIX, Shape::Any),
                _ if prefixed.push(written) => prefixed.finish().unwrap_or_else(|_| written.clone()),
                _ => written.clone(),
            };
            action.at(written.span).secret_if(written.is_secret())
        })
    }

    fn with_data_actions_as(&self, data_action: fn(&Value) -> Value) -> (Vec<Value>, Vec<Value>) {
        let (mut actions, mut exceptions) = (Vec::new(), Vec::new());
        for block in &self.0 {
            let shown = |it: &Pattern| if block.is_data { data_action(&it.written) } else { it.written.clone() };
            actions.extend(block.actions.iter().map(shown));
            exceptions.extend(block.exceptions.iter().map(shown));
        }
        (actions, exceptions)
    }

    /// What [`Permissions::listed`] leaves out: the conditions of blocks, and which block each exception is in.
    pub fn unlisted(&self) -> Vec<Vec<Rc<str>>> {
        let mut found = Vec::new();
        for block in self.0.iter().filter(|block| !block.actions.is_empty()) {
            let on_plane = self.0.iter().filter(|other| other.is_data == block.is_data && !other.actions.is_empty());
            if !block.condition.is_absent() || (!block.exceptions.is_empty() && on_plane.count() > 1) {
                let written = block.actions.iter().chain(&block.exceptions).map(|pattern| &pattern.written);
                found.push(written.chain([&block.condition]).map(name_of).collect());
            }
        }
        found
    }

    /// Each action that is spelt in full, and whether on the data plane.
    pub fn spelt(&self) -> impl Iterator<Item = (&str, bool)> {
        self.0.iter().flat_map(|block| {
            let names = block.actions.iter().chain(&block.exceptions).filter_map(|it| it.folded.as_deref());
            names.filter(|name| !name.contains('*')).map(|name| (name, block.is_data))
        })
    }
}
