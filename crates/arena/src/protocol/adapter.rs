//! What an adapter says and is told beyond the protocol. An adapter is a program of masmorra's around a student's code.
//!
//! Its answer is a digit for each of one or more actions: the action's place among those of the rules. While it can
//! foresee the percepts, it plays on without asking. The referee plays every action by the real rules, so an adapter
//! that a student has tampered with gains nothing. After the digits may come `!`, a word and a detail: a report of
//! what the student's code did.
//!
//! Before an answer, a live adapter writes a line `@X,Y TEXT` for each label that has changed. A removed one has no text.

use std::collections::VecDeque;
use std::fmt::Write;

use masmorra_core::text::printable;
use masmorra_core::{Dir, Pos};
use masmorra_wumpus::{Action, Rules, View};

use crate::agent::Attempt;
use crate::fault::FaultCause;

/// No game runs out of actions this early, so an agent that plays ahead is never asked after its game's end.
const MAX_ACTIONS_AHEAD: usize = 990;
const MAX_DETAIL_LENGTH: usize = 300;

/// What an adapter needs to be told.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Adapter {
    /// Whether it gives its agent a view, and so is told all that the view shows.
    pub has_view: bool,
    /// Whether somebody follows the game as it goes. The adapter then sends labels, and neither plays ahead nor holds
    /// output back.
    pub is_live: bool,
}

/// What is left of an adapter's last answer.
#[derive(Debug, Default)]
pub(super) struct Batch {
    actions: VecDeque<Action>,
    /// The fault that follows the actions.
    fault: Option<FaultCause>,
    /// What the student's code first returned in this game that its shell takes for no action.
    pub(super) ignored: Option<String>,
}

impl Adapter {
    /// Adds the adapter's pairs to a `start` line.
    pub(super) fn extend_start(self, line: &mut String, rules: Rules, attempt: Attempt) {
        let ahead = if self.is_live { 0 } else { MAX_ACTIONS_AHEAD };
        // C and Prolog take no larger seed.
        let seed = attempt.seed.wrapping_add(attempt.world) & i64::MAX as u64;
        write!(line, " seed={seed} ahead={ahead}").ok();
        if self.has_view {
            write!(line, " actions={}", list(rules.actions().iter().copied())).ok();
        }
    }

    /// Adds the adapter's pairs to a `sense` line.
    pub(super) fn extend_sense(self, line: &mut String, View { journal, score, .. }: View) {
        if !self.has_view {
            return;
        }
        write!(line, " cell={},{} facing={}", journal.at().x, journal.at().y, journal.facing() as usize).ok();
        write!(line, " arrows={} wumpuses={}", journal.arrows(), journal.wumpuses_left()).ok();
        write!(line, " carried={} on-gold={} score={score}", journal.gold(), journal.is_on_gold()).ok();
        write!(
            line,
            " bounds={} towards={}",
            journal.bounds(),
            list(Dir::ALL.map(|dir| journal.to_step(dir)))
        )
        .ok();
    }
}

impl Batch {
    /// Takes an answer that is not blank.
    pub(super) fn read(&mut self, answer: &str, rules: Rules) -> Result<(), FaultCause> {
        let unknown = || FaultCause::UnknownAction(answer.to_owned(), rules);
        let (digits, report) = answer.split_once('!').unwrap_or((answer, ""));
        for digit in digits.bytes() {
            let action = rules.actions().get(usize::from(digit.wrapping_sub(b'0'))).ok_or_else(unknown)?;
            self.actions.push_back(*action);
        }
        let (kind, detail) = report.split_once(' ').unwrap_or((report, ""));
        let detail = || printable(&String::from_iter(detail.chars().take(MAX_DETAIL_LENGTH)));
        match kind {
            "" | "ignored" if self.actions.is_empty() => return Err(unknown()),
            "" => {}
            "ignored" => self.ignored = Some(detail()),
            "raised" => self.fault = Some(FaultCause::Raised(detail())),
            "returned" => self.fault = Some(FaultCause::Returned(detail())),
            "lacks" => self.fault = Some(FaultCause::MissingPackage(detail())),
            "input" => self.fault = Some(FaultCause::AskedForInput),
            _ => return Err(unknown()),
        }
        Ok(())
    }

    /// The next action, or the fault after the last. `None` once the adapter must be asked again.
    pub(super) fn next(&mut self) -> Result<Option<Action>, FaultCause> {
        match self.actions.pop_front() {
            Some(action) => Ok(Some(action)),
            None => self.fault.take().map_or(Ok(None), Err),
        }
    }

    /// Drops what follows the end of a game.
    pub(super) fn clear(&mut self) {
        self.actions.clear();
        self.fault = None;
    }
}

/// The cell and the text of a label's line.
pub(super) fn parse_label(line: &str) -> Option<(Pos, &str)> {
    let (cell, text) = line.split_once(' ').unwrap_or((line, ""));
    let (x, y) = cell.strip_prefix('@')?.split_once(',')?;
    Some((Pos::new(x.parse::<u16>().ok()?.into(), y.parse::<u16>().ok()?.into()), text))
}

fn list(actions: impl IntoIterator<Item = Action>) -> String {
    Vec::from_iter(actions.into_iter().map(Action::name)).join(",")
}
