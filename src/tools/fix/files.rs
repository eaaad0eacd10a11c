//! The files of one `fix`, and the edits that the fixes still standing make in each.

use std::collections::BinaryHeap;
use std::rc::Rc;

use bylaw_engine::Source;
use bylaw_eval::{Change, Verdict};
use bylaw_formats::FormatState;
use bylaw_model::ids::hash_of;
use bylaw_model::maps::HashMap;
use bylaw_model::resource::Resource;
use bylaw_model::value::Value;
use bylaw_policy::RuleId;
use bylaw_syntax::{File, Files};

use super::report::FixedFile;
use super::{Attempt, Draft, Splice, UNUSUAL, WrittenFile, splices};

/// How many resources may each spoil a file's syntax before the whole file is left.
const MOST_SPOILERS: usize = 8;

/// One rule's fix for one resource.
pub struct Task {
    /// The rule's address, which is the same in every run.
    pub rule: RuleId,
    pub policy: Rc<str>,
    pub changes: Vec<Change>,
    /// The values of the resource that the changes were computed from.
    pub inputs: Vec<Value>,
    pub left: Option<String>,
    /// The rule fails only after other fixes.
    pub follows: bool,
}

pub type Verdicts = Vec<(RuleId, Verdict)>;

pub struct Subject {
    /// The same before and after an edit.
    pub key: u64,
    pub resource: Resource,
    pub is_selected: bool,
    pub tasks: Vec<Task>,
    /// The rules that fail or are unknown.
    pub open: Verdicts,
    /// Its declaration as the edits should leave it.
    pub draft: Value,
}

impl Subject {
    pub fn is_active(&self) -> bool {
        self.tasks.iter().any(|task| task.left.is_none())
    }

    pub fn leave(&mut self, why: &str) {
        self.tasks.iter_mut().for_each(|task| _ = task.left.get_or_insert_with(|| why.into()));
    }
}

/// A file that declares resources.
pub struct Target<'a> {
    pub subjects: Vec<usize>,
    file: Option<&'a File>,
    /// Its position among the sources, or why it is not to be edited.
    source: Result<usize, &'static str>,
    mark: &'static str,
    /// Each is parsed when it is first needed.
    before: Option<WrittenFile>,
    after: Option<WrittenFile>,
    splices: Vec<Splice>,
}

fn why_not_edited(source: &Source) -> Option<&'static str> {
    if source.generated {
        Some("the source is a value, which has no text to edit")
    } else if source.text.contains(char::REPLACEMENT_CHARACTER) {
        Some("the file has bytes that would not survive decoding; save it as UTF-8")
    } else {
        let is_output = source.name.split(['/', '\\']).any(|folder| matches!(folder, "cdk.out" | "cdktf.out"));
        is_output.then_some("the file is generated from constructs; change its source")
    }
}

impl<'a> Target<'a> {
    pub fn all(subjects: &[Subject], sources: &[Source], files: &'a Files) -> Vec<Self> {
        let mut named: HashMap<u64, Vec<usize>> = HashMap::default();
        sources.iter().enumerate().for_each(|(index, it)| named.entry(hash_of(&*it.name)).or_default().push(index));
        let (mut targets, mut positions) = (Vec::<Self>::new(), HashMap::<u64, usize>::default());
        for (index, subject) in subjects.iter().enumerate() {
            let file = files.get(subject.resource.span.file);
            let name = hash_of(file.map_or("", |file| &*file.name));
            let position = *positions.entry(name).or_insert(targets.len());
            if position == targets.len() {
                let source = match named.get(&name).map(Vec::as_slice) {
                    Some([only]) => sources.get(*only).and_then(why_not_edited).map_or(Ok(*only), Err),
                    Some(_) => Err("several sources have this name"),
                    None => Err("the file is not among those to fix, but one that they refer to"),
                };
                let has_mark = source.is_ok_and(|at| sources.get(at).is_some_and(|it| it.text.starts_with('\u{feff}')));
                let (mark, (subjects, before, after, splices)) =
                    (if has_mark { "\u{feff}" } else { "" }, Default::default());
                targets.push(Self { subjects, file, source, mark, before, after, splices });
            }
            targets.get_mut(position).into_iter().for_each(|target| target.subjects.push(index));
        }
        targets
    }

    /// Makes the fixes that still stand in the file's source, and leaves those that cannot be made.
    pub fn edit(&mut self, subjects: &mut [Subject], state: &FormatState, sources: &mut [Source]) {
        (self.splices, self.after) = (Vec::new(), None);
        if !self.subjects.iter().filter_map(|index| subjects.get(*index)).any(Subject::is_active) {
            return;
        }
        match self.edited_text(subjects, state) {
            Ok(text) => {
                self.source.ok().and_then(|at| sources.get_mut(at)).into_iter().for_each(|it| it.text = text.clone())
            }
            Err(why) => self.subjects.iter().for_each(|index| leave(subjects, *index, &why)),
        }
    }

    fn edited_text(&mut self, subjects: &mut [Subject], state: &FormatState) -> Attempt<String> {
        self.source?;
        let file = self.file.ok_or(UNUSUAL)?;
        if self.before.is_none() {
            self.before = WrittenFile::parse(&file.name, &file.text).ok();
        }
        let written = self.before.as_ref().ok_or("the file is not plain JSON or YAML")?;
        let mut declared: HashMap<u64, usize> = HashMap::default();
        for subject in self.subjects.iter().filter_map(|index| subjects.get(*index)) {
            *declared.entry(subject.resource.span.start.into()).or_insert(0) += 1;
        }
        for _ in 0..MOST_SPOILERS {
            let (mut made, mut order) = (Vec::new(), BinaryHeap::new());
            for index in &self.subjects {
                let Some(subject) = subjects.get_mut(*index).filter(|it| it.is_active()) else { continue };
                let start = subject.resource.span.start;
                let is_shared = declared.get(&start.into()).is_some_and(|count| *count > 1);
                match splices_for(subject, &file.text, written, state, is_shared) {
                    Ok(splices) => splices.into_iter().for_each(|splice| {
                        // At one offset, what goes into a resource comes before what goes into the one around it.
                        order.push([splice.start, splice.end, !start as usize, made.len()]);
                        made.push((splice, *index));
                    }),
                    Err(why) => subject.leave(&why),
                }
            }
            let order = order.into_sorted_vec();
            let (splices, owners): (Vec<Splice>, Vec<usize>) =
                order.iter().filter_map(|[.., position]| made.get(*position).cloned()).unzip();
            let (mut end, mut length) = (0, 0);
            let overlap =
                splices.iter().position(|it| it.start < std::mem::replace(&mut end, it.end) || it.end < it.start);
            let text = Splice::apply(&file.text, &splices);
            let culprit = match (overlap, WrittenFile::parse(&file.name, &text)) {
                (Some(position), _) => position,
                (None, Ok(after)) => {
                    (self.splices, self.after) = (splices, Some(after));
                    return Ok(text);
                }
                // The last edit before the mistake.
                (None, Err(error)) => {
                    let offset = error.span.start as usize;
                    end = 0;
                    let starts_before = |it: &&Splice| {
                        let start = length + it.start - end;
                        (length, end) = (start + it.text.len(), it.end);
                        start <= offset
                    };
                    splices.iter().take_while(starts_before).count().saturating_sub(1)
                }
            };
            owners.get(culprit).into_iter().for_each(|index| leave(subjects, *index, UNUSUAL));
        }
        Err(UNUSUAL.into())
    }

    /// Whether the edited text declares a resource as its draft does. Resources inside it have drafts of their own.
    pub fn reads_as_drafted(&self, subject: &Subject, now: &Subject) -> bool {
        let own = |tree: &Value| {
            let is_nested =
                |key: &str| subject.resource.cloud.address.is_some() && key.eq_ignore_ascii_case("resources");
            Value::object(
                tree.members().iter().filter(|it| !is_nested(&it.key)).map(|it| (it.key.clone(), it.value.clone())),
            )
        };
        let site = self.after.as_ref().and_then(|after| after.site(&now.resource).ok());
        site.is_some_and(|site| own(&site.declaration) == own(&subject.draft))
    }

    pub fn result(&self) -> Option<FixedFile> {
        self.file.filter(|_| !self.splices.is_empty()).map(|file| FixedFile::new(file, self.mark, &self.splices))
    }
}

fn leave(subjects: &mut [Subject], index: usize, why: &str) {
    subjects.get_mut(index).into_iter().for_each(|subject| subject.leave(why));
}

fn splices_for(
    subject: &mut Subject,
    text: &str,
    written: &WrittenFile,
    state: &FormatState,
    is_shared: bool,
) -> Attempt<Vec<Splice>> {
    let site = &written.site(&subject.resource)?;
    if is_shared {
        return Err("several resources are made from this one declaration".into());
    }
    let draft = Draft { written, site, resource: &subject.resource, state };
    subject.draft = site.declaration.clone();
    for task in subject.tasks.iter_mut().filter(|task| task.left.is_none()) {
        match draft.apply(&subject.draft, &task.changes, &task.inputs) {
            Ok(tree) => subject.draft = tree,
            Err(why) => task.left = Some(why),
        }
    }
    splices(text, written, site, &subject.draft)
}
