//! How the editor looks.

use masmorra_core::text::printable;
use masmorra_scene::Shortcut::{Arrows, Digits};
use masmorra_scene::{Dialog, DialogKind, Entry, Fact, Field, Ink, Item, List, Scene, Sprite, Text};
use masmorra_solong::Tile;
use unicode_width::UnicodeWidthStr;

use super::commands::{
    BRUSHES, CLEAR, DONE, ERASE, GENERATE, PAINT, PEN, RESIZE, RESIZINGS, SAVE, SAVE_AS, SHOW_ROUTE, TRY,
};
use super::draft::{TILES, sprite};
use super::{Editor, Mode, Remark};
use crate::shell::commands::{CANCEL, LEAVE, REDO, UNDO};
use crate::shell::help::KeysPage;
use crate::shell::{Frame, Name, Texts, io_cause};

/// The widths past which only the end of someone's text is shown.
const WIDEST_NAME: usize = 24;
const WIDEST_PATH: usize = 76;
const WIDEST_CAUSE: usize = 70;

impl Editor {
    pub(super) fn view(&self, frame: &Frame) -> Scene {
        let texts = frame.texts;
        let mut board = self.draft().board_around(self.focus, frame.reach);
        self.assessment.mark_problems(&mut board);
        if self.shows_route {
            self.assessment.mark_route(&mut board);
        }
        board.highlights.push((self.cursor, Sprite::Brush));

        let (line, column) = (self.cursor.y + 1, self.cursor.x + 1);
        let what = tile_name(self.draft().tile(self.cursor), texts);
        let mut scene = Scene {
            title: self.title(texts),
            status: vec![
                Text::new(Ink::Dim, self.draft().size().to_string()),
                Text::new(Ink::Dim, say!(texts, "editor-place", line = line, column = column)),
            ],
            board: Some(board),
            panel: self.panel(frame),
            message: self.message(texts),
            narration: say!(texts, "narrate-cell", line = line, column = column, what = what),
            paints: true,
            ..Scene::default()
        };
        self.offer(&mut scene, frame);
        scene
    }

    fn title(&self, texts: &Texts) -> String {
        let mut name = match self.file.name() {
            Some(path) => tail(path.rsplit(['/', '\\']).next().unwrap_or(path), WIDEST_NAME),
            None => say!(texts, "editor-untitled"),
        };
        if self.is_modified() {
            name.push('*');
        }
        say!(texts, "editor-title", name = name)
    }

    fn panel(&self, frame: &Frame) -> Vec<Item> {
        let entry = |(number, tile)| Entry {
            icon: Some(sprite(tile)),
            number: Some(number),
            label: tile_name(tile, frame.texts),
            ..Entry::default()
        };
        let chosen = TILES.iter().position(|&tile| tile == self.brush).unwrap_or(0);
        let facts = self.assessment.lines(frame.texts).into_iter().map(Fact::from).collect();
        vec![
            Item::List(List { entries: (1..).zip(TILES).map(entry).collect(), chosen }),
            Item::Buttons(frame.buttons([PEN, RESIZE, GENERATE, CLEAR, SHOW_ROUTE])),
            Item::Facts { heading: None, facts },
        ]
    }

    fn message(&self, texts: &Texts) -> Text {
        match (&self.remark, &self.mode) {
            (Some(Remark::UnsavedChanges), _) => {
                let mut bring_back = texts.button(REDO);
                bring_back.label = say!(texts, "editor-bring-back");
                Text::new(Ink::Strong, say!(texts, "editor-unsaved-changes")).button(bring_back)
            }
            (Some(Remark::Refused(id)), _) => Text::new(Ink::Bad, say!(texts, id)),
            (Some(Remark::Saved(place)), _) => {
                Text::new(Ink::Good, say!(texts, "editor-saved", place = tail(place, WIDEST_PATH)))
            }
            (Some(Remark::NotSaved(error)), _) => {
                let cause = tail(&io_cause(error, texts), WIDEST_CAUSE);
                Text::new(Ink::Bad, say!(texts, "storage-not-saved", cause = cause))
            }
            (None, Mode::Painting) => Text::new(Ink::Dim, say!(texts, "editor-how")),
            (None, Mode::PenDown) => Text::new(Ink::Accent, say!(texts, "editor-pen-down")),
            (None, Mode::Resizing(_)) => Text::new(Ink::Accent, say!(texts, "editor-resizing")),
            (None, Mode::Naming { .. }) => Text::default(),
        }
    }

    fn offer(&self, scene: &mut Scene, frame: &Frame) {
        match &self.mode {
            Mode::Naming { name, is_warned } => {
                scene.dialog = Some(naming(name, *is_warned, frame.texts));
                scene.buttons = frame.buttons([SAVE_AS, CANCEL]);
                return;
            }
            Mode::Resizing(_) => {
                scene.buttons = frame.buttons(RESIZINGS.map(|(command, _)| command));
                scene.buttons.push(frame.button(DONE));
            }
            Mode::PenDown => {
                scene.steering = frame.steering(Arrows, "do-paint");
                scene.buttons = frame.buttons([DONE]);
            }
            Mode::Painting => {
                scene.buttons = frame.buttons([PAINT, TRY, SAVE, UNDO, REDO]);
                scene.buttons.extend(frame.help_and_leave());
            }
        }
        scene.shortcuts = vec![ERASE, TRY, SAVE, UNDO, REDO];
        scene.shortcuts.extend(BRUSHES);
    }
}

fn naming(name: &Name, is_taken: bool, texts: &Texts) -> Dialog {
    let hint = if is_taken {
        Text::new(Ink::Bad, say!(texts, "editor-name-taken"))
    } else {
        Text::new(Ink::Dim, say!(texts, "editor-name-hint"))
    };
    let field = Field {
        text: name.as_typed().to_owned(),
        suffix: ".ber".to_owned(),
        focused: true,
        ..Field::default()
    };
    let heading = Text::new(Ink::Accent, say!(texts, "editor-ask-name"));
    Dialog {
        kind: DialogKind::Prompt,
        items: vec![Item::Heading(heading), Item::Field(field), Item::Paragraph(hint)],
    }
}

fn tile_name(tile: Tile, texts: &Texts) -> String {
    let id = match tile {
        Tile::Wall => "tile-wall",
        Tile::Floor => "tile-floor",
        Tile::Piece => "tile-piece",
        Tile::Octorok => "tile-octorok",
        Tile::Start => "tile-start",
        Tile::Door => "tile-door",
    };
    say!(texts, id)
}

pub(super) fn keys_page(texts: &Texts) -> Vec<Item> {
    KeysPage::new(texts)
        .keys(&[Arrows], "keys-cursor")
        .keys(&[Digits(BRUSHES.len() as u8)], "keys-brush")
        .commands(&[PAINT], "keys-paint")
        .commands(&[ERASE], "keys-erase")
        .commands(&[PEN], "keys-pen")
        .commands(&[RESIZE], "keys-resize")
        .commands(&[CLEAR, GENERATE], "keys-new")
        .commands(&[SHOW_ROUTE], "keys-route")
        .commands(&[TRY], "keys-try")
        .commands(&[SAVE], "keys-save")
        .commands(&[UNDO, REDO], "keys-editor-undo")
        .commands(&[LEAVE], "keys-editor-leave")
        .items()
}

/// The end of a name or a path, which tells the most, in at most so many columns.
fn tail(text: &str, columns: usize) -> String {
    const ELLIPSIS: &str = "...";
    let text = printable(text);
    if text.width() <= columns {
        return text;
    }
    let mut ends = text.char_indices().map(|(start, _)| &text[start..]);
    let end = ends.find(|end| end.width() + ELLIPSIS.len() <= columns).unwrap_or_default();
    format!("{ELLIPSIS}{end}")
}
