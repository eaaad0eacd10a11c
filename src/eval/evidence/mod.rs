//! Collects everything that is wrong with a resource under one rule, for baselines. A result's reasons stop at what
//! decides the verdict, so a second fault could hide behind one that a baseline has accepted.
//!
//! This file evaluates a rule without stopping, and sorts its notes by the list item that each is about. `item_scope`
//! says which keys identify an item.

mod item_scope;

use std::cell::RefCell;

use bylaw_model::maps::HashMap;
use bylaw_model::resource::Resource;
use bylaw_model::value::{Content, Value};
use bylaw_policy::Rule;

pub use self::item_scope::ItemScope;

use crate::evaluator::Evaluator;
use crate::evaluator::recorder::Explanation;
use crate::fields::select::{Found, Route};
use crate::{AssessedResource, EvalContext, RecordedComparison};

pub struct Evidence {
    pub notes: Vec<RecordedComparison>,
    /// The resource itself, and then each item that a note is about, after the one that holds it.
    pub items: Vec<Item>,
    /// The input is a plan or a preview, whose unknowns will be known once it is applied.
    pub is_planned: bool,
}

/// The resource, or an object in one of its lists, such as a container or a statement.
#[derive(Debug, Default)]
pub struct Item {
    /// The index of the item that contains this one.
    pub parent: Option<usize>,
    pub scope: ItemScope,
    /// The indexes of its notes.
    pub notes: Vec<usize>,
}

impl AssessedResource<'_> {
    pub fn evidence(&self, rule: &Rule, context: &EvalContext<'_>) -> Evidence {
        // Conditions that the judgement never reached must not add warnings.
        let context = EvalContext { missed_aliases: &RefCell::default(), ..*context };
        let mut evaluator = Evaluator::new(self.case(rule, &context)).presuming_absence();
        evaluator.exhaustive = true;
        let Explanation { mut notes, .. } = evaluator.explain(|| evaluator.fires());
        notes.retain(|note| !note.selects);
        let items = items_of(&notes, evaluator.resource);
        Evidence { notes, items, is_planned: self.resource.value.get("change").is_some() }
    }
}

/// Tells one node of a tree from an equal one, while the tree is borrowed. Spans cannot: all the values of an embedded
/// document may have one span.
type NodeId = *const Content;

fn node_id(value: &Value) -> NodeId {
    &raw const **value
}

/// For some nodes, the items around each place where they occur, outermost first. A YAML alias makes several places.
type Places = HashMap<NodeId, Vec<Vec<Value>>>;

fn items_of(notes: &[RecordedComparison], resource: &Resource) -> Vec<Item> {
    // A JSONPath or an index goes into items without stopping at them, so those are found from the tree.
    let mut places = Places::default();
    for note in notes {
        let nodes = note.members.iter().chain(&note.counted).chain([&note.actual]).filter(|node| !node.is_absent());
        places.extend(nodes.map(|node| (node_id(node), Vec::new())));
    }
    find_places(&resource.value, &mut Vec::new(), &mut places);

    let mut root = Item { scope: ItemScope::of_resource(&resource.value), ..Item::default() };
    if resource.is_live
        && let Some(address) = &resource.cloud.address
    {
        // Names repeat across an inventory's groups.
        root.scope.terms.push(("id".into(), vec![address.id.clone()].into()));
    }
    let mut items = vec![root];
    let mut indexes: HashMap<(usize, NodeId), usize> = HashMap::default();
    for (note_index, note) in notes.iter().enumerate() {
        let mut paths = Vec::new();
        if note.counted.is_empty() {
            paths = paths_to(&note.members, &note.actual, &places);
        }
        for counted in &note.counted {
            let members = [std::slice::from_ref(counted), &note.members].concat();
            paths.extend(paths_to(&members, counted, &places));
        }
        for path in paths {
            let mut parent = 0;
            for value in &path {
                parent = *indexes.entry((parent, node_id(value))).or_insert_with(|| {
                    items.push(Item { parent: Some(parent), scope: ItemScope::of_item(value), notes: Vec::new() });
                    items.len() - 1
                });
            }
            if let Some(item) = items.get_mut(parent) {
                item.notes.push(note_index);
            }
        }
    }
    items
}

fn find_places(node: &Value, around: &mut Vec<Value>, places: &mut Places) {
    if let Some(found) = places.get_mut(&node_id(node)) {
        found.push(around.clone());
    }
    for member in node.members() {
        find_places(&member.value, around, places);
    }
    for item in node.items() {
        let depth = around.len();
        if item.as_object().is_some() {
            around.push(item.clone());
        }
        find_places(item, around, places);
        around.truncate(depth);
    }
}

/// The items around a value, outermost first, for each place where it occurs. `members` are those of its note.
fn paths_to(members: &[Value], value: &Value, places: &Places) -> Vec<Vec<Value>> {
    let members = || members.iter().rev();
    let outermost =
        members().chain([value]).filter_map(|node| places.get(&node_id(node))).find(|found| !found.is_empty());
    let mut paths = outermost.cloned().unwrap_or_else(|| vec![Vec::new()]);
    for path in &mut paths {
        for member in members().filter(|member| member.as_object().is_some()) {
            if !path.iter().any(|item| node_id(item) == node_id(member)) {
                path.push(member.clone());
            }
        }
    }
    paths
}

impl Evaluator<'_> {
    /// Records that the notes from `first` on were taken at a member of a list.
    pub(crate) fn attribute_notes(&self, first: usize, member: &Found) {
        if !self.exhaustive {
            return;
        }
        let Ok(member) = self.resolve(member.clone()) else { return };
        self.recorder.record(|explanation| {
            for note in explanation.notes.iter_mut().skip(first) {
                note.members.push(member.value.clone());
            }
        });
    }

    /// Records what was counted in the note at `index`, which gives only the total.
    pub(crate) fn attribute_total(&self, index: usize, route: &Route<'_>, resource: &Resource) {
        let mut counted = Vec::new();
        if !self.exhaustive || self.collect(route, resource, &mut counted).is_err() {
            return;
        }
        self.recorder.record(|explanation| {
            if let Some(note) = explanation.notes.get_mut(index) {
                note.counted = counted.into_iter().map(|it| it.value).filter(|it| !it.is_absent()).collect();
            }
        });
    }
}
