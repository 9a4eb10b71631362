//! A person exploring the mine.

mod view;

use std::time::Duration;

use masmorra_core::{Dir, Pos};
use masmorra_scene::Shortcut::{Char, Escape};
use masmorra_scene::{Command, Input, Item, Scene, Sound};
use masmorra_wumpus::{Action, Advice, ENTRANCE, Rules, Wumpus, advise};

use super::mine::{Mine, ODDS};
use super::trip;
use crate::shell::commands::{CANCEL, CONFIRM, HINT, REDO, REPLAY, UNDO};
use crate::shell::motion::millis;
use crate::shell::{ANIMATION, AnyPlaythrough, Context, Frame, Playthrough, Screen, Stage, Texts, Watch};

/// The time between the steps of a trip.
const TRIP_PACE: Duration = millis(130);

const SHOOT: Command = Command::new("shoot", &[Char('f')]);
const GRAB: Command = Command::new("grab", &[Char('g')]);
const CLIMB: Command = Command::new("climb", &[Char('c')]);
/// Grabs the gold, or climbs out with it.
const DO_THE_OBVIOUS: Command = Command::new("obvious", CONFIRM);
const BEGIN_FLAGGING: Command = Command::new("flag", &[Char('x')]);
const PLANT_FLAG: Command = Command::new("flag", CONFIRM);
const END_FLAGGING: Command = Command::new("done", &[Escape, Char('x')]);
const END_AIMING: Command = Command::new("cancel", &[Escape, Char('f')]);
const NEW_MINE: Command = Command::new("new-mine", &[Char('n')]);
const SAME_MINE: Command = Command::new("same-mine", &[Char('r')]);

pub(super) struct Play {
    mine: Mine,
    mode: Mode,
    /// The cell under the pointer.
    pointed_at: Option<Pos>,
}

/// Each lasts only until the player next does something, unless that renews it.
#[derive(Default)]
enum Mode {
    #[default]
    Walking,
    /// The next direction is that of a shot.
    Aiming,
    /// Steering moves this cursor, and a click plants a flag.
    Flagging(Pos),
    /// On the way through these cells, the next one last.
    Travelling {
        way: Vec<Pos>,
        due: Duration,
    },
    /// A step into this flagged cell was held back, and goes through if it is asked for again.
    WarnedOfFlag(Pos),
    /// The same for climbing out with no gold.
    WarnedOfNoGold,
    Advised(Advice),
}

impl Play {
    pub(super) fn screen(game: Playthrough<Wumpus>) -> Box<dyn Screen> {
        Box::new(Self { mine: Mine::new(game), mode: Mode::Walking, pointed_at: None })
    }

    fn is_visited(&self, pos: Pos) -> bool {
        self.mine.journal().sensed(pos).is_some()
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        // Only a finished game refuses, and then there is nothing more to say.
        self.mine.play(action, cx).ok();
    }

    /// Whether a step into this cell is to be held back, when it is asked for in the mode `was`.
    fn needs_warning(&self, pos: Pos, was: &Mode) -> bool {
        let is_flagged = self.mine.game().extras().flags.at(pos).is_some() && !self.is_visited(pos);
        is_flagged && !matches!(*was, Mode::WarnedOfFlag(warned) if warned == pos)
    }

    fn warn(&mut self, pos: Pos, cx: &mut Context) {
        self.mode = Mode::WarnedOfFlag(pos);
        cx.sound(Sound::Refuse);
    }

    fn steer(&mut self, dir: Dir, was: &Mode, cx: &mut Context) {
        let journal = self.mine.journal();
        let (ahead, step) = (journal.at().step(dir), journal.to_step(dir));
        match *was {
            Mode::Aiming => self.act(journal.to_shoot(dir), cx),
            Mode::Flagging(cursor) => {
                let to = cursor.step(dir);
                self.mode = Mode::Flagging(if self.mine.viewport().size.contains(to) { to } else { cursor });
            }
            _ if is_step(step) && self.needs_warning(ahead, was) => self.warn(ahead, cx),
            _ => self.act(step, cx),
        }
    }

    fn flag(&mut self, pos: Pos, cx: &mut Context) {
        if self.is_visited(pos) || !self.mine.viewport().size.contains(pos) {
            cx.sound(Sound::Refuse);
            return;
        }
        self.mine.game_mut().extras_mut().flags.cycle(pos);
        cx.sound(Sound::Flag);
        cx.changed();
    }

    fn click(&mut self, pos: Pos, was: &Mode, cx: &mut Context) {
        let at = self.mine.journal().at();
        match was {
            Mode::Flagging(_) => {
                self.mode = Mode::Flagging(pos);
                self.flag(pos, cx);
            }
            Mode::Aiming => {
                if let Some(dir) = at.dir_to(pos) {
                    self.steer(dir, was, cx);
                }
            }
            _ if pos == at => self.do_the_obvious(cx),
            _ => self.set_out(pos, was, cx),
        }
    }

    fn set_out(&mut self, goal: Pos, was: &Mode, cx: &mut Context) {
        let Some(way) = trip::way(self.mine.journal(), goal) else {
            cx.sound(Sound::Refuse);
            return;
        };
        if self.needs_warning(goal, was) {
            self.warn(goal, cx);
            return;
        }
        self.mode = Mode::Travelling { way, due: cx.now };
        if cx.setting(&ANIMATION) {
            self.travel(cx);
        } else {
            self.finish_trip(cx);
        }
    }

    /// Takes the trip's next action.
    fn travel(&mut self, cx: &mut Context) {
        let Mode::Travelling { mut way, .. } = std::mem::take(&mut self.mode) else { return };
        let journal = self.mine.journal();
        // After a bump the rest of the way is not next to the explorer, and the trip ends.
        let Some(dir) = way.last().and_then(|&next| journal.at().dir_to(next)) else { return };
        let action = journal.to_step(dir);
        self.act(action, cx);
        if is_step(action) {
            way.pop();
        }
        if !way.is_empty() && !self.mine.game().is_over() {
            self.mode = Mode::Travelling { way, due: cx.now + TRIP_PACE };
        }
    }

    /// Arrives at once, so that the next key need not wait.
    fn finish_trip(&mut self, cx: &mut Context) {
        while matches!(self.mode, Mode::Travelling { .. }) {
            cx.drop_sounds();
            self.travel(cx);
        }
    }

    fn obvious_action(&self) -> Option<Action> {
        let journal = self.mine.journal();
        if journal.is_on_gold() {
            Some(Action::Grab)
        } else if journal.at() == ENTRANCE && journal.gold() > 0 {
            Some(Action::Climb)
        } else {
            None
        }
    }

    fn do_the_obvious(&mut self, cx: &mut Context) {
        if let Some(action) = self.obvious_action() {
            self.act(action, cx);
        }
    }

    fn command(&mut self, command: Command, was: &Mode, cx: &mut Context) {
        let (game, journal) = (self.mine.game(), self.mine.journal());
        let is_empty_handed = journal.at() == ENTRANCE && journal.gold() == 0;
        match command {
            SHOOT if journal.rules() == Rules::Mine => self.mode = Mode::Aiming,
            SHOOT => self.act(Action::Shoot, cx),
            GRAB => self.act(Action::Grab, cx),
            CLIMB if is_empty_handed && !matches!(was, Mode::WarnedOfNoGold) => {
                self.mode = Mode::WarnedOfNoGold
            }
            CLIMB => self.act(Action::Climb, cx),
            DO_THE_OBVIOUS => self.do_the_obvious(cx),
            BEGIN_FLAGGING => self.mode = Mode::Flagging(journal.at()),
            PLANT_FLAG => {
                if let Mode::Flagging(cursor) = *was {
                    self.click(cursor, was, cx);
                }
            }
            HINT => self.mode = Mode::Advised(advise(journal)),
            ODDS => self.mine.change_view(command),
            UNDO => self.mine.take_back(game.cursor().saturating_sub(1), cx),
            REDO => {
                self.mine.redo(cx);
            }
            NEW_MINE => {
                let next = game.source().next().map_or_else(|| game.retry(), |mines| mines.for_person());
                cx.replace(Self::screen(next));
            }
            SAME_MINE => cx.replace(Self::screen(game.retry())),
            REPLAY => cx.push(Watch::replay(game.replay(), cx.now)),
            _ => {}
        }
    }

    /// Ends the mode, and returns it.
    fn end_mode(&mut self) -> Mode {
        self.pointed_at = None;
        std::mem::take(&mut self.mode)
    }
}

fn is_step(action: Action) -> bool {
    matches!(action, Action::Walk(_) | Action::Forward)
}

impl Screen for Play {
    fn input(&mut self, input: Input, cx: &mut Context) {
        match input {
            Input::Command(command) => {
                if !matches!(command, CANCEL | UNDO) {
                    self.finish_trip(cx);
                }
                let was = self.end_mode();
                self.command(command, &was, cx);
            }
            _ if self.mine.game().is_over() => {}
            // A key that repeats would walk on past a breeze, so `SteerAgain` does nothing.
            Input::Steer(dir) => {
                self.finish_trip(cx);
                let was = self.end_mode();
                self.steer(self.mine.journal().rules().drawn(dir), &was, cx);
            }
            Input::Click(drawn) => {
                let was = self.end_mode();
                self.click(self.mine.viewport().flip(drawn), &was, cx);
            }
            Input::Hover(drawn) => self.pointed_at = Some(self.mine.viewport().flip(drawn)),
            Input::Mark(drawn) => self.flag(self.mine.viewport().flip(drawn), cx),
            _ => {}
        }
    }

    fn advance(&mut self, cx: &mut Context) {
        if self.wake(cx.now).is_some_and(|due| due <= cx.now) {
            self.travel(cx);
        }
    }

    fn wake(&self, _now: Duration) -> Option<Duration> {
        if let Mode::Travelling { due, .. } = self.mode { Some(due) } else { None }
    }

    fn next_frame(&self, now: Duration) -> Option<Duration> {
        self.mine.next_frame(now)
    }

    fn scene(&self, frame: &Frame) -> Scene {
        self.view(frame)
    }

    fn help(&self, texts: &Texts) -> Vec<Vec<Item>> {
        let mut pages = self.mine.rules(texts);
        pages.push(view::keys_page(texts));
        pages
    }

    fn game(&self) -> Option<&dyn AnyPlaythrough> {
        Some(self.mine.game())
    }
}
