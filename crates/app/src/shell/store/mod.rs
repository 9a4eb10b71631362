//! All that outlasts a run: settings, games, bests, the streak, and whatever files a game keeps.
//!
//! Games and bests are plain records, so a score is only ever what the rules make of some actions.

mod bests;
mod daily;
mod error;
mod games;
mod hash;
mod rejection;
mod seen;
mod settings;
mod slot;
mod won_days;

use std::collections::{BTreeMap, BTreeSet};
use std::io;

pub(crate) use bests::{Best, BestCategory, Ranking};
pub(crate) use error::io_cause;
pub(crate) use hash::stable_hash;
use masmorra_core::{Game, ParseError, Session, is_from_newer_release, recorded_game, text};
use masmorra_scene::Storage;
pub(crate) use seen::{Secret, Seen};
pub(crate) use settings::{ANIMATION, AnySetting, Setting, Settings, one_of, switch};
pub(super) use settings::{LANGUAGE, MUSIC, NOTIFICATIONS, SOUND};
pub(super) use slot::Slot;

use self::error::{Damage, StorageError, StorageWarning};
use self::rejection::Rejection;
use self::won_days::WonDays;
use super::{Calendar, Texts};

const SETTINGS_FILE: &str = "settings.txt";
const MAX_DAMAGED_COPIES: u32 = 1000;

pub(crate) struct SaveStore {
    storage: Box<dyn Storage>,
    /// What was written in this run, which stands in for the storage once that has failed.
    written: BTreeMap<String, String>,
    has_failed: bool,
    has_warned_of_large_game: bool,
    /// Goes into the names of new games, so that two copies of the program never take the same.
    instance: u32,
    has_new_games: bool,
    /// Files that are neither read again, replaced nor removed: those of a newer release, and damaged ones
    /// that could not be moved out of the way.
    kept: BTreeSet<String>,
    errors: Vec<StorageError>,
    warnings: Vec<StorageWarning>,
    settings: Settings,
    won_days: WonDays,
    /// Dates the games as they are saved.
    pub(super) calendar: Calendar,
}

impl SaveStore {
    pub(super) fn open(
        storage: Box<dyn Storage>,
        instance: u32,
        calendar: Calendar,
        game_settings: impl Iterator<Item = &'static dyn AnySetting>,
    ) -> Self {
        let mut store = Self {
            storage,
            written: BTreeMap::new(),
            has_failed: false,
            has_warned_of_large_game: false,
            instance,
            has_new_games: false,
            kept: BTreeSet::new(),
            errors: Vec::new(),
            warnings: Vec::new(),
            settings: Settings::default(),
            won_days: WonDays::default(),
            calendar,
        };
        store.settings = store.load_or_reject(SETTINGS_FILE, Settings::read).unwrap_or_default();
        let known: Vec<_> = settings::OF_THE_SHELL.iter().copied().chain(game_settings).collect();
        store.warnings.extend(store.settings.odd_lines(&known).into_iter().map(StorageWarning::OddSetting));
        store
    }

    pub(crate) fn settings(&self) -> &Settings {
        &self.settings
    }

    pub(super) fn change_setting<T>(&mut self, setting: &Setting<T>, value: &T) {
        self.settings.set(setting, value);
        // Another copy of the program may have changed others meanwhile.
        let mut stored =
            self.load_or_reject(SETTINGS_FILE, Settings::read).unwrap_or_else(|| self.settings.clone());
        stored.set(setting, value);
        self.write(SETTINGS_FILE, &stored.to_string());
    }

    /// Reads and parses a text. One that is damaged is set aside and reported.
    pub(crate) fn load<T>(
        &mut self,
        name: &str,
        parse: impl FnOnce(&str) -> Result<T, ParseError>,
    ) -> Option<T> {
        self.load_or_reject(name, |text| parse(text).map_err(Rejection::Invalid))
    }

    /// Loads a record, and gives its text too. One from a newer release stays where it is.
    fn load_record<G: Game>(&mut self, name: &str) -> Option<(Session<G>, String)> {
        self.load_or_reject(name, |text| match Session::load(text) {
            Ok(session) => Ok((session, text.to_owned())),
            Err(_) if is_from_newer_release(text) => Err(Rejection::Newer),
            Err(_) if is_whole_record(text) => Err(Rejection::Unknown),
            Err(error) => Err(Rejection::InvalidRecord(error)),
        })
    }

    fn load_or_reject<T>(
        &mut self,
        name: &str,
        parse: impl FnOnce(&str) -> Result<T, Rejection>,
    ) -> Option<T> {
        match self.read(name) {
            Ok(None) => {}
            Ok(Some(text)) => match parse(&text) {
                Ok(value) => return Some(value),
                Err(Rejection::Invalid(error)) => self.set_aside(name, Damage::Invalid(error)),
                Err(Rejection::InvalidRecord(error)) => self.set_aside(name, Damage::InvalidRecord(error)),
                Err(Rejection::Newer) => self.keep(name, StorageWarning::Newer(name.to_owned())),
                Err(Rejection::Unknown) => self.keep(name, StorageWarning::Unknown(name.to_owned())),
            },
            Err(error) => self.set_aside(name, Damage::Unreadable(error)),
        }
        None
    }

    pub(crate) fn read(&mut self, name: &str) -> io::Result<Option<String>> {
        let written = self.written.get(name);
        if self.kept.contains(name) || (self.has_failed && written.is_some()) {
            return Ok(written.cloned());
        }
        self.storage.read(name)
    }

    /// The names in a folder that end like this, without the ending, in order.
    pub(crate) fn list(&mut self, folder: &str, ending: &str) -> Vec<String> {
        let mut names = BTreeSet::from_iter(self.storage.list(folder));
        if self.has_failed {
            names.extend(self.written.list(folder));
        }
        names.iter().filter_map(|name| name.strip_suffix(ending)).map(str::to_owned).collect()
    }

    pub(crate) fn write(&mut self, name: &str, text: &str) {
        self.written.insert(name.to_owned(), text.to_owned());
        if !self.kept.contains(name) {
            let written = self.storage.write(name, text);
            self.note_failure(written);
        }
    }

    /// Writes what the player asked to have written, and says where it went.
    pub(crate) fn write_now(&mut self, name: &str, text: &str) -> io::Result<String> {
        self.flush();
        self.storage.write(name, text)?;
        self.storage.flush()?;
        Ok(self.storage.place(name))
    }

    pub(crate) fn remove(&mut self, name: &str) {
        self.written.remove(name);
        if !self.kept.contains(name) {
            self.storage.remove(name);
        }
    }

    /// Changes only the letter case of a name. Where case does not tell files apart, that takes two steps.
    pub(crate) fn respell(&mut self, from: &str, by_way_of: &str, to: &str) {
        self.written.remove(from);
        self.storage.rename(from, by_way_of).and_then(|()| self.storage.rename(by_way_of, to)).ok();
    }

    /// Waits for all writes.
    pub(crate) fn flush(&mut self) {
        let flushed = self.storage.flush();
        self.note_failure(flushed);
    }

    pub(crate) fn has_failed(&self) -> bool {
        self.has_failed
    }

    /// Tells the player, once, that a game is too large to be saved.
    pub(super) fn warn_of_large_game(&mut self) {
        if !self.has_warned_of_large_game {
            self.has_warned_of_large_game = true;
            self.warnings.push(StorageWarning::LargeGame);
        }
    }

    pub(super) fn take_errors(&mut self) -> Vec<StorageError> {
        std::mem::take(&mut self.errors)
    }

    /// The first warning in words, with the number of the others.
    pub(super) fn take_warning(&mut self, texts: &Texts) -> Option<String> {
        let warnings = std::mem::take(&mut self.warnings);
        let (first, others) = warnings.split_first()?;
        let mut sentences = vec![first.sentence(texts)];
        if !others.is_empty() {
            sentences.push(say!(texts, "and-more", count = others.len()));
        }
        Some(sentences.join(" "))
    }

    /// Only the first failure is told, or a full disk would interrupt every move.
    fn note_failure(&mut self, result: io::Result<()>) {
        if let Err(error) = result
            && !self.has_failed
        {
            self.has_failed = true;
            self.errors.push(StorageError::NotSaved(error));
        }
    }

    fn keep(&mut self, name: &str, warning: StorageWarning) {
        self.kept.insert(name.to_owned());
        self.warnings.push(warning);
    }

    fn set_aside(&mut self, name: &str, damage: Damage) {
        let moved_to = self.rename_as_damaged(name);
        if moved_to.is_none() {
            self.kept.insert(name.to_owned());
        }
        self.errors.push(StorageError::Damaged { place: self.storage.place(name), damage, moved_to });
    }

    /// Gives the new name, without its folder.
    fn rename_as_damaged(&mut self, name: &str) -> Option<String> {
        for number in 1..=MAX_DAMAGED_COPIES {
            let aside = format!("{name}.damaged-{number}");
            match self.storage.rename(name, &aside) {
                Ok(()) => return aside.rsplit('/').next().map(str::to_owned),
                Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {}
                Err(_) => break,
            }
        }
        None
    }
}

/// Whether the text has a record's first lines and its last.
fn is_whole_record(record: &str) -> bool {
    let last_word = text::words(record).last();
    recorded_game(record).is_ok() && last_word.is_some_and(|word| word.text.eq_ignore_ascii_case("end"))
}
