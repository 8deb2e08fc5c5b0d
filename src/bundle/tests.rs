//! The bundles of release 0.1.0 must open without losing any stored data.

use std::collections::BTreeMap;
use std::io::Read;

use flate2::read::GzDecoder;
use serde_json::Value as Json;

use super::archive::{self, ATTACHMENTS_DIRECTORY, ROOT_DIRECTORY};
use super::format_v1::{create_capture_members, read_capture};

/// Each bundle, and its number of attachments.
const FROZEN_BUNDLES: [(&[u8], usize); 2] = [
    (include_bytes!("../../tests/bundle/format-1.tar.gz"), 0),
    (
        include_bytes!("../../tests/bundle/format-1-binaries.tar.gz"),
        1,
    ),
];

fn read_all(mut content: impl Read) -> Vec<u8> {
    let mut bytes = Vec::new();
    content.read_to_end(&mut bytes).unwrap();
    bytes
}

/// Extracts `bundle` without the reader under test.
fn extract_files(bundle: &[u8]) -> BTreeMap<String, Vec<u8>> {
    let mut archive = tar::Archive::new(GzDecoder::new(bundle));
    let entries = archive.entries().unwrap().map(Result::unwrap);
    let files = entries.map(|entry| {
        let path = entry
            .path()
            .unwrap()
            .strip_prefix(ROOT_DIRECTORY)
            .unwrap()
            .display()
            .to_string();
        (path, read_all(entry))
    });
    files.collect()
}

/// Asserts that `actual` has every non-null field of `expected`, recursively.
#[track_caller]
fn assert_contains_json(actual: &Json, expected: &Json, path: &str) {
    match expected {
        Json::Object(fields) => {
            for (key, value) in fields {
                assert_contains_json(&actual[key], value, &format!("{path}/{key}"));
            }
        }
        _ => assert_eq!(actual, expected, "{path}"),
    }
}

#[test]
fn every_probe_and_recorded_value_of_a_frozen_bundle_survives_a_round_trip() {
    for (bundle, _) in FROZEN_BUNDLES {
        let mut stored = extract_files(bundle);
        let members = create_capture_members(&read_capture(bundle).unwrap()).unwrap();
        let mut rewritten: BTreeMap<_, _> = (members
            .into_iter()
            .map(|member| (member.path, read_all(member.content))))
        .collect();
        let [expected, actual]: [Json; 2] = [&mut stored, &mut rewritten]
            .map(|files| serde_json::from_slice(&files.remove("capture.json").unwrap()).unwrap());
        assert_contains_json(&actual, &expected, "capture.json");
        stored.retain(|path, _| path.starts_with("target/") || path.starts_with("host/"));
        assert!(stored.contains_key("target/os.uname.txt"));
        assert_eq!(rewritten, stored);
    }
}

#[test]
fn every_attachment_of_a_frozen_bundle_is_read_to_its_end() {
    for (bundle, attachment_count) in FROZEN_BUNDLES {
        let checksums = archive::read_archive(bundle, |_, _| Ok(()))
            .unwrap()
            .checksums;
        let mut attachments = extract_files(bundle);
        attachments.retain(|path, _| path.starts_with(ATTACHMENTS_DIRECTORY));
        assert_eq!(attachments.len(), attachment_count);
        for (path, content) in attachments {
            let member = archive::Member::from_bytes(&path, content).unwrap();
            assert_eq!(checksums[&path], member.checksum);
        }
    }
}
