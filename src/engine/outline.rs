//! Data and policies with the place of every value, for tools that judge nothing themselves.

use bylaw_model::diagnostic::Problems;
use bylaw_model::value::{Span, Value};
use bylaw_policy::Library;
use bylaw_report::Problem;
use bylaw_syntax::{Files, Yaml};

use crate::policies::load_sources;
use crate::policies::policy_files::PolicyFiles;
use crate::{Opener, Refusal, Source};

/// The documents of a JSON or YAML file, as a JSON list of outlines.
pub fn outline_data(source: Source) -> Result<String, Refusal> {
    let (mut files, problems) = (Files::default(), Problems::default());
    let documents = source.load(&mut files, Yaml::V1_2, &problems).map(|loaded| loaded.parsed.documents);
    Refusal::unless_clean(Problem::locate_all(&problems, &files))?;
    let mut writer = Writer { files: &files, out: "[".into() };
    for document in &documents.unwrap_or_default() {
        writer.open(document.span, Span::NONE);
        writer.content(document);
    }
    Ok(writer.out + "]")
}

/// The `properties` of each definition and initiative, as a JSON list of outlines with a `name` and a `kind`. Nothing is
/// bound, so no parameter needs a value, and a mistake in one policy does not hide the others.
pub fn outline_policies(sources: Vec<Source>, open: Option<Opener>) -> (String, Vec<Problem>) {
    let (mut files, mut library, problems) = (PolicyFiles::new(open), Library::default(), Problems::default());
    load_sources(sources, &mut files, &mut library, &problems);
    let mut writer = Writer { files: &files.texts, out: "[".into() };
    let definitions = library.definitions.iter().map(|it| (&it.header, "definition"));
    for (header, kind) in definitions.chain(library.initiatives.iter().map(|it| (&it.header, "initiative"))) {
        writer.open(header.span, Span::NONE);
        writer.text("name", &header.name);
        writer.text("kind", kind);
        writer.content(&header.written);
    }
    (writer.out + "]", Problem::locate_all(&problems, &files.texts))
}

/// An outline has a `line`, a `column`, a `file` unless that is its parent's, and `items`, `members` or `json`.
struct Writer<'a> {
    files: &'a Files,
    out: String,
}

impl Writer<'_> {
    fn open(&mut self, span: Span, parent: Span) {
        let location = self.files.locate(span);
        self.out += if self.out.ends_with('}') { ",{" } else { "{" };
        if let (Some(line), Some(column)) = (location.line, location.column) {
            self.out += &format!("\"line\":{line},\"column\":{column},");
        }
        if span.file != parent.file && !location.file.is_empty() {
            self.text("file", &location.file);
        }
    }

    fn text(&mut self, key: &str, text: &str) {
        self.out += &format!("\"{key}\":{},", Value::from(text));
    }

    fn content(&mut self, value: &Value) {
        if let Some(items) = value.as_array() {
            self.out += "\"items\":[";
            for item in items {
                self.open(item.span, value.span);
                self.content(item);
            }
            self.out += "]}";
        } else if value.as_object().is_some() {
            self.out += "\"members\":[";
            for member in value.members() {
                self.open(member.key_span, value.span);
                self.text("key", &member.key);
                self.out += "\"value\":";
                self.open(member.value.span, value.span);
                self.content(&member.value);
                self.out += "}";
            }
            self.out += "]}";
        } else {
            // As text, so that JavaScript rounds no number.
            self.text("json", &value.to_string());
            let is_multiline = self.files.written(value.span).is_some_and(|text| text.contains('\n'));
            self.out += if is_multiline { "\"multiline\":true}" } else { "\"multiline\":false}" };
        }
    }
}
