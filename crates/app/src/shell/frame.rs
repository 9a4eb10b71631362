//! What a screen is given to draw a picture.

use std::time::Duration;

use masmorra_core::Size;
use masmorra_scene::{Button, Command, Shortcut, Steering};

use super::Texts;
use super::commands::{HELP, LEAVE};

/// What a screen needs to draw a picture.
pub(crate) struct Frame<'a> {
    pub(crate) now: Duration,
    /// The most cells that the front end can show.
    pub(crate) reach: Size,
    pub(crate) texts: &'a Texts,
    /// The id of the word for where leaving leads.
    pub(super) leave_label: &'static str,
}

impl Frame<'_> {
    pub(crate) fn button(&self, command: Command) -> Button {
        self.texts.button(command)
    }

    pub(crate) fn buttons(&self, commands: impl IntoIterator<Item = Command>) -> Vec<Button> {
        commands.into_iter().map(|command| self.button(command)).collect()
    }

    /// A button for a command that leaves the screen, labelled with where that leads.
    pub(crate) fn leave_button(&self, command: Command) -> Button {
        Button::new(command, say!(self.texts, self.leave_label))
    }

    /// The two buttons with which every game's row ends.
    pub(crate) fn help_and_leave(&self) -> [Button; 2] {
        [self.button(HELP), self.leave_button(LEAVE)]
    }

    pub(crate) fn steering(&self, keys: Shortcut, label_id: &str) -> Option<Steering> {
        Some(Steering { keys, label: say!(self.texts, label_id) })
    }
}
