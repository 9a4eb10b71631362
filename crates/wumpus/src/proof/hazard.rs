//! Half of a knowledge base: the clauses about pits and breezes, or those about Wumpuses and stenches.

use masmorra_core::{Grid, Pos, Size};

use super::clause::{Justification, Step};
use super::literal::{Literal, Symbol};
use crate::{Journal, Rules, Thing};

#[derive(Clone, Debug)]
pub(super) struct Hazard {
    pub(super) danger: Symbol,
    pub(super) sign: Symbol,
    /// Whether the danger gives its sign in its own cell too.
    is_sensed_within: bool,
    /// How many the mine holds, if the rules tell.
    pub(super) count: Option<usize>,
    /// Whether each cell has the sign, where that was sensed and still holds.
    pub(super) signs: Grid<Option<bool>>,
    /// For each cell, the fact that says outright that the danger is not there.
    pub(super) absences: Grid<Option<Justification>>,
    /// The way of an arrow that killed, where the carcass still counts. It is empty if there was none.
    pub(super) scream: Vec<Pos>,
}

impl Hazard {
    pub(super) fn pits(journal: &Journal, size: Size) -> Self {
        let count = journal.briefing().pits();
        let absence = |cell| match journal.sensed(cell) {
            Some(_) => Some(Justification::Survived),
            None => (count == Some(0)).then_some(Justification::NoneLeft),
        };
        Self {
            danger: Symbol::Pit,
            sign: Symbol::Breeze,
            is_sensed_within: false,
            count,
            signs: signs(journal, Thing::Pit, size),
            absences: Grid::from_cells(size, size.cells().map(absence).collect()),
            scream: Vec::new(),
        }
    }

    pub(super) fn wumpuses(journal: &Journal, size: Size) -> Self {
        let facts = journal.facts();
        let is_classic = journal.rules() != Rules::Mine;
        let count = if is_classic { journal.briefing().wumpuses() } else { journal.wumpuses_left() };
        let signs = signs(journal, Thing::Wumpus, size);
        let flight: Vec<Pos> = facts.missed_line(size).collect();
        let has_carcass = is_classic && journal.wumpuses_left() == 0;
        let is_calm = |cell| signs.get(cell) == Some(Some(false));
        let absence = |cell: Pos| {
            if has_carcass && flight.contains(&cell) {
                return facts.was_visited_before_kill(cell).then_some(Justification::Survived);
            }
            // Under `mine` the facts keep no list of shots, but nothing else rules out such a cell.
            let was_shot =
                facts.is_ruled_out(Thing::Wumpus, cell) && !cell.neighbours().into_iter().any(is_calm);
            if facts.is_visited(cell) {
                Some(Justification::Survived)
            } else if count == 0 {
                Some(Justification::NoneLeft)
            } else if was_shot || flight.contains(&cell) {
                Some(Justification::Arrow)
            } else {
                (has_carcass && count == 1).then_some(Justification::ScreamElsewhere)
            }
        };
        Self {
            danger: Symbol::Wumpus,
            sign: Symbol::Stench,
            is_sensed_within: is_classic,
            count: Some(count),
            absences: Grid::from_cells(size, size.cells().map(absence).collect()),
            signs,
            scream: if has_carcass { flight } else { Vec::new() },
        }
    }

    pub(super) fn cells(&self) -> impl Iterator<Item = Pos> + Clone {
        self.signs.size().cells()
    }

    /// The cells where a danger in this one is sensed, which are also those that can cause a sign in it.
    pub(super) fn around(&self, cell: Pos) -> impl Iterator<Item = Pos> {
        let cells = cell.neighbours().into_iter().chain(self.is_sensed_within.then_some(cell));
        cells.filter(|&cell| self.signs.size().contains(cell))
    }

    /// The clause that holds this literal alone, if there is one.
    pub(super) fn fact(&self, literal: Literal) -> Option<Step> {
        let why = if literal.symbol == self.sign {
            (self.signs[literal.cell] == Some(literal.is_positive)).then_some(Justification::Sensed)
        } else if literal.is_positive {
            None
        } else {
            self.absences[literal.cell]
        };
        Some(Step::new(why?, [literal]))
    }

    pub(super) fn gives_sign(&self, source: Pos, sensed_in: Pos) -> Step {
        Step::new(Justification::GivesSign, [!self.danger.at(source), self.sign.at(sensed_in)])
    }

    pub(super) fn has_cause(&self, sensed_in: Pos) -> Step {
        let causes = self.around(sensed_in).map(|cell| self.danger.at(cell));
        Step::new(Justification::HasCause, [!self.sign.at(sensed_in)].into_iter().chain(causes))
    }

    pub(super) fn at_least_one(&self) -> Step {
        Step::new(Justification::AtLeastOne, self.cells().map(|cell| self.danger.at(cell)))
    }

    pub(super) fn at_most_one(&self, cells: [Pos; 2]) -> Step {
        Step::new(Justification::AtMostOne, cells.map(|cell| !self.danger.at(cell)))
    }

    pub(super) fn screamed(&self) -> Step {
        Step::new(Justification::Scream, self.scream.iter().map(|&cell| self.danger.at(cell)))
    }

    /// Every clause: the facts, then the rules. A count above one is not among them.
    pub(super) fn clauses(&self) -> impl Iterator<Item = Step> {
        let literals =
            self.cells().flat_map(|cell| [!self.danger.at(cell), self.sign.at(cell), !self.sign.at(cell)]);
        let facts = literals.filter_map(|literal| self.fact(literal));
        let scream = (!self.scream.is_empty()).then(|| self.screamed());
        let rules = self.cells().flat_map(move |cell| {
            self.around(cell).map(move |source| self.gives_sign(source, cell)).chain([self.has_cause(cell)])
        });
        let pairs = self.cells().enumerate().flat_map(move |(index, first)| {
            self.cells().skip(index + 1).map(move |second| self.at_most_one([first, second]))
        });
        let exactly_one = (self.count == Some(1)).then(|| [self.at_least_one()].into_iter().chain(pairs));
        facts.chain(scream).chain(rules).chain(exactly_one.into_iter().flatten())
    }
}

fn signs(journal: &Journal, thing: Thing, size: Size) -> Grid<Option<bool>> {
    let sign = |cell| {
        let was_sensed = journal.sensed(cell)?.contains(thing.sign());
        // Under `mine`, a stench beside a Wumpus that has since died may be gone.
        let is_stale = was_sensed && !journal.facts().has_clue(thing, cell);
        (!is_stale).then_some(was_sensed)
    };
    Grid::from_cells(size, size.cells().map(sign).collect())
}
