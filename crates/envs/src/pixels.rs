//! The pixel observation: a picture of the board, as RGB. Only the cells that change are drawn, and those are
//! copied from earlier pictures where they can be.

use std::cell::RefCell;

use masmorra_canvas::{Canvas, cell_side};
use masmorra_core::{Pos, Size};
use masmorra_scene::{Board, BoardKind};
use rustc_hash::FxHashMap;

/// A thread keeps at most so many bytes of tiles. Then it forgets them all.
const MAX_TILE_BYTES: usize = 32 << 20;
/// The key of a cell that lies outside the board.
const BLACK: u64 = 0;

thread_local! {
    /// It only saves time: no picture depends on what it holds.
    static PAINTER: RefCell<Painter> = RefCell::default();
}

/// One episode's picture.
#[derive(Default)]
pub(crate) struct Picture {
    /// The [key](Canvas::cell_keys) of each cell as it was last drawn.
    keys: Vec<u64>,
}

#[derive(Default)]
struct Painter {
    canvas: Canvas,
    /// The keys of the board that is being drawn.
    keys: Vec<u64>,
    /// The pixels of cells that have been drawn, one after another.
    tiles: Vec<u8>,
    /// Where each key's tile begins.
    places: FxHashMap<u64, usize>,
}

impl Picture {
    /// Brings `out`, which is `width` pixels across, up to date. A smaller board lies in the corner of its first
    /// cell. A larger one is cropped: under `uci` the drawn part of a mine can reach one cell past its edge.
    pub(crate) fn draw(&mut self, board: &Board, width: usize, out: &mut [u8]) {
        let side = cell_side(board) as usize;
        let cells = Size::new((width / side) as i32, (out.len() / (3 * width * side)) as i32);
        let is_upwards = board.kind == BoardKind::Rooms { upwards: true };
        let first_row = if is_upwards { board.size.height - cells.height } else { 0 };
        self.keys.resize(cells.area(), BLACK);
        PAINTER.with_borrow_mut(|painter| {
            painter.canvas.cell_keys(board, &mut painter.keys);
            if painter.tiles.len() > MAX_TILE_BYTES {
                painter.tiles.clear();
                painter.places.clear();
            }
            for (pos, drawn) in cells.cells().zip(&mut self.keys) {
                let cell = Pos::new(pos.x, first_row + pos.y);
                let key =
                    if board.size.contains(cell) { painter.keys[board.size.index(cell)] } else { BLACK };
                if std::mem::replace(drawn, key) == key {
                    continue;
                }
                let corner = 3 * side * (pos.y as usize * width + pos.x as usize);
                let rows = out[corner..].chunks_mut(3 * width).map(|row| &mut row[..3 * side]);
                if key == BLACK {
                    rows.take(side).for_each(|row| row.fill(0));
                } else {
                    painter
                        .tile(board, cell)
                        .chunks_exact(3 * side)
                        .zip(rows)
                        .for_each(|(from, to)| copy_row(from, to));
                }
            }
        });
    }
}

impl Painter {
    fn tile(&mut self, board: &Board, cell: Pos) -> &[u8] {
        let key = self.keys[board.size.index(cell)];
        let place = match self.places.get(&key) {
            Some(&place) => place,
            None => {
                self.paint_new_tiles(board);
                self.places[&key]
            }
        };
        &self.tiles[place..][..3 * cell_side(board).pow(2) as usize]
    }

    /// Paints the rectangle that holds every cell with no tile yet, and cuts those out.
    fn paint_new_tiles(&mut self, board: &Board) {
        let keyed = || board.size.cells().zip(&self.keys);
        let mut first = Pos::new(board.size.width, board.size.height);
        let mut last = Pos::default();
        for (cell, _) in keyed().filter(|(_, key)| !self.places.contains_key(key)) {
            // A margin of one cell, since the canvas leaves out a sprite whose own cell is not in view.
            first = Pos::new(first.x.min(cell.x - 1), first.y.min(cell.y - 1));
            last = Pos::new(last.x.max(cell.x + 1), last.y.max(cell.y + 1));
        }
        let side = cell_side(board);
        let part = Size::new(side * (last.x - first.x + 1), side * (last.y - first.y + 1));
        let pixels = self.canvas.draw_part(board, Pos::new(side * first.x, side * first.y), part);
        for (cell, &key) in keyed() {
            self.places.entry(key).or_insert_with(|| {
                let place = self.tiles.len();
                let corner = part.index(Pos::new(side * (cell.x - first.x), side * (cell.y - first.y)));
                for row in pixels[corner..].chunks(part.width as usize).take(side as usize) {
                    self.tiles.extend(row[..side as usize].iter().copied().flat_map(masmorra_canvas::rgb));
                }
                place
            });
        }
    }
}

/// A row of a room is copied at a fixed length, which is much quicker than a call for so few bytes.
#[inline(always)]
fn copy_row(from: &[u8], to: &mut [u8]) {
    const ROOM_ROW: usize = 3 * 24;
    match (<&[u8; ROOM_ROW]>::try_from(from), <&mut [u8; ROOM_ROW]>::try_from(&mut *to)) {
        (Ok(from), Ok(to)) => *to = *from,
        _ => to.copy_from_slice(from),
    }
}

#[cfg(test)]
mod tests {
    use masmorra_app::{solong, wumpus};
    use masmorra_core::{Game, Rng};
    use masmorra_solong::SoLong;
    use masmorra_wumpus::{Recipe, Wumpus};

    use super::*;

    /// Plays games at random, and compares one picture of them all with each board as the canvas paints it.
    fn check<G: Game>(setups: impl Iterator<Item = G::Setup>, board: impl Fn(&G) -> Board) {
        let mut canvas = Canvas::default();
        let mut picture = Picture::default();
        let mut out = Vec::new();
        let mut rng = Rng::new(1);
        for setup in setups {
            let mut game = G::new(&setup);
            for _ in 0..30 {
                let board = board(&game);
                let painted = canvas.draw_board(&board);
                out.resize(3 * painted.size().area(), 0);
                picture.draw(&board, painted.size().width as usize, &mut out);
                let expected =
                    painted.cells().iter().flat_map(|pixel| pixel.to_be_bytes().into_iter().skip(1));
                assert!(expected.eq(out.iter().copied()), "{setup}");
                let Some(action) = rng.pick(&game.legal_actions()) else { break };
                game.play(action, drop).unwrap();
            }
        }
    }

    #[test]
    fn a_picture_equals_the_painted_board() {
        for recipe in ["5x4 pits=1 wumpuses=2 gold=6", "4x4 classic"] {
            let recipe: Recipe = recipe.parse().unwrap();
            let setups = (0..20).map(|index| recipe.generate(1, index).unwrap());
            check(setups, |game: &Wumpus| wumpus::known_board(game.view()));
        }
        let recipe = masmorra_solong::Recipe::new(Size::new(9, 7), 1, 2).unwrap();
        check::<SoLong>((0..10).map(|index| recipe.generate(1, index)), solong::observed_board);
    }
}
