//! The shell in which changes run. One SSH session serves the whole command, since a server may
//! allow only one: it holds the lock, and switches between the user and root.

use std::time::Duration;

use anyhow::{Result, anyhow, bail};

use super::shell::Shell;
use crate::prompt::SudoPassword;
use crate::session::CaptureOptions;
use crate::ssh::{Connection, Target};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Privilege {
    User,
    Root,
}

pub struct Access<'a> {
    pub connection: &'a Connection,
    pub target: &'a Target,
    pub timeout: Duration,
    pub sudo_password: &'a SudoPassword,
    needs_lock: bool,
    shell: Option<Shell<'a>>,
    /// Failures are kept, so that the lock is awaited once and a wrong password is sent once.
    lock_error: Option<String>,
    sudo_error: Option<String>,
}

impl<'a> Access<'a> {
    pub fn new(
        connection: &'a Connection,
        target: &'a Target,
        options: &'a CaptureOptions,
        needs_lock: bool,
    ) -> Self {
        Self {
            connection,
            target,
            timeout: options.timeout,
            sudo_password: &options.sudo_password,
            needs_lock,
            shell: None,
            lock_error: None,
            sudo_error: None,
        }
    }

    pub async fn get_shell(&mut self, privilege: Privilege) -> Result<&mut Shell<'a>> {
        if privilege == Privilege::User {
            return self.get_preview_shell(privilege).await;
        }
        if let Some(error) = &self.sudo_error {
            bail!("{error}");
        }
        let mut shell = self.take_shell().await?;
        let result = shell
            .enter_sudo(self.sudo_password, &self.target.name)
            .await;
        let shell = self.shell.insert(shell);
        match result {
            Ok(()) => Ok(shell),
            Err(error) => Err(anyhow!("{}", self.sudo_error.insert(format!("{error:#}")))),
        }
    }

    /// As [`Self::get_shell`], but never starts sudo, so the shell may be the user's.
    pub async fn get_preview_shell(&mut self, privilege: Privilege) -> Result<&mut Shell<'a>> {
        let shell = self.take_shell().await?;
        let shell = self.shell.insert(shell);
        if privilege == Privilege::User {
            shell.leave_sudo().await?;
        }
        Ok(shell)
    }

    async fn take_shell(&mut self) -> Result<Shell<'a>> {
        if let Some(error) = &self.lock_error {
            bail!("{error}");
        }
        if let Some(shell) = self.shell.take().filter(Shell::is_usable) {
            return Ok(shell);
        }
        let mut shell = Shell::start_with_retry(self.connection, self.timeout).await?;
        if self.needs_lock
            && let Err(error) = shell.acquire_lock().await
        {
            bail!("{}", self.lock_error.insert(format!("{error:#}")));
        }
        Ok(shell)
    }
}
