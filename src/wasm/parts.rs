//! What the command line needs to judge a run in parts.

use wasm_bindgen::prelude::*;

use super::{Answer, Engine, Exception, Report, Sources, check_options, json};
use crate::{Options, Refusal, Source};

fn part_options(
    options: JsValue,
    parameter_files: Sources,
    documents: &mut Sources,
    mut config: Sources,
) -> Result<Options, Refusal> {
    Ok(Options {
        config: config.list.pop(),
        ..check_options(options, &["all", "mustJudge"], parameter_files, documents)?
    })
}

#[wasm_bindgen]
pub struct Related(crate::Related);

#[wasm_bindgen]
impl Related {
    #[wasm_bindgen(constructor)]
    pub fn new(mut documents: Sources, options: JsValue) -> Result<Related, Exception> {
        let options = part_options(options, Sources::new(), &mut documents, Sources::new())?;
        Ok(Self(crate::Related::read(documents.list, options)?))
    }
}

#[wasm_bindgen]
pub struct Part {
    report: crate::Report,
    tally: String,
}

#[wasm_bindgen]
impl Part {
    pub fn json(&self) -> String {
        json(&self.report, true)
    }

    pub fn passages(&self, colour: bool) -> String {
        json(&self.report.to_passages(colour), false)
    }

    pub fn tally(&self) -> String {
        self.tally.clone()
    }
}

#[wasm_bindgen]
impl Engine {
    pub fn survey(
        &self,
        mut documents: Sources,
        parameter_files: Sources,
        options: JsValue,
    ) -> Result<String, Exception> {
        let options = part_options(options, parameter_files, &mut documents, Sources::new())?;
        Ok(json(&self.0.survey(documents.list, options)?, false))
    }

    #[wasm_bindgen(js_name = checkPart)]
    pub fn check_part(
        &self,
        mut documents: Sources,
        parameter_files: Sources,
        options: JsValue,
        config: Sources,
        related: &Related,
    ) -> Result<Part, Exception> {
        let options = part_options(options, parameter_files, &mut documents, config)?;
        let (report, tally) = self.0.check_part(documents.list, options, &related.0)?;
        Ok(Part { report, tally: json(&tally, false) })
    }

    pub fn close(
        &self,
        parameter_files: Sources,
        options: JsValue,
        config: Sources,
        total: String,
    ) -> Result<Report, Exception> {
        let options = part_options(options, parameter_files, &mut Sources::new(), config)?;
        let total = crate::parse_data(Source::new("the list of problems.json", total))?.value;
        Ok(Report(Answer::Checked(self.0.close(options, &total)?)))
    }
}
