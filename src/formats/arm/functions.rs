//! The functions that read a template and its surroundings.

use bylaw_expression::{CallCache, Expression, Host, format_time_as, parse_time};
use bylaw_model::diagnostic::Problems;
use bylaw_model::ids::{StackId, UnknownId};
use bylaw_model::value::{Interrupt, Resolved, Shape, Span, Unknown, Value};
use bylaw_syntax::{Files, Workspace};

use super::context::{self, described};
use super::declarations::lookup_key;
use super::parameters::Arguments;
use super::scopes::{Scope, management_group_id};
use super::template::{Deployment, Frame, Run, Section, Template};
use super::types::Type;
use super::{ids, members_of, text_of, with_members};
use crate::common::values::{derived, quoted};
use crate::{Parameters, Reading};

pub struct Site<'a, 'b> {
    pub template: &'a Template<'b>,
    pub frame: &'a Frame,
}

/// The value of an expression in an empty template that has these parameters.
pub fn evaluate_in_template(
    expression: &Expression,
    parameters: &Value,
    context: &Value,
    now: Option<String>,
) -> Resolved {
    let now = context.find("utcNow").cloned().or(now.map(Value::from)).unwrap_or_default();
    let context = with_members(context, [("utcNow", now)]);
    let (files, problems, supplied, workspace) = <(Files, Problems, Parameters, Workspace)>::default();
    let reading = Reading::new(&files, &problems, &supplied, &context, &workspace);
    let root = Value::ABSENT;
    let run = Run::new(&root, &reading);
    let template = Template::new(&run, &root, Deployment::top_level(&root, &context, Arguments::OfRun(&supplied)));
    expression
        .evaluate(&Site { template: &template, frame: &Frame { locals: Some(parameters.clone()), ..Frame::default() } })
}

impl Host for Site<'_, '_> {
    fn took(&self, steps: u32, span: Span) {
        self.template.run.budget.spend_steps(self.template.reading.problems, span, steps);
    }

    fn call_cache(&self) -> Option<&CallCache> {
        (!self.frame.loops.is_empty() && self.frame.locals.is_none()).then_some(&self.template.call_cache)
    }

    fn call(&self, function: &str, arguments: &[Value]) -> Resolved {
        let Template { reading, deployment, .. } = self.template;
        let (context, target) = (reading.context, &deployment.target);
        let first = arguments.first().unwrap_or(const { &Value::ABSENT });
        let in_scope = |value: &Value, scope: &str| match value.is_absent() {
            true => Err(Interrupt::failed(format!("`{function}` needs a deployment to {scope}"))),
            false => Ok(value.clone()),
        };
        match function {
            "parameters" | "variables" if !first.is_known() => Ok(self.at_deployment(function, arguments, Shape::Any)),
            "parameters" => self.parameter(first),
            "variables" => self.template.named(Section::Variable, first),
            "copyIndex" => self.copy_index(arguments),
            "resourceGroup" => in_scope(&target.description.group, "a resource group"),
            "subscription" => in_scope(&target.description.subscription, "a subscription or a resource group"),
            "managementGroup" => {
                let own = &target.scope.management_group;
                let name = in_scope(arguments.first().unwrap_or(own), "a management group")?;
                let is_home = ids::same(&name, &context::given_or_identifier(context, function, "name"));
                let known = vec![("id", management_group_id(&name)), ("name", name.clone())];
                Ok(described(function, &name.sketch(), known, context.find(function).filter(|_| is_home)))
            }
            "tenant" => Ok(context::tenant(context)),
            "deployer" => Ok(context::deployer(context)),
            "environment" => Ok(context::environment(context)),
            "deployment" => Ok(self.deployment()),
            "utcNow" => self.now(arguments),
            "newGuid" => Ok(known_at_deployment(UnknownId::fresh(), function, Shape::Identifier)),
            "resourceId"
            | "subscriptionResourceId"
            | "managementGroupResourceId"
            | "tenantResourceId"
            | "extensionResourceId" => {
                let function = function.to_owned();
                let levels = [&target.scope.subscription, &target.scope.group, &target.scope.management_group];
                let levels = levels.map(|name| if name.is_absent() { Value::null() } else { name.clone() });
                Ok(Value::compute([&levels, arguments].concat(), move |inputs| resource_id(&function, inputs))?)
            }
            "resourceInfo" => Ok(match self.template.declared.borrow().get(&lookup_key(first)) {
                Some(it) => described(
                    function,
                    &it.id.sketch(),
                    vec![
                        ("id", it.id.clone()),
                        ("name", it.written_name.clone()),
                        ("type", it.type_name.clone().into()),
                    ],
                    None,
                ),
                None => self.at_deployment(function, arguments, Shape::Present),
            }),
            "pickZones" | "providers" | "roleDefinitions" => {
                Ok(self.at_deployment(function, arguments, Shape::Present))
            }
            _ if function.contains('.') => self.user_function(function, arguments),
            _ => Ok(self.state(function, first, arguments.get(1..).unwrap_or_default())),
        }
    }
}

impl Site<'_, '_> {
    fn at_deployment(&self, function: &str, arguments: &[Value], shape: Shape) -> Value {
        let id = UnknownId::of((self.template.id, function, Value::from(arguments.to_vec()).sketch()));
        known_at_deployment(id, function, shape)
    }

    fn parameter(&self, name: &Value) -> Resolved {
        let Some(locals) = &self.frame.locals else { return self.template.named(Section::Parameter, name) };
        let member = locals.as_object().zip(name.as_str()).and_then(|(locals, name)| locals.member(name, true));
        member
            .map(|it| it.value.clone())
            .ok_or_else(|| Interrupt::failed(format!("there is no parameter {}", quoted(name))))
    }

    fn deployment(&self) -> Value {
        let Template { reading, deployment, id, .. } = self.template;
        let (name, given) = match &deployment.name {
            name if name.is_absent() => {
                (context::identifier("deployment", "name", &Value::ABSENT), reading.context.find("deployment"))
            }
            name => (name.clone(), None),
        };
        described("deployment", id, vec![("name", name)], given)
    }

    fn now(&self, arguments: &[Value]) -> Resolved {
        let time = text_of(self.template.reading.context, "utcNow").and_then(parse_time);
        match (time, arguments.first().map_or(Some("yyyyMMddTHHmmssZ"), Value::as_str)) {
            (Some(time), Some(format)) => Ok(format_time_as(time, format).into()),
            _ => Ok(self.at_deployment("utcNow", arguments, Shape::Scalar)),
        }
    }

    fn copy_index(&self, arguments: &[Value]) -> Resolved {
        let Frame { loops, resource_index, .. } = self.frame;
        let (index, offset) = match arguments.first().and_then(Value::as_str) {
            Some(name) => {
                let found = loops.iter().rev().find(|(own, _)| own.eq_ignore_ascii_case(name));
                (found.map(|(_, index)| index), arguments.get(1))
            }
            None => (resource_index.as_ref().or(loops.last().map(|(_, index)| index)), arguments.first()),
        };
        let index = index.ok_or_else(|| Interrupt::failed("`copyIndex` is outside the loop that it names"))?;
        let Some(offset) = offset else { return Ok(index.clone()) };
        Ok(Value::compute(vec![index.clone(), offset.clone()], |terms| {
            if !terms.iter().all(Value::is_known) {
                return Ok(derived("add", terms, Shape::Scalar));
            }
            let sum = terms.iter().try_fold(0i64, |sum, term| sum.checked_add(term.as_int()?));
            sum.map(Value::from).ok_or_else(|| Interrupt::failed("the offset of `copyIndex` must be an integer"))
        })?)
    }

    fn user_function(&self, function: &str, arguments: &[Value]) -> Resolved {
        let template = self.template;
        let (namespace, name) = function.rsplit_once('.').unwrap_or_default();
        let libraries = template.root.find("functions").map(Value::items).unwrap_or_default().iter();
        let definition = libraries
            .filter(|library| text_of(library, "namespace").is_some_and(|own| own.eq_ignore_ascii_case(namespace)))
            .flat_map(|library| members_of(library, "members"))
            .find(|member| member.key.eq_ignore_ascii_case(name))
            .map(|member| &member.value)
            .ok_or_else(|| Interrupt::failed(format!("the template has no function `{function}`")))?;
        let parameters = definition.find("parameters").map(Value::items).unwrap_or_default();
        if parameters.len() != arguments.len() {
            let (wanted, given) = (parameters.len(), arguments.len());
            return Err(Interrupt::failed(format!("`{function}` has {wanted} parameters, and is given {given}")));
        }
        let locals = parameters.iter().zip(arguments).map(|(parameter, argument)| {
            let argument = Type::new(parameter, &template.root).concealed(argument, template.reading.files);
            (text_of(parameter, "name").unwrap_or_default(), argument)
        });
        let frame = Frame { locals: Some(Value::object(locals)), undecided: self.frame.undecided, ..Frame::default() };
        let null = Value::null();
        let output = definition.find("output").and_then(|output| output.find("value")).unwrap_or(&null);
        template.spend(output.span, 1, 0);
        // A failure is the caller's, which may be in a branch that is never taken.
        template.deeper(|| {
            if output.as_str().is_some() {
                template.compute(output, &frame)
            } else {
                Ok(template.evaluate(output, &frame))
            }
        })
    }

    /// What `reference()` or a `list*()` function reads from a deployed resource.
    fn state(&self, function: &str, resource: &Value, options: &[Value]) -> Value {
        let declared = self.template.declared.borrow().get(&lookup_key(resource)).cloned();
        let subject = declared.as_ref().map_or(resource, |declared| &declared.id);
        let name = declared
            .as_ref()
            .map(|declared| declared.label.to_string())
            .unwrap_or_else(|| ids::segments(&resource.sketch()).last().map(ids::label).unwrap_or_default());
        let id =
            UnknownId::of((self.template.id, function, lookup_key(subject), Value::from(options.to_vec()).sketch()));
        let label = format!("{function}({name})");
        let unknown = Unknown::new(id, Shape::Present, &*label, format!("{label} is known only at deployment"));
        let unknown = match declared.filter(|declared| declared.is_resource()) {
            Some(declared) => unknown.linked(StackId::NONE, declared.label.clone(), None),
            None => unknown,
        };
        Value::from(unknown).secret_if(!function.starts_with("reference"))
    }
}

/// The `resourceId` family. The inputs are the deployment's subscription, group and management group, then the arguments.
fn resource_id(function: &str, inputs: &[Value]) -> Resolved {
    let fail = |problem: &str| Err(Interrupt::failed(format!("`{function}` {problem}")));
    let [subscription, group, management_group, arguments @ ..] = inputs else { return Ok(Value::ABSENT) };
    let skipped = usize::from(function == "extensionResourceId");
    let is_type = |argument: &Value| argument.as_str().is_some_and(|text| text.contains('/'));
    let position = arguments.iter().skip(skipped).position(is_type).map(|position| position + skipped);
    let Some((leading, [type_name, names @ ..])) = position.and_then(|position| arguments.split_at_checked(position))
    else {
        return match arguments.iter().all(Value::is_known) {
            true => fail("needs a resource type such as `Microsoft.Storage/storageAccounts`"),
            false => Ok(derived(function, inputs, Shape::Identifier)),
        };
    };
    let type_name = type_name.as_str().unwrap_or_default();
    if names.len() != ids::levels(type_name) {
        return match leading.iter().all(Value::is_known) {
            true => fail(&format!(
                "needs a name for each level of the type: {}, not {}",
                ids::levels(type_name),
                names.len()
            )),
            false => Ok(derived(function, inputs, Shape::Identifier)),
        };
    }
    let present = |name: &Value| if name.is_nothing() { Value::ABSENT } else { name.clone() };
    let within = |subscription: &Value, group: &Value| {
        Scope { subscription: present(subscription), group: present(group), ..Scope::default() }.id()
    };
    let scope = match (function, leading) {
        ("resourceId", []) => within(subscription, group),
        ("resourceId", [group]) if !subscription.is_nothing() => within(subscription, group),
        ("resourceId", [subscription, group]) => within(subscription, group),
        ("subscriptionResourceId", []) if !subscription.is_nothing() => within(subscription, &Value::ABSENT),
        ("subscriptionResourceId", [subscription]) => within(subscription, &Value::ABSENT),
        ("managementGroupResourceId", []) if !management_group.is_nothing() => management_group_id(management_group),
        ("managementGroupResourceId", [name]) => management_group_id(name),
        ("tenantResourceId", []) => "".into(),
        ("extensionResourceId", [base]) => base.clone(),
        _ => return fail("cannot tell the scope from the arguments before the type"),
    };
    match names {
        [name] if function != "extensionResourceId" && ids::type_for_rules(type_name) == ids::GROUP_TYPE => {
            Ok(Scope { group: name.clone(), ..Scope::of_id(&scope) }.id().sketch())
        }
        _ => ids::compose(&scope.sketch(), type_name, names),
    }
}

fn known_at_deployment(id: UnknownId, function: &str, shape: Shape) -> Value {
    let cause = format!("the result of {function}() is known only at deployment");
    Unknown::new(id, shape, format!("{function}()"), cause).into()
}
