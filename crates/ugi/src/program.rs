//! Somebody's UGI engine: a shell command that is trusted with nothing.

use std::time::{Duration, Instant};

use masmorra_ghosts::{Action, Variant};

use crate::action_list;
use crate::fault::{EngineFault, PlayerError};
use crate::replies::Replies;
use masmorra_process::{Echo, Exit, PipedChild, Rights, SendError, StartError, StderrTail, shell};

/// How often a wait for a reply checks the timeout and the stop condition.
const POLL_INTERVAL: Duration = Duration::from_millis(20);
/// How long a program has to exit by itself.
const EXIT_GRACE_PERIOD: Duration = Duration::from_millis(300);
/// Under a node limit, a program has stalled only if it is slower than this.
const MIN_NODES_PER_SECOND: u64 = 10_000;

/// What the search for one action may take.
#[derive(Clone, Copy, Debug)]
pub enum ActionLimit {
    /// The time that the search may take.
    Time(Duration),
    /// The number of positions that the search may visit.
    Nodes(u64),
}

/// The limits of both players of a match.
#[derive(Clone, Copy, Debug)]
pub struct TimeControl {
    /// What a search is told.
    pub limit: ActionLimit,
    /// How late a program's reply may be before it has stalled.
    pub timeout: Duration,
}

/// One process of an engine. After an error it is of no more use.
pub(crate) struct EngineProgram<'a> {
    command: &'a str,
    /// `None` once its output has ended.
    child: Option<PipedChild>,
    stderr: StderrTail,
    replies: Replies,
    control: TimeControl,
    stop: &'a (dyn Fn() -> bool + Sync),
    has_answered: bool,
}

impl<'a> EngineProgram<'a> {
    pub(crate) fn spawn(
        command: &'a str,
        control: TimeControl,
        echo: Option<Echo>,
        stop: &'a (dyn Fn() -> bool + Sync),
    ) -> Result<Self, PlayerError> {
        let (child, stderr) = PipedChild::spawn(shell::command(command), &Rights::User, echo)
            .map_err(|error| PlayerError::CannotStart(StartError::Spawn(error)))?;
        let replies = Replies::default();
        Ok(Self { command, child: Some(child), stderr, replies, control, stop, has_answered: false })
    }

    /// The exchange that comes before any other.
    pub(crate) fn handshake(&mut self, variant: Variant) -> Result<(), PlayerError> {
        self.request("ugi\n".to_owned(), "ugiok", Duration::ZERO)?;

        let mut options = String::new();
        if variant != Variant::default() {
            options = format!("setoption name Variant value {variant}\n");
        }
        // Engines put off their allocations until the first `isready`, so it comes before any game.
        self.request(options + "isready\n", "readyok", Duration::ZERO)?;
        Ok(())
    }

    pub(crate) fn new_game(&mut self) -> Result<(), PlayerError> {
        self.request("uginewgame\nisready\n".to_owned(), "readyok", Duration::ZERO)?;
        Ok(())
    }

    /// The word that it plays after these actions.
    pub(crate) fn bestmove(&mut self, actions: &[Action]) -> Result<String, PlayerError> {
        let mut position = "position startpos".to_owned();
        if !actions.is_empty() {
            position += &format!(" moves {}", action_list(actions));
        }
        let (go, search_time) = match self.control.limit {
            ActionLimit::Time(time) => (format!("go movetime {}", time.as_millis()), time),
            ActionLimit::Nodes(nodes) => {
                (format!("go nodes {nodes}"), Duration::from_secs(nodes / MIN_NODES_PER_SECOND))
            }
        };
        self.request(format!("{position}\n{go}\n"), "bestmove", search_time)
    }

    /// Asks it to exit, and returns the last lines of its standard error.
    pub(crate) fn quit(mut self) -> Vec<String> {
        if let Some(mut child) = self.child.take() {
            child.send("quit\n").ok();
            child.close(EXIT_GRACE_PERIOD, || false);
        }
        self.kill()
    }

    /// Returns the last lines of its standard error, once any echo has shown them.
    pub(crate) fn kill(self) -> Vec<String> {
        drop(self.child);
        self.stderr.into_lines()
    }

    /// Sends `text`, waits for a line that begins with `keyword`, and returns that line's second word.
    fn request(
        &mut self,
        text: String,
        keyword: &'static str,
        search_time: Duration,
    ) -> Result<String, PlayerError> {
        let child = self.child.as_mut().ok_or(PlayerError::Stopped)?;
        // A closed input is left to show as the end of the output, where the exit status tells more.
        if let Err(SendError::StdinFull) = child.send(&text) {
            return Err(EngineFault::StdinFull.into());
        }
        let sent_at = Instant::now();
        let time_allowed = search_time + self.control.timeout;
        let mut is_overdue = false;
        loop {
            if let Some(word) = self.replies.skip_to(keyword) {
                self.has_answered = true;
                return Ok(word);
            }
            if (self.stop)() {
                return Err(PlayerError::Stopped);
            }
            if child.is_stdout_closed() {
                let exit = self.child.take().and_then(|child| child.close(EXIT_GRACE_PERIOD, self.stop));
                return Err(self.explain_exit(keyword, exit));
            }
            if is_overdue {
                return Err(match self.child.take().and_then(PipedChild::earlier_failure) {
                    Some(exit) => self.explain_exit(keyword, Some(exit)),
                    None => EngineFault::TimedOut(keyword, time_allowed).into(),
                });
            }
            // The output is read once more after the limit, in case it was this thread that was held up.
            is_overdue = sent_at.elapsed() > time_allowed;
            self.replies.receive(child.receive(POLL_INTERVAL));
        }
    }

    fn explain_exit(&self, keyword: &'static str, exit: Option<Exit>) -> PlayerError {
        if !self.has_answered
            && let Some(exit) = &exit
            && let Some(error) = shell::start_error(self.command, exit)
        {
            return PlayerError::CannotStart(error);
        }
        EngineFault::StdoutClosed(keyword, exit).into()
    }
}
