//! The output of `sshd -T -C`, and its conversion to the temporary sshd's configuration.
//!
//! `sshd -i` on a pipe has no client address. `-C` has already resolved the Match blocks for the
//! real one, so only the `USER@HOSTS` patterns and the keys' `from=` options remain to resolve.

use anyhow::{Context, Result, ensure};

use crate::analyzers::sshd::MatchContext;

/// These apply to the listener alone, or would suppress the temporary sshd's log.
const OMITTED_KEYWORDS: [&str; 4] = ["port", "listenaddress", "pidfile", "loglevel"];
/// These have one value on each line, which `sshd -T` prints without its quotes.
const QUOTED_KEYWORDS: [&str; 10] = [
    "allowusers",
    "denyusers",
    "allowgroups",
    "denygroups",
    "setenv",
    "hostkey",
    "banner",
    "chrootdirectory",
    "revokedkeys",
    "trustedusercakeys",
];

/// Each line's lower-case keyword and its value.
#[derive(PartialEq)]
pub struct EffectiveConfig(Vec<(String, String)>);

impl EffectiveConfig {
    pub fn parse(output: &str) -> Self {
        let lines = output.lines().filter_map(|line| line.split_once(' '));
        Self(
            lines
                .map(|(keyword, value)| (keyword.to_ascii_lowercase(), value.to_owned()))
                .collect(),
        )
    }

    pub fn iter_values(&self, keyword: &str) -> impl Iterator<Item = &str> {
        let lines = self.0.iter().filter(move |(name, _)| name == keyword);
        lines.map(|(_, value)| value.as_str())
    }

    /// The listener enforces these limits, so the temporary sshd cannot test them.
    pub fn validate_startup_limits(&self) -> Result<()> {
        for keyword in ["maxstartups", "persourcemaxstartups"] {
            let is_zero = self
                .iter_values(keyword)
                .any(|value| value.split(':').next() == Some("0"));
            ensure!(!is_zero, "sshd would drop new connections");
        }
        Ok(())
    }

    pub fn to_trial_config(
        &self,
        context: MatchContext<'_>,
        key_files: &[String],
    ) -> Result<String> {
        let mut config = String::new();
        for (keyword, value) in &self.0 {
            let value = match keyword.as_str() {
                "authorizedkeysfile" => key_files
                    .iter()
                    .map(|path| quote_value(path) + " ")
                    .collect(),
                // `none` is how sshd prints an option that is not set.
                keyword if value == "none" || OMITTED_KEYWORDS.contains(&keyword) => continue,
                "allowusers" | "denyusers" if value.contains('@') => {
                    let is_match = context
                        .matches_user_pattern(value)
                        .with_context(|| format!("cannot evaluate {value}"))?;
                    if is_match { "*" } else { "no:such:user" }.to_owned()
                }
                keyword if QUOTED_KEYWORDS.contains(&keyword) => quote_value(value),
                _ => value.clone(),
            };
            config += &format!("{keyword} {value}\n");
        }
        Ok(config)
    }
}

/// Quotes one argument of a configuration line.
pub fn quote_value(value: &str) -> String {
    match value.contains([' ', '\t', '#', '\'']) {
        true => format!("\"{value}\""),
        false => value.to_owned(),
    }
}
