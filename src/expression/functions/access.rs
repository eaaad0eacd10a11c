//! Member and index access: `.key`, `[index]`, and functions such as `tryGet`.

use bylaw_model::diagnostic::did_you_mean;
use bylaw_model::value::{Interrupt, Kind, Resolved, Shape, Unknown, Value, World};

use crate::call::{Call, CallContext};

/// The child of a resolved value under a resolved key. Its siblings are left unresolved.
fn look_up(context: CallContext, base: &Value, key: &Value, world: &World) -> Resolved<Option<Value>> {
    let inside = |unknown: &std::rc::Rc<Unknown>| Some(unknown.inside(key)).filter(|child| !child.is_absent());
    let child = match (&base.kind, &key.kind) {
        (Kind::Unknown(unknown), _) if key.is_known() => inside(unknown),
        (Kind::Array(_) | Kind::Object(_) | Kind::Unknown(_), Kind::Unknown(_) | Kind::Partial(_)) => {
            Some(Unknown::derived("index", &[key.clone(), base.clone()], Shape::Any).into())
        }
        (Kind::Object(object), Kind::Str(name)) => match object.member(name, true) {
            Some(member) if !context.is_left_out(&member.value, world)? => Some(member.value.clone()),
            _ => object.rest.as_ref().and_then(inside),
        },
        (Kind::Array(items), _) => match context.numeric(key).as_int().and_then(|index| usize::try_from(index).ok()) {
            Some(index) if base.is_known() => items.get(index).cloned(),
            Some(index) => context.present(&mut items.iter(), index.saturating_add(1), world)?.get(index).cloned(),
            None => None,
        },
        _ => None,
    };
    Ok(child.map(|child| child.secret_if(base.is_secret() || key.is_secret())))
}

/// The error for a key or an index that is not there.
pub fn missing(base: &Value, key: &Value) -> Interrupt {
    let shown = match key.scalar_text() {
        Some(text) if !key.is_secret() => format!(" `{text}`"),
        _ => String::new(),
    };
    Interrupt::failed(match (&base.kind, &key.kind) {
        (Kind::Object(object), Kind::Str(name)) if !base.is_secret() && !key.is_secret() => {
            format!("the object has no key{shown}{}", did_you_mean(name, object.iter().map(|member| &*member.key)))
        }
        (Kind::Object(_), Kind::Str(_)) => format!("the object has no key{shown}"),
        (Kind::Object(_), _) => format!("a key must be a string, not {}", key.kind_name()),
        (Kind::Array(_), Kind::Int(_)) => format!("the array has no index{shown}"),
        (Kind::Array(_), _) => format!("an index must be an integer, not {}", key.kind_name()),
        _ => format!("cannot read the key{shown} of {}", base.kind_name()),
    })
}

pub fn step(context: CallContext, base: Value, key: Value) -> Resolved {
    Ok(Value::defer(vec![base, key], move |arguments, world| {
        let call = Call { context, arguments };
        let (base, key) = (world.resolve(call.get(0))?, world.resolve(call.get(1))?);
        look_up(context, &base, &key, world)?.ok_or_else(|| missing(&base, &key))
    })?)
}

fn try_path(context: CallContext, base: &Value, keys: &[Value], world: &World) -> Resolved<Option<Value>> {
    let mut value = base.clone();
    for key in keys {
        let Some(child) = look_up(context, &world.resolve(&value)?, &world.resolve(key)?, world)? else {
            return Ok(None);
        };
        value = child;
    }
    Ok(Some(value))
}

/// A tag of a resource group or subscription. Azure's own rules expect `""` for a missing one.
pub fn scope_tag(context: CallContext, scope: Value, name: Value) -> Resolved {
    Ok(Value::defer(vec![scope, "tags".into(), name], move |arguments, world| {
        let call = Call { context, arguments };
        Ok(try_path(context, call.get(0), call.after(1), world)?.unwrap_or_else(|| "".into()))
    })?)
}

pub fn try_get(call: &Call, world: &World) -> Resolved {
    Ok(try_path(call.context, call.get(0), call.after(1), world)?.unwrap_or(Value::null()))
}

fn from_end(call: &Call, world: &World) -> Resolved<Option<Value>> {
    if call.get(0).as_unknown().is_some() || !call.get(1).is_known() {
        return Ok(Some(call.unknown(Shape::Any)));
    }
    let count = call.count(1)?;
    let mut tail = call.present(&mut call.get(0).items().iter().rev(), count, world)?;
    Ok(if tail.len() == count { tail.pop() } else { None })
}

pub fn index_from_end(call: &Call, world: &World) -> Resolved {
    from_end(call, world)?.ok_or_else(|| call.fail("needs an array and an index from 1 to its length"))
}

pub fn try_index_from_end(call: &Call, world: &World) -> Resolved {
    let item = from_end(call, world)?.unwrap_or(Value::null());
    Ok(try_path(call.context, &item, call.after(2), world)?.unwrap_or(Value::null()))
}
