//! Queries an inventory through Ansible's own programs, so that every format and plugin works.

use std::collections::{BTreeMap, BTreeSet};
use std::io::ErrorKind;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, bail, ensure};
use serde::Deserialize;
use serde_json::Value as Json;

use crate::text::truncate_text;

pub type Variables = BTreeMap<String, Json>;

/// By default Ansible only warns of a broken source or a mistyped group, and continues with fewer hosts.
const ENVIRONMENT: [(&str, &str); 5] = [
    ("ANSIBLE_INVENTORY_UNPARSED_FAILED", "true"),
    ("ANSIBLE_INVENTORY_ANY_UNPARSED_IS_FAILED", "true"),
    ("ANSIBLE_HOST_PATTERN_MISMATCH", "error"),
    ("ANSIBLE_FORCE_COLOR", "false"),
    ("ANSIBLE_VERBOSITY", "0"),
];
const MAX_STDERR_CHARACTERS: usize = 2000;

/// A group, or `_meta`.
#[derive(Deserialize)]
struct Entry {
    #[serde(default)]
    hosts: Vec<Json>,
    #[serde(default)]
    hostvars: BTreeMap<String, Variables>,
}

/// Returns every host, with its variables as written.
pub fn list_hosts(sources: &[String]) -> Result<BTreeMap<String, Variables>> {
    let stdout = run_ansible(
        "ansible-inventory",
        build_inventory_arguments(sources).chain(["--list".to_owned()]),
    )?;
    let entries: BTreeMap<String, Entry> =
        serde_json::from_str(&stdout).context("ansible-inventory printed no inventory")?;
    let mut hosts = BTreeMap::new();
    for entry in entries.into_values() {
        // A host without variables is only in its groups.
        for name in &entry.hosts {
            let name = get_unsafe_value(name)
                .unwrap_or(name)
                .as_str()
                .context("a host's name is not text")?;
            hosts.entry(name.to_owned()).or_default();
        }
        hosts.extend(entry.hostvars);
    }
    Ok(hosts)
}

/// Returns the content of a value tagged `!unsafe`, which Ansible does not expand.
pub fn get_unsafe_value(value: &Json) -> Option<&Json> {
    value.get("__ansible_unsafe")
}

/// Returns the hosts that a pattern selects. In ansible-core 2.14, `ansible-inventory` takes no `--limit`.
pub fn match_hosts(sources: &[String], pattern: &str) -> Result<BTreeSet<String>> {
    let arguments = [
        "all".to_owned(),
        "--list-hosts".to_owned(),
        format!("--limit={pattern}"),
    ];
    let stdout = run_ansible(
        "ansible",
        build_inventory_arguments(sources).chain(arguments),
    )?;
    Ok(stdout
        .lines()
        .filter_map(|line| line.strip_prefix("    "))
        .map(str::to_owned)
        .collect())
}

/// Returns the SSH settings of ansible.cfg and the environment, from lines such as `port(/etc/ansible.cfg) = 23`.
pub fn read_ssh_settings() -> Result<BTreeMap<String, String>> {
    let stdout = run_ansible(
        "ansible-config",
        ["dump", "--only-changed", "-t", "connection", "ssh"].map(str::to_owned),
    )?;
    let setting = |line: &str| {
        let (name, rest) = line.split_once('(')?;
        Some((name.to_owned(), rest.split_once(") = ")?.1.to_owned()))
    };
    Ok(stdout.lines().filter_map(setting).collect())
}

fn build_inventory_arguments(sources: &[String]) -> impl Iterator<Item = String> {
    sources.iter().map(|source| format!("--inventory={source}"))
}

fn run_ansible(program: &str, arguments: impl IntoIterator<Item = String>) -> Result<String> {
    let output = Command::new(program)
        .args(arguments)
        .envs(ENVIRONMENT)
        .stdin(Stdio::null())
        .output();
    let output = match output {
        Err(error) if error.kind() == ErrorKind::NotFound => {
            bail!(
                "--inventory needs {program} on PATH; install ansible-core, or list the boards for --targets-file"
            )
        }
        output => output.with_context(|| format!("cannot start {program}"))?,
    };
    ensure!(
        output.status.success(),
        "{program} failed:\n{}",
        truncate_text(
            String::from_utf8_lossy(&output.stderr).trim(),
            MAX_STDERR_CHARACTERS
        )
    );
    Ok(String::from_utf8_lossy(&output.stdout).into_owned())
}
