//! The part of a mine that its board shows.

use masmorra_core::{Pos, Size};
use masmorra_wumpus::{Journal, Rules, View};

/// The part of the mine that is drawn, and which way up.
#[derive(Clone, Copy)]
pub(super) struct Viewport {
    pub(super) size: Size,
    rules: Rules,
}

impl Viewport {
    pub(super) fn new(view: View) -> Self {
        let journal = view.journal;
        let size = match view.revealed {
            Some(world) => world.size(),
            None => journal.briefing().size().unwrap_or_else(|| explored_size(journal)),
        };
        Self { size, rules: journal.rules() }
    }

    /// A cell's place in the drawing, or the other way round.
    pub(super) fn flip(self, pos: Pos) -> Pos {
        if self.rules.is_drawn_upwards() { Pos::new(pos.x, self.size.height - 1 - pos.y) } else { pos }
    }
}

/// Where the size is secret: the visited cells and one more, unless a wall is known to be there.
fn explored_size(journal: &Journal) -> Size {
    let far = journal.farthest();
    let bounds = journal.bounds();
    Size::new((far.x + 2).min(bounds.width), (far.y + 2).min(bounds.height))
}
