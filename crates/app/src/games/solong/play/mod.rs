//! A person playing so_long.

mod preview;
mod view;

use std::rc::Rc;
use std::time::Duration;

use masmorra_core::Pos;
use masmorra_scene::{Command, Input, Item, Scene, Sound};
use masmorra_solong::{Action, Dialect, Level, Outcome, SoLong};

use self::preview::Preview;
use super::clock::Clock;
use super::commands::{
    ABANDON, BEST_ROUTE, CLOSE, EDIT, EPILOGUE, FINISH, NEW_RUN, NEXT_LEVEL, RESTART, STOP_TIME, TRY_AGAIN,
    WAIT, keys_page,
};
use super::editor::Editor;
use super::epilogue::Epilogue;
use super::label::MapLabel;
use super::par::RouteSearch;
use super::settings::Time;
use super::source::{self, LevelSource};
use super::{Dungeon, MapFile, walk};
use crate::shell::commands::{REDO, REPLAY, UNDO};
use crate::shell::motion::{millis, soonest};
use crate::shell::{AnyPlaythrough, Context, Frame, POLL, Playthrough, Screen, Share, Stage, Texts, Watch};

/// The result waits for the last animation, and for the hands to stop playing.
const ENDING_DELAY: Duration = millis(800);

/// What the 42 assignment has its program print.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Announcement {
    /// The hero made the move with this number.
    Moved(u64),
    /// The game ended, with this outcome and this number of moves.
    Ended(Outcome, u64),
    /// The player left before the end.
    Abandoned,
}

pub(super) struct Play {
    dungeon: Dungeon,
    clock: Clock,
    preview: Preview,
    /// The id of the text that says why the latest click did not get the hero there.
    walk_problem: Option<&'static str>,
    phase: Phase,
    /// `None` until the screen is first entered.
    search: Option<RouteSearch>,
    /// Only the assignment has this.
    announce: Option<Rc<dyn Fn(Announcement)>>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Phase {
    Playing,
    /// The game is over, and its result is due at this time.
    Ending(Duration),
    Result,
}

impl Play {
    pub(super) fn screen(game: Playthrough<SoLong>) -> Box<dyn Screen> {
        Box::new(Self::new(game))
    }

    pub(super) fn assignment(level: Level, announce: Rc<dyn Fn(Announcement)>) -> Box<dyn Screen> {
        let play = Self::new(Playthrough::trial(LevelSource::Map(MapLabel::default()), level));
        Box::new(Self { search: Some(RouteSearch::default()), announce: Some(announce), ..play })
    }

    fn new(game: Playthrough<SoLong>) -> Self {
        Self {
            phase: if game.is_over() { Phase::Result } else { Phase::Playing },
            dungeon: Dungeon::new(game),
            clock: Clock::default(),
            preview: Preview::default(),
            walk_problem: None,
            search: None,
            announce: None,
        }
    }

    fn is_assignment(&self) -> bool {
        self.announce.is_some()
    }

    fn has_octoroks(&self) -> bool {
        self.dungeon.game().view().level.octoroks() > 0
    }

    /// Without Octoroks, waits would change nothing.
    fn is_real_time(&self) -> bool {
        self.dungeon.game().extras().time == Time::Running && self.has_octoroks()
    }

    fn announce(&self, announcement: Announcement) {
        if let Some(announce) = &self.announce {
            announce(announcement);
        }
    }

    /// An action that the player asked for, which sets the clock going.
    fn act_now(&mut self, action: Action, cx: &mut Context) {
        self.walk_problem = None;
        self.catch_up_with_preview(cx);
        self.clock.press(cx.now, self.is_real_time());
        self.act(action, cx);
    }

    /// Plays the waits that the picture has already shown.
    fn catch_up_with_preview(&mut self, cx: &mut Context) {
        self.preview.stop();
        for _ in self.dungeon.game().view().tick..self.dungeon.shown_tick() {
            self.act(Action::Wait, cx);
            cx.drop_sounds();
        }
    }

    fn is_time_passing(&self) -> bool {
        self.clock.is_running() || self.preview.next_tick().is_some()
    }

    fn stop_time(&mut self) {
        self.clock.stop();
        self.preview.stop();
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        let moves_before = self.dungeon.game().view().moves;
        if self.dungeon.play(action, cx).is_ok() {
            let moves = self.dungeon.game().view().moves;
            if moves > moves_before {
                self.announce(Announcement::Moved(moves));
            }
            self.end_if_over(cx.now);
        }
    }

    fn end_if_over(&mut self, now: Duration) {
        if let Some(outcome) = self.dungeon.game().outcome() {
            self.clock.stop();
            self.phase = Phase::Ending(now + ENDING_DELAY);
            self.announce(Announcement::Ended(outcome, self.dungeon.game().view().moves));
        }
    }

    /// Whether the action is one that the player chose. While time runs, the clock supplies the waits.
    fn is_chosen(&self, action: Action) -> bool {
        action != Action::Wait || !self.is_real_time()
    }

    fn undo(&mut self, cx: &mut Context) {
        let last_chosen = self.dungeon.game().actions().iter().rposition(|&action| self.is_chosen(action));
        self.dungeon.take_back(last_chosen.unwrap_or(0), cx);
        self.clock.stop();
        if self.phase == Phase::Result {
            cx.new_epoch();
        }
        self.phase = Phase::Playing;
    }

    /// Redoes the clock's waits, and then one action that the player chose.
    fn redo(&mut self, cx: &mut Context) {
        self.clock.stop();
        while let Some(&action) = self.dungeon.game().all_actions().get(self.dungeon.game().cursor()) {
            cx.drop_sounds();
            self.dungeon.redo(cx);
            self.end_if_over(cx.now);
            if self.is_chosen(action) {
                break;
            }
        }
    }

    /// A click on the hero waits, and one beside him steps as a key would. Any other walks there.
    fn click(&mut self, pos: Pos, cx: &mut Context) {
        let view = self.dungeon.game().view();
        if pos == view.hero {
            self.act_now(Action::Wait, cx);
        } else if let Some(dir) = view.hero.dir_to(pos) {
            self.act_now(Action::Step(dir), cx);
        } else if view.level.size().contains(pos) {
            self.walk_to(pos, cx);
        }
    }

    fn walk_to(&mut self, goal: Pos, cx: &mut Context) {
        let Some(walk) = walk::plan(self.dungeon.game().view(), goal, self.dungeon.shown_tick()) else {
            self.walk_problem = Some("solong-no-way");
            cx.sound(Sound::Refuse);
            return;
        };
        if let [first, rest @ ..] = &walk.steps[..] {
            self.act_now(Action::Step(*first), cx);
            self.clock.walk_on(rest);
        } else {
            // An earlier walk goes on, since the cell that it is crossing may not be safe.
            cx.sound(Sound::Refuse);
        }
        self.walk_problem = walk.is_cut_short.then_some("solong-way-barred");
    }

    fn show_best_route(&self, cx: &mut Context) {
        if let Some(route) = self.search.as_ref().and_then(RouteSearch::route)
            && let Some(mut replay) = self.dungeon.game().demonstration(&route.actions)
        {
            replay.extras_mut().by_solver = true;
            cx.push(Watch::replay(replay, cx.now));
        }
    }

    /// The label of a map that is played by itself, rather than tried in the editor or the assignment.
    fn editable_map(&self) -> Option<&MapLabel> {
        match self.dungeon.game().source() {
            LevelSource::Map(label) if !self.dungeon.game().is_trial() => Some(label),
            _ => None,
        }
    }

    fn edit(&self, cx: &mut Context) {
        let Some(label) = self.editable_map() else { return };
        let level = self.dungeon.game().view().level;
        let Ok(draft) = label.file_text(level).parse() else { return };
        let file = MapFile::of_played(&label.name, draft, &mut cx.store);
        let editor = Editor::open(file, Dialect::default(), cx);
        cx.replace(Box::new(editor));
    }

    fn command(&mut self, command: Command, cx: &mut Context) {
        self.walk_problem = None;
        let game = self.dungeon.game();
        match command {
            WAIT => self.act_now(Action::Wait, cx),
            STOP_TIME => self.stop_time(),
            UNDO => self.undo(cx),
            REDO => self.redo(cx),
            RESTART | TRY_AGAIN => cx.replace(Self::screen(game.retry())),
            REPLAY => cx.push(Watch::replay(game.replay(), cx.now)),
            BEST_ROUTE => self.show_best_route(cx),
            EDIT => self.edit(cx),
            NEXT_LEVEL => {
                if let Some(next) = source::next_level(game) {
                    cx.replace(Self::screen(next));
                }
            }
            NEW_RUN => {
                if let LevelSource::Endless { seed, .. } = *game.source() {
                    let seed = game.following_seed(seed, cx.now);
                    cx.replace(Self::screen(source::new_run(seed, game.extras().time)));
                }
            }
            EPILOGUE => {
                let epilogue = Epilogue::screen(cx);
                cx.replace(epilogue);
            }
            ABANDON => {
                self.announce(Announcement::Abandoned);
                cx.leave();
            }
            FINISH | CLOSE => cx.leave(),
            _ => {}
        }
    }

    fn steer(&mut self, input: &Input, cx: &mut Context) {
        match *input {
            Input::Steer(dir) => self.act_now(Action::Step(dir), cx),
            Input::Click(pos) if !self.is_assignment() => self.click(pos, cx),
            Input::SteerAgain(dir) => self.clock.repeat(dir),
            Input::Hold(dir) => self.clock.hold(dir),
            Input::Release(dir) => self.clock.release(dir),
            Input::FocusLost => self.stop_time(),
            _ => {}
        }
    }
}

impl Screen for Play {
    fn enter(&mut self, cx: &mut Context) {
        self.dungeon.game_mut().recall_seen(&mut cx.store);
        let game = self.dungeon.game();
        if self.is_real_time() && game.all_actions().is_empty() {
            self.preview = Preview::start(game.view().level, cx.now);
        }
        self.dungeon.stir(cx.now);
        if self.search.is_none() {
            self.search = Some(RouteSearch::start(self.dungeon.game().view().level, cx));
        }
    }

    fn input(&mut self, input: Input, cx: &mut Context) {
        match (input, self.phase) {
            // The result's buttons must not appear under a finger that is still tapping.
            (Input::Command(WAIT) | Input::Click(_), Phase::Ending(_)) => {
                self.phase = Phase::Ending(cx.now + ENDING_DELAY);
            }
            (Input::Steer(_), Phase::Ending(_)) if !self.is_assignment() => {
                self.phase = Phase::Ending(cx.now + ENDING_DELAY);
            }
            (Input::Command(command), _) => self.command(command, cx),
            (input, Phase::Playing) => self.steer(&input, cx),
            (Input::Steer(_), Phase::Result) if self.is_assignment() => cx.leave(),
            _ => {}
        }
    }

    fn advance(&mut self, cx: &mut Context) {
        if matches!(self.phase, Phase::Ending(due) if due <= cx.now) {
            self.phase = Phase::Result;
            cx.new_epoch();
        }
        if let Some(tick) = self.preview.tick(cx.now) {
            self.dungeon.preview(tick, cx.now);
        }
        if let Some(action) = self.clock.tick(cx.now) {
            self.act(action, cx);
        }
        if let Some(search) = &mut self.search {
            search.poll();
        }
    }

    fn wake(&self, now: Duration) -> Option<Duration> {
        let is_searching = self.search.as_ref().is_some_and(RouteSearch::is_awaited);
        let result_due = if let Phase::Ending(due) = self.phase { Some(due) } else { None };
        soonest([
            self.clock.next_tick(),
            self.preview.next_tick(),
            result_due,
            is_searching.then_some(now + POLL),
        ])
    }

    fn next_frame(&self, now: Duration) -> Option<Duration> {
        self.dungeon.next_frame(now)
    }

    fn scene(&self, frame: &Frame) -> Scene {
        self.view(frame)
    }

    fn help(&self, texts: &Texts) -> Vec<Vec<Item>> {
        let mut pages = self.dungeon.rules(texts);
        if !self.is_assignment() {
            pages.push(keys_page(texts));
        }
        pages
    }

    fn game(&self) -> Option<&dyn AnyPlaythrough> {
        Some(self.dungeon.game())
    }

    fn share(&self) -> Option<Share> {
        let game = self.dungeon.game();
        let level = game.view().level;
        match game.source() {
            LevelSource::Map(label) if !game.is_over() => Some(label.share(level, label.file_text(level))),
            _ => Some(game.share()),
        }
    }
}
