//! What there is to hear, by name.

use std::time::Duration;

use masmorra_core::Game;

/// A sound, and how long to wait before it, so that it falls with its animation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct Cue {
    pub sound: Sound,
    pub delay: Duration,
}

macro_rules! sounds {
    ($($name:ident),* $(,)?) => {
        /// A short effect.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[allow(missing_docs)]
        pub enum Sound { $($name),* }

        impl Sound {
            /// Every sound, in the order of their `as usize` values.
            pub const ALL: &[Self] = &[$(Self::$name),*];
        }
    };
}

sounds! {
    Point, Choose, Refuse, Undo, Paint, Win, Lose, Draw,
    Step, Bump, Piece, Door, Hit, Spit,
    Place, Glide, Mirror, Fight, Portal, Escape, Release,
    Breeze, Stench, Glitter, Arrow, Scream, Gold, Fall, Eaten, Flag,
}

impl Sound {
    pub(crate) const fn after(self, millis: u64) -> Cue {
        Cue { sound: self, delay: Duration::from_millis(millis) }
    }
}

/// A game that can be heard.
pub(crate) trait Audible: Game {
    /// The sounds of the action that has just brought these events.
    fn cues(&self, events: &[Self::Event]) -> Vec<Cue>;
}
