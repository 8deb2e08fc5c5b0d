use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{format_echo, format_sed_insertion, is_absolute_path, is_single_line};
use crate::text::quote_shell_argument;

/// Adds a line that a file lacks. A file under `~/` is changed as the user, any other as root.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(inline)]
pub struct AddLine {
    pub file: String,
    pub line: String,
    /// Inserts the line at the start of the file instead of the end.
    #[serde(default, rename = "first")]
    pub is_first: bool,
}

impl AddLine {
    pub(super) fn is_well_formed(&self) -> bool {
        is_absolute_path(self.file.trim_prefix('~')) && is_single_line(&self.line)
    }

    /// With `is_first`, a copy of the line further down is ignored, as it may never be executed.
    pub fn edit(&self, text: &str) -> String {
        let line = &self.line;
        let mut candidates = text
            .lines()
            .take(if self.is_first { 1 } else { usize::MAX });
        if candidates.any(|existing| existing.trim() == line.trim()) {
            text.to_owned()
        } else if self.is_first {
            format!("{line}\n{text}")
        } else if text.is_empty() || text.ends_with('\n') {
            format!("{text}{line}\n")
        } else {
            format!("{text}\n{line}\n")
        }
    }

    pub(super) fn to_command(&self) -> String {
        self.to_command_with_mkdir("mkdir -p")
    }

    /// sed terminates an incomplete last line, but ignores an empty file. The syntax is common to
    /// sh, csh and fish.
    pub(super) fn to_command_with_mkdir(&self, mkdir: &str) -> String {
        let (sudo, home, file) = match self.file.strip_prefix("~/") {
            Some(relative) => ("", "~/", relative),
            None => ("sudo ", "", self.file.as_str()),
        };
        let quote_path = |path| format!("{home}{}", quote_shell_argument(path));
        let create_directory = match file.rsplit_once('/') {
            Some((directory, _)) if !directory.is_empty() => {
                format!("{sudo}{mkdir} {}; ", quote_path(directory))
            }
            _ => String::new(),
        };
        let script = format_sed_insertion(if self.is_first { "1i" } else { "$a" }, &self.line);
        let (script, path) = (quote_shell_argument(&script), quote_path(file));
        format!(
            "{create_directory}{sudo}test -s {path} && {sudo}sed -i --follow-symlinks {script} {path} || {} | {sudo}tee -a {path}",
            format_echo(&self.line)
        )
    }
}
