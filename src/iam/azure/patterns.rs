//! Wildcards, in actions and in `StringLike`.

#[derive(Clone, Copy, PartialEq)]
enum Piece {
    Run,
    One,
    Exactly(char),
}

fn fits(mut pattern: impl Iterator<Item = Piece> + Clone, text: &str) -> bool {
    let (mut text, mut last_run) = (text.chars(), None);
    loop {
        let piece = pattern.next();
        if piece == Some(Piece::Run) {
            last_run = Some((pattern.clone(), text.clone()));
            continue;
        }
        match (piece, text.next()) {
            (piece, None) => return piece.is_none(),
            (Some(Piece::One), _) => {}
            (Some(Piece::Exactly(wanted)), Some(found)) if wanted == found => {}
            _ => {
                let Some((after, start)) = &mut last_run else { return false };
                start.next();
                (pattern, text) = (after.clone(), start.clone());
            }
        }
    }
}

/// `*` and `?`, which a backslash makes literal.
pub fn is_like(pattern: &str, text: &str) -> bool {
    let mut chars = pattern.chars().peekable();
    let pieces = std::iter::from_fn(move || {
        Some(match chars.next()? {
            '*' => Piece::Run,
            '?' => Piece::One,
            '\\' => Piece::Exactly(chars.next_if(|next| matches!(next, '*' | '?')).unwrap_or('\\')),
            other => Piece::Exactly(other),
        })
    });
    fits(pieces, text)
}

/// Whether a pattern matches all of an action, which may be a pattern too. Both are in lower case.
pub fn covers(pattern: &str, action: &str) -> bool {
    fits(pattern.chars().map(|c| if c == '*' { Piece::Run } else { Piece::Exactly(c) }), action)
}

/// Whether some action matches both.
pub fn overlaps(a: &str, b: &str) -> bool {
    fn ends(pattern: &str) -> Option<(&str, &str)> {
        Some((pattern.split_once('*')?.0, pattern.rsplit_once('*')?.1))
    }
    match (ends(a), ends(b)) {
        (Some(a), Some(b)) => {
            (a.0.starts_with(b.0) || b.0.starts_with(a.0)) && (a.1.ends_with(b.1) || b.1.ends_with(a.1))
        }
        _ => covers(a, b) || covers(b, a),
    }
}
