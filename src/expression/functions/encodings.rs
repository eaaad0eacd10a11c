//! The functions that encode and decode base64, JSON text and URIs.

use base64::Engine;
use base64::engine::general_purpose::{GeneralPurpose, PAD, STANDARD};
use bylaw_model::value::Resolved;
use bylaw_syntax::parse_loose_json;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use crate::call::Call;

pub fn base64(call: &Call) -> Resolved {
    Ok(STANDARD.encode(&*call.text(0)?).into())
}

fn decode_base64(call: &Call, text: &str) -> Resolved<String> {
    const LENIENT: GeneralPurpose =
        GeneralPurpose::new(&base64::alphabet::STANDARD, PAD.with_decode_allow_trailing_bits(true));
    let compact: String = text.split_ascii_whitespace().collect();
    let bytes = LENIENT.decode(compact).map_err(|_| call.fail("needs valid base64"))?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

pub fn base64_to_string(call: &Call) -> Resolved {
    Ok(decode_base64(call, &call.text(0)?)?.into())
}

/// Parses JSON. The parser's own error message is left out, as it may quote a secret.
fn parse_json(call: &Call, text: &str) -> Resolved {
    parse_loose_json(text).map_err(|_| call.fail("needs valid JSON"))
}

pub fn base64_to_json(call: &Call) -> Resolved {
    parse_json(call, &decode_base64(call, &call.text(0)?)?)
}

pub fn json(call: &Call) -> Resolved {
    parse_json(call, &call.text(0)?)
}

pub fn data_uri(call: &Call) -> Resolved {
    Ok(format!("data:text/plain;charset=utf8;base64,{}", STANDARD.encode(&*call.text(0)?)).into())
}

pub fn data_uri_to_string(call: &Call) -> Resolved {
    let uri = call.text(0)?;
    let (header, data) = uri.split_once(',').unwrap_or_default();
    let header = header.to_ascii_lowercase();
    if !header.starts_with("data:") {
        return Err(call.fail("needs a data URI"));
    }
    let data = percent_decode_str(data).decode_utf8_lossy();
    Ok(if header.ends_with(";base64") { decode_base64(call, &data)?.into() } else { data.into() })
}

pub fn uri_component(call: &Call) -> Resolved {
    const RESERVED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'_').remove(b'.').remove(b'~');
    Ok(utf8_percent_encode(&call.text(0)?, RESERVED).to_string().into())
}

pub fn uri_component_to_string(call: &Call) -> Resolved {
    Ok(percent_decode_str(&call.text(0)?).decode_utf8_lossy().into())
}

fn split_before<'a>(text: &'a str, marks: &[char]) -> (&'a str, &'a str) {
    text.split_at(text.find(marks).unwrap_or(text.len()))
}

pub fn uri(call: &Call) -> Resolved {
    let (base, relative) = (call.text(0)?, call.text(1)?);
    let (scheme, rest) = base.split_once("://").ok_or_else(|| call.fail("needs an absolute base URI"))?;
    let (host, base_path) = split_before(split_before(rest, &['?', '#']).0, &['/']);
    let (path, query) = split_before(&relative, &['?', '#']);
    if path.split_once("://").is_some_and(|(scheme, _)| !scheme.contains('/')) {
        return Ok(relative.into());
    }
    let default_port = match scheme {
        "https" => ":443",
        "http" => ":80",
        _ => "",
    };
    let host = host.strip_suffix(default_port).unwrap_or(host);
    let folder = base_path.rsplit_once('/').unwrap_or_default().0;
    let path = match path.strip_prefix('/') {
        _ if path.is_empty() => base_path.to_owned(),
        // As documented, a trailing and a leading slash become one.
        Some(_) if base_path.ends_with('/') => format!("{folder}{path}"),
        Some(_) => path.to_owned(),
        None => format!("{folder}/{path}"),
    };
    Ok(format!("{scheme}://{host}/{}{query}", without_dot_segments(&path)).into())
}

fn without_dot_segments(path: &str) -> String {
    let mut segments = Vec::new();
    for segment in path.split('/').skip(1) {
        match segment {
            "." => {}
            ".." => {
                segments.pop();
            }
            _ => segments.push(segment),
        }
    }
    if path.ends_with("/.") || path.ends_with("/..") {
        segments.push("");
    }
    segments.join("/")
}
