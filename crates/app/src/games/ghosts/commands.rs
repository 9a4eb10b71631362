//! The commands that a game, a lesson and a puzzle share, and the help that lists them.

use masmorra_ghosts::{Action, Colour};
use masmorra_scene::Shortcut::{Arrows, Char, Digits, Enter, Space, Wasd};
use masmorra_scene::{Button, Command, Item};

use super::words;
use crate::shell::Texts;
use crate::shell::commands::{CHOOSE, HINT};
use crate::shell::help::KeysPage;

pub(super) const PASS: Command = Command::new("pass", &[Char('p'), Enter, Space]);
pub(super) const REVIEW: Command = Command::new("review", &[Char('v')]);
/// Asks which colour.
pub(super) const RELEASE: Command = Command::new("release", &[Char('r')]);

/// In the order of `Colour::ALL`.
pub(super) const RELEASES: [Command; 3] = [
    Command::new("release-red", &[Char('1')]),
    Command::new("release-blue", &[Char('2')]),
    Command::new("release-yellow", &[Char('3')]),
];

pub(super) fn release(colour: Colour) -> Command {
    RELEASES[colour as usize]
}

pub(super) fn released_colour(command: Command) -> Option<Colour> {
    Colour::ALL.into_iter().find(|&colour| release(colour) == command)
}

pub(super) fn release_button(colour: Colour, texts: &Texts) -> Button {
    Button::new(release(colour), words::action(Action::Release(colour), texts))
}

/// The colours that these actions release.
pub(super) fn releasable(actions: &[Action]) -> Vec<Colour> {
    Colour::ALL.into_iter().filter(|&colour| actions.contains(&Action::Release(colour))).collect()
}

/// The pages of rules, and then the keys that play by them.
pub(super) fn help(mut rules: Vec<Vec<Item>>, texts: &Texts) -> Vec<Vec<Item>> {
    rules.push(picker_keys(texts).commands(&[HINT], "keys-hint").usual().items());
    rules
}

/// The keys that choose an action.
pub(super) fn picker_keys(texts: &Texts) -> KeysPage<'_> {
    KeysPage::new(texts)
        .commands(&[CHOOSE], "keys-choose")
        .keys(&[Arrows, Wasd], "keys-point")
        .keys(&[RELEASE.shortcuts[0], Digits(RELEASES.len() as u8)], "keys-release")
}
