//! Places, directions and rectangles of cells.

use std::fmt;
use std::ops::{Index, IndexMut};
use std::str::FromStr;

/// A cell's place. Signed, so that a step off the edge is a value like any other.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Pos {
    /// The column, from 0 at the left.
    pub x: i32,
    /// The row, from 0 at the top.
    pub y: i32,
}

impl Pos {
    /// The cell in column `x` and row `y`.
    #[inline]
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// The neighbour in this direction.
    #[inline]
    pub const fn step(self, dir: Dir) -> Self {
        self.stride(dir, 1)
    }

    /// The cell `steps` away in this direction.
    #[inline]
    pub const fn stride(self, dir: Dir, steps: i32) -> Self {
        match dir {
            Dir::Up => Self::new(self.x, self.y - steps),
            Dir::Right => Self::new(self.x + steps, self.y),
            Dir::Down => Self::new(self.x, self.y + steps),
            Dir::Left => Self::new(self.x - steps, self.y),
        }
    }

    /// The four orthogonal neighbours, in the order of [`Dir::ALL`].
    #[inline]
    pub fn neighbours(self) -> [Self; 4] {
        Dir::ALL.map(|dir| self.step(dir))
    }

    /// The number of orthogonal steps to `other` with nothing in the way.
    #[inline]
    pub const fn distance(self, other: Self) -> i32 {
        (self.x - other.x).abs() + (self.y - other.y).abs()
    }

    /// The direction of `other`, if it is a neighbour.
    pub fn dir_to(self, other: Self) -> Option<Dir> {
        Dir::ALL.into_iter().find(|&dir| self.step(dir) == other)
    }

    /// The column's letters, as in a spreadsheet: `a` to `z`, then `aa`.
    pub fn column_name(self) -> String {
        let ranks = std::iter::successors(Some(self.x.max(0)), |&rank| (rank >= 26).then(|| rank / 26 - 1));
        let letters: Vec<char> = ranks.map(|rank| char::from(b'a' + (rank % 26) as u8)).collect();
        letters.into_iter().rev().collect()
    }
}

/// An orthogonal direction. `Up` is towards row 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs)]
pub enum Dir {
    Up,
    Right,
    Down,
    Left,
}

impl Dir {
    /// Clockwise from `Up`, in the order of their `as usize` values.
    pub const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    /// This direction after `quarters` quarter turns clockwise.
    #[inline]
    pub const fn turned(self, quarters: usize) -> Self {
        Self::ALL[(self as usize + quarters) % 4]
    }

    /// The way back.
    #[inline]
    pub const fn opposite(self) -> Self {
        self.turned(2)
    }
}

/// A rectangle's extent in cells, written `WxH`, or `N` for a square.
///
/// ```
/// # use masmorra_core::Size;
/// assert_eq!("8x5".parse(), Ok(Size::new(8, 5)));
/// assert_eq!("4".parse(), Ok(Size::new(4, 4)));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Size {
    /// The number of columns.
    pub width: i32,
    /// The number of rows.
    pub height: i32,
}

impl Size {
    /// A rectangle of `width` columns and `height` rows.
    #[inline]
    pub const fn new(width: i32, height: i32) -> Self {
        Self { width, height }
    }

    /// The number of cells.
    #[inline]
    pub const fn area(self) -> usize {
        (self.width as usize).saturating_mul(self.height as usize)
    }

    /// Whether the cell lies inside.
    #[inline]
    pub const fn contains(self, pos: Pos) -> bool {
        (pos.x as u32) < self.width as u32 && (pos.y as u32) < self.height as u32
    }

    /// The rank in reading order of a cell that lies inside.
    #[inline]
    pub const fn index(self, pos: Pos) -> usize {
        pos.y as usize * self.width as usize + pos.x as usize
    }

    /// The inverse of [`index`](Self::index).
    #[inline]
    pub const fn pos(self, index: usize) -> Pos {
        Pos::new((index % self.width as usize) as i32, (index / self.width as usize) as i32)
    }

    /// Every cell, in reading order.
    #[inline]
    pub fn cells(self) -> impl Iterator<Item = Pos> + Clone {
        (0..self.height).flat_map(move |y| (0..self.width).map(move |x| Pos::new(x, y)))
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}

/// Text that is no [`Size`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a size is a number from 1, such as 8, or a width and a height, such as 8x5")]
pub struct SizeError;

impl FromStr for Size {
    type Err = SizeError;

    fn from_str(text: &str) -> Result<Self, SizeError> {
        let side = |text: &str| text.trim().parse().ok().filter(|&side| side > 0).ok_or(SizeError);
        let (width, height) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
        Ok(Self::new(side(width)?, side(height)?))
    }
}

/// A value for each cell of a rectangle.
#[derive(Debug, PartialEq, Eq)]
pub struct Grid<T> {
    size: Size,
    cells: Vec<T>,
}

// By hand, because a derived `clone_from` would not reuse the cells' memory.
impl<T: Clone> Clone for Grid<T> {
    fn clone(&self) -> Self {
        Self { size: self.size, cells: self.cells.clone() }
    }

    fn clone_from(&mut self, source: &Self) {
        self.size = source.size;
        self.cells.clone_from(&source.cells);
    }
}

impl<T: Copy> Grid<T> {
    /// A grid with `value` in every cell.
    pub fn filled(size: Size, value: T) -> Self {
        Self { size, cells: vec![value; size.area()] }
    }

    /// The values in reading order.
    ///
    /// # Panics
    /// If there is not exactly one for each cell.
    pub fn from_cells(size: Size, cells: Vec<T>) -> Self {
        assert_eq!(size.area(), cells.len(), "one value for each cell");
        Self { size, cells }
    }

    /// The grid's extent.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The cell's value, or `None` outside.
    pub fn get(&self, pos: Pos) -> Option<T> {
        self.size.contains(pos).then(|| self.cells[self.size.index(pos)])
    }

    /// All values, in reading order.
    #[inline]
    pub fn cells(&self) -> &[T] {
        &self.cells
    }

    /// Takes the values out of the grid, in reading order.
    pub fn into_cells(self) -> Vec<T> {
        self.cells
    }

    /// The rows, from the top.
    pub fn rows(&self) -> std::slice::Chunks<'_, T> {
        self.cells.chunks(self.size.width.max(1) as usize)
    }

    /// Every place with its value, in reading order.
    pub fn iter(&self) -> impl Iterator<Item = (Pos, T)> {
        self.size.cells().zip(self.cells.iter().copied())
    }
}

impl<T> Index<Pos> for Grid<T> {
    type Output = T;

    fn index(&self, pos: Pos) -> &T {
        debug_assert!(self.size.contains(pos));
        &self.cells[self.size.index(pos)]
    }
}

impl<T> IndexMut<Pos> for Grid<T> {
    fn index_mut(&mut self, pos: Pos) -> &mut T {
        debug_assert!(self.size.contains(pos));
        &mut self.cells[self.size.index(pos)]
    }
}
