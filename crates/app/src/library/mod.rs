//! All that outlasts a run: settings, games, best scores and maps.
//!
//! Games and scores are plain records, so a score is only ever what the rules make of some actions.

mod games;
mod scores;
mod settings;
mod storage;

use std::collections::BTreeMap;
use std::io;

pub(crate) use games::Saved;
use masmorra_core::ParseError;
pub(crate) use scores::{Contest, Score};
pub(crate) use settings::Settings;
pub use storage::Storage;

use crate::texts::Texts;

const SETTINGS: &str = "settings.txt";

pub(crate) struct Library {
    storage: Box<dyn Storage>,
    /// What was written in this run, which stands in for the storage once that has failed.
    written: BTreeMap<String, String>,
    failed: bool,
    /// Goes into the names of new games, so that two copies of the program never take the same.
    copy: u32,
    /// Damaged texts that could not be moved out of the way, and so must not be written over.
    spared: Vec<String>,
    troubles: Vec<Trouble>,
    settings: Settings,
}

/// Something about the storage that the player must be told.
pub(crate) enum Trouble {
    NotSaved(io::Error),
    Damaged { place: String, fault: Fault, moved_to: Option<String> },
}

pub(crate) enum Fault {
    Unreadable(io::Error),
    Invalid(ParseError),
}

impl Library {
    pub(crate) fn new(storage: Box<dyn Storage>, copy: u32) -> Self {
        let mut library = Self {
            storage,
            written: BTreeMap::new(),
            failed: false,
            copy,
            spared: Vec::new(),
            troubles: Vec::new(),
            settings: Settings::default(),
        };
        library.settings = library.load(SETTINGS, str::parse).unwrap_or_default();
        library
    }

    pub(crate) fn settings(&self) -> &Settings {
        &self.settings
    }

    pub(crate) fn change_settings(&mut self, change: impl Fn(&mut Settings)) {
        change(&mut self.settings);
        // Another copy of the program may have changed others meanwhile.
        let mut stored = self.load(SETTINGS, str::parse).unwrap_or_else(|| self.settings.clone());
        change(&mut stored);
        self.write(SETTINGS, &stored.to_string());
    }

    /// Reads and parses a text. One that is damaged is set aside and reported.
    pub(crate) fn load<T>(
        &mut self,
        name: &str,
        parse: impl FnOnce(&str) -> Result<T, ParseError>,
    ) -> Option<T> {
        let parsed = self.read(name).transpose()?.map_err(Fault::Unreadable);
        parsed
            .and_then(|text| parse(&text).map_err(Fault::Invalid))
            .map_err(|fault| self.set_aside(name, fault))
            .ok()
    }

    pub(crate) fn read(&mut self, name: &str) -> io::Result<Option<String>> {
        match self.written.get(name) {
            Some(text) if self.failed || self.is_spared(name) => Ok(Some(text.clone())),
            None if self.is_spared(name) => Ok(None),
            _ => self.storage.read(name),
        }
    }

    /// The names in a folder that end like this, without the ending, in order.
    pub(crate) fn list(&mut self, folder: &str, ending: &str) -> Vec<String> {
        let mut names = self.storage.list(folder);
        if self.failed {
            names.extend(self.written.list(folder));
        }
        names.sort();
        names.dedup();
        names.iter().filter_map(|name| name.strip_suffix(ending)).map(str::to_owned).collect()
    }

    pub(crate) fn write(&mut self, name: &str, text: &str) {
        self.written.insert(name.to_owned(), text.to_owned());
        if !self.is_spared(name) {
            let written = self.storage.write(name, text);
            self.note_failure(written);
        }
    }

    /// Writes what the player asked to have written, and says where it went.
    pub(crate) fn write_now(&mut self, name: &str, text: &str) -> io::Result<String> {
        self.flush();
        self.storage.write(name, text).and_then(|()| self.storage.flush())?;
        Ok(self.storage.place(name))
    }

    pub(crate) fn remove(&mut self, name: &str) {
        self.written.remove(name);
        if !self.is_spared(name) {
            self.storage.remove(name);
        }
    }

    fn flush(&mut self) {
        let flushed = self.storage.flush();
        self.note_failure(flushed);
    }

    pub(crate) fn has_failed(&self) -> bool {
        self.failed
    }

    pub(crate) fn take_trouble(&mut self) -> Option<Trouble> {
        (!self.troubles.is_empty()).then(|| self.troubles.remove(0))
    }

    fn is_spared(&self, name: &str) -> bool {
        self.spared.iter().any(|spared| spared == name)
    }

    /// Only the first failure is told, or a full disk would interrupt every move.
    fn note_failure(&mut self, result: io::Result<()>) {
        if let Err(error) = result
            && !std::mem::replace(&mut self.failed, true)
        {
            self.troubles.push(Trouble::NotSaved(error));
        }
    }

    fn set_aside(&mut self, name: &str, fault: Fault) {
        let mut attempts = (1..=1000).map(|number| {
            let aside = format!("{name}.damaged-{number}");
            self.storage.rename(name, &aside).map(|()| aside)
        });
        let taken = |attempt: &io::Result<_>| {
            attempt.as_ref().is_err_and(|error: &io::Error| error.kind() == io::ErrorKind::AlreadyExists)
        };
        let aside = attempts.find(|attempt| !taken(attempt)).and_then(Result::ok);
        if aside.is_none() {
            self.spared.push(name.to_owned());
        }
        let moved_to = aside.and_then(|aside| aside.rsplit('/').next().map(str::to_owned));
        self.troubles.push(Trouble::Damaged { place: self.storage.place(name), fault, moved_to });
    }
}

impl Trouble {
    pub(crate) fn words(&self, texts: &Texts) -> Vec<String> {
        match self {
            Self::NotSaved(error) => vec![
                say!(texts, "trouble-not-saved", cause = io_cause(error, texts)),
                say!(texts, "trouble-play-on"),
            ],
            Self::Damaged { place, fault, moved_to } => {
                let fault = match fault {
                    Fault::Unreadable(error) => {
                        say!(texts, "trouble-unreadable", cause = io_cause(error, texts))
                    }
                    Fault::Invalid(error) => {
                        say!(texts, "trouble-damaged", line = error.line, cause = error.cause.as_str())
                    }
                };
                let remedy = match moved_to {
                    Some(name) => say!(texts, "trouble-set-aside", name = name.as_str()),
                    None => say!(texts, "trouble-left-alone"),
                };
                vec![place.clone(), fault, remedy]
            }
        }
    }
}

/// The usual causes in the player's language, and any other in the system's words.
pub(crate) fn io_cause(error: &io::Error, texts: &Texts) -> String {
    use io::ErrorKind::*;
    match error.kind() {
        StorageFull | QuotaExceeded => say!(texts, "cause-full"),
        PermissionDenied | ReadOnlyFilesystem => say!(texts, "cause-denied"),
        FileTooLarge => say!(texts, "cause-too-large"),
        _ => error.to_string().split(" (os error").next().unwrap_or_default().to_owned(),
    }
}
