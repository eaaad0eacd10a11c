//! Lets a report that is too large for memory be written in steps. The renderer says what to write, and the caller
//! stores the text.

use bylaw_model::maps::HashMap;
use serde::Serialize;

/// Where text goes: into the report, or somewhere to wait for its turn.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Stream {
    Report,
    /// The results of one line each, which end the settled results of a file.
    SettledBriefs,
    /// The unknown results, which come after all others.
    Unknown,
    UnknownBriefs,
}

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Step {
    Write {
        to: Stream,
        text: String,
    },
    /// Appends all that waits in one stream to another, and leaves the first empty.
    Move {
        from: Stream,
        to: Stream,
    },
}

/// The report that some steps write, for one that fits in memory.
pub fn run_in_memory(steps: Vec<Step>) -> String {
    let mut streams: HashMap<Stream, String> = HashMap::default();
    for step in steps {
        let (to, text) = match step {
            Step::Write { to, text } => (to, text),
            Step::Move { from, to } => (to, streams.remove(&from).unwrap_or_default()),
        };
        streams.entry(to).or_default().push_str(&text);
    }
    streams.remove(&Stream::Report).unwrap_or_default()
}
