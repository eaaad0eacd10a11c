//! Reads the blocks of actions in an Azure role or deny assignment, and tests whether they include an action.

use std::rc::Rc;

use bylaw_model::value::text::fold;
use bylaw_model::value::{Shape, TextBuilder, Value};

use super::condition::Condition;
use super::patterns::{covers, overlaps};
use super::unknown_string;
use super::{list, member};
use crate::matching::Match;
use crate::{Binding, Effect, name_of};

pub const DATA_PREFIX: &str = "data:";

pub struct Action<'a> {
    /// The action's name, in lower case and without a prefix.
    pub name: &'a str,
    pub is_data: bool,
}

struct Pattern {
    written: Value,
    /// The text in lower case, or `None` if it is not a known string.
    folded: Option<String>,
}

/// What one block says about the control plane, or about the data plane.
struct Block {
    is_data: bool,
    actions: Vec<Pattern>,
    exceptions: Vec<Pattern>,
    condition: Condition,
    /// The block's condition as it is written, or absent.
    written_condition: Value,
}

pub struct Permissions(Vec<Block>);

/// The actions and the exceptions of all blocks together.
pub struct ActionLists {
    pub actions: Vec<Value>,
    pub exceptions: Vec<Value>,
}

impl ActionLists {
    pub fn copy_to(self, binding: &mut Binding) {
        binding.actions = self.actions;
        binding.except_actions = self.exceptions;
    }
}

fn any_pattern(patterns: &[Pattern], test: impl Fn(&str) -> Match) -> Match {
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
            let condition = member(&block, "condition");
            let plane = |is_data, actions, exceptions| Block {
                is_data,
                actions: patterns(actions),
                exceptions: patterns(exceptions),
                condition: Condition::new(condition.as_ref()),
                written_condition: condition.clone().unwrap_or_default(),
            };
            blocks.push(plane(false, "actions", "notActions"));
            blocks.push(plane(true, "dataActions", "notDataActions"));
        }
        Self(blocks)
    }

    /// An exception holds only in its own block.
    pub fn include(&self, action: &Action<'_>, effect: Effect, context: &Value) -> Match {
        let is_excepted = |exception: &str| {
            if !overlaps(exception, action.name) {
                Match::NO
            } else if effect == Effect::Allow && !covers(exception, action.name) {
                // The action is a pattern, of which the exception takes away a part.
                Match::conditional(format!("the action is not `{exception}`"))
            } else {
                Match::YES
            }
        };
        Match::any(self.0.iter().filter(|block| block.is_data == action.is_data).map(|block| {
            any_pattern(&block.actions, |pattern| covers(pattern, action.name).into())
                .and(|| any_pattern(&block.exceptions, is_excepted).negated())
                .and(|| block.condition.holds(Some(action.name), context))
        }))
    }

    /// The actions and the exceptions, with a prefix on those of the data plane that are known.
    pub fn listed(&self) -> ActionLists {
        self.with_data_actions_as(|written| {
            if written.is_known() {
                Value::from(format!("{DATA_PREFIX}{}", name_of(written))).at(written.span)
            } else {
                written.clone()
            }
        })
    }

    /// [`Permissions::listed`] with a prefix on the unknown ones too.
    pub fn for_rules(&self) -> ActionLists {
        self.with_data_actions_as(|written| {
            let action = match written.as_unknown() {
                Some(unknown) if unknown.shape < Shape::Scalar => unknown.aspect(DATA_PREFIX, Shape::Any),
                _ => with_data_prefix(written).unwrap_or_else(|| written.clone()),
            };
            action.at(written.span).secret_if(written.is_secret())
        })
    }

    fn with_data_actions_as(&self, data_action: fn(&Value) -> Value) -> ActionLists {
        let (mut actions, mut exceptions) = (Vec::new(), Vec::new());
        for block in &self.0 {
            let shown = |it: &Pattern| if block.is_data { data_action(&it.written) } else { it.written.clone() };
            actions.extend(block.actions.iter().map(shown));
            exceptions.extend(block.exceptions.iter().map(shown));
        }
        ActionLists { actions, exceptions }
    }

    /// What [`Permissions::listed`] leaves out: the conditions of blocks, and which block each exception is in.
    pub fn unlisted(&self) -> Vec<Vec<Rc<str>>> {
        let mut found = Vec::new();
        for block in self.0.iter().filter(|block| !block.actions.is_empty()) {
            let on_plane = self.0.iter().filter(|other| other.is_data == block.is_data && !other.actions.is_empty());
            if !block.written_condition.is_absent() || (!block.exceptions.is_empty() && on_plane.count() > 1) {
                let written = block.actions.iter().chain(&block.exceptions).map(|pattern| &pattern.written);
                found.push(written.chain([&block.written_condition]).map(name_of).collect());
            }
        }
        found
    }

    /// Each action that is written without a wildcard.
    pub fn literal_actions(&self) -> impl Iterator<Item = Action<'_>> {
        self.0.iter().flat_map(|block| {
            let names = block.actions.iter().chain(&block.exceptions).filter_map(|pattern| pattern.folded.as_deref());
            names.filter(|name| !name.contains('*')).map(|name| Action { name, is_data: block.is_data })
        })
    }
}

fn with_data_prefix(action: &Value) -> Option<Value> {
    let mut prefixed = TextBuilder::default();
    prefixed.push_str(DATA_PREFIX);
    let is_text = prefixed.push(action);
    if is_text { prefixed.finish().ok() } else { None }
}
