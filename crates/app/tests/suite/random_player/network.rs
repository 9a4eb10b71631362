//! A network to a real server on loopback, on which nothing moves until it is told to.
//!
//! A request is answered before the next goes out, and a stream is read until it has caught up with the server. So
//! nothing depends on which thread is faster.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::rc::Rc;
use std::time::Duration;

use masmorra_core::Rng;
use masmorra_online::{MISSING_EVENT, State};
use masmorra_scene::{Inbox, Network, Request};
use masmorra_server::{Options, Server};

use crate::files::Folder;

/// The address that the app knows. Every request goes to the test's own server instead.
pub(super) const SITE: &str = "https://example.org/";
const ID_DIGITS: usize = 20;
/// Only turns a hang into a failure.
const READ_TIMEOUT: Duration = Duration::from_secs(120);

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Condition {
    Up,
    /// Every connection fails at once.
    Down,
    /// Requests reach the server, but nothing comes back and no connection closes.
    Silent,
}

pub(super) struct SteppedNetwork {
    condition: Condition,
    /// It starts with the first request.
    server: Option<(Server, Folder)>,
    queue: Rc<RefCell<Vec<Sent>>>,
    streams: Vec<Stream>,
    /// The requests whose answers a silent network has swallowed.
    unanswered: Vec<Inbox>,
    /// The server's states by id, as far as they have been read since they last changed.
    states: BTreeMap<String, Option<State>>,
    /// The tabs to which something has come since the last delivery.
    receivers: BTreeSet<usize>,
    rng: Rng,
}

/// A tab's end of the network.
pub(super) struct TabNetwork {
    tab: usize,
    queue: Rc<RefCell<Vec<Sent>>>,
    rng: Rng,
}

struct Sent {
    tab: usize,
    request: Request,
    inbox: Inbox,
}

struct Stream {
    tab: usize,
    inbox: Inbox,
    reader: BufReader<TcpStream>,
    /// For each game that it follows, the last that was passed on.
    versions: BTreeMap<String, Version>,
}

/// What a stream has told of a game, from the earliest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Version {
    Unknown,
    Revision(u64),
    Missing,
}

impl SteppedNetwork {
    pub(super) fn new(rng: Rng) -> Self {
        Self {
            condition: Condition::Up,
            server: None,
            queue: Rc::default(),
            streams: Vec::new(),
            unanswered: Vec::new(),
            states: BTreeMap::new(),
            receivers: BTreeSet::new(),
            rng,
        }
    }

    pub(super) fn for_tab(&mut self, tab: usize) -> TabNetwork {
        TabNetwork { tab, queue: Rc::clone(&self.queue), rng: Rng::new(self.rng.bits()) }
    }

    pub(super) fn is_up(&self) -> bool {
        self.condition == Condition::Up
    }

    pub(super) fn has_one_stream_per_tab(&self) -> bool {
        let tabs = BTreeSet::from_iter(self.streams.iter().map(|stream| stream.tab));
        tabs.len() == self.streams.len()
    }

    pub(super) fn set_condition(&mut self, condition: Condition) {
        self.condition = condition;
        match condition {
            Condition::Up => {}
            Condition::Down => self.cut_streams(),
            Condition::Silent => self.unanswered.extend(self.streams.drain(..).map(|stream| stream.inbox)),
        }
    }

    /// The next request meets a server that has no games.
    pub(super) fn replace_server(&mut self) {
        self.cut_streams();
        self.server = None;
        self.states.clear();
    }

    /// A game as the server has it, whatever the tabs' network is like.
    pub(super) fn state(&mut self, id: &str) -> Option<State> {
        if !self.states.contains_key(id) {
            let request = Request { url: format!("{SITE}api/games/{id}"), bearer_token: None, body: None };
            let (status, reader) = self.connect(&request);
            assert!([200, 404].contains(&status), "a game's state is answered with {status}");
            self.states.insert(id.to_owned(), serde_json::from_str(&rest(reader)).ok());
        }
        self.states[id].clone()
    }

    /// Gives the status and the body of the answer, whatever the tabs' network is like.
    pub(super) fn post(&mut self, request: &Request) -> (u16, String) {
        for id in game_ids(request) {
            self.states.remove(&id);
        }
        let (status, reader) = self.connect(request);
        (status, rest(reader))
    }

    pub(super) fn send_heartbeats(&mut self) {
        for stream in &self.streams {
            stream.inbox.push(b":\n\n");
            self.receivers.insert(stream.tab);
        }
    }

    /// Carries out the tabs' requests, and brings their streams up to date. Gives the tabs that got anything.
    pub(super) fn deliver(&mut self) -> BTreeSet<usize> {
        for sent in self.queue.take() {
            match self.condition {
                Condition::Up => {
                    self.receivers.insert(sent.tab);
                    self.answer(sent);
                }
                Condition::Down => {
                    self.receivers.insert(sent.tab);
                }
                Condition::Silent => {
                    if sent.request.body.is_some() {
                        self.post(&sent.request);
                    }
                    self.unanswered.push(sent.inbox);
                }
            }
        }
        let mut streams = std::mem::take(&mut self.streams);
        streams.retain_mut(|stream| stream.inbox.is_wanted() && self.catch_up(stream));
        self.streams = streams;
        std::mem::take(&mut self.receivers)
    }

    fn answer(&mut self, Sent { tab, mut request, inbox }: Sent) {
        if let Some(body) = &mut request.body {
            // The seed draws the lot, in the server's place.
            *body = body.replace(r#""random""#, self.rng.pick(&[r#""a""#, r#""b""#]).unwrap());
            let (status, answer) = self.post(&request);
            inbox.set_status(status);
            inbox.push(answer.as_bytes());
            return;
        }
        let (status, reader) = self.connect(&request);
        inbox.set_status(status);
        if status == 200 {
            let versions = game_ids(&request).into_iter().map(|id| (id, Version::Unknown)).collect();
            self.streams.push(Stream { tab, inbox, reader, versions });
        } else {
            inbox.push(rest(reader).as_bytes());
        }
    }

    /// Says whether the stream is still open.
    fn catch_up(&mut self, stream: &mut Stream) -> bool {
        for id in Vec::from_iter(stream.versions.keys().cloned()) {
            let latest = self.state(&id).map_or(Version::Missing, |state| Version::Revision(state.revision));
            while stream.versions[&id] < latest {
                let Some(event) = next_event(&mut stream.reader) else {
                    self.receivers.insert(stream.tab);
                    return false;
                };
                let Some((id, version)) = version_in(&event) else { continue };
                // A state that tells only of who is connected comes whenever the server notices, and is left out.
                if stream.versions[&id] < version {
                    stream.versions.insert(id, version);
                    stream.inbox.push(event.as_bytes());
                    self.receivers.insert(stream.tab);
                }
            }
        }
        true
    }

    fn cut_streams(&mut self) {
        self.receivers.extend(self.streams.drain(..).map(|stream| stream.tab));
    }

    /// Gives the status, and the answer from its body on. In HTTP/1.0 that is not cut into chunks.
    fn connect(&mut self, request: &Request) -> (u16, BufReader<TcpStream>) {
        let (server, _) = self.server.get_or_insert_with(|| {
            let data = Folder::new();
            (Server::start(&Options::with_data(&data.path(""))).unwrap(), data)
        });
        let path = request.url.strip_prefix(SITE).expect("a page asks only its own site");
        let method = if request.body.is_some() { "POST" } else { "GET" };
        let body = request.body.as_deref().unwrap_or_default();
        let mut head = format!("{method} /{path} HTTP/1.0\r\ncontent-length: {}\r\n", body.len());
        if let Some(token) = &request.bearer_token {
            head += &format!("authorization: Bearer {token}\r\n");
        }
        let mut connection = TcpStream::connect(server.address()).unwrap();
        connection.set_read_timeout(Some(READ_TIMEOUT)).unwrap();
        connection.write_all(format!("{head}\r\n{body}").as_bytes()).unwrap();

        let mut reader = BufReader::new(connection);
        let status = next_line(&mut reader).split(' ').nth(1).unwrap().parse().unwrap();
        while !next_line(&mut reader).is_empty() {}
        (status, reader)
    }
}

impl Network for TabNetwork {
    fn send(&mut self, request: Request, inbox: Inbox) {
        self.queue.borrow_mut().push(Sent { tab: self.tab, request, inbox });
    }

    fn random_bytes(&mut self) -> [u8; 16] {
        std::array::from_fn(|_| self.rng.bits() as u8)
    }
}

fn game_ids(request: &Request) -> Vec<String> {
    let words = request.url.split(|letter: char| !letter.is_ascii_hexdigit());
    words.filter(|word| word.len() == ID_DIGITS).map(str::to_owned).collect()
}

fn next_line(reader: &mut BufReader<TcpStream>) -> String {
    reader.lines().next().expect("the server has closed the connection early").unwrap()
}

fn rest(mut reader: BufReader<TcpStream>) -> String {
    let mut text = String::new();
    reader.read_to_string(&mut text).unwrap();
    text
}

/// With the blank line that ends it. `None` if the stream has ended.
fn next_event(reader: &mut BufReader<TcpStream>) -> Option<String> {
    let mut event = String::new();
    while !event.ends_with("\n\n") {
        if reader.read_line(&mut event).unwrap() == 0 {
            return None;
        }
    }
    Some(event)
}

/// The id of the game that an event is about, and what it says of that. A heartbeat has neither.
fn version_in(event: &str) -> Option<(String, Version)> {
    let data = event.lines().find_map(|line| line.strip_prefix("data: "))?;
    if event.starts_with(&format!("event: {MISSING_EVENT}")) {
        return Some((data.to_owned(), Version::Missing));
    }
    let state: State = serde_json::from_str(data).unwrap();
    Some((state.id.to_string(), Version::Revision(state.revision)))
}
