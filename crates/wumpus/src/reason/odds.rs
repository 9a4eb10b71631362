//! The chance of each thing in each cell, over all sizes that the mine may have.

use std::rc::Rc;

use masmorra_core::{Pos, Size};

use super::constraints::Constraints;
use super::figures::Figures;
use super::marginals::Marginals;
use super::{empty_pits, rejection};
use crate::distribution::Distribution;
use crate::facts::Facts;
use crate::{Journal, Rules, Thing, tournament};

/// The weight of a mine that is not from the tournament. It takes over when the percepts deny all the others.
const GENERAL_WEIGHT: f64 = 1e-3;
/// A chance above this is 1 but for rounding.
const CERTAIN: f64 = 1.0 - 1e-12;

/// The chances that follow from a journal, for worlds drawn as its mine was.
///
/// They are exact, except on a frontier too tangled to count. For a file they suppose the rules' own worlds, but for
/// `mine`'s rule about the entrance's neighbours. Under `uci` they suppose sides from 4 to 7 for as long as the
/// percepts allow. In some mines [only the certainties are true](Self::has_figures).
pub struct Odds {
    /// The first is the *general* one, which assumes nothing beyond the rules, so that only it gives proofs.
    hypotheses: Vec<Hypothesis>,
    /// Whether the mine has as many Wumpuses as its rules promise.
    pub(super) has_promised_wumpuses: bool,
    /// The chances where pits, Wumpuses and gold depend on each other. Proofs never use them.
    figures: Option<Figures>,
    has_figures: bool,
}

/// The chances supposing one size.
pub(crate) struct Hypothesis {
    pub(crate) weight: f64,
    pub(crate) size: Size,
    /// Shared between the sizes that have their pits in the same region.
    pits: Rc<Marginals>,
    wumpuses: Marginals,
    gold: Marginals,
}

impl Odds {
    /// Works out the chances, from the briefing's true counts. The time grows with the part of the mine that has
    /// been explored.
    ///
    /// In a `classic` or `uci` file with several Wumpuses, one scream may be that of more than one. After it, and
    /// under `uci`, their chances are estimates, and only the certainties are exact.
    pub fn new(journal: &Journal) -> Self {
        let briefing = journal.briefing();
        let conditions = briefing.distribution.conditions();
        let is_drawn = matches!(briefing.distribution, Distribution::Drawn(_));
        let inference = Inference::new(journal, briefing.wumpuses(), briefing.gold(), is_drawn);
        let mut odds = Self::infer(inference, conditions.is_tournament);
        if conditions.has_empty_pits {
            odds.figures = empty_pits::figures(journal, &odds.hypotheses);
        }
        odds.has_figures = briefing.has_usual_odds() || (odds.figures.is_some() && !conditions.is_reachable);
        odds
    }

    /// Where the rules' worlds were held to a condition that the chances leave out, estimates them from sampled
    /// worlds, to within about 1%. That takes some milliseconds, and is done in mines of up to 10x10.
    #[must_use]
    pub fn refined(mut self, journal: &Journal) -> Self {
        if self.can_be_refined(journal)
            && let Some(figures) =
                rejection::figures(journal, &self, journal.briefing().distribution.conditions())
        {
            self.figures = Some(figures);
            self.has_figures = true;
        }
        self
    }

    /// Whether [`refined`](Self::refined) would sample worlds.
    pub fn can_be_refined(&self, journal: &Journal) -> bool {
        !self.has_figures
            && matches!(journal.briefing().distribution, Distribution::Drawn(_))
            && rejection::fits(self)
    }

    /// Whether the chances between 0 and 1 are true, and so fit to be shown. They are not in a mine that was built
    /// to need no guess, nor in one with a condition that they leave out.
    pub fn has_figures(&self) -> bool {
        self.has_figures
    }

    /// One of a cell's chances, if it is true of this mine. Without [figures](Self::has_figures) only 0 and 1 are.
    /// Under `uci`, none is for a cell beyond every size that the chances suppose.
    pub fn if_true(&self, pos: Pos, chance: f64) -> Option<f64> {
        if !self.hypotheses.iter().any(|hypothesis| hypothesis.size.contains(pos)) {
            None
        } else if chance > CERTAIN {
            Some(1.0)
        } else {
            (self.has_figures || chance == 0.0).then_some(chance)
        }
    }

    /// The chances as an agent has them, from the counts and the worlds that the rules promise. With `swapped_pits`, a `uci`
    /// mine is assumed to have pits only in the square at its entrance.
    pub(crate) fn assuming(journal: &Journal, swapped_pits: bool) -> Self {
        let briefing = journal.briefing();
        Self::infer(Inference::new(journal, briefing.arrows(), briefing.promised_gold(), true), swapped_pits)
    }

    fn infer(inference: Inference, swapped_pits: bool) -> Self {
        let journal = inference.journal;
        let mut hypotheses = vec![inference.general_hypothesis()];
        if journal.rules() == Rules::Uci {
            inference.add_tournament_hypotheses(swapped_pits, &mut hypotheses);
        }

        for hypothesis in &mut hypotheses {
            hypothesis.weight = hypothesis.posterior_weight(journal.wumpuses_left() == 0);
        }
        let total: f64 = hypotheses.iter().map(|hypothesis| hypothesis.weight).sum();
        for hypothesis in &mut hypotheses {
            hypothesis.weight /= total;
        }
        let has_promised_wumpuses = inference.has_promised_wumpuses();
        Self { hypotheses, has_promised_wumpuses, figures: None, has_figures: true }
    }

    /// The chance of the thing in a cell, from 0 to 1. The journal must be the one that these odds are from.
    pub fn chance(&self, journal: &Journal, thing: Thing, pos: Pos) -> f64 {
        if let Some(figures) = &self.figures {
            return figures.chance(thing, pos);
        }
        self.average(|hypothesis| hypothesis.chance(journal.facts(), thing, pos))
    }

    /// The chance that a step into the cell kills.
    pub fn danger(&self, journal: &Journal, pos: Pos) -> f64 {
        if let Some(figures) = &self.figures {
            return figures.danger(pos);
        }
        self.average(|hypothesis| {
            let no_pit = 1.0 - hypothesis.chance(journal.facts(), Thing::Pit, pos);
            let no_wumpus = 1.0 - hypothesis.chance(journal.facts(), Thing::Wumpus, pos);
            1.0 - no_pit * no_wumpus
        })
    }

    /// The [`danger`](Self::danger) of a cell, if it is [fit to be shown](Self::has_figures).
    pub fn danger_figure(&self, journal: &Journal, pos: Pos) -> Option<f64> {
        self.has_figures.then(|| self.danger(journal, pos))
    }

    /// Whether the thing is provably not in a cell next to the explored part, whatever the mine's size.
    pub(crate) fn excludes(&self, journal: &Journal, thing: Thing, pos: Pos) -> bool {
        if journal.facts().is_ruled_out(thing, pos) {
            return true;
        }
        let general = self.hypotheses[0].marginals(thing);
        general.exact && general.chance(journal.facts(), pos) == 0.0
    }

    /// Whether a cell next to the explored part provably holds nothing that kills.
    pub(crate) fn is_safe(&self, journal: &Journal, pos: Pos) -> bool {
        self.excludes(journal, Thing::Pit, pos) && self.excludes(journal, Thing::Wumpus, pos)
    }

    /// If an arrow is left, the cells next to the explored part that provably have no pit. A shot makes one safe.
    pub(crate) fn safe_targets(&self, journal: &Journal) -> impl Iterator<Item = Pos> {
        journal.frontier().filter(|&pos| journal.arrows() > 0 && self.excludes(journal, Thing::Pit, pos))
    }

    /// Whether the thing is provably in a cell next to the explored part.
    pub(crate) fn proves(&self, journal: &Journal, thing: Thing, pos: Pos) -> bool {
        let general = self.hypotheses[0].marginals(thing);
        general.exact && general.chance(journal.facts(), pos) > CERTAIN
    }

    pub(crate) fn hypotheses(&self) -> &[Hypothesis] {
        &self.hypotheses
    }

    fn average(&self, value: impl Fn(&Hypothesis) -> f64) -> f64 {
        // Rounding can lift the sum of the weights above 1.
        self.hypotheses.iter().map(|hypothesis| hypothesis.weight * value(hypothesis)).sum::<f64>().min(1.0)
    }
}

impl Hypothesis {
    /// The smallest size that holds each of theirs.
    pub(super) fn extent(hypotheses: &[Self]) -> Size {
        let sizes = hypotheses.iter().map(|hypothesis| hypothesis.size);
        sizes.fold(Size::default(), |a, b| Size::new(a.width.max(b.width), a.height.max(b.height)))
    }

    #[inline]
    pub(crate) fn chance(&self, facts: &Facts, thing: Thing, pos: Pos) -> f64 {
        self.marginals(thing).chance(facts, pos)
    }

    pub(crate) fn marginals(&self, thing: Thing) -> &Marginals {
        match thing {
            Thing::Pit => &self.pits,
            Thing::Wumpus => &self.wumpuses,
            Thing::Gold => &self.gold,
        }
    }

    /// The prior weight times the chance of the percepts. It is never 0, so that the weights can be normalised.
    fn posterior_weight(&self, is_wumpus_dead: bool) -> f64 {
        let mut weight = self.weight * self.pits.likelihood * self.wumpuses.likelihood * self.gold.likelihood;
        if is_wumpus_dead {
            // It was in one particular cell, of all but the entrance.
            weight *= 1.0 / (self.size.area() - 1) as f64;
        }
        weight.max(f64::MIN_POSITIVE)
    }
}

/// Makes the hypotheses for one journal, with their prior weights.
struct Inference<'a> {
    journal: &'a Journal,
    pits: Constraints,
    wumpuses: Constraints,
    gold: Constraints,
    /// The heaps at the start.
    gold_count: usize,
    /// The Wumpuses at the start.
    wumpus_count: usize,
}

impl<'a> Inference<'a> {
    fn new(journal: &'a Journal, wumpus_count: usize, gold_count: usize, is_drawn: bool) -> Self {
        let [pits, wumpuses, gold] = Thing::ALL.map(|thing| Constraints::new(journal, thing, is_drawn));
        let mut inference = Self { journal, pits, wumpuses, gold, gold_count, wumpus_count };
        if !inference.has_promised_wumpuses() && inference.has_heard_scream() {
            // A carcass stinks too, and lies somewhere on the arrow's way.
            let is_trusted = |pos| !journal.facts().is_near_arrow(pos);
            inference.wumpuses = Constraints::trusting(journal, Thing::Wumpus, is_trusted);
        }
        inference
    }

    fn has_promised_wumpuses(&self) -> bool {
        self.wumpus_count == self.journal.briefing().arrows()
    }

    fn has_heard_scream(&self) -> bool {
        self.journal.wumpuses_left() < self.journal.briefing().arrows()
    }

    /// The mine's size if it is known, and otherwise one that reaches a cell beyond the frontier.
    fn general_hypothesis(&self) -> Hypothesis {
        let far = self.journal.farthest();
        let bounds = self.journal.bounds();
        let beyond_frontier = Size::new((far.x + 3).min(bounds.width), (far.y + 3).min(bounds.height));
        let size = self.journal.briefing().size().unwrap_or(beyond_frontier);
        let marginals =
            |thing| self.marginals(thing, size).unwrap_or_else(|| Marginals::uninformed(thing, size));
        Hypothesis {
            weight: GENERAL_WEIGHT,
            size,
            pits: Rc::new(marginals(Thing::Pit)),
            wumpuses: marginals(Thing::Wumpus),
            gold: marginals(Thing::Gold),
        }
    }

    /// Adds each of the tournament's sizes that the percepts allow.
    fn add_tournament_hypotheses(&self, swapped_pits: bool, hypotheses: &mut Vec<Hypothesis>) {
        let far = self.journal.farthest();
        let bounds = self.journal.bounds();
        let mut pits_by_region: Vec<(Size, Option<Rc<Marginals>>)> = Vec::new();
        let mut pits_in = |region: Size| {
            if let Some((_, pits)) = pits_by_region.iter().find(|(known, _)| *known == region) {
                return pits.clone();
            }
            let pits = self.marginals(Thing::Pit, region).map(Rc::new);
            pits_by_region.push((region, pits.clone()));
            pits
        };
        for width in tournament_sides(far.x, bounds.width) {
            for height in tournament_sides(far.y, bounds.height) {
                let size = Size::new(width, height);
                if let Some(pits) = pits_in(if swapped_pits { tournament::pit_region(size) } else { size })
                    && let Some(wumpuses) = self.marginals(Thing::Wumpus, size)
                    && let Some(gold) = self.marginals(Thing::Gold, size)
                {
                    let weight = tournament::weight(size).into();
                    hypotheses.push(Hypothesis { weight, size, pits, wumpuses, gold });
                }
            }
        }
    }

    /// The thing's chances if it is only within `region`; `None` if the percepts deny that.
    fn marginals(&self, thing: Thing, region: Size) -> Option<Marginals> {
        match thing {
            Thing::Pit => self.pits.of_pits(region, self.journal.briefing().pits()),
            Thing::Wumpus => self.wumpus_marginals(region),
            Thing::Gold => {
                let gold_left = self.gold_count.saturating_sub(self.journal.gold());
                self.gold.given_count(region, gold_left)
            }
        }
    }

    fn wumpus_marginals(&self, region: Size) -> Option<Marginals> {
        if self.has_promised_wumpuses() {
            return self.wumpuses.given_count(region, self.journal.wumpuses_left());
        }
        let max_alive = self.wumpus_count.saturating_sub(self.has_heard_scream().into());
        let is_count_known = !self.has_heard_scream() && self.journal.briefing().size().is_some();
        if is_count_known || max_alive == 0 {
            return self.wumpuses.given_count(region, max_alive);
        }
        let density = max_alive as f64 / (region.area() + max_alive) as f64;
        self.wumpuses.given_density(region, density)
    }
}

/// The tournament's lengths that a side can have, given the farthest visited cell and the bound along it.
fn tournament_sides(farthest: i32, bound: i32) -> impl Iterator<Item = i32> {
    let is_wall_found = bound <= farthest + 1;
    tournament::SIDES.filter(move |&side| side > farthest && (side == bound || !is_wall_found))
}
