//! Pieces of a scene with no text in them, for a front end that lays the scene out itself.

use masmorra_core::{Grid, Pos, Size};
use masmorra_layout::Rect;
use masmorra_scene::{Board, BoardKind, Sprite};

use crate::Canvas;
use crate::board::BoardView;
use crate::sprites::{ROOM, TILE};
use crate::surface::Surface;

impl Canvas {
    /// The side of the board's cells, in the sprites' pixels.
    pub fn cell_side(board: &Board) -> i32 {
        if board.kind == BoardKind::Field { TILE } else { ROOM }
    }

    /// Paints the part of the board that has this corner and this size, in the sprites' pixels.
    pub fn draw_part(&mut self, board: &Board, corner: Pos, size: Size) -> &[u32] {
        BoardView::part(board, corner, size).draw_cells(board, self);
        &self.scratch
    }

    /// Paints a sprite as it stands in a line of text. Around it the pixels are clear.
    pub fn draw_icon(&self, sprite: Sprite) -> Grid<u32> {
        let size =
            if sprite == Sprite::Logo { self.sprites.locate(sprite).1.size() } else { Size::new(TILE, TILE) };
        let mut pixels = vec![0; size.area()];
        let area = Rect::new(0, 0, size.width, size.height);
        self.sprites.draw_icon(sprite, &mut Surface::new(&mut pixels, size), area, 1);
        Grid::from_cells(size, pixels)
    }
}
