//! Finds the AWS API model file that the `import` in a tflint mapping file refers to.

use bylaw_model::maps::HashMap;
use bylaw_syntax::base_name;

/// Names that every service's model has, in a folder `service/version`.
const GENERIC_STEMS: [&str; 2] = ["api-2", "service-2"];
const VERSION_FORM: &str = "0000-00-00";

#[derive(Clone, PartialEq, Eq, Hash)]
struct Api {
    /// The service's name, in lower case and without punctuation.
    service: String,
    version: Option<String>,
}

impl Api {
    fn new(service: &str, version: Option<&str>) -> Self {
        Self { service: service.to_lowercase().replace(['-', '_'], ""), version: version.map(String::from) }
    }

    fn of_path(path: &str) -> Self {
        let stem = base_name(path).trim_end_matches(".gz").trim_end_matches(".json");
        if GENERIC_STEMS.contains(&stem) {
            let mut folders = path.rsplit(['/', '\\']).skip(1);
            let folder = folders.next().unwrap_or_default();
            if is_version(folder) {
                return Self::new(folders.next().unwrap_or_default(), Some(folder));
            }
            return Self::new(folder, None);
        }
        match stem.split_at_checked(stem.len().saturating_sub(VERSION_FORM.len())) {
            Some((service, version)) if is_version(version) => Self::new(service, Some(version)),
            _ => Self::new(stem, None),
        }
    }
}

pub struct Catalog<'a> {
    paths: &'a [String],
    by_api: HashMap<Api, &'a str>,
}

impl<'a> Catalog<'a> {
    pub fn new(paths: &'a [String]) -> Self {
        let mut by_api = HashMap::default();
        for path in paths {
            by_api.entry(Api::of_path(path)).or_insert(path.as_str());
        }
        Self { paths, by_api }
    }

    /// Finds the model for an import. Another version of a service is another API, and so never matches.
    pub fn find(&self, import: &str) -> Option<&'a str> {
        let api = Api::of_path(import);
        let unversioned = Api { version: None, ..api.clone() };
        if let Some(path) = self.by_api.get(&api).or(self.by_api.get(&unversioned)) {
            return Some(path);
        }
        match self.paths {
            [only] if base_name(only) == base_name(import) && Api::of_path(only).version.is_none() => Some(only),
            _ => None,
        }
    }
}

fn is_version(text: &str) -> bool {
    text.chars().map(|c| if c.is_ascii_digit() { '0' } else { c }).eq(VERSION_FORM.chars())
}
