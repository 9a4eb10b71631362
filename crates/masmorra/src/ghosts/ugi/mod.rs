//! `masmorra ghosts engine`: the UGI protocol. This thread reads and answers while another searches.

mod go;
mod state;
mod thinker;

use std::io::{BufRead, Read};

use masmorra_core::text::quoted;
use masmorra_core::{Game, Seat, Status};
use masmorra_ghosts::{Limits, Outcome};

use self::go::Go;
use self::state::State;
use self::thinker::{Job, Thinker};
use super::DEFAULT_HASH;
use crate::failure::{Failure, Result, io_cause};

/// Several times what `position` needs for the longest possible game.
const LONGEST_LINE: usize = 1 << 16;
const MOST_HASH: usize = 4096;
const MOST_THREADS: usize = 256;

/// What to answer, if anything, or else why the line was bad.
type Reply = std::result::Result<Option<String>, String>;

struct Server {
    state: State,
    limits: Limits,
    thinker: Thinker,
}

pub(super) fn serve(mut input: impl BufRead) -> Result {
    let mut server =
        Server { state: State::default(), limits: Limits::default(), thinker: Thinker::start()? };
    let mut bytes = Vec::new();
    let unreadable = |error| Failure::Rejected(format!("cannot read standard input: {}", io_cause(&error)));
    while !server.thinker.has_failed() {
        bytes.clear();
        input.by_ref().take(LONGEST_LINE as u64 + 1).read_until(b'\n', &mut bytes).map_err(unreadable)?;
        let reply = match str::from_utf8(&bytes) {
            Ok("") => break,
            _ if bytes.len() > LONGEST_LINE && !bytes.ends_with(b"\n") => {
                input.skip_until(b'\n').map_err(unreadable)?;
                Err(format!("the line is longer than {LONGEST_LINE} bytes"))
            }
            Err(_) => Err("the line is not UTF-8".to_owned()),
            Ok(line) => {
                match line.trim_start_matches('\u{feff}').split_whitespace().collect::<Vec<_>>()[..] {
                    [] => Ok(None),
                    [command, ..] if command.eq_ignore_ascii_case("quit") => {
                        server.thinker.stop();
                        break;
                    }
                    [command, ref rest @ ..] => server.obey(command, rest),
                }
            }
        };
        match reply {
            Ok(None) => {}
            Ok(Some(answer)) => result!("{answer}")?,
            Err(cause) => result!("info string error: {cause}")?,
        }
    }
    server.thinker.finish()
}

impl Server {
    fn obey(&mut self, command: &str, words: &[&str]) -> Reply {
        match (command.to_ascii_lowercase().as_str(), words) {
            ("ugi", []) => return Ok(Some(greeting())),
            ("isready", []) => {
                self.thinker.catch_up();
                return Ok(Some("readyok".to_owned()));
            }
            ("query", _) => return self.query(&words.join(" ")),
            ("uginewgame", []) => {
                self.thinker.send(Job::Clear)?;
                self.state.set_position(&["startpos"])?;
                // Or a lower level would make the same mistakes in every game.
                self.limits.seed += 1;
            }
            ("setoption", _) => self.set_option(words)?,
            ("position", _) => self.state.set_position(words)?,
            ("go", _) => {
                self.thinker.send(Job::Go(Box::new(Go::read(words, self.state.game(), self.limits)?)))?
            }
            ("stop", _) => self.thinker.stop(),
            ("ugi" | "isready" | "uginewgame", _) => {
                return Err(format!("nothing may follow {}", quoted(command)));
            }
            _ => return Err(format!("{} is no command", quoted(command))),
        }
        Ok(None)
    }

    fn set_option(&mut self, words: &[&str]) -> std::result::Result<(), String> {
        let (name, value) = match *words {
            [first, name, third, value] if is(first, "name") && is(third, "value") => (name, value),
            _ => return Err("write `setoption name NAME value VALUE`".to_owned()),
        };
        let number = |most: usize| {
            let number = value.parse().ok().filter(|number| (1..=most).contains(number));
            number.ok_or_else(|| format!("{name} is a number from 1 to {most}, not {}", quoted(value)))
        };
        match name.to_ascii_lowercase().as_str() {
            "variant" => self.state.set_variant(value.parse()?),
            "threads" => self.limits.threads = number(MOST_THREADS)?,
            "hash" => {
                let mebibytes: usize = number(MOST_HASH)?;
                // A trial, because the table's own allocation could only fail by ending the program.
                let trial = Vec::<u8>::new().try_reserve_exact(mebibytes.saturating_mul(1 << 20));
                trial.map_err(|_| format!("there is no room for {mebibytes} MiB"))?;
                self.thinker.send(Job::Resize(mebibytes))?;
            }
            "level" => {
                let level = value.parse().map_err(|cause| format!("{cause}, not {}", quoted(value)))?;
                // The table holds the old level's judgements.
                self.thinker.send(Job::Clear)?;
                self.limits.level = level;
            }
            _ => {
                return Err(format!(
                    "{} is no option; there are Variant, Hash, Threads and Level",
                    quoted(name)
                ));
            }
        }
        Ok(())
    }

    fn query(&self, question: &str) -> Reply {
        let game = self.state.game();
        let answer = match question.to_ascii_lowercase().as_str() {
            "p1turn" => (game.view().position.mover() == Seat::A).to_string(),
            "gameover" => game.status().is_over().to_string(),
            "result" => String::from(match game.status() {
                Status::ToAct(_) => "none",
                Status::Over(Outcome::Won(Seat::A)) => "p1win",
                Status::Over(Outcome::Won(Seat::B)) => "p2win",
                Status::Over(Outcome::Drawn(_)) => "draw",
            }),
            _ => {
                return Err(format!(
                    "{} is no query; there are p1turn, gameover and result",
                    quoted(question)
                ));
            }
        };
        Ok(Some(format!("response {answer}")))
    }
}

fn is(word: &str, keyword: &str) -> bool {
    word.eq_ignore_ascii_case(keyword)
}

fn greeting() -> String {
    format!(
        "id name masmorra {}\n\
         id author the masmorra project\n\
         option name Variant type combo default standard var standard var quick\n\
         option name Hash type spin default {DEFAULT_HASH} min 1 max {MOST_HASH}\n\
         option name Threads type spin default 1 min 1 max {MOST_THREADS}\n\
         option name Level type spin default 5 min 1 max 5\n\
         ugiok",
        env!("CARGO_PKG_VERSION")
    )
}
