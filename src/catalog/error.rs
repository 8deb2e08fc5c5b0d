//! An error in a rule file, with the field and the source position that it refers to.

use std::fmt;

use crate::text::sanitize_line;
use crate::yaml::Position;

/// Displays as `PATH:LINE:COLUMN: FIELD: MESSAGE`.
#[derive(Debug, thiserror::Error)]
pub struct RuleError {
    pub path: String,
    /// `None` for a built-in file, whose YAML is not embedded.
    pub position: Option<Position>,
    /// Starts with the field path, if the error is in one field.
    pub message: String,
}

impl RuleError {
    pub fn in_file(path: &str, message: impl fmt::Display) -> Self {
        Self {
            path: path.to_owned(),
            position: None,
            message: message.to_string(),
        }
    }
}

impl fmt::Display for RuleError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let position =
            (self.position).map_or_default(|Position { line, column }| format!(":{line}:{column}"));
        let text = format!("{}{position}: {}", self.path, self.message);
        formatter.write_str(&sanitize_line(&text))
    }
}
