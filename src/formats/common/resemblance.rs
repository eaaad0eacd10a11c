//! Whether a file that does not parse was meant to be a document of a known format. If so, its syntax error must be
//! reported and the file not skipped.

use bylaw_syntax::has_top_level_key;

use crate::FORMATS;

/// A file that does not parse, in which a format looks for signs that it is its own.
pub struct UnparsedFile<'a> {
    lower_case_name: String,
    pub text: &'a str,
    /// The text from its first brace, since a program's messages may have been saved ahead of its JSON.
    json: &'a str,
}

impl UnparsedFile<'_> {
    pub fn name_ends_with(&self, endings: &[&str]) -> bool {
        endings.iter().any(|ending| self.lower_case_name.ends_with(ending))
    }

    /// Whether the file has any of these top-level keys. Use it for keys that only one format has.
    pub fn has_any_key(&self, keys: &[&str]) -> bool {
        keys.iter().any(|key| has_top_level_key(self.text, key) || has_top_level_key(self.json, key))
    }

    /// Whether the file has a top-level key and contains one of `texts`. Use it for a key that other formats have too.
    pub fn has_key_and_text(&self, key: &str, texts: &[&str]) -> bool {
        self.has_any_key(&[key]) && texts.iter().any(|text| self.text.contains(text))
    }
}

pub fn resembles_document(file_name: &str, text: &str) -> bool {
    // UTF-16 with no byte order mark has a NUL beside each letter.
    let text = &text.replace('\0', "");
    let lower_case_name = file_name.to_ascii_lowercase();
    let json = if lower_case_name.ends_with(".json") { text.trim_start_matches(|c| c != '{') } else { "" };
    let file = UnparsedFile { lower_case_name, text, json };
    FORMATS.iter().any(|format| (format.resembles)(&file))
}
