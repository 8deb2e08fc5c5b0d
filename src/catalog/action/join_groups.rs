use itertools::Itertools;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::is_identifier;
use crate::text::quote_shell_argument;

/// The first user of a freshly flashed board is a member of these groups.
const STOCK_GROUPS: [&str; 2] = ["video", "render"];

/// Adds a user to supplementary groups.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(inline)]
pub struct JoinGroups {
    pub user: String,
    /// Separated by commas.
    pub groups: String,
}

impl JoinGroups {
    pub fn iter_groups(&self) -> impl Iterator<Item = &str> {
        self.groups.split(',').map(str::trim)
    }

    pub(super) fn is_well_formed(&self) -> bool {
        is_identifier(&self.user) && self.iter_groups().all(is_identifier)
    }

    pub(super) fn describe_granted_access(&self) -> Option<String> {
        let groups = self
            .iter_groups()
            .filter(|group| !STOCK_GROUPS.contains(group))
            .join(", ");
        (!groups.is_empty())
            .then(|| format!("{} gains the rights of the group {groups}.", self.user))
    }

    pub(super) fn to_command(&self) -> String {
        format!(
            "sudo {}",
            Self::format_usermod(&self.user, &self.iter_groups().join(","))
        )
    }

    pub fn format_usermod(user: &str, groups: &str) -> String {
        format!(
            "usermod -aG {} {}",
            quote_shell_argument(groups),
            quote_shell_argument(user)
        )
    }
}
