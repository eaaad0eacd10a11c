//! Finds passwords in database addresses that have no URL scheme, such as `app:…@tcp(db)/shop`.

use std::ops::Range;

/// How far from an `@` its login and its host may reach.
const REACH: usize = 200;

pub fn passwords(text: &str) -> Vec<Range<usize>> {
    let is_inside = |(_, c): &(usize, char)| !c.is_whitespace() && !matches!(c, '"' | '\'');
    let mut found = Vec::new();
    for (at, _) in text.match_indices('@') {
        let (Some(before), Some(after)) = (text.get(..at), text.get(at + 1..)) else { continue };
        let first = before.char_indices().rev().take(REACH).take_while(is_inside).last();
        let last = after.char_indices().take(REACH).take_while(is_inside).last();
        let (Some((start, _)), Some((last_start, last))) = (first, last) else { continue };
        let login = before.get(start..).unwrap_or_default();
        let address = after.get(..last_start + last.len_utf8()).unwrap_or_default();
        let follows_sqlplus = before.get(..start).is_some_and(|command| command.ends_with("sqlplus "));
        let password = if follows_sqlplus || login.contains("jdbc:oracle:") || address.starts_with("//") {
            login.split_once('/').map(|(_, password)| password)
        } else {
            password_after_colon(login, address)
        };
        if let Some(password) = password {
            found.push(at - password.len()..at);
        }
    }
    found
}

fn password_after_colon<'a>(login: &'a str, address: &str) -> Option<&'a str> {
    let (_, password) = login.split_once(':')?;
    if password.starts_with("//") {
        return None;
    }
    // The forms of Go's MySQL driver.
    if ["tcp(", "tcp4(", "tcp6(", "unix(", "(", "/"].iter().any(|network| address.starts_with(network)) {
        return Some(password);
    }
    // An ARN, an image's digest and a member such as `user:ann@example.com` are written much the same.
    let has_port = address.rsplit_once(':').is_some_and(|(_, port)| port.parse::<u16>().is_ok());
    let is_database = (has_port || address.contains('/')) && !address.starts_with("sha256:");
    (is_database && !password.contains([':', '/'])).then_some(password)
}
