//! masmorra's menu and screens: [`Input`] in, [`Scene`] out.
//!
//! There are no devices, files or clocks here. A front end says what time it is, hands over keys and
//! clicks, and draws the scenes, so the same code runs in a window, in a terminal and in tests.
//!
//! ```
//! use std::time::Duration;
//! use masmorra_app::{App, Input, Key, Launch};
//! use masmorra_core::Size;
//!
//! let mut app = App::launch(Launch::Menu { seed: 1 });
//! app.input(Input::Press(Key::Escape), Duration::ZERO);
//! assert!(app.is_done());
//! assert!(app.scene(Size::new(40, 24), Duration::ZERO).board.is_some());
//! ```
//!
//! This crate is a part of masmorra's programs. Its interface may change in any release.

#[macro_use]
mod texts;

mod app;
mod ghosts;
mod input;
mod job;
mod launch;
mod library;
mod menu;
mod motion;
mod name;
mod opening;
mod overlay;
mod page;
mod recording;
mod scene;
mod screen;
mod share;
mod solong;
mod sound;
mod stage;
mod title;
mod watch;
mod wumpus;

pub use app::{App, Host};
pub use ghosts::Table;
pub use input::{Input, Key};
pub use job::Job;
pub use launch::Launch;
pub use library::Storage;
pub use name::Name;
pub use opening::Format;
pub use page::{Page, Rect, Run};
pub use recording::Recording;
pub use scene::{
    Board, BoardKind, Button, Content, Dialog, Effect, Hue, Ink, Joins, Lamp, Light, Line, Medal, Mood,
    Piece, Pose, Scene, Sense, Span, Spot, Sprite,
};
pub use screen::Notice;
pub use share::Shared;
pub use solong::{Draft, Levels, MapFile};
pub use sound::{Cue, Sound};
pub use texts::Language;
pub use wumpus::{Explorer, Mines, OutsideAgent};
