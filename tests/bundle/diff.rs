use serde_json::{Value, json};

use super::{FORMAT_1, create_bundle};
use crate::lab::{Board, run_doctor};

#[test]
fn names_load_and_temperature_are_ignored() {
    let first = create_temporary_bundle(&Board::start("orin-jp6.2"));
    let drift = r#"hostname other-one; put /etc/hostname other-one; device_tree serial-number 1429999999999; put /proc/uptime '9.1 2.2'
        sed -i 's/^MemAvailable: *[0-9]/&1/' /proc/meminfo; for zone in /sys/class/thermal/thermal_zone*; do put "$zone/temp" 51234; done"#;
    let board = Board::start_with("orin-jp6.2", drift);
    let outcome = board.run_doctor(&["diff", "board", first.to_str().unwrap()]);
    assert!(
        outcome.code == 0 && outcome.stdout.contains("No differences that matter"),
        "{outcome}"
    );
}

#[test]
fn memory_and_persistent_options_are_compared() {
    let first = create_temporary_bundle(&Board::start("orin-jp6.2"));
    let board = Board::start_with(
        "orin-jp6.2",
        r#"memory 3600 2500 0; put /proc/cmdline 'rw isolcpus=1-3'
        put /etc/docker/daemon.json '{"data-root": "/ssd/docker"}'"#,
    );
    let outcome = board.run_doctor(&["diff", "board", first.to_str().unwrap()]);
    for difference in ["memory_gb", "isolcpus=1-3", "/ssd/docker"] {
        assert!(outcome.stdout.contains(difference), "{outcome}");
    }
}

fn create_temporary_bundle(board: &Board) -> tempfile::TempPath {
    let path = tempfile::NamedTempFile::new().unwrap().into_temp_path();
    create_bundle(board, path.to_str().unwrap(), &["--force"]);
    path
}

#[test]
fn the_cause_and_the_settings_behind_it_are_shown() {
    let healthy = create_temporary_bundle(&Board::start("orin-jp6.2"));
    let faulty = create_temporary_bundle(&Board::start_with(
        "orin-jp6.2",
        "leave_group video; package libcudnn8 8.9.4.25-1",
    ));
    let diff = |format| {
        run_doctor(&[
            "diff",
            healthy.to_str().unwrap(),
            faulty.to_str().unwrap(),
            "--format",
            format,
        ])
    };
    let outcome = diff("json");
    assert_eq!(outcome.code, 1, "{outcome}");
    let differences = &outcome.parse_json()["diff"];
    assert_eq!(
        (
            &differences["findings"][0]["id"],
            &differences["findings"][0]["statuses"]
        ),
        (&json!("gpu.device-access"), &json!(["pass", "fail"]))
    );
    let values = |name: &str| {
        differences["facts"]
            .as_array()
            .unwrap()
            .iter()
            .find(|fact| fact["name"] == name)
            .map_or(Value::Null, |fact| fact["values"].clone())
    };
    assert_eq!(values("target.groups"), json!([["video"], []]));
    assert_eq!(
        values("target.packages.all[libcudnn8]"),
        json!([null, "8.9.4.25-1"])
    );
    assert!(
        diff("table").stdout.contains("also video")
            && diff("markdown")
                .stdout
                .contains("| `groups` | `also video` | `-` |")
    );
}

#[test]
fn live_targets_are_compared_only_if_both_connect() {
    let board = Board::start("orin-jp6.2");
    let outcome = board.run_doctor(&["diff", "board", "board-root"]);
    assert!(
        outcome.code == 3
            && outcome.stdout.contains("connection failed")
            && !outcome.stdout.contains("l4t"),
        "{outcome}"
    );
    board.run_as_root("authorize root");
    let outcome = board.run_doctor(&["diff", "board", "board-root"]);
    assert!(
        outcome.code == 1 && outcome.stdout.contains("also root"),
        "{outcome}"
    );
}

#[test]
fn a_missing_bundle_is_not_treated_as_a_host() {
    let outcome = run_doctor(&["diff", FORMAT_1, "missing.tar.gz"]);
    assert!(
        outcome.code == 2
            && outcome
                .stderr
                .contains("cannot read the bundle missing.tar.gz"),
        "{outcome}"
    );
}
