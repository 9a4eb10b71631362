//! masmorra's menu and screens: input in, scenes out.
//!
//! There are no devices, files or clocks here. A front end says what time it is, hands over what the player
//! did, and draws the scenes, so the same code runs in a window, in a terminal, in a page and in tests.
//!
//! ```
//! use std::time::Duration;
//! use masmorra_app::{App, Host, Launch};
//! use masmorra_core::Size;
//! use masmorra_scene::{Application, Input};
//!
//! let mut app = App::open(Launch::menu(1), Host::default());
//! let scene = app.scene(Size::new(40, 24), Duration::ZERO);
//! app.input(Input::Command(scene.way_back().unwrap()), Duration::ZERO);
//! assert!(app.is_done());
//! ```
//!
//! `shell` is what all games share, and knows none of them. `games` has a folder for each.
//!
//! This crate is a part of masmorra's programs. Its interface may change in any release.

#[macro_use]
mod shell;
mod games;

pub use fluent_bundle::FluentArgs;
pub use games::{Recording, ghosts, solong, wumpus};
pub use shell::{App, Calendar, Clipboard, Download, Host, Job, Launch, Name, Notice, Shared, Texts};

impl App {
    /// Opens the menu or one game, and ends when the player leaves that.
    pub fn open(launch: Launch, host: Host) -> Self {
        Self::new(games::ALL, launch, host)
    }
}

impl Job {
    /// Does the work that [`Job::to_json`] describes, and gives the result for [`Job::finish`].
    pub fn run_json(task: &str) -> String {
        let mut runners = games::TASKS.iter().copied().flatten();
        runners.find_map(|run| run(task)).unwrap_or_default()
    }
}

impl Texts {
    /// The app's texts, and a program's own: in English and in Portuguese, in Fluent's format.
    pub fn with(language: masmorra_scene::Language, own: [&'static str; 2]) -> Self {
        Self::new(language, games::ALL.iter().map(|game| game.texts).chain([own]))
    }
}
