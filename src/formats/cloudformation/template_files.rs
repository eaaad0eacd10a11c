//! Finds the local file behind a `TemplateURL` or a `Location`: a relative path, or an asset of a CDK assembly.

use bylaw_model::value::text::trailing;
use bylaw_model::value::{Kind, Value};
use bylaw_syntax::{Workspace, WorkspaceFile, beside, folder_of};

use super::assembly;
use super::resources::declarations;
use super::unused_parameters::sam_configs;
use crate::Wanted;

const ASSETS: &str = ".assets.json";

/// The property that says where a type's template is.
pub fn property(type_name: &str) -> Option<&'static str> {
    match type_name {
        "AWS::CloudFormation::Stack" | "AWS::CloudFormation::StackSet" => Some("TemplateURL"),
        "AWS::Serverless::Application" => Some("Location"),
        _ => None,
    }
}

/// The text that a URL ends with, whether it is evaluated or still a function.
fn ending(url: &Value) -> Option<&str> {
    match &url.kind {
        Kind::Str(text) => Some(text),
        Kind::Partial(parts) => Some(trailing(parts)),
        _ => ending(url.items().last().or_else(|| Some(&url.members().first()?.value))?),
    }
}

/// The CDK names an asset by its SHA-256.
fn asset_hash(url: &Value) -> Option<&str> {
    let stem = ending(url)?.rsplit('/').next()?.split('.').next()?;
    let is_hash = stem.len() == 64 && stem.bytes().all(|byte| byte.is_ascii_hexdigit());
    if is_hash { Some(stem) } else { None }
}

/// A nested template does not say which stack's assets it is among, so each manifest of the folder is tried.
fn asset_path(hash: &str, file: &str, workspace: &Workspace) -> Option<String> {
    let folder = folder_of(file);
    let manifests = workspace.starting_with(&folder).filter(|name| name.ends_with(ASSETS));
    manifests.filter(|name| beside(name, "") == folder).find_map(|name| {
        let WorkspaceFile::Parsed(manifest) = workspace.claim(name)? else { return None };
        let asset = manifest.documents.first()?.get("files")?.get(hash)?;
        Some(asset.get("source")?.get("path")?.as_str()?.to_owned())
    })
}

/// The name of the file that a resource of `file` deploys.
pub fn locate(url: &Value, metadata: Option<&Value>, file: &str, workspace: &Workspace) -> Option<String> {
    let noted = metadata.and_then(|metadata| metadata.get("aws:asset:path"));
    let is_relative = |path: &&str| !path.is_empty() && !path.contains("://") && !path.starts_with('/');
    let written = [Some(url), noted].into_iter().flatten().filter(|path| !path.is_secret());
    let path = written.filter_map(Value::as_str).find(is_relative).map(str::to_owned);
    Some(beside(file, &path.or_else(|| asset_path(asset_hash(url)?, file, workspace))?))
}

pub fn wants(root: &Value, file: &str, workspace: &Workspace) -> Vec<Wanted> {
    let wanted = |declaration: &Value| {
        let url = declaration.get("Properties")?.get(property(declaration.get("Type")?.as_str()?)?)?;
        let manifest = || Some(format!("{}{ASSETS}", asset_hash(url).and(file.strip_suffix(".template.json"))?));
        locate(url, declaration.get("Metadata"), file, workspace).or_else(manifest)
    };
    let templates = declarations(root).into_iter().filter_map(wanted);
    let documents = templates.chain(assembly::wants(file, workspace)).map(Wanted::Document);
    documents.chain(sam_configs(root, file).into_iter().map(Wanted::Text)).collect()
}
