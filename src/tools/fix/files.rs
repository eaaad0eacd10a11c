//! Edits each file of a `fix` run, by making the text edits of its pending fixes.

use std::cmp::Reverse;

use bylaw_engine::Source;
use bylaw_formats::FormatState;
use bylaw_model::maps::HashMap;
use bylaw_model::value::Value;
use bylaw_syntax::{File, Files};

use super::plan::ResourceFixes;
use super::report::FixedFile;
use super::{Attempt, Draft, FileTree, Splice, UNUSUAL, splices};

const BYTE_ORDER_MARK: &str = "\u{feff}";

/// How many resources' fixes may break a file's syntax before all the fixes in that file are abandoned.
const MAX_ATTEMPTS: usize = 8;

/// Makes the fixes of the resources that one file declares.
pub struct FileEditor<'a> {
    pub resources: Vec<ResourceFixes>,
    /// The edits that the last round made in the file.
    pub edits: Option<Edits>,
    /// The file's source, or the reason why it must not be edited.
    source: Attempt<EditableSource<'a>>,
    /// The file as it was given, parsed when it is first needed.
    tree: Option<FileTree>,
}

#[derive(Clone, Copy)]
struct EditableSource<'a> {
    file: &'a File,
    /// Its position among the sources.
    position: usize,
    /// The byte order mark that was taken off its text, if any.
    mark: &'static str,
}

pub struct Edits {
    splices: Vec<Splice>,
    /// The file's tree after the edits.
    tree: FileTree,
}

/// The splices of a file in order, and for each the index of the resource that it is for.
struct OwnedSplices {
    splices: Vec<Splice>,
    owners: Vec<usize>,
}

impl<'a> FileEditor<'a> {
    pub fn for_each_file(resources: Vec<ResourceFixes>, sources: &[Source], files: &'a Files) -> Vec<Self> {
        let mut sources_by_name: HashMap<&str, Vec<(usize, &Source)>> = HashMap::default();
        for (position, source) in sources.iter().enumerate() {
            sources_by_name.entry(&source.name).or_default().push((position, source));
        }
        let mut editors: Vec<Self> = Vec::new();
        let mut index_by_name: HashMap<&str, usize> = HashMap::default();
        for fixes in resources {
            let file = files.get(fixes.resource.span.file);
            let name = file.map_or("", |file| &file.name);
            let index = *index_by_name.entry(name).or_insert(editors.len());
            match editors.get_mut(index) {
                Some(editor) => editor.resources.push(fixes),
                None => {
                    let source = editable(file, sources_by_name.get(name).map(Vec::as_slice).unwrap_or_default());
                    editors.push(Self { resources: vec![fixes], edits: None, source, tree: None });
                }
            }
        }
        editors
    }

    pub fn has_pending(&self) -> bool {
        self.resources.iter().any(ResourceFixes::has_pending)
    }

    /// Makes the pending fixes in the file's source, and marks those that cannot be made.
    pub fn edit(&mut self, state: &FormatState, sources: &mut [Source]) {
        self.edits = None;
        if self.has_pending()
            && let Err(why) = self.try_edit(state, sources)
        {
            self.give_up(&why);
        }
    }

    /// Leaves the file as it was.
    pub fn give_up(&mut self, why: &str) {
        self.edits = None;
        for resource in &mut self.resources {
            resource.leave_pending(why);
        }
    }

    fn try_edit(&mut self, state: &FormatState, sources: &mut [Source]) -> Attempt<()> {
        let EditableSource { file, position, .. } = self.source.clone()?;
        if self.tree.is_none() {
            self.tree = FileTree::parse(&file.name, &file.text).ok();
        }
        let tree = self.tree.as_ref().ok_or("the file is not plain JSON or YAML")?;
        for _ in 0..MAX_ATTEMPTS {
            let OwnedSplices { splices, owners } = splices_for_all(&mut self.resources, &file.text, tree, state);
            let text = Splice::apply(&file.text, &splices);
            let faulty = match (first_overlap(&splices), FileTree::parse(&file.name, &text)) {
                (Some(index), _) => index,
                (None, Err(error)) => last_splice_before(&splices, error.span.start as usize),
                (None, Ok(tree)) => {
                    self.edits = Some(Edits { splices, tree });
                    sources.get_mut(position).ok_or(UNUSUAL)?.text = text;
                    return Ok(());
                }
            };
            if let Some(owner) = owners.get(faulty).and_then(|index| self.resources.get_mut(*index)) {
                owner.leave_pending(UNUSUAL);
            }
        }
        Err(UNUSUAL.into())
    }

    /// The edited file, or `None` if it does not change.
    pub fn result(&self) -> Option<FixedFile> {
        let source = self.source.as_ref().ok()?;
        let splices = &self.edits.as_ref()?.splices;
        if splices.is_empty() { None } else { Some(FixedFile::new(source.file, source.mark, splices)) }
    }
}

impl Edits {
    /// Whether the edited text declares a resource as its draft does.
    pub fn read_as_drafted(&self, before: &ResourceFixes, now: &ResourceFixes) -> bool {
        // The resources inside an Azure resource have drafts of their own.
        let is_nested = |key: &str| before.resource.cloud.address.is_some() && key.eq_ignore_ascii_case("resources");
        let without_nested = |declaration: &Value| {
            let own = declaration.members().iter().filter(|member| !is_nested(&member.key));
            Value::object(own.map(|member| (member.key.clone(), member.value.clone())))
        };
        self.tree
            .site(&now.resource)
            .is_ok_and(|site| without_nested(&site.declaration) == without_nested(&before.draft))
    }
}

/// `namesakes` are the sources with the file's name, each with its position.
fn editable<'a>(file: Option<&'a File>, namesakes: &[(usize, &Source)]) -> Attempt<EditableSource<'a>> {
    let (position, source) = match namesakes {
        [] => return Err("the file is not among those to fix, but one that they refer to".into()),
        [only] => *only,
        _ => return Err("several sources have this name".into()),
    };
    if source.generated {
        return Err("the source is a value, which has no text to edit".into());
    }
    if source.text.contains(char::REPLACEMENT_CHARACTER) {
        return Err("the file has bytes that would not survive decoding; save it as UTF-8".into());
    }
    if source.name.split(['/', '\\']).any(|folder| matches!(folder, "cdk.out" | "cdktf.out")) {
        return Err("the file is generated from constructs; change its source".into());
    }
    let mark = if source.text.starts_with(BYTE_ORDER_MARK) { BYTE_ORDER_MARK } else { "" };
    Ok(EditableSource { file: file.ok_or(UNUSUAL)?, position, mark })
}

/// Turns the file's fixes into splices, and marks those for which that fails.
fn splices_for_all(resources: &mut [ResourceFixes], text: &str, tree: &FileTree, state: &FormatState) -> OwnedSplices {
    let mut declared_at: HashMap<u32, usize> = HashMap::default();
    for fixes in resources.iter() {
        *declared_at.entry(fixes.resource.span.start).or_default() += 1;
    }
    let mut made: Vec<(Splice, usize)> = Vec::new();
    for (owner, fixes) in resources.iter_mut().enumerate() {
        if !fixes.has_pending() {
            continue;
        }
        let is_shared = declared_at.get(&fixes.resource.span.start).is_some_and(|count| *count > 1);
        let own = match tree.site(&fixes.resource) {
            Ok(_) if is_shared => Err("several resources are made from this one declaration".into()),
            Ok(site) => {
                let draft = Draft { written: tree, site: &site, resource: &fixes.resource, state };
                fixes.draft = draft.apply_pending(&mut fixes.fixes);
                splices(text, tree, &site, &fixes.draft)
            }
            Err(why) => Err(why),
        };
        match own {
            Ok(own) => made.extend(own.into_iter().map(|splice| (splice, owner))),
            Err(why) => fixes.leave_pending(&why),
        }
    }
    // At one offset, what goes into a resource comes before what goes into the one around it.
    let start_of = |owner: usize| resources.get(owner).map(|fixes| fixes.resource.span.start);
    made.sort_by_key(|(splice, owner)| (splice.start, splice.end, Reverse(start_of(*owner))));
    let (splices, owners) = made.into_iter().unzip();
    OwnedSplices { splices, owners }
}

/// The index of the first splice that starts inside the one before it, or ends before its own start.
fn first_overlap(splices: &[Splice]) -> Option<usize> {
    let mut previous_end = 0;
    for (index, splice) in splices.iter().enumerate() {
        if splice.start < previous_end || splice.end < splice.start {
            return Some(index);
        }
        previous_end = splice.end;
    }
    None
}

/// The index of the last splice that starts by an offset in the edited text, or else of the first.
fn last_splice_before(splices: &[Splice], edited_offset: usize) -> usize {
    let mut last = 0;
    let mut previous_end = 0;
    let mut edited_length = 0;
    for (index, splice) in splices.iter().enumerate() {
        let edited_start = edited_length + splice.start - previous_end;
        if edited_start > edited_offset {
            break;
        }
        last = index;
        previous_end = splice.end;
        edited_length = edited_start + splice.text.len();
    }
    last
}
