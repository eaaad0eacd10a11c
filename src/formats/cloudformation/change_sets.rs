//! The output of `describe-change-set`: each change is a resource as it will be, with its record under `change`.

use std::cell::RefCell;
use std::rc::Rc;

use bylaw_model::codes::MISSING_KEY;
use bylaw_model::diagnostic::{Diagnostic, Result, Severity};
use bylaw_model::ids::StackId;
use bylaw_model::maps::HashSet;
use bylaw_model::resource::{Conventions, Lifecycle, Resource};
use bylaw_model::value::{Member, Object, Shape, Span, Unknown, Value};
use bylaw_syntax::parse_embedded;

use super::resources::physical_name;
use super::{TagTable, dynamic, intrinsics, nested};
use crate::common::editing::Editing;
use crate::common::values::{member_of, or_unknown, quoted};
use crate::{Document, Format, Reading, codes};

pub const FORMAT: Format = Format {
    relate: report_nested,
    resembles: |file| file.has_any_key(&["ChangeSetId", "ResourceChange"]),
    editing: Editing::Generated("a generated change set"),
    ..Format::new("changeset", recognises, read)
};

static CONVENTIONS: Conventions =
    Conventions { format: FORMAT.name, lists_everything: false, declares_by_logical_id: false, ..super::CONVENTIONS };

const CONTEXTS: [&str; 3] = ["BeforeContext", "AfterContext", "PreviousDeploymentContext"];

/// What a context may hold beside `Properties`.
const ATTRIBUTES: [&str; 5] = ["Metadata", "DeletionPolicy", "UpdateReplacePolicy", "CreationPolicy", "UpdatePolicy"];

/// Text that CloudFormation writes in place of a value.
struct Placeholder {
    text: &'static str,
    cause: &'static str,
}

const PLACEHOLDERS: &[Placeholder] = &[
    Placeholder {
        text: "{{changeSet:KNOWN_AFTER_APPLY}}",
        cause: "the value is known only once the change set is executed",
    },
    Placeholder { text: "****", cause: "the change set hides a `NoEcho` value" },
    Placeholder { text: "(Truncated-Signature)", cause: "the change set cuts a long value short" },
];

/// How CloudFormation words the failure of a change set that has nothing to do.
const NO_CHANGES: [&str; 2] = ["didn't contain changes", "No updates are to be performed"];

/// The change sets of a run, by their ids.
#[derive(Default)]
struct ChangeSets {
    described: HashSet<Rc<str>>,
    nested: Vec<NestedChange>,
}

/// A nested stack that changes. What changes inside it is in a change set of its own.
struct NestedChange {
    logical_id: Rc<str>,
    span: Span,
    change_set_id: Option<Rc<str>>,
}

impl ChangeSets {
    fn of<'a>(reading: &'a Reading<'_>) -> &'a RefCell<Self> {
        reading.state.get_or_default()
    }
}

fn text<'a>(object: &'a Value, key: &str) -> Option<&'a str> {
    object.get(key)?.as_str()
}

fn recognises(root: &Value) -> bool {
    if crate::kubernetes::is_complete_manifest(root) {
        return false;
    }
    let has = |key| root.get(key).is_some();
    let lists_changes =
        root.get("Changes").is_some_and(|all| all.items().iter().any(|it| it.get("ResourceChange").is_some()));
    lists_changes || ((has("ChangeSetId") || has("ChangeSetName")) && (has("Changes") || has("ExecutionStatus")))
}

fn read(&Document { root, .. }: &Document<'_>, reading: &Reading<'_>) -> Result<()> {
    report_status(root, reading);
    let changes = member_of(root, "Changes");
    let may_lack_changes = unfinished_status(root).is_some();
    if changes.as_array().is_none() && !(may_lack_changes && changes.is_nothing()) {
        return Err(Diagnostic::new(
            MISSING_KEY,
            changes.span.or(root.span),
            "the change set has no list of `Changes`",
        ));
    }
    reading.has_related_documents.set(true);
    ChangeSets::of(reading).borrow_mut().described.extend(text(root, "ChangeSetId").map(Rc::from));
    let is_nested = root.get("ParentChangeSetId").is_some();
    let parent = if is_nested { text(root, "StackName").map(Rc::from) } else { None };
    let mut resources = Vec::new();
    for change in changes.items() {
        match resource(change, reading) {
            Ok(mut resource) => {
                resource.origin.parent = parent.clone();
                resources.push(resource);
            }
            Err(error) => reading.problems.error(error),
        }
    }
    reading.add_deployment(resources);
    Ok(())
}

/// The `Status` of a change set that was never completed.
fn unfinished_status(root: &Value) -> Option<&Value> {
    root.get("Status").filter(|status| status.as_str() != Some("CREATE_COMPLETE"))
}

fn report_status(root: &Value, reading: &Reading<'_>) {
    if let Some(token) = root.get("NextToken") {
        let message = "the change set has more changes than are listed here; fetch every page and join their `Changes`";
        reading.problems.error(Diagnostic::new(codes::MISSING_PAGES, token.span, message));
    }
    let reason = member_of(root, "StatusReason");
    let words = reason.as_str().unwrap_or_default();
    if words.starts_with("[WARN]") {
        reading.problems.gap(
            codes::INCOMPLETE_PREVIEW,
            reason.span,
            "CloudFormation warns that the property values may be incomplete",
        );
    }
    if let Some(status) = unfinished_status(root)
        && !NO_CHANGES.iter().any(|phrase| words.contains(phrase))
    {
        let message = format!("the status of the change set is {}, so it may not list every change", quoted(status));
        reading.problems.error(Diagnostic::new(codes::FAILED_PREVIEW, status.span, message));
    }
}

fn report_nested(_: &mut [Resource], reading: &Reading<'_>) {
    let ChangeSets { described, nested } = ChangeSets::of(reading).take();
    for NestedChange { logical_id, span, change_set_id } in nested {
        let advice = match change_set_id {
            Some(id) if described.contains(&id) => continue,
            Some(id) => format!("add the description of the change set `{id}`"),
            None => "create the change set with `--include-nested-stacks`".to_owned(),
        };
        reading.problems.gap(
            codes::UNREAD_TEMPLATE,
            span,
            format!("the changes inside `{logical_id}` were not checked: {advice}"),
        );
    }
}

fn unknown(shape: Shape, cause: &str, span: Span) -> Value {
    let mut unknown = Unknown::because(cause);
    unknown.shape = shape;
    Value::from(unknown).at(span)
}

fn with_unknowns(value: &Value) -> Value {
    if intrinsics::as_call(value).is_some() {
        return unknown(Shape::Any, "the change set leaves a function unresolved", value.span);
    }
    let Some(text) = value.as_str() else { return value.map_children(with_unknowns) };
    if let Some(placeholder) = PLACEHOLDERS.iter().find(|placeholder| text.contains(placeholder.text)) {
        return unknown(Shape::Present, placeholder.cause, value.span);
    }
    match dynamic::with_holes(StackId::NONE, value.clone()) {
        Ok(string) => string.at(value.span),
        Err(why) => unknown(Shape::Present, &why.to_string(), value.span),
    }
}

/// Parses a context such as `AfterContext`, which is JSON inside a string.
fn decode(Member { key, value, .. }: &Member, reading: &Reading<'_>) -> Value {
    let decoded = match value.as_str() {
        Some(_) => parse_embedded(value, reading.files).ok().and_then(|mut parsed| parsed.documents.pop()),
        None => Some(value.clone()),
    };
    match decoded.filter(|context| context.as_object().is_some()) {
        Some(context) => with_unknowns(&context),
        None => reading.fault(
            Severity::Error,
            codes::INVALID_EMBEDDED_DOCUMENT,
            value.span,
            &format!("`{key}` must hold a JSON object"),
        ),
    }
}

fn kind(record: &Value) -> Value {
    let action = member_of(record, "Action");
    let kind = match (action.as_str().unwrap_or_default(), text(record, "Replacement")) {
        ("Add", _) => "create".into(),
        ("Remove", _) => "delete".into(),
        ("Import", _) => "import".into(),
        ("SyncWithActual", _) => "none".into(),
        ("Modify", Some("True")) => "replace".into(),
        ("Modify", Some("False")) => "update".into(),
        ("Modify", _) => {
            let cause = "whether the resource is replaced is known only once the change set is executed";
            or_unknown(Value::branch(unknown(Shape::Scalar, cause, action.span), "replace".into(), "update".into()))
        }
        _ => unknown(Shape::Identifier, "the change set does not say what happens to the resource", action.span),
    };
    kind.at(action.span)
}

/// The members of a resource before or after the change, named as in a template.
fn state(context: Option<&Value>, type_name: &str, span: Span, reading: &Reading<'_>) -> Vec<Member> {
    let cause = "the change set has no property values; describe it with `--include-property-values`";
    let context = context.cloned().unwrap_or_else(|| unknown(Shape::Any, cause, span));
    let part = |key| member_of(&context, key).or_at(span);
    let tags = TagTable::of(reading).tags(type_name, &part("Properties")).or_at(span);
    let mut members = vec![member("properties", part("Properties")), member("tags", tags)];
    members.extend(ATTRIBUTES.map(|key| member(key, part(key))));
    members
}

fn member(key: &str, value: Value) -> Member {
    Member { key: key.into(), key_span: value.span, value }
}

/// What rules find under `change`: the `kind`, and then the fields of the `ResourceChange`.
fn change_record(written: &Value, reading: &Reading<'_>) -> Value {
    let mut members = vec![member("kind", kind(written))];
    for field in written.members() {
        if field.value.is_nothing() || &*field.key == "kind" {
            continue;
        }
        let is_context = CONTEXTS.contains(&&*field.key);
        members.push(field.with(if is_context { decode(field, reading) } else { with_unknowns(&field.value) }));
    }
    Object::new(members).into()
}

/// A change set has its references resolved, so other resources can hold even a name that the cloud made up.
fn name_in_cloud(type_name: &str, resource: &Value, written: &Value) -> Value {
    let name = physical_name(type_name, resource);
    if !name.is_nothing() {
        return name;
    }
    match written.get("PhysicalResourceId") {
        Some(id) if text(written, "Replacement") == Some("False") => id.clone(),
        _ => unknown(Shape::Identifier, "the change set does not name the resource", resource.span),
    }
}

fn resource(entry: &Value, reading: &Reading<'_>) -> Result<Resource> {
    let written = member_of(entry, "ResourceChange");
    let (Some(id), Some(type_name)) = (text(&written, "LogicalResourceId"), text(&written, "ResourceType")) else {
        let message = "a change needs a `ResourceChange` with a `LogicalResourceId` and a `ResourceType`";
        return Err(Diagnostic::new(MISSING_KEY, entry.span, message));
    };
    let name = member_of(&written, "LogicalResourceId");
    let span = name.span;
    if nested::is_stack(type_name) {
        let change_set_id = text(&written, "ChangeSetId").map(Rc::from);
        ChangeSets::of(reading).borrow_mut().nested.push(NestedChange { logical_id: id.into(), span, change_set_id });
    }
    let change = change_record(&written, reading).at(span);

    let action = text(&written, "Action");
    let state_in = |context| state(change.get(context), type_name, span, reading);
    let lifecycle = if action == Some("Remove") { Lifecycle::Deleted } else { Lifecycle::Deployed };
    let mut members = vec![member("type", member_of(&written, "ResourceType")), member("name", name)];
    members.extend(state_in(if lifecycle == Lifecycle::Deleted { "BeforeContext" } else { "AfterContext" }));
    if action != Some("Add") || change.get("BeforeContext").is_some() {
        members.push(member("before", Value::from(Object::new(state_in("BeforeContext"))).at(span)));
    }
    members.push(member("change", change));
    let value = Value::from(Object::new(members)).at(span);

    let mut resource = Resource {
        tags: member_of(&value, "tags"),
        takes_tags: TagTable::of(reading).takes_tags(type_name),
        lifecycle,
        ..Resource::new(&CONVENTIONS, type_name, id, value, span)
    };
    resource.cloud.physical_name = name_in_cloud(type_name, &resource.value, &written);
    Ok(resource)
}
