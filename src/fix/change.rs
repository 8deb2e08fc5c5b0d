//! An action resolved for one board: a file edit, and the effect that activates it.

use anyhow::{Context, Result, bail, ensure};

use super::effect::{Effect, list_groups, read_sysctl};
use super::file::{FileEdit, MAX_FILE_BYTES, PRIVATE_MODE, PUBLIC_MODE};
use super::shell::Shell;
use crate::catalog::Action;
use crate::catalog::action::DockerRuntime;

#[derive(Clone, Debug, PartialEq)]
pub struct Change {
    pub file: Option<FileEdit>,
    pub effect: Option<Effect>,
}

impl Change {
    /// Returns `None` if the board already has the change.
    pub async fn plan(action: &Action, shell: &mut Shell<'_>) -> Result<Option<Self>> {
        let (file, effect) = match action {
            Action::JoinGroups(action) => {
                let current = list_groups(&action.user, shell).await?;
                let groups = action.iter_groups().map(String::from);
                let groups: Vec<_> = groups.filter(|group| !current.contains(group)).collect();
                (
                    None,
                    (!groups.is_empty()).then(|| Effect::JoinGroups {
                        user: action.user.clone(),
                        groups,
                    }),
                )
            }
            Action::Sysctl(action) => {
                let edit = |_: &str| Ok(action.to_assignment() + "\n");
                let file = plan_edit(shell, &action.to_file_path(), PUBLIC_MODE, edit).await?;
                let from = read_sysctl(&action.name, shell).await?;
                (
                    file,
                    (from != action.value).then(|| Effect::Sysctl {
                        name: action.name.clone(),
                        from,
                        to: action.value.clone(),
                    }),
                )
            }
            Action::AddLine(action) => (
                plan_edit(shell, &action.file, PUBLIC_MODE, |text| {
                    Ok(action.edit(text))
                })
                .await?,
                None,
            ),
            Action::AuthorizeKey(action) => {
                let file = plan_edit(shell, &action.file, PRIVATE_MODE, |text| {
                    Ok(action.edit(text))
                })
                .await?;
                return Ok(Self::from_edit(file, Effect::AuthorizedKeys));
            }
            Action::SshdConfig(action) => {
                let file =
                    plan_edit(shell, &action.file, PUBLIC_MODE, |text| action.edit(text)).await?;
                ensure!(
                    file.as_ref().is_none_or(|file| file.before.is_some()),
                    "{} does not exist",
                    action.file
                );
                return Ok(Self::from_edit(file, Effect::ReloadSshd));
            }
            Action::DockerRuntime(action) => {
                let file = plan_edit(shell, DockerRuntime::FILE, PUBLIC_MODE, |text| {
                    action.edit(text)
                })
                .await?;
                return Ok(Self::from_edit(file, Effect::ReloadDocker));
            }
        };
        Ok((file.is_some() || effect.is_some()).then_some(Self { file, effect }))
    }

    fn from_edit(file: Option<FileEdit>, effect: Effect) -> Option<Self> {
        Some(Self {
            file: Some(file?),
            effect: Some(effect),
        })
    }

    /// Returns the change that reverts the parts of this one that are still in place.
    pub async fn plan_undo(&self, shell: &mut Shell<'_>) -> Result<Self> {
        let mut file = None;
        if let Some(applied) = &self.file {
            let current =
                FileEdit::read(shell, &applied.path, &applied.mode, 2 * MAX_FILE_BYTES).await?;
            if (&current.path, &current.before, &current.mode)
                == (&applied.path, &applied.after, &applied.mode)
            {
                file = Some(applied.to_reversed());
            } else if current.before != applied.before {
                bail!(
                    "{} has been changed since the fix, so it is not restored",
                    applied.path
                );
            }
        }
        let effect = match &self.effect {
            Some(effect) => effect.plan_undo(shell).await?,
            None => None,
        };
        Ok(Self { file, effect })
    }
}

/// Returns `None` if `edit` leaves the file unchanged.
async fn plan_edit(
    shell: &mut Shell<'_>,
    path: &str,
    default_mode: &str,
    edit: impl FnOnce(&str) -> Result<String>,
) -> Result<Option<FileEdit>> {
    let mut file = FileEdit::read(shell, path, default_mode, MAX_FILE_BYTES).await?;
    let text = edit(file.before.as_deref().unwrap_or_default());
    file.after = Some(text.with_context(|| format!("cannot edit {}", file.path))?);
    Ok((file.before != file.after).then_some(file))
}
