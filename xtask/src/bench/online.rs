//! Many games at once on one server, over loopback. The players run on one thread of the same machine.

use std::io::{BufRead, BufReader as LineReader};
use std::net::SocketAddr;
use std::process::{Command, Stdio};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use masmorra_core::{Game, Rng, Seat, Status};
use masmorra_ghosts::{Action, Ghosts, Setup};
use serde_json::{Value, json};
use tokio::io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader};
use tokio::net::TcpStream;
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep_until};

use super::common::{masmorra, millis};
use crate::workspace;

const GAMES: [u32; 2] = [2000, 4000];
const PACE: Duration = Duration::from_secs(2);
/// About as many as a game between people has.
const ACTIONS: usize = 45;
/// The time over which the games are made. Each begins at once.
const RAMP: Duration = Duration::from_secs(10);

pub(super) fn run() -> Result<()> {
    rlimit::increase_nofile_limit(u64::MAX)?;
    GAMES.into_iter().try_for_each(measure)
}

fn measure(games: u32) -> Result<()> {
    // The temporary folder may be in memory, where a commit costs nothing.
    let data = tempfile::tempdir_in(workspace::root().join("target"))?;
    let mut server = Command::new(masmorra()?.with_file_name("masmorra-server"))
        .args(["--listen", "127.0.0.1:0", "--games-per-hour", "100000", "--data"])
        .arg(data.path())
        .stdout(Stdio::piped())
        .spawn()?;
    let line =
        LineReader::new(server.stdout.take().context("no output")?).lines().next().context("no server")??;
    let address = line.trim_start_matches("listening on http://").trim_end_matches('/').parse()?;

    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let start = Instant::now();
    let delays = runtime.block_on(play_all(address, games));
    let usage = usage(server.id());
    server.kill()?;
    server.wait()?;

    let mut delays = delays?;
    let (megabytes, busy) = usage?;
    delays.sort();
    let percentile = |percent: usize| millis(delays[(delays.len() - 1) * percent / 100]);
    println!(
        "  {games} games, {} actions: median {:.1} ms, 99th percentile {:.1} ms, worst {:.0} ms; {megabytes:.0} MB, {:.2} cores",
        delays.len(),
        percentile(50),
        percentile(99),
        percentile(100),
        busy.as_secs_f64() / start.elapsed().as_secs_f64(),
    );
    Ok(())
}

/// The process's peak resident megabytes, and its processor time.
fn usage(pid: u32) -> Result<(f64, Duration)> {
    let status = std::fs::read_to_string(format!("/proc/{pid}/status")).context("this part needs Linux")?;
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).context("no memory figure")?;
    let kibibytes: f64 = peak.trim().trim_end_matches(" kB").parse()?;
    let stat = std::fs::read_to_string(format!("/proc/{pid}/stat"))?;
    // The 14th and 15th fields are the user's and the system's time, in hundredths of a second.
    let ticks = stat.split(' ').skip(13).take(2).map(str::parse::<u64>).sum::<Result<u64, _>>()?;
    Ok((kibibytes * 1024.0 / 1e6, Duration::from_millis(10 * ticks)))
}

async fn play_all(address: SocketAddr, games: u32) -> Result<Vec<Duration>> {
    let scripts: Vec<_> = (0..games).map(|seed| random_game(seed.into())).collect();
    let start = Instant::now();
    let mut playing = JoinSet::new();
    for (index, script) in (0..).zip(scripts) {
        playing.spawn(play(address, script, start + RAMP * index / games));
    }
    let mut delays = Vec::new();
    while let Some(played) = playing.join_next().await {
        delays.extend(played??);
    }
    Ok(delays)
}

fn random_game(seed: u64) -> Vec<(Seat, Action)> {
    let mut game = Ghosts::new(&Setup::default());
    let mut rng = Rng::new(seed);
    let mut script = Vec::new();
    while let Status::ToAct(seat) = game.status()
        && script.len() < ACTIONS
    {
        let action = rng.pick(&game.legal_actions()).expect("the player to act has an action");
        game.play(action, drop).expect("it is legal");
        script.push((seat, action));
    }
    script
}

/// Each delay is from when the action was due, so that a late sender hides nothing.
async fn play(address: SocketAddr, script: Vec<(Seat, Action)>, start: Instant) -> Result<Vec<Duration>> {
    sleep_until(start).await;
    let mut senders = [Connection::open(address).await?, Connection::open(address).await?];
    let made = senders[0].post("", "", json!({ "name": "Ana", "seat": "a" })).await?;
    let game = format!("/{}", made["id"].as_str().context("no id")?);
    let joined = senders[1].post(&format!("{game}/join"), "", json!({ "name": "Rui" })).await?;
    let tokens = [&made, &joined].map(|seated| seated["token"].as_str().unwrap_or_default());
    let mut streams = [Connection::open(address).await?, Connection::open(address).await?];
    for (stream, token) in streams.iter_mut().zip(tokens) {
        stream.send(&format!("GET /api/games{game}/events"), token, "").await?;
    }

    let mut delays = Vec::new();
    for (index, (seat, action)) in script.into_iter().enumerate() {
        let due = start + PACE * (index as u32 + 1);
        sleep_until(due).await;
        let own = seat as usize;
        let other = seat.other() as usize;
        let body = json!({ "index": index, "action": action.to_string() }).to_string();
        senders[own].send(&format!("POST /api/games{game}/actions"), tokens[own], &body).await?;
        // Joining was the first revision.
        let mark = format!("\"revision\":{},", index + 2);
        streams[other].skip_to(&mark).await?;
        delays.push(due.elapsed());
        streams[own].skip_to(&mark).await?;
        senders[own].answer().await?;
    }
    Ok(delays)
}

struct Connection(BufReader<TcpStream>);

impl Connection {
    async fn open(address: SocketAddr) -> Result<Self> {
        let stream = TcpStream::connect(address).await?;
        stream.set_nodelay(true)?;
        Ok(Self(BufReader::new(stream)))
    }

    async fn send(&mut self, request: &str, token: &str, body: &str) -> Result<()> {
        let headers =
            format!("host: localhost\r\nauthorization: Bearer {token}\r\ncontent-length: {}", body.len());
        Ok(self.0.write_all(format!("{request} HTTP/1.1\r\n{headers}\r\n\r\n{body}").as_bytes()).await?)
    }

    async fn post(&mut self, path: &str, token: &str, body: Value) -> Result<Value> {
        self.send(&format!("POST /api/games{path}"), token, &body.to_string()).await?;
        Ok(serde_json::from_slice(&self.answer().await?)?)
    }

    async fn answer(&mut self) -> Result<Vec<u8>> {
        let status = self.skip_to("HTTP/1.1").await?;
        ensure!(status.contains(" 20"), "the server answered {status}");
        let length = self.skip_to("content-length:").await?;
        while self.line().await? != "\r\n" {}
        let mut body = vec![0; length.trim_start_matches("content-length:").trim().parse()?];
        self.0.read_exact(&mut body).await?;
        Ok(body)
    }

    /// The next line that has these words.
    async fn skip_to(&mut self, words: &str) -> Result<String> {
        loop {
            let line = self.line().await?;
            if line.contains(words) {
                return Ok(line);
            }
        }
    }

    async fn line(&mut self) -> Result<String> {
        let mut line = String::new();
        ensure!(self.0.read_line(&mut line).await? > 0, "the server closed a connection");
        Ok(line)
    }
}
