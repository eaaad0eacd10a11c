//! A [`World`] is a set of assumptions about unknowns. Resolving a value in a world either gives a result or asks for
//! another assumption, so that a caller can explore each way in which a deployment could turn out.

use std::cell::RefCell;
use std::fmt;
use std::rc::Rc;

use super::{Kind, Shape, Unknown, Value, text};
use crate::ids::hash_of;

#[derive(Clone, Debug, Hash)]
pub enum Assumption {
    Is(Value),
    IsNot(Value),
    /// Nothing is assumed, and no more values are to be tried.
    Open,
}

/// What must be assumed before a value can be resolved. The answers cover every case.
#[derive(Debug)]
pub struct Split {
    pub unknown: Rc<Unknown>,
    pub cases: Vec<Assumption>,
}

/// Why a value could not be resolved.
#[derive(Clone, Debug)]
pub enum Interrupt {
    Split(Rc<Split>),
    /// The value needs assumptions, and this world makes none.
    Deferred,
    /// The document cannot be deployed under these assumptions.
    Undeployable,
    Failed(Rc<str>),
}

pub type Resolved<T = Value> = Result<T, Interrupt>;

impl Interrupt {
    pub fn failed(message: impl Into<Rc<str>>) -> Self {
        Self::Failed(message.into())
    }

    fn split(unknown: &Rc<Unknown>, answers: Vec<Assumption>) -> Self {
        Self::Split(Rc::new(Split { unknown: unknown.clone(), cases: answers }))
    }
}

impl From<Rc<str>> for Interrupt {
    fn from(message: Rc<str>) -> Self {
        Self::Failed(message)
    }
}

impl fmt::Display for Interrupt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Split(question) => &question.unknown.cause,
            Self::Failed(message) => message,
            Self::Deferred => "the value is not known before deployment",
            Self::Undeployable => "the document cannot be deployed with these values",
        })
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Hash)]
enum Mode {
    /// Stops with [`Interrupt::Split`] where it needs an assumption.
    #[default]
    Splitting,
    /// Stops with [`Interrupt::Deferred`] at anything that an assumption could change.
    Deferring,
    /// Gives an unknown where it needs an assumption.
    Sketching,
}

#[derive(Debug)]
struct Fact {
    unknown: Rc<Unknown>,
    answer: Assumption,
    /// A hash of this fact and those before it.
    stamp: u64,
}

/// One way in which a deployment could turn out: a stack of assumptions about unknowns.
#[derive(Debug, Default)]
pub struct World {
    mode: Mode,
    facts: RefCell<Vec<Fact>>,
    /// Blocks that the document does not show resolve to nothing.
    presumes_absence: bool,
    unshown_blocks: RefCell<Vec<Rc<Unknown>>>,
}

impl World {
    pub(super) fn deferring() -> Self {
        Self { mode: Mode::Deferring, ..Self::default() }
    }

    pub fn presuming_absence() -> Self {
        Self { presumes_absence: true, ..Self::default() }
    }

    /// The first few unshown blocks that have been resolved.
    pub fn unshown_blocks(&self) -> Vec<Rc<Unknown>> {
        self.unshown_blocks.borrow().clone()
    }

    fn resolve_unshown_block(&self, value: &Value, block: &Rc<Unknown>) -> Resolved {
        const MAX_KEPT: usize = 3;
        if self.mode == Mode::Deferring {
            return Err(Interrupt::Deferred);
        }
        let mut seen = self.unshown_blocks.borrow_mut();
        if seen.len() < MAX_KEPT && !seen.contains(block) {
            seen.push(block.clone());
        }
        Ok(if self.presumes_absence { Value::ABSENT } else { value.clone() })
    }

    /// Two worlds with one stamp resolve every value alike.
    pub(super) fn stamp(&self) -> u64 {
        let initial = self.mode as u64 * 2 + u64::from(self.presumes_absence);
        self.facts.borrow().last().map_or(initial, |fact| fact.stamp)
    }

    pub fn assumptions(&self) -> usize {
        self.facts.borrow().len()
    }

    pub fn assume(&self, unknown: &Rc<Unknown>, answer: &Assumption) {
        let stamp = hash_of((self.stamp(), unknown, answer));
        self.facts.borrow_mut().push(Fact { unknown: unknown.clone(), answer: answer.clone(), stamp });
    }

    /// Takes back the latest assumption.
    pub fn retract(&self) {
        self.facts.borrow_mut().pop();
    }

    fn has_answer(&self, unknown: &Unknown, test: impl Fn(&Assumption) -> bool) -> bool {
        self.facts.borrow().iter().any(|fact| *fact.unknown == *unknown && test(&fact.answer))
    }

    /// The value that the unknown is assumed to have.
    pub fn assumed(&self, unknown: &Unknown) -> Option<Value> {
        for fact in self.facts.borrow().iter() {
            if *fact.unknown == *unknown
                && let Assumption::Is(value) = &fact.answer
            {
                return Some(value.clone());
            }
        }
        None
    }

    /// Whether the unknown could have this value, given what is assumed.
    pub fn allows(&self, unknown: &Unknown, value: &Value) -> bool {
        let is_excluded =
            self.has_answer(unknown, |answer| matches!(answer, Assumption::IsNot(other) if other == value));
        !is_excluded && unknown.could_be(value)
    }

    /// The value as anything but a choice. What it contains is left as it is.
    pub fn resolve(&self, value: &Value) -> Resolved {
        let resolved = match (&value.kind, self.mode) {
            (Kind::Choice(_), Mode::Deferring) => return Err(Interrupt::Deferred),
            (Kind::Choice(choice), Mode::Splitting) => choice.run(self)?,
            (Kind::Choice(choice), Mode::Sketching) => choice.run(self).unwrap_or_else(|interrupt| match interrupt {
                Interrupt::Split(question) => {
                    let inputs = [question.unknown.clone().into(), value.clone()];
                    Unknown::derived("if", &inputs, Shape::Any).into()
                }
                other => Unknown::because(other.to_string()).into(),
            }),
            (Kind::Unknown(unknown), _) if unknown.is_unshown_block && self.assumed(unknown).is_none() => {
                return self.resolve_unshown_block(value, unknown);
            }
            (Kind::Unknown(unknown), _) => match (self.assumed(unknown), &unknown.setting, self.mode) {
                (Some(assumed), ..) => assumed.at(Default::default()).supplied_if(true),
                (None, Some(_), Mode::Deferring) => return Err(Interrupt::Deferred),
                (None, Some(setting), Mode::Splitting) if !setting.options.is_empty() => {
                    return Err(Interrupt::split(
                        unknown,
                        setting.options.iter().cloned().map(Assumption::Is).collect(),
                    ));
                }
                _ => return Ok(value.clone()),
            },
            _ => return Ok(value.clone()),
        };
        Ok(resolved.or_at(value.span).secret_like(value))
    }

    /// The value with no choice left anywhere in it.
    pub fn settle(&self, value: &Value) -> Resolved {
        let value = self.resolve(value)?;
        if value.is_known() { Ok(value) } else { value.try_map_children(|child| self.settle(child)) }
    }

    /// [`World::resolve`] for a part of a document: one that fails to compute is unknown, which is no fault of the rule.
    pub fn observe(&self, value: &Value) -> Resolved {
        match self.resolve(value) {
            Err(Interrupt::Failed(message)) => Ok(Value::from(Unknown::because(message)).at(value.span)),
            resolved => resolved,
        }
    }

    /// [`World::settle`] for a part of a document.
    pub fn observe_whole(&self, value: &Value) -> Resolved {
        let value = self.observe(value)?;
        if value.is_known() { Ok(value) } else { value.try_map_children(|child| self.observe_whole(child)) }
    }

    /// Whether a boolean holds.
    pub fn decide(&self, test: &Value) -> Resolved<bool> {
        let test = self.resolve(test)?;
        match &test.kind {
            Kind::Bool(holds) => Ok(*holds),
            Kind::Unknown(unknown) => {
                Err(Interrupt::split(unknown, vec![Assumption::Is(true.into()), Assumption::Is(false.into())]))
            }
            _ => Err(Interrupt::failed(format!("a condition must be a boolean, not {}", test.kind_name()))),
        }
    }

    /// Whether two settled values are strictly equal. Tests of one unknown stay consistent with each other.
    pub fn equal(&self, left: &Value, right: &Value) -> Resolved<bool> {
        if left == right {
            return Ok(true);
        }
        match (&left.kind, &right.kind) {
            _ if left.is_known() && right.is_known() => Ok(false),
            _ if left.is_known() => self.equal(right, left),
            (Kind::Unknown(unknown), _) if right.is_known() => match self.assumed(unknown) {
                Some(assumed) => Ok(assumed == *right),
                None if !self.allows(unknown, right) => Ok(false),
                None => Err(Interrupt::split(
                    unknown,
                    vec![Assumption::Is(right.clone()), Assumption::IsNot(right.clone())],
                )),
            },
            (Kind::Partial(parts), Kind::Str(known)) if !text::could_spell(parts, known, false) => Ok(false),
            _ => self.decide(&Unknown::derived("equals", &[left.clone(), right.clone()], Shape::Scalar).into()),
        }
    }

    /// Whether the values to try for an unknown have all been tried.
    pub fn leaves_open(&self, unknown: &Unknown) -> bool {
        self.has_answer(unknown, |answer| matches!(answer, Assumption::Open))
    }

    /// The unknowns that something is assumed about.
    pub fn assumed_unknowns(&self) -> Vec<Rc<Unknown>> {
        self.facts.borrow().iter().map(|fact| fact.unknown.clone()).collect()
    }

    pub fn facts(&self) -> Vec<(Rc<Unknown>, Assumption)> {
        self.facts.borrow().iter().map(|fact| (fact.unknown.clone(), fact.answer.clone())).collect()
    }
}

impl Value {
    /// All that is known of the value with nothing assumed: each undecided choice becomes an unknown.
    pub fn without_choices(&self) -> Value {
        let world = World { mode: Mode::Sketching, ..World::default() };
        world.settle(self).unwrap_or_else(|interrupt| Unknown::because(interrupt.to_string()).into())
    }
}
