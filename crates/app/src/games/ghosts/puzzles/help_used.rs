//! How much help a puzzle took, and the medal for that.

use masmorra_core::{Note, Record};
use masmorra_ghosts::Ghosts;
use masmorra_scene::Medal;

use crate::shell::{Extras, Seen, Texts};

const WRONG_TRIES_NOTE: Note<u8> = Note::new("wrong-tries");
const HINTS_NOTE: Note<u8> = Note::new("hints");

/// A solution that was watched has told as much as both hints.
const HINTS_OF_A_SOLUTION: u8 = 2;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct HelpUsed {
    pub(crate) wrong_tries: u8,
    pub(crate) hints: u8,
}

impl HelpUsed {
    /// The help that all tries at a puzzle have taken.
    pub(super) fn of_all_tries(seen: Seen) -> Self {
        let watched = if seen.is_revealed { HINTS_OF_A_SOLUTION } else { 0 };
        Self { wrong_tries: seen.wrong_tries, hints: seen.hints.max(watched) }
    }

    /// The higher of each count.
    pub(super) fn at_least(self, other: Self) -> Self {
        Self { wrong_tries: self.wrong_tries.max(other.wrong_tries), hints: self.hints.max(other.hints) }
    }

    pub(crate) fn total(self) -> i64 {
        i64::from(self.wrong_tries) + i64::from(self.hints)
    }

    /// Such as "1 wrong try, no hints". It gives nothing of the solution away.
    pub(crate) fn summary(self, texts: &Texts) -> String {
        let tries = say!(texts, "puzzle-wrong-tries", count = self.wrong_tries);
        format!("{tries}, {}", say!(texts, "puzzle-hints", count = self.hints))
    }

    /// The [summary](Self::summary), without a count that is zero.
    pub(crate) fn in_brief(self, texts: &Texts) -> String {
        match (self.wrong_tries, self.hints) {
            (0, 0) => say!(texts, "puzzle-first-try"),
            (0, count) => say!(texts, "puzzle-hints", count = count),
            (count, 0) => say!(texts, "puzzle-wrong-tries", count = count),
            _ => self.summary(texts),
        }
    }
}

impl Extras<Ghosts> for HelpUsed {
    fn read(record: &Record<Ghosts>) -> Self {
        Self {
            wrong_tries: record.notes.get(WRONG_TRIES_NOTE).unwrap_or(0),
            hints: record.notes.get(HINTS_NOTE).unwrap_or(0),
        }
    }

    fn write(&self, record: &mut Record<Ghosts>) {
        record.notes.set(WRONG_TRIES_NOTE, (self.wrong_tries > 0).then_some(self.wrong_tries));
        record.notes.set(HINTS_NOTE, (self.hints > 0).then_some(self.hints));
    }

    fn is_worth_saving(&self) -> bool {
        self.total() > 0
    }

    /// What a hint or a wrong try has shown stays known.
    fn for_retry(&self) -> Self {
        *self
    }
}

/// The medal for a `total` of wrong tries and hints.
pub(super) fn medal(total: i64) -> Medal {
    match total {
        0 => Medal::Gold,
        1 => Medal::Silver,
        _ => Medal::Bronze,
    }
}
