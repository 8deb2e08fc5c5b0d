//! Finds lines that stop sshd from starting. It detects common errors, a subset of `sshd -t`.

use std::collections::BTreeSet;

use super::condition::parse_criteria;
use super::dump::{Directive, Item, Server, Source};
use super::keywords::{is_global_only, validate_keyword};
use super::pattern::is_address_list;
use super::settings::{Entry, run_pass};

/// A line that sshd rejects.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct ConfigError {
    pub source: Source,
    pub message: String,
}

impl Server {
    pub fn find_config_error(&self) -> Option<ConfigError> {
        let syntax_error = self.items.iter().find_map(|item| match item {
            Item::Directive(directive) if directive.source != Source::CommandLine => {
                Some(create_error(directive, self.validate_directive(directive)?))
            }
            _ => None,
        });
        syntax_error.or_else(|| self.find_misplaced_directive())
    }

    fn validate_directive(&self, directive: &Directive) -> Option<String> {
        let Directive {
            keyword, arguments, ..
        } = directive;
        let choices: &[&str] = match keyword.as_str() {
            "permitrootlogin" => &[
                "yes",
                "prohibit-password",
                "without-password",
                "forced-commands-only",
                "no",
            ],
            "pubkeyauthentication"
            | "passwordauthentication"
            | "permitemptypasswords"
            | "usedns"
            | "x11forwarding" => &["yes", "no"],
            _ => &[],
        };
        let mut value = arguments.join(" ");
        if keyword == "permitrootlogin" || !self.get_syntax_release().is_before(7, 7) {
            value.make_ascii_lowercase();
        }
        if keyword.starts_with('\u{feff}') {
            Some("the file starts with a byte order mark".into())
        } else if directive.has_open_quote {
            Some("a quote is never closed".into())
        } else if let Some(message) = validate_keyword(keyword, self.get_syntax_release()) {
            Some(message)
        } else if arguments.is_empty()
            && (!choices.is_empty() || !self.get_syntax_release().is_before(8, 7))
        {
            Some(format!("{keyword} has no value"))
        } else if !choices.is_empty() && !choices.contains(&value.as_str()) {
            Some(format!("{keyword} takes one of {}", choices.join(", ")))
        } else if keyword == "match" {
            validate_match(arguments)
        } else {
            None
        }
    }

    fn find_misplaced_directive(&self) -> Option<ConfigError> {
        let release = self.release()?;
        let mut subsystems = BTreeSet::new();
        run_pass(self, None).iter().find_map(|entry| {
            let Entry::Line {
                directive,
                is_active,
            } = entry
            else {
                return None;
            };
            let keyword = &directive.keyword;
            let global_only = is_global_only(keyword, release);
            if global_only && *is_active == Ok(false) {
                Some(create_error(
                    directive,
                    format!("{keyword} is not allowed in a Match block"),
                ))
            } else if global_only
                && keyword == "subsystem"
                && !subsystems.insert(directive.arguments.first())
            {
                Some(create_error(
                    directive,
                    "this subsystem is already defined".into(),
                ))
            } else {
                None
            }
        })
    }
}

pub fn validate_match(arguments: &[String]) -> Option<String> {
    let Some(criteria) = parse_criteria(arguments) else {
        return Some("a Match criterion has no pattern".into());
    };
    let known = "all user group host address localaddress localport rdomain invalid-user version";
    if criteria
        .iter()
        .any(|(name, _)| !known.split(' ').any(|known| known == name))
    {
        return Some("a Match criterion is not one that sshd knows".into());
    }
    let bad_addresses =
        |(name, list): &(String, &str)| name.ends_with("address") && !is_address_list(list);
    criteria
        .iter()
        .any(bad_addresses)
        .then(|| "an address does not agree with its mask".into())
}

fn create_error(directive: &Directive, message: String) -> ConfigError {
    ConfigError {
        source: directive.source.clone(),
        message,
    }
}
