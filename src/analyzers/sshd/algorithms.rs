//! The algorithms a server offers: each release's defaults (myproposal.h), changed by a list that
//! replaces them or starts with `+`, `-` or `^`. Certificate, security-key and post-quantum
//! types are omitted: no client that the checks cover supports them.

use super::Unknown;
use super::dump::Source;
use super::pattern::{ListMatch, match_name_list, matches_wildcard};
use super::release::Release;
use super::settings::UserSettings;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum AlgorithmKind {
    KeyExchange,
    Cipher,
    Mac,
    HostKey,
    UserKey,
}

/// Names that are defaults from the first release up to, but not in, the second.
type Defaults = (&'static str, Release, Release);

const MIN_RELEASE: Release = Release(0, 0);
const MAX_RELEASE: Release = Release(u32::MAX, 0);

const KEY_EXCHANGES: &[Defaults] = &[
    (
        "curve25519-sha256 curve25519-sha256@libssh.org",
        MIN_RELEASE,
        MAX_RELEASE,
    ),
    (
        "ecdh-sha2-nistp256 ecdh-sha2-nistp384 ecdh-sha2-nistp521",
        MIN_RELEASE,
        MAX_RELEASE,
    ),
    (
        "diffie-hellman-group-exchange-sha256 diffie-hellman-group14-sha256",
        MIN_RELEASE,
        Release(10, 0),
    ),
    (
        "diffie-hellman-group16-sha512 diffie-hellman-group18-sha512",
        MIN_RELEASE,
        Release(10, 0),
    ),
    ("diffie-hellman-group14-sha1", MIN_RELEASE, Release(8, 2)),
    (
        "diffie-hellman-group1-sha1 diffie-hellman-group-exchange-sha1",
        MAX_RELEASE,
        MAX_RELEASE,
    ),
];
const CIPHERS: &[Defaults] = &[
    (
        "chacha20-poly1305@openssh.com aes128-gcm@openssh.com aes256-gcm@openssh.com",
        MIN_RELEASE,
        MAX_RELEASE,
    ),
    ("aes128-ctr aes192-ctr aes256-ctr", MIN_RELEASE, MAX_RELEASE),
    (
        "3des-cbc aes128-cbc aes192-cbc aes256-cbc",
        MAX_RELEASE,
        MAX_RELEASE,
    ),
];
const MACS: &[Defaults] = &[
    (
        "umac-64-etm@openssh.com umac-128-etm@openssh.com umac-64@openssh.com umac-128@openssh.com",
        MIN_RELEASE,
        MAX_RELEASE,
    ),
    (
        "hmac-sha2-256-etm@openssh.com hmac-sha2-512-etm@openssh.com hmac-sha1-etm@openssh.com",
        MIN_RELEASE,
        MAX_RELEASE,
    ),
    (
        "hmac-sha2-256 hmac-sha2-512 hmac-sha1",
        MIN_RELEASE,
        MAX_RELEASE,
    ),
    (
        "hmac-sha1-96 hmac-md5 hmac-md5-96",
        MAX_RELEASE,
        MAX_RELEASE,
    ),
];
const SIGNATURES: &[Defaults] = &[
    (
        "ssh-ed25519 ecdsa-sha2-nistp256 ecdsa-sha2-nistp384 ecdsa-sha2-nistp521",
        MIN_RELEASE,
        MAX_RELEASE,
    ),
    ("rsa-sha2-512 rsa-sha2-256", MIN_RELEASE, MAX_RELEASE),
    ("ssh-rsa", MIN_RELEASE, Release(8, 8)),
];

impl AlgorithmKind {
    pub fn to_keyword(self) -> &'static str {
        self.get_defaults_table().0
    }

    fn get_defaults_table(self) -> (&'static str, &'static [Defaults]) {
        match self {
            Self::KeyExchange => ("KexAlgorithms", KEY_EXCHANGES),
            Self::Cipher => ("Ciphers", CIPHERS),
            Self::Mac => ("MACs", MACS),
            Self::HostKey => ("HostKeyAlgorithms", SIGNATURES),
            Self::UserKey => ("PubkeyAcceptedAlgorithms", SIGNATURES),
        }
    }

    /// Returns every known name of this kind, and whether `release` enables it by default.
    pub(super) fn list_names(self, release: Release) -> impl Iterator<Item = (&'static str, bool)> {
        let rows = self.get_defaults_table().1.iter();
        rows.flat_map(move |(names, since, until)| {
            names
                .split(' ')
                .map(move |name| (name, (*since..*until).contains(&release)))
        })
    }
}

impl UserSettings<'_> {
    /// Returns the enabled algorithms of `kind`, unordered, and their source line.
    pub fn list_algorithms(
        &self,
        kind: AlgorithmKind,
    ) -> Result<(Vec<&'static str>, Source), Unknown> {
        let release = self
            .context
            .server
            .release()
            .ok_or_else(|| Unknown("sshd did not report its version".into()))?;
        let setting = self.get_setting(kind.to_keyword())?;
        let list = setting.format_value();
        let is_listed = |name: &str, list: &str| {
            list.split(',')
                .any(|pattern| matches_wildcard(name, pattern))
        };
        let enabled =
            kind.list_names(release)
                .filter(|(name, is_default)| match list.split_at_checked(1) {
                    None => *is_default,
                    Some(("+" | "^", added)) => *is_default || is_listed(name, added),
                    Some(("-", removed)) => {
                        *is_default && match_name_list(name, removed) != ListMatch::Included
                    }
                    Some(_) => is_listed(name, &list),
                });
        Ok((enabled.map(|(name, _)| name).collect(), setting.source))
    }

    /// Returns each configured host key file that exists, with its type or `empty`.
    pub fn list_host_keys(&self) -> Result<Vec<(String, &str)>, Unknown> {
        let mut paths: Vec<_> = self
            .list_settings("HostKey")?
            .iter()
            .map(|line| line.format_value())
            .collect();
        if paths.is_empty() {
            paths = ["rsa", "ecdsa", "ed25519"]
                .map(|kind| format!("/etc/ssh/ssh_host_{kind}_key"))
                .into();
        }
        let found = &self.context.server.host_keys;
        Ok(paths
            .into_iter()
            .filter_map(|path| found.get(&path).map(|kind| (path, kind.as_str())))
            .collect())
    }

    /// The types of the host keys, such as `ssh-rsa`.
    pub fn list_host_key_types(&self) -> Result<Vec<&str>, Unknown> {
        let types = self
            .list_host_keys()?
            .into_iter()
            .map(|(path, kind)| match kind {
                "unknown" => Err(Unknown(format!("{path}.pub cannot be read"))),
                kind => Ok(kind),
            });
        types.collect()
    }
}
