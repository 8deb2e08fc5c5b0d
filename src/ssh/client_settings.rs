//! The effective SSH client settings for one target, from `ssh -G`.

use std::path::Path;
use std::process::Stdio;
use std::time::Duration;

use tokio::process::Command;
use tokio::time::{Instant, timeout, timeout_at};

use super::{ConnectionError, Target};

/// A control master responds to the check locally, without network traffic.
const MASTER_CHECK_TIMEOUT: Duration = Duration::from_millis(500);

pub struct ClientSettings(Vec<(String, String)>);

impl ClientSettings {
    pub(super) async fn read(target: &Target, deadline: Instant) -> Result<Self, ConnectionError> {
        let mut ssh = Command::new("ssh");
        ssh.args(["-G", "-T"])
            .args(target.to_arguments())
            .stdin(Stdio::null())
            .kill_on_drop(true);
        super::process::log_command(&ssh);
        let output = timeout_at(deadline, ssh.output())
            .await
            .map_err(|_| ConnectionError("timed out while ssh read its configuration".to_owned()))?
            .map_err(|error| ConnectionError(format!("cannot start ssh: {error}")))?;
        if !output.status.success() {
            return Err(ConnectionError(
                String::from_utf8_lossy(&output.stderr).trim().to_owned(),
            ));
        }
        Ok(Self::parse(&String::from_utf8_lossy(&output.stdout)))
    }

    pub(super) fn parse(stdout: &str) -> Self {
        let pairs = stdout.lines().filter_map(|line| line.split_once(' '));
        Self(
            pairs
                .map(|(key, value)| (key.to_owned(), value.to_owned()))
                .collect(),
        )
    }

    /// Returns the value for the lowercase `key`, unless it is `none`.
    pub fn get(&self, key: &str) -> Option<&str> {
        self.get_all(key).first().copied()
    }

    /// Whether the client supports `key`, even if its value is `none`.
    pub(super) fn contains_key(&self, key: &str) -> bool {
        self.0.iter().any(|(name, _)| name == key)
    }

    /// Returns every value of a repeatable setting.
    pub fn get_all(&self, key: &str) -> Vec<&str> {
        let pairs = self
            .0
            .iter()
            .filter(|(name, value)| name == key && value != "none");
        pairs.map(|(_, value)| value.as_str()).collect()
    }

    pub(super) async fn find_running_master(&self) -> Option<openssh::Session> {
        let session =
            openssh::Session::resume_mux(Path::new(self.get("controlpath")?).into(), None);
        timeout(MASTER_CHECK_TIMEOUT, session.check())
            .await
            .ok()?
            .ok()?;
        Some(session)
    }
}
