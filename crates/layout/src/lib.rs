//! Lays a scene out on a grid of character cells. The window and the terminal share this, so text wraps alike
//! in both and a click means the same.
//!
//! This crate is a part of masmorra's programs. Its interface may change in any release.

mod bar;
mod chart;
mod dialog;
mod items;
mod list;
mod mouse;
mod page;
mod rect;
mod rows;
mod run;
mod words;

pub use chart::step_at;
pub use dialog::DialogBox;
pub use mouse::{Highlight, Mouse, MouseButton};
pub use page::Page;
pub use rect::Rect;
pub use run::{ButtonFace, Run, Shape};
pub use words::key_name;
