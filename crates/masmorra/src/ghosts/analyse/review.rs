//! A reviewed game: what the report and both plots are made from.

use masmorra_core::{Seat, Session};
use masmorra_ghosts::{Ghosts, Judgement, Verdict, notes};

pub(super) struct Review<'a> {
    pub(super) session: &'a Session<Ghosts>,
    /// One for each action, or fewer after Ctrl-C.
    pub(super) judgements: Vec<Judgement>,
}

impl Review<'_> {
    /// The seat, with the player's name if the record has it.
    pub(super) fn player(&self, seat: Seat) -> String {
        match self.session.record().notes.get(notes::NAMES[seat as usize]) {
            Some(name) => format!("{seat:?} ({name})"),
            None => format!("{seat:?}"),
        }
    }

    /// Every judgement, with its action's number from 1.
    pub(super) fn numbered(&self) -> impl Iterator<Item = (usize, &Judgement)> {
        (1..).zip(&self.judgements)
    }

    /// The mistakes and blunders, with their numbers.
    pub(super) fn errors(&self) -> impl Iterator<Item = (usize, &Judgement)> {
        self.numbered().filter(|(_, judgement)| judgement.verdict() != Verdict::Sound)
    }
}

pub(super) fn describe_error(judgement: &Judgement) -> String {
    format!(
        "{:?} {} is a {} ({:.0}%); better was {} ({:.0}%)",
        judgement.seat,
        judgement.played,
        judgement.verdict(),
        100.0 * judgement.chance,
        judgement.best,
        100.0 * judgement.chance_with_best
    )
}
