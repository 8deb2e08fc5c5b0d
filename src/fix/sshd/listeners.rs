//! Compares the addresses that a configuration would listen on with the running sshd's sockets.

use std::collections::BTreeSet;
use std::net::{IpAddr, Ipv4Addr, SocketAddr};

use anyhow::{Context, Result, ensure};
use itertools::Itertools;

use super::effective::EffectiveConfig;

pub struct LiveListeners {
    pub addresses: BTreeSet<SocketAddr>,
    /// The parent process, systemd, owns the sockets. A reload then ignores Port and ListenAddress.
    is_socket_activated: bool,
}

impl LiveListeners {
    /// Parses the output of `list_sockets` in library.sh.
    pub fn parse(output: &str) -> Result<Self> {
        let has_inode = |owner: &str, inode: &str| {
            output
                .lines()
                .any(|line| line.split_once(' ') == Some((owner, inode)))
        };
        let mut listeners = Self {
            addresses: BTreeSet::new(),
            is_socket_activated: true,
        };
        for line in output.lines() {
            let columns: Vec<_> = line.split_whitespace().collect();
            if let [_, address, _, "0A", _, _, _, _, _, inode, ..] = columns[..]
                && has_inode("own", inode)
            {
                listeners.addresses.extend(parse_kernel_address(address));
                listeners.is_socket_activated &= has_inode("parent", inode);
            }
        }
        ensure!(
            !listeners.addresses.is_empty(),
            "cannot read the listening sockets of the running sshd from /proc"
        );
        Ok(listeners)
    }

    pub fn compare(&self, config: &EffectiveConfig) -> Result<()> {
        if self.is_socket_activated {
            return Ok(());
        }
        let mut configured: BTreeSet<_> = config
            .iter_values("listenaddress")
            .map(parse_listen_address)
            .try_collect()?;
        // sshd skips the default IPv6 listener if the kernel has no IPv6.
        configured.retain(|address| {
            let ipv4_wildcard = SocketAddr::from((Ipv4Addr::UNSPECIFIED, address.port()));
            let is_optional = address.is_ipv6()
                && address.ip().is_unspecified()
                && self.addresses.contains(&ipv4_wildcard);
            !is_optional || self.addresses.contains(address)
        });
        ensure!(
            configured == self.addresses,
            "sshd listens on {} and would then listen on {}",
            self.addresses.iter().join(", "),
            configured.iter().join(", ")
        );
        Ok(())
    }
}

/// /proc/net/tcp prints an address as 32-bit hexadecimal words in host byte order, which is
/// little-endian on every supported machine.
fn parse_kernel_address(text: &str) -> Option<SocketAddr> {
    let (address, port) = text.split_once(':')?;
    let mut bytes = u128::from_str_radix(address, 16).ok()?.to_be_bytes();
    bytes.chunks_mut(4).for_each(<[u8]>::reverse);
    let address = match address.len() {
        8 => IpAddr::from(*bytes.last_chunk::<4>()?),
        _ => IpAddr::from(bytes),
    };
    Some((address, u16::from_str_radix(port, 16).ok()?).into())
}

/// The kernel's table has no IPv6 zone, so it is ignored.
fn parse_listen_address(text: &str) -> Result<SocketAddr> {
    let parsed = text.rsplit_once(':').and_then(|(host, port)| {
        let address: IpAddr = host
            .trim_matches(['[', ']'])
            .split('%')
            .next()?
            .parse()
            .ok()?;
        Some(SocketAddr::new(address, port.parse().ok()?))
    });
    parsed.with_context(|| {
        format!("cannot compare the listen address {text} with those of the running sshd")
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    const IPV4: &str =
        "0: 00000000:0016 00000000:0000 0A 00000000:00000000 00:00000000 00000000 0 0 41 1";
    const IPV6: &str = "0: 000080FE000000000000000001000000:0016 0:0000 0A 00000000:00000000 00:00000000 00000000 0 0 42 1";

    fn is_accepted(owners: &str, addresses: &[&str]) -> bool {
        let config = addresses
            .iter()
            .map(|address| format!("listenaddress {address}"))
            .join("\n");
        let live = LiveListeners::parse(&format!("{owners}\n{IPV4}\n{IPV6}")).unwrap();
        live.compare(&EffectiveConfig::parse(&config)).is_ok()
    }

    #[test]
    fn listeners_must_be_equal() {
        assert!(is_accepted(
            "own 41\nown 42",
            &["[fe80::1%eth0]:22", "0.0.0.0:22"]
        ));
        assert!(!is_accepted("own 41\nown 42", &["0.0.0.0:22"]));
        assert!(!is_accepted("own 41", &["0.0.0.0:22", "0.0.0.0:2222"]));
    }

    #[test]
    fn the_default_ipv6_listener_may_be_absent() {
        assert!(is_accepted("own 41", &["[::]:22", "0.0.0.0:22"]));
        assert!(!is_accepted("own 41", &["[::]:22"]));
    }

    #[test]
    fn socket_activation_ignores_the_configured_listeners() {
        assert!(is_accepted("own 41\nparent 41", &["0.0.0.0:2222"]));
    }
}
