//! Runs each printed command, and compares the file with the result of the automatic edit.
//! tests/fix/round_trip.rs does the same on a board, for the kinds that need root.

use std::fs;
use std::process::Command;

use super::add_line::AddLine;
use super::authorize_key::AuthorizeKey;
use super::docker_runtime::DockerRuntime;
use super::sshd_config::SshdConfig;

const INITIAL_TEXTS: [Option<&str>; 4] = [None, Some(""), Some("a\n\n"), Some("a\nno newline")];

/// Returns the file's text after the command. An existing file is accessed through a symbolic link.
fn run_printed_command(text: Option<&str>, build_command: impl FnOnce(String) -> String) -> String {
    let directory = tempfile::tempdir().unwrap();
    let path = directory.path().join("sub directory/file");
    let mut real_path = path.clone();
    if let Some(text) = text {
        real_path = directory.path().join("real");
        fs::create_dir(path.parent().unwrap()).unwrap();
        fs::write(&real_path, text).unwrap();
        std::os::unix::fs::symlink(&real_path, &path).unwrap();
    }
    let command = build_command(path.display().to_string());
    let script =
        format!("sudo() {{ case $1 in sshd | systemctl) ;; *) \"$@\" ;; esac; }}; {command}");
    let output = Command::new("sh").args(["-c", &script]).output().unwrap();
    assert!(output.status.success(), "{command}: {output:?}");
    fs::read_to_string(real_path).unwrap()
}

#[test]
fn sshd_config_command_matches_the_edit() {
    let text = "Include d/*.conf\r\n subsystem=sftp /gone\nSubsystem sftp2 x\n  MATCH User a\n\tX y\nMatch All";
    for (lines, criteria, disabled_prefix) in [
        ("PermitRootLogin prohibit-password\nAllowUsers root", "", ""),
        ("Subsystem sftp internal-sftp", "", "Subsystem sftp"),
        (
            "PubkeyAuthentication yes\nBanner /a&b\\c'd",
            "User root Address 10.0.0.0/8",
            "",
        ),
    ] {
        let action = SshdConfig {
            file: String::new(),
            lines: lines.into(),
            criteria: criteria.into(),
            disabled_prefix: disabled_prefix.into(),
        };
        let edited = action.edit(text).unwrap();
        assert_ne!(edited, text);
        assert_eq!(action.edit(&edited).unwrap(), edited);
        assert_eq!(
            run_printed_command(Some(text), |file| SshdConfig { file, ..action }
                .to_command()),
            edited
        );
    }
}

#[test]
fn add_line_command_matches_the_edit() {
    let lines = [
        "export PATH=/usr/local/cuda/bin:$PATH",
        r"it's `id` \n",
        "  indented",
    ];
    for (text, line, is_first) in itertools::iproduct!(INITIAL_TEXTS, lines, [true, false]) {
        let action = AddLine {
            file: String::new(),
            line: line.into(),
            is_first,
        };
        let edited = action.edit(text.unwrap_or_default());
        assert!(edited.lines().any(|existing| existing == line), "{edited}");
        assert_eq!(action.edit(&edited), edited);
        assert_eq!(
            run_printed_command(text, |file| AddLine { file, ..action }.to_command()),
            edited
        );
    }
}

#[test]
fn authorize_key_command_matches_the_edit() {
    for text in INITIAL_TEXTS {
        let action = AuthorizeKey {
            file: String::new(),
            key: "ssh-ed25519 AAAA".into(),
        };
        let edited = action.edit(text.unwrap_or_default());
        assert_eq!(edited.lines().last(), Some("ssh-ed25519 AAAA"));
        assert_eq!(
            run_printed_command(text, |file| AuthorizeKey { file, ..action }.to_command()),
            edited
        );
    }
}

#[test]
fn docker_edit_keeps_order_formatting_and_duplicate_keys() {
    let action = DockerRuntime {
        is_default: true,
        omits_command: false,
    };
    let runtime = r#""nvidia": {"args": [], "path": "nvidia-container-runtime"}"#;
    for (text, expected) in [
        (
            "",
            "{\n    \"default-runtime\": \"nvidia\",\n    \"runtimes\": {@}\n}\n",
        ),
        (
            "\u{feff}{\r\n\t\"z\": 1.50,\r\n\t\"z\": 2\r\n}",
            "\u{feff}{\r\n\t\"default-runtime\": \"nvidia\",\r\n\t\"runtimes\": {@},\r\n\t\"z\": 1.50,\r\n\t\"z\": 2\r\n}",
        ),
        (
            r#"{"default-runtime":"a","runtimes":{"crun":{}},"default-runtime":"b"}"#,
            r#"{"default-runtime":"a","runtimes":{@,"crun":{}},"default-runtime":"nvidia"}"#,
        ),
        (
            r#"{"runtimes":null,"default-runtime":null}"#,
            r#"{"runtimes":{@},"default-runtime":"nvidia"}"#,
        ),
        (
            r#"{"runtimes":{@},"runtimes":{}}"#,
            r#"{"default-runtime": "nvidia","runtimes":{@},"runtimes":{}}"#,
        ),
    ] {
        let edited = action.edit(&text.replace('@', runtime)).unwrap();
        assert_eq!(edited, expected.replace('@', runtime));
        assert_eq!(action.edit(&edited).unwrap(), edited);
    }
    for invalid in ["{\"a\": 1,}", "[]", r#"{"runtimes": 1}"#] {
        assert!(action.edit(invalid).is_err(), "{invalid}");
    }
}
