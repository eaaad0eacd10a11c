//! Headings with nested lines under them, laid out once for both a terminal and Markdown.

use anstyle::Style;

use super::Palette;
use super::escape::{code_span, printable_with_short_escapes};
use super::terminal::{PLAIN, Terminal};

#[derive(Default)]
pub struct Outline {
    lines: Vec<Line>,
}

struct Line {
    /// A line of depth 0 is a heading.
    depth: usize,
    pieces: Vec<Piece>,
}

struct Piece {
    style: Style,
    text: String,
    /// Markdown quotes users' text, and not Bylaw's own words.
    is_users_text: bool,
}

impl Outline {
    pub fn heading(&mut self) -> &mut Self {
        self.line(0)
    }

    pub fn line(&mut self, depth: usize) -> &mut Self {
        self.lines.push(Line { depth, pieces: Vec::new() });
        self
    }

    /// Adds Bylaw's own words to the last line.
    pub fn words(&mut self, style: Style, words: &str) -> &mut Self {
        self.add(Piece { style, text: words.to_owned(), is_users_text: false })
    }

    /// Adds users' text to the last line.
    pub fn name(&mut self, style: Style, name: &str) -> &mut Self {
        self.add(Piece { style, text: name.to_owned(), is_users_text: true })
    }

    fn add(&mut self, piece: Piece) -> &mut Self {
        if let Some(line) = self.lines.last_mut() {
            line.pieces.push(piece);
        }
        self
    }

    pub fn to_text(&self, palette: Palette) -> String {
        let mut out = Terminal::new(palette);
        for (index, line) in self.lines.iter().enumerate() {
            if line.depth == 0 && index > 0 {
                out.end_line();
            }
            out.put(PLAIN, &"  ".repeat(line.depth));
            for piece in &line.pieces {
                out.put(piece.style, &piece.text);
            }
            out.end_line();
        }
        out.text
    }

    pub fn to_markdown(&self) -> String {
        let mut markdown = String::new();
        let mut follows_heading = false;
        for Line { depth, pieces } in &self.lines {
            let text: String = pieces.iter().map(Piece::to_markdown).collect();
            let is_heading = *depth == 0;
            if !markdown.is_empty() && (is_heading || follows_heading) {
                markdown.push('\n');
            }
            if is_heading {
                markdown += &format!("**{text}**\n");
            } else {
                // A sign of a diff after the bullet would start another list.
                markdown += &format!("{}- {}\n", "  ".repeat(depth - 1), text.trim_start_matches(['+', '-', ' ']));
            }
            follows_heading = is_heading;
        }
        markdown
    }
}

impl Piece {
    fn to_markdown(&self) -> String {
        if self.is_users_text { code_span(&printable_with_short_escapes(&self.text)) } else { self.text.clone() }
    }
}
