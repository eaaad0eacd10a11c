//! The kinds of problem that a report adds when it is written out.

bylaw_model::codes! {
    NOTHING_TO_CHECK = "nothing-to-check", "No file that was read declares a resource. Check the paths, and that .gitignore or the config's `ignore` does not hide the documents.";
    RUN_FAILED = "run-failed", "The run stopped before it had a result. Correct what the message names, and run it again.";
}
