//! A text file on the target, before and after a change.

use anyhow::{Context, Result, bail};

use super::shell::{Shell, join_arguments};

/// The size of the largest configuration file that is edited.
pub const MAX_FILE_BYTES: usize = 1 << 20;
pub const PUBLIC_MODE: &str = "644";
pub const PRIVATE_MODE: &str = "600";
const STATUS_PERMISSION_DENIED: u8 = 13;

#[derive(Debug, thiserror::Error)]
#[error("only root can read {0}")]
pub struct PermissionDenied(String);

#[derive(Clone, Debug, PartialEq)]
pub struct FileEdit {
    /// Has symbolic links resolved, so that the edit preserves them.
    pub path: String,
    /// The octal mode of the existing file, or the mode for a new one.
    pub mode: String,
    /// `None` if the file does not exist.
    pub before: Option<String>,
    pub after: Option<String>,
    /// The directories that are created for a new file, the outermost first.
    pub new_directories: Vec<String>,
}

impl FileEdit {
    /// Returns an edit that changes nothing. `default_mode` applies if the file does not exist.
    pub async fn read(
        shell: &mut Shell<'_>,
        path: &str,
        default_mode: &str,
        max_bytes: usize,
    ) -> Result<Self> {
        let response = shell
            .run(&format!("read_file {} {max_bytes}", join_arguments([path])))
            .await?;
        match response.status {
            0 => {}
            STATUS_PERMISSION_DENIED => return Err(PermissionDenied(path.to_owned()).into()),
            _ => bail!("cannot read {path}: {}", response.to_error_message()),
        }
        let output = String::from_utf8(response.stdout)
            .ok()
            .filter(|text| !text.contains('\0'));
        let output = output
            .with_context(|| format!("{path} is not UTF-8 text, so it must be edited by hand"))?;
        let [real_path, mode, text] = output.splitn(3, '\n').collect::<Vec<_>>()[..] else {
            bail!("cannot read {path}: {output}");
        };
        let (mode, before, new_directories) = match mode {
            "missing" => {
                let ends = real_path.match_indices('/').map(|(end, _)| end);
                let missing = ends
                    .filter(|end| *end > text.len())
                    .map(|end| real_path[..end].to_owned());
                (default_mode, None, missing.collect())
            }
            _ => (mode, Some(text.to_owned()), Vec::new()),
        };
        Ok(Self {
            path: real_path.to_owned(),
            mode: mode.to_owned(),
            after: before.clone(),
            before,
            new_directories,
        })
    }

    /// Returns the file's text, or `None` if it does not exist.
    pub async fn read_text(shell: &mut Shell<'_>, path: &str) -> Result<Option<String>> {
        Ok(Self::read(shell, path, PUBLIC_MODE, MAX_FILE_BYTES)
            .await?
            .before)
    }

    pub fn to_reversed(&self) -> Self {
        Self {
            before: self.after.clone(),
            after: self.before.clone(),
            ..self.clone()
        }
    }

    /// Returns a script that applies the edit, and fails if the file no longer equals `before`.
    pub fn to_script(&self) -> String {
        let arguments = [
            &self.path,
            &encode_state(&self.before),
            &encode_state(&self.after),
            &self.mode,
        ];
        let replace = format!("replace_file {}", join_arguments(arguments));
        if self.new_directories.is_empty() {
            replace
        } else if self.after.is_some() {
            let mask = if self.mode == PRIVATE_MODE {
                "077"
            } else {
                "022"
            };
            format!(
                "(umask {mask} && mkdir -p {}) && {replace}",
                join_arguments(&self.new_directories)
            )
        } else {
            // A directory that now contains other files is kept.
            let directories = join_arguments(self.new_directories.iter().rev());
            format!("{replace} && {{ rmdir {directories} 2>/dev/null || :; }}")
        }
    }

    /// Returns a script that succeeds if the edit has been applied.
    pub fn to_test_script(&self) -> String {
        format!(
            "has_state {}",
            join_arguments([&self.path, &encode_state(&self.after)])
        )
    }
}

fn encode_state(text: &Option<String>) -> String {
    text.as_ref()
        .map_or_else(|| "-".to_owned(), |text| format!("={text}"))
}
