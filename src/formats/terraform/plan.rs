//! A plan, as `terraform show -json` prints it.

use super::references::Configuration;
use super::resources::{Instance, by_key, masked_attributes};
use super::state::{managed_type, required};
use super::written::Written;
use super::{NOTHING, at, embedded, tags, text_of};
use crate::error::{Error, Result};
use crate::formats::{Fate, Reading, Resource};
use crate::value::{Kind, Member, Object, Shape, Span, Unknown, Value, identity};

/// What rules find under `change` beside `kind`, from the entry or from its own `change`.
const RECORD: [&str; 7] =
    ["actions", "action_reason", "replace_paths", "importing", "previous_address", "module_address", "deposed"];

pub fn recognises(root: &Value) -> bool {
    let has = |key| root.get(key).is_some();
    at(root, "resource_changes").as_array().is_some()
        || has("planned_values")
        || (has("format_version") && has("errored"))
}

pub fn read(root: &Value, reading: &Reading<'_>) -> Result<()> {
    // The other sections repeat the secrets, some with no mark.
    let others = root.members().iter().filter(|it| !matches!(&*it.key, "resource_changes" | "deferred_changes"));
    others.filter(|it| it.value.text().is_none()).for_each(|section| reading.files.hide(&section.value));
    check_completeness(root, reading);
    let deferred = at(root, "deferred_changes").items().iter().map(|deferred| at(deferred, "resource_change"));
    let entries: Vec<&Value> = at(root, "resource_changes").items().iter().chain(deferred).collect();
    let addresses = entries.iter().filter(|entry| entry.get("change").is_some_and(|it| it.get("after").is_some()));
    let addresses = addresses.filter_map(|entry| text_of(entry, "address"));
    let configuration = Configuration::new(at(at(root, "configuration"), "root_module"), addresses);
    let plan = Plan { root, reading, configuration, stack: Unknown::because("").id };
    let mut resources = Vec::new();
    for entry in entries {
        match plan.resource(entry) {
            Ok(resource) => resources.extend(resource),
            Err(error) => {
                reading.files.hide(entry);
                reading.problems.error(error);
            }
        }
    }
    embedded::deploy(resources, reading);
    Ok(())
}

fn check_completeness(root: &Value, reading: &Reading<'_>) {
    let whole = Span::whole(root.span.file);
    let planned = at(at(root, "planned_values"), "root_module");
    let has_planned = at(planned, "resources").items().iter().any(|it| text_of(it, "mode") != Some("data"))
        || planned.get("child_modules").is_some();
    if at(root, "errored").as_bool() == Some(true) {
        reading.problems.error(Error::new(whole, "the plan failed, so its changes are not all there"));
    } else if at(root, "resource_changes").as_array().is_none()
        && (has_planned || root.get("resource_changes").is_some())
    {
        let message = "the plan has no list of `resource_changes`; check the whole output of `terraform show -json`";
        reading.problems.error(Error::new(whole, message));
    } else if at(root, "complete").as_bool() == Some(false) {
        reading.problems.gap(whole, "the plan is targeted or defers changes; what it leaves out was not checked");
    }
}

struct Plan<'a> {
    root: &'a Value,
    reading: &'a Reading<'a>,
    configuration: Configuration<'a>,
    stack: u64,
}

impl Plan<'_> {
    fn resource(&self, entry: &Value) -> Result<Option<Resource>> {
        let Some(type_name) = managed_type(entry, self.reading)? else { return Ok(None) };
        let (address, change, span) = (required(entry, "address")?, at(entry, "change"), at(entry, "address").span);
        let actions: Vec<&str> = at(change, "actions").items().iter().filter_map(Value::as_str).collect();
        let (kind, fate): (Value, _) = match actions.as_slice() {
            ["create"] | ["create", "forget"] | ["forget", "create"] => ("create".into(), Fate::Deployed),
            ["update"] => ("update".into(), Fate::Deployed),
            ["delete", "create"] | ["create", "delete"] => ("replace".into(), Fate::Deployed),
            ["delete"] => ("delete".into(), Fate::Deleted),
            ["no-op"] if change.get("importing").is_some() => ("import".into(), Fate::Listed),
            ["no-op" | "forget"] => ("none".into(), Fate::Listed),
            _ => {
                let cause = format!("the plan's actions for {address} are of no known kind");
                (
                    Unknown::new(identity((self.stack, address)), Shape::Identifier, "change", cause).into(),
                    Fate::Deployed,
                )
            }
        };
        // What is secret on one side may well be the same on the other.
        let masks = ["before_sensitive", "after_sensitive"].map(|key| at(change, key));
        let [before, after] = ["before", "after"].map(|key| {
            masks.iter().fold(at(change, key).clone(), |it, mask| masked_attributes(&it, mask, self.reading.files))
        });
        self.reading.files.hide(at(change, "generated_config"));
        let declaration = self.configuration.declaration(address);
        let written = declaration.map_or(Written::Unseen, |it| Written::Blocks(vec![at(it, "expressions")]));
        let unknowns = at(change, "after_unknown");
        let properties = match (&after.kind, &before.kind) {
            (Kind::Object(_), _) => self.with_unknowns(&after, unknowns, &written, entry, address),
            (_, Kind::Object(_)) if matches!(actions.as_slice(), ["delete" | "forget"]) => before.clone(),
            _ if fate == Fate::Deleted => Value::ABSENT,
            _ => return Err(Error::new(span, format!("the plan has no `after` for `{address}`"))),
        };
        let lacks_defaults = tags::MERGED.iter().any(|(key, _)| at(unknowns, key).as_bool() == Some(true));
        let default_tags = declaration.filter(|_| lacks_defaults).map(|it| self.default_tags(it)).unwrap_or_default();
        let record = RECORD.map(|key| (key, change.get(key).unwrap_or(at(entry, key)).clone()));
        let record = Value::object([("kind", kind.at(at(change, "actions").span))].into_iter().chain(record));
        let before = if before.is_nothing() { Value::ABSENT } else { Value::object([("properties", before)]) };
        let address = &if entry.get("deposed").is_some() { format!("{address} (deposed)") } else { address.into() };
        let instance = Instance { stack: self.stack, type_name, address, span, properties, default_tags };
        let takes_tags = [&after, unknowns, at(change, "before")].into_iter().any(tags::has_place);
        Ok(Some(Resource {
            fate,
            takes_tags,
            ..instance.resource([("change", record.at(change.span)), ("before", before)])
        }))
    }

    fn default_tags(&self, declaration: &Value) -> Value {
        let providers = at(at(self.root, "configuration"), "provider_config");
        let provider = at(providers, text_of(declaration, "provider_config_key").unwrap_or_default());
        match tags::defaults(at(provider, "expressions")) {
            expression if expression.is_nothing() => expression,
            expression => expression
                .get("constant_value")
                .cloned()
                .unwrap_or_else(|| Unknown::because("the plan does not show the provider's default tags").into()),
        }
    }

    /// Puts in what `after_unknown` marks. `path` starts with the resource's address.
    fn with_unknowns(&self, value: &Value, marks: &Value, written: &Written<'_>, entry: &Value, path: &str) -> Value {
        let filled: Value = match &marks.kind {
            Kind::Bool(true) => {
                return self.unknown(written, entry, path).at(value.span.or(marks.span)).secret_if(value.is_secret());
            }
            Kind::Object(object) if !object.is_empty() && value.as_object().is_some() => {
                let (marks, known) = (by_key(marks), by_key(value));
                let left_out =
                    object.iter().filter(|it| !known.contains_key(&*it.key)).map(|it| it.with(Value::ABSENT));
                let member = |member: Member| match marks.get(&*member.key) {
                    Some(marks) => {
                        let (written, path) = (
                            written.member(&member.key),
                            format!("{path}.{}", if value.is_secret() { "*" } else { &member.key }),
                        );
                        member.with(self.with_unknowns(&member.value, marks, &written, entry, &path))
                    }
                    None => member,
                };
                Object::new(value.members().iter().cloned().chain(left_out).map(member).collect()).into()
            }
            Kind::Array(marks) if value.as_array().is_some() => {
                let length = value.items().len().max(marks.len());
                let written = written.items(length);
                let item = |index| {
                    let [item, marks] = [value.items(), marks].map(|list| list.get(index).unwrap_or(NOTHING));
                    self.with_unknowns(item, marks, &written, entry, &format!("{path}[{index}]"))
                };
                (0..length).map(item).collect()
            }
            _ => return value.clone(),
        };
        filled.at(value.span).secret_if(value.is_secret())
    }

    /// What the author never set is missing, as it is in the configuration, even if the provider will compute it.
    fn unknown(&self, written: &Written<'_>, entry: &Value, path: &str) -> Value {
        let unknown =
            |shape| Unknown::new(Unknown::because("").id, shape, path, format!("{path} is known only after apply"));
        match written {
            Written::Never => Value::ABSENT,
            Written::Expression { expressions, is_part } => match expressions.as_slice() {
                [only] => {
                    self.configuration.targets(entry, only).link(unknown(Shape::Present), self.stack, *is_part).into()
                }
                _ => unknown(Shape::Present).into(),
            },
            Written::Constant(_) => unknown(Shape::Present).into(),
            Written::Unseen | Written::Blocks(_) => {
                unknown(if path.ends_with(']') { Shape::Present } else { Shape::Any }).into()
            }
        }
    }
}
