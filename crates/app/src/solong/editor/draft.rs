//! A map as it is being drawn, which may break any rule.

use std::fmt;
use std::str::FromStr;

use masmorra_core::text::{self, quoted};
use masmorra_core::{Dir, Grid, ParseError, Pos, Size};
use masmorra_solong::{Options, Report, Tile, check_text};

use crate::solong::ground::lay_ground;
use crate::{Board, BoardKind, Pose, Sprite};

pub(super) const SHORTEST_SIDE: i32 = 3;
pub(super) const LONGEST_SIDE: i32 = 128;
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

    pub(crate) fn check(&self) -> Report {
        check_text(&self.to_string(), &Options::default())
    }

    /// The number, from 1, of the brush that paints what is in this cell.
    pub(super) fn brush_at(&self, pos: Pos) -> usize {
        TILES.iter().position(|&tile| Some(tile) == self.0.get(pos)).unwrap_or(0) + 1
    }

    /// False if the cell is on the border, which takes only walls. The start and the door move to their new cell.
    pub(super) fn paint(&mut self, pos: Pos, tile: Tile) -> bool {
        if !self.size().contains(pos) || tile != Tile::Wall && is_border(pos, self.size()) {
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
    pub(crate) fn board(&self, reach: Size) -> Board {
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
        Tile::Wall => Sprite::Wall(crate::Joins::around(Pos::default(), |_| false)),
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
        self.0
            .rows()
            .try_for_each(|row| writeln!(f, "{}", row.iter().map(|tile| tile.letter()).collect::<String>()))
    }
}

impl FromStr for Draft {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let too_large = format!("the editor takes maps of at most {LONGEST_SIDE}x{LONGEST_SIDE}");
        let mut rows: Vec<Vec<Tile>> = Vec::new();
        for line in text::lines(text).filter(|line| !line.is_blank()) {
            let indent = line.text.chars().take_while(|letter| letter.is_whitespace()).count();
            let read = |(index, letter): (usize, char)| {
                let fault = |cause: &str| ParseError::new(line.number, indent + index + 1, cause);
                let tile = TILES.into_iter().find(|tile| tile.letter() == letter.to_ascii_uppercase());
                match tile {
                    _ if index.max(rows.len()) >= LONGEST_SIDE as usize => Err(fault(&too_large)),
                    Some(tile) => Ok(tile),
                    None => {
                        Err(fault(&format!("{} is none of 0, 1, C, P, E and X", quoted(&letter.to_string()))))
                    }
                }
            };
            let row = line.text.trim().chars().enumerate().map(read).collect::<Result<_, _>>()?;
            rows.push(row);
        }
        let Some(width) = rows.iter().map(Vec::len).max() else { return Ok(Self::default()) };
        let size = Size::new((width as i32).max(SHORTEST_SIDE), (rows.len() as i32).max(SHORTEST_SIDE));
        let tile = |pos: Pos| rows.get(pos.y as usize).and_then(|row| row.get(pos.x as usize)).copied();
        Ok(Self(Grid::from_cells(size, size.cells().map(|pos| tile(pos).unwrap_or(Tile::Wall)).collect())))
    }
}
