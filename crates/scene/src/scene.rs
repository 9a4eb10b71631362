//! One picture of the app.

use strum::Display;

use crate::{Board, Button, Command, Field, Hud, Item, Language, Shortcut, Text};

/// One picture of the app. Every front end shows the same scene, each in its own way.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scene {
    /// The language of its texts.
    pub language: Language,
    /// Whether the player has a touch screen, and so no use for the names of keys.
    pub touch: bool,
    /// Changes whenever the same tap would come to mean something else: on a new screen, list or dialog.
    pub epoch: u64,
    /// How many steps back it is to the first screen.
    pub depth: usize,
    /// Whether the panel's list is what the screen is for, and the board only a picture.
    pub is_menu: bool,
    /// What screen this is.
    pub title: String,
    /// The figures to keep an eye on, such as the moves and the score.
    pub status: Vec<Text>,
    /// The game's grid.
    pub board: Option<Board>,
    /// What goes beside the board.
    pub panel: Vec<Item>,
    /// The part of the panel that must stay in view, in brief.
    pub hud: Option<Hud>,
    /// What has just happened, or what to do.
    pub message: Text,
    /// What steering does, where the player should be told.
    pub steering: Option<Steering>,
    /// Whether the player steers a figure step by step, so that a touch screen needs a pad.
    pub needs_pad: bool,
    /// The commands that are on show.
    pub buttons: Vec<Button>,
    /// Commands that only a key gives. Where a button has the same key, these come first.
    pub shortcuts: Vec<Command>,
    /// Covers the board and the panel, and takes their input.
    pub dialog: Option<Dialog>,
    /// What only the board shows, in words, for a screen reader.
    pub narration: String,
    /// Whether a drag across the board paints. Then no finger swipes, and no letter steers.
    pub paints: bool,
}

/// What the four directions do.
#[derive(Clone, Debug, PartialEq)]
pub struct Steering {
    /// The keys to suggest for it.
    pub keys: Shortcut,
    /// What they do.
    pub label: String,
}

/// A box of text over the screen. Its commands are the scene's buttons.
#[derive(Clone, Debug, PartialEq)]
#[allow(missing_docs)]
pub struct Dialog {
    pub kind: DialogKind,
    pub items: Vec<Item>,
}

/// What a dialog is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
#[strum(serialize_all = "lowercase")]
pub enum DialogKind {
    /// A result or a question, in a few words.
    Prompt,
    /// Something that went wrong, or not as the player may have expected.
    Alert,
    /// A page to read.
    Help,
}

impl Scene {
    /// The items that take input: the dialog's if there is one, and else the panel's.
    pub fn active_items(&self) -> &[Item] {
        self.dialog.as_ref().map_or(&self.panel, |dialog| &dialog.items)
    }

    /// Every command that is on offer.
    pub fn commands(&self) -> Vec<Command> {
        let mut commands = self.shortcuts.clone();
        commands.extend(self.all_buttons().filter(|button| button.enabled).map(|button| button.command));
        let mut texts = vec![&self.message];
        for item in self.active_items() {
            texts.extend(item.texts());
        }
        commands.extend(texts.iter().flat_map(|text| &text.spans).filter_map(|span| span.command));
        commands
    }

    /// The command that leads out of this scene, as Escape and a phone's Back do.
    pub fn way_back(&self) -> Option<Command> {
        self.commands().into_iter().find(|command| command.shortcuts.contains(&Shortcut::Escape))
    }

    /// The field that has the focus.
    pub fn focused_field(&self) -> Option<&Field> {
        self.active_items().iter().find_map(|item| match item {
            Item::Field(field) if field.focused => Some(field),
            _ => None,
        })
    }

    /// The scene's own buttons and its items', be they enabled or not.
    pub(crate) fn all_buttons(&self) -> impl Iterator<Item = &Button> {
        let of_items = self.active_items().iter().flat_map(|item| match item {
            Item::Buttons(buttons) => &buttons[..],
            _ => &[],
        });
        self.buttons.iter().chain(of_items)
    }
}
