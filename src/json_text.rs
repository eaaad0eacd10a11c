//! Writes reports and values as JSON. In a module built for size, serde_json's generic writer takes a fifth of a run,
//! and it would let a document's control characters through to a terminal.

use std::fmt::Error;

use serde::ser::{self, Serialize};

#[derive(Clone, Copy, PartialEq)]
pub enum Style {
    Compact = ALWAYS as isize,
    /// Compact and all ASCII, which JavaScript decodes several times faster.
    #[cfg(any(test, target_arch = "wasm32"))]
    Ascii = (ALWAYS | WIDE) as isize,
    /// Indented, and with every control character escaped.
    Pretty = (ALWAYS | CONTROL) as isize,
}

/// Why a byte may start a character that is escaped.
const ALWAYS: u8 = 1;
const CONTROL: u8 = 2;
const WIDE: u8 = 4;

#[inline(always)]
fn class_of(byte: u8) -> u8 {
    match byte {
        0..0x20 | b'"' | b'\\' => ALWAYS,
        0x20..0x7f => 0,
        0x7f => CONTROL,
        0xc2 => CONTROL | WIDE,
        _ => WIDE,
    }
}

/// Whether none of eight bytes is of any class. Each subtraction borrows a top bit only at or after such a byte.
#[inline(always)]
fn is_plain(bytes: [u8; 8]) -> bool {
    const EACH: u64 = u64::from_le_bytes([1; 8]);
    let word = u64::from_le_bytes(bytes);
    let (quotes, backslashes) = (word ^ (EACH * b'"' as u64), word ^ (EACH * b'\\' as u64));
    let low = word.wrapping_sub(EACH * 0x20) | quotes.wrapping_sub(EACH) | backslashes.wrapping_sub(EACH);
    (low | word | word.wrapping_add(EACH)) & (EACH * 0x80) == 0
}

pub fn json_text(value: &(impl Serialize + ?Sized), style: Style) -> String {
    let mut writer = Writer { bytes: Vec::new(), length: 0, style, depth: 0, is_first: true };
    let written = value.serialize(&mut writer);
    writer.finish(written)
}

struct Writer {
    /// Longer than the text, so that a short piece is copied with no call out of the module.
    bytes: Vec<u8>,
    length: usize,
    style: Style,
    depth: usize,
    /// The innermost container has no item yet.
    is_first: bool,
}

impl Writer {
    fn finish(mut self, written: Written) -> String {
        self.bytes.truncate(written.map_or(0, |()| self.length));
        String::from_utf8(self.bytes).unwrap_or_default()
    }

    /// Copies up to the first byte of one of these classes, and returns how many bytes are left.
    #[inline(never)]
    fn copy(&mut self, mut text: &[u8], classes: u8) -> usize {
        let end = self.length + text.len();
        while end > self.bytes.len() {
            self.bytes.extend_from_slice(if end < 256 { &[0; 128] } else { &[0; 2048] });
        }
        let mut room = self.bytes.get_mut(self.length..).unwrap_or_default();
        while let Some((word, rest)) = text.split_first_chunk()
            && (classes == 0 || is_plain(*word))
        {
            let Some((slots, free)) = std::mem::take(&mut room).split_first_chunk_mut() else { break };
            (*slots, text, room) = (*word, rest, free);
        }
        while let ([byte, rest @ ..], [slot, free @ ..]) = (text, room)
            && class_of(*byte) & classes == 0
        {
            (*slot, text, room) = (*byte, rest, free);
        }
        self.length = end - text.len();
        text.len()
    }

    fn put(&mut self, text: &str) -> Written {
        self.copy(text.as_bytes(), 0);
        Ok(())
    }

    fn string(&mut self, mut text: &str) -> Written {
        self.put("\"")?;
        while let left @ 1.. = self.copy(text.as_bytes(), self.style as u8) {
            let mut rest = text.get(text.len() - left..).ok_or(Error)?.chars();
            self.escape(rest.next().ok_or(Error)?)?;
            text = rest.as_str();
        }
        self.put("\"")
    }

    fn escape(&mut self, character: char) -> Written {
        match character {
            '"' => self.put("\\\""),
            '\\' => self.put("\\\\"),
            '\n' => self.put("\\n"),
            '\r' => self.put("\\r"),
            '\t' => self.put("\\t"),
            '\u{8}' => self.put("\\b"),
            '\u{c}' => self.put("\\f"),
            '\u{a0}'.. if self.style == Style::Pretty => self.put(character.encode_utf8(&mut [0; 4])),
            _ => character.encode_utf16(&mut [0; 2]).iter().try_for_each(|unit| self.unit(*unit)),
        }
    }

    fn unit(&mut self, unit: u16) -> Written {
        let digit = |shift: u16| match (unit >> shift & 15) as u8 {
            low @ 0..10 => b'0' + low,
            high => b'a' + high - 10,
        };
        self.copy(&[b'\\', b'u', digit(12), digit(8), digit(4), digit(0)], 0);
        Ok(())
    }

    fn new_line(&mut self) -> Written {
        const LINE: &str = "\n                ";
        let mut width = 1 + 2 * self.depth;
        self.put(LINE.get(..width).unwrap_or(LINE))?;
        while width > LINE.len() {
            self.put("  ")?;
            width -= 2;
        }
        Ok(())
    }

    fn open(&mut self, bracket: &str) -> Result<&mut Self, Error> {
        (self.depth, self.is_first) = (self.depth + 1, true);
        self.put(bracket).map(|()| self)
    }

    fn item(&mut self) -> Written {
        if !std::mem::replace(&mut self.is_first, false) {
            self.put(",")?;
        }
        if self.style == Style::Pretty { self.new_line() } else { Ok(()) }
    }

    fn colon(&mut self) -> Written {
        self.put(if self.style == Style::Pretty { ": " } else { ":" })
    }

    fn key(&mut self, key: &str) -> Written {
        self.item()?;
        self.string(key)?;
        self.colon()
    }

    fn close(&mut self, bracket: &str) -> Written {
        self.depth -= 1;
        if !std::mem::replace(&mut self.is_first, false) && self.style == Style::Pretty {
            self.new_line()?;
        }
        self.put(bracket)
    }
}

type Written = Result<(), Error>;

/// Each line is a method of serde's, and its body.
macro_rules! methods {
    ($writer:ident; $($name:ident $(<$generic:ident>)? ($($argument:tt: $type:ty),*) $(-> $answer:ty)? => $body:expr;)*) => {$(
        fn $name $(<$generic: Serialize + ?Sized>)? (self, $($argument: $type),*) -> Result<($($answer)?), Error> {
            let $writer = self;
            $body
        }
    )*};
}

/// A variant that holds data is written as that data, as if its enum were `untagged`.
#[allow(unused_parens, unused_variables)]
impl ser::Serializer for &mut Writer {
    type Ok = ();
    type Error = Error;
    type SerializeSeq = Self;
    type SerializeTuple = Self;
    type SerializeMap = Self;
    type SerializeStruct = Self;
    type SerializeTupleStruct = Self;
    type SerializeTupleVariant = Self;
    type SerializeStructVariant = Self;

    methods! { out;
        serialize_bool(value: bool) => out.put(if value { "true" } else { "false" });
        serialize_i8(value: i8) => out.serialize_i64(value.into());
        serialize_i16(value: i16) => out.serialize_i64(value.into());
        serialize_i32(value: i32) => out.serialize_i64(value.into());
        serialize_i64(value: i64) => out.put(itoa::Buffer::new().format(value));
        serialize_u8(value: u8) => out.serialize_u64(value.into());
        serialize_u16(value: u16) => out.serialize_u64(value.into());
        serialize_u32(value: u32) => out.serialize_u64(value.into());
        serialize_u64(value: u64) => out.put(itoa::Buffer::new().format(value));
        serialize_f32(value: f32) => out.serialize_f64(value.into());
        serialize_f64(value: f64) => out.put(&serde_json::to_string(&value).map_err(|_| Error)?);
        serialize_char(value: char) => out.string(value.encode_utf8(&mut [0; 4]));
        serialize_str(value: &str) => out.string(value);
        serialize_bytes(value: &[u8]) => out.collect_seq(value);
        serialize_none() => out.put("null");
        serialize_some<T>(value: &T) => value.serialize(out);
        serialize_unit() => out.put("null");
        serialize_unit_struct(_: &'static str) => out.put("null");
        serialize_unit_variant(_: &'static str, _: u32, name: &'static str) => out.string(name);
        serialize_newtype_struct<T>(_: &'static str, value: &T) => value.serialize(out);
        serialize_newtype_variant<T>(_: &'static str, _: u32, _: &'static str, value: &T) => value.serialize(out);
        serialize_seq(_: Option<usize>) -> Self => out.open("[");
        serialize_tuple(_: usize) -> Self => out.open("[");
        serialize_map(_: Option<usize>) -> Self => out.open("{");
        serialize_struct(_: &'static str, _: usize) -> Self => out.open("{");
        serialize_tuple_struct(_: &'static str, _: usize) -> Self => out.open("[");
        serialize_tuple_variant(_: &'static str, _: u32, _: &'static str, _: usize) -> Self => out.open("[");
        serialize_struct_variant(_: &'static str, _: u32, _: &'static str, _: usize) -> Self => out.open("{");
    }
}

/// Each line is a trait of serde's, its method for one item, what goes before the item, and the closing bracket.
macro_rules! containers {
    ($($container:ident: $method:ident($($key:ident)?), $before:ident, $bracket:literal;)*) => {$(
        impl ser::$container for &mut Writer {
            type Ok = ();
            type Error = Error;

            fn $method<T: Serialize + ?Sized>(&mut self, $($key: &'static str,)? value: &T) -> Written {
                self.$before($($key)?)?;
                value.serialize(&mut **self)
            }

            fn end(self) -> Written {
                self.close($bracket)
            }
        }
    )*};
}

containers! {
    SerializeSeq: serialize_element(), item, "]";
    SerializeTuple: serialize_element(), item, "]";
    SerializeTupleStruct: serialize_field(), item, "]";
    SerializeTupleVariant: serialize_field(), item, "]";
    SerializeStruct: serialize_field(key), key, "}";
    SerializeStructVariant: serialize_field(key), key, "}";
}

/// The keys of every map in a report are strings.
impl ser::SerializeMap for &mut Writer {
    type Ok = ();
    type Error = Error;

    fn serialize_key<T: Serialize + ?Sized>(&mut self, key: &T) -> Written {
        ser::SerializeSeq::serialize_element(self, key)?;
        self.colon()
    }

    fn serialize_value<T: Serialize + ?Sized>(&mut self, value: &T) -> Written {
        value.serialize(&mut **self)
    }

    fn end(self) -> Written {
        self.close("}")
    }
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests {
    use serde_json::{Value, json};

    use super::{Style, json_text};

    fn any_value(random: &mut fastrand::Rng, depth: u32) -> Value {
        let characters: Vec<char> = "a \"\\/\n\r\t\0\u{8}\u{c}\u{1b}\u{7f}\u{80}\u{9f}\u{a0}§é…😀".chars().collect();
        let text = |random: &mut fastrand::Rng| -> String {
            (0..random.usize(..40))
                .map(|_| if random.u8(..8) > 0 { 'x' } else { *random.choice(&characters).unwrap_or(&'y') })
                .collect()
        };
        let children = 0..random.usize(..3);
        match random.u8(if depth == 0 { 0..5 } else { 3..10 }) {
            0 => json!(random.choice([None, Some(true), Some(false)])),
            1 => json!(random.i64(..)),
            2 => json!(f64::from(random.i32(..)) / 4.0),
            3 | 4 => json!(text(random)),
            5..8 => children.map(|_| any_value(random, depth - 1)).collect(),
            _ => children.map(|_| (text(random), any_value(random, depth - 1))).collect(),
        }
    }

    #[test]
    fn agrees_with_serde_json() {
        let mut random = fastrand::Rng::with_seed(1);
        for round in 0..3000 {
            let value = (0..round % 12).fold(any_value(&mut random, round % 5), |inner, _| json!([inner]));
            assert_eq!(json_text(&value, Style::Compact), value.to_string());

            let ascii = json_text(&value, Style::Ascii);
            assert!(ascii.is_ascii());
            assert_eq!(serde_json::from_str::<Value>(&ascii).ok().as_ref(), Some(&value));

            let escaped = |c: char| match c {
                '\u{7f}'..'\u{a0}' => format!("\\u{:04x}", u32::from(c)),
                _ => c.to_string(),
            };
            assert_eq!(json_text(&value, Style::Pretty), format!("{value:#}").chars().map(escaped).collect::<String>());
        }
    }
}
