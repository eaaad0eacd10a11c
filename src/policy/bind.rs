//! Choosing what is evaluated, and passing parameters from assignments through initiatives to definitions.

use std::rc::Rc;

use bylaw_model::codes::UNCODED;
use bylaw_model::diagnostic::{Diagnostic, Problems, Result, did_you_mean};
use bylaw_model::hash_index::HashIndex;
use bylaw_model::ids::hash_of;
use bylaw_model::maps::{HashMap, HashSet};
use bylaw_model::resource_id::ResourceId;
use bylaw_model::value::text::{fold, same_ignoring_case};
use bylaw_model::value::{Span, Value};

use crate::initiative::Reference;
use crate::parameter::{Case, Parameter};
use crate::{
    Arguments, Assignment, ChosenEffects, Definition, DefinitionId, ExemptionId, Header, Initiative, Library,
    Placement, Rule, Rules,
};

/// With assignments, what they assign. Otherwise each initiative, and each definition that none includes. Packs always.
///
/// `supplied` is the caller's `policyParameters`. A mistake goes to `mistakes` and stops the run; a policy that is named
/// but was not supplied goes to `gaps`, and the rest are evaluated without it.
pub fn bind(
    library: &Library,
    supplied: &Value,
    effects: &ChosenEffects,
    mistakes: &Problems,
    gaps: &Problems,
) -> Rules {
    let mut binder = Binder {
        library,
        supplied,
        effects,
        definitions: Directory::of(&library.definitions, |definition| &definition.header),
        initiatives: Directory::of(&library.initiatives, |initiative| &initiative.header),
        exemptions: HashIndex::default(),
        exempted: HashSet::default(),
        included: HashSet::default(),
        rules: Rules::default(),
        gaps,
    };
    let report = |result: Result<()>, span: Span| {
        result.unwrap_or_else(|error| mistakes.error(Diagnostic::new(UNCODED, error.span.or(span), &error.message)));
    };
    let unassigned = library.assignments.is_empty();
    let stands_alone = |header: &Header| unassigned && !library.dormant.contains(&*fold(&header.name));
    for (position, exemption) in library.exemptions.iter().enumerate() {
        binder.exemptions.add(Some(hash_of(fold(&exemption.assignment.name))), position);
    }
    for assignment in &library.assignments {
        report(binder.assignment(assignment), assignment.span);
    }
    for initiative in
        library.initiatives.iter().filter(|initiative| stands_alone(&initiative.header) || initiative.header.packed)
    {
        report(binder.initiative(initiative, &Value::ABSENT, Placement::default()), initiative.header.span);
    }
    for definition in &library.definitions {
        if definition.header.packed || (stands_alone(&definition.header) && !binder.included.contains(&definition.id)) {
            report(binder.definition(definition, &Value::ABSENT, Placement::default()), definition.header.span);
        }
    }
    for definition in library.singled_out.iter().filter(|it| !unassigned && !binder.included.contains(&it.id)) {
        let message = format!("`{}` was not evaluated, since no assignment names it", definition.header.name);
        mistakes.warn(UNCODED, definition.header.span, message);
    }
    warn_of_unused(library, &binder.exempted, supplied, mistakes);
    binder.rules
}

/// Definitions or initiatives, to be found by a reference.
pub struct Directory<'a, T> {
    by_name: HashMap<String, Vec<&'a Rc<T>>>,
    header: fn(&T) -> &Header,
}

impl<'a, T> Directory<'a, T> {
    pub fn of(entries: &'a [Rc<T>], header: fn(&T) -> &Header) -> Self {
        let mut by_name: HashMap<String, Vec<_>> = HashMap::default();
        entries.iter().for_each(|entry| by_name.entry(fold(&header(entry).name).into()).or_default().push(entry));
        Self { by_name, header }
    }

    /// By name. Where several have the name, the one with the whole id wins, and then the last.
    pub fn find(&self, reference: &Reference) -> Option<&'a Rc<T>> {
        let named = self.by_name.get(reference.id.name()?)?;
        let has_id = |entry: &&&Rc<T>| {
            ResourceId::parse(&(self.header)(entry).id).is_some_and(|id| id.segments == reference.id.segments)
        };
        named.iter().filter(|_| named.len() > 1).rfind(has_id).or(named.last()).copied()
    }
}

struct Binder<'a> {
    library: &'a Library,
    supplied: &'a Value,
    effects: &'a ChosenEffects,
    definitions: Directory<'a, Definition>,
    initiatives: Directory<'a, Initiative>,
    /// By the name of the assignment.
    exemptions: HashIndex,
    /// The exemptions that have found their assignment.
    exempted: HashSet<ExemptionId>,
    included: HashSet<DefinitionId>,
    rules: Rules,
    gaps: &'a Problems,
}

impl Binder<'_> {
    fn assignment(&mut self, assignment: &Rc<Assignment>) -> Result<()> {
        let named = self.exemptions.find(&[hash_of(fold(&assignment.name))]);
        let named = named.into_iter().filter_map(|position| self.library.exemptions.get(position));
        let exemptions: Vec<_> = named.filter(|it| it.is_for(assignment)).cloned().collect();
        self.exempted.extend(exemptions.iter().map(|it| it.id));
        let placement = Placement { assignment: Some(assignment.clone()), exemptions, ..Placement::default() };
        let reference = &assignment.definition;
        let is_set = reference.is_in("policysetdefinitions");
        if let Some(definition) = self.definitions.find(reference).filter(|_| !is_set) {
            self.included.insert(definition.id);
            refuse_undeclared(assignment, definition.parameters.as_deref())?;
            return self.definition(definition, &assignment.parameters, placement);
        }
        if let Some(initiative) = self.initiatives.find(reference).filter(|_| !reference.is_in("policydefinitions")) {
            refuse_undeclared(assignment, Some(&initiative.parameters))?;
            return self.initiative(initiative, &assignment.parameters, placement);
        }
        let (what, command) = if is_set { ("initiative", "set-definition") } else { ("definition", "definition") };
        let message = format!(
            "the assignment `{}` was not checked, since its {what} was not supplied; export it with `{}`",
            assignment.name,
            export_command(command, reference),
        );
        self.gaps.error(Diagnostic::new(UNCODED, reference.span, message));
        Ok(())
    }

    fn initiative(&mut self, initiative: &Rc<Initiative>, assigned: &Value, placement: Placement) -> Result<()> {
        let name = &initiative.header.name;
        let layers = [(assigned, Case::Exact), (self.supplied, Case::Ignored)];
        let arguments = Arguments::bind(Some(&initiative.parameters), &layers, name)?;
        let mut missing = Vec::new();
        for member in &initiative.members {
            let Some(definition) = self.definitions.find(&member.definition) else {
                missing.push(&member.definition);
                continue;
            };
            self.included.insert(definition.id);
            let failure = |why| {
                Diagnostic::new(
                    UNCODED,
                    member.definition.span,
                    format!("a parameter that `{name}` passes fails: {why}"),
                )
            };
            let passed = member.parameters.evaluate(&arguments).map_err(failure)?.sketch();
            let reference_id = member.reference_id.clone();
            let placement = Placement { initiative: Some(initiative.clone()), reference_id, ..placement.clone() };
            self.definition(definition, &passed, placement)?;
        }
        if let Some(first) = missing.first() {
            let command = match missing.len() {
                1 => export_command("definition", first),
                _ => "az policy definition list".to_owned(),
            };
            let message = format!(
                "{} of the {} definitions of the initiative `{name}` were not supplied, and so not checked; export with `{command}`",
                missing.len(),
                initiative.members.len(),
            );
            self.gaps.error(Diagnostic::new(UNCODED, first.span, message));
        }
        Ok(())
    }

    fn definition(&mut self, definition: &Rc<Definition>, given: &Value, placement: Placement) -> Result<()> {
        // An initiative's author has fixed what its members get, and Azure's own do not mind the case of it.
        let layers: &[_] = match placement.initiative {
            Some(_) => &[(given, Case::Ignored)],
            None => &[(given, Case::Exact), (self.supplied, Case::Ignored)],
        };
        let arguments = Arguments::bind(definition.parameters.as_deref(), layers, &definition.header.name)?;
        let rule = Rule::new(self.rules.next_id(), definition.clone(), arguments, placement)?;
        self.rules.add(self.effects.apply(rule)?);
        Ok(())
    }
}

/// The name goes into a command that users paste, so it must be plain.
fn export_command(subject: &str, reference: &Reference) -> String {
    let plain = |text: &&str| text.chars().all(|c| c.is_ascii_alphanumeric() || "-_.".contains(c));
    let name = Some(&*reference.name).filter(plain).unwrap_or("NAME");
    let group = reference.id.management_group().map(|group| group.as_str().filter(plain).unwrap_or("GROUP"));
    let group = group.map(|group| format!(" --management-group {group}")).unwrap_or_default();
    format!("az policy {subject} show --name {name}{group}")
}

fn refuse_undeclared(assignment: &Assignment, declared: Option<&[Parameter]>) -> Result<()> {
    let Some(declared) = declared else { return Ok(()) };
    let names = || declared.iter().map(|parameter| &*parameter.name);
    let mut assigned = assignment.parameters.members().iter();
    assigned.find(|member| !names().any(|name| same_ignoring_case(name, &member.key))).map_or(Ok(()), |member| {
        let (policy, hint) = (&assignment.definition.name, did_you_mean(&member.key, names()));
        Err(Diagnostic::new(UNCODED, member.key_span, format!("`{policy}` has no parameter `{}`{hint}", member.key)))
    })
}

/// What was given and has no effect: a misspelt parameter would leave its default in force unnoticed.
fn warn_of_unused(library: &Library, exempted: &HashSet<ExemptionId>, supplied: &Value, problems: &Problems) {
    let mut strays = library.exemptions.iter().filter(|it| !exempted.contains(&it.id));
    if let Some(first) = strays.next() {
        let others = Some(strays.count()).filter(|others| *others > 0).map(|others| format!(", like {others} more"));
        let message = format!("the exemption `{}` is for an assignment that was not supplied", first.name);
        problems.warn(UNCODED, first.assignment.span, message + &others.unwrap_or_default());
    }
    let of_definitions = library.definitions.iter().map(|definition| definition.parameters.as_deref());
    let of_initiatives = library.initiatives.iter().map(|initiative| Some(initiative.parameters.as_slice()));
    let Some(declarations) = of_definitions.chain(of_initiatives).collect::<Option<Vec<_>>>() else { return };
    let names = || declarations.iter().copied().flatten().map(|parameter| &*parameter.name);
    for member in supplied.members().iter().filter(|member| !names().any(|n| same_ignoring_case(n, &member.key))) {
        let hint = did_you_mean(&member.key, names());
        problems.warn(UNCODED, Span::NONE, format!("no policy has a parameter `{}`{hint}", member.key));
    }
}
