//! Draws a [`Scene`] as pixels, for a window or a picture file. Every scale is a whole number, so pixels
//! stay crisp at any size.
//!
//! This crate is a part of masmorra's programs. Its interface may change in any release.

mod board;
mod chart;
mod controls;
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
use masmorra_layout::{Highlight, Mouse, Page, Rect, Run, Shape, step_at};
use masmorra_scene::{Board, Input, Scene, Sprite};

use crate::board::BoardView;
use crate::controls::Painter;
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
/// The footer reaches so many of the font's pixels above its rows, to give its buttons a margin.
const FOOTER_MARGIN: i32 = 2;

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
        self.draw_with_mouse(scene, &Mouse::default(), pixels, size);
    }

    /// The same, with the control that is under the mouse lit up.
    pub fn draw_with_mouse(&mut self, scene: &Scene, mouse: &Mouse, pixels: &mut [u32], size: Size) {
        self.draw_on(TextGrid::new(size), scene, mouse, pixels);
    }

    /// Paints a whole board with no text around it: 16 pixels to a cell of a field, and 24 to a room.
    pub fn draw_board(&mut self, board: &Board) -> Grid<u32> {
        let view = BoardView::bare(board);
        let mut pixels = vec![0; view.area.size().area()];
        view.draw(board, &mut Surface::new(&mut pixels, view.area.size()), self);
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
            view.draw(board, &mut surface, self);
        }
        self.draw_page(&page, grid, mouse, &mut surface);
        self.last = Some(Layout { grid, page, board });
    }

    fn draw_page(&mut self, page: &Page, grid: TextGrid, mouse: &Mouse, surface: &mut Surface) {
        surface.dimming = false;
        for band in grid.bands(page) {
            surface.fill(band, PANEL);
        }
        let mut painter =
            Painter { surface, font: &mut self.font, sprites: &self.sprites, scale: grid.scale };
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
        let Layout { grid, page, board } = self.last.as_ref()?;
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
        if page.dialog.is_some() {
            return None;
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
        in_font_pixels(cells).scaled(self.scale)
    }

    /// The cells that any of these pixels lie in.
    fn cells_under(self, pixels: Rect) -> Rect {
        let Size { width, height } = self.cell;
        let first = Pos::new(pixels.x.div_euclid(width), pixels.y.div_euclid(height));
        let last = Pos::new((pixels.right() - 1).div_euclid(width), (pixels.bottom() - 1).div_euclid(height));
        Rect::new(first.x, first.y, last.x - first.x + 1, last.y - first.y + 1)
    }

    /// Where a run that is not a dialog's goes, in the font's pixels. The pixels below the last whole row go to
    /// the footer, and the message makes way for the footer's margin.
    fn place_of(self, run: &Run, page: &Page) -> Rect {
        let place = in_font_pixels(run.area);
        if page.footer.contains(run.area.corner()) {
            let spare_height = self.picture.height % self.cell.height / self.scale;
            // Plain words line up with the buttons' labels, which are a pixel higher than their row.
            let lift = i32::from(matches!(run.shape, Shape::Characters(..)));
            place.shifted(0, (spare_height - FOOTER_MARGIN) / 2 - lift)
        } else if page.message.contains(run.area.corner()) {
            place.shifted(0, -FOOTER_MARGIN - 1)
        } else {
            place
        }
    }

    /// The header and the footer, out to the picture's edges.
    fn bands(self, page: &Page) -> [Rect; 2] {
        let footer_top = if page.footer.height == 0 || page.dialog.is_some() {
            self.picture.height
        } else {
            self.to_pixels(page.footer).y - FOOTER_MARGIN * self.scale
        };
        [
            Rect::new(0, 0, self.picture.width, page.header.height * self.cell.height + self.scale),
            Rect::new(0, footer_top, self.picture.width, self.picture.height - footer_top),
        ]
    }
}

fn in_font_pixels(cells: Rect) -> Rect {
    let Size { width, height } = CHARACTER;
    Rect::new(cells.x * width, cells.y * height, cells.width * width, cells.height * height)
}
