//! Our engine, speaking UGI. This thread reads and answers while another searches.

mod go;
mod output;
mod position;
mod search_thread;
mod table_resizer;

use std::io::{self, BufRead, Write};
use std::thread;

use masmorra_core::text::quoted;
use masmorra_core::{Game, Seat, Session, Status};
use masmorra_ghosts::{Ghosts, Limits, Outcome, Setup};
use strum::EnumString;

use self::go::SearchRequest;
use self::output::SharedOutput;
use self::search_thread::{SearchThread, Task};
use super::DEFAULT_HASH;
use masmorra_core::lines::{DecodedLine, LineReader};

/// Several times what `position` needs for the longest possible game.
const MAX_COMMAND_LENGTH: usize = 1 << 16;
const MAX_HASH: usize = 4096;
const MAX_THREADS: usize = 256;

/// The most that the engine uses, whatever it is asked for. The default holds nothing back.
#[derive(Clone, Copy, Debug)]
pub struct ResourceCaps {
    /// The transposition table, in mebibytes.
    pub hash: usize,
    /// The threads of a search.
    pub threads: usize,
    /// The depth of a search.
    pub depth: u32,
    /// The positions in a search.
    pub nodes: u64,
}

impl Default for ResourceCaps {
    fn default() -> Self {
        Self { hash: MAX_HASH, threads: MAX_THREADS, depth: u32::MAX, nodes: u64::MAX }
    }
}

/// Why [`serve`] stopped before `quit` or the end of its input. No line is such a reason.
#[derive(Debug, thiserror::Error)]
pub enum EngineServerError {
    /// The input failed.
    #[error(transparent)]
    Read(io::Error),
    /// The output failed.
    #[error(transparent)]
    Write(io::Error),
    /// The search thread could not be started.
    #[error(transparent)]
    Spawn(io::Error),
}

/// Answers commands until `quit` or the end of the input.
pub fn serve(
    input: impl BufRead,
    mut output: impl Write + Send,
    caps: ResourceCaps,
) -> Result<(), EngineServerError> {
    let output = SharedOutput::new(&mut output);
    thread::scope(|scope| {
        let search = SearchThread::spawn(scope, DEFAULT_HASH.min(caps.hash), &output)
            .map_err(EngineServerError::Spawn)?;
        let mut server =
            Server { session: Session::new(Setup::default()), limits: Limits::default(), caps, search };
        let served = server.answer_commands(input, &output);
        if served.is_err() {
            server.search.stop();
        }
        let searched = server.search.finish().map_err(EngineServerError::Write);
        served.and(searched)
    })
}

#[derive(Clone, Copy, EnumString)]
#[strum(ascii_case_insensitive)]
enum Command {
    Ugi,
    IsReady,
    UgiNewGame,
    SetOption,
    Position,
    Go,
    Stop,
    Query,
    Quit,
}

#[derive(EnumString)]
#[strum(ascii_case_insensitive)]
enum EngineOption {
    Variant,
    Hash,
    Threads,
    Level,
}

#[derive(EnumString)]
#[strum(ascii_case_insensitive)]
enum Query {
    P1Turn,
    GameOver,
    Result,
}

/// What a good line leads to.
enum Response {
    Nothing,
    Print(String),
    Quit,
}

struct Server<'scope> {
    session: Session<Ghosts>,
    /// What the options have set, to which each `go` adds its own.
    limits: Limits,
    caps: ResourceCaps,
    search: SearchThread<'scope>,
}

impl Server<'_> {
    fn answer_commands(
        &mut self,
        input: impl BufRead,
        output: &SharedOutput,
    ) -> Result<(), EngineServerError> {
        let mut reader = LineReader::new(input, MAX_COMMAND_LENGTH);
        while !self.search.has_failed() {
            let Some(line) = reader.read_line().map_err(EngineServerError::Read)? else { break };
            let reply = match self.handle_line(&line) {
                Ok(Response::Nothing) => continue,
                Ok(Response::Quit) => break,
                Ok(Response::Print(reply)) => reply,
                Err(cause) => format!("info string error: {cause}"),
            };
            output.write_line(&reply).map_err(EngineServerError::Write)?;
        }
        Ok(())
    }

    /// A bad line changes nothing. The error says what was wrong with it.
    fn handle_line(&mut self, line: &DecodedLine) -> Result<Response, String> {
        if line.is_truncated {
            return Err(format!("the line is longer than {MAX_COMMAND_LENGTH} bytes"));
        }
        if line.has_bad_bytes {
            return Err("the line is not UTF-8".to_owned());
        }
        let words: Vec<_> = line.text.split_whitespace().collect();
        let Some((&keyword, arguments)) = words.split_first() else { return Ok(Response::Nothing) };
        let command = keyword.parse().map_err(|_| format!("{} is no command", quoted(keyword)))?;
        if matches!(command, Command::Ugi | Command::IsReady | Command::UgiNewGame) && !arguments.is_empty() {
            return Err(format!("nothing may follow {}", quoted(keyword)));
        }
        self.execute(command, arguments)
    }

    fn execute(&mut self, command: Command, arguments: &[&str]) -> Result<Response, String> {
        match command {
            Command::Ugi => return Ok(Response::Print(identification())),
            Command::IsReady => {
                self.search.wait_unless_searching();
                return Ok(Response::Print("readyok".to_owned()));
            }
            Command::Query => {
                let answer = self.query(&arguments.join(" "))?;
                return Ok(Response::Print(format!("response {answer}")));
            }
            Command::Quit => {
                self.search.stop();
                return Ok(Response::Quit);
            }
            Command::UgiNewGame => self.new_game()?,
            Command::SetOption => self.set_option(arguments)?,
            Command::Position => {
                self.session = position::parse(arguments, self.session.record().setup.variant)?
            }
            Command::Go => self.go(arguments)?,
            Command::Stop => self.search.stop(),
        }
        Ok(Response::Nothing)
    }

    fn new_game(&mut self) -> Result<(), String> {
        self.search.send(Task::ClearTable)?;
        self.session =
            Session::new(Setup { variant: self.session.record().setup.variant, ..Setup::default() });
        // With one seed, a lower level would make the same mistakes in every game.
        self.limits.seed += 1;
        Ok(())
    }

    fn go(&mut self, arguments: &[&str]) -> Result<(), String> {
        let mut request = SearchRequest::parse(arguments, self.session.game(), self.limits)?;
        let limits = &mut request.limits;
        limits.threads = limits.threads.min(self.caps.threads);
        limits.depth = limits.depth.min(self.caps.depth);
        limits.nodes = limits.nodes.min(self.caps.nodes);
        self.search.send(Task::Search(Box::new(request)))
    }

    fn set_option(&mut self, arguments: &[&str]) -> Result<(), String> {
        let (name, value) = match *arguments {
            [name_keyword, name, value_keyword, value]
                if name_keyword.eq_ignore_ascii_case("name")
                    && value_keyword.eq_ignore_ascii_case("value") =>
            {
                (name, value)
            }
            _ => return Err("write `setoption name NAME value VALUE`".to_owned()),
        };
        let Ok(option) = name.parse() else {
            return Err(format!("{} is no option; there are Variant, Hash, Threads and Level", quoted(name)));
        };
        match option {
            EngineOption::Variant => self.session = position::replay_in(&self.session, value.parse()?),
            EngineOption::Threads => self.limits.threads = parse_spin(name, value, MAX_THREADS)?,
            EngineOption::Hash => {
                let mebibytes = parse_spin(name, value, MAX_HASH)?.min(self.caps.hash);
                // The table's own allocation could only fail by ending the program, so one is tried first.
                if Vec::<u8>::new().try_reserve_exact(mebibytes.saturating_mul(1 << 20)).is_err() {
                    return Err(format!("there is no room for {mebibytes} MiB"));
                }
                self.search.send(Task::ResizeTable(mebibytes))?;
            }
            EngineOption::Level => {
                let level = value.parse().map_err(|cause| format!("{cause}, not {}", quoted(value)))?;
                // The table holds the old level's evaluations.
                self.search.send(Task::ClearTable)?;
                self.limits.level = level;
            }
        }
        Ok(())
    }

    fn query(&self, question: &str) -> Result<String, String> {
        let Ok(query) = question.parse() else {
            return Err(format!("{} is no query; there are p1turn, gameover and result", quoted(question)));
        };
        let game = self.session.game();
        Ok(match query {
            Query::P1Turn => (game.view().position.mover() == Seat::A).to_string(),
            Query::GameOver => game.status().is_over().to_string(),
            Query::Result => result_name(game).to_owned(),
        })
    }
}

/// Parses the value of a numeric option, which UGI calls a spin.
fn parse_spin(name: &str, value: &str, max: usize) -> Result<usize, String> {
    match value.parse() {
        Ok(number) if (1..=max).contains(&number) => Ok(number),
        _ => Err(format!("{name} is a number from 1 to {max}, not {}", quoted(value))),
    }
}

fn result_name(game: &Ghosts) -> &'static str {
    match game.status() {
        Status::ToAct(_) => "none",
        Status::Over(Outcome::Won(Seat::A)) => "p1win",
        Status::Over(Outcome::Won(Seat::B)) => "p2win",
        Status::Over(Outcome::Drawn(_)) => "draw",
    }
}

/// The reply to `ugi`.
fn identification() -> String {
    format!(
        "id name masmorra {}\n\
         id author the masmorra project\n\
         option name Variant type combo default standard var standard var quick\n\
         option name Hash type spin default {DEFAULT_HASH} min 1 max {MAX_HASH}\n\
         option name Threads type spin default 1 min 1 max {MAX_THREADS}\n\
         option name Level type spin default 5 min 1 max 5\n\
         ugiok",
        env!("CARGO_PKG_VERSION")
    )
}
