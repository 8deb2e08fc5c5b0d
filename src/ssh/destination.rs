//! Parses and validates SSH destinations.

use std::ops::Range;

use anyhow::{Result, bail, ensure};

use crate::text::{sanitize_line, truncate_text};

const URL_SCHEME: &str = "ssh://";
const MAX_COMPONENT_BYTES: usize = 320;

/// The components of `[user@]host`, `ssh://[user@]host[:port]` or ProxyJump's `[user@]host[:port]`.
///
/// Each range is a byte range of the parsed text.
#[derive(Clone, Debug)]
pub struct Destination<'a> {
    text: &'a str,
    pub user_range: Option<Range<usize>>,
    /// Excludes the brackets around an IPv6 address.
    pub host_range: Range<usize>,
    pub port_range: Option<Range<usize>>,
}

impl<'a> Destination<'a> {
    /// Splits any `text` without validating it. As in ssh, the user name ends at the last `@`.
    pub fn parse(text: &'a str) -> Self {
        let (start, end) = match text.strip_prefix(URL_SCHEME) {
            Some(rest) => (
                URL_SCHEME.len(),
                text.len() - usize::from(rest.ends_with('/')),
            ),
            None => (0, text.len()),
        };
        let user_range = text.rfind('@').map(|separator| start..separator);
        let start = user_range.as_ref().map_or(start, |user| user.end + 1);
        let address = &text[start..end];
        let (host_range, port_range) = if let Some(rest) = address.strip_prefix('[')
            && let Some((host, suffix)) = rest.split_once(']')
            && (suffix.is_empty() || suffix.starts_with(':'))
        {
            let port_range = (!suffix.is_empty()).then(|| end - suffix.len() + 1..end);
            (start + 1..start + 1 + host.len(), port_range)
        } else if let Some((host, port)) = address.split_once(':')
            && !port.contains(':')
        {
            (start..start + host.len(), Some(end - port.len()..end))
        } else {
            (start..end, None)
        };
        Self {
            text,
            user_range,
            host_range,
            port_range,
        }
    }

    pub fn user(&self) -> Option<&'a str> {
        self.user_range.clone().map(|range| &self.text[range])
    }

    pub fn host(&self) -> &'a str {
        &self.text[self.host_range.clone()]
    }

    pub fn port(&self) -> Option<&'a str> {
        self.port_range.clone().map(|range| &self.text[range])
    }
}

/// Rejects a destination from a file if it contains shell syntax or could be parsed as an option.
///
/// ssh substitutes host and user names unquoted into `ProxyCommand` and `Match exec`, and clients
/// before OpenSSH 9.6 do not reject shell syntax in them.
pub fn validate_destination(text: &str) -> Result<()> {
    let destination = Destination::parse(text);
    if let Some(user) = destination.user() {
        // `%` is excluded because ssh percent-decodes the user name of a URL.
        validate_component(user, "user name", "._-+@")?;
    }
    validate_component(destination.host(), "host name", "._-+:%")?;
    if let Some(port) = destination.port() {
        validate_component(port, "port", "")?;
    }
    ensure!(
        text.starts_with(URL_SCHEME) || destination.host_range.end == text.len(),
        "ssh accepts a port or brackets only in a URL: write {URL_SCHEME}{text}"
    );
    Ok(())
}

fn validate_component(value: &str, label: &str, allowed_punctuation: &str) -> Result<()> {
    let excerpt = sanitize_line(&truncate_text(value, 60));
    ensure!(!value.is_empty(), "the {label} is empty");
    ensure!(
        value.len() <= MAX_COMPONENT_BYTES,
        "the {label} `{excerpt}` exceeds the limit of {MAX_COMPONENT_BYTES} bytes"
    );
    ensure!(
        !value.starts_with('-'),
        "the {label} `{excerpt}` starts with `-`"
    );
    let is_invalid = |character: &char| {
        !character.is_alphanumeric() && !allowed_punctuation.contains(*character)
    };
    match value.chars().find(is_invalid) {
        Some(character) => bail!("the {label} `{excerpt}` may not contain {character:?}"),
        None => Ok(()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_form_is_split_into_user_host_and_port() {
        for (text, user, host, port) in [
            ("orin", None, "orin", None),
            ("dev@corp@orin", Some("dev@corp"), "orin", None),
            ("ssh://dev@dev:2222/", Some("dev"), "dev", Some("2222")),
            ("gate:22", None, "gate", Some("22")),
            ("dev@fe80::1%usb0", Some("dev"), "fe80::1%usb0", None),
            ("ssh://[::1]:22", None, "::1", Some("22")),
            ("é@[fd00::7]", Some("é"), "fd00::7", None),
            ("[", None, "[", None),
            ("@", Some(""), "", None),
        ] {
            let destination = Destination::parse(text);
            assert_eq!(
                (destination.user(), destination.host(), destination.port()),
                (user, host, port),
                "{text}"
            );
        }
    }

    #[test]
    fn valid_destinations_are_accepted() {
        for name in [
            "orin",
            "dev@corp@orin-1.lab",
            "ssh://dev@10.0.0.7:2222/",
            "fe80::1%usb0",
            "ssh://[::1]:22",
        ] {
            validate_destination(name).unwrap();
        }
    }

    #[test]
    fn options_and_shell_syntax_are_rejected() {
        for name in [
            "-oProxyCommand=id",
            "dev@-host",
            "ssh://-host",
            "$(id)",
            "a`id`",
            "a;b",
            "a b",
            "a'b@host",
            "a\x1b[2J",
            "ssh://a%3Bid@host",
            "orin*",
            "orin[1:9]",
            "@host",
            "dev@",
            "orin:2222",
            "[::1]",
            "ssh://orin:$(id)",
            "ssh://[::1]$(id)",
        ] {
            assert!(validate_destination(name).is_err(), "{name}");
        }
    }
}
