//! Splits a large run into parts, keeping together the files that depend on each other.

use std::collections::BTreeMap;
use std::ops::{Bound, Range};
use std::rc::Rc;

use bylaw_model::maps::HashSet;
use serde::{Deserialize, Serialize};

use super::excerpt::Excerpt;
use super::scan::{Contents, Scan};

/// A batch may grow to this many times the size of a part, to keep the files of a folder together.
const GROWTH_WITHIN_FOLDER: u64 = 4;

/// A file of the run, which need not have been read.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct FileSize {
    name: Rc<str>,
    bytes: u64,
    /// The caller treats the file as JSON Lines, and reads it in pieces.
    is_streamed: bool,
}

/// What is scanned or judged apart from the rest of a run. Files are known by their indexes in the run.
#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Part {
    /// A streamed file is always alone, and is taken a piece at a time.
    Files { start: usize, end: usize },
    /// Replaces a file that has an unparsable line, and gives the same problems as the whole file would.
    Excerpt { excerpt: Excerpt },
}

#[derive(Serialize)]
pub struct Plan {
    /// The parts, in the order of the run. They are independent, except for the resources in `related`.
    parts: Vec<Part>,
    related: Vec<Excerpt>,
}

pub struct Planner {
    batches: Vec<Batch>,
    needs_whole_run: bool,
}

/// Files that follow each other in the run, or one streamed file, with what the scans have found in them.
#[derive(Default)]
struct Batch {
    files: Range<usize>,
    /// The name of the streamed file.
    streamed: Option<Rc<str>>,
    is_scanned: bool,
    own_files: Vec<String>,
    opened_files: HashSet<String>,
    missing_prefixes: HashSet<String>,
    contents: Contents,
    related: Vec<Excerpt>,
    has_bad_line: bool,
    lines_with_problems: Vec<Excerpt>,
}

impl Planner {
    /// Cuts between folders where it can, since the files that belong together are mostly in one.
    pub fn new(files: &[FileSize], part_bytes: u64) -> Self {
        let mut batches: Vec<Batch> = Vec::new();
        let mut batch_bytes = 0;
        let mut last_folder = None;
        for (index, file) in files.iter().enumerate() {
            let folder = Some(file.name.rsplit_once(['/', '\\']).map_or("", |(folder, _)| folder));
            let limit = if folder == last_folder { part_bytes * GROWTH_WITHIN_FOLDER } else { part_bytes };
            match batches.last_mut() {
                Some(batch) if batch.streamed.is_none() && !file.is_streamed && batch_bytes < limit => {
                    batch.files.end = index + 1;
                    batch_bytes += file.bytes;
                }
                _ => {
                    let streamed = if file.is_streamed { Some(file.name.clone()) } else { None };
                    batches.push(Batch { files: index..index + 1, streamed, ..Batch::default() });
                    batch_bytes = file.bytes;
                }
            }
            last_folder = folder;
        }
        let needs_whole_run = matches!(batches.as_slice(), [only] if only.streamed.is_none());
        Self { batches, needs_whole_run }
    }

    /// Whether it is already clear that the run cannot be split.
    pub fn needs_whole_run(&self) -> bool {
        self.needs_whole_run
    }

    /// The batches that the caller must scan.
    pub fn batches(&self) -> Vec<Part> {
        self.batches.iter().map(Batch::to_part).collect()
    }

    /// Takes the scan of one of the [`batches`](Self::batches), or of the next piece of a streamed one.
    pub fn add(&mut self, batch_index: usize, scan: Scan) {
        let Some(batch) = self.batches.get_mut(batch_index) else { return };
        self.needs_whole_run |= scan.needs_whole_run;
        match scan.lines {
            Some(lines) => {
                self.needs_whole_run |= !batch.is_scanned && !lines.starts_as_lines;
                batch.has_bad_line |= lines.has_bad_line;
                batch.lines_with_problems.extend(lines.lines_with_problems);
            }
            // A line that is too long to read is left to the error of the whole file.
            None => self.needs_whole_run |= batch.streamed.is_some(),
        }
        batch.is_scanned = true;
        batch.own_files = scan.own_files;
        batch.opened_files.extend(scan.opened_files);
        batch.missing_prefixes.extend(scan.missing_prefixes);
        batch.contents.add(scan.contents);
        batch.related.extend(scan.related);
    }

    /// Joins the batches that are tied to each other. There is no plan for a run that must be judged in one piece.
    pub fn into_plan(self) -> Option<Plan> {
        if self.needs_whole_run || self.batches.iter().any(|batch| !batch.is_scanned) || self.links_across_kinds() {
            return None;
        }
        let last_tied = self.last_tied_batches()?;
        let mut plan = Plan { parts: Vec::new(), related: Vec::new() };
        let mut has_streamed_file = false;
        // The batches before this one belong to the part that is being built.
        let mut part_end = 0;
        for (index, (mut batch, last_tied)) in self.batches.into_iter().zip(last_tied).enumerate() {
            let joins_last_part = index < part_end;
            part_end = part_end.max(last_tied + 1);
            if !batch.has_bad_line {
                plan.related.append(&mut batch.related);
            }
            if batch.streamed.is_some() {
                if joins_last_part || last_tied > index {
                    return None;
                }
                has_streamed_file = true;
                plan.parts.push(batch.to_streamed_part()?);
            } else if joins_last_part && let Some(Part::Files { end, .. }) = plan.parts.last_mut() {
                *end = batch.files.end;
            } else {
                plan.parts.push(batch.to_part());
            }
        }
        if plan.parts.len() == 1 && !has_streamed_file { None } else { Some(plan) }
    }

    /// Whether a `linked` count may lead from a manifest to an inventory, or back.
    fn links_across_kinds(&self) -> bool {
        let mut all = Contents::default();
        for batch in self.batches.iter().filter(|batch| !batch.has_bad_line) {
            all.add(batch.contents);
        }
        all.has_manifests_or_change_sets && all.has_inventory && all.has_link_targets
    }

    /// For each batch, the index of the last that it must be judged with.
    /// None if a file is opened that is not among the documents.
    fn last_tied_batches(&self) -> Option<Vec<usize>> {
        let mut batch_of_file: BTreeMap<&str, usize> = BTreeMap::new();
        for (index, batch) in self.batches.iter().enumerate() {
            for file in &batch.own_files {
                batch_of_file.insert(file, index);
            }
        }
        let mut last_tied: Vec<usize> = (0..self.batches.len()).collect();
        let mut tie = |one: usize, other: usize| {
            if let Some(last) = last_tied.get_mut(one.min(other)) {
                *last = (*last).max(one).max(other);
            }
        };
        let mut first_with_manifests = None;
        for (index, batch) in self.batches.iter().enumerate() {
            if batch.opened_files.iter().any(|file| !batch_of_file.contains_key(file.as_str())) {
                return None;
            }
            if batch.contents.has_manifests_or_change_sets {
                tie(*first_with_manifests.get_or_insert(index), index);
            }
            for prefix in &batch.missing_prefixes {
                let from_prefix = batch_of_file.range::<str, _>((Bound::Included(prefix.as_str()), Bound::Unbounded));
                for (_, other) in from_prefix.take_while(|(file, _)| file.starts_with(prefix.as_str())) {
                    tie(index, *other);
                }
            }
        }
        Some(last_tied)
    }
}

impl Batch {
    fn to_part(&self) -> Part {
        Part::Files { start: self.files.start, end: self.files.end }
    }

    /// Returns `None` if the file cannot be judged a piece at a time.
    fn to_streamed_part(&self) -> Option<Part> {
        if self.has_bad_line {
            return Some(Part::Excerpt { excerpt: Excerpt::join(self.streamed.clone()?, &self.lines_with_problems) });
        }
        if self.contents.has_manifests_or_change_sets || !self.contents.has_resources {
            return None;
        }
        Some(self.to_part())
    }
}
