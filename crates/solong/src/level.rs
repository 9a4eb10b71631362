//! A map that has passed the check.

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use masmorra_core::text::Field;
use masmorra_core::{Grid, ParseError, Pos, Size};

use crate::{Options, check_text};

/// What a map has in one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tile {
    /// `0`
    Floor,
    /// `1`
    Wall,
    /// `C`: a triforce piece.
    Piece,
    /// `P`: where the hero starts.
    Start,
    /// `E`
    Door,
    /// `X`: where an Octorok starts.
    Octorok,
}

impl Tile {
    pub(crate) const ALL: [Self; 6] =
        [Self::Floor, Self::Wall, Self::Piece, Self::Start, Self::Door, Self::Octorok];

    /// The tile's letter in a `.ber` file.
    pub const fn letter(self) -> char {
        ['0', '1', 'C', 'P', 'E', 'X'][self as usize]
    }
}

/// A walled rectangle with one start, one door and at least one piece, all within the hero's reach.
///
/// Only the check makes one. Clones share the map, so they are cheap at any size.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    pub(crate) tiles: Arc<Grid<Tile>>,
    pub(crate) start: Pos,
    pub(crate) door: Pos,
    pub(crate) pieces: usize,
    pub(crate) octoroks: usize,
    pub(crate) walkable_exit: bool,
}

impl Level {
    /// The map's extent, walls included.
    pub fn size(&self) -> Size {
        self.tiles.size()
    }

    /// The tile at this place; outside the map, a wall.
    #[inline]
    pub fn tile(&self, pos: Pos) -> Tile {
        self.tiles.get(pos).unwrap_or(Tile::Wall)
    }

    /// Where the hero starts.
    pub fn start(&self) -> Pos {
        self.start
    }

    /// Where the door is.
    pub fn door(&self) -> Pos {
        self.door
    }

    /// The number of triforce pieces.
    pub fn pieces(&self) -> usize {
        self.pieces
    }

    /// The number of Octoroks.
    pub fn octoroks(&self) -> usize {
        self.octoroks
    }

    /// Whether the hero may step here, given whether the door has opened.
    #[inline]
    pub(crate) fn admits_hero(&self, pos: Pos, door_open: bool) -> bool {
        match self.tile(pos) {
            Tile::Wall => false,
            Tile::Door => door_open || self.walkable_exit,
            _ => true,
        }
    }

    /// The text of a `.ber` file that passes the strict check.
    pub fn to_ber(&self) -> String {
        self.tiles.rows().flat_map(|row| row.iter().map(|tile| tile.letter()).chain(['\n'])).collect()
    }
}

/// The map's rows, after a line `exit walkable` if the hero may cross the closed door.
impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", if self.walkable_exit { "exit walkable\n" } else { "" }, self.to_ber())
    }
}

impl FromStr for Level {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let read = |rows, walkable_exit| {
            check_text(rows, &Options { walkable_exit, ..Options::default() }).into_level().map_err(
                |problem| {
                    let (line, column) = problem.place.map_or((1, 1), |place| (place.line, place.column));
                    ParseError::new(line, column, problem.cause)
                },
            )
        };
        match Field::read(text, "exit") {
            Ok(exit) if exit.value.eq_ignore_ascii_case("walkable") => {
                exit.parse_rest(|rows| read(rows, true))
            }
            _ => read(text, false),
        }
    }
}
