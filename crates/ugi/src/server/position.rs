//! The game that the engine is told of.

use masmorra_core::Session;
use masmorra_core::text::quoted;
use masmorra_ghosts::{Action, Ghosts, Position, Setup, Variant};

/// Parses the words after `position`.
pub(super) fn parse(words: &[&str], variant: Variant) -> Result<Session<Ghosts>, String> {
    // A referee writes its own `moves` after an opening, which may have `moves` already.
    let mut parts = words.split(|word| word.eq_ignore_ascii_case("moves"));
    let start = parts.next().unwrap_or_default();
    let mut session = Session::<Ghosts>::new(Setup { variant, position: parse_start(start)? });
    for (number, word) in (1..).zip(parts.flatten()) {
        let action: Action = word.parse().map_err(|unknown| format!("action {number}: {unknown}"))?;
        if let Err(refusal) = session.play(action, drop) {
            return Err(format!("action {number}: {} is not allowed: {refusal}", quoted(word)));
        }
    }
    Ok(session)
}

fn parse_start(words: &[&str]) -> Result<Position, String> {
    match words {
        [name] if name.eq_ignore_ascii_case("startpos") => Ok(Position::default()),
        // cutegames puts `fen` before any opening.
        [keyword, name] if keyword.eq_ignore_ascii_case("fen") && name.eq_ignore_ascii_case("startpos") => {
            Ok(Position::default())
        }
        [keyword, fields @ ..] if keyword.eq_ignore_ascii_case("fen") => {
            fields.join(" ").parse::<Position>().map_err(|error| format!("bad position: {}", error.cause))
        }
        _ => Err("write `position startpos` or `position fen FIELDS`, and then any `moves`".to_owned()),
    }
}

/// The game of `session`, as far as it goes in `variant`, where it may end sooner.
pub(super) fn replay_in(session: &Session<Ghosts>, variant: Variant) -> Session<Ghosts> {
    let record = session.record();
    let mut replayed = Session::<Ghosts>::new(Setup { variant, ..record.setup });
    for &action in &record.actions {
        if replayed.play(action, drop).is_err() {
            break;
        }
    }
    replayed
}
