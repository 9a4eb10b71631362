//! The parts of the dialogs that come before an online game.

use masmorra_ghosts::{Setup, Variant};
use masmorra_scene::{Button, Dialog, DialogKind, Field, Ink, Item, Scene, Text};

use crate::games::ghosts::settings::{NAMES, ONLINE_NAME};
use crate::games::ghosts::{Castle, GameSource};
use crate::shell::commands::LEAVE;
use crate::shell::{Context, Frame, Name, Playthrough, Stage, Texts};

/// The name with which the player last played, online or else at this screen.
pub(super) fn usual_name(cx: &Context) -> Name {
    Some(cx.setting(&ONLINE_NAME))
        .filter(|name| *name != Name::EMPTY)
        .unwrap_or_else(|| cx.setting(&NAMES[0]))
}

/// What stands behind the questions that come before a game.
pub(super) fn empty_castle(variant: Variant) -> Castle {
    Castle::new(Playthrough::trial(GameSource::default(), Setup { variant, ..Setup::default() }))
}

pub(super) fn field(label_id: &str, text: &str, focused: bool, texts: &Texts) -> Field {
    Field { label: say!(texts, label_id), text: text.to_owned(), focused, ..Field::default() }
}

/// A dialog in front of the castle. The way out is added to its buttons.
pub(super) fn scene(
    castle: &Castle,
    heading: String,
    mut items: Vec<Item>,
    mut buttons: Vec<Button>,
    frame: &Frame,
) -> Scene {
    items.insert(0, Item::Heading(Text::new(Ink::Accent, heading.clone())));
    buttons.push(frame.leave_button(LEAVE));
    Scene {
        dialog: Some(Dialog { kind: DialogKind::Prompt, items }),
        buttons,
        narration: heading,
        status: Vec::new(),
        ..castle.scene(frame)
    }
}

pub(super) fn note(words: String) -> Item {
    Item::Paragraph(Text::new(Ink::Plain, words))
}

pub(super) fn problem(words: String) -> Item {
    Item::Paragraph(Text::new(Ink::Bad, words))
}
