//! Random levels that look drawn by hand, and can always be won.
//!
//! [`floor_plan`] divides the map into rooms and joins them, and [`room`] gives each a shape. [`items`] places
//! the start, the door and the pieces, [`enemies`] adds Octoroks, and [`winnable`] proves that they leave a way.
//! [`crowded`] serves the requests that leave no space for all that.

mod crowded;
mod enemies;
mod floor_plan;
mod items;
mod random;
mod region;
mod room;
mod scores;
mod walls;
mod winnable;

use masmorra_core::{Rng, Size};

use self::floor_plan::{FloorPlan, RoomStyle};
use self::region::interior;
use crate::{Level, MAX_CELLS};

/// The proof that a level is winnable needs some sixty bytes a cell.
const MAX_CELLS_WITH_OCTOROKS: usize = 2048 * 2048;
/// About how many cells there are in all the floor plans on which one style of room is tried.
const CELLS_TRIED_PER_STYLE: usize = 20_000;
const MAX_TRIES_PER_STYLE: usize = 8;

/// A kind of level that can be made from any seed.
///
/// ```
/// # use masmorra_core::Size;
/// let level = masmorra_solong::Recipe::new(Size::new(24, 13), 3, 2)?.generate(7, 0);
/// assert_eq!((level.pieces(), level.octoroks()), (3, 2));
/// # Ok::<(), masmorra_solong::RecipeError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Recipe {
    size: Size,
    pieces: usize,
    octoroks: usize,
}

/// Why no such level can be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs)]
#[non_exhaustive]
pub enum RecipeError {
    #[error("a map of {0} has no room inside its walls for a start, a piece and a door; 5x3 has")]
    TooSmall(Size),
    #[error("a map holds at most {MAX_CELLS} cells, as in 4096x4096, and {0} has more")]
    TooLarge(Size),
    #[error(
        "a map with Octoroks is made up to {MAX_CELLS_WITH_OCTOROKS} cells, as in 2048x2048, and {0} has more"
    )]
    TooLargeForOctoroks(Size),
    #[error("a map needs at least one piece")]
    NoPiece,
    #[error("too many pieces: beside the start and the door, a map of {size} has room for {most}")]
    TooManyPieces { size: Size, most: usize },
    #[error("too many Octoroks: beside the pieces and a safe way, a map of {size} has room for {most}")]
    TooManyOctoroks { size: Size, most: usize },
}

impl Recipe {
    /// Levels of this size, walls included, with exactly `pieces` pieces and `octoroks` Octoroks.
    pub fn new(size: Size, pieces: usize, octoroks: usize) -> Result<Self, RecipeError> {
        if size.width < 3 || size.height < 3 || interior(size).area() < 3 {
            return Err(RecipeError::TooSmall(size));
        }
        if size.area() > MAX_CELLS {
            return Err(RecipeError::TooLarge(size));
        }
        if octoroks > 0 && size.area() > MAX_CELLS_WITH_OCTOROKS {
            return Err(RecipeError::TooLargeForOctoroks(size));
        }
        if pieces == 0 {
            return Err(RecipeError::NoPiece);
        }
        let most = interior(size).area() - 2;
        if pieces > most {
            return Err(RecipeError::TooManyPieces { size, most });
        }
        let most = crowded::most_octoroks(size, pieces);
        if octoroks > most {
            return Err(RecipeError::TooManyOctoroks { size, most });
        }
        Ok(Self { size, pieces, octoroks })
    }

    /// Level `index` of this seed's endless series: the same on every platform and in every release.
    pub fn generate(self, seed: u64, index: u64) -> Level {
        let rng = &mut Rng::stream(seed, index);
        // On a large map some part always goes wrong, so it cannot count on luck as a small one can.
        let cells_per_octorok = if self.size.area() <= 10_000 { 5 } else { 16 };
        // The Octoroks that do not roam the rooms go into a pen.
        let mut roaming = self.octoroks.min(interior(self.size).area() / cells_per_octorok);
        loop {
            let penned = self.octoroks - roaming;
            if let Some(size) = crowded::size_beside_pen(self.size, penned)
                && let Some(level) = level_of_rooms(size, self.pieces, roaming, rng)
            {
                return crowded::add_pen(level, self.size, penned);
            }
            if roaming == 0 {
                return crowded::single_hall(self.size, self.pieces, self.octoroks, rng);
            }
            roaming /= 2;
        }
    }
}

/// `None` if no floor plan that was tried holds the contents and can be won.
fn level_of_rooms(size: Size, pieces: usize, octoroks: usize, rng: &mut Rng) -> Option<Level> {
    if pieces + octoroks + 2 > interior(size).area() {
        return None;
    }
    let tries = (CELLS_TRIED_PER_STYLE / size.area()).clamp(1, MAX_TRIES_PER_STYLE);
    for style in [RoomStyle::Shaped, RoomStyle::Plain] {
        for _ in 0..tries {
            let plan = FloorPlan::generate(size, style, rng);
            if let Some((level, free)) = items::place(plan, pieces, rng)
                && let Some(level) = enemies::place(level, free, octoroks, rng)
            {
                return Some(level);
            }
        }
    }
    None
}
