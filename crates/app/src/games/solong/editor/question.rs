//! What the editor asks before it writes or removes a file.

use masmorra_scene::{Button, Command, Dialog, DialogKind, Field, Ink, Item, Scene, Text};
use unicode_width::UnicodeWidthStr;

use super::commands::{ACCEPT_NAME, CONFIRM_DELETE, DOWNLOAD_ANYWAY, REPLACE, SAVE_ANYWAY};
use crate::games::solong::file_name::{self, EXTENSION, file_name, tail};
use crate::shell::Frame;
use crate::shell::commands::CANCEL;

/// The widest name that a dialog has room for, in columns.
const MAX_NAME_WIDTH: usize = 38;

pub(super) enum Question {
    /// Whether to go on with this command, though the map is not valid.
    SaveInvalid(Command),
    /// Whether to download the map, though it is not valid.
    DownloadInvalid,
    Name {
        purpose: Purpose,
        typed: String,
    },
    /// Whether the map is to take the place of others of that name.
    Replace {
        purpose: Purpose,
        name: String,
        namesakes: Vec<String>,
    },
    /// Whether to delete the map with this title.
    Delete(String),
}

/// What a name is asked for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Purpose {
    Save,
    Rename,
}

impl Question {
    /// Puts the question over the scene.
    pub(super) fn cover(&self, scene: &mut Scene, frame: &Frame) {
        let texts = frame.texts;
        let heading = |id| Item::Heading(Text::new(Ink::Accent, say!(texts, id)));
        let about = |id, name: &str| {
            Item::Paragraph(Text::new(Ink::Plain, say!(texts, id, name = tail(name, MAX_NAME_WIDTH))))
        };
        let invalid = |id| {
            vec![heading(id), Item::Paragraph(Text::new(Ink::Plain, say!(texts, "editor-invalid-about")))]
        };
        let (items, yes) = match self {
            Self::SaveInvalid(_) => (invalid("editor-ask-invalid"), frame.button(SAVE_ANYWAY)),
            Self::DownloadInvalid => (invalid("editor-ask-invalid-download"), frame.button(DOWNLOAD_ANYWAY)),
            Self::Name { purpose, typed } => {
                let (id, label) = match purpose {
                    Purpose::Save => ("editor-ask-name", "do-save"),
                    Purpose::Rename => ("editor-ask-new-name", "do-rename"),
                };
                let has_extension = file_name::without_extension(typed) != typed.trim_end();
                let suffix = if has_extension { String::new() } else { EXTENSION.to_owned() };
                let field = Field { text: typed.clone(), suffix, focused: true, ..Field::default() };
                let accept = Button::new(ACCEPT_NAME, say!(texts, label)).enabled_if(!typed.is_empty());
                (vec![heading(id), Item::Field(field)], accept)
            }
            Self::Replace { namesakes, .. } => {
                let warning = about("editor-replace-about", &file_name(&namesakes[0]));
                (vec![heading("editor-ask-replace"), warning], frame.button(REPLACE))
            }
            Self::Delete(title) => (
                vec![heading("editor-ask-delete"), about("editor-delete-about", title)],
                frame.button(CONFIRM_DELETE),
            ),
        };
        scene.dialog = Some(Dialog { kind: DialogKind::Prompt, items });
        scene.buttons = vec![yes, frame.button(CANCEL)];
        scene.shortcuts.clear();
        scene.message = Text::default();
    }
}

/// As much of a text as can be a name, and fits the dialog.
pub(super) fn fitting_name(text: &str) -> String {
    let mut name = file_name::sanitised(text);
    while name.width() > MAX_NAME_WIDTH {
        name.pop();
    }
    name
}
