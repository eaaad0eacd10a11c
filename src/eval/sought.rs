//! The types of resource that the rules look for beside the one that they judge.

use bylaw_model::maps::HashSet;
use bylaw_model::value::text::fold;
use bylaw_policy::{Comparison, Condition, Count, Counted, Details, Rule, Rules, Subject, Test};

/// Types in lower case.
#[derive(Default)]
pub struct Sought {
    /// By `auditIfNotExists` and `deployIfNotExists`.
    pub by_id: HashSet<String>,
    /// By `linked` counts.
    pub by_link: HashSet<String>,
    /// Those sought by a rule that may take what it finds there for a secret.
    pub for_secrets: HashSet<String>,
    /// Some rule works the type out from the resource.
    pub is_open: bool,
}

impl Sought {
    pub fn of(rules: &Rules) -> Self {
        let mut sought = Self::default();
        for rule in rules.all() {
            let hides = hides_values(rule);
            let mut add = |types: &mut HashSet<String>, name: &str| {
                let name = fold(name.trim_end_matches('/')).into_owned();
                if hides {
                    sought.for_secrets.insert(name.clone());
                }
                types.insert(name);
            };
            if let Details::Existence(existence) = &rule.definition.details {
                match existence.type_name.evaluate(&rule.arguments).unwrap_or_default().as_str() {
                    Some(name) => add(&mut sought.by_id, name),
                    None => sought.is_open = true,
                }
            }
            visit_rule(rule, &mut |comparison| {
                if let Subject::Count(Count { counted: Counted::Linked(linked), .. }) = &comparison.subject {
                    linked.types.iter().for_each(|name| add(&mut sought.by_link, name));
                }
            });
        }
        sought
    }
}

/// Whether the rule may find a written secret, which other results must then not show.
pub fn hides_values(rule: &Rule) -> bool {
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
