//! Running the server, and playing on it.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use masmorra_online::{RefusalCode, Refused};
use serde_json::{Value, json};
use tempfile::TempDir;

pub(crate) const PROGRAM: &str = env!("CARGO_BIN_EXE_masmorra-server");
/// A whole game, which A wins.
pub(crate) const WON_GAME: &str = "@d3 @a4 @d1 @b3 @c2 @c4 @e4 @a3 @a5 @b1 @a1 @a2 @e1 @e5 @c3 @d5 @e2 @b5 e5e4 \
    a1b1 b3c3 c3c2 b5a5 a4a5 a3a2 e2e1 c4b4 d1e1 a2b2 e1d1 +b @b3 d1e1 b3b2 a5a4 b2c2 a4b4 +r @b5 b4b5";

/// Dropping it kills the process.
pub(crate) struct Running {
    child: Child,
    pub(crate) address: String,
}

pub(crate) struct Answer {
    pub(crate) status: u16,
    pub(crate) head: String,
    pub(crate) body: String,
}

/// A game with Ana in seat A and Rui in B.
pub(crate) struct Match {
    pub(crate) id: String,
    pub(crate) a: String,
    pub(crate) b: String,
}

pub(crate) struct Events(BufReader<TcpStream>);

pub(crate) fn command(data: &Path, args: &[&str]) -> Command {
    let mut command = Command::new(PROGRAM);
    command.args(["--listen", "127.0.0.1:0", "--data"]).arg(data).args(args);
    command
}

/// A server with no games, and its folder.
pub(crate) fn fresh(args: &[&str]) -> (Running, TempDir) {
    let data = tempfile::tempdir().unwrap();
    (Running::start(command(data.path(), args)), data)
}

impl Running {
    pub(crate) fn start(mut command: Command) -> Self {
        let mut child = command.stdout(Stdio::piped()).spawn().unwrap();
        let mut line = String::new();
        BufReader::new(child.stdout.take().unwrap()).read_line(&mut line).unwrap();
        let address =
            line.trim_end().strip_prefix("listening on http://").and_then(|rest| rest.strip_suffix('/'));
        Self { address: address.unwrap_or_else(|| panic!("it said {line:?}")).to_owned(), child }
    }

    /// Sends a signal by its name, and gives the exit status.
    #[cfg(unix)]
    pub(crate) fn stop(mut self, signal: &str) -> Option<i32> {
        let kill = format!("kill -{signal} {}", self.child.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        self.child.wait().unwrap().code()
    }

    pub(crate) fn connect(&self) -> TcpStream {
        let stream = TcpStream::connect(&self.address).unwrap();
        stream.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
        stream
    }

    /// HTTP/1.0 has its answers come plain, with no chunks. `headers` are whole lines.
    pub(crate) fn send(&self, request: &str, headers: &str, body: &[u8]) -> TcpStream {
        let mut stream = self.connect();
        let head = format!("{request} HTTP/1.0\r\n{headers}content-length: {}\r\n\r\n", body.len());
        stream.write_all(&[head.as_bytes(), body].concat()).unwrap();
        stream
    }

    pub(crate) fn call(&self, request: &str, headers: &str, body: &[u8]) -> Answer {
        Answer::read(self.send(request, headers, body))
    }

    pub(crate) fn post(&self, path: &str, token: &str, body: Value) -> Answer {
        self.call(&format!("POST /api/games{path}"), &bearer(token), body.to_string().as_bytes())
    }

    pub(crate) fn state(&self, id: &str) -> Value {
        self.call(&format!("GET /api/games/{id}"), "", b"").ok()
    }

    pub(crate) fn watch(&self, id: &str, token: &str) -> Events {
        Events(BufReader::new(self.send(&format!("GET /api/games/{id}/events"), &bearer(token), b"")))
    }

    /// One stream for several games. Both lists have commas between their items.
    pub(crate) fn follow(&self, ids: &str, tokens: &str) -> Events {
        Events(BufReader::new(self.send(&format!("GET /api/events?games={ids}"), &bearer(tokens), b"")))
    }

    pub(crate) fn new_match(&self) -> Match {
        let made = self.post("", "", json!({ "variant": "standard", "name": "Ana", "seat": "a" })).ok();
        let id = text(&made["id"]);
        let joined = self.post(&format!("/{id}/join"), "", json!({ "name": "Rui" })).ok();
        Match { id, a: text(&made["token"]), b: text(&joined["token"]) }
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.child.kill().ok();
        self.child.wait().ok();
    }
}

impl Answer {
    pub(crate) fn read(mut stream: TcpStream) -> Self {
        let mut bytes = Vec::new();
        // A refusal may be followed by a reset, if some of the request was left unread.
        stream.read_to_end(&mut bytes).ok();
        let whole = String::from_utf8_lossy(&bytes);
        let (head, body) = whole.split_once("\r\n\r\n").unwrap_or_else(|| panic!("the answer is {whole:?}"));
        Self { status: head[9..12].parse().unwrap(), head: head.to_owned(), body: body.to_owned() }
    }

    #[track_caller]
    pub(crate) fn ok(&self) -> Value {
        assert!([200, 201].contains(&self.status), "{} {}", self.status, self.body);
        serde_json::from_str(&self.body).unwrap()
    }

    #[track_caller]
    pub(crate) fn is_refused(&self, status: u16, words: &str) {
        let body: Value = serde_json::from_str(&self.body).unwrap();
        assert!(self.status == status && text(&body["error"]).contains(words), "{} {body}", self.status);
        assert_ne!(serde_json::from_value::<Refused>(body).unwrap().code, RefusalCode::Unknown);
    }
}

impl Match {
    pub(crate) fn post(&self, server: &Running, request: &str, token: &str, body: Value) -> Answer {
        server.post(&format!("/{}/{request}", self.id), token, body)
    }

    /// Sends the next action of the won game, for whoever is to act.
    pub(crate) fn step(&self, server: &Running) -> Answer {
        let state = server.state(&self.id);
        let index = state["actions"].as_array().unwrap().len();
        let token = if state["to_act"] == "a" { &self.a } else { &self.b };
        let action = WON_GAME.split_whitespace().nth(index).unwrap();
        self.post(server, "actions", token, json!({ "index": index, "action": action }))
    }

    pub(crate) fn play(&self, server: &Running, count: usize) -> Value {
        for _ in 0..count {
            self.step(server).ok();
        }
        server.state(&self.id)
    }

    pub(crate) fn take_back(&self, server: &Running, token: &str, step: &str) -> Answer {
        let revision = &server.state(&self.id)["revision"];
        self.post(server, "take-back", token, json!({ "step": step, "revision": revision }))
    }
}

impl Events {
    pub(crate) fn status(&mut self) -> u16 {
        self.line()[9..12].parse().unwrap()
    }

    /// The next state, or `{"missing": ID}`.
    pub(crate) fn next(&mut self) -> Value {
        loop {
            let line = self.line();
            if line == "event: missing\n" {
                return json!({ "missing": self.line().strip_prefix("data:").unwrap().trim() });
            }
            if let Some(data) = line.strip_prefix("data:") {
                return serde_json::from_str(data).unwrap();
            }
        }
    }

    /// Waits for the stream's end.
    pub(crate) fn rest(self) -> String {
        std::io::read_to_string(self.0).unwrap()
    }

    fn line(&mut self) -> String {
        let mut line = String::new();
        assert_ne!(self.0.read_line(&mut line).unwrap(), 0, "the stream has ended");
        line
    }
}

pub(crate) fn bearer(token: &str) -> String {
    if token.is_empty() { String::new() } else { format!("authorization: Bearer {token}\r\n") }
}

pub(crate) fn text(value: &Value) -> String {
    value.as_str().unwrap().to_owned()
}
