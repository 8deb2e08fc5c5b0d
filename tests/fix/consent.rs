//! Nothing changes without consent, and the sudo password goes to sudo alone.

use super::{DENY_ROOT, assert_state, read_state, run_fix, start_board};
use crate::lab::{Board, Outcome, PASSWORD, Terminal};

const CONFIRMATION_PROMPT: &str = "Make this change? [y/N] ";
const PASSWORD_PROMPT: &str = "sudo password on board: ";

/// Runs `fix` on a terminal, typing each response at its prompt. Returns the terminal's output.
fn run_fix_on_terminal(board: &Board, options: &str, responses: &[(&str, &str)]) -> String {
    let program = shlex::try_quote(crate::lab::get_program_path()).unwrap();
    let command = format!(
        "{program} fix board -F {} {options}; stty -a",
        board.ssh_config
    );
    let mut shell = board.host.build_program_command("sh");
    let mut terminal = Terminal::start(
        &board.host,
        shell.args(["-c", &format!("trap : INT; {command}")]),
    );
    for (prompt, response) in responses {
        terminal.respond_to_prompt(prompt, &format!("{response}\n"));
    }
    terminal.finish().stdout
}

#[test]
fn nothing_changes_without_a_terminal_or_yes() {
    let board = start_board("orin-jp6.2", &format!("leave_group video; {DENY_ROOT}"));
    let before = read_state(&board);
    for (options, code) in [
        ("-v", 2),
        ("--dry-run --yes --only ssh.root-login,gpu.device-access", 1),
    ] {
        let outcome = run_fix(&board, options);
        for output in [
            "$ sudo usermod -aG video jetson",
            "+PermitRootLogin prohibit-password",
            "This widens access",
        ] {
            assert!(
                outcome.code == code && outcome.stdout.contains(output),
                "{output} in {outcome}"
            );
        }
        assert_state(&board, &before);
    }
}

#[test]
fn yes_widens_access_only_for_a_check_that_is_named() {
    let board = start_board("orin-jp6.2", &format!("leave_group video; {DENY_ROOT}"));
    for options in [
        "--yes --format json",
        "--yes --format json --only ssh.*,gpu.*",
    ] {
        let outcome = run_fix(&board, options);
        assert_eq!(outcome.get_status("gpu.device-access"), "pass");
        assert_eq!(outcome.get_status("ssh.root-login"), "warn");
        assert!(
            outcome.stderr.contains("only with --only ssh.root-login"),
            "{outcome}"
        );
    }
}

#[test]
fn the_password_is_prompted_once_and_never_stored() {
    let log_arguments =
        r#"script /usr/local/bin/sudo 'echo "$*" >>/tmp/arguments; exec /usr/bin/sudo "$@"'"#;
    let setup =
        format!("leave_group video; {DENY_ROOT}; rm /usr/lib/openssh/sftp-server; {log_arguments}");
    let board = Board::start_with("orin-jp6.2", &setup);
    let responses = [
        (CONFIRMATION_PROMPT, "y"),
        (PASSWORD_PROMPT, PASSWORD),
        (CONFIRMATION_PROMPT, ""),
        (CONFIRMATION_PROMPT, "Yes"),
    ];
    let output = run_fix_on_terminal(&board, "--only 'ssh.*,gpu.device-access'", &responses);
    assert!(
        output.contains("gpu.device-access now passes") && output.contains("ssh.sftp now passes"),
        "{output}"
    );
    assert!(
        !board
            .run_as_root("cat /etc/ssh/sshd_config")
            .contains("\nPermitRootLogin"),
        "an empty response must decline"
    );
    assert!(
        output.matches(PASSWORD_PROMPT).count() == 1 && !output.contains(PASSWORD),
        "{output}"
    );
    assert!(board.run_as_root("cat /tmp/arguments").contains("-S"));
    assert_eq!(
        board.run_as_root(&format!(
            "grep -rlsF {PASSWORD} /etc /var /tmp /run /home /root /.lab/sshd.log || :"
        )),
        ""
    );
}

#[test]
fn a_wrong_password_is_not_prompted_again() {
    let board = Board::start_with(
        "orin-jp6.2",
        "leave_group video; rm /usr/lib/openssh/sftp-server",
    );
    let before = read_state(&board);
    let output = run_fix_on_terminal(
        &board,
        "--yes --only ssh.sftp,gpu.device-access",
        &[(PASSWORD_PROMPT, "touch ~/ran")],
    );
    assert_eq!(
        output.matches("sudo did not accept the password").count(),
        2,
        "{output}"
    );
    assert_state(&board, &before);
}

#[test]
fn ctrl_c_at_the_password_prompt_restores_echo() {
    let board = Board::start_with("orin-jp6.2", "leave_group video");
    let output = run_fix_on_terminal(
        &board,
        "--yes --only gpu.device-access",
        &[(PASSWORD_PROMPT, "\x03")],
    );
    assert!(
        output.contains(" echo ") && !output.contains("Done."),
        "{output}"
    );
}

#[test]
fn the_password_is_read_from_askpass() {
    let board = Board::start_with("orin-jp6.2", "leave_group video");
    let mut command = board.build_command(&[
        "fix",
        "--yes",
        "--only",
        "gpu.device-access,cuda.nvcc-on-path",
    ]);
    let without_askpass = Outcome::from_command(&mut command);
    assert!(
        without_askpass.code == 1
            && without_askpass
                .stdout
                .contains("no terminal and SUDO_ASKPASS is not set"),
        "{without_askpass}"
    );
    assert!(
        without_askpass
            .stdout
            .contains("cuda.nvcc-on-path now passes"),
        "the user's own files need no sudo"
    );
    board.host.setup(&format!("tool bin/askpass {PASSWORD}"));
    Outcome::from_command(command.env("SUDO_ASKPASS", "askpass")).assert_success();
}

#[test]
fn one_password_also_reads_a_root_only_drop_in() {
    let board = Board::start_with(
        "orin-jp7.2",
        &format!("{DENY_ROOT}; chmod 600 /etc/ssh/sshd_config.d/*"),
    );
    let output = run_fix_on_terminal(
        &board,
        "--sudo --yes --only ssh.root-login",
        &[(PASSWORD_PROMPT, PASSWORD)],
    );
    assert!(output.contains("ssh.root-login now passes"), "{output}");
}
