//! Playing the app with no devices, and the keys that win each game.

use std::time::Duration;

use masmorra_app::{App, Content, Explorer, Host, Input, Key, Language, Launch, Mines, Page, Scene, Storage};
use masmorra_canvas::Canvas;
use masmorra_core::{Dir, Pos, Session, Size};
use masmorra_ghosts::{Action, Colour, Ghosts};
use masmorra_storage::Folders;
use masmorra_wumpus::{Rules, Setup, World};

use crate::programs::{Folder, fixture};

pub(crate) const LEVEL_1_KEYS: &str = "aawddddwwaawww";
pub(crate) const MENU: Launch = Launch::Menu { seed: 1 };
pub(crate) const LANGUAGES: [Language; 2] = [Language::English, Language::Portuguese];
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

pub(crate) fn fixed_mine(language: Language) -> Driver {
    let mines = Mines::given(Setup::new(Rules::Mine, World::fixed()).unwrap());
    Driver::hosted(Launch::Wumpus { mines, explorer: Explorer::Person }, language, None)
}

pub(crate) struct Driver {
    pub(crate) app: App,
    pub(crate) now: Duration,
}

impl Driver {
    pub(crate) fn menu() -> Self {
        Self::launch(MENU)
    }

    /// The menu, with its files in this folder.
    pub(crate) fn at_home(home: &Folder) -> Self {
        Self::hosted(MENU, Language::English, Some(Box::new(Folders::at(&home.path("")))))
    }

    pub(crate) fn launch(launch: Launch) -> Self {
        Self::hosted(launch, Language::English, None)
    }

    pub(crate) fn hosted(launch: Launch, language: Language, storage: Option<Box<dyn Storage>>) -> Self {
        let mut host = Host::default();
        (host.language, host.storage, host.audible) = (language, storage, true);
        Self { app: App::open(launch, host), now: Duration::ZERO }
    }

    pub(crate) fn send(&mut self, input: Input) -> &mut Self {
        self.app.input(input, self.now);
        self.fits()
    }

    /// Clicks on the entry of a list that has these words.
    #[track_caller]
    pub(crate) fn pick(&mut self, words: &str) -> &mut Self {
        let spans = self.app.scene(TERMINAL, self.now).panel.into_iter().flat_map(|line| line.spans);
        let mut entries =
            spans.filter(|span| matches!(&span.content, Content::Text(text) if text.contains(words)));
        let click = entries.find_map(|span| span.click);
        self.send(click.unwrap_or_else(|| panic!("no entry `{words}` in\n{}", self.text())))
    }

    #[track_caller]
    pub(crate) fn close(&mut self) {
        assert_eq!(self.app.close(), [""; 0]);
    }

    fn fits(&mut self) -> &mut Self {
        let scene = self.app.scene(Size::new(1, 1), self.now);
        for size in [Page::SMALLEST, Page::SMALLEST_UPRIGHT] {
            let shown = || masmorra_terminal::to_text(&scene, Size::new(size.width, size.height + 6));
            assert!(!Page::new(&scene, size).overflows, "this overflows {size}:\n{}", shown());
        }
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
        self.fits()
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
    pub(crate) fn lacks(&mut self, words: &str) -> &mut Self {
        assert!(!self.text().contains(words), "`{words}` is in\n{}", self.text());
        self
    }

    #[track_caller]
    pub(crate) fn shows(&mut self, words: &str) -> &mut Self {
        assert!(self.text().contains(words), "no `{words}` in\n{}", self.text());
        self
    }
}
