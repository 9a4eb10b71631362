//! Who plays, and how a record remembers that.

use masmorra_core::notes::SEED;
use masmorra_core::{Record, Seat};
use masmorra_ghosts::{Ghosts, Level, notes};

use super::settings::{COMPUTERS, NAMES};
use crate::shell::{Context, Name, Texts};

/// Who plays a game of 18 Ghosts.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Players {
    /// The names of the people. An empty one shows as "You" against the computer, and else as its ghosts' colour.
    pub names: [Name; 2],
    /// For each seat that the computer takes, its level.
    pub computers: [Option<Level>; 2],
    /// Varies the computer's play, and tells this game's links from those of the players' other games.
    pub seed: u64,
    /// Who gave up after the last action, as a player may online.
    pub resigned: Option<Seat>,
}

impl Players {
    /// Those who played last, with a new seed.
    pub(super) fn remembered(cx: &mut Context) -> Self {
        Self {
            names: NAMES.map(|setting| cx.setting(&setting)),
            computers: COMPUTERS.map(|setting| cx.setting(&setting)),
            seed: cx.next_seed(),
            resigned: None,
        }
    }

    /// A person with no name in this seat, and the computer in the other.
    pub(super) fn against_computer(person: Seat, level: Level, seed: u64) -> Self {
        Self { computers: Seat::BOTH.map(|seat| (seat != person).then_some(level)), seed, ..Self::default() }
    }

    pub(super) fn remember(&self, cx: &mut Context) {
        for seat in 0..2 {
            cx.change_setting(&NAMES[seat], &self.names[seat]);
            cx.change_setting(&COMPUTERS[seat], &self.computers[seat]);
        }
    }

    /// These players with a new seed, for their next game.
    pub(super) fn rematch(&self) -> Self {
        Self { seed: self.seed.wrapping_add(1), resigned: None, ..self.clone() }
    }

    pub(super) fn computer(&self, seat: Seat) -> Option<Level> {
        self.computers[seat as usize]
    }

    pub(super) fn has_person(&self) -> bool {
        self.computers.contains(&None)
    }

    /// The seat of a person who plays the computer.
    pub(super) fn only_person(&self) -> Option<Seat> {
        match self.computers {
            [None, Some(_)] => Some(Seat::A),
            [Some(_), None] => Some(Seat::B),
            _ => None,
        }
    }

    pub(super) fn shown_name(&self, seat: Seat, texts: &Texts) -> String {
        match (self.computer(seat), self.names[seat as usize].as_str()) {
            (Some(level), _) => say!(texts, "ghosts-computer-name", level = level.to_string()),
            (None, "") if self.only_person().is_some() => say!(texts, "you"),
            (None, "") => say!(texts, ["ghosts-player-a", "ghosts-player-b"][seat as usize]),
            (None, name) => name.to_owned(),
        }
    }

    pub(super) fn versus(&self, texts: &Texts) -> String {
        say!(texts, "ghosts-versus", a = self.shown_name(Seat::A, texts), b = self.shown_name(Seat::B, texts))
    }

    pub(super) fn read(record: &Record<Ghosts>) -> Self {
        Self {
            names: notes::NAMES.map(|note| Name::clipped(&record.notes.get(note).unwrap_or_default())),
            computers: notes::COMPUTERS.map(|note| record.notes.get(note)),
            seed: record.notes.get(SEED).unwrap_or(0),
            resigned: record.notes.get(notes::RESIGNED),
        }
    }

    pub(super) fn write(&self, record: &mut Record<Ghosts>) {
        // An engine's name in a record from elsewhere may be longer than a `Name`, and must stay whole.
        if Self::read(record) == *self {
            return;
        }
        for seat in 0..2 {
            let name = match (self.computers[seat], self.names[seat].as_str()) {
                // This name is for scripts, so it is not translated.
                (Some(level), _) => Some(format!("Computer {level}")),
                (None, "") => None,
                (None, name) => Some(name.to_owned()),
            };
            record.notes.set(notes::NAMES[seat], name);
            record.notes.set(notes::COMPUTERS[seat], self.computers[seat]);
        }
        record.notes.set(SEED, self.seed);
        record.notes.set(notes::RESIGNED, self.resigned);
    }
}
