//! Whether the hero can get to every piece and to the door.

use masmorra_core::{Grid, Pos};

use super::flood::Flood;
use super::rows::rows;
use super::{Code, Options, Report, Sketch};
use crate::Tile;

pub(super) fn check(text: &str, tiles: &Grid<Tile>, starts: &[Pos], options: &Options, report: &mut Report) {
    let reach = Reach::new(tiles, starts, options.walkable_exit);
    let mut missed = reach.missed().peekable();
    let Some(&(first, _)) = missed.peek() else { return };
    report.set_sketch(Sketch::new(text, tiles, &reach, first));
    let walkable_exit_helps =
        !options.walkable_exit && Reach::new(tiles, starts, true).missed().next().is_none();

    for (y, row) in (0..).zip(rows(text)) {
        while let Some((pos, tile)) = missed.next_if(|(pos, _)| pos.y == y) {
            let (code, cause) = match tile {
                Tile::Door => (Code::UnreachableExit, "the hero cannot reach this door"),
                _ if walkable_exit_helps => {
                    (Code::UnreachableCollectible, "the closed door blocks the way to this piece")
                }
                _ => (Code::UnreachableCollectible, "the hero cannot reach this piece"),
            };
            let words = || (cause, "open a way to it, or move it; the hero takes no diagonal steps");
            if let Some(problem) = report.add(code, row.place(pos.x as usize, 1), words) {
                problem.option = walkable_exit_helps.then(|| "--walkable-exit".to_owned());
            }
        }
    }
}

/// Where the hero can walk before the door opens.
pub(super) struct Reach<'a> {
    tiles: &'a Grid<Tile>,
    flood: Flood,
    walkable_exit: bool,
}

impl<'a> Reach<'a> {
    fn new(tiles: &'a Grid<Tile>, starts: &[Pos], walkable_exit: bool) -> Self {
        let mut flood = Flood::new(tiles);
        if walkable_exit {
            goals(tiles, |_, _| true)
                .filter(|&(_, tile)| tile == Tile::Door)
                .for_each(|(door, _)| flood.open(door));
        }
        starts.iter().for_each(|&start| flood.pour(start));
        Self { tiles, flood, walkable_exit }
    }

    pub(super) fn contains(&self, pos: Pos) -> bool {
        match self.tiles.get(pos) {
            None | Some(Tile::Wall) => false,
            Some(Tile::Door) if !self.walkable_exit => false,
            Some(_) => !self.flood.is_dry(pos),
        }
    }

    /// The pieces and doors out of reach, in reading order.
    fn missed(&self) -> impl Iterator<Item = (Pos, Tile)> {
        // A row that is all flooded and has no door misses nothing, however many pieces it holds.
        let has_door = |row: &[Tile]| row.iter().fold(false, |found, &tile| found | (tile == Tile::Door));
        let may_miss = move |y: i32, row: &[Tile]| self.flood.may_have_dry_cell(y) || has_door(row);
        goals(self.tiles, may_miss).filter(|&(pos, tile)| !self.gets_to(pos, tile))
    }

    /// Whether the hero can step on this tile, which for the door means once it has opened.
    pub(super) fn gets_to(&self, pos: Pos, tile: Tile) -> bool {
        match tile {
            Tile::Door => pos.neighbours().into_iter().any(|beside| self.contains(beside)),
            _ => self.contains(pos),
        }
    }
}

/// The pieces and doors of the wanted rows, in reading order.
fn goals(tiles: &Grid<Tile>, wanted: impl Fn(i32, &[Tile]) -> bool) -> impl Iterator<Item = (Pos, Tile)> {
    (0..).zip(tiles.rows()).filter(move |&(y, row)| wanted(y, row)).flat_map(|(y, row)| {
        let goals = (0..).zip(row).filter(|(_, tile)| matches!(tile, Tile::Piece | Tile::Door));
        goals.map(move |(x, &tile)| (Pos::new(x, y), tile))
    })
}
