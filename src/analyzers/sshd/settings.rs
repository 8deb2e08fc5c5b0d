//! Resolves which line sets each keyword.
//!
//! sshd parses its configuration in two passes. At startup, the lines outside Match blocks are
//! active. For each connection, the lines in matching blocks are active, and override the former
//! regardless of position. Within a pass the first value wins, except that some lists accumulate.

use std::fmt;

use super::Unknown;
use super::condition::{Decision, MatchContext, all, matches_at_startup};
use super::dump::{Directive, Item, Server, Source};
use super::keywords::is_global_only;

/// A keyword's value and its source line.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Setting {
    /// Capitalized as in sshd_config(5).
    pub keyword: &'static str,
    pub arguments: Vec<String>,
    pub source: Source,
    /// The line is in a Match block, so no line outside one can override it.
    pub in_match: bool,
}

impl Setting {
    pub fn format_value(&self) -> String {
        self.arguments.join(" ")
    }

    pub fn has_value(&self, value: &str) -> bool {
        self.format_value().eq_ignore_ascii_case(value)
    }
}

impl fmt::Display for Setting {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{} {}", self.keyword, self.format_value())
    }
}

fn get_default_value(keyword: &str) -> &'static str {
    match keyword {
        "PermitRootLogin" => "prohibit-password",
        "PubkeyAuthentication" | "PasswordAuthentication" | "StrictModes" => "yes",
        "PermitEmptyPasswords" | "UseDNS" | "UsePAM" | "RefuseConnection" => "no",
        "AuthenticationMethods" => "any",
        "AuthorizedKeysFile" => ".ssh/authorized_keys .ssh/authorized_keys2",
        "ForceCommand" | "ChrootDirectory" | "AuthorizedKeysCommand" | "TrustedUserCAKeys" => {
            "none"
        }
        _ => "",
    }
}

/// A directive with its state in one pass, or an unreadable file that could contain any directive.
pub enum Entry<'a> {
    Line {
        directive: &'a Directive,
        is_active: Decision,
    },
    Unreadable(Unknown),
}

/// The state of a pass within one file.
#[derive(Clone)]
struct Scope {
    /// Whether directives are active at this position.
    active: Decision,
    /// Whether this file's Match lines can match.
    reachable: Decision,
    /// No Match line precedes this position, in this file or those that include it.
    before_any_match: bool,
}

/// Runs the connection pass, or the startup pass if `context` is `None`. Inactive lines are included.
pub fn run_pass<'a>(server: &'a Server, context: Option<MatchContext<'_>>) -> Vec<Entry<'a>> {
    let mut scope = Scope {
        active: Ok(context.is_none()),
        reachable: Ok(true),
        before_any_match: true,
    };
    let mut outer_scopes = Vec::new();
    let mut entries = Vec::new();
    for item in &server.items {
        match item {
            Item::FileStart => {
                let reachable = is_include_reachable(server, &scope, outer_scopes.len());
                outer_scopes.push(scope.clone());
                scope.reachable = reachable;
            }
            Item::FileEnd => scope = outer_scopes.pop().unwrap_or(scope),
            Item::Unreadable(reason) => {
                if scope.before_any_match || scope.active != Ok(false) {
                    entries.push(Entry::Unreadable(reason.clone()));
                }
            }
            Item::Directive(directive) if directive.keyword == "match" => {
                let is_matched = match context {
                    Some(context) => context
                        .matches_criteria(&directive.arguments)
                        .map_err(|reason| Unknown(format!("{}: {reason}", directive.source))),
                    None => Ok(matches_at_startup(server, &directive.arguments)),
                };
                scope.active = all([scope.reachable.clone(), is_matched]);
                scope.before_any_match = false;
            }
            Item::Directive(directive) => entries.push(Entry::Line {
                directive,
                is_active: scope.active.clone(),
            }),
        }
    }
    entries
}

fn is_include_reachable(server: &Server, scope: &Scope, depth: usize) -> Decision {
    if !scope.before_any_match || scope.active == Ok(true) {
        scope.active.clone()
    } else if depth > 0 && server.get_syntax_release().is_before(8, 4) {
        // Upstream 8.2 and 8.3 ignore these blocks; a distribution may carry 8.4's correction.
        Err(Unknown("whether OpenSSH before 8.4 honours a Match block in an included file depends on its patches".into()))
    } else {
        Ok(true)
    }
}

/// The effective settings of one user.
pub struct UserSettings<'a> {
    pub context: MatchContext<'a>,
    startup_pass: Vec<Entry<'a>>,
    connection_pass: Vec<Entry<'a>>,
}

impl Server {
    /// Returns the settings of `user` on the connection that ran the probe.
    pub fn evaluate_for_user<'a>(&'a self, user: &'a str) -> Result<UserSettings<'a>, Unknown> {
        if let Some(name) = &self.other_server {
            return Err(Unknown(format!(
                "the SSH server is not OpenSSH ({name}), so sshd_config does not apply"
            )));
        }
        if let Some(error) = self.find_config_error() {
            return Err(Unknown(format!(
                "the running sshd cannot have loaded this configuration ({}: {})",
                error.source, error.message
            )));
        }
        Ok(self.evaluate_unvalidated(user))
    }

    /// As [`Self::evaluate_for_user`], even if the configuration has an error.
    pub fn evaluate_unvalidated<'a>(&'a self, user: &'a str) -> UserSettings<'a> {
        let context = MatchContext {
            server: self,
            user,
            uses_dns: false,
        };
        let mut settings = UserSettings {
            context,
            startup_pass: run_pass(self, None),
            connection_pass: Vec::new(),
        };
        settings.context.uses_dns = !settings
            .get_setting("UseDNS")
            .is_ok_and(|setting| setting.has_value("no"));
        settings.connection_pass = run_pass(self, Some(settings.context));
        settings
    }
}

impl<'a> UserSettings<'a> {
    /// Returns the value of a first-value-wins `keyword`, capitalized as in sshd_config(5).
    pub fn get_setting(&self, keyword: &'static str) -> Result<Setting, Unknown> {
        self.find_first_setting(keyword, |_| true)
    }

    /// As [`Self::get_setting`], among the lines whose arguments satisfy `predicate`.
    pub(super) fn find_first_setting(
        &self,
        keyword: &'static str,
        predicate: impl Fn(&[String]) -> bool,
    ) -> Result<Setting, Unknown> {
        let mut undecided = Vec::new();
        let mut decided = None;
        for candidate in self.iter_passes(keyword).flatten() {
            let (setting, is_active) = candidate?;
            match is_active {
                _ if !predicate(&setting.arguments) => {}
                Err(reason) => undecided.push((setting, reason)),
                Ok(_) => {
                    decided = Some(setting);
                    break;
                }
            }
        }
        let decided = decided.unwrap_or_else(|| Setting {
            keyword,
            arguments: get_default_value(keyword)
                .split_whitespace()
                .map(String::from)
                .collect(),
            source: Source::Default,
            in_match: false,
        });
        // A line of unknown state does not affect the result if it has the same value.
        match undecided
            .into_iter()
            .find(|(setting, _)| setting.arguments != decided.arguments)
        {
            Some((_, reason)) => Err(reason),
            None => Ok(decided),
        }
    }

    /// Returns every active line of `keyword`. Lines in Match blocks replace all those outside.
    pub fn list_settings(&self, keyword: &'static str) -> Result<Vec<Setting>, Unknown> {
        for pass in self.iter_passes(keyword) {
            let lines = pass.map(|candidate| {
                candidate.and_then(|(setting, is_active)| is_active.map(|_| setting))
            });
            let lines = lines.collect::<Result<Vec<_>, _>>()?;
            if !lines.is_empty() {
                return Ok(lines);
            }
        }
        Ok(Vec::new())
    }

    /// Returns the possibly active lines of `keyword` for each pass, in order of precedence.
    fn iter_passes(
        &self,
        keyword: &'static str,
    ) -> impl Iterator<Item = impl Iterator<Item = Result<(Setting, Decision), Unknown>>> {
        let global_only = is_global_only(
            &keyword.to_ascii_lowercase(),
            self.context.server.get_syntax_release(),
        );
        let passes = [(&self.connection_pass, true), (&self.startup_pass, false)];
        passes
            .into_iter()
            .skip(usize::from(global_only))
            .map(move |(entries, in_match)| {
                entries.iter().filter_map(move |entry| match entry {
                    Entry::Unreadable(reason) => Some(Err(reason.clone())),
                    Entry::Line {
                        directive,
                        is_active,
                    } => (*is_active != Ok(false) && has_keyword(directive, keyword)).then(|| {
                        let (arguments, source) =
                            (directive.arguments.clone(), directive.source.clone());
                        Ok((
                            Setting {
                                keyword,
                                arguments,
                                source,
                                in_match,
                            },
                            is_active.clone(),
                        ))
                    }),
                })
            })
    }
}

fn has_keyword(directive: &Directive, keyword: &str) -> bool {
    let current_name = match directive.keyword.as_str() {
        "pubkeyacceptedkeytypes" => "pubkeyacceptedalgorithms",
        "dsaauthentication" => "pubkeyauthentication",
        "hostdsakey" => "hostkey",
        name => name,
    };
    current_name.eq_ignore_ascii_case(keyword)
}
