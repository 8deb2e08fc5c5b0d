//! Parses the `.version` and `.target` directives and the kernel names of PTX text.

use memchr::memmem;

use super::source::{parse_identifier, truncate_at_nul};
use crate::protocol::{Encoding, Image, ImageFormat, MajorMinor, TargetScope};

pub const VERSION_DIRECTIVE: &[u8] = b".version";

/// Parses `.version 8.4` and `.target sm_87`. Only comments may precede or separate them.
pub fn parse_image(text: &[u8]) -> Option<Image> {
    let text = text.strip_prefix(b"\xef\xbb\xbf").unwrap_or(text);
    let version = skip_whitespace_and_comments(
        skip_whitespace_and_comments(text).strip_prefix(VERSION_DIRECTIVE)?,
    );
    let isa = MajorMinor::parse_prefix(version)?;
    let version_end = version
        .iter()
        .position(|byte| !b"0123456789.".contains(byte))?;
    let target = parse_identifier(skip_whitespace_and_comments(
        skip_whitespace_and_comments(&version[version_end..]).strip_prefix(b".target")?,
    ));
    let target = (target.strip_prefix("sm_")).or_else(|| target.strip_prefix("compute_"))?;
    let (sm, scope) = match (target.strip_suffix('a'), target.strip_suffix('f')) {
        (Some(sm), _) => (sm, TargetScope::Architecture),
        (_, Some(sm)) => (sm, TargetScope::Family),
        _ => (target, TargetScope::Portable),
    };
    Some(Image {
        format: ImageFormat::Ptx,
        sm: sm.parse().ok()?,
        scope,
        isa: Some(isa),
        encoding: Encoding::Bare,
    })
}

pub fn find_first_kernel(text: &[u8]) -> Option<String> {
    let (text, directive) = (truncate_at_nul(text), b".entry");
    Some(parse_identifier(skip_whitespace_and_comments(
        &text[memmem::find(text, directive)? + directive.len()..],
    )))
}

fn skip_whitespace_and_comments(mut text: &[u8]) -> &[u8] {
    loop {
        text = text.trim_ascii_start();
        let terminator: &[u8] = match text {
            [b'/', b'/', ..] => b"\n",
            [b'/', b'*', ..] => b"*/",
            _ => return text,
        };
        text = memmem::find(text, terminator).map_or(&[], |end| &text[end + terminator.len()..]);
    }
}
