//! Unusual shells, servers, startup files and temporary directories.

use super::{BOARD, SHORT_TIMEOUT, STOCK_OUTCOME, assert_matches_stock};
use crate::lab::{Board, Outcome};

const TEMPORARY_DIRECTORIES: &str = "/dev/shm /tmp /var/tmp";

fn run_with_setup(setup: &str) -> Outcome {
    Board::start_with(BOARD, setup).run(&[])
}

/// Returns a setup script that mounts an empty tmpfs on each of `directories`.
fn format_tmpfs_mounts(options: &str, directories: &str) -> String {
    format!("for path in {directories}; do mount -t tmpfs -o mode=1777,{options} none $path; done")
}

#[test]
fn zsh_and_tcsh_login_shells_are_supported() {
    for shell in ["zsh", "tcsh"] {
        assert_matches_stock(&run_with_setup(&format!("login_shell {shell}")), &[]);
    }
}

#[test]
fn a_fish_login_shell_is_supported() {
    let board = Board::start_with(BOARD, "login_shell fish");
    // fish writes its settings at the first login.
    board.run_over_ssh("true").assert_success();
    assert_matches_stock(&board.run(&[]), &[]);
}

#[test]
fn bash_or_mksh_as_sh_is_supported() {
    for shell in ["bash", "mksh"] {
        let setup = format!("link {shell} /usr/bin/sh; login_shell {shell}");
        assert_matches_stock(&run_with_setup(&setup), &[]);
    }
}

#[test]
fn busybox_in_place_of_every_utility_is_supported() {
    let setup = "for name in $(busybox --list); do
            [[ ! -e /usr/bin/$name || -L /usr/bin/$name || $name = @(busybox|dpkg|nproc) ]] || link busybox /usr/bin/$name
        done; login_shell sh";
    assert_matches_stock(&run_with_setup(setup), &[]);
}

#[test]
fn with_few_utilities_unreadable_facts_are_unknown_and_no_check_fails() {
    for shell in ["mksh", "busybox"] {
        let setup = format!(
            "link /.lab/bin/{shell} /usr/bin/sh; login_shell sh; keep_only sh cat chmod id ls rm sleep uname"
        );
        let outcome = run_with_setup(&setup);
        assert_eq!(
            outcome.list_ids_with_status("fail"),
            [""; 0],
            "{shell}: {outcome}"
        );
        assert_eq!(outcome.get_status("gpu.device-access"), "pass", "{outcome}");
        let mut warnings = outcome.list_ids_with_status("warn");
        warnings.retain(|id| STOCK_OUTCOME.get_status(id) != "warn" && !id.starts_with("build."));
        assert_eq!(warnings, [""; 0], "{shell}: {outcome}");
    }
}

#[test]
fn a_dropbear_server_is_supported() {
    assert_matches_stock(&run_with_setup("use_dropbear"), &["ssh."]);
}

#[test]
fn one_session_and_no_sftp_are_sufficient() {
    let setup =
        "sed -i '/^Subsystem/d' /etc/ssh/sshd_config; append /etc/ssh/sshd_config 'MaxSessions 1'";
    assert_matches_stock(&run_with_setup(setup), &["ssh."]);
}

#[test]
fn a_session_that_cannot_run_commands_fails_ssh_connect() {
    for setup in [
        "append /etc/ssh/sshd_config 'MaxSessions 0'",
        "append /etc/ssh/sshd_config 'ForceCommand internal-sftp'",
        "tool /usr/bin/nologin 'This account is currently not available.'; login_shell nologin",
    ] {
        let outcome = run_with_setup(setup);
        assert_eq!(outcome.code, 3, "{setup}: {outcome}");
        assert_eq!(
            outcome.list_ids_with_status("fail"),
            ["ssh.connect"],
            "{outcome}"
        );
    }
}

fn start_with_bashrc(code: &str) -> Board {
    Board::start_with(
        BOARD,
        &format!("put $LOGIN_HOME/.bashrc <<'END'\n{code}\nEND"),
    )
}

#[test]
fn a_startup_file_that_prints() {
    for code in [
        "printf 'Welcome'; echo 'ROS not found' >&2",
        "echo Welcome; head -c 300000 /dev/urandom; head -c 300000 /dev/urandom >&2",
    ] {
        let outcome = start_with_bashrc(code).run(&[]);
        assert_matches_stock(&outcome, &["ssh.quiet-shell", "ssh.sftp"]);
        outcome.assert_finding("ssh.quiet-shell", "warn", "Welcome");
    }
}

#[test]
fn a_startup_file_that_reads_a_line_or_changes_the_shell() {
    for code in [
        "read -r answer; read -r another",
        "set -eu -o noclobber; export IFS=: CDPATH=/usr; cd /; umask 777",
    ] {
        assert_matches_stock(&start_with_bashrc(code).run(&[]), &[]);
    }
}

#[test]
fn a_startup_file_that_replaces_or_blocks_the_shell_fails_ssh_connect() {
    let board = Board::start(BOARD);
    for code in ["exec zsh", "exec tcsh", "cat >/dev/null", "exit"] {
        board.run_as_root(&format!("put $LOGIN_HOME/.bashrc '{code}'"));
        let outcome = board.run(&["--only=ssh.connect", SHORT_TIMEOUT]);
        assert_eq!(outcome.code, 3, "{code}: {outcome}");
        outcome.assert_finding("ssh.connect", "fail", "startup files");
    }
}

#[test]
fn a_german_locale_is_supported() {
    let board = Board::start_with(
        BOARD,
        // Mock utilities whose output is localized unless LC_ALL is C.
        r#"append /etc/environment LANG=de_DE.UTF-8 LANGUAGE=de LC_NUMERIC=de_DE.UTF-8
        for name in df id ls stat; do
            rm /usr/bin/$name
            script /usr/bin/$name "[ \"\$LC_ALL\" = C ] && exec /.lab/bin/$name \"\$@\"; echo Dateisystem"
        done"#,
    );
    board.configure_client("SendEnv LANG LC_*");
    let mut command = board.build_command(&["run", "--format", "json"]);
    assert_matches_stock(
        &Outcome::from_command(command.env("LC_ALL", "de_DE.UTF-8")),
        &[],
    );
}

#[test]
fn temporary_directories_that_are_noexec_read_only_or_full() {
    for options in ["noexec", "ro", "size=64k"] {
        let outcome = run_with_setup(&format_tmpfs_mounts(options, TEMPORARY_DIRECTORIES));
        assert_matches_stock(&outcome, &["disk.", "profiler.temp-folder"]);
    }
}

#[test]
fn with_no_executable_temporary_directory_the_self_test_is_unknown() {
    let home = "mount --bind -o noexec $LOGIN_HOME $LOGIN_HOME";
    let outcome = run_with_setup(&format!(
        "{}; {home}",
        format_tmpfs_mounts("noexec", TEMPORARY_DIRECTORIES)
    ));
    assert_eq!(outcome.code, 3, "{outcome}");
    outcome.assert_finding("gpu.self-test", "unknown", "temporary directory");
}
