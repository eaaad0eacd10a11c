//! Whether a rule that did not fire is a pass, or simply not about the resource.

use super::evaluator::Evaluator;
use super::select::Scope;
use crate::policy::{Comparison, Condition, Target};

impl Evaluator<'_> {
    /// As in Azure, conditions on `type`, `name` and `kind` are kept, and every other counts as met.
    pub fn applies(&self) -> bool {
        self.may_come_to(&self.rule.definition.condition, true)
    }

    fn may_come_to(&self, condition: &Condition, wanted: bool) -> bool {
        match (condition, wanted) {
            (Condition::AllOf(children), true) | (Condition::AnyOf(children), false) => {
                children.iter().all(|child| self.may_come_to(child, wanted))
            }
            (Condition::AllOf(children), false) | (Condition::AnyOf(children), true) => {
                children.iter().any(|child| self.may_come_to(child, wanted))
            }
            (Condition::Not(child), _) => self.may_come_to(child, !wanted),
            (Condition::Compare(comparison), _) if self.selects(comparison) => {
                let outcome = self.comparison(comparison, Scope::of(self.resource)).negated_if(!wanted);
                outcome.may_hold || outcome.may_err
            }
            (Condition::Compare(_), _) => true,
        }
    }

    /// A rule about nothing but the name, or nothing but the kind, judges that field and does not select by it.
    fn selects(&self, comparison: &Comparison) -> bool {
        let mentions = &self.rule.definition.mentions;
        comparison.fixed_field().is_some_and(|field| match field.target {
            Target::Type => true,
            Target::Name => mentions.others || (mentions.kind && !self.resource.conventions.kind_is_type),
            _ => field.is_kind() && (mentions.others || mentions.name || self.resource.conventions.kind_is_type),
        })
    }
}
