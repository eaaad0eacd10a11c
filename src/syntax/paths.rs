//! Manipulates file names, which may have either kind of slash. Nothing here touches the disk.

const SEPARATORS: [char; 2] = ['/', '\\'];

/// The name of the file at a path relative to another file's folder.
pub fn beside(file_name: &str, relative: &str) -> String {
    let mut segments: Vec<&str> = file_name.split(SEPARATORS).collect();
    segments.pop();
    for segment in relative.split(SEPARATORS) {
        let can_go_up = segments.last().is_some_and(|last| !matches!(*last, "" | "." | ".."));
        match segment {
            "" | "." => {}
            ".." if can_go_up => {
                segments.pop();
            }
            _ => segments.push(segment),
        }
    }
    segments.join("/")
}

/// Normalises a path into the key by which files and folders are looked up: `./a/../b.json` becomes `b.json`.
pub fn path_key(name: &str) -> String {
    let is_irregular = |pair: &[u8]| matches!(pair, [b'\\', _] | [_, b'\\'] | [b'/', b'/' | b'.']);
    let is_key_already = name.len() > 1
        && !name.starts_with('.')
        && !name.ends_with('/')
        && !name.as_bytes().windows(2).any(is_irregular);
    if is_key_already {
        return name.into();
    }
    beside(if name.starts_with('/') { "/" } else { "" }, name)
}

/// The [`path_key`] of the folder that holds a file. That of the current folder is empty.
pub fn folder_of(file_name: &str) -> String {
    path_key(&beside(file_name, ""))
}

/// A file's name without its folder.
pub fn base_name(file_name: &str) -> &str {
    file_name.rsplit(SEPARATORS).next().unwrap_or(file_name)
}
