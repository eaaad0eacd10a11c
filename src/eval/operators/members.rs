//! Reads lists and objects one member at a time, so that the evaluator branches on a choice only if it affects the
//! result.

use bylaw_iam::aws::request::listed;
use bylaw_model::truth::Truth;
use bylaw_model::value::{Interrupt, Kind, Resolved, Shape, Unknown, Value, World};

use super::Cause;

/// Reads values under the assumptions of one branch.
#[derive(Clone, Copy)]
pub struct Reader<'a> {
    pub world: &'a World,
}

pub type MemberTest<'a> = &'a dyn Fn(&Value) -> Resolved<Truth>;

impl Reader<'_> {
    /// The resolved value under a key of a resolved value.
    pub fn get(self, parent: &Value, key: &str) -> Resolved {
        let hidden_in = |whole: &Value| Unknown::derived(key, std::slice::from_ref(whole), Shape::Any).into();
        match &parent.kind {
            Kind::Object(object) => match (object.member(key, false), &object.rest) {
                (Some(member), _) => self.world.observe(&member.value),
                (None, Some(rest)) => Ok(hidden_in(&rest.clone().into())),
                (None, None) => Ok(Value::ABSENT),
            },
            Kind::Unknown(_) => Ok(hidden_in(parent)),
            _ => Ok(Value::ABSENT),
        }
    }

    /// Whether some member of a resolved list passes. A lone value is a list of one.
    pub fn any(self, list: &Value, test: MemberTest<'_>) -> Resolved<Truth> {
        let mut truth = Truth::No;
        for member in listed(list) {
            let test_member = || {
                let member = self.world.observe(member)?;
                match member.kind {
                    Kind::Absent | Kind::Null => Ok(Truth::No),
                    Kind::Array(_) => self.any(&member, test),
                    _ => test(&member),
                }
            };
            truth = truth | self.ask_only_if_it_matters(&test_member)?;
            if truth == Truth::Yes {
                break;
            }
        }
        Ok(truth)
    }

    pub fn all(self, list: &Value, test: MemberTest<'_>) -> Resolved<Truth> {
        Ok(!self.any(list, &|member| Ok(!test(member)?))?)
    }

    /// Passes a step's question on, unless every answer gives one result. A list of forty members that may each be
    /// left out would otherwise take 2⁴⁰ branches.
    fn ask_only_if_it_matters(self, step: &dyn Fn() -> Resolved<Truth>) -> Resolved<Truth> {
        let result = step();
        let Err(Interrupt::Split(question)) = &result else { return result };
        let mut agreed = None;
        for answer in &question.cases {
            self.world.assume(&question.unknown, answer);
            let truth = step();
            self.world.retract();
            match truth {
                Ok(truth) if !truth.is_open() && agreed.is_none_or(|earlier| earlier == truth) => agreed = Some(truth),
                _ => return result,
            }
        }
        agreed.map_or(result, Ok)
    }

    /// The members of a list that are there, for a finding. One that waits on a choice is an unknown.
    pub fn shown_members(self, list: &Value) -> Vec<Value> {
        let shown = |member: &Value| self.world.observe(member).unwrap_or_else(|_| member.without_choices());
        listed(&shown(list)).iter().map(shown).filter(|member| !member.is_nothing()).collect()
    }

    pub fn causes(self, path: &str, list: &Value, is_cause: &dyn Fn(&Value) -> bool) -> Vec<Cause> {
        let members = self.shown_members(list).into_iter().filter(|member| is_cause(member));
        members.map(|value| Cause { path: path.to_owned(), value }).collect()
    }
}
