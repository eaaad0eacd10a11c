//! One side of a diff: its policies, compiled to be compared and then to be judged.

use std::rc::Rc;

use bylaw_engine::{Engine, Opener, Policies, Refusal, Source};
use bylaw_model::maps::HashSet;
use bylaw_model::value::{Object, Value};

use super::inventory::{PolicyObject, list_objects};
use super::references::borrowed_built_ins;
use super::result::ObjectKind;
use super::secrets::Secrets;

/// The policies of one side.
pub struct SideSources {
    /// The file or the folder, as the user named it.
    pub path: String,
    pub policies: Vec<Source>,
    pub open: Option<Opener>,
}

pub struct Side {
    pub path: String,
    sources: Vec<Source>,
    open: Option<Opener>,
    pub engine: Rc<Engine>,
    pub objects: Vec<PolicyObject>,
}

impl Side {
    /// Compiles a side with the settings that both share, and adds its secrets to `secrets`.
    pub fn load(
        given: SideSources,
        settings: &Policies,
        context: &Value,
        secrets: &mut Secrets,
    ) -> Result<Self, Refusal> {
        let open = given.open;
        let engine = Engine::new(with_settings(given.policies.clone(), open.clone(), settings))?;
        let objects = list_objects(&engine.0.library, &engine.0.files, context, secrets);
        Ok(Self { path: given.path, sources: given.policies, open, engine: Rc::new(engine), objects })
    }

    pub fn has_assignments(&self) -> bool {
        self.objects.iter().any(|object| object.kind == ObjectKind::Assignment)
    }

    /// The side as it is judged: with the built-ins that it borrows from the other, and with the chosen effects.
    /// The `dormant` policies apply only through an assignment.
    pub fn engine_for_judging(
        &self,
        other: &Side,
        dormant: &[&PolicyObject],
        settings: &Policies,
    ) -> Result<Rc<Engine>, Refusal> {
        let borrowed = borrowed_built_ins(&self.engine.0.library, &other.engine.0.library);

        // The chosen effects may also be for packs, or for policies that only the other side has.
        let mut names: HashSet<String> = self.objects.iter().map(|object| object.name.to_lowercase()).collect();
        names.extend(borrowed.iter().filter_map(|policy| policy.get("name")?.as_str()).map(str::to_lowercase));
        let mut effects = settings.effects.members().to_vec();
        effects.retain(|effect| names.contains(&effect.key.to_lowercase()));

        if borrowed.is_empty() && dormant.is_empty() && effects.is_empty() {
            return Ok(self.engine.clone());
        }
        let mut sources = self.sources.clone();
        let built_ins = Source::new(format!("the built-ins of {}", other.path), Value::from(borrowed).to_string());
        sources.push(Source { generated: true, ..built_ins });
        let engine = Engine::new(Policies {
            effects: Object::new(effects).into(),
            dormant: Some(dormant.iter().map(|object| object.name.to_string()).collect()),
            ..with_settings(sources, self.open.clone(), settings)
        })?;
        Ok(Rc::new(engine))
    }
}

fn with_settings(policies: Vec<Source>, open: Option<Opener>, settings: &Policies) -> Policies {
    Policies {
        policies,
        open,
        aliases: settings.aliases.clone(),
        roles: settings.roles.clone(),
        parameters: settings.parameters.clone(),
        bundled: settings.bundled.clone(),
        dormant: Some(Vec::new()),
        ..Policies::default()
    }
}
