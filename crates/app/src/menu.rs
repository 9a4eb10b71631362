//! The menu: a list of games, each with a list of ways to play it, beside a picture of the game.

use std::time::Duration;

use masmorra_core::{Dir, Game, Session, Size};
use masmorra_ghosts::Variant;
use masmorra_solong::Level;
use masmorra_wumpus::{AgentKind, Guarantee, Recipe, Rules, World};

use crate::screen::{Context, Frame, Request, Screen};
use crate::{
    Board, Explorer, Ink, Input, Key, Launch, Levels, Line, Mines, Scene, Sprite, Table, ghosts, solong,
    wumpus,
};

/// The panel keeps this height, so that the logo stays put from list to list.
const LIST_ROWS: usize = 7;
const ENTRY_COLUMNS: usize = 24;

pub(crate) struct Menu {
    /// The game whose list is open.
    open: Option<Title>,
    index: usize,
    can_resume: bool,
    turn_based: bool,
    /// The seed of the next random mine.
    seed: u64,
    levels: Vec<Level>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Title {
    SoLong,
    Ghosts,
    Wumpus,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Entry {
    Resume,
    Open(Title),
    Quit,
    Back,
    Level(usize),
    Timing,
    Castle(Variant),
    FixedMine,
    RandomMine(i32),
    WatchAgent(AgentKind),
}

impl Menu {
    pub(crate) fn new(seed: u64) -> Self {
        Self { open: None, index: 0, can_resume: false, turn_based: false, seed, levels: Level::built_in() }
    }

    /// Goes back to the list of games, after a game that may still be under way.
    pub(crate) fn reopen(&mut self, can_resume: bool) {
        self.can_resume = can_resume;
        self.close_list();
        if can_resume {
            self.index = 0;
        }
    }

    fn entries(&self) -> Vec<Entry> {
        use Entry::*;
        match self.open {
            None => {
                let titles = [Title::SoLong, Title::Ghosts, Title::Wumpus].map(Open);
                self.can_resume.then_some(Resume).into_iter().chain(titles).chain([Quit]).collect()
            }
            Some(Title::SoLong) => (0..self.levels.len()).map(Level).chain([Timing, Back]).collect(),
            Some(Title::Ghosts) => vec![Castle(Variant::Standard), Castle(Variant::Quick), Back],
            Some(Title::Wumpus) => {
                vec![
                    FixedMine,
                    RandomMine(4),
                    RandomMine(6),
                    RandomMine(8),
                    WatchAgent(AgentKind::Reactive),
                    WatchAgent(AgentKind::Planner),
                    Back,
                ]
            }
        }
    }

    fn close_list(&mut self) {
        let was_open = self.open.take().map(Entry::Open);
        self.index = self.entries().iter().position(|&entry| Some(entry) == was_open).unwrap_or(0);
    }

    fn choose(&mut self, cx: &mut Context) {
        match self.entries()[self.index] {
            Entry::Resume => cx.request = Some(Request::Resume),
            Entry::Open(title) => (self.open, self.index) = (Some(title), 0),
            Entry::Quit => cx.leave(),
            Entry::Back => self.close_list(),
            Entry::Level(index) => {
                cx.launch(Launch::SoLong { levels: Levels::BuiltIn(index), turn_based: self.turn_based })
            }
            Entry::Timing => self.turn_based = !self.turn_based,
            Entry::Castle(variant) => {
                self.seed = self.seed.wrapping_add(1000);
                cx.launch(Launch::Ghosts {
                    table: Table { variant, seed: self.seed, ..Table::default() },
                    ask: true,
                });
            }
            Entry::FixedMine => {
                cx.launch(Launch::Wumpus { mines: Mines::given(fixed_mine()), explorer: Explorer::Person })
            }
            Entry::RandomMine(side) => cx.launch(Launch::Wumpus {
                mines: self.random_mines(side, Guarantee::NoGuess),
                explorer: Explorer::Person,
            }),
            Entry::WatchAgent(kind) => {
                let mines =
                    self.random_mines(if kind == AgentKind::Reactive { 4 } else { 6 }, Guarantee::Reachable);
                cx.launch(Launch::Wumpus { mines, explorer: Explorer::BuiltIn(kind, 0) });
            }
        }
    }

    fn random_mines(&mut self, side: i32, guarantee: Guarantee) -> Mines {
        let seed = self.seed;
        // Far enough on that the mines which follow this one don't come up again.
        self.seed = seed.wrapping_add(1000);
        let recipe =
            Recipe::new(Rules::Mine, Size::new(side, side)).map(|recipe| recipe.with_guarantee(guarantee));
        recipe
            .and_then(|recipe| Mines::random(recipe, seed))
            .expect("the menu's sizes have room for their counts")
    }

    /// The ids of an entry's label and of its description.
    fn text_ids(&self, entry: Entry) -> [&'static str; 2] {
        match entry {
            Entry::Resume => ["menu-resume", "menu-resume-about"],
            Entry::Open(Title::SoLong) => ["solong", "menu-solong-about"],
            Entry::Open(Title::Ghosts) => ["ghosts", "menu-ghosts-about"],
            Entry::Open(Title::Wumpus) => ["wumpus", "menu-wumpus-about"],
            Entry::Quit => ["menu-quit", "menu-quit-about"],
            Entry::Back => ["menu-back", "menu-back-about"],
            Entry::Level(_) => ["menu-level", "menu-level-about"],
            Entry::Timing if self.turn_based => ["menu-turn-based", "menu-turn-based-about"],
            Entry::Timing => ["menu-real-time", "menu-real-time-about"],
            Entry::Castle(Variant::Standard) => ["menu-standard", "menu-standard-about"],
            Entry::Castle(Variant::Quick) => ["menu-quick", "menu-quick-about"],
            Entry::FixedMine => ["menu-fixed-mine", "menu-fixed-mine-about"],
            Entry::RandomMine(_) => ["menu-random-mine", "menu-random-mine-about"],
            Entry::WatchAgent(AgentKind::Reactive) => ["menu-watch", "menu-watch-about"],
            Entry::WatchAgent(_) => ["menu-watch-planner", "menu-watch-planner-about"],
        }
    }

    fn preview(&self, entry: Entry, frame: &Frame) -> Board {
        let title = if let Entry::Open(title) = entry { Some(title) } else { self.open };
        match title {
            Some(Title::Ghosts) => {
                let setup = "variant standard\nB.#.r/.Ry.b/r.Y.#/.bB.R/Y.#y. 110 RBry Yb A -"
                    .parse()
                    .expect("a valid position");
                ghosts::Castle::new(Session::new(setup)).board(frame.now)
            }
            // A mine of its own, so that the picture gives none of the real ones away.
            Some(Title::Wumpus) => {
                let setup = "rules mine\nexplorer person\nE . . P\n. . . .\n. W . G\n. . . P"
                    .parse()
                    .expect("a valid mine");
                wumpus::Mine::new(played(setup, "down right right up down down"), None).board(frame)
            }
            Some(Title::SoLong) | None => {
                let index = if let Entry::Level(index) = entry { index } else { 0 };
                solong::Dungeon::new(Session::new(self.levels[index].clone())).board(frame)
            }
        }
    }
}

fn fixed_mine() -> masmorra_wumpus::Setup {
    masmorra_wumpus::Setup::new(Rules::Mine, World::fixed()).expect("the fixed mine is 4x4")
}

fn played<G: Game>(setup: G::Setup, actions: &str) -> Session<G> {
    let mut session = Session::new(setup);
    for word in actions.split(' ') {
        session.play(word.parse().expect("an action"), drop).expect("a legal action");
    }
    session
}

impl Screen for Menu {
    fn input(&mut self, input: Input, cx: &mut Context) {
        let count = self.entries().len();
        match (input, input.key().and_then(Key::dir)) {
            (Input::Consider(index), _) if index < count => self.index = index,
            (Input::Choose(index), _) if index < count => {
                self.index = index;
                self.choose(cx);
            }
            (_, Some(Dir::Up)) => self.index = (self.index + count - 1) % count,
            (_, Some(Dir::Down)) | (Input::Press(Key::Tab), _) => self.index = (self.index + 1) % count,
            (Input::Press(Key::Escape), _) | (_, Some(Dir::Left)) if self.open.is_some() => self.close_list(),
            (Input::Press(Key::Escape), _) => cx.leave(),
            (Input::Press(key), _) if key.confirms() => self.choose(cx),
            _ => {}
        }
    }

    fn wake(&self, _now: Duration) -> Option<Duration> {
        None
    }

    fn scene(&self, frame: &Frame) -> Scene {
        let (texts, entries) = (frame.texts, self.entries());
        let text = |entry: Entry, which: usize| {
            let number = match entry {
                Entry::Level(index) => index as i32 + 1,
                Entry::RandomMine(side) => side,
                _ => 0,
            };
            say!(texts, self.text_ids(entry)[which], number = number)
        };
        let heading =
            self.open.map_or_else(|| say!(texts, "menu-choose"), |title| text(Entry::Open(title), 0));
        let blank = Line::default;
        let mut panel = vec![
            blank(),
            blank().icon(Sprite::Logo).centre(),
            blank(),
            blank(),
            Line::new(Ink::Dim, heading).centre(),
            blank(),
        ];
        panel.extend((0..LIST_ROWS).map(|index| {
            let Some(&entry) = entries.get(index) else { return blank() };
            let (ink, pointer) = if index == self.index { (Ink::Chosen, '>') } else { (Ink::Plain, ' ') };
            let label = format!(" {pointer} {:1$}", text(entry, 0), ENTRY_COLUMNS - 3);
            Line::new(ink, label).on_click(Input::Choose(index)).centre()
        }));
        let escape = frame.button(Key::Escape, if self.open.is_some() { "do-back" } else { "do-quit" });
        Scene {
            title: say!(texts, "menu-title"),
            status: Line::new(Ink::Dim, say!(texts, "menu-tagline")),
            board: Some(self.preview(entries[self.index], frame)),
            panel,
            message: Line::new(Ink::Plain, text(entries[self.index], 1)).centre(),
            buttons: vec![
                frame.reminder("key-arrows", "do-point"),
                frame.button(Key::Enter, "do-choose"),
                escape,
            ],
            ..Scene::default()
        }
    }
}
