//! Makes each case in a folder of YAML tables a test of its own, named `FILE::CASE`.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use bylaw::Source;
use libtest_mimic::{Arguments, Trial};
use serde_json::Value;

/// Lists or runs the cases under `tests/FOLDER`, as the command line asks.
pub fn run(folder: &str, check: fn(&Value) -> Result<(), String>) -> ExitCode {
    let mut trials = Vec::new();
    let mut names = HashSet::new();
    for path in table_files(folder) {
        let table = path.file_stem().unwrap().to_string_lossy();
        match read_cases(&path) {
            // A broken table fails without keeping the others from running.
            Err(message) => trials.push(Trial::test(table, move || Err(message.into()))),
            Ok(cases) => {
                for (index, case) in cases.into_iter().enumerate() {
                    let Some(title) = case.get("name").unwrap_or(&case["expression"]).as_str() else {
                        let name = format!("{table}::case {}", index + 1);
                        trials.push(Trial::test(name, || Err("the case needs a `name`".into())));
                        continue;
                    };
                    let name = format!("{table}::{title}");
                    if names.insert(name.clone()) {
                        trials.push(Trial::test(name, move || Ok(check(&case)?)));
                    } else {
                        trials.push(Trial::test(name, || Err("an earlier case has the same name".into())));
                    }
                }
            }
        }
    }
    assert!(!trials.is_empty(), "tests/{folder} has no tables");
    libtest_mimic::run(&Arguments::from_args(), trials).exit_code()
}

fn table_files(folder: &str) -> Vec<PathBuf> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests").join(folder);
    let mut paths: Vec<PathBuf> = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "yaml"));
    paths.sort();
    paths
}

fn read_cases(path: &Path) -> Result<Vec<Value>, String> {
    let source = Source::new(path.display().to_string(), fs::read_to_string(path).unwrap());
    let table = bylaw::parse_data(source).map_err(|refusal| refusal.message)?;
    match serde_json::to_value(table.value).unwrap() {
        Value::Array(cases) if !cases.is_empty() => Ok(cases),
        _ => Err("a table is a list of one or more cases".into()),
    }
}
