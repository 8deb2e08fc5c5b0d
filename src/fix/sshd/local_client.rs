//! The SSH client for a trial on this machine, where the user's private keys are not available.
//!
//! Each authorized key is substituted by a temporary key of the same type, and every type must be
//! accepted. A user with no authorized key is prompted for the password.

use std::collections::BTreeMap;
use std::net::SocketAddr;
use std::process::Stdio;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use tempfile::TempDir;
use tokio::process::Command;

use crate::ssh::Target;

pub struct LocalClient {
    directory: TempDir,
    user: String,
    /// The public key for each key type that has been substituted.
    public_keys: BTreeMap<String, String>,
    /// The key types in the configuration under test.
    active_types: Vec<String>,
}

impl LocalClient {
    /// Records the host key of the running sshd at `listener`, which the user's clients trust.
    pub async fn new(user: &str, listener: SocketAddr, timeout: Duration) -> Result<Self> {
        let client = Self {
            directory: tempfile::tempdir()?,
            user: user.to_owned(),
            public_keys: BTreeMap::new(),
            active_types: Vec::new(),
        };
        let output = Command::new("ssh")
            .args([
                "-oStrictHostKeyChecking=accept-new",
                "-oBatchMode=yes",
                "-oPreferredAuthentications=none",
            ])
            .arg(format!("-oConnectTimeout={}", timeout.as_secs() + 1))
            .args(client.to_common_arguments())
            .args([
                "-p",
                &listener.port().to_string(),
                &listener.ip().to_string(),
                "true",
            ])
            .stdin(Stdio::null())
            .kill_on_drop(true)
            .output()
            .await
            .context("cannot start ssh")?;
        ensure!(
            client.directory.path().join("known_hosts").exists(),
            "cannot read the host key of the running sshd at {listener}: {}",
            String::from_utf8_lossy(&output.stderr).trim()
        );
        Ok(client)
    }

    /// Returns the authorized keys `line` with its key replaced, keeping its options.
    pub async fn substitute_key(&mut self, line: &str) -> Result<String> {
        let tokens: Vec<_> = line.split_whitespace().collect();
        let key = tokens
            .array_windows()
            .find(|[_, body]| body.starts_with("AAAA"));
        let has_option = |name| {
            line.split([',', ' ', '\t'])
                .take_while(|token| !token.starts_with("AAAA"))
                .any(|token| token == name)
        };
        let denies_pty = has_option("no-pty") || (has_option("restrict") && !has_option("pty"));
        // A key with a forced command or without a pseudo-terminal provides no interactive shell.
        let is_usable = !line.trim_start().starts_with('#')
            && !denies_pty
            && !line.contains("command=\"")
            && !line.contains("from=\"!*\"");
        let Some([key_type, body]) = key.filter(|_| is_usable) else {
            return Ok(line.to_owned());
        };
        let (algorithm, bits) = match *key_type {
            "ssh-ed25519" => ("ed25519", "256"),
            // A 2048-bit key has 372 base64 characters.
            "ssh-rsa" => ("rsa", if body.len() < 500 { "2048" } else { "3072" }),
            _ if let Some(bits) = key_type
                .strip_prefix("ecdsa-sha2-nistp")
                .filter(|bits| ["256", "384", "521"].contains(bits)) =>
            {
                ("ecdsa", bits)
            }
            _ => return Ok(line.to_owned()),
        };
        if !self.public_keys.contains_key(*key_type) {
            let path = self.directory.path().join(key_type);
            let mut keygen = Command::new("ssh-keygen");
            keygen
                .args(["-q", "-N", "", "-C", "", "-t", algorithm, "-b", bits, "-f"])
                .arg(&path);
            ensure!(
                keygen
                    .status()
                    .await
                    .context("cannot start ssh-keygen")?
                    .success(),
                "ssh-keygen cannot generate a key of type {key_type}"
            );
            let public_key = std::fs::read_to_string(path.with_extension("pub"))?;
            self.public_keys.insert(
                (*key_type).to_owned(),
                public_key
                    .split_whitespace()
                    .nth(1)
                    .unwrap_or_default()
                    .to_owned(),
            );
        }
        if !self.active_types.iter().any(|active| active == key_type) {
            self.active_types.push((*key_type).to_owned());
        }
        Ok(line.replace(body, &self.public_keys[*key_type]))
    }

    /// Returns one target for each key type substituted since the last call, or one without a key.
    pub fn take_targets(&mut self) -> Vec<Target> {
        let mut identities: Vec<_> = (self.active_types.drain(..))
            .map(|key_type| self.directory.path().join(key_type).display().to_string())
            .collect();
        if identities.is_empty() {
            identities.push("none".to_owned());
        }
        let create_target = |identity| {
            let mut ssh_arguments = self.to_common_arguments();
            ssh_arguments.extend([
                format!("-oIdentityFile=\"{identity}\""),
                "-oIdentitiesOnly=yes".to_owned(),
                "-oStrictHostKeyChecking=yes".to_owned(),
            ]);
            Target {
                destination: Some("localhost".to_owned()),
                ssh_arguments,
                ..Target::local()
            }
        };
        identities.into_iter().map(create_target).collect()
    }

    fn to_common_arguments(&self) -> Vec<String> {
        let known_hosts = format!(
            "-oUserKnownHostsFile=\"{}\"",
            self.directory.path().join("known_hosts").display()
        );
        let arguments = [
            "-F",
            "/dev/null",
            "-l",
            &self.user,
            &known_hosts,
            "-oGlobalKnownHostsFile=/dev/null",
            "-oHostKeyAlias=this-machine",
            "-oCheckHostIP=no",
        ];
        arguments.map(str::to_owned).into()
    }
}
