//! The record on the board that `fix --undo` reads: one JSON file for each change.
//!
//! Root and the user have separate journals, because root must not act on a file that a user can
//! write. docs/fix.md describes the format.

mod format_v1;

use anyhow::{Context, Result};
use itertools::Itertools;

use super::access::Privilege;
use super::change::Change;
use super::file::{FileEdit, MAX_FILE_BYTES, PRIVATE_MODE};
use super::shell::Shell;
use crate::text::quote_shell_argument;
use format_v1::{StoredEntry, UserJournalSnapshot};

/// An entry contains two versions of a file, with JSON escapes.
const MAX_ENTRY_BYTES: usize = 8 * MAX_FILE_BYTES;
const ROOT_DIRECTORY: &str = "/var/lib/jetson-doctor";
/// Directly in the home directory, so that undoing the last change leaves no parent directory.
const USER_DIRECTORY: &str = ".jetson-doctor";

pub struct EntryFile {
    pub check: String,
    pub summary: String,
    pub change: Change,
    pub privilege: Privilege,
    /// The edit that deletes this entry.
    pub removal: FileEdit,
    directory: String,
    /// The number and the modification time.
    id: (u32, String),
    user_journal: Option<UserJournalSnapshot>,
}

pub struct Journal {
    privilege: Privilege,
    directory: String,
}

impl Journal {
    pub fn new(privilege: Privilege, shell: &Shell<'_>) -> Self {
        let directory = match privilege {
            Privilege::Root => ROOT_DIRECTORY.to_owned(),
            Privilege::User => format!("{}/{USER_DIRECTORY}", shell.home),
        };
        Self {
            privilege,
            directory,
        }
    }

    pub async fn exists(&self, shell: &mut Shell<'_>) -> Result<bool> {
        let script = format!("[ -d {} ]", quote_shell_argument(&self.directory));
        Ok(shell.run(&script).await?.status == 0)
    }

    /// Returns the edit that adds an entry for `change`.
    pub async fn prepare_entry(
        &self,
        check: &str,
        summary: &str,
        change: &Change,
        shell: &mut Shell<'_>,
    ) -> Result<FileEdit> {
        let mut entry = StoredEntry::new(check, summary, change.clone());
        if self.privilege == Privilege::Root {
            let journal = Self::new(Privilege::User, shell);
            // Root may be unable to read a home directory on NFS.
            let entries = journal.list_entries(shell).await.ok();
            entry.user_journal = entries.map(|entries| UserJournalSnapshot {
                directory: journal.directory,
                entries,
            });
        }
        let last_number = self
            .list_entries(shell)
            .await?
            .last()
            .map_or(0, |(number, _)| *number);
        let text = serde_json::to_string_pretty(&entry)? + "\n";
        Ok(self.create_edit(last_number.saturating_add(1), Some(text)))
    }

    /// Returns each entry, or the reason why it cannot be read, the oldest first.
    pub async fn read_entries(&self, shell: &mut Shell<'_>) -> Result<Vec<Result<EntryFile>>> {
        let mut entries = Vec::new();
        for id in self.list_entries(shell).await? {
            entries.push(self.read_entry(id, shell).await);
        }
        Ok(entries)
    }

    async fn read_entry(&self, id: (u32, String), shell: &mut Shell<'_>) -> Result<EntryFile> {
        let mut removal = self.create_edit(id.0, None);
        removal.before = FileEdit::read(shell, &removal.path, PRIVATE_MODE, MAX_ENTRY_BYTES)
            .await?
            .before;
        let mut entry = StoredEntry::parse(removal.before.as_deref().unwrap_or_default())
            .with_context(|| format!("cannot read {}, which is kept", removal.path))?;
        Ok(EntryFile {
            change: entry.take_change(),
            check: entry.check,
            summary: entry.summary,
            privilege: self.privilege,
            removal,
            directory: self.directory.clone(),
            id,
            user_journal: entry.user_journal,
        })
    }

    /// Returns each entry's number and modification time (UTC, sortable as text), the oldest first.
    async fn list_entries(&self, shell: &mut Shell<'_>) -> Result<Vec<(u32, String)>> {
        let script = format!(
            r#"[ ! -d {0} ] || (cd {0} && for name in *.json; do [ ! -e "$name" ] || TZ=UTC0 stat -c '%n %y' "./$name"; done)"#,
            quote_shell_argument(&self.directory)
        );
        let listing = shell.run_checked(&script).await?;
        let entries = listing.lines().filter_map(|line| {
            let (number, time) = line.strip_prefix("./")?.split_once(".json ")?;
            Some((number.parse().ok()?, time.to_owned()))
        });
        Ok(entries.sorted().collect())
    }

    fn create_edit(&self, number: u32, text: Option<String>) -> FileEdit {
        FileEdit {
            path: format!("{}/{number}.json", self.directory),
            mode: PRIVATE_MODE.to_owned(),
            before: None,
            after: text,
            new_directories: vec![self.directory.clone()],
        }
    }
}

/// Merges the two journals, each given with its oldest entry first.
pub fn sort_newest_first(
    user_entries: Vec<EntryFile>,
    root_entries: Vec<EntryFile>,
) -> Vec<EntryFile> {
    let is_newer = |user: &EntryFile, root: &EntryFile| match &root.user_journal {
        Some(snapshot) if snapshot.directory == user.directory => {
            !snapshot.entries.contains(&user.id)
        }
        // The entry is from the first release, or from another user's command.
        _ => user.id.1 > root.id.1,
    };
    (user_entries.into_iter().rev())
        .merge_by(root_entries.into_iter().rev(), is_newer)
        .collect()
}
