//! Computes the derived fields that rules can read on an Azure binding, such as `roleId` and `public`.

use std::rc::Rc;

use bylaw_model::value::text::could_spell;
use bylaw_model::value::{Kind, Shape, Span, Unknown, Value};

use super::permissions::{ActionLists, Permissions};
use super::principals::EVERYONE;
use super::roles::Role;
use crate::binding::Facts;
use crate::resources::list;

/// `span` is where the assignment names the role.
pub fn of_role(role: &Role, span: Span) -> Facts {
    let missing = Rc::new(Unknown::because(role.how_to_supply()));
    let mut facts = match &role.permissions {
        Some(permissions) => of_permissions(permissions, span),
        None => ["actions", "exceptActions"].map(|name| (name, missing.aspect(name, Shape::Any).at(span))).to_vec(),
    };
    let custom = role.is_custom.map_or_else(|| missing.aspect("customRole", Shape::Scalar), Value::from);
    facts.push(("customRole", custom.at(span)));
    if role.name.is_none() && !role.guid.is_known() {
        // The GUID may turn out to be that of a role with a known name.
        let name = Unknown::derived("roleName", std::slice::from_ref(&role.guid), Shape::Scalar);
        facts.push(("role", Value::from(name).at(span).secret_if(role.guid.is_secret())));
    }
    facts
}

pub fn of_permissions(permissions: &Permissions, span: Span) -> Facts {
    let ActionLists { actions, exceptions } = permissions.for_rules();
    vec![
        ("actions", list("actions", &actions).or_at(span)),
        ("exceptActions", list("exceptActions", &exceptions).or_at(span)),
    ]
}

/// The `condition` that rules read, where the printed form of the expression is not its text.
pub fn of_condition(expression: &Value) -> Option<(&'static str, Value)> {
    let condition = match expression.as_unknown() {
        // An empty expression is no condition.
        Some(unknown) => unknown.aspect("condition", Shape::Any).secret_if(expression.is_secret()),
        None if expression.is_known() && !expression.is_secret() => return None,
        None => Value::object([("expression", expression.clone())]),
    };
    Some(("condition", condition.at(expression.span)))
}

/// A boolean: whether a principal is the id that means everyone.
pub fn is_everyone(principal: &Value) -> Value {
    let may_be = match &principal.kind {
        Kind::Unknown(unknown) => !is_issued_by_azure(unknown),
        Kind::Partial(parts) => could_spell(parts, EVERYONE, true),
        _ => return (principal.as_str() == Some(EVERYONE)).into(),
    };
    if !may_be {
        return false.into();
    }
    Unknown::derived("public", std::slice::from_ref(principal), Shape::Scalar).into()
}

/// Whether an unknown is the id of an identity, read from a resource or a data source.
fn is_issued_by_azure(unknown: &Rc<Unknown>) -> bool {
    let label = unknown.label.to_ascii_lowercase().replace('_', "");
    let is_read = !unknown.is_computed && unknown.sources().iter().all(|source| source.setting.is_none());
    is_read && (label.ends_with(".principalid") || label.ends_with(".objectid"))
}
