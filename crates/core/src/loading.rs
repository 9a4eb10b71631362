//! Reading a record's text.

use crate::record::{FORMAT_VERSION, RULES};
use crate::text::{self, Field, Line, ParseError};
use crate::{Game, RecordError, RecordFault, Session};

const MAX_NOTES: usize = 100;

/// The line of a record that names its game, numbered as in the whole record.
pub fn recorded_game(text: &str) -> Result<Field<'_>, RecordError> {
    let format = format_version(text)?;
    check_version("record format", format, FORMAT_VERSION)?;
    next_field(format, "game")
}

/// Whether a record is in a later format, or under later rules, than this release reads.
pub fn is_from_newer_release(text: &str) -> bool {
    let is_above = |field: Field, known: u32| field.value.parse::<u32>().is_ok_and(|version| version > known);
    if format_version(text).is_ok_and(|format| is_above(format, FORMAT_VERSION)) {
        return true;
    }
    let rules = recorded_game(text).and_then(|game| next_field(game, "rules-version"));
    rules.is_ok_and(|rules| is_above(rules, RULES))
}

/// A record's first line, with the format's version as its value.
fn format_version(text: &str) -> Result<Field<'_>, RecordError> {
    let not_a_record = |line| RecordFault::NotARecord.at_start_of(line);
    let heading = Field::read(text, "masmorra").map_err(|error| not_a_record(error.line))?;
    let version = Line { text: heading.value, ..heading.line }.after("record");
    Ok(Field { value: version.ok_or_else(|| not_a_record(heading.line.number))?, ..heading })
}

impl<G: Game> Session<G> {
    /// Reads a record's text, playing each action through the rules, and stands after the last.
    pub fn load(text: &str) -> Result<Self, RecordError> {
        let game = recorded_game(text)?;
        if !game.value.eq_ignore_ascii_case(G::NAME) {
            let fault = RecordFault::OtherGame { found: game.value.to_owned(), expected: G::NAME };
            return Err(fault.in_line(game.line));
        }
        let mut field = next_field(game, "rules-version")?;
        check_version("rules version", field, RULES)?;

        let mut notes = Vec::new();
        while let Ok(note) = next_field(field, "note") {
            if notes.len() == MAX_NOTES {
                return Err(RecordFault::TooManyNotes { max: MAX_NOTES }.in_line(note.line));
            }
            notes.push(note.value.split_once(char::is_whitespace).unwrap_or((note.value, "")));
            field = note;
        }

        let setup = next_field(field, "setup")?;
        let mut session: Self = load_body(setup.rest)
            .map_err(|error| RecordError { line: error.line + setup.line.number, ..error })?;
        for (key, value) in notes {
            session.notes_mut().set_text(key, Some(value));
        }
        Ok(session)
    }
}

/// Reads what follows the `setup` line.
fn load_body<G: Game>(text: &str) -> Result<Session<G>, RecordError> {
    let cut_short = |keyword| RecordFault::CutShort { keyword }.at_start_of(text::lines(text).count());
    let mut lines = text::lines(text);
    let heading = lines.find(|line| line.after("actions") == Some("")).ok_or_else(|| cut_short("actions"))?;
    let end = lines.clone().find(|line| line.after("end") == Some("")).ok_or_else(|| cut_short("end"))?;

    let setup = text[..heading.offset].parse().map_err(|ParseError { line, column, cause }| RecordError {
        line,
        column,
        cause: RecordFault::InvalidSetup(cause),
    })?;
    let mut session = Session::<G>::new(setup);
    for word in lines.by_ref().take_while(|line| line.number < end.number).flat_map(Line::words) {
        let unknown = |error| RecordFault::UnknownAction { word: word.text.to_owned(), error }.at(word);
        let action = word.text.parse().map_err(unknown)?;
        session.play(action, drop).map_err(|refusal| {
            RecordFault::RefusedAction { word: word.text.to_owned(), refusal: refusal.to_string() }.at(word)
        })?;
    }
    match lines.find(|line| !line.is_blank()) {
        Some(line) => Err(RecordFault::TextAfterEnd.in_line(line)),
        None => Ok(session),
    }
}

fn next_field<'a>(above: Field<'a>, keyword: &'static str) -> Result<Field<'a>, RecordError> {
    let mut field = above.parse_rest(|rest| Field::read(rest, keyword)).map_err(|error| RecordError {
        line: error.line,
        column: error.column,
        cause: RecordFault::MissingLine { keyword },
    })?;
    field.line.number += above.line.number;
    Ok(field)
}

fn check_version(what: &'static str, field: Field, known: u32) -> Result<(), RecordError> {
    let fault = match field.value.parse::<u32>() {
        Ok(found) if found == known => return Ok(()),
        Ok(found) if found > known => RecordFault::NewerVersion { what, found, known },
        _ => RecordFault::UnknownVersion { what, found: field.value.to_owned(), known },
    };
    Err(fault.in_line(field.line))
}
