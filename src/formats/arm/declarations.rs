//! The first pass over `resources`: which there are, after loops and conditions, and what each is called.

use std::rc::Rc;

use bylaw_model::codes::{MISSING_KEY, WRONG_TYPE};
use bylaw_model::diagnostic::{Diagnostic, Result};
use bylaw_model::value::text::{fold, leading};
use bylaw_model::value::{Kind, Resolved, Shape, Value};

use super::scopes::Scope;
use super::template::{Frame, Target, Template, fresh};
use super::{ids, text_of};
use crate::codes;
use crate::common::values::or_unknown;

const DEPLOYMENT_TYPE: &str = "Microsoft.Resources/deployments";

/// One copy of a resource, before its body is evaluated.
pub struct Declared {
    pub written: Value,
    pub frame: Frame,
    pub exists: Value,
    /// As rules see it.
    pub type_name: Rc<str>,
    /// The type and name as Azure takes them, with those of the parents.
    pub written_type: String,
    pub written_name: Value,
    /// These leave out the resource that an extension resource extends.
    pub full_name: Value,
    pub own_name: Value,
    pub label: Rc<str>,
    pub id: Value,
    /// The id that `scope` gives, if there is one.
    pub scope: Value,
    pub is_existing: bool,
}

impl Declared {
    pub fn is_deployment(&self) -> bool {
        self.type_name.eq_ignore_ascii_case(DEPLOYMENT_TYPE)
    }

    pub fn is_resource(&self) -> bool {
        !self.is_existing && !self.is_deployment()
    }
}

/// A name or an id in the form in which resources are looked up.
pub fn lookup_key(name: &Value) -> Value {
    name.as_str().map_or_else(|| name.sketch(), |text| fold(text).into())
}

/// Where a declaration stands.
struct Position<'a> {
    target: &'a Target,
    parent: Option<&'a Declared>,
    symbol: Option<String>,
    /// Whether the deployment and the loops around it give this copy.
    exists: Value,
    frame: Frame,
}

fn both(first: &Value, second: Value) -> Result<Value, Rc<str>> {
    Value::branch(first.clone(), Value::branch(second, true.into(), false.into())?, false.into())
}

impl Template<'_> {
    /// The resources of a template that may be deployed.
    pub fn declare(&self, root: &Value, target: &Target, frame: &Frame) -> Result<Vec<Rc<Declared>>> {
        let resources = root
            .find("resources")
            .ok_or_else(|| Diagnostic::new(MISSING_KEY, root.span, "the template has no `resources`"))?;
        let position =
            Position { target, parent: None, symbol: None, exists: target.exists.clone(), frame: frame.clone() };
        let mut found = Vec::new();
        self.declare_all(resources, &position, &mut found);
        Ok(found)
    }

    fn declare_all(&self, resources: &Value, around: &Position<'_>, found: &mut Vec<Rc<Declared>>) {
        if resources.as_array().is_none() && resources.as_object().is_none() {
            let message = format!("`resources` must be an array or an object, not {}", resources.kind_name());
            self.fault(WRONG_TYPE, resources.span, &around.frame, &message);
        }
        let symbolic = resources.members().iter().map(|member| (Some(&member.key), &member.value));
        for (symbol, written) in resources.items().iter().map(|item| (None, item)).chain(symbolic) {
            let mut declare = |suffix: String, exists: Value, frame: Frame| {
                let symbol = symbol.map(|symbol| format!("{symbol}{suffix}"));
                self.declare_one(written, &Position { symbol, exists, frame, ..*around }, found);
            };
            let Some(copy) = written.find("copy") else {
                declare(String::new(), around.exists.clone(), around.frame.clone());
                continue;
            };
            let name = text_of(copy, "name").unwrap_or_default();
            let at = |index: Value| Frame { resource_index: Some(index.clone()), ..around.frame.in_loop(name, index) };
            match self.count(copy, &around.frame) {
                Ok(count) if self.spend(copy.span, count, written.size().saturating_mul(count as u32)) => {
                    (0..count).for_each(|index| declare(format!("[{index}]"), around.exists.clone(), at(index.into())));
                }
                Ok(_) => {}
                Err(count) => {
                    let message = "the `count` of this loop is not known, so one copy stands for them all";
                    self.reading.problems.warn(codes::UNRESOLVED_LOOP, copy.span, message);
                    let exists = or_unknown(both(&around.exists, fresh("copy", &count, Shape::Scalar)));
                    declare("[?]".into(), exists, at(fresh("copyIndex", &count, Shape::Scalar)).undecided_if(true));
                }
            }
        }
    }

    fn declare_one(&self, written: &Value, position: &Position<'_>, found: &mut Vec<Rc<Declared>>) {
        let around = &position.frame;
        if let Some(extension) = written.find("extension").or(written.find("import")) {
            let message = "this resource belongs to an extension and not to Azure Resource Manager; it was not checked";
            return self.reading.problems.gap(codes::UNSUPPORTED_RESOURCE, extension.span, message);
        }
        let exists = match self.evaluate_member(written, "condition", around) {
            condition if condition.is_absent() => position.exists.clone(),
            condition => both(&position.exists, condition.clone()).unwrap_or_else(|message| {
                or_unknown(both(
                    &position.exists,
                    self.fault(codes::INVALID_CONDITION, condition.span, around, &message),
                ))
            }),
        };
        let is_dropped = exists.as_bool() == Some(false);
        let children = written.find("resources");
        if is_dropped && children.is_none() {
            return;
        }
        let frame = around.undecided_if(exists.as_bool() != Some(true));
        let declared = match self.identify(written, position, exists, &frame) {
            Ok(declared) => Rc::new(declared),
            Err(error) => return drop(self.fault(error.code, error.span, &frame, &error.message)),
        };
        if !is_dropped {
            let names = [&declared.written_name, &declared.id].map(lookup_key);
            let symbol = position.symbol.as_deref().map(|symbol| lookup_key(&symbol.into()));
            let mut index = self.declared.borrow_mut();
            for name in names {
                index.entry(name).or_insert_with(|| declared.clone());
            }
            index.extend(symbol.map(|symbol| (symbol, declared.clone())));
            found.push(declared.clone());
        }
        // A condition does not reach a resource's children.
        if let Some(children) = children {
            let (exists, frame) = (position.exists.clone(), around.clone());
            let inside = Position { target: position.target, parent: Some(&declared), symbol: None, exists, frame };
            self.declare_all(children, &inside, found);
        }
    }

    fn identify(&self, written: &Value, position: &Position<'_>, exists: Value, frame: &Frame) -> Result<Declared> {
        let required = |key: &str| match self.evaluate_member(written, key, frame) {
            value if value.is_nothing() => {
                Err(Diagnostic::new(MISSING_KEY, written.span, format!("the resource has no `{key}`")))
            }
            value if value.is_known() && value.text().is_none() => Err(Diagnostic::new(
                WRONG_TYPE,
                value.span,
                format!("`{key}` must be a string, not {}", value.kind_name()),
            )),
            value => Ok(value),
        };
        let (type_value, name) = (required("type")?, required("name")?);
        let unreadable_type = || {
            Diagnostic::new(
                codes::UNRESOLVED_RESOURCE,
                type_value.span,
                "the resource's type is not known, so it was not checked",
            )
        };
        let own_type = type_value.as_str().filter(|_| !type_value.is_secret()).ok_or_else(unreadable_type)?;
        let is_relative = ids::type_segments(own_type).next().is_none_or(|first| !first.contains('.'));
        let parent = position.parent.filter(|_| is_relative);
        let (written_type, written_name) = match parent {
            Some(parent) => (
                format!("{}/{own_type}", parent.written_type),
                ids::path(vec![parent.written_name.clone(), name.clone()]),
            ),
            None => (own_type.to_owned(), ids::path(vec![name.clone()])),
        };
        let types: Vec<&str> = ids::type_segments(&written_type).collect();
        let levels = ids::levels(&written_type);
        if levels == 0 {
            return Err(Diagnostic::new(
                codes::INVALID_RESOURCE_TYPE,
                type_value.span,
                "`type` must be written as `Microsoft.Storage/storageAccounts` is",
            ));
        }
        // In `<type>/providers/<child>`, the name at the level of `providers` is the extension's namespace.
        let extended = types
            .iter()
            .rposition(|segment| segment.eq_ignore_ascii_case("providers"))
            .filter(|at| (1..levels).contains(at));
        let type_name = match extended {
            None => ids::type_for_rules(&types.join("/")).to_owned(),
            Some(at) => {
                let names = ids::names(&written_name.sketch(), levels);
                let namespace = names
                    .get(at - 1)
                    .and_then(Value::as_str)
                    .filter(|it| it.contains('.'))
                    .ok_or_else(unreadable_type)?;
                format!("{namespace}/{}", types.get(at + 1..).unwrap_or_default().join("/"))
            }
        };
        let from_names = |pick: fn(&[Value], usize) -> Resolved| {
            let compute = move |inputs: &[Value]| pick(&names_in(inputs, levels), extended.unwrap_or_default());
            or_unknown(Value::compute(vec![written_name.clone()], compute)).at(name.span)
        };
        let full_name = from_names(|names, skipped| ids::join(names.get(skipped..).unwrap_or_default()));
        let own_name = from_names(|names, _| Ok(names.last().cloned().unwrap_or_else(|| "".into())));

        let Target { scope: home, scope_id: home_id, .. } = position.target;
        let scope = match (self.evaluate_member(written, "scope", frame), parent) {
            (scope, Some(parent)) if scope.is_nothing() => parent.scope.clone(),
            (scope, _) if scope.is_nothing() => Value::ABSENT,
            (scope, _) => or_unknown(Value::compute(vec![scope, home_id.clone()], absolute)),
        };
        let id = if type_name == ids::GROUP_TYPE && !home.subscription.is_absent() {
            Scope { group: own_name.clone(), ..home.clone() }.id()
        } else {
            let unscoped = || self.moved(home, written, frame).map_or_else(|| home_id.clone(), |moved| moved.id());
            let base = if scope.is_absent() { unscoped() } else { scope.clone() };
            let written_type = written_type.clone();
            or_unknown(Value::compute(vec![written_name.clone(), base], move |inputs| {
                ids::compose(inputs.last().unwrap_or(&Value::ABSENT), &written_type, &names_in(inputs, levels))
            }))
        };
        Ok(Declared {
            written: written.clone(),
            frame: frame.clone(),
            exists,
            type_name: type_name.into(),
            written_type,
            written_name,
            label: ids::label(&full_name).into(),
            full_name,
            own_name,
            id: id.at(name.span),
            scope,
            is_existing: written.find("existing").and_then(Value::as_bool) == Some(true),
        })
    }

    /// The scope that a declaration's `subscriptionId` and `resourceGroup` lead to, if it has either.
    pub fn moved(&self, from: &Scope, written: &Value, frame: &Frame) -> Option<Scope> {
        let given =
            |key| Some(self.evaluate_member(written, key, frame)).filter(|it| !it.is_nothing() && !ids::is(it, ""));
        match (given("subscriptionId"), given("resourceGroup")) {
            (None, None) => None,
            (subscription, group) => {
                let inherited = || match from.subscription.is_absent() {
                    true => Scope::home(self.reading.context).subscription,
                    false => from.subscription.clone(),
                };
                Some(Scope {
                    subscription: subscription.unwrap_or_else(inherited),
                    group: group.unwrap_or_default(),
                    ..Scope::default()
                })
            }
        }
    }
}

fn names_in(inputs: &[Value], levels: usize) -> Vec<Value> {
    inputs.first().map(|name| ids::names(name, levels)).unwrap_or_default()
}

/// The id that a `scope` stands for, given that and the id of the deployment's own scope.
fn absolute(inputs: &[Value]) -> Resolved {
    let [scope, home] = inputs else { return Ok(Value::ABSENT) };
    let start = match &scope.kind {
        Kind::Partial(parts) => fold(leading(parts)),
        _ => fold(scope.as_str().unwrap_or_default()),
    };
    match &*start {
        "/" if scope.is_known() => Ok("".into()),
        _ if start.is_empty() || start.starts_with('/') => Ok(scope.clone()),
        _ if start.starts_with("subscriptions/") || start.starts_with("providers/") => {
            ids::join(&["".into(), scope.clone()])
        }
        _ if start.starts_with("microsoft.management/managementgroups/") => {
            ids::join(&["/providers".into(), scope.clone()])
        }
        _ => ids::join(&[home.clone(), "providers".into(), scope.clone()]),
    }
}
