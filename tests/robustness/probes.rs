//! Probes that hang, flood or print binary. Each affects only its own check.

use super::{BOARD, LONG_TIMEOUT, SHORT_TIMEOUT, add_check};
use crate::lab::{Board, Outcome};

#[track_caller]
fn assert_only_unknown(outcome: &Outcome, ids: &[&str]) {
    assert_eq!(outcome.code, 3, "{outcome}");
    assert_eq!(outcome.get_status("ssh.connect"), "pass", "{outcome}");
    assert_eq!(outcome.get_status("gpu.self-test"), "pass", "{outcome}");
    for id in ids {
        assert_eq!(outcome.get_status(id), "unknown", "{outcome}");
    }
}

#[test]
fn probes_that_hang_even_as_root_or_with_signals_ignored() {
    let board = Board::start_with(BOARD, "passwordless_sudo");
    add_check(&board, "sleeps", "command: sleep 9999");
    add_check(
        &board,
        "unkillable",
        r#"command: "trap '' TERM HUP; sleep 9999""#,
    );
    add_check(
        &board,
        "scratch",
        "command: 'in_scratch; : >file; sleep 9999'",
    );
    add_check(
        &board,
        "root",
        "command: 'in_scratch; sleep 9999', sudo: true",
    );
    let outcome = board.run(&["--checks=checks", "--sudo", SHORT_TIMEOUT]);
    assert_only_unknown(
        &outcome,
        &[
            "test.sleeps",
            "test.unkillable",
            "test.scratch",
            "test.root",
        ],
    );
}

#[test]
fn probes_that_flood_stay_within_the_memory_limit() {
    let board = Board::start_with(BOARD, "truncate -s 20G /opt/huge");
    add_check(&board, "lines", "command: 'while :; do echo flood; done'");
    add_check(&board, "line", r"command: 'tr \\0 x </dev/zero'");
    add_check(&board, "zeros", "command: cat /dev/zero, lane: last");
    add_check(&board, "file", "file: /opt/huge");
    let mut run = board.host.limit_resources();
    run.args(["run", "board", "-F", &board.ssh_config, "--format=json"]);
    let outcome = Outcome::from_command(run.args(["--checks=checks", LONG_TIMEOUT]));
    assert_only_unknown(
        &outcome,
        &["test.lines", "test.line", "test.zeros", "test.file"],
    );
}

#[test]
fn probes_that_print_binary_read_stdin_or_name_a_pipe() {
    let board = Board::start_with(
        BOARD,
        "mkfifo /opt/pipe; head -c 60000 /dev/urandom >/opt/random",
    );
    add_check(&board, "binary", "command: cat /opt/random");
    add_check(&board, "file", "file: /opt/random");
    add_check(&board, "reads", "command: cat; echo done");
    add_check(&board, "pipe", "file: /opt/pipe");
    let outcome = board.run(&["--checks=checks"]);
    assert_only_unknown(&outcome, &["test.pipe"]);
    for id in ["test.binary", "test.file", "test.reads"] {
        assert_eq!(outcome.get_status(id), "pass", "{outcome}");
    }
}

#[test]
fn a_hung_gpu_fails_the_self_test_and_nothing_else() {
    let setup = "driver hang=init; script /usr/sbin/nvidia-smi 'sleep 9999'";
    let outcome = Board::start_with(BOARD, setup).run(&[SHORT_TIMEOUT]);
    assert_eq!(outcome.code, 1, "{outcome}");
    assert_eq!(
        outcome.list_ids_with_status("fail"),
        ["gpu.self-test"],
        "{outcome}"
    );
}

#[test]
fn run_with_timeout_returns_the_status_or_137_and_does_not_wait_for_children() {
    let board = Board::start(BOARD);
    let code = "run_with_timeout 9999 sh -c 'printf a; exit 3'; say $?; run_with_timeout 1 sh -c 'sleep 9999; :'; say $?";
    add_check(&board, "timeout", &format!(r#"command: "say $({code})""#));
    for setup in ["", "link mksh /usr/bin/sh", "use_yocto_busybox"] {
        board.run_as_root(setup);
        let outcome = board.run(&["--checks=checks", "--only=test.*", LONG_TIMEOUT]);
        outcome.assert_finding("test.timeout", "pass", "a 3 137");
    }
}
