//! What the scripts need to place the board, and its pixels.

use masmorra_canvas::Canvas;
use masmorra_core::{Pos, Size};
use masmorra_scene::{Board, BoardKind, Sprite};
use maud::html;
use wasm_bindgen::prelude::wasm_bindgen;

/// A board's shape, in cells.
#[wasm_bindgen]
#[derive(Clone, Copy)]
#[allow(missing_docs)]
pub struct Shape {
    pub columns: i32,
    pub rows: i32,
    /// A cell's side, in the sprites' pixels.
    pub side: i32,
    /// The middle of what the camera should keep in view.
    #[wasm_bindgen(js_name = focusX)]
    pub focus_x: f32,
    #[wasm_bindgen(js_name = focusY)]
    pub focus_y: f32,
    /// Whether its cells have letters and numbers.
    #[wasm_bindgen(js_name = hasRooms)]
    pub has_rooms: bool,
}

/// Pixels in the module's memory: red, green, blue and alpha. They last until the next are painted.
#[wasm_bindgen]
#[derive(Clone, Copy)]
#[allow(missing_docs)]
pub struct Pixels {
    pub address: usize,
    pub width: i32,
    pub height: i32,
}

impl Shape {
    pub(crate) fn of(board: &Board) -> Self {
        let focus = board.focus;
        Self {
            columns: board.size.width,
            rows: board.size.height,
            side: masmorra_canvas::cell_side(board),
            focus_x: focus.cell.x as f32 + focus.offset[0] + 0.5,
            focus_y: focus.cell.y as f32 + focus.offset[1] + 0.5,
            has_rooms: board.kind != BoardKind::Field,
        }
    }
}

#[derive(Default)]
pub(crate) struct Painter {
    canvas: Canvas,
    pixels: Vec<u32>,
}

impl Painter {
    pub(crate) fn board(&mut self, board: &Board, corner: Pos, size: Size) -> Pixels {
        let painted = self.canvas.draw_part(board, corner, size);
        as_rgba(painted, size, &mut self.pixels)
    }

    pub(crate) fn icon(&mut self, sprite: Sprite) -> Pixels {
        let icon = self.canvas.draw_icon(sprite);
        as_rgba(icon.cells(), icon.size(), &mut self.pixels)
    }
}

fn as_rgba(argb: &[u32], size: Size, out: &mut Vec<u32>) -> Pixels {
    out.clear();
    out.extend(argb.iter().map(|pixel| pixel.swap_bytes().rotate_right(8)));
    Pixels { address: out.as_ptr().addr(), width: size.width, height: size.height }
}

/// The writing on and around these cells of a board of rooms. Each piece says in which cell it belongs.
pub(crate) fn writing(board: &Board, first: Pos, last: Pos, has_captions: bool) -> String {
    let is_within = |pos: &Pos| (first.x..=last.x).contains(&pos.x) && (first.y..=last.y).contains(&pos.y);
    let markup = html! {
        @for x in first.x..=last.x { span.column data-x=(x) { (Pos::new(x, 0).column_name()) } }
        @for y in first.y..=last.y { span.row data-y=(y) { (board.row_label(y)) } }
        @for (pos, lines) in board.captions.iter().filter(|(pos, _)| has_captions && is_within(pos)) {
            span.caption data-x=(pos.x) data-y=(pos.y) {
                @for (ink, line) in lines { span class=(ink) { (line) } }
            }
        }
    };
    markup.into_string()
}
