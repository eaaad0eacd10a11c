//! Matches a pattern against a name, where either may have wildcards and unknown parts.

use bylaw_model::truth::Truth;

use super::pattern::{Extent, Token, causes, has_wildcard};

/// Past this many steps a match is unknown.
pub const MAX_STEPS: usize = 1 << 22;

/// How a match reads the wildcards in its subject.
#[derive(Clone, Copy, PartialEq)]
enum Wildcards {
    /// The pattern must match everything that the subject's wildcards stand for.
    All,
    /// The pattern need only match something that the subject's wildcards stand for.
    Any,
}

/// Whether the pattern matches all that the subject stands for.
pub fn covers(pattern: &[Token], subject: &[Token]) -> Truth {
    let is_open = |token: &Token| matches!(token, Token::Hole(_) | Token::Variable(_));
    match surely_covers(pattern, subject) {
        Some(true) => Truth::Yes,
        Some(false) if !pattern.iter().chain(subject).any(is_open) => Truth::No,
        Some(false) if !could_match(pattern, subject, Wildcards::All) => Truth::No,
        _ if pattern.iter().any(|token| matches!(token, Token::Variable(_))) => Truth::Conditional,
        _ => Truth::Unknown,
    }
}

/// Whether the pattern matches any of what the subject stands for.
pub fn overlaps(pattern: &[Token], subject: &[Token]) -> Truth {
    match covers(pattern, subject) {
        Truth::No if has_wildcard(subject) && could_match(pattern, subject, Wildcards::Any) => {
            if causes(pattern).next().is_some() { Truth::Unknown } else { Truth::Yes }
        }
        truth => truth,
    }
}

/// An ordinary glob match, in which an unknown part equals only itself. None if it takes too many steps.
fn surely_covers(mut pattern: &[Token], mut subject: &[Token]) -> Option<bool> {
    // The pattern after the last `*`, and the subject after what that `*` has taken so far.
    let mut last_star: Option<(&[Token], &[Token])> = None;
    for _ in 0..MAX_STEPS {
        match (pattern.split_first(), subject.split_first()) {
            (Some((Token::Star, [])), _) | (None, None) => return Some(true),
            (Some((Token::Star, pattern_rest)), _) => {
                pattern = pattern_rest;
                last_star = Some((pattern, subject));
            }
            (Some((wanted, pattern_rest)), Some((found, subject_rest)))
                if wanted == found || matches!((wanted, found), (Token::One, Token::Char(_))) =>
            {
                pattern = pattern_rest;
                subject = subject_rest;
            }
            _ => {
                // Let the last `*` take one more token, and try again from there.
                let Some((after_star, [_, subject_rest @ ..])) = last_star else { return Some(false) };
                pattern = after_star;
                subject = subject_rest;
                last_star = Some((pattern, subject));
            }
        }
    }
    None
}

/// What a token can stand for, if that may be any number of characters.
fn extent_of(token: Option<&Token>, wildcards: Wildcards) -> Option<Extent> {
    match token? {
        Token::Star if wildcards == Wildcards::Any => Some(Extent::Anything),
        Token::Variable(_) => Some(Extent::Path),
        Token::Hole(hole) => Some(hole.extent),
        _ => None,
    }
}

/// Whether a part with this extent can take in a token of the other side.
fn absorbs(extent: Option<Extent>, token: Option<&Token>) -> bool {
    let (Some(extent), Some(token)) = (extent, token) else { return false };
    match (extent, token) {
        (Extent::Anything, _) | (_, Token::One | Token::Hole(_) | Token::Variable(_)) => true,
        (Extent::Digits, Token::Char(c)) => c.is_ascii_digit(),
        (Extent::Segment, Token::Char(c)) => !matches!(c, '/' | ':'),
        (_, token) => matches!(token, Token::Char(_)),
    }
}

/// Whether some values of the unknown parts make the two match.
///
/// It fills a table, as for an edit distance, one row at a time. A cell says whether the pattern up to its row can
/// match the subject up to its column.
fn could_match(pattern: &[Token], subject: &[Token], wildcards: Wildcards) -> bool {
    // An unknown that both begin with has one value in both.
    let shared = pattern.iter().zip(subject).take_while(|(a, b)| a == b && **a != Token::Star).count();
    let (pattern, subject) = (pattern.get(shared..).unwrap_or_default(), subject.get(shared..).unwrap_or_default());
    if pattern.len().saturating_mul(subject.len()) > MAX_STEPS {
        return true;
    }
    let mut row = vec![false; subject.len() + 1];
    let mut last_wanted: Option<&Token> = None;
    for next_wanted in pattern.iter().map(Some).chain([None]) {
        let next_wanted_extent = extent_of(next_wanted, Wildcards::Any);
        let last_wanted_may_be_empty = extent_of(last_wanted, Wildcards::Any).is_some();
        let (mut left, mut diagonal) = (false, false);
        let mut last_found: Option<&Token> = None;
        for (cell, next_found) in row.iter_mut().zip(subject.iter().map(Some).chain([None])) {
            let above = *cell;
            let is_start = last_wanted.is_none() && last_found.is_none();
            let tokens_match = match (last_wanted, last_found) {
                (Some(Token::One), Some(found)) => *found != Token::Star,
                (Some(Token::Char(_)), Some(Token::One)) => wildcards == Wildcards::Any,
                (wanted, found) => wanted.is_some() && wanted == found,
            };
            // A token can be passed over if it may be empty, or if the next one on the other side takes it in.
            let passes_wanted = || last_wanted_may_be_empty || absorbs(extent_of(next_found, wildcards), last_wanted);
            let passes_found = || extent_of(last_found, wildcards).is_some() || absorbs(next_wanted_extent, last_found);
            *cell = is_start || (diagonal && tokens_match) || (above && passes_wanted()) || (left && passes_found());
            left = *cell;
            diagonal = above;
            last_found = next_found;
        }
        if !row.contains(&true) {
            return false;
        }
        last_wanted = next_wanted;
    }
    row.last() == Some(&true)
}
