//! How much thought a mine needs.

use std::ops::RangeInclusive;

use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use crate::grade::cells::MAX_SIDE;
use crate::names;

/// The [`Technique`](crate::Technique)s without which a mine's gold cannot be reached. No guess is needed.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Display, EnumString, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
#[strum(ascii_case_insensitive, parse_err_ty = String, parse_err_fn = Self::unknown)]
#[non_exhaustive]
pub enum Difficulty {
    /// Reading the signs is enough.
    Easy,
    /// It takes crossing signs, and no more.
    Normal,
    /// It takes locating the Wumpus, shooting, or counting the pits.
    Hard,
}

impl Difficulty {
    /// The lengths that a side of such a mine may have.
    pub const SIDES: RangeInclusive<i32> = 4..=MAX_SIDE;

    fn unknown(word: &str) -> String {
        names::unknown::<Self>(word, "difficulty")
    }
}
