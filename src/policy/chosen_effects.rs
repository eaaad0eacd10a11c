//! The `effects` option, with which the caller replaces the effects of named policies.

use bylaw_model::diagnostic::{Diagnostic, Problems, Result, did_you_mean};
use bylaw_model::value::text::same_ignoring_case;
use bylaw_model::value::{Span, Value};

use crate::{Details, Effect, Library, Rule, codes, keys};

const CHOICES: [(&str, Effect); 3] = [("deny", Effect::Deny), ("audit", Effect::Audit), ("disabled", Effect::Disabled)];

/// The chosen effects, keyed by the definition's name.
pub struct ChosenEffects(Value);

impl ChosenEffects {
    pub fn names() -> impl Iterator<Item = &'static str> {
        CHOICES.iter().map(|(name, _)| *name)
    }

    pub fn read(effects: &Value, problems: &Problems) -> Self {
        if !effects.is_nothing()
            && let Err(error) = keys::members(effects, "`effects`")
        {
            problems.error(error);
        }
        for member in effects.members() {
            if keys::word(&member.value, &CHOICES, "effect").is_err() {
                let message = format!("the effect chosen for `{}` must be `deny`, `audit` or `disabled`", member.key);
                problems.error(Diagnostic::new(
                    codes::INVALID_EFFECT_OVERRIDE,
                    member.value.span.or(member.key_span),
                    message,
                ));
            }
        }
        Self(effects.clone())
    }

    /// A misspelt name would leave the policy's own effect in force unnoticed.
    pub fn warn_of_unknown(&self, library: &Library, bundled_names: &[String], problems: &Problems) {
        let loaded = || library.definitions.iter().map(|definition| &*definition.header.name);
        let names = || loaded().chain(bundled_names.iter().map(String::as_str));
        for member in self.0.members() {
            if !names().any(|name| same_ignoring_case(name, &member.key)) {
                let hint = did_you_mean(&member.key, names());
                let message = format!("`effects` names `{}`, which is no definition{hint}", member.key);
                problems.warn(codes::INVALID_EFFECT_OVERRIDE, Span::NONE, message);
            }
        }
    }

    pub(super) fn apply(&self, rule: Rule) -> Result<Rule> {
        let header = &rule.definition.header;
        let Some(Ok(effect)) = self.0.get_ignoring_case(&header.name).map(|it| keys::word(it, &CHOICES, "effect"))
        else {
            return Ok(rule);
        };
        // Such a rule looks for another resource, or at a deletion. Under `audit` or `deny` it would no longer do that.
        let is_special = matches!(rule.definition.details, Details::Existence(_))
            || rule.effect.as_ref().is_ok_and(|own| own.judges_deletion() || *own == Effect::DataPlane);
        let refusal = match effect {
            Effect::Audit | Effect::Disabled if !header.suppressible => "cannot be suppressed, so it keeps its effect",
            Effect::Audit | Effect::Deny if is_special => {
                "has a kind of effect that can only be `disabled`; to make it block, add its effect to `failOn`"
            }
            _ => return Ok(rule.with_effect(effect)),
        };
        Err(Diagnostic::new(
            codes::INVALID_EFFECT_OVERRIDE,
            header.span,
            format!("`effects`: `{}` {refusal}", header.name),
        ))
    }
}
