//! A person playing so_long.

use std::time::Duration;

use masmorra_core::{Game, Pos, Session};
use masmorra_solong::{Action, Outcome, SoLong};

use super::clock::Clock;
use super::dungeon::SOLVER_NOTE;
use super::ending::{self, Standing};
use super::par::Finding;
use super::{Dungeon, Levels, level_lesson, par};
use crate::job::{POLL, Pending};
use crate::library::Library;
use crate::motion::{millis, soonest};
use crate::overlay::keys_page;
use crate::screen::{Context, Frame, Progress, Screen};
use crate::share::Share;
use crate::stage::{Stage, UNDOS_NOTE, mark_undos, undos};
use crate::texts::Texts;
use crate::title::Title;
use crate::{Button, Ink, Input, Key, Launch, Line, Notice, Recording, Scene};

/// The ending waits for the last animation, and until then ignores steering keys that were meant for play.
const ENDING_DELAY: Duration = millis(800);
const TIME_NOTE: (&str, &str) = ("time", "turn-based");

pub(crate) struct Play {
    dungeon: Dungeon,
    levels: Levels,
    turn_based: bool,
    clock: Clock,
    ending_at: Option<Duration>,
    standing: Standing,
    search: Option<Pending<Finding>>,
    /// Whether the search has yet to be heard from.
    searching: bool,
}

impl Play {
    pub(crate) fn new(levels: Levels, turn_based: bool) -> Self {
        let levels = levels.clamped();
        Self::with(Self::fresh_session(&levels, turn_based), levels)
    }

    fn fresh_session(levels: &Levels, turn_based: bool) -> Session<SoLong> {
        let mut session = levels.session();
        if turn_based {
            session.set_note(TIME_NOTE.0, TIME_NOTE.1);
        }
        session
    }

    pub(crate) fn resume(session: Session<SoLong>) -> Self {
        let levels = Levels::of(&session).clamped();
        Self::with(session, levels)
    }

    fn with(session: Session<SoLong>, levels: Levels) -> Self {
        Self {
            turn_based: session.record().note(TIME_NOTE.0) == Some(TIME_NOTE.1),
            ending_at: session.game().status().is_over().then_some(Duration::ZERO),
            standing: Standing { par: levels.chapter().map(|chapter| chapter.par), ..Standing::default() },
            dungeon: Dungeon::new(session),
            levels,
            clock: Clock::default(),
            search: None,
            searching: false,
        }
    }

    /// Without Octoroks, waits would change nothing.
    fn is_real_time(&self) -> bool {
        !self.turn_based && self.has_octoroks()
    }

    fn has_octoroks(&self) -> bool {
        self.dungeon.session().record().setup.octoroks() > 0
    }

    fn is_assignment(&self) -> bool {
        matches!(self.levels, Levels::Assignment(_))
    }

    fn is_endless(&self) -> bool {
        matches!(self.levels, Levels::Endless { .. })
    }

    fn outcome(&self) -> Option<Outcome> {
        self.dungeon.session().game().status().outcome()
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        let moves_before = self.dungeon.session().game().view().moves;
        if self.dungeon.play(action, cx).is_ok() {
            let moves = self.dungeon.session().game().view().moves;
            cx.out.notices.extend((moves > moves_before).then_some(Notice::Moved(moves)));
            self.end_if_over(cx);
        }
    }

    fn end_if_over(&mut self, cx: &mut Context) {
        let Some(outcome) = self.outcome() else { return };
        let session = self.dungeon.session();
        self.clock.stop();
        self.ending_at = Some(cx.now + ENDING_DELAY);
        cx.out.notices.push(Notice::QuestEnded(outcome, session.game().view().moves));
        self.standing.is_new_best = self
            .levels
            .contest()
            .is_some_and(|contest| cx.library.offer(contest, &Recording::SoLong(session.clone())));
        self.standing.best = self.levels.contest().and_then(|contest| cx.library.best(contest));
    }

    /// Whether the action is one that the player chose. While time runs, the clock supplies the waits.
    fn is_chosen(&self, action: Action) -> bool {
        action != Action::Wait || !self.is_real_time()
    }

    fn undo(&mut self, cx: &mut Context) {
        let session = self.dungeon.session();
        let chosen =
            session.record().actions[..session.cursor()].iter().rposition(|&action| self.is_chosen(action));
        self.dungeon.take_back(chosen.unwrap_or(0), cx);
        self.clock.stop();
        self.ending_at = self.ending_at.filter(|_| self.outcome().is_some());
    }

    fn redo(&mut self, cx: &mut Context) {
        self.clock.stop();
        while self.dungeon.redo(cx) {
            let session = self.dungeon.session();
            if self.is_chosen(session.record().actions[session.cursor() - 1]) || !self.dungeon.can_redo() {
                return self.end_if_over(cx);
            }
            cx.out.cues.clear();
        }
    }

    /// The undos of an endless run stay with it from level to level.
    fn start(&self, levels: Levels, undos: u32, cx: &mut Context) {
        let mut session = Self::fresh_session(&levels.clamped(), self.turn_based);
        if undos > 0 && self.is_endless() {
            session.set_note(UNDOS_NOTE, &undos.to_string());
        }
        cx.replace(Launch::Resume(Recording::SoLong(session)));
    }

    /// In an endless run, another try at a level counts as an undo.
    fn restart(&self, cx: &mut Context) {
        let taken_back = u32::from(self.progress() != Progress::Untouched);
        self.start(self.levels.clone(), undos(self.dungeon.session()).saturating_add(taken_back), cx);
    }

    fn go_on(&self, cx: &mut Context) {
        match (self.outcome(), &self.levels, self.levels.next()) {
            (Some(Outcome::Won), _, Some(next)) => self.start(next, undos(self.dungeon.session()), cx),
            (Some(Outcome::Won), ..) => cx.leave(),
            (_, Levels::Endless { seed, .. }, _) => {
                self.start(Levels::Endless { seed: seed.wrapping_add(1), depth: 0 }, 0, cx);
            }
            _ => self.restart(cx),
        }
    }

    /// The solver's game, once the player has won.
    fn best_route(&self) -> Option<Session<SoLong>> {
        let (actions, _) =
            par::route(self.search.as_ref()).filter(|_| self.outcome() == Some(Outcome::Won))?;
        let mut session = Session::new(self.dungeon.session().record().setup.clone());
        actions.iter().try_for_each(|&action| session.play(action, drop)).ok()?;
        session.set_note(SOLVER_NOTE, "masmorra");
        Some(session)
    }

    /// A click steps towards its cell, along the longer way. One on the hero waits.
    fn key_towards(&self, pos: Pos) -> Key {
        let hero = self.dungeon.session().game().view().hero;
        let (across, down) = (pos.x - hero.x, pos.y - hero.y);
        let next =
            if across.abs() > down.abs() { Pos::new(across.signum(), 0) } else { Pos::new(0, down.signum()) };
        Pos::default().dir_to(next).map_or(Key::letter(' '), Key::Arrow)
    }

    fn press_in_play(&mut self, key: Key, cx: &mut Context) {
        let wait = matches!(key.command(), Some('.' | ' ')).then_some(Action::Wait);
        if let Some(action) = key.dir().map(Action::Step).or(wait) {
            self.clock.press(cx.now, self.is_real_time());
            self.act(action, cx);
        } else if key == Key::Escape {
            cx.out.notices.push(Notice::QuestAbandoned);
            cx.leave();
        } else if key.command() == Some('p') && !self.is_assignment() {
            self.clock.stop();
        }
    }

    fn press_at_ending(&self, key: Key, too_soon: bool, cx: &mut Context) {
        let replay = |session: Session<SoLong>| Launch::Replay(Recording::SoLong(session).at(0));
        match key.command() {
            _ if key.dir().is_some() && too_soon => {}
            _ if key == Key::Escape || self.is_assignment() => cx.leave(),
            _ if key.confirms() => self.go_on(cx),
            Some('v') => cx.push(replay(self.dungeon.session().clone())),
            Some('b') => self.best_route().into_iter().for_each(|best| cx.push(replay(best))),
            _ => {}
        }
    }

    fn buttons(&self, frame: &Frame) -> Vec<Button> {
        let letter = |letter, label| Some(frame.letter_button(letter, label));
        let enter = |label| Some(frame.button(Key::Enter, label));
        let walk = Some(frame.reminder("key-wasd", "do-walk"));
        let buttons = match self.outcome() {
            Some(_) if self.is_assignment() => return vec![frame.button(Key::Other, "do-close")],
            None if self.is_assignment() => vec![walk],
            Some(Outcome::Dead) => vec![
                enter(if self.is_endless() { "do-new-run" } else { "do-try-again" }),
                letter('u', "do-undo"),
                letter('v', "do-replay"),
            ],
            Some(Outcome::Won) => vec![
                enter(if self.levels.next().is_some() { "do-go-on" } else { "do-finish" }),
                letter('r', "do-restart"),
                par::route(self.search.as_ref()).and(letter('b', "do-best-route")),
                letter('v', "do-replay"),
            ],
            None => vec![
                walk,
                letter(' ', "do-wait").filter(|_| self.has_octoroks() && !self.clock.is_running()),
                letter('p', "do-pause").filter(|_| self.clock.is_running()),
                letter('r', "do-restart"),
                if self.dungeon.can_redo() { letter('y', "do-redo") } else { None },
                letter('u', "do-undo"),
            ],
        };
        buttons.into_iter().flatten().chain(frame.help_and_leave()).collect()
    }

    /// What to say in place of the dungeon's own message.
    fn prompt(&self, texts: &Texts) -> Option<String> {
        let stopped = self.is_real_time() && !self.clock.is_running();
        match (self.progress(), &self.levels) {
            (Progress::Untouched, &Levels::Campaign(index)) => Some(level_lesson(index, texts)),
            (Progress::Untouched, _)
                if matches!(self.search.as_ref().and_then(Pending::get), Some(Finding::Unwinnable(_))) =>
            {
                Some(say!(texts, "solong-unwinnable"))
            }
            (Progress::Untouched, _) if stopped => Some(say!(texts, "solong-ready")),
            (Progress::Underway, _) if stopped => Some(say!(texts, "solong-paused")),
            _ => None,
        }
    }
}

impl Screen for Play {
    fn enter(&mut self, cx: &mut Context) {
        if self.search.is_none() && !self.is_assignment() {
            self.search = par::search(&self.dungeon.session().record().setup, &mut cx.out.jobs);
            self.searching = self.search.is_some();
        }
    }

    fn input(&mut self, input: Input, cx: &mut Context) {
        let command = input.key().and_then(Key::command).filter(|_| !self.is_assignment());
        match (input, self.ending_at) {
            _ if command == Some('u') => self.undo(cx),
            _ if command == Some('y') => self.redo(cx),
            _ if command == Some('r') => self.restart(cx),
            (Input::Press(key), Some(ending_at)) => self.press_at_ending(key, cx.now < ending_at, cx),
            (_, Some(_)) => {}
            (Input::Press(key), None) => self.press_in_play(key, cx),
            (Input::Repeat(key), None) => key.dir().into_iter().for_each(|dir| self.clock.repeat(dir)),
            (Input::Click(pos), None) if !self.is_assignment() => {
                self.press_in_play(self.key_towards(pos), cx)
            }
            (Input::Hold(dir), None) => self.clock.hold(dir),
            (Input::LetGo(dir), None) => self.clock.let_go(dir),
            (Input::FocusLost, None) => self.clock.stop(),
            _ => {}
        }
    }

    fn advance(&mut self, cx: &mut Context) {
        if let Some(action) = self.clock.tick(cx.now) {
            self.act(action, cx);
        }
        self.searching &= self.search.as_ref().is_some_and(|search| search.get().is_none());
        self.standing.par = self.standing.par.or(par::route(self.search.as_ref()).map(|(_, moves)| moves));
    }

    fn wake(&self, now: Duration) -> Option<Duration> {
        soonest([
            self.clock.next_tick(),
            self.ending_at.filter(|&at| now < at),
            self.searching.then_some(now + POLL),
        ])
    }

    fn next_frame(&self, now: Duration) -> Option<Duration> {
        self.dungeon.wake(now)
    }

    fn scene(&self, frame: &Frame) -> Scene {
        let (texts, mut scene) = (frame.texts, self.dungeon.scene(frame));
        scene.title = self.levels.title(texts);
        if let Some(par) = self.standing.par {
            scene.status =
                Line::new(Ink::Dim, format!("{}  ", say!(texts, "solong-par", par = par))).then(scene.status);
        }
        mark_undos(&mut scene, self.dungeon.session(), texts);
        if let Some(prompt) = self.prompt(texts) {
            scene.message = Line::new(Ink::Accent, prompt).centre();
        }
        scene.buttons = self.buttons(frame);
        let view = self.dungeon.session().game().view();
        scene.narration = say!(texts, "narrate-hero", line = view.hero.y + 1, column = view.hero.x + 1);
        if self.ending_at.is_some_and(|at| at <= frame.now) {
            scene.dialog = Some(ending::dialog(&self.dungeon, &self.levels, self.standing, texts));
            scene.message = Line::default();
        }
        scene
    }

    fn help(&self, texts: &Texts) -> Vec<Vec<Line>> {
        let keys = [
            ["key-wasd", "keys-walk"],
            ["key-space", "keys-wait"],
            ["key-pause", "keys-pause"],
            ["key-restart", "keys-restart"],
            ["key-undo", "keys-undo"],
            ["key-mute", "keys-mute"],
            ["key-escape", "keys-escape"],
        ];
        let keys = (!self.is_assignment()).then(|| keys_page(texts, &keys));
        self.dungeon.help(texts).into_iter().chain(keys).collect()
    }

    fn takes_every_key(&self) -> bool {
        self.is_assignment() && self.ending_at.is_some()
    }

    fn progress(&self) -> Progress {
        self.dungeon.progress()
    }

    fn record(&self) -> Option<String> {
        Some(self.dungeon.record())
    }

    fn shared(&self) -> Option<Share> {
        let session = self.dungeon.session().clone();
        let (cursor, id) =
            if self.outcome().is_some() { (session.cursor(), "share-replay") } else { (0, "share-level") };
        Some(Share::game(id, Recording::SoLong(session).at(cursor)))
    }

    fn save(&self, slot: &mut Option<String>, library: &mut Library) {
        library.save_game(slot, Title::SoLong, self.dungeon.session().record().setup.size(), || {
            self.dungeon.record()
        });
    }

    fn gives_up_slot(&self) -> bool {
        self.is_endless() || self.outcome() != Some(Outcome::Won)
    }
}
