//! SAM's `Globals`: properties that every serverless resource of one type starts from.

use bylaw_model::maps::HashMap;
use bylaw_model::value::{Member, Object, Value};

use super::template::Template;
use super::{intrinsics, macros};

impl Template<'_> {
    /// A resource's declaration with SAM's `Globals` merged in. As in SAM, this comes before any function is evaluated.
    pub fn with_globals(&self, declaration: &Value) -> Value {
        self.merge_globals(declaration).unwrap_or_else(|| declaration.clone())
    }

    fn merge_globals(&self, declaration: &Value) -> Option<Value> {
        let section = declaration.get("Type")?.as_str()?.strip_prefix("AWS::Serverless::")?;
        let ignored = declaration.get("IgnoreGlobals").cloned().unwrap_or_default();
        if ignored.as_str() == Some("*") {
            return None;
        }
        let globals = self.globals.get(section).cloned().unwrap_or_default();
        let mut inherited = Vec::new();
        // A function in place of a section may give any property. Passing it on makes the whole resource uncertain.
        let mut section_members = self.globals.members().iter().chain(globals.members());
        if let Some(call) = section_members.find(|member| intrinsics::is_function(&member.key)) {
            inherited.push(call.clone());
        }

        let is_ignored = |key: &str| ignored.items().iter().any(|name| name.as_str() == Some(key));
        let kept = globals.members().iter().filter(|it| !intrinsics::is_function(&it.key) && !is_ignored(&it.key));
        let kept = Value::from(Object::new(kept.cloned().collect()));
        if !kept.members().is_empty() && self.spend(declaration.span, 0, kept.size()) {
            let properties = match declaration.get("Properties") {
                Some(own) => merged(&kept, own),
                None => kept,
            };
            let written = declaration.as_object()?.member("Properties", false);
            inherited.push(written.unwrap_or(&Member::new("Properties", Value::null())).with(properties));
        }
        let own = declaration.members().iter().filter(|own| inherited.iter().all(|member| member.key != own.key));
        Some(Value::from(Object::new(own.chain(&inherited).cloned().collect())).at(declaration.span))
    }
}

/// Mappings merge and lists join, the global items first. Anything else, a function included, is the resource's own.
fn merged(global: &Value, own: &Value) -> Value {
    let is_mapping = |value: &Value| value.as_object().is_some() && intrinsics::as_call(value).is_none();
    if let (Some(first), Some(second)) = (global.as_array(), own.as_array()) {
        return Value::from([first, second].concat()).at(own.span);
    }
    if !is_mapping(global) || !is_mapping(own) {
        return own.clone();
    }
    let mut unmatched: HashMap<_, _> = global.members().iter().map(|member| (&*member.key, &member.value)).collect();
    let mut members = own.members().to_vec();
    for member in &mut members {
        let global = unmatched.remove(&*member.key);
        if let Some(global) = global
            && !intrinsics::is_function(&member.key)
        {
            member.value = merged(global, &member.value);
        }
    }
    // What a macro adds may override a global, which is then as unknown as any other key.
    if own.get(macros::KEY).is_none() {
        members.extend(global.members().iter().filter(|member| unmatched.contains_key(&*member.key)).cloned());
    }
    Value::from(Object::new(members)).at(own.span)
}
