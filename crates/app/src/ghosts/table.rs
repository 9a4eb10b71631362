//! Who plays, and how a record remembers that.

use masmorra_core::{Seat, Session};
use masmorra_ghosts::{Ghosts, Level, Setup, Variant};

use crate::Name;
use crate::stage::noted;
use crate::texts::Texts;

const NAME_NOTES: [&str; 2] = ["a", "b"];
const COMPUTER_NOTES: [&str; 2] = ["computer-a", "computer-b"];
const SEED_NOTE: &str = "seed";

/// Who sits down to a game of 18 Ghosts, and to which.
#[derive(Clone, Debug, Default)]
pub struct Table {
    /// What it takes to win.
    pub variant: Variant,
    /// The names of the people. An empty one shows as "Player A" or "Player B".
    pub names: [Name; 2],
    /// For each seat that the computer takes, its level.
    pub computers: [Option<Level>; 2],
    /// Varies the computer's play.
    pub seed: u64,
}

impl Table {
    pub(crate) fn of(session: &Session<Ghosts>) -> Self {
        let record = session.record();
        Self {
            variant: record.setup.variant,
            names: NAME_NOTES.map(|key| Name::clipped(record.note(key).unwrap_or_default())),
            computers: COMPUTER_NOTES.map(|key| noted(session, key)),
            seed: noted(session, SEED_NOTE).unwrap_or(0),
        }
    }

    /// The game before its first action.
    pub(super) fn session(&self) -> Session<Ghosts> {
        self.seated_at(Setup { variant: self.variant, ..Setup::default() })
    }

    pub(crate) fn seated_at(&self, setup: Setup) -> Session<Ghosts> {
        let mut session = Session::new(setup);
        for seat in 0..2 {
            match (self.computers[seat], self.names[seat].as_str()) {
                (Some(level), _) => {
                    // The name is for scripts, so it is not translated.
                    session.set_note(NAME_NOTES[seat], &format!("Computer {level}"));
                    session.set_note(COMPUTER_NOTES[seat], &level.to_string());
                    session.set_note(SEED_NOTE, &self.seed.to_string());
                }
                (None, "") => {}
                (None, name) => session.set_note(NAME_NOTES[seat], name),
            }
        }
        session
    }

    pub(super) fn shown_names(&self, texts: &Texts) -> [String; 2] {
        Seat::BOTH.map(|seat| match (self.computers[seat as usize], self.names[seat as usize].as_str()) {
            (Some(level), _) => say!(texts, "ghosts-computer-name", level = level.to_string()),
            (None, "") => say!(texts, ["ghosts-player-a", "ghosts-player-b"][seat as usize]),
            (None, name) => name.to_owned(),
        })
    }
}

pub(crate) fn game_name(session: &Session<Ghosts>, texts: &Texts) -> String {
    let [a, b] = Table::of(session).shown_names(texts);
    say!(texts, "ghosts-versus", a = a, b = b)
}
