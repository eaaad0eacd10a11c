//! The scopes that ARM deploys to (resource group, subscription, management group or tenant), and their descriptions.

use bylaw_model::resource::{Address, Resource};
use bylaw_model::value::Value;

use super::context::{described, given_or_identifier, identifier, tenant_id};
use super::ids;

const MANAGEMENT_GROUPS: &str = "/providers/Microsoft.Management/managementGroups";

/// The names that identify a scope, each absent where it does not apply. For the tenant, all are absent.
#[derive(Clone, Default)]
pub struct Scope {
    pub subscription: Value,
    pub group: Value,
    pub management_group: Value,
}

impl Scope {
    /// The resource group that the caller deploys to.
    pub fn home(context: &Value) -> Self {
        let given = |function, key| {
            context
                .get_ignoring_case(function)
                .and_then(|given| given.get_ignoring_case(key))
                .cloned()
                .unwrap_or_default()
        };
        let in_group_id = ids::parse(&given("resourceGroup", "id"));
        let in_subscription_id = ids::parse(&given("subscription", "id"));
        let subscriptions =
            [given("subscription", "subscriptionId"), in_subscription_id.subscription, in_group_id.subscription];
        let groups = [given("resourceGroup", "name"), in_group_id.group];
        let subscription = subscriptions.into_iter().find(|name| !name.is_nothing());
        let group = groups.into_iter().find(|name| !name.is_nothing());
        Self {
            subscription: subscription.unwrap_or_else(|| identifier("subscription", "subscriptionId", &Value::ABSENT)),
            group: group.unwrap_or_else(|| identifier("resourceGroup", "name", &Value::ABSENT)),
            management_group: Value::ABSENT,
        }
    }

    /// The scope that a template's `$schema` is for.
    pub fn of_template(root: &Value, context: &Value) -> Self {
        match super::schema(root) {
            schema if schema.contains("/subscriptiondeployment") => {
                Self { group: Value::ABSENT, ..Self::home(context) }
            }
            schema if schema.contains("/managementgroupdeployment") => {
                Self { management_group: given_or_identifier(context, "managementGroup", "name"), ..Self::default() }
            }
            schema if schema.contains("/tenantdeployment") => Self::default(),
            _ => Self::home(context),
        }
    }

    /// The scope that an id names or lies in.
    pub fn of_id(id: &Value) -> Self {
        let ids::Parsed { subscription, group, .. } = ids::parse(id);
        let management_group = match ids::segments(&id.without_choices()).as_slice() {
            [_, _, kind, name, ..] if subscription.is_absent() && ids::is_text(kind, "managementGroups") => {
                name.clone()
            }
            _ => Value::ABSENT,
        };
        Self { subscription, group, management_group }
    }

    /// The scope's id, which is the prefix of the ids of its resources.
    pub fn id(&self) -> Value {
        if !self.group.is_absent() {
            ids::path(vec![self.subscription_id(), "resourceGroups".into(), self.group.clone()])
        } else if !self.subscription.is_absent() {
            self.subscription_id()
        } else if !self.management_group.is_absent() {
            management_group_id(&self.management_group)
        } else {
            "".into()
        }
    }

    pub fn subscription_id(&self) -> Value {
        ids::path(vec!["/subscriptions".into(), self.subscription.clone()])
    }

    /// What `resourceGroup()` and `subscription()` give in a template, where the context describes only its own scope.
    pub fn describe(&self, context: &Value, containers: &[Resource]) -> ScopeDescription {
        let home = Self::home(context);
        let same_subscription = ids::same(&self.subscription, &home.subscription);
        let same_group = same_subscription && ids::same(&self.group, &home.group);
        let group = if same_group { context.get_ignoring_case("resourceGroup") } else { None };
        let subscription = if same_subscription { context.get_ignoring_case("subscription") } else { None };
        self.describe_with(context, group, subscription, containers)
    }

    /// `group` and `subscription` are the caller's descriptions. Without one, the description comes from `containers`,
    /// which are the groups and subscriptions that the input has.
    pub fn describe_with(
        &self,
        context: &Value,
        group: Option<&Value>,
        subscription: Option<&Value>,
        containers: &[Resource],
    ) -> ScopeDescription {
        let describe = |function, id: Value, mut known: Vec<(&str, Value)>, given: Option<&Value>| {
            known.push(("id", id.clone()));
            let has_id = |it: &&Resource| it.cloud.address.as_ref().is_some_and(|address| ids::same(&address.id, &id));
            let found = containers.iter().find(has_id).map(as_described);
            described(function, &id.without_choices(), known, given.or(found.as_ref()))
        };
        let mut description = ScopeDescription::default();
        if !self.group.is_absent() {
            let location = identifier("resourceGroup", "location", &self.id());
            let known =
                vec![("name", self.group.clone()), ("type", ids::WRITTEN_GROUP_TYPE.into()), ("location", location)];
            description.group = describe("resourceGroup", self.id(), known, group);
        }
        if !self.subscription.is_absent() {
            let known = vec![("subscriptionId", self.subscription.clone()), ("tenantId", tenant_id(context))];
            description.subscription = describe("subscription", self.subscription_id(), known, subscription);
        }
        description
    }
}

/// What `resourceGroup()` and `subscription()` return in a scope. Each is absent where it does not apply.
#[derive(Clone, Default)]
pub struct ScopeDescription {
    pub group: Value,
    pub subscription: Value,
}

impl ScopeDescription {
    pub fn address(self, id: Value, full_name: Value) -> Address {
        Address { id, full_name, resource_group: self.group, subscription: self.subscription }
    }
}

pub fn management_group_id(name: &Value) -> Value {
    ids::path(vec![MANAGEMENT_GROUPS.into(), name.clone()])
}

/// Whether a resource is a group or a subscription that is certain to be as the input says.
pub fn is_container(resource: &Resource) -> bool {
    super::is_among(&resource.type_name, &[ids::GROUP_TYPE, ids::SUBSCRIPTION_TYPE])
        && resource.exists.as_bool() == Some(true)
}

fn as_described(container: &Resource) -> Value {
    let tags = if container.tags.is_nothing() { Value::object::<&str>([]) } else { container.tags.clone() };
    let kept = ["location", "managedBy", "properties", "displayName", "tenantId"];
    let written = |key| container.value.as_object()?.member(key, true).map(|member| (key, member.value.clone()));
    Value::object(kept.into_iter().filter_map(written).chain([("tags", tags)]))
}
