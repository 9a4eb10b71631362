//! Rectangles.

use masmorra_core::{Pos, Size};

/// A rectangle of character cells, or of pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct Rect {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

impl Rect {
    /// A rectangle. A negative extent counts as none.
    pub fn new(x: i32, y: i32, width: i32, height: i32) -> Self {
        Self { x, y, width: width.max(0), height: height.max(0) }
    }

    /// Whether the point lies inside.
    pub fn contains(self, pos: Pos) -> bool {
        self.size().contains(Pos::new(pos.x - self.x, pos.y - self.y))
    }

    /// The top left corner.
    pub fn corner(self) -> Pos {
        Pos::new(self.x, self.y)
    }

    /// The first column to its right.
    pub fn right(self) -> i32 {
        self.x + self.width
    }

    /// The first row below it.
    pub fn bottom(self) -> i32 {
        self.y + self.height
    }

    /// This rectangle in units that are `scale` times smaller.
    #[must_use]
    pub fn scaled(self, scale: i32) -> Self {
        Self::new(self.x * scale, self.y * scale, self.width * scale, self.height * scale)
    }

    /// The parts that lie wholly above, below, to the left and to the right of `hole`. They overlap at the corners.
    pub fn around(self, hole: Self) -> [Self; 4] {
        let below = hole.bottom().max(self.y);
        let beside = hole.right().max(self.x);
        [
            Self::new(self.x, self.y, self.width, (hole.y - self.y).min(self.height)),
            Self::new(self.x, below, self.width, self.bottom() - below),
            Self::new(self.x, self.y, (hole.x - self.x).min(self.width), self.height),
            Self::new(beside, self.y, self.right() - beside, self.height),
        ]
    }

    /// This rectangle, moved as little as it takes to lie inside `outer`.
    #[must_use]
    pub(crate) fn moved_inside(self, outer: Self) -> Self {
        let x = self.x.min(outer.right() - self.width).max(outer.x);
        let y = self.y.min(outer.bottom() - self.height).max(outer.y);
        Self { x, y, ..self }
    }

    /// This rectangle, moved by `across` and `down`.
    #[must_use]
    pub fn shifted(self, across: i32, down: i32) -> Self {
        Self { x: self.x + across, y: self.y + down, ..self }
    }

    /// The rectangle's extent.
    pub fn size(self) -> Size {
        Size::new(self.width, self.height)
    }

    /// This rectangle without a margin of `across` at the sides, and of `down` at the top and bottom.
    #[must_use]
    pub fn inset(self, across: i32, down: i32) -> Self {
        Self::new(self.x + across, self.y + down, self.width - 2 * across, self.height - 2 * down)
    }

    /// A rectangle of this size in the middle of this one.
    #[must_use]
    pub fn centred(self, size: Size) -> Self {
        Self::new(
            self.x + (self.width - size.width) / 2,
            self.y + (self.height - size.height) / 2,
            size.width,
            size.height,
        )
    }
}
