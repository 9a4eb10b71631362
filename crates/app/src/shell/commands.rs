//! The commands that several screens offer. A command's label is the text `do-NAME`.

use masmorra_core::Dir;
use masmorra_scene::Command;
use masmorra_scene::Shortcut::{self, Arrow, Char, Enter, Escape, Space};

/// The keys that say yes.
pub(crate) const CONFIRM: &[Shortcut] = &[Enter, Space];

/// The app itself answers these three.
pub(crate) const HELP: Command = Command::new("help", &[Char('?')]);
pub(crate) const MUTE: Command = Command::new("mute", &[Char('m')]);
pub(crate) const LEAVE: Command = Command::new("leave", &[Escape]);

pub(crate) const CHOOSE: Command = Command::new("choose", CONFIRM);
pub(crate) const CANCEL: Command = Command::new("cancel", &[Escape]);
pub(crate) const UNDO: Command = Command::new("undo", &[Char('u')]).repeating();
pub(crate) const REDO: Command = Command::new("redo", &[Char('y')]).repeating();
pub(crate) const HINT: Command = Command::new("hint", &[Char('h')]);
pub(crate) const REPLAY: Command = Command::new("replay", &[Char('v')]);
pub(crate) const PAUSE: Command = Command::new("pause", &[Space, Char('p')]);
pub(crate) const PLAY: Command = Command::new("play", &[Space, Char('p')]);
pub(crate) const STEP: Command = Command::new("step", &[Arrow(Dir::Right), Char('.'), Char('n')]).repeating();
pub(crate) const STEP_BACK: Command = Command::new("step-back", &[Arrow(Dir::Left)]).repeating();
