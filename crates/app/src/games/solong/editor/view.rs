//! How the editor looks.

use masmorra_core::Pos;
use masmorra_scene::Shortcut::Arrows;
use masmorra_scene::{Button, Dialog, DialogKind, Entry, Ink, Item, List, Scene, Sprite, Text};
use masmorra_solong::{Code, Tile};

use super::commands::{
    ALL_PROBLEMS, BRUSHES, CLEAR, DONE, ERASE, FILE_MENU, GENERATE, MEND, NEXT_PROBLEM, PAINT, PAINT_EVERY,
    PEN, RESIZE, RESIZINGS, REVERT, SAVE, SAVE_AS, SHOW_ROUTE, TOOLS_MENU, TRY,
};
use super::draft::sprite;
use super::legend::TILES;
use super::{Draft, Editor, Mode};
use crate::games::solong::region;
use crate::shell::commands::{CANCEL, REDO, UNDO};
use crate::shell::{Frame, Texts};

const MAX_TITLE_WIDTH: usize = 28;

impl Editor {
    pub(super) fn view(&self, frame: &Frame) -> Scene {
        let texts = frame.texts;
        let mut board = self.draft().board_around(self.focus, region::NEUTRAL, frame.reach);
        self.assessment.mark_problems(self.draft(), &mut board, frame.reach);
        if self.shows_route {
            self.assessment.mark_route(&mut board);
        }
        board.highlights.push((self.cursor, Sprite::Brush));

        let (line, column) = (self.cursor.y + 1, self.cursor.x + 1);
        let what = self.cell_name(self.cursor, texts);
        let mut scene = Scene {
            title: self.title(texts),
            status: vec![
                size_status(self.draft()),
                Text::new(Ink::Dim, say!(texts, "editor-place", line = line, column = column)),
            ],
            board: Some(board),
            panel: vec![self.palette(texts), self.assessment.facts(self.is_misnamed(), texts)],
            message: self.message(texts),
            narration: say!(texts, "narrate-cell", line = line, column = column, what = what),
            paints: true,
            ..Scene::default()
        };
        self.offer(&mut scene, frame);
        self.document.cover(&mut scene, frame);
        scene
    }

    fn title(&self, texts: &Texts) -> String {
        say!(texts, "editor-title", name = self.document.title(self.draft(), MAX_TITLE_WIDTH, texts))
    }

    fn cell_name(&self, pos: Pos, texts: &Texts) -> String {
        match (self.draft().tile(pos), self.draft().letter(pos)) {
            (Some(tile), _) => tile_name(tile, texts),
            (None, Some(letter)) => letter_name(letter),
            (None, None) => say!(texts, "tile-none"),
        }
    }

    fn palette(&self, texts: &Texts) -> Item {
        let entry = |(number, tile)| Entry {
            icon: Some(sprite(tile)),
            number: Some(number),
            label: tile_name(tile, texts),
            ..Entry::default()
        };
        let chosen = TILES.iter().position(|&tile| tile == self.brush).unwrap_or(0);
        Item::List(List { entries: (1..).zip(TILES).map(entry).collect(), chosen })
    }

    fn message(&self, texts: &Texts) -> Text {
        if let Some(remark) = &self.remark {
            return remark.text(texts);
        }
        match self.mode {
            Mode::Painting => {
                self.problem_message(texts).unwrap_or_else(|| Text::new(Ink::Dim, say!(texts, "editor-how")))
            }
            Mode::PenDown => Text::new(Ink::Accent, say!(texts, "editor-pen-down")),
            Mode::Resizing(_) => Text::new(Ink::Accent, say!(texts, "editor-resizing")),
            Mode::ToolsMenu | Mode::FileMenu => Text::default(),
        }
    }

    /// One problem and its place, with the button that cures it if one does.
    fn problem_message(&self, texts: &Texts) -> Option<Text> {
        if self.is_misnamed() && !self.assessment.is_mendable() {
            return Some(Text::new(Ink::Bad, say!(texts, "problem-name") + ".").button(texts.button(MEND)));
        }
        let fault = self.assessment.fault_to_tell(self.focus)?;
        let mut what = say!(texts, &format!("problem-{}", fault.code));
        let mut cure = fault.is_mendable().then(|| texts.button(MEND));
        if fault.code == Code::Character {
            let letter = letter_name(self.draft().letter(fault.pos)?);
            what = say!(texts, "editor-unknown-letter", letter = letter.as_str());
            let label =
                say!(texts, "editor-paint-every", letter = letter, tile = tile_name(self.brush, texts));
            cure = Some(Button::new(PAINT_EVERY, label));
        }
        let sentence =
            say!(texts, "open-problem", line = fault.pos.y + 1, column = fault.pos.x + 1, what = what);
        let text = Text::new(Ink::Bad, sentence + ".");
        Some(match cure {
            Some(button) => text.button(button),
            None => text,
        })
    }

    fn tools(&self, frame: &Frame) -> Vec<Button> {
        let mut route = frame.button(SHOW_ROUTE);
        if self.shows_route {
            route.label = say!(frame.texts, "editor-hide-route");
        }
        let mut buttons = frame.buttons([RESIZE, GENERATE, CLEAR]);
        buttons.push(route);
        buttons.push(frame.button(MEND).enabled_if(self.is_misnamed() || self.assessment.is_mendable()));
        buttons.push(frame.button(NEXT_PROBLEM).enabled_if(self.assessment.first_fault().is_some()));
        buttons.push(
            frame.button(ALL_PROBLEMS).enabled_if(self.is_misnamed() || self.assessment.has_problems()),
        );
        buttons
    }

    fn offer(&self, scene: &mut Scene, frame: &Frame) {
        match &self.mode {
            Mode::ToolsMenu => return show_menu(scene, "editor-tools", self.tools(frame), frame),
            Mode::FileMenu => {
                let mut buttons = frame.buttons([SAVE_AS]);
                buttons.push(frame.button(REVERT).enabled_if(self.document.can_revert(self.draft())));
                buttons.extend(self.document.buttons(self.draft(), frame));
                return show_menu(scene, "editor-file", buttons, frame);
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
                scene.buttons = vec![Button::new(PAINT, say!(frame.texts, "do-paint"))];
                scene.buttons.push(frame.button(UNDO).enabled_if(self.history.can_undo()));
                scene.buttons.push(frame.button(REDO).enabled_if(self.history.can_redo()));
                scene.buttons.extend(frame.buttons([TRY, SAVE, TOOLS_MENU, FILE_MENU]));
                scene.buttons.extend(frame.help_and_leave());
            }
        }
        scene.shortcuts = vec![ERASE, PEN, TRY, SAVE, UNDO, REDO];
        scene.shortcuts.extend(BRUSHES);
        let enabled_tools = self.tools(frame).into_iter().filter(|tool| tool.enabled);
        scene.shortcuts.extend(enabled_tools.map(|tool| tool.command));
    }
}

fn show_menu(scene: &mut Scene, heading_id: &str, buttons: Vec<Button>, frame: &Frame) {
    let heading = Item::Heading(Text::new(Ink::Accent, say!(frame.texts, heading_id)));
    scene.dialog = Some(Dialog { kind: DialogKind::Prompt, items: vec![heading, Item::Buttons(buttons)] });
    scene.buttons = frame.buttons([CANCEL]);
}

pub(super) fn size_status(draft: &Draft) -> Text {
    Text::new(Ink::Dim, draft.size().to_string())
}

/// A letter that may be invisible, or missing from the font, goes by its code point.
fn letter_name(letter: char) -> String {
    if letter.is_ascii_graphic() || letter == ' ' {
        format!("\"{letter}\"")
    } else {
        format!("U+{:04X}", u32::from(letter))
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
