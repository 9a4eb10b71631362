//! The editor's commands.

use masmorra_core::Dir;
use masmorra_scene::Command;
use masmorra_scene::Shortcut::{Arrow, Backspace, Char, Enter, Escape, Space};

use crate::shell::commands::{CHOOSE, CONFIRM};

/// It has the name of the buttons that touch screens leave out, where a tap on the cell does the same.
pub(super) const PAINT: Command = Command::new(CHOOSE.name, &[Space, Enter]);
/// Paints every cell that holds the unknown letter on show.
pub(super) const PAINT_EVERY: Command = Command::new("paint-every", &[Char('a')]);
pub(super) const ERASE: Command = Command::new("erase", &[Backspace]).repeating();
pub(super) const PEN: Command = Command::new("pen", &[Char('p')]);
pub(super) const RESIZE: Command = Command::new("resize", &[Char('r')]);
pub(super) const GENERATE: Command = Command::new("generate", &[Char('g')]);
pub(super) const CLEAR: Command = Command::new("clear", &[Char('n')]);
pub(super) const SHOW_ROUTE: Command = Command::new("best-route", &[Char('b')]);
pub(super) const TRY: Command = Command::new("try", &[Char('t')]);
pub(super) const MEND: Command = Command::new("mend", &[Char('c')]);
pub(super) const NEXT_PROBLEM: Command = Command::new("next-problem", &[Char('j')]);
pub(super) const ALL_PROBLEMS: Command = Command::new("all-problems", &[Char('i')]);
pub(super) const TOOLS_MENU: Command = Command::new("tools", &[Char('o')]);
pub(super) const FILE_MENU: Command = Command::new("file", &[Char('f')]);
/// Lifts the pen, or ends resizing.
pub(super) const DONE: Command = Command::new("done", &[Enter, Escape]);

pub(super) const PLAY: Command = Command::new("play", CONFIRM);
pub(super) const SAVE: Command = Command::new("save", &[Char('s')]);
pub(super) const SAVE_AS: Command = Command::new("save-as", &[Char('s')]);
pub(super) const RENAME: Command = Command::new("rename", &[Char('r')]);
pub(super) const DOWNLOAD: Command = Command::new("download", &[Char('l')]);
pub(super) const DELETE: Command = Command::new("delete", &[Char('x')]);
pub(super) const REVERT: Command = Command::new("revert", &[Char('v')]);

pub(super) const SAVE_ANYWAY: Command = Command::new("save-anyway", &[Enter]);
pub(super) const DOWNLOAD_ANYWAY: Command = Command::new("download-anyway", &[Enter]);
pub(super) const ACCEPT_NAME: Command = Command::new("accept-name", &[Enter]);
pub(super) const REPLACE: Command = Command::new("replace", &[Enter]);
pub(super) const CONFIRM_DELETE: Command = Command::new("delete", &[Enter]);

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
    (Command::new("narrower", &[Arrow(Dir::Left)]).repeating(), Dir::Left),
    (Command::new("wider", &[Arrow(Dir::Right)]).repeating(), Dir::Right),
    (Command::new("shorter", &[Arrow(Dir::Up)]).repeating(), Dir::Up),
    (Command::new("taller", &[Arrow(Dir::Down)]).repeating(), Dir::Down),
];
