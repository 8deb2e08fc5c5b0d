//! Connects an ssh client to a temporary `sshd -i` through an SSH session.
//!
//! The client's ProxyCommand is a pair of FIFOs that this process relays. So the trial opens no
//! port on either machine, and needs no TCP forwarding, route or jump host of its own.

use std::fs::File;
use std::future::pending;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use tokio::io::{AsyncReadExt, AsyncWriteExt, copy};
use tokio::net::unix::pipe::{Receiver, Sender};
use tokio::process::Command;

use super::interactive::{is_pty_denied, request_pty};
use crate::fix::access::Access;
use crate::fix::shell::{Shell, join_arguments};
use crate::ssh::{Channel, Connection, PromptMode, Target};

/// It opens the server's FIFO before it sends a byte, which `relay` depends on. It closes
/// ssh's stderr, which is read until EOF.
const PROXY_SCRIPT: &str =
    r#"exec 2>/dev/null 3<"$0/from-server"; cat <&3 & exec cat >"$0/to-server""#;

/// Runs `sshd_command` as root, logs in to it as `client`, and runs a shell with and without a
/// pseudo-terminal.
pub async fn log_in_through(
    sshd_command: &str,
    client: &Target,
    access: &Access<'_>,
) -> Result<()> {
    let second_connection;
    let shell = match Shell::start(access.connection, access.timeout).await {
        Ok(shell) => shell,
        // With `MaxSessions 1`, the main shell has the connection's only session.
        Err(_) => {
            let attempt = Connection::open_without_master(
                access.target,
                access.timeout,
                PromptMode::select(1),
            );
            second_connection = attempt
                .await
                .connection
                .context("cannot open a second SSH session for the test")?;
            Shell::start(&second_connection, access.timeout).await?
        }
    };

    let (channel, banner) = shell
        .exec_as_root(sshd_command, access.sudo_password, &access.target.name)
        .await?;

    let directory = tempfile::Builder::new()
        .prefix("jetson-doctor.")
        .tempdir()?;
    let [to_server, from_server] =
        ["to-server", "from-server"].map(|name| directory.path().join(name));
    let status = Command::new("mkfifo")
        .args(["-m", "600"])
        .args([&to_server, &from_server])
        .status()
        .await;
    ensure!(
        status.context("cannot start mkfifo")?.success(),
        "cannot create FIFOs in {}",
        directory.path().display()
    );
    // Opening for both reading and writing does not wait for the peer.
    let open = |path| File::options().read(true).write(true).open(path);
    let (receiver, sender) = (
        Receiver::from_file(open(&to_server)?)?,
        Sender::from_file(open(&from_server)?)?,
    );

    let client = redirect_client(client, directory.path());
    tokio::select! {
        result = log_in(&client, access) => result,
        () = relay(channel, &banner, receiver, sender) => unreachable!("the relay runs until it is dropped"),
    }
}

async fn log_in(client: &Target, access: &Access<'_>) -> Result<()> {
    let timeout = access.timeout;
    let connection = Connection::open_without_master(client, timeout, PromptMode::select(1))
        .await
        .connection?;
    let no_shell = "the login succeeded, but no shell started";
    let has_pty = request_pty(&connection, timeout).await.context(no_shell)?;
    Shell::start_with_retry(&connection, timeout)
        .await
        .context(no_shell)?;
    ensure!(
        has_pty || is_pty_denied(access.target, timeout).await,
        "sshd would deny a pseudo-terminal, which interactive sessions need"
    );
    Ok(())
}

/// Returns `client` with its transport replaced. Its host name, keys and algorithms stay in effect.
fn redirect_client(client: &Target, fifo_directory: &Path) -> Target {
    let proxy = join_arguments(["sh", "-c", PROXY_SCRIPT, &fifo_directory.to_string_lossy()])
        .replace('%', "%%");
    let mut ssh_arguments = vec![
        format!("-oProxyCommand={proxy}"),
        "-oProxyUseFdpass=no".to_owned(),
        "-oUpdateHostKeys=no".to_owned(),
    ];
    // ssh rejects -J after a ProxyCommand.
    let mut arguments = client.ssh_arguments.iter();
    while let Some(argument) = arguments.next() {
        match argument.strip_prefix("-J") {
            Some("") => drop(arguments.next()),
            Some(_) => {}
            None => ssh_arguments.push(argument.clone()),
        }
    }
    Target {
        ssh_arguments,
        ..client.clone()
    }
}

/// Never returns. I/O errors are ignored, because the client reports the closed connection.
async fn relay(
    channel: Channel<'_>,
    banner: &[u8],
    mut from_client: Receiver,
    mut to_client: Sender,
) {
    let Channel {
        mut stdin,
        mut stdout,
        ..
    } = channel;
    // Closing `to_client` signals EOF only once the proxy has opened its FIFO.
    let first_byte = from_client.read_u8().await;
    let upload = async {
        stdin.write_u8(first_byte?).await?;
        copy(&mut from_client, &mut stdin).await
    };
    let download = async move { copy(&mut banner.chain(&mut stdout), &mut to_client).await };
    let _ = tokio::join!(upload, download);
    pending().await
}
