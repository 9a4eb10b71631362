//! What a grade is asked to do.

use std::ffi::OsString;
use std::time::Duration;

/// What to grade, and how.
pub struct Request<'a> {
    /// The program and its arguments, to which each map's path is added. It must not be empty.
    pub command: &'a [OsString],
    /// The checks to make.
    pub groups: Groups,
    /// How long the program has to refuse a map. `None` fits that to how fast it starts.
    pub wait: Option<Duration>,
}

/// The groups of checks that are wanted.
#[derive(Clone, Copy, Debug)]
pub struct Groups {
    /// Whether to try the labelled maps.
    pub maps: bool,
    /// Whether to play the game.
    pub play: bool,
    /// Whether to look for leaks.
    pub leaks: bool,
}

impl Groups {
    /// Whether the program is run on a display of its own.
    pub fn need_display(self) -> bool {
        self.play || self.leaks
    }
}
