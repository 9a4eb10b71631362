//! What there is to see, hear and press, as plain data. The app makes it and every device takes it, so
//! neither knows the other.
//!
//! A [`Scene`] says what things are, not where they go: its texts hold no padding, cursor marks or names of
//! keys. An [`Input`] says what the player meant.
//!
//! This crate is a part of masmorra's programs. Its interface may change in any release.

mod application;
mod board;
mod command;
mod hud;
mod input;
mod item;
mod key;
mod keymap;
mod language;
mod network;
mod pointer;
mod scene;
mod sound;
mod sprite;
mod storage;
mod taps;
mod text;

pub use application::Application;
pub use board::{Board, BoardKind, Effect, Lamp, Light, Piece, Spot};
pub use command::{Button, Command, Shortcut};
pub use hud::{Hud, PlayerBar};
pub use input::Input;
pub use item::{Chart, ChoiceValue, Entry, EntryKind, Fact, Field, Item, KeyHelp, List};
pub use key::Key;
pub use language::Language;
pub use network::{Inbox, Network, Received, Request, Response};
pub use pointer::Pointer;
pub use scene::{Dialog, DialogKind, Scene, Steering};
pub use sound::{Cue, Sound, Tune};
pub use sprite::{Hue, Joins, Medal, Mood, Pose, Region, Sense, Sprite, Symbol};
pub use storage::Storage;
pub use taps::TapGuard;
pub use text::{Content, Ink, Span, Text};
