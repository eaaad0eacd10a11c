//! The types of resource that the rules look for beside the one that they judge.

use bylaw_model::maps::HashSet;
use bylaw_model::value::text::fold;
use bylaw_policy::{Comparison, Condition, Count, Counted, Details, Rule, Rules, Subject, Test};

/// Types in lower case.
#[derive(Default)]
pub struct RelatedTypes {
    /// By `auditIfNotExists` and `deployIfNotExists`.
    pub by_id: HashSet<String>,
    /// By `linked` counts.
    pub by_link: HashSet<String>,
    /// Those related_types by a rule that may take what it finds there for a secret.
    pub for_secrets: HashSet<String>,
    /// Some rule works the type out from the resource.
    pub has_computed_type: bool,
}

impl RelatedTypes {
    pub fn of(rules: &Rules) -> Self {
        let mut related_types = Self::default();
        for rule in rules.all() {
            let hides = may_find_secrets(rule);
            let mut add = |types: &mut HashSet<String>, name: &str| {
                let name = fold(name.trim_end_matches('/')).into_owned();
                if hides {
                    related_types.for_secrets.insert(name.clone());
                }
                types.insert(name);
            };
            if let Details::Existence(existence) = &rule.definition.details {
                match existence.type_name.evaluate(&rule.arguments).unwrap_or_default().as_str() {
                    Some(name) => add(&mut related_types.by_id, name),
                    None => related_types.has_computed_type = true,
                }
            }
            visit_rule(rule, &mut |comparison| {
                if let Subject::Count(Count { counted: Counted::Linked(linked), .. }) = &comparison.subject {
                    linked.types.iter().for_each(|name| add(&mut related_types.by_link, name));
                }
            });
        }
        related_types
    }
}

/// Whether the rule may find a written secret, which other results must then not show.
pub fn may_find_secrets(rule: &Rule) -> bool {
    let mut hides = false;
    visit_rule(rule, &mut |comparison| hides |= comparison.operator.test == Test::Written);
    hides
}

fn visit_rule(rule: &Rule, visitor: &mut dyn FnMut(&Comparison)) {
    visit(&rule.definition.condition, visitor);
    if let Details::Existence(existence) = &rule.definition.details {
        existence.condition.iter().for_each(|condition| visit(condition, visitor));
    }
}

fn visit(condition: &Condition, visitor: &mut dyn FnMut(&Comparison)) {
    match condition {
        Condition::AllOf(children, _) | Condition::AnyOf(children, _) => {
            children.iter().for_each(|child| visit(child, visitor));
        }
        Condition::Not(child, _) => visit(child, visitor),
        Condition::Compare(comparison) => {
            visitor(comparison);
            if let Subject::Count(Count { filter: Some(filter), .. }) = &comparison.subject {
                visit(filter, visitor);
            }
        }
    }
}
