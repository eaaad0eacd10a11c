//! Questions about who can do what.

mod diff;

use std::collections::BTreeSet;
use std::rc::Rc;

use bylaw_iam::{Authorizer, Binding, Decision, Groups, Inputs, Privilege, Query, Response, Zones};
use bylaw_model::codes::UNCODED;
use bylaw_model::diagnostic::{Problems, Severity};
use bylaw_model::value::{Object, Span, Value};
use bylaw_report::{AccessAnswer, Holder, ListedBinding, Problem, Summary};
use bylaw_syntax::{Files, Yaml};
use serde::Deserialize;

use crate::access::diff::UnreadFiles;
use crate::documents::Documents;
use crate::{Options, Refusal, Source};

/// What the documents do not say themselves.
#[derive(Default)]
pub struct Directory {
    pub roles: Vec<Source>,
    pub groups: Vec<Source>,
    /// Without it, a condition that names a time zone fails.
    pub zones: Option<Zones>,
}

impl Directory {
    /// A mistake here stops the run: with a role or a group missing, answers would be about another estate.
    pub fn load(self) -> Result<LoadedDirectory, Refusal> {
        let (mut files, problems, mut groups) = (Files::default(), Problems::default(), Groups::default());
        let mut documents = |sources: Vec<Source>| -> Vec<Value> {
            sources.into_iter().flat_map(|source| source.load_filled(&mut files, Yaml::V1_2, &problems)).collect()
        };
        let roles = documents(self.roles).iter().map(Value::placeless).collect();
        for document in documents(self.groups) {
            groups.load(&document).unwrap_or_else(|error| problems.error(error));
        }
        let warnings = Refusal::unless_clean(Problem::locate_all(&problems, &files))?;
        Ok(LoadedDirectory { warnings, roles, groups: groups.into(), zones: self.zones.unwrap_or_else(no_zones) })
    }
}

fn no_zones() -> Zones {
    Rc::new(|_, _| None)
}

pub struct LoadedDirectory {
    roles: Vec<Value>,
    groups: Rc<Groups>,
    zones: Zones,
    warnings: Vec<Problem>,
}

impl LoadedDirectory {
    pub fn authorizers(&self, documents: &Documents, context: &Value) -> Vec<Box<dyn Authorizer>> {
        let Self { roles, groups, zones, warnings } = self;
        let (deployments, problems) = (&documents.deployments, &documents.problems);
        // Their files are not among the documents', so the place goes in the text.
        warnings.iter().for_each(|warning| problems.warn(UNCODED, Span::NONE, warning.to_string()));
        bylaw_iam::read_authorizers(&Inputs { deployments, roles, groups, context, zones, problems })
    }
}

/// It has either an action or a role.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "AccessQuestion"))]
pub struct AccessRequest {
    pub principal: Option<String>,
    pub action: Option<String>,
    pub role: Option<String>,
    pub resource: Option<String>,
    /// The request's attributes. What it lacks is unknown.
    #[cfg_attr(feature = "schema", schemars(extend("tsType" = "object")))]
    pub context: Value,
}

impl AccessRequest {
    fn privilege(&self) -> Result<Privilege, Refusal> {
        match (self.action.as_deref(), self.role.as_deref()) {
            (Some(action), None) => Ok(Privilege::Action(action.into())),
            (None, Some(role)) => Ok(Privilege::Role(role.into())),
            _ => Err(Refusal::new("a question needs either an action or a role")),
        }
    }

    fn resource(&self) -> Result<&str, Refusal> {
        self.resource.as_deref().ok_or_else(|| Refusal::new("a question needs a resource"))
    }
}

pub struct Access {
    pub authorizers: Vec<Box<dyn Authorizer>>,
    pub files: Files,
    pub context: Value,
    pub version: bylaw_iam::Version,
    /// Something that deploys was not read, and may grant anything.
    has_unread_resources: bool,
    pub problems: Vec<Problem>,
    pub summary: Summary,
}

impl Access {
    pub fn new(sources: Vec<Source>, options: Options, directory: Directory) -> Result<Self, Refusal> {
        let (directory, context) = (directory.load()?, options.context.clone());
        let unread_files = UnreadFiles::new(&sources, &options);
        let documents = Documents::read(sources, options, &drop)?;
        // Asked first, since reading the estates adds a gap for each single grant that is not modelled.
        let has_unread_resources = documents.problems.has_gap();
        let authorizers = directory.authorizers(&documents, &context);
        check_context(&authorizers, &context)?;
        let Documents { files, deployments, problems, mut summary, .. } = documents;
        let problems = Problem::locate_all(&problems, &files);
        summary.count_problems(&problems);
        let version = unread_files.version(&files, &deployments, &authorizers, &problems);
        Ok(Self { authorizers, files, context, version, has_unread_resources, problems, summary })
    }

    pub fn bindings(&self) -> Vec<ListedBinding> {
        self.authorizers
            .iter()
            .flat_map(|authorizer| authorizer.bindings())
            .map(|it| ListedBinding::new(it, &self.files))
            .collect()
    }

    pub fn can(&self, question: &AccessRequest) -> Result<AccessAnswer, Refusal> {
        let principal = question.principal.as_deref().ok_or_else(|| Refusal::new("a question needs a principal"))?;
        let (privilege, resource, context) =
            (question.privilege()?, question.resource()?, self.context_with(&question.context)?);
        bylaw_iam::check_privilege(&self.authorizers, &privilege).map_err(Refusal::new)?;
        let mut answer = self.decide(&Query { principal, privilege: &privilege, resource, context: &context });
        if answer.decision == Decision::ImplicitDeny {
            let strangers = [principal, resource].into_iter().filter(|name| !self.knows(name));
            answer.needs.extend(strangers.map(|name| format!("nothing in these inputs is called `{name}`")));
            answer.needs.extend(self.gaps().map(Problem::to_string));
            if self.has_unread_resources {
                answer.decision = Decision::Unknown;
            }
        }
        if answer.decision != Decision::ExplicitDeny && self.summary.errors > 0 {
            answer.decision = Decision::Unknown;
            answer.needs.push("a document could not be read, and may grant or deny it".into());
        }
        Ok(answer)
    }

    /// Those who can or may, the most certain first.
    pub fn who_can(&self, question: &AccessRequest) -> Result<Vec<Holder>, Refusal> {
        let (privilege, resource, context) =
            (question.privilege()?, question.resource()?, self.context_with(&question.context)?);
        bylaw_iam::check_privilege(&self.authorizers, &privilege).map_err(Refusal::new)?;
        let principals = BTreeSet::from_iter(self.authorizers.iter().flat_map(|authorizer| authorizer.principals()));
        let holder = |principal: Rc<str>| {
            let answer =
                self.decide(&Query { principal: &principal, privilege: &privilege, resource, context: &context });
            (answer.decision > Decision::ExplicitDeny).then_some(Holder { principal, answer })
        };
        let mut holders: Vec<Holder> = principals.into_iter().filter_map(holder).collect();
        holders.sort_by_key(|holder| std::cmp::Reverse(holder.answer.decision));
        Ok(holders)
    }

    pub fn knows(&self, name: &str) -> bool {
        self.authorizers.iter().any(|authorizer| authorizer.knows(name))
    }

    fn gaps(&self) -> impl Iterator<Item = &Problem> {
        self.problems.iter().filter(|problem| problem.severity == Severity::Gap)
    }

    /// A question is about one cloud, to which the others answer that nothing grants it.
    fn decide(&self, query: &Query<'_>) -> AccessAnswer {
        let answers = self.authorizers.iter().map(|authorizer| (&**authorizer, authorizer.decide(query)));
        match answers.max_by_key(|(_, answer)| (answer.decision, answer.needs.len())) {
            Some((authorizer, answer)) => self.explain(authorizer.bindings(), answer),
            None => AccessAnswer { decision: Decision::ImplicitDeny, by: Vec::new(), needs: Vec::new() },
        }
    }

    pub fn explain(&self, bindings: &[Binding], Response { decision, by, needs }: Response) -> AccessAnswer {
        let by = by.iter().filter_map(|position| bindings.get(*position));
        AccessAnswer { decision, by: by.map(|binding| ListedBinding::new(binding, &self.files)).collect(), needs }
    }

    /// A question's context over that of the documents.
    fn context_with(&self, own: &Value) -> Result<Value, Refusal> {
        if !own.is_nothing() && own.as_object().is_none() {
            return Err(Refusal::new("the context must be an object"));
        }
        check_context(&self.authorizers, own)?;
        let is_kept = |key: &str| own.as_object().is_none_or(|own| own.member(key, false).is_none());
        let kept = self.context.members().iter().filter(|member| is_kept(&member.key));
        Ok(Object::new(own.members().iter().chain(kept).cloned().collect()).into())
    }
}

fn check_context(authorizers: &[Box<dyn Authorizer>], context: &Value) -> Result<(), Refusal> {
    authorizers
        .iter()
        .try_for_each(|authorizer| bylaw_iam::check_context(authorizer.cloud(), context))
        .map_err(Refusal::new)
}

/// The value of an IAM condition in a complete context.
pub fn evaluate_condition(language: &str, text: &str, context: &Value, zones: &Zones) -> Result<Value, Refusal> {
    let value = match language {
        "cel" => bylaw_iam::check_context(bylaw_iam::Cloud::Gcp, context)
            .and_then(|()| bylaw_iam::cel::Program::parse(text))
            .and_then(|program| program.evaluate(context, zones)),
        "azure" => bylaw_iam::check_context(bylaw_iam::Cloud::Azure, context)
            .and_then(|()| bylaw_iam::azure::evaluate_condition(text, context)),
        other => Err(format!("there is no condition language `{other}`; use `cel` or `azure`")),
    };
    value.map_err(Refusal::new)
}

/// AWS's decision on one request, given every policy that bears on it.
pub fn simulate_aws(input: &Value) -> Result<impl serde::Serialize + use<>, Refusal> {
    bylaw_iam::aws::simulate(input).map_err(Refusal::new)
}
