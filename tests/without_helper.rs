//! The self-test when the helper cannot run. scripts/test also runs these on a build that has none.

use crate::lab::Board;

const HAS_HELPER: bool = !include_bytes!(concat!(env!("OUT_DIR"), "/helper-aarch64")).is_empty();

fn start_board_without_helper(name: &str) -> Board {
    // The helper needs this library, and a program from the mock nvcc does not.
    let break_helper = "rm /usr/lib/aarch64-linux-gnu/libpthread.so.0";
    Board::start_with(name, if HAS_HELPER { break_helper } else { "" })
}

#[test]
fn the_boards_nvcc_builds_the_self_test() {
    let board = start_board_without_helper("nano-jp4");
    board.run_as_root("use_yocto_busybox");
    let healthy = board.run(&[]);
    assert_eq!(healthy.code, 0, "{healthy}");
    assert_eq!(healthy.get_status("gpu.self-test"), "pass");

    board.run_as_root("driver wrong_sum=1");
    (board.run(&[])).assert_finding("gpu.self-test", "fail", "c[0]");

    board.run_as_root("driver hang=launch");
    (board.run(&["--only=gpu.self-test", "--timeout=12"])).assert_finding(
        "gpu.self-test",
        "fail",
        "hung",
    );

    board.run_as_root("driver crash=init");
    (board.run(&[])).assert_finding("gpu.self-test", "fail", "crashed");
}

#[test]
fn with_no_nvcc_either_the_self_test_is_unknown() {
    let board = start_board_without_helper("orin-jp6.2");
    board.run_as_root("rm /usr/local/cuda/bin/nvcc");
    let outcome = board.run(&[]);
    assert_eq!(outcome.code, 3, "{outcome}");
    let cause = if HAS_HELPER {
        "libpthread"
    } else {
        "scripts/install"
    };
    outcome.assert_finding("gpu.self-test", "unknown", cause);
}
