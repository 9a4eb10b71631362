//! The chance of each thing in each cell, over all sizes that the mine may have.

use std::rc::Rc;

use masmorra_core::{Pos, Size};

use super::field::{Field, Testimony};
use crate::facts::Facts;
use crate::{Briefing, Journal, Thing};

const PIT_CHANCE: f64 = 0.2;
/// The sides of UC Irvine's tournament worlds. It has five times as many 4x4 worlds as of each other size.
const TOURNAMENT_SIDES: std::ops::RangeInclusive<i32> = 4..=7;
/// The weight of a mine that is not from the tournament. It takes over when the percepts deny all the others.
const DOUBT: f64 = 1e-3;

/// The chances that follow from a journal, for worlds drawn as the rules draw them.
///
/// They are exact, except on a frontier too tangled to count, and except that `mine`'s rule about the
/// entrance's neighbours is not used, since it doesn't bind a file. Under `uci` they suppose sides from 4
/// to 7 for as long as the percepts allow.
pub struct Odds {
    cases: Vec<Case>,
}

/// The chances supposing one size.
pub(crate) struct Case {
    pub(crate) weight: f64,
    pub(crate) size: Size,
    pits: Rc<Field>,
    wumpuses: Field,
    gold: Field,
}

impl Odds {
    /// Works out the chances. The time grows with the part of the mine that has been explored.
    pub fn new(journal: &Journal) -> Self {
        Self::supposing(journal, false)
    }

    /// With `swapped_pits`, a `uci` mine is supposed to have pits only in the square at its entrance.
    pub(crate) fn supposing(journal: &Journal, swapped_pits: bool) -> Self {
        let (briefing, far, bounds) = (journal.briefing(), journal.farthest(), journal.bounds());
        let [pits, wumpuses, gold] = Thing::ALL.map(|thing| Testimony::gather(journal, thing));
        let gold_left = briefing.gold().saturating_sub(journal.gold());
        let pit_field = |room| match briefing {
            Briefing::Mine { counts, .. } => pits.total(room, counts.pits),
            Briefing::Classic { .. } | Briefing::Uci => pits.spread(room, PIT_CHANCE),
        };

        let roomy = Size::new((far.x + 3).min(bounds.width), (far.y + 3).min(bounds.height));
        let size = briefing.size().unwrap_or(roomy);
        let mut cases = vec![Case {
            weight: DOUBT,
            size,
            pits: Rc::new(pit_field(size).unwrap_or_else(|| pits.guess(size))),
            wumpuses: wumpuses.total(size, journal.wumpuses_left()).unwrap_or_else(|| wumpuses.guess(size)),
            gold: gold.total(size, gold_left).unwrap_or_else(|| gold.guess(size)),
        }];

        let sides = |far: i32, bound: i32| {
            TOURNAMENT_SIDES.filter(move |&side| side > far && (side == bound || bound > far + 1))
        };
        let sizes = sides(far.x, bounds.width)
            .flat_map(|width| sides(far.y, bounds.height).map(move |height| Size::new(width, height)));
        let mut pit_fields: Vec<(Size, Option<Rc<Field>>)> = Vec::new();
        for size in sizes.filter(|_| briefing == Briefing::Uci) {
            let side = size.width.min(size.height);
            let room = if swapped_pits { Size::new(side, side) } else { size };
            let known = pit_fields.iter().position(|&(other, _)| other == room).unwrap_or_else(|| {
                pit_fields.push((room, pit_field(room).map(Rc::new)));
                pit_fields.len() - 1
            });
            if let Some(pits) = pit_fields[known].1.clone()
                && let Some(wumpuses) = wumpuses.total(size, journal.wumpuses_left())
                && let Some(gold) = gold.total(size, gold_left)
            {
                cases.push(Case {
                    weight: if size.area() == 16 { 5.0 } else { 1.0 },
                    size,
                    pits,
                    wumpuses,
                    gold,
                });
            }
        }
        for case in &mut cases {
            // A dead Wumpus was in one particular cell of so many.
            let carcass =
                if journal.wumpuses_left() == 0 { 1.0 / (case.size.area() - 1) as f64 } else { 1.0 };
            case.weight =
                (case.weight * case.pits.evidence * case.wumpuses.evidence * case.gold.evidence * carcass)
                    .max(f64::MIN_POSITIVE);
        }
        let total: f64 = cases.iter().map(|case| case.weight).sum();
        cases.iter_mut().for_each(|case| case.weight /= total);
        Self { cases }
    }

    /// The chance of the thing in a cell, from 0 to 1. The journal must be the one that these odds are from.
    pub fn chance(&self, journal: &Journal, thing: Thing, pos: Pos) -> f64 {
        self.cases.iter().map(|case| case.weight * case.chance(journal.facts(), thing, pos)).sum()
    }

    /// The chance that a step into the cell kills.
    pub fn danger(&self, journal: &Journal, pos: Pos) -> f64 {
        let survives = |case: &Case, thing| 1.0 - case.chance(journal.facts(), thing, pos);
        self.cases
            .iter()
            .map(|case| case.weight * (1.0 - survives(case, Thing::Pit) * survives(case, Thing::Wumpus)))
            .sum()
    }

    /// Whether the thing is provably not in a cell next to the explored part, whatever the mine's size.
    pub(crate) fn excludes(&self, journal: &Journal, thing: Thing, pos: Pos) -> bool {
        let (facts, general) = (journal.facts(), &self.cases[0]);
        facts.is_ruled_out(thing, pos)
            || general.field(thing).exact && general.chance(facts, thing, pos) == 0.0
    }

    /// Whether the thing is provably in a cell next to the explored part.
    pub(crate) fn proves(&self, journal: &Journal, thing: Thing, pos: Pos) -> bool {
        self.cases[0].field(thing).exact && self.cases[0].chance(journal.facts(), thing, pos) > 1.0 - 1e-12
    }

    pub(crate) fn cases(&self) -> &[Case] {
        &self.cases
    }
}

impl Case {
    #[inline]
    pub(crate) fn chance(&self, facts: &Facts, thing: Thing, pos: Pos) -> f64 {
        self.field(thing).chance(facts, pos)
    }

    pub(crate) fn field(&self, thing: Thing) -> &Field {
        [&*self.pits, &self.wumpuses, &self.gold][thing as usize]
    }
}
