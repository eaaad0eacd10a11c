//! Matches wildcards in Azure's actions and in the `StringLike` operator.

#[derive(Clone, Copy, PartialEq)]
enum Piece {
    Star,
    One,
    Exactly(char),
}

fn matches(mut pattern: impl Iterator<Item = Piece> + Clone, text: &str) -> bool {
    let (mut text, mut last_star) = (text.chars(), None);
    loop {
        let piece = pattern.next();
        if piece == Some(Piece::Star) {
            last_star = Some((pattern.clone(), text.clone()));
            continue;
        }
        match (piece, text.next()) {
            (piece, None) => return piece.is_none(),
            (Some(Piece::One), _) => {}
            (Some(Piece::Exactly(wanted)), Some(found)) if wanted == found => {}
            _ => {
                let Some((after, start)) = &mut last_star else { return false };
                start.next();
                (pattern, text) = (after.clone(), start.clone());
            }
        }
    }
}

/// Matches a `StringLike` pattern, in which `*` and `?` are wildcards unless a backslash escapes them.
pub fn is_like(pattern: &str, text: &str) -> bool {
    let mut chars = pattern.chars().peekable();
    let pieces = std::iter::from_fn(move || {
        Some(match chars.next()? {
            '*' => Piece::Star,
            '?' => Piece::One,
            '\\' => Piece::Exactly(chars.next_if(|next| matches!(next, '*' | '?')).unwrap_or('\\')),
            other => Piece::Exactly(other),
        })
    });
    matches(pieces, text)
}

/// Whether a pattern matches all of an action, which may be a pattern too. Both are in lower case.
pub fn covers(pattern: &str, action: &str) -> bool {
    matches(pattern.chars().map(|c| if c == '*' { Piece::Star } else { Piece::Exactly(c) }), action)
}

/// Whether some action matches both.
pub fn overlaps(a: &str, b: &str) -> bool {
    /// What stands before the first `*` and after the last.
    fn ends(pattern: &str) -> Option<(&str, &str)> {
        Some((pattern.split_once('*')?.0, pattern.rsplit_once('*')?.1))
    }
    let (Some((a_start, a_end)), Some((b_start, b_end))) = (ends(a), ends(b)) else {
        return covers(a, b) || covers(b, a);
    };
    (a_start.starts_with(b_start) || b_start.starts_with(a_start)) && (a_end.ends_with(b_end) || b_end.ends_with(a_end))
}
