//! Computes the derived fields that rules can read on an AWS binding, such as `public`, `anyRole` and `expires`.

use std::cmp::Ordering;
use std::rc::Rc;

use bylaw_expression::format_time;
use bylaw_model::ids::UnknownId;
use bylaw_model::network::{PrefixLimits, parse_range};
use bylaw_model::truth::Truth;
use bylaw_model::value::{Shape, Unknown, Value};

use super::combine::Layer;
use super::condition::{Comparison, Quantifier, Test, date};
use super::pattern::{Extent, Hole, Syntax, Text, Token, account, as_literal, causes, covers, has_wildcard, plain};
use super::principal::canonical;
use super::request::Context;
use super::statement::{PatternSet, Statement};
use crate::binding::Facts;

/// The keys that tie a statement to certain callers: those in S3's "The meaning of public", the global keys of the same
/// kinds, and KMS's own.
const CALLER_KEYS: &[&str] = &[
    "aws:PrincipalAccount",
    "aws:PrincipalArn",
    "aws:PrincipalOrgID",
    "aws:PrincipalOrgPaths",
    "aws:PrincipalServiceName",
    "aws:PrincipalServiceNamesList",
    "aws:SourceAccount",
    "aws:SourceArn",
    "aws:SourceIp",
    "aws:SourceOrgID",
    "aws:SourceOrgPaths",
    "aws:SourceOwner",
    "aws:SourceVpc",
    "aws:SourceVpcArn",
    "aws:SourceVpce",
    "aws:userid",
    "aws:VpceAccount",
    "aws:VpceOrgID",
    "aws:VpceOrgPaths",
    "kms:CallerAccount",
    "s3:DataAccessPointAccount",
    "s3:DataAccessPointArn",
    "s3:x-amz-server-side-encryption-aws-kms-key-id",
];

pub const SOURCE_IP_LIMITS: PrefixLimits = PrefixLimits { v4: 8, v6: 32 };

/// The identity providers with which anyone can sign up.
pub const OPEN_PROVIDERS: [&str; 4] =
    ["accounts.google.com", "cognito-identity.amazonaws.com", "graph.facebook.com", "www.amazon.com"];

/// The claims of such a provider that name an application or a user.
const PROVIDER_CLAIMS: [&str; 6] = ["app_id", "aud", "id", "oaud", "sub", "user_id"];

/// Whether a condition on this key can keep strangers out.
pub fn is_about_caller(key: &str) -> bool {
    let is_claim = |(provider, claim): (&str, &str)| {
        OPEN_PROVIDERS.iter().any(|known| known.eq_ignore_ascii_case(provider))
            && PROVIDER_CLAIMS.iter().any(|known| known.eq_ignore_ascii_case(claim))
    };
    CALLER_KEYS.iter().any(|known| known.eq_ignore_ascii_case(key)) || key.split_once(':').is_some_and(is_claim)
}

/// A statement, with what could not be read of it.
pub struct ReadStatement<'a> {
    pub statement: &'a Statement,
    pub layer: Layer,
    /// Whether its effect is `Allow`.
    pub allows: Truth,
    pub has_unread_condition: bool,
}

pub fn of(read: &ReadStatement<'_>, own_account: &[Token]) -> Facts {
    let &ReadStatement { statement, layer, allows, has_unread_condition } = read;
    let root = canonical(own_account.to_vec());
    let (mut is_everyone, mut is_own_account) = (Truth::No, Truth::No);
    let mut callers: Vec<&Text> = Vec::new();
    if layer.is_on_resource()
        && let Some(principals) = &statement.principals
    {
        is_everyone = names_everyone(principals);
        if !principals.negated {
            is_own_account = Truth::any(principals.items.iter().map(|item| covers(item, &root)));
        }
        callers.extend(principals.items.iter());
    }
    callers.extend(statement.tests.iter().flat_map(|test| &test.values));
    let mut is_restricted = Truth::any(statement.tests.iter().map(restricts_callers));
    if has_unread_condition {
        is_restricted = is_restricted | Truth::Unknown;
    }
    let scope: Vec<&Text> = statement.resources.items.iter().chain(statement.actions.items.iter()).collect();
    let mut facts = vec![
        ("layer", layer.name().into()),
        ("public", boolean(allows & is_everyone & !is_restricted, &callers)),
        ("ownAccount", boolean(is_own_account, &[&root])),
        ("anyRole", boolean(allows & (layer == Layer::Identity).into() & reaches_any_role(statement), &scope)),
    ];
    let deadlines = || statement.tests.iter().filter(|test| is_deadline(test));
    if has_unread_condition || deadlines().any(|test| !test.entry.value.is_known() || test.entry.value.holds_secret()) {
        facts.push(("expires", Unknown::because("the statement's condition is secret or is not wholly known").into()));
    } else if let Some(time) = deadlines().filter_map(expiry).min() {
        facts.push(("expires", format_time(time).into()));
    }
    facts
}

fn names_everyone(principals: &PatternSet) -> Truth {
    let is_open_provider = |item: &Text| OPEN_PROVIDERS.iter().any(|provider| *item == plain(provider));
    if principals.negated || principals.items.iter().any(is_open_provider) {
        return Truth::Yes;
    }
    Truth::any(principals.items.iter().map(|item| covers(item, &plain("*")) & may_be_star(item)))
}

/// The `condition` that rules read, where the printed form of the element is not its text.
pub fn of_condition(block: &Value) -> Option<(&'static str, Value)> {
    if block.is_known() && !block.holds_secret() {
        return None;
    }
    let condition = match block.as_unknown() {
        Some(unknown) => unknown.aspect("condition", Shape::Any),
        None => {
            let text = block.to_json_text().unwrap_or_else(|why| Unknown::because(why.to_string()).into());
            Value::object([("expression", text)])
        }
    };
    Some(("condition", condition.at(block.span)))
}

/// The optional elements of a statement that is not known, of which it may have any.
pub fn of_unread_elements(unknown: &Rc<Unknown>, layer: Layer) -> Facts {
    let mut names = vec!["condition", "expires", "exceptActions", "exceptTargets"];
    if layer.names_principals() {
        names.push("exceptPrincipals");
    }
    names.into_iter().map(|name| (name, unknown.aspect(name, Shape::Any))).collect()
}

fn may_be_star(text: &[Token]) -> Truth {
    let fits = |token: &Token| match token {
        Token::Hole(Hole { unknown, extent }) => {
            // A parameter may stand for the whole list of principals.
            let in_list = Value::from(vec![Value::from("*")]);
            *extent == Extent::Anything && (unknown.could_be(&"*".into()) || unknown.could_be(&in_list))
        }
        _ => true,
    };
    text.iter().all(fits).into()
}

/// An open truth becomes an unknown, whose cause is that of the first unknown part of the sources.
fn boolean(truth: Truth, sources: &[&Text]) -> Value {
    if !truth.is_open() {
        return (truth == Truth::Yes).into();
    }
    let cause = sources.iter().flat_map(|text| causes(text)).next();
    let cause = cause.unwrap_or_else(|| "the statement's condition cannot be read".into());
    Unknown::new(UnknownId::fresh(), Shape::Scalar, "?", cause).into()
}

/// Whether a test holds only for certain callers.
fn restricts_callers(test: &Test) -> Truth {
    let (operator, key) = (test.operator, &*test.entry.key);
    // These all hold for a request that lacks the key.
    let is_loose = operator.negated || operator.if_exists || operator.quantifier == Some(Quantifier::All);
    if is_loose || !is_about_caller(key) {
        return Truth::No;
    }
    match operator.comparison {
        Comparison::Address => return are_narrow(&test.values),
        Comparison::Equals | Comparison::EqualsIgnoreCase | Comparison::Like | Comparison::Arn => {}
        _ => return Truth::No,
    }
    Truth::all(test.values.iter().map(|value| {
        // The account and the user id of a request that is not signed.
        if as_literal(value).is_some_and(|text| text.eq_ignore_ascii_case("anonymous")) {
            return Truth::No;
        }
        // An ARN is tied down by its owner, and a user id or an organization's path by its beginning.
        let start = value.split(|token| matches!(token, Token::Char(':' | '/'))).next();
        let is_arn = super::request::holds_arn(key);
        let fixed = if is_arn { super::pattern::owner(value) } else { start }.unwrap_or(value);
        let is_free = |token: &Token| matches!(token, Token::Hole(hole) if hole.extent == Extent::Anything);
        if has_wildcard(fixed) || fixed.iter().any(|token| matches!(token, Token::Variable(_))) {
            Truth::No
        } else if matches!(operator.comparison, Comparison::Like | Comparison::Arn) && fixed.iter().any(is_free) {
            Truth::Unknown
        } else {
            Truth::Yes
        }
    }))
}

/// Whether address ranges, taken together, can be one organisation's.
fn are_narrow(ranges: &[Text]) -> Truth {
    let known: Vec<String> = ranges.iter().filter_map(|range| as_literal(range)).collect();
    let networks: Vec<_> = known.iter().filter_map(|range| parse_range(range)).flatten().collect();
    if known.iter().any(|range| range.ends_with("/0")) || SOURCE_IP_LIMITS.are_exceeded_by(&networks) {
        Truth::No
    } else if known.len() < ranges.len() {
        Truth::Unknown
    } else {
        Truth::Yes
    }
}

/// Whether the statement covers passing or assuming every role of some account.
fn reaches_any_role(statement: &Statement) -> Truth {
    let context = Context { keys: &Value::ABSENT, is_complete: true, arn: &plain };
    let holds = |set: &PatternSet, subject: &[Token]| set.holds(subject, &context, &mut Vec::new());
    let acts = Truth::any(["iam:passrole", "sts:assumerole"].map(|action| holds(&statement.actions, &plain(action))));
    let PatternSet { items, negated } = &statement.resources;
    let some_account = plain("000000000000");
    let owner = match items.first() {
        Some(item) if !negated => account(item).unwrap_or(&some_account),
        _ => &some_account,
    };
    // Under `NotResource`, a role that the list does not name stands for the rest.
    let name = if *negated { vec![Token::Generated(UnknownId::of("some other name"))] } else { Syntax::GLOB.read("*") };
    acts & holds(&statement.resources, &[&*plain("arn:aws:iam::"), owner, &plain(":role/"), &name].concat())
}

fn is_deadline(test: &Test) -> bool {
    matches!(test.operator.comparison, Comparison::Date([Ordering::Less, ..]))
        && test.entry.key.eq_ignore_ascii_case("aws:CurrentTime")
}

fn expiry(test: &Test) -> Option<chrono::DateTime<chrono::Utc>> {
    test.values.iter().map(|value| date(&as_literal(value)?)).collect::<Option<Vec<_>>>()?.into_iter().max()
}
