//! The changes that `fix` can apply and undo, one module for each kind.
//!
//! Each module has the command that a report prints beside the text edit that `fix` applies. Both
//! are pure; `crate::fix` does the I/O.

mod add_line;
mod authorize_key;
mod docker_runtime;
mod join_groups;
mod sshd_config;
mod sysctl;

#[cfg(test)]
mod tests;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub use docker_runtime::DockerRuntime;
pub use join_groups::JoinGroups;

use crate::text::quote_shell_argument;

/// In a check file, each string field may contain `{{ }}`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Action {
    JoinGroups(JoinGroups),
    AddLine(add_line::AddLine),
    AuthorizeKey(authorize_key::AuthorizeKey),
    SshdConfig(sshd_config::SshdConfig),
    Sysctl(sysctl::Sysctl),
    DockerRuntime(DockerRuntime),
}

impl Action {
    /// Returns the fields that may contain templates.
    pub fn template_fields_mut(&mut self) -> Vec<&mut String> {
        match self {
            Self::JoinGroups(action) => vec![&mut action.user, &mut action.groups],
            Self::AddLine(action) => vec![&mut action.file, &mut action.line],
            Self::AuthorizeKey(action) => vec![&mut action.file, &mut action.key],
            Self::SshdConfig(action) => vec![
                &mut action.file,
                &mut action.lines,
                &mut action.criteria,
                &mut action.disabled_prefix,
            ],
            Self::Sysctl(action) => vec![&mut action.name, &mut action.value],
            Self::DockerRuntime(_) => Vec::new(),
        }
    }

    /// Whether the fields, which may come from a board, cannot inject an option or another line.
    pub fn is_well_formed(&self) -> bool {
        match self {
            Self::JoinGroups(action) => action.is_well_formed(),
            Self::AddLine(action) => action.is_well_formed(),
            Self::AuthorizeKey(action) => action.is_well_formed(),
            Self::SshdConfig(action) => action.is_well_formed(),
            Self::Sysctl(action) => action.is_well_formed(),
            Self::DockerRuntime(_) => true,
        }
    }

    pub fn needs_root(&self) -> bool {
        !matches!(self, Self::AddLine(action) if action.file.starts_with('~'))
    }

    /// Describes the access that this action grants, even if its check file does not.
    pub fn describe_widened_access(&self) -> Option<String> {
        match self {
            Self::JoinGroups(action) => action.describe_granted_access(),
            Self::AuthorizeKey(_) => Some(authorize_key::GRANTED_ACCESS.to_owned()),
            _ => None,
        }
    }

    /// Returns the shell command that makes the same change.
    pub fn to_shell_command(&self) -> Option<String> {
        match self {
            Self::JoinGroups(action) => Some(action.to_command()),
            Self::AddLine(action) => Some(action.to_command()),
            Self::AuthorizeKey(action) => Some(action.to_command()),
            Self::SshdConfig(action) => Some(action.to_command()),
            Self::Sysctl(action) => Some(action.to_command()),
            Self::DockerRuntime(action) => action.to_command(),
        }
    }
}

fn is_single_line(text: &str) -> bool {
    !text.is_empty() && !text.contains(char::is_control)
}

fn is_identifier(text: &str) -> bool {
    is_single_line(text) && !text.starts_with('-') && !text.contains([' ', '/'])
}

fn is_absolute_path(text: &str) -> bool {
    is_single_line(text) && text.starts_with('/')
}

/// Returns sed's `i` or `a` command. A backslash keeps the leading whitespace of `line`.
fn format_sed_insertion(command: &str, line: &str) -> String {
    let separator = if line.starts_with(' ') { '\\' } else { ' ' };
    format!("{command}{separator}{}", line.replace('\\', r"\\"))
}

/// Uses printf where shells differ in how `echo` treats a backslash or an option.
fn format_echo(line: &str) -> String {
    let is_plain = !line.contains('\\') && !line.starts_with('-');
    let program = if is_plain { "echo" } else { r"printf '%s\n'" };
    format!("{program} {}", quote_shell_argument(line))
}
