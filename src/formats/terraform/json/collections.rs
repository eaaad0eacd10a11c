//! The functions of lists, sets and maps.

use std::rc::Rc;

use super::operators::boolean;
use super::repetition::entries;
use crate::formats::values::{derived, or_unknown};
use crate::maps::HashSet;
use crate::order::Order;
use crate::value::{Kind, Member, Object, Shape, Unknown, Value, identity};

/// Functions whose result is never null, even where it is unknown.
const NEVER_NULL: &str = " aws_iam_policy_document base64encode cidrhost cidrsubnet coalesce compact concat distinct file \
    filebase64 filebase64sha256 filemd5 flatten format formatlist join jsonencode keys length lower md5 replace sha256 \
    split substr templatefile timestamp trimprefix trimspace trimsuffix upper uuid values yamlencode ";

/// A function of settled values, whose result is unknown where it gives none.
pub fn unknown_unless(name: &str, inputs: Vec<Value>, function: impl Fn(&[Value]) -> Option<Value> + 'static) -> Value {
    let name = name.to_owned();
    let shape = move |name: &str| if NEVER_NULL.contains(&format!(" {name} ")) { Shape::Present } else { Shape::Any };
    or_unknown(Value::compute(inputs, move |inputs| {
        Ok(function(inputs).unwrap_or_else(|| derived(&name, inputs, shape(&name))))
    }))
}

/// An object of keys that may not be known. With `grouping` each key has a list of its values, and otherwise its last.
pub fn object_of(pairs: Vec<(Value, Value)>, grouping: bool) -> Value {
    let inputs = pairs.into_iter().flat_map(|(key, value)| [key, value]).collect();
    or_unknown(Value::defer(inputs, move |inputs, world| {
        let (mut members, mut rest, mut is_secret) = (Vec::new(), None, false);
        for [key, value] in inputs.as_chunks().0 {
            let key = world.resolve(key)?;
            is_secret |= key.is_secret();
            match key.text() {
                Some(text) => members.push((Rc::<str>::from(text), value)),
                None => rest = Some(Unknown::derived("key", &[key, value.sketch()], Shape::Present).into()),
            }
        }
        members.order_by(|a, b| a.0.cmp(&b.0));
        let groups = members.chunk_by(|a, b| a.0 == b.0).filter_map(|group| {
            let (key, last) = group.last()?;
            let value = if grouping { group.iter().map(|it| it.1.clone()).collect() } else { Value::clone(last) };
            Some(Member::new(key.clone(), value))
        });
        Ok(Value::from(Object::new(groups.collect()).with_rest(rest)).secret_if(is_secret))
    }))
}

/// Known members, each once, with numbers and strings in order.
pub fn set_of(items: &[Value]) -> Option<Value> {
    let mut items = distinct(items)?;
    if items.iter().all(|item| item.as_number().is_some()) {
        items.order_by(|a, b| a.as_number().unwrap_or_default().total_cmp(&b.as_number().unwrap_or_default()));
    } else {
        items.order_by(|a, b| a.text().cmp(&b.text()));
    }
    Some(items.into())
}

fn distinct(items: &[Value]) -> Option<Vec<Value>> {
    let mut seen = HashSet::default();
    items.iter().all(Value::is_known).then(|| items.iter().filter(|it| seen.insert(identity(it))).cloned().collect())
}

fn flatten(value: &Value, into: &mut Vec<Value>) -> Option<()> {
    match &value.kind {
        Kind::Array(items) => return items.iter().try_for_each(|item| flatten(item, into)),
        Kind::Unknown(unknown) if unknown.shape < Shape::Scalar => return None,
        _ => into.push(value.clone()),
    }
    Some(())
}

/// Whether a settled value is null or an empty string, if that is known.
fn is_blank(value: &Value) -> Option<bool> {
    match &value.kind {
        Kind::Unknown(unknown) => (unknown.shape >= Shape::Identifier).then_some(false),
        Kind::Partial(parts) => parts.iter().any(|part| part.text().is_some()).then_some(false),
        _ => Some(value.is_nothing() || value.as_str() == Some("")),
    }
}

pub fn position(value: &Value) -> Option<usize> {
    usize::try_from(value.spelt_number()?.as_int()?).ok()
}

pub fn call(name: &str, arguments: &[Value]) -> Option<Value> {
    let lists = || arguments.iter().map(Value::as_array).collect::<Option<Vec<_>>>();
    let booleans = |list: &Value| list.as_array()?.iter().map(boolean).collect::<Option<Vec<_>>>();
    Some(match (name, arguments) {
        ("length", [collection]) => {
            collection.as_array().map(<[_]>::len).or_else(|| Some(entries(collection, false)?.len()))?.into()
        }
        ("tolist", [list]) => list.as_array().map(|_| list.clone())?,
        ("toset", [list]) => set_of(list.as_array()?)?,
        ("distinct", [list]) => distinct(list.as_array()?)?.into(),
        ("concat", _) => lists()?.concat().into(),
        ("setunion", _) => set_of(&lists()?.concat())?,
        ("setsubtract" | "setintersection", [own, other]) if own.is_known() && other.is_known() => {
            let other: HashSet<u64> = other.as_array()?.iter().map(identity).collect();
            let is_kept = |it: &&Value| other.contains(&identity(it)) == (name == "setintersection");
            set_of(&own.as_array()?.iter().filter(is_kept).cloned().collect::<Vec<_>>())?
        }
        ("flatten", [list]) => {
            let mut flat = Vec::new();
            list.as_array().and_then(|_| flatten(list, &mut flat))?;
            flat.into()
        }
        ("compact", [list]) => list
            .as_array()?
            .iter()
            .map(|it| Some(if is_blank(it)? { Value::ABSENT } else { it.clone() }))
            .collect::<Option<_>>()?,
        ("coalesce", _) => {
            arguments.iter().find(|it| is_blank(it) != Some(true)).filter(|it| is_blank(it).is_some())?.clone()
        }
        ("coalescelist", _) => lists()?.into_iter().find(|list| !list.is_empty())?.to_vec().into(),
        ("keys", [map]) => entries(map, false)?.into_iter().map(|(key, _)| key).collect(),
        ("values", [map]) => entries(map, false)?.into_iter().map(|(_, value)| value).collect(),
        ("zipmap", [keys, values]) => {
            object_of(keys.as_array()?.iter().cloned().zip(values.as_array()?.iter().cloned()).collect(), false)
        }
        ("element", [list, index]) => list.items().get(position(index)?.checked_rem(list.items().len())?)?.clone(),
        ("slice", [list, start, end]) => list.as_array()?.get(position(start)?..position(end)?)?.to_vec().into(),
        ("reverse", [list]) => list.as_array()?.iter().rev().cloned().collect(),
        ("sort", [list]) => {
            let mut texts = list.as_array()?.iter().map(Value::text).collect::<Option<Vec<_>>>()?;
            texts.order();
            texts.into_iter().map(Value::from).collect()
        }
        ("one", [list]) if list.as_array()?.len() <= 1 => list.items().first().cloned().unwrap_or(Value::null()),
        ("contains", [list, item]) if list.items().contains(item) => true.into(),
        ("contains", [list, item]) if list.is_known() && item.is_known() => list.as_array().map(|_| false)?.into(),
        ("index", [list, item]) if list.is_known() => list.items().iter().position(|it| it == item)?.into(),
        ("alltrue", [list]) => (!booleans(list)?.contains(&false)).into(),
        ("anytrue", [list]) => booleans(list)?.contains(&true).into(),
        _ => return None,
    })
}
