//! `bylaw policies`.

use wasm_bindgen::prelude::*;

use super::render::from_js;
use super::{Engine, Exception, json};
use crate::catalogue;

#[wasm_bindgen]
pub struct Catalogue(catalogue::Catalogue);

#[wasm_bindgen]
impl Catalogue {
    #[wasm_bindgen(js_name = ofPacks)]
    pub fn of_packs(packs: JsValue) -> Result<Catalogue, Exception> {
        Ok(Self(catalogue::Catalogue::of_packs(from_js(packs)?)))
    }

    #[wasm_bindgen(js_name = ofPolicies)]
    pub fn of_policies(engine: &Engine) -> Catalogue {
        Self(catalogue::Catalogue::of_policies(&engine.0))
    }

    pub fn search(engine: &Engine, wanted: &str, packs: JsValue) -> Result<Catalogue, Exception> {
        let packs: Vec<catalogue::Pack> = from_js(packs)?;
        Ok(Self(catalogue::Catalogue::search(&engine.0, wanted, &packs)?))
    }

    pub fn json(&self) -> String {
        json(&self.0, true)
    }

    pub fn text(&self) -> String {
        self.0.to_string()
    }
}
