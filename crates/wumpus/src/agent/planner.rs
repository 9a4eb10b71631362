//! The agent that weighs risks, and the advice that it gives to a person.

use masmorra_core::{Pos, Rng};

use super::explorer::{Explorer, Goal, Strategy};
use super::logic::certain_step;
use super::lookahead::{Lookahead, Prospect};
use crate::game::{ARROW_COST, DEATH_COST, GOLD_REWARD};
use crate::{Deduction, Journal, Odds, Rules, Thing};

/// Only so many of the most promising steps and shots are looked into.
const MOST_CANDIDATES: usize = 6;
/// A step's worth is known well enough to rank it once it lies within a range of so many points.
const CLOSE_ENOUGH: f64 = 120.0;
/// What further gambles are worth to a survivor who is stuck again without gold. Tuned on seeded worlds.
const LATER_CHANCES: f64 = 75.0;

pub(super) struct Planner {
    pub(super) swapped_pits: bool,
    pub(super) rng: Rng,
}

/// What the planner would do next.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Advice {
    /// Take the gold in this cell.
    Grab,
    /// Go to the cell that this shows to be safe.
    Visit(Deduction),
    /// Go back to this cell, to learn whether it still stinks.
    Revisit(Pos),
    /// Nothing is safe, and this cell is worth its danger.
    Gamble {
        /// Where to step.
        cell: Pos,
        /// The chance that it kills.
        danger: f64,
    },
    /// Shoot into this cell.
    Shoot(Pos),
    /// Go back and climb out.
    Leave,
}

/// The planner's choice for an explorer who wants the gold however many steps it takes.
pub fn advise(journal: &Journal) -> Advice {
    struct Patient(Planner);
    impl Strategy for Patient {
        fn is_worth_searching(&self, _journal: &Journal) -> bool {
            true
        }

        fn when_stuck(&mut self, journal: &Journal) -> Goal {
            self.0.when_stuck(journal)
        }
    }

    match Explorer::new(Patient(Planner { swapped_pits: false, rng: Rng::new(0) })).decide(journal) {
        _ if journal.is_on_gold() => Advice::Grab,
        Goal::Enter(cell) if journal.sensed(cell).is_some() => Advice::Revisit(cell),
        Goal::Enter(cell) => {
            let odds = Odds::new(journal);
            Deduction::safe(journal, &odds, cell)
                .map_or(Advice::Gamble { cell, danger: odds.danger(journal, cell) }, Advice::Visit)
        }
        Goal::ShootInto(cell) => Advice::Shoot(cell),
        Goal::Leave => Advice::Leave,
    }
}

impl Strategy for Planner {
    fn is_worth_searching(&self, journal: &Journal) -> bool {
        // Finding one heap takes about half an action for each cell that it might be in.
        let cells = journal.briefing().size().map_or(0, |size| size.area()).saturating_sub(journal.actions());
        let in_sight = || {
            let beside = journal.at().neighbours().into_iter().flat_map(Pos::neighbours);
            beside.chain(journal.at().neighbours()).any(|pos| journal.facts().has_clue(Thing::Gold, pos))
        };
        Stakes::of(journal).gold * (journal.briefing().gold() - journal.gold()) as f64 > 0.5 * cells as f64
            || in_sight()
    }

    fn when_stuck(&mut self, journal: &Journal) -> Goal {
        // With a breeze at the entrance each way kills more often than not, and that needs no thought.
        if journal.actions() == 0
            && journal.rules() != Rules::Mine
            && journal.facts().has_clue(Thing::Pit, journal.at())
        {
            return Goal::Leave;
        }
        let (odds, stakes) = (Odds::supposing(journal, self.swapped_pits), Stakes::of(journal));
        if let Some(goal) = certain_step(journal, &odds) {
            return goal;
        }
        let mut candidates = candidates(journal, &odds);
        candidates.retain(|candidate| stakes.worth(candidate, 1.0, 0.0) > 0.0);
        let promise = |candidate: &Candidate| {
            stakes.worth(candidate, 0.3 + odds.chance(journal, Thing::Gold, candidate.cell), 0.0)
        };
        candidates.sort_by(|a, b| promise(b).total_cmp(&promise(a)));

        let (mut best, only_one) = ((0.0, Goal::Leave), candidates.len() == 1);
        let (mut lookahead, luck) = (Lookahead::new(journal, &odds), Rng::new(self.rng.bits()));
        for candidate in candidates.iter().take(MOST_CANDIDATES) {
            if stakes.worth(candidate, 1.0, 0.0) > best.0 {
                let is_settled = |prospect: &Prospect| {
                    let [low, high] = [-2.0, 2.0].map(|errors| {
                        stakes.worth(candidate, prospect.gold + errors * prospect.error, prospect.cells)
                    });

                    high < best.0 || low > best.0 && (only_one || high - low < CLOSE_ENOUGH)
                };
                let prospect = lookahead.prospect(candidate.cell, candidate.shot, luck.clone(), is_settled);
                let worth = stakes.worth(candidate, prospect.gold, prospect.cells);
                if worth > best.0 {
                    best = (
                        worth,
                        if candidate.shot {
                            Goal::ShootInto(candidate.cell)
                        } else {
                            Goal::Enter(candidate.cell)
                        },
                    );
                }
            }
        }
        best.1
    }
}

/// A step into a cell, perhaps after a shot into it.
struct Candidate {
    cell: Pos,
    shot: bool,
    danger: f64,
    /// The points that it costs in any case.
    price: f64,
}

fn candidates(journal: &Journal, odds: &Odds) -> Vec<Candidate> {
    let arrow = if journal.rules() == Rules::Mine { 1.0 } else { 1.0 + ARROW_COST as f64 };
    let mut candidates = Vec::new();
    for cell in journal.frontier() {
        let price = 1.5 * f64::from(cell.distance(journal.at()));
        candidates.push(Candidate { cell, shot: false, danger: odds.danger(journal, cell), price });
        if journal.arrows() > 0 && !odds.excludes(journal, Thing::Wumpus, cell) {
            candidates.push(Candidate {
                cell,
                shot: true,
                danger: odds.chance(journal, Thing::Pit, cell),
                price: price + arrow,
            });
        }
    }
    candidates
}

/// What is to be won and lost, compared with leaving now.
struct Stakes {
    gold: f64,
    death: f64,
}

impl Stakes {
    fn of(journal: &Journal) -> Self {
        let (reward, death) = (GOLD_REWARD as f64, DEATH_COST as f64);
        match journal.rules() {
            Rules::Mine if journal.gold() == 0 => Self { gold: 2.0 * reward, death },
            Rules::Mine => Self { gold: reward, death: death + reward },
            Rules::Classic | Rules::Uci => Self { gold: reward, death },
        }
    }

    /// The expected gain, if surviving opens so many cells that hold so much gold on average.
    fn worth(&self, candidate: &Candidate, gold: f64, cells: f64) -> f64 {
        let later_chances = LATER_CHANCES * (1.0 - gold).max(0.0);
        (1.0 - candidate.danger) * (self.gold * gold + later_chances - 1.5 * cells)
            - candidate.danger * self.death
            - candidate.price
    }
}
