//! Prints the JSON Schemas of Bylaw's public types. `npm run generate` turns them into the files in `schemas/` and
//! into the package's TypeScript types. It also prints the codes of problems, for the manual.
//!
//! Only this program turns on the other crates' `schema` feature, so none of it is in the WebAssembly module.

mod api;
mod object;
mod policy;
mod stored;
mod typescript;

use serde_json::json;

fn main() {
    let output = json!({
        "schemas": {
            "config.json": stored::config(),
            "policy.json": policy::schema(),
            "test.json": stored::test_file(),
        },
        "codes": codes(),
        "types": api::types(),
        "accessTypes": api::access_types(),
    });
    println!("{output}");
}

fn codes() -> Vec<serde_json::Value> {
    let all = bylaw_engine::codes::all().chain(bylaw_tools::codes::ALL.iter().copied());
    all.map(|code| json!({ "name": code.name, "help": code.help })).collect()
}
