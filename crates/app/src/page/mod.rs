//! A scene laid out on a grid of character cells. The window and the terminal share this, so text wraps
//! alike in both and a click means the same.

mod rows;

use masmorra_core::{Pos, Size};

use self::rows::{Row, wrap, wrap_all, wrap_buttons};
use crate::{Dialog, Ink, Input, Line, Scene, Span};

const PANEL_COLUMNS: i32 = 32;
/// The width of the text in a panel.
const TEXT_COLUMNS: i32 = PANEL_COLUMNS - 4;
/// On a tall page, a list is spread out for fingers only if the board keeps so many rows.
const LEAST_BOARD_ROWS: i32 = 12;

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
    /// Whether each entry of a list has a blank row below it, which counts as part of it.
    spread: bool,
}

impl Page {
    /// Every screen fits on a page of this size.
    pub const SMALLEST: Size = Size::new(80, 22);
    /// The same for a page that is upright, like a phone. There the panel goes below the board.
    pub const SMALLEST_UPRIGHT: Size = Size::new(60, 32);

    /// Lays the scene out on so many columns and rows.
    pub fn new(scene: &Scene, size: Size) -> Self {
        let Size { width, height } = size;
        let upright =
            height >= Self::SMALLEST_UPRIGHT.height - 4 && width < Self::SMALLEST.width || 2 * height > width;
        let mut page = Self { header: Rect::new(0, 0, width, 1 + i32::from(upright)), ..Self::default() };
        page.set_header(scene);

        let buttons = wrap_buttons(&scene.buttons, width - 2);
        page.footer = Rect::new(0, height - buttons.len() as i32, width, buttons.len() as i32);
        page.set(buttons, page.footer.inset(1, 0));

        let body = Rect::new(0, page.header.height, width, page.footer.y - page.header.height);
        if upright {
            page.set_upright(scene, body)
        } else {
            page.set_level(scene, body)
        }
        if let Some(dialog) = &scene.dialog {
            page.set_dialog(dialog, body);
        }
        if page.overflows {
            page.runs.retain(|run| run.at.y >= page.header.height);
            page.set(wrap(&Line::new(Ink::Bad, &scene.too_small).centre(), width), page.header);
        }
        page
    }

    /// What a click on this character cell does, if there is a button or an entry there.
    pub fn click(&self, pos: Pos) -> Option<Input> {
        let usable = |run: &&Run| self.dialog.is_none() || self.footer.contains(run.at);
        let runs = self.dialog.iter().flat_map(|(_, runs)| runs).chain(self.runs.iter().filter(usable));
        let at = |pos| runs.clone().find(|run| Rect::new(run.at.x, run.at.y, run.columns, 1).contains(pos));
        let below_entry = || at(Pos::new(pos.x, pos.y - 1)).filter(|_| self.spread);
        at(pos).or_else(below_entry)?.span.click
    }

    fn set_header(&mut self, scene: &Scene) {
        let room = self.header.inset(1, 0);
        let status = wrap(&scene.status, room.width);
        let taken = status.first().map_or(0, |row| row.columns);
        self.set(status, Rect::new(room.x + room.width - taken, room.height - 1, taken, 1));
        let title = Rect::new(room.x, 0, room.width - if room.height > 1 { 0 } else { taken + 1 }, 1);
        self.set(wrap(&Line::new(Ink::Accent, &scene.title), title.width), title);
    }

    /// Sets the message at the bottom of `room`, and returns what is left. Rows are kept for it even when
    /// it is short, so that the board doesn't jump.
    fn set_message(&mut self, scene: &Scene, room: Rect, kept: i32) -> Rect {
        let message = wrap(&scene.message, (room.width - 2).min(Self::SMALLEST.width));
        let rows = (message.len() as i32).max(kept);
        let above = Rect::new(room.x, room.y, room.width, room.height - rows);
        self.set(message, Rect::new(1, above.y + above.height, room.width - 2, rows));
        above
    }

    /// The panel beside the board, and the message below both.
    fn set_level(&mut self, scene: &Scene, body: Rect) {
        self.board = self.set_message(scene, body, if scene.panel.is_empty() { 1 } else { 2 });
        if !scene.panel.is_empty() {
            let Rect { y, width, height, .. } = self.board;
            let panel = Rect::new(
                (width - PANEL_COLUMNS - 1).max(width / 2),
                y,
                PANEL_COLUMNS.min(width / 2),
                height,
            );
            let rows = wrap_all(&scene.panel, panel.width - 4);
            let panel = panel.centred(Size::new(panel.width, (rows.len() as i32 + 2).min(height)));
            self.set(rows, panel.inset(2, 1));
            (self.board.width, self.panel) = (panel.x, Some(panel));
        }
    }

    /// The board, the message, and last the panel in two columns.
    fn set_upright(&mut self, scene: &Scene, mut body: Rect) {
        const MESSAGE_ROWS: i32 = 3;
        if !scene.panel.is_empty() {
            let mut columns = halve(&scene.panel);
            let height = |columns: &[Vec<Row>; 2]| columns[0].len().max(columns[1].len()) as i32 + 2;
            let spread = halve(&scene.panel).map(spread_out);
            self.spread = !scene.paints
                && height(&spread) > height(&columns)
                && body.height - MESSAGE_ROWS - height(&spread) >= LEAST_BOARD_ROWS;
            if self.spread {
                columns = spread;
            }
            let size = Size::new((2 * TEXT_COLUMNS + 6).min(body.width), height(&columns).min(body.height));
            body.height -= size.height;
            let panel = Rect::new(0, body.y + body.height, body.width, size.height).centred(size);
            let text = panel.inset(if size.width < 2 * TEXT_COLUMNS + 6 { 1 } else { 2 }, 1);
            self.overflows |= text.width < 2 * TEXT_COLUMNS;
            for (rows, x) in columns.into_iter().zip([text.x, text.x + text.width - TEXT_COLUMNS]) {
                self.set(rows, Rect::new(x, text.y, TEXT_COLUMNS, text.height));
            }
            self.panel = Some(panel);
        }
        self.board = self.set_message(scene, body, MESSAGE_ROWS);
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

/// A panel as two columns of about equal height. It breaks at a blank line, or else within a long list.
fn halve(panel: &[Line]) -> [Vec<Row>; 2] {
    let is_blank = |line: &Line| line.spans.is_empty();
    let entries = panel.iter().filter(|line| is_entry(line.spans.iter())).count();
    let column = |lines: &[Line]| {
        let end = lines.iter().rposition(|line| !is_blank(line)).map_or(0, |last| last + 1);
        wrap_all(&lines[..end], TEXT_COLUMNS)
    };
    let breaks = (0..panel.len()).filter(|&at| at == 0 || is_blank(&panel[at - 1]) || entries > 9);
    let splits = breaks.map(|at| [column(&panel[..at]), column(&panel[at..])]);
    splits.min_by_key(|[left, right]| (left.len().max(right.len()), right.len())).unwrap_or_default()
}

fn spread_out(rows: Vec<Row>) -> Vec<Row> {
    let with_gap = |row: Row| {
        let gap = is_entry(row.runs.iter().map(|run| &run.span)).then(Row::default);
        [row].into_iter().chain(gap)
    };
    rows.into_iter().flat_map(with_gap).collect()
}

fn is_entry<'a>(mut spans: impl Iterator<Item = &'a Span>) -> bool {
    spans.next().is_some_and(|span| span.click.is_some())
}
