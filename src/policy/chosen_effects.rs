//! The effects that the caller chooses in place of the policies' own.

use bylaw_model::codes::UNCODED;
use bylaw_model::diagnostic::{Diagnostic, Problems, Result, did_you_mean};
use bylaw_model::value::text::same_ignoring_case;
use bylaw_model::value::{Span, Value};

use crate::{Details, Effect, Library, Rule, keys};

const CHOICES: [(&str, Effect); 3] = [("deny", Effect::Deny), ("audit", Effect::Audit), ("disabled", Effect::Disabled)];

/// By the definition's name.
pub struct ChosenEffects(Value);

impl ChosenEffects {
    pub fn names() -> impl Iterator<Item = &'static str> {
        CHOICES.iter().map(|(name, _)| *name)
    }

    pub fn read(effects: &Value, problems: &Problems) -> Self {
        let members = if effects.is_nothing() { Ok(&[][..]) } else { keys::members(effects, "`effects`") };
        for member in members.map_err(|error| problems.error(error)).unwrap_or_default() {
            if keys::word(&member.value, &CHOICES, "effect").is_err() {
                let message = format!("the effect chosen for `{}` must be `deny`, `audit` or `disabled`", member.key);
                problems.error(Diagnostic::new(UNCODED, member.value.span.or(member.key_span), message));
            }
        }
        Self(effects.clone())
    }

    /// A misspelt name would leave the policy's own effect in force unnoticed.
    pub fn warn_of_unknown(&self, library: &Library, bundled: &[String], problems: &Problems) {
        let loaded = || library.definitions.iter().map(|definition| &*definition.header.name);
        let names = || loaded().chain(bundled.iter().map(String::as_str));
        for member in self.0.members().iter().filter(|it| !names().any(|name| same_ignoring_case(name, &it.key))) {
            let hint = did_you_mean(&member.key, names());
            problems.warn(
                UNCODED,
                Span::NONE,
                format!("`effects` names `{}`, which is no definition{hint}", member.key),
            );
        }
    }

    pub(super) fn apply(&self, rule: Rule) -> Result<Rule> {
        let header = &rule.definition.header;
        let Some(Ok(effect)) = self.0.find(&header.name).map(|it| keys::word(it, &CHOICES, "effect")) else {
            return Ok(rule);
        };
        // Under another effect, such a rule would ask another question.
        let is_special = matches!(rule.definition.details, Details::Existence(_))
            || rule.effect.as_ref().is_ok_and(|own| own.judges_deletion() || *own == Effect::DataPlane);
        let refusal = match effect {
            Effect::Audit | Effect::Disabled if !header.suppressible => "cannot be suppressed, so it keeps its effect",
            Effect::Audit | Effect::Deny if is_special => {
                "has a kind of effect that can only be `disabled`; to make it block, add its effect to `failOn`"
            }
            _ => return Ok(rule.with_effect(effect)),
        };
        Err(Diagnostic::new(UNCODED, header.span, format!("`effects`: `{}` {refusal}", header.name)))
    }
}
