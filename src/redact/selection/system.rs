//! Selects mounts, groups and other system files.

use std::path::Path;

use itertools::Itertools;

use super::{OMITTED, filter_lines, map_lines};
use crate::redact::identities::FIRST_REGULAR_ID;
use crate::redact::word_set::WordSet;

static SYSTEM_MOUNT_POINTS: WordSet = WordSet::new(
    "/ /boot /boot/efi /dev /dev/shm /home /proc /run /sys /tmp /usr /var /var/lib/docker",
);
/// The mount options with a value that are kept.
static MOUNT_OPTIONS: WordSet = WordSet::new("size errors data mode commit hidepid");
static OS_RELEASE_KEYS: WordSet = WordSet::new(
    "name pretty_name id id_like version version_id version_codename ubuntu_codename distro_codename",
);

/// Keeps the system's mounts, and those that contain a path in `checked_paths`, the output of the
/// probes that examine directories. Of any other local device, keeps all but the mount point.
pub(super) fn select_mounts(text: &str, checked_paths: &str) -> String {
    let checked_paths: Vec<_> = (checked_paths.lines())
        .filter_map(|line| Some(line.split_once("% ").or(line.split_once('='))?.1.trim()))
        .map(|path| path.replace(' ', r"\040"))
        .collect();
    map_lines(text, |line| {
        let (source, mount_point, file_system, options) = line.split(' ').next_tuple()?;
        let is_checked = SYSTEM_MOUNT_POINTS.contains(mount_point)
            || checked_paths
                .iter()
                .any(|path| Path::new(path).starts_with(mount_point));
        let mount_point = match is_checked {
            true => mount_point,
            false if source.starts_with("/dev/") && file_system != "squashfs" => OMITTED,
            false => return None,
        };
        let is_selected = |option: &&str| {
            option
                .split_once('=')
                .is_none_or(|(name, _)| MOUNT_OPTIONS.contains(name))
        };
        let options = options.split(',').filter(is_selected).join(",");
        let root = if mount_point == OMITTED { "/" } else { "" };
        Some(format!(
            "{} {root}{mount_point} {file_system} {options} 0 0",
            select_source(source)
        ))
    })
}

/// Omits the server and path of a network file system.
fn select_source(source: &str) -> &str {
    match source.starts_with("/dev/") || !source.contains(['/', ':']) {
        true => source,
        false => OMITTED,
    }
}

pub(super) fn select_disk_usage(text: &str) -> String {
    map_lines(text, |line| {
        let (source, columns) = line.split_once(' ')?;
        Some(format!("{} {columns}", select_source(source)))
    })
}

/// Keeps the system's groups and the user's own, with no other members. `id_output` names the user.
pub(super) fn select_groups(text: &str, id_output: &str) -> String {
    let user = id_output.split(['(', ')']).nth(1).unwrap_or_default();
    map_lines(text, |line| {
        let (name, _password, id, members) = line.split(':').next_tuple()?;
        let is_member = members.split(',').contains(&user);
        let is_system_group =
            id.parse().is_ok_and(|id: u32| id < FIRST_REGULAR_ID) || name == "debug";
        (is_member || is_system_group)
            .then(|| format!("{name}:x:{id}:{}", if is_member { user } else { "" }))
    })
}

pub(super) fn select_os_release(text: &str) -> String {
    filter_lines(text, |line| {
        line.split_once('=')
            .is_some_and(|(key, _)| OS_RELEASE_KEYS.contains(key))
    })
}

pub(super) fn select_cpu_info(text: &str) -> String {
    static KEYS: WordSet = WordSet::new("processor model cpu features");
    filter_lines(text, |line| KEYS.contains_prefix_of(line))
}

/// Keeps the `version` field of a package.json.
pub(super) fn select_package_version(text: &str) -> String {
    let field = text
        .split([',', '{', '}'])
        .find(|field| field.trim_start().starts_with("\"version\""));
    field.map_or_default(|field| format!("{}\n", field.trim()))
}

/// Keeps the firewall's name, and each rule's port and action without its addresses and comments.
pub(super) fn select_firewall_rules(text: &str) -> String {
    static WORDS: WordSet = WordSet::new("ufw firewalld <port tcp udp accept drop reject");
    map_lines(text, |line| {
        let is_port = |token: &str| {
            token.len() >= 4
                && token
                    .bytes()
                    .all(|byte| matches!(byte, b'0'..=b'9' | b':' | b',' | b'-'))
        };
        let tokens = line.split([' ', '"', '=']);
        let rule = tokens
            .filter(|token| WORDS.contains(token) || is_port(token))
            .join(" ");
        (!line.starts_with('#')).then_some(rule)
    })
}
