//! Targets, project and report files as Windows tools and older editors save them.

use super::*;
use crate::lab::encode_utf16;

/// Returns `text` as PowerShell writes it, and with a BOM and a Latin-1 byte in place of `é`.
fn encode_variants(text: &str) -> [Vec<u8>; 3] {
    let text = text.replace('\n', "\r\n");
    let latin1 = text.chars().map(|character| character as u8);
    [
        encode_utf16(&text),
        format!("\u{feff}{text}").into_bytes(),
        latin1.collect(),
    ]
}

#[test]
fn targets_and_project_files_give_the_clean_files_result() {
    let board = Board::start("orin-jp6.2");
    add_aliases(&board);
    for (option, text) in [
        ("--targets-file=file", "# café\norin-1\n\norin-2\n"),
        ("--project=file", "# café\ntargets: [orin-1, orin-2]\n"),
    ] {
        for bytes in encode_variants(text) {
            write_file(&board.host, "file", bytes);
            let arguments = [
                "run",
                "-F",
                &board.ssh_config,
                option,
                "--format=json",
                ONLY_QUICK_CHECKS,
            ];
            assert_eq!(
                list_verdicts(&board.host.run_doctor(&arguments)),
                ["orin-1=ready", "orin-2=ready"]
            );
        }
    }
}

#[test]
fn a_report_file_gives_the_clean_files_result() {
    let host = Host::new();
    let failure = json!([{"id": "gpu.self-test", "status": "fail", "summary": "café"}]);
    for bytes in encode_variants(&format_document(&[create_report(
        "orin",
        "not-ready",
        failure,
    )])) {
        write_file(&host, "orin.json", bytes);
        let outcome = host.run_doctor(&["merge", "orin.json", "--format=json"]);
        assert_eq!(list_verdicts(&outcome), ["orin=not-ready"]);
    }
}
