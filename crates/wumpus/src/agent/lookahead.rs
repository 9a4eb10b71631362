//! How much of the mine a step would open, if it is survived. Likely mines are drawn at random, and each is
//! explored as far as it is safe, all at once on a window of 8x8 cells that fits in a word.

use masmorra_core::{Pos, Rng, Size};

use crate::reason::{Case, Field};
use crate::{Journal, Odds, Thing};

const WINDOW: Size = Size::new(8, 8);
/// Mines are drawn so many at a time, until the caller is satisfied or there have been the most.
const BATCH: f64 = 24.0;
const MOST_DRAWS: f64 = 360.0;

/// A set of the window's cells, in reading order.
type Cells = u64;

/// The averages over the drawn mines.
pub(super) struct Prospect {
    pub(super) gold: f64,
    /// The standard error of `gold`.
    pub(super) error: f64,
    pub(super) cells: f64,
}

pub(super) struct Lookahead<'a> {
    journal: &'a Journal,
    odds: &'a Odds,
    known: Known,
    /// For each of the odds' cases, once a draw has needed it.
    suppositions: Vec<Option<Supposition>>,
}

/// What the journal says of the window.
#[derive(Default)]
struct Known {
    corner: Option<Pos>,
    visited: Cells,
    breezes: Cells,
    ruled_out: [Cells; 3],
}

/// The window, supposing one size.
struct Supposition {
    exists: Cells,
    no_pit: Cells,
    no_wumpus: Cells,
    pits: Chances,
    wumpuses: Chances,
    gold: Chances,
    /// The pits' chances in sixteenths, as four planes of bits from the lowest.
    pit_planes: [Cells; 4],
}

/// The chances of one thing, as groups of cells that are alike.
struct Chances(Vec<(Cells, f32)>);

impl<'a> Lookahead<'a> {
    pub(super) fn new(journal: &'a Journal, odds: &'a Odds) -> Self {
        Self { journal, odds, known: Known::default(), suppositions: Vec::new() }
    }

    /// Given the same `rng`, rival steps start on the same mines, which takes some luck out of choosing.
    pub(super) fn prospect(
        &mut self,
        cell: Pos,
        shot: bool,
        mut rng: Rng,
        is_settled: impl Fn(&Prospect) -> bool,
    ) -> Prospect {
        let (journal, cases) = (self.journal, self.odds.cases());
        let edge = |cell: i32, bound: i32| if cell < 7 { 0 } else { (cell - 4).min(bound - 8) };
        let corner = Pos::new(edge(cell.x, journal.bounds().width), edge(cell.y, journal.bounds().height));
        if self.known.corner != Some(corner) {
            self.known = Known::new(journal, corner);
            self.suppositions = cases.iter().map(|_| None).collect();
        }
        let survivable: Vec<f64> = cases
            .iter()
            .map(|case| case.weight * (1.0 - case.chance(journal.facts(), Thing::Pit, cell)))
            .collect();
        let total: f64 = survivable.iter().sum();
        let (entered, has_arrow) = (in_window(cell, corner), journal.arrows() > usize::from(shot));

        let (mut gold, mut gold_squared, mut cells) = (0.0, 0.0, 0.0);
        let mut drawn = 0.0;
        loop {
            // Each batch is shared out among the sizes by their weights.
            let mut due = drawn + rng.below(1024) as f64 / 1024.0;
            for ((case, weight), supposition) in cases.iter().zip(&survivable).zip(&mut self.suppositions) {
                due += BATCH * weight / total;
                while drawn + 1.0 <= due + 1e-6 {
                    let supposition =
                        supposition.get_or_insert_with(|| Supposition::new(case, &self.known, corner));
                    let opened = supposition.explore(&self.known, entered, has_arrow, &mut rng);
                    let found = f64::from(supposition.gold.sum(opened));
                    (gold, gold_squared) = (gold + found, gold_squared + found * found);
                    (cells, drawn) = (cells + f64::from(opened.count_ones()), drawn + 1.0);
                }
            }
            let error = ((gold_squared - gold * gold / drawn).max(0.0)).sqrt() / drawn;
            let prospect = Prospect { gold: gold / drawn, error, cells: cells / drawn };
            if drawn.min(BATCH) < BATCH || drawn >= MOST_DRAWS || is_settled(&prospect) {
                return prospect;
            }
        }
    }
}

impl Known {
    fn new(journal: &Journal, corner: Pos) -> Self {
        let (facts, mut known) = (journal.facts(), Self { corner: Some(corner), ..Self::default() });
        for (index, offset) in WINDOW.cells().enumerate() {
            let (pos, bit) = (Pos::new(corner.x + offset.x, corner.y + offset.y), |holds: bool| {
                Cells::from(holds) << index
            });
            known.visited |= bit(facts.is_visited(pos));
            known.breezes |= bit(facts.has_clue(Thing::Pit, pos));
            Thing::ALL
                .into_iter()
                .for_each(|thing| known.ruled_out[thing as usize] |= bit(facts.is_ruled_out(thing, pos)));
        }
        known
    }
}

impl Supposition {
    fn new(case: &Case, known: &Known, corner: Pos) -> Self {
        let [pits, wumpuses, gold] =
            Thing::ALL.map(|thing| Chances::new(case.field(thing), known.ruled_out[thing as usize], corner));
        let has_bit = |chance: f32, place: usize| ((chance * 16.0 + 0.5) as u32).min(15) >> place & 1 == 1;
        let pit_planes = std::array::from_fn(|place| pits.cells(|chance| has_bit(chance, place)));
        let [no_pit, no_wumpus] = [&pits, &wumpuses].map(|chances| !chances.cells(|_| true));
        Self { exists: within(case.size, corner), no_pit, no_wumpus, pits, wumpuses, gold, pit_planes }
    }

    /// The new cells that safe exploration reaches from `entered`, in one drawn mine.
    fn explore(&self, known: &Known, entered: Cells, has_arrow: bool, rng: &mut Rng) -> Cells {
        // Each plane either adds its half of the remaining chance or takes it away.
        let add_plane = |pits: Cells, plane: &Cells| {
            let random = rng.bits();
            plane & (pits | random) | pits & random
        };
        let mut pits = self.pit_planes.iter().fold(0, add_plane) & !entered;
        // The cells were drawn independently, so a breeze may have been left without its pit.

        for breeze in members(known.breezes & !around(pits)) {
            let suspects = around(breeze) & !entered & !self.no_pit;
            if suspects & pits == 0 {
                pits |= if suspects.is_power_of_two() { suspects } else { self.pits.draw(suspects, rng) };
            }
        }
        // With an arrow in hand, a Wumpus is no lasting obstacle.
        let wumpus = if has_arrow { 0 } else { self.wumpuses.draw(!entered, rng) };
        let no_wumpus = if wumpus == 0 { !0 } else { self.no_wumpus };

        let (breezy, stinking, mut visited) =
            (around(pits), around(wumpus), known.visited | entered & self.exists);
        loop {
            let safe = (self.no_pit | around(visited & !breezy)) & (no_wumpus | around(visited & !stinking));
            let next = around(visited) & safe & self.exists & !visited;
            if next == 0 {
                return visited & !known.visited;
            }
            visited |= next;
        }
    }
}

impl Chances {
    fn new(field: &Field, ruled_out: Cells, corner: Pos) -> Self {
        let mut groups: Vec<_> =
            field.suspects.iter().map(|&(pos, chance)| (in_window(pos, corner), chance as f32)).collect();
        let others =
            groups.iter().fold(within(field.room, corner) & !ruled_out, |others, (cell, _)| others & !cell);
        groups.push((others, field.others as f32));
        groups.retain(|&(cells, chance)| cells != 0 && chance > 0.0);
        Self(groups)
    }

    fn cells(&self, wanted: impl Fn(f32) -> bool) -> Cells {
        self.0.iter().filter(|&&(_, chance)| wanted(chance)).fold(0, |all, (cells, _)| all | cells)
    }

    fn sum(&self, among: Cells) -> f32 {
        self.0
            .iter()
            .filter(|(cells, _)| cells & among != 0)
            .map(|(cells, chance)| (cells & among).count_ones() as f32 * chance)
            .sum()
    }

    /// One of the cells, by their chances, or none if they have none.
    fn draw(&self, among: Cells, rng: &mut Rng) -> Cells {
        let mut left = self.sum(among) * (rng.bits() >> 40) as f32 / (1 << 24) as f32;
        let mut chosen = 0;
        for (cell, chance) in
            self.0.iter().flat_map(|&(cells, chance)| members(cells & among).map(move |cell| (cell, chance)))
        {
            (chosen, left) = (cell, left - chance);
            if left < 0.0 {
                break;
            }
        }
        chosen
    }
}

fn in_window(pos: Pos, corner: Pos) -> Cells {
    let offset = Pos::new(pos.x - corner.x, pos.y - corner.y);
    if WINDOW.contains(offset) { 1 << WINDOW.index(offset) } else { 0 }
}

/// The window's cells that lie in a rectangle at the entrance.
fn within(size: Size, corner: Pos) -> Cells {
    let row: Cells = (1 << (size.width - corner.x).clamp(0, 8)) - 1;
    (0..(size.height - corner.y).min(8)).fold(0, |cells, y| cells | row << (8 * y))
}

fn around(cells: Cells) -> Cells {
    const LEFT_EDGE: Cells = 0x0101_0101_0101_0101;
    cells << 8 | cells >> 8 | cells << 1 & !LEFT_EDGE | (cells & !LEFT_EDGE) >> 1
}

/// Each cell, as a set of its own.
fn members(mut cells: Cells) -> impl Iterator<Item = Cells> {
    std::iter::from_fn(move || {
        let lowest = Some(cells & cells.wrapping_neg()).filter(|&lowest| lowest != 0)?;
        cells ^= lowest;
        Some(lowest)
    })
}
