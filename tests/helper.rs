//! Runs the real aarch64 helper under emulation on the simulated boards, with the mock driver.

use std::path::PathBuf;
use std::process::Command;

use crate::lab::{Board, LINUX_BOARDS, Outcome, skip_test};

const SELF_TEST: &str = "/opt/helper self-test --deadline 30";

fn get_helper_path(architecture: &str) -> String {
    format!("{}/helper-{architecture}", env!("OUT_DIR"))
}

fn start_board_with_helper(name: &str) -> Board {
    let board = Board::start(name);
    board.upload(
        get_helper_path(&board.run_as_root("uname -m")),
        "/opt/helper",
    );
    board
}

#[track_caller]
fn assert_prints(outcome: &Outcome, lines: &[&str]) {
    for line in lines {
        let is_present = outcome.stdout.lines().any(|actual| actual == *line);
        assert!(is_present, "no {line:?} in {outcome}");
    }
}

#[test]
fn passes_on_every_stock_board() {
    let gpus = [
        (10020, 53),
        (11040, 72),
        (12020, 87),
        (12060, 87),
        (13020, 87),
        (13000, 110),
        (12060, 86),
    ];
    for (name, (version, sm)) in LINUX_BOARDS.into_iter().zip(gpus) {
        let outcome = start_board_with_helper(name).run_over_ssh(SELF_TEST);
        let (version, sm) = (format!("driver_version={version}"), format!("sm={sm}"));
        assert_prints(&outcome, &[&version, &sm, "result=pass"]);
        assert_eq!(outcome.code, 0);
    }
}

#[test]
fn names_the_step_at_which_the_driver_fails_or_crashes() {
    let board = start_board_with_helper("orin-jp6.2");
    for step in "init device context compile memory launch synchronize".split(' ') {
        let at_step = format!("step={step}");
        // No driver defines the code 4242.
        board.run_as_root(&format!("driver crash= fail={step}:4242"));
        assert_prints(
            &board.run_over_ssh(SELF_TEST),
            &[&at_step, "error=4242", "result=fail"],
        );
        board.run_as_root(&format!("driver crash={step}"));
        assert_prints(
            &board.run_over_ssh(SELF_TEST),
            &[&at_step, "result=crashed"],
        );
    }
}

#[test]
fn detects_one_wrong_sum() {
    let board = start_board_with_helper("nano-jp4");
    board.run_as_root("driver wrong_sum=1");
    let detail = "detail=c[999] is 3000, not 2999";
    assert_prints(
        &board.run_over_ssh(SELF_TEST),
        &["step=verify", detail, "result=fail"],
    );
}

#[test]
fn times_out_on_a_hung_driver_and_leaves_no_process() {
    let board = start_board_with_helper("orin-jp6.2");
    board.run_as_root("driver hang=init");
    // On a loaded machine, a short timeout can expire before the helper reaches the hanging call.
    let outcome = [1, 5, 30]
        .into_iter()
        .map(|seconds| board.run_over_ssh(&format!("/opt/helper self-test --deadline {seconds}")))
        .find(|outcome| outcome.stdout.contains("step=init"))
        .expect("the helper reaches cuInit within 30 s");
    assert_prints(
        &outcome,
        &["driver_version=12060", "step=init", "result=hung"],
    );
    assert_eq!(
        board.run_as_root("pgrep -f 'helper self-tes[t]' || true"),
        ""
    );
    let without_gpu = board.run_over_ssh("/opt/helper self-test --no-gpu");
    assert_prints(&without_gpu, &["driver_version=12060", "result=not-run"]);
}

#[test]
fn reports_what_the_driver_prints_about_an_inaccessible_device_node() {
    let board = start_board_with_helper("orin-jp6.2");
    board.run_as_root("leave_group video");
    let detail = "detail=NvRmMemInitNvmap failed with Permission denied";
    assert_prints(
        &board.run_over_ssh(SELF_TEST),
        &["step=init", "error=999", detail],
    );
}

#[test]
fn loads_the_driver_that_a_real_program_would() {
    let board = start_board_with_helper("orin-jp6.0");
    board.run_as_root("libcuda /opt/compat 12.6");
    let run_with_library_path =
        |path| board.run_over_ssh(&format!("LD_LIBRARY_PATH={path} {SELF_TEST}"));
    let compat = "libcuda=/opt/compat/libcuda.so.1.1";
    assert_prints(
        &run_with_library_path("/opt/compat"),
        &[compat, "driver_version=12060"],
    );

    // Only the linker uses a stub named libcuda.so, unless libcuda.so.1 is a symlink to it.
    let stubs = "/usr/local/cuda/lib64/stubs";
    assert_prints(
        &run_with_library_path(stubs),
        &["driver_version=12020", "result=pass"],
    );
    board.run_as_root(&format!("link libcuda.so {stubs}/libcuda.so.1"));
    assert_prints(
        &run_with_library_path(stubs),
        &["error_name=CUDA_ERROR_STUB_LIBRARY"],
    );

    board.run_as_root("rm $LIBCUDA_DIR/libcuda.*");
    assert_prints(
        &board.run_over_ssh(SELF_TEST),
        &["step=load", "result=fail"],
    );
}

/// The helper is linked against empty libraries, so only a loader can detect a missing symbol.
#[test]
fn every_symbol_resolves_on_glibc_2_17() {
    let get_default_cache = || std::env::home_dir().unwrap().join(".cache");
    let cache = std::env::var_os("XDG_CACHE_HOME").map_or_else(get_default_cache, PathBuf::from);
    let libraries = cache.join("jetson-doctor/glibc-2.17/aarch64-conda-linux-gnu/sysroot/lib64");
    if !libraries.is_dir() {
        return skip_test("no glibc 2.17 for aarch64; scripts/test gets it with micromamba");
    }
    let board = start_board_with_helper("nano-jp4");
    for name in [
        "ld-linux-aarch64.so.1",
        "libc.so.6",
        "libdl.so.2",
        "libpthread.so.0",
    ] {
        board.upload(
            libraries.join(name),
            &format!("/usr/lib/aarch64-linux-gnu/{name}"),
        );
    }
    let mut banner = Command::new("grep");
    banner
        .args(["-ac", "release version 2.17"])
        .arg(libraries.join("libc.so.6"));
    assert_eq!(Outcome::from_command(&mut banner).assert_success(), "1");

    // That loader searches lib64 directories, and cannot read the board's ld.so.cache.
    let search = "LD_LIBRARY_PATH=/usr/lib/aarch64-linux-gnu:/usr/lib/aarch64-linux-gnu/tegra";
    let outcome = board.run_over_ssh(&format!("{search} LD_BIND_NOW=1 {SELF_TEST}"));
    assert_prints(&outcome, &["result=pass"]);

    board.upload(concat!(env!("OUT_DIR"), "/reader-aarch64"), "/opt/reader");
    let request = r#"{"paths":["/opt"],"host_needs":[],"host_samples":[],"gpus":[],"hash":true}"#;
    let read = format!("echo '{request}' | {search} LD_BIND_NOW=1 /opt/reader read-binaries 30");
    assert!(
        board
            .run_over_ssh(&read)
            .assert_success()
            .contains(r#""path":"/opt/helper""#)
    );
}
