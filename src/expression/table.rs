//! Every function: its name, its dialects, how many arguments it takes and how it takes them.

use std::fmt;
use std::ops::RangeInclusive;

use Body::{Host, Known, Lazy, Settled, Shallow, Unresolved};
use bylaw_model::diagnostic::{Diagnostic, Result, did_you_mean};
use bylaw_model::value::Shape::{self, Any, Identifier, Present, Scalar};
use bylaw_model::value::{Resolved, Span, Value, World};

use crate::call::{Call, CallContext};
use crate::evaluator::Evaluator;
use crate::functions::{
    access, arrays, comparison, digests, encodings, format, lambdas, logic, networks, numbers, objects, sequences,
    strings, time,
};
use crate::{Dialect, Expression, codes};

/// A function's implementation. The variants differ in how far the arguments are resolved before it runs.
#[derive(Clone, Copy)]
pub enum Body {
    /// The host implements the function.
    Host,
    /// Runs on known arguments. With any others, the result is an unknown of this shape.
    Known(fn(&Call) -> Resolved, Shape),
    /// The arguments may hold unknowns, but no choices.
    Settled(fn(&Call) -> Resolved),
    /// The arguments hold choices only inside arrays and objects, and the function resolves those that it needs.
    Shallow(fn(&Call, &World) -> Resolved),
    /// Takes the arguments as they were evaluated.
    Unresolved(fn(CallContext, Vec<Value>) -> Resolved),
    /// Evaluates the arguments that it needs.
    Lazy(fn(&Evaluator, CallContext, &[Expression]) -> Resolved),
}

pub struct Function {
    pub name: &'static str,
    arity: RangeInclusive<usize>,
    pub body: Body,
    /// True for a `split` that the parser has merged with the index, `first` or `last` applied to its result.
    pub picks_a_piece: bool,
}

impl fmt::Debug for Function {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name)
    }
}

const MANY: usize = usize::MAX;

const fn function(name: &'static str, arity: RangeInclusive<usize>, body: Body) -> Function {
    Function { name, arity, body, picks_a_piece: false }
}

/// `split(text, delimiters)[index]`.
pub static SPLIT_AT_INDEX: Function =
    Function { picks_a_piece: true, ..function("split", 3..=3, Settled(strings::split_at_index)) };
/// `last(split(text, delimiters))`.
pub static SPLIT_AT_END: Function =
    Function { picks_a_piece: true, ..function("split", 2..=2, Settled(strings::split_at_end)) };

static COMMON: &[Function] = &[
    function("add", 2..=2, Known(|call| numbers::arithmetic(call, i64::checked_add), Scalar)),
    function("addDays", 2..=2, Known(time::add_days, Scalar)),
    function("and", 2..=MANY, Lazy(logic::and)),
    function("array", 1..=1, Shallow(arrays::array)),
    function("base64", 1..=1, Known(encodings::base64, Scalar)),
    function("base64ToJson", 1..=1, Known(encodings::base64_to_json, Any)),
    function("base64ToString", 1..=1, Known(encodings::base64_to_string, Scalar)),
    function("bool", 1..=1, Known(logic::bool, Scalar)),
    function("cidrHost", 2..=2, Known(networks::cidr_host, Identifier)),
    function("cidrSubnet", 3..=3, Known(networks::cidr_subnet, Identifier)),
    function("coalesce", 1..=MANY, Unresolved(logic::coalesce)),
    function("concat", 0..=MANY, Shallow(sequences::concat)),
    function("contains", 2..=2, Shallow(sequences::contains)),
    function("createArray", 0..=MANY, Unresolved(arrays::create_array)),
    function("createObject", 0..=MANY, Unresolved(objects::create_object)),
    function("dataUri", 1..=1, Known(encodings::data_uri, Scalar)),
    function("dataUriToString", 1..=1, Known(encodings::data_uri_to_string, Scalar)),
    function("distinct", 1..=1, Known(arrays::union, Present)),
    function("div", 2..=2, Known(|call| numbers::division(call, i64::checked_div), Scalar)),
    function("empty", 1..=1, Shallow(sequences::empty)),
    function("endsWith", 2..=2, Settled(strings::ends_with)),
    function("equals", 2..=2, Shallow(comparison::equals)),
    function("false", 0..=0, Unresolved(|_, _| Ok(false.into()))),
    function("first", 1..=1, Shallow(sequences::first)),
    function("flatten", 1..=1, Shallow(arrays::flatten)),
    function("float", 1..=1, Known(numbers::float, Scalar)),
    function("format", 1..=MANY, Settled(format::format)),
    function("greater", 2..=2, Known(|call| Ok(comparison::order(call)?.is_gt().into()), Scalar)),
    function("greaterOrEquals", 2..=2, Known(|call| Ok(comparison::order(call)?.is_ge().into()), Scalar)),
    function("guid", 1..=MANY, Known(digests::guid, Identifier)),
    function("if", 3..=3, Lazy(logic::branch)),
    function("indexFromEnd", 2..=2, Shallow(access::index_from_end)),
    function("indexOf", 2..=2, Known(sequences::index_of, Scalar)),
    function("int", 1..=1, Known(numbers::int, Scalar)),
    function("intersection", 1..=MANY, Known(arrays::intersection, Present)),
    function("ipRangeContains", 2..=2, Known(networks::ip_range_contains, Scalar)),
    function("items", 1..=1, Shallow(objects::items)),
    function("join", 2..=2, Settled(strings::join)),
    function("json", 1..=1, Known(encodings::json, Any)),
    function("last", 1..=1, Shallow(sequences::last)),
    function("lastIndexOf", 2..=2, Known(sequences::last_index_of, Scalar)),
    function("length", 1..=1, Shallow(sequences::length)),
    function("less", 2..=2, Known(|call| Ok(comparison::order(call)?.is_lt().into()), Scalar)),
    function("lessOrEquals", 2..=2, Known(|call| Ok(comparison::order(call)?.is_le().into()), Scalar)),
    function("like", 2..=2, Known(strings::like, Scalar)),
    function("max", 1..=MANY, Known(|call| numbers::extreme(call, std::cmp::Ordering::Greater), Scalar)),
    function("min", 1..=MANY, Known(|call| numbers::extreme(call, std::cmp::Ordering::Less), Scalar)),
    function("mod", 2..=2, Known(|call| numbers::division(call, i64::checked_rem), Scalar)),
    function("mul", 2..=2, Known(|call| numbers::arithmetic(call, i64::checked_mul), Scalar)),
    function("not", 1..=1, Shallow(logic::not)),
    function("null", 0..=0, Unresolved(|_, _| Ok(Value::null()))),
    function("objectKeys", 1..=1, Shallow(objects::keys)),
    function("or", 2..=MANY, Lazy(logic::or)),
    function("padLeft", 2..=3, Known(strings::pad_left, Scalar)),
    function("parameters", 1..=1, Host),
    function("parseCidr", 1..=1, Known(networks::parse_cidr, Present)),
    function("range", 2..=2, Known(arrays::range, Present)),
    function("replace", 3..=3, Known(strings::replace, Scalar)),
    function("resourceGroup", 0..=0, Host),
    function("shallowMerge", 1..=1, Shallow(objects::shallow_merge)),
    function("skip", 2..=2, Shallow(sequences::skip)),
    function("split", 2..=2, Known(strings::split, Present)),
    function("startsWith", 2..=2, Settled(strings::starts_with)),
    function("string", 1..=1, Settled(strings::string)),
    function("sub", 2..=2, Known(|call| numbers::arithmetic(call, i64::checked_sub), Scalar)),
    function("subscription", 0..=0, Host),
    function("substring", 1..=3, Settled(sequences::substring)),
    function("take", 2..=2, Shallow(sequences::take)),
    function("toLower", 1..=1, Settled(strings::to_lower)),
    function("toUpper", 1..=1, Settled(strings::to_upper)),
    function("trim", 1..=1, Known(|call| Ok(call.text(0)?.trim().into()), Scalar)),
    function("true", 0..=0, Unresolved(|_, _| Ok(true.into()))),
    function("tryGet", 2..=MANY, Shallow(access::try_get)),
    function("tryIndexFromEnd", 2..=MANY, Shallow(access::try_index_from_end)),
    function("union", 1..=MANY, Shallow(objects::union)),
    function("uniqueString", 1..=MANY, Known(digests::unique_string, Identifier)),
    function("uri", 2..=2, Known(encodings::uri, Scalar)),
    function("uriComponent", 1..=1, Known(encodings::uri_component, Scalar)),
    function("uriComponentToString", 1..=1, Known(encodings::uri_component_to_string, Scalar)),
];

static POLICY: &[Function] = &[
    function("current", 0..=1, Host),
    function("field", 1..=1, Host),
    function("policy", 0..=0, Host),
    function("requestContext", 0..=0, Host),
    function("unknown", 1..=1, Host),
    function("utcNow", 0..=0, Host),
];

static TEMPLATE: &[Function] = &[
    function("copyIndex", 0..=2, Host),
    function("dateTimeAdd", 2..=3, Known(time::date_time_add, Scalar)),
    function("dateTimeFromEpoch", 1..=1, Known(time::from_epoch, Scalar)),
    function("dateTimeToEpoch", 1..=1, Known(time::to_epoch, Scalar)),
    function("deployer", 0..=0, Host),
    function("deployment", 0..=0, Host),
    function("environment", 0..=0, Host),
    function("extensionResourceId", 3..=MANY, Host),
    function("fail", 1..=1, Unresolved(logic::fail)),
    function("filter", 2..=2, Lazy(lambdas::filter)),
    function("groupBy", 2..=2, Lazy(lambdas::group_by)),
    function(
        "lambda",
        2..=MANY,
        Lazy(|_, context, _| Err(context.fail("must be an argument of a function such as `map`"))),
    ),
    function("lambdaVariables", 1..=1, Lazy(lambdas::variable)),
    function("managementGroup", 0..=1, Host),
    function("managementGroupResourceId", 2..=MANY, Host),
    function("map", 2..=2, Lazy(lambdas::map)),
    function("mapValues", 2..=2, Lazy(lambdas::map_values)),
    function("newGuid", 0..=0, Host),
    function("pickZones", 3..=5, Host),
    function("providers", 1..=2, Host),
    function("reduce", 3..=3, Lazy(lambdas::reduce)),
    function("reference", 1..=3, Host),
    function("references", 1..=2, Host),
    function("resourceId", 1..=MANY, Host),
    function("resourceInfo", 1..=1, Host),
    function("roleDefinitions", 1..=1, Host),
    function("sort", 2..=2, Lazy(lambdas::sort)),
    function("subscriptionResourceId", 2..=MANY, Host),
    function("tenant", 0..=0, Host),
    function("tenantResourceId", 2..=MANY, Host),
    function("toObject", 2..=3, Lazy(lambdas::to_object)),
    function("utcNow", 0..=1, Host),
    function("variables", 1..=1, Host),
];

impl Function {
    fn check_arity(&self, given: usize, span: Span) -> Result<()> {
        let (least, most) = (*self.arity.start(), *self.arity.end());
        let wanted = if self.name == "createObject" && given % 2 == 1 {
            "an even number of".into()
        } else if self.arity.contains(&given) {
            return Ok(());
        } else if most == MANY {
            format!("at least {least}")
        } else if least == most {
            least.to_string()
        } else {
            format!("{least} to {most}")
        };
        let plural = if least == 1 && matches!(most, 1 | MANY) { "" } else { "s" };
        let message = format!("`{}` takes {wanted} argument{plural}, not {given}", self.name);
        Err(Diagnostic::new(codes::WRONG_ARGUMENT_COUNT, span, message))
    }
}

/// Looks up a function and checks its argument count. None for a user function or a `list*`, which the template
/// resolves.
pub fn find(name: &str, dialect: Dialect, arguments: usize, span: Span) -> Result<Option<&'static Function>> {
    let (own, other, place) = match dialect {
        Dialect::Policy => (POLICY, TEMPLATE, "a policy rule"),
        Dialect::Template => (TEMPLATE, POLICY, "a template"),
    };
    let named = |function: &&Function| function.name.eq_ignore_ascii_case(name);
    let available = COMMON.iter().chain(own);
    if let Some(function) = available.clone().find(named) {
        function.check_arity(arguments, span)?;
        return Ok(Some(function));
    }
    let open_ended = name.contains('.') || name.get(..4).is_some_and(|start| start.eq_ignore_ascii_case("list"));
    if open_ended && dialect == Dialect::Template {
        return Ok(None);
    }
    let message = if open_ended || other.iter().any(|function| named(&function)) {
        format!("the function `{name}` is not available in {place}")
    } else {
        format!("unknown function `{name}`{}", did_you_mean(name, available.map(|function| function.name)))
    };
    Err(Diagnostic::new(codes::UNKNOWN_FUNCTION, span, message))
}
