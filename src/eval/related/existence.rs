//! The search of `auditIfNotExists` and `deployIfNotExists` for a related resource.

use std::rc::Rc;

use bylaw_expression::Expression;
use bylaw_model::resource::{Lifecycle, Resource};
use bylaw_model::resource_id::{ResourceId, same_segment};
use bylaw_model::value::text::fold;
use bylaw_model::value::{Interrupt, Resolved, Unknown, Value};
use bylaw_policy::{Existence, Operator, Test};

use crate::evaluator::Evaluator;
use crate::evaluator::outcome::Outcome;
use crate::fields::select::Scope;
use crate::related::azure_types;
use crate::related::resources::Candidate;
use crate::{Note, RELATED};

#[derive(Clone, Copy, PartialEq)]
enum Relation {
    Itself,
    Child,
    Extension,
    /// In its resource group or its subscription.
    Nearby,
}

/// What is looked for.
struct Search<'a> {
    existence: &'a Existence,
    written_type: &'a str,
    /// In lower case.
    type_name: &'a str,
    /// The names of its parents, as far as they are given, and its own.
    name: Option<ResourceId>,
    name_is_secret: bool,
}

type Visitor<'a> = dyn Fn(&Resource, &dyn Fn() -> Outcome) + 'a;
type Conclusion<'a> = dyn Fn(&Search<'_>, Relation, &[Candidate<'_>]) -> Outcome + 'a;

impl Evaluator<'_> {
    /// Holds when no related resource meets the existence condition.
    pub(crate) fn lacks_related(&self, existence: &Existence) -> Resolved<Outcome> {
        self.search(existence, &|search, relation, candidates| {
            if relation == Relation::Itself {
                return self.meets_condition(search, self.resource).negated_if(true);
            }
            let unmet = || self.any(&mut candidates.iter().map(|it| self.satisfies(search, it))).negated_if(true);
            let first_note = self.notes_taken();
            let none_elsewhere = || self.no_other_exists(search, relation, candidates);
            let outcome = self.each(&[&unmet, &|| self.none_of_unknown_scope(search), &none_elsewhere]);
            if outcome.may_hold && outcome.is_certain() && self.notes_taken() == first_note {
                self.note_absence(search);
            }
            outcome
        })
    }

    /// Shows each candidate, with the test of whether it is the resource that is looked for.
    pub(crate) fn visit_related(&self, existence: &Existence, visit: &Visitor<'_>) -> Resolved<Outcome> {
        self.search(existence, &|search, relation, candidates| {
            if relation == Relation::Itself {
                visit(self.resource, &|| self.meets_condition(search, self.resource));
            }
            candidates.iter().for_each(|it| visit(it.resource, &|| self.satisfies(search, it)));
            true.into()
        })
    }

    fn search(&self, existence: &Existence, conclude: &Conclusion<'_>) -> Resolved<Outcome> {
        let (type_name, name) = (self.detail(Some(&existence.type_name))?, self.detail(existence.name.as_ref())?);
        let own_id = self.context.id_of(self.resource);
        let (Some(written_type), Some(own_id)) = (type_name.as_str(), own_id) else {
            return match (type_name.as_str(), type_name.is_known()) {
                (None, true) => Err(Interrupt::failed("`details.type` must be a string")),
                (None, false) => Ok(self.doubt_of(&type_name)),
                _ => Ok(match &self.resource.cloud.address {
                    Some(address) if !address.id.is_known() => self.doubt_of(&address.id.sketch()),
                    _ => self
                        .doubt(Unknown::because("related resources are found by Azure id, and this has none").into()),
                }),
            };
        };
        let name_is_secret = name.holds_secret();
        let name = match name.as_unknown() {
            Some(_) => Some(ResourceId { segments: vec![name] }),
            None => ResourceId::parse(&name).filter(|name| !name.segments.is_empty()),
        };
        let type_name = fold(written_type.trim_end_matches('/'));
        let search = Search { existence, written_type, type_name: &type_name, name, name_is_secret };

        let relation = self.relation(&search, &own_id);
        if relation == Relation::Nearby {
            let breadth = self.detail(existence.scope.as_ref())?;
            if !breadth.is_known() {
                return Ok(self.doubt_of(&breadth));
            }
        }
        let candidates =
            if relation == Relation::Itself { Vec::new() } else { self.candidates(&search, relation, &own_id)? };
        Ok(conclude(&search, relation, &candidates))
    }

    fn detail(&self, expression: Option<&Expression>) -> Resolved {
        expression.map_or(Ok(Value::ABSENT), |it| Ok(self.evaluate(it, Scope::of(self.resource))?.value))
    }

    fn doubt_of(&self, value: &Value) -> Outcome {
        value.unknowns().into_iter().fold(Outcome::of(None), |_, unknown| self.doubt(unknown))
    }

    fn relation(&self, search: &Search<'_>, own_id: &ResourceId) -> Relation {
        let own_type = fold(&self.resource.type_name);
        match search.type_name.strip_prefix(&*own_type) {
            Some("") if is_named(search, own_id) == Ok(true) => Relation::Itself,
            Some(rest) if rest.starts_with('/') => Relation::Child,
            _ if azure_types::is_extension(search.type_name) => Relation::Extension,
            _ => Relation::Nearby,
        }
    }

    fn candidates(&self, search: &Search<'_>, relation: Relation, own_id: &ResourceId) -> Resolved<Vec<Candidate<'_>>> {
        let mut scope = own_id.clone();
        if relation == Relation::Nearby {
            let whole = self.detail(search.existence.scope.as_ref())?;
            let group = self.detail(search.existence.resource_group.as_ref())?;
            let in_group = own_id.segments.get(2).and_then(Value::as_str) == Some("resourcegroups");
            scope = own_id.prefix(2);
            if !whole.as_str().is_some_and(|word| word.eq_ignore_ascii_case("subscription")) {
                let named = ResourceId::parse(&group).and_then(|id| id.segments.into_iter().next());
                let group = named.or(Some(group).filter(|it| !it.is_known())).or(own_id
                    .segments
                    .get(3)
                    .filter(|_| in_group)
                    .cloned());
                scope.segments.extend(group.into_iter().flat_map(|group| ["resourcegroups".into(), group]));
            }
        }
        let mut candidates = self.context.related.under(&scope, search.type_name);
        // What extends a resource counts for that resource alone.
        candidates.retain(|it| match relation {
            Relation::Child => true,
            Relation::Nearby if !it.id.is_extension() => true,
            _ => it.id.scope_length() == own_id.segments.len() && own_id.holds(it.id) != Ok(false),
        });
        Ok(candidates)
    }

    fn satisfies(&self, search: &Search<'_>, candidate: &Candidate<'_>) -> Outcome {
        let identified = || match (is_named(search, candidate.id), &candidate.doubt) {
            (Ok(false), _) => false.into(),
            (Err(segment), _) => self.doubt_of(&segment),
            (_, Some(segment)) => self.doubt_of(segment),
            _ => true.into(),
        };
        let resource = candidate.resource;
        self.each(&[&identified, &|| self.is_deployed(resource), &|| self.meets_condition(search, resource)])
    }

    /// Holds unless a resource whose id is not known may be the one that is looked for.
    fn none_of_unknown_scope(&self, search: &Search<'_>) -> Outcome {
        let may_satisfy = |resource: &Resource| {
            let id = resource.cloud.address.as_ref().map(|address| address.id.sketch()).unwrap_or_default();
            let meets = || self.meets_condition(search, resource);
            self.each(&[&|| self.doubt_of(&id), &|| self.is_deployed(resource), &meets])
        };
        let resources = self.context.related.anywhere(search.type_name);
        self.any(&mut resources.into_iter().map(may_satisfy)).negated_if(true)
    }

    fn meets_condition(&self, search: &Search<'_>, related: &Resource) -> Outcome {
        let Some(condition) = &search.existence.condition else { return true.into() };
        if related.lifecycle == Lifecycle::Deployed && azure_types::is_measured(search.type_name) {
            return self.doubt(measured(search));
        }
        self.condition(condition, Scope { negated: true, ..Scope::of(related) })
    }

    /// Offline, "not in the input" seldom proves "not in Azure".
    fn no_other_exists(&self, search: &Search<'_>, relation: Relation, candidates: &[Candidate<'_>]) -> Outcome {
        let is_the_only_one = |it: &Candidate<'_>| {
            let unique = match &search.name {
                Some(name) => name.name() != Some("?") && is_named(search, it.id) == Ok(true),
                None => it.id.name().is_some_and(|name| azure_types::SINGLETON_NAMES.contains(&name)),
            };
            unique && it.doubt.is_none() && it.resource.exists.as_bool() == Some(true)
        };
        let wanted = search.written_type;
        let cause = match relation {
            _ if self.context.complete || candidates.iter().any(is_the_only_one) => return true.into(),
            _ if azure_types::is_measured(search.type_name) => return self.doubt(measured(search)),
            Relation::Child | Relation::Extension if azure_types::is_made_by_azure(search.type_name) => {
                format!("Azure creates or fills {wanted} itself, and the input does not have it")
            }
            Relation::Child | Relation::Extension if self.resource.lifecycle == Lifecycle::Deployed => {
                return true.into();
            }
            _ => format!(
                "a {wanted} may exist outside the input; add it, or pass --complete if the input is all there is"
            ),
        };
        self.doubt(Unknown::because(cause).into())
    }

    fn note_absence(&self, search: &Search<'_>) {
        self.record(|explanation| {
            let name =
                search.name.as_ref().and_then(ResourceId::name).filter(|name| *name != "?" && !search.name_is_secret);
            let named = name.map(|name| format!(" named {name}")).unwrap_or_default();
            explanation.notes.push(Note {
                field: format!("{RELATED}{}{named}", search.written_type).into(),
                operator: Operator { test: Test::Exists, negated: false },
                operand: false.into(),
                is_operand_computed: false,
                actual: Value::ABSENT,
                span: self.resource.span,
                unknowns: Vec::new(),
                selects: false,
                members: Vec::new(),
                counted: Vec::new(),
            });
        });
    }
}

fn measured(search: &Search<'_>) -> Rc<Unknown> {
    Unknown::because(format!("{} is state that only Azure has", search.written_type)).into()
}

/// Whether an id ends in the names looked for, of which `?` is any. Otherwise, the segment that would tell.
fn is_named(search: &Search<'_>, id: &ResourceId) -> Result<bool, Value> {
    let wanted = search.name.iter().flat_map(|name| name.segments.iter().rev());
    let pairs = wanted.zip(id.segments.iter().rev().step_by(2)).filter(|(wanted, _)| wanted.as_str() != Some("?"));
    let answers: Vec<_> = pairs.map(|(wanted, own)| same_segment(wanted, own)).collect();
    if answers.contains(&Ok(false)) { Ok(false) } else { answers.into_iter().try_fold(true, |_, answer| answer) }
}
