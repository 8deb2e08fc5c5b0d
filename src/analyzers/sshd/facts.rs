//! The builtins that `checks/ssh/facts.yaml` declares. Each takes the probe's output as `dump`.
//! They are separate so that an unknown setting makes only its own fact unknown.

use std::sync::Arc;

use serde::Serialize;

use super::{AlgorithmKind, BlockingDirective, Server, Setting, Sftp, Source, UserSettings};
use crate::analyzers::get_input;
use crate::expr::{Inputs, Unknown, Value};

fn parse_dump(inputs: &Inputs) -> Result<Server, Unknown> {
    Server::parse(get_input(inputs, "dump")?.as_str().unwrap_or_default())
}

#[derive(Serialize)]
pub struct ConfigLine {
    text: String,
    source: String,
    file: Option<Arc<str>>,
}

impl From<&Setting> for ConfigLine {
    fn from(setting: &Setting) -> Self {
        Self {
            text: setting.to_string(),
            source: setting.source.to_string(),
            file: setting.source.file().cloned(),
        }
    }
}

#[derive(Serialize)]
pub struct ServerIdentity {
    name: String,
    version: Option<String>,
    file: Option<String>,
}

/// Returns `None` if the machine has no SSH server.
pub fn identify_server(inputs: &Inputs) -> Result<Option<ServerIdentity>, Unknown> {
    let server = parse_dump(inputs)?;
    let is_openssh = server.program.is_some() || server.get_main_file().is_some();
    let name = (server.other_server.as_deref()).or(is_openssh.then_some("openssh"));
    Ok(name.map(|name| ServerIdentity {
        name: name.to_owned(),
        version: (server.banner.as_ref())
            .and_then(|banner| Some(banner.strip_prefix("OpenSSH_")?.to_owned())),
        file: server.get_main_file().map(str::to_owned),
    }))
}

/// A line that would cause a failure when sshd next loads its configuration.
#[derive(Serialize)]
#[serde(untagged)]
pub enum ReloadFailure {
    InvalidLine {
        source: String,
        #[serde(rename = "mistake")]
        message: String,
    },
    Lockout {
        source: String,
        #[serde(rename = "lockout")]
        text: String,
    },
}

pub fn predict_reload_failure(inputs: &Inputs) -> Result<Option<ReloadFailure>, Unknown> {
    let server = parse_dump(inputs)?;
    if let Some(error) = server.find_config_error() {
        return Ok(Some(ReloadFailure::InvalidLine {
            source: error.source.to_string(),
            message: error.message,
        }));
    }
    let lockout = server.evaluate_for_user(&server.user)?.find_lockout()?;
    Ok(lockout.map(|setting| ReloadFailure::Lockout {
        source: setting.source.to_string(),
        text: setting.to_string(),
    }))
}

/// The directives that block root's key, and the lines that would override them.
#[derive(Serialize)]
pub struct RootAccess {
    #[serde(rename = "permit")]
    permit_root_login: Option<ConfigLine>,
    #[serde(rename = "obstacles")]
    blockers: Vec<ConfigLine>,
    #[serde(rename = "remedy")]
    override_lines: Option<String>,
    #[serde(rename = "remedy_file")]
    override_file: Option<String>,
    #[serde(rename = "remedy_match")]
    override_criteria: &'static str,
}

pub fn evaluate_root_access(inputs: &Inputs) -> Result<RootAccess, Unknown> {
    let server = parse_dump(inputs)?;
    let settings = server.evaluate_for_user("root")?;
    let blockers = settings.find_blockers()?;
    let masked_password = settings.find_masked_root_password(&blockers);
    let overridden = || blockers.iter().chain(&masked_password);
    let lines: Option<Vec<_>> = overridden()
        .map(|blocker| blocker.override_line.clone())
        .collect();
    // Outside a Match block, PubkeyAuthentication would apply to every account.
    let needs_match = |blocker: &BlockingDirective| {
        blocker.setting.in_match || blocker.setting.keyword == "PubkeyAuthentication"
    };
    let match_file = server
        .find_first_match_file()
        .filter(|_| overridden().any(needs_match));
    Ok(RootAccess {
        permit_root_login: settings
            .get_setting("PermitRootLogin")
            .ok()
            .as_ref()
            .map(Into::into),
        blockers: blockers
            .iter()
            .map(|blocker| (&blocker.setting).into())
            .collect(),
        override_lines: lines
            .filter(|lines| !lines.is_empty())
            .map(|lines| lines.join("\n")),
        override_file: match_file.or(server.get_main_file()).map(str::to_owned),
        override_criteria: if match_file.is_some() {
            "User root"
        } else {
            ""
        },
    })
}

pub fn has_root_key(inputs: &Inputs) -> Result<bool, Unknown> {
    parse_dump(inputs)?
        .evaluate_for_user("root")?
        .has_root_key()
}

pub fn find_root_key_file(inputs: &Inputs) -> Result<Option<String>, Unknown> {
    parse_dump(inputs)?
        .evaluate_for_user("root")?
        .find_root_key_file()
}

#[derive(Serialize)]
pub struct SftpStatus {
    #[serde(rename = "works")]
    is_available: bool,
    line: Option<ConfigLine>,
}

pub fn evaluate_sftp(inputs: &Inputs) -> Result<SftpStatus, Unknown> {
    let server = parse_dump(inputs)?;
    let (is_available, setting) = match server.evaluate_for_user(&server.user)?.evaluate_sftp()? {
        Sftp::Available(setting) => (true, Some(setting)),
        Sftp::ProgramMissing(setting) => (false, Some(setting)),
        Sftp::NotConfigured => (false, None),
    };
    Ok(SftpStatus {
        is_available,
        line: setting.as_ref().map(Into::into),
    })
}

/// Returns the line that lets root or the SSH user log in with an empty password.
pub fn find_empty_passwords(inputs: &Inputs) -> Result<Option<ConfigLine>, Unknown> {
    let server = parse_dump(inputs)?;
    for user in ["root", &server.user] {
        if let Some(setting) = server.evaluate_for_user(user)?.find_empty_passwords()? {
            return Ok(Some((&setting).into()));
        }
    }
    Ok(None)
}

pub fn has_strict_modes(inputs: &Inputs) -> Result<bool, Unknown> {
    let server = parse_dump(inputs)?;
    let settings = server.evaluate_for_user(&server.user)?;
    Ok(settings.get_setting("StrictModes")?.has_value("yes"))
}

#[derive(Serialize)]
pub struct HostKeyFile {
    path: String,
    is_empty: bool,
}

pub fn list_host_keys(inputs: &Inputs) -> Result<Vec<HostKeyFile>, Unknown> {
    let server = parse_dump(inputs)?;
    let settings = server.evaluate_for_user(&server.user)?;
    let keys = settings.list_host_keys()?.into_iter();
    Ok(keys
        .map(|(path, kind)| HostKeyFile {
            path,
            is_empty: kind == "empty",
        })
        .collect())
}

/// A kind of algorithm of which the server and a client have none in common.
#[derive(Serialize)]
pub struct AlgorithmGap {
    keyword: String,
    source: String,
    is_default: bool,
    #[serde(rename = "add")]
    algorithm_to_add: Option<String>,
    lacks_key: bool,
}

/// The input `client` lists each kind's algorithms, the strongest first.
pub fn find_algorithm_gaps(inputs: &Inputs) -> Result<Vec<AlgorithmGap>, Unknown> {
    use AlgorithmKind::{Cipher, HostKey, KeyExchange, Mac, UserKey};
    let (server, client) = (parse_dump(inputs)?, get_input(inputs, "client")?);
    let settings = server.evaluate_for_user(&server.user)?;
    let mut gaps = Vec::new();
    for kind in [KeyExchange, HostKey, Cipher, Mac, UserKey] {
        let supported = client.field(kind.to_keyword());
        let supported: Vec<_> = supported
            .elements()
            .iter()
            .filter_map(Value::as_str)
            .collect();
        gaps.extend(find_gap(&settings, kind, &supported)?);
    }
    Ok(gaps)
}

fn find_gap(
    settings: &UserSettings<'_>,
    kind: AlgorithmKind,
    supported: &[&str],
) -> Result<Option<AlgorithmGap>, Unknown> {
    let (enabled, source) = settings.list_algorithms(kind)?;
    let mut usable = supported.to_vec();
    if kind == AlgorithmKind::HostKey {
        let key_types = settings.list_host_key_types()?;
        usable.retain(|name| key_types.contains(name));
    }
    let is_any_enabled = |names: &[&str]| names.iter().any(|name| enabled.contains(name));
    // `ssh-keygen -A` generates a key for the strongest algorithm.
    let candidates = if usable.is_empty() {
        &supported[..supported.len().min(1)]
    } else {
        &usable
    };
    Ok((!is_any_enabled(&usable)).then(|| AlgorithmGap {
        // Every release accepts the older keyword.
        keyword: kind
            .to_keyword()
            .replace("AcceptedAlgorithms", "AcceptedKeyTypes"),
        source: source.to_string(),
        is_default: source == Source::Default,
        algorithm_to_add: candidates
            .first()
            .filter(|_| !is_any_enabled(candidates))
            .map(ToString::to_string),
        lacks_key: usable.is_empty(),
    }))
}
