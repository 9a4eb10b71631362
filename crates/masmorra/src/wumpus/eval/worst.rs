//! Each agent's worst games. They are kept as they were played, since a program need not play alike twice.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::{Mutex, PoisonError};

use masmorra_core::Session;
use masmorra_wumpus::Wumpus;

use crate::failure::Result;
use crate::files::Target;
use crate::wumpus::entrant::Entrant;
use crate::wumpus::world_set::WorldSet;

/// One agent's worst games in one set of worlds.
pub(super) struct WorstGames {
    keep: usize,
    /// Records by score and then by world, so that ties fall alike on any number of threads.
    records: Mutex<BTreeMap<(i64, u64), String>>,
}

impl WorstGames {
    pub(super) fn new(keep: usize) -> Self {
        Self { keep, records: Mutex::default() }
    }

    /// Asks for the game only if it is among the worst so far.
    pub(super) fn offer(&self, score: i64, world: u64, game: impl FnOnce() -> Session<Wumpus>) {
        let mut records = self.records.lock().unwrap_or_else(PoisonError::into_inner);
        let key = (score, world);
        let is_among_worst =
            records.len() < self.keep || records.last_key_value().is_some_and(|(&last, _)| key < last);
        if is_among_worst {
            records.insert(key, game().record().to_string());
        }
        if records.len() > self.keep {
            records.pop_last();
        }
    }

    /// Writes the records, the worst first. `index` is the agent's on the command line, from 0.
    pub(super) fn write(self, folder: &Path, set: &WorldSet, entrant: &Entrant, index: usize) -> Result {
        let records = self.records.into_inner().unwrap_or_else(PoisonError::into_inner);
        for (name, record) in file_names(self.keep, set, entrant, index).zip(records.values()) {
            Target::in_batch(&folder.join(name)).write(record)?;
        }
        Ok(())
    }
}

/// The names of so many records, the worst first.
pub(super) fn file_names(
    keep: usize,
    set: &WorldSet,
    entrant: &Entrant,
    index: usize,
) -> impl Iterator<Item = String> {
    let agent = match entrant {
        Entrant::BuiltIn(kind) => kind.to_string(),
        // A command or a path makes no file name.
        Entrant::Command(_) => format!("exec{}", index + 1),
        Entrant::Submission { .. } => format!("submission{}", index + 1),
    };
    let size = set.size().map(|size| format!("-{size}")).unwrap_or_default();
    let digits = keep.to_string().len();
    (1..=keep).map(move |rank| format!("{agent}{size}-{rank:0digits$}.txt"))
}
