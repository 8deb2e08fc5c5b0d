//! Runs that are interrupted by a network failure, a signal or a closed stdout.

use std::os::unix::process::CommandExt;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use super::{BOARD, LONG_TIMEOUT, SHORT_TIMEOUT, add_check};
use crate::lab::{Board, Footprint, Outcome, wait_until};

fn start_board_with_hung_probe() -> Board {
    let board = Board::start_with(BOARD, "passwordless_sudo");
    add_check(&board, "slow", "command: 'in_scratch; : >file; sleep 9999'");
    board
}

/// Returns once the added probes, which never end, are all running.
fn start_run(board: &Board, options: &[&str]) -> Child {
    let mut command = board.build_command(&["run", "--format=json", "--checks=checks"]);
    command
        .args(options)
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    // A test run in the background or under nohup would pass these signals on as ignored.
    let reset_signal_handlers = || {
        for signal in [libc::SIGINT, libc::SIGHUP] {
            // SAFETY: signal is async-signal-safe, and the default action needs no handler.
            unsafe { libc::signal(signal, libc::SIG_DFL) };
        }
        Ok(())
    };
    // SAFETY: the closure neither allocates nor locks.
    let run = unsafe { command.pre_exec(reset_signal_handlers) }
        .spawn()
        .unwrap();
    let probe_count = board.host.home().join("checks").read_dir().unwrap().count();
    let count_running = || board.run_as_root("pgrep -cfx 'sleep 9999' || true");
    assert!(wait_until(|| count_running() == probe_count.to_string()));
    run
}

fn wait_for_exit(run: Child) -> Outcome {
    run.wait_with_output().unwrap().into()
}

fn send_signal(name: &str, pid: &str) {
    Outcome::from_command(Command::new("kill").args(["-s", name, "--", pid])).assert_success();
}

#[test]
fn a_connection_that_drops_is_reported() {
    let board = start_board_with_hung_probe();
    let proxy = board.start_proxy(Duration::ZERO);
    let footprint = Footprint::from_board(&board);
    let run = start_run(&board, &[LONG_TIMEOUT]);
    proxy.drop_connections();
    let outcome = wait_for_exit(run);
    assert_eq!(outcome.code, 3, "{outcome}");
    outcome.assert_finding("ssh.connect", "fail", "connection");
    footprint.assert_unchanged();
}

#[test]
fn a_connection_that_freezes_times_out() {
    let board = start_board_with_hung_probe();
    let proxy = board.start_proxy(Duration::from_millis(50));
    let footprint = Footprint::from_board(&board);
    let run = start_run(&board, &[SHORT_TIMEOUT]);
    proxy.freeze();
    let outcome = wait_for_exit(run);
    assert_eq!(outcome.code, 3, "{outcome}");

    // The board received no EOF, so its watchdog cleans up. Only sshd remains.
    let list_leftovers = "ps -u $LOGIN -o args= | grep -v ^sshd || true; ls /dev/shm";
    assert!(
        wait_until(|| board.run_as_root(list_leftovers).is_empty()),
        "{}",
        board.run_as_root(list_leftovers)
    );
    proxy.drop_connections();
    footprint.assert_unchanged();
}

#[test]
fn sighup_is_ignored_under_nohup() {
    let board = start_board_with_hung_probe();
    let mut nohup = board.host.build_program_command("/usr/bin/nohup");
    nohup.args([
        crate::lab::get_program_path(),
        "run",
        "board",
        "-F",
        &board.ssh_config,
        "--checks=checks",
        LONG_TIMEOUT,
    ]);
    let run = nohup
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    assert!(wait_until(|| board
        .run_as_root("pgrep -cfx 'sleep 9999' || true")
        == "1"));
    send_signal("HUP", &run.id().to_string());
    // Bit 0 of the mask is SIGHUP.
    let status = std::fs::read_to_string(format!("/proc/{}/status", run.id())).unwrap();
    let ignored_mask = status
        .lines()
        .find_map(|line| line.strip_prefix("SigIgn:\t"));
    assert_eq!(
        u64::from_str_radix(ignored_mask.unwrap(), 16).unwrap() & 1,
        1
    );
    send_signal("TERM", &run.id().to_string());
    assert_eq!(wait_for_exit(run).code, 128 + 15);
}

#[test]
fn ctrl_c_and_other_signals() {
    let board = start_board_with_hung_probe();
    add_check(
        &board,
        "root",
        "command: 'in_scratch; : >file; sleep 9999', sudo: true",
    );
    let footprint = Footprint::from_board(&board);
    // A terminal signals the whole process group. After SIGKILL there is no exit status.
    for (name, group, code) in [
        ("INT", "-", 130),
        ("HUP", "-", 129),
        ("TERM", "", 143),
        ("KILL", "", -1),
    ] {
        let run = start_run(&board, &[LONG_TIMEOUT, "--sudo"]);
        send_signal(name, &format!("{group}{}", run.id()));
        let outcome = wait_for_exit(run);
        assert_eq!(
            (outcome.code, outcome.stdout.as_str()),
            (code, ""),
            "{outcome}"
        );
        footprint.assert_unchanged();
    }
}

#[test]
fn sigkill_during_the_login_leaves_no_file_or_process() {
    let board = Board::start(BOARD);
    let footprint = Footprint::from_board(&board);
    // The proxy never responds, and does not exit when its stdin closes.
    let proxy_option = "-oProxyCommand=sh -c 'echo >started; exec sleep 9999'";
    let marker_path = board.host.home().join("started");
    for group_prefix in ["", "-"] {
        let mut command = board.build_command(&["run", proxy_option, LONG_TIMEOUT]);
        let mut run = command.spawn().unwrap();
        assert!(wait_until(|| marker_path.exists()));
        send_signal("KILL", &format!("{group_prefix}{}", run.id()));
        run.wait().unwrap();
        std::fs::remove_file(&marker_path).unwrap();
        footprint.assert_unchanged();
    }
}

/// A shell runs no trap while it waits for a command, so the probe cannot clean up after itself.
#[test]
fn root_probes_are_cleaned_up_even_if_they_ignore_signals() {
    let board = Board::start_with(BOARD, "passwordless_sudo");
    let hang = "(trap '' TERM HUP; sleep 9999); :";
    for (name, prelude) in [("scratch", "in_scratch; : >file"), ("plain", ":")] {
        let probe = format!(r#"command: "{prelude}; {hang}", sudo: true"#);
        add_check(&board, name, &probe);
    }
    let footprint = Footprint::from_board(&board);
    let run = start_run(&board, &[LONG_TIMEOUT, "--sudo"]);
    send_signal("INT", &run.id().to_string());
    assert_eq!(wait_for_exit(run).code, 130);
    footprint.assert_unchanged();
}

#[test]
fn a_closed_stdout_keeps_the_verdict_and_prints_no_error() {
    let board = Board::start_with(BOARD, "driver wrong_sum=1");
    let footprint = Footprint::from_board(&board);
    for format in ["table", "json"] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let outcome = Outcome::from_command(
            board
                .build_command(&["run", "--format", format])
                .stdout(writer),
        );
        assert_eq!((outcome.code, outcome.stderr.as_str()), (1, ""));
    }
    footprint.assert_unchanged();
}
