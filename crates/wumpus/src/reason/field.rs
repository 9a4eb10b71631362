//! The chance of one kind of thing in every cell of a mine of a given size.

use arrayvec::ArrayVec;
use masmorra_core::{Pos, Size};

use super::counting::{self, Clue, Prior};
use crate::facts::Facts;
use crate::{Journal, Thing};

/// What the journal says of one kind of thing, whatever the mine's size.
pub(super) struct Testimony {
    thing: Thing,
    ruled_out: Vec<Pos>,
    /// The thing is in at least one cell of each.
    clues: Vec<ArrayVec<Pos, 4>>,
}

pub(crate) struct Field {
    thing: Thing,
    /// The thing can be only within this.
    pub(crate) room: Size,
    /// The cells that clues point to, in reading order.
    pub(crate) suspects: Vec<(Pos, f64)>,
    /// The chance in each other cell that is not ruled out.
    pub(crate) others: f64,
    /// The chance of the testimony, for comparing sizes.
    pub(super) evidence: f64,
    pub(super) exact: bool,
}

impl Testimony {
    pub(super) fn gather(journal: &Journal, thing: Thing) -> Self {
        let (facts, far) = (journal.facts(), journal.farthest());
        let explored = Size::new(far.x + 2, far.y + 2);
        let mut testimony = Self { thing, ruled_out: Vec::with_capacity(32), clues: Vec::new() };
        for pos in explored.cells() {
            if facts.is_ruled_out(thing, pos) {
                testimony.ruled_out.push(pos);
            } else if facts.is_visited(pos) {
                // Gold that was seen, and left.
                testimony.clues.push([pos].into_iter().collect());
            }
            if facts.has_clue(thing, pos) {
                let possible =
                    |&beside: &Pos| journal.bounds().contains(beside) && !facts.is_ruled_out(thing, beside);
                testimony.clues.push(pos.neighbours().into_iter().filter(possible).collect());
            }
        }
        if thing == Thing::Wumpus {
            let widest = journal.briefing().size().unwrap_or(Size::new(far.x + 8, far.y + 8));
            testimony.ruled_out.extend(facts.missed_line(widest).filter(|&pos| !explored.contains(pos)));
        }
        testimony
    }

    /// The field if each cell in `room` holds the thing with this chance; `None` if the testimony denies it.
    pub(super) fn spread(&self, room: Size, chance: f64) -> Option<Field> {
        let mut field = self.count(room, |_| Prior::Independent(chance))?;
        field.evidence *= (1.0 - chance).powi((room.area() - self.unknown(room)) as i32);
        Some(field)
    }

    /// The field if `room` holds exactly so many; `None` if the testimony denies it.
    pub(super) fn total(&self, room: Size, filled: usize) -> Option<Field> {
        let unknown = self.unknown(room);
        match filled {
            0 => Some(self.uniform(room, 0.0)),
            1 => self.single(room, unknown),
            _ => self.count(room, |suspects| Prior::Total { filled, others: unknown - suspects }),
        }
    }

    /// The field that ignores the clues, for a mine that breaks the rules' assumptions.
    pub(super) fn guess(&self, room: Size) -> Field {
        Field { exact: false, ..self.uniform(room, 0.5) }
    }

    fn uniform(&self, room: Size, chance: f64) -> Field {
        Field { thing: self.thing, room, suspects: Vec::new(), others: chance, evidence: 1.0, exact: true }
    }

    fn unknown(&self, room: Size) -> usize {
        room.area() - self.ruled_out.iter().filter(|&&pos| room.contains(pos)).count()
    }

    /// One thing alone is in a cell that every clue points to.
    fn single(&self, room: Size, unknown: usize) -> Option<Field> {
        let fits = |pos: &Pos| room.contains(*pos) && self.clues.iter().all(|clue| clue.contains(pos));
        let mut suspects: Vec<(Pos, f64)> =
            self.clues.first().into_iter().flatten().copied().filter(fits).map(|pos| (pos, 0.0)).collect();
        let places = Some(if self.clues.is_empty() { unknown } else { suspects.len() })
            .filter(|&places| places > 0)? as f64;
        suspects.iter_mut().for_each(|(_, chance)| *chance = 1.0 / places);
        suspects.sort_by_key(|&(pos, _)| rank(pos));
        let others = if self.clues.is_empty() { 1.0 / places } else { 0.0 };
        Some(Field { suspects, evidence: places / (room.area() - 1) as f64, ..self.uniform(room, others) })
    }

    fn count(&self, room: Size, prior: impl FnOnce(usize) -> Prior) -> Option<Field> {
        let mut cells: Vec<Pos> =
            self.clues.iter().flatten().copied().filter(|&pos| room.contains(pos)).collect();
        cells.sort_unstable_by_key(|&pos| rank(pos));
        cells.dedup();
        let index = |pos: &Pos| {
            cells.binary_search_by_key(&rank(*pos), |&cell| rank(cell)).ok().map(|index| index as u32)
        };
        let numbered = |clue: &ArrayVec<Pos, 4>| {
            Some(clue.iter().filter_map(index).collect::<Clue>()).filter(|clue| !clue.is_empty())
        };
        let clues: Vec<Clue> = self.clues.iter().map(numbered).collect::<Option<_>>()?;
        let chances = counting::chances(cells.len(), &clues, prior(cells.len()))?;
        let suspects = cells.into_iter().zip(chances.cells).collect();
        Some(Field {
            suspects,
            evidence: chances.evidence,
            exact: chances.exact,
            ..self.uniform(room, chances.others)
        })
    }
}

impl Field {
    #[inline]
    pub(super) fn chance(&self, facts: &Facts, pos: Pos) -> f64 {
        if !self.room.contains(pos) || facts.is_ruled_out(self.thing, pos) {
            return 0.0;
        }
        self.suspects
            .binary_search_by_key(&rank(pos), |&(cell, _)| rank(cell))
            .map_or(self.others, |index| self.suspects[index].1)
    }
}

fn rank(pos: Pos) -> (i32, i32) {
    (pos.y, pos.x)
}
