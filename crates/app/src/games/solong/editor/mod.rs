//! The map editor.

mod assessment;
mod commands;
mod draft;
mod file;
mod history;
mod view;

use std::time::Duration;

pub use draft::Draft;
pub use file::MapFile;
pub(super) use file::stored_maps;
use masmorra_core::{Dir, Pos, Size};
use masmorra_scene::{Command, Input, Item, Scene, Sound};
use masmorra_solong::{Recipe, SoLong, Tile};

use self::assessment::Assessment;
use self::commands::{
    BRUSHES, CLEAR, DONE, ERASE, GENERATE, PAINT, PEN, RESIZE, RESIZINGS, SAVE, SAVE_AS, SHOW_ROUTE, TRY,
};
use self::draft::TILES;
use self::history::History;
use super::play::Play;
use super::settings::TIME;
use super::source::{LevelSource, Manner};
use crate::shell::commands::{CANCEL, REDO, UNDO};
use crate::shell::{
    AnyPlaythrough, Context, Frame, Name, POLL, Playthrough, Role, SaveStore, Screen, Share, Texts,
};

/// A random map has an Octorok for so many cells.
const CELLS_PER_OCTOROK: usize = 70;

pub(super) struct Editor {
    file: MapFile,
    /// What the file holds.
    saved: Option<Draft>,
    history: History,
    assessment: Assessment,
    brush: Tile,
    /// What the present stroke paints: the brush, or floor if it erases.
    stroke: Tile,
    cursor: Pos,
    /// What the camera follows: the cursor, but not when the pointer moves it, or the map would run away.
    focus: Pos,
    mode: Mode,
    shows_route: bool,
    /// Shown until the player next does something.
    remark: Option<Remark>,
    random_maps: u64,
}

enum Mode {
    Painting,
    /// The cursor paints wherever it goes.
    PenDown,
    /// The far walls of the map as it was then are moved, so that going too far loses nothing.
    Resizing(Draft),
    Naming {
        name: Name,
        /// Whether the player has been told that the name is taken.
        is_warned: bool,
    },
}

enum Remark {
    UnsavedChanges,
    Refused(&'static str),
    Saved(String),
    NotSaved(std::io::Error),
}

impl Editor {
    pub(super) fn open(file: MapFile, cx: &mut Context) -> Self {
        let saved = file.read(&mut cx.store);
        let unsaved = cx.store.load(&file.drafts_name(), str::parse::<Draft>);
        // The file may have been changed elsewhere since, so it is the file that opens.
        let (history, remark) = match (saved.clone(), unsaved) {
            (Some(saved), Some(unsaved)) if saved != unsaved => {
                (History::new(saved, Some(unsaved)), Some(Remark::UnsavedChanges))
            }
            (saved, unsaved) => (History::new(saved.or(unsaved).unwrap_or_default(), None), None),
        };
        Self {
            assessment: Assessment::new(history.present(), cx),
            file,
            saved,
            history,
            brush: Tile::Wall,
            stroke: Tile::Wall,
            cursor: Pos::new(1, 1),
            focus: Pos::new(1, 1),
            mode: Mode::Painting,
            shows_route: false,
            remark,
            random_maps: 0,
        }
    }

    fn draft(&self) -> &Draft {
        self.history.present()
    }

    fn is_modified(&self) -> bool {
        *self.draft() != self.saved.clone().unwrap_or_default()
    }

    fn nearest_cell(&self, pos: Pos) -> Pos {
        let Size { width, height } = self.draft().size();
        Pos::new(pos.x.clamp(0, width - 1), pos.y.clamp(0, height - 1))
    }

    fn move_cursor_and_camera(&mut self, to: Pos) {
        self.cursor = self.nearest_cell(to);
        self.focus = self.cursor;
    }

    fn after_change(&mut self, sound: Sound, cx: &mut Context) {
        self.assessment = Assessment::new(self.draft(), cx);
        self.cursor = self.nearest_cell(self.cursor);
        self.focus = self.nearest_cell(self.focus);
        cx.sound(sound);
        cx.changed();
    }

    fn change(&mut self, draft: Draft, cx: &mut Context) {
        if self.history.change(draft) {
            self.after_change(Sound::Paint, cx);
        }
    }

    /// Goes on with the present stroke, from one cell to the cursor.
    fn paint_from(&mut self, from: Pos, cx: &mut Context) {
        let mut draft = self.draft().clone();
        draft.paint_between(from, self.cursor, self.stroke);
        if !draft.paint(self.cursor, self.stroke) {
            self.remark = Some(Remark::Refused("editor-border"));
        }
        self.change(draft, cx);
    }

    fn begin_stroke(&mut self, tile: Tile, cx: &mut Context) {
        self.history.end_stroke();
        self.stroke = tile;
        self.paint_from(self.cursor, cx);
    }

    fn replace_all(&mut self, draft: Draft, cx: &mut Context) {
        self.history.end_stroke();
        self.change(draft, cx);
        self.history.end_stroke();
    }

    fn generate(&mut self, cx: &mut Context) {
        let size = self.draft().size();
        self.random_maps += 1;
        match Recipe::new(size, 3, size.area() / CELLS_PER_OCTOROK) {
            Ok(recipe) => {
                let level = recipe.generate(cx.now.as_millis() as u64, self.random_maps);
                self.replace_all(level.to_ber().parse().expect("a map of the draft's size"), cx);
            }
            Err(_) => self.refuse("editor-too-small", cx),
        }
    }

    fn refuse(&mut self, id: &'static str, cx: &mut Context) {
        self.remark = Some(Remark::Refused(id));
        cx.sound(Sound::Refuse);
    }

    fn steer(&mut self, dir: Dir, cx: &mut Context) {
        self.move_cursor_and_camera(self.cursor.step(dir));
        if matches!(self.mode, Mode::PenDown) {
            self.paint_from(self.cursor, cx);
        }
    }

    fn resize(&mut self, dir: Dir, cx: &mut Context) {
        let Mode::Resizing(original) = &self.mode else { return };
        let Size { width, height } = self.draft().size();
        let corner = Pos::new(width, height).step(dir);
        self.change(original.resized(Size::new(corner.x, corner.y)), cx);
        // The cursor goes along, or it would be out of sight afterwards.
        self.move_cursor_and_camera(Pos::new(corner.x - 2, corner.y - 2));
    }

    /// The draft as a game, if it is a valid map.
    fn trial(&self) -> Option<Playthrough<SoLong>> {
        Some(Playthrough::trial(LevelSource::Map, self.assessment.level()?.clone()))
    }

    fn try_map(&mut self, cx: &mut Context) {
        match self.trial() {
            Some(game) => cx.push(Play::screen(game.with_extras(Manner::by_hand(cx.setting(&TIME))))),
            None => self.refuse("editor-invalid", cx),
        }
    }

    fn begin_saving(&mut self, cx: &mut Context) {
        if self.assessment.level().is_none() {
            self.refuse("editor-invalid", cx);
        } else if matches!(self.file, MapFile::Outside { .. }) {
            self.write(self.file.clone(), cx);
        } else {
            self.mode =
                Mode::Naming { name: Name::clipped(self.file.name().unwrap_or_default()), is_warned: false };
        }
    }

    fn save_as(&mut self, name: Name, is_warned: bool, cx: &mut Context) {
        let is_anothers =
            self.file.name() != Some(name.as_str()) && file::is_taken(name.as_str(), &mut cx.store);
        if name.as_str().is_empty() || (is_anothers && !is_warned) {
            self.mode = Mode::Naming { name, is_warned: is_anothers };
        } else {
            self.write(MapFile::Stored(name.as_str().to_owned()), cx);
        }
    }

    fn write(&mut self, file: MapFile, cx: &mut Context) {
        match file.write(self.history.present(), &mut cx.store) {
            Ok(place) => {
                cx.store.remove(&self.file.drafts_name());
                self.file = file;
                self.saved = Some(self.draft().clone());
                self.remark = Some(Remark::Saved(place));
                cx.sound(Sound::Piece);
            }
            Err(error) => self.remark = Some(Remark::NotSaved(error)),
        }
    }

    fn command(&mut self, command: Command, cx: &mut Context) {
        if let Some(&(_, dir)) = RESIZINGS.iter().find(|(resizing, _)| *resizing == command) {
            self.resize(dir, cx);
            return;
        }
        // Any other command ends the mode, and the one that began it does nothing more.
        match (command, std::mem::replace(&mut self.mode, Mode::Painting)) {
            (DONE | CANCEL, _) | (PEN, Mode::PenDown) | (RESIZE, Mode::Resizing(_)) => {}
            (SAVE_AS, Mode::Naming { name, is_warned }) => self.save_as(name, is_warned, cx),
            _ => self.command_while_painting(command, cx),
        }
    }

    fn command_while_painting(&mut self, command: Command, cx: &mut Context) {
        match command {
            PAINT => self.begin_stroke(self.brush, cx),
            ERASE => self.begin_stroke(Tile::Floor, cx),
            PEN => {
                self.mode = Mode::PenDown;
                self.begin_stroke(self.brush, cx);
            }
            RESIZE => {
                self.history.end_stroke();
                self.mode = Mode::Resizing(self.draft().clone());
            }
            UNDO | REDO => {
                let has_changed = if command == UNDO { self.history.undo() } else { self.history.redo() };
                if has_changed {
                    self.after_change(Sound::Undo, cx);
                }
            }
            SHOW_ROUTE => self.shows_route = !self.shows_route,
            GENERATE => self.generate(cx),
            CLEAR => self.replace_all(Draft::bare(self.draft().size()), cx),
            TRY => self.try_map(cx),
            SAVE => self.begin_saving(cx),
            _ => {
                if let Some(index) = BRUSHES.iter().position(|&brush| brush == command) {
                    self.brush = TILES[index];
                }
            }
        }
    }

    fn point(&mut self, input: &Input, pos: Pos, cx: &mut Context) {
        let from = self.cursor;
        self.cursor = self.nearest_cell(pos);
        if input.is_deliberate() {
            self.mode = Mode::Painting;
        }
        match input {
            Input::Click(_) => self.begin_stroke(self.brush, cx),
            Input::Mark(_) => self.begin_stroke(Tile::Floor, cx),
            Input::Drag(_) => self.paint_from(from, cx),
            _ => {}
        }
    }
}

impl Screen for Editor {
    fn input(&mut self, input: Input, cx: &mut Context) {
        if input.is_deliberate() {
            self.remark = None;
        }
        let is_naming = matches!(self.mode, Mode::Naming { .. });
        match input {
            Input::Command(command) => self.command(command, cx),
            Input::Type(text) if is_naming => {
                let fitting: String = text.chars().filter(|&letter| file::fits_name(letter)).collect();
                self.mode = Mode::Naming { name: Name::clipped(&fitting), is_warned: false };
            }
            _ if is_naming => {}
            Input::Choose(index) if index < BRUSHES.len() => self.command(BRUSHES[index], cx),
            Input::Steer(dir) | Input::SteerAgain(dir) => self.steer(dir, cx),
            Input::Hover(pos) | Input::Click(pos) | Input::Drag(pos) | Input::Mark(pos) => {
                self.point(&input, pos, cx);
            }
            _ => {}
        }
    }

    fn advance(&mut self, _cx: &mut Context) {
        self.assessment.search.poll();
    }

    fn wake(&self, now: Duration) -> Option<Duration> {
        self.assessment.search.is_awaited().then_some(now + POLL)
    }

    fn scene(&self, frame: &Frame) -> Scene {
        self.view(frame)
    }

    fn help(&self, texts: &Texts) -> Vec<Vec<Item>> {
        vec![view::keys_page(texts)]
    }

    fn role(&self) -> Role {
        Role::Editor
    }

    fn leaving_question(&self) -> Option<&'static str> {
        self.is_modified().then_some("confirm-unsaved")
    }

    fn share(&self) -> Option<Share> {
        let file_name = format!("{}.ber", self.file.name().unwrap_or("map"));
        Some(self.trial()?.share().with_file(file_name, self.draft().to_string()))
    }

    fn save(&self, store: &mut SaveStore) {
        if self.is_modified() {
            store.write(&self.file.drafts_name(), &self.draft().to_string());
        } else {
            store.remove(&self.file.drafts_name());
        }
    }
}
