//! Follows a side's assignments and initiatives to the policies that they name.

use std::rc::Rc;

use bylaw_model::maps::HashSet;
use bylaw_model::value::text::fold;
use bylaw_model::value::{Span, Value};
use bylaw_policy::{Definition, Directory, Header, Initiative, Library, Reference};

use super::inventory::is_built_in;

/// The policies that a side names and does not hold.
#[derive(Default)]
pub struct MissingPolicies {
    names: HashSet<MissingName>,
    pub references: Vec<BrokenReference>,
}

/// Both names are in lower case.
#[derive(PartialEq, Eq, Hash)]
struct MissingName {
    assignment: Option<String>,
    policy: String,
}

impl MissingName {
    fn new(assignment: Option<&str>, policy: &str) -> Self {
        Self { assignment: assignment.map(|name| fold(name).into()), policy: fold(policy).into() }
    }
}

pub struct BrokenReference {
    /// The name of the assignment or the initiative that it is written in.
    pub holder: Rc<str>,
    pub span: Span,
}

impl MissingPolicies {
    pub fn of(library: &Library) -> Self {
        let mut missing = Self::default();
        for link in Resolver::new(&library.definitions, &library.initiatives).links(library) {
            if link.target.is_none() {
                missing.names.insert(MissingName::new(link.assignment, &link.reference.name));
                missing.references.push(BrokenReference { holder: link.holder.clone(), span: link.reference.span });
            }
        }
        missing
    }

    pub fn contains(&self, assignment: Option<&str>, policy: &str) -> bool {
        self.names.contains(&MissingName::new(assignment, policy))
    }
}

/// The other side's built-ins that this side refers to and does not hold, each in the form of the REST API.
/// Built-ins are in every tenant, so the other side's will do.
pub fn borrowed_built_ins(own: &Library, other: &Library) -> Vec<Value> {
    let is_offered = |header: &Header| is_built_in(&header.id, &header.written);
    // Of several policies with one name the last is preferred, so the side's own go last.
    let offered_definitions = other.definitions.iter().filter(|definition| is_offered(&definition.header));
    let offered_initiatives = other.initiatives.iter().filter(|initiative| is_offered(&initiative.header));
    let definitions: Vec<_> = offered_definitions.chain(&own.definitions).cloned().collect();
    let initiatives: Vec<_> = offered_initiatives.chain(&own.initiatives).cloned().collect();

    let own_policies = Resolver::new(&own.definitions, &own.initiatives);
    let mut borrowed = Vec::new();
    let mut seen = HashSet::default();
    for link in Resolver::new(&definitions, &initiatives).links(own) {
        let Some(target) = link.target else { continue };
        let Header { name, id, written, .. } = target.header();
        if own_policies.holds(target, link.reference) {
            continue;
        }
        let is_initiative = matches!(target, Target::Initiative(_));
        let is_new = seen.insert((is_initiative, name, id.as_str()));
        if is_new {
            let members = [("name", name.clone().into()), ("id", id.clone()), ("properties", written.clone())];
            borrowed.push(Value::object(members));
        }
    }
    borrowed
}

#[derive(Clone, Copy)]
enum Target<'a> {
    Definition(&'a Rc<Definition>),
    Initiative(&'a Rc<Initiative>),
}

impl<'a> Target<'a> {
    fn header(self) -> &'a Header {
        match self {
            Target::Definition(definition) => &definition.header,
            Target::Initiative(initiative) => &initiative.header,
        }
    }
}

/// A reference, and the policy that it names.
struct Link<'a> {
    /// The assignment by which it is reached.
    assignment: Option<&'a str>,
    holder: &'a Rc<str>,
    reference: &'a Reference,
    target: Option<Target<'a>>,
}

struct Resolver<'a> {
    definitions: Directory<'a, Definition>,
    initiatives: Directory<'a, Initiative>,
}

impl<'a> Resolver<'a> {
    fn new(definitions: &'a [Rc<Definition>], initiatives: &'a [Rc<Initiative>]) -> Self {
        Self {
            definitions: Directory::of(definitions, |definition| &definition.header),
            initiatives: Directory::of(initiatives, |initiative| &initiative.header),
        }
    }

    /// The references that a check would follow: from the assignments, or from every initiative if nothing is assigned.
    fn links(&self, library: &'a Library) -> Vec<Link<'a>> {
        let mut links = Vec::new();
        for assignment in &library.assignments {
            let (name, reference) = (&assignment.name, &assignment.definition);
            let target = self.assigned(reference);
            links.push(Link { assignment: Some(name), holder: name, reference, target });
            if let Some(Target::Initiative(initiative)) = target {
                self.add_members(initiative, Some(name), &mut links);
            }
        }
        if library.assignments.is_empty() {
            for initiative in &library.initiatives {
                self.add_members(initiative, None, &mut links);
            }
        }
        links
    }

    fn add_members(&self, initiative: &'a Initiative, assignment: Option<&'a str>, links: &mut Vec<Link<'a>>) {
        for member in &initiative.members {
            let reference = &member.definition;
            let target = self.definitions.find(reference).map(Target::Definition);
            links.push(Link { assignment, holder: &initiative.header.name, reference, target });
        }
    }

    fn assigned(&self, reference: &Reference) -> Option<Target<'a>> {
        if !reference.is_in("policysetdefinitions")
            && let Some(definition) = self.definitions.find(reference)
        {
            return Some(Target::Definition(definition));
        }
        if reference.is_in("policydefinitions") {
            return None;
        }
        self.initiatives.find(reference).map(Target::Initiative)
    }

    /// Whether the reference leads to that very policy here too.
    fn holds(&self, target: Target<'_>, reference: &Reference) -> bool {
        match target {
            Target::Definition(wanted) => self.definitions.find(reference).is_some_and(|own| Rc::ptr_eq(own, wanted)),
            Target::Initiative(wanted) => self.initiatives.find(reference).is_some_and(|own| Rc::ptr_eq(own, wanted)),
        }
    }
}
