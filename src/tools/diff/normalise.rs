//! Normalises a policy object, so that differences which have no effect are not reported as changes.

use std::rc::Rc;

use bylaw_expression::parse_time;
use bylaw_model::ids::hash_of;
use bylaw_model::maps::HashSet;
use bylaw_model::resource_id::ResourceId;
use bylaw_model::value::{Kind, Member, Object, Value};
use bylaw_report::render::wording::with_whole_numbers;
use bylaw_syntax::Files;

use super::ids;
use super::patterns::{is_known_except_for_place, pattern, with_place};
use super::secrets::{self, Secrets};
use super::shapes::{DefaultValue, Shape, TextKind};

/// What a value means. Two spellings of one value have equal meanings.
#[derive(PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Meaning {
    Null,
    /// A number or a boolean, as JSON.
    Scalar(String),
    Text(String),
    /// In milliseconds since 1970.
    Time(i64),
    /// A hash of the value.
    Secret(u64),
    Unknown {
        pattern: String,
        expression: String,
    },
    List(Vec<Rc<Meaning>>),
    /// Sorted by key.
    Object(Vec<(Rc<str>, Rc<Meaning>)>),
}

pub struct Node {
    pub shape: Shape,
    pub meaning: Rc<Meaning>,
    /// What a report shows.
    pub shown: Value,
    pub content: Content,
}

pub enum Content {
    Members(Vec<MemberNode>),
    Items(Vec<Node>),
    /// An id or a location. Two may be the same though their meanings differ, since a part may not be known.
    Id(ResourceId),
    Leaf,
}

pub struct MemberNode {
    /// The key by which the member is matched: its name, in lower case if letter case does not matter.
    pub key: Rc<str>,
    pub name: Rc<str>,
    pub node: Node,
}

pub struct Normaliser<'a> {
    /// Where the object is written.
    pub files: &'a Files,
    pub context: &'a Value,
    pub secrets: &'a Secrets,
}

impl Normaliser<'_> {
    pub fn normalise(&self, value: &Value, shape: Shape) -> Node {
        let leaf = |meaning, shown| Node { shape, meaning: Rc::new(meaning), shown, content: Content::Leaf };
        if self.secrets.should_mask(value) {
            return leaf(Meaning::Secret(hash_of(value)), secrets::placeholder());
        }
        if is_known_except_for_place(value) {
            return self.text(value, shape);
        }
        if let Some(pattern) = pattern(value) {
            let expression = self.files.written(value.span).unwrap_or_default().into();
            return leaf(Meaning::Unknown { pattern, expression }, shown_text(value));
        }
        match &value.kind {
            Kind::Array(items) => self.list(items, shape),
            Kind::Object(object) => self.object(object, shape),
            Kind::Choice(_) => self.normalise(&value.without_choices(), shape),
            Kind::Absent | Kind::Null => leaf(Meaning::Null, Value::null()),
            _ => {
                let scalar = with_whole_numbers(value);
                leaf(Meaning::Scalar(scalar.to_string()), scalar)
            }
        }
    }

    fn list(&self, items: &[Value], shape: Shape) -> Node {
        let items: Vec<Node> = items.iter().map(|item| self.normalise(item, shape.item())).collect();
        let mut meanings: Vec<Rc<Meaning>> = items.iter().map(|item| item.meaning.clone()).collect();
        if shape.is_set {
            meanings.sort();
        }
        let shown = items.iter().map(|item| item.shown.clone()).collect();
        Node { shape, meaning: Rc::new(Meaning::List(meanings)), shown, content: Content::Items(items) }
    }

    pub fn object(&self, object: &Object, shape: Shape) -> Node {
        let unknown_keys = object.rest.as_ref().map(|rest| Member::new("$unknown", rest.cause.clone().into()));
        let mut members = Vec::new();
        let mut keys = HashSet::default();
        for Member { key: name, value, .. } in object.iter().chain(&unknown_keys) {
            let mut key = if shape.is_data { name.clone() } else { folded_key(name) };
            let member_shape = shape.member(&key);
            if member_shape.is_ignored || (value.is_nothing() && !member_shape.is_data) {
                continue;
            }
            let node = self.normalise(value, member_shape);
            if is_default(&node) {
                continue;
            }
            // Two keys that differ only in letter case are both compared.
            if keys.contains(&key) {
                key = format!("{key}/{name}").into();
            }
            keys.insert(key.clone());
            members.push(MemberNode { key, name: name.clone(), node });
        }
        let mut meanings: Vec<_> = members.iter().map(|it| (it.key.clone(), it.node.meaning.clone())).collect();
        meanings.sort();
        let shown = Value::object(members.iter().map(|it| (it.name.clone(), it.node.shown.clone())));
        Node { shape, meaning: Rc::new(Meaning::Object(meanings)), shown, content: Content::Members(members) }
    }

    fn text(&self, value: &Value, shape: Shape) -> Node {
        let placed = with_place(value, self.context);
        let text = pattern(&placed).unwrap_or_default();
        let (meaning, content) = match shape.text {
            TextKind::Exact => (Meaning::Text(text), Content::Leaf),
            // Letter case counts inside an expression.
            TextKind::Keyword if text.starts_with('[') => (Meaning::Text(text), Content::Leaf),
            TextKind::Keyword => (Meaning::Text(text.to_lowercase()), Content::Leaf),
            TextKind::Time => match parse_time(&text) {
                Some(time) => (Meaning::Time(time.timestamp_millis()), Content::Leaf),
                None => (Meaning::Text(text), Content::Leaf),
            },
            TextKind::Location => {
                let name = text.replace(' ', "").to_lowercase();
                let location = if placed.is_known() { name.as_str().into() } else { placed };
                (Meaning::Text(name), Content::Id(ids::parse(&location)))
            }
            TextKind::Scope => {
                let id = ids::parse(&placed);
                (Meaning::Text(ids::key(&id)), Content::Id(id))
            }
            TextKind::Reference => {
                let id = ids::parse(&placed);
                (Meaning::Text(ids::last_segment(&id).unwrap_or_default()), Content::Id(id))
            }
        };
        Node { shape, meaning: Rc::new(meaning), shown: shown_text(value), content }
    }
}

fn shown_text(value: &Value) -> Value {
    match pattern(value) {
        Some(pattern) if !value.is_known() => Value::object([("$unknown", pattern.into())]),
        _ => value.clone(),
    }
}

fn folded_key(name: &str) -> Rc<str> {
    match name.to_lowercase().as_str() {
        // The Azure CLI prints a selector's `in` as `inProperty`.
        "inproperty" => "in".into(),
        key => key.into(),
    }
}

fn is_default(node: &Node) -> bool {
    match (node.shape.default, &*node.meaning) {
        (DefaultValue::Null | DefaultValue::NullOrEmptyList, Meaning::Null) => true,
        (DefaultValue::Empty | DefaultValue::NullOrEmptyList, Meaning::List(items)) => items.is_empty(),
        (DefaultValue::Empty, Meaning::Text(text)) => text.is_empty(),
        (DefaultValue::Empty, Meaning::Object(members)) => members.is_empty(),
        (DefaultValue::Keywords(keywords), Meaning::Text(text)) => keywords.contains(&text.as_str()),
        _ => false,
    }
}
