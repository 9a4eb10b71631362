//! Pixels to draw on. Everything is clipped to them.

use masmorra_core::{Grid, Pos, Size};
use masmorra_layout::Rect;

pub(crate) struct Surface<'a> {
    pixels: &'a mut [u32],
    size: Size,
    /// While set, what is drawn is at half brightness, which is far cheaper than going over it again.
    pub(crate) dimming: bool,
}

impl<'a> Surface<'a> {
    pub(crate) fn new(pixels: &'a mut [u32], size: Size) -> Self {
        assert_eq!(pixels.len(), size.area(), "one pixel for each of {size}");
        Self { pixels, size, dimming: false }
    }

    pub(crate) fn fill(&mut self, area: Rect, colour: u32) {
        let colour = self.shown(colour);
        for (_, row) in self.rows(area) {
            row.fill(colour);
        }
    }

    /// Replaces each pixel of `area`, given its place and its colour.
    pub(crate) fn recolour(&mut self, area: Rect, colour: impl Fn(Pos, u32) -> u32) {
        for (start, row) in self.rows(area) {
            for (x, pixel) in (start.x..).zip(row) {
                *pixel = colour(Pos::new(x, start.y), *pixel);
            }
        }
    }

    pub(crate) fn pixels(&mut self) -> &mut [u32] {
        self.pixels
    }

    fn shown(&self, colour: u32) -> u32 {
        if self.dimming { dimmed(colour) } else { colour }
    }

    /// Draws a line this thick around `area`, with its corners cut.
    pub(crate) fn outline(&mut self, area: Rect, thickness: i32, colour: u32) {
        let Rect { x, y, width, height } = area;
        for top in [y - thickness, y + height] {
            self.fill(Rect::new(x, top, width, thickness), colour);
        }
        for left in [x - thickness, x + width] {
            self.fill(Rect::new(left, y, thickness, height), colour);
        }
    }

    /// Lights these pixels of a pattern of this size, unless the pattern would cross the edge.
    pub(crate) fn plot(&mut self, lit: &[Pos], pattern: Size, to: Pos, scale: i32, colour: u32) {
        if !self.holds(to, Size::new(pattern.width * scale, pattern.height * scale)) {
            return;
        }
        let colour = self.shown(colour);
        for pos in lit {
            for down in 0..scale {
                let start = self.size.index(Pos::new(to.x + pos.x * scale, to.y + pos.y * scale + down));
                self.pixels[start..start + scale as usize].fill(colour);
            }
        }
    }

    /// Copies the part `source` of a sheet to `to`, leaving out its clear pixels.
    pub(crate) fn blit(&mut self, sheet: &Grid<u32>, source: Rect, to: Pos, scale: i32) {
        match source.width {
            _ if self.dimming => self.blit_dimmed(sheet, source, to, scale),
            8 if scale == 1 && self.holds(to, source.size()) => self.blit_whole::<8>(sheet, source, to),
            16 if scale == 1 && self.holds(to, source.size()) => self.blit_whole::<16>(sheet, source, to),
            24 if scale == 1 && self.holds(to, source.size()) => self.blit_whole::<24>(sheet, source, to),
            _ => self.blit_clipped(sheet, source, to, scale),
        }
    }

    /// The usual case, a thousand times a frame: with no clipping and a constant width, it vectorises.
    fn blit_whole<const WIDTH: usize>(&mut self, sheet: &Grid<u32>, source: Rect, to: Pos) {
        let mut from = sheet.size().index(source.corner());
        let mut start = self.size.index(to);
        for _ in 0..source.height {
            let line: [u32; WIDTH] = std::array::from_fn(|x| sheet.cells()[from..from + WIDTH][x]);
            self.pixels[start..start + WIDTH].iter_mut().zip(&line).for_each(cover);
            from += sheet.size().width as usize;
            start += self.size.width as usize;
        }
    }

    fn blit_clipped(&mut self, sheet: &Grid<u32>, source: Rect, to: Pos, scale: i32) {
        for (start, row) in self.rows(Rect::new(to.x, to.y, source.width * scale, source.height * scale)) {
            let (across, down) = (start.x - to.x, start.y - to.y);
            let line = &sheet.cells()[sheet.size().index(Pos::new(source.x, source.y + down / scale))..];
            if scale == 1 {
                row.iter_mut().zip(&line[across as usize..]).for_each(cover);
            } else {
                row.iter_mut().zip((across..).map(|x| &line[(x / scale) as usize])).for_each(cover);
            }
        }
    }

    fn blit_dimmed(&mut self, sheet: &Grid<u32>, source: Rect, to: Pos, scale: i32) {
        self.recolour(Rect::new(to.x, to.y, source.width * scale, source.height * scale), |pos, under| {
            let from = Pos::new(source.x + (pos.x - to.x) / scale, source.y + (pos.y - to.y) / scale);
            sheet.get(from).filter(|&colour| colour != 0).map_or(under, dimmed)
        });
    }

    fn holds(&self, corner: Pos, size: Size) -> bool {
        self.size.contains(corner)
            && self.size.contains(Pos::new(corner.x + size.width - 1, corner.y + size.height - 1))
    }

    /// Enlarges an opaque picture into `area`, which must lie wholly on this surface.
    pub(crate) fn enlarge(&mut self, small: Surface, area: Rect, scale: i32) {
        if self.dimming {
            for pixel in &mut *small.pixels {
                *pixel = dimmed(*pixel);
            }
        }
        let width = area.width as usize;
        for (y, line) in
            (area.y..).step_by(scale as usize).zip(small.pixels.chunks(small.size.width.max(1) as usize))
        {
            let start = self.size.index(Pos::new(area.x, y));
            let row = &mut self.pixels[start..start + width];
            // With the scale as a constant the compiler unrolls the fill, which is most of a frame's work.
            match scale {
                1 => row.copy_from_slice(line),
                2 => stretch::<2>(line, row),
                3 => stretch::<3>(line, row),
                4 => stretch::<4>(line, row),
                5 => stretch::<5>(line, row),
                _ => {
                    for (block, &colour) in row.chunks_exact_mut(scale as usize).zip(line) {
                        block.fill(colour);
                    }
                }
            }
            for copy in 1..scale as usize {
                self.pixels.copy_within(start..start + width, start + copy * self.size.width as usize);
            }
        }
    }

    /// The rows of `area` that lie on the surface, each with the place of its first pixel.
    fn rows(&mut self, area: Rect) -> impl Iterator<Item = (Pos, &mut [u32])> {
        let Size { width, height } = self.size;
        let (left, right) = (area.x.clamp(0, width), (area.x + area.width).clamp(0, width));
        let (top, bottom) = (area.y.clamp(0, height), (area.y + area.height).clamp(0, height));
        let rows = self.pixels[(top * width) as usize..].chunks_mut(width.max(1) as usize);
        let count = if left < right { bottom - top } else { 0 };
        (top..top + count)
            .zip(rows)
            .map(move |(y, row)| (Pos::new(left, y), &mut row[left as usize..right as usize]))
    }
}

fn dimmed(colour: u32) -> u32 {
    ((colour >> 1) & 0x007f_7f7f) | 0xff00_0000
}

fn stretch<const SCALE: usize>(line: &[u32], row: &mut [u32]) {
    let (blocks, _) = row.as_chunks_mut();
    for (block, &colour) in blocks.iter_mut().zip(line) {
        *block = [colour; SCALE];
    }
}

/// Puts a sheet's pixel, which is opaque or 0, over another, without a branch.
fn cover((pixel, &colour): (&mut u32, &u32)) {
    let opaque_mask = (colour as i32 >> 31) as u32;
    *pixel = (*pixel & !opaque_mask) | colour;
}

/// The parts of `area` around `hole`, with no overlap, for work that the hole's contents would cover anyway.
pub(crate) fn around(area: Rect, hole: Rect) -> [Rect; 4] {
    let top = hole.y.max(area.y);
    let right = hole.right();
    let bottom = hole.bottom().max(top);
    [
        Rect::new(area.x, area.y, area.width, top - area.y),
        Rect::new(area.x, top, hole.x - area.x, bottom - top),
        Rect::new(right, top, area.x + area.width - right, bottom - top),
        Rect::new(area.x, bottom, area.width, area.y + area.height - bottom),
    ]
}
