//! The board: at what zoom it fits, which part shows, and its drawing.

use masmorra_core::{Pos, Size};
use masmorra_layout::Rect;
use masmorra_scene::{Board, BoardKind, Ink, Light, Pointer, Spot, Sprite};

use crate::font::{CHARACTER, colour};
use crate::palette::{BACKGROUND, BORDER};
use crate::piece;
use crate::resources::Resources;
use crate::sprites::{ROOM, Sprites, TILE};
use crate::surface::Surface;
use crate::text_grid::TextGrid;

/// The most that a tiny map is enlarged, as a multiple of the text's scale.
const MAX_ZOOM: i32 = 3;
/// The room for a badge and its arrow, in the sprites' pixels.
const POINTER: Size = Size::new(20, 20);

/// Where a board is in the picture.
pub(crate) struct BoardView {
    grid: TextGrid,
    /// In the picture's pixels.
    pub(crate) area: Rect,
    pub(crate) zoom: i32,
    /// A cell's side, in the sprites' pixels.
    pitch: i32,
    /// The top left corner of the part that shows, in the sprites' pixels.
    camera: Pos,
}

/// The side of the board's cells, in the sprites' pixels.
pub fn cell_side(board: &Board) -> i32 {
    if board.kind == BoardKind::Field { TILE } else { ROOM }
}

impl BoardView {
    /// The whole board as large as it fits, or else the part around its focus.
    pub(crate) fn new(board: &Board, room: Rect, grid: TextGrid) -> Self {
        let (pitch, room) = match board.kind {
            BoardKind::Field => (TILE, room.inset(0, grid.scale)),
            BoardKind::Rooms { .. } => {
                let left = grid.cell.width * (label_columns(board) + 2);
                let top = grid.cell.height + 2 * grid.scale;
                (
                    ROOM,
                    Rect::new(
                        room.x + left,
                        room.y + top,
                        room.width - left - grid.cell.width,
                        room.height - top - 2 * grid.scale,
                    ),
                )
            }
        };
        let whole = Size::new(board.size.width * pitch, board.size.height * pitch);
        let fitting = (room.width / whole.width).min(room.height / whole.height);
        // Captions need two pixels to each of a room's.
        let least = least_zoom(grid.scale).max(if board.captions.is_empty() { 1 } else { 2 });
        let zoom =
            if fitting >= least { fitting.min(MAX_ZOOM * grid.scale) } else { (3 * grid.scale + 1) / 2 };
        let view = Size::new(whole.width.min(room.width / zoom), whole.height.min(room.height / zoom));
        let area = room.centred(Size::new(view.width * zoom, view.height * zoom));
        Self { grid, area, zoom, pitch, camera: board.camera(board.focus, Size::new(pitch, pitch), view) }
    }

    /// The whole board and nothing else, at one pixel to a sprite's.
    pub(crate) fn bare(board: &Board) -> Self {
        let pitch = cell_side(board);
        let area = Rect::new(0, 0, board.size.width * pitch, board.size.height * pitch);
        Self { grid: TextGrid::at_scale(area.size(), 1), area, zoom: 1, pitch, camera: Pos::default() }
    }

    /// A part of the board and nothing else, at one pixel to a sprite's. Its top left corner is at `camera`.
    pub(crate) fn part(board: &Board, camera: Pos, size: Size) -> Self {
        Self { area: Rect::new(0, 0, size.width, size.height), camera, ..Self::bare(board) }
    }

    pub(crate) fn draw(&self, board: &Board, surface: &mut Surface, resources: &mut Resources) {
        let view = self.view();
        if view.area() == 0 {
            return;
        }
        self.draw_cells(board, resources);
        surface.enlarge(Surface::new(&mut resources.scratch, view), self.area, self.zoom);
        if board.kind != BoardKind::Field {
            surface.outline(self.area, self.grid.scale, BORDER);
            self.draw_labels(board, surface, resources);
            self.draw_captions(board, surface, resources);
        }
    }

    /// The part that shows, in the sprites' pixels.
    fn view(&self) -> Size {
        Size::new(self.area.width / self.zoom, self.area.height / self.zoom)
    }

    /// Paints the part that shows into the scratch buffer.
    pub(crate) fn draw_cells(&self, board: &Board, resources: &mut Resources) {
        let view = self.view();
        resources.scratch.clear();
        resources.scratch.resize(view.area(), BACKGROUND);
        let mut small = Surface::new(&mut resources.scratch, view);
        let cell_of = |spot: Spot| {
            let corner = spot.scaled(Size::new(self.pitch, self.pitch));
            let (x, y) = (corner.x - self.camera.x + board.shake.x, corner.y - self.camera.y + board.shake.y);
            Rect::new(x, y, self.pitch, self.pitch)
        };
        let shows = |cell: &Rect| {
            (1 - self.pitch..view.width).contains(&cell.x) && (1 - self.pitch..view.height).contains(&cell.y)
        };
        for &(pos, sprite) in &board.tiles {
            let cell = cell_of(pos.into());
            if shows(&cell) {
                resources.sprites.draw(fitted(sprite, pos, board), &mut small, cell, 1);
            }
        }
        if board.ambient != Light::Plain || !board.lamps.is_empty() {
            resources.light.reset(view, board.ambient);
            for lamp in &board.lamps {
                let cell = cell_of(lamp.spot);
                let middle = Pos::new(cell.x + self.pitch / 2, cell.y + self.pitch / 2);
                resources.light.add_lamp(middle, lamp.radius * self.pitch as f32, lamp.peak);
            }
            resources.light.apply(small.pixels());
        }
        let above = || {
            let pieces = board.sprites().skip(board.tiles.len());
            pieces.map(|piece| (piece, cell_of(piece.spot))).filter(|(_, cell)| shows(cell))
        };
        // First all shadows, so that none falls on a figure.
        for (piece, cell) in above() {
            piece::draw_shadow(piece.sprite, piece.effect, &mut small, cell);
        }
        for (piece, cell) in above() {
            let sprite = fitted(piece.sprite, piece.spot.cell, board);
            piece::draw(&resources.sprites, sprite, piece.effect, &mut small, cell);
        }
        self.draw_pointers(board, &resources.sprites, &mut small);
    }

    fn draw_pointers(&self, board: &Board, sprites: &Sprites, surface: &mut Surface) {
        let pitch = Size::new(self.pitch, self.pitch);
        for Pointer { corner, dir, badge } in board.pointers(self.camera, self.view(), pitch, POINTER) {
            // The badge gives way to its arrow, which touches the edge.
            for (sprite, outwards) in [(Sprite::Pointer(dir), 7), (badge, -2)] {
                let Pos { x, y } = corner.stride(dir, outwards);
                sprites.draw(sprite, surface, Rect::new(x, y, POINTER.width, POINTER.height), 1);
            }
        }
    }

    /// Where this cell is in the picture.
    pub(crate) fn area_of(&self, cell: Pos) -> Rect {
        let on_board = Rect::new(cell.x, cell.y, 1, 1).scaled(self.pitch);
        on_board.shifted(-self.camera.x, -self.camera.y).scaled(self.zoom).shifted(self.area.x, self.area.y)
    }

    pub(crate) fn spot_at(&self, pixel: Pos) -> Option<Spot> {
        let along = |pixel: i32, edge: i32, camera: i32| {
            (((pixel - edge) / self.zoom + camera) as f32 + 0.5) / self.pitch as f32
        };
        let across = along(pixel.x, self.area.x, self.camera.x);
        let down = along(pixel.y, self.area.y, self.camera.y);
        self.area.contains(pixel).then(|| Spot::at(across, down))
    }

    fn draw_captions(&self, board: &Board, surface: &mut Surface, resources: &mut Resources) {
        let side = self.pitch * self.zoom;
        let scale = (self.zoom / 2).max(1);
        let (column, row) = (CHARACTER.width * scale, (CHARACTER.height - 2) * scale);
        for (pos, lines) in &board.captions {
            let left = self.area.x + pos.x * side - self.camera.x * self.zoom;
            let top = self.area.y + pos.y * side - self.camera.y * self.zoom
                + (side - row * lines.len() as i32) / 2
                - scale;
            for (y, (ink, text)) in (top..).step_by(row as usize).zip(lines) {
                let width = column * text.chars().count() as i32;
                let x = left + (side - width) / 2;
                if self.area.contains(Pos::new(x, y))
                    && self.area.contains(Pos::new(x + width - 1, y + row - 1))
                {
                    resources.font.draw(text, colour(*ink), surface, Pos::new(x, y), scale);
                }
            }
        }
    }

    fn draw_labels(&self, board: &Board, surface: &mut Surface, resources: &mut Resources) {
        let TextGrid { cell, scale, .. } = self.grid;
        for (x, middle) in self.middles(self.camera.x, self.area.x, self.area.width) {
            let label = Pos::new(x, 0).column_name();
            let corner =
                Pos::new(middle - label.len() as i32 * cell.width / 2, self.area.y - cell.height - scale);
            resources.font.draw(&label, colour(Ink::Dim), surface, corner, scale);
        }
        for (y, middle) in self.middles(self.camera.y, self.area.y, self.area.height) {
            let label = board.row_label(y).to_string();
            let corner =
                Pos::new(self.area.x - (label.len() as i32 + 1) * cell.width, middle - cell.height / 2);
            resources.font.draw(&label, colour(Ink::Dim), surface, corner, scale);
        }
    }

    /// Along one axis, each cell whose middle shows, and that middle's place in the picture.
    fn middles(&self, camera: i32, edge: i32, length: i32) -> impl Iterator<Item = (i32, i32)> {
        let middle =
            move |cell: i32| (cell, edge + (cell * self.pitch + self.pitch / 2 - camera) * self.zoom);
        let cells = (camera / self.pitch..).map(middle).skip_while(move |&(_, middle)| middle < edge);
        cells.take_while(move |&(_, middle)| middle < edge + length)
    }
}

/// A flag gives way to its cell's caption.
fn fitted(sprite: Sprite, pos: Pos, board: &Board) -> Sprite {
    let is_captioned = || board.captions.iter().any(|(cell, lines)| *cell == pos && !lines.is_empty());
    match sprite {
        Sprite::PitFlag if is_captioned() => Sprite::PitPennant,
        Sprite::WumpusFlag if is_captioned() => Sprite::WumpusPennant,
        _ => sprite,
    }
}

/// A board that doesn't fit at this zoom scrolls. On a dense screen it may be a little finer than the text.
pub(crate) fn least_zoom(text_scale: i32) -> i32 {
    text_scale - text_scale / 3
}

fn label_columns(board: &Board) -> i32 {
    board.size.height.ilog10() as i32 + 1
}
