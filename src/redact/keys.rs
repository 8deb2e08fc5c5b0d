//! Classifies a key by its name, in any naming convention.

use std::ops::Range;

use super::Kind;
use super::aliases::is_alias;
use super::spans::{
    count_leading, count_trailing, ends_with_escape, get_line_prefix, slice_from, split_words,
};
use super::word_set::WordSet;

const MAX_KEY_BYTES: usize = 64;

/// These also match as the end of a longer word, such as `PGPASSWORD` or `requirepass`.
static PASSWORD_SUFFIXES: WordSet = WordSet::new(
    "password passwd passwort passphrase passcode passkey psk passw pswd pword pass pwd pw mnemonic",
);
static TOKEN_SUFFIXES: WordSet =
    WordSet::new("secret token credential cred authorization cookie key auth");
/// Words that have other meanings too.
static AMBIGUOUS_WORDS: WordSet = WordSet::new(
    "pass auth oauth sig signature license licence salt pepper pat jwt hmac otp totp community dsn webhook
     sessionid sessid bearer",
);
static PIN_WORDS: WordSet = WordSet::new("pin pincode puk");
static SERIAL_WORDS: WordSet = WordSet::new(
    "serial serialnumber serialno iserial sn s/n ecid wwn imei imeisv imsi iccid ccid qccid meid eid msisdn
     own phone",
);
static USER_WORDS: WordSet = WordSet::new("user usr ruser username logname login owner identity");
static HOST_WORDS: WordSet = WordSet::new("host rhost hostname nodename proxy domain broker apn");
static WIFI_WORDS: WordSet = WordSet::new("ssid essid");
static MAC_WORDS: WordSet = WordSet::new("mac macaddr hwaddr bssid");
static POSITION_WORDS: WordSet = WordSet::new(
    "lat latitude lon lng long longitude easting northing ecefx ecefy ecefz geohash mgrs",
);
/// Qualifiers that can stand for the whole name, as `refresh` does for `refresh_token`.
pub(super) static ELLIPTICAL_WORDS: WordSet =
    WordSet::new("activation refresh access unlock enrollment invite pairing recovery voucher");
/// Words that are private only in combination with another word.
static COMPOUND_WORDS: WordSet = WordSet::new(
    "code session seed ticket machine machineid equipment subscriber cell chip node phrase wifi hotspot",
);

/// Words with a secret's suffix that name no secret.
static UNRELATED_WORDS: WordSet = WordSet::new(
    "nopasswd chpasswd htpasswd gpasswd bypass compass lowpass highpass bandpass multipass subpass renderpass
     surpass askpass oldpwd hotkey monkey turkey hostkey pubkey publickey sortkey sacred xauth noauth
     cgauth preauth deauth reauth",
);
/// Qualifiers that make `key` or `code` a secret even in a sentence.
static SECRET_QUALIFIERS: WordSet = WordSet::new(
    "api access secret private priv license licence auth authorization shared preshared encryption wifi
     wlan wpa wep network stream signing master activation product app client session aes hmac pairing
     unlock pass door enrollment enrolment invite verification recovery security setup claim registration
     provisioning time sms otp deploy account admin",
);
/// Qualifiers that make `key`, `pass`, `token` or `pin` something else.
static PUBLIC_QUALIFIERS: WordSet = WordSet::new(
    "host public pub sort cache primary foreign partition routing hot input output image obs dict map
     frame gpio low high band render first second single multi two forward backward bos eos pad unk sep
     cls mask max num led reset irq pwm cs enable trigger echo power",
);
/// Last words that only describe the encoding or unit of a value.
static ENCODING_WORDS: WordSet =
    WordSet::new("value val data hex b base hash str string plain text raw enc deg degrees e dd");
/// Last words of keys that describe a secret without containing it.
pub(super) static METADATA_WORDS: WordSet = WordSet::new(
    "file filename path dir directory url uri endpoint authentication length len size name stdin id ids
     count type kind mode method flags ttl timeout expiry expires expiration at in ms sec seconds limit
     rate required enabled policy prompt env ref source provider version description region scope status
     mgmt management optional wall console agent helper store",
);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum KeyClass {
    /// A secret that a person chose. It may be a dictionary word or contain spaces.
    Password,
    Token,
    /// A key such as `license` or `auth`, whose value is often no secret.
    AmbiguousSecret,
    /// A key such as `key` or `session`, which is a secret only if its value is random.
    BareKey,
    Pin,
    Identifier(Kind),
}

impl KeyClass {
    pub fn kind(self) -> Kind {
        match self {
            Self::Identifier(kind) => kind,
            _ => Kind::Secret,
        }
    }
}

/// An occurrence of a key whose value is private.
pub(super) struct Key<'a> {
    pub range: Range<usize>,
    pub name: &'a [u8],
    pub class: KeyClass,
    pub line_prefix: &'a [u8],
    /// The word before the name, if only a space, dot or slash separates them.
    pub previous_word: &'a [u8],
}

impl<'a> Key<'a> {
    pub fn parse(text: &'a [u8], range: Range<usize>) -> Option<Self> {
        let (name, line_prefix) = (&text[range.clone()], get_line_prefix(text, range.start));
        // Redacted text can be redacted again, and `SECRET_1` is no key.
        if name.last()?.is_ascii_digit() && (0..name.len()).any(|start| is_alias(&name[start..])) {
            return None;
        }
        let previous_word = match line_prefix {
            [.., last, b' ' | b'.' | b'/'] if last.is_ascii_alphanumeric() => {
                split_words(line_prefix).next_back()?
            }
            _ => b"",
        };
        Some(Self {
            class: classify_name(name, previous_word)?,
            range,
            name,
            line_prefix,
            previous_word,
        })
    }

    pub fn is_option(&self) -> bool {
        self.name.starts_with(b"-")
    }

    /// Whether the name is an identifier such as `auth_token` or `wifi-sec.psk`, and so not prose.
    pub fn is_compound(&self) -> bool {
        self.name.contains(&b'_') || matches!(self.line_prefix, [.., b'.' | b'/'])
    }

    /// Whether only indentation, a list or diff marker, or the key's own path precedes it.
    pub fn starts_line(&self) -> bool {
        let is_path_byte = |byte: &u8| byte.is_ascii_alphanumeric() || b"_-./".contains(byte);
        let length = self.line_prefix.len() - count_trailing(self.line_prefix, is_path_byte);
        (self.line_prefix[..length].iter()).all(|byte| b" \t*-+|#".contains(byte))
    }

    pub fn has_suffix(&self, suffix: &str) -> bool {
        let start = self.name.len().saturating_sub(suffix.len());
        self.name[start..].eq_ignore_ascii_case(suffix.as_bytes())
    }
}

/// Returns the words of which every private key contains one.
pub(super) fn list_keywords() -> impl Iterator<Item = &'static str> {
    let sets = [
        &PASSWORD_SUFFIXES,
        &TOKEN_SUFFIXES,
        &AMBIGUOUS_WORDS,
        &PIN_WORDS,
        &SERIAL_WORDS,
        &USER_WORDS,
        &HOST_WORDS,
        &WIFI_WORDS,
        &MAC_WORDS,
        &POSITION_WORDS,
        &COMPOUND_WORDS,
        &ELLIPTICAL_WORDS,
    ];
    sets.into_iter().flat_map(WordSet::iter)
}

/// Returns the range of the name that contains the byte at `index`.
pub(super) fn find_name(text: &[u8], index: usize) -> Range<usize> {
    let is_name_byte = |byte: &u8| byte.is_ascii_alphanumeric() || b"_-".contains(byte);
    let before = &text[index.saturating_sub(MAX_KEY_BYTES)..index];
    let mut start = index - count_trailing(before, is_name_byte);
    let end = index + count_leading(slice_from(text, index, MAX_KEY_BYTES), is_name_byte);
    if start >= 2 && text[start - 2..end].eq_ignore_ascii_case(b"s/n") {
        start -= 2;
    } else if let Some(length) =
        (1..=2).find(|length| start + length < index && ends_with_escape(&text[..start + length]))
    {
        start += length;
    }
    // The second word of a name such as `Serial Number`.
    let rest = slice_from(text, end + 1, 12);
    let next_word = &rest[..count_leading(rest, is_name_byte)];
    static SECOND_WORDS: WordSet = WordSet::new("number no id name identifier");
    let has_second_word = text.get(end) == Some(&b' ')
        && SECOND_WORDS.contains(next_word)
        && !text[end - 1].is_ascii_digit();
    start..if has_second_word {
        end + 1 + next_word.len()
    } else {
        end
    }
}

/// Converts `apiKey`, `API_KEY2` and `--api-key` to `api key`.
pub(super) fn normalize_name(name: &[u8]) -> String {
    let mut words = String::with_capacity(name.len() + 4);
    let mut previous = b' ';
    for &byte in name {
        let is_boundary = matches!(previous, b'_' | b'-' | b'.' | b' ')
            || (byte.is_ascii_uppercase() && !previous.is_ascii_uppercase() && previous != b'/');
        if byte.is_ascii_alphanumeric() || byte == b'/' {
            if is_boundary && !words.is_empty() {
                words.push(' ');
            }
            words.push(char::from(byte.to_ascii_lowercase()));
        }
        previous = byte;
    }
    words.truncate(
        words
            .trim_end_matches(|last: char| last == ' ' || last.is_ascii_digit())
            .len(),
    );
    words
}

pub(super) fn classify_name(name: &[u8], previous_word: &[u8]) -> Option<KeyClass> {
    let normalized = normalize_name(name);
    let mut words: Vec<_> = normalized.split(' ').collect();
    while words.len() > 1 && words.pop_if(|last| ENCODING_WORDS.contains(last)).is_some() {}
    let (last, qualifiers) = words.split_last()?;
    classify_secret(last, qualifiers, previous_word)
        .or_else(|| classify_identifier(last, qualifiers, previous_word).map(KeyClass::Identifier))
}

fn classify_secret(last: &str, qualifiers: &[&str], previous_word: &[u8]) -> Option<KeyClass> {
    let qualifier = qualifiers
        .last()
        .map_or(previous_word, |word| word.as_bytes());
    let singular = match last.strip_suffix('s') {
        Some(stem) if !stem.ends_with('s') => stem,
        _ => last,
    };
    let has_suffix = |suffixes: &WordSet| suffixes.iter().any(|suffix| singular.ends_with(suffix));
    let is_secret_word = |word: &&str| {
        [
            "password", "passwd", "pass", "pwd", "psk", "secret", "token", "apikey",
        ]
        .contains(word)
    };
    Some(match singular {
        _ if UNRELATED_WORDS.contains(singular) => return None,
        "key" | "pass" | "token" | "pin" if PUBLIC_QUALIFIERS.contains(qualifier) => return None,
        "key" | "code" if SECRET_QUALIFIERS.contains(qualifier) => KeyClass::Token,
        "key" if qualifiers.is_empty() || last == "keys" => KeyClass::BareKey,
        "session" | "seed" | "ticket" => KeyClass::BareKey,
        "code" | "number" if qualifier.eq_ignore_ascii_case(b"pin") => KeyClass::Pin,
        "phrase" if matches!(qualifier, b"pass" | b"seed" | b"recovery") => KeyClass::Password,
        "pass" if !qualifiers.is_empty() => KeyClass::Password,
        "id" if matches!(qualifier, b"session" | b"secret" | b"key") => KeyClass::AmbiguousSecret,
        _ if PIN_WORDS.contains(last) || last == "cpin" => KeyClass::Pin,
        _ if AMBIGUOUS_WORDS.contains(last) => KeyClass::AmbiguousSecret,
        _ if has_suffix(&PASSWORD_SUFFIXES) => KeyClass::Password,
        _ if has_suffix(&TOKEN_SUFFIXES) => KeyClass::Token,
        // `DB_PASSWORD_PROD` and `API_KEY_MAPS`.
        _ if !METADATA_WORDS.contains(last)
            && (qualifiers.iter().any(is_secret_word)
                || (qualifiers.windows(2))
                    .any(|pair| pair[1] == "key" && SECRET_QUALIFIERS.contains(pair[0]))) =>
        {
            KeyClass::AmbiguousSecret
        }
        _ if ELLIPTICAL_WORDS.contains(last) => KeyClass::BareKey,
        _ => return None,
    })
}

fn classify_identifier(last: &str, qualifiers: &[&str], previous_word: &[u8]) -> Option<Kind> {
    let qualifier = qualifiers.last().copied().unwrap_or_default();
    Some(match (qualifier, last) {
        ("serial" | "phone" | "own", "number" | "numbers" | "no" | "num" | "short" | "id")
        | ("equipment" | "subscriber" | "cell", "id" | "identifier")
        | ("chip", "uid") => Kind::Serial,
        ("machine", "id") | (_, "machineid") => Kind::Id,
        ("mac", "address" | "addr") => Kind::Mac,
        ("user" | "login", "name") => Kind::User,
        ("host" | "node" | "domain", "name") => Kind::Host,
        ("wifi" | "ssid" | "hotspot", "name") => Kind::Wifi,
        ("no", "proxy") => return None,
        // `scsi host0: tegra_ahci` names a driver.
        ("", "host") if previous_word == b"scsi" => return None,
        _ => {
            let kinds = [
                (&SERIAL_WORDS, Kind::Serial),
                (&USER_WORDS, Kind::User),
                (&HOST_WORDS, Kind::Host),
                (&WIFI_WORDS, Kind::Wifi),
                (&MAC_WORDS, Kind::Mac),
                (&POSITION_WORDS, Kind::Position),
            ];
            kinds.iter().find(|(words, _)| words.contains(last))?.1
        }
    })
}
