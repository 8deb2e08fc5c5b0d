//! Many SSH connections at once, against sshd's default MaxStartups and the default limit on open files.

use std::time::{Duration, Instant};

use super::*;

fn format_targets_file(count: usize) -> String {
    (0..count)
        .map(|number| format!("orin-{number}\r\n"))
        .collect()
}

fn start_fleet_board() -> Board {
    let board = Board::start("orin-jp6.2");
    add_aliases(&board);
    board
}

fn run_targets_file(board: &Board, open_files: &str, options: &[&str]) -> Outcome {
    let mut shell = board.host.build_program_command("sh");
    shell.args([
        "-c",
        &format!("ulimit {open_files}; exec \"$@\""),
        "-",
        crate::lab::get_program_path(),
    ]);
    shell.args([
        "run",
        "-F",
        &board.ssh_config,
        "--targets-file=boards",
        "--format=json",
        ONLY_QUICK_CHECKS,
    ]);
    Outcome::from_command(shell.args(options))
}

fn list_ready_verdicts(count: usize) -> Vec<String> {
    (0..count)
        .map(|number| format!("orin-{number}=ready"))
        .collect()
}

#[test]
fn a_hundred_targets_on_one_sshd_all_connect_and_keep_their_order() {
    let board = start_fleet_board();
    write_file(
        &board.host,
        "boards",
        format!(
            "\u{feff}# the lab\r\n{}orin-0\r\n",
            format_targets_file(100)
        ),
    );
    let outcome = run_targets_file(&board, "-n 1024", &["--timeout=120"]);
    assert_eq!(list_verdicts(&outcome), list_ready_verdicts(100));
}

#[test]
fn every_target_connects_through_one_jump_host() {
    let (jump_host, board) = (Board::start("orin-jp6.2"), start_fleet_board());
    let _proxy = jump_host.start_proxy(Duration::from_millis(50));
    board.configure_client(&format!(
        "ProxyCommand ssh -F {} -W %h:%p board",
        jump_host.ssh_config
    ));
    write_file(&board.host, "boards", format_targets_file(32));
    let outcome = run_targets_file(&board, "-n 1024", &["--timeout=120"]);
    assert_eq!(list_verdicts(&outcome), list_ready_verdicts(32));
}

#[test]
fn the_root_login_also_retries_after_max_startups() {
    let board = start_fleet_board();
    board.run_as_root("authorize root; put /etc/ssh/sshd_config.d/few.conf 'MaxStartups 3'; systemctl restart ssh");
    write_file(&board.host, "boards", format_targets_file(16));
    let outcome = run_targets_file(&board, "-n 1024", &["--timeout=120", "--only=ssh.root-key"]);
    assert_eq!(list_verdicts(&outcome), list_ready_verdicts(16));
    assert!(
        !outcome.stdout.contains("\"unknown\"") && !outcome.stdout.contains("\"warn\""),
        "{}",
        outcome.stdout
    );
}

#[test]
fn more_jobs_than_open_files_allow_are_queued() {
    let board = start_fleet_board();
    write_file(&board.host, "boards", format_targets_file(30));
    let outcome = run_targets_file(&board, "-n 64", &["--jobs=30", "--timeout=120"]);
    assert_eq!(list_verdicts(&outcome), list_ready_verdicts(30));
}

#[test]
fn unresponsive_boards_time_out_concurrently() {
    let board = start_fleet_board();
    let (_listener, port) = bind_silent_port();
    board.configure_client(&format!("Host orin-dead*\n  Port {port}\nHost *"));
    let unreachable: String = (0..12)
        .map(|number| format!("orin-dead{number}\n"))
        .collect();
    write_file(&board.host, "boards", unreachable + &format_targets_file(3));
    let started = Instant::now();
    let outcome = run_targets_file(&board, "-n 1024", &["--timeout=10"]);
    // In sequence, the 12 timeouts would take 120 s.
    assert!(started.elapsed() < Duration::from_secs(100));
    let verdicts = list_verdicts(&outcome);
    assert!(
        verdicts[..12]
            .iter()
            .all(|verdict| verdict.ends_with("=incomplete")),
        "{verdicts:?}"
    );
    assert_eq!(
        (outcome.code, &verdicts[12..]),
        (3, &list_ready_verdicts(3)[..])
    );
}

#[test]
fn a_bad_or_empty_list_checks_nothing() {
    let host = Host::new();
    for (text, cause) in [
        ("$(touch made)\n", "line 1"),
        ("# none yet\n", "names no target"),
        (&format_targets_file(10_001), "limit of 10000"),
    ] {
        write_file(&host, "boards", text);
        assert_rejected(
            &host.run_doctor(&["run", "--targets-file", "boards"]),
            cause,
        );
    }
}
