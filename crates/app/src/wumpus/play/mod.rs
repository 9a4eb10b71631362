//! A person exploring the mine.

mod view;

use std::time::Duration;

use masmorra_core::{Dir, Game, Pos, Session};
use masmorra_wumpus::{Action, Advice, ENTRANCE, Rules, Wumpus, advise};

use super::board::Chart;
use super::flags::Flags;
use super::{Mine, Mines, trip};
use crate::library::{Contest, Library};
use crate::motion::millis;
use crate::overlay::keys_page;
use crate::screen::{Context, Frame, Progress, Screen};
use crate::share::Share;
use crate::stage::{Stage, undos};
use crate::texts::Texts;
use crate::title::Title;
use crate::{Explorer, Input, Key, Launch, Line, Recording, Scene, Sound};

const FLAGS_NOTE: &str = "flags";
/// The time between the steps of a trip.
const TRIP_PACE: Duration = millis(130);

pub(crate) struct Play {
    mine: Mine,
    mines: Mines,
    flags: Flags,
    mode: Mode,
    /// The cell under the pointer.
    pointed_at: Option<Pos>,
    is_new_best: bool,
}

#[derive(Default)]
enum Mode {
    #[default]
    Walking,
    /// The next direction is that of a shot.
    Aiming,
    /// The arrows move a cursor, and a click plants a flag.
    Flagging(Pos),
    /// On the way through these cells, the next one last.
    Travelling {
        way: Vec<Pos>,
        due: Duration,
    },
    /// A step into this flagged cell was held back, and goes through if it is asked for again.
    Warned(Pos),
    /// The same for climbing out with no gold.
    Leaving,
    Advised(Advice),
}

impl Play {
    pub(super) fn new(mines: Mines) -> Self {
        Self { mines: mines.clone(), ..Self::resume(mines.session(true)) }
    }

    pub(crate) fn resume(session: Session<Wumpus>) -> Self {
        Self {
            mines: Mines::of(&session),
            flags: Flags::read(session.record().note(FLAGS_NOTE).unwrap_or_default()),
            mine: Mine::new(session),
            mode: Mode::Walking,
            pointed_at: None,
            is_new_best: false,
        }
    }

    fn chart(&self) -> Chart {
        Chart::new(self.mine.session().game().view())
    }

    fn is_visited(&self, pos: Pos) -> bool {
        self.mine.journal().sensed(pos).is_some()
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        // Only a finished game refuses, and then there is nothing more to say.
        if self.mine.play(action, cx).is_ok() {
            self.offer_score(cx);
        }
    }

    fn offer_score(&mut self, cx: &mut Context) {
        // Telling the kind digs the mine again from its seed, so it waits for the end.
        let contest = self.mine.is_over().then(|| self.mines.kind()).flatten().map(Contest::Mine);
        let game = || Recording::Wumpus(self.mine.session().clone());
        self.is_new_best = contest.is_some_and(|contest| cx.library.offer(contest, &game()));
    }

    /// Whether to hold back a step into this cell, which was asked for in the mode `was`.
    fn warn(&mut self, pos: Pos, was: &Mode, cx: &mut Context) -> bool {
        let holds = self.flags.has(pos)
            && !self.is_visited(pos)
            && !matches!(*was, Mode::Warned(warned) if warned == pos);
        if holds {
            self.mode = Mode::Warned(pos);
            cx.sound(Sound::Refuse);
        }
        holds
    }

    fn steer(&mut self, dir: Dir, was: &Mode, cx: &mut Context) {
        let journal = self.mine.journal();
        let (ahead, step, shot) = (journal.at().step(dir), journal.to_step(dir), journal.to_shoot(dir));
        match *was {
            Mode::Aiming => self.act(shot, cx),
            Mode::Flagging(cursor) => {
                let size = self.mine.shown_size();
                self.mode =
                    Mode::Flagging(Some(cursor.step(dir)).filter(|&to| size.contains(to)).unwrap_or(cursor));
            }
            _ if matches!(step, Action::Walk(_) | Action::Forward) && self.warn(ahead, was, cx) => {}
            _ => self.act(step, cx),
        }
    }

    fn flag(&mut self, pos: Pos, cx: &mut Context) {
        if self.is_visited(pos) || !self.mine.shown_size().contains(pos) {
            return cx.sound(Sound::Refuse);
        }
        self.flags.cycle(pos);
        self.mine.session_mut().set_note(FLAGS_NOTE, &self.flags.to_string());
        cx.sound(Sound::Flag);
        cx.changed();
    }

    fn click(&mut self, pos: Pos, was: &Mode, cx: &mut Context) {
        let at = self.mine.journal().at();
        match (was, trip::way(self.mine.journal(), pos)) {
            (Mode::Flagging(_), _) => {
                self.mode = Mode::Flagging(pos);
                self.flag(pos, cx);
            }
            (Mode::Aiming, _) => at.dir_to(pos).into_iter().for_each(|dir| self.steer(dir, was, cx)),
            _ if pos == at => self.obvious_action().into_iter().for_each(|action| self.act(action, cx)),
            (_, None) => cx.sound(Sound::Refuse),
            _ if self.warn(pos, was, cx) => {}
            (_, Some(way)) => {
                self.mode = Mode::Travelling { way, due: cx.now };
                if cx.library.settings().animation { self.travel(cx) } else { self.finish_trip(cx) }
            }
        }
    }

    /// Takes the trip's next action.
    fn travel(&mut self, cx: &mut Context) {
        let Mode::Travelling { mut way, .. } = std::mem::take(&mut self.mode) else { return };
        let journal = self.mine.journal();
        let Some(action) =
            way.last().and_then(|&next| journal.at().dir_to(next)).map(|dir| journal.to_step(dir))
        else {
            return;
        };
        self.act(action, cx);
        // A step that went nowhere has bumped, and then the rest of the way leads nowhere either.
        way.pop_if(|_| matches!(action, Action::Walk(_) | Action::Forward));
        if !way.is_empty() && !self.mine.is_over() {
            self.mode = Mode::Travelling { way, due: cx.now + TRIP_PACE };
        }
    }

    /// Arrives at once, so that the next key or click need not wait.
    fn finish_trip(&mut self, cx: &mut Context) {
        while matches!(self.mode, Mode::Travelling { .. }) {
            cx.out.cues.clear();
            self.travel(cx);
        }
    }

    /// What Enter does here, if there is something obvious.
    fn obvious_action(&self) -> Option<Action> {
        let journal = self.mine.journal();
        let leaving = journal.at() == ENTRANCE && journal.gold() > 0;
        if journal.is_on_gold() { Some(Action::Grab) } else { leaving.then_some(Action::Climb) }
    }

    fn press(&mut self, key: Key, was: &Mode, cx: &mut Context) {
        let journal = self.mine.journal();
        match (key.dir(), key.command(), was) {
            (.., Mode::Aiming | Mode::Flagging(_) | Mode::Travelling { .. }) if key == Key::Escape => {}
            _ if key == Key::Escape => cx.leave(),
            (Some(dir), ..) => self.steer(journal.rules().drawn(dir), was, cx),
            (.., &Mode::Flagging(cursor)) if key.confirms() => self.click(cursor, was, cx),
            (_, Some('x'), Mode::Flagging(_)) | (_, Some('f'), Mode::Aiming) => {}
            (_, Some('x'), _) => self.mode = Mode::Flagging(journal.at()),
            (_, Some('f'), _) if journal.rules() == Rules::Mine => self.mode = Mode::Aiming,
            (_, Some('f'), _) => self.act(Action::Shoot, cx),
            (_, Some('h'), _) => self.mode = Mode::Advised(advise(journal)),
            (_, Some('g'), _) => self.act(Action::Grab, cx),
            (_, Some('c'), _)
                if journal.at() == ENTRANCE && journal.gold() == 0 && !matches!(was, Mode::Leaving) =>
            {
                self.mode = Mode::Leaving
            }
            (_, Some('c'), _) => self.act(Action::Climb, cx),
            _ if key.confirms() => self.obvious_action().into_iter().for_each(|action| self.act(action, cx)),
            _ => drop(self.mine.press(key)),
        }
    }

    fn press_at_ending(&self, key: Key, cx: &mut Context) {
        match key.command() {
            _ if key == Key::Escape => cx.leave(),
            Some('n') => cx.replace(Launch::Wumpus { mines: self.mines.next(), explorer: Explorer::Person }),
            Some('r') => cx.replace(Launch::Resume(self.mines.second_try(undos(self.mine.session())).into())),
            Some('v') => cx.push(Launch::Replay(Recording::Wumpus(self.mine.session().clone()).at(0))),
            _ => {}
        }
    }
}

impl Screen for Play {
    fn input(&mut self, input: Input, cx: &mut Context) {
        match (input, input.key().and_then(Key::command)) {
            (_, Some('u')) => {
                self.mode = Mode::Walking;
                self.mine.take_back(self.mine.session().cursor().saturating_sub(1), cx);
            }
            (_, Some('y')) if self.mine.redo(cx) => {
                self.mode = Mode::Walking;
                self.offer_score(cx);
            }
            (Input::Press(key), _) if self.mine.is_over() => self.press_at_ending(key, cx),
            _ if self.mine.is_over() => {}
            (Input::Hover(drawn), _) => self.pointed_at = Some(self.chart().flip(drawn)),
            (Input::Mark(drawn), _) => self.flag(self.chart().flip(drawn), cx),
            // A key that repeats would walk on past a breeze, so only what a front end takes for a fresh
            // press counts. A terminal cannot tell the first two repeats from presses.
            (Input::Press(key), _) => {
                if key != Key::Escape {
                    self.finish_trip(cx);
                }
                let was = std::mem::take(&mut self.mode);
                self.pointed_at = None;
                self.press(key, &was, cx);
            }
            (Input::Click(drawn), _) => {
                let was = std::mem::take(&mut self.mode);
                self.pointed_at = None;
                self.click(self.chart().flip(drawn), &was, cx);
            }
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
        self.mine.wake(now)
    }

    fn scene(&self, frame: &Frame) -> Scene {
        self.view(frame)
    }

    fn help(&self, texts: &Texts) -> Vec<Vec<Line>> {
        let keys = [
            ["key-wasd", "keys-walk"],
            ["key-click", "keys-travel"],
            ["key-flag", "keys-flag"],
            ["key-deeds", "keys-deeds"],
            ["key-thoughts", "keys-thoughts"],
            ["key-undo", "keys-undo"],
            ["key-mute", "keys-mute"],
            ["key-escape", "keys-escape"],
        ];
        [self.mine.help(texts), vec![keys_page(texts, &keys)]].concat()
    }

    fn progress(&self) -> Progress {
        self.mine.progress()
    }

    fn record(&self) -> Option<String> {
        Some(self.mine.record())
    }

    fn shared(&self) -> Option<Share> {
        Some(match self.mine.is_over() {
            true => Share::game("share-replay", Recording::Wumpus(self.mine.session().clone())),
            false => Share::game("share-mine", Recording::Wumpus(self.mines.session(true))),
        })
    }

    fn save(&self, slot: &mut Option<String>, library: &mut Library) {
        library.save_game(slot, Title::Wumpus, self.mine.session().record().setup.world().size(), || {
            self.mine.record()
        });
    }
}
