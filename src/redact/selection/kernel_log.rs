//! Selects the kernel log's messages by subsystem. An omitted message keeps its line and timestamp.

use std::borrow::Cow;
use std::sync::LazyLock;

use itertools::Itertools;
use regex_lite::Regex;

use super::boot::select_kernel_options;
use super::{OMITTED, map_lines};
use crate::redact::addresses::starts_with_unit_address;
use crate::redact::spans::split_words;
use crate::redact::word_set::WordSet;

/// Prefixes of the first word of the messages that are kept: the SoC, GPU, cameras, buses, storage,
/// network drivers, memory, power, the initrd and init.
static SUBSYSTEM_PREFIXES: WordSet = WordSet::new(include_str!("kernel-subsystems.txt"));
/// Subsystems whose messages name files, shares, peers or programs, even when they report a fault.
static PRIVATE_SUBSYSTEMS: WordSet =
    WordSet::new("cifs smb nfs nfsd rpc lockd ceph 9p ufw wireguard overlayfs ecryptfs");
/// Words that make a message of any other kernel subsystem worth keeping.
static FAULT_WORDS: WordSet = WordSet::new(
    "err error errors fail failed failure fault timeout timed warning bug oops panic killed oom segfault
     hung stuck stall stalls lockup unable cannot invalid disagrees taints tainting",
);

/// The header of dmesg, journalctl or syslog, and the message.
static LINE_FORMAT: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"^(?:<\d+>)?(?:[\w :.+-]{15,35} \S+ kernel: )?(?:\[ *\d+\.\d+\] ?)?")
        .expect("the pattern is valid")
});
/// The name that a USB, HID or Bluetooth device reports, which its owner can choose.
static DEVICE_NAME: LazyLock<Regex> = LazyLock::new(|| {
    let patterns = [
        r"^usb \d+-[\d.]+: (?:Product|Manufacturer): (.+)",
        r"^input: (.+) as /devices/\S*(?:usb|bluetooth|uhid|virtual)",
        r"hidraw\d+: .*? \[(.*)\] on ",
        r#"^Bluetooth: [^"']*["'](.+)["']"#,
        r"Found UVC \S+ device (.+) \(",
        r"candidate: (.+)\(",
        r"^Bluetooth: hci\d+: .*\b[Nn]ame:? (.+)",
    ];
    Regex::new(&patterns.join("|")).expect("the patterns are valid")
});

pub(super) fn select_kernel_log(text: &str) -> String {
    // Until init starts, only the kernel's built-in drivers have run.
    let mut is_booting = false;
    // The lines of a stack trace have no subsystem.
    let mut is_in_trace = false;
    map_lines(text, |line| {
        let (header, message) = line.split_at(LINE_FORMAT.find(line)?.end());
        is_booting = (is_booting || message.starts_with("Booting Linux"))
            && !message.starts_with("Freeing unused kernel")
            && !message.starts_with("systemd[");
        is_in_trace =
            message.starts_with("Call trace") || (is_in_trace && message.starts_with(' '));
        Some(format!(
            "{header}{}",
            select_message(message, is_booting || is_in_trace)
        ))
    })
}

fn select_message(message: &str, is_any_subsystem_kept: bool) -> Cow<'_, str> {
    let content = message.trim_start_matches(|character: char| !character.is_ascii_alphanumeric());
    let (first_token, rest) = content.split_once(' ').unwrap_or((content, ""));
    let first_word = split_words(first_token.as_bytes())
        .next()
        .unwrap_or_default();
    if first_word == b"audit" {
        return select_audit_fields(message).into();
    }
    if content.starts_with("Kernel command line:")
        || content.starts_with("Unknown kernel command line")
    {
        return select_kernel_options(message).into();
    }
    if let Some(name) = (DEVICE_NAME.captures(message))
        .and_then(|captures| captures.iter().skip(1).flatten().next())
    {
        return format!(
            "{}{OMITTED}{}",
            &message[..name.start()],
            &message[name.end()..]
        )
        .into();
    }
    if first_word == b"systemd" {
        return select_systemd_message(message, rest);
    }
    let is_packet_log = message.contains("IN=") && message.contains(" OUT=");
    // A program that writes to /dev/kmsg has the prefix `name[pid]:`.
    let is_program =
        first_token.ends_with("]:") && !rest.contains("unhandled") && !rest.contains("segfault");
    let is_kept = if is_packet_log || is_program {
        false
    } else if is_any_subsystem_kept || content.is_empty() {
        true
    } else if PRIVATE_SUBSYSTEMS.contains(first_word) {
        ["Register", "not responding", "is disabled"]
            .iter()
            .any(|phrase| content.contains(phrase))
    } else {
        SUBSYSTEM_PREFIXES.contains_prefix_of(content)
            || starts_with_device(content)
            || starts_with_device(rest)
            || split_words(content.as_bytes()).any(|word| FAULT_WORDS.contains(word))
    };
    if is_kept {
        message.into()
    } else {
        OMITTED.into()
    }
}

/// systemd quotes unit files and prints unit descriptions and mount points, which are all free text.
/// `text` is `message` without its `systemd[1]:` prefix.
fn select_systemd_message<'a>(message: &'a str, text: &str) -> Cow<'a, str> {
    static FIXED_MESSAGE: LazyLock<Regex> = LazyLock::new(|| {
        let patterns = [
            r"systemd \d.* running in system mode.*",
            r"(?:Detected|Hostname set to|Set hostname to|Inserted module|System time|RTC configured|Hardware watchdog|Freezing execution).*",
            r"\S+\.service: (?:Main process exited|Failed with result|A process of this unit|Start request repeated).*",
            r"(?:Started|Starting|Finished|Failed to start) Load Kernel Modules\.+",
        ];
        Regex::new(&format!("^(?:{})$", patterns.join("|"))).expect("the patterns are valid")
    });
    match FIXED_MESSAGE.is_match(text) {
        true => message.into(),
        false => format!("{}{OMITTED}", message.trim_suffix(text)).into(),
    }
}

/// Whether `text` starts with the name of a platform, PCI or I2C device, as a driver's messages do.
fn starts_with_device(text: &str) -> bool {
    let name = text.split(' ').next().unwrap_or_default();
    let is_bus_address = |name: &str| {
        name.contains([':', '-'])
            && name
                .bytes()
                .all(|byte| byte.is_ascii_hexdigit() || b":.-".contains(&byte))
    };
    starts_with_unit_address(name.as_bytes()) || name.strip_suffix(':').is_some_and(is_bus_address)
}

/// Keeps the type and result of an audit record, and the device that it is about.
fn select_audit_fields(message: &str) -> String {
    const PREFIXES: [&str; 7] = [
        "audit",
        "type=",
        "apparmor=",
        "operation=",
        "name=\"/dev/",
        "state=",
        "res=",
    ];
    if !message.contains('=') {
        return message.to_owned();
    }
    let is_selected = |field: &&str| {
        *field == "initialized" || PREFIXES.iter().any(|prefix| field.starts_with(prefix))
    };
    message.split(' ').filter(is_selected).join(" ")
}
