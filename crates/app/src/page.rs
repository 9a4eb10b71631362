//! A scene laid out on a grid of character cells. The window and the terminal share this, so text wraps
//! alike in both and a click means the same.

use masmorra_core::{Pos, Size};
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use crate::{Button, Content, Dialog, Ink, Input, Line, Scene, Span, Sprite};

/// The width of an icon in a line of text.
const ICON_COLUMNS: i32 = 3;
const LOGO_COLUMNS: i32 = 24;
const PANEL_COLUMNS: i32 = 32;

/// A rectangle of character cells, or of pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct Rect {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

impl Rect {
    /// A rectangle. A negative extent counts as none.
    pub fn new(x: i32, y: i32, width: i32, height: i32) -> Self {
        Self { x, y, width: width.max(0), height: height.max(0) }
    }

    /// Whether the point lies inside.
    pub fn contains(self, pos: Pos) -> bool {
        self.size().contains(Pos::new(pos.x - self.x, pos.y - self.y))
    }

    /// The rectangle's extent.
    pub fn size(self) -> Size {
        Size::new(self.width, self.height)
    }

    /// The rectangle without a margin of so much at the sides, and at the top and bottom.
    #[must_use]
    pub fn inset(self, across: i32, down: i32) -> Self {
        Self::new(self.x + across, self.y + down, self.width - 2 * across, self.height - 2 * down)
    }

    /// A rectangle of this size in the middle of this one.
    #[must_use]
    pub fn centred(self, size: Size) -> Self {
        Self::new(
            self.x + (self.width - size.width) / 2,
            self.y + (self.height - size.height) / 2,
            size.width,
            size.height,
        )
    }
}

/// A span, or the part of one that fits on a row, at its place.
#[derive(Clone, Debug, PartialEq)]
#[allow(missing_docs)]
pub struct Run {
    pub at: Pos,
    pub columns: i32,
    pub span: Span,
}

/// Where everything in a scene goes.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Page {
    /// The band behind the title and the status.
    pub header: Rect,
    /// The band behind the buttons.
    pub footer: Rect,
    /// The room for the board.
    pub board: Rect,
    /// The box behind the panel, if there is one.
    pub panel: Option<Rect>,
    /// All text but the dialog's.
    pub runs: Vec<Run>,
    /// The dialog's box, frame included, and its text.
    pub dialog: Option<(Rect, Vec<Run>)>,
    /// Whether some text found no room.
    pub overflows: bool,
}

impl Page {
    /// Every screen fits on a page of this size.
    pub const SMALLEST: Size = Size::new(80, 22);

    /// Lays the scene out on so many columns and rows.
    pub fn new(scene: &Scene, size: Size) -> Self {
        let Size { width, height } = size;
        let mut page = Self { header: Rect::new(0, 0, width, 1), ..Self::default() };
        page.set_header(scene);

        let buttons = wrap_buttons(&scene.buttons, width - 2);
        page.footer = Rect::new(0, height - buttons.len() as i32, width, buttons.len() as i32);
        page.set(buttons, page.footer.inset(1, 0));

        // Rows are kept for the message even when it is short, so that the board doesn't jump.
        let message = wrap(&scene.message, (width - 2).min(Self::SMALLEST.width));
        let message_rows = (message.len() as i32).max(if scene.panel.is_empty() { 1 } else { 2 });
        let body = Rect::new(0, 1, width, page.footer.y - message_rows - 1);
        page.set(message, Rect::new(1, body.y + body.height, width - 2, message_rows));

        page.board = body;
        if !scene.panel.is_empty() {
            let panel = Rect::new(
                (width - PANEL_COLUMNS - 1).max(width / 2),
                1,
                PANEL_COLUMNS.min(width / 2),
                body.height,
            );
            let rows = wrap_all(&scene.panel, panel.width - 4);
            let panel = panel.centred(Size::new(panel.width, (rows.len() as i32 + 2).min(body.height)));
            page.set(rows, panel.inset(2, 1));
            page.board = Rect::new(0, 1, panel.x, body.height);
            page.panel = Some(panel);
        }
        if let Some(dialog) = &scene.dialog {
            page.set_dialog(dialog, Rect::new(0, 1, width, page.footer.y - 1));
        }
        if page.overflows {
            page.runs.retain(|run| run.at.y > 0);
            page.set(wrap(&Line::new(Ink::Bad, &scene.too_small).centre(), width), page.header);
        }
        page
    }

    /// What a click on this character cell does, if there is a button or an entry there.
    pub fn click(&self, pos: Pos) -> Option<Input> {
        let usable = |run: &&Run| self.dialog.is_none() || self.footer.contains(run.at);
        let mut runs = self.dialog.iter().flat_map(|(_, runs)| runs).chain(self.runs.iter().filter(usable));
        runs.find(|run| Rect::new(run.at.x, run.at.y, run.columns, 1).contains(pos))?.span.click
    }

    fn set_header(&mut self, scene: &Scene) {
        let room = self.header.inset(1, 0);
        let status = wrap(&scene.status, room.width);
        let taken = status.first().map_or(0, |row| row.columns);
        self.set(status, Rect::new(room.x + room.width - taken, 0, taken, 1));
        let title = Rect::new(room.x, 0, room.width - taken - 1, 1);
        self.set(wrap(&Line::new(Ink::Accent, &scene.title), title.width), title);
    }

    fn set_dialog(&mut self, dialog: &Dialog, room: Rect) {
        let columns = dialog.columns.min(room.width - 4);
        let rows = wrap_all(&dialog.lines, columns);
        let frame = room.centred(Size::new(columns + 4, (rows.len() as i32 + 2).min(room.height)));
        let others = std::mem::take(&mut self.runs);
        self.set(rows, frame.inset(2, 1));
        self.dialog = Some((frame, std::mem::replace(&mut self.runs, others)));
    }

    fn set(&mut self, rows: Vec<Row>, area: Rect) {
        self.overflows |= rows.len() as i32 > area.height;
        for (y, row) in (area.y..area.y + area.height).zip(rows) {
            self.overflows |= row.columns > area.width;
            let left = area.x + if row.centred { (area.width - row.columns).max(0) / 2 } else { 0 };
            self.runs.extend(row.runs.into_iter().map(|run| Run { at: Pos::new(left + run.at.x, y), ..run }));
        }
    }
}

/// One row of wrapped text, with its runs placed from column 0.
#[derive(Default)]
struct Row {
    runs: Vec<Run>,
    columns: i32,
    centred: bool,
}

impl Row {
    fn push(&mut self, content: Content, columns: i32, style: &Span) {
        match (self.runs.last_mut(), content) {
            (
                Some(Run {
                    span: Span { content: Content::Text(text), ink, click },
                    columns: run_columns,
                    ..
                }),
                Content::Text(more),
            ) if (*ink, *click) == (style.ink, style.click) => {
                text.push_str(&more);
                *run_columns += columns;
            }
            (_, content) => {
                let span = Span { content, ink: style.ink, click: style.click };
                self.runs.push(Run { at: Pos::new(self.columns, 0), columns, span });
            }
        }
        self.columns += columns;
    }
}

fn wrap_all(lines: &[Line], columns: i32) -> Vec<Row> {
    lines.iter().flat_map(|line| wrap(line, columns)).collect()
}

fn wrap(line: &Line, columns: i32) -> Vec<Row> {
    let hangs = !line.centred && matches!(line.spans.first(), Some(Span { content: Content::Icon(_), .. }));
    let indent = if hangs { ICON_COLUMNS + 1 } else { 0 };
    let mut rows = Vec::new();
    let mut row = Row { centred: line.centred, ..Row::default() };
    let mut add = |content: Content, ink_columns: i32, all_columns: i32, style: &Span| {
        if ink_columns > 0 && row.columns + ink_columns > columns && !row.runs.is_empty() {
            rows.push(std::mem::replace(
                &mut row,
                Row { runs: Vec::new(), columns: indent, centred: line.centred },
            ));
        }
        // A space that ends a full row is dropped.
        match content {
            Content::Text(word) if row.columns + all_columns > columns => {
                row.push(Content::Text(word.trim_end().to_owned()), ink_columns, style);
                row.columns = row.columns.max(columns);
            }
            content => row.push(content, all_columns, style),
        }
    };
    for span in &line.spans {
        match &span.content {
            Content::Icon(Sprite::Logo) => add(span.content.clone(), LOGO_COLUMNS, LOGO_COLUMNS, span),
            Content::Icon(_) => add(span.content.clone(), ICON_COLUMNS, ICON_COLUMNS, span),
            Content::Text(text) => {
                text.split_inclusive(' ').flat_map(|word| pieces(word, columns - indent)).for_each(|word| {
                    add(
                        Content::Text(word.to_owned()),
                        word.trim_end().width() as i32,
                        word.width() as i32,
                        span,
                    );
                })
            }
        }
    }
    rows.push(row);
    rows
}

/// A word that no row can hold, such as a path, in pieces that fit.
fn pieces(mut word: &str, columns: i32) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let mut width = 0;
        let overflows = |&(at, letter): &(usize, char)| {
            width += letter.width().unwrap_or(0) as i32;
            at > 0 && width > columns && letter != ' '
        };
        let piece;
        (piece, word) = word.split_at(word.char_indices().find(overflows).map_or(word.len(), |(at, _)| at));
        (!piece.is_empty()).then_some(piece)
    })
}

/// Buttons wrap whole.
fn wrap_buttons(buttons: &[Button], columns: i32) -> Vec<Row> {
    const GAP: i32 = 2;
    let mut rows: Vec<Row> = Vec::new();
    for button in buttons {
        let parts = [(Ink::Accent, format!("{} ", button.cap)), (Ink::Plain, button.label.clone())];
        let needed: i32 = parts.iter().map(|(_, text)| text.width() as i32).sum();
        let mut row = match rows.pop_if(|row| row.columns + GAP + needed <= columns) {
            Some(row) => Row { columns: row.columns + GAP, ..row },
            None => Row { centred: true, ..Row::default() },
        };
        for (ink, text) in parts {
            let style =
                Span { content: Content::Text(String::new()), ink, click: button.key.map(Input::Press) };
            let width = text.width() as i32;
            row.push(Content::Text(text), width, &style);
        }
        rows.push(row);
    }
    rows
}
