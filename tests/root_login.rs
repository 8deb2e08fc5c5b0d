//! Compares the predicted result of a root login with a real login. `sshd -T` prints the Allow and
//! Deny lists, but does not evaluate them.

use crate::lab::Board;

#[test]
fn the_sshd_configuration_predicts_the_login_result() {
    let board = Board::start_with("orin-jp6.2", "authorize root");
    let mut statuses = Vec::new();
    for lines in [
        "AllowUsers jetson",
        "AllowUsers jetson\nAllowUsers r??t@127.0.0.0/8",
        "AllowUsers jetson root@10.*",
        "AllowUsers jetson root@*,!127.0.0.1",
        "AllowUsers *\nDenyUsers root@127.0.0.?",
        "DenyUsers ROOT",
        "AllowUsers root jetson\nAllowGroups sudo",
        "AllowGroups sudo ro*",
        "DenyGroups root",
        "AllowUsers jetson\nMatch User root\nAllowUsers root",
        "PermitRootLogin forced-commands-only",
        "Match Group root\nAuthenticationMethods publickey,password",
        "Match User *,!jetson\nAuthorizedKeysFile none",
    ] {
        board.run_as_root(&format!(
            "put /etc/ssh/sshd_config.d/a.conf '{lines}'; systemctl reload ssh"
        ));
        let predicted = board
            .run_doctor(&["run", "--only", "ssh.root-login", "--format", "json"])
            .get_status("ssh.root-login");
        let login = board.run_doctor(&["run", "board-root", "--only", "ssh.connect"]);
        assert_eq!(
            predicted,
            if login.code == 0 { "pass" } else { "warn" },
            "{lines}"
        );
        statuses.push(predicted);
    }
    assert_eq!(
        statuses.iter().filter(|status| *status == "pass").count(),
        4
    );
}

#[test]
fn only_a_task_that_needs_root_attempts_a_root_login() {
    let board = Board::start_with("nano-jp4", "authorize root");
    let count_root_logins =
        || board.run_as_root("grep -c 'Accepted publickey for root' /.lab/sshd.log || :");
    board.run_doctor(&["run"]).assert_success();
    board
        .run_doctor(&["preflight", "--for", "deploy"])
        .assert_success();
    assert_eq!(count_root_logins(), "0");
    let outcome = board.run_doctor(&["preflight", "--for", "nvvp", "--format", "json"]);
    assert_eq!(count_root_logins(), "1");
    assert_eq!(
        outcome.get_status("profiler.counter-access"),
        "pass",
        "{outcome}"
    );
}

#[test]
fn a_key_with_a_passphrase_is_unknown_and_causes_no_prompt() {
    let board = Board::start("nano-jp4");
    board
        .host
        .setup("ssh-keygen -q -t ed25519 -N passphrase -f locked");
    board.upload(
        board.host.home().join("locked.pub"),
        "/root/.ssh/authorized_keys",
    );
    let arguments = [
        "preflight",
        "--for",
        "nvvp",
        "--only",
        "ssh.*",
        "-i",
        "locked",
        "--format",
        "json",
    ];
    let outcome = board.run_doctor(&arguments);
    let summary = outcome.get_finding("ssh.root-key").to_string();
    assert!(
        outcome.code == 3 && summary.contains("ssh-add"),
        "{outcome}"
    );
}

#[test]
fn a_fix_that_enables_key_logins_for_every_account_warns_about_it() {
    let board = Board::start("orin-jp6.2");
    // sshd is not reloaded, or it would reject this test's login too.
    board.run_as_root("sed -i '1i PubkeyAuthentication no' /etc/ssh/sshd_config");
    let outcome = board.run_doctor(&["run", "--only", "ssh.root-login", "--format", "json"]);
    assert!(
        outcome.stdout.contains("open for every account"),
        "{outcome}"
    );
}
