//! The commands of a person in the mine, and the page of help that lists their keys.

use masmorra_scene::Shortcut::{Arrows, Char, Click, Enter, Escape, Wasd};
use masmorra_scene::{Command, Item};

use crate::games::wumpus::mine::{ALL_FIGURES, ODDS};
use crate::shell::Texts;
use crate::shell::commands::{CONFIRM, HINT};
use crate::shell::help::KeysPage;

pub(super) const BEGIN_AIMING: Command = Command::new("shoot", &[Char('f')]);
/// Under the rules that turn, the key shoots the way that the explorer faces.
pub(super) const SHOOT_AHEAD: Command = Command::new("shoot-ahead", &[Char('f')]);
pub(super) const GRAB: Command = Command::new("grab", &[Char('g')]);
pub(super) const CLIMB: Command = Command::new("climb", &[Char('c')]);
/// Grabs the gold, or climbs out with it.
pub(super) const DO_THE_OBVIOUS: Command = Command::new("obvious", CONFIRM);
pub(super) const BEGIN_FLAGGING: Command = Command::new("flag", &[Char('x')]);
pub(super) const END_FLAGGING: Command = Command::new("done", &[Escape, Char('x')]);
pub(super) const END_AIMING: Command = Command::new("cancel", &[Escape, Char('f')]);
pub(super) const GO_IN: Command = Command::new("go-in", &[Enter]);
pub(super) const NEW_MINE: Command = Command::new("new-mine", &[Char('n')]);
pub(super) const NEXT_LESSON: Command = Command::new("next-mine-lesson", &[Enter, Char('n')]);
pub(super) const WATCH_AGENT: Command = Command::new("watch-agent", &[Char('b')]);
pub(super) const SAME_MINE: Command = Command::new("same-mine", &[Char('r')]);

pub(super) fn keys_page(texts: &Texts) -> Vec<Item> {
    KeysPage::new(texts)
        .keys(&[Wasd, Arrows], "keys-walk")
        .keys(&[Click], "keys-travel")
        .commands(&[BEGIN_FLAGGING], "keys-flag")
        .commands(&[BEGIN_AIMING, GRAB, CLIMB], "keys-actions")
        .commands(&[ODDS, HINT], "keys-odds")
        .commands(&[ALL_FIGURES], "keys-figures")
        .commands(&[WATCH_AGENT], "keys-agent")
        .usual()
        .items()
}
