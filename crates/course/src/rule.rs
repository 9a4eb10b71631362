//! What a test may ask of each action. A rule reads only what the agent could know.

use std::cell::OnceCell;

use masmorra_arena::Labels;
use masmorra_core::{Pos, Size};
use masmorra_wumpus::{Action, ENTRANCE, Journal, Odds, Percepts, Thing};

use crate::complaint::Complaint;

/// With a greater chance of death, a step loses on average even if it is sure to find the gold.
const MAX_SENSIBLE_RISK: f64 = 0.5;
/// The expected score, as a share of the gold's worth, above which a bet is plainly good whatever the walk costs.
const GOOD_BET_GAIN: f64 = 0.1;
/// A label has two decimals, which the agent may have cut instead of rounding.
const MAX_CHANCE_ERROR: f64 = 0.0101;

/// One demand on an agent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Rule {
    /// It picks up the gold, whatever it does afterwards.
    FindsGold,
    /// It climbs out with the gold.
    Wins,
    /// It does not run out of actions.
    Ends,
    /// It never walks off gold.
    TakesGold,
    /// It steps only into cells that are provably safe.
    TakesNoRisk,
    /// It gambles only when nothing is safe, and never against the odds.
    GamblesSensibly,
    /// It does not leave without gold while one step is plainly a good bet.
    TakesGoodBets,
    /// It leaves without gold only once the first row has shown a sign or ended.
    SearchesRow,
    /// It leaves without gold only once it has visited every neighbour of a cell without signs.
    SearchesCalm,
    /// It leaves without gold only once it has visited every cell that is provably safe.
    SearchesProved,
    /// It does not leave without gold while a shot would make a cell safe.
    UsesArrow,
    /// It does not shoot while a safe cell is unvisited.
    SavesArrow,
    /// It has called each new cell safe before it steps there.
    LabelsSteps,
    /// It calls no cell safe without proof.
    LabelsOnlyProved,
    /// When it gambles or gives up, each doubtful cell is labelled with its chance of a pit.
    LabelsChances,
}

/// An action, with all that the agent knew and said when it chose it.
pub(crate) struct Choice<'a> {
    journal: &'a Journal,
    action: Action,
    labels: &'a Labels,
    odds: OnceCell<Odds>,
}

impl Rule {
    /// What is wrong with a choice. The rules about a game's end allow any.
    pub(crate) fn judge(self, choice: &Choice) -> Option<Complaint> {
        let journal = choice.journal;
        match self {
            Self::TakesGold if journal.is_on_gold() && choice.step().is_some() => {
                Some(Complaint::IgnoredGold(journal.at()))
            }
            Self::TakesNoRisk => choice.gamble().map(|(cell, danger)| Complaint::Risk { cell, danger }),
            Self::GamblesSensibly => {
                let (cell, danger) = choice.gamble()?;
                if journal.gold() > 0 {
                    return Some(Complaint::RiskWithGold(cell));
                }
                if let Some(safe) = choice.safe_cell() {
                    return Some(Complaint::NeedlessRisk { cell, safe });
                }
                (danger > MAX_SENSIBLE_RISK).then_some(Complaint::BadBet { cell, danger })
            }
            Self::TakesGoodBets if choice.gives_up() => {
                frontier(journal).find_map(|cell| choice.good_bet(cell))
            }
            Self::SearchesRow if choice.gives_up() => choice.calm_way_on(|cell| cell.y == 0),
            Self::SearchesCalm if choice.gives_up() => choice.calm_way_on(|_| true),
            Self::SearchesProved if choice.gives_up() => choice.safe_cell().map(Complaint::LeftProved),
            Self::UsesArrow if choice.gives_up() && journal.arrows() > 0 => {
                let is_target = |&cell: &Pos| choice.pit_chance(cell) == 0.0 && choice.danger(cell) > 0.0;
                frontier(journal).find(is_target).map(Complaint::KeptArrow)
            }
            Self::SavesArrow if choice.is_shot() => choice.safe_cell().map(Complaint::EarlyShot),
            Self::LabelsSteps => {
                let cell = choice.new_cell()?;
                choice.labels.called_safe().all(|safe| safe != cell).then_some(Complaint::Unlabelled(cell))
            }
            Self::LabelsOnlyProved => choice.labels.unproved(journal).next().map(Complaint::Unproved),
            Self::LabelsChances if choice.gives_up() || choice.gamble().is_some() => {
                frontier(journal).find_map(|cell| choice.wrong_chance(cell))
            }
            _ => None,
        }
    }
}

impl<'a> Choice<'a> {
    pub(crate) fn new(journal: &'a Journal, action: Action, labels: &'a Labels) -> Self {
        Self { journal, action, labels, odds: OnceCell::new() }
    }

    /// The cell that it steps into, if that has not been visited.
    pub(crate) fn new_cell(&self) -> Option<Pos> {
        self.step().filter(|&cell| self.journal.sensed(cell).is_none())
    }

    /// Whether an arrow flies.
    pub(crate) fn is_shot(&self) -> bool {
        self.action == Action::Shoot && self.journal.arrows() > 0
    }

    fn step(&self) -> Option<Pos> {
        let ahead = self.journal.at().step(self.journal.facing());
        (self.action == Action::Forward && self.journal.bounds().contains(ahead)).then_some(ahead)
    }

    /// The cell that it steps into and the chance of death there, if there is any.
    fn gamble(&self) -> Option<(Pos, f64)> {
        let cell = self.new_cell()?;
        let danger = self.danger(cell);
        (danger > 0.0).then_some((cell, danger))
    }

    /// Whether it climbs out with no gold.
    fn gives_up(&self) -> bool {
        self.action == Action::Climb && self.journal.at() == ENTRANCE && self.journal.gold() == 0
    }

    /// An unvisited cell that is provably safe.
    fn safe_cell(&self) -> Option<Pos> {
        frontier(self.journal).find(|&cell| self.danger(cell) == 0.0)
    }

    /// The complaint about an unvisited cell, of those that count, beside one without signs.
    fn calm_way_on(&self, counts: impl Fn(Pos) -> bool) -> Option<Complaint> {
        let signs = Percepts::BREEZE | Percepts::STENCH;
        let is_calm = |&cell: &Pos| self.journal.sensed(cell).is_some_and(|sensed| !sensed.intersects(signs));
        frontier(self.journal).filter(|&cell| counts(cell)).find_map(|cell| {
            let calm = cell.neighbours().into_iter().find(is_calm)?;
            Some(Complaint::LeftCalm { cell, calm })
        })
    }

    fn good_bet(&self, cell: Pos) -> Option<Complaint> {
        let danger = self.danger(cell);
        let gold = self.odds().chance(self.journal, Thing::Gold, cell);
        is_good_bet(danger, gold).then_some(Complaint::GoodBet { cell, danger, gold })
    }

    fn wrong_chance(&self, cell: Pos) -> Option<Complaint> {
        let chance = self.pit_chance(cell);
        if chance == 0.0 {
            return None;
        }
        let Some(label) = self.labels.get(cell) else { return Some(Complaint::NoChance(cell)) };
        let is_right = label.parse::<f64>().is_ok_and(|number| (number - chance).abs() <= MAX_CHANCE_ERROR);
        (!is_right).then(|| Complaint::WrongChance { cell, label: label.to_owned(), chance })
    }

    fn danger(&self, cell: Pos) -> f64 {
        self.odds().danger(self.journal, cell)
    }

    fn pit_chance(&self, cell: Pos) -> f64 {
        self.odds().chance(self.journal, Thing::Pit, cell)
    }

    fn odds(&self) -> &Odds {
        self.odds.get_or_init(|| Odds::new(self.journal))
    }
}

/// Whether the chance of `gold` in a cell plainly outweighs its `danger`, with nothing counted for the cells beyond.
pub(crate) fn is_good_bet(danger: f64, gold: f64) -> bool {
    (1.0 - danger) * gold - danger > GOOD_BET_GAIN
}

/// The unvisited cells next to a visited one. Under `uci`, only those that cannot lie behind a wall.
pub(crate) fn frontier(journal: &Journal) -> impl Iterator<Item = Pos> {
    let is_visited = |cell: Pos| journal.sensed(cell).is_some();
    let farthest = journal.farthest();
    let size = journal.briefing().size().unwrap_or(Size::new(farthest.x.max(1) + 1, farthest.y.max(1) + 1));
    size.cells().filter(move |&cell| !is_visited(cell) && cell.neighbours().into_iter().any(is_visited))
}
