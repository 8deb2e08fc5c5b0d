//! Rewrites a dump for a support bundle. Patterns name people, groups and networks, and aliasing
//! them as text would break wildcards and masks. So each pattern is evaluated here, for root and for
//! the SSH user, and replaced by a neutral one with the same two outcomes.

use super::condition::{Decision, MatchContext, any, matches_at_startup};
use super::dump::{Server, parse_command_line_options, split_first_token};
use super::tokenizer::tokenize_line;
use super::validate::validate_match;

/// The name of the SSH user in the rewritten dump.
pub const USER_ALIAS: &str = "the-user";
const UNMATCHED_USER: &str = "someone-else";
/// Addresses reserved for documentation (RFC 5737).
const NEUTRAL_CONNECTION: &str = "192.0.2.1 50000 192.0.2.2 22";

/// Keywords whose arguments are file or algorithm names, which the results depend on.
const PRESERVED_KEYWORDS: &[&str] = &[
    "include",
    "hostkey",
    "authorizedkeysfile",
    "authenticationmethods",
    "permitrootlogin",
    "ciphers",
    "macs",
    "kexalgorithms",
    "hostkeyalgorithms",
    "pubkeyacceptedalgorithms",
    "pubkeyacceptedkeytypes",
];

/// The output of [`super::PROBE`] without names of users, groups or hosts, addresses, commands or
/// comments. It evaluates to the same results, from the same lines, for root and for its own `user`.
///
/// Call it before any redaction of text, which would break wildcards and masks. Only the paths of
/// included files, keys and subsystems stay. They may then be aliased, the same way throughout.
/// The placeholders (`the-user`, `someone-else`, addresses in 192.0.2.0/24) need no aliasing. Output
/// that was truncated becomes empty, which is as unknown as it was.
pub fn anonymize(dump: &str) -> String {
    let Ok(server) = Server::parse(dump) else {
        return String::new();
    };
    let alias = if server.user == "root" {
        "root"
    } else {
        USER_ALIAS
    };
    let contexts = [("root", "root"), (server.user.as_str(), alias)]
        .map(|(user, alias)| (server.evaluate_unvalidated(user).context, alias));
    let rewriter = Rewriter {
        server: &server,
        contexts,
    };
    let records = dump.lines().filter_map(|record| {
        let (kind, rest) = split_first_token(record);
        let (first, others) = split_first_token(rest);
        Some(match kind {
            "connection" if server.connection.is_some() => {
                format!("connection {NEUTRAL_CONNECTION}")
            }
            "listener" => return None,
            "user" => format!("user {alias}"),
            "groups" if first == "root" => {
                let in_own_group = others.split(' ').any(|group| group == "root");
                format!(
                    "groups root {}",
                    if in_own_group {
                        "root group-of-root"
                    } else {
                        "group-of-root"
                    }
                )
            }
            "groups" => format!("groups {alias} group-of-{alias}"),
            "command" => {
                let options = parse_command_line_options(rest)
                    .into_iter()
                    .filter_map(|option| rewriter.rewrite_line(&option));
                options.fold("command sshd".to_owned(), |command, option| {
                    format!("{command} -o {option}")
                })
            }
            "line" => format!("line {first} {}", rewriter.rewrite_line(others)?),
            _ => record.to_owned(),
        })
    });
    records.map(|record| record + "\n").collect()
}

struct Rewriter<'a> {
    server: &'a Server,
    contexts: [(MatchContext<'a>, &'a str); 2],
}

impl Rewriter<'_> {
    fn rewrite_line(&self, text: &str) -> Option<String> {
        let (keyword, arguments) = tokenize_line(text, self.server.get_syntax_release())?;
        let Some(arguments) = arguments else {
            return Some(format!("{keyword} \""));
        };
        let is_plain = |token: &String| {
            ["yes", "no", "none", "/"].contains(&token.to_ascii_lowercase().as_str())
                || token.parse::<u32>().is_ok()
        };
        let neutral = match keyword.as_str() {
            _ if arguments.is_empty() => String::new(),
            "match" => self.rewrite_match(&arguments),
            "subsystem" => arguments[..arguments.len().min(2)].join(" "),
            "allowusers" | "denyusers" => self.rewrite_list(
                &arguments,
                MatchContext::matches_user_pattern,
                |alias, certain| {
                    if certain {
                        alias.to_owned()
                    } else {
                        format!("{alias}@some-host")
                    }
                },
            ),
            "allowgroups" | "denygroups" => self.rewrite_list(
                &arguments,
                MatchContext::matches_group_pattern,
                |alias, _| format!("group-of-{alias}"),
            ),
            _ if PRESERVED_KEYWORDS.contains(&keyword.as_str())
                || arguments.iter().all(is_plain) =>
            {
                let quoted = |token: &String| {
                    if token.contains([' ', '\t']) {
                        format!("\"{token}\"")
                    } else {
                        token.clone()
                    }
                };
                arguments.iter().map(quoted).collect::<Vec<_>>().join(" ")
            }
            _ => "redacted".to_owned(),
        };
        Some(format!("{keyword} {neutral}"))
    }

    fn rewrite_match(&self, arguments: &[String]) -> String {
        if let Some(message) = validate_match(arguments) {
            let mut invalid_examples = ["User", "Redacted a", "Address 192.0.2.1/8"].into_iter();
            let equivalent_line = invalid_examples.find(|line| {
                let tokens: Vec<_> = line.split(' ').map(String::from).collect();
                validate_match(&tokens).as_ref() == Some(&message)
            });
            return equivalent_line.unwrap_or_default().to_owned();
        }
        if matches_at_startup(self.server, arguments) {
            return "All".to_owned();
        }
        let outcomes = self
            .contexts
            .map(|(context, alias)| (context.matches_criteria(arguments), alias));
        let users: Vec<_> = outcomes
            .iter()
            .filter(|(matches_criteria, _)| *matches_criteria != Ok(false))
            .map(|(_, alias)| *alias)
            .collect();
        // RDomain always evaluates to unknown, so it replaces any unknown criterion.
        let unknown_criterion = if outcomes
            .iter()
            .any(|(matches_criteria, _)| matches_criteria.is_err())
        {
            " RDomain any"
        } else {
            ""
        };
        format!(
            "User {}{unknown_criterion}",
            if users.is_empty() {
                UNMATCHED_USER.to_owned()
            } else {
                users.join(",")
            }
        )
    }

    fn rewrite_list<'a>(
        &'a self,
        patterns: &[String],
        is_match: impl Fn(&MatchContext<'a>, &str) -> Decision,
        format_alias: impl Fn(&str, bool) -> String,
    ) -> String {
        let mut neutral = Vec::new();
        for (context, alias) in &self.contexts {
            match any(patterns.iter().map(|pattern| is_match(context, pattern))) {
                Ok(false) => {}
                decision => neutral.push(format_alias(alias, decision.is_ok())),
            }
        }
        neutral.dedup();
        if neutral.is_empty() {
            UNMATCHED_USER.to_owned()
        } else {
            neutral.join(" ")
        }
    }
}
