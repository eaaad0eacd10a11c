//! usage: regorus-peer FOLDER
//! Times regorus on the files that `bench/inputs/azure.mjs` writes, and prints what it found as JSON.
use regorus::languages::azure_policy::aliases::{AliasRegistry, normalizer};
use regorus::languages::azure_policy::{compiler, parser};
use regorus::rvm::vm::{RegoVM, VmError};
use regorus::{Source, Value};
use serde_json::json;
use std::{error::Error, fs, path::PathBuf, sync::Arc, time::Instant};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

struct Policy {
    name: String,
    parameters: Value,
    machine: RegoVM,
}

#[derive(Default)]
struct Tally<'a> {
    findings: Vec<(&'a str, usize)>,
    lookups: usize,
    errors: usize,
}

fn compile(name: &str, text: &str, aliases: &Arc<AliasRegistry>) -> Option<RegoVM> {
    let source = Source::from_contents(name.into(), text.into()).ok()?;
    let definition = parser::parse_policy_definition(&source).ok()?;
    let program = compiler::compile_policy_definition_with_aliases_opts(&definition, aliases.clone(), true).ok()?;
    let mut machine = RegoVM::new();
    machine.load_program(program);
    Some(machine)
}

fn judge<'a>(policies: &'a mut [Policy], resources: &[Value], context: &Value) -> Tally<'a> {
    let mut tally = Tally::default();
    // A policy at a time keeps its program in the processor's cache.
    for Policy { name, parameters, machine } in policies {
        machine.set_context(context.clone());
        for (index, resource) in resources.iter().enumerate() {
            let input =
                normalizer::build_input_envelope(resource.clone(), Some(context.clone()), Some(parameters.clone()));
            machine.set_input(input);
            match machine.execute_entry_point_by_index(0) {
                Ok(Value::Undefined) => {}
                Ok(_) => tally.findings.push((name, index)),
                // An existence effect leaves the search for related resources to its host.
                Err(VmError::HostAwaitResponseMissing { .. }) => tally.lookups += 1,
                Err(_) => tally.errors += 1,
            }
        }
    }
    tally
}

fn milliseconds_since(start: Instant) -> f64 {
    start.elapsed().as_secs_f64() * 1000.0
}

fn main() -> Result<()> {
    let folder = PathBuf::from(std::env::args().nth(1).ok_or("usage: regorus-peer FOLDER")?);
    let read = |name| fs::read_to_string(folder.join(name));
    let definitions: Vec<(String, String, Value)> = serde_json::from_str(&read("definitions.json")?)?;
    let (catalog, lines) = (read("aliases.json")?, read("resources.jsonl")?);
    let context = Value::from_json_str(&read("context.json")?)?;

    let start = Instant::now();
    let mut aliases = AliasRegistry::new();
    aliases.load_from_json(&catalog)?;
    let aliases = Arc::new(aliases);
    let aliases_ms = milliseconds_since(start);
    let mut policies = Vec::new();
    for (name, text, parameters) in definitions {
        if let Some(machine) = compile(&name, &text, &aliases) {
            policies.push(Policy { name, parameters, machine });
        }
    }
    let load_ms = milliseconds_since(start);
    let compiled = policies.len();

    let start = Instant::now();
    let mut resources = Vec::new();
    for line in lines.lines() {
        resources.push(normalizer::normalize(&Value::from_json_str(line)?, Some(&aliases), None));
    }
    let tally = judge(&mut policies, &resources, &context);
    let check_ms = milliseconds_since(start);

    let report = json!({
        "loadMs": load_ms,
        "aliasesMs": aliases_ms,
        "checkMs": check_ms,
        "policies": compiled,
        "resources": resources.len(),
        "findings": tally.findings,
        "undecided": tally.lookups,
        "errors": tally.errors,
    });
    println!("{report}");
    Ok(())
}
