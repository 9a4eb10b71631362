//! Random levels that look drawn by hand, and can always be won.
//!
//! `plan` divides the map into rooms and joins them, `room` gives each a shape, `furnish` places the start,
//! the door and the pieces, and `guards` adds Octoroks and proves that they leave a way. `crowd` serves the
//! requests that leave no space for all that.

mod appeal;
mod crowd;
mod furnish;
mod guards;
mod plan;
mod room;

use masmorra_core::{Rng, Size};

use self::plan::{Plan, Style};
use crate::{Level, MOST_CELLS};

/// The proof needs some sixty bytes a cell.
const MOST_CELLS_WITH_OCTOROKS: usize = 2048 * 2048;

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
    #[error("a map holds at most {MOST_CELLS} cells, as in 4096x4096, and {0} has more")]
    TooLarge(Size),
    #[error(
        "a map with Octoroks is made up to {MOST_CELLS_WITH_OCTOROKS} cells, as in 2048x2048, and {0} has more"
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
    /// Levels of this size, walls included, with exactly so many pieces and Octoroks.
    pub fn new(size: Size, pieces: usize, octoroks: usize) -> Result<Self, RecipeError> {
        if size.width < 3 || size.height < 3 || inside(size).area() < 3 {
            return Err(RecipeError::TooSmall(size));
        }
        if size.area() > MOST_CELLS {
            return Err(RecipeError::TooLarge(size));
        }
        if octoroks > 0 && size.area() > MOST_CELLS_WITH_OCTOROKS {
            return Err(RecipeError::TooLargeForOctoroks(size));
        }
        let most = inside(size).area() - 2;
        if !(1..=most).contains(&pieces) {
            return Err(if pieces == 0 {
                RecipeError::NoPiece
            } else {
                RecipeError::TooManyPieces { size, most }
            });
        }
        let most = crowd::most_octoroks(size, pieces);
        if octoroks > most {
            return Err(RecipeError::TooManyOctoroks { size, most });
        }
        Ok(Self { size, pieces, octoroks })
    }

    /// Level `index` of this seed's endless series: the same on every platform and in every release.
    pub fn generate(self, seed: u64, index: u64) -> Level {
        let rng = &mut Rng::stream(seed, index);
        // On a large map some part always goes wrong, so it cannot count on luck as a small one can.
        let cells_each = if self.size.area() <= 10_000 { 5 } else { 16 };
        let most_loose = self.octoroks.min(inside(self.size).area() / cells_each);
        std::iter::successors(Some(most_loose), |&loose| (loose > 0).then_some(loose / 2))
            .find_map(|loose| {
                let size = crowd::beside_pen(self.size, self.octoroks - loose)?;
                let level = Self { size, octoroks: loose, ..self }.design(rng)?;
                Some(crowd::add_pen(level, self))
            })
            .unwrap_or_else(|| crowd::pack(self, rng))
    }

    /// A level of rooms, if the contents fit in one.
    fn design(self, rng: &mut Rng) -> Option<Level> {
        if self.pieces + self.octoroks + 2 > inside(self.size).area() {
            return None;
        }
        let tries = (20_000 / self.size.area()).clamp(1, 8);
        let mut styles = [Style::Ornate, Style::Bare].into_iter().flat_map(|style| vec![style; tries]);
        styles.find_map(|style| {
            let (level, spots) = furnish::furnish(Plan::draw(self.size, style, rng), self.pieces, rng)?;
            guards::post(level, spots, self.octoroks, rng)
        })
    }
}

/// The extent within the border.
fn inside(size: Size) -> Size {
    Size::new(size.width - 2, size.height - 2)
}

/// A number from `low` to `high`, both included.
fn between(rng: &mut Rng, low: i32, high: i32) -> i32 {
    low + rng.below((high - low + 1) as u64) as i32
}
