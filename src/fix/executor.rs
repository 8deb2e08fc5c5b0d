//! Applies or undoes one change at a time: plan, show, get consent, commit.

use anyhow::{Context, Result};

use super::access::{Access, Privilege};
use super::change::Change;
use super::dialog::{Consent, Dialog};
use super::diff::format_diff;
use super::file::PermissionDenied;
use super::journal::{EntryFile, Journal, sort_newest_first};
use super::transaction::Transaction;
use crate::catalog::Action;
use crate::plan::Selection;
use crate::prompt::confirm;
use crate::redact::redact_secrets;
use crate::report::Finding;
use crate::session::SessionOptions;
use crate::ssh::{Connection, Target};

/// An automatic step of a finding's fix.
#[derive(Clone, Debug)]
pub struct ProposedFix {
    pub check: String,
    pub action: Action,
    pub needs_reboot: bool,
    summary: String,
    granted_access: Option<String>,
}

impl ProposedFix {
    pub fn from_finding(finding: &Finding) -> impl Iterator<Item = Self> {
        finding.fix.iter().flat_map(move |fix| {
            fix.steps.iter().filter_map(move |step| {
                Some(Self {
                    check: finding.id.clone(),
                    action: step.action.clone()?,
                    needs_reboot: fix.reboot,
                    summary: fix.summary.clone(),
                    granted_access: step.widens.clone(),
                })
            })
        })
    }

    pub fn is_same_step(&self, other: &Self) -> bool {
        (&self.check, &self.action) == (&other.check, &other.action)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FixOutcome {
    Applied,
    /// The board has the change, which may take effect only after a reboot or in a new session.
    AlreadyApplied,
    Declined,
    /// The change needs a confirmation, and no prompt was possible.
    NoConsent,
    Failed,
}

impl FixOutcome {
    pub fn is_applied(self) -> bool {
        matches!(self, Self::Applied | Self::AlreadyApplied)
    }
}

pub struct Executor<'a> {
    access: Access<'a>,
    dialog: &'a Dialog,
    selection: &'a Selection,
}

impl<'a> Executor<'a> {
    pub fn new(
        connection: &'a Connection,
        target: &'a Target,
        options: &'a SessionOptions,
        dialog: &'a Dialog,
    ) -> Self {
        Self {
            access: Access::new(connection, target, &options.capture, !dialog.is_dry_run),
            dialog,
            selection: &options.selection,
        }
    }

    pub async fn apply(&mut self, fix: &ProposedFix) -> FixOutcome {
        self.dialog
            .print(&format!("{}: {}", fix.check, fix.summary));
        let result = self.try_apply(fix).await;
        self.print_outcome(&fix.check, result)
    }

    async fn try_apply(&mut self, fix: &ProposedFix) -> Result<FixOutcome> {
        let privilege = if fix.action.needs_root() {
            Privilege::Root
        } else {
            Privilege::User
        };
        let warning =
            (fix.granted_access.as_ref()).map(|access| format!("This widens access: {access}"));
        let consent = self
            .dialog
            .resolve_consent(warning.is_some() && !self.selection.is_named(&fix.check));
        let change = match Change::plan(
            &fix.action,
            self.access.get_preview_shell(privilege).await?,
        )
        .await
        {
            Err(error) if privilege == Privilege::Root && error.is::<PermissionDenied>() => {
                if consent == Consent::Unavailable {
                    self.dialog
                        .print_indented(fix.action.to_shell_command().into_iter().chain(warning));
                    return Ok(FixOutcome::NoConsent);
                }
                Change::plan(&fix.action, self.access.get_shell(privilege).await?).await?
            }
            result => result?,
        };
        let Some(change) = change else {
            return Ok(FixOutcome::AlreadyApplied);
        };
        self.print_change(&change, privilege).await?;
        self.dialog.print_indented(warning);
        if let Some(outcome) = check_consent(consent).await? {
            return Ok(outcome);
        }
        let shell = self.access.get_shell(privilege).await?;
        let entry = (Journal::new(privilege, shell))
            .prepare_entry(&fix.check, &fix.summary, &change, shell)
            .await?;
        let transaction = Transaction::prepare(&change, shell).await?;
        transaction
            .commit(Some(&entry), &mut self.access, privilege)
            .await?;
        Ok(FixOutcome::Applied)
    }

    /// Reverts the changes of the selected checks, the newest first across both journals.
    pub async fn undo(&mut self) -> Vec<FixOutcome> {
        let mut outcomes = Vec::new();
        let mut journals = [Vec::new(), Vec::new()];
        for (entries, privilege) in journals.iter_mut().zip([Privilege::User, Privilege::Root]) {
            let results = self.read_journal(privilege).await;
            for result in results.unwrap_or_else(|error| vec![Err(error)]) {
                match result {
                    Ok(entry) => entries.push(entry),
                    Err(error) => outcomes.push(self.print_outcome("", Err(error))),
                }
            }
        }
        let [user_entries, root_entries] = journals;
        for entry in sort_newest_first(user_entries, root_entries) {
            if self.selection.matches_filters(&entry.check) {
                let result = self.try_undo(&entry).await;
                let result = result.map_err(|error| {
                    anyhow::anyhow!(
                        "{error:#}\nThe journal entry stays in {}.",
                        entry.removal.path
                    )
                });
                outcomes.push(self.print_outcome(&entry.check, result));
            }
        }
        outcomes
    }

    async fn read_journal(&mut self, privilege: Privilege) -> Result<Vec<Result<EntryFile>>> {
        let shell = self.access.get_preview_shell(privilege).await?;
        let journal = Journal::new(privilege, shell);
        // Checked without sudo, which may prompt for a password.
        if !journal.exists(shell).await? {
            return Ok(Vec::new());
        }
        let shell = self.access.get_shell(privilege).await;
        journal
            .read_entries(shell.context("cannot read root's journal")?)
            .await
    }

    async fn try_undo(&mut self, entry: &EntryFile) -> Result<FixOutcome> {
        self.dialog
            .print(&format!("Undo {}: {}", entry.check, entry.summary));
        let privilege = entry.privilege;
        let change = entry
            .change
            .plan_undo(self.access.get_shell(privilege).await?)
            .await?;
        self.print_change(&change, privilege).await?;
        if let Some(outcome) = check_consent(self.dialog.resolve_consent(false)).await? {
            return Ok(outcome);
        }
        let transaction =
            Transaction::prepare(&change, self.access.get_shell(privilege).await?).await?;
        transaction
            .commit(None, &mut self.access, privilege)
            .await?;
        let shell = self.access.get_shell(privilege).await?;
        shell.run_checked(&entry.removal.to_script()).await?;
        Ok(FixOutcome::Applied)
    }

    async fn print_change(&mut self, change: &Change, privilege: Privilege) -> Result<()> {
        let transaction =
            Transaction::prepare(change, self.access.get_preview_shell(privilege).await?).await?;
        let sudo = if privilege == Privilege::Root {
            "sudo "
        } else {
            ""
        };
        self.dialog
            .print_indented(change.file.iter().map(format_diff));
        self.dialog.print_indented(
            transaction
                .iter_commands()
                .map(|command| redact_secrets(&format!("$ {sudo}{command}"))),
        );
        self.dialog
            .print_indented(transaction.describe_safeguards(self.access.target));
        Ok(())
    }

    fn print_outcome(&self, check: &str, result: Result<FixOutcome>) -> FixOutcome {
        let message = match &result {
            Ok(FixOutcome::Applied) => "Done.".to_owned(),
            Ok(FixOutcome::AlreadyApplied) => "The board already has this change.".to_owned(),
            Ok(_) if self.dialog.is_dry_run => "Not made, as this is a dry run.".to_owned(),
            Ok(FixOutcome::NoConsent) if self.dialog.assumes_yes => {
                format!("Skipped: --yes covers this only with --only {check}.")
            }
            Ok(_) => "Skipped.".to_owned(),
            Err(error) => redact_secrets(&format!("Failed: {error:#}")),
        };
        self.dialog.print_indented([message + "\n\n"]);
        result.unwrap_or(FixOutcome::Failed)
    }
}

/// Prompts if necessary. Returns the outcome if the change must not proceed.
async fn check_consent(consent: Consent) -> Result<Option<FixOutcome>> {
    Ok(match consent {
        Consent::Granted => None,
        Consent::NeedsPrompt => {
            (!confirm("  Make this change?").await?).then_some(FixOutcome::Declined)
        }
        Consent::Unavailable => Some(FixOutcome::NoConsent),
    })
}
