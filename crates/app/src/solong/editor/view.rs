//! How the editor looks.

use masmorra_core::Dir;
use masmorra_core::text::printable;

use super::draft::{TILES, sprite};
use super::{Editor, Mode, Remark};
use crate::library::io_cause;
use crate::screen::Frame;
use crate::texts::Texts;
use crate::{Button, Dialog, Ink, Input, Key, Line, Name, Scene, Sprite};

const PANEL_ROWS: usize = 14;

impl Editor {
    pub(super) fn view(&self, frame: &Frame) -> Scene {
        let texts = frame.texts;
        let mut board = self.draft().board_around(self.focus, frame.reach);
        self.verdict.iter().for_each(|verdict| verdict.mark(&mut board, self.shows_route));
        board.highlights.push((self.cursor, Sprite::Brush));

        let name = self.file.name().map_or_else(
            || say!(texts, "editor-untitled"),
            |name| tail(name.rsplit(['/', '\\']).next().unwrap_or(name), 24),
        );
        let (size, x, y) = (self.draft().size().to_string(), self.cursor.x + 1, self.cursor.y + 1);
        Scene {
            title: say!(texts, "editor-title", name = name + if self.is_modified() { "*" } else { "" }),
            status: Line::new(Ink::Dim, say!(texts, "editor-place", size = size, line = y, column = x)),
            board: Some(board),
            panel: self.panel(texts),
            message: self.message(texts).centre(),
            buttons: self.buttons(frame),
            dialog: if let Mode::Naming { name, replacing } = &self.mode {
                Some(naming(name, *replacing, texts))
            } else {
                None
            },
            typing: if let Mode::Naming { name, .. } = &self.mode {
                Some(name.typed().to_owned())
            } else {
                None
            },
            narration: say!(
                texts,
                "narrate-cell",
                line = y,
                column = x,
                what = say!(texts, &format!("editor-brush-{}", self.draft().brush_at(self.cursor)))
            ),
            paints: true,
            ..Scene::default()
        }
    }

    fn panel(&self, texts: &Texts) -> Vec<Line> {
        let brush = |(digit, tile): (char, _)| {
            let (ink, pointer) = if tile == self.brush { (Ink::Chosen, '>') } else { (Ink::Plain, ' ') };
            let label = say!(texts, &format!("editor-brush-{digit}"));
            Line::with_icon(sprite(tile), ink, format!("{pointer}{digit} {label:19}"))
                .on_click(Input::Press(Key::letter(digit)))
        };
        let mut lines: Vec<Line> = ('1'..).zip(TILES).map(brush).collect();
        let tool = |letter: char, id| {
            Line::new(Ink::Accent, format!("{} ", letter.to_ascii_uppercase()))
                .text(Ink::Plain, format!("{:12}", say!(texts, id)))
                .on_click(Input::Press(Key::letter(letter)))
        };
        lines.extend([
            Line::default(),
            tool('p', "do-pen").then(tool('r', "do-resize")),
            tool('g', "do-generate").then(tool('n', "do-clear")),
            tool('b', "do-best-route"),
            Line::default(),
        ]);
        lines.extend(self.verdict.iter().flat_map(|verdict| verdict.lines(texts)));
        lines.resize(lines.len().max(PANEL_ROWS - 1), Line::default());
        lines
    }

    fn message(&self, texts: &Texts) -> Line {
        match (&self.remark, &self.mode) {
            (Some(Remark::Plain(id)), _) => Line::new(Ink::Accent, say!(texts, id)),
            (Some(Remark::Refused(id)), _) => Line::new(Ink::Bad, say!(texts, id)),
            (Some(Remark::Saved(place)), _) => {
                Line::new(Ink::Good, say!(texts, "editor-saved", place = tail(place, 76)))
            }
            (Some(Remark::NotSaved(error)), _) => Line::new(
                Ink::Bad,
                say!(texts, "trouble-not-saved", cause = tail(&io_cause(error, texts), 70)),
            ),
            (None, Mode::Painting) => Line::new(Ink::Dim, say!(texts, "editor-how")),
            (None, Mode::PenDown) => Line::new(Ink::Accent, say!(texts, "editor-pen-down")),
            (None, Mode::Resizing(_)) => Line::new(Ink::Accent, say!(texts, "editor-resizing")),
            (None, Mode::Naming { .. }) => Line::default(),
        }
    }

    fn buttons(&self, frame: &Frame) -> Vec<Button> {
        match self.mode {
            Mode::Naming { .. } => {
                vec![frame.button(Key::Enter, "do-save"), frame.button(Key::Escape, "do-cancel")]
            }
            Mode::Resizing(_) => {
                let labels = ["do-shorter", "do-wider", "do-taller", "do-narrower"];
                let arrows = Dir::ALL.map(|dir| frame.button(Key::Arrow(dir), labels[dir as usize]));
                arrows.into_iter().chain([frame.button(Key::Enter, "do-done")]).collect()
            }
            Mode::PenDown => {
                vec![frame.reminder("key-arrows", "do-paint"), frame.button(Key::Enter, "do-done")]
            }
            Mode::Painting => {
                let commands = [
                    (' ', "do-paint"),
                    ('t', "do-try"),
                    ('s', "do-save"),
                    ('u', "do-undo"),
                    ('y', "do-redo"),
                ];
                let buttons = commands.map(|(letter, label)| frame.letter_button(letter, label));
                buttons.into_iter().chain(frame.help_and_leave()).collect()
            }
        }
    }
}

fn naming(name: &Name, replacing: bool, texts: &Texts) -> Dialog {
    let hint = if replacing { (Ink::Bad, "editor-name-taken") } else { (Ink::Dim, "editor-name-hint") };
    let lines = [
        Line::new(Ink::Accent, say!(texts, "editor-ask-name")),
        Line::default(),
        Line::new(Ink::Chosen, name.field(true)).text(Ink::Plain, ".ber"),
        Line::default(),
        Line::new(hint.0, say!(texts, hint.1)),
    ];
    Dialog { columns: 44, lines: lines.map(Line::centre).into() }
}

/// The end of a name or a path, which tells the most, in at most so many columns.
fn tail(text: &str, columns: usize) -> String {
    use unicode_width::UnicodeWidthStr;
    let text = printable(text);
    match text.char_indices().map(|(at, _)| &text[at..]).find(|rest| rest.width() <= columns - 3) {
        Some(rest) if text.width() > columns => format!("...{rest}"),
        _ => text,
    }
}
