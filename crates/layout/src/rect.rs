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

    /// The same rectangle, so much farther across and down.
    #[must_use]
    pub fn shifted(self, across: i32, down: i32) -> Self {
        Self { x: self.x + across, y: self.y + down, ..self }
    }

    /// The rectangle's extent.
    pub fn size(self) -> Size {
        Size::new(self.width, self.height)
    }

    /// The rectangle without a margin of so much at the sides, and at the top and bottom.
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
