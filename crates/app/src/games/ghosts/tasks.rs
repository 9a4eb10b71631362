//! What the screens ask of the engine. Its limits are counted in positions, so no clock is needed.

use masmorra_core::{Game, Seat, Session};
use masmorra_ghosts::puzzle::{Goal, Problem};
use masmorra_ghosts::{Action, Engine, Ghosts, Judgement, Level, Limits, Position, Setup, Verdict};
use serde::{Deserialize, Serialize};
use serde_with::{As, DisplayFromStr};

use crate::shell::{Playthrough, Stop, Task};

const TABLE_MEBIBYTES: usize = 4;
/// Less than a second's search, also in a browser.
const NODES_PER_ACTION: u64 = 1_000_000;
const NODES_PER_JUDGEMENT: u64 = 50_000;
const REFUTATION_DEPTH: u32 = 4;

/// A game so far. The position alone would not do, since repetitions count.
#[derive(Serialize, Deserialize)]
struct History {
    #[serde(with = "As::<DisplayFromStr>")]
    setup: Setup,
    #[serde(with = "As::<Vec<DisplayFromStr>>")]
    actions: Vec<Action>,
}

impl History {
    fn session(&self) -> Option<Session<Ghosts>> {
        let mut session = Session::new(self.setup);
        for &action in &self.actions {
            session.play(action, drop).ok()?;
        }
        Some(session)
    }
}

/// The engine's choice for whoever is to act.
#[derive(Serialize, Deserialize)]
pub(super) struct FindAction {
    history: History,
    #[serde(with = "As::<DisplayFromStr>")]
    level: Level,
    seed: u64,
}

#[derive(Default, Serialize, Deserialize)]
pub(super) struct Choice(#[serde(with = "As::<Option<DisplayFromStr>>")] pub(super) Option<Action>);

impl FindAction {
    pub(super) fn new(game: &Playthrough<Ghosts>, level: Level, seed: u64) -> Self {
        Self { history: History { setup: *game.setup(), actions: game.actions().to_vec() }, level, seed }
    }
}

impl Task for FindAction {
    const NAME: &'static str = "ghosts-action";

    type Output = Choice;

    fn run(&self, stop: Stop) -> Choice {
        let Some(session) = self.history.session() else { return Choice(None) };
        let is_forced = session.game().legal_actions().len() == 1;
        let nodes = if is_forced { 1 } else { NODES_PER_ACTION };
        let limits = Limits { nodes, level: self.level, seed: self.seed, ..Limits::default() };
        Choice(Engine::new(TABLE_MEBIBYTES).search(session.game(), &limits, stop, &mut |_| {}).best())
    }
}

/// The computer's answer to a wrong action in a puzzle.
#[derive(Serialize, Deserialize)]
pub(super) struct FindRefutation {
    #[serde(with = "As::<DisplayFromStr>")]
    goal: Goal,
    #[serde(with = "As::<DisplayFromStr>")]
    position: Position,
    turns_left: u8,
}

impl FindRefutation {
    pub(super) fn new(problem: Problem) -> Self {
        Self { goal: problem.goal(), position: problem.position(), turns_left: problem.turns_left() }
    }
}

impl Task for FindRefutation {
    const NAME: &'static str = "ghosts-refutation";

    type Output = Choice;

    /// Of the defences that are proved to hold, the one that the engine likes best.
    fn run(&self, stop: Stop) -> Choice {
        let holding = Problem::new(self.goal, self.position, self.turns_left).best_defences();
        let game = Ghosts::new(&Setup { position: self.position, ..Setup::default() });
        let limits =
            Limits { depth: REFUTATION_DEPTH, lines: game.legal_actions().len(), ..Limits::default() };
        let analysis = Engine::new(TABLE_MEBIBYTES).search(&game, &limits, stop, &mut |_| {});
        Choice(analysis.lines.iter().map(|line| line.actions[0]).find(|action| holding.contains(action)))
    }
}

/// The engine's opinion of each action of a game.
#[derive(Serialize, Deserialize)]
pub(super) struct ReviewGame(History);

/// What the review shows of a [`Judgement`].
#[derive(Serialize, Deserialize)]
pub(super) struct ReviewedAction {
    #[serde(with = "SeatMirror")]
    pub(super) seat: Seat,
    #[serde(with = "VerdictMirror")]
    pub(super) verdict: Verdict,
    #[serde(with = "As::<DisplayFromStr>")]
    pub(super) played: Action,
    #[serde(with = "As::<DisplayFromStr>")]
    pub(super) best: Action,
    /// The player's chance with what they played.
    pub(super) percent: u32,
    pub(super) percent_with_best: u32,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Seat")]
enum SeatMirror {
    A,
    B,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Verdict")]
enum VerdictMirror {
    Sound,
    Mistake,
    Blunder,
}

impl ReviewedAction {
    /// A's chance after the action, from 0 to 1.
    pub(super) fn chance_for_a(&self) -> f32 {
        let chance = self.percent as f32 / 100.0;
        if self.seat == Seat::A { chance } else { 1.0 - chance }
    }
}

impl ReviewGame {
    pub(super) fn new(game: &Playthrough<Ghosts>) -> Self {
        Self(History { setup: *game.setup(), actions: game.all_actions().to_vec() })
    }
}

impl Task for ReviewGame {
    const NAME: &'static str = "ghosts-review";

    type Output = Vec<ReviewedAction>;

    fn run(&self, stop: Stop) -> Vec<ReviewedAction> {
        let Some(session) = self.0.session() else { return Vec::new() };
        let mut engine = Engine::new(TABLE_MEBIBYTES);
        engine.review(session.record(), NODES_PER_JUDGEMENT, stop).map(ReviewedAction::from).collect()
    }
}

impl From<Judgement> for ReviewedAction {
    fn from(judgement: Judgement) -> Self {
        let percent = |chance: f32| (100.0 * chance).round() as u32;
        Self {
            seat: judgement.seat,
            verdict: judgement.verdict(),
            played: judgement.played,
            best: judgement.best,
            percent: percent(judgement.chance),
            percent_with_best: percent(judgement.chance_with_best),
        }
    }
}
