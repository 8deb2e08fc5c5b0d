//! The login through a temporary sshd works in every setup in which a real login does.

use super::{BREAK_SFTP, assert_state, read_state, run_fix, start_board, write_check_adding};
use crate::lab::{Board, Footprint, Outcome, PASSWORD, get_program_path, wait_until};

const FIX_SFTP: &str = "--yes --only ssh.sftp";
const RESTRICT_KEY: &str =
    r#"sed -i '1s/^/from="127.0.0.0\/8,!127.0.0.9" /' $LOGIN_HOME/.ssh/authorized_keys"#;

#[track_caller]
fn assert_fix_and_undo(board: &Board, options: &str) {
    let before = read_state(board);
    let output = run_fix(board, &format!("{FIX_SFTP}{options}")).assert_success();
    assert!(output.contains("ssh.sftp now passes"), "{output}");
    run_fix(board, &format!("--undo --yes{options}")).assert_success();
    assert_state(board, &before);
}

#[test]
fn address_restrictions_apply_to_the_real_client() {
    let lines = "'AllowUsers jetson@127.0.0.1' 'PubkeyAuthentication no' 'DisableForwarding yes' 'MaxSessions 1' \
        'Match Address 127.0.0.1' 'PubkeyAuthentication yes'";
    let board = start_board(
        "orin-jp6.2",
        &format!("{BREAK_SFTP}; {RESTRICT_KEY}; append /etc/ssh/sshd_config {lines}"),
    );
    assert_fix_and_undo(&board, "");
}

#[test]
fn a_pending_key_file_that_excludes_the_client_is_rejected() {
    let board = start_board("orin-jp6.2", BREAK_SFTP);
    board.run_as_root(
        r#"put /etc/ssh/keys "from=\"*,!127.0.0.1\" $(</.lab/id.pub)"
        put /etc/ssh/sshd_config.d/keys.conf 'AuthorizedKeysFile /etc/ssh/keys'"#,
    );
    let before = read_state(&board);
    assert_eq!(run_fix(&board, FIX_SFTP).code, 1);
    assert_state(&board, &before);
}

#[test]
fn a_rejected_trial_leaves_no_file_or_process() {
    let board = start_board("orin-jp6.2", &format!("{BREAK_SFTP}; {RESTRICT_KEY}"));
    board.run_as_root("put /etc/ssh/sshd_config.d/pending.conf 'Ciphers aes128-cbc'");
    let footprint = Footprint::from_board(&board);
    assert_eq!(run_fix(&board, FIX_SFTP).code, 1);
    footprint.assert_unchanged();
}

#[test]
fn options_on_the_command_line_of_sshd_apply() {
    let setup = r#"put /etc/default/ssh "SSHD_OPTS='-4 -oPubkeyAuthentication=yes'"; append /etc/ssh/sshd_config 'PubkeyAuthentication no'"#;
    assert_fix_and_undo(
        &start_board("orin-jp6.2", &format!("{BREAK_SFTP}; {setup}")),
        "",
    );
}

#[test]
fn a_jump_host_is_supported() {
    assert_fix_and_undo(
        &start_board("orin-jp6.2", &format!("{BREAK_SFTP}; authorize root")),
        " board -J board-root",
    );
}

#[test]
fn passwords_for_ssh_and_sudo_are_supported() {
    let board = Board::start_with(
        "orin-jp6.2",
        &format!("{BREAK_SFTP}; rm $LOGIN_HOME/.ssh/authorized_keys"),
    );
    board.host.setup(&format!("tool bin/askpass {PASSWORD}"));
    let run_with_password = || {
        let mut command = board.build_command(&["fix", "--yes", "--only", "ssh.sftp"]);
        command.envs([
            ("SSH_ASKPASS", "askpass"),
            ("SSH_ASKPASS_REQUIRE", "force"),
            ("SUDO_ASKPASS", "askpass"),
        ]);
        Outcome::from_command(&mut command)
    };
    board.run_as_root("put /etc/ssh/sshd_config.d/pending.conf 'PasswordAuthentication no'");
    let rejected = run_with_password();
    assert!(
        rejected.code == 1 && rejected.stdout.contains("pending.conf:1"),
        "{rejected}"
    );
    board.run_as_root("rm /etc/ssh/sshd_config.d/pending.conf");
    assert!(
        run_with_password()
            .assert_success()
            .contains("ssh.sftp now passes")
    );
}

#[test]
fn a_reload_on_this_machine_is_tested_too() {
    let board = start_board("orin-jp6.2", BREAK_SFTP);
    board.upload(get_program_path(), "/opt/jetson-doctor");
    let command = format!("/opt/jetson-doctor fix {FIX_SFTP}");
    let before = read_state(&board);
    for line in [
        "Port 9",
        "PubkeyAcceptedAlgorithms rsa-sha2-512",
        "HostKey /etc/ssh/ssh_host_ecdsa_key",
    ] {
        board.run_as_root(&format!("put /etc/ssh/sshd_config.d/pending.conf '{line}'"));
        let outcome = board.run_over_ssh(&command);
        assert!(
            outcome.code == 1 && outcome.stdout.contains(&format!("pending.conf:1: {line}")),
            "{outcome}"
        );
    }
    board.run_as_root("rm /etc/ssh/sshd_config.d/pending.conf");
    // This shell does not descend from sshd, as on a console.
    assert!(board.run_as_root(&command).contains("ssh.sftp now passes"));
    board
        .run_over_ssh("/opt/jetson-doctor fix --undo --yes")
        .assert_success();
    assert_state(&board, &before);
}

#[test]
fn an_sshd_that_starts_for_each_connection_is_not_reloaded() {
    let board = start_board("orin-jp6.2", BREAK_SFTP);
    board.run_as_root(
        r#"systemctl stop ssh
        put /tmp/inetd.py <<'END'
import socket, subprocess
listener = socket.create_server(("127.0.0.1", int(open("/.lab/port").read())))
while True:
    with listener.accept()[0] as client:
        subprocess.Popen(["/usr/sbin/sshd", "-i"], stdin=client, stdout=client)
END
        setsid python3 /tmp/inetd.py </dev/null >/dev/null 2>&1 &"#,
    );
    assert!(wait_until(|| board.run_over_ssh("true").code == 0));
    assert!(
        !run_fix(&board, &format!("{FIX_SFTP} --dry-run"))
            .stdout
            .contains("$ sudo systemctl")
    );
    assert_fix_and_undo(&board, "");
    let outcome = run_fix(&board, write_check_adding(&board, "DenyUsers jetson"));
    assert!(
        outcome.code == 1 && outcome.stdout.contains("Nothing was changed"),
        "{outcome}"
    );
}
