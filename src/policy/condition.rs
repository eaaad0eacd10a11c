//! The `if` of a rule, and its compilation.

use std::cell::Cell;
use std::rc::Rc;

use bylaw_expression::{Dialect, Expression, HostCall};
use bylaw_model::codes::UNCODED;
use bylaw_model::diagnostic::{Diagnostic, Problems, Result, did_you_mean};
use bylaw_model::value::text::same_ignoring_case;
use bylaw_model::value::{Member, Span, Value};

use crate::parameter::Parameter;
use crate::{CompileCache, Field, Operator, Target, Test, keys};

#[derive(Debug)]
pub enum Condition {
    AllOf(Vec<Condition>, Span),
    AnyOf(Vec<Condition>, Span),
    Not(Box<Condition>, Span),
    Compare(Box<Comparison>),
}

#[derive(Debug)]
pub struct Comparison {
    pub subject: Subject,
    pub operator: Operator,
    pub operand: Expression,
    /// The ids of other tools' checks that find what this comparison finds.
    pub also_known_as: Vec<Rc<str>>,
    pub span: Span,
}

#[derive(Debug)]
pub enum Subject {
    Field(FieldName),
    Value {
        expression: Expression,
        written: Value,
    },
    Count(Count),
    /// The withdrawn `source: action`: the type, and `/write` or `/delete`.
    Action,
}

#[derive(Debug)]
pub enum FieldName {
    Fixed(Rc<Field>),
    Computed(Expression),
}

#[derive(Debug)]
pub struct Count {
    pub counted: Counted,
    pub filter: Option<Condition>,
}

#[derive(Debug)]
pub enum Counted {
    Field(FieldName),
    Value { expression: Expression, written: Value, name: Rc<str> },
    Linked(Linked),
}

/// Bylaw's addition: the resources of some types that refer to this one, or that it refers to.
#[derive(Debug)]
pub struct Linked {
    pub types: Vec<Rc<str>>,
    pub direction: Direction,
    /// Where the reference is written.
    pub field: Rc<Field>,
    pub name: Rc<str>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Direction {
    /// The field is theirs.
    From,
    /// The field is this resource's.
    To,
}

impl Comparison {
    pub fn is_suppressed_by(&self, ids: &[Rc<str>]) -> bool {
        !self.also_known_as.is_empty() && self.also_known_as.iter().all(|id| ids.contains(id))
    }

    pub fn fixed_field(&self) -> Option<&Field> {
        if let Subject::Field(FieldName::Fixed(field)) = &self.subject { Some(field) } else { None }
    }

    pub fn is_on_change(&self) -> bool {
        match &self.subject {
            Subject::Field(FieldName::Fixed(field))
            | Subject::Count(Count { counted: Counted::Field(FieldName::Fixed(field)), .. }) => field.reads_change(),
            _ => false,
        }
    }

    pub fn is_on_type(&self) -> bool {
        self.fixed_field().is_some_and(|field| matches!(field.target, Target::Type))
    }
}

impl Condition {
    pub fn span(&self) -> Span {
        match self {
            Condition::AllOf(_, span) | Condition::AnyOf(_, span) | Condition::Not(_, span) => *span,
            Condition::Compare(comparison) => comparison.span,
        }
    }

    /// Whether any comparison outside a count passes the test.
    pub fn any(&self, test: &dyn Fn(&Comparison) -> bool) -> bool {
        match self {
            Condition::AllOf(children, _) | Condition::AnyOf(children, _) => {
                children.iter().any(|child| child.any(test))
            }
            Condition::Not(child, _) => child.any(test),
            Condition::Compare(comparison) => test(comparison),
        }
    }
}

pub const LOGIC: [&str; 3] = ["allOf", "anyOf", "not"];
pub const ALSO_KNOWN_AS: &str = "alsoKnownAs";
pub const SUBJECTS: [&str; 4] = ["field", "value", "count", "source"];
pub const COUNT_KEYS: &[&str] = &["field", "value", "name", "where", "linked", "from", "to"];

pub(super) struct Compiler<'a> {
    compile_cache: &'a CompileCache,
    problems: &'a Problems,
    /// None for a bare rule, whose parameters are declared elsewhere.
    parameters: Option<&'a [Parameter]>,
    /// The counts around the condition at hand: the name of each value count, and none for a field count.
    counts: Vec<Option<Rc<str>>>,
    /// The policy is of a pack, so its patterns are sound and can wait until they are used.
    packed: bool,
    /// Whether anything compiled so far reads the planned change.
    pub reads_change: Cell<bool>,
    /// The ids of other tools on the comparisons compiled so far.
    pub partial_ids: Vec<Rc<str>>,
}

impl<'a> Compiler<'a> {
    pub fn new(compile_cache: &'a CompileCache, problems: &'a Problems, packed: bool) -> Self {
        Self {
            compile_cache,
            problems,
            packed,
            parameters: None,
            counts: Vec::new(),
            reads_change: false.into(),
            partial_ids: Vec::new(),
        }
    }

    pub fn declaring(self, parameters: Option<&'a [Parameter]>) -> Self {
        Self { parameters, ..self }
    }

    pub fn condition(&mut self, condition: &Value) -> Result<Condition> {
        let (mut head, mut operator): (Option<&Member>, Option<(&Member, Operator)>) = (None, None);
        let mut ids: Option<&Member> = None;
        for member in keys::members(condition, "a condition")? {
            let earlier = if LOGIC.iter().chain(&SUBJECTS).any(|key| same_ignoring_case(key, &member.key)) {
                head.replace(member)
            } else if let Some(named) = Operator::named(&member.key) {
                operator.replace((member, named)).map(|(earlier, _)| earlier)
            } else if same_ignoring_case(ALSO_KNOWN_AS, &member.key) {
                ids.replace(member)
            } else {
                let known = Operator::all().map(|(name, _)| name).chain(LOGIC).chain(SUBJECTS);
                return Err(keys::unknown_key(member, "a condition", known));
            };
            if let Some(earlier) = earlier {
                return Err(clash(earlier, member));
            }
        }
        let head = head.ok_or_else(|| {
            Diagnostic::new(
                UNCODED,
                condition.span,
                "a condition needs one of `field`, `value`, `count`, `allOf`, `anyOf` and `not`",
            )
        })?;
        let span = condition.span;
        let subject = match (head.key.to_ascii_lowercase().as_str(), operator.map(|(member, _)| member).or(ids)) {
            ("allof" | "anyof" | "not", Some(member)) => return Err(clash(head, member)),
            ("allof", _) => return self.children(head).map(|children| Condition::AllOf(children, span)),
            ("anyof", _) => return self.children(head).map(|children| Condition::AnyOf(children, span)),
            ("not", _) => return Ok(Condition::Not(Box::new(self.condition(&head.value)?), span)),
            ("field", _) => Subject::Field(self.field(&head.value)?),
            ("value", _) => Subject::Value { expression: self.expression(&head.value)?, written: head.value.clone() },
            ("source", _) => self.source(head)?,
            _ => Subject::Count(self.count(&head.value)?),
        };
        let (member, operator) = operator.ok_or_else(|| {
            Diagnostic::new(
                UNCODED,
                head.key_span,
                format!("`{}` needs an operator beside it, such as `equals`", head.key),
            )
        })?;
        let operand = self.expression(&member.value)?;
        if let Some(constant) = operand.constant() {
            self.check_operand(operator, constant).map_err(|why| Diagnostic::new(UNCODED, member.value.span, why))?;
        }
        let also_known_as = match ids {
            Some(ids) if ids.value.as_array().is_some() => keys::texts(&ids.value)?,
            Some(id) => vec![keys::string(&id.value, "`alsoKnownAs`")?.into()],
            None => Vec::new(),
        };
        self.partial_ids.extend(also_known_as.iter().cloned());
        Ok(Condition::Compare(Box::new(Comparison { subject, operator, operand, also_known_as, span })))
    }

    fn source(&self, source: &Member) -> Result<Subject> {
        keys::word(&source.value, &[("action", ())], "source")?;
        self.problems.warn(
            UNCODED,
            source.key_span,
            "Azure has withdrawn `source: action`; compare the field `type` instead",
        );
        self.reads_change.set(true);
        Ok(Subject::Action)
    }

    fn fixed_field(&self, text: &str) -> Result<Rc<Field>, String> {
        self.compile_cache
            .field(text)
            .inspect(|field| self.reads_change.set(self.reads_change.get() || field.reads_change()))
    }

    fn children(&mut self, list: &Member) -> Result<Vec<Condition>> {
        let children =
            list.value.as_array().map_or_else(|| keys::items(&list.value, &format!("`{}`", list.key)), Ok)?;
        children.iter().map(|child| self.condition(child)).collect()
    }

    fn check_operand(&self, operator: Operator, operand: &Value) -> Result<(), String> {
        operator.check(operand)?;
        match (operator.test, operand.text()) {
            (Test::Regex, Some(pattern)) if !self.packed => self.compile_cache.regex(&pattern).map(drop),
            _ => Ok(()),
        }
    }

    pub fn field(&self, name: &Value) -> Result<FieldName> {
        let text = keys::string(name, "`field`")?;
        // A path may start with a quoted key, which would otherwise read as an expression.
        let expression = if text.starts_with("['") { None } else { Some(self.expression(name)?) };
        match expression {
            Some(expression) if expression.constant().is_none() => Ok(FieldName::Computed(expression)),
            _ => self.fixed_field(text).map(FieldName::Fixed).map_err(|why| Diagnostic::new(UNCODED, name.span, why)),
        }
    }

    fn count(&mut self, count: &Value) -> Result<Count> {
        keys::only(count, COUNT_KEYS, "a count")?;
        let name = count.find("name").map(|name| keys::string(name, "the name of a count")).transpose()?;
        let is_linked = ["linked", "from", "to"].iter().any(|key| count.find(key).is_some());
        let counted = match (count.find("field"), count.find("value")) {
            (None, None) if is_linked => Counted::Linked(self.linked(count, name.unwrap_or("default"))?),
            _ if is_linked => {
                return Err(Diagnostic::new(UNCODED, count.span, "a `linked` count takes no `field` and no `value`"));
            }
            (Some(written), None) => match self.field(written)? {
                FieldName::Fixed(field) if !field.is_countable() => {
                    let message = format!("a count needs an array's members: write `{}[*]`", field.text);
                    return Err(Diagnostic::new(UNCODED, written.span, message));
                }
                field => Counted::Field(field),
            },
            (None, Some(written)) => {
                let expression = self.expression(written)?;
                expression.constant().map(|value| keys::items(value, "the value of a count")).transpose()?;
                Counted::Value { expression, written: written.clone(), name: name.unwrap_or("default").into() }
            }
            _ => {
                return Err(Diagnostic::new(UNCODED, count.span, "a count needs one of `field`, `value` and `linked`"));
            }
        };
        self.counts.push(match &counted {
            Counted::Value { name, .. } | Counted::Linked(Linked { name, .. }) => Some(name.clone()),
            Counted::Field(_) => None,
        });
        let filter = count.find("where").map(|filter| self.condition(filter)).transpose();
        self.counts.pop();
        Ok(Count { counted, filter: filter? })
    }

    fn linked(&self, count: &Value, name: &str) -> Result<Linked> {
        let types = keys::required(count, "linked", "the count")?;
        let types = if types.as_array().is_some() {
            keys::texts(types)?
        } else {
            vec![keys::string(types, "`linked`")?.into()]
        };
        let (direction, written) = match (count.find("from"), count.find("to")) {
            (Some(field), None) => (Direction::From, field),
            (None, Some(field)) => (Direction::To, field),
            _ => {
                let message = "`linked` needs either `from`, their field that names this resource, or `to`, its field that names them";
                return Err(Diagnostic::new(UNCODED, count.span, message));
            }
        };
        let field = self
            .fixed_field(keys::string(written, "the field")?)
            .map_err(|why| Diagnostic::new(UNCODED, written.span, why))?;
        Ok(Linked { types, direction, field, name: name.into() })
    }

    pub fn expression(&self, value: &Value) -> Result<Expression> {
        let expression = Expression::compile(value, Dialect::Policy)?;
        let mut mistake = None;
        expression.visit_host_calls(&mut |call| {
            if let Err(why) = self.check_call(&call) {
                mistake.get_or_insert(Diagnostic::new(UNCODED, call.span, why));
            }
        });
        mistake.map_or(Ok(expression), Err)
    }

    fn check_call(&self, call: &HostCall<'_>) -> Result<(), String> {
        let name = call.arguments.first().and_then(Expression::constant).and_then(Value::as_str);
        match (call.function, name, self.parameters) {
            ("parameters", Some(name), Some(declared)) => {
                let names = || declared.iter().map(|parameter| &*parameter.name);
                if names().any(|declared| same_ignoring_case(declared, name)) {
                    return Ok(());
                }
                Err(format!("the parameter `{name}` is not declared{}", did_you_mean(name, names())))
            }
            // The text is printed, so it must not come from a document.
            ("unknown", None, _) => Err("`unknown` needs its reason as a quoted text".into()),
            ("field", Some(name), _) => self.fixed_field(name).map(drop),
            ("current", ..) if self.counts.is_empty() => Err("`current` belongs in the `where` of a count".into()),
            ("current", Some(name), _) => {
                let names = || self.counts.iter().flatten().map(|name| &**name);
                let is_path = self.counts.contains(&None) && name.contains(['[', '$']);
                if is_path || names().any(|count| same_ignoring_case(count, name)) {
                    return Ok(());
                }
                Err(format!("no count around this is named `{name}`{}", did_you_mean(name, names())))
            }
            ("current", ..) if call.arguments.is_empty() && self.counts.len() > 1 => {
                Err("in a nested count, `current` must name the count that it means".into())
            }
            _ => Ok(()),
        }
    }
}

fn clash(earlier: &Member, later: &Member) -> Diagnostic {
    let message = format!("`{}` and `{}` cannot share a condition; put two under `allOf`", earlier.key, later.key);
    Diagnostic::new(UNCODED, later.key_span, message)
}
