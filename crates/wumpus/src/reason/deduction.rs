//! A certainty about one cell, with the reason that a person would give for it.

use masmorra_core::Pos;

use crate::{Journal, Odds, Thing};

/// Something certain about a cell that has not been visited.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Deduction {
    /// Nothing in it kills.
    Safe { cell: Pos, no_pit: Evidence, no_wumpus: Evidence },
    /// It holds this thing.
    Holds { cell: Pos, thing: Thing, because: Evidence },
}

/// Why a thing is, or is not, in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Evidence {
    /// Not: this neighbour has no sign of it.
    NoSign(Pos),
    /// Not: the only Wumpus stinks in this cell, which is no neighbour.
    StenchElsewhere(Pos),
    /// Not: an arrow has been through the cell.
    Arrow,
    /// Not: no Wumpus lives.
    AllDead,
    /// Is: this neighbour has its sign, and none of that one's other neighbours can hold it.
    OnlyPlace(Pos),
    /// Either: nothing else fits the signs and the known number of them.
    Count,
}

impl Deduction {
    /// The certainty that is most worth telling: about the cell nearest to the explorer, and of those a
    /// find before a safe cell.
    pub fn nearest(journal: &Journal, odds: &Odds) -> Option<Self> {
        let certainties = journal.frontier().filter_map(|cell| Self::about(journal, odds, cell));
        certainties.min_by_key(|deduction| match *deduction {
            Self::Holds { cell, .. } => (cell.distance(journal.at()), 0),
            Self::Safe { cell, .. } => (cell.distance(journal.at()), 1),
        })
    }

    /// What is certain about a cell next to the explored part, if anything.
    pub fn about(journal: &Journal, odds: &Odds, cell: Pos) -> Option<Self> {
        match Thing::ALL.into_iter().find(|&thing| odds.proves(journal, thing, cell)) {
            Some(thing) => Some(Self::Holds { cell, thing, because: why_present(journal, thing, cell) }),
            None => Self::safe(journal, odds, cell),
        }
    }

    pub(crate) fn safe(journal: &Journal, odds: &Odds, cell: Pos) -> Option<Self> {
        if !odds.is_safe(journal, cell) {
            return None;
        }
        Some(Self::why_safe(journal, cell, odds.has_promised_wumpuses))
    }

    /// The reasons for a cell that is known to be safe.
    pub(crate) fn why_safe(journal: &Journal, cell: Pos, has_promised_wumpuses: bool) -> Self {
        // One neighbour that rules out both makes the shorter sentence.
        let is_calm =
            |&pos: &Pos| lacks_sign(journal, Thing::Pit, pos) && lacks_sign(journal, Thing::Wumpus, pos);
        if let Some(calm) = cell.neighbours().into_iter().find(is_calm) {
            return Self::Safe { cell, no_pit: Evidence::NoSign(calm), no_wumpus: Evidence::NoSign(calm) };
        }
        let no_pit = why_absent(journal, Thing::Pit, cell);
        let no_wumpus = match why_absent(journal, Thing::Wumpus, cell) {
            evidence @ Evidence::NoSign(_) => evidence,
            evidence if has_promised_wumpuses => evidence,
            _ if journal.facts().is_ruled_out(Thing::Wumpus, cell) => Evidence::Arrow,
            _ => Evidence::Count,
        };
        Self::Safe { cell, no_pit, no_wumpus }
    }
}

fn lacks_sign(journal: &Journal, thing: Thing, pos: Pos) -> bool {
    journal.sensed(pos).is_some_and(|sensed| !sensed.contains(thing.sign()))
}

fn why_absent(journal: &Journal, thing: Thing, cell: Pos) -> Evidence {
    let facts = journal.facts();
    match cell.neighbours().into_iter().find(|&beside| lacks_sign(journal, thing, beside)) {
        Some(beside) => Evidence::NoSign(beside),
        None if thing != Thing::Wumpus => Evidence::Count,
        None if facts.wumpuses_left() == 0 => Evidence::AllDead,
        None if facts.is_ruled_out(thing, cell) => Evidence::Arrow,
        None => facts.stench_away_from(cell).map_or(Evidence::Count, Evidence::StenchElsewhere),
    }
}

fn why_present(journal: &Journal, thing: Thing, cell: Pos) -> Evidence {
    let facts = journal.facts();
    let is_clear =
        |pos: Pos| pos == cell || !journal.bounds().contains(pos) || facts.is_ruled_out(thing, pos);
    let clue = cell
        .neighbours()
        .into_iter()
        .find(|&beside| facts.has_clue(thing, beside) && beside.neighbours().into_iter().all(is_clear));
    clue.map_or(Evidence::Count, Evidence::OnlyPlace)
}
