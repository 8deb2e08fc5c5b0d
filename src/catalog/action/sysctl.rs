use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{format_echo, is_identifier, is_single_line};
use crate::text::quote_shell_argument;

/// Sets a kernel parameter now and at each boot.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(inline)]
pub struct Sysctl {
    pub name: String,
    pub value: String,
}

impl Sysctl {
    pub(super) fn is_well_formed(&self) -> bool {
        is_identifier(&self.name) && is_single_line(&self.value)
    }

    /// The last file wins at boot, and Ubuntu links /etc/sysctl.conf as 99-sysctl.conf.
    pub fn to_file_path(&self) -> String {
        format!("/etc/sysctl.d/99-zz-{}.conf", self.name.replace('.', "-"))
    }

    pub fn to_assignment(&self) -> String {
        format!("{}={}", self.name, self.value)
    }

    pub(super) fn to_command(&self) -> String {
        let assignment = self.to_assignment();
        format!(
            "sudo sysctl -w {} && {} | sudo tee {}",
            quote_shell_argument(&assignment),
            format_echo(&assignment),
            quote_shell_argument(&self.to_file_path())
        )
    }
}
