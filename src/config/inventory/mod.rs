//! Reads the targets in an Ansible inventory.

mod ansible;
mod encoding;
mod host;

use std::path::Path;
use std::thread;

use anyhow::{Context, Result, ensure};
use itertools::Itertools;

use crate::ssh::{SshOptions, Target};
use encoding::Source;
use host::Host;

/// `limit` is a pattern of Ansible's. The user's `options` override the inventory's.
pub fn read_targets(
    sources: &[String],
    limit: Option<&str>,
    options: &SshOptions,
) -> Result<Vec<Target>> {
    let directory = get_inventory_directory(sources);
    let prepared: Vec<_> = sources
        .iter()
        .map(|source| Source::prepare(source))
        .try_collect()?;
    let sources = &prepared
        .iter()
        .map(|source| source.path.clone())
        .collect_vec();
    // Each of Ansible's programs takes about half a second to start.
    let (hosts, selected, settings) = thread::scope(|scope| {
        let selected = scope.spawn(|| {
            limit
                .map(|pattern| ansible::match_hosts(sources, pattern))
                .transpose()
        });
        let settings = scope.spawn(ansible::read_ssh_settings);
        (
            ansible::list_hosts(sources),
            selected.join(),
            settings.join(),
        )
    });
    let mut hosts = hosts?;
    if let Some(selected) = selected.expect("the thread does not panic")? {
        hosts.retain(|name, _| selected.contains(name));
    }
    ensure!(!hosts.is_empty(), "the inventory has no host to check");
    // Ansible 2.10, which Ubuntu 22.04 ships, cannot list a plugin's settings.
    let settings = settings
        .expect("the thread does not panic")
        .unwrap_or_default();

    let to_target = |(name, mut variables): (String, ansible::Variables)| {
        variables.insert("inventory_hostname".to_owned(), name.as_str().into());
        variables.extend(
            directory
                .as_deref()
                .map(|directory| ("inventory_dir".to_owned(), directory.into())),
        );
        let host = Host {
            name: &name,
            variables: &variables,
            settings: &settings,
        };
        host.to_target(options)
            .with_context(|| format!("the inventory's host `{name}`"))
    };
    hosts.into_iter().map(to_target).collect()
}

/// With several sources, Ansible does not print which one a host came from.
fn get_inventory_directory(sources: &[String]) -> Option<String> {
    let [source] = sources else { return None };
    let path = std::path::absolute(Path::new(source)).ok()?;
    let directory = if path.is_dir() { &path } else { path.parent()? };
    Some(directory.to_str()?.to_owned())
}
