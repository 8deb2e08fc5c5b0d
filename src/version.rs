//! Version numbers as NVIDIA, Debian, Java and OpenSSH write them.

use std::cmp::Ordering;
use std::fmt;

/// Up to three leading components of a version, and the original text for display.
#[derive(Clone, Debug)]
pub struct Version {
    numbers: semver::Version,
    /// The number of components in the text, at most 3.
    precision: usize,
    text: String,
}

impl Version {
    /// Parses `12.6`, `540.04.0`, `1.8.0_392`, `1:8.9p1`, `r36.4` or `36.4.3-20250107`.
    pub fn parse(text: &str) -> Option<Self> {
        let text = text.trim();
        let without_epoch = match text.split_once(':') {
            Some((epoch, rest)) if epoch.parse::<u8>().is_ok() => rest,
            _ => text,
        };
        let dotted = without_epoch
            .trim_start_matches(['v', 'V', 'r', 'R'])
            .split(|character: char| !character.is_ascii_digit() && character != '.')
            .next()?;
        let parts: Vec<u64> = dotted
            .split('.')
            .take(3)
            .map_while(|part| part.parse().ok())
            .collect();
        let part = |index: usize| parts.get(index).copied().unwrap_or(0);
        (!parts.is_empty()).then(|| Self {
            numbers: semver::Version::new(part(0), part(1), part(2)),
            precision: parts.len(),
            text: text.to_owned(),
        })
    }

    pub fn major(&self) -> u64 {
        self.numbers.major
    }

    pub fn minor(&self) -> u64 {
        self.numbers.minor
    }

    /// Returns major.minor, which determines CUDA compatibility.
    pub fn release(&self) -> Self {
        Self {
            numbers: self.truncate_to(2),
            precision: 2,
            text: format!("{}.{}", self.major(), self.minor()),
        }
    }

    /// Compares the components that both versions have, so that `12.6.68` equals `12.6`.
    pub fn compare(&self, other: &Self) -> Ordering {
        let precision = self.precision.min(other.precision);
        self.truncate_to(precision)
            .cmp(&other.truncate_to(precision))
    }

    fn truncate_to(&self, precision: usize) -> semver::Version {
        let keep = |index: usize, number: u64| if index < precision { number } else { 0 };
        semver::Version::new(
            self.major(),
            keep(1, self.minor()),
            keep(2, self.numbers.patch),
        )
    }
}

impl fmt::Display for Version {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.text)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn compare(left: &str, right: &str) -> Ordering {
        Version::parse(left)
            .unwrap()
            .compare(&Version::parse(right).unwrap())
    }

    #[test]
    fn vendor_spellings_equal_their_plain_numbers() {
        for (written, plain) in [
            ("540.04.0", "540.4.0"),
            ("1.8.0_392", "1.8.0"),
            ("1:8.9p1-3ubuntu0.1", "8.9"),
            ("2024.3.1.0", "2024.3.1"),
            ("36.4.3-20250107174145", "36.4.3"),
            ("r35.4.1", "35.4.1"),
        ] {
            assert_eq!(compare(written, plain), Ordering::Equal, "{written}");
        }
    }

    #[test]
    fn comparison_uses_the_shorter_precision() {
        assert_eq!(compare("12.10", "12.9"), Ordering::Greater);
        assert_eq!(compare("12.6.68", "12.6"), Ordering::Equal);
        assert_eq!(compare("36.4.3", "36.4.7"), Ordering::Less);
    }

    #[test]
    fn text_without_a_number_is_rejected() {
        assert!(Version::parse("TempVersion").is_none());
        assert!(Version::parse("").is_none());
    }
}
