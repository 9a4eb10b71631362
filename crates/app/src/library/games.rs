//! The latest games of each kind, finished or not. Each has a file of its own, numbered in the order of play.

use masmorra_core::Size;

use super::Library;
use crate::Recording;
use crate::title::Title;

const FOLDER: &str = "games";
const ENDING: &str = ".record";
const KEPT_OF_EACH_KIND: usize = 10;
/// A larger grid's record would take too long to write at every move.
const MOST_SAVED_CELLS: usize = 256 * 256;

/// A game in the library.
#[derive(Clone)]
pub(crate) struct Saved {
    pub(crate) slot: String,
    pub(crate) recording: Recording,
}

impl Library {
    /// From the latest.
    pub(crate) fn saved_games(&mut self) -> Vec<Saved> {
        self.tidy();
        let slots = self.slots().into_iter().rev().take(KEPT_OF_EACH_KIND * Title::ALL.len());
        slots
            .filter_map(|(_, slot)| Some(Saved { recording: self.load(&slot, Recording::load)?, slot }))
            .collect()
    }

    /// Writes a game to its slot, which it is given if it has none.
    pub(crate) fn save_game(
        &mut self,
        slot: &mut Option<String>,
        title: Title,
        size: Size,
        record: impl FnOnce() -> String,
    ) {
        if size.area() <= MOST_SAVED_CELLS {
            let slot = slot.get_or_insert_with(|| self.next_slot(title));
            self.write(slot, &record());
        }
    }

    /// Waits for all writes and then, if they all succeeded, forgets the oldest games of each kind.
    pub(crate) fn tidy(&mut self) {
        self.flush();
        let slots = if self.failed { Vec::new() } else { self.slots() };
        for title in Title::ALL {
            let same_kind = slots.iter().rev().filter(|(_, slot)| slot.ends_with(&ending(title)));
            same_kind.skip(KEPT_OF_EACH_KIND).for_each(|(_, old)| self.remove(old));
        }
    }

    /// Makes a game the latest. Of two copies of the program that continue it, each gets a slot of its own.
    pub(crate) fn take_up(&mut self, saved: &Saved) -> String {
        let slot = self.next_slot(saved.recording.title());
        if self.storage.rename(&saved.slot, &slot).is_err() {
            self.write(&slot, &saved.recording.to_string());
        }
        self.written.remove(&saved.slot);
        slot
    }

    /// The slot of an earlier state of this game, so that playing by links doesn't crowd other games out.
    pub(crate) fn take_up_earlier(&mut self, game: &Recording) -> Option<String> {
        let earlier = self.saved_games().into_iter().find(|saved| game.continues(&saved.recording))?;
        Some(self.take_up(&earlier))
    }

    fn next_slot(&mut self, title: Title) -> String {
        let number = self.slots().last().map_or(1, |(number, _)| number + 1);
        let copy = if self.copy == 0 { String::new() } else { format!("-{:x}", self.copy) };
        format!("{FOLDER}/{number:06}{copy}{}", ending(title))
    }

    fn slots(&mut self) -> Vec<(u64, String)> {
        let numbered = |stem: String| {
            Some((stem.split_once('-')?.0.parse::<u32>().ok()?.into(), format!("{FOLDER}/{stem}{ENDING}")))
        };
        let mut slots: Vec<_> = self.list(FOLDER, ENDING).into_iter().filter_map(numbered).collect();
        slots.sort();
        slots
    }
}

fn ending(title: Title) -> String {
    format!("-{}{ENDING}", title.name())
}
