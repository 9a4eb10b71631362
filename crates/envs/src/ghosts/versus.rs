//! 18 Ghosts as an environment in which the engine is the opponent.

use masmorra_app::Recording;
use masmorra_core::{Game, Rng, Seat, Session, Status, text};
use masmorra_ghosts::notes::COMPUTERS;
use masmorra_ghosts::{
    Action, CASTLE_SIZE, Ghosts, Level, Limits, Outcome, Position, Setup, Variant, best_action,
    random_opening,
};

use super::encoding::{ACTIONS, legal_set, number, reward, write_mask};
use super::expert::expert_action;
use super::planes::{Planes, highs};
use super::text::{MAX_BYTES, describe};
use crate::env::{Env, Step};
use crate::levels::LevelId;
use crate::{Draw, Error, Spec, Stop, Task};

/// The expert visits so many positions for an action, or as many as the opponent if that is more.
const MIN_EXPERT_NODES: u64 = 20_000;

/// The options of a game against the engine.
#[derive(Clone, Copy)]
pub struct Options {
    /// The rules.
    pub variant: Variant,
    /// How well the engine plays.
    pub level: Level,
    /// The most positions that the engine visits for an action.
    pub nodes: u64,
    /// The learner's seat, unless it is drawn for each game.
    pub seat: Option<Seat>,
    /// How many random actions begin a game that is given no position.
    pub opening: u32,
    /// Whether the observation is text, rather than planes.
    pub is_text: bool,
    /// Whether an illegal action loses the game, rather than being refused.
    pub forfeits: bool,
    /// The steps after which an episode is truncated.
    pub max_steps: Option<u32>,
}

/// Games against the engine.
pub fn task(options: Options) -> Task {
    let names = ACTIONS.iter().map(ToString::to_string).collect();
    let planes = Spec::planes(CASTLE_SIZE, highs(), names, options.max_steps);
    let spaces = if options.is_text { planes.text(MAX_BYTES) } else { planes };
    // Levels 1 and 2 look only one action ahead.
    let is_slow = options.level > Level::ALL[1];
    let spec = Spec { is_slow, refuses: !options.forfeits, has_masks: true, has_levels: false, ..spaces };
    Task::new(GhostsEnv { options, spec })
}

struct GhostsEnv {
    options: Options,
    spec: Spec,
}

struct Episode {
    seat: Seat,
    /// Varies the opponent's play from game to game.
    engine_seed: u64,
    session: Session<Ghosts>,
    has_forfeited: bool,
    planes: Planes,
}

impl Episode {
    /// `None` once the game is over or forfeited.
    fn game_in_play(&self) -> Option<&Ghosts> {
        let game = self.session.game();
        (!self.has_forfeited && !game.status().is_over()).then_some(game)
    }
}

impl GhostsEnv {
    fn session(&self, position: Position) -> Session<Ghosts> {
        Session::new(Setup { variant: self.options.variant, position })
    }

    /// An opening after which both players get to act, so that it serves whichever seat the learner has.
    fn opening(&self, rng: &mut Rng) -> Session<Ghosts> {
        loop {
            let session = random_opening(self.options.variant, self.options.opening, rng);
            if !can_end_in_this_turn(session.game()) {
                return session;
            }
        }
    }

    /// The reply depends on nothing but the game and the seed.
    fn let_engine_play(&self, episode: &mut Episode) {
        let limits = Limits {
            level: self.options.level,
            nodes: self.options.nodes,
            seed: episode.engine_seed,
            ..Limits::default()
        };
        while episode.session.game().status() == Status::ToAct(episode.seat.other()) {
            let action =
                best_action(episode.session.game(), &limits, &|| false).expect("the game is not over");
            episode.session.play(action, drop).expect("the engine's action is legal");
        }
    }

    fn show(&self, episode: &mut Episode, observation: &mut [u8]) {
        if !self.options.is_text {
            return episode.planes.update(episode.session.game(), episode.seat, observation);
        }
        let text = describe(episode.session.game(), episode.seat);
        let (written, padding) = observation.split_at_mut(text.len());
        written.copy_from_slice(text.as_bytes());
        padding.fill(0);
    }
}

/// Whether the player to act can end the game before the other has an action.
fn can_end_in_this_turn(game: &Ghosts) -> bool {
    // No portal turns while ghosts are in hand, so none escapes.
    if !game.view().position.hand().is_empty() {
        return false;
    }
    game.legal_actions().into_iter().any(|action| {
        let mut next = game.clone();
        next.play(action, drop).expect("the action is legal");
        next.status().is_over() || (next.status() == game.status() && can_end_in_this_turn(&next))
    })
}

impl Env for GhostsEnv {
    type Episode = Episode;
    type Start = Position;

    fn spec(&self) -> &Spec {
        &self.spec
    }

    fn new_episode(&self) -> Episode {
        Episode {
            seat: Seat::A,
            engine_seed: 0,
            session: self.session(Position::default()),
            has_forfeited: false,
            planes: Planes::default(),
        }
    }

    fn read_start(&self, file: &[u8]) -> Result<Position, Error> {
        let position = text::decode(file).parse().map_err(Error::invalid)?;
        if self.session(position).game().status().is_over() {
            return Err(Error::invalid("the game is already over in that position"));
        }
        Ok(position)
    }

    /// From a given position the learner has the seat that is to act, unless its seat is fixed.
    fn begin(
        &self,
        episode: &mut Episode,
        draw: Draw,
        start: Option<&Position>,
        observation: &mut [u8],
    ) -> Result<LevelId, Error> {
        let mut rng = Rng::stream(draw.seed, draw.index);
        episode.has_forfeited = false;
        episode.engine_seed = rng.bits();
        let fixed_seat = self.options.seat.or(start.map(|position| position.mover()));
        // It is drawn even if it is not needed, so that both seats get the same opening.
        let drawn_seat = Seat::BOTH[rng.index(2)];
        episode.seat = fixed_seat.unwrap_or(drawn_seat);
        episode.session = match start {
            Some(&position) => self.session(position),
            None => self.opening(&mut rng),
        };
        self.let_engine_play(episode);
        if episode.session.game().status().is_over() {
            return Err(Error::invalid(
                "from that position, the game ends before the learner's seat is to act",
            ));
        }
        self.show(episode, observation);
        Ok(LevelId::default())
    }

    fn step(&self, episode: &mut Episode, action: u8, observation: &mut [u8]) -> Step {
        if episode.session.play(ACTIONS[usize::from(action)], drop).is_err() {
            episode.has_forfeited = true;
            return Step { reward: -1.0, terminated: true, ..Step::default() };
        }
        self.let_engine_play(episode);
        self.show(episode, observation);
        let outcome = episode.session.game().status().outcome();
        let won = outcome == Some(Outcome::Won(episode.seat));
        let reward = outcome.map_or(0.0, |outcome| reward(outcome, episode.seat).into());
        Step { reward, terminated: outcome.is_some(), truncated: false, won }
    }

    fn refusal(&self, episode: &Episode, action: u8) -> Option<String> {
        if self.options.forfeits {
            return None;
        }
        let action = ACTIONS[usize::from(action)];
        let refusal = episode.session.game().clone().play(action, drop).err()?;
        Some(format!("{action} is not allowed: {refusal}"))
    }

    /// A finished game allows `pass`, since a batch wants one more action of it, which it ignores.
    fn write_mask(&self, episode: &Episode, mask: &mut [i8]) {
        write_mask(episode.game_in_play().map_or(1 << number(Action::Pass), legal_set), mask);
    }

    fn expert_action(&self, episode: &mut Episode, stop: Stop) -> Result<u8, Error> {
        let Some(game) = episode.game_in_play() else { return Ok(number(Action::Pass)) };
        expert_action(game, self.options.nodes.max(MIN_EXPERT_NODES), stop)
    }

    fn recording(&self, episode: &Episode, _actions: &[u8]) -> Recording {
        let mut session = episode.session.clone();
        session.notes_mut().set(COMPUTERS[episode.seat.other() as usize], self.options.level);
        session.into()
    }
}
