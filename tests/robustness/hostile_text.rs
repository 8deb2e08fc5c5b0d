//! Names, paths and output that look like shell code, options or terminal escapes are treated as data.

use std::process::Command;

use serde_json::{Value, json};

use super::BOARD;
use crate::lab::{Board, Footprint, Host, Outcome, run_doctor};

/// If a shell evaluates this, in any quoting context, it creates a file in the working directory.
const INJECTION_PAYLOAD: &str = r#"a b$(>ran)`>ran`'$(>ran)'"$(>ran)";>ran"#;
const ESCAPES: &str = "\x1b]0;title\x07\x1b[2J\r\u{9b}1m";

fn quote_for_shell(text: &str) -> String {
    shlex::try_quote(text).unwrap().into_owned()
}

fn list_fix_commands(outcome: &Outcome) -> Vec<String> {
    let get_steps = |finding: Value| {
        finding["fix"]["steps"]
            .as_array()
            .cloned()
            .unwrap_or_default()
    };
    (outcome.get_findings().into_iter().flat_map(get_steps))
        .filter_map(|step| Some(step["command"].as_str()?.to_owned()))
        .collect()
}

/// Runs each fix command that contains the payload on a separate board, where every program is a
/// no-op. Returns the number of such commands.
fn run_fix_commands(outcome: &Outcome) -> usize {
    let sandbox = Board::start_with(BOARD, "keep_only bash; mkdir -m 777 /pasted");
    let mut commands = list_fix_commands(outcome);
    commands.retain(|command| command.contains(">ran"));
    for command in &commands {
        let script = format!("command_not_found_handle() {{ :; }}; cd /pasted; {command}");
        sandbox.run_over_ssh(&script);
        assert_eq!(sandbox.run_as_root("ls /pasted"), "", "{command}");
        let mut syntax_check = Command::new("sh");
        Outcome::from_command(syntax_check.args(["-n", "-c", command])).assert_success();
    }
    commands.len()
}

#[track_caller]
fn assert_no_escapes(outcome: &Outcome) {
    let output = format!("{}{}", outcome.stdout, outcome.stderr);
    let is_escape = |character: char| character.is_control() && character != '\n';
    assert!(!output.contains(is_escape), "{output:?}");
}

#[test]
fn a_target_that_looks_like_an_option_or_like_code() {
    let board = Board::start(BOARD);
    board.configure_client("HostName 127.0.0.1\nPort 1");
    let footprint = Footprint::from_board(&board);
    for target in [
        "-oProxyCommand=touch ran",
        INJECTION_PAYLOAD,
        &format!("{INJECTION_PAYLOAD}@x"),
        ESCAPES,
    ] {
        let run_with_format = |format| {
            board.host.run_doctor(&[
                "run",
                "--format",
                format,
                "-F",
                &board.ssh_config,
                "--",
                target,
            ])
        };
        let outcome = run_with_format("json");
        assert_eq!(outcome.code, 3, "{outcome}");
        assert_eq!(outcome.parse_json()["reports"][0]["target"], target);
        run_fix_commands(&outcome);
        assert_no_escapes(&run_with_format("table"));
    }
    footprint.assert_unchanged();
}

#[test]
fn names_from_the_board_are_quoted_in_fix_commands() {
    let board = Board::start_with(
        BOARD,
        &format!(
            r#"text={}
            leave_group video
            groups=$(</etc/group); put /etc/group "${{groups/video:/"${{text#* }}":}}"
            mv /usr/local/cuda-12.6 "/usr/local/cuda-12.6$text"
            link "cuda-12.6$text" /usr/local/cuda
            put "/etc/ssh/sshd_config.d/$text.conf" 'PermitRootLogin no'"#,
            quote_for_shell(INJECTION_PAYLOAD)
        ),
    );
    let outcome = board.run(&[]);
    assert_eq!(outcome.get_status("gpu.device-access"), "fail", "{outcome}");
    assert!(
        run_fix_commands(&outcome) > 0,
        "{:#?}",
        list_fix_commands(&outcome)
    );
}

#[test]
fn escapes_from_the_board_do_not_reach_the_terminal() {
    let board = Board::start_with(
        BOARD,
        &format!(
            r#"text={}
            device_tree model "Orin $text"; put /etc/hostname "$text"; driver "name=$text"
            put /etc/motd "$text"; append /etc/ssh/sshd_config 'Banner /etc/motd'
            put $LOGIN_HOME/.bashrc 'cat /etc/motd; cat /etc/motd >&2'"#,
            quote_for_shell(ESCAPES)
        ),
    );
    for (target, format) in [
        ("board", "table"),
        ("board", "json"),
        ("board-root", "table"),
    ] {
        assert_no_escapes(&board.run_doctor(&["run", target, "-v", "--format", format]));
    }
    let diff_outcome = board.run_doctor(&["diff", "board", ".", "--format", "json"]);
    assert!(diff_outcome.stdout.contains("Orin"), "{diff_outcome}");
    assert_no_escapes(&diff_outcome);
}

#[test]
fn paths_on_the_host_are_not_evaluated() {
    let board = Board::start(BOARD);
    let directory = format!("-{INJECTION_PAYLOAD}%d");
    board.host.setup(&format!(
        "toolkit 12.6; rm bin/*; mv -- cuda-12.6 {}",
        quote_for_shell(&directory)
    ));
    let footprint = Footprint::from_board(&board);
    let mut command =
        board.build_command(&["run", "--format=json", &format!("--cuda-home={directory}")]);
    let outcome = Outcome::from_command(command.env("TMPDIR", board.host.home().join(&directory)));
    assert_eq!(
        outcome.get_status("cuda.toolkit-parity"),
        "pass",
        "{outcome}"
    );
    footprint.assert_unchanged();

    let outcome = run_doctor(&["run", "--cuda-home", ESCAPES]);
    assert_eq!(outcome.code, 2);
    assert_no_escapes(&outcome);
}

#[test]
fn escapes_in_a_merged_report_do_not_reach_the_terminal() {
    let finding = json!({"id": ESCAPES, "status": "fail", "subject": ESCAPES, "summary": ESCAPES});
    let report =
        json!({"target": ESCAPES, "verdict": "not-ready", "facts": {}, "findings": [finding]});
    let host = Host::new();
    let document = json!({"schema": 1, "reports": [report]});
    std::fs::write(host.home().join("r.json"), document.to_string()).unwrap();
    for files in [&["r.json"][..], &["r.json", "r.json"]] {
        let outcome = host.run_doctor(&[&["merge"], files].concat());
        assert_eq!(outcome.code, 1, "{outcome}");
        assert_no_escapes(&outcome);
    }
}
