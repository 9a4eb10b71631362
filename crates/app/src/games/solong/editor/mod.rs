//! The map editor.

mod assessment;
mod commands;
mod document;
mod draft;
mod file;
mod help;
mod history;
mod legend;
pub(super) mod my_maps;
mod overview;
mod question;
mod remark;
mod unsaved;
mod view;

use std::time::Duration;

pub use draft::Draft;
pub use file::MapFile;
use masmorra_core::{Dir, Pos, Size};
use masmorra_scene::{Command, Input, Item, Scene, Sound};
use masmorra_solong::{Code, Dialect, Recipe, SoLong, Tile};

use self::assessment::Assessment;
use self::commands::{
    ALL_PROBLEMS, BRUSHES, CLEAR, DONE, ERASE, FILE_MENU, GENERATE, MEND, NEXT_PROBLEM, PAINT, PAINT_EVERY,
    PEN, RESIZE, RESIZINGS, REVERT, SHOW_ROUTE, TOOLS_MENU, TRY,
};
use self::document::Document;
use self::history::History;
use self::legend::TILES;
use self::remark::Remark;
use super::label::MapLabel;
use super::settings::TIME;
use super::source::{LevelSource, PlayMode, route_secret};
use crate::shell::commands::{CANCEL, REDO, UNDO};
use crate::shell::{Context, Frame, POLL, Playable, Playthrough, Role, SaveStore, Screen, Share, Texts};

/// The area of a random map for each of its Octoroks.
const CELLS_PER_OCTOROK: usize = 70;
/// The picture stands still while a random map is made.
const MAX_RANDOM_CELLS: usize = 128 * 128;

pub(super) struct Editor {
    document: Document,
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
    /// The cell of the border that the last input was refused on. Painting it again opens a gap.
    warned_border: Option<Pos>,
    random_maps: u64,
}

enum Mode {
    Painting,
    /// The cursor paints wherever it goes.
    PenDown,
    /// The far walls of the map as it was then are moved, so that going too far loses nothing.
    Resizing(Draft),
    ToolsMenu,
    FileMenu,
}

impl Editor {
    pub(super) fn open(file: MapFile, dialect: Dialect, cx: &mut Context) -> Self {
        let (document, drawn) = Document::open(file, dialect, cx);
        let can_revert = drawn.as_ref().is_some_and(|drawn| document.can_revert(drawn));
        let remark =
            can_revert.then(|| Remark::UnsavedChanges { is_behind_its_file: document.is_behind_its_file() });
        let history = History::new(drawn.unwrap_or_else(|| document.unchanged()));
        let mut editor = Self {
            assessment: Assessment::new(history.present(), cx),
            document,
            history,
            brush: Tile::Wall,
            stroke: Tile::Wall,
            cursor: Pos::default(),
            focus: Pos::default(),
            mode: Mode::Painting,
            shows_route: false,
            remark,
            warned_border: None,
            random_maps: 0,
        };
        editor.move_cursor_and_camera(Pos::new(1, 1));
        editor.show_first_fault();
        editor
    }

    fn draft(&self) -> &Draft {
        self.history.present()
    }

    fn is_modified(&self) -> bool {
        self.document.is_modified(self.draft())
    }

    fn is_misnamed(&self) -> bool {
        self.document.file.well_named().is_some()
    }

    fn show_first_fault(&mut self) {
        if let Some(fault) = self.assessment.first_fault() {
            self.move_cursor_and_camera(fault.pos);
        }
    }

    fn set_mode(&mut self, mode: Mode, cx: &mut Context) {
        if std::mem::discriminant(&mode) != std::mem::discriminant(&self.mode) {
            cx.new_epoch();
        }
        self.mode = mode;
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
        self.note_shown_route(cx);
        cx.sound(sound);
        cx.changed();
    }

    /// The map may be the daily level, which is then won with help.
    fn note_shown_route(&self, cx: &mut Context) {
        if self.shows_route
            && let Some(secret) = self.assessment.level().and_then(route_secret)
        {
            cx.store.update_seen(&secret, |seen| seen.is_revealed = true);
        }
    }

    fn change(&mut self, draft: Draft, cx: &mut Context) {
        if self.history.change(draft) {
            self.after_change(Sound::Paint, cx);
        }
    }

    /// Goes on with the present stroke, from one cell to the cursor. It leaves the border whole.
    fn paint_from(&mut self, from: Pos, cx: &mut Context) {
        let mut draft = self.draft().clone();
        if !draft::is_unique(self.stroke) {
            draft.paint_between(from, self.cursor, self.stroke);
        } else if !draft.would_open_border(self.cursor, self.stroke) {
            // The start or the door is carried, and what it passes over stays.
            draft = self.history.before_stroke().clone();
        }
        if draft.would_open_border(self.cursor, self.stroke) {
            self.remark = Some(Remark::Refused("editor-border"));
            self.change(draft, cx);
        } else {
            self.paint_cursor(draft, cx);
        }
    }

    fn paint_cursor(&mut self, mut draft: Draft, cx: &mut Context) {
        if self.cursor.x > 0 && draft.letter(self.cursor.step(Dir::Left)).is_none() {
            self.remark = Some(Remark::Mended(vec![(Code::NotRectangular, 1)]));
        }
        draft.paint(self.cursor, self.stroke);
        self.change(draft, cx);
    }

    fn begin_stroke(&mut self, tile: Tile, cx: &mut Context) {
        self.history.end_stroke();
        let is_warned = self.warned_border.take() == Some(self.cursor) && self.stroke == tile;
        self.stroke = tile;
        if self.draft().would_open_border(self.cursor, tile) && !is_warned {
            self.warned_border = Some(self.cursor);
            self.remark = Some(Remark::Refused("editor-border-again"));
            cx.new_epoch();
        } else {
            self.paint_cursor(self.draft().clone(), cx);
        }
    }

    /// A change that is undone by itself.
    fn replace_all(&mut self, draft: Draft, cx: &mut Context) {
        self.history.end_stroke();
        self.change(draft, cx);
        self.history.end_stroke();
    }

    /// Puts another map in this one's place, in the same file.
    fn start_over(&mut self, draft: &Draft, cx: &mut Context) {
        let draft = draft.translated(self.draft().legend());
        self.replace_all(draft.with_line_endings(self.draft().line_endings()), cx);
    }

    fn generate(&mut self, cx: &mut Context) {
        let size = self.draft().size();
        if size.area() > MAX_RANDOM_CELLS {
            self.refuse("editor-too-large", cx);
            return;
        }
        self.random_maps += 1;
        let has_octoroks = self.draft().legend().has_letter_for(Tile::Octorok);
        let octoroks = if has_octoroks { size.area() / CELLS_PER_OCTOROK } else { 0 };
        match Recipe::new(size, 3, octoroks) {
            Ok(recipe) => {
                let level = recipe.generate(cx.now.as_millis() as u64, self.random_maps);
                self.start_over(&level.to_ber().parse().expect("a map of the draft's size"), cx);
            }
            Err(_) => self.refuse("editor-too-small", cx),
        }
    }

    fn mend(&mut self, cx: &mut Context) {
        let (draft, mut counts) = self.draft().mended();
        self.replace_all(draft, cx);
        if self.document.mend_name(self.history.present(), cx) {
            counts.push((Code::Name, 1));
        }
        self.remark = Some(Remark::Mended(counts));
        self.show_first_fault();
        cx.new_epoch();
    }

    fn revert(&mut self, cx: &mut Context) {
        let draft = self.document.revert(cx);
        self.remark = (draft != *self.draft()).then_some(Remark::Reverted);
        self.replace_all(draft, cx);
        cx.new_epoch();
    }

    /// Shows what another window has made of the map, unless this one has changes of its own.
    fn catch_up(&mut self, cx: &mut Context) {
        if self.is_modified() || self.document.is_asking() || !matches!(self.mode, Mode::Painting) {
            return;
        }
        // Changes that were undone a moment ago may still be stored.
        self.document.drop_own_drawing(&mut cx.store);
        let (document, drawn) =
            Document::open(self.document.file.clone(), self.draft().legend().dialect.clone(), cx);
        if drawn.is_none() && document.has_lost_its_file() {
            return;
        }
        let draft = drawn.unwrap_or_else(|| document.unchanged());
        if draft.to_string() != self.draft().to_string() {
            self.document = document;
            self.history = History::new(draft);
            self.after_change(Sound::Paint, cx);
        }
    }

    fn paint_every(&mut self, cx: &mut Context) {
        let Some(fault) = self.assessment.fault_to_tell(self.focus) else { return };
        let Some(letter) = self.draft().letter(fault.pos) else { return };
        let mut draft = self.draft().clone();
        draft.paint_every(letter, self.brush);
        self.replace_all(draft, cx);
        self.show_first_fault();
        // The button may now be about another letter.
        cx.new_epoch();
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

    fn begin_resizing(&mut self, cx: &mut Context) {
        // Only a rectangle has a right and a bottom wall to move.
        if self.assessment.is_mendable() {
            self.mend(cx);
        }
        self.history.end_stroke();
        self.set_mode(Mode::Resizing(self.draft().clone()), cx);
    }

    fn resize(&mut self, dir: Dir, cx: &mut Context) {
        let Mode::Resizing(original) = &self.mode else { return };
        let Size { width, height } = self.draft().size();
        let corner = Pos::new(width, height).step(dir);
        let resized = original.resized(Size::new(corner.x, corner.y));
        if Draft::can_hold(resized.size()) {
            self.change(resized, cx);
            // The cursor goes along, or it would be out of sight afterwards.
            self.move_cursor_and_camera(Pos::new(corner.x - 2, corner.y - 2));
        }
    }

    fn try_map(&mut self, cx: &mut Context) {
        let Some(level) = self.assessment.level() else {
            self.refuse("editor-invalid", cx);
            self.show_first_fault();
            return;
        };
        let game = Playthrough::trial(LevelSource::Map(label(&self.document, self.draft())), level.clone());
        cx.push(SoLong::play_screen(game.with_extras(PlayMode::by_hand(cx.setting(&TIME)))));
    }

    fn command(&mut self, command: Command, cx: &mut Context) {
        if let Some(&(_, dir)) = RESIZINGS.iter().find(|(resizing, _)| *resizing == command) {
            self.resize(dir, cx);
            return;
        }
        // Any other command ends the mode, and the one that began it does nothing more.
        let only_ends_mode = matches!(
            (command, &self.mode),
            (DONE | CANCEL, _) | (PEN, Mode::PenDown) | (RESIZE, Mode::Resizing(_))
        );
        self.set_mode(Mode::Painting, cx);
        if !only_ends_mode {
            self.command_while_painting(command, cx);
        }
    }

    fn command_while_painting(&mut self, command: Command, cx: &mut Context) {
        match command {
            PAINT => self.begin_stroke(self.brush, cx),
            ERASE => self.begin_stroke(Tile::Floor, cx),
            PAINT_EVERY => self.paint_every(cx),
            PEN => {
                self.set_mode(Mode::PenDown, cx);
                self.begin_stroke(self.brush, cx);
            }
            RESIZE => self.begin_resizing(cx),
            UNDO | REDO => {
                let has_changed = if command == UNDO { self.history.undo() } else { self.history.redo() };
                if has_changed {
                    self.after_change(Sound::Undo, cx);
                }
            }
            SHOW_ROUTE => {
                self.shows_route = !self.shows_route;
                self.note_shown_route(cx);
            }
            GENERATE => self.generate(cx),
            CLEAR => self.start_over(&Draft::bare(self.draft().size()), cx),
            MEND => self.mend(cx),
            REVERT => self.revert(cx),
            NEXT_PROBLEM => {
                if let Some(fault) = self.assessment.fault_after(self.focus) {
                    self.move_cursor_and_camera(fault.pos);
                }
            }
            ALL_PROBLEMS => self.assessment.show_problems(self.is_misnamed(), cx),
            TRY => self.try_map(cx),
            TOOLS_MENU => self.set_mode(Mode::ToolsMenu, cx),
            FILE_MENU => self.set_mode(Mode::FileMenu, cx),
            _ => match BRUSHES.iter().position(|&brush| brush == command) {
                Some(index) => self.choose_brush(TILES[index], cx),
                None => self.file_command(command, cx),
            },
        }
    }

    fn choose_brush(&mut self, tile: Tile, cx: &mut Context) {
        if self.draft().legend().has_letter_for(tile) {
            self.brush = tile;
        } else {
            self.refuse("editor-no-letter", cx);
        }
    }

    fn file_command(&mut self, command: Command, cx: &mut Context) {
        self.remark = self.document.command(command, self.history.present(), cx);
    }

    fn point(&mut self, input: &Input, pos: Pos, cx: &mut Context) {
        let from = self.cursor;
        self.cursor = self.nearest_cell(pos);
        if input.is_deliberate() {
            self.set_mode(Mode::Painting, cx);
        }
        match input {
            Input::Click(_) => self.begin_stroke(self.brush, cx),
            Input::Mark(_) => self.begin_stroke(Tile::Floor, cx),
            Input::Drag(_) if self.cursor != from => self.paint_from(from, cx),
            _ => {}
        }
    }
}

fn label(document: &Document, draft: &Draft) -> MapLabel {
    MapLabel { name: document.file.map_name(), line_endings: draft.line_endings() }
}

impl Screen for Editor {
    fn input(&mut self, input: Input, cx: &mut Context) {
        if input.is_deliberate() && input != Input::Drag(self.cursor) {
            self.remark = None;
        }
        let may_confirm_gap = matches!(input, Input::Click(_) | Input::Mark(_) | Input::Command(PAINT));
        if self.remark.is_none() && !may_confirm_gap {
            self.warned_border = None;
        }
        let is_asking = self.document.is_asking();
        let is_covered = is_asking || matches!(self.mode, Mode::ToolsMenu | Mode::FileMenu);
        match input {
            Input::Command(command) if is_asking => self.file_command(command, cx),
            Input::Command(command) => self.command(command, cx),
            Input::FocusGained => self.catch_up(cx),
            Input::Type(text) => self.document.type_name(&text),
            _ if is_covered => {}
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
        vec![help::editor_page(texts), help::keys_page(texts)]
    }

    fn role(&self) -> Role {
        Role::Editor
    }

    fn leaving_question(&self) -> Option<&'static str> {
        self.is_modified().then_some("confirm-unsaved")
    }

    fn share(&self) -> Option<Share> {
        Some(label(&self.document, self.draft()).share(self.assessment.level()?, self.draft().to_string()))
    }

    fn save(&mut self, store: &mut SaveStore) {
        self.document.keep(self.history.present(), store);
    }
}
