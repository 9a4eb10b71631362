//! What a level does not tell of the file that it came from, and how a record remembers that.

use masmorra_core::{Note, Notes, Record};
use masmorra_solong::{Level, SoLong};
use strum::{Display, EnumString};

use super::file_name::{map_name, sanitised, without_extension};
use super::line_endings::{LineEndings, Newline};

const NAME_NOTE: Note<String> = Note::new("map");
const NEWLINE_NOTE: Note<Newline> = Note::new("newline");
const FINAL_NEWLINE_NOTE: Note<FinalNewline> = Note::new("final-newline");

#[derive(Display, EnumString)]
#[strum(serialize_all = "lowercase")]
enum FinalNewline {
    No,
}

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
            newline: record.notes.get(NEWLINE_NOTE).unwrap_or_default(),
            lacks_final_newline: record.notes.get(FINAL_NEWLINE_NOTE).is_some(),
        };
        let name = sanitised(&record.notes.get(NAME_NOTE).unwrap_or_default());
        Self { name: without_extension(&name).to_owned(), line_endings }
    }

    /// Notes what does not go without saying.
    pub(super) fn write(&self, notes: &mut Notes) {
        let LineEndings { newline, lacks_final_newline } = self.line_endings;
        notes.set(NAME_NOTE, (!self.name.is_empty()).then(|| self.name.clone()));
        notes.set(NEWLINE_NOTE, (newline != Newline::default()).then_some(newline));
        notes.set(FINAL_NEWLINE_NOTE, lacks_final_newline.then_some(FinalNewline::No));
    }

    /// The level as its file had it.
    pub(super) fn file_text(&self, level: &Level) -> String {
        self.line_endings.apply(&level.to_ber())
    }
}
