//! A map as it is being drawn, which may break any rule.

use std::fmt;
use std::str::FromStr;

use masmorra_core::text::{self, quoted};
use masmorra_core::{Dir, Grid, ParseError, Pos, Size};
use masmorra_scene::{Board, BoardKind, Joins, Pose, Sprite};
use masmorra_solong::{Options, Report, Tile, check_text};

use crate::games::solong::ground::lay_ground;

const SHORTEST_SIDE: i32 = 3;
const LONGEST_SIDE: i32 = 128;
pub(super) const TILES: [Tile; 6] =
    [Tile::Wall, Tile::Floor, Tile::Piece, Tile::Octorok, Tile::Start, Tile::Door];

/// A rectangle of tiles for the editor. It is read from a `.ber` file's text, valid or not; short rows are
/// filled up with walls.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draft(Grid<Tile>);

impl Default for Draft {
    fn default() -> Self {
        Self::bare(Size::new(15, 11))
    }
}

impl Draft {
    /// A bare room that is already a valid map, so that there is something to try from the start.
    pub(super) fn bare(size: Size) -> Self {
        let mut draft = Self(Grid::filled(Size::new(1, 1), Tile::Wall)).resized(size);
        let inset = if size.width < 7 { 1 } else { 2 };
        for (x, tile) in
            [(inset, Tile::Start), (size.width / 2, Tile::Piece), (size.width - 1 - inset, Tile::Door)]
        {
            draft.paint(Pos::new(x, size.height / 2), tile);
        }
        draft
    }

    pub(super) fn size(&self) -> Size {
        self.0.size()
    }

    pub(in crate::games::solong) fn check(&self) -> Report {
        check_text(&self.to_string(), &Options::default())
    }

    pub(super) fn tile(&self, pos: Pos) -> Tile {
        self.0[pos]
    }

    /// False if the cell is on the border, which takes only walls. The start and the door move to their new cell.
    pub(super) fn paint(&mut self, pos: Pos, tile: Tile) -> bool {
        if !self.size().contains(pos) || (tile != Tile::Wall && is_border(pos, self.size())) {
            return false;
        }
        if matches!(tile, Tile::Start | Tile::Door) {
            for earlier in self.size().cells() {
                if self.0[earlier] == tile {
                    self.0[earlier] = Tile::Floor;
                }
            }
        }
        self.0[pos] = tile;
        true
    }

    /// Paints the cells on the line between two, so that a fast pointer leaves no gaps.
    pub(super) fn paint_between(&mut self, from: Pos, to: Pos, tile: Tile) {
        let steps = (to.x - from.x).abs().max((to.y - from.y).abs());
        for step in 1..steps {
            let along =
                |from: i32, to: i32| from + ((to - from) as f32 * step as f32 / steps as f32).round() as i32;
            self.paint(Pos::new(along(from.x, to.x), along(from.y, to.y)), tile);
        }
    }

    /// The same with its right and bottom walls moved.
    pub(super) fn resized(&self, size: Size) -> Self {
        let side = |side: i32| side.clamp(SHORTEST_SIDE, LONGEST_SIDE);
        let size = Size::new(side(size.width), side(size.height));
        let tile = |pos| match self.0.get(pos) {
            _ if is_border(pos, size) => Tile::Wall,
            Some(tile) if !is_border(pos, self.size()) => tile,
            _ => Tile::Floor,
        };
        Self(Grid::from_cells(size, size.cells().map(tile).collect()))
    }

    /// The map around its top left corner.
    pub(in crate::games::solong) fn board(&self, reach: Size) -> Board {
        self.board_around(Pos::default(), reach)
    }

    pub(super) fn board_around(&self, focus: Pos, reach: Size) -> Board {
        let mut board = Board::new(self.size(), BoardKind::Field, focus.into());
        for pos in board.visible_cells(reach) {
            lay_ground(&mut board, |pos| self.0[pos], pos);
            if !matches!(self.0[pos], Tile::Wall | Tile::Floor) {
                board.put(pos, sprite(self.0[pos]));
            }
        }
        board
    }
}

pub(super) fn sprite(tile: Tile) -> Sprite {
    match tile {
        Tile::Floor => Sprite::Floor(0),
        Tile::Wall => Sprite::Wall(Joins::around(Pos::default(), |_| false)),
        Tile::Piece => Sprite::Triforce(0),
        Tile::Start => Sprite::Hero(Pose::Facing(Dir::Down, 0)),
        Tile::Door => Sprite::Door(0),
        Tile::Octorok => Sprite::Octorok(Dir::Down, 0),
    }
}

fn is_border(pos: Pos, size: Size) -> bool {
    pos.x == 0 || pos.y == 0 || pos.x == size.width - 1 || pos.y == size.height - 1
}

impl fmt::Display for Draft {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for row in self.0.rows() {
            writeln!(f, "{}", row.iter().map(|tile| tile.letter()).collect::<String>())?;
        }
        Ok(())
    }
}

impl FromStr for Draft {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let mut rows: Vec<Vec<Tile>> = Vec::new();
        for line in text::lines(text).filter(|line| !line.is_blank()) {
            if rows.len() == LONGEST_SIDE as usize {
                return Err(line.error(too_large()));
            }
            rows.push(read_row(line)?);
        }
        let Some(width) = rows.iter().map(Vec::len).max() else { return Ok(Self::default()) };
        let size = Size::new((width as i32).max(SHORTEST_SIDE), (rows.len() as i32).max(SHORTEST_SIDE));
        let tile = |pos: Pos| rows.get(pos.y as usize)?.get(pos.x as usize).copied();
        Ok(Self(Grid::from_cells(size, size.cells().map(|pos| tile(pos).unwrap_or(Tile::Wall)).collect())))
    }
}

fn read_row(line: text::Line) -> Result<Vec<Tile>, ParseError> {
    let indent = line.text.chars().take_while(|letter| letter.is_whitespace()).count();
    let mut row = Vec::new();
    for letter in line.text.trim().chars() {
        let column = indent + row.len() + 1;
        if row.len() == LONGEST_SIDE as usize {
            return Err(ParseError::new(line.number, column, too_large()));
        }
        let Some(tile) = TILES.into_iter().find(|tile| tile.letter() == letter.to_ascii_uppercase()) else {
            let cause = format!("{} is none of 0, 1, C, P, E and X", quoted(&letter.to_string()));
            return Err(ParseError::new(line.number, column, cause));
        };
        row.push(tile);
    }
    Ok(row)
}

fn too_large() -> String {
    format!("the editor takes maps of at most {LONGEST_SIDE}x{LONGEST_SIDE}")
}
