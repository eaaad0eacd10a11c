//! Changes that keep an input well formed, so that most runs get past the parser. libFuzzer makes the others.

use fastrand::Rng;
use libfuzzer_sys::fuzzer_mutate;
use serde_json::{Value, json};

/// The ends of each width, since `usize` has 32 bits in WebAssembly, and of the calendar.
const NUMBERS: &str = "0 1 -1 2 31 32 33 64 127 128 129 255 256 800 9999 10000 65536 262143 16777215 2147483647 \
                       -2147483648 4294967295 4294967296 253402300799 9223372036854775807 -9223372036854775808";
/// Some change their length with their case.
const TEXTS: &[&str] = &["", " ", "*", "/", ":", ".", "é", "İ", "ß", "😀", "\u{2028}", "${", "[", "{0}", "%", "\\"];

pub fn mutate(data: &mut [u8], size: usize, most: usize, seed: u32) -> usize {
    let random = &mut Rng::with_seed(seed.into());
    let changed = std::str::from_utf8(&data[..size]).ok().and_then(|text| match random.u8(..4) {
        0 => None,
        1 => change_word(text, random),
        _ => change_tree(text, random),
    });
    match changed.filter(|text| text.len() <= most) {
        Some(text) => {
            data[..text.len()].copy_from_slice(text.as_bytes());
            text.len()
        }
        None => fuzzer_mutate(data, size, most),
    }
}

fn number(random: &mut Rng) -> &'static str {
    random.choice(Vec::from_iter(NUMBERS.split(' '))).unwrap()
}

fn change_word(text: &str, random: &mut Rng) -> Option<String> {
    let words = Vec::from_iter(text.split(|it: char| !it.is_alphanumeric()).filter(|word| !word.is_empty()));
    let word = *random.choice(&words)?;
    let new = match random.u8(..3) {
        _ if word.bytes().all(|byte| byte.is_ascii_digit()) => number(random),
        0 => random.choice(TEXTS)?,
        _ => random.choice(&words)?,
    };
    let start = word.as_ptr().addr() - text.as_ptr().addr();
    Some([&text[..start], new, &text[start + word.len()..]].concat())
}

fn change_tree(text: &str, random: &mut Rng) -> Option<String> {
    let mut files = Vec::from_iter(text.split('\0').map(String::from));
    let file = random.choice(&mut files)?;
    let start = file.find('{')?;
    let mut tree: Value = serde_json::from_str(&file[start..]).ok()?;
    let other = descend(&mut tree, random).clone();
    let node = descend(&mut tree, random);
    *node = match (random.u8(..8), node.take()) {
        (0, _) => number(random).parse().ok()?,
        (1, _) => random.choice([json!(null), json!(true), json!([]), json!({}), json!(1e308), json!("")])?,
        (2, old) => json!([old, other]),
        (3..6, Value::String(text)) => {
            let (size, mut bytes) = (text.len(), text.into_bytes());
            let most = size + 64;
            bytes.resize(most, 0);
            let size = mutate(&mut bytes, size, most, random.u32(..));
            String::from_utf8_lossy(&bytes[..size]).into()
        }
        (3..6, Value::Object(mut members)) => {
            match other {
                Value::Object(more) => members.extend(more),
                _ => members.retain(|_, _| random.u8(..4) > 0),
            }
            members.into()
        }
        _ => other,
    };
    file.replace_range(start.., &tree.to_string());
    Some(files.join("\0"))
}

fn descend<'a>(node: &'a mut Value, random: &mut Rng) -> &'a mut Value {
    let count = node.as_array().map(Vec::len).or(node.as_object().map(|members| members.len())).unwrap_or(0);
    if count == 0 || random.u8(..8) == 0 {
        return node;
    }
    let index = random.usize(..count);
    match node {
        Value::Array(items) => descend(&mut items[index], random),
        Value::Object(members) => descend(members.values_mut().nth(index).unwrap(), random),
        leaf => leaf,
    }
}
