//! Lays a scene out on a grid of character cells. The window and the terminal share this, so text wraps alike
//! in both and a click means the same.
//!
//! This crate is a part of masmorra's programs. Its interface may change in any release.

mod bar;
mod chart;
mod items;
mod list;
mod page;
mod rect;
mod rows;
mod words;

pub use chart::step_at;
pub use list::wheel_input;
pub use page::Page;
pub use rect::Rect;
pub use rows::{ButtonFace, Run, Shape};
pub use words::key_name;
