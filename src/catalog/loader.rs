//! Reads the built-in rule files and the user's, and indexes their declarations.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, anyhow, ensure};
use walkdir::WalkDir;

use super::source::parse_rule_yaml;
use super::validation::validate_user_file;
use super::{FactRule, RuleError, RuleSource, Waiver};
use crate::text::read_user_file;
use crate::yaml::FieldPath;

/// The path and text of each file under checks/. build/rules.rs has converted the YAML to JSON.
static BUILT_IN: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/built_in.rs"));

type Index = BTreeMap<String, Arc<RuleSource>>;

/// Maps each check, fact and sample to the file that declares it.
#[derive(Clone, Debug, Default)]
pub struct Catalog {
    pub checks: Index,
    pub facts: Index,
    pub samples: Index,
    /// Whether any file is the user's. Built-in files are linted by tests, not at start-up.
    pub has_user_rules: bool,
    pub waivers: Vec<Waiver>,
}

impl Catalog {
    /// Loads the built-in rules, then each of `directories`, which overrides those before it.
    pub fn load(directories: &[PathBuf]) -> Result<Self> {
        let mut catalog = Self::load_built_in(&[""])?;
        for directory in directories {
            let earlier_facts: Vec<_> = (catalog.facts.iter())
                .map(|(name, source)| (name.as_str(), &source.file.facts[name]))
                .collect();
            let mut layer = Self::default();
            for source in read_directory(directory)? {
                validate_user_file(&source, &earlier_facts)?;
                layer.add_file(source)?;
            }
            catalog.checks.extend(layer.checks);
            catalog.facts.extend(layer.facts);
            catalog.samples.extend(layer.samples);
            catalog.has_user_rules = true;
        }
        Ok(catalog)
    }

    /// Loads only these subdirectories of the built-in rules.
    pub fn load_built_in(subdirectories: &[&str]) -> Result<Self> {
        let list_files = || BUILT_IN.iter().map(|(path, text)| (Path::new(path), *text));
        let read_script = |script_path: &Path| {
            let (_, text) = list_files()
                .find(|(path, _)| *path == script_path)
                .context("no such file")?;
            Ok(text.to_owned())
        };
        let mut catalog = Self::default();
        for (path, json) in list_files() {
            if is_yaml(path) && subdirectories.iter().any(|prefix| path.starts_with(prefix)) {
                let file =
                    serde_json::from_str(json).with_context(|| path.display().to_string())?;
                catalog.add_file(RuleSource::new(path, file, String::new(), &read_script)?)?;
            }
        }
        Ok(catalog)
    }

    /// Returns the text of each file in `directories` that declares a check or a fact, and of its commands.
    pub fn read_source_texts(directories: &[PathBuf]) -> Result<Vec<String>> {
        let mut texts = Vec::new();
        for directory in directories {
            let mut sources = read_directory(directory)?;
            sources.retain(|source| !source.file.id.is_empty() || !source.file.facts.is_empty());
            sources.sort_by(|left, right| left.path.cmp(&right.path));
            for source in sources {
                texts.push(source.text);
                texts.extend(
                    source
                        .file
                        .facts
                        .into_values()
                        .filter_map(|fact| fact.command),
                );
            }
        }
        Ok(texts)
    }

    pub fn get_fact(&self, name: &str) -> Option<(&RuleSource, &FactRule)> {
        (self.facts.get(name)).map(|source| (&**source, &source.file.facts[name]))
    }

    fn add_file(&mut self, source: RuleSource) -> Result<(), RuleError> {
        let source = Arc::new(source);
        let declare = |index: &mut Index, field: FieldPath, name: &String| match index
            .insert(name.clone(), source.clone())
        {
            Some(earlier) => Err(source.create_error(
                field,
                format!("duplicate: `{name}` is also declared in {}", earlier.path),
            )),
            None => Ok(()),
        };
        if !source.file.id.is_empty() {
            declare(&mut self.checks, FieldPath::new("id"), &source.file.id)?;
        }
        for name in source.file.facts.keys() {
            declare(
                &mut self.facts,
                FieldPath::new("facts").with_key(name),
                name,
            )?;
        }
        for name in source.file.samples.keys() {
            declare(
                &mut self.samples,
                FieldPath::new("samples").with_key(name),
                name,
            )?;
        }
        Ok(())
    }
}

fn read_directory(directory: &Path) -> Result<Vec<RuleSource>> {
    let name = directory.display();
    ensure!(
        directory.exists(),
        "cannot read the checks in {name}: no such directory"
    );
    let read_script = |path: &Path| Ok(read_user_file(path)?.replace("\r\n", "\n"));
    let entries = WalkDir::new(directory)
        .follow_links(true)
        .sort_by_file_name()
        .into_iter();
    let mut sources = Vec::new();
    // Hidden entries belong to editors and git.
    for entry in entries.filter_entry(|entry| {
        entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".")
    }) {
        let entry = entry.map_err(|error| anyhow!("cannot read the checks in {name}: {error}"))?;
        let path = entry.path();
        if entry.file_type().is_file() && is_yaml(path) {
            let text = read_user_file(path)?;
            let file = parse_rule_yaml(&path.display().to_string(), &text)?;
            sources.push(RuleSource::new(path, file, text, &read_script)?);
        }
    }
    ensure!(!sources.is_empty(), "{name} contains no .yaml or .yml file");
    Ok(sources)
}

fn is_yaml(path: &Path) -> bool {
    path.extension().is_some_and(|extension| {
        extension.eq_ignore_ascii_case("yaml") || extension.eq_ignore_ascii_case("yml")
    })
}
