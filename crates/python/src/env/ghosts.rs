//! 18 Ghosts in numbers, and as an environment in which the engine is the opponent.

use std::sync::LazyLock;

use masmorra_app::Recording;
use masmorra_core::{Game, Rng, Seat, Session, Status};
use masmorra_ghosts::{
    Action, CASTLE_SIZE, Colour, Engine, Floor, Ghost, Ghosts, Level, Limits, Outcome, Room, Setup, Variant,
};

use super::{Episode, Layout, Step, Task};

// The planes. Those from `GHOSTS` on come in sixes: the player's red, blue and yellow, then the opponent's.
const GHOSTS: usize = 0;
const HAND: usize = 6;
const DUNGEON: usize = 12;
const ESCAPED: usize = 18;
const RELEASED: usize = 24;
const WAYS_OUT: usize = 30;
const TO_ACT: usize = 33;
const ACTIONS_TO_STALL: usize = 34;
pub(crate) const PLANES: usize = 35;

/// Every action that is ever legal. An action's number is its place here.
pub(crate) static ACTIONS: LazyLock<Vec<Action>> = LazyLock::new(|| {
    let places = Room::all().filter(|room| matches!(room.floor(), Floor::Carpet(_))).map(Action::Place);
    let rooms = || Room::all().filter(|room| !matches!(room.floor(), Floor::Portal(_)));
    let joined = |from: Room, to: Room| {
        from.pos().distance(to.pos()) == 1 || from != to && [from.floor(), to.floor()] == [Floor::Mirror; 2]
    };
    let moves = rooms().flat_map(|from| {
        rooms().filter(move |&to| joined(from, to)).map(move |to| Action::Move { from, to })
    });
    places.chain(moves).chain(Colour::ALL.map(Action::Release)).chain([Action::Pass]).collect()
});

#[derive(Clone, Copy)]
pub(super) struct Opponent {
    pub(super) level: Level,
    pub(super) nodes: u64,
}

#[derive(Clone)]
struct Duel {
    opponent: Opponent,
    /// The learner's seat, unless it is drawn for each game.
    fixed_seat: Option<Seat>,
    /// Whether an illegal action loses the game, rather than being refused.
    forfeits: bool,
    seat: Seat,
    seed: u64,
    session: Session<Ghosts>,
}

pub(super) fn task(
    quick: bool,
    opponent: Opponent,
    seat: Option<usize>,
    forfeits: bool,
    max_steps: usize,
) -> Task {
    let setup = Setup { variant: if quick { Variant::Quick } else { Variant::Standard }, ..Setup::default() };
    let fixed_seat = seat.map(|seat| Seat::BOTH[seat % 2]);
    let model = Duel { opponent, fixed_seat, forfeits, seat: Seat::A, seed: 0, session: Session::new(setup) };
    let mut highs = vec![1; PLANES];
    highs[HAND..RELEASED].fill(3);
    highs[ACTIONS_TO_STALL] = model.session.game().view().actions_to_stall as u8;
    let names = ACTIONS.iter().map(ToString::to_string).collect();
    Task {
        model: Box::new(model),
        layout: Layout {
            slow: true,
            refuses: !forfeits,
            ..Layout::planes(CASTLE_SIZE, highs, names, max_steps)
        },
    }
}

impl Duel {
    /// Each search begins with an empty table, so that the reply depends on nothing but the game and the seed.
    fn let_engine_play(&mut self) {
        let limits = Limits {
            level: self.opponent.level,
            nodes: self.opponent.nodes,
            seed: self.seed,
            ..Limits::default()
        };
        while self.session.game().status() == Status::ToAct(self.seat.other()) {
            let best = Engine::new(0).search(self.session.game(), &limits, &|| false, &mut |_| {}).best();
            let Some(Ok(())) = best.map(|action| self.session.play(action, drop)) else { return };
        }
    }
}

impl Episode for Duel {
    fn restart(&mut self, seed: u64, index: u64) -> Result<(), String> {
        let mut rng = Rng::stream(seed, index);
        (self.seed, self.seat) = (rng.bits(), self.fixed_seat.unwrap_or(Seat::BOTH[rng.index(2)]));
        self.session = Session::new(self.session.record().setup);
        self.let_engine_play();
        Ok(())
    }

    fn refusal(&self, choice: u8) -> Option<String> {
        let action = Some(ACTIONS[usize::from(choice)]).filter(|_| !self.forfeits)?;
        self.session
            .game()
            .clone()
            .play(action, drop)
            .err()
            .map(|refusal| format!("{action} is not allowed: {refusal}"))
    }

    fn step(&mut self, choice: u8) -> Step {
        if self.session.play(ACTIONS[usize::from(choice)], drop).is_err() {
            return Step { reward: -1.0, terminated: true, ..Step::default() };
        }
        self.let_engine_play();
        let outcome = self.session.game().status().outcome();
        let won = outcome == Some(Outcome::Won(self.seat));
        let lost = outcome == Some(Outcome::Won(self.seat.other()));
        Step {
            reward: f64::from(i8::from(won) - i8::from(lost)),
            terminated: outcome.is_some(),
            truncated: false,
            won,
        }
    }

    fn observe(&self, out: &mut [u8]) {
        observe(self.session.game(), self.seat, out);
    }

    fn mask(&self, out: &mut [i8]) {
        mask(self.session.game(), out);
    }

    fn recording(&self, _choices: &[u8]) -> Recording {
        let mut session = self.session.clone();
        session.set_note(["computer-b", "computer-a"][self.seat as usize], &self.opponent.level.to_string());
        session.into()
    }

    fn duplicate(&self) -> Box<dyn Episode> {
        Box::new(self.clone())
    }
}

/// Writes the planes, as one player sees them, over zeros.
pub(crate) fn observe(game: &Ghosts, seat: Seat, out: &mut [u8]) {
    let (view, area) = (game.view(), CASTLE_SIZE.area());
    let position = view.position;
    let offset = |ghost: Ghost| 3 * usize::from(ghost.owner != seat) + ghost.colour as usize;
    let ghosts = Room::all().filter_map(|room| Some((GHOSTS + offset(position.ghost_at(room)?), room)));
    let ways_out = Colour::ALL
        .into_iter()
        .filter_map(|colour| Some((WAYS_OUT + colour as usize, position.way_out(colour)?)));
    for (plane, room) in ghosts.chain(ways_out) {
        out[plane * area + CASTLE_SIZE.index(room.pos())] = 1;
    }

    let mut fill = |plane: usize, value: u8| out[plane * area..][..area].fill(value);
    for (first, tally) in
        [(HAND, position.hand()), (DUNGEON, position.dungeon()), (ESCAPED, position.escaped())]
    {
        tally.ghosts().for_each(|ghost| fill(first + offset(ghost), tally.count(ghost)));
    }
    position.released().into_iter().for_each(|ghost| fill(RELEASED + offset(ghost), 1));
    fill(TO_ACT, u8::from(game.status() == Status::ToAct(seat)));
    fill(ACTIONS_TO_STALL, view.actions_to_stall as u8);
}

pub(crate) fn mask(game: &Ghosts, out: &mut [i8]) {
    let legal = game.legal_actions();
    for (entry, action) in out.iter_mut().zip(ACTIONS.iter()) {
        *entry = legal.contains(action).into();
    }
}
