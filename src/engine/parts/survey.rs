//! The first pass over a large run: what ties one piece of it to the others.

use std::cell::RefCell;
use std::rc::Rc;

use bylaw_eval::{Sought, hides_values};
use bylaw_formats::arm::{is_container, is_listed};
use bylaw_formats::{Neighbours, depends_on_other_files};
use bylaw_iam::BINDING_TYPE;
use bylaw_model::ids::FileId;
use bylaw_model::resource::Resource;
use bylaw_model::value::text::fold;
use bylaw_syntax::Files;
use serde::Serialize;

use crate::documents::Documents;
use crate::{Engine, Options, Refusal, Source};

#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Survey {
    /// The run must be judged in one piece.
    indivisible: bool,
    /// The keys of its files, of the files that it opened besides, and how those start that it looked for.
    keys: Vec<String>,
    opened: Vec<String>,
    missed: Vec<String>,
    /// It has manifests or change sets, which must be judged with all others.
    bound: bool,
    /// It has resources of an inventory.
    listed: bool,
    /// It has a manifest or a listed resource that a `linked` count may find.
    linked: bool,
    resources: usize,
    /// What every part needs as [`super::Related`].
    related: Vec<Extract>,
    /// For a piece of JSON Lines: whether a file that starts so is read a line at a time,
    starts_lines: bool,
    /// whether it spoils its file, and the lines that the problems of a spoilt file are in.
    broken: bool,
    flaws: Option<Extract>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Extract {
    name: Rc<str>,
    text: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    first_line: Option<usize>,
}

impl Extract {
    /// The file with every line emptied that holds none of the offsets, or all of it unless it is JSON Lines.
    fn of(files: &Files, file: FileId, offsets: &[usize]) -> Option<Self> {
        let file = files.get(file)?;
        let first_line = file.first_line.or_else(|| bylaw_syntax::is_lines(&file.text).then_some(1));
        let mut text = if first_line.is_some() { String::new() } else { file.text.clone() };
        let (mut end, mut offsets) = (0, offsets);
        for line in file.text.split_inclusive('\n').take_while(|_| first_line.is_some()) {
            end += line.len();
            let (within, later) = offsets.split_at_checked(offsets.iter().take_while(|at| **at < end).count())?;
            text.push_str(if within.is_empty() { "\n" } else { line });
            offsets = later;
            if offsets.is_empty() {
                break;
            }
        }
        Some(Self { name: file.name.clone(), text, first_line })
    }
}

impl Engine {
    /// Reads some files of a run, or some lines of one, and judges nothing.
    #[doc(hidden)]
    pub fn survey(&self, sources: Vec<Source>, mut options: Options) -> Result<Survey, Refusal> {
        // Who has access is worked out from all the documents, and what is unbuilt from all the names.
        if !self.0.rules.naming(BINDING_TYPE).is_empty()
            || sources.iter().any(|it| !it.hidden && depends_on_other_files(&it.name))
        {
            return Ok(Survey { indivisible: true, ..Survey::default() });
        }
        let keys = sources.iter().filter(|source| !source.hidden).map(|source| Neighbours::key(&source.name)).collect();
        let opened = Rc::new(RefCell::new(Vec::new()));
        if let Some(open) = options.open.take() {
            let opened = opened.clone();
            options.open = Some(Box::new(move |name| {
                let source = open(name)?;
                if !name.ends_with('/') {
                    opened.borrow_mut().push(Neighbours::key(name));
                }
                Some(source)
            }));
        }
        let first_file = FileId(options.parameter_files.len() as u32 + 1);
        let Documents {
            files,
            deployments,
            summary,
            missed_files: missed,
            has_change_sets: bound,
            has_stack_parameter_files: indivisible,
            ..
        } = Documents::read(sources, options, &drop)?;
        let (opened, resources) = (opened.take(), summary.resources);
        let mut survey = Survey { indivisible, keys, opened, missed, bound, resources, ..Survey::default() };
        self.survey_shared(&deployments.shared.resources, &files, &mut survey);
        survey.find_flaws(&files, first_file);
        Ok(survey)
    }

    fn survey_shared(&self, shared: &[Resource], files: &Files, survey: &mut Survey) {
        let (rules, sought) = (&self.0.rules, self.0.sought.get_or_init(|| Sought::of(&self.0.rules)));
        let mut kept = Vec::new();
        for resource in shared {
            let type_name = fold(&resource.type_name);
            let is_linked = sought.by_link.contains(&*type_name);
            survey.linked |= is_linked;
            if !is_listed(resource) {
                survey.bound = true;
                // Any template may find it, and it cannot be read again apart from its deployment.
                survey.indivisible |= resource.cloud.address.is_some();
                continue;
            }
            survey.listed = true;
            // Whether an id that is partly unknown lies under another depends on every other id.
            let is_placed = resource.cloud.address.as_ref().is_some_and(|address| address.id.is_known());
            survey.indivisible |= sought.is_open || (!is_placed && !sought.by_id.is_empty());
            if is_linked || sought.by_id.contains(&*type_name) || is_container(resource) {
                // A secret that one part finds would be shown by the others.
                let own_rules = self.0.shortlists.of(resource, rules, &self.0.library.vocabulary);
                let has_secrets = sought.for_secrets.contains(&*type_name) || own_rules.into_iter().any(hides_values);
                survey.indivisible |= has_secrets;
                kept.push(resource.span);
            }
        }
        for spans in kept.chunk_by(|a, b| a.file == b.file) {
            let offsets: Vec<usize> = spans.iter().map(|span| span.start as usize).collect();
            survey.related.extend(spans.first().and_then(|span| Extract::of(files, span.file, &offsets)));
        }
    }
}

impl Survey {
    fn find_flaws(&mut self, files: &Files, file: FileId) {
        let Some(text) = files.get(file).filter(|file| file.first_line.is_some()).map(|file| &file.text) else {
            return;
        };
        self.starts_lines = bylaw_syntax::is_lines(text);
        let mut offsets = Vec::from_iter(text.find(char::REPLACEMENT_CHARACTER));
        if self.resources == 0
            && let Err(error) = bylaw_syntax::parse_lines(file, text)
        {
            self.broken = true;
            // An error at the end of a line may be placed just past it.
            let at = error.span.start as usize;
            offsets.extend([at.saturating_sub(1), at]);
            offsets.sort();
        }
        self.flaws = Extract::of(files, file, &offsets).filter(|_| !offsets.is_empty());
    }
}
