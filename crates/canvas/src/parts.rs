//! Pieces of a scene with no text in them, for a front end that lays the scene out itself.

use masmorra_core::{Grid, Pos, Size};
use masmorra_layout::Rect;
use masmorra_scene::{Board, Sprite};

use crate::Canvas;
use crate::board::BoardView;
use crate::sprites::TILE;
use crate::surface::Surface;

impl Canvas {
    /// Paints the part of the board that has this corner and this size, in the sprites' pixels.
    pub fn draw_part(&mut self, board: &Board, corner: Pos, size: Size) -> &[u32] {
        BoardView::part(board, corner, size).draw_cells(board, &mut self.resources);
        &self.resources.scratch
    }

    /// Paints a sprite as it stands in a line of text. Around it the pixels are clear.
    pub fn draw_icon(&self, sprite: Sprite) -> Grid<u32> {
        let size = if sprite == Sprite::Logo {
            self.resources.sprites.locate(sprite).1.size()
        } else {
            Size::new(TILE, TILE)
        };
        let mut pixels = vec![0; size.area()];
        let area = Rect::new(0, 0, size.width, size.height);
        self.resources.sprites.draw_icon(sprite, &mut Surface::new(&mut pixels, size), area, 1);
        Grid::from_cells(size, pixels)
    }
}
