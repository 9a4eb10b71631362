//! The commands of a game of so_long, and the page of help that lists them.

use masmorra_scene::Shortcut::{AnyKey, Arrows, Char, Enter, Escape, Space, Wasd};
use masmorra_scene::{Command, Item, Shortcut};

use crate::shell::Texts;
use crate::shell::help::KeysPage;

pub(super) const WAIT: Command = Command::new("wait", &[Space, Char('.')]);
pub(super) const STOP_TIME: Command = Command::new("pause", &[Char('p')]);
pub(super) const RESTART: Command = Command::new("restart", &[Char('r')]);
pub(super) const BEST_ROUTE: Command = Command::new("best-route", &[Char('b')]);
pub(super) const EDIT: Command = Command::new("edit", &[Char('e')]);
/// Space waits, so it must not also lead on from the result.
const ONWARDS: &[Shortcut] = &[Enter];
pub(super) const NEXT_LEVEL: Command = Command::new("next", ONWARDS);
pub(super) const FINISH: Command = Command::new("finish", ONWARDS);
pub(super) const EPILOGUE: Command = Command::new("epilogue", ONWARDS);
pub(super) const TRY_AGAIN: Command = Command::new("try-again", ONWARDS);
pub(super) const NEW_RUN: Command = Command::new("new-run", ONWARDS);
/// The assignment's two ways out.
pub(super) const ABANDON: Command = Command::new("abandon", &[Escape]);
pub(super) const CLOSE: Command = Command::new("close", &[AnyKey, Escape]);

pub(super) fn keys_page(texts: &Texts) -> Vec<Item> {
    KeysPage::new(texts)
        .keys(&[Wasd, Arrows], "keys-walk")
        .commands(&[WAIT], "keys-wait")
        .commands(&[STOP_TIME], "keys-pause")
        .commands(&[RESTART], "keys-restart")
        .usual()
        .items()
}
