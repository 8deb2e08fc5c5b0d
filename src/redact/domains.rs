//! Finds domain names, and distinguishes them from file names and attribute paths.

use std::ops::Range;

use super::Kind;
use super::addresses::starts_with_unit_address;
use super::allowlist::COMMON_WORDS;
use super::spans::{
    Scope, SpanCollector, count_leading, count_trailing, get_line_prefix, slice_from, split_words,
};
use super::word_set::WordSet;

const MAX_DOMAIN_BYTES: usize = 253;

/// Suffixes that identify a domain in any context. The first line has those that IANA does not list.
static UNAMBIGUOUS_SUFFIXES: WordSet = WordSet::new(
    "local lan internal intranet corp localdomain
     arpa com org edu gov mil cloud de uk fr nl ch se es eu ca au cn jp kr tw ru br",
);
/// Suffixes that are also identifiers. They need a third label, a hyphen, a port or a path.
static IDENTIFIER_SUFFIXES: WordSet = WordSet::new(
    "home example io co us net dev ai it app me tv at be no is info tools systems services software group
     team center energy space zone works world live site store email global",
);
/// Suffixes that are mostly file extensions or attributes. They need a host-like label or context.
static EXTENSION_SUFFIXES: WordSet = WordSet::new(
    "py so sh md rs pl cc cu in zip mov pt ml ms pm ps ac am mk la mm mo pb tf gl gz bz sv st sc cl cab cr fm im
     ax as to do id by re ro rw pf gs gp gd ga ge gt lt ne nc np ph pid pr sr ss tc tl tm tr va vi ws
     target network link run map data name new build java stream camera video audio int now read call open
     save next select host style dot fit stop start play page final total top box bar pub prof bot cam car drive
     fail help hot like menu mobile one pin ping plus post pro red green blue black safe search secure security
     show watch win work zero date day download events health image media moe shell support training channel
     active analytics auto buy cash chat city click codes compare contact delta design direct dish engineering
     exposed fast free graphics guide ink land lease life limited living loan management money navy observer
     parts photo place point power press productions properties property report rest review room schedule
     science share studio tab talk technology tips trust tube vision weather xyz",
);
static SERVICE_LABELS: WordSet = WordSet::new(
    "www api mqtt broker vpn registry fleet ntrip caster gateway gw git gitlab mail smtp ntp proxy nas ota
     portal cdn s3 repo apt pypi mirror ingest telemetry dashboard prod staging",
);
/// Labels under which registries of countries assign domains, as in `co.in`.
static SECOND_LEVEL_LABELS: WordSet = WordSet::new("co com org net edu gov ac");
static NETWORK_WORDS: WordSet = WordSet::new(
    "connect connecting connected connection reconnecting resolve resolving resolved lookup ping ssh dial
     reach host hostname server broker domain dns nameserver endpoint registry peer gateway caster",
);
/// First labels of attribute paths, Java packages and sysctl names.
static CODE_PREFIXES: WordSet = WordSet::new(
    "rc self this java jdk sun org com io torch np numpy cv2 os sys tf rclpy rospy launch msg args cfg
     config logger logging kernel net vm fs",
);

pub(super) fn scan_domains(collector: &mut SpanCollector) {
    let text = collector.text;
    let is_name_byte = |byte: &u8| byte.is_ascii_alphanumeric() || b"_-.".contains(byte);
    for dot_index in memchr::memchr_iter(b'.', text) {
        let suffix = slice_from(text, dot_index + 1, 24);
        let suffix = &suffix[..count_leading(suffix, u8::is_ascii_alphabetic)];
        let end = dot_index + 1 + suffix.len();
        let continues = match &text[end..] {
            [b'.', b'l', b'o', b'g', ..] => false,
            [b'.', next, ..] => next.is_ascii_alphabetic(),
            [next, ..] => next.is_ascii_alphanumeric() || b"_-(".contains(next),
            [] => false,
        };
        if suffix.len() < 2 || continues || !is_top_level_domain(suffix) {
            continue;
        }
        let before = &text[dot_index.saturating_sub(MAX_DOMAIN_BYTES)..dot_index];
        let start = dot_index - count_trailing(before, is_name_byte);
        let start = start + count_leading(&text[start..end], |byte| !byte.is_ascii_alphanumeric());
        if start < dot_index && is_domain(text, start..dot_index, suffix) {
            collector.add(start..end, Kind::Host, Scope::Local);
        }
    }
}

fn is_top_level_domain(suffix: &[u8]) -> bool {
    let is_lowercase = suffix.iter().all(u8::is_ascii_lowercase);
    UNAMBIGUOUS_SUFFIXES.contains(suffix) && (is_lowercase || suffix[1].is_ascii_uppercase())
        || is_lowercase
            && (IDENTIFIER_SUFFIXES.contains(suffix)
                || str::from_utf8(suffix).is_ok_and(tld::exist))
}

/// `stem` is the range of the labels before `suffix`.
fn is_domain(text: &[u8], stem: Range<usize>, suffix: &[u8]) -> bool {
    let (before, after) = (
        get_line_prefix(text, stem.start),
        &text[stem.end + 1 + suffix.len()..],
    );
    let stem = &text[stem];
    let labels: Vec<_> = stem.split(|byte| *byte == b'.').collect();
    let (first_label, last_label) = (labels[0], labels[labels.len() - 1]);
    let is_device = labels.len() == 1 && starts_with_unit_address(stem);
    // `config.acme.com` is a domain, and `java.util.internal` is not.
    let is_registered_suffix = UNAMBIGUOUS_SUFFIXES.contains(suffix) && suffix.len() <= 3;
    let is_code =
        CODE_PREFIXES.contains(first_label) && !(labels.len() > 1 && is_registered_suffix);
    if last_label.is_empty() || is_device || is_code {
        return false;
    }
    if UNAMBIGUOUS_SUFFIXES.contains(suffix) {
        return true;
    }
    if labels.len() > 1 && SECOND_LEVEL_LABELS.contains(last_label) && suffix.len() == 2 {
        return true;
    }
    let is_in_path = before.ends_with(b"/") && !before.ends_with(b"//");
    if last_label.len() < 3 || last_label.contains(&b'_') || is_in_path {
        return false;
    }
    let has_host_context = (labels.len() > 1 && SERVICE_LABELS.contains(first_label))
        || (split_words(before).rev())
            .find(|word| !matches!(*word, b"to" | b"at" | b"for" | b"is"))
            .is_some_and(|word| NETWORK_WORDS.contains(word));
    let has_port_or_path = matches!(after, [b'/', ..] | [b':', b'0'..=b'9', ..]);
    if EXTENSION_SUFFIXES.contains(suffix) {
        // In `train.py:12` the number is a line. No source file has a longer extension from this set.
        let is_network_name = suffix.len() > 2 && has_port_or_path && suffix != b"java";
        has_host_context
            || (is_network_name && !after.starts_with(b"/"))
            || (labels.len() > 1
                && last_label.contains(&b'-')
                && !matches!(suffix, b"so" | b"target"))
    } else if IDENTIFIER_SUFFIXES.contains(suffix) {
        has_host_context || has_port_or_path || labels.len() > 1 || stem.contains(&b'-')
    } else {
        // The check id `power.supply` is no domain.
        labels.len() > 1 || !COMMON_WORDS.contains(stem)
    }
}
