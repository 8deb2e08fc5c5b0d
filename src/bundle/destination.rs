//! Chooses the path of each bundle, and writes it atomically.

use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use anyhow::{Context, Result, anyhow, ensure};
use chrono::{DateTime, Utc};
use tempfile::NamedTempFile;

/// The file that a bundle is written to.
pub struct Destination {
    pub path: PathBuf,
    may_replace: bool,
}

impl Destination {
    /// Returns `target_count` destinations for the value of `--output`. Fails if one is not writable,
    /// so that the error precedes the capture.
    pub fn resolve(
        output: Option<&Path>,
        target_count: usize,
        may_replace: bool,
    ) -> Result<Vec<Self>> {
        let path = output.unwrap_or(Path::new(""));
        ensure!(
            path != "-",
            "a bundle cannot be written to stdout; pass a file to --output, or use --preview"
        );
        let is_directory = output.is_none()
            || path.is_dir()
            || path.as_os_str().as_encoded_bytes().ends_with(b"/");
        let paths = if is_directory || target_count > 1 {
            let is_file_name = path.is_file()
                || path
                    .extension()
                    .is_some_and(|extension| extension == "gz" || extension == "tgz");
            ensure!(
                is_directory || !is_file_name,
                "each target has its own bundle, so --output must name a directory"
            );
            std::fs::create_dir_all(path)
                .with_context(|| format!("cannot create the directory {}", path.display()))?;
            generate_paths(path, target_count)
        } else {
            vec![path.to_owned()]
        };
        let destinations = Vec::from_iter(paths.into_iter().map(|path| Self { path, may_replace }));
        destinations.iter().try_for_each(Self::ensure_writable)?;
        Ok(destinations)
    }

    pub(super) fn write_archive(&self, mut archive: File) -> Result<()> {
        let mut file = self.create_temporary_file()?;
        let result = io::copy(&mut archive, file.as_file_mut()).and_then(|_| {
            file.as_file().sync_all()?;
            match self.may_replace {
                true => file.persist(&self.path)?,
                false => file.persist_noclobber(&self.path)?,
            };
            Ok(())
        });
        result.with_context(|| format!("cannot write {}", self.path.display()))
    }

    fn ensure_writable(&self) -> Result<()> {
        if let Ok(existing) = self.path.symlink_metadata() {
            let path = self.path.display();
            ensure!(
                existing.is_file(),
                "{path} exists and is not a regular file; pass another name to --output"
            );
            ensure!(
                self.may_replace,
                "{path} exists; pass another name to --output, or --force to replace it"
            );
        }
        self.create_temporary_file().map(drop)
    }

    /// The file has mode 0600 and is in the destination's directory, so that a rename completes it.
    fn create_temporary_file(&self) -> Result<NamedTempFile> {
        let path = self.path.display();
        let directory = (self.path.parent())
            .filter(|directory| !directory.as_os_str().is_empty())
            .unwrap_or(Path::new("."));
        ensure!(
            directory.is_dir(),
            "cannot write {path}: the directory does not exist"
        );
        NamedTempFile::with_prefix_in(".jetson-doctor-", directory)
            .map_err(|error| anyhow!("cannot write {path}: {}", error.kind()))
    }
}

/// Returns `path_count` unused paths. They contain no host name, because file names are posted too.
fn generate_paths(directory: &Path, path_count: usize) -> Vec<PathBuf> {
    let time = DateTime::<Utc>::from(SystemTime::now()).format("%Y%m%d-%H%M%S");
    (1..)
        .map(|number| match (path_count, number) {
            (1, 1) => directory.join(format!("jetson-doctor-{time}.tar.gz")),
            _ => directory.join(format!("jetson-doctor-{time}-{number}.tar.gz")),
        })
        .filter(|path| path.symlink_metadata().is_err())
        .take(path_count)
        .collect()
}
