//! What somebody's agent did to lose a world, in words that help to mend it.

use std::collections::VecDeque;
use std::fmt;
use std::process::ExitStatus;
use std::time::Duration;

use masmorra_core::text::quoted;
use masmorra_wumpus::Rules;

use super::protocol::LONGEST_LINE;
use crate::child;

const QUOTED_LINES: usize = 6;

/// Displays as a headline and then the exchange. The headline alone is [`Fault::cause`].
#[derive(Debug)]
pub(crate) struct Fault {
    pub(crate) cause: Cause,
    pub(super) exchange: Exchange,
}

/// Displays as one line, whose subject is the agent.
#[derive(Debug)]
pub(crate) enum Cause {
    /// The call was wrong rather than the agent, so there is no use in trying again.
    CannotStart(String),
    Ended(ExitStatus),
    HungUp,
    Silent(Duration),
    Deaf,
    Endless,
    Unasked,
    Nonsense(String, Rules),
}

/// The last lines that went either way in this world, each with its sender.
#[derive(Debug, Default)]
pub(super) struct Exchange(VecDeque<(&'static str, String)>);

impl Exchange {
    pub(super) fn sent(&mut self, line: String) {
        self.push("masmorra:", line);
    }

    pub(super) fn heard(&mut self, line: &str) {
        self.push("agent:", line.to_owned());
    }

    fn push(&mut self, sender: &'static str, line: String) {
        if self.0.len() == QUOTED_LINES {
            self.0.pop_front();
        }
        self.0.push_back((sender, line));
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.cause)?;
        self.exchange.0.iter().try_for_each(|(sender, line)| write!(f, "\n    {sender:9} {}", quoted(line)))
    }
}

impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the agent ")?;
        match self {
            Self::CannotStart(reason) => write!(f, "cannot be started: {reason}"),
            Self::Ended(status) => match (child::fatal_signal(*status), status.code()) {
                (Some(signal), _) => write!(f, "crashed with {signal}"),
                (None, code) => write!(f, "exited with status {} before it answered", code.unwrap_or(-1)),
            },
            Self::HungUp => write!(f, "closed its input or its output"),
            Self::Silent(timeout) => write!(
                f,
                "gave no answer in {} s; does it end each answer with a newline, and flush its output?",
                timeout.as_secs_f64()
            ),
            Self::Deaf => write!(f, "has stopped reading its input"),
            Self::Endless => write!(f, "wrote more than {LONGEST_LINE} bytes without finishing an answer"),
            Self::Unasked => write!(
                f,
                "wrote a line that nobody asked for; answer each `sense` once, and print the rest on standard error"
            ),
            Self::Nonsense(answer, rules) => {
                let names: Vec<_> = rules.actions().iter().map(|action| action.name()).collect();
                write!(f, "answered {}, but the {rules} rules have only {}", quoted(answer), names.join(", "))
            }
        }
    }
}
