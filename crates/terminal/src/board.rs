//! The board as characters: two to a cell of a field, and a ruled box for each room.

use masmorra_core::{Dir, Pos, Size};
use masmorra_layout::Rect;
use masmorra_scene::{Board, BoardKind, Effect, Ink, Light, Piece, Pointer, Sprite};
use ratatui::buffer::Buffer;
use ratatui::style::{Color, Modifier, Style};
use unicode_width::UnicodeWidthStr;

use crate::cells::write;
use crate::glyphs::{self, BORDER, Glyph, Role};

const FIELD_PITCH: Size = Size::new(2, 1);
/// The room for a badge and its arrow.
const POINTER: Size = Size::new(3, 1);
/// From the largest. Each includes the rules above and to the left of the room.
const ROOM_PITCHES: [Size; 5] =
    [Size::new(13, 6), Size::new(9, 4), Size::new(8, 3), Size::new(7, 3), Size::new(5, 2)];

/// Where a board is on the screen.
pub(crate) struct BoardView {
    /// The screen's characters that the shown cells take.
    area: Rect,
    pitch: Size,
    /// The first cell that shows, and how many do.
    first: Pos,
    shown: Size,
}

impl BoardView {
    pub(crate) fn new(board: &Board, room: Rect) -> Self {
        let (pitches, room) = match board.kind {
            BoardKind::Field => (&[FIELD_PITCH][..], room),
            BoardKind::Rooms { .. } => {
                let left = board.size.height.ilog10() as i32 + 3;
                (
                    &ROOM_PITCHES[..],
                    Rect::new(room.x + left, room.y + 1, room.width - left - 1, room.height - 2),
                )
            }
        };
        let shown_at = |pitch: Size| {
            Size::new(
                board.size.width.min(room.width / pitch.width),
                board.size.height.min(room.height / pitch.height),
            )
        };
        let pitch = pitches
            .iter()
            .copied()
            .find(|&pitch| shown_at(pitch) == board.size)
            .unwrap_or(pitches[pitches.len() - 1]);
        let shown = shown_at(pitch);
        let area = room.centred(Size::new(shown.width * pitch.width, shown.height * pitch.height));
        Self { area, pitch, first: board.camera(board.focus.cell.into(), Size::new(1, 1), shown), shown }
    }

    pub(crate) fn draw(&self, board: &Board, buffer: &mut Buffer, colour: bool) {
        let mut stacks: Vec<Vec<Glyph>> = self.shown.cells().map(|_| Vec::new()).collect();
        for Piece { spot, sprite, effect } in board.sprites() {
            let pos = Pos::new(spot.cell.x - self.first.x, spot.cell.y - self.first.y);
            if self.shown.contains(pos) && !is_mostly_gone(effect) {
                let mut glyph = glyphs::glyph(sprite);
                if effect == Effect::Shaded || matches!(sprite, Sprite::Hall(..)) && is_dark(board, spot.cell)
                {
                    glyph.style = glyphs::shaded();
                }
                if colour || glyph.role != Role::Decoration {
                    stacks[self.shown.index(pos)].push(glyph);
                }
            }
        }
        // A pattern would make a caption hard to read.
        for (pos, _) in &board.captions {
            let pos = Pos::new(pos.x - self.first.x, pos.y - self.first.y);
            if self.shown.contains(pos) {
                stacks[self.shown.index(pos)].retain(|glyph| glyph.role != Role::Fill);
            }
        }
        for (pos, stack) in self.shown.cells().zip(&stacks) {
            let corner =
                Pos::new(self.area.x + pos.x * self.pitch.width, self.area.y + pos.y * self.pitch.height);
            if board.kind == BoardKind::Field {
                draw_field_cell(buffer, corner, stack);
            } else {
                draw_room(
                    buffer,
                    Rect::new(corner.x + 1, corner.y + 1, self.pitch.width - 1, self.pitch.height - 1),
                    stack,
                );
            }
        }
        self.draw_pointers(board, buffer);
        if board.kind != BoardKind::Field && !stacks.is_empty() {
            self.draw_captions(board, buffer);
            self.draw_rules(buffer);
            self.draw_labels(board, buffer);
            self.draw_scroll_arrows(board, buffer);
        }
    }

    /// The characters that this cell takes.
    pub(crate) fn area_of(&self, cell: Pos) -> Rect {
        let Size { width, height } = self.pitch;
        let x = self.area.x + (cell.x - self.first.x) * width;
        let y = self.area.y + (cell.y - self.first.y) * height;
        Rect::new(x, y, width, height)
    }

    pub(crate) fn cell_at(&self, pos: Pos) -> Option<Pos> {
        let across = (pos.x - self.area.x) / self.pitch.width;
        let down = (pos.y - self.area.y) / self.pitch.height;
        self.area.contains(pos).then(|| Pos::new(self.first.x + across, self.first.y + down))
    }

    fn draw_pointers(&self, board: &Board, buffer: &mut Buffer) {
        let camera = Pos::new(self.first.x * self.pitch.width, self.first.y * self.pitch.height);
        for Pointer { corner, dir, badge } in board.pointers(camera, self.area.size(), self.pitch, POINTER) {
            let arrow = Sprite::Pointer(dir);
            let parts = if dir == Dir::Left { [arrow, badge] } else { [badge, arrow] };
            let mut at = Pos::new(self.area.x + corner.x, self.area.y + corner.y);
            for glyph in parts.map(glyphs::glyph) {
                write(buffer, at, glyph.text, glyph.style);
                at.x += glyph.text.width() as i32;
            }
        }
    }

    fn draw_captions(&self, board: &Board, buffer: &mut Buffer) {
        let room = Size::new(self.pitch.width - 1, self.pitch.height - 1);
        let most_lines = if room.height > 1 { 2 * room.height } else { 1 };
        for (pos, lines) in &board.captions {
            let pos = Pos::new(pos.x - self.first.x, pos.y - self.first.y);
            let corner = Pos::new(
                self.area.x + pos.x * self.pitch.width + 1,
                self.area.y + pos.y * self.pitch.height + 1,
            );
            let spare_rows = room.height - lines.len() as i32;
            if !self.shown.contains(pos) {
                continue;
            }
            for (index, (ink, text)) in (0..most_lines).zip(lines) {
                // Where there are more lines than rows, they go two to a row, without their spaces and signs.
                let (at, text) = if spare_rows < 0 || text.width() as i32 > room.width {
                    let mut short: String = text.chars().filter(|letter| !" %".contains(*letter)).collect();
                    while short.width() as i32 > room.width {
                        short.pop();
                    }
                    let across = if index % 2 == 0 { 0 } else { room.width - short.width() as i32 };
                    (Pos::new(across, index / 2), short)
                } else {
                    (
                        Pos::new((room.width - text.width() as i32) / 2, (spare_rows + 1) / 2 + index),
                        text.clone(),
                    )
                };
                write(buffer, Pos::new(corner.x + at.x, corner.y + at.y), &text, glyphs::ink(*ink));
            }
        }
    }

    fn draw_rules(&self, buffer: &mut Buffer) {
        const JOINTS: [[&str; 3]; 3] = [["┌", "┬", "┐"], ["├", "┼", "┤"], ["└", "┴", "┘"]];
        let third = |at: i32, end: i32| usize::from(at > 0) + usize::from(at == end);
        for Pos { x, y } in Size::new(self.area.width + 1, self.area.height + 1).cells() {
            let rule = match (x % self.pitch.width, y % self.pitch.height) {
                (0, 0) => JOINTS[third(y, self.area.height)][third(x, self.area.width)],
                (0, _) => "│",
                (_, 0) => "─",
                _ => continue,
            };
            write(buffer, Pos::new(self.area.x + x, self.area.y + y), rule, Style::new().fg(BORDER));
        }
    }

    /// An arrow on each edge beyond which the board goes on.
    fn draw_scroll_arrows(&self, board: &Board, buffer: &mut Buffer) {
        let Rect { x, y, width, height } = self.area;
        let edges = [
            (self.first.y > 0, "▲", Pos::new(x + width / 2, y)),
            (self.first.x > 0, "◀", Pos::new(x, y + height / 2)),
            (self.first.y + self.shown.height < board.size.height, "▼", Pos::new(x + width / 2, y + height)),
            (self.first.x + self.shown.width < board.size.width, "▶", Pos::new(x + width, y + height / 2)),
        ];
        for (_, arrow, at) in edges.into_iter().filter(|&(goes_on, ..)| goes_on) {
            write(buffer, at, arrow, glyphs::ink(Ink::Accent));
        }
    }

    fn draw_labels(&self, board: &Board, buffer: &mut Buffer) {
        let style = glyphs::ink(Ink::Dim);
        let Size { width, height } = self.pitch;
        for x in 0..self.shown.width {
            let label = Pos::new(self.first.x + x, 0).column_name();
            write(buffer, Pos::new(self.area.x + x * width + width / 2, self.area.y - 1), &label, style);
        }
        for y in 0..self.shown.height {
            let label = board.row_label(self.first.y + y).to_string();
            write(
                buffer,
                Pos::new(self.area.x - 1 - label.len() as i32, self.area.y + y * height + (height + 1) / 2),
                &label,
                style,
            );
        }
    }
}

/// Characters cannot fade or shrink, so a piece goes halfway through.
fn is_mostly_gone(effect: Effect) -> bool {
    matches!(effect, Effect::Faded(gone) | Effect::Sunk(gone) | Effect::Shrunk(gone) | Effect::Narrowed(gone) if gone > 0.5)
}

/// Cells are too coarse for round pools of light, so a large lamp lights whole columns and a small one none.
fn is_dark(board: &Board, cell: Pos) -> bool {
    let mut large = board.lamps.iter().filter(|lamp| lamp.radius >= 2.0);
    board.ambient == Light::Dark
        && large.all(|lamp| (lamp.spot.cell.x - cell.x).abs() as f32 > lamp.radius / 2.0)
}

fn draw_field_cell(buffer: &mut Buffer, corner: Pos, stack: &[Glyph]) {
    let is_slight = |glyph: &Glyph| matches!(glyph.role, Role::Trace | Role::Decoration);
    let is_bare = stack.iter().all(|glyph| is_slight(glyph) || glyph.text.trim().is_empty());
    for glyph in stack {
        match glyph.role {
            Role::Trace if !is_bare => {}
            Role::Reverse => {
                for x in 0..FIELD_PITCH.width {
                    reverse(buffer, Pos::new(corner.x + x, corner.y));
                }
            }
            _ => {
                // A medal is wider than a cell.
                let text: String = glyph.text.chars().take(FIELD_PITCH.width as usize).collect();
                write(buffer, corner, &text, glyph.style);
            }
        }
    }
}

fn reverse(buffer: &mut Buffer, at: Pos) {
    let Some(cell) = buffer.cell_mut((at.x as u16, at.y as u16)) else { return };
    // A wall is one colour all over, and would look the same reversed.
    if cell.symbol() == "█" {
        cell.set_symbol("▒");
    }
    cell.fg = Color::Indexed(231);
    cell.modifier.toggle(Modifier::REVERSED);
}

fn draw_room(buffer: &mut Buffer, room: Rect, stack: &[Glyph]) {
    let right = room.right();
    let middle_row = room.y + room.height / 2;
    let figures: Vec<&Glyph> = stack.iter().filter(|glyph| glyph.role == Role::Figure).collect();
    let figures_width = figures.iter().map(|glyph| glyph.text.width() as i32).sum::<i32>();
    let spare_columns = (room.width - figures_width).max(0);
    let mut next_mark = room.x;
    // In a room of one row the figures keep to the right, clear of the marks.
    let mut next_figure = room.x + if room.height > 1 { spare_columns / 2 } else { spare_columns };

    for glyph in stack {
        let width = glyph.text.width() as i32;
        if let Role::Fill | Role::Ground = glyph.role {
            let fill = if glyph.role == Role::Fill { glyph.text } else { " " }.repeat(room.width as usize);
            for y in room.y..room.bottom() {
                write(buffer, Pos::new(room.x, y), &fill, glyph.style);
            }
        }
        match glyph.role {
            Role::Ground | Role::Mark if width > 0 => {
                write(buffer, Pos::new(next_mark, room.y), glyph.text, glyph.style);
                next_mark += width + i32::from(room.width > 6);
            }
            Role::Figure if next_figure + width <= right => {
                write(buffer, Pos::new(next_figure, middle_row), glyph.text, glyph.style);
                next_figure += width;
            }
            Role::Corner => write(buffer, Pos::new(right - width, room.y), glyph.text, glyph.style),
            Role::Frame(inset) => {
                let columns = [room.x + inset, right - 1 - inset];
                for (x, side) in columns.into_iter().zip(glyph.text.chars()) {
                    write(buffer, Pos::new(x, middle_row), &side.to_string(), glyph.style);
                }
            }
            _ => {}
        }
    }
}
