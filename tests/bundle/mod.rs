//! `bundle`, `--from`, `--format markdown` and `diff`, through the built program.

mod bad_archives;
mod command;
mod diff;
mod privacy;
mod replay;

use std::collections::BTreeMap;
use std::fs::File;
use std::io::Read;
use std::path::Path;

use serde_json::Value;

use crate::lab::Board;

/// Written by release 0.1.0 from a simulated Orin whose user is not in the `video` group. Never replace it.
const FORMAT_1: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/bundle/format-1.tar.gz");
/// As [`FORMAT_1`], from a healthy Orin, with binaries on both machines and an attachment.
const FORMAT_1_BINARIES: &str = concat!(
    env!("CARGO_MANIFEST_DIR"),
    "/tests/bundle/format-1-binaries.tar.gz"
);

/// Creates the bundle `name` in the host's home, and returns its full path.
fn create_bundle(board: &Board, name: &str, args: &[&str]) -> String {
    board
        .run_doctor(&[&["bundle", "--output", name], args].concat())
        .assert_success();
    board.host.home().join(name).display().to_string()
}

/// Returns the files of a bundle, by path below its root directory.
fn extract_bundle(path: impl AsRef<Path>) -> BTreeMap<String, String> {
    let mut archive = tar::Archive::new(flate2::read::GzDecoder::new(File::open(path).unwrap()));
    let read = |entry: std::io::Result<tar::Entry<_>>| {
        let (mut entry, mut bytes) = (entry.unwrap(), Vec::new());
        entry.read_to_end(&mut bytes).unwrap();
        let path = entry
            .path()
            .unwrap()
            .strip_prefix("jetson-doctor-bundle")
            .unwrap()
            .display()
            .to_string();
        (path, String::from_utf8_lossy(&bytes).into_owned())
    };
    archive.entries().unwrap().map(read).collect()
}

fn parse_json(files: &BTreeMap<String, String>, path: &str) -> Value {
    serde_json::from_str(&files[path]).unwrap()
}
