use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;

use super::{create_bundle, extract_bundle, parse_json};
use crate::lab::{Board, Host, wait_until};

fn list_bundles(directory: &Path) -> Vec<String> {
    let names = fs::read_dir(directory)
        .unwrap()
        .map(|entry| entry.unwrap().file_name().into_string().unwrap());
    let mut names: Vec<String> = names
        .filter(|name| name.contains("jetson-doctor") || name.ends_with(".tar.gz"))
        .collect();
    names.sort();
    names
}

#[test]
fn a_default_bundle_is_small_private_and_contains_the_support_data() {
    let board = Board::start("xavier-jp5");
    board.run_doctor(&["bundle"]).assert_success();
    let [name] = &list_bundles(board.host.home())[..] else {
        panic!("not exactly one file")
    };
    let path = board.host.home().join(name);
    let metadata = path.metadata().unwrap();
    assert!(
        metadata.len() < 1_000_000 && metadata.permissions().mode() & 0o777 == 0o600,
        "{metadata:?}"
    );

    let files = extract_bundle(&path);
    let expected = [
        ("packages.text", "ii  nvidia-l4t-core"),
        ("bundle.loader_cache", "libcuda.so.1"),
        ("bundle.device_nodes", "/dev/nvmap"),
        ("bundle.tegrastats", "RAM "),
        ("bundle.power_mode", "NV Power Mode"),
        ("bundle.clocks", "scaling_max_freq"),
        ("bundle.memory", "MemTotal"),
        ("bundle.nsys_status", "Nsight Systems"),
    ];
    for (probe, text) in expected {
        assert!(
            files
                .get(&format!("target/{probe}.txt"))
                .is_some_and(|output| output.contains(text)),
            "{probe} lacks {text}"
        );
    }
    let uname = &parse_json(&files, "capture.json")["probes"]["host.os.uname"];
    assert_eq!(
        (&uname["command"], &uname["status"]),
        (&"uname -a".into(), &0.into())
    );
    assert_eq!(
        parse_json(&files, "report.json")["reports"][0]["verdict"],
        "ready"
    );
    assert!(
        wait_until(|| !board
            .run_as_root("cat /proc/[0-9]*/cmdline | tr '\\0' ' '")
            .contains("--interval")),
        "tegrastats was left running"
    );
    assert_eq!(
        fs::read_dir(board.host.temporary_directory())
            .unwrap()
            .count(),
        0
    );
}

#[test]
fn an_existing_file_is_replaced_only_on_request() {
    let host = Host::new();
    let path = host.home().join("b.tar.gz");
    fs::write(&path, "mine").unwrap();
    let bundle = |arguments: &[&str]| {
        host.run_doctor(
            &[
                &["bundle", "--skip", "gpu.self-test", "--output"],
                arguments,
            ]
            .concat(),
        )
    };
    let rejected = bundle(&["b.tar.gz"]);
    assert!(
        rejected.code == 2 && rejected.stderr.contains("--force"),
        "{rejected}"
    );
    assert_eq!(fs::read_to_string(&path).unwrap(), "mine");
    assert_eq!(bundle(&["missing/b.tar.gz"]).code, 2);
    bundle(&["b.tar.gz", "--force"]).assert_success();
    assert_eq!(
        (
            parse_json(&extract_bundle(&path), "manifest.json")["format"].as_u64(),
            list_bundles(host.home()).len()
        ),
        (Some(1), 1)
    );
}

#[test]
fn attachments_are_decompressed_or_rejected_without_writing_a_bundle() {
    let host = Host::new();
    host.setup(r"put a/run.log token=abc123def; put b/run.log second; gzip b/run.log; printf 'a\0%.0s' {1..20} >wide.log; tar czf logs.tgz a");
    let bundle = |files: &[&str]| {
        let attach = files.iter().flat_map(|file| ["--attach", file]);
        host.run_doctor(
            &["bundle", "--skip", "gpu.self-test", "--output", "b.tar.gz"]
                .into_iter()
                .chain(attach)
                .collect::<Vec<_>>(),
        )
    };
    for (file, cause) in [
        ("wide.log", "UTF-16"),
        ("logs.tgz", "not plain text"),
        ("missing.log", "No such file"),
        ("a", "directory"),
    ] {
        let outcome = bundle(&["a/run.log", file]);
        assert!(
            outcome.code == 2
                && outcome.stderr.contains(cause)
                && list_bundles(host.home()).is_empty(),
            "{outcome}"
        );
    }
    bundle(&["a/run.log", "b/run.log.gz"]).assert_success();
    let files = extract_bundle(host.home().join("b.tar.gz"));
    assert!(files["attachments/run.log"].starts_with("token=SECRET_"));
    assert_eq!(files["attachments/2-run.log"], "second\n");
}

#[test]
fn an_unreachable_board_produces_a_bundle_with_the_connection_error() {
    let board = Board::start_with("orin-jp6.2", r#"rm "$LOGIN_HOME/.ssh/authorized_keys""#);
    let outcome = board.run_doctor(&["bundle", "--output", "b.tar.gz"]);
    assert_eq!(outcome.code, 3, "{outcome}");
    let files = extract_bundle(board.host.home().join("b.tar.gz"));
    let reason = parse_json(&files, "manifest.json")["not_collected"]["target"].to_string();
    assert!(
        reason.contains("USER_1@127.0.0.1: Permission denied")
            && files.contains_key("host/os.uname.txt"),
        "{reason}"
    );
    let replayed = board
        .host
        .run_doctor(&["run", "--from", "b.tar.gz", "--format", "json"]);
    assert_eq!(
        (replayed.code, replayed.get_status("ssh.connect").as_str()),
        (3, "fail")
    );
}

#[test]
fn hung_probes_leave_a_bundle_with_the_completed_ones() {
    let board = Board::start_with(
        "orin-jp6.2",
        "driver hang=init; script /usr/bin/tegrastats 'sleep 600'",
    );
    let files = extract_bundle(create_bundle(&board, "b.tar.gz", &["--timeout", "10"]));
    let missing = &parse_json(&files, "manifest.json")["not_collected"];
    assert!(
        missing["target.bundle.tegrastats"]
            .as_str()
            .unwrap()
            .contains("timed out"),
        "{missing}"
    );
    assert!(
        files["README.md"].contains("36.4.3")
            && files.contains_key("target/bundle.loader_cache.txt"),
        "{missing}"
    );
}

#[test]
fn each_of_several_targets_gets_a_file() {
    let board = Board::start_with("orin-jp6.2", "authorize root");
    assert_eq!(
        board
            .run_doctor(&["bundle", "board", "board-root", "--output", "b.tar.gz"])
            .code,
        2
    );
    board
        .run_doctor(&["bundle", "board", "board-root", "--output", "fleet"])
        .assert_success();
    let directory = board.host.home().join("fleet");
    let users: Vec<String> = list_bundles(&directory)
        .iter()
        .map(|name| extract_bundle(directory.join(name))["target/login.id.txt"][..11].to_owned())
        .collect();
    assert_eq!(users, ["uid=1000(US", "uid=0(root)"]);
}

#[test]
fn nvidias_script_runs_only_on_request_and_is_redacted() {
    let script = "passwordless_sudo; script /usr/bin/nvidia-bug-report-tegra.sh 'touch /tmp/ran; echo inet 192.168.9.9 >nvidia-bug-report-tegra.log'";
    let board = Board::start_with("orin-jp6.2", script);
    create_bundle(&board, "plain.tar.gz", &["--sudo"]);
    let without_root = board
        .run_doctor(&["bundle", "--nvidia-bug-report"])
        .assert_success();
    assert!(
        without_root.contains("needs root") && board.run_over_ssh("test -e /tmp/ran").code == 1,
        "{without_root}"
    );
    let files = extract_bundle(create_bundle(
        &board,
        "full.tar.gz",
        &["--sudo", "--nvidia-bug-report"],
    ));
    assert!(files["target/bundle.nvidia_bug_report.txt"].starts_with("inet IP_"));
}

#[test]
fn utf16_and_latin1_attachments_are_redacted_like_utf8() {
    let host = Host::new();
    let text = "password: swordfish\r\nCUDA error 222\r\n";
    let utf16 = || {
        format!("\u{feff}{text}")
            .encode_utf16()
            .collect::<Vec<_>>()
            .into_iter()
    };
    let encodings: [(&str, Vec<u8>); 4] = [
        ("utf8.log", text.into()),
        ("le.log", utf16().flat_map(u16::to_le_bytes).collect()),
        ("be.log", utf16().flat_map(u16::to_be_bytes).collect()),
        ("latin1.log", [text.as_bytes(), b"caf\xe9"].concat()),
    ];
    let mut arguments = vec!["bundle", "--skip", "gpu.self-test", "--output", "b.tar.gz"];
    for (name, bytes) in &encodings {
        fs::write(host.home().join(name), bytes).unwrap();
        arguments.extend(["--attach", name]);
    }
    host.run_doctor(&arguments).assert_success();
    let files = extract_bundle(host.home().join("b.tar.gz"));
    let expected = &files["attachments/utf8.log"];
    assert!(
        expected.starts_with("password: SECRET_") && expected.ends_with("error 222\r\n"),
        "{expected}"
    );
    for (name, _) in encodings {
        assert_eq!(
            files[&format!("attachments/{name}")].trim_end_matches("caf\u{fffd}"),
            expected,
            "{name}"
        );
    }
}

#[test]
fn the_support_probes_run_on_yocto_busybox() {
    let setup = "put /var/log/kern.log 'nvgpu: loaded'; use_yocto_busybox";
    let files = extract_bundle(create_bundle(
        &Board::start_with("orin-jp6.2", setup),
        "b.tar.gz",
        &[],
    ));
    for (probe, expected) in [
        ("kernel_log", "nvgpu: loaded"),
        ("boot_entries", "LINUX /boot/Image"),
        ("device_nodes", "/dev/nvmap"),
        ("disks", "Mounted on"),
        ("clocks", "scaling_max_freq"),
        ("tegrastats", "RAM "),
        ("identity", "user=USER_1"),
    ] {
        let output = &files[&format!("target/bundle.{probe}.txt")];
        assert!(output.contains(expected), "{probe}: {output}");
    }
}
