//! Runs the tables in `tests/cases` through the public API. `tests/cases/README.md` describes their keys.
#![cfg(not(target_arch = "wasm32"))]
#![allow(clippy::unwrap_used, clippy::indexing_slicing, reason = "a test may panic")]

use bylaw::{Access, Directory, Engine, Options, Policies, Source, TagTableLoader};
use serde_json::{Value, json};

type Checked = Result<(), String>;

fn source(name: &str, content: &Value) -> Source {
    Source::new(name, content.as_str().map_or_else(|| format!("{content:#}"), str::to_owned))
}

/// One source, or a map of file names to sources.
fn sources(case: &Value, one: &str, many: &str) -> Vec<Source> {
    let files = case[many].as_object().into_iter().flatten().map(|(name, content)| source(name, content));
    case.get(one).map(|content| source(&format!("{one}.yaml"), content)).into_iter().chain(files).collect()
}

fn options(case: &Value) -> Options {
    let given = case.get("options").map_or_else(|| Ok(Options::default()), |it| serde_json::from_value(it.clone()));
    let tag_table = case["tagTable"].as_str().map(|text| {
        let text = text.to_owned();
        Box::new(move || text.clone()) as TagTableLoader
    });
    Options {
        all: true,
        tag_table,
        parameter_files: sources(case, "parameterFile", "parameterFiles"),
        ..given.unwrap()
    }
}

fn engine(case: &Value) -> Result<Engine, String> {
    let mut policies = sources(case, "policy", "policies");
    if let Some(rule) = case.get("rule") {
        policies.push(source("rule.json", &json!({"if": rule, "then": {"effect": "deny"}})));
    }
    let parameters = serde_json::from_value(case["policyParameters"].clone()).unwrap();
    let aliases = sources(case, "aliases", "aliasFiles");
    let roles = sources(case, "roles", "");
    Engine::new(Policies { policies, parameters, aliases, roles, ..Policies::default() })
        .map_err(|refusal| refusal.message)
}

fn expect(what: &str, actual: &Value, wanted: &Value) -> Checked {
    let agrees = match (actual, wanted.as_str()) {
        (Value::Object(object), Some(marker @ ("$unknown" | "$secret"))) => object.contains_key(marker),
        (Value::Number(number), None) => number.as_f64() == wanted.as_f64(),
        _ => actual == wanted,
    };
    if agrees { Ok(()) } else { Err(format!("{what}: got {actual}, wanted {wanted}")) }
}

fn expect_text(actual: &str, wanted: &Value) -> Checked {
    if actual.contains(wanted.as_str().unwrap()) { Ok(()) } else { Err(format!("got {actual:?}, wanted {wanted}")) }
}

fn entries<'a>(case: &'a Value, key: &str) -> impl Iterator<Item = (&'a String, &'a Value)> {
    case[key].as_object().into_iter().flatten()
}

fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

fn check_reading(case: &Value) -> Checked {
    let listing = bylaw::read(sources(case, "document", "documents"), options(case)).map_err(|it| it.message)?;
    let listing = serde_json::to_value(listing).unwrap();
    let resources = list(&listing["resources"]);
    if let Some(names) = case.get("resources") {
        expect("resources", &resources.iter().map(|resource| resource["name"].clone()).collect(), names)?;
    }
    entries(case, "values").try_for_each(|(path, wanted)| {
        let inside = |resource: &Value| {
            let pointer = path.strip_prefix(resource["name"].as_str()?)?;
            resource["value"].pointer(pointer).cloned()
        };
        expect(path, &resources.iter().find_map(inside).unwrap_or_default(), wanted)
    })
}

fn check_report(case: &Value) -> Checked {
    let report = engine(case)?.check(sources(case, "document", "documents"), options(case), &|_, _| ());
    let report = report.map_err(|refusal| refusal.message)?;
    let (text, report) = (report.to_text(false), serde_json::to_value(report).unwrap());
    let (results, problems) = (list(&report["results"]), list(&report["problems"]));
    if problems.len() != list(&case["problems"]).len() {
        return Err(format!("got the problems {}", report["problems"]));
    }
    for (problem, wanted) in problems.iter().zip(list(&case["problems"])) {
        let severity = problem.get("kind").unwrap_or(&problem["severity"]).as_str().unwrap();
        let message = problem["message"].as_str().unwrap();
        expect_text(&format!("{severity} at line {}: {message}", problem["location"]["line"]), wanted)?;
    }
    for (name, wanted) in entries(case, "verdicts") {
        let has = |verdict: &&str| results.iter().any(|r| r["resource"]["name"] == **name && r["verdict"] == **verdict);
        let worst = ["fail", "unknown", "exempt", "pass"].into_iter().find(has).unwrap_or("not-applicable");
        expect(name, &worst.into(), wanted)?;
    }
    if let Some(wanted) = case.get("failsWhen") {
        expect("failsWhen", results.iter().find_map(|result| result.get("failsWhen")).unwrap_or(&Value::Null), wanted)?;
    }
    entries(case, "report")
        .try_for_each(|(path, it)| expect(path, report.pointer(path).unwrap_or(&Value::Null), it))?;
    list(&case["prints"]).iter().try_for_each(|wanted| expect_text(&text, wanted))?;
    let all = format!("{text}{report}");
    match list(&case["neverPrints"]).iter().find(|secret| expect_text(&all, secret).is_ok()) {
        Some(secret) => Err(format!("printed {secret} in {all}")),
        None => Ok(()),
    }
}

fn check_expression(case: &Value) -> Checked {
    let options = json!({"dialect": case["dialect"], "context": case["context"], "parameters": case["parameters"]});
    let value = bylaw::evaluate(case["expression"].as_str().unwrap(), serde_json::from_value(options).unwrap());
    let value = serde_json::to_value(value.map_err(|refusal| refusal.message)?).unwrap();
    match (case.get("value"), case.get("unknown")) {
        (Some(wanted), _) => expect("value", &value, wanted),
        (_, Some(_)) => expect("value", &value, &"$unknown".into()),
        _ => Ok(()),
    }
}

fn zones() -> bylaw::Zones {
    std::rc::Rc::new(|zone, seconds| {
        Some(jiff::tz::TimeZone::get(zone).ok()?.to_offset(jiff::Timestamp::from_second(seconds).ok()?).seconds())
    })
}

fn from<T: serde::de::DeserializeOwned>(value: &Value) -> T {
    serde_json::from_value(value.clone()).unwrap()
}

fn to_json<T: serde::Serialize>(answer: Result<T, bylaw::Refusal>) -> Result<Value, String> {
    answer.map(|answer| serde_json::to_value(answer).unwrap()).map_err(|refusal| refusal.message)
}

fn check_condition(case: &Value) -> Checked {
    let value = match case.get("simulate") {
        Some(input) => to_json(bylaw::simulate_aws(&from(input)))?["decision"].clone(),
        None => {
            let (language, text) = (case["language"].as_str().unwrap(), case["condition"].as_str().unwrap());
            to_json(bylaw::evaluate_condition(language, text, &from(&case["context"]), &zones()))?
        }
    };
    case.get("value").map_or(Ok(()), |wanted| expect("value", &value, wanted))
}

/// `LEAD PRINCIPAL ROLE-OR-ACTIONS TARGET` for each binding or change.
fn lines(entries: &Value, lead: impl Fn(&Value) -> &str) -> Value {
    let text = |value: &Value| value.as_str().unwrap().to_owned();
    let line = |it: &Value| {
        let what =
            it.get("role").map_or_else(|| list(&it["actions"]).iter().map(text).collect::<Vec<_>>().join(","), text);
        format!("{} {} {what} {}", lead(it), text(&it["principal"]), text(&it["target"]))
    };
    list(entries).iter().map(line).collect()
}

fn check_access(case: &Value) -> Checked {
    let access = |sources_of_version| {
        let directory =
            Directory { roles: sources(case, "roles", ""), groups: sources(case, "groups", ""), zones: Some(zones()) };
        Access::new(sources_of_version, options(case), directory).map_err(|refusal| refusal.message)
    };
    let question = |asked: &Value| {
        let keys = ["principal", "action", "role", "resource", "context"];
        from(&keys.into_iter().map(|key| (key, asked[key].clone())).collect())
    };
    let current = access(sources(case, "document", "documents"))?;
    if let Some(wanted) = case.get("bindings") {
        expect("bindings", &lines(&to_json(Ok(current.bindings()))?, |it| it["effect"].as_str().unwrap()), wanted)?;
    }
    for asked in list(&case["can"]) {
        let answer = to_json(current.can(&question(asked)))?;
        expect(&format!("{asked} needs {}", answer["needs"]), &answer["decision"], &asked["decision"])?;
        asked.get("needs").map_or(Ok(()), |wanted| expect_text(&answer["needs"].to_string(), wanted))?;
    }
    for asked in list(&case["whoCan"]) {
        let holders = to_json(current.who_can(&question(asked)))?;
        expect(
            &asked.to_string(),
            &list(&holders).iter().map(|it| it["principal"].clone()).collect(),
            &asked["principals"],
        )?;
    }
    if case.get("earlier").is_none() {
        return Ok(());
    }
    let diff = to_json(current.diff(&access(sources(case, "earlier", ""))?))?;
    let unread = diff["unread"].as_array().map_or(0, Vec::len);
    expect("unread", &json!(unread), case.get("unread").unwrap_or(&json!(0)))?;
    ["gained", "lost"].into_iter().try_for_each(|key| {
        let found = lines(&diff[key], |it| if it["certain"] == true { "surely" } else { "possibly" });
        expect(key, &found, case.get(key).unwrap_or(&json!([])))
    })
}

const INPUTS: &str = "name document documents options parameterFile parameterFiles rule policy policies \
                      policyParameters aliases expression dialect context parameters \
                      roles groups earlier language condition simulate tagTable";
const EXPECTATIONS: &str = "verdicts failsWhen resources values problems report prints neverPrints value unknown error bindings can whoCan gained lost unread";

fn run(case: &Value) -> Checked {
    let among = |keys: &str, key: &String| keys.split_whitespace().any(|known| known == key);
    let keys = || case.as_object().unwrap().keys();
    if keys().any(|key| !among(INPUTS, key) && !among(EXPECTATIONS, key)) || !keys().any(|key| among(EXPECTATIONS, key))
    {
        return Err("the case has an unknown key, or expects nothing".into());
    }
    let outcome = match case.get("expression") {
        Some(_) => check_expression(case),
        None if case.get("language").or(case.get("simulate")).is_some() => check_condition(case),
        None => check_report(case).and_then(|()| check_reading(case)).and_then(|()| check_access(case)),
    };
    match (case.get("error"), outcome) {
        (None, outcome) => outcome,
        (Some(wanted), Err(message)) => expect_text(&message, wanted),
        (Some(wanted), Ok(())) => Err(format!("wanted the error {wanted}")),
    }
}

#[test]
fn every_case_holds() {
    let mut misses = Vec::new();
    let mut total = 0;
    for entry in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cases")).unwrap() {
        let path = entry.unwrap().path();
        if path.extension().is_none_or(|extension| extension != "yaml") {
            continue;
        }
        let name = path.file_name().unwrap().to_string_lossy();
        let table = bylaw::parse_data(Source::new(&*name, std::fs::read_to_string(&path).unwrap()));
        match table.map(|table| serde_json::to_value(table.value).unwrap()) {
            Err(refusal) => misses.push(refusal.message),
            Ok(table) => {
                total += list(&table).len();
                let title = |case: &Value| case.get("name").unwrap_or(&case["expression"]).to_string();
                let miss = |case| run(case).err().map(|why| format!("{name}: {}: {why}", title(case)));
                misses.extend(list(&table).iter().filter_map(miss));
            }
        }
    }
    assert!(total > 0 && misses.is_empty(), "{} of {total} cases missed:\n{}", misses.len(), misses.join("\n"));
}
