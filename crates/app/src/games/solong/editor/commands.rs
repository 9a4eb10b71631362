//! The editor's commands.

use masmorra_core::Dir;
use masmorra_scene::Command;
use masmorra_scene::Shortcut::{Arrow, Backspace, Char, Enter, Escape, Space};

pub(super) const PAINT: Command = Command::new("paint", &[Space, Enter]);
pub(super) const ERASE: Command = Command::new("erase", &[Backspace]).repeating();
pub(super) const PEN: Command = Command::new("pen", &[Char('p')]);
pub(super) const RESIZE: Command = Command::new("resize", &[Char('r')]);
pub(super) const GENERATE: Command = Command::new("generate", &[Char('g')]);
pub(super) const CLEAR: Command = Command::new("clear", &[Char('n')]);
pub(super) const SHOW_ROUTE: Command = Command::new("best-route", &[Char('b')]);
pub(super) const TRY: Command = Command::new("try", &[Char('t')]);
pub(super) const SAVE: Command = Command::new("save", &[Char('s')]);
/// Saves under the name that has been typed.
pub(super) const SAVE_AS: Command = Command::new("save", &[Enter]);
/// Lifts the pen, or ends resizing.
pub(super) const DONE: Command = Command::new("done", &[Enter, Escape]);

/// In the order of the tiles that they paint.
pub(super) const BRUSHES: [Command; 6] = [
    Command::new("brush-1", &[Char('1')]),
    Command::new("brush-2", &[Char('2')]),
    Command::new("brush-3", &[Char('3')]),
    Command::new("brush-4", &[Char('4')]),
    Command::new("brush-5", &[Char('5')]),
    Command::new("brush-6", &[Char('6')]),
];

/// Each moves the far corner of the map one cell this way.
pub(super) const RESIZINGS: [(Command, Dir); 4] = [
    (Command::new("shorter", &[Arrow(Dir::Up)]).repeating(), Dir::Up),
    (Command::new("wider", &[Arrow(Dir::Right)]).repeating(), Dir::Right),
    (Command::new("taller", &[Arrow(Dir::Down)]).repeating(), Dir::Down),
    (Command::new("narrower", &[Arrow(Dir::Left)]).repeating(), Dir::Left),
];
