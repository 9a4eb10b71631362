//! A server on loopback, behind a proxy that can drop, delay and repeat what passes.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{Shutdown, SocketAddr, TcpListener, TcpStream};
use std::sync::{Arc, Mutex};
use std::thread::{sleep, spawn};
use std::time::Duration;

use masmorra_core::Rng;
use masmorra_server::{Options, Server};

use crate::files::Folder;

pub(crate) struct ProxiedServer {
    /// It stays the same when the server is started again.
    pub(crate) url: String,
    data: Folder,
    games_per_hour: u32,
    server: Option<Server>,
    route: Arc<Mutex<Route>>,
}

#[derive(Default)]
struct Route {
    upstream: Option<SocketAddr>,
    /// With it, every second request or so meets a fault.
    chaos: Option<Rng>,
}

#[derive(Clone, Copy, PartialEq)]
enum Fault {
    DropRequest,
    DropAnswer,
    /// The connection is left open, and nothing more comes.
    Stall {
        after_bytes: u64,
    },
    Cut {
        after_bytes: u64,
    },
    Delay(Duration),
    /// A copy reaches the server after this delay.
    Repeat(Duration),
}

impl ProxiedServer {
    pub(crate) fn new() -> Self {
        Self::allowing(1000)
    }

    pub(crate) fn allowing(games_per_hour: u32) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let url = format!("http://{}/", listener.local_addr().unwrap());
        let mut proxied =
            Self { url, data: Folder::new(), games_per_hour, server: None, route: Arc::default() };
        let route = Arc::clone(&proxied.route);
        spawn(move || {
            for client in listener.incoming().flatten() {
                let (upstream, fault) = route.lock().unwrap().next();
                spawn(move || forward(client, upstream?, fault).ok());
            }
        });
        proxied.start();
        proxied
    }

    pub(crate) fn start(&mut self) {
        let options =
            Options { games_per_hour: self.games_per_hour, ..Options::with_data(&self.data.path("")) };
        let server = Server::start(&options).unwrap();
        self.route.lock().unwrap().upstream = Some(server.address());
        self.server = Some(server);
    }

    /// Cuts all its connections, with no word to their clients.
    pub(crate) fn stop(&mut self) {
        self.route.lock().unwrap().upstream = None;
        self.server = None;
    }

    /// Returns the folder with the games that it had.
    pub(crate) fn restart_with_no_games(&mut self) -> Folder {
        self.restart_with(Folder::new())
    }

    /// Returns the folder that it had before.
    pub(crate) fn restart_with(&mut self, data: Folder) -> Folder {
        self.stop();
        let before = std::mem::replace(&mut self.data, data);
        self.start();
        before
    }

    /// A copy of its games as they are now. Its connections are cut meanwhile.
    pub(crate) fn backup(&mut self) -> Folder {
        self.stop();
        let backup =
            Folder::new().with("games.sqlite", std::fs::read(self.data.path("games.sqlite")).unwrap());
        self.start();
        backup
    }

    pub(crate) fn misbehave(&self, seed: u64) {
        self.route.lock().unwrap().chaos = Some(Rng::new(seed));
    }
}

impl Route {
    fn next(&mut self) -> (Option<SocketAddr>, Option<Fault>) {
        let fault = self.chaos.as_mut().and_then(|rng| {
            let (after_bytes, time) = (rng.below(3000), Duration::from_millis(rng.below(300)));
            let faults = [
                Fault::DropRequest,
                Fault::DropAnswer,
                Fault::Stall { after_bytes },
                Fault::Cut { after_bytes },
                Fault::Delay(time),
                Fault::Repeat(time),
            ];
            let fault = rng.pick(&faults);
            if rng.chance(1, 2) { fault } else { None }
        });
        (self.upstream, fault)
    }
}

fn forward(mut client: TcpStream, upstream: SocketAddr, fault: Option<Fault>) -> io::Result<()> {
    let request = read_request(&client)?;
    let send = move || -> io::Result<TcpStream> {
        let mut server = TcpStream::connect(upstream)?;
        server.write_all(&request)?;
        Ok(server)
    };
    let mut passed_bytes = u64::MAX;
    match fault {
        Some(Fault::DropRequest) => return Ok(()),
        Some(Fault::DropAnswer) => return send()?.read_exact(&mut [0]),
        Some(Fault::Stall { after_bytes } | Fault::Cut { after_bytes }) => passed_bytes = after_bytes,
        Some(Fault::Delay(time)) => sleep(time),
        Some(Fault::Repeat(time)) => {
            let send = send.clone();
            spawn(move || {
                sleep(time);
                send()?.read_exact(&mut [0])
            });
        }
        None => {}
    }
    let server = send()?;
    io::copy(&mut (&server).take(passed_bytes), &mut client)?;
    server.shutdown(Shutdown::Both)?;
    if matches!(fault, Some(Fault::Stall { .. })) {
        sleep(Duration::from_secs(20));
    }
    Ok(())
}

/// It asks the server to close afterwards, so that each request has a connection, and a fault, of its own.
fn read_request(client: &TcpStream) -> io::Result<Vec<u8>> {
    let mut reader = BufReader::new(client);
    let (mut request, mut length) = (String::new(), 0);
    for line in reader.by_ref().lines() {
        let line = line?;
        if line.is_empty() {
            break;
        }
        length = line.strip_prefix("content-length: ").map_or(length, |number| number.parse().unwrap());
        request += &format!("{line}\r\n");
    }
    request += "connection: close\r\n\r\n";
    reader.take(length).read_to_string(&mut request)?;
    Ok(request.into_bytes())
}
