//! The instances of a resource or a data source, and what references to them read.

use bylaw_model::ids::{UnknownId, hash_of};
use bylaw_model::maps::HashMap;
use bylaw_model::resource::Resource;
use bylaw_model::value::{Candidates, HostType, Kind, Member, Object, Shape, Unknown, Value};

use super::collections::{Repeats, object_of};
use super::declarations::Declaration;
use super::repetition::{alternatives, entries, select};
use super::types::{self, Type};
use super::{Module, Role, Scope, equality, numbers, operators, policy_documents};
use crate::common::values::{derived, lazily, or_unknown};
use crate::terraform::resources::Instance;
use crate::terraform::{addresses, at, attributes, index_suffix, tags, text_of};

const META_ARGUMENTS: [&str; 7] =
    ["count", "for_each", "provider", "depends_on", "lifecycle", "provisioner", "connection"];

/// One instance, and whether it exists under each alternative of its `count` or `for_each`.
struct Made {
    address: String,
    properties: Value,
    exists: Vec<Value>,
}

impl Module<'_> {
    /// Makes the instances of a declaration, and returns what a reference to it reads.
    pub(super) fn instantiate(&self, declaration: &Declaration) -> Value {
        let Declaration { body, span, .. } = declaration;
        let (count, for_each) = (body.get("count"), body.get("for_each"));
        let source = count.or(for_each).map(|it| self.evaluate_json(it, &Scope::default())).unwrap_or_default();
        let alternatives =
            alternatives(&source).unwrap_or_else(|| vec![derived("for", &[source.sketch()], Shape::Any)]);
        let arguments: Vec<Member> =
            body.members().iter().filter(|it| !META_ARGUMENTS.contains(&&*it.key)).cloned().collect();
        let (mut made, mut positions, mut references) = (Vec::<Made>::new(), HashMap::default(), Vec::new());
        for (alternative, collection) in alternatives.iter().enumerate() {
            let known = match (count, for_each) {
                (Some(_), _) => self.indexes(collection, declaration),
                (None, Some(_)) => keyed(collection)
                    .filter(|it| it.iter().all(|(key, _)| key.is_known()) && self.spend(*span, it.len(), 0)),
                (None, None) => Some(vec![(Value::ABSENT, Value::ABSENT)]),
            };
            // One instance stands for all, and may not exist.
            let exists = if known.is_some() { true.into() } else { has_any(collection, count.is_some()) };
            let any = |name, shape| derived(name, std::slice::from_ref(collection), shape);
            let each = known.clone().unwrap_or_else(|| vec![(any("key", Shape::Scalar), any("value", Shape::Any))]);
            let mut objects = Vec::new();
            for (key, value) in each {
                let position = *positions.entry(hash_of((&key, &value))).or_insert(made.len());
                if position == made.len() {
                    let suffix = if known.is_some() { index_suffix(&key) } else { "[*]".into() };
                    let scope = match count {
                        Some(_) => Scope::default().with("count", Value::object([("index", key.clone())])),
                        None => Scope::default().with("each", Value::object([("key", key.clone()), ("value", value)])),
                    };
                    let properties = self.body(&arguments, &scope).at(body.span);
                    let exists = vec![false.into(); alternatives.len()];
                    made.push(Made { address: format!("{}{suffix}", declaration.address), properties, exists });
                }
                if let Some(instance) = made.get_mut(position) {
                    instance.exists.iter_mut().skip(alternative).take(1).for_each(|it| *it = exists.clone());
                    objects.push((key, self.as_referred_to(declaration, instance)));
                }
            }
            references.push(match (count, for_each) {
                _ if known.is_none() => self.unknown_instances(declaration, collection),
                (Some(_), _) => objects.into_iter().map(|(_, object)| object).collect(),
                (None, Some(_)) => object_of(objects, Repeats::LastWins),
                (None, None) => objects.pop().map(|(_, object)| object).unwrap_or_default(),
            });
        }
        if declaration.section == "resource" {
            let default_tags = self.default_tags(declaration);
            let resource = |Made { address, properties, exists }| Resource {
                exists: select(&source, &alternatives, exists),
                ..self.resource(declaration, &address, properties, &default_tags)
            };
            let resources = made.into_iter().map(resource).collect();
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

    fn indexes(&self, count: &Value, declaration: &Declaration) -> Option<Vec<(Value, Value)>> {
        let count = usize::try_from(numbers::of(count)?.as_int()?).ok()?;
        self.spend(declaration.span, count, 0).then(|| (0..count).map(|index| (index.into(), Value::ABSENT)).collect())
    }

    fn resource(&self, declaration: &Declaration, address: &str, properties: Value, default_tags: &Value) -> Resource {
        let (type_name, span) = (declaration.address.split('.').next().unwrap_or_default(), declaration.span);
        let takes_tags = tags::has_place(&properties) || !tags::never_takes(type_name);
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

    fn as_referred_to(&self, declaration: &Declaration, Made { address, properties, .. }: &Made) -> Value {
        let unknown = |shape| {
            Unknown::new(
                UnknownId::of((self.stack, address)),
                shape,
                address.as_str(),
                format!("the attributes of {address} are known only after apply"),
            )
        };
        let open = |rest: Unknown, known: &Value| with_computed(known, &std::rc::Rc::new(rest).into());
        if declaration.section == "resource" {
            let owners = attributes::owners(self.stack, addresses::type_of(&declaration.address), &self.declared_types);
            let instance = unknown(Shape::Any).linked(self.stack, address.as_str(), None).with_candidates(owners);
            return open(instance, properties);
        }
        // A data source that waits for a resource may look it up.
        let mut sources = properties.sketch().unknowns().into_iter().flat_map(|unknown| unknown.sources());
        let waits = declaration.body.get("depends_on").is_some() || sources.any(|source| source.link.is_some());
        let unknown = |shape| unknown(shape).with_candidates(waits.then(|| Candidates::all(self.stack)));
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
fn has_any(collection: &Value, is_count: bool) -> Value {
    match is_count {
        true => {
            let count = types::convert(collection, &Type::Number).unwrap_or_else(|| collection.clone());
            operators::not(or_unknown(equality::equals(count, 0usize.into())))
        }
        false => derived("any", std::slice::from_ref(collection), Shape::Scalar),
    }
}

/// What is not written in a body or in one of its blocks is for the provider to say, and so is the type of what is.
fn with_computed(written: &Value, rest: &Value) -> Value {
    let rest = rest.clone();
    lazily(written, move |written| {
        let Some(unknown) = rest.as_unknown() else { return written.clone() };
        let member = |member: &Member| match &*member.key {
            "tags" | "labels" => {
                let map = types::convert(&member.value, &Type::Map(Type::String.into()));
                member.with(map.unwrap_or_else(|| types::uncertain(&member.value)))
            }
            key => member
                .with(with_computed(&member.value, &unknown.inside(&Value::from(key).secret_if(written.is_secret())))),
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
