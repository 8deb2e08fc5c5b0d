//! A serial probe or a utility that hangs affects only the checks that read it.

use super::{
    BOARD, LONG_TIMEOUT, SHORT_TIMEOUT, add_check, assert_matches_stock, list_changed_checks,
};
use crate::lab::Board;

fn start_board_with_hung_utilities(names: &str) -> Board {
    let setup = format!("for name in {names}; do script /usr/local/bin/$name 'sleep 9999'; done");
    Board::start_with(BOARD, &setup)
}

#[test]
fn hung_date_docker_and_user_probes_affect_only_their_checks() {
    let board = start_board_with_hung_utilities("date docker");
    add_check(&board, "quick", "command: sleep 9999, lane: quick");
    add_check(&board, "flood", "command: cat /dev/zero, lane: quick");
    add_check(&board, "last", "command: echo done, lane: last");
    let outcome = board.run(&["--checks=checks", SHORT_TIMEOUT]);
    outcome.assert_finding("test.quick", "unknown", "timed out");
    outcome.assert_finding("test.flood", "unknown", "output limit");
    outcome.assert_finding("test.last", "pass", "done");
    assert_eq!(outcome.get_status("clock.time"), "unknown", "{outcome}");
    let mut changed_ids = list_changed_checks(&outcome);
    changed_ids.retain(|id| {
        !["test.", "clock.", "container."]
            .iter()
            .any(|prefix| id.starts_with(prefix))
    });
    assert_eq!(changed_ids, [""; 0], "{outcome}");
}

#[test]
fn hung_id_uname_readlink_and_sudo_do_not_block_the_self_test() {
    let board = start_board_with_hung_utilities("id uname readlink sudo");
    board.run_as_root("link /usr/local/cuda/bin/nvcc /usr/local/bin/nvcc");
    let code = "say $cuda_home $($helper self-test | grep result=)";
    add_check(&board, "helper", &format!("command: '{code}'"));
    add_check(&board, "root", "file: /etc/hostname, sudo: true");
    let outcome = board.run(&["--checks=checks", "--sudo", SHORT_TIMEOUT]);
    assert_eq!(outcome.list_ids_with_status("fail"), [""; 0], "{outcome}");
    outcome.assert_finding("test.helper", "pass", "/usr/local/cuda-12.6 result=pass");
    assert_eq!(outcome.get_status("gpu.self-test"), "pass", "{outcome}");
    assert_eq!(outcome.get_status("test.root"), "pass", "{outcome}");
    assert_eq!(outcome.get_status("ssh.sftp"), "pass", "{outcome}");
}

#[test]
fn a_slow_probe_is_retried_after_the_others_as_the_user_and_as_root() {
    let board = Board::start_with(BOARD, "passwordless_sudo");
    // The first attempt hangs after partial output, and the second succeeds.
    for (name, sudo) in [("user", false), ("root", true)] {
        let code = format!("mkdir /tmp/{name} && echo partial && sleep 9999; id -un");
        add_check(
            &board,
            name,
            &format!("command: '{code}', lane: quick, sudo: {sudo}"),
        );
        let next_probe = format!("command: id -un, lane: last, sudo: {sudo}");
        add_check(&board, &format!("{name}2"), &next_probe);
    }
    let outcome = board.run_doctor(&[
        "run",
        "--format=json",
        "--sudo",
        "--checks=checks",
        LONG_TIMEOUT,
    ]);
    assert_matches_stock(&outcome, &["test.", "ssh.", "profiler.", "debug."]);
    outcome.assert_finding("test.user", "pass", "It printed jetson");
    outcome.assert_finding("test.root", "pass", "It printed root");
}

#[test]
fn an_overloaded_board_is_identified_first() {
    // Each file read takes a second, so the timeout allows only the first few.
    let setup =
        r#"script /usr/local/bin/head '[ ! -f /dev/stdin ] || sleep 1; exec /usr/bin/head "$@"'"#;
    let outcome = Board::start_with(BOARD, setup).run(&[SHORT_TIMEOUT]);
    for id in ["platform.identity", "gpu.self-test"] {
        assert_eq!(outcome.get_status(id), "pass", "{id}: {outcome}");
    }
}
