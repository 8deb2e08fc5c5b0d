//! Connects with the user's SSH configuration, and reports the cause of a failure.

use std::fs;
use std::net::{Ipv4Addr, TcpListener};
use std::time::Duration;

use crate::lab::{Board, Footprint, Outcome, PASSWORD, Terminal};

const PASSWORD_ONLY: &str = "rm $LOGIN_HOME/.ssh/authorized_keys";

#[track_caller]
fn assert_connection_failed(outcome: &Outcome, cause: &str) {
    assert_eq!(outcome.code, 3, "{outcome}");
    assert_eq!(
        outcome.list_ids_with_status("fail"),
        ["ssh.connect"],
        "{outcome}"
    );
    let finding = outcome.get_finding("ssh.connect");
    let summary = finding["summary"].as_str().unwrap();
    assert!(summary.contains(cause), "no {cause:?} in {finding:#}");
    assert!(finding["fix"].is_object(), "no fix in {finding:#}");
}

#[test]
fn connection_refused_is_diagnosed() {
    let board = Board::start("orin-jp6.2");
    board.run_as_root("systemctl stop ssh");
    assert_connection_failed(&board.run(&[]), "refused");
}

#[test]
fn connection_timed_out_is_diagnosed() {
    let board = Board::start("orin-jp6.2");
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap();
    let port = listener.local_addr().unwrap().port().to_string();
    assert_connection_failed(&board.run(&["-p", &port, "--timeout", "2"]), "timed out");
}

#[test]
fn unresolvable_host_name_is_diagnosed() {
    let board = Board::start("orin-jp6.2");
    // No resolver sends a query for a name with an empty label.
    board.configure_client("HostName no-such-board..invalid");
    assert_connection_failed(&board.run(&[]), "name");
}

#[test]
fn changed_host_key_is_diagnosed() {
    let board = Board::start("orin-jp6.2");
    let other_key = fs::read_to_string(board.directory.join("id.pub")).unwrap();
    fs::write(
        board.directory.join("known_hosts"),
        format!("lab-board {other_key}"),
    )
    .unwrap();
    let outcome = board.run(&[]);
    assert_connection_failed(&outcome, "changed");
    outcome.assert_finding("ssh.connect", "fail", "ssh-keygen");
}

#[test]
fn a_new_host_key_follows_the_users_policy() {
    let board = Board::start("orin-jp6.2");
    fs::write(board.directory.join("known_hosts"), "").unwrap();
    assert_connection_failed(&board.run(&[]), "host key");
    let outcome = board.run(&["-o", "StrictHostKeyChecking=accept-new"]);
    assert_eq!(outcome.code, 0, "{outcome}");
}

#[test]
fn key_rejected_is_diagnosed() {
    assert_connection_failed(&Board::start("orin-jp6.2").run(&["board-root"]), "key");
}

#[test]
fn never_waits_for_a_password_without_a_terminal() {
    let board = Board::start_with("orin-jp6.2", PASSWORD_ONLY);
    assert_connection_failed(&board.run(&["--timeout", "3600"]), "password");
}

#[test]
fn prompts_for_the_password_once_and_typing_does_not_count_against_the_deadline() {
    let board = Board::start_with("orin-jp6.2", PASSWORD_ONLY);
    let footprint = Footprint::from_board(&board);
    let command =
        board.build_command(&["run", "--only=ssh.connect,ssh.quiet-shell", "--timeout=6"]);
    let mut terminal = Terminal::start(&board.host, &command);
    terminal.respond_to_prompt("password: ", "");
    // The delay is the input under test. Load can only lengthen it.
    std::thread::sleep(Duration::from_secs(7));
    terminal.respond_to_prompt("", &format!("{PASSWORD}\n"));
    let outcome = terminal.finish();
    assert_eq!(outcome.code, 0, "{outcome}");
    assert_eq!(outcome.stdout.matches("password: ").count(), 1, "{outcome}");
    assert!(!outcome.stdout.contains(PASSWORD), "{outcome}");
    footprint.assert_unchanged();
}

#[test]
fn ctrl_c_at_the_password_prompt_leaves_nothing() {
    let board = Board::start_with("orin-jp6.2", PASSWORD_ONLY);
    let footprint = Footprint::from_board(&board);
    let mut terminal = Terminal::start(&board.host, &board.build_command(&["run"]));
    terminal.respond_to_prompt("password: ", "\x03");
    let outcome = terminal.finish();
    assert_eq!(outcome.code, 130, "{outcome}");
    footprint.assert_unchanged();
}

fn define_jump_host(board: &Board, jump: &Board) {
    let config = fs::read_to_string(&jump.ssh_config).unwrap();
    board.configure_client(
        &config
            .replace("Host board", "Host jump")
            .replace(" board-root", ""),
    );
}

#[test]
fn connects_through_a_jump_host() {
    let (board, jump) = (Board::start("orin-jp6.2"), Board::start("desktop"));
    define_jump_host(&board, &jump);
    let outcome = board.run(&["-J", "jump"]);
    assert_eq!(outcome.code, 0, "{outcome}");
    assert_eq!(jump.run_as_root("grep -c Accepted /.lab/sshd.log"), "1");

    jump.run_as_root(PASSWORD_ONLY);
    assert_connection_failed(&board.run(&["-J", "jump", "--timeout", "3600"]), "");
}

#[test]
fn a_url_destination_and_ssh_options() {
    let board = Board::start("orin-jp6.2");
    let url = format!("ssh://jetson@127.0.0.1:{}", board.port);
    let key = format!("{}/id", board.directory.display());
    let known_hosts_option = format!(
        "UserKnownHostsFile={}/known_hosts",
        board.directory.display()
    );
    let mut command = board
        .host
        .build_command(&["run", &url, "-F", "none", "-i", &key]);
    Outcome::from_command(command.args(["-o", &known_hosts_option, "-oHostKeyAlias=lab-board"]))
        .assert_success();
}

#[test]
fn settings_for_interactive_logins_are_overridden() {
    let board = Board::start("orin-jp6.2");
    board.configure_client(
        "RemoteCommand tmux attach\nRequestTTY force\nStdinNull yes\nForkAfterAuthentication yes
         PermitLocalCommand yes\nLocalCommand touch ran\nLogLevel QUIET
         ControlMaster auto\nControlPersist 10m\nControlPath ${HOME}/master",
    );
    let outcome = board.run(&[]);
    assert_eq!(outcome.code, 0, "{outcome}");
}

#[test]
fn a_running_master_is_used_and_left_running() {
    let board = Board::start("orin-jp6.2");
    let socket = board.directory.join("master");
    board.configure_client(&format!(
        "ControlMaster auto\nControlPersist 60\nControlPath {}",
        socket.display()
    ));
    board.run_over_ssh("true").assert_success();
    // From here on, no new login can work.
    board.run_as_root(PASSWORD_ONLY);
    let outcome = board.run(&[]);
    assert_eq!(outcome.code, 0, "{outcome}");
    board.run_over_ssh("true").assert_success();
}
