//! A map as it is being drawn, which may break any rule.

use std::collections::BTreeMap;
use std::fmt;
use std::rc::Rc;
use std::str::FromStr;

use masmorra_core::{Dir, ParseError, Pos, Size, text};
use masmorra_scene::{Board, BoardKind, Joins, Pose, Region, Sprite};
use masmorra_solong::{Code, Level, Report, Tile, check, mend_text};

use super::legend::Legend;
use crate::games::solong::ground::lay_ground;
use crate::games::solong::life::Pulse;
use crate::games::solong::line_endings::LineEndings;
use crate::games::solong::region;

const MIN_SIDE: i32 = 3;
/// The whole map is checked again after every change.
const MAX_SIZE: Size = Size::new(1024, 1024);

/// A `.ber` file's text, valid or not, with a cell for each character. So a problem's line and column name its
/// cell, and `Display` writes whatever was not painted over exactly as it was read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draft {
    /// Shared, so that a step of undo costs only the rows that changed.
    rows: Vec<Rc<MapRow>>,
    /// The length of the longest row.
    width: usize,
    legend: Rc<Legend>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct MapRow {
    letters: Vec<char>,
    ending: String,
}

impl Default for Draft {
    fn default() -> Self {
        Self::bare(Size::new(15, 11))
    }
}

/// Making one.
impl Draft {
    /// A bare room that is already a valid map, so that there is something to try from the start.
    pub(super) fn bare(size: Size) -> Self {
        let mut draft = Self::read("").resized(size);
        let Size { width, height } = draft.size();
        let inset = if width < 7 { 1 } else { 2 };
        for (x, tile) in [(inset, Tile::Start), (width / 2, Tile::Piece), (width - 1 - inset, Tile::Door)] {
            draft.paint_within_border(Pos::new(x, height / 2), tile);
        }
        draft
    }

    /// Whether the editor takes a map with as many cells as this.
    pub(in crate::games::solong) fn can_hold(size: Size) -> bool {
        size.area() <= MAX_SIZE.area()
    }

    fn read(text: &str) -> Self {
        let mut rows = Vec::new();
        let mut lines = text::lines(text).peekable();
        while let Some(line) = lines.next() {
            let end = lines.peek().map_or(text.len(), |next| next.offset);
            let ending = text[line.offset + line.text.len()..end].to_owned();
            rows.push(Rc::new(MapRow { letters: line.text.chars().collect(), ending }));
        }
        let width = rows.iter().map(|row| row.letters.len()).max().unwrap_or(0);
        Self { rows, width, legend: Rc::default() }
    }

    /// This draft's text, read by another legend.
    pub(super) fn with_legend(self, legend: &Rc<Legend>) -> Self {
        Self { legend: Rc::clone(legend), ..self }
    }

    /// This map, written in another legend's letters.
    pub(super) fn translated(&self, legend: &Rc<Legend>) -> Self {
        if self.legend == *legend {
            return self.clone();
        }
        Self::read(&self.legend.translate(&self.to_string(), legend)).with_legend(legend)
    }

    /// This draft with each of these letters replaced.
    pub(super) fn with_letters(&self, letters: &BTreeMap<char, char>) -> Self {
        let replaced = |letter| letters.get(&letter).copied().unwrap_or(letter);
        self.with_text(&String::from_iter(self.to_string().chars().map(replaced)))
    }

    fn with_text(&self, text: &str) -> Self {
        Self::read(text).with_legend(&self.legend)
    }

    pub(super) fn with_line_endings(&self, endings: LineEndings) -> Self {
        self.with_text(&endings.apply(&self.to_string()))
    }

    /// This draft at another size, with its right and bottom walls moved. A side that holds anything but wall stays
    /// where it is, so enlarging erases nothing.
    pub(super) fn resized(&self, size: Size) -> Self {
        let size = Size::new(size.width.max(MIN_SIDE), size.height.max(MIN_SIDE));
        let old = self.size();
        let is_wall = |x, y| self.tile(Pos::new(x, y)) == Some(Tile::Wall);
        let moves_right_wall = size.width > old.width && (0..old.height).all(|y| is_wall(old.width - 1, y));
        let moves_bottom_wall =
            size.height > old.height && (0..old.width).all(|x| is_wall(x, old.height - 1));
        let letter = |pos: Pos| {
            let is_new_wall = (size.width != old.width && pos.x == size.width - 1)
                || (size.height != old.height && pos.y == size.height - 1);
            let is_old_wall = (moves_right_wall && pos.x == old.width - 1)
                || (moves_bottom_wall && pos.y == old.height - 1);
            match self.letter(pos) {
                Some(letter) if !is_new_wall && !is_old_wall => letter,
                _ if is_border(pos, size) => self.legend.letter(Tile::Wall),
                _ => self.legend.letter(Tile::Floor),
            }
        };
        let mut text = String::new();
        for y in 0..size.height {
            text.extend((0..size.width).map(|x| letter(Pos::new(x, y))));
            text.push('\n');
        }
        self.with_text(&self.line_endings().apply(&text))
    }

    /// This draft with no formatting errors and no short rows, and the count of each kind that it had.
    pub(super) fn mended(&self) -> (Self, Vec<(Code, usize)>) {
        let (mut draft, mut counts) = match mend_text(&self.to_string(), &self.legend.dialect) {
            Some((text, counts)) => (self.with_text(&text), counts),
            None => (self.clone(), Vec::new()),
        };
        let mut short_rows = 0;
        for row in draft.rows.iter_mut().filter(|row| row.letters.len() < draft.width) {
            Rc::make_mut(row).letters.resize(draft.width, self.legend.letter(Tile::Wall));
            short_rows += 1;
        }
        if short_rows > 0 {
            counts.push((Code::NotRectangular, short_rows));
        }
        (draft, counts)
    }
}

/// Looking at it.
impl Draft {
    /// At least one cell, so that a cursor has somewhere to be.
    pub(in crate::games::solong) fn size(&self) -> Size {
        Size::new(self.width.max(1) as i32, self.rows.len().max(1) as i32)
    }

    pub(super) fn legend(&self) -> &Rc<Legend> {
        &self.legend
    }

    pub(super) fn is_blank(&self) -> bool {
        self.rows.iter().all(|row| row.is_blank())
    }

    pub(super) fn line_endings(&self) -> LineEndings {
        LineEndings::of(&self.to_string())
    }

    pub(in crate::games::solong) fn check(&self) -> Report {
        check(None, &self.to_string(), &self.legend.dialect)
    }

    /// `None` past the end of a short row.
    pub(super) fn letter(&self, pos: Pos) -> Option<char> {
        self.rows.get(pos.y as usize)?.letters.get(pos.x as usize).copied()
    }

    /// What the cell's letter means, in either case.
    pub(super) fn tile(&self, pos: Pos) -> Option<Tile> {
        self.legend.tile(self.letter(pos)?)
    }

    /// Whether the cell is on a blank line, or holds a character that means nothing as it is written.
    pub(super) fn is_miswritten(&self, pos: Pos) -> bool {
        match self.letter(pos) {
            Some(letter) => self.legend.dialect.tile(letter).is_none(),
            None => self.rows.get(pos.y as usize).is_some_and(|row| row.is_blank()),
        }
    }

    /// Whether the tile would leave a gap in the border.
    pub(super) fn would_open_border(&self, pos: Pos, tile: Tile) -> bool {
        tile != Tile::Wall && is_border(pos, self.size())
    }

    /// The map around its top left corner, in the region of its level if it is a valid one.
    pub(in crate::games::solong) fn board(&self, level: Option<&Level>, reach: Size) -> Board {
        self.board_around(Pos::default(), level.map_or(region::NEUTRAL, region::of_map), reach)
    }

    pub(super) fn board_around(&self, focus: Pos, region: Region, reach: Size) -> Board {
        let mut board = Board::new(self.size(), BoardKind::Field, focus.into());
        let tile = |pos| {
            let letter = self.letter(pos)?;
            let unknown = if letter.is_whitespace() { None } else { Some(Tile::Floor) };
            self.legend.tile(letter).or(unknown)
        };
        lay_ground(&mut board, reach, region, Pulse::default(), tile);
        for pos in board.visible_cells(reach) {
            if let Some(tile) = tile(pos).filter(|tile| !matches!(tile, Tile::Wall | Tile::Floor)) {
                board.put(pos, sprite(tile));
            }
        }
        board
    }
}

/// Painting it.
impl Draft {
    /// The start and the door move to their new cell. A row that is too short is padded with walls.
    pub(super) fn paint(&mut self, pos: Pos, tile: Tile) {
        if is_unique(tile) {
            let legend = Rc::clone(&self.legend);
            let letters = legend.dialect.letters().flat_map(|letter| [letter, letter.to_ascii_lowercase()]);
            for letter in letters.filter(|&letter| legend.tile(letter) == Some(tile)) {
                self.paint_every(letter, Tile::Floor);
            }
        }
        let Some(row) = self.rows.get_mut(pos.y as usize) else { return };
        let letters = &mut Rc::make_mut(row).letters;
        let x = pos.x as usize;
        if letters.len() <= x {
            letters.resize(x + 1, self.legend.letter(Tile::Wall));
        }
        letters[x] = self.legend.letter(tile);
    }

    pub(super) fn paint_every(&mut self, letter: char, tile: Tile) {
        for row in self.rows.iter_mut().filter(|row| row.letters.contains(&letter)) {
            for cell in Rc::make_mut(row).letters.iter_mut().filter(|cell| **cell == letter) {
                *cell = self.legend.letter(tile);
            }
        }
    }

    /// Paints the cells on the line between two, so that a fast pointer leaves no gaps.
    pub(super) fn paint_between(&mut self, from: Pos, to: Pos, tile: Tile) {
        let steps = (to.x - from.x).abs().max((to.y - from.y).abs());
        for step in 1..steps {
            let along =
                |from: i32, to: i32| from + ((to - from) as f32 * step as f32 / steps as f32).round() as i32;
            self.paint_within_border(Pos::new(along(from.x, to.x), along(from.y, to.y)), tile);
        }
    }

    fn paint_within_border(&mut self, pos: Pos, tile: Tile) {
        if self.letter(pos).is_some() && !self.would_open_border(pos, tile) {
            self.paint(pos, tile);
        }
    }
}

impl MapRow {
    fn is_blank(&self) -> bool {
        self.letters.iter().all(|letter| matches!(letter, ' ' | '\t'))
    }
}

/// Whether a map has only one of this tile, so that painting it moves it.
pub(super) fn is_unique(tile: Tile) -> bool {
    matches!(tile, Tile::Start | Tile::Door)
}

pub(super) fn sprite(tile: Tile) -> Sprite {
    match tile {
        Tile::Floor => Sprite::Floor(region::NEUTRAL, 0),
        Tile::Wall => Sprite::Wall(region::NEUTRAL, Joins::around(Pos::default(), |_| false), 0),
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
        for row in &self.rows {
            write!(f, "{}{}", String::from_iter(&row.letters), row.ending)?;
        }
        Ok(())
    }
}

/// Refuses only a text that is too large.
impl FromStr for Draft {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let mut width = 1;
        for line in text::lines(text) {
            width = width.max(line.text.chars().count());
            if width.saturating_mul(line.number) > MAX_SIZE.area() {
                return Err(line.error(format!("the editor takes maps within the area of {MAX_SIZE}")));
            }
        }
        Ok(Self::read(text))
    }
}
