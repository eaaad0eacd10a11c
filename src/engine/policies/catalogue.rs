//! What an engine tells of its policies.

use std::rc::Rc;

use bylaw_model::maps::HashMap;
use bylaw_model::value::Value;
use bylaw_policy::{DefinitionId, Effect, Header, Library};
use bylaw_syntax::keys;
use serde::Serialize;

use crate::Engine;

/// A loaded definition or initiative.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct PolicyInfo {
    pub name: Rc<str>,
    #[cfg_attr(feature = "schema", schemars(extend("enum" = ["definition", "initiative"])))]
    pub kind: &'static str,
    pub display_name: Rc<str>,
    /// Other tools' ids for the same control.
    pub also_known_as: Vec<Rc<str>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub description: Option<Rc<str>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub severity: Option<Rc<str>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fix: Option<Rc<str>>,
    /// In lower case. Given where the definition is evaluated, and always with the same effect.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub effect: Option<&'static str>,
    /// Given for a policy that no suppression exempts from.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "schema", schemars(with = "bool", extend("const" = false)))]
    pub suppressible: Option<bool>,
}

impl Engine {
    pub fn policies(&self) -> Vec<PolicyInfo> {
        let mut effects: HashMap<DefinitionId, Option<Effect>> = HashMap::default();
        for rule in self.0.rules.all() {
            let effect = rule.effect.clone().ok();
            effects.entry(rule.definition.id).or_insert(effect).take_if(|earlier| Some(*earlier) != effect);
        }
        let describe = |header: &Header, kind, effect: Option<Effect>| PolicyInfo {
            name: header.name.clone(),
            kind,
            display_name: header.display_name.clone().unwrap_or_else(|| header.name.clone()),
            also_known_as: header.also_known_as.clone(),
            description: header.description.clone(),
            severity: header.written.find("metadata").and_then(|metadata| keys::optional_text(metadata, "severity")),
            suppressible: (!header.suppressible).then_some(false),
            fix: header.fix.clone(),
            effect: effect.map(Effect::name),
        };
        let mut policies = Vec::new();
        for definition in &self.0.library.definitions {
            policies.push(describe(&definition.header, "definition", effects.get(&definition.id).copied().flatten()));
        }
        for initiative in &self.0.library.initiatives {
            policies.push(describe(&initiative.header, "initiative", None));
        }
        policies
    }

    /// The `properties` of the policy at an index of [`Self::policies`], as they are written.
    pub fn written_policy(&self, index: usize) -> Option<&Value> {
        let Library { definitions, initiatives, .. } = &self.0.library;
        match index.checked_sub(definitions.len()) {
            None => Some(&definitions.get(index)?.header.written),
            Some(index) => Some(&initiatives.get(index)?.header.written),
        }
    }
}
