//! Expands `count` and `for_each` into the instances of a resource or data source, and builds what references to them
//! read.

use bylaw_model::ids::{UnknownId, hash_of};
use bylaw_model::maps::HashMap;
use bylaw_model::resource::Resource;
use bylaw_model::value::{Candidates, HostType, Kind, Member, Object, Shape, Unknown, Value};

use super::collections::{Repeats, object_of};
use super::declarations::{Declaration, Section};
use super::repetition::{alternatives, entries, select};
use super::types::{self, Type};
use super::{Module, Role, Scope, equality, numbers, operators, policy_documents};
use crate::common::values::{derived, lazily, or_unknown};
use crate::terraform::resources::Instance;
use crate::terraform::{addresses, at, attributes, index_suffix, tags, text_of};

const META_ARGUMENTS: [&str; 7] =
    ["count", "for_each", "provider", "depends_on", "lifecycle", "provisioner", "connection"];

/// What repeats a declaration.
#[derive(Clone, Copy)]
enum Repetition {
    Once,
    Count,
    ForEach,
}

/// The instances that a declaration may have. Its `count` or `for_each` may be a choice among several alternatives,
/// and an instance that more than one of them gives is evaluated once.
#[derive(Default)]
struct PossibleInstances {
    list: Vec<PossibleInstance>,
    /// By the hash of the instance's key and value.
    positions: HashMap<u64, usize>,
}

struct PossibleInstance {
    address: String,
    properties: Value,
    /// A boolean for each alternative: whether it gives this instance.
    exists: Vec<Value>,
}

impl Module<'_> {
    /// Makes the instances of a declaration, and returns what a reference to it reads.
    pub(super) fn instantiate(&self, declaration: &Declaration) -> Value {
        let body = &declaration.body;
        let (repetition, source) = match (body.get("count"), body.get("for_each")) {
            (Some(count), _) => (Repetition::Count, self.evaluate_json(count, &Scope::default())),
            (None, Some(for_each)) => (Repetition::ForEach, self.evaluate_json(for_each, &Scope::default())),
            (None, None) => (Repetition::Once, Value::ABSENT),
        };
        let alternatives =
            alternatives(&source).unwrap_or_else(|| vec![derived("for", &[source.without_choices()], Shape::Any)]);
        let arguments: Vec<Member> =
            body.members().iter().filter(|it| !META_ARGUMENTS.contains(&&*it.key)).cloned().collect();
        let mut instances = PossibleInstances::default();
        let mut references = Vec::new();
        for (alternative, collection) in alternatives.iter().enumerate() {
            let known_entries = self.instance_entries(repetition, collection, declaration);
            let are_known = known_entries.is_some();
            // If the keys are unknown, one instance stands for all of them, and may not exist.
            let exists = if are_known { true.into() } else { has_any(repetition, collection) };
            let any = |name, shape| derived(name, std::slice::from_ref(collection), shape);
            let entries = known_entries.unwrap_or_else(|| vec![(any("key", Shape::Scalar), any("value", Shape::Any))]);
            let mut objects = Vec::new();
            for (key, value) in entries {
                let position = *instances.positions.entry(hash_of((&key, &value))).or_insert(instances.list.len());
                if position == instances.list.len() {
                    let suffix = if are_known { index_suffix(&key) } else { "[*]".into() };
                    instances.list.push(PossibleInstance {
                        address: format!("{}{suffix}", declaration.address),
                        properties: self
                            .body(&arguments, &instance_scope(repetition, key.clone(), value))
                            .at(body.span),
                        exists: vec![false.into(); alternatives.len()],
                    });
                }
                let Some(instance) = instances.list.get_mut(position) else { continue };
                if let Some(slot) = instance.exists.get_mut(alternative) {
                    *slot = exists.clone();
                }
                objects.push((key, self.as_referred_to(declaration, instance)));
            }
            references.push(match repetition {
                _ if !are_known => self.unknown_instances(declaration, collection),
                Repetition::Count => objects.into_iter().map(|(_, object)| object).collect(),
                Repetition::ForEach => object_of(objects, Repeats::LastWins),
                Repetition::Once => objects.pop().map(|(_, object)| object).unwrap_or_default(),
            });
        }
        if declaration.section == Section::Resource {
            let default_tags = self.default_tags(declaration);
            let resource = |PossibleInstance { address, properties, exists }| Resource {
                exists: select(&source, &alternatives, exists),
                ..self.resource(declaration, &address, properties, &default_tags)
            };
            let resources = instances.list.into_iter().map(resource).collect();
            self.instances.borrow_mut().insert(declaration.address.clone(), resources);
        }
        select(&source, &alternatives, references)
    }

    /// What a reference reads where one instance stands for all.
    fn unknown_instances(&self, declaration: &Declaration, collection: &Value) -> Value {
        let label = format!("{}[*]", declaration.address);
        let cause = format!("the instances of {} are not known", declaration.address);
        let instances = Unknown::new(UnknownId::of((self.stack, &label, "all")), Shape::Any, label.as_str(), cause);
        let candidates = Candidates::new(self.stack, move |other, _| other == label);
        derived("instances", &[collection.clone(), instances.with_candidates(Some(candidates)).into()], Shape::Any)
    }

    /// The key and value of each instance, which are taken from the budget. None if they are not known, or are
    /// too many.
    fn instance_entries(
        &self,
        repetition: Repetition,
        source: &Value,
        declaration: &Declaration,
    ) -> Option<Vec<(Value, Value)>> {
        match repetition {
            Repetition::Once => Some(vec![(Value::ABSENT, Value::ABSENT)]),
            Repetition::Count => {
                let count = usize::try_from(numbers::of(source)?.as_int()?).ok()?;
                if !self.spend(declaration.span, count, 0) {
                    return None;
                }
                Some((0..count).map(|index| (index.into(), Value::ABSENT)).collect())
            }
            Repetition::ForEach => {
                let entries = keyed(source)?;
                if !entries.iter().all(|(key, _)| key.is_known()) {
                    return None;
                }
                if self.spend(declaration.span, entries.len(), 0) { Some(entries) } else { None }
            }
        }
    }

    fn resource(&self, declaration: &Declaration, address: &str, properties: Value, default_tags: &Value) -> Resource {
        let (type_name, span) = (declaration.address.split('.').next().unwrap_or_default(), declaration.span);
        let takes_tags = tags::has_tag_attribute(&properties) || !tags::takes_no_tags(type_name);
        let default_tags = if takes_tags { default_tags.clone() } else { Value::ABSENT };
        let resource = Instance { stack: self.stack, type_name, address, span, properties, default_tags }.resource([]);
        let path = text_of(at(at(&declaration.body, "//"), "metadata"), "path").map(Into::into);
        let mut resource = Resource { takes_tags, ..resource };
        resource.origin.construct_path = path;
        resource
    }

    fn default_tags(&self, declaration: &Declaration) -> Value {
        let provider = text_of(&declaration.body, "provider").or_else(|| declaration.address.split(['_', '.']).next());
        let settings = self.declarations.get(&format!("provider.{}", provider.unwrap_or_default()));
        if settings.is_none()
            && (self.arguments.is_some() || self.declarations.unread_file(&[Role::Configuration]).is_some())
        {
            return Unknown::because("the provider may be configured, with default tags, in a file that was not read")
                .into();
        }
        let wanted = settings.iter().flat_map(|it| it.body.members());
        let wanted: Vec<Member> =
            wanted.filter(|it| matches!(&*it.key, "default_tags" | "default_labels" | "dynamic")).cloned().collect();
        tags::defaults(&self.body(&wanted, &Scope::default()))
    }

    /// What a reference to one instance reads: its written arguments, with every other attribute unknown.
    fn as_referred_to(&self, declaration: &Declaration, instance: &PossibleInstance) -> Value {
        let PossibleInstance { address, properties, .. } = instance;
        let unknown = |shape| {
            Unknown::new(
                UnknownId::of((self.stack, address)),
                shape,
                address.as_str(),
                format!("the attributes of {address} are known only after apply"),
            )
        };
        let open = |rest: Unknown, known: &Value| with_computed(known, &std::rc::Rc::new(rest).into());
        if declaration.section == Section::Resource {
            let owners = attributes::owners(self.stack, addresses::type_of(&declaration.address), &self.declared_types);
            let instance = unknown(Shape::Any).linked(self.stack, address.as_str(), None).with_candidates(owners);
            return open(instance, properties);
        }
        // A data source that depends on a resource is read after it is created, and so may return any resource's name.
        let mut sources = properties.without_choices().unknowns().into_iter().flat_map(|unknown| unknown.sources());
        let waits = declaration.body.get("depends_on").is_some() || sources.any(|source| source.link.is_some());
        let candidates = if waits { Some(Candidates::all(self.stack)) } else { None };
        let unknown = |shape| unknown(shape).with_candidates(candidates.clone());
        let results = match declaration.address.split('.').nth(1) {
            Some("aws_iam_policy_document") => Value::object([("json", policy_documents::json(properties))]),
            // A state keeps no output that is null.
            Some("terraform_remote_state") => Value::object([(
                "outputs",
                Object::new(Vec::new()).with_rest(Some(unknown(Shape::Present).into())).into(),
            )]),
            _ => Value::ABSENT,
        };
        tags::merged(vec![open(unknown(Shape::Any), properties), results])
    }
}

/// The keys and values of a `for_each`, where the members of a set are their own keys.
fn keyed(collection: &Value) -> Option<Vec<(Value, Value)>> {
    match collection.as_array() {
        Some(members) => Some(members.iter().map(|member| (member.clone(), member.clone())).collect()),
        None => entries(collection),
    }
}

/// Whether a `count` or a `for_each` that is not known makes any instance.
fn has_any(repetition: Repetition, source: &Value) -> Value {
    match repetition {
        Repetition::Count => {
            let count = types::convert(source, &Type::Number).unwrap_or_else(|| source.clone());
            operators::not(or_unknown(equality::equals(count, 0usize.into())))
        }
        Repetition::ForEach | Repetition::Once => derived("any", std::slice::from_ref(source), Shape::Scalar),
    }
}

fn instance_scope(repetition: Repetition, key: Value, value: Value) -> Scope {
    match repetition {
        Repetition::Count => Scope::default().with("count", Value::object([("index", key)])),
        Repetition::ForEach | Repetition::Once => {
            Scope::default().with("each", Value::object([("key", key), ("value", value)]))
        }
    }
}

/// Makes each attribute that a body or one of its blocks does not have unknown, since the provider may compute it. The
/// attributes that it does have are of uncertain type, since the provider may convert them.
fn with_computed(written: &Value, rest: &Value) -> Value {
    let rest = rest.clone();
    lazily(written, move |written| {
        let Some(unknown) = rest.as_unknown() else { return written.clone() };
        let member = |member: &Member| match &*member.key {
            "tags" | "labels" => {
                let map = types::convert(&member.value, &Type::Map(Type::String.into()));
                member.with(map.unwrap_or_else(|| types::uncertain(&member.value)))
            }
            key => {
                let inner_rest = unknown.inside(&Value::from(key).secret_if(written.is_secret()));
                member.with(with_computed(&member.value, &inner_rest))
            }
        };
        match &written.kind {
            Kind::Object(object) => {
                let members = object.iter().filter(|it| !it.value.is_nothing()).map(member).collect();
                Value::from(Object::new(members).with_rest(Some(unknown.clone()))).secret_if(written.is_secret())
            }
            Kind::Array(items) => items
                .iter()
                .zip(0usize..)
                .map(|(item, index)| with_computed(item, &unknown.inside(&index.into())))
                .collect::<Value>()
                .typed(HostType::Uncertain),
            _ => types::uncertain(written),
        }
    })
}
