//! What a level does not tell of the file that it came from, and how a record remembers that.

use masmorra_core::Record;
use masmorra_solong::{Level, SoLong};

use super::file_name::{file_name, map_name, sanitised};
use super::line_endings::{LineEndings, Newline};
use super::source::LevelSource;
use crate::shell::{AnyPlaythrough, Playthrough, Share, noted};

const NAME_NOTE: &str = "map";
const NEWLINE_NOTE: &str = "newline";
const FINAL_NEWLINE_NOTE: &str = "final-newline";

#[derive(Clone, Default, PartialEq, Eq)]
pub(crate) struct MapLabel {
    /// It is empty if the map has none.
    pub(super) name: String,
    pub(super) line_endings: LineEndings,
}

impl MapLabel {
    pub(super) fn of_file(path: &str, text: &str) -> Self {
        Self { name: map_name(path), line_endings: LineEndings::of(text) }
    }

    pub(super) fn read(record: &Record<SoLong>) -> Self {
        let line_endings = LineEndings {
            newline: noted(record, NEWLINE_NOTE).unwrap_or_default(),
            lacks_final_newline: record.note(FINAL_NEWLINE_NOTE) == Some("no"),
        };
        Self { name: sanitised(record.note(NAME_NOTE).unwrap_or_default()), line_endings }
    }

    /// Each note's key, with its value unless that goes without saying.
    pub(super) fn notes(&self) -> [(&'static str, Option<String>); 3] {
        let LineEndings { newline, lacks_final_newline } = self.line_endings;
        [
            (NAME_NOTE, (!self.name.is_empty()).then(|| self.name.clone())),
            (NEWLINE_NOTE, (newline != Newline::default()).then(|| newline.to_string())),
            (FINAL_NEWLINE_NOTE, lacks_final_newline.then(|| "no".to_owned())),
        ]
    }

    /// The level as its file had it.
    pub(super) fn file_text(&self, level: &Level) -> String {
        self.line_endings.apply(&level.to_ber())
    }

    /// A link to the level, and this text as its `.ber` file.
    pub(super) fn share(&self, level: &Level, file_text: String) -> Share {
        let game = Playthrough::<SoLong>::trial(LevelSource::Map(self.clone()), level.clone());
        game.share().with_file(file_name(&self.name), file_text)
    }
}
