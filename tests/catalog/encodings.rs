//! A check and its script produce the same result in every encoding that an editor saves.

use super::{VALID_CHECK, run_with_files};

type Encoder = fn(&str) -> Vec<u8>;

fn encode_utf16(text: &str, to_bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    let text = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    text.encode_utf16().flat_map(to_bytes).collect()
}

#[test]
fn check_and_script_are_read_in_any_encoding() {
    let check = VALID_CHECK.replace("command: echo hello", "script: greet.sh");
    let script = "if true; then\n  echo 'héllo'\nfi\n";
    let encoders: [(&str, Encoder); 6] = [
        ("UTF-8", |text| text.into()),
        ("BOM", |text| format!("\u{feff}{text}").into()),
        ("CRLF", |text| {
            format!("\n{text}\n\n").replace('\n', "\r\n").into()
        }),
        ("UTF-16LE", |text| encode_utf16(text, u16::to_le_bytes)),
        ("UTF-16BE", |text| encode_utf16(text, u16::to_be_bytes)),
        ("Latin-1 comment", |text| {
            [b"# J\xfcrgen\x85\n", text.as_bytes()].concat()
        }),
    ];
    for (encoding, encode) in encoders {
        let outcome = run_with_files(
            &[("ROBOT.YML", encode(&check)), ("greet.sh", encode(script))],
            &["run", "--only", "robot.*", "--format", "json"],
        );
        assert_eq!(outcome.code, 1, "{encoding}: {outcome}");
        assert_eq!(
            outcome.get_finding("robot.greeting")["summary"],
            "It printed héllo",
            "{encoding}"
        );
    }
}
