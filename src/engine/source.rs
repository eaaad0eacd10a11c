//! A file as the caller hands it over.

use bylaw_formats::salt;
use bylaw_model::codes::UNCODED;
use bylaw_model::diagnostic::{Diagnostic, Problems};
use bylaw_model::ids::FileId;
use bylaw_model::limits;
use bylaw_model::value::{Span, Value};
use bylaw_syntax::{Files, Parsed, Yaml, secrets};

#[derive(Clone, Debug, Default)]
pub struct Source {
    pub name: String,
    pub text: String,
    /// The format's name, where the caller knows it.
    pub format: Option<String>,
    /// It was found by walking a folder, so it may be of no interest.
    pub discovered: bool,
    /// `.gitignore` hides it, so it has no text and is only counted.
    pub hidden: bool,
    /// The text was made from a value, so its lines mean nothing to the user.
    pub generated: bool,
    /// Why the caller could not get the text.
    pub unreadable: Option<String>,
    /// Where the text is only some lines of a file of JSON Lines, the number of the first.
    pub first_line: Option<usize>,
}

pub struct Loaded {
    pub file: FileId,
    pub name: String,
    pub format: Option<String>,
    pub discovered: bool,
    pub parsed: Parsed,
}

impl Source {
    pub fn new(name: impl Into<String>, text: impl Into<String>) -> Self {
        Self { name: name.into(), text: text.into(), ..Self::default() }
    }

    /// A file as a [`bylaw_syntax::FileSystem`] gave it.
    pub fn opened(name: &str, content: Result<String, String>) -> Self {
        match content {
            Ok(text) => Self::new(name, text),
            Err(why) => Self { name: name.into(), unreadable: Some(why), ..Self::default() },
        }
    }

    /// The documents of a file that must hold some. An empty one is most often the output of a command that failed.
    pub fn load_filled(self, files: &mut Files, version: Yaml, problems: &Problems) -> Vec<Value> {
        let Some(Loaded { file, parsed, .. }) = self.load(files, version, problems) else { return Vec::new() };
        if parsed.documents.is_empty() {
            problems.error(Diagnostic::new(UNCODED, Span::whole(file), "the file is empty"));
        }
        parsed.documents
    }

    /// Parses the file, or reports why it cannot be.
    pub fn load(self, files: &mut Files, version: Yaml, problems: &Problems) -> Option<Loaded> {
        let Self { name, text, format, discovered, generated, unreadable, first_line, .. } = self;
        let too_large = text.len() > limits::FILE_SIZE as usize;
        let refusal = || format!("the file is larger than the limit of {} MB", limits::FILE_SIZE >> 20);
        let is_sls = salt::is_sls(&name) || format.as_deref() == Some(salt::FORMAT.name);
        // Most of a Salt tree is about other things, in Jinja that cannot be read.
        let text = if is_sls && discovered && !salt::mentions_azure_state(&text) { String::new() } else { text };
        let (text, jinja) = if is_sls && !too_large { salt::without_jinja(&text) } else { (text, None) };
        let file = files.add(&name, text, generated);
        files.number_last_from(first_line);
        if let Some(why) = unreadable.or_else(|| too_large.then(refusal)) {
            problems.error(Diagnostic::new(UNCODED, Span::whole(file), why));
            return None;
        }
        let text = &files.get(file)?.text;
        if let Some(at) = text.find(char::REPLACEMENT_CHARACTER) {
            let message = "a character may have been lost here (U+FFFD); if the file is not UTF-8, save it as UTF-8";
            problems.warn(crate::codes::LOST_CHARACTER, Span::new(file, at, at), message);
        }
        let mut parsed = salt::parse(file, files, version, jinja).map_err(|error| problems.error(error)).ok()?;
        // Bylaw's own files, which are YAML 1.2, are no documents.
        if version == Yaml::V1_1 {
            secrets::mask_file(file, &mut parsed, files);
        }
        Some(Loaded { file, name, format, discovered, parsed })
    }
}
