//! An estate in no format. Each principal, action and target is one of three, given by its position.

use fastrand::Rng;

pub const PARAMETERS: [&str; 2] = ["Env", "Tier"];
pub const PARAMETER_VALUES: [&str; 3] = ["dev", "prod", "other"];
const KEYS: usize = 3;

#[derive(Clone, Debug)]
pub enum Test {
    Equals {
        parameter: usize,
        value: usize,
    },
    /// Whether what is stored under a key is the first of the three.
    Stored {
        key: usize,
    },
    Not(Box<Test>),
    Or(Box<Test>, Box<Test>),
}

#[derive(Clone, Debug)]
pub enum Slot {
    Literal(usize),
    If(Test, usize, usize),
    /// What is stored outside the documents under a key.
    Stored {
        key: usize,
    },
    /// The same, under the key that one of the estate's `names` gives.
    Named {
        name: usize,
    },
}

#[derive(Clone, Debug)]
pub struct Grant {
    pub id: usize,
    pub denies: bool,
    pub principal: Slot,
    pub action: Slot,
    pub target: Slot,
    pub deployed_if: Option<Test>,
}

#[derive(Clone, Debug)]
pub struct Estate {
    pub grants: Vec<Grant>,
    pub names: [usize; 2],
    /// A setting of a resource that has nothing to do with access.
    pub unrelated: usize,
}

/// A value for every unknown.
#[derive(Debug)]
pub struct Filling {
    parameters: [usize; 2],
    stored: [usize; KEYS],
}

impl Filling {
    pub fn generate(rng: &mut Rng) -> Self {
        Self { parameters: [0; 2].map(|_| rng.usize(..3)), stored: [0; KEYS].map(|_| rng.usize(..3)) }
    }
}

impl Test {
    fn generate(rng: &mut Rng) -> Self {
        let mut simple = || match rng.u8(..5) {
            0 => Test::Stored { key: rng.usize(..KEYS) },
            _ => Test::Equals { parameter: rng.usize(..2), value: rng.usize(..2) },
        };
        let (first, second) = (simple(), simple());
        match rng.u8(..4) {
            0 => Test::Not(first.into()),
            1 => Test::Or(first.into(), second.into()),
            _ => first,
        }
    }

    fn holds(&self, filling: &Filling) -> bool {
        match self {
            Test::Equals { parameter, value } => filling.parameters[*parameter] == *value,
            Test::Stored { key } => filling.stored[*key] == 0,
            Test::Not(test) => !test.holds(filling),
            Test::Or(first, second) => first.holds(filling) || second.holds(filling),
        }
    }
}

impl Slot {
    fn generate(rng: &mut Rng) -> Self {
        match rng.u8(..8) {
            0 => Slot::If(Test::generate(rng), rng.usize(..3), rng.usize(..3)),
            1 => Slot::Stored { key: rng.usize(..KEYS) },
            2 => Slot::Named { name: rng.usize(..2) },
            _ => Slot::Literal(rng.usize(..3)),
        }
    }

    /// Keeps the kind of slot, so that the two versions often look alike.
    fn edited(&self, rng: &mut Rng) -> Self {
        match self {
            Slot::If(_, then, otherwise) if rng.bool() => Slot::If(Test::generate(rng), *then, *otherwise),
            Slot::If(test, then, _) => Slot::If(test.clone(), *then, rng.usize(..3)),
            Slot::Stored { key } => Slot::Stored { key: (key + 1) % KEYS },
            Slot::Named { name } => Slot::Named { name: 1 - name },
            Slot::Literal(_) => Slot::generate(rng),
        }
    }
}

impl Grant {
    fn generate(id: usize, rng: &mut Rng) -> Self {
        Self {
            id,
            denies: rng.u8(..4) == 0,
            principal: Slot::generate(rng),
            action: Slot::generate(rng),
            target: Slot::generate(rng),
            deployed_if: (rng.u8(..3) == 0).then(|| Test::generate(rng)),
        }
    }
}

impl Estate {
    pub fn generate(rng: &mut Rng) -> Self {
        let grants = (0..rng.usize(2..5)).map(|id| Grant::generate(id, rng)).collect();
        Self { grants, names: [0; 2].map(|_| rng.usize(..KEYS)), unrelated: 0 }
    }

    pub fn edited(&self, rng: &mut Rng) -> Self {
        let mut edited = self.clone();
        let position = rng.usize(..self.grants.len());
        let grant = &mut edited.grants[position];
        match rng.u8(..8) {
            0 => grant.principal = grant.principal.edited(rng),
            1 => grant.action = grant.action.edited(rng),
            2 => grant.target = grant.target.edited(rng),
            3 | 4 => grant.deployed_if = Some(Test::generate(rng)),
            5 => edited.names = self.names.map(|key| (key + 1) % KEYS),
            6 => drop(edited.grants.remove(position)),
            _ => edited.grants.push(Grant::generate(self.grants.len(), rng)),
        }
        edited
    }

    /// The estate that is deployed with a filling, in which everything is literal.
    pub fn filled(&self, filling: &Filling) -> Self {
        let fill = |slot: &Slot| {
            Slot::Literal(match slot {
                Slot::Literal(position) => *position,
                Slot::If(test, then, _) if test.holds(filling) => *then,
                Slot::If(_, _, otherwise) => *otherwise,
                Slot::Stored { key } => filling.stored[*key],
                Slot::Named { name } => filling.stored[self.names[*name]],
            })
        };
        let deployed = self.grants.iter().filter(|grant| grant.deployed_if.as_ref().is_none_or(|it| it.holds(filling)));
        let grants = deployed.map(|grant| Grant {
            principal: fill(&grant.principal),
            action: fill(&grant.action),
            target: fill(&grant.target),
            deployed_if: None,
            ..grant.clone()
        });
        Self { grants: grants.collect(), ..self.clone() }
    }
}
