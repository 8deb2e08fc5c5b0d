//! Distinguishes addresses from versions. `10.16.2.10` is both a TensorRT release and a private
//! address, and only its context decides.

use std::net::IpAddr;
use std::ops::Range;

use super::Kind;
use super::spans::{Scope, count_leading, ends_with_escape, get_line_prefix, slice_from};
use super::word_set::WordSet;

/// A word that contains one of these precedes a version.
static VERSION_LABELS: WordSet = WordSet::new(
    "version release revision firmware cuda cudnn cublas cufft curand cusolver cusparse cupti cudla
     tensorrt nvinfer nvonnx nsight driveos opencv deepstream jetpack zulu",
);
/// Words that precede the second version of a comparison.
static COMPARISON_WORDS: WordSet = WordSet::new(
    "got found expected expecting but vs current required requires needs than against loaded linked installed",
);
static ADDRESS_LABELS: WordSet = WordSet::new(
    "from to at on via ip ipv4 inet addr address host hostname server nameserver dns gateway gw peer
     client src dst ping ssh rhost proxy",
);

/// Returns [`Kind::Address`] for a host that is given as an IP address, else `kind`.
pub(super) fn refine_host_kind(kind: Kind, value: &str) -> Kind {
    if kind == Kind::Host && value.parse::<IpAddr>().is_ok() {
        Kind::Address
    } else {
        kind
    }
}

/// Returns the scope of the four dotted numbers at `range`, or `None` if they are no address.
pub(super) fn classify_ipv4(text: &[u8], range: &Range<usize>) -> Option<Scope> {
    let (before, after) = (get_line_prefix(text, range.start), &text[range.end..]);
    let mut numbers = str::from_utf8(&text[range.clone()])
        .ok()?
        .split('.')
        .map(|number| number.parse::<u8>().ok());
    let [first, second, third, _] = [
        numbers.next()??,
        numbers.next()??,
        numbers.next()??,
        numbers.next()??,
    ];
    let has_port_or_mask = matches!(after, [b':' | b'/', b'0'..=b'9', ..]);
    let is_in_url = before.ends_with(b"//") || before.ends_with(b"@");
    // No version has a major number of 100 or more.
    if first >= 100 || has_port_or_mask || is_in_url {
        return Some(Scope::Local);
    }
    // tcpdump appends a port after a dot, but never a one-digit port as in `tegraid=21.1.2.0.0`.
    let has_fifth_number =
        after.starts_with(b".") && count_leading(slice_from(after, 1, 2), u8::is_ascii_digit) == 1;
    if has_fifth_number && first != 10 {
        return None;
    }

    let word = get_previous_word(before);
    let is_in_longer_token = before.ends_with(b".so.")
        || before.ends_with(b"==")
        || matches!(before, [.., b'v' | b'V'] | [.., b'0'..=b'9', b'.']);
    let has_version_label = |text: &str| VERSION_LABELS.iter().any(|label| text.contains(label));
    let is_labelled = has_version_label(&word)
        || word.starts_with("lib")
        || ["ver", "trt"].contains(&word.as_str())
        || (COMPARISON_WORDS.contains(&word)
            && has_version_label(&String::from_utf8_lossy(before).to_ascii_lowercase()));
    let is_machine_label = ["node", "host", "server", "board", "box", "library"]
        .iter()
        .any(|label| word.contains(label));
    let exceeds_known_releases = first == 10 && second > 19;
    if is_in_longer_token
        || (!exceeds_known_releases
            && (has_package_revision(after) || (is_labelled && !is_machine_label)))
    {
        return Some(Scope::Version);
    }
    // An unlabelled 9.3.0.75 is a version: few machines have such low numbers outside 10/8.
    let is_in_version_range = first <= 13 && first != 10 && second <= 30 && third <= 12;
    (!is_in_version_range || ADDRESS_LABELS.contains(word.rsplit(['_', '-']).next()?))
        .then_some(Scope::UnlessVersion)
}

/// True for `-1+cuda12.6` and `-0ubuntu1`, and false for the end of the range `10.0.0.5-20`.
fn has_package_revision(after: &[u8]) -> bool {
    match after {
        [b'+' | b'~', next, ..] => next.is_ascii_alphanumeric(),
        [b'-', rest @ ..] => match count_leading(slice_from(rest, 0, 8), u8::is_ascii_digit) {
            1 => rest[0] <= b'2' || matches!(rest.get(1), Some(b'a'..=b'z' | b'+' | b'~')),
            digit_count => digit_count == 8,
        },
        _ => false,
    }
}

/// Returns the last word of `line_prefix` in lowercase, skipping a package's architecture.
fn get_previous_word(line_prefix: &[u8]) -> String {
    let word = line_prefix
        .rsplit(|byte| !byte.is_ascii_alphanumeric() && !b"-_".contains(byte))
        .find(|word| !matches!(*word, b"" | b"-" | b"is" | b"arm64" | b"amd64"));
    String::from_utf8_lossy(word.unwrap_or_default()).to_ascii_lowercase()
}

/// Whether the hexadecimal groups at `range` are an IPv6 address, rather than a time or a C++ name.
pub(super) fn is_ipv6(text: &[u8], range: &Range<usize>) -> bool {
    let (before, value) = (&text[..range.start], &text[range.clone()]);
    let is_complete = value.windows(2).any(|pair| pair == b"::")
        || value.iter().filter(|byte| **byte == b':').count() >= 7;
    let starts_word =
        !before.last().is_some_and(u8::is_ascii_alphanumeric) || ends_with_escape(before);
    is_complete && starts_word && value.iter().any(u8::is_ascii_digit)
}

/// Whether `name` starts with a device-tree unit address, as `3610000.usb` and `f400000-1` do.
pub(super) fn starts_with_unit_address(name: &[u8]) -> bool {
    let address = &name[..count_leading(name, u8::is_ascii_alphanumeric)];
    address.len() >= 6 && address.ends_with(b"0") && address.iter().all(u8::is_ascii_hexdigit)
}
