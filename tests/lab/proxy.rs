//! A loopback TCP proxy that can add latency, freeze, or drop its connections.

use std::io::{self, Read, Write};
use std::net::{Ipv4Addr, Shutdown, TcpListener, TcpStream};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex, mpsc};
use std::thread;
use std::time::{Duration, Instant};

pub struct Proxy {
    pub port: u16,
    state: Arc<ProxyState>,
}

#[derive(Default)]
struct ProxyState {
    one_way_delay: Duration,
    is_frozen: AtomicBool,
    /// Keeps frozen connections open, even if the peer closes.
    sockets: Mutex<Vec<Arc<TcpStream>>>,
}

impl Proxy {
    pub fn start(server_port: u16, round_trip: Duration) -> Self {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap();
        let port = listener.local_addr().unwrap().port();
        let state = Arc::new(ProxyState {
            one_way_delay: round_trip / 2,
            ..ProxyState::default()
        });
        let shared = state.clone();
        thread::spawn(move || {
            for client in listener.incoming().flatten() {
                let state = shared.clone();
                thread::spawn(move || state.handle_client(client, server_port));
            }
        });
        Self { port, state }
    }

    /// Discards all further traffic without closing either socket, as when a cable is unplugged.
    pub fn freeze(&self) {
        self.state.is_frozen.store(true, Relaxed);
    }

    /// Closes the connections that are open now.
    pub fn drop_connections(&self) {
        for socket in self.state.sockets.lock().unwrap().drain(..) {
            let _ = socket.shutdown(Shutdown::Both);
        }
    }
}

impl ProxyState {
    fn handle_client(&self, client: TcpStream, port: u16) -> io::Result<()> {
        // TCP's own handshake takes one round trip.
        thread::sleep(self.one_way_delay * 2);
        let server = TcpStream::connect((Ipv4Addr::LOCALHOST, port))?;
        let ends = [client, server].map(Arc::new);
        for end in &ends {
            end.set_nodelay(true)?;
        }
        self.sockets.lock().unwrap().extend(ends.clone());
        thread::scope(|scope| {
            scope.spawn(|| self.forward_bytes(&ends[0], &ends[1]));
            self.forward_bytes(&ends[1], &ends[0]);
        });
        if !self.is_frozen.load(Relaxed) {
            let is_other = |socket: &Arc<_>| !ends.iter().any(|end| Arc::ptr_eq(end, socket));
            self.sockets.lock().unwrap().retain(is_other);
        }
        Ok(())
    }

    /// Reads on a separate thread from the writes, so that the delay does not limit the bandwidth.
    fn forward_bytes(&self, mut source: &TcpStream, mut destination: &TcpStream) {
        let (sender, in_flight) = mpsc::channel::<(Instant, Vec<u8>)>();
        thread::scope(|scope| {
            scope.spawn(move || {
                for (delivery_time, bytes) in in_flight {
                    thread::sleep(delivery_time.saturating_duration_since(Instant::now()));
                    if !self.is_frozen.load(Relaxed) && destination.write_all(&bytes).is_err() {
                        break;
                    }
                }
                if !self.is_frozen.load(Relaxed) {
                    let _ = destination.shutdown(Shutdown::Write);
                }
            });
            let mut buffer = vec![0; 1 << 16];
            while let Ok(count @ 1..) = source.read(&mut buffer) {
                let _ = sender.send((
                    Instant::now() + self.one_way_delay,
                    buffer[..count].to_vec(),
                ));
            }
            drop(sender);
        });
    }
}
