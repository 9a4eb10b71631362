//! A board's pixels, as a page's canvas takes them.

use masmorra_canvas::Canvas;
use masmorra_scene::Board;

/// The whole board as red, green, blue and alpha, in reading order.
pub(crate) fn rgba(board: &Board, canvas: &mut Canvas) -> Vec<u8> {
    canvas.draw_board(board).cells().iter().flat_map(|argb| (argb << 8 | 0xff).to_be_bytes()).collect()
}
