//! What there is to hear, by name.

use std::time::Duration;

use strum::VariantArray;

/// A sound, and how long to wait before it, so that it falls with its animation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct Cue {
    pub sound: Sound,
    pub delay: Duration,
}

/// A short effect.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
#[allow(missing_docs)]
pub enum Sound {
    Point,
    Choose,
    Refuse,
    Undo,
    Paint,
    Win,
    Lose,
    Draw,
    Chime,

    Step,
    Bump,
    Piece,
    Door,
    Hit,
    Spit,

    Place,
    Glide,
    Mirror,
    Fight,
    Portal,
    Escape,
    Release,

    Breeze,
    Stench,
    Glitter,
    Arrow,
    Scream,
    Gold,
    Fall,
    Eaten,
    Flag,
}

impl Sound {
    /// Every sound, in the order of their `as usize` values.
    pub const ALL: &[Self] = Self::VARIANTS;

    /// A cue for this sound, `millis` milliseconds from now.
    pub const fn after(self, millis: u64) -> Cue {
        Cue { sound: self, delay: Duration::from_millis(millis) }
    }
}

/// A piece of music, which repeats.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
#[allow(missing_docs)]
pub enum Tune {
    Title,
    Quest,
    Castle,
    Mine,
}

impl Tune {
    /// Every tune, in the order of their `as usize` values.
    pub const ALL: &[Self] = Self::VARIANTS;
}
