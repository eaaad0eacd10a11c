//! From outcomes to a verdict that holds for every way in which the document could be deployed.

use std::rc::Rc;

use bylaw_model::resource::Resource;
use bylaw_model::value::{Question, Unknown, Value};
use serde::{Deserialize, Serialize};

use crate::Note;
use crate::evaluator::outcome::Outcome;
use crate::evaluator::{Budget, Case, Evaluator, Explanation};
use crate::fields::select::Scope;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
pub enum Verdict {
    Fail,
    Unknown,
    Pass,
    Exempt,
    /// Only an explanation has this.
    #[serde(rename = "not-applicable")]
    NotApplicable,
}

pub struct Judgement {
    pub verdict: Verdict,
    pub notes: Vec<Note>,
    /// What the rule's expressions read from the documents on the way to the notes.
    pub inputs: Vec<Value>,
    /// What would have to be known for an unknown verdict to be settled.
    pub unknowns: Vec<Rc<Unknown>>,
    pub fails_when: Option<Vec<(Rc<str>, Value)>>,
    /// Why the rule could not be evaluated, where that is what fails it.
    pub error: Option<Rc<str>>,
    /// The blocks that the document does not show, where the verdict was reached by taking them as absent.
    pub presumed_absent: Vec<Rc<Unknown>>,
}

impl Judgement {
    pub fn exempt(&mut self) {
        (self.verdict, self.fails_when, self.error) = (Verdict::Exempt, None, None);
        self.unknowns.clear();
    }

    /// Makes a failure, or with `even_a_pass` any verdict, depend on something that is not known.
    pub(crate) fn doubt(&mut self, unknown: Rc<Unknown>, even_a_pass: bool) {
        if even_a_pass || self.verdict != Verdict::Pass {
            (self.verdict, self.fails_when, self.error) = (Verdict::Unknown, None, None);
            self.unknowns.extend(unknown.sources());
        }
    }
}

/// None if the rule does not apply to the resource.
pub(crate) fn judge(case: Case<'_>) -> Option<Judgement> {
    let explorer = Evaluator::new(case);
    let judgement = judge_with(&explorer)?;
    if judgement.verdict == Verdict::Unknown && !explorer.world.unshown_blocks().is_empty() {
        return Some(crate::verdict::unshown::judge_as_absent(case).unwrap_or(judgement));
    }
    Some(judgement)
}

pub(crate) fn judge_with(explorer: &Evaluator<'_>) -> Option<Judgement> {
    let case = explorer.case();
    let mut survey = Survey::default();
    survey.explore(explorer);
    if survey.failing.is_none() && survey.undecided.is_none() {
        let evaluator = Evaluator::new(case);
        // Where the effect looks for another resource, the whole `if` says what the rule is about.
        let matches_if = || explorer.matched.get().unwrap_or_else(|| evaluator.matches_if().may_hold);
        if !(if case.existence.is_some() { matches_if() } else { evaluator.applies() }) {
            return None;
        }
    }
    Some(survey.conclude())
}

impl Evaluator<'_> {
    pub fn is_deployed(&self, resource: &Resource) -> Outcome {
        self.across(&|| Ok(self.world.decide(&self.world.observe(&resource.exists)?)?.into()))
    }

    pub(crate) fn matches_if(&self) -> Outcome {
        let condition = || self.condition(&self.rule.definition.condition, Scope::of(self.resource));
        match self.resource.exists.as_bool() {
            Some(true) => condition(),
            _ => self.each(&[&|| self.is_deployed(self.resource), &condition]),
        }
    }

    pub(crate) fn fires(&self) -> Outcome {
        let Some(existence) = self.existence else { return self.matches_if() };
        let selected = || {
            // An `if` that is certain only picks out the resource, and so gives no reasons.
            if let Some(matched) = self.matched.get() {
                return matched.into();
            }
            let outcome = self.matches_if();
            if self.world.assumptions() == 0 && outcome.may_hold != outcome.may_not_hold && !outcome.may_err {
                self.matched.set(Some(outcome.may_hold));
            }
            self.record(|explanation| explanation.notes.iter_mut().for_each(|note| note.selects = !outcome.may_err));
            outcome
        };
        self.each(&[&selected, &|| self.across(&|| self.lacks_related(existence))])
    }
}

/// What the branches explored so far came to.
#[derive(Default)]
struct Survey {
    passes: bool,
    failing: Option<Explanation>,
    fails_when: Option<Vec<(Rc<str>, Value)>>,
    undecided: Option<Explanation>,
    /// The present branch assumes a value that was picked to find a witness.
    is_probing: bool,
}

impl Survey {
    fn explore(&mut self, evaluator: &Evaluator<'_>) {
        let outcome = evaluator.fires();
        let explain = || {
            let mut explanation = evaluator.explain(|| evaluator.fires());
            explanation.unknowns.extend(evaluator.world.assumed_unknowns());
            explanation
        };
        if !outcome.may_hold && !outcome.may_err {
            self.passes |= outcome.may_not_hold;
        } else if !outcome.may_not_hold {
            // A value that makes the rule err shows no violation, and is most often of the wrong sort.
            let settings = if outcome.may_err || self.fails_when.is_some() { None } else { evaluator.witness() };
            // Without a witness, a value that was only tried is a worse reason than the unknown itself.
            if settings.is_some() || (self.failing.is_none() && !self.is_probing) {
                let explanation = explain();
                self.failing =
                    Some(Explanation { error: explanation.error.filter(|_| !outcome.may_hold), ..explanation });
                self.fails_when = settings;
            }
        } else if let Some(question) = &outcome.question {
            if !self.split(evaluator, question) && self.undecided.is_none() {
                self.undecided = Some(evaluator.explain(|| {
                    evaluator.doubt(question.unknown.clone());
                    evaluator.past_limit(Budget::Branches)
                }));
            }
        } else {
            let explanation = explain();
            let probe = evaluator.probe(&explanation);
            self.undecided.get_or_insert(explanation);
            if let Some(probe) = probe.filter(|_| !self.is_settled()) {
                let was_probing = std::mem::replace(&mut self.is_probing, true);
                self.split(evaluator, &probe);
                self.is_probing = was_probing;
            }
        }
    }

    fn split(&mut self, evaluator: &Evaluator<'_>, question: &Question) -> bool {
        evaluator.split(question, &mut || {
            self.explore(evaluator);
            !self.is_settled()
        })
    }

    /// Once the branches are known to disagree and one that fails can be named, no other adds anything.
    fn is_settled(&self) -> bool {
        self.fails_when.is_some() && (self.passes || self.undecided.is_some())
    }

    fn conclude(self) -> Judgement {
        let verdict = match (self.passes, &self.failing, &self.undecided) {
            (true, None, None) => Verdict::Pass,
            (false, Some(_), None) => Verdict::Fail,
            _ => Verdict::Unknown,
        };
        let mut unknowns: Vec<Rc<Unknown>> = Vec::new();
        if verdict == Verdict::Unknown {
            for explanation in self.undecided.iter().chain(&self.failing) {
                let noted = explanation.notes.iter().flat_map(|note| &note.unknowns);
                unknowns.extend(noted.chain(&explanation.unknowns).flat_map(Unknown::sources));
            }
            if unknowns.is_empty() {
                unknowns.push(Rc::new(Unknown::because("no value of its parameters lets this resource deploy")));
            }
        }
        let fails_when = self.fails_when.filter(|settings| verdict == Verdict::Unknown && !settings.is_empty());
        let Explanation { notes, error, inputs, .. } = self.failing.or(self.undecided).unwrap_or_default();
        Judgement {
            verdict,
            notes: telling(notes),
            inputs: inputs.into_values().collect(),
            unknowns,
            fails_when,
            presumed_absent: Vec::new(),
            error: error.filter(|_| verdict == Verdict::Fail),
        }
    }
}

/// The few notes worth showing: those that do more than pick out the resource, and each once.
fn telling(notes: Vec<Note>) -> Vec<Note> {
    const MOST: usize = 12;
    let only_selects = notes.iter().all(|note| note.selects);
    let undecided = notes.iter().any(|note| !note.unknowns.is_empty());
    let mut kept: Vec<Note> = Vec::new();
    for note in notes {
        let tells = if undecided { !note.unknowns.is_empty() } else { only_selects || !note.selects };
        if tells && kept.len() < MOST && !kept.iter().any(|earlier| earlier.repeats(&note)) {
            kept.push(note);
        }
    }
    kept
}
