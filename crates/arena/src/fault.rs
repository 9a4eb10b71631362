//! What somebody's agent did to lose a world, in words that help to fix it.

use std::collections::VecDeque;
use std::fmt;
use std::time::Duration;

use masmorra_core::text::quoted;
use masmorra_wumpus::Rules;

use masmorra_core::lines::MAX_LINE_LENGTH;

const TRANSCRIPT_LINES: usize = 6;

/// A breach of the protocol. Displays as its cause, and then the last lines that went either way.
#[derive(Debug)]
pub struct Fault {
    /// What the agent did.
    pub cause: FaultCause,
    /// The last lines of its own output, such as a traceback. They are printable.
    pub output: Vec<String>,
    pub(crate) transcript: Transcript,
}

impl Fault {
    /// The last lines that went either way, each with its sender. They are printable.
    pub fn exchange(&self) -> Vec<String> {
        self.transcript.0.iter().map(|(sender, line)| format!("{sender:9} {}", quoted(line))).collect()
    }
}

impl From<FaultCause> for Fault {
    fn from(cause: FaultCause) -> Self {
        Self { cause, output: Vec::new(), transcript: Transcript::default() }
    }
}

/// Why an agent plays no more worlds. Displays as a clause about it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GiveUp {
    /// It failed in this number of worlds in a row.
    Faults(u64),
    /// It gave no answer in this number of worlds in a row.
    Timeouts(u64),
    /// It has used all this processor time.
    Budget(Duration),
    /// It has taken this long, most of it asleep.
    Elapsed(Duration),
}

impl GiveUp {
    /// Whether the worlds that are left are unplayed, and score 0. Otherwise they count as failed.
    pub fn leaves_unplayed(self) -> bool {
        matches!(self, Self::Budget(_) | Self::Elapsed(_))
    }
}

/// Why a game was lost other than by the rules. Displays as one line, whose subject is the agent.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FaultCause {
    /// The command is wrong rather than the agent, for this reason, so there is no use in trying again.
    CannotStart(String),
    /// It exited during a world, with this status.
    Exited(i32),
    /// The signal of this name ended it.
    Crashed(String),
    /// It closed its input or its output, and went on running.
    PipeClosed,
    /// It gave no answer within this time.
    TimedOut(Duration),
    /// It has stopped reading.
    StdinFull,
    /// It wrote too much for one answer.
    AnswerTooLong,
    /// It wrote when no answer was due.
    UnrequestedOutput,
    /// It answered this, which is no action of these rules.
    UnknownAction(String, Rules),
    /// A student's code did not return within this time.
    NeverReturned(Duration),
    /// A student's code raised this exception.
    Raised(String),
    /// A student's code returned this, which its own shell cannot take either.
    Returned(String),
    /// A student's code imports this package, which is not installed.
    MissingPackage(String),
    /// A student's code read the keyboard.
    AskedForInput,
    /// It used more than these mebibytes of memory.
    TooMuchMemory(u64),
    /// It wrote more than these mebibytes of files.
    TooMuchWritten(u64),
    /// It made more than this number of files.
    TooManyFiles(u64),
    /// It had more than this number of processes and threads at once.
    TooManyProcesses(u64),
    /// The game was not played, for this reason.
    GivenUp(GiveUp),
    /// The game was not played, since the agent failed in an earlier try at the same world.
    EarlierTryFailed,
}

impl FaultCause {
    /// Whether the agent did something wrong in this very game.
    pub(crate) fn is_breach(&self) -> bool {
        !matches!(self, Self::GivenUp(_) | Self::EarlierTryFailed)
    }

    pub(crate) fn leaves_unplayed(&self) -> bool {
        matches!(self, Self::GivenUp(reason) if reason.leaves_unplayed())
    }

    pub(crate) fn is_timeout(&self) -> bool {
        matches!(self, Self::TimedOut(_) | Self::NeverReturned(_))
    }
}

/// The last lines that went either way, each with its sender.
#[derive(Debug, Default)]
pub(crate) struct Transcript(VecDeque<(&'static str, String)>);

impl Transcript {
    pub(crate) fn add_sent(&mut self, line: String) {
        self.add("masmorra:", line);
    }

    pub(crate) fn add_received(&mut self, line: &str) {
        self.add("agent:", line.to_owned());
    }

    fn add(&mut self, sender: &'static str, line: String) {
        if self.0.len() == TRANSCRIPT_LINES {
            self.0.pop_front();
        }
        self.0.push_back((sender, line));
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.cause)?;
        for line in self.exchange() {
            write!(f, "\n    {line}")?;
        }
        Ok(())
    }
}

impl fmt::Display for FaultCause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the agent ")?;
        match self {
            Self::CannotStart(reason) => write!(f, "cannot be started: {reason}"),
            Self::Crashed(signal) => write!(f, "crashed with {signal}"),
            Self::Exited(status) => write!(f, "exited with status {status} before it answered"),
            Self::PipeClosed => write!(f, "closed its input or its output"),
            Self::TimedOut(timeout) => write!(
                f,
                "gave no answer in {} s; does it end each answer with a newline, and flush its output?",
                timeout.as_secs_f64()
            ),
            Self::StdinFull => write!(f, "has stopped reading its input"),
            Self::AnswerTooLong => {
                write!(f, "wrote more than {MAX_LINE_LENGTH} bytes without finishing an answer")
            }
            Self::UnrequestedOutput => write!(
                f,
                "wrote a line that nobody asked for; answer each `sense` once, and print the rest on standard error"
            ),
            Self::UnknownAction(answer, rules) => {
                let names: Vec<_> = rules.actions().iter().map(|action| action.name()).collect();
                write!(f, "answered {}, but the {rules} rules have only {}", quoted(answer), names.join(", "))
            }
            Self::NeverReturned(timeout) => {
                write!(f, "chose no action in {} s; is there an endless loop?", timeout.as_secs_f64())
            }
            Self::Raised(exception) => write!(f, "raised {exception}"),
            Self::Returned(value) => write!(f, "returned {value}, which is no action"),
            Self::MissingPackage(name) => {
                write!(f, "imports {}, which is neither installed nor among its files", quoted(name))
            }
            Self::AskedForInput => {
                write!(
                    f,
                    "waits for the keyboard, where nobody types; remove its `input()`, `cin` or `System.in`"
                )
            }
            Self::TooMuchMemory(limit) => write!(f, "used more than its {limit} MiB of memory"),
            Self::TooMuchWritten(limit) => write!(f, "wrote more than its {limit} MiB of files"),
            Self::TooManyFiles(limit) => write!(f, "made more than {limit} files"),
            Self::TooManyProcesses(limit) => write!(f, "ran more than {limit} processes and threads at once"),
            Self::GivenUp(reason) => write!(f, "was given up: it {reason}"),
            Self::EarlierTryFailed => write!(f, "had failed in an earlier try at this world"),
        }
    }
}

impl fmt::Display for GiveUp {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Faults(count) => write!(f, "failed in {count} worlds in a row"),
            Self::Timeouts(count) => write!(f, "gave no answer in {count} worlds in a row"),
            Self::Budget(budget) => write!(f, "used up its {} s of processor time", budget.as_secs_f64()),
            Self::Elapsed(limit) => write!(f, "took {} s, most of it asleep", limit.as_secs_f64()),
        }
    }
}
