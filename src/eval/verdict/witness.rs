//! Searches for a *witness*: valid parameter values with which a rule fails. Reports give it as `failsWhen`.

use std::rc::Rc;

use bylaw_model::value::{Assumption, Interrupt, Split, Unknown, Value};

use crate::evaluator::Evaluator;
use crate::evaluator::recorder::Explanation;
use crate::verdict::samples::{self, ValueForm};

/// Each parameter's name with its value.
pub type Witness = Vec<(Rc<str>, Value)>;

/// Bounds the search for one witness, which otherwise grows with the product of the parameters' values.
const MAX_STEPS: u32 = 200;

/// Where the search for a witness stands under the present assumptions.
enum Next {
    Found(Witness),
    Ask(Rc<Split>),
    DeadEnd,
}

impl Evaluator<'_> {
    /// Values to try for a free parameter that left the rule undecided.
    pub(crate) fn probe(&self, explanation: &Explanation) -> Option<Split> {
        for note in &explanation.notes {
            for unknown in note.unknowns.iter().flat_map(Unknown::sources) {
                if unknown.setting.is_some() && !self.world.leaves_open(&unknown) {
                    let (form, candidates) = samples::for_comparison(note, &unknown);
                    let mut answers = self.answers_for(&unknown, form, candidates);
                    answers.push(Assumption::Open);
                    return Some(Split { unknown, cases: answers });
                }
            }
        }
        None
    }

    /// The values that the parameter can be set to, from among the candidates and its own samples.
    fn answers_for(&self, parameter: &Rc<Unknown>, form: ValueForm, mut candidates: Vec<Value>) -> Vec<Assumption> {
        const MAX_CONSTANTS: usize = 16;
        let Some(setting) = &parameter.setting else { return Vec::new() };
        let asserting = self.resource.assertions.iter().filter(|it| it.parameters.contains(parameter));
        let constants = asserting.flat_map(|it| &it.constants).take(MAX_CONSTANTS);
        candidates.extend(setting.samples.iter().chain(constants).filter(|sample| form.fits(sample)).cloned());
        let mut values = Vec::new();
        for candidate in candidates {
            let spelling = samples::spellings(&candidate).into_iter().find(|it| (setting.is_deployable)(it));
            if let Some(value) = spelling
                && self.world.allows(parameter, &value)
                && !values.contains(&value)
            {
                values.push(value);
            }
        }
        values.into_iter().map(Assumption::Is).collect()
    }

    /// Values that bring about the present assumptions, if those are all about parameters.
    pub(crate) fn witness(&self) -> Option<Witness> {
        let mut steps_left = MAX_STEPS;
        self.search_for_witness(&mut steps_left)
    }

    fn search_for_witness(&self, steps_left: &mut u32) -> Option<Witness> {
        *steps_left = steps_left.checked_sub(1)?;
        let question = match self.next_step() {
            Next::Found(witness) => return Some(witness),
            Next::DeadEnd => return None,
            Next::Ask(question) => question,
        };
        for answer in &question.cases {
            self.world.assume(&question.unknown, answer);
            let witness = self.search_for_witness(steps_left);
            self.world.retract();
            if witness.is_some() {
                return witness;
            }
        }
        None
    }

    fn next_step(&self) -> Next {
        let mut parameters: Vec<Rc<Unknown>> = Vec::new();
        for (unknown, answer) in self.world.facts() {
            if unknown.setting.is_none() {
                return Next::DeadEnd;
            }
            if !matches!(answer, Assumption::Open) && !parameters.contains(&unknown) {
                parameters.push(unknown);
            }
        }
        let mut witness = Witness::new();
        for parameter in &parameters {
            let Some(setting) = &parameter.setting else { return Next::DeadEnd };
            let Some(value) = self.world.assumed(parameter) else {
                // Only some values that it does not have are assumed, so any other will do.
                let form = ValueForm::by_name(&setting.name);
                let answers = self.answers_for(parameter, form, form.samples());
                return Next::Ask(Split { unknown: parameter.clone(), cases: answers }.into());
            };
            let is_deployable = if self.resource.conventions.loose_scalars {
                samples::spellings(&value).iter().any(|spelling| (setting.is_deployable)(spelling))
            } else {
                (setting.is_deployable)(&value)
            };
            if !is_deployable && !setting.options.contains(&value) {
                return Next::DeadEnd;
            }
            witness.push((setting.name.clone(), value.secret_if(setting.secret)));
        }
        for assertion in self.resource.assertions.iter() {
            if !assertion.parameters.iter().any(|parameter| parameters.contains(parameter)) {
                continue;
            }
            match self.world.decide(&assertion.test) {
                Ok(true) => {}
                Err(Interrupt::Split(question)) => return Next::Ask(question),
                Ok(false) | Err(_) => return Next::DeadEnd,
            }
        }
        Next::Found(witness)
    }
}
