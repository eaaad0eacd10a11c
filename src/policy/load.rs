//! Finding the policies in a document, in each shape that users keep them in.

use std::rc::Rc;

use super::{Definition, Vocabulary, keys};
use crate::error::{Error, Problems, Result, did_you_mean};
use crate::value::Value;

/// Where a policy document came from.
#[derive(Clone, Copy)]
pub struct Origin<'a> {
    pub file_name: &'a str,
    /// It was found in a folder, where other files may lie beside the policies.
    pub discovered: bool,
}

/// Everything that was loaded, whether or not it will be evaluated.
#[derive(Default)]
pub struct Library {
    pub vocabulary: Vocabulary,
    pub definitions: Vec<Rc<Definition>>,
}

impl Library {
    pub fn load(&mut self, document: &Value, origin: Origin<'_>, problems: &Problems) {
        let listed = document.as_array().or_else(|| document.find("value")?.as_array());
        for entry in listed.unwrap_or(std::slice::from_ref(document)) {
            if let Err(error) = self.load_entry(entry, origin) {
                problems.error(error);
            }
        }
    }

    fn load_entry(&mut self, entry: &Value, origin: Origin<'_>) -> Result<()> {
        let properties = entry.find("properties").unwrap_or(entry);
        if !resembles_policy(entry) && !resembles_policy(properties) {
            let message = "this is not a policy: it has no `policyRule`, and no `if` and `then`";
            return if origin.discovered { Ok(()) } else { Err(Error::new(entry.span, message)) };
        }
        let name = keys::optional_text(entry, "name").unwrap_or_else(|| file_stem(origin.file_name).into());
        self.definitions.push(Rc::new(Definition::compile(name, properties, &self.vocabulary)?));
        Ok(())
    }
}

/// Generous, so that a policy with a misspelt key is an error and not a file that is passed over.
fn resembles_policy(object: &Value) -> bool {
    object.members().iter().any(|member| {
        let is_rule = member.value.find("if").is_some() && member.value.find("then").is_some();
        let is_part = ["if", "then"].iter().any(|key| key.eq_ignore_ascii_case(&member.key));
        is_part || is_rule || !did_you_mean(&member.key, ["policyRule"]).is_empty()
    })
}

fn file_stem(path: &str) -> &str {
    let name = path.rsplit(['/', '\\']).next().unwrap_or(path);
    name.rsplit_once('.').map_or(name, |(stem, _)| stem)
}
