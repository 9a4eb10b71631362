//! The bodies of requests, sent to a real server on loopback. A line's first byte picks the request and the seat.
//! A line that begins with `?` is a stream's list of games instead, and its tokens and forwarded address too.
#![no_main]

use std::sync::LazyLock;
use std::thread;

use masmorra_fuzz::assert_printable;
use masmorra_server::{Options, Server};
use serde_json::Value;
use tempfile::TempDir;
use ureq::Agent;

const REQUESTS: [&str; 7] = ["", "join", "actions", "take-back", "resign", "rematch", "withdraw"];

static RIG: LazyLock<Rig> = LazyLock::new(Rig::start);

struct Rig {
    server: Server,
    agent: Agent,
    _data: TempDir,
}

// libFuzzer's alarm goes to the main thread, where it would interrupt a read.
libfuzzer_sys::fuzz_target!(|bytes: &[u8]| thread::scope(|scope| drop(scope.spawn(|| send_requests(bytes)))));

fn send_requests(bytes: &[u8]) {
    let (_, made) = RIG.post("", "", br#"{"seat":"a"}"#);
    let game = format!("/{}", text(&made["id"]));
    let (_, joined) = RIG.post(&format!("{game}/join"), "", b"{}");
    let tokens = [text(&made["token"]), text(&joined["token"])];

    for line in bytes.split(|&byte| byte == b'\n').take(20) {
        let Some((&choice, body)) = line.split_first() else { continue };
        if choice == b'?' {
            let list = String::from_utf8_lossy(body).replace("ID", &game[1..]).replace("TOKEN", tokens[0]);
            let status = RIG.open_stream(&list.replace(|letter: char| !letter.is_ascii_graphic(), " "));
            assert!([200, 413, 422].contains(&status), "{status}");
            continue;
        }
        let (request, seat) =
            (usize::from(choice) % REQUESTS.len(), usize::from(choice) / REQUESTS.len() % 2);
        let path = if request == 0 { String::new() } else { format!("{game}/{}", REQUESTS[request]) };
        let before = RIG.get(&game);
        let (status, answer) = RIG.post(&path, tokens[seat], &body[..body.len().min(4096)]);
        let after = RIG.get(&game);
        assert!(!tokens.iter().any(|token| after.contains(token)));
        if status >= 300 {
            assert!([401, 403, 409, 422].contains(&status), "{status} {answer}");
            assert_printable(text(&answer["error"]));
            assert_eq!(before, after);
        }
    }
}

impl Rig {
    fn start() -> Self {
        let data = tempfile::tempdir().unwrap();
        let server = Server::start(&Options {
            games_per_hour: u32::MAX,
            behind_proxy: true,
            ..Options::with_data(data.path())
        })
        .unwrap();
        let agent = Agent::config_builder().http_status_as_error(false).proxy(None).build().into();
        Self { server, agent, _data: data }
    }

    fn url(&self, path: &str) -> String {
        format!("http://{}/api/games{path}", self.server.address())
    }

    fn get(&self, path: &str) -> String {
        self.agent.get(self.url(path)).call().unwrap().into_body().read_to_string().unwrap()
    }

    /// The list's parts, between `|`, are the games, the tokens and the address.
    fn open_stream(&self, list: &str) -> u16 {
        let mut parts = list.split('|');
        let mut next_part = || parts.next().unwrap_or_default();
        let request = self
            .agent
            .get(format!("http://{}/api/events", self.server.address()))
            .query("games", next_part())
            .header("authorization", format!("Bearer {}", next_part()))
            .header("x-forwarded-for", next_part());
        request.call().unwrap().status().as_u16()
    }

    fn post(&self, path: &str, token: &str, body: &[u8]) -> (u16, Value) {
        let answer = self
            .agent
            .post(self.url(path))
            .header("authorization", format!("Bearer {token}"))
            .send(body)
            .unwrap();
        (answer.status().as_u16(), serde_json::from_reader(answer.into_body().into_reader()).unwrap())
    }
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap()
}
