//! Where a page's character cells lie in a picture.

use masmorra_core::{Pos, Size};
use masmorra_layout::{Page, Rect, Run, Shape};

use crate::font::CHARACTER;

/// How far the footer reaches above its rows, in the font's pixels, to give its buttons a margin.
const FOOTER_MARGIN: i32 = 2;

/// The character cells of a picture.
#[derive(Clone, Copy)]
pub(crate) struct TextGrid {
    pub(crate) picture: Size,
    /// How many of the picture's pixels go to each of the font's.
    pub(crate) scale: i32,
    /// One cell, in the picture's pixels.
    pub(crate) cell: Size,
    /// Columns and rows.
    pub(crate) size: Size,
}

impl TextGrid {
    /// At the greatest scale at which every screen fits, in landscape or in portrait.
    pub(crate) fn new(picture: Size) -> Self {
        let scale_for = |page: Size| {
            let across = picture.width / (page.width * CHARACTER.width);
            let down = picture.height / (page.height * CHARACTER.height);
            across.min(down)
        };
        let scale = scale_for(Page::MIN_LANDSCAPE).max(scale_for(Page::MIN_PORTRAIT));
        Self::at_scale(picture, scale.max(1))
    }

    pub(crate) fn at_scale(picture: Size, scale: i32) -> Self {
        let cell = Size::new(CHARACTER.width * scale, CHARACTER.height * scale);
        Self {
            picture,
            scale,
            cell,
            size: Size::new(picture.width / cell.width, picture.height / cell.height),
        }
    }

    pub(crate) fn to_pixels(self, cells: Rect) -> Rect {
        in_font_pixels(cells).scaled(self.scale)
    }

    /// The cells that any of these pixels lie in.
    pub(crate) fn cells_under(self, pixels: Rect) -> Rect {
        let Size { width, height } = self.cell;
        let first = Pos::new(pixels.x.div_euclid(width), pixels.y.div_euclid(height));
        let last = Pos::new((pixels.right() - 1).div_euclid(width), (pixels.bottom() - 1).div_euclid(height));
        Rect::new(first.x, first.y, last.x - first.x + 1, last.y - first.y + 1)
    }

    /// Where a run that is not a dialog's goes, in the font's pixels. The pixels below the last whole row go to
    /// the footer, and the message makes way for the footer's margin.
    pub(crate) fn place_of(self, run: &Run, page: &Page) -> Rect {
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
    pub(crate) fn bands(self, page: &Page) -> [Rect; 2] {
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

pub(crate) fn in_font_pixels(cells: Rect) -> Rect {
    let Size { width, height } = CHARACTER;
    Rect::new(cells.x * width, cells.y * height, cells.width * width, cells.height * height)
}
