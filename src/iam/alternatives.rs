//! The values that a choice can take, each with the test of whether it does.

use std::rc::Rc;

use bylaw_model::value::{Answer, Interrupt, Resolved, Span, Unknown, Value, World};

pub struct Alternative {
    /// Not a choice, though what it contains may be.
    pub value: Value,
    /// A boolean: the guard that was given, and that the choice goes this way.
    pub when: Value,
}

/// A value that is no choice is its own only alternative, and one that is absent is left out. Past a cap, the one
/// alternative is an unknown.
pub fn alternatives(value: &Value, guard: &Value) -> Vec<Alternative> {
    let mut found = Vec::new();
    if explore(value, guard, &World::default(), &mut Vec::new(), &mut found).is_none() {
        found = vec![Alternative { value: value.sketch(), when: guard.clone() }];
    }
    found.retain(|alternative| !alternative.value.is_nothing());
    found
}

type Assumptions = Vec<(Rc<Unknown>, Answer)>;

fn explore(
    value: &Value,
    guard: &Value,
    world: &World,
    made: &mut Assumptions,
    found: &mut Vec<Alternative>,
) -> Option<()> {
    const MOST: usize = 64;
    match world.observe(value) {
        _ if found.len() >= MOST || made.len() >= MOST => return None,
        Ok(chosen) => found.push(Alternative { value: chosen, when: holding(guard, made.clone(), value.span)? }),
        Err(Interrupt::Split(question)) => {
            for answer in &question.answers {
                world.assume(&question.unknown, answer);
                made.push((question.unknown.clone(), answer.clone()));
                explore(value, guard, world, made, found)?;
                made.pop();
                world.retract();
            }
        }
        Err(_) => found.push(Alternative { value: Value::ABSENT, when: false.into() }),
    }
    Some(())
}

/// `choice` is where the choice is written that the assumptions were made for.
fn holding(guard: &Value, assumptions: Assumptions, choice: Span) -> Option<Value> {
    let mut inputs = vec![guard.clone()];
    inputs.extend(assumptions.iter().map(|(unknown, _)| Value::from(unknown.clone()).at(choice)));
    let test = move |inputs: &[Value], world: &World| -> Resolved {
        for (unknown, answer) in &assumptions {
            let actual = world.resolve(&unknown.clone().into())?;
            let holds = match answer {
                Answer::Is(value) => world.equal(&actual, value)?,
                Answer::IsNot(value) => !world.equal(&actual, value)?,
                Answer::Open => true,
            };
            if !holds {
                return Ok(false.into());
            }
        }
        Ok(inputs.first().cloned().unwrap_or_default())
    };
    Value::defer(inputs, test).ok()
}
