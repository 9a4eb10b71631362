//! Reading a record's text.

use crate::record::{FORMAT_VERSION, RULES};
use crate::text::{self, Field, Line, ParseError, quoted};
use crate::{Game, Session};

const MAX_NOTES: usize = 100;

/// The line of a record that names its game, numbered as in the whole record.
pub fn recorded_game(text: &str) -> Result<Field<'_>, ParseError> {
    let format = format_version(text)?;
    check_version("record format", format.value, FORMAT_VERSION).map_err(|cause| format.line.error(cause))?;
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
fn format_version(text: &str) -> Result<Field<'_>, ParseError> {
    let not_a_record =
        |line| ParseError::new(line, 1, "this is not a record: it should begin `masmorra record 1`");
    let heading = Field::read(text, "masmorra").map_err(|error| not_a_record(error.line))?;
    let version = Line { text: heading.value, ..heading.line }.after("record");
    Ok(Field { value: version.ok_or_else(|| not_a_record(heading.line.number))?, ..heading })
}

impl<G: Game> Session<G> {
    /// Reads a record's text, playing each action through the rules, and stands after the last.
    pub fn load(text: &str) -> Result<Self, ParseError> {
        let game = recorded_game(text)?;
        if !game.value.eq_ignore_ascii_case(G::NAME) {
            return Err(game.line.error(format!(
                "this is a record of {}, not of {}",
                quoted(game.value),
                G::NAME
            )));
        }
        let mut field = next_field(game, "rules-version")?;
        check_version("rules version", field.value, RULES).map_err(|cause| field.line.error(cause))?;

        let mut notes = Vec::new();
        while let Ok(note) = next_field(field, "note") {
            if notes.len() == MAX_NOTES {
                return Err(note.line.error(format!("a record holds at most {MAX_NOTES} notes")));
            }
            notes.push(note.value.split_once(char::is_whitespace).unwrap_or((note.value, "")));
            field = note;
        }

        let mut session: Self = next_field(field, "setup")?.parse_rest(load_body)?;
        for (key, value) in notes {
            session.notes_mut().set_text(key, Some(value));
        }
        Ok(session)
    }
}

/// Reads what follows the `setup` line.
fn load_body<G: Game>(text: &str) -> Result<Session<G>, ParseError> {
    let cut_short = |word| {
        let cause = format!("the record is cut short: it has no `{word}` line");
        ParseError::new(text::lines(text).count(), 1, cause)
    };
    let mut lines = text::lines(text);
    let heading = lines.find(|line| line.after("actions") == Some("")).ok_or_else(|| cut_short("actions"))?;
    let end = lines.clone().find(|line| line.after("end") == Some("")).ok_or_else(|| cut_short("end"))?;

    let mut session = Session::new(text[..heading.offset].parse()?);
    for word in lines.by_ref().take_while(|line| line.number < end.number).flat_map(Line::words) {
        let action = word.text.parse().map_err(|unknown| word.error(unknown))?;
        let refused = |refusal| word.error(format!("{} is not allowed: {refusal}", quoted(word.text)));
        session.play(action, drop).map_err(refused)?;
    }
    match lines.find(|line| !line.is_blank()) {
        Some(line) => Err(line.error("nothing may follow the `end` line")),
        None => Ok(session),
    }
}

fn next_field<'a>(above: Field<'a>, keyword: &str) -> Result<Field<'a>, ParseError> {
    let mut field = above.parse_rest(|rest| Field::read(rest, keyword))?;
    field.line.number += above.line.number;
    Ok(field)
}

fn check_version(what: &str, found: &str, known: u32) -> Result<(), String> {
    match found.parse::<u32>() {
        Ok(version) if version == known => Ok(()),
        Ok(version) if version > known => {
            Err(format!("{what} {version} needs a newer masmorra; this one reads {known}"))
        }
        _ => Err(format!("{} is no {what}; this masmorra reads {known}", quoted(found))),
    }
}
