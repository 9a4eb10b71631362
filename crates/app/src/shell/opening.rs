//! Reading what comes from outside: a link, a record, or a file of one game's own.

use masmorra_core::link;
use masmorra_core::text::{self, quoted};
use masmorra_core::{ParseError, RecordError, recorded_game};

use super::share::{DAILY_FRAGMENT, link_problem};
use super::{Context, Launch, Texts, record_faults};

/// The largest file that is opened. Reading a longer record would freeze the picture.
const MAX_FILE_BYTES: usize = 4 << 20;

/// What to open, if anything, and what to tell the player first, if anything.
pub(crate) struct Opening {
    pub(crate) launch: Option<Launch>,
    pub(crate) problems: Vec<String>,
    /// Whether anything is wrong with it, be that told first or shown by its screen.
    is_faulty: bool,
}

impl Opening {
    pub(crate) fn clean(launch: Launch) -> Self {
        Self::with_problems(Some(launch), Vec::new())
    }

    pub(crate) fn with_problems(launch: Option<Launch>, problems: Vec<String>) -> Self {
        Self { launch, is_faulty: !problems.is_empty(), problems }
    }

    /// A screen that itself shows what is wrong with the file.
    pub(crate) fn to_mend(launch: Launch) -> Self {
        Self { is_faulty: true, ..Self::clean(launch) }
    }

    /// A refusal whose text takes the error's `line`, `column` and `cause`.
    pub(crate) fn refused_at(id: &str, error: ParseError, texts: &Texts) -> Self {
        Self::refused(say!(texts, id, line = error.line, column = error.column, cause = error.cause))
    }

    fn refused(cause: String) -> Self {
        Self::with_problems(None, vec![cause])
    }

    pub(super) fn read(name: &str, bytes: &[u8], text: &str, cx: &Context) -> Self {
        if bytes.len() > MAX_FILE_BYTES {
            return Self::refused(say!(cx.texts, "open-too-large"));
        }
        if text.trim_end().ends_with(DAILY_FRAGMENT) {
            Self::clean(Launch::daily_games())
        } else if is_record(text) {
            // A name in a sound file may hold the replacement character itself.
            match text::first_garbled(text).filter(|_| str::from_utf8(bytes).is_err()) {
                None => Self::record(text, "open-bad-record", cx),
                Some(place) => Self::refused_at("open-not-utf8", place.error(text::NOT_UTF8), &cx.texts),
            }
        } else if text::is_binary(text) {
            Self::refused(say!(cx.texts, "open-binary"))
        } else if link::is_within(text) {
            match link::decode(text) {
                Ok(record) => Self::record(&record, "open-bad-link", cx),
                Err(error) => Self::refused(link_problem(error, &cx.texts)),
            }
        } else {
            Self::import(name, text, cx)
        }
    }

    fn record(text: &str, refusal_id: &str, cx: &Context) -> Self {
        let refused = |RecordError { line, column, cause }| {
            let error = ParseError::new(line, column, record_faults::cause(&cause, &cx.texts));
            Self::refused_at(refusal_id, error, &cx.texts)
        };
        let field = match recorded_game(text) {
            Ok(field) => field,
            Err(error) => return refused(error),
        };
        let Some(game) = cx.games.iter().find(|game| game.name.eq_ignore_ascii_case(field.value)) else {
            let cause = say!(cx.texts, "record-no-game", found = quoted(field.value));
            return Self::refused_at(refusal_id, field.line.error(cause), &cx.texts);
        };
        (game.open_record)(text).map_or_else(refused, Self::clean)
    }

    /// Where several games think the file theirs, one that reads it without a problem is right.
    fn import(name: &str, text: &str, cx: &Context) -> Self {
        let readings = cx.games.iter().filter_map(|game| (game.import)(name, text, &cx.texts));
        let best = readings.min_by_key(|opening| opening.is_faulty);
        best.unwrap_or_else(|| Self::refused(say!(cx.texts, "open-unknown")))
    }
}

/// Whether the text is meant as a record, or holds a link to one. It may still be damaged.
pub(crate) fn is_record_or_link(text: &str) -> bool {
    is_record(text) || link::is_within(text)
}

fn is_record(text: &str) -> bool {
    text::words(text).next().is_some_and(|word| word.text.eq_ignore_ascii_case("masmorra"))
}
