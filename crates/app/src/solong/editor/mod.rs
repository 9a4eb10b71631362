//! The map editor. Letters are commands here, so only the arrows steer.

mod draft;
mod file;
mod history;
mod verdict;
mod view;

use std::time::Duration;

pub use draft::Draft;
pub use file::MapFile;
pub(crate) use file::stored_maps;
use masmorra_core::{Dir, Pos, Session, Size};
use masmorra_solong::{Recipe, Tile};

use self::draft::TILES;
use self::history::History;
use self::verdict::Verdict;
use crate::job::POLL;
use crate::library::Library;
use crate::overlay::keys_page;
use crate::screen::{Context, Frame, Screen};
use crate::share::Share;
use crate::texts::Texts;
use crate::{Input, Key, Launch, Levels, Line, Name, Recording, Scene, Sound};

pub(crate) struct Editor {
    file: MapFile,
    /// What the file holds.
    saved: Option<Draft>,
    history: History,
    /// `None` only until the screen is first entered.
    verdict: Option<Verdict>,
    /// Whether the verdict that was last drawn waits for the solver.
    solving: bool,
    brush: Tile,
    /// What the present stroke paints: the brush, or floor if it erases.
    stroke: Tile,
    cursor: Pos,
    /// What the camera follows: the cursor, but not when the pointer moves it, or the map would run away.
    focus: Pos,
    mode: Mode,
    shows_route: bool,
    /// Shown until the next key.
    remark: Option<Remark>,
    random_maps: u64,
}

enum Mode {
    Painting,
    /// The cursor paints wherever it goes.
    PenDown,
    /// The arrows move the far walls of the map as it was then, so that going too far loses nothing.
    Resizing(Draft),
    Naming {
        name: Name,
        replacing: bool,
    },
}

enum Remark {
    Plain(&'static str),
    Refused(&'static str),
    Saved(String),
    NotSaved(std::io::Error),
}

impl Editor {
    pub(crate) fn new(file: MapFile) -> Self {
        Self {
            file,
            saved: None,
            history: History::default(),
            verdict: None,
            solving: false,
            brush: Tile::Wall,
            stroke: Tile::Wall,
            cursor: Pos::new(1, 1),
            focus: Pos::new(1, 1),
            mode: Mode::Painting,
            shows_route: false,
            remark: None,
            random_maps: 0,
        }
    }

    fn draft(&self) -> &Draft {
        self.history.present()
    }

    fn is_modified(&self) -> bool {
        *self.draft() != self.saved.clone().unwrap_or_default()
    }

    fn judge(&mut self, cx: &mut Context) {
        self.verdict = Some(Verdict::new(self.draft(), &mut cx.out.jobs));
        self.solving = true;
        self.cursor = self.on_map(self.cursor);
        self.focus = self.on_map(self.focus);
    }

    fn on_map(&self, pos: Pos) -> Pos {
        let Size { width, height } = self.draft().size();
        Pos::new(pos.x.clamp(0, width - 1), pos.y.clamp(0, height - 1))
    }

    fn note_change(&mut self, changed: bool, sound: Sound, cx: &mut Context) {
        if changed {
            self.judge(cx);
            cx.sound(sound);
            cx.changed();
        }
    }

    fn change(&mut self, draft: Draft, cx: &mut Context) {
        let changed = self.history.change(draft);
        self.note_change(changed, Sound::Paint, cx);
    }

    /// Paints from one cell to the cursor, so that a fast pointer leaves no gaps.
    fn paint(&mut self, from: Pos, tile: Tile, cx: &mut Context) {
        let (mut draft, to) = (self.draft().clone(), self.cursor);
        let steps = (to.x - from.x).abs().max((to.y - from.y).abs()).max(1);
        let along = |from: i32, to: i32, step: i32| {
            from + ((to - from) as f32 * step as f32 / steps as f32).round() as i32
        };
        for step in 1..steps {
            draft.paint(Pos::new(along(from.x, to.x, step), along(from.y, to.y, step)), tile);
        }
        if !draft.paint(to, tile) {
            self.remark = Some(Remark::Refused("editor-border"));
        }
        self.change(draft, cx);
    }

    fn dab(&mut self, tile: Tile, cx: &mut Context) {
        self.history.end_stroke();
        self.stroke = tile;
        self.paint(self.cursor, tile, cx);
    }

    fn replace_all(&mut self, draft: Draft, cx: &mut Context) {
        self.history.end_stroke();
        self.change(draft, cx);
        self.history.end_stroke();
    }

    fn generate(&mut self, cx: &mut Context) {
        let size = self.draft().size();
        self.random_maps += 1;
        match Recipe::new(size, 3, size.area() / 70) {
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

    fn write(&mut self, file: MapFile, cx: &mut Context) {
        match file.write(self.history.present(), cx.library) {
            Ok(place) => {
                cx.library.remove(&self.file.drafts_name());
                (self.file, self.saved) = (file, Some(self.draft().clone()));
                self.remark = Some(Remark::Saved(place));
                cx.sound(Sound::Piece);
            }
            Err(error) => self.remark = Some(Remark::NotSaved(error)),
        }
        self.mode = Mode::Painting;
    }

    fn steer(&mut self, dir: Dir, cx: &mut Context) {
        if let Mode::Resizing(original) = &self.mode {
            let Size { width, height } = self.draft().size();
            let corner = Pos::new(width, height).step(dir);
            self.change(original.resized(Size::new(corner.x, corner.y)), cx);
            // The cursor goes along, or it would be out of sight afterwards.
            self.cursor = self.on_map(Pos::new(corner.x - 2, corner.y - 2));
            return self.focus = self.cursor;
        }
        self.cursor = self.on_map(self.cursor.step(dir));
        self.focus = self.cursor;
        if matches!(self.mode, Mode::PenDown) {
            self.paint(self.cursor, self.brush, cx);
        }
    }

    fn command(&mut self, command: char, cx: &mut Context) {
        let level = self.verdict.as_ref().and_then(Verdict::level).cloned();
        let was = std::mem::replace(&mut self.mode, Mode::Painting);
        match (command, level) {
            ('1'..='6', _) => self.brush = TILES[command as usize - '1' as usize],
            (' ', _) => self.dab(self.brush, cx),
            ('p', _) if !matches!(was, Mode::PenDown) => {
                self.mode = Mode::PenDown;
                self.dab(self.brush, cx);
            }
            ('r', _) if !matches!(was, Mode::Resizing(_)) => {
                self.history.end_stroke();
                self.mode = Mode::Resizing(self.draft().clone());
            }
            ('u' | 'y', _) => {
                let changed = if command == 'u' { self.history.undo() } else { self.history.redo() };
                self.note_change(changed, Sound::Undo, cx);
            }
            ('b', _) => self.shows_route = !self.shows_route,
            ('g', _) => self.generate(cx),
            ('n', _) => self.replace_all(Draft::bare(self.draft().size()), cx),
            ('t' | 's', None) => self.refuse("editor-invalid", cx),
            ('t', Some(level)) => {
                let turn_based = cx.library.settings().turn_based;
                cx.push(Launch::SoLong { levels: Levels::Map(level), turn_based });
            }
            ('s', _) if matches!(self.file, MapFile::Outside { .. }) => self.write(self.file.clone(), cx),
            ('s', _) => {
                self.mode = Mode::Naming {
                    name: Name::clipped(self.file.name().unwrap_or_default()),
                    replacing: false,
                };
            }
            _ => {}
        }
    }

    fn type_name(&mut self, input: Input, cx: &mut Context) {
        let Mode::Naming { name, replacing } = &mut self.mode else { return };
        let (Input::Press(key) | Input::Repeat(key @ (Key::Letter { .. } | Key::Backspace))) = input else {
            return;
        };
        let was_asked = std::mem::take(replacing);
        match key {
            Key::Letter { letter, .. } if file::fits_name(letter) => name.push(letter),
            Key::Backspace => name.pop(),
            Key::Escape => self.mode = Mode::Painting,
            Key::Enter if !name.as_str().is_empty() => {
                let name = name.as_str().to_owned();
                *replacing =
                    !was_asked && self.file.name() != Some(&name) && file::is_taken(&name, cx.library);
                if !*replacing {
                    self.write(MapFile::Stored(name), cx);
                }
            }
            _ => {}
        }
    }

    fn point(&mut self, input: Input, pos: Pos, cx: &mut Context) {
        let to = self.on_map(pos);
        let from = std::mem::replace(&mut self.cursor, to);
        if input != Input::Hover(pos) {
            (self.mode, self.remark) = (Mode::Painting, None);
        }
        match input {
            Input::Click(_) => self.dab(self.brush, cx),
            Input::Mark(_) => self.dab(Tile::Floor, cx),
            Input::Drag(_) => self.paint(from, self.stroke, cx),
            _ => {}
        }
    }
}

impl Screen for Editor {
    fn enter(&mut self, cx: &mut Context) {
        if self.verdict.is_some() {
            return;
        }
        self.saved = self.file.read(cx.library);
        let unsaved = cx.library.load(&self.file.drafts_name(), str::parse::<Draft>);
        // The file may have been changed elsewhere since, so it is the file that opens.
        self.history = match (self.saved.clone(), unsaved) {
            (Some(saved), Some(unsaved)) if saved != unsaved => {
                self.remark = Some(Remark::Plain("editor-unsaved-changes"));
                History::new(saved, Some(unsaved))
            }
            (saved, unsaved) => History::new(saved.or(unsaved).unwrap_or_default(), None),
        };
        if let MapFile::Unsaved(draft) = &self.file {
            self.replace_all(draft.clone(), cx);
        }
        self.judge(cx);
    }

    fn input(&mut self, input: Input, cx: &mut Context) {
        match input {
            _ if self.takes_every_key() => return self.type_name(input, cx),
            Input::Hover(pos) | Input::Click(pos) | Input::Drag(pos) | Input::Mark(pos) => {
                self.point(input, pos, cx)
            }
            _ => {}
        }
        let Some(key) = input.key() else { return };
        let is_painting = matches!(self.mode, Mode::Painting);
        self.remark = None;
        match key {
            Key::Arrow(dir) => self.steer(dir, cx),
            Key::Escape if is_painting => cx.leave(),
            Key::Enter if is_painting => self.dab(self.brush, cx),
            Key::Escape | Key::Enter => self.mode = Mode::Painting,
            Key::Backspace => self.dab(Tile::Floor, cx),
            Key::Letter { command, steers, .. } if steers.is_none() || input == Input::Press(key) => {
                self.command(command, cx)
            }
            _ => {}
        }
    }

    fn advance(&mut self, _cx: &mut Context) {
        self.solving = self.verdict.as_ref().is_some_and(Verdict::is_pending);
    }

    fn wake(&self, now: Duration) -> Option<Duration> {
        self.solving.then_some(now + POLL)
    }

    fn scene(&self, frame: &Frame) -> Scene {
        self.view(frame)
    }

    fn help(&self, texts: &Texts) -> Vec<Vec<Line>> {
        let keys = [
            ["key-brushes", "keys-brush"],
            ["key-space", "keys-paint"],
            ["key-backspace", "keys-erase"],
            ["key-pause", "keys-pen"],
            ["key-restart", "keys-resize"],
            ["key-new", "keys-new"],
            ["key-route", "keys-route"],
            ["key-try", "keys-try"],
            ["key-save", "keys-save"],
            ["key-undo", "keys-editor-undo"],
            ["key-escape", "keys-editor-escape"],
        ];
        vec![keys_page(texts, &keys)]
    }

    fn takes_every_key(&self) -> bool {
        matches!(self.mode, Mode::Naming { .. })
    }

    fn leaving_question(&self) -> Option<&'static str> {
        self.is_modified().then_some("confirm-unsaved")
    }

    fn shared(&self) -> Option<Share> {
        let level = self.verdict.as_ref()?.level()?;
        let game = Share::game("share-level", Recording::SoLong(Session::new(level.clone())));
        Some(Share { file: (format!("{}.ber", self.file.name().unwrap_or("map")), level.to_ber()), ..game })
    }

    fn save(&self, _slot: &mut Option<String>, library: &mut Library) {
        if self.is_modified() {
            library.write(&self.file.drafts_name(), &self.draft().to_string());
        } else {
            library.remove(&self.file.drafts_name());
        }
    }
}
