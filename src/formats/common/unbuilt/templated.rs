//! Finds the files whose names say that a template engine renders them, such as `stack.yaml.j2`.

use bylaw_model::maps::HashSet;

use super::{SourceFile, Unbuilt, UnbuiltSources};
use crate::resembles_document;

pub const ADVICE: &str = "this is a template for another program, and was not checked; render it and check the output";

const EXTENSIONS: [&str; 8] = ["erb", "gotmpl", "j2", "jinja", "jinja2", "tftpl", "tmpl", "tpl"];

pub(super) fn find(files: &[SourceFile<'_>], found: &mut UnbuiltSources) {
    let parts: HashSet<usize> = found.unbuilt.iter().flat_map(|it| it.parts.iter().copied()).collect();
    for (position, file) in super::candidates(files) {
        let Some((rendered_name, extension)) = file.name.rsplit_once('.') else { continue };
        let is_templated = EXTENSIONS.iter().any(|known| known.eq_ignore_ascii_case(extension));
        if !is_templated || file.is_named || parts.contains(&position) {
            continue;
        }
        if resembles_document(rendered_name, file.text) {
            found.unbuilt.push(Unbuilt::new(position, ADVICE));
        } else {
            found.built.insert(position);
        }
    }
}
