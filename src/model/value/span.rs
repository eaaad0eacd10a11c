//! Where a value is written.

/// A range of bytes in one file. File 0 means that the value was written nowhere.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Span {
    pub file: u32,
    pub start: u32,
    pub end: u32,
}

impl Span {
    pub const NONE: Span = Span { file: 0, start: 0, end: 0 };

    pub fn new(file: u32, start: usize, end: usize) -> Self {
        Self { file, start: start as u32, end: end as u32 }
    }

    /// A file as a whole, with no line.
    pub fn whole(file: u32) -> Self {
        Self { file, start: 0, end: u32::MAX }
    }

    pub fn or(self, other: Span) -> Span {
        if self.file == 0 { other } else { self }
    }
}
