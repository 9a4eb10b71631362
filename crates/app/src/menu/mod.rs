//! The title screen and its lists, each beside a picture of what is pointed at.

mod contents;
mod entries;
mod labels;

use masmorra_core::Dir;
use masmorra_wumpus::{AgentKind, Guarantee};

use self::contents::Contents;
use self::entries::{Entry, List, Setting};
use crate::overlay::keys_page;
use crate::screen::{Context, Frame, Screen};
use crate::stage::help_page;
use crate::texts::Texts;
use crate::title::Title;
use crate::wumpus::Preset;
use crate::{
    Explorer, Hue, Ink, Input, Key, Launch, Levels, Line, MapFile, Mines, Scene, Sound, Sprite, Table,
};

/// The panel keeps this height, so that it stays put from list to list.
const PANEL_ROWS: usize = 15;

pub(crate) struct Menu {
    /// The lists that lead to the open one, and last that, each with the entry that is pointed at.
    path: Vec<(List, Entry)>,
    contents: Contents,
    /// The seed of the next random game.
    seed: u64,
}

impl Menu {
    pub(crate) fn new(seed: u64) -> Self {
        Self {
            path: vec![(List::Top, Entry::Open(List::Game(Title::SoLong)))],
            contents: Contents::new(),
            seed,
        }
    }

    fn list(&self) -> List {
        self.path[self.path.len() - 1].0
    }

    /// The open list's entries, and the index of the one that is pointed at.
    fn entries(&self) -> (Vec<Entry>, usize) {
        let (list, pointed_at) = self.path[self.path.len() - 1];
        let entries = list.entries(&self.contents);
        let index = entries.iter().position(|&entry| entry == pointed_at).unwrap_or(0);
        (entries, index)
    }

    fn point(&mut self, entry: Entry, cx: &mut Context) {
        let last = self.path.len() - 1;
        if std::mem::replace(&mut self.path[last].1, entry) != entry {
            cx.sound(Sound::Point);
        }
    }

    fn back(&mut self, cx: &mut Context) {
        if self.path.len() == 1 { cx.leave() } else { self.path.truncate(self.path.len() - 1) }
    }

    /// Far enough on that the games which follow from one seed don't come up again.
    fn next_seed(&mut self) -> u64 {
        let next = self.seed.wrapping_add(1000);
        std::mem::replace(&mut self.seed, next)
    }

    fn choose(&mut self, entry: Entry, cx: &mut Context) {
        cx.sound(Sound::Choose);
        let settings = cx.library.settings().clone();
        let solong = |levels| Launch::SoLong { levels, turn_based: settings.turn_based };
        let explore = |mines| Launch::Wumpus { mines, explorer: Explorer::Person };
        let launch = match entry {
            Entry::Open(list) => return self.path.push((list, list.first(&self.contents))),
            Entry::Back | Entry::Quit => return self.back(cx),
            Entry::Change(setting) => return self.change(setting, true, cx),
            Entry::Continue(index) | Entry::Saved(index) => return self.open_saved(index, cx),
            Entry::Level(index) => solong(Levels::Campaign(index)),
            Entry::Endless => solong(Levels::Endless { seed: self.next_seed(), depth: 0 }),
            Entry::Editor => Launch::Editor(MapFile::Untitled),
            Entry::Map(index) => {
                let (name, draft) = &self.contents.maps[index];
                let edit = || Launch::Editor(MapFile::Stored(name.clone()));
                draft.check().level().map_or_else(edit, |level| solong(Levels::Map(level.clone())))
            }
            Entry::Tutorial => Launch::Tutorial,
            Entry::Castle(variant) => {
                let (names, computers) = (settings.names.clone(), settings.computers);
                Launch::Ghosts {
                    table: Table { variant, names, computers, seed: self.next_seed() },
                    ask: true,
                }
            }
            Entry::NewMine => explore(Mines::preset(settings.mine, self.next_seed())),
            Entry::FixedMine => explore(Mines::fixed()),
            Entry::Watch(kind) => {
                // The reactive agent would wander a larger mine for minutes.
                let side = if kind == AgentKind::Reactive { 4 } else { settings.mine.side };
                let preset = Preset { side, guarantee: Guarantee::Reachable, ..settings.mine };
                Launch::Wumpus {
                    mines: Mines::preset(preset, self.next_seed()),
                    explorer: Explorer::BuiltIn(kind, 0),
                }
            }
        };
        cx.push(launch);
    }

    fn open_saved(&mut self, index: usize, cx: &mut Context) {
        let saved = &self.contents.games[index];
        if saved.recording.can_continue() {
            let slot = cx.library.take_up(saved);
            cx.push_saved(Launch::Resume(saved.recording.clone()), slot);
        } else {
            cx.push(Launch::Replay(saved.recording.clone().at(0)));
        }
    }

    fn change(&mut self, setting: Setting, forwards: bool, cx: &mut Context) {
        let before = cx.library.settings().clone();
        cx.library.change_settings(|settings| setting.step(&before, forwards, settings));
        self.contents.follow_settings(cx.library);
    }

    fn panel(&self, entries: &[Entry], index: usize, frame: &Frame) -> Vec<Line> {
        let blank = Line::default;
        let heading = Line::new(Ink::Dim, labels::heading(self.list(), frame.texts)).centre();
        let mut panel = if self.list().is_long() {
            vec![heading, blank()]
        } else {
            vec![blank(), blank().icon(Sprite::Logo).centre(), blank(), blank(), heading, blank()]
        };
        let rows = PANEL_ROWS - panel.len();
        // A page at a time, so that entries don't move under a pointer that rests on them.
        let first = index / rows * rows;
        panel.extend((first..first + rows).map(|shown| {
            let row = |&entry| labels::row(entry, shown == index, &self.contents, frame);
            entries.get(shown).map(row).unwrap_or_default().on_click(Input::Choose(shown)).centre()
        }));
        panel
    }
}

impl Screen for Menu {
    fn enter(&mut self, cx: &mut Context) {
        self.contents.read(cx.library);
        self.contents.can_quit = cx.can_quit;
        // After a game, what one most likely wants is to go on: with it, or with the next level.
        let last = self.path.len() - 1;
        let first = self.list().first(&self.contents);
        if matches!(first, Entry::Continue(_) | Entry::Level(_)) {
            self.path[last].1 = first;
        }
    }

    fn input(&mut self, input: Input, cx: &mut Context) {
        let (entries, index) = self.entries();
        let (count, entry) = (entries.len(), entries[index]);
        match (input, input.key().and_then(Key::dir), entry) {
            (Input::Consider(index), ..) if index < count => self.point(entries[index], cx),
            (Input::Choose(index), ..) if index < count => {
                self.point(entries[index], cx);
                self.choose(entries[index], cx);
            }
            (_, Some(Dir::Up), _) => self.point(entries[(index + count - 1) % count], cx),
            (_, Some(Dir::Down), _) | (Input::Press(Key::Tab), ..) => {
                self.point(entries[(index + 1) % count], cx)
            }
            (Input::Press(_), Some(dir), Entry::Change(setting)) => {
                self.change(setting, dir == Dir::Right, cx);
                cx.sound(Sound::Choose);
            }
            (Input::Press(_), Some(Dir::Right), Entry::Open(_)) => self.choose(entry, cx),
            (Input::Press(_), Some(Dir::Left), _) if self.path.len() > 1 => self.back(cx),
            (Input::Press(Key::Escape), ..) => self.back(cx),
            (Input::Press(key), _, Entry::Map(index)) if key.types('e') => {
                cx.push(Launch::Editor(MapFile::Stored(self.contents.maps[index].0.clone())));
            }
            (Input::Press(key), ..) if key.confirms() => self.choose(entry, cx),
            _ => {}
        }
    }

    fn scene(&self, frame: &Frame) -> Scene {
        let (texts, (entries, index)) = (frame.texts, self.entries());
        let entry = entries[index];
        let choose = if matches!(entry, Entry::Change(_)) { "do-change" } else { "do-choose" };
        let mut buttons = vec![frame.reminder("key-arrows", "do-point"), frame.button(Key::Enter, choose)];
        buttons.extend(matches!(entry, Entry::Map(_)).then(|| frame.letter_button('e', "do-edit")));
        buttons.push(frame.letter_button('?', "do-help"));
        let escape =
            if self.path.len() > 1 { Some("do-back") } else { self.contents.can_quit.then_some("do-quit") };
        buttons.extend(escape.map(|label| frame.button(Key::Escape, label)));
        Scene {
            title: say!(texts, "menu-title"),
            status: labels::status(self.list(), &self.contents, texts),
            board: Some(self.contents.picture(self.list(), entry, frame)),
            panel: self.panel(&entries, index, frame),
            message: labels::about(entry, &self.contents, frame).centre(),
            buttons,
            narration: labels::row(entry, false, &self.contents, frame).words(),
            ..Scene::default()
        }
    }

    fn help(&self, texts: &Texts) -> Vec<Vec<Line>> {
        let about = [
            (Sprite::Triforce(0), "menu-solong-about"),
            (Sprite::Emblem(Hue::Blue), "menu-ghosts-about"),
            (Sprite::Wumpus, "menu-wumpus-about"),
            (Sprite::Boot, "menu-help-saving"),
        ];
        let keys = [
            ["key-arrows", "keys-menu"],
            ["key-help", "keys-help"],
            ["key-undo", "keys-undo"],
            ["key-mute", "keys-mute"],
            ["key-escape", "keys-escape"],
        ];
        vec![help_page(texts, "menu-title", &about), keys_page(texts, &keys)]
    }

    fn is_menu(&self) -> bool {
        true
    }
}
