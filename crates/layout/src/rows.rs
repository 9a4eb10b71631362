//! Rows of characters, and wrapping text into them.

use masmorra_core::Size;
use masmorra_scene::{Command, Content, Ink, Input, Language, Span, Sprite, Text};
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use crate::{ButtonFace, Rect, Run, Shape, key_name};

/// The width of an icon in a row.
pub(crate) const ICON_COLUMNS: i32 = 3;
/// The room after a counted icon, for "x2" and a space.
const COUNT_COLUMNS: i32 = 3;

/// One row, with its runs placed from column 0.
#[derive(Clone, Default)]
pub(crate) struct TextRow {
    pub(crate) runs: Vec<Run>,
    pub(crate) columns: i32,
    pub(crate) centred: bool,
    /// Whether it must stay under the row before it.
    pub(crate) is_continuation: bool,
}

impl TextRow {
    pub(crate) fn is_blank(&self) -> bool {
        self.runs.is_empty() && !self.is_continuation
    }

    /// Whether the row is an entry of a list.
    pub(crate) fn is_entry(&self) -> bool {
        self.runs
            .first()
            .is_some_and(|run| matches!(run.click, Some(Input::Choose(_) | Input::HoverEntry(_))))
    }

    pub(crate) fn write(&mut self, ink: Ink, characters: impl Into<String>) {
        let characters = characters.into();
        self.push(width(&characters), Shape::Characters(ink, characters));
    }

    pub(crate) fn icon(&mut self, sprite: Sprite) {
        self.push(ICON_COLUMNS, Shape::Icon(sprite));
    }

    pub(crate) fn key(&mut self, name: String) {
        self.push(width(&name), Shape::Key(name));
    }

    /// A row of one button, which is disabled if a click sends nothing.
    pub(crate) fn button(face: ButtonFace, click: Option<Input>) -> Self {
        let mut row = Self::default();
        row.push(width(&face.characters().concat()), Shape::Button(face));
        row.on_click(click)
    }

    /// An icon that stands before a line, and the space after it.
    pub(crate) fn bullet(&mut self, sprite: Sprite) {
        self.icon(sprite);
        self.write(Ink::Plain, " ");
    }

    pub(crate) fn push(&mut self, columns: i32, shape: Shape) {
        self.underlay(Size::new(columns, 1), shape);
        self.columns += columns;
    }

    /// Adds a shape that lies behind what is added next. It may reach into the rows below.
    pub(crate) fn underlay(&mut self, size: Size, shape: Shape) {
        self.runs.push(Run { area: Rect::new(self.columns, 0, size.width, size.height), shape, click: None });
    }

    pub(crate) fn append(&mut self, other: Self) {
        for mut run in other.runs {
            run.area.x += self.columns;
            self.runs.push(run);
        }
        self.columns += other.columns;
    }

    #[must_use]
    pub(crate) fn on_click(mut self, click: Option<Input>) -> Self {
        for run in &mut self.runs {
            run.click.clone_from(&click);
        }
        self
    }

    #[must_use]
    pub(crate) fn centre(self) -> Self {
        Self { centred: true, ..self }
    }
}

/// Rows at their place on the page.
pub(crate) struct Placed {
    pub(crate) runs: Vec<Run>,
    /// Whether some of them found no room.
    pub(crate) overflows: bool,
}

pub(crate) fn place(rows: Vec<TextRow>, area: Rect) -> Placed {
    let mut placed = Placed { runs: Vec::new(), overflows: rows.len() as i32 > area.height };
    for (y, row) in (area.y..area.bottom()).zip(rows) {
        placed.overflows |= row.columns > area.width;
        let margin = if row.centred { (area.width - row.columns).max(0) / 2 } else { 0 };
        for run in row.runs {
            placed.runs.push(Run { area: run.area.shifted(area.x + margin, y), ..run });
        }
    }
    placed
}

/// The name of the key to show for a command. It is empty if the command has none.
pub(crate) fn first_key(command: Command, language: Language) -> String {
    command.shortcuts.first().map(|&key| key_name(key, language)).unwrap_or_default()
}

pub(crate) fn width(characters: &str) -> i32 {
    characters.width() as i32
}

/// The characters, and then spaces up to `columns` columns.
pub(crate) fn padded(characters: &str, columns: i32) -> String {
    characters.to_owned() + &" ".repeat((columns - width(characters)).max(0) as usize)
}

/// The start that fits in `columns` columns, but at least one character, and the rest.
pub(crate) fn split_at_column(characters: &str, columns: i32) -> (&str, &str) {
    let mut used = 0;
    for (index, letter) in characters.char_indices() {
        used += letter.width().unwrap_or(0) as i32;
        if index > 0 && used > columns && letter != ' ' {
            return characters.split_at(index);
        }
    }
    (characters, "")
}

/// Turns texts into rows of one width.
#[derive(Clone, Copy)]
pub(crate) struct Wrapper {
    pub(crate) columns: i32,
    pub(crate) language: Language,
}

/// A part of a text that is never broken.
struct Word {
    row: TextRow,
    /// The width of the space at its end, which may stick out of a row.
    trailing_space: i32,
}

impl Wrapper {
    pub(crate) fn centred(self, text: &Text) -> Vec<TextRow> {
        self.wrap(bullet(text), text, 0).into_iter().map(TextRow::centre).collect()
    }

    /// Set at the left, hanging from its icon if it has one.
    pub(crate) fn left(self, text: &Text) -> Vec<TextRow> {
        self.after(TextRow::default(), text)
    }

    /// The rows of a text that begins on the row `start`, and hangs from what that holds.
    pub(crate) fn after(self, mut start: TextRow, text: &Text) -> Vec<TextRow> {
        start.append(bullet(text));
        let indent = start.columns;
        self.wrap(start, text, indent)
    }

    /// The rows of a text set at the left, each after the first indented by at least `least_indent` columns.
    pub(crate) fn hanging(self, text: &Text, least_indent: i32) -> Vec<TextRow> {
        let start = bullet(text);
        let indent = start.columns.max(least_indent);
        self.wrap(start, text, indent)
    }

    /// A button among other text.
    pub(crate) fn inline_button(self, command: Command, label: &str, is_enabled: bool) -> TextRow {
        let face =
            ButtonFace { key: first_key(command, self.language), label: label.to_owned(), is_inline: true };
        TextRow::button(face, is_enabled.then_some(Input::Command(command)))
    }

    fn wrap(self, mut row: TextRow, text: &Text, indent: i32) -> Vec<TextRow> {
        let mut rows = Vec::new();
        for span in &text.spans {
            for word in self.words(span, self.columns - indent) {
                let visible = word.row.columns - word.trailing_space;
                if visible > 0 && row.columns + visible > self.columns && !row.is_blank() {
                    rows.push(row);
                    row = TextRow { columns: indent, ..TextRow::default() };
                }
                row.append(word.row.on_click(span.command.map(Input::Command)));
                if row.columns > self.columns {
                    drop_trailing_space(&mut row, word.trailing_space, self.columns);
                }
            }
        }
        rows.push(row);
        rows
    }

    fn words(self, span: &Span, widest: i32) -> Vec<Word> {
        let mut row = TextRow::default();
        match &span.content {
            Content::Words(ink, words) => return split_words(*ink, words, widest),
            Content::Icon { sprite, .. } => row.icon(*sprite),
            Content::Count { count: 0, .. } => row.columns = ICON_COLUMNS + COUNT_COLUMNS,
            Content::Count { sprite, count, .. } => {
                let times = if *count > 1 { format!("x{count}") } else { String::new() };
                row.icon(*sprite);
                row.write(Ink::Plain, padded(&times, COUNT_COLUMNS));
            }
            Content::Button(label) => match span.command {
                Some(command) => row = self.inline_button(command, label, true),
                None => row.write(Ink::Dim, label),
            },
        }
        vec![Word { row, trailing_space: 0 }]
    }
}

fn bullet(text: &Text) -> TextRow {
    let mut row = TextRow::default();
    if let Some(icon) = text.icon {
        row.bullet(icon);
    }
    row
}

/// A word that no row can hold, such as a path, comes in pieces that fit.
fn split_words(ink: Ink, characters: &str, widest: i32) -> Vec<Word> {
    let mut words = Vec::new();
    for mut rest in characters.split_inclusive(' ') {
        while !rest.is_empty() {
            let (piece, remainder) = split_at_column(rest, widest);
            let mut row = TextRow::default();
            row.write(ink, piece);
            words.push(Word { trailing_space: row.columns - width(piece.trim_end()), row });
            rest = remainder;
        }
    }
    words
}

fn drop_trailing_space(row: &mut TextRow, space: i32, columns: i32) {
    if let Some(Run { shape: Shape::Characters(_, characters), area, .. }) = row.runs.last_mut() {
        characters.truncate(characters.trim_end().len());
        area.width -= space;
        row.columns = (row.columns - space).max(columns);
    }
}
