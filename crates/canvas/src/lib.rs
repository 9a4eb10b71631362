//! Draws a [`Scene`] as pixels, for a window or a picture file. Every scale is a whole number, so pixels
//! stay crisp at any size.
//!
//! This crate is a part of masmorra's programs. Its interface may change in any release.

mod board;
mod cell_keys;
mod chart;
mod controls;
mod export;
mod font;
mod light;
mod painter;
mod palette;
mod parts;
mod piece;
mod resources;
mod sprites;
mod surface;
mod text_grid;
mod tile_sheet;
mod trail;
mod xpm;

use masmorra_core::{Grid, Pos, Size};
use masmorra_layout::{Highlight, Mouse, Page, Rect, Shape, step_at};
use masmorra_scene::{Board, Input, Scene, Spot, Sprite};

use crate::board::BoardView;
pub use crate::board::cell_side;
pub use crate::export::{GIF_SIZE, PICTURE_SIZE, rgb, write_gif, write_png};
use crate::font::CHARACTER;
use crate::painter::Painter;
use crate::palette::{BACKGROUND, PANEL};
use crate::resources::Resources;
use crate::sprites::TILE;
use crate::surface::{Surface, around};
use crate::text_grid::{TextGrid, in_font_pixels};
pub use crate::tile_sheet::TileSheet;
pub use crate::trail::write_trail_png;

/// The sprites and the font, and where things were in the last picture.
#[derive(Default)]
pub struct Canvas {
    resources: Resources,
    last: Option<Layout>,
}

/// Where a scene's parts lie in a picture.
struct Layout {
    grid: TextGrid,
    page: Page,
    board: Option<BoardView>,
}

impl Canvas {
    /// The most cells of a board that a picture of this size can show.
    pub fn reach(picture: Size) -> Size {
        let cell = TILE * board::least_zoom(TextGrid::new(picture).scale);
        Size::new(picture.width / cell, picture.height / cell)
    }

    /// Paints every pixel, as `0xffRRGGBB`, in reading order. The control under the mouse, if there is one, is lit.
    ///
    /// # Panics
    /// If there is not exactly one pixel for each of `size`.
    pub fn draw(&mut self, scene: &Scene, mouse: Option<&Mouse>, pixels: &mut [u32], size: Size) {
        self.draw_on(TextGrid::new(size), scene, mouse.unwrap_or(&Mouse::default()), pixels);
    }

    /// Paints a whole board with no text around it: 16 pixels to a cell of a field, and 24 to a room.
    pub fn draw_board(&mut self, board: &Board) -> Grid<u32> {
        let view = BoardView::bare(board);
        let mut pixels = vec![0; view.area.size().area()];
        view.draw(board, &mut Surface::new(&mut pixels, view.area.size()), &mut self.resources);
        Grid::from_cells(view.area.size(), pixels)
    }

    fn draw_on(&mut self, grid: TextGrid, scene: &Scene, mouse: &Mouse, pixels: &mut [u32]) {
        let size = grid.picture;
        let mut page = Page::new(scene, grid.size);
        let board = scene.board.as_ref().map(|board| BoardView::new(board, grid.to_pixels(page.board), grid));
        let shown_board = scene.board.as_ref().zip(board.as_ref());
        if let Some((board, view)) = shown_board {
            page.keep_dialog_clear_of(grid.cells_under(view.area_of(board.focus.cell)), scene);
        }
        let mut surface = Surface::new(pixels, size);
        // A board whose result is on show stays bright.
        surface.dimming = page.dialog.as_ref().is_some_and(|dialog| !dialog.is_clear_of_focus);

        let board_area = board.as_ref().map(|view| view.area).unwrap_or_default();
        for part in around(Rect::new(0, 0, size.width, size.height), board_area) {
            surface.fill(part, BACKGROUND);
        }
        if let Some((board, view)) = shown_board {
            view.draw(board, &mut surface, &mut self.resources);
        }
        self.draw_page(&page, grid, mouse, &mut surface);
        self.last = Some(Layout { grid, page, board });
    }

    fn draw_page(&mut self, page: &Page, grid: TextGrid, mouse: &Mouse, surface: &mut Surface) {
        surface.dimming = false;
        for band in grid.bands(page) {
            surface.fill(band, PANEL);
        }
        let mut painter = Painter {
            surface,
            font: &mut self.resources.font,
            sprites: &self.resources.sprites,
            scale: grid.scale,
        };
        let is_covered = page.dialog.is_some();
        painter.surface.dimming = is_covered;
        if let Some(panel) = page.panel {
            painter.panel(in_font_pixels(panel).inset(0, CHARACTER.height / 3));
        }
        for run in &page.runs {
            painter.surface.dimming = is_covered && !page.header.contains(run.area.corner());
            let highlight = if is_covered { Highlight::None } else { mouse.highlight(run) };
            painter.run(run, grid.place_of(run, page), highlight);
        }
        if let Some(dialog) = &page.dialog {
            painter.surface.dimming = false;
            painter.dialog(in_font_pixels(dialog.frame).inset(3, 3), dialog.kind);
            for run in &dialog.runs {
                painter.run(run, in_font_pixels(run.area), mouse.highlight(run));
            }
        }
    }

    /// What a click on this pixel of the last picture means.
    pub fn click(&self, pixel: Pos) -> Option<Input> {
        let Layout { grid, page, .. } = self.last.as_ref()?;
        for run in page.controls() {
            let place =
                if page.dialog.is_some() { in_font_pixels(run.area) } else { grid.place_of(run, page) };
            let area = place.scaled(grid.scale);
            if area.contains(pixel) {
                return match &run.shape {
                    Shape::Chart(chart) => step_at(chart, pixel.x - area.x, area.width).map(Input::Seek),
                    _ => run.click.clone(),
                };
            }
        }
        self.spot(pixel).map(|spot| Input::Click(spot.cell))
    }

    /// Where on the board of the last picture this pixel is, unless a dialog covers that.
    pub fn spot(&self, pixel: Pos) -> Option<Spot> {
        let Layout { page, board, .. } = self.last.as_ref()?;
        if page.dialog.is_some() {
            return None;
        }
        board.as_ref()?.spot_at(pixel)
    }

    /// The program's icon: its side in pixels, and its RGBA bytes.
    pub fn icon(&self) -> (u32, Vec<u8>) {
        const SCALE: i32 = 4;
        let size = Size::new(TILE * SCALE, TILE * SCALE);
        let mut pixels = vec![0; size.area()];
        self.resources.sprites.draw(
            Sprite::Triforce(2),
            &mut Surface::new(&mut pixels, size),
            Rect::new(0, 0, size.width, size.height),
            SCALE,
        );
        (size.width as u32, pixels.iter().flat_map(|pixel| pixel.rotate_left(8).to_be_bytes()).collect())
    }
}
