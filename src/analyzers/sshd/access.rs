//! Derives from the settings whether a user can get a shell with a key (auth.c, auth2.c,
//! session.c), whether sftp is available, and whether root has a key.

use super::Unknown;
use super::condition::{Decision, any};
use super::dump::Source;
use super::settings::{Setting, UserSettings};

/// A setting that prevents a shell session with public key authentication alone.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct BlockingDirective {
    pub setting: Setting,
    /// The narrowest line that overrides it. `None` if the board's owner must decide.
    pub override_line: Option<String>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Sftp {
    Available(Setting),
    NotConfigured,
    ProgramMissing(Setting),
}

type BlockerResult = Result<Option<BlockingDirective>, Unknown>;

impl UserSettings<'_> {
    /// Returns every directive that definitely blocks public key authentication. If there is one,
    /// unknown settings are ignored.
    pub fn find_blockers(&self) -> Result<Vec<BlockingDirective>, Unknown> {
        let user = self.context.user;
        let matches_user = |pattern: &str| self.context.matches_user_pattern(pattern);
        let matches_group = |pattern: &str| self.context.matches_group_pattern(pattern);
        let denies_shell = |setting: &Setting| {
            setting.has_value("no") || setting.has_value("forced-commands-only")
        };
        let accepts_key_alone = |list: &String| list == "any" || list == "publickey";
        let is_set = |setting: &Setting| !setting.has_value("none");
        let results = [
            match user {
                "root" => {
                    self.check_setting("PermitRootLogin", denies_shell, Some("prohibit-password"))
                }
                _ => Ok(None),
            },
            self.check_setting(
                "PubkeyAuthentication",
                |setting| setting.has_value("no"),
                Some("yes"),
            ),
            self.check_deny_list("DenyUsers", matches_user),
            self.check_allow_list("AllowUsers", matches_user, Some(user)),
            self.check_deny_list("DenyGroups", matches_group),
            self.check_allow_list("AllowGroups", matches_group, self.get_user_private_group()),
            self.check_setting(
                "AuthenticationMethods",
                |setting| !setting.arguments.iter().any(accepts_key_alone),
                None,
            ),
            self.check_setting("RefuseConnection", |setting| setting.has_value("yes"), None),
            self.check_setting("ForceCommand", is_set, None),
            self.check_setting(
                "ChrootDirectory",
                |setting| is_set(setting) && !setting.has_value("/"),
                None,
            ),
            self.check_key_sources(),
        ];
        let certain: Vec<_> = results.iter().flatten().flatten().cloned().collect();
        match results.into_iter().find_map(Result::err) {
            Some(reason) if certain.is_empty() => Err(reason),
            _ => Ok(certain),
        }
    }

    /// Returns a `PermitRootLogin yes` that is masked only by an Allow list. Adding root to that list
    /// must not also enable root's password.
    pub fn find_masked_root_password(
        &self,
        blockers: &[BlockingDirective],
    ) -> Option<BlockingDirective> {
        let is_list = |blocker: &BlockingDirective| blocker.setting.keyword.starts_with("Allow");
        let permits = |setting: &Setting| setting.has_value("yes") && blockers.iter().any(is_list);
        match self.check_setting("PermitRootLogin", permits, Some("prohibit-password")) {
            Ok(blocker) => blocker,
            // The value is unknown and may be `yes`, so no override is safe.
            Err(_) => blockers
                .iter()
                .find(|blocker| is_list(blocker))
                .map(|list| create_blocker(list.setting.clone(), None)),
        }
    }

    /// Returns a line that denies the user for every authentication method. Since the probe ran over
    /// SSH, the running sshd has not loaded that line.
    pub fn find_lockout(&self) -> Result<Option<Setting>, Unknown> {
        if self.context.server.connection.is_none() {
            return Ok(None);
        }
        let is_total = |setting: &Setting| {
            ["PermitRootLogin", "RefuseConnection"].contains(&setting.keyword)
                || setting.keyword.starts_with("Allow")
                || setting.keyword.starts_with("Deny")
        };
        Ok(self
            .find_blockers()?
            .into_iter()
            .map(|blocker| blocker.setting)
            .find(is_total))
    }

    fn check_setting(
        &self,
        keyword: &'static str,
        blocks: impl Fn(&Setting) -> bool,
        override_value: Option<&str>,
    ) -> BlockerResult {
        let setting = self.get_setting(keyword)?;
        Ok(blocks(&setting).then(|| create_blocker(setting, override_value)))
    }

    fn check_deny_list(
        &self,
        keyword: &'static str,
        is_match: impl Fn(&str) -> Decision,
    ) -> BlockerResult {
        let mut result = Ok(None);
        for line in self.list_settings(keyword)? {
            match matches_any_pattern(&line, &is_match) {
                Ok(true) => return Ok(Some(create_blocker(line, None))),
                Ok(false) => {}
                Err(reason) => result = Err(reason),
            }
        }
        result
    }

    fn check_allow_list(
        &self,
        keyword: &'static str,
        is_match: impl Fn(&str) -> Decision,
        override_value: Option<&str>,
    ) -> BlockerResult {
        let lines = self.list_settings(keyword)?;
        let listed = any(lines
            .iter()
            .map(|line| matches_any_pattern(line, &is_match)))?;
        Ok(lines
            .into_iter()
            .next()
            .filter(|_| !listed)
            .map(|line| create_blocker(line, override_value)))
    }

    /// Returns the group that has the name of the user, and so no other member.
    fn get_user_private_group(&self) -> Option<&str> {
        let user = self.context.user;
        (self.context.matches_group_pattern(user) == Ok(true)).then_some(user)
    }

    fn check_key_sources(&self) -> BlockerResult {
        let files = self.get_setting("AuthorizedKeysFile")?;
        Ok((files.has_value("none") && !self.has_keys_outside_files()?)
            .then(|| create_blocker(files, None)))
    }

    fn has_keys_outside_files(&self) -> Decision {
        any(["AuthorizedKeysCommand", "TrustedUserCAKeys"]
            .map(|keyword| Ok(!self.get_setting(keyword)?.has_value("none"))))
    }

    /// Whether any of root's key files contains a key without a forced command.
    pub fn has_root_key(&self) -> Decision {
        let in_files = self
            .get_setting("AuthorizedKeysFile")?
            .arguments
            .into_iter()
            .map(|pattern| {
                match self
                    .context
                    .server
                    .root_keys
                    .get(&pattern)
                    .map(String::as_str)
                {
                    Some("some") => Ok(true),
                    Some("none") => Ok(false),
                    _ => Err(Unknown(format!(
                        "only root can read {}",
                        self.expand_root_path(&pattern)
                    ))),
                }
            });
        let outside_files = match self.has_keys_outside_files() {
            Ok(true) => Err(Unknown(
                "sshd also takes keys from a command or a certificate authority".into(),
            )),
            decision => decision,
        };
        any(in_files.chain([outside_files]))
    }

    /// Returns the path of root's first AuthorizedKeysFile.
    pub fn find_root_key_file(&self) -> Result<Option<String>, Unknown> {
        let files = self.get_setting("AuthorizedKeysFile")?;
        Ok(files
            .arguments
            .first()
            .filter(|_| !files.has_value("none"))
            .map(|pattern| self.expand_root_path(pattern)))
    }

    fn expand_root_path(&self, pattern: &str) -> String {
        let home = self.context.server.root_home.trim_end_matches('/');
        let path = pattern
            .replace("%h", home)
            .replace("%u", "root")
            .replace("%U", "0");
        if path.starts_with('/') {
            path
        } else {
            format!("{home}/{}", path.trim_start_matches("~/"))
        }
    }

    pub fn evaluate_sftp(&self) -> Result<Sftp, Unknown> {
        let setting = self.find_first_setting("Subsystem", |arguments| {
            arguments.first().is_some_and(|name| name == "sftp")
        })?;
        let missing = &self.context.server.missing_programs;
        Ok(if setting.source == Source::Default {
            Sftp::NotConfigured
        } else if setting.arguments.get(1).is_some_and(|program| {
            missing.contains(program)
                || program.ends_with("/false")
                || program.ends_with("/nologin")
        }) {
            Sftp::ProgramMissing(setting)
        } else {
            Sftp::Available(setting)
        })
    }

    /// Returns the line that permits empty passwords, if any.
    pub fn find_empty_passwords(&self) -> Result<Option<Setting>, Unknown> {
        let setting = self.get_setting("PermitEmptyPasswords")?;
        let accepted = setting.has_value("yes")
            && self.get_setting("PasswordAuthentication")?.has_value("yes");
        Ok(accepted.then_some(setting))
    }
}

fn matches_any_pattern(line: &Setting, is_match: impl Fn(&str) -> Decision) -> Decision {
    any(line.arguments.iter().map(|pattern| is_match(pattern)))
        .map_err(|reason| Unknown(format!("{}: {reason}", line.source)))
}

fn create_blocker(setting: Setting, override_value: Option<&str>) -> BlockingDirective {
    // No line in a file overrides the command line.
    let override_value = override_value.filter(|_| setting.source != Source::CommandLine);
    BlockingDirective {
        override_line: override_value.map(|value| format!("{} {value}", setting.keyword)),
        setting,
    }
}
