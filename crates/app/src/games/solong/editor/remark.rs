//! What the editor says about the player's last step.

use std::io;

use masmorra_scene::{Ink, Text};
use masmorra_solong::Code;

use super::commands::REVERT;
use crate::games::solong::file_name::tail;
use crate::shell::commands::UNDO;
use crate::shell::{Texts, io_cause};

/// The widths past which only the end of someone's text is shown.
const MAX_PATH_WIDTH: usize = 76;
const MAX_CAUSE_WIDTH: usize = 70;
const MAX_COPY_NAME_WIDTH: usize = 24;

pub(super) enum Remark {
    /// The map has opened with changes that can be reverted.
    UnsavedChanges {
        is_behind_its_file: bool,
    },
    Reverted,
    /// By the id of its text.
    Refused(&'static str),
    /// Each kind of problem that was mended, with its count.
    Mended(Vec<(Code, usize)>),
    /// Where the map went.
    Saved(String),
    /// With the file's name.
    SavedInMyMaps(String),
    /// With the name of the file that keeps the other version.
    SavedOverAnother(String),
    NotSaved(io::Error),
    /// With the file's new name.
    Renamed(String),
    /// With the file's name.
    Downloaded(String),
}

impl Remark {
    pub(super) fn text(&self, texts: &Texts) -> Text {
        let about_file = |id, path| Text::new(Ink::Good, say!(texts, id, place = tail(path, MAX_PATH_WIDTH)));
        match self {
            Self::UnsavedChanges { is_behind_its_file } => {
                let words = if *is_behind_its_file {
                    say!(texts, "editor-file-changed")
                } else {
                    say!(texts, "editor-unsaved-changes")
                };
                Text::new(Ink::Strong, words).button(texts.button(REVERT))
            }
            Self::Reverted => {
                Text::new(Ink::Strong, say!(texts, "editor-reverted")).button(texts.button(UNDO))
            }
            Self::Refused(id) => Text::new(Ink::Bad, say!(texts, id)),
            Self::Mended(counts) => {
                let mut text = Text::default();
                for &(code, count) in counts {
                    text = text.sentence(Ink::Good, say!(texts, &format!("mended-{code}"), count = count));
                }
                text
            }
            Self::Saved(place) => about_file("editor-saved", place),
            Self::SavedInMyMaps(name) => about_file("editor-saved-in-my-maps", name),
            Self::SavedOverAnother(name) => Text::new(
                Ink::Accent,
                say!(texts, "editor-saved-over", name = tail(name, MAX_COPY_NAME_WIDTH)),
            ),
            Self::Renamed(name) => about_file("editor-renamed", name),
            Self::Downloaded(name) => about_file("editor-downloaded", name),
            Self::NotSaved(error) => {
                let cause = tail(&io_cause(error, texts), MAX_CAUSE_WIDTH);
                Text::new(Ink::Bad, say!(texts, "storage-not-saved", cause = cause))
            }
        }
    }
}
