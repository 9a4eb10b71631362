//! What is wrong with a record, in the player's language.

use masmorra_core::RecordFault;
use masmorra_core::text::quoted;
use masmorra_scene::Language;

use super::Texts;

/// A clause that says it. In English it is the command line's, which has a game's own words for a setup or an action.
pub(super) fn cause(fault: &RecordFault, texts: &Texts) -> String {
    if texts.language() == Language::English {
        return fault.to_string();
    }
    match *fault {
        RecordFault::NotARecord => say!(texts, "record-heading"),
        RecordFault::NewerVersion { found, .. } => say!(texts, "record-newer", version = found),
        RecordFault::UnknownVersion { ref found, .. } => say!(texts, "record-version", found = quoted(found)),
        RecordFault::OtherGame { ref found, .. } => say!(texts, "record-other-game", found = quoted(found)),
        RecordFault::MissingLine { keyword } => say!(texts, "record-missing-line", keyword = keyword),
        RecordFault::TooManyNotes { max } => say!(texts, "record-notes", most = max),
        RecordFault::CutShort { keyword } => say!(texts, "record-cut-short", keyword = keyword),
        RecordFault::InvalidSetup(_) => say!(texts, "record-setup"),
        RecordFault::UnknownAction { ref word, .. } => say!(texts, "record-no-action", found = quoted(word)),
        RecordFault::RefusedAction { ref word, .. } => say!(texts, "record-refused", found = quoted(word)),
        RecordFault::TextAfterEnd => say!(texts, "record-after-end"),
    }
}
