//! The chances under any conditions, by rejection sampling: worlds that fit the percepts are drawn as the rules
//! alone would draw them, and those that break a condition are dropped.

use masmorra_core::{Pos, Rng};

use super::counting::{fraction, pick_weighted};
use super::empty_pits::carcass_places;
use super::figures::Figures;
use super::marginals::{Marginals, Rest};
use super::odds::Hypothesis;
use crate::distribution::Conditions;
use crate::grade::cells::{Cells, MAX_SIDE, by_distance, each, first, only, set_of};
use crate::rules::PIT_CHANCE;
use crate::{ENTRANCE, Journal, Odds, Rules, Thing};

/// With so many worlds kept, a chance has a standard error of at most 0.35%.
const WANTED: usize = 20_000;
/// With fewer kept, it could be above 1%.
const MIN_KEPT: usize = 2500;
const MAX_DRAWS: usize = 100_000;

/// Whether the mine is small enough to be sampled.
pub(super) fn fits(odds: &Odds) -> bool {
    let extent = Hypothesis::extent(odds.hypotheses());
    extent.width.max(extent.height) <= MAX_SIDE
}

/// The mine must [fit](fits). `None` if too few worlds meet the conditions.
pub(super) fn figures(journal: &Journal, odds: &Odds, conditions: Conditions) -> Option<Figures> {
    let hypotheses = odds.hypotheses();
    let extent = Hypothesis::extent(hypotheses);
    let facts = journal.facts();
    let [killed, taken] = [Thing::Wumpus, Thing::Gold].map(|thing| set_of(facts.removed(thing)));
    let mut sources: Vec<Source> = hypotheses.iter().map(|each| Source::new(journal, each)).collect();
    let mut counts = vec![[0; 4]; extent.area()];
    let mut kept = 0;
    let rng = &mut Rng::new(0);
    for _ in 0..MAX_DRAWS {
        let index = pick_weighted(hypotheses.iter().map(|each| each.weight).enumerate(), rng)?;
        let source = &mut sources[index];
        let [pits, wumpuses, gold] = source.things.each_mut().map(|thing| thing.draw(rng));
        if conditions.has_empty_pits {
            let lairs = wumpuses | killed | rng.pick(&source.carcass_places).map_or(0, only);
            let heaps = gold | taken;
            // The other rules take a pit away where `mine` draws again, which favours two cells over one.
            let is_lucky = journal.rules() != Rules::Mine && lairs == heaps && fraction(rng) < PIT_CHANCE;
            if pits & (lairs | heaps) != 0 || is_lucky {
                continue;
            }
        }
        let mut reached = by_distance(only(ENTRANCE), source.mine & !pits);
        if conditions.is_reachable && taken == 0 && reached.all(|cells| cells & gold == 0) {
            continue;
        }
        for (kind, cells) in [pits, wumpuses, gold, pits | wumpuses].into_iter().enumerate() {
            each(cells).for_each(|cell| counts[extent.index(first(cell))][kind] += 1);
        }
        kept += 1;
        if kept == WANTED {
            break;
        }
    }
    let chances = extent.cells().zip(counts).map(|(pos, counts)| {
        let mut chances = counts.map(|count| f64::from(count) / kept as f64);
        // A danger that no sample had may only be rare, and a cell must never pass for safe.
        if odds.danger(journal, pos) > 0.0 && chances[3] == 0.0 {
            chances[3] = 1.0 / MAX_DRAWS as f64;
        }
        chances
    });
    (kept >= MIN_KEPT).then(|| Figures::new(extent, chances))
}

/// Draws worlds of one size.
struct Source<'a> {
    mine: Cells,
    things: [ThingSource<'a>; 3],
    carcass_places: Vec<Pos>,
}

/// Draws the cells of one kind of thing.
struct ThingSource<'a> {
    marginals: &'a Marginals,
    /// The cells that may hold it, though no clue points to them.
    others: Vec<Cells>,
}

impl<'a> Source<'a> {
    fn new(journal: &Journal, hypothesis: &'a Hypothesis) -> Self {
        let things = Thing::ALL.map(|thing| {
            let marginals = hypothesis.marginals(thing);
            let is_other =
                |&pos: &Pos| !journal.facts().is_ruled_out(thing, pos) && !marginals.is_candidate(pos);
            ThingSource { marginals, others: marginals.region.cells().filter(is_other).map(only).collect() }
        });
        let is_dead = journal.wumpuses_left() == 0;
        let carcass_places = if is_dead { carcass_places(journal, hypothesis.size) } else { Vec::new() };
        Self { mine: set_of(hypothesis.size.cells()), things, carcass_places }
    }
}

impl ThingSource<'_> {
    fn draw(&mut self, rng: &mut Rng) -> Cells {
        let mut cells = 0;
        match self.marginals.draw(rng, |pos| cells |= only(pos)) {
            Rest::Count(count) => cells + rng.draw(&mut self.others, count).iter().sum::<Cells>(),
            Rest::Density(chance) => {
                cells + self.others.iter().filter(|_| fraction(rng) < chance).sum::<Cells>()
            }
        }
    }
}
