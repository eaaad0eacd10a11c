//! What an engine tells of its policies.

use std::rc::Rc;

use bylaw_model::maps::HashMap;
use bylaw_model::value::Value;
use bylaw_policy::{About, Effect, Library};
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
        let mut effects: HashMap<*const About, Option<Effect>> = HashMap::default();
        for rule in self.0.rules.all() {
            let effect = rule.effect.clone().ok();
            effects.entry(&rule.definition.about).or_insert(effect).take_if(|earlier| Some(*earlier) != effect);
        }
        let describe = |(about, kind): (&About, _)| PolicyInfo {
            name: about.name.clone(),
            kind,
            display_name: about.display_name.clone().unwrap_or_else(|| about.name.clone()),
            also_known_as: about.also_known_as.clone(),
            description: about.description.clone(),
            severity: about.written.find("metadata").and_then(|metadata| keys::optional_text(metadata, "severity")),
            suppressible: (!about.suppressible).then_some(false),
            fix: about.fix.clone(),
            effect: effects.get(&std::ptr::from_ref(about)).copied().flatten().map(Effect::name),
        };
        self.abouts().map(describe).collect()
    }

    /// The `properties` of the policy at an index of [`Self::policies`], as they are written.
    pub fn written_policy(&self, index: usize) -> Option<&Value> {
        let Library { definitions, initiatives, .. } = &self.0.library;
        match index.checked_sub(definitions.len()) {
            None => Some(&definitions.get(index)?.about.written),
            Some(index) => Some(&initiatives.get(index)?.about.written),
        }
    }

    fn abouts(&self) -> impl Iterator<Item = (&About, &'static str)> {
        let library = &self.0.library;
        let definitions = library.definitions.iter().map(|definition| (&definition.about, "definition"));
        definitions.chain(library.initiatives.iter().map(|initiative| (&initiative.about, "initiative")))
    }
}
