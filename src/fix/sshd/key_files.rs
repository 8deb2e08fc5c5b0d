//! Prepares the user's authorized keys files for the temporary sshd.

use std::sync::LazyLock;

use anyhow::{Context, Result};
use regex_lite::Regex;

use super::effective::EffectiveConfig;
use super::local_client::LocalClient;
use crate::analyzers::sshd::MatchContext;
use crate::fix::file::{FileEdit, MAX_FILE_BYTES};
use crate::fix::shell::{Shell, join_arguments};

static FROM_OPTION: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r#"(?i)(?:^|[\s,])from="([^"]*)""#).expect("the pattern is valid"));

pub struct Account {
    pub name: String,
    pub uid: String,
    pub home: String,
}

impl Account {
    /// Expands the tokens of an AuthorizedKeysFile pattern.
    fn expand_path(&self, pattern: &str) -> String {
        let segments = pattern.split("%%").map(|segment| {
            segment
                .replace("%u", &self.name)
                .replace("%U", &self.uid)
                .replace("%h", &self.home)
        });
        let path = segments.collect::<Vec<_>>().join("%");
        match path.starts_with('/') {
            true => path,
            false => format!("{}/{}", self.home, path.trim_prefix("~/")),
        }
    }
}

/// Returns the AuthorizedKeysFile patterns for the trial. A file is replaced by a temporary copy
/// if it has a `from=` option to resolve, or if `local_client` substitutes its own keys.
pub async fn stage_key_files(
    config: &EffectiveConfig,
    account: &Account,
    context: MatchContext<'_>,
    mut local_client: Option<&mut LocalClient>,
    shell: &mut Shell<'_>,
) -> Result<Vec<String>> {
    let mut patterns = Vec::new();
    for pattern in config
        .iter_values("authorizedkeysfile")
        .flat_map(str::split_whitespace)
    {
        let path = account.expand_path(pattern);
        let file = FileEdit::read(shell, &path, "", MAX_FILE_BYTES).await;
        let Ok(FileEdit {
            path,
            before: Some(original),
            ..
        }) = file
        else {
            patterns.push(pattern.to_owned());
            continue;
        };
        let mut staged = String::new();
        for line in original.split_inclusive('\n') {
            let line = resolve_from_option(line, context)
                .with_context(|| format!("cannot evaluate a from= option in {path}"))?;
            staged += &match &mut local_client {
                Some(client) => client.substitute_key(&line).await?,
                None => line,
            };
        }
        patterns.push(match staged == original {
            true => pattern.to_owned(),
            false => shell
                .run_checked(&join_arguments(["stage_key_file", &path, &staged]))
                .await?
                .replace('%', "%%"),
        });
    }
    Ok(patterns)
}

/// Replaces the host list by one that has the same result for a client without an address.
fn resolve_from_option(line: &str, context: MatchContext<'_>) -> Result<String> {
    let hosts = FROM_OPTION
        .captures(line)
        .and_then(|captures| captures.get(1));
    let mut line = line.to_owned();
    if let Some(hosts) = hosts.filter(|_| !line.trim_start().starts_with('#')) {
        line.replace_range(
            hosts.range(),
            if context.matches_client(hosts.as_str())? {
                "*"
            } else {
                "!*"
            },
        );
    }
    Ok(line)
}
