//! `JETSON_DOCTOR_LOG`.

use super::{BOARD, add_check};
use crate::lab::{Board, Outcome};

#[test]
fn debug_logs_ssh_and_each_probe_and_trace_adds_the_script() {
    let board = Board::start_with(
        BOARD,
        r"printf 'bad \033[2J token=Zx81kQp2vLm9\n' >/opt/message",
    );
    let code = "cat /opt/message >&2; echo value; exit 3";
    add_check(&board, "stderr", &format!("command: '{code}'"));
    let run_with_level = |level| {
        let mut command = board.build_command(&["run", "--format=json", "--checks=checks"]);
        command.args(["--only=test.*", "-o", "SetEnv=KEY=hunter2"]);
        Outcome::from_command(command.env("JETSON_DOCTOR_LOG", level))
    };

    let outcome = run_with_level("debug");
    outcome.assert_finding("test.stderr", "pass", "It printed value");
    let log = &outcome.stderr;
    let has_line =
        |parts: &[&str]| (log.lines()).any(|line| parts.iter().all(|part| line.contains(part)));
    assert!(has_line(&["ssh -M", &board.ssh_config]), "{log}");
    assert!(
        has_line(&["board", "test.stderr", "Exit(3)", "end_ms="]),
        "{log}"
    );
    assert!(has_line(&["test.stderr", "stderr: bad"]), "{log}");
    for excluded_text in ["\x1b", "hunter2", "Zx81kQp2vLm9", code] {
        assert!(!log.contains(excluded_text), "{excluded_text:?} in {log}");
    }

    assert!(run_with_level("trace").stderr.contains(code));
    assert_eq!(run_with_level("").stderr, "");
    let outcome = run_with_level("verbose");
    assert_eq!(outcome.code, 2, "{outcome}");
    assert!(outcome.stderr.contains("JETSON_DOCTOR_LOG"), "{outcome}");
}
