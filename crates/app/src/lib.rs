//! masmorra's menu and screens: [`Input`] in, [`Scene`] out.
//!
//! There are no devices, files or clocks here. A front end says what time it is, hands over keys and
//! clicks, and draws the scenes, so the same code runs in a window, in a terminal and in tests.
//!
//! ```
//! use std::time::Duration;
//! use masmorra_app::{App, Input, Key};
//! use masmorra_core::Size;
//!
//! let mut app = App::menu(1);
//! app.input(Input::Press(Key::Escape), Duration::ZERO);
//! assert!(app.is_done());
//! assert!(app.scene(Size::new(40, 24), Duration::ZERO).board.is_some());
//! ```

#[macro_use]
mod texts;

mod app;
mod ghosts;
mod input;
mod job;
mod launch;
mod menu;
mod motion;
mod page;
mod scene;
mod screen;
mod solong;
mod sound;
mod stage;
mod storage;
mod title;
mod watch;
mod wumpus;

pub use app::App;
pub use ghosts::{Name, Table};
pub use input::{Input, Key};
pub use job::Job;
pub use launch::{Launch, Levels, Mines, Recording};
pub use page::{Page, Rect, Run};
pub use scene::{
    Board, BoardKind, Button, Content, Dialog, Effect, Hue, Ink, Joins, Lamp, Light, Line, Medal, Mood,
    Piece, Pose, Scene, Sense, Span, Spot, Sprite,
};
pub use screen::Notice;
pub use sound::{Cue, Sound};
pub use storage::Storage;
pub use wumpus::{Explorer, OutsideAgent};
