//! A view's chances, as planes.

use std::collections::HashMap;
use std::sync::{LazyLock, Mutex};

use masmorra_core::{Pos, Size};
use masmorra_wumpus::{Findings, Journal, Odds, Thing};

/// A plane for each [`Thing`], and then one for danger.
pub(super) const PLANES: usize = Thing::ALL.len() + 1;
/// About the most sampled chances that are kept.
const MAX_KEPT: usize = 1 << 20;

type PlanesByFindings = HashMap<(Findings, Size), Vec<f64>>;

/// Sampling takes milliseconds, and an agent asks at every action, mostly about what it or an earlier game has met.
static SAMPLED: LazyLock<Mutex<PlanesByFindings>> = LazyLock::new(Mutex::default);

/// The chances that are true of the mine as it was made, and NaN for the others.
pub(super) fn true_planes(journal: &Journal, extent: Size) -> Vec<f64> {
    let odds = Odds::new(journal);
    let fill = |odds: &Odds| {
        planes(journal, odds, extent, |pos, chance| odds.if_true(pos, chance).unwrap_or(f64::NAN))
    };
    if !odds.can_be_refined(journal) {
        return fill(&odds);
    }
    let mut sampled = SAMPLED.lock().expect("nothing panics while it is locked");
    if sampled.len() * PLANES * extent.area() > MAX_KEPT {
        sampled.clear();
    }
    sampled.entry((journal.findings(), extent)).or_insert_with(|| fill(&odds.refined(journal))).clone()
}

/// The chances as they would be with no guarantee.
pub(super) fn rough_planes(journal: &Journal, extent: Size) -> Vec<f64> {
    planes(journal, &Odds::new(journal), extent, |_, chance| chance)
}

/// Cells outside the mine have 0.
fn planes(journal: &Journal, odds: &Odds, extent: Size, entry: impl Fn(Pos, f64) -> f64) -> Vec<f64> {
    let area = extent.area();
    let mut planes = vec![0.0; PLANES * area];
    for pos in extent.cells().filter(|&pos| journal.bounds().contains(pos)) {
        let things = Thing::ALL.map(|thing| odds.chance(journal, thing, pos));
        for (plane, chance) in things.into_iter().chain([odds.danger(journal, pos)]).enumerate() {
            planes[plane * area + extent.index(pos)] = entry(pos, chance);
        }
    }
    planes
}
