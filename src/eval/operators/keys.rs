//! `awsManagedKey`: whether a value names a KMS key by an alias that AWS keeps for its own keys.

use bylaw_iam::aws::pattern::{Arn, Syntax, Token, covers, strip_prefix};
use bylaw_model::truth::Truth;
use bylaw_model::value::{Shape, Unknown, Value};

use super::patterns;

pub fn is_aws_managed(key: &Value) -> Truth {
    let Some(text) = patterns::read(key, Syntax::PLAIN) else { return Truth::No };
    let name = without_arn_start(&text);
    if strip_prefix(name, "alias/aws/").is_some() {
        return Truth::Yes;
    }
    if !key.unknowns().iter().any(|unknown| is_free_text(unknown)) {
        return Truth::No;
    }
    covers(&Syntax::GLOB.read("alias/aws/*"), name) | covers(&Syntax::GLOB.read("arn:*:alias/aws/*"), name)
}

/// The `key/…` or `alias/…` of an ARN, or else the whole text.
fn without_arn_start(text: &[Token]) -> &[Token] {
    Arn::parse(text).map_or(text, |arn| arn.resource)
}

/// Nothing that a deployment creates can have such an alias, but a parameter or an import can hold one.
fn is_free_text(unknown: &Unknown) -> bool {
    match &unknown.link {
        Some(link) => link.is_free || !patterns::names_one_resource(unknown),
        None => unknown.shape < Shape::Identifier,
    }
}
