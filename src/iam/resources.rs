//! Bindings as resources, so that one rule covers every cloud.

use super::Binding;
use crate::formats::{Conventions, Resource};
use crate::value::Value;

pub const BINDING_TYPE: &str = "Bylaw/binding";

const CONVENTIONS: Conventions = Conventions {
    format: "binding",
    keys_ignore_case: false,
    loose_scalars: true,
    lone_value_is_list: true,
    lists_everything: true,
    kind_is_type: false,
    blocks_are_lists: false,
    converts_strings: false,
};

impl Binding {
    pub fn to_resource(&self) -> Resource {
        let list = |values: &[Value]| if values.is_empty() { Value::ABSENT } else { values.to_vec().into() };
        let condition = self.condition.as_ref().map(|condition| {
            let text = |text: &Option<std::rc::Rc<str>>| text.clone().map(Value::from).unwrap_or_default();
            Value::object([
                ("title", text(&condition.title)),
                ("description", text(&condition.description)),
                ("expression", condition.expression.clone().into()),
            ])
        });
        let properties = [
            ("cloud", self.cloud.name().into()),
            ("effect", self.effect.name().into()),
            ("principal", self.principal.clone()),
            ("role", self.role.clone()),
            ("actions", list(&self.actions)),
            ("target", self.target.clone()),
            ("condition", condition.unwrap_or_default()),
            ("exceptPrincipals", list(&self.except_principals)),
            ("exceptActions", list(&self.except_actions)),
            ("exceptTargets", list(&self.except_targets)),
        ];
        let value = Value::object([("properties", Value::object(properties.into_iter().chain(self.facts.clone())))]);
        let [suppressions, stack_suppressions] = self.suppressions.clone();
        Resource {
            suppressions,
            stack_suppressions,
            exists: self.exists.clone(),
            doubt: self.doubt.clone(),
            parent: self.parent.clone(),
            path: self.path.clone(),
            ..Resource::new(&CONVENTIONS, BINDING_TYPE, &self.owner, value, self.span)
        }
    }
}
