//! The rules of play.

use std::fmt;

use masmorra_core::{Dir, Game, Pos, Seat, Status};

use crate::percepts::LASTING;
use crate::{Action, Contents, ENTRANCE, Journal, Percepts, Rules, Setup, World};

pub(crate) const ARROW_COST: i64 = 10;
pub(crate) const DEATH_COST: i64 = 1000;
pub(crate) const GOLD_REWARD: i64 = 1000;
/// Under `classic`, a score below this ends the game.
const LOWEST_SCORE: i64 = -1000;

/// A game of Wumpus World.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Wumpus {
    world: World,
    journal: Journal,
    score: i64,
    action_limit: Option<usize>,
    outcome: Option<Outcome>,
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// The explorer left with gold.
    Won,
    /// The explorer left with none.
    Left,
    /// A pit or a Wumpus killed the explorer.
    Dead,
    /// The explorer took too many actions.
    Timeout,
}

/// Something that an action brought about. Events tell the explorer nothing that percepts don't, short of
/// the cause of death.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Event {
    Walked { from: Pos, to: Pos },
    Bumped(Dir),
    Turned(Dir),
    Shot(Dir),
    Screamed,
    NoArrow,
    TookGold,
    NoGold,
    Climbed,
    NoWayOut,
    Fell,
    Eaten,
    TimedOut,
}

/// Why an action is not allowed. One that merely does nothing is allowed, and costs its point.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs)]
pub enum Refusal {
    #[error("the game is over")]
    GameOver,
    #[error("the {0} rules have only {names}", names = .0.actions().iter().map(|action| action.name()).collect::<Vec<_>>().join(", "))]
    OtherRules(Rules),
}

/// What the explorer may know.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct View<'a> {
    /// Everything sensed and done so far.
    pub journal: &'a Journal,
    /// The score so far.
    pub score: i64,
    /// The mine as it was left, once the game is over.
    pub revealed: Option<&'a World>,
}

impl Game for Wumpus {
    const NAME: &'static str = "wumpus";
    const RULES_VERSION: u32 = 1;

    type Setup = Setup;
    type Action = Action;
    type Event = Event;
    type Refusal = Refusal;
    type Outcome = Outcome;
    type View<'a> = View<'a>;

    fn new(setup: &Setup) -> Self {
        let world = setup.world().clone();
        let journal = Journal::new(setup.briefing(), sense(&world, setup.rules(), ENTRANCE));
        Self { world, journal, score: 0, action_limit: setup.action_limit(), outcome: None }
    }

    #[inline]
    fn status(&self) -> Status<Outcome> {
        self.outcome.map_or(Status::ToAct(Seat::A), Status::Over)
    }

    #[inline]
    fn view(&self) -> View<'_> {
        View { journal: &self.journal, score: self.score, revealed: self.outcome.map(|_| &self.world) }
    }

    fn legal_actions(&self) -> Vec<Action> {
        if self.outcome.is_some() { Vec::new() } else { self.journal.rules().actions().to_vec() }
    }

    fn play(&mut self, action: Action, mut emit: impl FnMut(Event)) -> Result<(), Refusal> {
        let rules = self.journal.rules();
        if self.outcome.is_some() {
            return Err(Refusal::GameOver);
        }
        if !rules.allows(action) {
            return Err(Refusal::OtherRules(rules));
        }

        self.score -= 1;
        let dir = self.journal.facing_after(action);
        let (mut at, mut heard) = (self.journal.at(), Percepts::empty());
        match action {
            Action::Walk(_) | Action::Forward if self.world.size().contains(at.step(dir)) => {
                at = at.step(dir);
                self.enter(at, &mut emit);
            }
            Action::Walk(_) | Action::Forward => {
                heard = Percepts::BUMP;
                emit(Event::Bumped(dir));
            }
            Action::ShootAt(_) | Action::Shoot => heard = self.shoot(dir, &mut emit),
            Action::TurnLeft | Action::TurnRight => emit(Event::Turned(dir)),
            Action::Grab => emit(self.grab()),
            Action::Climb => emit(self.climb()),
        }
        // Only a step, a kill or a grab changes what there is to sense.
        let is_as_before = at == self.journal.at() && heard != Percepts::SCREAM && action != Action::Grab;
        let lasting =
            if is_as_before { self.journal.percepts() & LASTING } else { sense(&self.world, rules, at) };
        self.journal.record(action, heard | lasting);

        if self.outcome.is_none() && self.is_out_of_time() {
            self.outcome = Some(Outcome::Timeout);
            emit(Event::TimedOut);
        }
        Ok(())
    }
}

impl Wumpus {
    /// The same as [`Game::new`], but it reuses this game's memory, which is much of a short game's cost.
    pub fn restart(&mut self, setup: &Setup) {
        self.world.cells.clone_from(&setup.world().cells);
        self.journal.restart(setup.briefing(), sense(&self.world, setup.rules(), ENTRANCE));
        (self.score, self.action_limit, self.outcome) = (0, setup.action_limit(), None);
    }

    #[inline]
    fn enter(&mut self, to: Pos, emit: &mut impl FnMut(Event)) {
        emit(Event::Walked { from: self.journal.at(), to });
        let contents = self.world.at(to);
        if contents.intersects(Contents::PIT | Contents::WUMPUS) {
            self.score -= DEATH_COST;
            self.outcome = Some(Outcome::Dead);
            emit(if contents.contains(Contents::WUMPUS) { Event::Eaten } else { Event::Fell });
        }
    }

    #[inline]
    fn shoot(&mut self, dir: Dir, emit: &mut impl FnMut(Event)) -> Percepts {
        if self.journal.arrows() == 0 {
            emit(Event::NoArrow);
            return Percepts::empty();
        }
        emit(Event::Shot(dir));
        let (at, size) = (self.journal.at(), self.world.size());
        let (reach, cost) = if self.journal.rules() == Rules::Mine { (1, 0) } else { (i32::MAX, ARROW_COST) };
        self.score -= cost;

        let mut heard = Percepts::empty();
        for pos in (1..=reach).map(|steps| at.stride(dir, steps)).take_while(|&pos| size.contains(pos)) {
            if self.world.at(pos).contains(Contents::WUMPUS) {
                self.world.cells[pos].toggle(Contents::WUMPUS | Contents::CARCASS);
                heard = Percepts::SCREAM;
            }
        }
        if !heard.is_empty() {
            emit(Event::Screamed);
        }
        heard
    }

    #[inline]
    fn grab(&mut self) -> Event {
        let cell = &mut self.world.cells[self.journal.at()];
        if !cell.contains(Contents::GOLD) {
            return Event::NoGold;
        }
        cell.remove(Contents::GOLD);
        if self.journal.rules() == Rules::Mine {
            self.score += GOLD_REWARD;
        }
        Event::TookGold
    }

    #[inline]
    fn climb(&mut self) -> Event {
        if self.journal.at() != ENTRANCE {
            return Event::NoWayOut;
        }
        let (outcome, reward) =
            if self.journal.gold() > 0 { (Outcome::Won, GOLD_REWARD) } else { (Outcome::Left, 0) };
        self.score += reward;
        self.outcome = Some(outcome);
        Event::Climbed
    }

    #[inline]
    fn is_out_of_time(&self) -> bool {
        match self.journal.rules() {
            Rules::Mine => self.action_limit.is_some_and(|limit| self.journal.actions() >= limit),
            Rules::Classic | Rules::Uci => self.score < LOWEST_SCORE,
        }
    }
}

/// The percepts that belong to a cell, as opposed to an action.
#[inline]
pub(crate) fn sense(world: &World, rules: Rules, at: Pos) -> Percepts {
    let here = world.at(at);
    let near = at.neighbours().into_iter().fold(Contents::empty(), |near, pos| near | world.at(pos));
    let mut percepts = Percepts::empty();
    percepts.set(Percepts::BREEZE, near.contains(Contents::PIT));
    if rules == Rules::Mine {
        percepts.set(Percepts::STENCH, near.contains(Contents::WUMPUS));
        percepts.set(Percepts::GLITTER, near.contains(Contents::GOLD));
        percepts.set(Percepts::GOLD, here.contains(Contents::GOLD));
    } else {
        percepts.set(Percepts::STENCH, (near | here).intersects(Contents::WUMPUS | Contents::CARCASS));
        percepts.set(Percepts::GLITTER, here.contains(Contents::GOLD));
    }
    percepts
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Won => "won",
            Self::Left => "left",
            Self::Dead => "dead",
            Self::Timeout => "timeout",
        })
    }
}
