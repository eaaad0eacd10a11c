//! Reads the IAM policies that `gcloud … get-iam-policy` and `gcloud … get-ancestors-iam-policy` print.

use bylaw_model::codes::{MISSING_KEY, WRONG_TYPE};
use bylaw_model::diagnostic::{Diagnostic, Result};
use bylaw_model::resource::{Conventions, Lifecycle, Resource};
use bylaw_model::value::{Member, Object, Value};
use bylaw_syntax::base_name;

use crate::{Document, Format, Reading};

pub const FORMAT: Format = Format {
    resembles: |file| file.has_any_key(&["auditConfigs"]) || file.has_key_and_text("bindings", &["roles/"]),
    ..Format::new("gcloud-policy", recognises, read)
};

/// The resource type given to a policy. The policy is named after the resource that it is set on, and gains a `parent`
/// where that is known.
pub const TYPE: &str = "gcloud/IamPolicy";

static CONVENTIONS: Conventions = Conventions::strict(FORMAT.name);

fn recognises(root: &Value) -> bool {
    is_policy(root) || ancestor(root).is_some() || root.items().iter().any(|item| ancestor(item).is_some())
}

fn is_policy(value: &Value) -> bool {
    let is_binding = |binding: &Value| binding.get("role").is_some() && binding.get("members").is_some();
    let is_field = |member: &Member| ["auditConfigs", "bindings", "etag", "version"].contains(&&*member.key);
    value.get("bindings").is_some_and(|bindings| bindings.items().iter().any(is_binding))
        || value.get("etag").is_some() && value.members().iter().all(is_field)
}

/// The name and the policy of an entry of `get-ancestors-iam-policy`.
fn ancestor(entry: &Value) -> Option<(String, &Value)> {
    let level = entry.get("type")?.as_str().filter(|level| ["project", "folder", "organization"].contains(level))?;
    Some((format!("{level}s/{}", entry.get("id")?.scalar_text()?), entry.get("policy")?))
}

fn read(document: &Document<'_>, reading: &Reading<'_>) -> Result<()> {
    let root = document.root;
    if let Some(entries) = root.as_array() {
        for (position, entry) in entries.iter().enumerate() {
            if let Err(error) = read_ancestor(entry, entries.get(position + 1), reading) {
                reading.problems.error(error);
            }
        }
        return Ok(());
    }
    if root.get("policy").is_some() {
        // In YAML each entry is a document.
        let documents = &document.parsed.documents;
        let next = documents.partition_point(|other| other.span.start <= root.span.start);
        return read_ancestor(root, documents.get(next), reading);
    }
    let file = reading.files.get(root.span.file).map_or("policy", |file| &file.name);
    let file = base_name(file);
    let stem = file.rsplit_once('.').map_or(file, |(stem, _)| stem);
    add(reading.context.get_ignoring_case("resource").and_then(Value::as_str).unwrap_or(stem), None, root, reading)
}

/// Entries run from the resource up to its organization.
fn read_ancestor(entry: &Value, next: Option<&Value>, reading: &Reading<'_>) -> Result<()> {
    let mistake = || Diagnostic::new(MISSING_KEY, entry.span, "expected an ancestor with `id`, `type` and `policy`");
    let (name, policy) = ancestor(entry).ok_or_else(mistake)?;
    let is_above =
        |parent: &String| *parent != name && !parent.starts_with("projects/") && !name.starts_with("organizations/");
    add(&name, next.and_then(ancestor).map(|(parent, _)| parent).filter(is_above), policy, reading)
}

fn add(name: &str, parent: Option<String>, policy: &Value, reading: &Reading<'_>) -> Result<()> {
    if policy.as_object().is_none() {
        return Err(Diagnostic::new(
            WRONG_TYPE,
            policy.span,
            format!("expected an IAM policy, not {}", policy.kind_name()),
        ));
    }
    let written = policy.members().iter().filter(|member| &*member.key != "parent").cloned();
    let members = written.chain(parent.map(|parent| Member::new("parent", parent.into()))).collect();
    let value = Value::from(Object::new(members)).at(policy.span);
    let resource = Resource::new(&CONVENTIONS, TYPE, name, value, policy.span);
    reading.add_shared(Resource { lifecycle: Lifecycle::Listed, is_live: true, ..resource });
    Ok(())
}
