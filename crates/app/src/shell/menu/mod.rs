//! The title screen and its lists, each beside a picture of what is pointed at.

mod daily;
mod hall;
mod lists;
mod notifications;
mod page;
mod saved_entry;
mod saves;
mod under_way;

use std::rc::Rc;

pub(super) use daily::daily_entry;
pub(crate) use hall::Figure;
use masmorra_core::{Dir, Pos};
use masmorra_scene::Shortcut::{Arrows, Char, Escape, Tab};
use masmorra_scene::{Command, Entry, EntryKind, Ink, Input, Item, List, Scene, Sound, Sprite, Text};
pub(crate) use notifications::notifications_entry;
pub(crate) use page::{Action, MenuEntry, Page, Picture};
pub(super) use saved_entry::SavedEntry;
pub(super) use saves::saved_entries;

use self::page::PageBuilder;
use super::commands::{CHOOSE, CONFIRM, HELP, LEAVE};
use super::help::{KeysPage, rules_page};
use super::{Context, Frame, GameEntry, Launch, Role, Screen, Share, Texts};

const CHANGE: Command = Command::new("change", CONFIRM);
const EDIT: Command = Command::new("edit", &[Char('e')]);
const BACK: Command = Command::new("back", &[Escape]);
const NEXT_ENTRY: Command = Command::new("next-entry", &[Tab]);

/// A longer first list needs the logo's room.
const MAX_ENTRIES_BELOW_LOGO: usize = 9;

impl Launch {
    /// The menu. Its random games are made from `seed` and the numbers after it.
    pub fn menu(seed: u64) -> Self {
        Self::new(move |cx| {
            cx.seed = seed;
            Box::new(Menu::new(cx))
        })
    }

    /// The menu, with the list of today's games open.
    pub(super) fn daily_games() -> Self {
        Self::new(|cx| {
            let mut menu = Menu::new(cx);
            menu.refresh(cx);
            let label = say!(cx.texts, "menu-daily");
            if let Some(index) = menu.list().page.entries.iter().position(|entry| entry.shown.label == label)
            {
                menu.input(Input::Choose(index), cx);
            }
            Box::new(menu)
        })
    }
}

struct Menu {
    /// The lists that lead to the one on show, and last that.
    path: Vec<OpenList>,
    games: &'static [GameEntry],
    can_quit: bool,
}

struct OpenList {
    build: PageBuilder,
    page: Page,
    chosen: usize,
}

impl OpenList {
    fn chosen_entry(&self) -> &MenuEntry {
        &self.page.entries[self.chosen]
    }

    /// Builds the list again. The chosen entry stays chosen, though others may have come or gone.
    fn rebuild(&mut self, cx: &mut Context) {
        let page = (self.build)(cx);
        let before = self.page.labels();
        let labels = page.labels();
        let label = before.get(self.chosen);
        if labels.get(self.chosen) != label {
            // With a new language, every label is new.
            let otherwise = if labels.len() == before.len() { self.chosen } else { 0 };
            self.chosen = labels.iter().position(|each| Some(each) == label).unwrap_or(otherwise);
        }
        self.page = page;
    }
}

impl Menu {
    fn new(cx: &Context) -> Self {
        let top = OpenList { build: Rc::new(lists::top), page: Page::default(), chosen: 0 };
        Self { path: vec![top], games: cx.games, can_quit: cx.can_quit }
    }

    fn list(&self) -> &OpenList {
        self.path.last().expect("the top list is never closed")
    }

    fn list_mut(&mut self) -> &mut OpenList {
        self.path.last_mut().expect("the top list is never closed")
    }

    /// A list whose last entry has gone is closed.
    fn refresh(&mut self, cx: &mut Context) {
        self.list_mut().rebuild(cx);
        if self.list().page.entries.is_empty() {
            self.back(cx);
        }
    }

    fn point(&mut self, index: usize, cx: &mut Context) {
        if index != self.list().chosen {
            self.list_mut().chosen = index;
            cx.sound(Sound::Point);
        }
    }

    fn back(&mut self, cx: &mut Context) {
        self.path.pop();
        cx.new_epoch();
        self.refresh(cx);
    }

    fn choose(&mut self, cx: &mut Context) {
        match self.list().chosen_entry().action.clone() {
            Action::Open(build) => {
                self.path.push(OpenList { build, page: Page::default(), chosen: 0 });
                self.enter(cx);
                cx.new_epoch();
            }
            Action::Run(run) => {
                run(cx);
                if cx.request.is_none() {
                    self.refresh(cx);
                }
            }
            Action::Change(_) => return self.step_value(Dir::Right, cx),
        }
        cx.sound(Sound::Choose);
    }

    /// Takes the chosen setting to the value on this side of its present one, going round at the ends.
    fn step_value(&mut self, side: Dir, cx: &mut Context) {
        if let EntryKind::Choice { values, selected } = &self.list().chosen_entry().shown.kind {
            let step = if side == Dir::Left { values.len() - 1 } else { 1 };
            self.select((selected + step) % values.len(), cx);
        }
    }

    /// Gives the chosen setting its value at this index, if it has one.
    fn select(&mut self, index: usize, cx: &mut Context) {
        let entry = self.list().chosen_entry();
        let (Action::Change(change), EntryKind::Choice { values, .. }) = (&entry.action, &entry.shown.kind)
        else {
            return;
        };
        if index < values.len() {
            change(cx, index);
            // The list before gives this one its heading, and the language may have changed.
            self.path.iter_mut().for_each(|list| list.rebuild(cx));
            cx.sound(Sound::Choose);
        }
    }

    fn steer(&mut self, dir: Dir, cx: &mut Context) {
        let list = self.list();
        let count = list.page.entries.len();
        match (dir, &list.chosen_entry().shown.kind) {
            (_, EntryKind::Tile) => self.point(tile_towards(dir, list.chosen, count), cx),
            (Dir::Up, _) => self.point((list.chosen + count - 1) % count, cx),
            (Dir::Down, _) => self.point((list.chosen + 1) % count, cx),
            (_, EntryKind::Choice { .. }) => self.step_value(dir, cx),
            (Dir::Right, EntryKind::Submenu) => self.choose(cx),
            (Dir::Left, _) if self.path.len() > 1 => self.back(cx),
            _ => {}
        }
    }

    fn edit(&self, cx: &mut Context) {
        if let Some(editor) = &self.list().chosen_entry().editor {
            let screen = editor.screen(cx);
            cx.push(screen);
        }
    }

    /// A list is named by the entry that opened it.
    fn heading(&self, texts: &Texts) -> String {
        match &self.path[..] {
            [.., before, _] => before.chosen_entry().shown.label.clone(),
            _ => say!(texts, "menu-choose"),
        }
    }

    fn panel(&self, texts: &Texts) -> Vec<Item> {
        let OpenList { page, chosen, .. } = self.list();
        let mut items = Vec::new();
        if self.path.len() == 1 && page.entries.len() <= MAX_ENTRIES_BELOW_LOGO {
            items.push(Item::Logo);
        }
        items.push(Item::Heading(Text::new(Ink::Dim, self.heading(texts))));
        let entries = page
            .entries
            .iter()
            .map(|entry| Entry { about: entry.about.clone(), ..entry.shown.clone() })
            .collect();
        items.push(Item::List(List { entries, chosen: *chosen }));
        items
    }

    /// The entry whose own cell is this one, or else is next to it.
    fn entry_placed_at(&self, pos: Pos) -> Option<usize> {
        let entries = self.list().page.entries.iter().enumerate();
        let distances = entries.filter_map(|(index, entry)| Some((entry.cell?.distance(pos), index)));
        distances.filter(|&(distance, _)| distance <= 1).min().map(|(_, index)| index)
    }

    /// In the hall that is the game whose gate is there, and on a map the entry that lies there. Any other
    /// picture stands for its own entry.
    fn entry_pictured_at(&self, pos: Pos) -> Option<usize> {
        let OpenList { page, chosen, .. } = self.list();
        let entry = &page.entries[*chosen];
        let shows_a_save = entry.picture.is_some() && entry.bay.is_none();
        if self.path.len() == 1 && !shows_a_save {
            let bay = hall::bay_at(pos, self.games.len());
            return page.entries.iter().position(|entry| entry.bay == Some(bay));
        }
        if page.entries.iter().any(|entry| entry.cell.is_some()) {
            return self.entry_placed_at(pos);
        }
        page.entries[*chosen].picture.is_some().then_some(*chosen)
    }

    fn picture(&self) -> Option<&Picture> {
        let of_the_list = || self.path.iter().rev().find_map(|list| list.page.picture.as_ref());
        self.list().chosen_entry().picture.as_ref().or_else(of_the_list)
    }
}

/// The index of the next tile this way in a grid of `count`. Left and right go on to the next row.
fn tile_towards(dir: Dir, index: usize, count: usize) -> usize {
    let columns = List::GRID_COLUMNS;
    let is_in_last_row = index / columns == (count - 1) / columns;
    match dir {
        Dir::Left => (index + count - 1) % count,
        Dir::Right => (index + 1) % count,
        Dir::Up => index.checked_sub(columns).unwrap_or(index),
        Dir::Down if is_in_last_row => index,
        Dir::Down => (index + columns).min(count - 1),
    }
}

impl Screen for Menu {
    fn enter(&mut self, cx: &mut Context) {
        self.refresh(cx);
        let list = self.list_mut();
        list.chosen = list.page.suggested.unwrap_or(list.chosen);
    }

    fn input(&mut self, input: Input, cx: &mut Context) {
        let count = self.list().page.entries.len();
        match input {
            Input::HoverEntry(index) if index < count => self.point(index, cx),
            Input::Choose(index) if index < count => {
                self.list_mut().chosen = index;
                self.choose(cx);
            }
            Input::Select(index, value) if index < count => {
                self.list_mut().chosen = index;
                self.select(value, cx);
            }
            Input::Steer(dir) | Input::SteerAgain(dir @ (Dir::Up | Dir::Down)) => self.steer(dir, cx),
            Input::Command(NEXT_ENTRY) => self.point((self.list().chosen + 1) % count, cx),
            Input::Command(CHOOSE | CHANGE) => self.choose(cx),
            Input::Hover(pos) => {
                if let Some(index) = self.entry_placed_at(pos) {
                    self.point(index, cx);
                }
            }
            Input::Click(pos) => {
                if let Some(index) = self.entry_pictured_at(pos) {
                    self.input(Input::Choose(index), cx);
                }
            }
            Input::Command(EDIT) => self.edit(cx),
            Input::Command(BACK) if self.path.len() > 1 => self.back(cx),
            // Another day may have begun.
            Input::FocusGained => self.refresh(cx),
            _ => {}
        }
    }

    fn catch_up(&mut self, cx: &mut Context) {
        let before = self.list().page.labels();
        self.refresh(cx);
        if self.list().page.labels() != before {
            cx.new_epoch();
        }
    }

    fn scene(&self, frame: &Frame) -> Scene {
        let texts = frame.texts;
        let list = self.list();
        let entry = list.chosen_entry();
        let mut buttons =
            frame.buttons([if matches!(entry.action, Action::Change(_)) { CHANGE } else { CHOOSE }]);
        if entry.editor.is_some() {
            buttons.push(frame.button(EDIT));
        }
        buttons.push(frame.button(HELP));
        if self.path.len() > 1 {
            buttons.push(frame.button(BACK));
        } else if self.can_quit {
            buttons.push(frame.leave_button(LEAVE));
        }
        let mut status = list.page.status.clone();
        if self.path.len() == 1 {
            status.push(Text::new(Ink::Dim, say!(texts, "menu-tagline")));
        }
        Scene {
            title: say!(texts, "menu-title"),
            is_menu: true,
            status,
            board: self.picture().map(|picture| picture.draw(frame)),
            panel: self.panel(texts),
            message: entry.about.clone(),
            steering: frame.steering(Arrows, "do-point"),
            buttons,
            shortcuts: vec![NEXT_ENTRY],
            narration: entry.shown.words(),
            ..Scene::default()
        }
    }

    fn help(&self, texts: &Texts) -> Vec<Vec<Item>> {
        let mut about = rules_page(texts, "menu-title", &[]);
        for game in self.games {
            let words = say!(texts, &format!("{}-about", game.name));
            about.push(Item::Paragraph(Text::with_icon(game.emblem, Ink::Plain, words)));
        }
        about.push(Item::Paragraph(Text::with_icon(
            Sprite::Boot,
            Ink::Plain,
            say!(texts, "menu-help-saving"),
        )));
        let keys = KeysPage::new(texts).keys(&[Arrows], "keys-menu").commands(&[HELP], "keys-help").usual();
        vec![about, keys.items()]
    }

    fn depth(&self) -> usize {
        self.path.len() - 1
    }

    fn share(&self) -> Option<Share> {
        self.list().page.share.clone()
    }

    fn role(&self) -> Role {
        Role::Menu
    }
}
