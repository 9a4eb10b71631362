//! Somebody's UGI engine, trusted with nothing.
//!
//! It runs as a [`Child`](crate::child::Child), so whoever uses it must defer signals.

use std::sync::mpsc::TrySendError;
use std::time::{Duration, Instant};

use masmorra_ghosts::{Action, Variant};

use super::player::{Halt, Pace, Stop};
use crate::child::fatal_signal;
use crate::failure::io_cause;
use crate::ghosts::spaced;
use crate::wire::{LONGEST_LINE, Wire, start_failure};

const POLL: Duration = Duration::from_millis(20);
/// How long a program gets to leave by itself.
const FAREWELL: Duration = Duration::from_millis(300);
/// With no time for an action, a program has stalled only if it is slower than this many nodes a second.
const SLOWEST: u64 = 10_000;

pub(super) struct Program<'a> {
    /// Until the program has hung up.
    wire: Option<Wire>,
    timeout: Duration,
    stop: Stop<'a>,
    has_answered: bool,
}

impl<'a> Program<'a> {
    pub(super) fn start(
        command: &str,
        variant: Variant,
        timeout: Duration,
        stop: Stop<'a>,
    ) -> Result<Self, Halt> {
        let wire = Wire::open(command).map_err(|error| Halt::CannotStart(io_cause(&error)))?;
        let mut program = Self { wire: Some(wire), timeout, stop, has_answered: false };
        program.ask("ugi\n".to_owned(), "ugiok", Duration::ZERO)?;
        // Engines put off their allocations until the first `isready`, so it comes before any game.
        let option =
            (variant != Variant::default()).then(|| format!("setoption name Variant value {variant}\n"));
        program.ask(option.unwrap_or_default() + "isready\n", "readyok", Duration::ZERO)?;
        Ok(program)
    }

    pub(super) fn new_game(&mut self) -> Result<(), Halt> {
        self.ask("uginewgame\nisready\n".to_owned(), "readyok", Duration::ZERO).map(drop)
    }

    /// The word that it plays after these actions.
    pub(super) fn best(&mut self, actions: &[Action], pace: Pace) -> Result<String, Halt> {
        let (limit, time) = match pace {
            Pace::Time(time) => (format!("movetime {}", time.as_millis()), time),
            Pace::Nodes(nodes) => (format!("nodes {nodes}"), Duration::from_secs(nodes / SLOWEST)),
        };
        let moves = if actions.is_empty() { String::new() } else { format!(" moves {}", spaced(actions)) };
        self.ask(format!("position startpos{moves}\ngo {limit}\n"), "bestmove", time)
    }

    pub(super) fn quit(self) {
        if let Some(wire) = self.wire {
            wire.send("quit\n".to_owned()).ok();
            wire.close(FAREWELL);
        }
    }

    /// Skips lines until one begins with `keyword`, and returns its next word.
    fn ask(&mut self, request: String, keyword: &str, time: Duration) -> Result<String, Halt> {
        let wire = self.wire.as_mut().ok_or(Halt::Stopped)?;
        // A closed pipe is left to show as the end of its output, where the exit status tells more.
        if let Err(TrySendError::Full(_)) = wire.send(request) {
            return Err(Halt::Fault("stopped reading its input".to_owned()));
        }
        let (began, patience, mut overlong, mut late) = (Instant::now(), time + self.timeout, false, false);
        loop {
            while let Some(end) = wire.heard.iter().position(|&byte| byte == b'\n') {
                let line: Vec<u8> = wire.heard.drain(..=end).collect();
                let line = String::from_utf8_lossy(&line);
                let mut words = line.split_whitespace();
                if !std::mem::take(&mut overlong) && end <= LONGEST_LINE && words.next() == Some(keyword) {
                    self.has_answered = true;
                    return Ok(words.next().unwrap_or_default().to_owned());
                }
            }
            if wire.heard.len() > LONGEST_LINE {
                wire.heard.clear();
                overlong = true;
            }
            if (self.stop)() {
                return Err(Halt::Stopped);
            } else if wire.closed {
                return Err(self.hung_up(keyword));
            } else if late {
                return Err(Halt::Fault(format!("stalled: no `{keyword}` in {} s", patience.as_secs_f32())));
            }
            // It gets one more hearing after the limit, in case it was we who were held up.
            late = began.elapsed() > patience;
            wire.listen(POLL);
        }
    }

    fn hung_up(&mut self, keyword: &str) -> Halt {
        let status = self.wire.take().and_then(|wire| wire.close(FAREWELL));
        if let Some(reason) = status.and_then(start_failure).filter(|_| !self.has_answered) {
            return Halt::CannotStart(reason.to_owned());
        }
        let what = match (status.and_then(fatal_signal), status.and_then(|status| status.code())) {
            (Some(signal), _) => format!("crashed with {signal}"),
            (_, Some(code)) => format!("ended with status {code}"),
            _ => "closed its output".to_owned(),
        };
        Halt::Fault(format!("{what} before `{keyword}`"))
    }
}
