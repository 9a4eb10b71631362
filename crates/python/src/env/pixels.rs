//! The pixel observation: a picture of the board, and below it perhaps a strip of lamps.

use masmorra_core::Grid;

use super::layout::Layout;

/// The height of the strip of lamps, in pixels.
pub(super) const LAMP_ROWS: usize = 8;
const LAMP_COLOURS: [[u8; 3]; 4] = [[255, 255, 255], [240, 86, 79], [90, 169, 255], [255, 207, 77]];

/// Writes the observation over zeros, as RGB.
pub(super) fn observe(picture: &Grid<u32>, lamps: Option<[bool; 4]>, layout: &Layout, out: &mut [u8]) {
    let width = layout.shape[1];
    let strip_height = if lamps.is_some() { LAMP_ROWS } else { 0 };
    let (board, strip) = out.split_at_mut(3 * width * (layout.shape[0] - strip_height));
    copy_picture(picture, width, layout.bottom_aligned, board);
    if let Some(lamps) = lamps {
        draw_lamps(lamps, width, strip);
    }
}

/// Crops a picture that does not fit: under `uci` the drawn part of a mine can reach one cell past its edge.
fn copy_picture(picture: &Grid<u32>, width: usize, bottom_aligned: bool, out: &mut [u8]) {
    let out_rows = out.chunks_exact_mut(3 * width);
    let copy_row = |(out_row, row): (&mut [u8], &[u32])| {
        for (rgb, pixel) in out_row.chunks_exact_mut(3).zip(row) {
            rgb.copy_from_slice(&pixel.to_be_bytes()[1..]);
        }
    };
    if bottom_aligned {
        out_rows.rev().zip(picture.rows().rev()).for_each(copy_row);
    } else {
        out_rows.zip(picture.rows()).for_each(copy_row);
    }
}

fn draw_lamps(lamps: [bool; 4], width: usize, out: &mut [u8]) {
    for (index, rgb) in out.chunks_exact_mut(3).enumerate() {
        let x = index % width;
        let lamp = x * lamps.len() / width;
        if lamps[lamp] {
            rgb.copy_from_slice(&LAMP_COLOURS[lamp]);
        }
    }
}
