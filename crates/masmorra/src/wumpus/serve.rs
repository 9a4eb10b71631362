//! `masmorra wumpus agent`: a built-in agent that speaks the protocol to somebody else's referee.

use std::io::{self, BufRead, Read};

use masmorra_core::ParseError;
use masmorra_core::text::Line;
use masmorra_wumpus::{Action, Agent, AgentKind, Briefing, Journal};

use super::one_of;
use super::protocol::{LONGEST_LINE, Message};
use crate::failure::{Failure, Result, io_cause};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The agent
    #[arg(value_name = "NAME", ignore_case = true, value_parser = one_of(AgentKind::ALL, AgentKind::name))]
    kind: AgentKind,
    /// The seed of the agent's own choices, which start afresh in each world
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
}

/// The world that is being played.
struct Visit {
    briefing: Briefing,
    agent: Box<dyn Agent>,
    /// From the first `sense` on: the journal, and the action whose percepts are still to come.
    so_far: Option<(Journal, Action)>,
}

impl Args {
    pub(crate) fn run(self) -> Result {
        self.serve(io::stdin().lock())
    }

    pub(super) fn serve(self, mut input: impl BufRead) -> Result {
        let (mut bytes, mut visit) = (Vec::new(), None);
        let rejected = |error: ParseError| Failure::Rejected(format!("standard input, {error}"));
        for number in 1.. {
            bytes.clear();
            input.by_ref().take(LONGEST_LINE as u64 + 1).read_until(b'\n', &mut bytes).map_err(|error| {
                Failure::Rejected(format!("cannot read standard input: {}", io_cause(&error)))
            })?;
            if bytes.is_empty() {
                break;
            }
            let text = String::from_utf8_lossy(&bytes);
            let line = Line { number, offset: 0, text: text.trim_start_matches('\u{feff}') };
            if bytes.len() > LONGEST_LINE {
                return Err(rejected(line.error(format!("the line is longer than {LONGEST_LINE} bytes"))));
            }
            match Message::read(line).map_err(rejected)? {
                Some(Message::Start(briefing)) => {
                    self.kind.prepare(briefing).map_err(Failure::usage)?;
                    visit = Some(Visit { briefing, agent: self.kind.start(self.seed), so_far: None });
                }
                Some(Message::Sense(percepts)) => {
                    let early = || rejected(line.error("`sense` needs a `start` before it"));
                    let Visit { briefing, agent, so_far } = visit.as_mut().ok_or_else(early)?;
                    let journal = match so_far.take() {
                        Some((mut journal, action)) => {
                            journal.record(action, percepts);
                            journal
                        }
                        None => Journal::new(*briefing, percepts),
                    };
                    let action = agent.act(&journal);
                    *so_far = Some((journal, action));
                    result!("{action}")?;
                }
                Some(Message::End) => visit = None,
                None => {}
            }
        }
        Ok(())
    }
}
