//! The latest games, finished or not. Each has a file of its own, numbered in the order of play.

use std::cell::RefCell;
use std::rc::Rc;

use super::SaveStore;
use super::slot::{Slot, SlotState};
use crate::shell::{Playable, Playthrough, Source};

const FOLDER: &str = "games";
const EXTENSION: &str = ".record";

/// The number of saves that each game keeps of each kind, so that neither finishing games nor opening links pushes out
/// one that is half played. Unfinished remote games are not counted, since someone else waits in each.
const MAX_UNFINISHED: usize = 10;
const MAX_FINISHED: usize = 10;
const MAX_ONLY_OPENED: usize = 3;

pub(in crate::shell) struct SavedGame<G: Playable> {
    /// Higher is later, among the saves of all games.
    pub(in crate::shell) number: u64,
    pub(in crate::shell) file_name: String,
    pub(in crate::shell) game: Playthrough<G>,
}

impl SaveStore {
    /// One game's saves, from the latest. The oldest are forgotten here, unless saving has failed.
    pub(in crate::shell) fn saved_games<G: Playable>(&mut self) -> Vec<SavedGame<G>> {
        self.flush();
        let ending = format!("-{}{EXTENSION}", G::NAME);
        let mut unfinished = MAX_UNFINISHED;
        let mut finished = MAX_FINISHED;
        let mut only_opened = MAX_ONLY_OPENED;
        let mut live = usize::MAX;
        let mut saved: Vec<SavedGame<G>> = Vec::new();
        for (number, name) in self.game_files().into_iter().rev().filter(|(_, name)| name.ends_with(&ending))
        {
            let Some((session, text)) = self.load_record::<G>(&name) else { continue };
            let slot = Slot(Rc::new(RefCell::new(SlotState::Found { name: name.clone(), text })));
            let game = Playthrough::loaded(session, slot);
            let room = if game.is_only_opened() {
                &mut only_opened
            } else if game.can_continue() && game.source().is_remote() {
                &mut live
            } else if game.can_continue() {
                &mut unfinished
            } else {
                &mut finished
            };
            // Two windows on one remote game each save it.
            let is_copy =
                game.source().is_remote() && saved.iter().any(|later| later.game.is_same_game(&game));
            if *room > 0 && !is_copy {
                *room -= 1;
                saved.push(SavedGame { number, file_name: name, game });
            } else if !self.has_failed {
                self.remove(&name);
            }
        }
        saved
    }

    /// The latest such save.
    pub(crate) fn find_saved<G: Playable>(
        &mut self,
        is_wanted: impl Fn(&Playthrough<G>) -> bool,
    ) -> Option<Playthrough<G>> {
        self.saved_games::<G>().into_iter().map(|saved| saved.game).find(is_wanted)
    }

    /// Writes a record to its slot. The first write makes it the latest game.
    pub(in crate::shell) fn save_game(&mut self, slot: &Slot, game_name: &str, record: &str) {
        let name = match slot.0.take() {
            SlotState::Taken(name) => name,
            SlotState::Empty => self.next_file_name(game_name),
            SlotState::Found { name, text } => {
                let new_name = self.next_file_name(game_name);
                // If another copy of the program has played on in that file, it keeps it, and both games last.
                let is_unchanged = self.read(&name).is_ok_and(|stored| stored == Some(text));
                if is_unchanged {
                    self.storage.rename(&name, &new_name).ok();
                    self.written.remove(&name);
                }
                new_name
            }
        };
        self.write(&name, record);
        slot.0.replace(SlotState::Taken(name));
    }

    /// Writes a record over the file that it was loaded from. False if that has gone or changed since.
    pub(in crate::shell) fn rewrite_game(&mut self, slot: &Slot, record: String) -> bool {
        let SlotState::Found { name, text } = &mut *slot.0.borrow_mut() else { return false };
        let is_unchanged = self.read(name).is_ok_and(|stored| stored.as_ref() == Some(text));
        if is_unchanged {
            self.write(name, &record);
            *text = record;
        }
        is_unchanged
    }

    /// Removes what this copy of the program has written to the slot.
    pub(in crate::shell) fn forget_game(&mut self, slot: &Slot) {
        let mut state = slot.0.borrow_mut();
        if let SlotState::Taken(name) = &*state {
            self.remove(name);
            *state = SlotState::Empty;
        }
    }

    pub(in crate::shell) fn has_new_games(&self) -> bool {
        self.has_new_games
    }

    fn next_file_name(&mut self, game_name: &str) -> String {
        self.has_new_games = true;
        let number = self.game_files().last().map_or(1, |(number, _)| number + 1);
        let instance = if self.instance == 0 { String::new() } else { format!("-{:x}", self.instance) };
        format!("{FOLDER}/{number:06}{instance}-{game_name}{EXTENSION}")
    }

    /// Each file's number and name, from the earliest.
    fn game_files(&mut self) -> Vec<(u64, String)> {
        let mut files = Vec::new();
        for stem in self.list(FOLDER, EXTENSION) {
            if let Some((number, _)) = stem.split_once('-')
                && let Ok(number) = number.parse::<u32>()
            {
                files.push((number.into(), format!("{FOLDER}/{stem}{EXTENSION}")));
            }
        }
        files.sort();
        files
    }
}
