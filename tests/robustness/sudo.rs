//! `--sudo` on boards whose sudo requires a password.

use std::fs;
use std::time::Duration;

use super::{BOARD, LONG_TIMEOUT, add_check, build_askpass_command};
use crate::lab::{Board, Footprint, Outcome, PASSWORD, Terminal, get_program_path};

const PROMPT: &str = "sudo password on board: ";
const RUN: [&str; 4] = ["run", "--sudo", "--format=json", LONG_TIMEOUT];
/// pam_faillock appends one record of this size to the user's file for each failed attempt.
const FAILLOCK_RECORD_BYTES: usize = 64;
const ENABLE_FAILLOCK: &str = "mkdir /run/faillock; put /etc/pam.d/sudo \
    'auth required pam_faillock.so preauth' 'auth [success=1 default=ignore] pam_unix.so nodelay' \
    'auth [default=die] pam_faillock.so authfail nodelay' 'auth sufficient pam_faillock.so authsucc' \
    {account,session}' required pam_permit.so'";
/// Prints a profile only when it runs as root.
const INSTALL_MOCK_NCU: &str = r#"script /usr/local/bin/ncu '[ "$1" != --version ] || exec echo Version 2024.3.1.0
    [ "$(id -u)" = 0 ] && shift 4 && "$@" && echo "==PROF== Profiling vector_add"'"#;

fn count_prompts(board: &Board) -> usize {
    let prompts = fs::read_to_string(board.host.home().join("prompts"));
    prompts.unwrap_or_default().lines().count()
}

fn count_failed_attempts(board: &Board) -> usize {
    let size = board.run_as_root("find /run/faillock -type f -exec cat {} + | wc -c");
    size.parse::<usize>().unwrap() / FAILLOCK_RECORD_BYTES
}

#[test]
fn an_ncu_preflight_prompts_once_on_a_terminal_and_is_ready() {
    let setup = format!("append /etc/sudoers 'Defaults timestamp_timeout=0'; {INSTALL_MOCK_NCU}");
    let board = Board::start_with(BOARD, &setup);
    let footprint = Footprint::from_board(&board);
    let command =
        board.build_command(&["preflight", "--for=ncu", "--sudo", "--trial", LONG_TIMEOUT]);
    let mut terminal = Terminal::start(&board.host, &command);
    terminal.respond_to_prompt(PROMPT, &format!("{PASSWORD}\n"));
    let outcome = terminal.finish();
    assert_eq!(outcome.code, 0, "{outcome}");
    assert_eq!(outcome.stdout.matches(PROMPT).count(), 1, "{outcome}");
    assert!(!outcome.stdout.contains(PASSWORD), "{outcome}");
    footprint.assert_unchanged();
}

#[test]
fn typing_time_is_excluded_from_the_timeout_and_the_spinner_is_hidden() {
    let board = Board::start(BOARD);
    let command = board.build_command(&["run", "--sudo", "--only=ssh.sudo", "--timeout=6", "-v"]);
    let mut terminal = Terminal::start(&board.host, &command);
    terminal.respond_to_prompt(PROMPT, "");
    // The delay is the input under test. Load can only lengthen it.
    std::thread::sleep(Duration::from_secs(8));
    terminal.respond_to_prompt("", &format!("{PASSWORD}\n"));
    let outcome = terminal.finish();
    assert!(outcome.stdout.contains("ran as root"), "{outcome}");
    assert!(
        outcome.stdout.contains(&format!("{PROMPT}\r\n")),
        "{outcome}"
    );
}

#[test]
fn ctrl_c_at_the_prompt_leaves_nothing() {
    let board = Board::start(BOARD);
    let footprint = Footprint::from_board(&board);
    let mut terminal = Terminal::start(&board.host, &board.build_command(&RUN));
    terminal.respond_to_prompt(PROMPT, "\x03");
    assert_eq!(terminal.finish().code, 130);
    footprint.assert_unchanged();
}

#[test]
fn a_fleet_shares_one_prompt_and_a_wrong_password_costs_each_board_one_attempt() {
    let [board, other_board] = [BOARD; 2].map(|name| Board::start_with(name, ENABLE_FAILLOCK));
    let other_config = fs::read_to_string(&other_board.ssh_config).unwrap();
    board.configure_client(&other_config.replace(" board", " other"));
    let run_fleet = |password| {
        let args = [&RUN[..], &["--only=ssh.sudo", "board", "other"]].concat();
        Outcome::from_command(&mut build_askpass_command(&board, password, &args))
    };
    let outcome = run_fleet(PASSWORD);
    assert_eq!(
        outcome.stdout.matches("ran as root\"").count(),
        2,
        "{outcome}"
    );
    assert_eq!(count_prompts(&board), 1);

    let outcome = run_fleet("touch executed; $(touch executed)\rsecond attempt");
    outcome.assert_finding(
        "ssh.sudo",
        "warn",
        "did not accept the password (tried once)",
    );
    assert_eq!(count_prompts(&board), 2);
    for board in [&board, &other_board] {
        assert_eq!(count_failed_attempts(board), 1);
        board.run_as_root("[ ! -e $LOGIN_HOME/executed ]");
    }
}

#[test]
fn each_sudo_failure_is_reported_as_the_cause_without_a_prompt() {
    let board = Board::start_with(BOARD, &format!("put /root/secret text; {ENABLE_FAILLOCK}"));
    add_check(&board, "root", "file: /root/secret, sudo: true");
    let args = [&RUN[..], &["--checks=checks", "--only=test.*,ssh.sudo"]].concat();
    let outcome = board.run(&["--checks=checks", "--only=test.*"]);
    outcome.assert_finding("test.root", "unknown", "try --sudo");

    let outcome = board.run_doctor(&args);
    outcome.assert_finding("test.root", "unknown", "sudo needs a password");
    outcome.assert_finding("ssh.sudo", "warn", "SUDO_ASKPASS");
    assert_eq!(count_failed_attempts(&board), 0);

    for (setup, status, text) in [
        ("passwordless_sudo", "pass", "text"),
        (
            "append /etc/sudoers 'Defaults requiretty'",
            "unknown",
            "tty",
        ),
        ("rm /usr/bin/sudo", "unknown", "no sudo"),
    ] {
        board.run_as_root(setup);
        let outcome = Outcome::from_command(&mut build_askpass_command(&board, PASSWORD, &args));
        outcome.assert_finding("test.root", status, text);
    }
    assert_eq!(count_prompts(&board), 0);
}

#[test]
fn the_password_reaches_no_process_list_log_or_bundle() {
    let board = Board::start_with(
        BOARD,
        "append /etc/sudoers 'Defaults logfile=/var/log/sudo'",
    );
    let dump_processes =
        r"cat /proc/[0-9]*/cmdline /proc/[0-9]*/environ /var/log/sudo | grep -ac 'lab-[p]assword'";
    add_check(
        &board,
        "leaks",
        &format!(r#"command: "{dump_processes}", sudo: true"#),
    );
    let args = [&RUN[..], &["--checks=checks"]].concat();
    let mut command = build_askpass_command(&board, PASSWORD, &args);
    let outcome = Outcome::from_command(command.env("JETSON_DOCTOR_LOG", "trace"));
    assert_eq!(outcome.get_status("ssh.sudo"), "pass", "{outcome}");
    outcome.assert_finding("test.leaks", "pass", "It printed 0");
    assert!(!(outcome.stdout + &outcome.stderr).contains(PASSWORD));

    let args = ["bundle", "--sudo", "--output=bundle.tar.gz", LONG_TIMEOUT];
    Outcome::from_command(&mut build_askpass_command(&board, PASSWORD, &args)).assert_success();
    let archive = Outcome::from_command(
        board
            .host
            .build_program_command("zcat")
            .arg("bundle.tar.gz"),
    );
    assert!(!archive.assert_success().contains(PASSWORD));
}

#[test]
fn a_local_run_prompts_on_its_own_terminal() {
    let board = Board::start("desktop");
    board.upload(get_program_path(), "/opt/jetson-doctor");
    let footprint = Footprint::from_board(&board);
    let mut ssh = board.host.build_program_command("ssh");
    ssh.args(["-t", "-F", &board.ssh_config, "board", "/opt/jetson-doctor"])
        .args(["run", "--sudo", "-v", LONG_TIMEOUT]);
    let mut terminal = Terminal::start(&board.host, &ssh);
    terminal.respond_to_prompt("sudo password on this machine: ", &format!("{PASSWORD}\n"));
    let outcome = terminal.finish();
    assert_eq!(outcome.code, 0, "{outcome}");
    assert!(outcome.stdout.contains("ran as root"), "{outcome}");
    footprint.assert_unchanged();
}
