//! Decides whether a project file applies, by the user's record of trusted files.
//!
//! A record is named after the file's path. It contains digests of the file and of its checks.

use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result, bail};
use sha2::{Digest, Sha256};

use super::{Project, ProjectChoice};
use crate::catalog::Catalog;

/// Returns the project that applies, which is empty if there is none or it was never trusted.
///
/// Lapsed trust is an error: continuing without the project's binaries and checks could pass a gate.
pub fn load_project(choice: &ProjectChoice) -> Result<Project> {
    if let ProjectChoice::Named(path) = choice {
        return Project::read(path);
    }
    let Some(path) = discover_file(choice)? else {
        return Ok(Project::default());
    };
    // Without a record the file is not read, and its checks are read only if it is unchanged.
    let Some(record) = read_record(path) else {
        // A closed stderr is no reason to stop.
        let _ = writeln!(
            io::stderr(),
            "note: {} was ignored, as it is not trusted yet. {}",
            path.display(),
            format_advice(path)
        );
        return Ok(Project::default());
    };
    let project = Project::read(path).ok();
    project
        .filter(|project| record.starts_with(&compute_digest([&project.text])))
        .filter(|project| compute_fingerprint(project).is_ok_and(|current| current == record))
        .with_context(|| {
            format!(
                "{} or its checks changed since you trusted it. {}",
                path.display(),
                format_advice(path)
            )
        })
}

/// Fails if a project file is present but does not apply, since a gate would then check something else.
pub fn ensure_project_is_not_ignored(choice: &ProjectChoice) -> Result<()> {
    match discover_file(choice)? {
        Some(path) if read_record(path).is_none() => {
            bail!(
                "{} is not trusted yet, so the command was not run. {}",
                path.display(),
                format_advice(path)
            )
        }
        None if matches!(choice, ProjectChoice::Discovered)
            && let Some(path) = Project::find_ancestor_file() =>
        {
            bail!(
                "{} does not apply in a subdirectory, so the command was not run. Name it with `--project`, or add `--no-project`.",
                path.display()
            )
        }
        _ => Ok(()),
    }
}

fn discover_file(choice: &ProjectChoice) -> Result<Option<&'static Path>> {
    match choice {
        ProjectChoice::Discovered => Project::find_file(),
        ProjectChoice::None | ProjectChoice::Named(_) => Ok(None),
    }
}

fn format_advice(path: &Path) -> String {
    let path = path.display();
    format!(
        "Read it, then run `jetson-doctor trust` or add `--project {path}`; `--no-project` ignores it."
    )
}

fn read_record(path: &Path) -> Option<String> {
    fs::read_to_string(get_record_path(path).ok()?).ok()
}

pub fn grant_trust(project: &Project) -> Result<()> {
    let (record, fingerprint) = (
        get_record_path(&project.path)?,
        compute_fingerprint(project)?,
    );
    record
        .parent()
        .map_or(Ok(()), fs::create_dir_all)
        .and_then(|()| fs::write(&record, fingerprint))
        .with_context(|| format!("cannot write {}", record.display()))
}

pub fn revoke_trust(path: &Path) -> Result<()> {
    let record = get_record_path(path)?;
    match fs::remove_file(&record) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
        result => result.with_context(|| format!("cannot remove {}", record.display())),
    }
}

fn compute_fingerprint(project: &Project) -> Result<String> {
    Ok(format!(
        "{}\n{}\n",
        compute_digest([&project.text]),
        compute_digest(Catalog::read_source_texts(&project.checks)?)
    ))
}

fn get_record_path(path: &Path) -> Result<PathBuf> {
    // A relative directory would be inside the repository that is to be trusted.
    let get_directory = |variable| {
        env::var_os(variable)
            .map(PathBuf::from)
            .filter(|directory| directory.is_absolute())
    };
    let state = get_directory("XDG_STATE_HOME")
        .or_else(|| Some(get_directory("HOME")?.join(".local/state")))
        .context("set HOME or XDG_STATE_HOME, where trust is recorded")?;
    let name = compute_digest([std::path::absolute(path)?.as_os_str().as_encoded_bytes()]);
    Ok(state.join("jetson-doctor/trusted").join(name))
}

fn compute_digest(parts: impl IntoIterator<Item = impl AsRef<[u8]>>) -> String {
    let mut hasher = Sha256::new();
    for part in parts {
        hasher.update((part.as_ref().len() as u64).to_le_bytes());
        hasher.update(part);
    }
    hasher
        .finalize()
        .iter()
        .map(|byte| format!("{byte:02x}"))
        .collect()
}
