//! The kinds of problem that any stage can find.

crate::codes! {
    OVER_LIMIT = "over-limit", "The input is larger or deeper than Bylaw accepts. Split it, or see docs/limits.md for each limit.";
    UNKNOWN_KEY = "unknown-key", "Check the key's spelling, or remove it.";
    MISSING_KEY = "missing-key", "Add the key that the message names.";
    WRONG_TYPE = "wrong-type", "Write the value in the form that the message asks for.";
    UNREADABLE_FILE = "unreadable-file", "Check that the file exists, that you may read it, and that it is saved as UTF-8 or UTF-16.";
}
