use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::add_line::AddLine;
use super::{is_absolute_path, is_single_line};

pub(super) const GRANTED_ACCESS: &str =
    "Whoever holds this key can log in as root, with no sudo password.";

/// Adds a public key to root's authorized keys file.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(inline)]
pub struct AuthorizeKey {
    pub file: String,
    pub key: String,
}

impl AuthorizeKey {
    pub(super) fn is_well_formed(&self) -> bool {
        is_absolute_path(&self.file) && is_single_line(&self.key)
    }

    pub fn edit(&self, text: &str) -> String {
        self.to_add_line().edit(text)
    }

    pub(super) fn to_command(&self) -> String {
        self.to_add_line().to_command_with_mkdir("mkdir -p -m 700")
    }

    fn to_add_line(&self) -> AddLine {
        AddLine {
            file: self.file.clone(),
            line: self.key.clone(),
            is_first: false,
        }
    }
}
