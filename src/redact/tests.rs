use std::io;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;

fn create_redactor(text: &[u8]) -> Redactor {
    let mut scanner = Scanner::new([]);
    scanner.scan(text);
    scanner.into_redactor()
}

fn redact_text(text: &str) -> String {
    create_redactor(text.as_bytes()).redact_text(text)
}

/// Returns the lines of `file` that are not comments, with `\0`, `\e` and `\N` for NUL, escape and newline.
fn parse_cases(file: &str) -> impl Iterator<Item = String> {
    let lines = file
        .lines()
        .filter(|line| !line.is_empty() && !line.starts_with("## "));
    lines.map(|line| {
        line.replace(r"\0", "\0")
            .replace(r"\e", "\x1b")
            .replace(r"\N", "\n")
    })
}

/// Returns `case` without its markers, and the marked values.
fn strip_markers(case: &str) -> (String, Vec<&str>) {
    (
        case.replace(['«', '»'], ""),
        case.split(['«', '»']).skip(1).step_by(2).collect(),
    )
}

fn replace_aliases_with_markers(text: &str) -> String {
    let alias =
        regex_lite::Regex::new(r"(SECRET|USER|HOST|IP|MAC|SERIAL|ID|WIFI|POSITION)_\d+").unwrap();
    alias.replace_all(text, "«»").into_owned()
}

#[test]
fn exactly_the_marked_values_are_redacted() {
    let mut failures = Vec::new();
    for case in parse_cases(include_str!("cases/private.txt")) {
        let expected = case
            .split(['«', '»'])
            .step_by(2)
            .collect::<Vec<_>>()
            .join("«»");
        for ending in ["", "\n", "\r\n"] {
            let result = redact_text(&(strip_markers(&case).0 + ending));
            if replace_aliases_with_markers(&result) != expected.clone() + ending
                || redact_text(&result) != result
            {
                failures.push(format!("{case:?}\n{result:?}\n{:?}", redact_text(&result)));
                break;
            }
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n\n"));
}

#[test]
fn evidence_is_kept_for_any_user_and_host_name() {
    for name in [
        "nvidia",
        "ubuntu",
        "jetson",
        "orin",
        "orin-nano",
        "tegra",
        "cuda",
        "dev",
        "pi",
    ] {
        let mut scanner = Scanner::new([]);
        scanner.register_value(Kind::User, name);
        scanner.register_value(Kind::Host, name);
        parse_cases(include_str!("cases/evidence.txt"))
            .for_each(|case| scanner.scan(case.as_bytes()));
        let mut redactor = scanner.into_redactor();
        let results = parse_cases(include_str!("cases/evidence.txt"))
            .map(|case| (redactor.redact_text(&case), case));
        let changed: Vec<_> = results.filter(|(result, case)| result != case).collect();
        assert!(changed.is_empty(), "as {name}: {changed:#?}");
    }
}

#[test]
fn one_value_has_one_alias_in_every_notation() {
    let text = "48:B0:2D:11:22:33 enx48b02d112233 48-b0-2d-11-22-34 2001:db8::1 2001:0DB8:0:0:0:0:0:1 Ines /home/ines /home/omar";
    assert_eq!(
        redact_text(text),
        "MAC_1 enxMAC_1 MAC_2 IP_1 IP_1 USER_1 /home/USER_1 /home/USER_2"
    );
}

#[test]
fn a_name_in_the_catalog_vocabulary_is_kept_unless_labelled() {
    let mut scanner = Scanner::new(["grep -c nvmap /proc/modules"]);
    scanner.register_value(Kind::User, "nvmap");
    assert_eq!(
        scanner
            .into_redactor()
            .redact_text("/dev/nvmap /home/nvmap"),
        "/dev/nvmap /home/USER_1"
    );
}

#[test]
fn aliases_are_stable_beyond_the_numbering_limit() {
    let mut redactor = create_redactor(b"");
    let mut alias = |number: u32| redactor.get_alias(Kind::Serial, &format!("s{number}"));
    let aliases: Vec<_> = (0..100_010).map(&mut alias).collect();
    assert_eq!(
        (alias(5), alias(100_005)),
        (aliases[5].clone(), aliases[100_005].clone())
    );
    assert_ne!(aliases[100_005], aliases[100_006]);
}

#[test]
fn streaming_and_in_memory_redaction_agree() {
    let private: String = parse_cases(include_str!("cases/private.txt"))
        .map(|case| strip_markers(&case).0 + "\n")
        .collect();
    // Windows end 492 KiB in and every 512 KiB after that, here in the middle of the cases.
    let filler = ".".repeat((492 << 10) - private.len() / 2) + "\n";
    let text = [&filler, &private, &filler, &".\n".repeat(9000), &private]
        .map(String::as_str)
        .concat();
    let mut scanner = Scanner::new([]);
    let span_file = scanner.scan_stream(text.as_bytes()).unwrap();
    let mut streamed = Vec::new();
    scanner
        .into_redactor()
        .redact_stream(text.as_bytes(), span_file, &mut streamed)
        .unwrap();
    assert!(streamed == redact_text(&text).as_bytes());
}

#[test]
fn binary_and_wide_text_are_rejected() {
    let get_rejection = |bytes: &[u8]| {
        copy_plain_text(bytes, io::sink())
            .map_err(|error| error.to_string())
            .err()
    };
    let wide: Vec<u8> = "password=hunter2"
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    assert!(
        get_rejection(&[b"a log, then PowerShell's >>\n", wide.as_slice()].concat())
            .unwrap()
            .contains("UTF-16")
    );
    let mut random = fastrand::Rng::with_seed(1);
    assert!(
        get_rejection(
            &std::iter::repeat_with(|| random.u8(..))
                .take(4000)
                .collect::<Vec<_>>()
        )
        .unwrap()
        .contains("not plain text")
    );
    assert!(
        get_rejection(b"PK\x03\x04")
            .unwrap()
            .contains("not plain text")
    );
    assert_eq!(
        get_rejection(b"\xef\xbb\xbfboot\xff\x01\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0caf\xe9\r\n"),
        None
    );
}

#[test]
fn a_table_header_applies_to_rows_in_later_windows() {
    let rows = "17,48.1371540,11.5761240\n".repeat(30_000);
    let text = format!("time,latitude,longitude\n{rows}");
    let mut scanner = Scanner::new([]);
    let span_file = scanner.scan_stream(text.as_bytes()).unwrap();
    let mut streamed = Vec::new();
    let mut redactor = scanner.into_redactor();
    redactor
        .redact_stream(text.as_bytes(), span_file, &mut streamed)
        .unwrap();
    let expected_rows = "17,POSITION_1,POSITION_2\n".repeat(30_000);
    assert!(streamed == format!("time,latitude,longitude\n{expected_rows}").as_bytes());
}

#[test]
fn secret_redaction_keeps_names_public_keys_and_line_breaks() {
    let public_key = format!("ssh-ed25519 AAAAC3NzaC1lZDI1NTE5{}", "A".repeat(48));
    let text = format!(
        "+export TOKEN=abc123def\n http://ines:hunter2@10.0.0.5 {public_key}\n\
         -----BEGIN PRIVATE KEY-----\nbm90\n-----END PRIVATE KEY-----\n"
    );
    let expected = format!(
        "+export TOKEN=SECRET_1\n http://ines:SECRET_2@10.0.0.5 {public_key}\nSECRET_3\nSECRET_4\nSECRET_5\n"
    );
    assert_eq!(redact_secrets(&text), expected);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn cut_and_spliced_cases_never_panic(cuts in prop::collection::vec((any::<prop::sample::Index>(), 0..40_usize), 1..12)) {
        let source = parse_cases(include_str!("cases/private.txt")).map(|case| strip_markers(&case).0 + "\n").collect::<String>().into_bytes();
        let text: Vec<u8> = cuts.iter().flat_map(|(index, length)| source[index.index(source.len())..].iter().take(*length).copied()).collect();
        prop_assert_eq!(create_redactor(&text).redact(&text).is_empty(), text.is_empty());
    }
}
