//! Boards with Yocto's default BusyBox, which lacks `head -c`, `timeout` and `od -A`.

use super::{BOARD, LONG_TIMEOUT, add_check, assert_matches_stock, build_askpass_command};
use crate::lab::{Board, Outcome, PASSWORD, get_repository_path};

#[test]
fn run_reports_the_same_statuses_as_with_coreutils() {
    let board = Board::start_with(BOARD, "use_yocto_busybox");
    assert_matches_stock(&board.run(&[]), &[]);
}

#[test]
fn sudo_binaries_and_binary_files_work_as_with_coreutils() {
    let disable_gpu_tools = r"gpu=/sys/firmware/devicetree/base/gpu@17000000
        mkdir -p $gpu; printf '\0\0\0\0' >$gpu/support-gpu-tools";
    let board = Board::start_with(BOARD, disable_gpu_tools);
    let program = get_repository_path("tests/binaries/bin/aarch64-cuda12.6-sass87-ptx87");
    board.upload(program, "/opt/app");
    add_check(
        &board,
        "flood",
        r"command: 'tr \\0 x </dev/zero', limit: 1000",
    );
    let args = [
        "run",
        "--format=json",
        "--sudo",
        "--remote-binary=/opt/app",
        "--checks=checks",
        LONG_TIMEOUT,
    ];
    let run = || Outcome::from_command(&mut build_askpass_command(&board, PASSWORD, &args));
    let expected = run();
    board.run_as_root("use_yocto_busybox");
    let outcome = run();
    assert_eq!(expected.diff_statuses(&outcome), [""; 0]);
    assert_eq!(outcome.get_status("ssh.sudo"), "pass", "{outcome}");
    assert_eq!(outcome.get_status("binary.gpu-code"), "pass", "{outcome}");
    assert_eq!(
        outcome.get_status("profiler.gpu-tools"),
        "warn",
        "{outcome}"
    );

    board.run_as_root(r"printf '\0\0\0\1' >/proc/device-tree/gpu@17000000/support-gpu-tools");
    assert_eq!(run().get_status("profiler.gpu-tools"), "pass");
}
