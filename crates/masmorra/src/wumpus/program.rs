//! Somebody's own agent: a command that is spoken to over the protocol, and trusted with nothing.
//!
//! It runs as a [`Child`](crate::child::Child), so whoever uses it must defer signals.

use std::mem;
use std::sync::mpsc::TrySendError;
use std::task::Poll;
use std::time::{Duration, Instant};

use masmorra_wumpus::{Action, Journal, Outcome, Rules};

use super::fault::{Cause, Exchange, Fault};
use super::protocol::{self, LONGEST_LINE};
use crate::failure::io_cause;
use crate::wire::{Wire, start_failure};

/// How long a program has to exit once its input has ended, in which it may save what it has learnt.
const FAREWELL: Duration = Duration::from_secs(2);
/// How long an exit status may lag behind the closing of the pipes.
const LAST_BREATH: Duration = Duration::from_millis(250);

/// The process starts with the first question, and again with the first after a fault.
pub(crate) struct Program {
    command: String,
    timeout: Duration,
    wire: Option<Wire>,
    /// When the question that is still open was put.
    asked: Option<Instant>,
    exchange: Exchange,
    /// Whether any process of this command has answered, which proves that it can be started.
    has_answered: bool,
    /// Whether this process has finished a world and not yet answered in the next.
    between_worlds: bool,
}

impl Program {
    pub(crate) fn new(command: &str, timeout: Duration) -> Self {
        Self {
            command: command.to_owned(),
            timeout,
            wire: None,
            asked: None,
            exchange: Exchange::default(),
            has_answered: false,
            between_worlds: false,
        }
    }

    /// Asks for the next action, unless that is done, and is pending until the answer or the timeout.
    /// An action is one of the journal's rules. After a fault the process is gone and the world is lost.
    pub(crate) fn poll(&mut self, journal: &Journal) -> Poll<Result<Action, Fault>> {
        match self.converse(journal) {
            Ok(action) => action.map(Ok),
            Err(cause) => {
                let was_between_worlds = mem::take(&mut self.between_worlds);
                let (cause, exchange) = (self.stop(cause), mem::take(&mut self.exchange));
                // A program that plays one world and leaves would otherwise lose every second one, and which
                // those are would depend on the threads.
                if was_between_worlds && matches!(cause, Cause::Ended(status) if status.success()) {
                    return self.poll(journal);
                }
                Poll::Ready(Err(Fault { cause, exchange }))
            }
        }
    }

    /// Waits for what [`poll`](Self::poll) gives; `None` if `give_up` says so first.
    pub(crate) fn act(
        &mut self,
        journal: &Journal,
        give_up: impl Fn() -> bool,
    ) -> Option<Result<Action, Fault>> {
        while !give_up() {
            if let Poll::Ready(answer) = self.poll(journal) {
                return Some(answer);
            }
            // An answer ends the wait at once. The limit is for noticing the timeout and Ctrl-C.
            self.wire.as_mut()?.listen(Duration::from_millis(20));
        }
        None
    }

    /// Tells the program how the world ended.
    pub(crate) fn end(&mut self, outcome: Outcome, score: i64) {
        // An answer that is still owed would be taken for the first of the next world.
        if self.asked.take().is_some() {
            self.wire = None;
        }
        self.exchange = Exchange::default();
        self.between_worlds = self.wire.is_some();
        // If it cannot be told, the next question finds that out.
        self.send([protocol::end_line(outcome, score)]).ok();
    }

    fn converse(&mut self, journal: &Journal) -> Result<Poll<Action>, Cause> {
        let wire = match &mut self.wire {
            Some(wire) => wire,
            none => {
                none.insert(Wire::open(&self.command).map_err(|error| Cause::CannotStart(io_cause(&error)))?)
            }
        };
        wire.listen(Duration::ZERO);
        match self.asked {
            Some(asked) => self.answer(journal.rules(), asked),
            None if wire.heard.trim_ascii().is_empty() => {
                let start = (journal.actions() == 0).then(|| protocol::start_line(journal.briefing()));
                self.send(start.into_iter().chain([protocol::sense_line(journal.percepts())]))?;
                self.asked = Some(Instant::now());
                Ok(Poll::Pending)
            }
            None => {
                let text = String::from_utf8_lossy(&wire.heard);
                self.exchange.heard(text.trim().lines().next().unwrap_or_default());
                Err(Cause::Unasked)
            }
        }
    }

    fn send(&mut self, lines: impl IntoIterator<Item = String>) -> Result<(), Cause> {
        let wire = self.wire.as_ref().ok_or(Cause::HungUp)?;
        let mut text = String::new();
        for line in lines {
            text.extend([&line, "\n"]);
            self.exchange.sent(line);
        }
        wire.send(text).map_err(|error| match error {
            TrySendError::Full(_) => Cause::Deaf,
            TrySendError::Disconnected(_) => Cause::HungUp,
        })
    }

    /// Judges what has been heard since the question.
    fn answer(&mut self, rules: Rules, asked: Instant) -> Result<Poll<Action>, Cause> {
        let wire = self.wire.as_mut().ok_or(Cause::HungUp)?;
        let text = String::from_utf8_lossy(&wire.heard);
        let text = text.trim_start_matches('\u{feff}').trim_start();
        let Some((line, rest)) = text.split_once(['\n', '\r']) else {
            let cause = match wire.heard.len() {
                length if length > LONGEST_LINE => Cause::Endless,
                _ if wire.closed => Cause::HungUp,
                _ if asked.elapsed() >= self.timeout => Cause::Silent(self.timeout),
                _ => return Ok(Poll::Pending),
            };
            if !text.is_empty() {
                self.exchange.heard(text);
            }
            return Err(cause);
        };

        let line = line.trim_end();
        self.exchange.heard(line);
        let action = line.parse().ok().filter(|action| rules.actions().contains(action));
        let action = action.ok_or_else(|| Cause::Nonsense(line.to_owned(), rules))?;
        if let Some(extra) = rest.trim().lines().next() {
            self.exchange.heard(extra);
            return Err(Cause::Unasked);
        }
        wire.heard.clear();
        (self.asked, self.has_answered, self.between_worlds) = (None, true, false);
        Ok(Poll::Ready(action))
    }

    /// Kills the process. If it had hung up, its exit status makes for a better cause.
    fn stop(&mut self, cause: Cause) -> Cause {
        self.asked = None;
        let wire = self.wire.take().filter(|_| matches!(cause, Cause::HungUp));
        let Some(status) = wire.and_then(|wire| wire.close(LAST_BREATH)) else { return cause };
        let failure = start_failure(status).filter(|_| !self.has_answered);
        failure.map_or(Cause::Ended(status), |reason| Cause::CannotStart(reason.to_owned()))
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        if let Some(wire) = self.wire.take().filter(|_| self.asked.is_none()) {
            wire.close(FAREWELL);
        }
    }
}
