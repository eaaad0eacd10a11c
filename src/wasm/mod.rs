//! The wasm-bindgen layer. Documents cross as bytes and reports as JSON text, which is the fastest way for each.

mod access;
mod baseline;
mod diff;
mod lint;
mod parts;
mod render;
mod test;

use std::cell::Cell;
use std::rc::Rc;

use bylaw_model::diagnostic::did_you_mean;
use bylaw_model::json::{to_json, to_pretty_json};
use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;

use crate::{FileSystem, Listing, Opener, Options, Policies, Refusal, Selection, Source, TagTableLoader};

#[global_allocator]
static ALLOCATOR: wasmalloc::WasmAlloc = wasmalloc::WasmAlloc::new();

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
    js_sys::JSON::parse(&json(value, false)).unwrap_or_default()
}

/// A refusal on its way to being thrown in JavaScript.
pub struct Exception(Refusal);

impl From<Refusal> for Exception {
    fn from(refusal: Refusal) -> Self {
        Self(refusal)
    }
}

impl From<Exception> for JsValue {
    fn from(exception: Exception) -> Self {
        to_js(&exception.0)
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

/// `own` names the options that not every call has.
fn check_options(
    options: JsValue,
    own: &[&str],
    parameter_files: Sources,
    documents: &mut Sources,
) -> Result<Options, Refusal> {
    let common =
        ["parameters", "anyParameters", "context", "complete", "failOn", "suppressions", "currentFolder", "now"];
    let known = [&common, own].concat();
    let (open, tag_table) = (documents.open.take(), documents.tag_table.take());
    Ok(Options { parameter_files: parameter_files.list, open, tag_table, ..options_from(options, &known)? })
}

#[wasm_bindgen]
#[derive(Default)]
pub struct Sources {
    list: Vec<Source>,
    /// Gets the files that these refer to.
    open: Option<Opener>,
    tag_table: Option<TagTableLoader>,
}

fn decode(utf8: Vec<u8>) -> String {
    String::from_utf8(utf8).unwrap_or_else(|error| String::from_utf8_lossy(error.as_bytes()).into())
}

/// The callbacks of [`Sources::set_opener`].
struct JsFileSystem {
    read: js_sys::Function,
    list: js_sys::Function,
}

impl FileSystem for JsFileSystem {
    fn read(&self, path: &str) -> Option<Result<String, String>> {
        // A file that may be there must not be taken for one that is not.
        let Ok(answer) = self.read.call1(&JsValue::null(), &path.into()) else {
            return Some(Err("cannot be read".into()));
        };
        match answer.as_string() {
            Some(why) => Some(Err(why)),
            None if answer.is_undefined() => None,
            None => Some(Ok(decode(js_sys::Uint8Array::new(&answer).to_vec()))),
        }
    }

    fn list(&self, folder: &str) -> Option<Vec<String>> {
        let answer = self.list.call1(&JsValue::null(), &folder.into()).ok()?;
        answer.dyn_ref::<js_sys::Array>()?.iter().map(|name| name.as_string()).collect()
    }
}

#[derive(Default, serde::Deserialize)]
#[serde(default)]
struct SourceInfo {
    format: Option<String>,
    discovered: bool,
    hidden: bool,
    generated: bool,
    #[serde(rename = "firstLine")]
    first_line: Option<usize>,
}

#[wasm_bindgen]
impl Sources {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    pub fn add(&mut self, name: String, utf8: Vec<u8>, info: JsValue) -> Result<(), Exception> {
        let SourceInfo { format, discovered, hidden, generated, first_line } =
            options_from(info, &["format", "discovered", "hidden", "generated", "firstLine"])?;
        self.list.push(Source {
            name,
            text: decode(utf8),
            format,
            discovered,
            hidden,
            generated,
            unreadable: None,
            first_line,
        });
        Ok(())
    }

    #[wasm_bindgen(js_name = addUnreadable)]
    pub fn add_unreadable(&mut self, name: String, message: String) {
        self.list.push(Source { name, unreadable: Some(message), ..Source::default() });
    }

    #[wasm_bindgen(js_name = setOpener)]
    pub fn set_opener(&mut self, read: js_sys::Function, list: js_sys::Function) {
        self.open = Some(Rc::new(JsFileSystem { read, list }));
    }

    #[wasm_bindgen(js_name = setTagTable)]
    pub fn set_tag_table(&mut self, callback: js_sys::Function) {
        let load = move || callback.call0(&JsValue::null()).ok().and_then(|text| text.as_string()).unwrap_or_default();
        self.tag_table = Some(Box::new(load));
    }
}

#[wasm_bindgen]
pub struct Engine(crate::Engine);

#[wasm_bindgen]
impl Engine {
    #[wasm_bindgen(constructor)]
    pub fn new(
        policies: Sources,
        packs: Sources,
        aliases: Sources,
        roles: Sources,
        options: JsValue,
    ) -> Result<Engine, Exception> {
        let options = options_from(options, &["policyParameters", "effects", "bundled"])?;
        let Sources { list: policies, open, .. } = policies;
        let engine = crate::Engine::new(Policies {
            policies,
            open,
            packs: packs.list,
            aliases: aliases.list,
            roles: roles.list,
            ..options
        })?;
        Ok(Self(engine))
    }

    pub fn policies(&self) -> JsValue {
        to_js(&self.0.policies())
    }

    #[wasm_bindgen(js_name = writtenPolicy)]
    pub fn written_policy(&self, index: usize) -> String {
        json(&self.0.written_policy(index), false)
    }

    #[wasm_bindgen(js_name = writtenParameters)]
    pub fn written_parameters(&self, index: usize) -> String {
        json(&self.0.written_policy(index).and_then(|properties| properties.find("parameters")), false)
    }

    pub fn check(
        &self,
        documents: Sources,
        parameter_files: Sources,
        options: JsValue,
        progress: Option<js_sys::Function>,
        config: Option<Sources>,
    ) -> Result<Report, Exception> {
        self.judge(Call::Check, documents, parameter_files, options, progress, config)
    }

    pub fn explain(
        &self,
        documents: Sources,
        parameter_files: Sources,
        options: JsValue,
        progress: Option<js_sys::Function>,
        config: Option<Sources>,
    ) -> Result<Report, Exception> {
        self.judge(Call::Explain, documents, parameter_files, options, progress, config)
    }

    pub fn fix(
        &self,
        documents: Sources,
        parameter_files: Sources,
        options: JsValue,
        progress: Option<js_sys::Function>,
        config: Option<Sources>,
    ) -> Result<Report, Exception> {
        self.judge(Call::Fix, documents, parameter_files, options, progress, config)
    }

    fn judge(
        &self,
        call: Call,
        mut documents: Sources,
        parameter_files: Sources,
        options: JsValue,
        progress: Option<js_sys::Function>,
        config: Option<Sources>,
    ) -> Result<Report, Exception> {
        let tell = |done: usize, total: usize| {
            // A progress bar that cannot be drawn is no reason to stop.
            let _ = progress.as_ref().map(|callback| callback.call2(&JsValue::null(), &done.into(), &total.into()));
        };
        let config = config.and_then(|mut config| config.list.pop());
        let selects = !matches!(call, Call::Check);
        let name = |key: &str| match js_sys::Reflect::get(&options, &key.into()) {
            Ok(value) if selects && !value.is_null_or_undefined() => {
                value.as_string().map(Some).ok_or_else(|| Refusal::new(format!("`{key}` must be a string")))
            }
            _ => Ok(None),
        };
        let position = |key: &str| match js_sys::Reflect::get(&options, &key.into()) {
            Ok(value) if selects => serde_wasm_bindgen::from_value::<Option<usize>>(value)
                .map_err(|_| Refusal::new(format!("`{key}` must be a whole number"))),
            _ => Ok(None),
        };
        let selection = Selection {
            policy: name("policy")?,
            resource: name("resource")?,
            file: name("file")?,
            line: position("line")?,
            column: position("column")?,
        };
        let own: &[&str] = if selects {
            // A caller may spread a whole location into the options. Its end selects nothing.
            &["policy", "resource", "file", "line", "column", "endLine", "endColumn", "mustJudge"]
        } else {
            &["all", "evidence", "mustJudge"]
        };
        let options = Options { config, ..check_options(options, own, parameter_files, &mut documents)? };
        Ok(Report(match call {
            Call::Check => Answer::Checked(self.0.check(documents.list, options, &tell)?),
            Call::Explain => Answer::Checked(self.0.explain(documents.list, options, &selection, &tell)?),
            Call::Fix => Answer::Fixed(crate::fix(&self.0, documents.list, options, &selection, &tell)?),
        }))
    }
}

enum Call {
    Check,
    Explain,
    Fix,
}

enum Answer {
    Fixed(crate::FixReport),
    Checked(crate::Report),
    Read(Listing),
}

#[wasm_bindgen]
pub struct Report(Answer);

fn json(value: &impl Serialize, pretty: bool) -> String {
    if pretty { to_pretty_json(value) } else { to_json(value) }
}

#[wasm_bindgen]
impl Report {
    pub fn json(&self, pretty: bool) -> String {
        match &self.0 {
            Answer::Checked(report) => json(report, pretty),
            Answer::Fixed(report) => json(report, pretty),
            Answer::Read(listing) => json(listing, pretty),
        }
    }

    pub fn text(&self, colour: bool) -> String {
        match &self.0 {
            Answer::Checked(report) => report.to_text(colour),
            Answer::Fixed(report) => json(report, true),
            Answer::Read(listing) => listing.to_text(colour),
        }
    }

    pub fn summary(&self) -> JsValue {
        match &self.0 {
            Answer::Checked(report) => to_js(&report.summary),
            Answer::Fixed(report) => to_js(&report.summary),
            Answer::Read(listing) => to_js(&listing.summary),
        }
    }
}

#[wasm_bindgen]
pub fn read(mut documents: Sources, parameter_files: Sources, options: JsValue) -> Result<Report, Exception> {
    let options = check_options(options, &["all"], parameter_files, &mut documents)?;
    Ok(Report(Answer::Read(crate::read(documents.list, options)?)))
}

#[wasm_bindgen]
pub fn evaluate(expression: &str, options: JsValue) -> Result<String, Exception> {
    Ok(crate::evaluate(expression, options_from(options, &["dialect", "context", "parameters", "now"])?)?.to_string())
}

#[wasm_bindgen(js_name = parseData)]
pub fn parse_data(mut source: Sources) -> Result<String, Exception> {
    Ok(json(&crate::parse_data(source.list.pop().unwrap_or_default())?, false))
}

#[wasm_bindgen(js_name = importTflint)]
pub fn import_tflint(mappings: Sources, model_paths: Vec<String>) -> Result<String, Exception> {
    Ok(json(&crate::import_tflint(mappings.list, &model_paths, mappings.open)?, false))
}

#[wasm_bindgen(js_name = parseConfig)]
pub fn parse_config(mut source: Sources) -> Result<String, Exception> {
    Ok(json(&crate::parse_config(source.list.pop().unwrap_or_default())?, false))
}

#[wasm_bindgen(js_name = didYouMean)]
pub fn suggest(name: &str, candidates: Vec<String>) -> String {
    did_you_mean(name, candidates.iter().map(String::as_str))
}
