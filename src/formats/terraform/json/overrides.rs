//! How a block in an override file changes the block that it names.

use bylaw_model::maps::HashSet;
use bylaw_model::value::{Member, Object, Value};

use super::declarations::entries;

/// An argument replaces the one of its name, and a block replaces all of its type, dynamic or not.
pub fn applied(base: &Value, overriding: &Value) -> Value {
    let (own, own_dynamic) = split(overriding);
    let replaced: HashSet<&str> = own.iter().chain(&own_dynamic).map(|member| &*member.key).collect();
    let (mut members, mut dynamic) = split(base);
    members.retain(|member| !replaced.contains(&*member.key));
    dynamic.retain(|member| !replaced.contains(&*member.key));
    members.extend(own.iter().cloned());
    dynamic.extend(own_dynamic.iter().cloned());
    if !dynamic.is_empty() {
        let blocks = dynamic.into_iter().map(|block| Value::from(Object::new(vec![block])));
        members.push(Member::new("dynamic", blocks.collect()));
    }
    Value::from(Object::new(members)).at(base.span)
}

/// The plain members of a body, and its dynamic blocks.
fn split(body: &Value) -> (Vec<Member>, Vec<Member>) {
    let plain = body.members().iter().filter(|member| &*member.key != "dynamic");
    (plain.cloned().collect(), body.get("dynamic").into_iter().flat_map(entries).cloned().collect())
}
