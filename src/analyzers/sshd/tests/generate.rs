//! Seeded configurations: a main file, drop-ins and a nested include, in every valid syntax, with
//! occasional invalid lines.

use fastrand::Rng;

use super::ConfigDirectory;

const FLAG: &[&str] = &["yes", "no", "Yes", "NO"];
const USERS: &[&str] = &[
    "root",
    "daemon",
    "alice",
    "r??t",
    "*",
    "d*n",
    "root@10.1.2.0/24",
    "*@10.9.*",
];
const GROUPS: &[&str] = &["root", "daemon", "builders", "r*", "?aemon"];
const ROOT_LOGIN: &[&str] = &[
    "yes",
    "no",
    "No",
    "prohibit-password",
    "without-password",
    "forced-commands-only",
];

/// Each keyword with the values it may take, and how many of them at most.
const UNRESTRICTED_SETTINGS: &[(&str, &[&str], usize)] = &[
    ("PermitRootLogin", ROOT_LOGIN, 1),
    ("PermitRootLogin", ROOT_LOGIN, 1),
    ("PubkeyAuthentication", FLAG, 1),
    ("PasswordAuthentication", FLAG, 1),
    ("PermitEmptyPasswords", FLAG, 1),
    (
        "AuthenticationMethods",
        &[
            "keyboard-interactive",
            "keyboard-interactive,keyboard-interactive",
        ],
        2,
    ),
    ("AuthorizedKeysFile", &[".ssh/keys", "/etc/ssh/keys/%u"], 2),
    ("AllowUsers", USERS, 3),
    ("DenyUsers", USERS, 2),
    ("AllowGroups", GROUPS, 2),
    ("DenyGroups", GROUPS, 1),
    ("X11Forwarding", FLAG, 1),
];
const GLOBAL_ONLY: &[(&str, &[&str], usize)] = &[
    (
        "Ciphers",
        &[
            "+aes128-cbc",
            "-aes*-ctr",
            "aes256-ctr,aes256-gcm@openssh.com",
        ],
        1,
    ),
    ("MACs", &["-*sha1*", "+hmac-md5", "hmac-sha2-256"], 1),
    (
        "KexAlgorithms",
        &["-ecdh*", "+diffie-hellman-group1-sha1", "curve25519-sha256"],
        1,
    ),
    ("HostKeyAlgorithms", &["-rsa*", "ssh-ed25519"], 1),
];
const CRITERIA: &[(&str, &[&str])] = &[
    (
        "User",
        &[
            "root",
            "daemon",
            "alice,root",
            "*,!root",
            "!root",
            "r*",
            "ROOT",
        ],
    ),
    ("User", &["root", "*"]),
    (
        "Group",
        &["root", "daemon,builders", "*,!daemon", "builders"],
    ),
    (
        "Address",
        &[
            "10.1.2.3",
            "10.0.0.0/8",
            "10.1.3.0/24",
            "10.1.*",
            "*,!10.1.2.0/25",
            "fe80::/10",
        ],
    ),
    ("Host", &["10.1.*", "*.corp.example", "*"]),
    ("LocalAddress", &["10.1.2.200", "172.16.0.0/12"]),
    ("LocalPort", &["22", "2222"]),
];
const INVALID_LINES: &[&str] = &[
    "PermitRootLogin maybe",
    "PermitRootLogin",
    "PermitRootLogin \"yes",
    "PermitRootLogn yes",
    "PasswordAuthentication yes no",
    "Match Address 10.1.2.3/8",
    "Match User",
    "Match Usr root",
    "Match User root\nUsePAM yes",
    "Subsystem sftp internal-sftp\nSubsystem sftp internal-sftp",
];

/// Values in these configurations that must not appear in an anonymised dump.
pub const PRIVATE_VALUES: &[&str] = &[
    "alice", "builders", "daemon", "10.1.", "10.9.", "corp", "secret",
];

pub fn generate_configuration(seed: u64) -> ConfigDirectory {
    let mut generator = Generator {
        random: Rng::with_seed(seed),
    };
    let directory = ConfigDirectory::new();
    let globals = generator.random.bool();
    let includes = [
        "Include @DIR/d/*.conf",
        "Include @DIR/none/* \"@DIR/with space\"",
        "include=@DIR/nested",
    ];
    directory.write("main", &generator.generate_file(&includes, globals));
    for name in [
        "d/10-a.conf",
        "d/9-b.conf",
        "d/Z.conf",
        "d/ignored.txt",
        "with space",
    ] {
        directory.write(name, &generator.generate_file(&includes[2..], false));
    }
    directory.write("nested", &generator.generate_file(&[], false));
    directory
}

struct Generator {
    random: Rng,
}

impl Generator {
    fn choose_item<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.random.usize(..choices.len())]
    }

    fn generate_file(&mut self, includes: &[&str], globals: bool) -> String {
        let mut lines: Vec<String> = Vec::new();
        if globals {
            lines.extend([
                self.generate_setting(GLOBAL_ONLY),
                self.generate_setting(GLOBAL_ONLY),
            ]);
        }
        for _ in 0..self.random.usize(..=3 + 3 * includes.len()) {
            lines.push(match self.random.u8(..100) {
                0 => self.choose_item(INVALID_LINES).into(),
                1..20 => self.generate_match(),
                20..38 if !includes.is_empty() => self.choose_item(includes).into(),
                38..44 => self
                    .choose_item(&["", "#PermitRootLogin no", "  # secret"])
                    .into(),
                _ => self.generate_setting(UNRESTRICTED_SETTINGS),
            });
        }
        lines.join(self.choose_item(&["\n", "\n", "\r\n"])) + self.choose_item(&["", "\n"])
    }

    fn generate_setting(&mut self, table: &[(&str, &[&str], usize)]) -> String {
        let (keyword, values, max_count) = self.choose_item(table);
        let mut line = format!(
            "{}{}",
            self.choose_item(&["", "", "  ", "\t"]),
            self.randomize_case(keyword)
        );
        line += self.choose_item(&[" ", " ", "\t", "=", " = ", "   "]);
        for _ in 0..self.random.usize(1..=max_count) {
            let quote = self.choose_item(&["", "", "\""]);
            line += &format!("{quote}{}{quote} ", self.choose_item(values));
        }
        line + self.choose_item(&["", "", "", "# secret"])
    }

    fn generate_match(&mut self) -> String {
        let mut line = self.randomize_case("Match");
        if self.random.u8(..7) == 0 {
            return line + " all";
        }
        for _ in 0..self.choose_item(&[1, 1, 2]) {
            let (name, lists) = self.choose_item(CRITERIA);
            line += &format!(" {} {}", self.randomize_case(name), self.choose_item(lists));
        }
        line
    }

    fn randomize_case(&mut self, token: &str) -> String {
        match self.random.u8(..4) {
            0 => token.to_lowercase(),
            1 => token.to_uppercase(),
            _ => token.to_owned(),
        }
    }
}
