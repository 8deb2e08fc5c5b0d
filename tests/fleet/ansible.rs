//! Inventories and the playbook, under the real ansible-core.

use std::process::Command;

use super::*;
use crate::lab::{encode_utf16, get_repository_path, skip_test};

/// Runs `command` with this machine's PATH, which contains Ansible.
fn run_with_ansible(mut command: Command) -> Option<Outcome> {
    if Command::new("ansible-inventory")
        .arg("--version")
        .output()
        .is_err()
    {
        skip_test("ansible-core is missing; scripts/test installs it");
        return None;
    }
    command
        .env("PATH", std::env::var_os("PATH").unwrap())
        .env("LC_ALL", "C.UTF-8");
    Some(Outcome::from_command(&mut command))
}

/// Returns an inventory line that connects to the board with no ssh_config.
fn format_host_line(name: &str, board: &Board) -> String {
    let (directory, port) = (board.directory.display(), board.port);
    format!(
        "{name} ansible_host=127.0.0.1 ansible_port={port} lab={directory} ansible_ssh_private_key_file='{{{{ lab }}}}/id' \
         ansible_ssh_common_args='-F /dev/null -o HostKeyAlias=lab-board -o UserKnownHostsFile={directory}/known_hosts'\n"
    )
}

#[test]
fn an_inventory_sets_users_ports_keys_and_groups() {
    let board = Board::start_with("orin-jp6.2", "authorize root");
    let host = &board.host;
    let (robot, admin) = (
        format_host_line("robot-[1:2]", &board),
        format_host_line("admin", &board),
    );
    write_file(
        host,
        "inventory",
        format!(
            "[robots]\n{robot}[admins]\n{admin}[admins:vars]\nansible_user=root\n[office]\npc ansible_connection=winrm\n"
        ),
    );
    write_file(host, "ansible.cfg", "[defaults]\nremote_user=jetson\n");
    let run = |limit: &str| {
        run_with_ansible(host.build_command(&[
            "run",
            "--inventory=inventory",
            "--limit",
            limit,
            "--format=json",
            "--only=ssh.connect",
        ]))
    };

    let Some(outcome) = run("robots:admins:!robot-2") else {
        return;
    };
    assert_eq!(
        list_verdicts(&outcome),
        ["admin=ready", "robot-1=ready"],
        "{outcome}"
    );
    let user =
        |index: usize| outcome.parse_json()["reports"][index]["findings"][0]["summary"].take();
    assert_eq!(
        [user(0), user(1)],
        ["Logged in as root", "Logged in as jetson"]
    );

    assert_rejected(&run("all").unwrap(), "`pc`: ansible_connection is `winrm`");
    assert_rejected(&run("robots,admnis").unwrap(), "admnis");
    assert_rejected(
        &run_with_ansible(host.build_command(&["run", "--inventory=missing"])).unwrap(),
        "missing",
    );
    assert_rejected(
        &host.run_doctor(&["run", "--inventory=inventory"]),
        "install ansible-core",
    );
}

#[test]
fn the_playbook_gathers_a_report_for_every_host() {
    // The lab's programs are x86-64, so this build of the program runs on its boards.
    let program = crate::lab::get_program_path();
    let healthy = Board::start("desktop");
    let faulty = Board::start_with(
        "orin-jp6.2",
        "leave_group video; device_tree model 'Orin {{ 6 * 7 }}'; sed -i '1i echo Welcome' $LOGIN_HOME/.bashrc",
    );
    let (_listener, port) = bind_silent_port();
    let host = &healthy.host;
    let unreachable = format!(
        "dead ansible_host=127.0.0.1 ansible_port={port} ansible_timeout=2 ansible_ssh_common_args='-F /dev/null'\n"
    );
    write_file(
        host,
        "inventory",
        format_host_line("healthy", &healthy) + &format_host_line("faulty", &faulty) + &unreachable,
    );
    let run_playbook = |mut variables: Value| {
        variables["jetson_doctor_arguments"] = json!([
            "run",
            "--only",
            "gpu.device-*,platform.identity",
            "--skip",
            "gpu.self-test"
        ]);
        let mut playbook = host.build_program_command("ansible-playbook");
        playbook.args([
            "-i",
            "inventory",
            "-u",
            "jetson",
            "-e",
            &variables.to_string(),
        ]);
        playbook
            .arg(get_repository_path("integrations/playbook.yml"))
            .env("ANSIBLE_SSH_ARGS", "-o BatchMode=yes");
        run_with_ansible(playbook)?.assert_success();
        Some(host.run_doctor(&["merge", "reports", "--format=json"]))
    };

    let Some(copied) = run_playbook(json!({"jetson_doctor_program": program})) else {
        return;
    };
    assert_eq!(
        list_verdicts(&copied),
        ["dead=incomplete", "faulty=not-ready", "healthy=ready"],
        "{}",
        copied.stdout
    );
    assert!(copied.stdout.contains("{{ 6 * 7 }}"), "{}", copied.stdout);
    assert_eq!(
        faulty.run_as_root("PATH=/.lab/bin find $LOGIN_HOME /tmp -name 'jetson-doctor*'"),
        ""
    );

    faulty.upload(program, "/usr/bin/jetson-doctor");
    let installed = run_playbook(json!({})).unwrap();
    assert_eq!(
        list_verdicts(&installed),
        ["dead=incomplete", "faulty=not-ready", "healthy=incomplete"]
    );
    assert!(
        installed.stdout.contains("command not found"),
        "{}",
        installed.stdout
    );
}

#[test]
fn an_inventory_with_a_byte_order_mark_keeps_its_groups_and_variables() {
    let host = Host::new();
    write_file(
        &host,
        "site/group_vars/robots.yml",
        "ansible_connection: local\n",
    );
    let text = "[robots]\r\nrobot-1\r\n[office]\r\npc\r\n";
    for bytes in [format!("\u{feff}{text}").into_bytes(), encode_utf16(text)] {
        write_file(&host, "site/hosts.ini", bytes);
        let arguments = [
            "run",
            "--inventory=site/hosts.ini",
            "--limit=robots",
            "--format=json",
            ONLY_QUICK_CHECKS,
        ];
        let Some(outcome) = run_with_ansible(host.build_command(&arguments)) else {
            return;
        };
        assert_eq!(list_verdicts(&outcome), ["robot-1=ready"], "{outcome}");
        assert_eq!(fs::read_dir(host.temporary_directory()).unwrap().count(), 0);
    }
}
