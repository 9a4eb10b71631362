//! Where a map's cells lie in the game's picture, as two frames around one step show it.

use masmorra_core::{Pos, Size};
use masmorra_solong::Tile;

use super::board::Board;
use super::mask::{Mask, SummedArea};
use crate::display::{Picture, Rect, looks_different};

const MIN_CELL_SIDE: usize = 12;
/// A digit of a count changes fewer pixels than this.
const MIN_HERO_PIXELS: usize = 30;
/// A step changes less of the picture than this. More is another screen, or a camera that moves.
pub(super) const MAX_STEP_SHARE: f64 = 0.3;
/// The least [`Means::separation`] of a layout that does not fill the window.
const MIN_SEPARATION: f64 = 0.5;
/// A thing is drawn in a cell if at least one in this many of its pixels differs from the floor's.
const PIXELS_FOR_EACH_DRAWN: usize = 200;

/// The corner of the map, and the size of a cell, in pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Layout {
    left: usize,
    top: usize,
    cell_width: usize,
    cell_height: usize,
}

impl Layout {
    /// The layout of most games, whose window is just as large as the map, in square cells.
    pub(crate) fn filling(picture: &Picture, map: Size) -> Option<Self> {
        let layout = Self::stretched(picture.bounds(), map);
        let covered = (layout.cell_width * map.width as usize, layout.cell_width * map.height as usize);
        (covered == (picture.bounds().width, picture.bounds().height)).then_some(layout)
    }

    fn stretched(window: Rect, map: Size) -> Self {
        let cell_width = window.width / map.width as usize;
        Self { left: 0, top: 0, cell_width, cell_height: window.height / map.height as usize }
    }

    pub(crate) fn cell(self, pos: Pos) -> Rect {
        self.block(pos, pos)
    }

    /// Whether something is drawn on a cell. `floor` is a picture, and a cell that is empty in it.
    pub(crate) fn differs_from_floor(self, picture: &Picture, pos: Pos, floor: (&Picture, Pos)) -> bool {
        let cell = self.cell(pos);
        let pairs = picture.pixels_in(cell).zip(floor.0.pixels_in(self.cell(floor.1)));
        PIXELS_FOR_EACH_DRAWN * pairs.filter(|&(own, floor)| looks_different(own, floor)).count()
            >= cell.area()
    }

    /// The two cells and all that lie between and beside them, where a large sprite may reach.
    pub(super) fn around(self, one: Pos, other: Pos) -> Rect {
        let first = Pos::new((one.x.min(other.x) - 1).max(0), (one.y.min(other.y) - 1).max(0));
        self.block(first, Pos::new(one.x.max(other.x) + 1, one.y.max(other.y) + 1))
    }

    fn block(self, first: Pos, last: Pos) -> Rect {
        Rect {
            left: self.left + first.x as usize * self.cell_width,
            top: self.top + first.y as usize * self.cell_height,
            width: (last.x - first.x + 1) as usize * self.cell_width,
            height: (last.y - first.y + 1) as usize * self.cell_height,
        }
    }

    /// The layouts in square cells that fit into the window, an eighth of a cell apart.
    fn coarse(window: Rect, map: Size) -> impl Iterator<Item = Self> {
        let Self { cell_width, cell_height, .. } = Self::stretched(window, map);
        (MIN_CELL_SIDE..=cell_width.min(cell_height)).flat_map(move |side| {
            let offsets =
                move |length, cells| (0..=length - side * cells as usize).step_by((side / 8).max(2));
            offsets(window.height, map.height).flat_map(move |top| {
                offsets(window.width, map.width).map(move |left| Self {
                    left,
                    top,
                    cell_width: side,
                    cell_height: side,
                })
            })
        })
    }

    /// This layout, and those that lie between it and its neighbours among the [`coarse`](Self::coarse) ones.
    fn nearby(self) -> impl Iterator<Item = Self> {
        let reach = (self.cell_width / 8).max(2);
        let around = move |value: usize| value.saturating_sub(reach)..=value + reach;
        (-2..=2).flat_map(move |growth| {
            let cell_width = self.cell_width.saturating_add_signed(growth);
            let cell_height = self.cell_height.saturating_add_signed(growth);
            around(self.top).flat_map(move |top| {
                around(self.left).map(move |left| Self { left, top, cell_width, cell_height })
            })
        })
    }
}

/// The frames before and after a key that should have moved the hero from the start to `to`.
pub(super) struct FirstStep<'a> {
    board: &'a Board,
    to: Pos,
    before: &'a Picture,
    changes: SummedArea,
    /// The changes in pixels that were still before the key.
    caused_changes: SummedArea,
}

impl<'a> FirstStep<'a> {
    /// `animated` holds the pixels that change with no key.
    pub(super) fn new(
        board: &'a Board,
        to: Pos,
        before: &'a Picture,
        after: &Picture,
        animated: &Mask,
    ) -> Self {
        let mut mask = Mask::of_changes(before, after);
        let changes = mask.sums();
        mask.remove(animated);
        Self { board, to, before, changes, caused_changes: mask.sums() }
    }

    /// The layout in which the change is that step, and how many pixels the hero covers.
    pub(super) fn find_layout(&self) -> Option<(Layout, usize)> {
        let window = self.before.bounds();
        let caused = self.caused_changes.total();
        if caused < MIN_HERO_PIXELS || caused as f64 > MAX_STEP_SHARE * window.area() as f64 {
            return None;
        }
        let layout = match Layout::filling(self.before, self.board.level.size()) {
            Some(layout) if self.shows_step(layout) => layout,
            _ => self.search()?,
        };
        Some((layout, self.changes.sum(layout.cell(self.to))))
    }

    /// Many layouts put the two cells over the hero. Of those, the true one has all its walls alike, and its floor.
    fn search(&self) -> Option<Layout> {
        let window = self.before.bounds();
        let map = self.board.level.size();
        let means = Means::new(self.before, self.board);
        let best = |layouts: &mut dyn Iterator<Item = Layout>| {
            let scored = layouts
                .filter(|&layout| self.shows_step(layout))
                .map(|layout| (layout, means.separation(layout)));
            scored.max_by(|one, other| one.1.total_cmp(&other.1))
        };
        let stretched = Layout::stretched(window, map);
        let (rough, _) = best(&mut Layout::coarse(window, map).chain([stretched]))?;
        let (layout, separation) = best(&mut rough.nearby())?;
        // A hero who only turns seems to step in a layout that cuts him in two.
        (separation >= MIN_SEPARATION.max(means.separation(stretched))).then_some(layout)
    }

    /// Whether about as much came into the second cell as left the first, and no more changed around them.
    fn shows_step(&self, layout: Layout) -> bool {
        let from = self.board.level.start();
        let entered = self.caused_changes.sum(layout.cell(self.to));
        if entered < MIN_HERO_PIXELS.max(layout.cell(from).area() / 50) {
            return false;
        }
        let left = self.changes.sum(layout.cell(from));
        let inside = entered + self.caused_changes.sum(layout.cell(from));
        let beside = self.caused_changes.sum(layout.around(from, self.to)) - inside;
        3 * left >= entered && 2 * entered >= left && beside <= left + entered
    }
}

/// The mean colours of a picture's cells.
struct Means {
    channels: [SummedArea; 3],
    walls: Vec<Pos>,
    floor: Vec<Pos>,
}

impl Means {
    fn new(picture: &Picture, board: &Board) -> Self {
        let channel = |index: usize| {
            SummedArea::new(picture.bounds(), picture.pixels().iter().map(|pixel| pixel[index]))
        };
        let floor: Vec<_> = board.cells_with(Tile::Floor).collect();
        // A game may leave out the walls that no floor touches, or draw them as something else.
        let is_exposed =
            |wall: &Pos| wall.neighbours().iter().any(|&pos| board.level.tile(pos) != Tile::Wall);
        Self {
            channels: [0, 1, 2].map(channel),
            walls: board.cells_with(Tile::Wall).filter(is_exposed).collect(),
            floor,
        }
    }

    /// From 0 to 1: how much more the walls differ from the floor than either does within itself.
    fn separation(&self, layout: Layout) -> f64 {
        /// Keeps a tiny contrast between two even areas from counting as a perfect one.
        const NOISE: f64 = 10.0;
        let mut between = 0.0;
        let mut within = NOISE;
        for channel in &self.channels {
            let (wall_mean, wall_variance) = spread(channel, layout, &self.walls);
            let (floor_mean, floor_variance) = spread(channel, layout, &self.floor);
            between += (wall_mean - floor_mean).powi(2);
            within += wall_variance + floor_variance;
        }
        between / (between + within)
    }
}

/// The mean and the variance of the cells' mean values.
fn spread(channel: &SummedArea, layout: Layout, cells: &[Pos]) -> (f64, f64) {
    let mut sum = 0.0;
    let mut squares = 0.0;
    for &pos in cells {
        let cell = layout.cell(pos);
        let value = channel.sum(cell) as f64 / cell.area() as f64;
        sum += value;
        squares += value * value;
    }
    let mean = sum / cells.len() as f64;
    (mean, squares / cells.len() as f64 - mean * mean)
}

#[cfg(test)]
mod tests {
    use masmorra_core::Dir;

    use super::*;
    use crate::test_map::{FileForm, TestMap};

    /// The stairs with patterned walls, and a hero half as wide as a cell.
    fn draw(board: &Board, window: (usize, usize), layout: Layout, hero: Pos) -> Picture {
        let mut greys = vec![0; window.0 * window.1];
        for pos in board.level.size().cells() {
            let cell = layout.cell(pos);
            for (x, y) in (0..cell.width).flat_map(|x| (0..cell.height).map(move |y| (x, y))) {
                let is_hero = pos == hero && (cell.width / 4..cell.width * 3 / 4).contains(&x) && y > 2;
                greys[(cell.top + y) * window.0 + cell.left + x] = match board.level.tile(pos) {
                    _ if is_hero => 255,
                    Tile::Wall => 100 + (x * y % 40) as u8,
                    Tile::Piece | Tile::Door => 200,
                    _ => 40,
                };
            }
        }
        let bytes: Vec<_> = greys.into_iter().flat_map(|grey| [grey; 4]).collect();
        Picture::from_bgrx(window.0 as u16, window.1 as u16, &bytes)
    }

    fn find(window: (usize, usize), layout: Layout, moved: Dir) -> Option<Layout> {
        let board = Board::new(TestMap::stairs(FileForm::USUAL)).unwrap();
        let start = board.level.start();
        let before = draw(&board, window, layout, start);
        let after = draw(&board, window, layout, start.step(moved));
        let still = Mask::of_changes(&before, &before);
        let found = FirstStep::new(&board, start.step(Dir::Right), &before, &after, &still).find_layout();
        found.map(|(layout, _)| layout)
    }

    #[test]
    fn the_map_is_found_under_a_status_bar_in_a_margin_and_stretched() {
        for (window, left, top, cell_width, cell_height) in [
            ((256, 224), 0, 0, 32, 32),
            ((256, 261), 0, 37, 32, 32),
            ((640, 480), 161, 99, 40, 40),
            ((400, 210), 0, 0, 50, 30),
        ] {
            let layout = Layout { left, top, cell_width, cell_height };
            assert_eq!(find(window, layout, Dir::Right), Some(layout));
        }
    }

    #[test]
    fn the_cells_around_the_border_begin_at_the_maps_corner() {
        let layout = Layout { left: 5, top: 7, cell_width: 10, cell_height: 10 };
        let around = layout.around(Pos::new(1, 0), Pos::new(0, 0));
        assert_eq!(around, Rect { left: 5, top: 7, width: 30, height: 20 });
    }

    #[test]
    fn a_step_another_way_is_not_taken_for_it() {
        let layout = Layout { left: 0, top: 0, cell_width: 32, cell_height: 32 };
        assert_eq!(find((256, 224), layout, Dir::Up), None);
    }
}
