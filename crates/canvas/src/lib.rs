//! Draws a [`Scene`] as pixels, for a window or a picture file. Every scale is a whole number, so pixels
//! stay crisp at any size.
//!
//! This crate is a part of masmorra's programs. Its interface may change in any release.

mod board;
mod chart;
mod export;
mod font;
mod light;
mod parts;
mod piece;
mod sprites;
mod surface;
mod trail;
mod xpm;

use masmorra_core::{Grid, Pos, Size};
use masmorra_layout::{Page, Rect, Run, Shape};
use masmorra_scene::{Board, Ink, Input, Scene, Sprite};

use crate::board::BoardView;
pub use crate::export::{PICTURE_SIZE, write_gif, write_png};
use crate::font::{CHARACTER, Font};
use crate::light::LightMap;
use crate::sprites::{Sprites, TILE};
use crate::surface::{Surface, around};
pub use crate::trail::write_trail_png;

const BACKGROUND: u32 = 0xff14_111f;
const PANEL: u32 = 0xff21_1c33;
const BORDER: u32 = 0xff45_3b63;
const GOLD: u32 = 0xffff_cf4d;

/// The sprites and the font, and where things were in the last picture.
pub struct Canvas {
    sprites: Sprites,
    font: Font,
    /// The board at one pixel to a sprite's pixel, before it is enlarged.
    scratch: Vec<u32>,
    light: LightMap,
    last: Option<Layout>,
}

/// Where a scene's parts lie in a picture.
struct Layout {
    grid: TextGrid,
    page: Page,
    board: Option<BoardView>,
}

/// The character cells of a picture.
#[derive(Clone, Copy)]
struct TextGrid {
    picture: Size,
    scale: i32,
    /// One cell, in the picture's pixels.
    cell: Size,
    /// Columns and rows.
    size: Size,
}

impl Default for Canvas {
    fn default() -> Self {
        Self {
            sprites: Sprites::load(),
            font: Font::default(),
            scratch: Vec::new(),
            light: LightMap::default(),
            last: None,
        }
    }
}

impl Canvas {
    /// The most cells of a board that a picture of this size can show.
    pub fn reach(picture: Size) -> Size {
        let cell = TILE * board::least_zoom(TextGrid::new(picture).scale);
        Size::new(picture.width / cell, picture.height / cell)
    }

    /// How many of a picture's pixels there is room for to each of the font's. The whole part is what is used.
    pub fn room(picture: Size) -> f32 {
        let fit = |page: Size| {
            let across = picture.width as f32 / (page.width * CHARACTER.width) as f32;
            across.min(picture.height as f32 / (page.height * CHARACTER.height) as f32)
        };
        fit(Page::SMALLEST_LANDSCAPE).max(fit(Page::SMALLEST_PORTRAIT))
    }

    /// Paints every pixel, as `0xffRRGGBB`, in reading order.
    ///
    /// # Panics
    /// If there is not exactly one pixel for each of `size`.
    pub fn draw(&mut self, scene: &Scene, pixels: &mut [u32], size: Size) {
        self.draw_on(TextGrid::new(size), scene, pixels);
    }

    /// Paints a whole board with no text around it: 16 pixels to a cell of a field, and 24 to a room.
    pub fn draw_board(&mut self, board: &Board) -> Grid<u32> {
        let view = BoardView::bare(board);
        let mut pixels = vec![0; view.area.size().area()];
        view.draw(board, &mut Surface::new(&mut pixels, view.area.size()), self);
        Grid::from_cells(view.area.size(), pixels)
    }

    fn draw_on(&mut self, grid: TextGrid, scene: &Scene, pixels: &mut [u32]) {
        let size = grid.picture;
        let page = Page::new(scene, grid.size);
        let board = scene.board.as_ref().map(|board| BoardView::new(board, grid.to_pixels(page.board), grid));
        let mut surface = Surface::new(pixels, size);
        surface.dimming = page.dialog.is_some();

        let board_area = board.as_ref().map(|view| view.area).unwrap_or_default();
        for part in around(Rect::new(0, 0, size.width, size.height), board_area) {
            surface.fill(part, BACKGROUND);
        }
        if let Some((board, view)) = scene.board.as_ref().zip(board.as_ref()) {
            view.draw(board, &mut surface, self);
        }
        if let Some(panel) = page.panel {
            draw_box(&mut surface, grid.to_pixels(panel).inset(0, grid.cell.height / 3), grid.scale, BORDER);
        }
        let in_band =
            |run: &Run| page.header.contains(run.area.corner()) || page.footer.contains(run.area.corner());
        surface.dimming = false;
        for band in grid.bands(&page) {
            surface.fill(band, PANEL);
        }
        for run in &page.runs {
            surface.dimming = page.dialog.is_some() && !in_band(run);
            self.draw_run(&mut surface, run, grid, page.footer);
        }
        surface.dimming = false;
        if let Some((frame, runs)) = &page.dialog {
            draw_box(&mut surface, grid.to_pixels(*frame), grid.scale, GOLD);
            for run in runs {
                self.draw_run(&mut surface, run, grid, page.footer);
            }
        }
        self.last = Some(Layout { grid, page, board });
    }

    /// What a click on this pixel of the last picture means.
    pub fn click(&self, pixel: Pos) -> Option<Input> {
        let Layout { grid, page, board } = self.last.as_ref()?;
        let on_page = page.click(grid.cell_at(pixel));
        if on_page.is_some() || page.dialog.is_some() {
            return on_page;
        }
        board.as_ref()?.cell_at(pixel).map(Input::Click)
    }

    /// The program's icon: its side in pixels, and its RGBA bytes.
    pub fn icon(&self) -> (u32, Vec<u8>) {
        const SCALE: i32 = 4;
        let size = Size::new(TILE * SCALE, TILE * SCALE);
        let mut pixels = vec![0; size.area()];
        self.sprites.draw(
            Sprite::Triforce(2),
            &mut Surface::new(&mut pixels, size),
            Rect::new(0, 0, size.width, size.height),
            SCALE,
        );
        (size.width as u32, pixels.iter().flat_map(|pixel| pixel.rotate_left(8).to_be_bytes()).collect())
    }

    fn draw_run(&mut self, surface: &mut Surface, run: &Run, grid: TextGrid, footer: Rect) {
        let mut area = grid.to_pixels(run.area);
        if footer.contains(run.area.corner()) {
            area.y += grid.spare_height() / 2;
        }
        match &run.shape {
            Shape::Icon(sprite) => self.sprites.draw_icon(*sprite, surface, area, grid.scale),
            Shape::Button(face) => {
                let inks = if run.click.is_some() { [Ink::Accent, Ink::Plain] } else { [Ink::Dim; 2] };
                for (text, ink) in face.characters().iter().zip(inks) {
                    self.font.draw(text, ink, surface, area.corner(), grid.scale);
                    area.x += text.chars().count() as i32 * grid.cell.width;
                }
            }
            Shape::Entry { is_chosen: true } => surface.fill(area, GOLD),
            Shape::Cursor { is_chosen: true } => {
                self.font.draw(">", Ink::Chosen, surface, area.corner(), grid.scale)
            }
            Shape::Entry { .. } | Shape::Cursor { .. } => {}
            Shape::Chart(plot) => chart::draw(plot, surface, area, grid.scale),
            Shape::Characters(ink, text) => {
                if *ink == Ink::Chosen {
                    surface.fill(area, GOLD);
                }
                self.font.draw(text, *ink, surface, Pos::new(area.x, area.y), grid.scale);
            }
        }
    }
}

impl TextGrid {
    fn new(picture: Size) -> Self {
        Self::at_scale(picture, (Canvas::room(picture) as i32).max(1))
    }

    fn at_scale(picture: Size, scale: i32) -> Self {
        let cell = Size::new(CHARACTER.width * scale, CHARACTER.height * scale);
        Self {
            picture,
            scale,
            cell,
            size: Size::new(picture.width / cell.width, picture.height / cell.height),
        }
    }

    fn to_pixels(self, cells: Rect) -> Rect {
        let Size { width, height } = self.cell;
        Rect::new(cells.x * width, cells.y * height, cells.width * width, cells.height * height)
    }

    fn cell_at(self, pixel: Pos) -> Pos {
        Pos::new(pixel.x / self.cell.width, (pixel.y / self.cell.height).min(self.size.height - 1))
    }

    /// The pixels below the last whole row, which go to the footer.
    fn spare_height(self) -> i32 {
        self.picture.height % self.cell.height
    }

    /// The header and the footer, out to the picture's edges.
    fn bands(self, page: &Page) -> [Rect; 2] {
        let footer_top =
            if page.footer.height == 0 { self.picture.height } else { self.to_pixels(page.footer).y };
        [
            Rect::new(0, 0, self.picture.width, page.header.height * self.cell.height + self.scale),
            Rect::new(0, footer_top, self.picture.width, self.picture.height - footer_top),
        ]
    }
}

/// A panel with a border one scaled pixel thick, whose corners are cut.
fn draw_box(surface: &mut Surface, area: Rect, scale: i32, border: u32) {
    surface.outline(area.inset(scale, scale), scale, border);
    surface.fill(area.inset(scale, scale), PANEL);
}
