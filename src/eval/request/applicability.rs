//! Decides which resources a rule applies to, from its mode and its conditions on `type`, `name` and `kind`.

use bylaw_iam::BINDING_TYPE;
use bylaw_model::resource::Resource;
use bylaw_model::resource_id::ResourceId;
use bylaw_model::value::text::fold;
use bylaw_policy::{Comparison, Condition, Mode, Rule, Subject, Target};

use crate::SkipReason;
use crate::evaluator::Evaluator;
use crate::fields::scope::Scope;

const CLOUD_FIELD: &str = "properties.cloud";
const SUBSCRIPTION: &str = "microsoft.resources/subscriptions";
const RESOURCE_GROUP: &str = "microsoft.resources/subscriptions/resourcegroups";
const NEVER_EVALUATED: [&str; 5] = [
    "microsoft.resources/",
    "microsoft.billing/",
    "microsoft.capacity/reservationorders",
    "microsoft.help/",
    "microsoft.diagnostics/",
];

/// The kinds of resource that a definition's mode tells apart.
#[derive(Clone, Copy, PartialEq)]
pub enum ResourceClass {
    /// Not an Azure resource.
    Foreign,
    /// Not an Azure resource, and of a type that takes no tags.
    Untaggable,
    Subscription,
    ResourceGroup,
    NeverEvaluated,
    /// An Azure resource with a location, which is taken to mean that its type supports tags and a location.
    Located,
    /// An Azure resource without a location, of a type that may have one. The document may just be incomplete.
    Unlocated,
    /// A child or an extension with no location.
    Dependent,
}

impl ResourceClass {
    pub fn of(resource: &Resource, id: Option<&ResourceId>) -> Self {
        if !resource.takes_tags {
            return Self::Untaggable;
        }
        if resource.cloud.address.is_none() {
            return Self::Foreign;
        }
        let name = fold(&resource.type_name);
        if name == SUBSCRIPTION {
            Self::Subscription
        } else if name == RESOURCE_GROUP || name == "microsoft.resources/resourcegroups" {
            Self::ResourceGroup
        } else if NEVER_EVALUATED.iter().any(|start| name.starts_with(start)) {
            Self::NeverEvaluated
        } else if resource.value.get_ignoring_case("location").is_some() {
            Self::Located
        } else if name.matches('/').count() > 1 || id.is_some_and(ResourceId::is_extension) {
            Self::Dependent
        } else {
            Self::Unlocated
        }
    }

    /// Whether the rule is evaluated on this class of resource at all. Outside Azure, only a rule that names the type
    /// may ask for a location.
    pub fn admits(self, rule: &Rule) -> bool {
        let mode = rule.definition.mode;
        let mentions = &rule.definition.mentions;
        let names_type = rule.types.is_some();
        let in_mode = mode == Mode::All || (mode == Mode::Unstated && names_type);
        match self {
            Self::Foreign => names_type || !(mentions.location || mentions.alias),
            Self::Untaggable => {
                names_type || ((mode == Mode::All || !mentions.tags) && !mentions.location && !mentions.alias)
            }
            Self::Subscription => in_mode && !mentions.location,
            Self::ResourceGroup | Self::Dependent => in_mode,
            Self::NeverEvaluated => false,
            Self::Located => true,
            Self::Unlocated => in_mode || names_type || mode == Mode::Unstated,
        }
    }

    pub fn why_not_admitted(self) -> SkipReason {
        match self {
            Self::Foreign | Self::Untaggable => SkipReason::TypeLacksField,
            Self::NeverEvaluated => SkipReason::TypeNeverEvaluated,
            _ => SkipReason::ExcludedByMode,
        }
    }
}

impl Evaluator<'_> {
    /// Whether the rule applies to the resource. As in Azure, conditions on `type`, `name` and `kind` are evaluated,
    /// and all others count as met. Conditions on a binding's cloud are evaluated too, and so are those on `change`
    /// where nothing that exists is changed.
    pub fn applies(&self) -> bool {
        self.may_come_to(&self.rule.definition.condition, true)
    }

    /// Whether a condition may have the wanted result, if only its comparisons that select resources are evaluated.
    fn may_come_to(&self, condition: &Condition, wanted: bool) -> bool {
        match (condition, wanted) {
            (Condition::AllOf(children, _), true) | (Condition::AnyOf(children, _), false) => {
                children.iter().all(|child| self.may_come_to(child, wanted))
            }
            (Condition::AllOf(children, _), false) | (Condition::AnyOf(children, _), true) => {
                children.iter().any(|child| self.may_come_to(child, wanted))
            }
            (Condition::Not(child, _), _) => self.may_come_to(child, !wanted),
            (Condition::Compare(comparison), _) if self.selects(comparison) => {
                let outcome = self.comparison(comparison, Scope::of(self.resource));
                outcome.may_err || if wanted { outcome.may_hold } else { outcome.may_not_hold }
            }
            (Condition::Compare(_), _) => true,
        }
    }

    /// Whether a comparison says which resources the rule is about, and not whether they comply.
    fn selects(&self, comparison: &Comparison) -> bool {
        if matches!(comparison.subject, Subject::Action) {
            return true;
        }
        if self.rule.definition.reads_change && self.selects_by_change(comparison) {
            return true;
        }
        let Some(field) = comparison.fixed_field() else { return false };
        if &*self.resource.type_name == BINDING_TYPE && field.text.eq_ignore_ascii_case(CLOUD_FIELD) {
            return true;
        }
        // A rule about nothing but the name, or nothing but the kind, judges that field and does not select by it.
        let mentions = &self.rule.definition.mentions;
        let kind_is_type = self.resource.conventions.kind_is_type;
        match field.target {
            Target::Type => true,
            Target::Name => mentions.others || (mentions.kind && !kind_is_type),
            _ => field.is_kind() && (mentions.others || mentions.name || kind_is_type),
        }
    }

    /// Where nothing that exists is changed, a condition that asks for some change says what the rule is about.
    fn selects_by_change(&self, comparison: &Comparison) -> bool {
        let asks_for_change = !comparison.operator.negated && !self.resource.changes_existing();
        comparison.is_on_change() && (asks_for_change || !self.resource.has_change())
    }
}
