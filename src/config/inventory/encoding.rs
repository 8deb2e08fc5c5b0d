//! Re-encodes inventory files that Ansible cannot parse: those with a byte order mark or in UTF-16.

use std::fs;
use std::os::unix::fs::symlink;
use std::path::{self, Path};

use anyhow::{Context, Result};
use tempfile::TempDir;

use crate::text::decode_text;

const MAX_INVENTORY_BYTES: u64 = 64 << 20;

/// A source for `ansible-inventory -i`. A re-encoded copy exists until this is dropped.
pub struct Source {
    pub path: String,
    _copy_directory: Option<TempDir>,
}

impl Source {
    /// `source` may also be a directory, an executable or a host list, which Ansible gets unchanged.
    pub fn prepare(source: &str) -> Result<Self> {
        let Some(text) = read_if_reencoded(Path::new(source)) else {
            return Ok(Self {
                path: source.to_owned(),
                _copy_directory: None,
            });
        };
        Self::write_copy(&path::absolute(source)?, &text)
            .with_context(|| format!("cannot make a UTF-8 copy of {source}"))
    }

    fn write_copy(original: &Path, text: &str) -> Result<Self> {
        let directory = TempDir::new()?;
        // Ansible selects the parser by the file's name, and loads variables from beside the file.
        let copy = directory
            .path()
            .join(original.file_name().unwrap_or_default());
        fs::write(&copy, text)?;
        for name in ["group_vars", "host_vars"] {
            symlink(original.with_file_name(name), directory.path().join(name))?;
        }
        Ok(Self {
            path: copy.display().to_string(),
            _copy_directory: Some(directory),
        })
    }
}

/// Returns the text of a regular file if its UTF-8 form differs from its bytes.
fn read_if_reencoded(path: &Path) -> Option<String> {
    let metadata = path.metadata().ok()?;
    if !metadata.is_file() || metadata.len() > MAX_INVENTORY_BYTES {
        return None;
    }
    let bytes = fs::read(path).ok()?;
    let text = decode_text(bytes.as_slice(), MAX_INVENTORY_BYTES).ok()??;
    let is_program = text.starts_with("#!") || text.contains('\0');
    (text.as_bytes() != bytes && !is_program).then_some(text)
}
