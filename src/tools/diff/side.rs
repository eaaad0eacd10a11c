//! Loads one side of a diff, which is the old or the new policies, and compiles it for comparing and for judging
//! documents.

use std::rc::Rc;

use bylaw_engine::{Engine, EngineOptions, Refusal, SharedFileSystem, Source};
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
    pub file_system: Option<SharedFileSystem>,
}

pub struct Side {
    pub path: String,
    sources: Vec<Source>,
    open: Option<SharedFileSystem>,
    pub engine: Rc<Engine>,
    pub objects: Vec<PolicyObject>,
}

impl Side {
    /// Compiles a side with the settings that both share, and adds its secrets to `secrets`.
    pub fn load(
        given: SideSources,
        settings: &EngineOptions,
        context: &Value,
        secrets: &mut Secrets,
    ) -> Result<Self, Refusal> {
        let open = given.file_system;
        let engine = Engine::new(with_settings(given.policies.clone(), open.clone(), settings))?;
        let objects = list_objects(&engine.compiled.library, &engine.compiled.files, context, secrets);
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
        settings: &EngineOptions,
    ) -> Result<Rc<Engine>, Refusal> {
        let borrowed = borrowed_built_ins(&self.engine.compiled.library, &other.engine.compiled.library);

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
        let engine = Engine::new(EngineOptions {
            effects: Object::new(effects).into(),
            dormant: dormant.iter().map(|object| object.name.to_string()).collect(),
            ..with_settings(sources, self.open.clone(), settings)
        })?;
        Ok(Rc::new(engine))
    }
}

fn with_settings(policies: Vec<Source>, open: Option<SharedFileSystem>, settings: &EngineOptions) -> EngineOptions {
    EngineOptions {
        policies,
        file_system: open,
        aliases: settings.aliases.clone(),
        roles: settings.roles.clone(),
        parameters: settings.parameters.clone(),
        bundled_names: settings.bundled_names.clone(),
        may_be_empty: true,
        ..EngineOptions::default()
    }
}
