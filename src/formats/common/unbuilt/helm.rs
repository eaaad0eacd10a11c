//! Finds Helm charts and the files that belong to them, which cannot be checked until Helm renders them.

use bylaw_model::maps::HashSet;
use bylaw_syntax::{beside, has_top_level_key};

use super::{SourceFile, SourceTree, Unbuilt, UnbuiltSources, base_name};

const ADVICE: &str = "a Helm chart is not checked until it is rendered; run `helm template CHART | bylaw check -`";

pub(super) fn is_chart_name(base_name: &str) -> bool {
    base_name == "Chart.yaml"
}

fn is_chart(file: &SourceFile<'_>) -> bool {
    is_chart_name(base_name(file.name)) && has_top_level_key(file.text, "name") && !has_top_level_key(file.text, "kind")
}

pub(super) fn find(tree: &SourceTree<'_>, found: &mut UnbuiltSources) {
    let mut charts: Vec<_> = tree.all().filter(|(_, file)| is_chart(file)).collect();
    // A chart comes before the charts inside it, which are rendered with it.
    charts.sort_by_key(|(_, file)| file.name.len());
    let mut taken = HashSet::default();
    for (position, file) in charts {
        if taken.contains(&position) {
            continue;
        }
        let mut chart = Unbuilt::new(position, ADVICE);
        for (path, position, file) in tree.under(&beside(file.name, "")) {
            if position != chart.main && is_part(path, file) && !taken.contains(&position) {
                taken.insert(position);
                chart.parts.push(position);
            }
        }
        found.unbuilt.push(chart);
    }
}

/// Whether a file needs rendering. Helm installs templates without `{{`, and the files under `crds`, as they are.
fn is_part(path_in_chart: &str, file: &SourceFile<'_>) -> bool {
    let mut path = path_in_chart;
    while let Some((_, inside)) = path.strip_prefix("charts/").and_then(|subchart| subchart.split_once('/')) {
        path = inside;
    }
    let is_values = !path.contains('/') && path.contains("values");
    let may_be_rendered = path.starts_with("templates/") || path.starts_with("files/");
    is_chart_name(path) || is_values || (may_be_rendered && file.text.contains("{{"))
}
