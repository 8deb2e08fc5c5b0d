//! Finds the credentials in a URL: its user information, path tokens and query values.

use std::ops::Range;

use super::Kind;
use super::allowlist::{COMMON_WORDS, PROSE_WORDS, is_public_domain};
use super::keys::classify_name;
use super::spans::{Scope, SpanCollector, find_runs, split_range, split_words, trim_range};
use super::tokens::count_class_changes;
use super::values::{is_number, is_reference};
use super::word_set::WordSet;

/// A longer user name in a URL is a token.
const MAX_USER_BYTES: usize = 16;

/// Path segments that a token follows.
static TOKEN_PARENTS: WordSet = WordSet::new(
    "token tokens key keys apikey secret auth hook hooks webhook webhooks invite share private t s ping",
);
/// Words in the paths of cameras and media servers, and in platform names.
static PATH_WORDS: WordSet = WordSet::new(
    "stream streaming streams channel channels live video cam media preview realmonitor axis amp sub
     profile onvif unicast multicast track front rear left right depth color mjpeg sdp aarch cp cu jp sm",
);
/// Query parameters whose values describe the request.
static PUBLIC_PARAMETERS: WordSet = WordSet::new(
    "v version format type mode channel subtype page limit offset lang arch os platform codec resolution
     width height fps latency transport timeout sslmode ssl tls action ref branch tag",
);

/// Scans the text before the `@`: a user and a password, a user, or a token.
pub(super) fn scan_user_info(collector: &mut SpanCollector, range: Range<usize>) {
    let (user, password) = split_range(collector.text, range, b':');
    let kind = match user.len() > MAX_USER_BYTES {
        true => Kind::Secret,
        false => Kind::User,
    };
    collector.add(user, kind, Scope::Global);
    collector.add(password, Kind::Secret, Scope::Global);
}

/// Scans a URL, or the path and query of an HTTP request.
pub(super) fn scan_url(collector: &mut SpanCollector, range: Range<usize>) {
    let text = collector.text;
    let range = trim_range(text, range, b".,;:)]}\\");
    let (resource, query) = split_range(text, range, b'?');
    let mut segments = find_runs(text, resource.clone(), |byte| *byte != b'/');
    let mut is_stream = false;
    if !text[resource].starts_with(b"/") {
        let (Some(scheme), Some(authority)) = (segments.next(), segments.next()) else {
            return;
        };
        let (host, _port) = split_range(text, authority, b':');
        let (scheme, host) = (&text[scheme], &text[host]);
        if matches!(scheme, b"file:" | b"unix:" | b"package:")
            || (host != b"localhost" && is_public_domain(host))
        {
            return;
        }
        is_stream = scheme.starts_with(b"rtsp") || scheme.starts_with(b"rtmp");
    }
    let mut parent: &[u8] = b"";
    for segment in segments {
        let name = &text[segment.clone()];
        // The path of a stream is often its only credential.
        let is_expected = is_stream || TOKEN_PARENTS.contains(parent);
        if is_token_segment(name, is_expected) {
            collector.add(segment, Kind::Secret, select_scope(name));
        }
        parent = name;
    }
    for parameter in find_runs(text, query, |byte| !b"&;#".contains(byte)) {
        let (name, value) = split_range(text, parameter.clone(), b'=');
        let content = &text[value.clone()];
        if name == parameter && is_token_segment(&text[name.clone()], false) {
            collector.add(name, Kind::Secret, Scope::Global);
        } else if content.len() >= 4
            && !PUBLIC_PARAMETERS.contains(&text[name.clone()])
            && !is_reference(content)
            && (!is_number(content) || content.len() > 10)
            && classify_name(&text[name], b"").is_none_or(|class| class.kind() == Kind::Secret)
        {
            collector.add(value, Kind::Secret, select_scope(content));
        }
    }
}

/// A value that could be an ordinary word is not replaced outside its URL.
fn select_scope(value: &[u8]) -> Scope {
    match count_class_changes(value) >= 3 {
        true => Scope::Global,
        false => Scope::Local,
    }
}

/// `is_expected` is true where the position of `segment` suggests a token.
fn is_token_segment(segment: &[u8], is_expected: bool) -> bool {
    let is_known_word = |word: &[u8]| {
        word.len() < 2
            || [&PATH_WORDS, &COMMON_WORDS, &PROSE_WORDS]
                .iter()
                .any(|words| words.contains(word))
    };
    let has_unknown_word = !segment
        .split(|byte| !byte.is_ascii_alphabetic())
        .all(is_known_word);
    let is_file_name = segment.contains(&b'.');
    let is_random_run = |run: &[u8]| {
        let change_count = count_class_changes(run);
        let has_digit = run.iter().any(u8::is_ascii_digit);
        match run.len() {
            ..6 => false,
            6..16 if is_file_name || !has_unknown_word => change_count >= 6,
            6..16 if !has_digit => change_count >= 5,
            // A model name such as `yolov8n` has two changes.
            6..9 => change_count >= 3,
            9..16 => change_count >= 2,
            _ => has_digit || !is_file_name,
        }
    };
    // Assignments and digests have their own rules.
    !segment.contains(&b'=')
        && !segment.starts_with(b"sha256:")
        && ((is_expected && segment.len() >= 6 && has_unknown_word)
            || split_words(segment).any(is_random_run))
}
