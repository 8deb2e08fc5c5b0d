//! OpenSSH release numbers, which select the syntax and the defaults.

/// An OpenSSH release: major and minor.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Release(pub u32, pub u32);

impl Release {
    /// The release whose syntax applies when sshd does not report its version.
    pub const ASSUMED: Self = Self(9, 6);

    pub fn is_before(self, major: u32, minor: u32) -> bool {
        self < Self(major, minor)
    }

    pub fn from_banner(banner: &str) -> Option<Self> {
        let mut numbers = banner
            .strip_prefix("OpenSSH_")?
            .split(|character: char| !character.is_ascii_digit());
        Some(Self(
            numbers.next()?.parse().ok()?,
            numbers.next()?.parse().ok()?,
        ))
    }
}
