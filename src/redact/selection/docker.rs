//! Selects Docker's settings, its images and the NVIDIA runtime's mount lists.

use std::sync::LazyLock;

use itertools::Itertools;
use regex_lite::Regex;

use super::{OMITTED, filter_lines, map_lines};
use crate::redact::word_set::WordSet;

/// The keys of daemon.json whose values are kept.
static DAEMON_KEYS: WordSet = WordSet::new(
    "default-runtime data-root storage-driver log-driver exec-opts cdi-spec-dirs default-shm-size iptables
     ip6tables live-restore experimental debug",
);
/// The keys of daemon.json whose own keys are kept too.
static DAEMON_MAPS: WordSet = WordSet::new("runtimes features");
static PUBLIC_IMAGE_PREFIXES: WordSet = WordSet::new(
    "nvcr.io/nvidia/ nvidia/ dustynv/ ghcr.io/nvidia-ai-iot/ ubuntu: debian: ros: <none>:",
);

/// A string, which a line break also ends, or a token outside strings.
static JSON_TOKEN: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r#""(?:[^"\\\n]|\\.)*"?|[\[\]{}]|[^\s\[\]{}:,"\x{feff}]+"#)
        .expect("the pattern is valid")
});
static RELEASE_IN_TAG: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(?:^|[-_.])(r3\d(?:\.\d+)+|(?:jetpack|jp)-?[4-7](?:\.\d+)*)|^(3\d(?:\.\d+)+)")
        .expect("the pattern is valid")
});

/// Replaces the content of every string and number outside the named keys. It works on tokens, so
/// that an invalid file keeps its syntax error, on the same line.
pub(super) fn select_daemon_settings(text: &str) -> String {
    // The current key of each open object. An array has none.
    let mut keys: Vec<Option<String>> = Vec::new();
    let select_token = |captures: &regex_lite::Captures| {
        let token = captures.get(0).expect("group 0 always matches");
        let (content, after) = (token.as_str(), &text[token.end()..]);
        let is_string = content.starts_with('"');
        let is_key = is_string && after.trim_start().starts_with(':');
        match content {
            "{" | "[" => keys.push(None),
            "}" | "]" => drop(keys.pop()),
            _ if is_key && let Some(key) = keys.last_mut() => {
                *key = Some(content.trim_matches('"').to_owned())
            }
            _ => {}
        }
        let path: Vec<_> = keys.iter().take(4).flatten().map(String::as_str).collect();
        let is_selected = match (path.as_slice(), is_key) {
            _ if matches!(content, "{" | "[" | "}" | "]" | "true" | "false" | "null") => true,
            ([key], true) => key
                .bytes()
                .all(|byte| matches!(byte, b'a'..=b'z' | b'6' | b'-')),
            ([map, _] | [map, _, _], true) => DAEMON_MAPS.contains(map),
            ([key], false) => is_string && DAEMON_KEYS.contains(key),
            (["runtimes", _, "path" | "runtimeType"], false) => is_string,
            _ => false,
        };
        let is_valid = serde_json::from_str::<serde::de::IgnoredAny>(content).is_ok();
        match (is_string, is_valid) {
            _ if is_selected && (is_valid || !is_string) => content.to_owned(),
            (true, true) => format!("\"{OMITTED}\""),
            (false, true) => "0".to_owned(),
            (_, false) => "?".to_owned(),
        }
    };
    JSON_TOKEN.replace_all(text, select_token).into_owned()
}

/// Keeps the names of public images. Of any other image, keeps the release that its tag names.
pub(super) fn select_images(text: &str) -> String {
    let mut private_count = 0;
    map_lines(text, |line| {
        let name = line.strip_prefix("image ");
        let Some(name) = name.filter(|name| {
            !PUBLIC_IMAGE_PREFIXES.contains_prefix_of(name.trim_prefix("docker.io/"))
        }) else {
            return Some(line.to_owned());
        };
        let (repository, tag) = name.rsplit_once(':')?;
        let releases = RELEASE_IN_TAG.captures_iter(tag);
        let release = releases
            .filter_map(|captures| Some(captures.get(1).or(captures.get(2))?.as_str()))
            .join("-");
        private_count += 1;
        Some(format!(
            "image private-{private_count}{}:{}",
            if repository.contains("l4t") {
                "-l4t"
            } else {
                ""
            },
            if release.is_empty() {
                "omitted"
            } else {
                &release
            }
        ))
    })
}

/// Keeps the entries for devices and system files.
pub(super) fn select_mount_lists(text: &str) -> String {
    static DIRECTORIES: WordSet =
        WordSet::new("/dev/ /sys/ /lib/ /usr/ /etc/ /run/nv /var/nvidia/ /opt/nvidia/");
    filter_lines(text, |line| {
        line.split_once(',').is_some_and(|(kind, path)| {
            matches!(kind, "dev" | "dir" | "lib" | "sym")
                && DIRECTORIES.contains_prefix_of(path.trim())
        })
    })
}
