//! The completions and man pages in the packages. scripts/test-release tests the packages themselves.

use std::fs;
use std::process::Command;

use crate::lab::{Host, Outcome, run_doctor};

#[test]
fn each_shell_reads_its_completions() {
    for shell in ["bash", "zsh", "fish"] {
        let script = run_doctor(&["completions", shell]).assert_success();
        assert!(script.contains("preflight") && script.contains("cuda-home"));
        let file = tempfile::NamedTempFile::new().unwrap();
        fs::write(&file, script).unwrap();
        Outcome::from_command(Command::new(shell).arg("-n").arg(file.path())).assert_success();
    }
}

#[test]
fn each_command_has_a_man_page() {
    let host = Host::new();
    host.run_doctor(&["man-pages", "man1"]).assert_success();
    let read_page = |name: &str| fs::read_to_string(host.home().join("man1").join(name)).unwrap();
    assert!(read_page("jetson-doctor.1").contains(r"jetson\-doctor\-run(1)"));
    assert!(read_page("jetson-doctor-run.1").contains(r"\-\-timeout"));
}
