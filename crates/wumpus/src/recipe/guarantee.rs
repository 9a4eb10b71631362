//! What can be asked of a random world.

use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use crate::names;

/// What a random world is sure to allow.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
#[strum(ascii_case_insensitive, parse_err_ty = String, parse_err_fn = Self::unknown)]
#[non_exhaustive]
pub enum Guarantee {
    /// Nothing: the gold may lie in a pit.
    #[default]
    None,
    /// Some gold can be fetched, with luck.
    Reachable,
    /// It can be won by deduction alone. Deduction opens at least a third of the cells, and the gold lies at
    /// least (width + height) / 2 steps from the entrance.
    NoGuess,
}

impl Guarantee {
    fn unknown(word: &str) -> String {
        names::unknown::<Self>(word, "guarantee")
    }
}
