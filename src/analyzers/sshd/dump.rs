//! Parses the probe's output. It has one record a line:
//!
//! | Record | Meaning |
//! |---|---|
//! | `connection CLIENT PORT SERVER PORT` | `$SSH_CONNECTION`, or nothing |
//! | `user NAME`, `groups NAME GROUP...`, `roothome PATH` | The SSH user; groups only when a line needs them |
//! | `server KIND` | `openssh`, `hidden` when /proc does not show it, or another server's name |
//! | `command ARGUMENTS`, `listener PID`, `program PATH`, `version BANNER` | The listening sshd |
//! | `file PATH` ... `end` | A file, nested where it is included |
//! | `line NUMBER TEXT` | A line that is not a comment |
//! | `unreadable PATH`, `toolong PATH` | A file or directory that was not read, or not to its end |
//! | `hostkey TYPE PATH` | A host key that exists; TYPE may be `empty` or `unknown` |
//! | `rootkeys some\|none\|hidden PATTERN` | Root's keys in one AuthorizedKeysFile |
//! | `noprogram PATH` | A subsystem's program that cannot be run |
//! | `complete` | The probe ran to its end |

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::sync::Arc;

use super::Unknown;
use super::release::Release;
use super::tokenizer::tokenize_line;

/// The origin of a setting.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Source {
    Default,
    CommandLine,
    Line { file: Arc<str>, number: u32 },
}

impl Source {
    pub fn file(&self) -> Option<&Arc<str>> {
        match self {
            Self::Line { file, .. } => Some(file),
            _ => None,
        }
    }
}

impl fmt::Display for Source {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Default => formatter.write_str("sshd's default"),
            Self::CommandLine => formatter.write_str("sshd's command line"),
            Self::Line { file, number } => write!(formatter, "{file}:{number}"),
        }
    }
}

#[derive(Debug)]
pub struct Directive {
    pub keyword: String,
    pub arguments: Vec<String>,
    pub has_open_quote: bool,
    pub source: Source,
}

/// The configuration in the order sshd reads it.
#[derive(Debug)]
pub enum Item {
    Directive(Directive),
    FileStart,
    FileEnd,
    /// A file that sshd reads and the probe could not.
    Unreadable(Unknown),
}

#[derive(Debug, Clone)]
pub struct Connection {
    pub client: String,
    pub server: String,
    pub port: String,
}

#[derive(Debug)]
pub struct ConfigFile {
    pub path: String,
    /// The Include line, or `None` for the main file.
    pub included_at: Option<Source>,
}

/// An SSH server, parsed from the probe's output.
#[derive(Debug, Default)]
pub struct Server {
    /// The name of the server that accepted the connection, if it is not OpenSSH.
    pub other_server: Option<String>,
    /// Such as `OpenSSH_8.9p1`.
    pub banner: Option<String>,
    pub program: Option<String>,
    /// The listener's command line, where /proc shows it.
    pub command: Option<String>,
    /// The listener's PID. `None` in inetd mode.
    pub listener: Option<u32>,
    /// The files that were read, the main one first.
    pub files: Vec<ConfigFile>,
    pub user: String,
    pub root_home: String,
    pub connection: Option<Connection>,
    pub(super) groups: BTreeMap<String, Vec<String>>,
    pub(super) items: Vec<Item>,
    pub(super) host_keys: BTreeMap<String, String>,
    pub(super) root_keys: BTreeMap<String, String>,
    pub(super) missing_programs: BTreeSet<String>,
}

pub fn split_first_token(text: &str) -> (&str, &str) {
    text.split_once(' ').unwrap_or((text, ""))
}

impl Server {
    /// Parses the output of [`super::PROBE`].
    pub fn parse(dump: &str) -> Result<Self, Unknown> {
        if !dump.lines().any(|record| record == "complete") {
            return Err(Unknown("the sshd probe's output is incomplete".into()));
        }
        let mut server = Self::default();
        let records = || dump.lines().map(split_first_token);
        records().for_each(|(kind, rest)| server.read_record(kind, rest));

        let release = server.get_syntax_release();
        let options = server
            .command
            .as_deref()
            .map(parse_command_line_options)
            .unwrap_or_default();
        server.items.extend(
            options
                .iter()
                .filter_map(|option| parse_directive(option, Source::CommandLine, release)),
        );
        // The source of the latest line of each open file.
        let mut open_files: Vec<Source> = Vec::new();
        for (kind, rest) in records() {
            server.items.extend(match kind {
                "file" => {
                    server.files.push(ConfigFile {
                        path: rest.into(),
                        included_at: open_files.last().cloned(),
                    });
                    open_files.push(Source::Line {
                        file: rest.into(),
                        number: 0,
                    });
                    Some(Item::FileStart)
                }
                "end" => open_files.pop().map(|_| Item::FileEnd),
                "line" => open_files.last_mut().and_then(|source| {
                    let (number, text) = split_first_token(rest);
                    *source = Source::Line {
                        file: source.file()?.clone(),
                        number: number.parse().ok()?,
                    };
                    parse_directive(text, source.clone(), release)
                }),
                "unreadable" => Some(Item::Unreadable(Unknown(format!(
                    "{rest} cannot be read; try --sudo"
                )))),
                "toolong" => Some(Item::Unreadable(Unknown(format!(
                    "{rest} takes sshd's configuration past 20,000 lines"
                )))),
                _ => None,
            });
        }
        Ok(server)
    }

    fn read_record(&mut self, kind: &str, rest: &str) {
        let (first, others) = split_first_token(rest);
        match kind {
            "connection" => {
                if let [client, _, server, port] = rest.split(' ').collect::<Vec<_>>()[..] {
                    self.connection = Some(Connection {
                        client: client.into(),
                        server: server.into(),
                        port: port.into(),
                    });
                }
            }
            "user" => self.user = rest.into(),
            "roothome" => self.root_home = rest.into(),
            "server" if !matches!(rest, "openssh" | "hidden") => {
                self.other_server = Some(rest.into())
            }
            "command" => self.command = Some(rest.trim_end().into()),
            "program" => self.program = Some(rest.into()),
            "version" => self.banner = Some(rest.into()),
            "listener" => self.listener = rest.parse().ok(),

            "groups" => drop(
                self.groups
                    .insert(first.into(), others.split(' ').map(String::from).collect()),
            ),
            "hostkey" => drop(self.host_keys.insert(others.into(), first.into())),
            "rootkeys" => drop(self.root_keys.insert(others.into(), first.into())),
            "noprogram" => drop(self.missing_programs.insert(rest.into())),
            _ => {}
        }
    }

    pub fn get_main_file(&self) -> Option<&str> {
        self.files.first().map(|file| file.path.as_str())
    }

    /// Returns the file with the first Match line. A block before that line has the highest precedence.
    pub fn find_first_match_file(&self) -> Option<&str> {
        self.iter_match_lines()
            .find_map(|line| Some(&**line.source.file()?))
    }

    /// Returns the source of the first Match line that tests the client's host name.
    pub fn find_match_host(&self) -> Option<&Source> {
        let is_host = |argument: &String| {
            argument
                .split('=')
                .next()
                .is_some_and(|name| name.eq_ignore_ascii_case("host"))
        };
        let line = self
            .iter_match_lines()
            .find(|line| line.arguments.iter().any(is_host))?;
        Some(&line.source)
    }

    fn iter_match_lines(&self) -> impl Iterator<Item = &Directive> {
        self.items.iter().filter_map(|item| match item {
            Item::Directive(directive) if directive.keyword == "match" => Some(directive),
            _ => None,
        })
    }

    pub(super) fn release(&self) -> Option<Release> {
        self.banner.as_deref().and_then(Release::from_banner)
    }

    /// The release whose syntax applies.
    pub(super) fn get_syntax_release(&self) -> Release {
        self.release().unwrap_or(Release::ASSUMED)
    }
}

fn parse_directive(text: &str, source: Source, release: Release) -> Option<Item> {
    let (keyword, arguments) = tokenize_line(text, release)?;
    // sshd truncates a long process title, which can leave an incomplete option.
    if source == Source::CommandLine && arguments.as_ref().is_none_or(Vec::is_empty) {
        return None;
    }
    let has_open_quote = arguments.is_none();
    Some(Item::Directive(Directive {
        keyword,
        arguments: arguments.unwrap_or_default(),
        has_open_quote,
        source,
    }))
}

/// Returns the `-o` and `-h` options as configuration lines. The process title has no quoting, so
/// an option extends to the next argument that starts with a dash.
pub fn parse_command_line_options(command: &str) -> Vec<String> {
    let options = command.split(" -").skip(1);
    options
        .filter_map(|option| {
            let option = option.trim_start_matches(['D', 'd', 'e', 'q', 'R', '4', '6']);
            let host_key = || {
                option
                    .strip_prefix('h')
                    .map(|path| format!("HostKey {path}"))
            };
            option
                .strip_prefix('o')
                .map(|line| line.trim().to_owned())
                .or_else(host_key)
        })
        .collect()
}
