//! Each agent's worst games. They are kept as they were played, since a program need not play alike twice.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::{Mutex, PoisonError};

use masmorra_core::Session;
use masmorra_wumpus::Wumpus;

use super::set::Set;
use crate::failure::Result;
use crate::files::Target;
use crate::wumpus::player::Entrant;

/// One agent's, in one set of worlds.
pub(super) struct Worst {
    keep: usize,
    /// Records by score and then by world, so that ties fall alike on any number of threads.
    records: Mutex<BTreeMap<(i64, u64), String>>,
}

impl Worst {
    pub(super) fn new(keep: usize) -> Self {
        Self { keep, records: Mutex::default() }
    }

    /// Asks for the game only if it is among the worst so far.
    pub(super) fn offer(
        &self,
        score: i64,
        world: u64,
        game: impl FnOnce() -> Result<Session<Wumpus>>,
    ) -> Result {
        let mut records = self.records.lock().unwrap_or_else(PoisonError::into_inner);
        if records.len() < self.keep
            || records.last_key_value().is_some_and(|(&last, _)| (score, world) < last)
        {
            records.insert((score, world), game()?.record().to_string());
            if records.len() > self.keep {
                records.pop_last();
            }
        }
        Ok(())
    }

    /// Writes the records, the worst first. `place` is the agent's on the command line, from 0.
    pub(super) fn write(self, folder: &Path, set: &Set, entrant: &Entrant, place: usize) -> Result {
        let agent = match entrant {
            Entrant::BuiltIn(kind) => kind.to_string(),
            // A command makes no file name.
            Entrant::Command(_) => format!("exec{}", place + 1),
        };
        let size = set.size().map(|size| format!("-{size}")).unwrap_or_default();
        let digits = self.keep.to_string().len();
        let records = self.records.into_inner().unwrap_or_else(PoisonError::into_inner);
        (1..).zip(records.values()).try_for_each(|(rank, record)| {
            Target::in_batch(&folder.join(format!("{agent}{size}-{rank:0digits$}.txt"))).write(record)
        })
    }
}
