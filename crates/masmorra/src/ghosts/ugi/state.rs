//! The game that the engine has been told of.

use masmorra_core::Session;
use masmorra_core::text::quoted;
use masmorra_ghosts::{Action, Ghosts, Position, Setup, Variant};

use super::is;

pub(super) struct State(Session<Ghosts>);

impl Default for State {
    fn default() -> Self {
        Self(Session::new(Setup::default()))
    }
}

impl State {
    pub(super) fn game(&self) -> &Ghosts {
        self.0.game()
    }

    /// Takes the words after `position`, all or nothing.
    pub(super) fn set_position(&mut self, words: &[&str]) -> Result<(), String> {
        let (start, moves) =
            words.split_at(words.iter().position(|word| is(word, "moves")).unwrap_or(words.len()));
        let position = match start {
            [word] if is(word, "startpos") => Position::default(),
            [word, fields @ ..] if is(word, "fen") => fields
                .join(" ")
                .parse::<Position>()
                .map_err(|error| format!("bad position: {}", error.cause))?,
            _ => {
                return Err(
                    "write `position startpos` or `position fen FIELDS`, and then any `moves`".to_owned()
                );
            }
        };
        let mut session = Session::<Ghosts>::new(Setup { position, ..self.0.record().setup });
        for (number, word) in moves.iter().enumerate().skip(1) {
            let action = word.parse::<Action>().map_err(|unknown| format!("action {number}: {unknown}"))?;
            let refused = |refusal| format!("action {number}: {} is not allowed: {refusal}", quoted(word));
            session.play(action, drop).map_err(refused)?;
        }
        self.0 = session;
        Ok(())
    }

    /// Keeps the game as far as it goes in the new variant, where it may end sooner.
    pub(super) fn set_variant(&mut self, variant: Variant) {
        let record = self.0.record();
        let mut session = Session::<Ghosts>::new(Setup { variant, ..record.setup });
        record.actions.iter().try_for_each(|&action| session.play(action, drop)).ok();
        self.0 = session;
    }
}
