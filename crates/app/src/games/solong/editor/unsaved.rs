//! Drawings that are not saved yet. Each outlasts its editor, and no window writes over another's.
//!
//! A drawing is `drafts/ID.txt`, just as it would be saved. `drafts/ID.json` holds its [`Details`], and may be missing.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Draft, file};
use crate::games::solong::file_name::{file_name, map_name};
use crate::shell::{SaveStore, stable_hash};

const FOLDER: &str = "drafts";
const EXTENSION: &str = ".txt";

/// What a drawing's text does not tell.
#[derive(Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Details {
    /// It is empty if the map has no name.
    pub(super) file_name: String,
    /// The [`id_of`] the saved text that the drawing began from.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) base: Option<String>,
    /// Our letter for each of another project's that it is written in.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub(super) letters: BTreeMap<char, char>,
}

/// A map with its unsaved changes.
#[derive(Clone)]
pub(super) struct Drawing {
    pub(super) draft: Draft,
    /// `None` if they are missing or damaged.
    pub(super) details: Option<Details>,
}

/// The place of one map's drawing, as one window knows it.
pub(super) struct DrawingSlot {
    id: String,
    /// The text that this window last read or wrote there. Any other is another window's.
    known: Option<String>,
}

impl Drawing {
    pub(super) fn read(id: &str, store: &mut SaveStore) -> Option<Self> {
        let draft = read_text(id, store)?.parse().ok()?;
        Some(Self { draft, details: read_details(id, store) })
    }

    pub(super) fn in_our_letters(&self) -> Draft {
        match &self.details {
            Some(details) if !details.letters.is_empty() => self.draft.with_letters(&details.letters),
            _ => self.draft.clone(),
        }
    }

    pub(super) fn file_name(&self) -> String {
        self.details.as_ref().map(|details| details.file_name.clone()).unwrap_or_default()
    }
}

impl DrawingSlot {
    /// A slot in which this window knows of no drawing.
    pub(super) fn new(id: String) -> Self {
        Self { id, known: None }
    }

    pub(super) fn id(&self) -> &str {
        &self.id
    }

    /// Reads the drawing, which this window may then replace. One that is damaged is set aside and reported.
    pub(super) fn load(&mut self, store: &mut SaveStore) -> Option<Drawing> {
        let draft = store.load(&text_path(&self.id), str::parse::<Draft>);
        self.known = draft.as_ref().map(Draft::to_string);
        Some(Drawing { draft: draft?, details: read_details(&self.id, store) })
    }

    pub(super) fn write(&mut self, draft: &Draft, details: &Details, store: &mut SaveStore) {
        if self.make_room(store) {
            let text = draft.to_string();
            write_details(&self.id, details, store);
            store.write(&text_path(&self.id), &text);
            self.known = Some(text);
        }
    }

    /// Empties the slot, unless it holds another window's drawing.
    pub(super) fn clear_own(&mut self, store: &mut SaveStore) {
        if self.known.is_some() && read_text(&self.id, store) == self.known {
            self.clear(store);
        }
    }

    /// Empties the slot. Another window's drawing becomes a map of its own.
    pub(super) fn clear(&mut self, store: &mut SaveStore) {
        if self.make_room(store) {
            remove(&self.id, store);
            self.known = None;
        }
    }

    /// Makes another window's drawing in this slot a map of its own. False if it could not be written.
    fn make_room(&self, store: &mut SaveStore) -> bool {
        let stored = read_text(&self.id, store);
        if stored == self.known {
            return true;
        }
        // The other window has done the same with this one's drawing, which this window is about to supersede.
        if let Some(known) = &self.known
            && read_text(&self.copy_id(known), store).as_ref() == Some(known)
        {
            remove(&self.copy_id(known), store);
        }
        let Some(text) = stored else { return true };
        let mut id = self.copy_id(&text);
        // An earlier copy of the same text may have been drawn on since.
        while read_text(&id, store).is_some_and(|taken| taken != text) {
            id = id_of(&id);
        }
        let mut details = read_details(&self.id, store).unwrap_or_default();
        if !details.file_name.is_empty() {
            details.file_name = file_name(&file::name_for_copy(&map_name(&details.file_name), store));
        }
        write_details(&id, &details, store);
        if store.write_now(&text_path(&id), &text).is_err() {
            // An ordinary write tells the player of its failure.
            store.write(&text_path(&id), &text);
            return false;
        }
        true
    }

    fn copy_id(&self, text: &str) -> String {
        id_of(&format!("{}\n{text}", self.id))
    }
}

/// A short name for a text, which is the same in every release.
pub(super) fn id_of(text: &str) -> String {
    format!("{:016x}", stable_hash(text))
}

/// The ids of all drawings.
pub(super) fn ids(store: &mut SaveStore) -> Vec<String> {
    store.list(FOLDER, EXTENSION)
}

pub(super) fn read_details(id: &str, store: &mut SaveStore) -> Option<Details> {
    serde_json::from_str(&store.read(&details_path(id)).ok()??).ok()
}

/// Removes a drawing, whichever window it is from.
pub(super) fn remove(id: &str, store: &mut SaveStore) {
    store.remove(&text_path(id));
    store.remove(&details_path(id));
}

fn read_text(id: &str, store: &mut SaveStore) -> Option<String> {
    store.read(&text_path(id)).ok()?
}

fn write_details(id: &str, details: &Details, store: &mut SaveStore) {
    if read_details(id, store).as_ref() != Some(details) {
        store.write(&details_path(id), &serde_json::to_string(details).expect("it is plain data"));
    }
}

fn text_path(id: &str) -> String {
    format!("{FOLDER}/{id}{EXTENSION}")
}

fn details_path(id: &str) -> String {
    format!("{FOLDER}/{id}.json")
}
