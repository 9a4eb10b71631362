//! Lays a scene out on a grid of character cells. The window and the terminal share this, so text wraps alike
//! in both and a click means the same.
//!
//! This crate is a part of masmorra's programs. Its interface may change in any release.

mod bar;
mod items;
mod page;
mod rect;
mod rows;
mod words;

pub use page::Page;
pub use rect::Rect;
pub use rows::{Run, Shape};
pub use words::key_name;
