//! A resource as rules see it, whichever format it came from.

use std::rc::Rc;

use crate::suppression::Suppressions;
use crate::value::{Assertions, Span, Unknown, Value};

/// What a format says about its own values. Evaluation reads this, and never the format's name.
#[derive(Debug)]
pub struct Conventions {
    pub format: &'static str,
    pub keys_ignore_case: bool,
    /// `"22"` is 22, in comparisons of order too.
    pub loose_scalars: bool,
    /// A value where a list may stand is a list of one, as an IAM statement's `Action` is.
    pub lone_value_is_list: bool,
    /// A resource that is not in the document is not in the deployment either.
    pub lists_everything: bool,
    /// `kind` says what a resource is, as its type does, and not which variety of a type.
    pub kind_is_type: bool,
    /// A block may be written as a list of one, so a key steps into the only member, and an empty list is missing.
    pub blocks_are_lists: bool,
    /// The host has yet to convert each string to its argument's type, so `"1"` may be true and `"022"` may be 22.
    pub converts_strings: bool,
}

/// Where a resource stands in Azure's hierarchy. Any of these may be unknown in whole or in part.
#[derive(Clone, Debug)]
pub struct Address {
    /// Each name is one segment, so that ids can be compared segment by segment.
    pub id: Value,
    /// The names of its parents and its own, joined by `/`.
    pub full_name: Value,
    /// What `resourceGroup()` and `subscription()` return for it. The first is absent outside a group.
    pub resource_group: Value,
    pub subscription: Value,
}

/// What the input says happens to a resource.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fate {
    /// It is described as it is, as in an inventory.
    Listed,
    /// It is deployed from this description, so its children are those that the input has.
    Deployed,
    Deleted,
}

/// Resources that are deployed with a resource and may be linked to it, but that the input does not list. Each is given
/// by its type, or by how its type starts.
#[derive(Debug)]
pub struct Unlisted {
    /// Those that may refer to it.
    pub referrers: Vec<&'static str>,
    /// Those that it may refer to.
    pub targets: Vec<&'static str>,
    pub cause: Rc<Unknown>,
}

#[derive(Clone, Debug)]
pub struct Resource {
    pub conventions: &'static Conventions,
    pub type_name: Rc<str>,
    /// The type in reports, where the document writes it in another form than rules see.
    pub written_type: Option<Rc<str>>,
    /// The name in reports, which holds no secret.
    pub label: Rc<str>,
    /// What the field `name` reads.
    pub name: Value,
    /// What the field `tags` reads: an object, or absent.
    pub tags: Value,
    /// Where dotted paths start.
    pub value: Value,
    /// A boolean: whether the resource is deployed at all.
    pub exists: Value,
    /// Set when something that Bylaw cannot run may rewrite the resource, so that no verdict is certain.
    pub doubt: Option<Rc<Unknown>>,
    /// Set when a step that Bylaw did not run may change the resource. A failure as it is written stands, so that no
    /// gate opens, but a pass is not certain.
    pub rewritten_by: Option<Rc<Unknown>>,
    pub unlisted: Option<Rc<Unlisted>>,
    /// What its deployment demands of the parameters.
    pub assertions: Assertions,
    /// Where the resource is declared.
    pub span: Span,
    pub suppressions: Suppressions,
    /// Those that cover every resource of its stack.
    pub stack_suppressions: Suppressions,
    /// For a resource of an embedded document, the resource that holds it.
    pub parent: Option<Rc<str>>,
    /// The label of the resource of another format that deploys it, whose suppressions cover it too.
    pub holder: Option<Rc<str>>,
    /// The path of the construct that made it.
    pub path: Option<Rc<str>>,
    /// The name that its author gave it in the cloud, by which others may refer to it. Absent if the cloud makes one up.
    pub handle: Value,
    /// Where that name is unique, if not everywhere.
    pub namespace: Value,
    /// With the label, what a [`crate::value::Link`] to it holds.
    pub stack: u64,
    pub address: Option<Rc<Address>>,
    pub fate: Fate,
    /// It was fetched from its cloud and is no request, so no policy changes it.
    pub is_live: bool,
    /// False where its type is known to take none.
    pub takes_tags: bool,
    /// The same resource as one of another type, for the rules that name that type and not its own.
    pub views: Vec<Resource>,
    /// It is also of some type that starts so, but the format cannot tell which.
    pub unmapped_in: Option<Rc<str>>,
}

impl Resource {
    /// A resource with no tags that is certain to be deployed as it is written.
    pub fn new(conventions: &'static Conventions, type_name: &str, name: &str, value: Value, span: Span) -> Self {
        let label: Rc<str> = name.into();
        Self {
            conventions,
            type_name: type_name.into(),
            written_type: None,
            name: Value::from(label.clone()).at(span),
            label,
            tags: Value::ABSENT,
            value,
            exists: true.into(),
            doubt: None,
            rewritten_by: None,
            unlisted: None,
            assertions: Assertions::default(),
            span,
            suppressions: Suppressions::default(),
            stack_suppressions: Suppressions::default(),
            parent: None,
            holder: None,
            path: None,
            handle: Value::ABSENT,
            namespace: Value::ABSENT,
            stack: 0,
            address: None,
            fate: Fate::Deployed,
            is_live: false,
            takes_tags: true,
            views: Vec::new(),
            unmapped_in: None,
        }
    }

    /// Whether the input says how a deployment changes it, as a plan does.
    pub fn has_change(&self) -> bool {
        self.fate == Fate::Deleted || self.value.find("change").is_some()
    }

    /// Whether the planned change may update, replace or delete something that exists.
    pub fn changes_existing(&self) -> bool {
        let kind = self.value.find("change").and_then(|change| change.find("kind"));
        self.has_change() && !matches!(kind.and_then(Value::as_str), Some("create" | "none"))
    }

    pub fn set_assertions(&mut self, assertions: &Assertions) {
        self.assertions = assertions.clone();
        self.views.iter_mut().for_each(|view| view.set_assertions(assertions));
    }

    /// The resource itself or a view of it, whichever has a type.
    pub fn as_type(&self, type_name: &str) -> Option<&Self> {
        std::iter::once(self).chain(&self.views).find(|it| it.type_name.eq_ignore_ascii_case(type_name))
    }

    /// The resource as one that another holds, and that shares its fate.
    pub fn held_by(self, holder: &Resource) -> Self {
        let Resource { label, path, exists, doubt, fate, .. } = holder.clone();
        Self { parent: Some(label.clone()), holder: Some(label), path, exists, doubt, fate, ..self }
    }
}
