//! 18 Ghosts as an environment in which the engine is the opponent.

use masmorra_app::Recording;
use masmorra_core::{Game, Rng, Seat, Session, Status, text};
use masmorra_ghosts::notes::COMPUTERS;
use masmorra_ghosts::{CASTLE_SIZE, Engine, Ghosts, Level, Limits, Outcome, Position, Setup, Variant};
use pyo3::PyResult;

use super::layout::Layout;
use super::{Episode, Step};
use crate::encoding::ghosts::{ACTIONS, highs, legal_set, observe, write_mask};
use crate::value_error;

#[derive(Clone, Copy)]
pub(super) struct Opponent {
    pub(super) level: Level,
    pub(super) nodes: u64,
}

#[derive(Clone)]
pub(super) struct GhostsEpisode {
    opponent: Opponent,
    /// The learner's seat, unless it is drawn for each game.
    fixed_seat: Option<Seat>,
    /// Whether an illegal action loses the game, rather than being refused.
    forfeits: bool,
    seat: Seat,
    /// Varies the opponent's errors from game to game.
    engine_seed: u64,
    session: Session<Ghosts>,
}

impl GhostsEpisode {
    pub(super) fn new(
        variant: Variant,
        opponent: Opponent,
        fixed_seat: Option<Seat>,
        forfeits: bool,
    ) -> Self {
        let session = Session::new(Setup { variant, ..Setup::default() });
        Self { opponent, fixed_seat, forfeits, seat: Seat::A, engine_seed: 0, session }
    }

    pub(super) fn layout(&self, max_steps: usize) -> Layout {
        let names = ACTIONS.iter().map(ToString::to_string).collect();
        let planes = Layout::planes(CASTLE_SIZE, highs(), names, max_steps);
        Layout { slow: true, refuses: !self.forfeits, ..planes }
    }

    /// Each search begins with an empty table, so that the reply depends on nothing but the game and the seed.
    fn let_engine_play(&mut self) {
        let limits = Limits {
            level: self.opponent.level,
            nodes: self.opponent.nodes,
            seed: self.engine_seed,
            ..Limits::default()
        };
        while self.session.game().status() == Status::ToAct(self.seat.other()) {
            let analysis = Engine::new(0).search(self.session.game(), &limits, &|| false, &mut |_| {});
            let action = analysis.best().expect("the game is not over");
            self.session.play(action, drop).expect("the engine's action is legal");
        }
    }
}

impl Episode for GhostsEpisode {
    fn restart(&mut self, seed: u64, index: u64) -> Result<(), String> {
        let mut rng = Rng::stream(seed, index);
        self.engine_seed = rng.bits();
        self.seat = self.fixed_seat.unwrap_or(Seat::BOTH[rng.index(2)]);
        self.session = Session::new(self.session.record().setup);
        self.let_engine_play();
        if self.session.game().status().is_over() {
            return Err("from that position, the game ends before the learner's seat is to act".to_owned());
        }
        Ok(())
    }

    /// Unless its seat is fixed, the learner has the one that is to act.
    fn starting_from(&self, file: &[u8]) -> PyResult<Box<dyn Episode>> {
        let position: Position = text::decode(file).parse().map_err(value_error)?;
        let session = Session::<Ghosts>::new(Setup { position, ..self.session.record().setup });
        if session.game().status().is_over() {
            return Err(value_error("the game is already over in that position"));
        }
        Ok(Box::new(Self { session, fixed_seat: self.fixed_seat.or(Some(position.mover())), ..*self }))
    }

    fn refusal(&self, choice: u8) -> Option<String> {
        if self.forfeits {
            return None;
        }
        let action = ACTIONS[usize::from(choice)];
        let refusal = self.session.game().clone().play(action, drop).err()?;
        Some(format!("{action} is not allowed: {refusal}"))
    }

    fn step(&mut self, choice: u8) -> Step {
        if self.session.play(ACTIONS[usize::from(choice)], drop).is_err() {
            return Step { reward: -1.0, terminated: true, ..Step::default() };
        }
        self.let_engine_play();
        let outcome = self.session.game().status().outcome();
        let won = outcome == Some(Outcome::Won(self.seat));
        let reward = match outcome {
            Some(Outcome::Won(_)) if won => 1.0,
            Some(Outcome::Won(_)) => -1.0,
            Some(Outcome::Drawn(_)) | None => 0.0,
        };
        Step { reward, terminated: outcome.is_some(), truncated: false, won }
    }

    fn observe(&self, out: &mut [u8]) {
        observe(self.session.game(), self.seat, out);
    }

    fn mask(&self, out: &mut [i8]) {
        write_mask(legal_set(self.session.game()), out);
    }

    fn recording(&self, _choices: &[u8]) -> Recording {
        let mut session = self.session.clone();
        session.notes_mut().set(COMPUTERS[self.seat.other() as usize], self.opponent.level);
        session.into()
    }

    fn duplicate(&self) -> Box<dyn Episode> {
        Box::new(self.clone())
    }
}
