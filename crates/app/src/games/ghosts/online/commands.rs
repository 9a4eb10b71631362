//! The commands of an online game, and the help that lists them.

use masmorra_scene::Shortcut::{Char, Enter};
use masmorra_scene::{Command, Item};

use crate::games::ghosts::Castle;
use crate::games::ghosts::commands::picker_keys;
use crate::shell::commands::{LEAVE, MUTE};
use crate::shell::{Stage, Texts};

pub(super) const TAKE_BACK: Command = Command::new("take-back", &[Char('u')]);
pub(super) const LINKS: Command = Command::new("links", &[Char('l')]);
pub(super) const ALLOW: Command = Command::new("allow", &[Char('y')]);
pub(super) const DECLINE: Command = Command::new("decline", &[Char('n')]);
pub(super) const RESIGN: Command = Command::new("resign", &[Char('g')]);
pub(super) const CONFIRM_RESIGN: Command = Command::new("confirm-resign", &[Char('y')]);
pub(super) const REMATCH: Command = Command::new("rematch", &[Char('n')]);
pub(super) const GO_TO_REMATCH: Command = Command::new("go-to-rematch", &[Char('n')]);
pub(super) const TAKE_SEAT: Command = Command::new("join", &[Char('j')]);
pub(super) const COPY_LINK: Command = Command::new("copy-link", &[Enter, Char('c')]);
pub(super) const SEND_LINK: Command = Command::new("send-link", &[]);
pub(super) const OTHER_DEVICE: Command = Command::new("other-device", &[Char('o')]);
pub(super) const PLAY_HERE: Command = Command::new("play-here", &[Enter]);
pub(super) const STOP_TRYING: Command = Command::new("stop-trying", &[Char('t')]);
pub(super) const CONFIRM_STOP_TRYING: Command = Command::new("confirm-stop-trying", &[Char('y')]);
pub(super) const DISCARD: Command = Command::new("discard", &[Char('g')]);

pub(super) fn help(castle: &Castle, texts: &Texts) -> Vec<Vec<Item>> {
    let keys = picker_keys(texts)
        .commands(&[TAKE_BACK], "keys-take-back")
        .commands(&[LINKS], "keys-links")
        .commands(&[MUTE], "keys-mute")
        .commands(&[LEAVE], "keys-leave");
    let mut pages = castle.rules(texts);
    pages.push(keys.items());
    pages
}
