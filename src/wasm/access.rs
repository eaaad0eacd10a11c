//! The questions about access.

use std::rc::Rc;

use bylaw_model::value::Value;
use wasm_bindgen::prelude::*;

use super::{Exception, Sources, check_options, json, options_from, to_js};
use crate::{AccessData, AccessRequest, Refusal, Zones};

fn zones_from(offset_of: js_sys::Function) -> Zones {
    Rc::new(move |zone, seconds| {
        let offset = offset_of.call2(&JsValue::null(), &zone.into(), &(seconds as f64).into()).ok()?;
        offset.as_f64().map(|offset| offset as i32)
    })
}

fn question_from(question: JsValue) -> Result<AccessRequest, Refusal> {
    options_from(question, &["principal", "action", "role", "resource", "context"])
}

fn value_from(json: &str) -> Result<Value, Refusal> {
    bylaw_syntax::parse_loose_json(json).map_err(|error| Refusal::new(format!("the input: {}", error.message)))
}

#[wasm_bindgen]
pub struct Access(crate::Access);

#[wasm_bindgen]
impl Access {
    #[wasm_bindgen(constructor)]
    pub fn new(
        mut documents: Sources,
        parameter_files: Sources,
        roles: Sources,
        groups: Sources,
        options: JsValue,
        zone_offset: js_sys::Function,
    ) -> Result<Access, Exception> {
        let directory = AccessData { roles: roles.list, groups: groups.list, zones: Some(zones_from(zone_offset)) };
        let options = check_options(options, &["all"], parameter_files, &mut documents)?;
        Ok(Self(crate::Access::new(documents.list, options, directory)?))
    }

    pub fn problems(&self) -> JsValue {
        to_js(&self.0.problems)
    }

    pub fn summary(&self) -> JsValue {
        to_js(&self.0.summary)
    }

    pub fn knows(&self, name: &str) -> bool {
        self.0.knows(name)
    }

    pub fn bindings(&self) -> AccessReport {
        AccessReport(crate::AccessReport::Bindings(self.0.bindings()))
    }

    pub fn can(&self, question: JsValue) -> Result<AccessReport, Exception> {
        Ok(AccessReport(crate::AccessReport::Answer(self.0.can(&question_from(question)?)?)))
    }

    #[wasm_bindgen(js_name = whoCan)]
    pub fn who_can(&self, question: JsValue) -> Result<AccessReport, Exception> {
        Ok(AccessReport(crate::AccessReport::Holders(self.0.who_can(&question_from(question)?)?)))
    }

    pub fn diff(&self, earlier: &Access) -> Result<AccessReport, Exception> {
        Ok(AccessReport(crate::AccessReport::Diff(self.0.diff(&earlier.0)?)))
    }
}

#[wasm_bindgen]
pub struct AccessReport(crate::AccessReport);

#[wasm_bindgen]
impl AccessReport {
    pub fn json(&self, pretty: bool) -> String {
        json(&self.0, pretty)
    }

    pub fn text(&self, colour: bool) -> String {
        self.0.to_text(colour)
    }

    pub fn markdown(&self) -> String {
        self.0.to_markdown()
    }
}

#[wasm_bindgen(js_name = evaluateCondition)]
pub fn evaluate_condition(
    language: &str,
    text: &str,
    context: String,
    zone_offset: js_sys::Function,
) -> Result<String, Exception> {
    Ok(crate::evaluate_condition(language, text, &value_from(&context)?, &zones_from(zone_offset))?.to_string())
}

#[wasm_bindgen(js_name = simulateAws)]
pub fn simulate_aws(input: Vec<u8>) -> Result<String, Exception> {
    Ok(json(&crate::simulate_aws(&value_from(&super::decode(input))?)?, false))
}
