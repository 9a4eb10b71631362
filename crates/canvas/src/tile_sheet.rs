//! Many pictures of a board in little space: each cell's pixels are kept once, however often they show.

use std::collections::HashMap;
use std::io::{self, Write};

use masmorra_core::{Pos, Size};
use masmorra_scene::Board;

use crate::Canvas;
use crate::export::{add_to_palette, rgb};
use crate::sprites::ROOM;

const SIDE: usize = ROOM as usize;

/// The different tiles in pictures of boards of rooms. A tile is a room's pixels, at the sprites' own size.
#[derive(Default)]
pub struct TileSheet {
    canvas: Canvas,
    /// Each tile's pixels in reading order, as indices into the palette.
    tiles: Vec<Vec<u8>>,
    numbers: HashMap<Vec<u32>, usize>,
    /// Red, green and blue for each colour.
    palette: Vec<u8>,
    colours: HashMap<u32, u8>,
}

impl TileSheet {
    /// A tile's side in pixels.
    pub const TILE_SIDE: usize = SIDE;

    /// Draws a rectangle of cells from `corner` on, and gives the numbers of their tiles in reading order. The
    /// rectangle may reach beyond the board.
    pub fn draw(&mut self, board: &Board, corner: Pos, cells: Size) -> Vec<usize> {
        let size = Size::new(ROOM * cells.width, ROOM * cells.height);
        let pixels = self.canvas.draw_part(board, Pos::new(ROOM * corner.x, ROOM * corner.y), size);
        let mut numbers = Vec::with_capacity(cells.area());
        let mut tile = Vec::with_capacity(SIDE * SIDE);
        for cell in cells.cells() {
            tile.clear();
            for y in 0..ROOM {
                tile.extend(&pixels[size.index(Pos::new(ROOM * cell.x, ROOM * cell.y + y))..][..SIDE]);
            }
            if let Some(&number) = self.numbers.get(&tile) {
                numbers.push(number);
                continue;
            }
            let index_of = |&colour: &u32| {
                *self.colours.entry(colour).or_insert_with(|| add_to_palette(&mut self.palette, rgb(colour)))
            };
            numbers.push(self.tiles.len());
            self.numbers.insert(tile.clone(), self.tiles.len());
            self.tiles.push(tile.iter().map(index_of).collect());
        }
        numbers
    }

    /// How many tiles there are. They are numbered from 0.
    pub fn count(&self) -> usize {
        self.tiles.len()
    }

    /// Writes a picture of the tiles with these numbers, in rows of `columns`.
    pub fn write_png(&self, numbers: &[usize], columns: usize, out: impl Write) -> io::Result<()> {
        let width = SIDE * columns;
        let height = SIDE * numbers.len().div_ceil(columns);
        let mut pixels = vec![0; width * height];
        for (place, &number) in numbers.iter().enumerate() {
            let corner = SIDE * (place / columns * width + place % columns);
            for (y, row) in self.tiles[number].chunks(SIDE).enumerate() {
                pixels[corner + y * width..][..SIDE].copy_from_slice(row);
            }
        }
        let mut encoder = png::Encoder::new(out, width as u32, height as u32);
        encoder.set_color(png::ColorType::Indexed);
        encoder.set_palette(&self.palette);
        // Differences between a palette's indices mean nothing.
        encoder.set_filter(png::Filter::NoFilter);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(&pixels)?;
        Ok(writer.finish()?)
    }
}
