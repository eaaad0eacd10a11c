//! Which model file an `import` means.

use bylaw_model::maps::HashMap;

/// Names that every service's model has, in a folder `service/version`.
const GENERIC_STEMS: [&str; 2] = ["api-2", "service-2"];
const VERSION_FORM: &str = "0000-00-00";

/// A service without its punctuation, and a version if the path has one.
type Api = (String, Option<String>);

pub struct Catalog<'a> {
    paths: &'a [String],
    by_api: HashMap<Api, &'a str>,
}

impl<'a> Catalog<'a> {
    pub fn new(paths: &'a [String]) -> Self {
        Self { paths, by_api: paths.iter().rev().map(|path| (api_of(path), path.as_str())).collect() }
    }

    /// Another version of a service is another API, and so is never taken.
    pub fn find(&self, import: &str) -> Option<&'a str> {
        let (service, version) = api_of(import);
        let lone = match self.paths {
            [path] if segments(path).next() == segments(import).next() && api_of(path).1.is_none() => Some(&**path),
            _ => None,
        };
        self.by_api.get(&(service.clone(), version)).or(self.by_api.get(&(service, None))).copied().or(lone)
    }
}

/// Last first.
fn segments(path: &str) -> impl Iterator<Item = &str> {
    path.rsplit(['/', '\\'])
}

fn api_of(path: &str) -> Api {
    let mut segments = segments(path);
    let stem = segments.next().unwrap_or_default().trim_end_matches(".gz").trim_end_matches(".json");
    let (service, version) = if GENERIC_STEMS.contains(&stem) {
        let folder = segments.next().unwrap_or_default();
        if is_version(folder) { (segments.next().unwrap_or_default(), Some(folder)) } else { (folder, None) }
    } else {
        let halves = stem.split_at_checked(stem.len().saturating_sub(VERSION_FORM.len()));
        halves.filter(|(_, end)| is_version(end)).map_or((stem, None), |(service, version)| (service, Some(version)))
    };
    (service.to_lowercase().replace(['-', '_'], ""), version.map(String::from))
}

fn is_version(text: &str) -> bool {
    text.chars().map(|c| if c.is_ascii_digit() { '0' } else { c }).eq(VERSION_FORM.chars())
}
