//! Playing the app with no devices, and the keys that win each game.

use std::time::Duration;

use masmorra_app::{App, Input, Key, Launch, Scene};
use masmorra_canvas::Canvas;
use masmorra_core::{Dir, Pos, Session, Size};
use masmorra_ghosts::{Action, Colour, Ghosts};

use crate::programs::fixture;

pub(crate) const LEVEL_1_KEYS: &str = "ddddsddddddwssssssdsaawaaaaaaaawwaaddssasa";
pub(crate) const FIXED_MINE_KEYS: &str = "dssfagwwac";
pub(crate) const TERMINAL: Size = Size::new(80, 24);

/// The keys that play the recorded game of 18 Ghosts, which A wins. A space chooses.
pub(crate) fn ghosts_keys() -> String {
    let (mut keys, mut cursor) = (String::new(), Pos::new(2, 2));
    for action in &Session::<Ghosts>::load(&fixture("ghosts-v1.record")).unwrap().record().actions {
        let rooms = match *action {
            Action::Place(room) => vec![room],
            Action::Move { from, to } => vec![from, to],
            Action::Release(colour) => {
                keys.push(['1', '2', '3'][Colour::ALL.iter().position(|&each| each == colour).unwrap()]);
                continue;
            }
            Action::Pass => unreachable!("the game has no pass"),
        };
        for to in rooms.into_iter().map(|room| room.pos()) {
            for (steps, back, forth) in [(to.x - cursor.x, "a", "d"), (to.y - cursor.y, "w", "s")] {
                keys += &if steps < 0 { back } else { forth }.repeat(steps.unsigned_abs() as usize);
            }
            keys.push(' ');
            cursor = to;
        }
    }
    keys
}

pub(crate) struct Driver {
    pub(crate) app: App,
    pub(crate) now: Duration,
}

impl Driver {
    pub(crate) fn menu() -> Self {
        Self { app: App::menu(1), now: Duration::ZERO }
    }

    pub(crate) fn launch(launch: Launch) -> Self {
        Self { app: App::launch(launch), now: Duration::ZERO }
    }

    pub(crate) fn send(&mut self, input: Input) -> &mut Self {
        self.app.input(input, self.now);
        self
    }

    /// Presses a key for each character, with no time in between. `\n` is Enter and `\x1b` Escape.
    pub(crate) fn keys(&mut self, keys: &str) -> &mut Self {
        for letter in keys.chars() {
            self.send(Input::Press(match letter {
                '\n' => Key::Enter,
                '\x1b' => Key::Escape,
                '>' => Key::Arrow(Dir::Right),
                '<' => Key::Arrow(Dir::Left),
                _ => Key::letter(letter),
            }));
        }
        self
    }

    /// Lets time pass as a front end would, waking the app only when it asks.
    pub(crate) fn wait(&mut self, millis: u64) -> &mut Self {
        let end = self.now + Duration::from_millis(millis);
        self.app.take_jobs().into_iter().for_each(|job| job.run());
        while let Some(wake) = self.app.wake(self.now).filter(|&wake| wake <= end) {
            self.now = self.now.max(wake);
            self.app.advance(self.now);
            self.app.take_jobs().into_iter().for_each(|job| job.run());
        }
        self.now = end;
        self
    }

    /// Drops the jobs that keys have asked for, as if they were taking for ever.
    pub(crate) fn skip_thinking(&mut self) -> &mut Self {
        self.app.take_jobs();
        self
    }

    pub(crate) fn scene(&self, picture: Size) -> Scene {
        self.app.scene(Canvas::reach(picture), self.now)
    }

    pub(crate) fn text(&self) -> String {
        masmorra_terminal::to_text(&self.app.scene(TERMINAL, self.now), TERMINAL)
    }

    #[track_caller]
    pub(crate) fn shows(&mut self, words: &str) -> &mut Self {
        assert!(self.text().contains(words), "no `{words}` in\n{}", self.text());
        self
    }
}
