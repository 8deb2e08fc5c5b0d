//! Evaluates sshd_config as sshd does, without root and without running `sshd -T`.
//!
//! [`PROBE`] runs on the board and prints the configuration with everything it includes.
//! [`Server::parse`] parses that text, and [`Server::evaluate_for_user`] returns the effective
//! settings of one user on the connection that ran the probe. Every result has its source line, or
//! is an [`Unknown`] that names what could not be read. The rules are those of OpenSSH 7.6 to 10.
//!
//! [`facts`] exposes the results to the checks.

mod access;
mod algorithms;
mod anonymize;
mod condition;
mod dump;
pub mod facts;
mod keywords;
mod pattern;
mod release;
mod settings;
mod tokenizer;
mod validate;

#[cfg(test)]
mod tests;

use access::{BlockingDirective, Sftp};
use algorithms::AlgorithmKind;
pub use anonymize::{USER_ALIAS, anonymize};
pub use condition::MatchContext;
pub use dump::{Connection, Server, Source};
pub use settings::{Setting, UserSettings};

use crate::expr::Unknown;

/// The POSIX sh script whose output [`Server::parse`] reads.
pub const PROBE: &str = include_str!("../../../checks/ssh/probe.sh");
