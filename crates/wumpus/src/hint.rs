//! Advice for a person: the easiest deduction that leads on, and the cells that it rests on.

use arrayvec::ArrayVec;
use masmorra_core::Pos;

use crate::{Advice, Briefing, Deduction, Evidence, Journal, Odds, Rules, Technique, Thing};

/// The search for the breezes behind a count gives up after so many tries, and shows them all.
const MAX_PACKING_TRIES: usize = 2000;

/// What to do next, and how a person could have found that.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Hint {
    /// What to do.
    pub advice: Advice,
    /// What proves it safe, if it is a step into a new cell or a shot that makes one.
    pub technique: Option<Technique>,
    /// The visited cells whose signs the proof uses.
    pub clues: Vec<Pos>,
}

impl Hint {
    /// The way on that needs the easiest technique, or else the advice as it is. Of equally easy ones, the
    /// advised one comes first, and then the nearest.
    pub fn new(journal: &Journal, odds: &Odds, advice: Advice) -> Self {
        let is_searching = journal.gold() < journal.briefing().gold();
        let (advised, may_differ) = match advice {
            Advice::Visit(Deduction::Safe { cell, .. }) => (Some(cell), true),
            Advice::Grab | Advice::Revisit(_) => (None, false),
            // Under the other rules an arrow costs points, so only the planner can tell if a shot pays.
            _ => (None, is_searching && journal.rules() == Rules::Mine),
        };
        let ways_on =
            journal.frontier().filter(|_| may_differ).filter_map(|cell| WayOn::to(journal, odds, cell));
        let easiest = ways_on.min_by_key(|way| {
            (way.miss_chance, way.technique, Some(way.cell) != advised, way.cell.distance(journal.at()))
        });
        match easiest {
            Some(way) => {
                Self { advice: way.advice, technique: Some(way.technique), clues: way.clues(journal) }
            }
            None => Self { advice, technique: None, clues: Vec::new() },
        }
    }
}

/// A cell that can be entered with no risk, at once or after a shot.
struct WayOn {
    cell: Pos,
    advice: Advice,
    technique: Technique,
    /// In millionths, the chance that it wastes an arrow. Such a shot must wait until nothing else is left.
    miss_chance: u32,
}

impl WayOn {
    fn to(journal: &Journal, odds: &Odds, cell: Pos) -> Option<Self> {
        if let Some(Deduction::Safe { no_pit, mut no_wumpus, .. }) = Deduction::safe(journal, odds, cell) {
            if journal.rules() == Rules::Mine && journal.wumpuses_left() == 0 && no_wumpus != no_pit {
                no_wumpus = Evidence::AllDead;
            }
            let advice = Advice::Visit(Deduction::Safe { cell, no_pit, no_wumpus });
            return Some(Self { cell, advice, technique: technique(no_pit, no_wumpus), miss_chance: 0 });
        }
        if journal.rules() != Rules::Mine
            || journal.arrows() == 0
            || !odds.excludes(journal, Thing::Pit, cell)
        {
            return None;
        }
        let is_counted = !journal.facts().is_ruled_out(Thing::Pit, cell);
        Some(Self {
            cell,
            advice: Advice::Shoot(cell),
            technique: if is_counted { Technique::Counting } else { Technique::Shooting },
            miss_chance: ((1.0 - odds.chance(journal, Thing::Wumpus, cell)) * 1e6).round() as u32,
        })
    }

    fn clues(&self, journal: &Journal) -> Vec<Pos> {
        if self.technique == Technique::Counting {
            return breezes_that_need_every_pit(journal, self.cell);
        }
        let mut clues = Vec::new();
        if let Advice::Visit(Deduction::Safe { no_pit, no_wumpus, .. }) = self.advice {
            for evidence in [no_pit, no_wumpus] {
                match evidence {
                    Evidence::NoSign(witness) | Evidence::StenchElsewhere(witness) => clues.push(witness),
                    Evidence::Count => clues.extend(cells_with_clue(journal, Thing::Wumpus)),
                    _ => {}
                }
            }
        } else {
            let lacks_breeze =
                |&pos: &Pos| journal.sensed(pos).is_some() && !journal.facts().has_clue(Thing::Pit, pos);
            clues.extend(self.cell.neighbours().into_iter().find(lacks_breeze));
        }
        clues.dedup();
        clues
    }
}

fn technique(no_pit: Evidence, no_wumpus: Evidence) -> Technique {
    match no_wumpus {
        _ if no_pit == Evidence::Count => Technique::Counting,
        Evidence::AllDead => Technique::Reading,
        Evidence::NoSign(_) if no_wumpus == no_pit => Technique::Reading,
        Evidence::NoSign(_) => Technique::Crossing,
        Evidence::Arrow => Technique::Shooting,
        _ => Technique::Locating,
    }
}

fn cells_with_clue(journal: &Journal, thing: Thing) -> impl Iterator<Item = Pos> {
    journal.explored_extent().cells().filter(move |&pos| journal.facts().has_clue(thing, pos))
}

/// A breeze, and the cells that its pit may be in.
struct Breeze {
    at: Pos,
    suspects: ArrayVec<Pos, 4>,
}

/// One breeze for each pit, no two of which can share theirs, and none beside the cell. If the count is
/// subtler than that, all the breezes that are not beside it.
fn breezes_that_need_every_pit(journal: &Journal, cell: Pos) -> Vec<Pos> {
    let is_suspect =
        |&pos: &Pos| journal.bounds().contains(pos) && !journal.facts().is_ruled_out(Thing::Pit, pos);
    let mut breezes: Vec<Breeze> = cells_with_clue(journal, Thing::Pit)
        .filter(|at| at.distance(cell) > 1)
        .map(|at| Breeze { at, suspects: at.neighbours().into_iter().filter(is_suspect).collect() })
        .collect();
    breezes.sort_by_key(|breeze| breeze.suspects.len());

    let mut chosen = Vec::new();
    let mut tries_left = MAX_PACKING_TRIES;
    if let Briefing::Mine { counts, .. } = journal.briefing()
        && pack(&breezes, counts.pits, &mut chosen, &mut tries_left)
    {
        return chosen.iter().map(|breeze| breeze.at).collect();
    }
    breezes.iter().map(|breeze| breeze.at).collect()
}

/// Adds breezes that share no suspect to `chosen`, by backtracking, until there are `wanted`.
fn pack<'a>(
    breezes: &'a [Breeze],
    wanted: usize,
    chosen: &mut Vec<&'a Breeze>,
    tries_left: &mut usize,
) -> bool {
    if chosen.len() == wanted {
        return true;
    }
    for (index, breeze) in breezes.iter().enumerate() {
        if *tries_left == 0 {
            return false;
        }
        *tries_left -= 1;
        if chosen.iter().any(|other| other.suspects.iter().any(|pos| breeze.suspects.contains(pos))) {
            continue;
        }
        chosen.push(breeze);
        if pack(&breezes[index + 1..], wanted, chosen, tries_left) {
            return true;
        }
        chosen.pop();
    }
    false
}
