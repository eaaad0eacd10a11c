//! The Azure states in an `.sls` file or in the output of `state.show_sls`.

use std::rc::Rc;

use bylaw_model::codes::{MISSING_KEY, WRONG_TYPE};
use bylaw_model::diagnostic::{Diagnostic, Problems, Result};
use bylaw_model::value::{Member, Object, Span, Value};

use crate::codes;

/// Salt's own modules, and those of the extension that replaced them.
const PREFIXES: [&str; 2] = ["azurearm_", "azurerm_"];
const MODULES: [&str; 5] = ["resource", "network", "compute", "dns", "keyvault"];

pub struct State {
    pub module: Rc<str>,
    pub function: Rc<str>,
    pub name: Value,
    pub arguments: Value,
    pub span: Span,
}

impl State {
    pub fn required(&self, argument: &str) -> Result<&Value> {
        let missing = || Diagnostic::new(MISSING_KEY, self.span, format!("`{}` needs `{argument}`", self.function));
        self.arguments.get(argument).ok_or_else(missing)
    }

    /// The arguments that are given, under their names in Azure's REST API.
    pub fn renamed(&self, names: &[(&str, &str)]) -> Vec<Member> {
        let rename = |(own, rest): &(&str, &str)| {
            let member = self.arguments.as_object()?.member(own, false).filter(|it| !it.value.is_nothing())?;
            Some(Member { key: (*rest).into(), ..member.clone() })
        };
        names.iter().filter_map(rename).collect()
    }

    fn order(&self) -> f64 {
        match self.arguments.get("order") {
            Some(order) if order.as_str() == Some("first") => 0.0,
            Some(order) => order.as_number().filter(|number| *number >= 0.0).unwrap_or(f64::MAX),
            // Where Salt starts to number the states that have no order.
            None => 10_000.0,
        }
    }
}

/// Whether raw text seems to have an Azure state, for use before the text can be parsed.
pub fn mentions_azure_state(text: &str) -> bool {
    let starts_with_module = |rest: &str| rest.starts_with('{') || MODULES.iter().any(|it| rest.starts_with(it));
    PREFIXES.iter().any(|prefix| text.split(prefix).skip(1).any(starts_with_module))
}

/// Whether a member calls an Azure state. Its list of arguments tells it from a similarly named Terraform resource.
fn is_azure_call(member: &Member) -> bool {
    let module = PREFIXES.iter().find_map(|prefix| member.key.strip_prefix(prefix)?.split('.').next());
    let is_known = module.is_some_and(|module| MODULES.contains(&module) || module.starts_with("keyvault_"));
    is_known && (member.value.as_array().is_some() || member.key.contains('.'))
}

/// The calls of one id. `id: module.function` is short for a call with no arguments.
fn azure_calls(body: &Value) -> Vec<Member> {
    let short = body.as_str().map(|call| Member { key: call.into(), key_span: body.span, value: Value::null() });
    short.iter().chain(body.members()).filter(|member| is_azure_call(member)).cloned().collect()
}

fn declares_states(value: &Value) -> bool {
    value.members().iter().any(|id| !azure_calls(&id.value).is_empty())
}

pub fn recognises(root: &Value) -> bool {
    // A lone string under a minion's id could be any file's mention of a state.
    let under_minion = |id: &Member| id.value.members().iter().any(is_azure_call);
    declares_states(root) || root.members().iter().any(|minion| minion.value.members().iter().any(under_minion))
}

/// The Azure states of a document, in the order in which Salt runs them. Requisites are ignored.
pub fn states(root: &Value, problems: &Problems) -> Vec<State> {
    let mut states = Vec::new();
    read_ids(root, Level::Top, &mut states, problems);
    states.sort_by(|a, b| a.order().total_cmp(&b.order()));
    states
}

/// The output of `state.show_sls` has the ids of states under that of a minion.
#[derive(PartialEq)]
enum Level {
    Top,
    UnderMinion,
}

fn read_ids(ids: &Value, level: Level, states: &mut Vec<State>, problems: &Problems) {
    let is_top = level == Level::Top;
    for id in ids.members() {
        let refuse = |message: &str| problems.error(Diagnostic::new(codes::UNSUPPORTED_STATE, id.key_span, message));
        match &*id.key {
            "include" => {
                problems.gap(
                    codes::UNSUPPORTED_STATE,
                    id.key_span,
                    "`include` is not followed; give those files too, or the output of `state.show_sls`",
                );
            }
            "extend" | "__extend__" if recognises(&id.value) || id.value.items().iter().any(recognises) => {
                refuse("`extend` of an Azure state is not supported; write the arguments in the state itself");
            }
            "exclude" | "__exclude__" => refuse("`exclude` is not supported; leave the states out instead"),
            _ if is_top && declares_states(&id.value) => read_ids(&id.value, Level::UnderMinion, states, problems),
            // In place of its states, a minion that could not render them returns a list of errors.
            _ if is_top && id.value.items().iter().any(|item| item.as_str().is_some()) => {
                let message = "this is a list of messages, not a state; `state.show_sls` may have failed";
                problems.error(Diagnostic::new(codes::UNSUPPORTED_OUTPUT, id.key_span, message));
            }
            _ => {
                for call in azure_calls(&id.value) {
                    match read_call(id, &call) {
                        Ok(read) => states.extend(read),
                        Err(error) => problems.error(error),
                    }
                }
            }
        }
    }
}

fn read_call(id: &Member, call: &Member) -> Result<Vec<State>> {
    let listed = call.value.items().iter().filter_map(Value::as_str);
    let functions: Vec<&str> =
        call.key.split_once('.').map(|(_, function)| function).into_iter().chain(listed).collect();
    let [function] = functions.as_slice() else {
        return Err(Diagnostic::new(
            codes::INVALID_STATE,
            call.key_span,
            "a state needs one function, and arguments written as `- name: value`",
        ));
    };
    let module: Rc<str> = call.key.split('.').next().unwrap_or_default().into();
    let shared = arguments_of(&call.value)?;
    let state = |name: Value, own: Vec<Member>| {
        let inherited = shared.iter().filter(|argument| own.iter().all(|it| it.key != argument.key));
        let arguments = Value::from(Object::new(own.iter().chain(inherited).cloned().collect()));
        let text = name
            .scalar_text()
            .ok_or_else(|| Diagnostic::new(WRONG_TYPE, name.span, "a state's name must be a string"))?;
        Ok(State {
            module: module.clone(),
            function: (*function).into(),
            name: Value::from(text).at(name.span),
            arguments,
            span: id.key_span,
        })
    };
    let argument = |key: &str| shared.iter().find(|it| &*it.key == key).map(|it| &it.value);
    let Some(names) = argument("names") else {
        let name = argument("name").cloned().unwrap_or_else(|| Value::from(id.key.clone()).at(id.key_span));
        return Ok(vec![state(name, Vec::new())?]);
    };
    let named = |entry: &Value| match entry.members() {
        [only] => state(Value::from(only.key.clone()).at(only.key_span), arguments_of(&only.value)?),
        _ => state(entry.clone(), Vec::new()),
    };
    names
        .as_array()
        .ok_or_else(|| Diagnostic::new(WRONG_TYPE, names.span, "`names` must be a list"))?
        .iter()
        .map(named)
        .collect()
}

/// As in Salt, the last of two arguments with one name wins.
fn arguments_of(list: &Value) -> Result<Vec<Member>> {
    if list.as_array().is_none() && !list.is_nothing() {
        return Err(Diagnostic::new(WRONG_TYPE, list.span, "a state's arguments must be a list"));
    }
    let mut arguments: Vec<Member> = Vec::new();
    for argument in list.items().iter().flat_map(Value::members) {
        if matches!(&*argument.key, "use" | "use_in") {
            return Err(Diagnostic::new(
                codes::UNSUPPORTED_STATE,
                argument.key_span,
                "`use` is not supported; write the arguments in the state itself",
            ));
        }
        arguments.retain(|earlier| earlier.key != argument.key);
        arguments.push(argument.clone());
    }
    Ok(arguments)
}
