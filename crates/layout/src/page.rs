//! Where each part of a scene goes.

use masmorra_core::{Pos, Size};
use masmorra_scene::{Ink, Input, Item, Language, Scene, Text};

use crate::dialog::{self, DialogBox};
use crate::items::{self, Alignment};
use crate::rows::{self, TextRow, Wrapper};
use crate::{Rect, Run, Shape, bar, step_at, words};

const PANEL_COLUMNS: i32 = 32;
/// The width of the text in a panel.
const TEXT_COLUMNS: i32 = PANEL_COLUMNS - 4;
/// The width of a panel in portrait, where it has two columns of text.
const WIDE_PANEL_COLUMNS: i32 = 2 * TEXT_COLUMNS + 6;
const PORTRAIT_MESSAGE_ROWS: i32 = 3;
/// In portrait, a list with more rows than this may be split over both columns.
const MAX_UNSPLIT_ENTRIES: usize = 9;
const STATUS_GAP: i32 = 3;

/// Where everything in a scene goes.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Page {
    /// The band behind the title and the status.
    pub header: Rect,
    /// The band behind the buttons. It is empty while a dialog holds them.
    pub footer: Rect,
    /// The room for the message.
    pub message: Rect,
    /// The room for the board.
    pub board: Rect,
    /// The box behind the panel, if there is one.
    pub panel: Option<Rect>,
    /// All text but the dialog's.
    pub runs: Vec<Run>,
    /// The dialog, if there is one.
    pub dialog: Option<DialogBox>,
    /// Whether some text found no room.
    pub overflows: bool,
    language: Language,
}

impl Page {
    /// Every screen fits on a page of this size.
    pub const MIN_LANDSCAPE: Size = Size::new(80, 22);
    /// The smallest tall page that every screen fits. Its panel goes below the board.
    pub const MIN_PORTRAIT: Size = Size::new(60, 32);

    /// Lays the scene out on a grid of `size` columns and rows.
    pub fn new(scene: &Scene, size: Size) -> Self {
        let header = Rect::new(0, 0, size.width, if is_portrait(size) { 2 } else { 1 });
        let mut page = Self { header, language: scene.language, ..Self::default() };
        page.place_header(scene);
        page.place_footer(scene, size);

        let body = Rect::new(0, header.height, size.width, page.footer.y - header.height);
        if is_portrait(size) {
            page.place_portrait(scene, body);
        } else {
            page.place_landscape(scene, body);
        }
        if let Some(dialog) = &scene.dialog {
            let dialog = DialogBox::centred(scene, dialog, Rect::new(0, 0, size.width, size.height));
            page.overflows |= dialog.overflows;
            page.dialog = Some(dialog);
        }
        if page.overflows {
            page.replace_header_with_warning();
        }
        page
    }

    /// Moves a result or a question off the board's focus, which the front end draws on these cells. Where there
    /// is room, the cells of the board next to the focus stay in view too: what happened came from there.
    pub fn keep_dialog_clear_of(&mut self, focus: Rect, scene: &Scene) {
        let Some(dialog) = scene.dialog.as_ref().filter(|dialog| dialog::should_keep_clear(dialog)) else {
            return;
        };
        let top = self.header.bottom();
        let room = Rect::new(0, top, self.header.width, self.footer.bottom() - top);
        let surroundings = focus.inset(-focus.width, -focus.height);
        for obstacle in [surroundings, focus] {
            if let Some(moved) = DialogBox::clear_of(scene, dialog, room, obstacle) {
                self.dialog = Some(moved);
                return;
            }
        }
    }

    /// What a click on this character cell does, if there is a button, an entry or a field there.
    pub fn click(&self, pos: Pos) -> Option<Input> {
        self.controls().filter(|run| run.area.contains(pos)).find_map(|run| match &run.shape {
            Shape::Chart(chart) => step_at(chart, pos.x - run.area.x, run.area.width).map(Input::Seek),
            _ => run.click.clone(),
        })
    }

    /// The runs that can be clicked: only the dialog's, if there is one.
    pub fn controls(&self) -> impl Iterator<Item = &Run> {
        let runs = self.dialog.as_ref().map_or(&self.runs, |dialog| &dialog.runs).iter();
        runs.filter(|run| run.click.is_some() || matches!(run.shape, Shape::Chart(_)))
    }

    fn wrapper(&self, columns: i32) -> Wrapper {
        Wrapper { columns, language: self.language }
    }

    /// The title at the left, and the status at the right of the last row.
    fn place_header(&mut self, scene: &Scene) {
        let room = self.header.inset(1, 0);
        let mut status = TextRow::default();
        for text in &scene.status {
            if !status.is_blank() {
                status.columns += STATUS_GAP;
            }
            for row in self.wrapper(i32::MAX).left(text) {
                status.append(row);
            }
        }
        let status_columns = status.columns.min(room.width);
        let status_area = Rect::new(room.x + room.width - status_columns, room.height - 1, status_columns, 1);
        self.place(vec![status], status_area);

        let title_columns = if room.height > 1 { room.width } else { room.width - status_columns - 1 };
        let title = self.wrapper(title_columns).left(&Text::new(Ink::Accent, &scene.title));
        self.place(title, Rect::new(room.x, 0, title_columns, 1));
    }

    fn replace_header_with_warning(&mut self) {
        self.runs.retain(|run| run.area.y >= self.header.height);
        let warning = Text::new(Ink::Bad, words::too_small(self.language));
        self.place(self.wrapper(self.header.width).centred(&warning), self.header);
    }

    fn place_footer(&mut self, scene: &Scene, size: Size) {
        let rows = bar::rows(scene, size.width);
        let height = rows.len() as i32;
        self.footer = Rect::new(0, size.height - height, size.width, height);
        // The band keeps its height under a dialog, so that the board doesn't jump when one opens.
        if scene.dialog.is_none() {
            self.place(rows, self.footer);
        }
    }

    /// Places the message at the bottom of `room`, and returns what is left. Rows are kept for it even when
    /// it is short, so that the board doesn't jump.
    fn place_message(&mut self, scene: &Scene, room: Rect, kept_rows: i32) -> Rect {
        let columns = (room.width - 2).min(Self::MIN_LANDSCAPE.width);
        let message = self.wrapper(columns).centred(&scene.message);
        let height = (message.len() as i32).max(kept_rows);
        let above = Rect::new(room.x, room.y, room.width, room.height - height);
        self.message = Rect::new(1, above.bottom(), room.width - 2, height);
        self.place(message, self.message);
        above
    }

    /// The panel beside the board, and the message below both.
    fn place_landscape(&mut self, scene: &Scene, body: Rect) {
        if scene.panel.is_empty() {
            self.board = self.place_message(scene, body, 1);
            return;
        }
        let room = self.place_message(scene, body, 2);
        let left = (room.width - PANEL_COLUMNS - 1).max(room.width / 2);
        let side = Rect::new(left, room.y, PANEL_COLUMNS.min(room.width / 2), room.height);
        let rows = items::rows(&scene.panel, self.wrapper(side.width - 4), Alignment::Left, side.height - 2);
        let panel = side.centred(Size::new(side.width, (rows.len() as i32 + 2).min(side.height)));
        self.place(rows, panel.inset(2, 1));
        self.panel = Some(panel);
        self.board = Rect { width: left, ..room };
    }

    /// The board, the message, and last the panel.
    fn place_portrait(&mut self, scene: &Scene, mut body: Rect) {
        if !scene.panel.is_empty() {
            body.height -= self.place_wide_panel(scene, body);
        }
        self.board = self.place_message(scene, body, PORTRAIT_MESSAGE_ROWS);
    }

    /// Places the panel in two columns at the bottom of `room`, and returns its height.
    fn place_wide_panel(&mut self, scene: &Scene, room: Rect) -> i32 {
        let height_of = |columns: &[Vec<TextRow>; 2]| columns[0].len().max(columns[1].len()) as i32 + 2;
        let columns_for = |height| {
            two_columns(&items::rows(&scene.panel, self.wrapper(TEXT_COLUMNS), Alignment::Left, height))
        };
        // A log fills what would be blank, or a third of the room.
        let mut columns = columns_for(0);
        if scene.panel.iter().any(|item| matches!(item, Item::Log(_))) {
            let greatest_height = height_of(&columns).max(room.height / 3);
            let mut longest_first = (0..=2 * (greatest_height - 2) + 1).rev().map(columns_for);
            columns = longest_first.find(|columns| height_of(columns) <= greatest_height).unwrap_or(columns);
        }

        let size = Size::new(WIDE_PANEL_COLUMNS.min(room.width), height_of(&columns).min(room.height));
        let panel = Rect::new(0, room.y + room.height - size.height, room.width, size.height).centred(size);
        let text = panel.inset(if size.width < WIDE_PANEL_COLUMNS { 1 } else { 2 }, 1);
        self.overflows |= text.width < 2 * TEXT_COLUMNS;
        for (rows, x) in columns.into_iter().zip([text.x, text.x + text.width - TEXT_COLUMNS]) {
            self.place(rows, Rect::new(x, text.y, TEXT_COLUMNS, text.height));
        }
        self.panel = Some(panel);
        size.height
    }

    fn place(&mut self, rows: Vec<TextRow>, area: Rect) {
        let placed = rows::place(rows, area);
        self.runs.extend(placed.runs);
        self.overflows |= placed.overflows;
    }
}

fn is_portrait(size: Size) -> bool {
    let is_too_narrow = size.width < Page::MIN_LANDSCAPE.width;
    let is_nearly_tall_enough = size.height >= Page::MIN_PORTRAIT.height - 4;
    (is_too_narrow && is_nearly_tall_enough) || 2 * size.height > size.width
}

/// The rows as two columns of about equal height. They break at a blank row, or else within a long list.
fn two_columns(rows: &[TextRow]) -> [Vec<TextRow>; 2] {
    fn without_blank_end(rows: &[TextRow]) -> &[TextRow] {
        let end = rows.iter().rposition(|row| !row.is_blank()).map_or(0, |last| last + 1);
        &rows[..end]
    }
    let has_long_list =
        rows.iter().filter(|row| row.is_entry() || row.is_continuation).count() > MAX_UNSPLIT_ENTRIES;
    let can_break_before =
        |at: usize| at == 0 || rows[at - 1].is_blank() || (has_long_list && rows[at].is_entry());
    let breaks = (0..rows.len()).filter(|&at| can_break_before(at));
    let splits = breaks.map(|at| [without_blank_end(&rows[..at]), without_blank_end(&rows[at..])]);
    let evenest = splits.min_by_key(|[left, right]| (left.len().max(right.len()), right.len()));
    evenest.unwrap_or_default().map(<[TextRow]>::to_vec)
}
