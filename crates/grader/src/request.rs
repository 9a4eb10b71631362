//! What a grade is asked to do.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

/// What to grade, and how.
pub struct Request<'a> {
    /// What to grade.
    pub target: Target<'a>,
    /// The checks to make. `None` is all that this machine can make.
    pub groups: Option<Groups>,
    /// Whether to grade the assignment's bonus part.
    pub is_bonus: bool,
    /// Whether to play on the user's own display, in place of a private one.
    pub uses_own_display: bool,
    /// How long the program has to refuse a map. `None` fits that to how fast it starts.
    pub wait: Option<Duration>,
}

/// What is graded.
#[derive(Clone, Copy)]
pub enum Target<'a> {
    /// A project, which is copied and built.
    Project(Project<'a>),
    /// A program and its arguments, to which each map's path is added. It must not be empty. It runs in the current
    /// folder, with the user's rights.
    Command(&'a [OsString]),
}

/// A project's sources, and how to build them.
#[derive(Clone, Copy)]
pub struct Project<'a> {
    /// The folder of its Makefile. It is only read.
    pub folder: &'a Path,
    /// Folders of MiniLibX's or MLX42's sources, for a project that does not hold its own.
    pub libraries: &'a [PathBuf],
    /// Whether the build and the program are confined.
    pub is_confined: bool,
}

/// The groups of checks that are wanted.
#[derive(Clone, Copy, Debug)]
pub struct Groups {
    /// Whether to judge the build and the sources.
    pub project: bool,
    /// Whether to try the labelled maps.
    pub maps: bool,
    /// Whether to play the game.
    pub play: bool,
    /// Whether to look for leaks.
    pub leaks: bool,
}

impl Groups {
    /// Whether any of them needs a display that the grader can watch.
    pub(crate) fn need_display(self) -> bool {
        self.play || self.leaks
    }

    /// The names of those that run the program.
    pub(crate) fn that_run(self) -> Vec<&'static str> {
        let groups = [("maps", self.maps), ("play", self.play), ("leaks", self.leaks)];
        groups.into_iter().filter_map(|(name, is_wanted)| is_wanted.then_some(name)).collect()
    }
}
