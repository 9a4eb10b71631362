//! All that the explorer can know. It is built from the briefing, the actions and the percepts, and has
//! no way to reach the world, so whatever is given only a journal cannot cheat.

use std::hash::Hash;

use masmorra_core::{Dir, Pos, Size};

use crate::facts::Facts;
use crate::percepts::CELL_PERCEPTS;
use crate::play::Intent;
use crate::rules::MAX_SIDE;
use crate::{Action, Briefing, ENTRANCE, Percepts, Rules, Scoring, Thing};

/// Where the explorer is, what they carry, and what they sensed in each cell that they have visited.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Journal {
    briefing: Briefing,
    /// No cell lies outside this. Under `uci` it shrinks as walls are bumped.
    bounds: Size,
    facts: Facts,
    at: Pos,
    farthest: Pos,
    facing: Dir,
    percepts: Percepts,
    arrows: usize,
    gold: usize,
    actions: usize,
}

/// What a [`Journal`] says of the mine, apart from where the explorer stands. The odds depend on nothing else.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Findings(Briefing, Size, Facts);

impl Journal {
    /// The journal of an explorer who has just entered and sensed this.
    pub fn new(briefing: Briefing, percepts: Percepts) -> Self {
        Self::at_entrance(briefing, percepts, Facts::new(briefing, Vec::new()))
    }

    pub(crate) fn restart(&mut self, briefing: Briefing, percepts: Percepts) {
        *self = Self::at_entrance(briefing, percepts, Facts::new(briefing, self.facts.take_buffer()));
    }

    #[inline]
    fn at_entrance(briefing: Briefing, percepts: Percepts, mut facts: Facts) -> Self {
        facts.visit(ENTRANCE, percepts);
        Self {
            briefing,
            bounds: briefing.size().unwrap_or(Size::new(MAX_SIDE, MAX_SIDE)),
            facts,
            at: ENTRANCE,
            farthest: ENTRANCE,
            facing: Dir::Right,
            percepts,
            arrows: briefing.arrows(),
            gold: 0,
            actions: 0,
        }
    }

    /// Notes an action and what was sensed after it.
    #[inline]
    pub fn record(&mut self, action: Action, percepts: Percepts) {
        let before = self.situation();
        self.facing = self.facing_after(action);
        match action {
            Action::Walk(_) | Action::Forward => self.step(percepts.contains(Percepts::BUMP)),
            Action::ShootAt(_) | Action::Shoot if self.arrows > 0 => {
                self.arrows -= 1;
                self.facts.shoot(self.at, self.facing, percepts.contains(Percepts::SCREAM));
            }
            Action::Grab if self.is_on_gold() => {
                self.gold += 1;
                self.facts.remove(Thing::Gold, self.at);
            }
            _ => {}
        }
        self.actions += 1;
        self.percepts = percepts;
        if self.situation() != before {
            self.facts.visit(self.at, percepts);
        }
    }

    /// While this stays the same, the present cell has nothing new to tell.
    #[inline]
    fn situation(&self) -> (Pos, usize, usize, Percepts) {
        (self.at, self.arrows, self.gold, self.percepts & CELL_PERCEPTS)
    }

    /// All that the explorer knows and has, apart from how many actions it took.
    pub(crate) fn knowledge(&self) -> impl Hash + Eq {
        (self.briefing, self.bounds, &self.facts, self.at, self.facing, self.arrows, self.gold)
    }

    /// A copy of what is known of the mine, as a key for what has been worked out from that.
    pub fn findings(&self) -> Findings {
        Findings(self.briefing, self.bounds, self.facts.clone())
    }

    /// What the explorer was told before entering.
    pub fn briefing(&self) -> Briefing {
        self.briefing
    }

    /// The rule set.
    pub fn rules(&self) -> Rules {
        self.briefing.rules()
    }

    /// How the game is scored, under `classic` and `uci`.
    pub fn scoring(&self) -> Scoring {
        self.briefing.scoring()
    }

    /// The explorer's cell.
    pub fn at(&self) -> Pos {
        self.at
    }

    /// The way that the explorer faces; under `mine`, that of the last step or shot.
    pub fn facing(&self) -> Dir {
        self.facing
    }

    /// What the explorer senses now.
    pub fn percepts(&self) -> Percepts {
        self.percepts
    }

    /// What was sensed on the last visit to this cell, without bump and scream; `None` if there was none.
    #[inline]
    pub fn sensed(&self, pos: Pos) -> Option<Percepts> {
        self.facts.sensed(pos)
    }

    /// The cells that have not been visited but are next to one that has, in reading order.
    pub fn frontier(&self) -> impl Iterator<Item = Pos> {
        let is_frontier = |&pos: &Pos| {
            !self.facts.is_visited(pos)
                && self.bounds.contains(pos)
                && pos.neighbours().into_iter().any(|beside| self.facts.is_visited(beside))
        };
        self.explored_extent().cells().filter(is_frontier)
    }

    /// The smallest rectangle that holds the visited cells and their neighbours, walls or no walls.
    pub(crate) fn explored_extent(&self) -> Size {
        Size::new(self.farthest.x + 2, self.farthest.y + 2)
    }

    pub(crate) fn facts(&self) -> &Facts {
        &self.facts
    }

    /// The largest that the mine can be: its size, except under `uci` until both far walls are bumped.
    pub fn bounds(&self) -> Size {
        self.bounds
    }

    /// Whether a cell within the [`bounds`](Self::bounds) cannot turn out to lie behind a wall, as under `uci`
    /// it may.
    #[inline]
    pub(crate) fn is_surely_inside(&self, pos: Pos) -> bool {
        self.briefing.size().is_some() || (pos.x <= self.farthest.x && pos.y <= self.farthest.y)
    }

    /// The greatest column and the greatest row that the explorer has visited.
    pub fn farthest(&self) -> Pos {
        self.farthest
    }

    /// The arrows left.
    pub fn arrows(&self) -> usize {
        self.arrows
    }

    /// The heaps of gold carried.
    pub fn gold(&self) -> usize {
        self.gold
    }

    /// The heaps of gold that are still in the mine.
    pub fn gold_left(&self) -> usize {
        self.briefing.gold().saturating_sub(self.gold)
    }

    /// Whether the explorer carries all the gold that the rules promise, so that no more would earn a point.
    pub fn has_all_gold(&self) -> bool {
        self.gold >= self.briefing.promised_gold()
    }

    /// Of the Wumpuses that the rules promise, those that have not been heard to scream.
    pub fn wumpuses_left(&self) -> usize {
        self.facts.wumpuses_left()
    }

    /// Whether the screams account for every Wumpus in the mine.
    pub fn are_all_wumpuses_dead(&self) -> bool {
        self.wumpuses_left() == 0 && self.briefing.wumpuses() <= self.briefing.arrows()
    }

    /// Whether an arrow has been through this unvisited cell, so that no Wumpus lives there.
    pub fn was_shot(&self, pos: Pos) -> bool {
        self.facts.was_shot(pos)
    }

    /// Whether the stench that was sensed in this cell may have been only that of a Wumpus that has died since.
    pub fn has_stale_stench(&self, pos: Pos) -> bool {
        self.facts.has_stale_stench(pos)
    }

    /// Whether a neighbour of this cell has not been cleared of a Wumpus by a visit, a missing stench or an arrow.
    pub fn may_be_beside_wumpus(&self, pos: Pos) -> bool {
        let may_hold =
            |near: Pos| self.bounds.contains(near) && !self.facts.is_ruled_out(Thing::Wumpus, near);
        pos.neighbours().into_iter().any(may_hold)
    }

    /// The number of actions so far.
    pub fn actions(&self) -> usize {
        self.actions
    }

    /// Whether there is gold in this cell, by whichever percept the rules use for that.
    pub fn is_on_gold(&self) -> bool {
        self.percepts.contains(self.rules().gold_here())
    }

    /// The next action on the way to stepping in this direction: the step itself, or a turn.
    pub fn to_step(&self, dir: Dir) -> Action {
        if self.rules() == Rules::Mine {
            Action::Walk(dir)
        } else {
            self.turn_to(dir).unwrap_or(Action::Forward)
        }
    }

    /// The next action on the way to shooting in this direction: the shot itself, or a turn.
    pub fn to_shoot(&self, dir: Dir) -> Action {
        if self.rules() == Rules::Mine {
            Action::ShootAt(dir)
        } else {
            self.turn_to(dir).unwrap_or(Action::Shoot)
        }
    }

    /// The way that the explorer faces after this action, and so the way of its step or shot.
    #[inline]
    pub(crate) fn facing_after(&self, action: Action) -> Dir {
        Dir::Up.turned(Intent::of(action).facing_after(self.facing as u16).into())
    }

    fn turn_to(&self, dir: Dir) -> Option<Action> {
        if self.facing == dir {
            None
        } else if self.facing_after(Action::TurnRight) == dir {
            Some(Action::TurnRight)
        } else {
            Some(Action::TurnLeft)
        }
    }

    #[inline]
    fn step(&mut self, bumped: bool) {
        let ahead = self.at.step(self.facing);
        if bumped {
            match self.facing {
                Dir::Right => self.bounds.width = ahead.x,
                Dir::Down => self.bounds.height = ahead.y,
                Dir::Left | Dir::Up => {}
            }
        } else if self.bounds.contains(ahead) {
            self.at = ahead;
            self.farthest = Pos::new(self.farthest.x.max(ahead.x), self.farthest.y.max(ahead.y));
        }
    }
}
