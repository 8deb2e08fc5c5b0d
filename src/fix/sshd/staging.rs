//! Builds a copy of sshd's configuration with an edit applied, without changing the real files.

use std::collections::BTreeMap;

use anyhow::Result;
use itertools::Itertools;

use super::effective::quote_value;
use crate::analyzers::sshd::{Server, Source};
use crate::fix::file::FileEdit;
use crate::fix::shell::{Shell, join_arguments};
use crate::text::quote_shell_argument;

/// Copies the edited file into `directory`, and each file that includes a copied one with its
/// Include line redirected. Returns each original path with the path of its copy.
pub async fn stage_edit(
    server: &Server,
    edit: &FileEdit,
    directory: &str,
    shell: &mut Shell<'_>,
) -> Result<BTreeMap<String, String>> {
    let mut copies: BTreeMap<String, String> = BTreeMap::new();
    // An included file is listed after the file that includes it.
    let paths = server
        .files
        .iter()
        .map(|file| file.path.as_str())
        .rev()
        .unique();
    for (index, path) in paths.enumerate() {
        let includes = server
            .files
            .iter()
            .filter_map(|child| match &child.included_at {
                Some(Source::Line { file, number }) if **file == *path => {
                    Some((*number, &child.path))
                }
                _ => None,
            });
        let mut includes = includes.unique().into_group_map();
        includes.retain(|_, children| children.iter().any(|child| copies.contains_key(*child)));
        let text = if shell
            .run_checked(&join_arguments(["readlink", "-f", path]))
            .await?
            == edit.path
        {
            edit.after.clone().unwrap_or_default()
        } else if includes.is_empty() {
            continue;
        } else {
            let original = FileEdit::read_text(shell, path).await?.unwrap_or_default();
            let redirect = |child: &&String| quote_value(copies.get(*child).unwrap_or(child));
            let lines =
                original
                    .lines()
                    .zip(1..)
                    .map(|(line, number)| match includes.get(&number) {
                        Some(children) => {
                            format!("Include {}\n", children.iter().map(redirect).join(" "))
                        }
                        None => format!("{line}\n"),
                    });
            lines.collect()
        };
        let copy = format!("{directory}/{index}.staged");
        write_file(&copy, &text, shell).await?;
        copies.insert(path.to_owned(), copy);
    }
    Ok(copies)
}

pub async fn write_file(path: &str, text: &str, shell: &mut Shell<'_>) -> Result<()> {
    let script = format!(
        "printf %s {} >{}",
        quote_shell_argument(text),
        quote_shell_argument(path)
    );
    shell.run_checked(&script).await.map(drop)
}
