//! Rectangles of cells.

use masmorra_core::{Pos, Size};

#[derive(Clone, Copy)]
pub(super) struct Region {
    /// The top left cell.
    pub(super) corner: Pos,
    pub(super) size: Size,
}

impl Region {
    /// The rectangle with these two cells at opposite corners.
    pub(super) fn spanning(a: Pos, b: Pos) -> Self {
        let corner = Pos::new(a.x.min(b.x), a.y.min(b.y));
        Self { corner, size: Size::new((a.x - b.x).abs() + 1, (a.y - b.y).abs() + 1) }
    }

    pub(super) fn cells(self) -> impl Iterator<Item = Pos> {
        self.size.cells().map(move |offset| self.at(offset))
    }

    pub(super) fn at(self, offset: Pos) -> Pos {
        Pos::new(self.corner.x + offset.x, self.corner.y + offset.y)
    }

    pub(super) fn centre(self) -> Pos {
        self.at(Pos::new(self.size.width / 2, self.size.height / 2))
    }

    pub(super) fn contains(self, pos: Pos) -> bool {
        self.size.contains(Pos::new(pos.x - self.corner.x, pos.y - self.corner.y))
    }
}

/// The size of a map without its border.
pub(super) fn interior(size: Size) -> Size {
    Size::new(size.width - 2, size.height - 2)
}
