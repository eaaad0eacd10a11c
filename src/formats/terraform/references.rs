//! From the `references` in a plan's configuration to the instances that they name.

use std::cell::Cell;

use super::{NOTHING, at, index_suffix, text_of};
use crate::maps::HashMap;
use crate::value::{Unknown, Value};

/// The steps of an address, each with its index: `module`, `a["b.c"]`. A key may hold `.` and `[`.
fn steps(address: &str) -> Vec<&str> {
    let (mut is_quoted, mut is_escaped) = (false, false);
    let ends_step = |c: char| {
        is_quoted ^= c == '"' && !is_escaped;
        is_escaped = c == '\\' && !is_escaped;
        c == '.' && !is_quoted
    };
    address.split(ends_step).collect()
}

fn name_of(step: &str) -> &str {
    step.split('[').next().unwrap_or(step)
}

fn without_indexes(steps: &[&str]) -> String {
    steps.iter().map(|step| name_of(step)).collect::<Vec<_>>().join(".")
}

/// An instance whose expression is being followed: a resource, or a call of a module.
#[derive(Clone, Copy)]
struct Site<'s> {
    module: &'s [&'s str],
    /// As [`index_suffix`] writes it.
    index: &'s str,
    declaration: &'s Value,
}

#[derive(Default)]
pub struct Targets {
    /// The address of each instance, and the attribute that is read.
    pub instances: Vec<(String, Option<String>)>,
    /// A variable or an index takes part, and so may choose among the instances.
    pub has_choice: bool,
    /// Something takes part that cannot be followed.
    pub is_incomplete: bool,
}

pub struct Configuration<'a> {
    /// Resources and module calls, by their address with no indexes.
    declarations: HashMap<String, &'a Value>,
    /// The indexes of a resource or a module call, by its address with no last index.
    indexes: HashMap<String, Vec<String>>,
    addresses: crate::maps::HashSet<String>,
    /// What is left of the steps that one expression may take.
    steps_left: Cell<usize>,
}

impl<'a> Configuration<'a> {
    pub fn new(root_module: &'a Value, addresses: impl Iterator<Item = &'a str>) -> Self {
        let (declarations, indexes, known, steps_left) = Default::default();
        let mut configuration = Self { declarations, indexes, addresses: known, steps_left };
        configuration.declare("", root_module);
        for steps in addresses.map(steps).filter(|steps| steps.len() <= crate::limits::DEPTH.into()) {
            for (length, step) in (1..).zip(&steps) {
                let address = steps.get(..length).unwrap_or_default().join(".");
                let index = step.strip_prefix(name_of(step)).unwrap_or_default();
                let whole = address.strip_suffix(index).unwrap_or_default().to_owned();
                if configuration.addresses.insert(address) {
                    configuration.indexes.entry(whole).or_default().push(index.to_owned());
                }
            }
        }
        configuration
    }

    fn declare(&mut self, prefix: &str, module: &'a Value) {
        for resource in at(module, "resources").items() {
            self.declarations.insert(format!("{prefix}{}", text_of(resource, "address").unwrap_or_default()), resource);
        }
        for call in at(module, "module_calls").members() {
            self.declarations.insert(format!("{prefix}module.{}", call.key), &call.value);
            self.declare(&format!("{prefix}module.{}.", call.key), at(&call.value, "module"));
        }
    }

    pub fn declaration(&self, address: &str) -> Option<&'a Value> {
        self.declarations.get(&without_indexes(&steps(address))).copied()
    }

    /// What an expression of the resource in an entry of `resource_changes` refers to.
    pub fn targets(&self, entry: &Value, expression: &Value) -> Targets {
        const MOST_STEPS: usize = 100;
        self.steps_left.set(MOST_STEPS);
        let declaration = text_of(entry, "address").and_then(|it| self.declaration(it)).unwrap_or(NOTHING);
        let module = text_of(entry, "module_address").map(steps).unwrap_or_default();
        let mut targets = Targets::default();
        self.follow(
            expression,
            Site { module: &module, index: &index_suffix(at(entry, "index")), declaration },
            false,
            &mut targets,
        );
        targets
    }

    /// With `by_key`, the expression is the site's `for_each`, and only its member at the site's key counts.
    fn follow(&self, expression: &Value, site: Site<'_>, by_key: bool, targets: &mut Targets) {
        let references: Vec<&str> = at(expression, "references").items().iter().filter_map(Value::as_str).collect();
        let by_key = by_key || references.iter().any(|it| matches!(*it, "each.key" | "count.index"));
        let mut previous = "";
        for reference in references {
            // Each reference is followed by its own beginnings.
            let longer = std::mem::replace(&mut previous, reference);
            if longer.strip_prefix(reference).is_some_and(|rest| rest.starts_with(['.', '['])) {
                continue;
            }
            let Some(left) = self.steps_left.get().checked_sub(1) else { return targets.is_incomplete = true };
            self.steps_left.set(left);
            match steps(reference).as_slice() {
                ["each", "value", _, ..] => self.follow(
                    at(site.declaration, "for_each_expression"),
                    Site { declaration: NOTHING, ..site },
                    true,
                    targets,
                ),
                ["each" | "count" | "path" | "terraform", ..] => targets.has_choice = true,
                ["var", name, ..] => self.follow_variable(name_of(name), site, targets),
                ["module", call, output, ..] => self.follow_output(call, name_of(output), site, by_key, targets),
                ["local" | "module" | "data", ..] | [_] | [] => targets.is_incomplete = true,
                [type_name, name, attribute @ ..] => match self.instance(type_name, name, site, by_key) {
                    Some(address) => {
                        targets.instances.push((address, attribute.first().map(|it| name_of(it).to_owned())))
                    }
                    None => targets.is_incomplete = true,
                },
            }
        }
    }

    fn follow_variable(&self, name: &str, site: Site<'_>, targets: &mut Targets) {
        let before = targets.instances.len();
        if let ([module @ .., _, step], Some(declaration)) =
            (site.module, self.declarations.get(&without_indexes(site.module)))
        {
            let index = step.strip_prefix(name_of(step)).unwrap_or_default();
            self.follow(at(at(declaration, "expressions"), name), Site { module, index, declaration }, false, targets);
        }
        targets.has_choice |= targets.instances.len() == before;
    }

    fn follow_output(&self, call: &str, output: &str, site: Site<'_>, by_key: bool, targets: &mut Targets) {
        let address = self.instance("module", call, site, by_key).unwrap_or_default();
        let Some(declaration) = self.declaration(&address) else { return targets.is_incomplete = true };
        let expression = at(at(at(at(declaration, "module"), "outputs"), output), "expression");
        self.follow(expression, Site { module: &steps(&address), index: "", declaration: NOTHING }, false, targets);
    }

    /// The instance that is named, the only one, or the one with the site's own key.
    fn instance(&self, type_name: &str, name: &str, site: Site<'_>, by_key: bool) -> Option<String> {
        let address = [site.module, &[type_name, name]].concat().join(".");
        let only = self.indexes.get(&address).filter(|indexes| indexes.len() == 1).and_then(|indexes| indexes.first());
        let indexes = ["", only.map_or("", String::as_str), if by_key { site.index } else { "" }];
        indexes.iter().map(|index| format!("{address}{index}")).find(|it| self.addresses.contains(it))
    }
}

impl Targets {
    /// Links an unknown to the instances, unless it may well come from only some of them.
    pub fn link(mut self, unknown: Unknown, stack: u64, is_part: bool) -> Unknown {
        self.instances.dedup_by(|a, b| a.0 == b.0);
        match self.instances.as_slice() {
            _ if self.is_incomplete => unknown,
            [(address, attribute)] => unknown.linked(stack, address.as_str(), attribute.as_deref()),
            several if several.is_empty() || self.has_choice || is_part => unknown,
            several => {
                let source = |(address, attribute): &(String, Option<String>)| {
                    let id = crate::value::identity((unknown.id, address));
                    let source = Unknown::new(id, unknown.shape, unknown.label.clone(), unknown.cause.clone());
                    Value::from(source.linked(stack, address.as_str(), attribute.as_deref()))
                };
                Unknown::derived("references", &several.iter().map(source).collect::<Vec<_>>(), unknown.shape)
            }
        }
    }
}
