//! Pixels to draw on. Everything is clipped to them.

use masmorra_app::Rect;
use masmorra_core::{Grid, Pos, Size};

pub(crate) struct Surface<'a> {
    pixels: &'a mut [u32],
    size: Size,
}

impl<'a> Surface<'a> {
    pub(crate) fn new(pixels: &'a mut [u32], size: Size) -> Self {
        assert_eq!(pixels.len(), size.area(), "one pixel for each of {size}");
        Self { pixels, size }
    }

    pub(crate) fn fill(&mut self, area: Rect, colour: u32) {
        self.rows(area).for_each(|(_, row)| row.fill(colour));
    }

    pub(crate) fn darken(&mut self, area: Rect) {
        for (_, row) in self.rows(area) {
            row.iter_mut().for_each(|pixel| *pixel = *pixel >> 1 & 0x007f_7f7f | 0xff00_0000);
        }
    }

    /// Copies the part `source` of a sheet to `to`, leaving out its clear pixels.
    pub(crate) fn blit(&mut self, sheet: &Grid<u32>, source: Rect, to: Pos, scale: i32) {
        for (start, row) in self.rows(Rect::new(to.x, to.y, source.width * scale, source.height * scale)) {
            let (across, down) = (start.x - to.x, start.y - to.y);
            let line = &sheet.cells()[sheet.size().index(Pos::new(source.x, source.y + down / scale))..];
            let over =
                |(pixel, &colour): (&mut u32, &u32)| *pixel = if colour == 0 { *pixel } else { colour };
            if scale == 1 {
                row.iter_mut().zip(&line[across as usize..]).for_each(over);
            } else {
                row.iter_mut().zip((across..).map(|x| &line[(x / scale) as usize])).for_each(over);
            }
        }
    }

    /// Enlarges an opaque picture into `area`, which must lie wholly on this surface.
    pub(crate) fn enlarge(&mut self, small: &Surface, area: Rect, scale: i32) {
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
                _ => row
                    .chunks_exact_mut(scale as usize)
                    .zip(line)
                    .for_each(|(block, &colour)| block.fill(colour)),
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

fn stretch<const SCALE: usize>(line: &[u32], row: &mut [u32]) {
    row.as_chunks_mut().0.iter_mut().zip(line).for_each(|(block, &colour)| *block = [colour; SCALE]);
}
