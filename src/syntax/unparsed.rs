//! Heuristics for JSON or YAML text that does not parse, used to tell what kind of file it was meant to be.

/// In YAML, whether a line starts with the key, or has it as far in as the first line is.
/// JSON's indentation means nothing, so there the key may be at any depth.
pub fn has_top_level_key(text: &str, key: &str) -> bool {
    let text = text.trim_start_matches('\u{feff}');
    let is_json = ["{", "[", "//", "/*"].iter().any(|opener| text.trim_start().starts_with(opener));
    let has_content = |line: &&str| !matches!(line.trim(), "" | "---") && !line.trim_start().starts_with('#');
    let first_line = text.lines().find(has_content).unwrap_or_default();
    let margin = first_line.strip_suffix(first_line.trim_start()).unwrap_or_default();
    text.match_indices(key).any(|(start, _)| {
        let (Some(before), Some(after)) = (text.get(..start), text.get(start + key.len()..)) else { return false };
        let (before, after) = (before.trim_end_matches(['"', '\'']), after.trim_start_matches(['"', '\'']));
        let outdented = before.strip_suffix(margin).unwrap_or(before);
        let starts_line = outdented.is_empty() || outdented.ends_with(['\n', '\r']);
        let starts_member = is_json && before.ends_with([' ', '\t', '{', ',']);
        (starts_line || starts_member) && after.trim_start_matches([' ', '\t']).starts_with(':')
    })
}

/// Whether the text fails to parse at an offset because it is the input of a template engine, such as Go's, Jinja,
/// ERB or Terraform's.
pub fn is_template_at(text: &str, offset: usize) -> bool {
    const MARKS: [&str; 5] = ["{{", "{%", "%{", "<%", "${"];
    let mut end = 0;
    for line in text.split_inclusive('\n') {
        end += line.len();
        // CloudFormation has `${` and `{{resolve:` of its own, in lines that may be broken for another reason.
        if end > offset && (line.contains("{%") || line.contains("<%") || has_action(line)) {
            return true;
        }
        if MARKS.iter().any(|mark| line.starts_with(mark) || (end > offset && line.trim_start().starts_with(mark))) {
            return true;
        }
        if end > offset {
            break;
        }
    }
    false
}

fn has_action(line: &str) -> bool {
    // In `{{"a": 1}}`, a brace of JSON was typed twice.
    let is_member = |rest: &str| {
        let after_key = rest.trim_start().strip_prefix('"').and_then(|key| key.split_once('"'));
        after_key.is_some_and(|(_, after)| after.trim_start().starts_with(':'))
    };
    line.split("{{").skip(1).any(|rest| rest.contains("}}") && !rest.starts_with("resolve:") && !is_member(rest))
}
