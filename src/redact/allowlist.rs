//! Words and names that identify nobody.

use std::collections::HashSet;

use super::Kind;
use super::aliases::is_alias;
use super::spans::{count_leading, split_words};
use super::word_set::WordSet;

/// Replaces text that a bundle does not select.
pub(super) const OMITTED: &str = "[omitted]";

/// Words that occur in the output of any board.
pub(super) static COMMON_WORDS: WordSet = WordSet::new(include_str!("common-words.txt"));
/// Words that follow a key in a sentence, as in `password expired`, or that name a mechanism.
pub(super) static PROSE_WORDS: WordSet = WordSet::new(include_str!("prose-words.txt"));
pub(super) static TOP_LEVEL_DIRECTORIES: WordSet = WordSet::new(
    "bin boot data dev etc home lib media mnt opt proc root run sbin srv sys tmp users usr var work",
);

/// Accounts and groups of a stock installation, and NVIDIA's and Ubuntu's build accounts.
static SYSTEM_ACCOUNTS: WordSet = WordSet::new(
    "root nobody nogroup daemon bin sys sync games man lp mail news uucp proxy backup list irc www-data
     _apt sshd syslog messagebus gdm lightdm avahi pulse rtkit colord git adm sudo video render debug
     docker audio dialout gpio i2c users weston-launch crypto trusty jtop buildbrain buildd",
);

/// Domains of package sources and manuals. Which one a board uses is evidence.
static PUBLIC_DOMAINS: WordSet = WordSet::new(
    "nvidia.com nvidia.cn nvcr.io nvidia.github.io ubuntu.com canonical.com launchpad.net
     launchpadcontent.net snapcraft.io debian.org kernel.org gnu.org freedesktop.org docker.com docker.io
     containerd.io k8s.io ghcr.io quay.io github.com githubusercontent.com gitlab.com pypi.org
     pythonhosted.org python.org pytorch.org tensorflow.org jetson-ai-lab.io jetson-ai-lab.dev
     huggingface.co anaconda.org ros.org opencv.org openssh.com libssh.org lysator.liu.se openssl.org
     apache.org w3.org elinux.org wikipedia.org stackoverflow.com jetson.webredirect.org ntp.org
     mcr.microsoft.com public.ecr.aws localhost localhost.localdomain",
);

/// Values that stand for no value, or for a state.
static PLACEHOLDERS: WordSet = WordSet::new(
    "yes no true false on off none (none) null (null) nil n/a unknown unset not any all required optional
     enabled disabled default redacted [redacted] [redacted error failed invalid missing ok version 0 1
     off/any [omitted] [omitted omitted",
);

static DRIVE_NAMES: WordSet =
    WordSet::new("nvme ssd sd sda sdb sdcard hdd usb mmc disk data storage model models cdrom");

/// Whether `directory`, a child of /media, is named after a drive rather than a user.
pub(super) fn is_drive_name(directory: &[u8]) -> bool {
    DRIVE_NAMES.contains(&directory[..count_leading(directory, |byte| !byte.is_ascii_digit())])
}

/// Whether `value` needs no alias although it is in the position of a `kind`.
pub(super) fn is_public(kind: Kind, value: &[u8]) -> bool {
    !(value.iter()).any(|byte| byte.is_ascii_alphanumeric() || !byte.is_ascii())
        || is_alias(value)
        || PLACEHOLDERS.contains(value)
        || match kind {
            Kind::User => {
                SYSTEM_ACCOUNTS.contains(value)
                    || value.starts_with(b"systemd-")
                    || (value.len() <= 5 && value.iter().all(u8::is_ascii_digit))
            }
            // A compiler's host is an architecture, and NVIDIA builds its kernels on `mobile-u64-*`.
            // The authority of a `serial://` URL is a device node.
            Kind::Host => {
                is_public_domain(value)
                    || value.starts_with(b"aarch64")
                    || value.starts_with(b"x86_64")
                    || value.starts_with(b"tty")
                    || value.starts_with(b"mobile-u64-")
            }
            // Loopback, unspecified, netmask and broadcast addresses.
            Kind::Address => {
                [b"127.".as_slice(), b"0.", b"255."]
                    .iter()
                    .any(|prefix| value.starts_with(prefix))
                    || value == b"::1"
            }
            Kind::Mac | Kind::Id => value.iter().all(|byte| b"0fF:-. ".contains(byte)),
            Kind::Position => value.iter().all(|byte| b"0.-".contains(byte)),
            Kind::Wifi => value.starts_with(b"Wired connection "),
            Kind::Secret | Kind::Serial => false,
        }
}

/// A subdomain with a digit is excluded, because workstations have such names under nvidia.com.
pub(super) fn is_public_domain(host: &[u8]) -> bool {
    PUBLIC_DOMAINS.contains(host)
        || memchr::memchr_iter(b'.', host).any(|index| {
            PUBLIC_DOMAINS.contains(&host[index + 1..])
                && !host[..index].iter().any(u8::is_ascii_digit)
        })
}

/// [`COMMON_WORDS`], and the words that the catalog searches for.
pub(super) struct Vocabulary(HashSet<Vec<u8>>);

impl Vocabulary {
    pub fn new<'a>(texts: impl IntoIterator<Item = &'a str>) -> Self {
        let words = (texts.into_iter()).flat_map(|text| split_words(text.as_bytes()));
        Self(words.map(<[u8]>::to_ascii_lowercase).collect())
    }

    /// True for `orin-nano`, and false for `orin-07`.
    pub fn contains_all_words(&self, name: &[u8]) -> bool {
        name.is_ascii()
            && split_words(name).all(|word| {
                (COMMON_WORDS.contains(word) || self.0.contains(&word.to_ascii_lowercase()))
                    && !word.iter().all(u8::is_ascii_digit)
            })
    }
}
