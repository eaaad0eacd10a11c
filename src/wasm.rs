//! The wasm-bindgen layer. Documents cross as bytes and reports as JSON text, which is the fastest way for each.

use std::cell::Cell;

use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;

use crate::error::did_you_mean;
use crate::{Listing, Options, Policies, Refusal, Source};

thread_local!(static PANIC_MESSAGE: Cell<Option<String>> = const { Cell::new(None) });

/// Runs again when the wrapper resets the instance after a trap.
#[wasm_bindgen(start)]
fn start() {
    std::panic::set_hook(Box::new(|panic| PANIC_MESSAGE.set(panic.location().map(|at| format!("panic at {at}")))));
}

#[wasm_bindgen(js_name = takePanicMessage)]
pub fn take_panic_message() -> Option<String> {
    PANIC_MESSAGE.take()
}

fn to_js(value: &impl Serialize) -> JsValue {
    value.serialize(&serde_wasm_bindgen::Serializer::json_compatible()).unwrap_or_else(JsValue::from)
}

impl From<Refusal> for JsValue {
    fn from(refusal: Refusal) -> Self {
        to_js(&refusal)
    }
}

/// serde-wasm-bindgen reads only the fields that a struct has, so a misspelt option has to be looked for here.
fn options_from<T: DeserializeOwned>(options: JsValue, known: &[&str]) -> Result<T, Refusal> {
    let keys = options.dyn_ref::<js_sys::Object>().map(js_sys::Object::keys).into_iter().flatten();
    if let Some(key) = keys.filter_map(|key| key.as_string()).find(|key| !known.contains(&key.as_str())) {
        return Err(Refusal::new(format!("unknown option `{key}`{}", did_you_mean(&key, known.iter().copied()))));
    }
    serde_wasm_bindgen::from_value(options)
        .map_err(|error| Refusal::new(format!("invalid options: {}", error.to_string().trim_start_matches("Error: "))))
}

fn check_options(options: JsValue, parameter_files: Sources) -> Result<Options, Refusal> {
    let known = ["parameters", "anyParameters", "context", "complete", "all", "failOn", "now"];
    Ok(Options { parameter_files: parameter_files.0, ..options_from(options, &known)? })
}

#[wasm_bindgen]
#[derive(Default)]
pub struct Sources(Vec<Source>);

#[derive(Default, serde::Deserialize)]
#[serde(default)]
struct SourceInfo {
    format: Option<String>,
    discovered: bool,
    generated: bool,
}

#[wasm_bindgen]
impl Sources {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    pub fn add(&mut self, name: String, utf8: Vec<u8>, info: JsValue) -> Result<(), Refusal> {
        let SourceInfo { format, discovered, generated } = options_from(info, &["format", "discovered", "generated"])?;
        let text = String::from_utf8(utf8).unwrap_or_else(|error| String::from_utf8_lossy(error.as_bytes()).into());
        self.0.push(Source { name, text, format, discovered, generated, unreadable: None });
        Ok(())
    }

    #[wasm_bindgen(js_name = addUnreadable)]
    pub fn add_unreadable(&mut self, name: String, message: String) {
        self.0.push(Source { name, unreadable: Some(message), ..Source::default() });
    }
}

#[wasm_bindgen]
pub struct Engine(crate::Engine);

#[wasm_bindgen]
impl Engine {
    #[wasm_bindgen(constructor)]
    pub fn new(policies: Sources, packs: Sources, aliases: Sources, options: JsValue) -> Result<Engine, Refusal> {
        let options = options_from(options, &["policyParameters"])?;
        crate::Engine::new(Policies { policies: policies.0, packs: packs.0, aliases: aliases.0, ..options }).map(Self)
    }

    pub fn policies(&self) -> JsValue {
        to_js(&self.0.policies())
    }

    pub fn check(
        &self,
        documents: Sources,
        parameter_files: Sources,
        options: JsValue,
        progress: Option<js_sys::Function>,
    ) -> Result<Report, Refusal> {
        let tell = |done: usize, total: usize| {
            // A progress bar that cannot be drawn is no reason to stop.
            let _ = progress.as_ref().map(|callback| callback.call2(&JsValue::NULL, &done.into(), &total.into()));
        };
        Ok(Report(Answer::Checked(self.0.check(documents.0, check_options(options, parameter_files)?, &tell)?)))
    }
}

enum Answer {
    Checked(crate::Report),
    Read(Listing),
}

#[wasm_bindgen]
pub struct Report(Answer);

fn json(value: &impl Serialize, pretty: bool) -> String {
    if pretty { serde_json::to_string_pretty(value) } else { serde_json::to_string(value) }.unwrap_or_default()
}

#[wasm_bindgen]
impl Report {
    pub fn json(&self, pretty: bool) -> String {
        match &self.0 {
            Answer::Checked(report) => json(report, pretty),
            Answer::Read(listing) => json(listing, pretty),
        }
    }

    pub fn text(&self, colour: bool) -> String {
        match &self.0 {
            Answer::Checked(report) => report.to_text(colour),
            Answer::Read(listing) => listing.to_text(colour),
        }
    }

    pub fn summary(&self) -> JsValue {
        match &self.0 {
            Answer::Checked(report) => to_js(&report.summary),
            Answer::Read(listing) => to_js(&listing.summary),
        }
    }
}

#[wasm_bindgen]
pub fn read(documents: Sources, parameter_files: Sources, options: JsValue) -> Result<Report, Refusal> {
    Ok(Report(Answer::Read(crate::read(documents.0, check_options(options, parameter_files)?)?)))
}

#[wasm_bindgen]
pub fn evaluate(expression: &str, options: JsValue) -> Result<String, Refusal> {
    Ok(crate::evaluate(expression, options_from(options, &["dialect", "context", "parameters", "now"])?)?.to_string())
}

#[wasm_bindgen(js_name = parseData)]
pub fn parse_data(mut source: Sources) -> Result<String, Refusal> {
    Ok(crate::parse_data(source.0.pop().unwrap_or_default())?.to_string())
}
