//! Prompts the user for confirmations and for the sudo password.

use std::collections::HashSet;
use std::io::{self, IsTerminal, Write};
use std::process::Stdio;
use std::sync::{LazyLock, Mutex};

use anyhow::{Context, Result, anyhow, ensure};
use indicatif::{MultiProgress, ProgressDrawTarget};
use rustix::termios::{LocalModes, OptionalActions, Termios, tcgetattr, tcsetattr};
use tokio::process::Command;
use tokio::sync::OnceCell;

use crate::text::sanitize_line;

pub const REJECTED_PASSWORD_MESSAGE: &str = "sudo did not accept the password (tried once)";
const ERASE_LINE: &str = "\r\x1b[2K";

/// Every spinner is drawn through this, so that a password prompt can hide it.
pub static PROGRESS_DISPLAY: LazyLock<MultiProgress> = LazyLock::new(MultiProgress::new);

/// The one sudo password of a command, shared by its probes, its fixes and all its targets.
#[derive(Default)]
pub struct SudoPassword {
    password: OnceCell<Result<String, String>>,
    rejecting_targets: Mutex<HashSet<String>>,
}

impl SudoPassword {
    /// Prompts on the first call, for `target_name`. Later calls return the same result.
    pub async fn get(&self, target_name: &str) -> Result<&str> {
        let is_rejected = self.rejecting_targets.lock().unwrap().contains(target_name);
        ensure!(!is_rejected, REJECTED_PASSWORD_MESSAGE);
        let read_password = || async {
            let password = read_sudo_password(target_name).await;
            password.map_err(|error| format!("{error:#}"))
        };
        let password = self.password.get_or_init(read_password).await;
        password.as_deref().map_err(|error| anyhow!("{error}"))
    }

    /// Makes [`Self::get`] fail for `target_name`, since repeated failures can lock the account.
    pub fn mark_rejected(&self, target_name: &str) {
        (self.rejecting_targets.lock().unwrap()).insert(target_name.to_owned());
    }
}

pub fn has_terminal() -> bool {
    io::stdin().is_terminal() && io::stderr().is_terminal()
}

pub async fn confirm(question: &str) -> Result<bool> {
    let response = read_response(&format!("{question} [y/N] ")).await?;
    Ok(matches!(
        response.trim().to_ascii_lowercase().as_str(),
        "y" | "yes"
    ))
}

/// Reads from the terminal if there is one, and otherwise runs the program in SUDO_ASKPASS.
async fn read_sudo_password(target_name: &str) -> Result<String> {
    let prompt = format!("sudo password on {}: ", sanitize_line(target_name));
    let response = if has_terminal() {
        let _guard = PasswordPromptGuard::new()?;
        read_response(&prompt).await?
    } else {
        let program = (std::env::var_os("SUDO_ASKPASS").filter(|program| !program.is_empty()))
            .context(
                "sudo needs a password, but there is no terminal and SUDO_ASKPASS is not set",
            )?;
        let output = Command::new(program)
            .arg(&prompt)
            .stdin(Stdio::null())
            .kill_on_drop(true)
            .output()
            .await
            .context("cannot run SUDO_ASKPASS")?;
        ensure!(
            output.status.success(),
            "SUDO_ASKPASS returned no password ({})",
            output.status
        );
        String::from_utf8(output.stdout)
            .ok()
            .context("the password is not UTF-8")?
    };
    // sudo ends the password at either character, and would read the rest as a second attempt.
    let password = response.split(['\n', '\r']).next().unwrap_or_default();
    ensure!(!password.is_empty(), "no sudo password was entered");
    Ok(password.to_owned())
}

/// Reads on another thread, so that the runtime can still handle Ctrl-C.
async fn read_response(prompt: &str) -> Result<String> {
    write!(io::stderr(), "{prompt}")?;
    let read_line = || {
        let mut line = String::new();
        io::stdin().read_line(&mut line).map(|_| line)
    };
    Ok(tokio::task::spawn_blocking(read_line).await??)
}

/// Disables the terminal's echo and the spinner until it is dropped, which Ctrl-C also does.
struct PasswordPromptGuard {
    original_modes: Termios,
}

impl PasswordPromptGuard {
    fn new() -> Result<Self> {
        let guard = Self {
            original_modes: tcgetattr(io::stdin())?,
        };
        let mut modes = guard.original_modes.clone();
        modes.local_modes.remove(LocalModes::ECHO);
        modes.local_modes.insert(LocalModes::ECHONL);
        tcsetattr(io::stdin(), OptionalActions::Now, &modes)?;
        PROGRESS_DISPLAY.set_draw_target(ProgressDrawTarget::hidden());
        if !ProgressDrawTarget::stderr().is_hidden() {
            write!(io::stderr(), "{ERASE_LINE}")?;
        }
        Ok(guard)
    }
}

impl Drop for PasswordPromptGuard {
    fn drop(&mut self) {
        // This fails only if the terminal has closed.
        let _ = tcsetattr(io::stdin(), OptionalActions::Now, &self.original_modes);
        PROGRESS_DISPLAY.set_draw_target(ProgressDrawTarget::stderr());
    }
}
