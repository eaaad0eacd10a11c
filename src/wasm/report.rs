//! The answer of a call, which stays in the module until JavaScript asks for it in some form.

use wasm_bindgen::prelude::*;

use super::{json, to_js};
use crate::Listing;

pub enum Answer {
    Fixed(crate::FixReport),
    Checked(crate::Report),
    Read(Listing),
}

#[wasm_bindgen]
pub struct Report(pub(super) Answer);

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
