//! `bylaw lint`.

use bylaw_tools::lint::LintTarget;
use wasm_bindgen::prelude::*;

use super::{Exception, Sources, json};
use crate::Policies;

#[wasm_bindgen]
pub fn lint(
    policies: Sources,
    packs: Sources,
    aliases: Sources,
    schema_of: js_sys::Function,
    azure: bool,
) -> Result<String, Exception> {
    let schemas = move |name: &str| {
        let schema = schema_of.call1(&JsValue::null(), &name.into()).ok();
        schema.and_then(|schema| serde_wasm_bindgen::from_value(schema).ok()).unwrap_or_default()
    };
    let Sources { list: policies, open, .. } = policies;
    let policies = Policies { policies, open, packs: packs.list, aliases: aliases.list, ..Policies::default() };
    let target = if azure { LintTarget::Azure } else { LintTarget::Bylaw };
    Ok(json(&crate::lint(policies, Box::new(schemas), target)?, false))
}
