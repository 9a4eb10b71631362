//! An open map's file and its unsaved changes: keeping, saving, reverting, renaming, downloading and deleting.

use std::io;
use std::rc::Rc;

use masmorra_scene::{Button, Command, Scene, Sound};
use masmorra_solong::Dialect;

use super::commands::{
    ACCEPT_NAME, CONFIRM_DELETE, DELETE, DOWNLOAD, DOWNLOAD_ANYWAY, RENAME, REPLACE, SAVE, SAVE_ANYWAY,
    SAVE_AS,
};
use super::legend::Legend;
use super::question::{Purpose, Question, fitting_name};
use super::remark::Remark;
use super::unsaved::{self, Details, Drawing, DrawingSlot};
use super::{Draft, MapFile, file};
use crate::games::solong::file_name::{file_name, tail, without_extension};
use crate::shell::commands::CANCEL;
use crate::shell::{Context, Download, Frame, SaveStore, Texts};

pub(super) struct Document {
    pub(super) file: MapFile,
    legend: Rc<Legend>,
    /// What the file held when it was opened or last saved.
    saved: Option<Draft>,
    /// The file's name then. A dropped map's new name is an unsaved change.
    saved_name: String,
    /// The version of the file that the drawing began from. Saving over any other keeps a copy of that.
    base: String,
    slot: DrawingSlot,
    can_download: bool,
    question: Option<Question>,
}

/// The map and its unsaved changes.
impl Document {
    /// Also gives the map as it was left, if that is not as it is saved.
    pub(super) fn open(file: MapFile, dialect: Dialect, cx: &mut Context) -> (Self, Option<Draft>) {
        let saved = file.read(&mut cx.store);
        let legend = Rc::new(Legend::new(dialect, &saved.as_ref().map(Draft::to_string).unwrap_or_default()));
        let mut document = Self {
            base: version(saved.as_ref()),
            saved: saved.map(|saved| saved.with_legend(&legend)),
            saved_name: file.file_name(),
            slot: DrawingSlot::new(file.drawing_id()),
            file,
            legend,
            can_download: cx.can_download,
            question: None,
        };
        let drawn = document.slot.load(&mut cx.store).and_then(|drawing| document.resume(drawing));
        (document, drawn)
    }

    fn resume(&mut self, drawing: Drawing) -> Option<Draft> {
        let is_in_our_letters = drawing.details.as_ref().is_some_and(|details| details.letters.is_empty());
        let mut draft = if matches!(self.file, MapFile::Outside { .. }) && !is_in_our_letters {
            drawing.draft.clone().with_legend(&self.legend)
        } else {
            drawing.in_our_letters().translated(&self.legend)
        };
        if let Some(details) = &drawing.details {
            self.file.rename_unsaved(details.file_name.clone());
        } else if let Some(saved) = &self.saved
            && saved.line_endings() != draft.line_endings()
        {
            // An earlier release may have stored it with other line endings than its file's.
            draft = draft.with_line_endings(saved.line_endings());
        }
        if !self.is_modified(&draft) {
            return None;
        }
        if let Some(base) = drawing.details.and_then(|details| details.base) {
            self.base = base;
        }
        Some(draft)
    }

    /// The map with no changes. That is a bare room, if there is no file or it holds nothing.
    pub(super) fn unchanged(&self) -> Draft {
        let saved = self.saved.clone().filter(|saved| !saved.is_blank());
        saved.unwrap_or_else(|| Draft::default().translated(&self.legend))
    }

    pub(super) fn is_modified(&self, draft: &Draft) -> bool {
        let is_redrawn = match &self.saved {
            Some(saved) => draft != saved,
            None => self.is_only_a_drawing() || *draft != self.unchanged(),
        };
        is_redrawn || self.file.file_name() != self.saved_name
    }

    pub(super) fn can_revert(&self, draft: &Draft) -> bool {
        self.is_modified(draft) && !self.is_only_a_drawing()
    }

    fn is_only_a_drawing(&self) -> bool {
        matches!(self.file, MapFile::Unsaved { .. })
    }

    /// Whether it has a file to save to, and no map could be read there.
    pub(super) fn has_lost_its_file(&self) -> bool {
        self.file.has_place() && self.saved.is_none()
    }

    /// Whether the file was changed elsewhere after the drawing began.
    pub(super) fn is_behind_its_file(&self) -> bool {
        self.saved.is_some() && self.base != version(self.saved.as_ref())
    }

    /// Stores the unsaved changes, or removes them if there are none.
    pub(super) fn keep(&mut self, draft: &Draft, store: &mut SaveStore) {
        if !self.is_modified(draft) {
            self.slot.clear(store);
            return;
        }
        let details = Details {
            file_name: self.file.file_name(),
            base: Some(self.base.clone()),
            letters: self.legend.foreign_letters(),
        };
        self.slot.write(draft, &details, store);
    }

    /// Removes what this window has stored, and leaves another's drawing where it is.
    pub(super) fn drop_own_drawing(&mut self, store: &mut SaveStore) {
        self.slot.clear_own(store);
    }

    /// Goes back to the file as it now stands, and gives its map.
    pub(super) fn revert(&mut self, cx: &mut Context) -> Draft {
        self.file.rename_unsaved(self.saved_name.clone());
        self.saved = self.file.read(&mut cx.store).map(|saved| saved.with_legend(&self.legend));
        self.base = version(self.saved.as_ref());
        cx.changed();
        self.unchanged()
    }

    /// False if the name was right.
    pub(super) fn mend_name(&mut self, draft: &Draft, cx: &mut Context) -> bool {
        let Some(file) = self.file.well_named() else { return false };
        if matches!(file, MapFile::Outside { .. }) {
            let saved = file.read(&mut cx.store);
            self.base = version(saved.as_ref());
            self.saved = saved.map(|saved| saved.with_legend(&self.legend));
            self.move_to(file, draft, &mut cx.store);
        } else {
            self.file = file;
        }
        cx.changed();
        true
    }

    /// Goes on with another file, and takes the unsaved changes along.
    fn move_to(&mut self, file: MapFile, draft: &Draft, store: &mut SaveStore) {
        let id = file.drawing_id();
        self.saved_name = file.file_name();
        self.file = file;
        let old_slot =
            (id != self.slot.id()).then(|| std::mem::replace(&mut self.slot, DrawingSlot::new(id)));
        self.keep(draft, store);
        if let Some(mut old_slot) = old_slot {
            old_slot.clear(store);
        }
    }
}

/// The commands about the file.
impl Document {
    pub(super) fn is_asking(&self) -> bool {
        self.question.is_some()
    }

    pub(super) fn type_name(&mut self, text: &str) {
        if let Some(Question::Name { typed, .. }) = &mut self.question {
            *typed = fitting_name(text);
        }
    }

    /// Carries out a command about the file, or an answer to a question. `draft` is the map on show.
    pub(super) fn command(&mut self, command: Command, draft: &Draft, cx: &mut Context) -> Option<Remark> {
        if self.question.is_some() {
            cx.new_epoch();
        }
        match (command, self.question.take()) {
            (SAVE | SAVE_AS, None) if !draft.check().problems().is_empty() => {
                self.ask(Question::SaveInvalid(command), cx);
            }
            (SAVE | SAVE_AS, None) => return self.save(command, draft, cx),
            (SAVE_ANYWAY, Some(Question::SaveInvalid(command))) => return self.save(command, draft, cx),
            (RENAME, None) => self.ask_name(Purpose::Rename, &self.file.map_name(), cx),
            (ACCEPT_NAME, Some(Question::Name { purpose, typed })) => {
                return self.accept_name(purpose, without_extension(&typed), draft, cx);
            }
            (REPLACE, Some(Question::Replace { purpose, name, namesakes })) => {
                return Some(
                    self.store_as(purpose, &name, &namesakes, draft, cx).unwrap_or_else(Remark::NotSaved),
                );
            }
            (CANCEL, Some(Question::Replace { purpose, name, .. })) => self.ask_name(purpose, &name, cx),
            (DOWNLOAD, None) if !draft.check().problems().is_empty() => {
                self.ask(Question::DownloadInvalid, cx)
            }
            (DOWNLOAD, None) | (DOWNLOAD_ANYWAY, Some(Question::DownloadInvalid)) => {
                let name = file_name(&self.file.map_name());
                cx.downloads.push(Download { name: name.clone(), text: draft.to_string() });
                return Some(Remark::Downloaded(name));
            }
            (DELETE, None) => self.ask(Question::Delete(self.name(&cx.texts)), cx),
            (CONFIRM_DELETE, Some(Question::Delete(_))) => return self.delete(draft, cx),
            _ => {}
        }
        None
    }

    fn ask(&mut self, question: Question, cx: &mut Context) {
        self.question = Some(question);
        cx.new_epoch();
    }

    fn ask_name(&mut self, purpose: Purpose, suggestion: &str, cx: &mut Context) {
        self.ask(Question::Name { purpose, typed: fitting_name(suggestion) }, cx);
    }

    fn save(&mut self, command: Command, draft: &Draft, cx: &mut Context) -> Option<Remark> {
        if command == SAVE_AS || !self.file.has_place() {
            self.ask_name(Purpose::Save, &self.file.map_name(), cx);
            return None;
        }
        Some(self.save_in_place(draft, cx).unwrap_or_else(Remark::NotSaved))
    }

    /// A version that another window or program has written there meanwhile goes to My maps first.
    fn save_in_place(&mut self, draft: &Draft, cx: &mut Context) -> io::Result<Remark> {
        let mut copy_name = None;
        if let Some(other) = self.file.read(&mut cx.store).map(|other| other.with_legend(&self.legend))
            && version(Some(&other)) != self.base
            && other != *draft
        {
            // The other window may have made a map of this one's drawing. That goes, and frees its name.
            self.keep(draft, &mut cx.store);
            let copy = MapFile::Stored(file::name_for_copy(&self.file.map_name(), &mut cx.store));
            copy.write(&other, &mut cx.store)?;
            self.base = version(Some(&other));
            self.saved = Some(other);
            copy_name = Some(copy.file_name());
        }
        let place = self.file.write(draft, &mut cx.store)?;
        self.adopt(self.file.clone(), draft, cx);
        Ok(copy_name.map_or(self.saved_remark(place, self.file.file_name()), Remark::SavedOverAnother))
    }

    fn accept_name(
        &mut self,
        purpose: Purpose,
        name: &str,
        draft: &Draft,
        cx: &mut Context,
    ) -> Option<Remark> {
        if purpose == Purpose::Rename && !matches!(self.file, MapFile::Stored(_)) {
            self.file.rename_unsaved(file_name(name));
            self.keep(draft, &mut cx.store);
            return Some(Remark::Renamed(file_name(name)));
        }
        let mut namesakes = file::namesakes(name, &mut cx.store);
        if let MapFile::Stored(own) = &self.file {
            match purpose {
                Purpose::Save if own == name => {
                    return Some(self.save_in_place(draft, cx).unwrap_or_else(Remark::NotSaved));
                }
                Purpose::Rename if own == name => return Some(Remark::Renamed(file_name(name))),
                Purpose::Rename => namesakes.retain(|namesake| namesake != own),
                Purpose::Save => {}
            }
        }
        if namesakes.is_empty() {
            return Some(self.store_as(purpose, name, &[], draft, cx).unwrap_or_else(Remark::NotSaved));
        }
        self.ask(Question::Replace { purpose, name: name.to_owned(), namesakes }, cx);
        None
    }

    /// Writes the map under this name, and only then removes the namesakes that it replaces, with their changes.
    fn store_as(
        &mut self,
        purpose: Purpose,
        name: &str,
        namesakes: &[String],
        draft: &Draft,
        cx: &mut Context,
    ) -> io::Result<Remark> {
        let mut replaced = namesakes.to_vec();
        let mut content = draft.clone();
        // Renaming saves no changes: they move along, still unsaved.
        if purpose == Purpose::Rename {
            replaced.push(self.file.map_name());
            content = self.file.read(&mut cx.store).unwrap_or(content);
        }
        let target = MapFile::Stored(name.to_owned());
        let place = target.write(&content, &mut cx.store)?;
        file::delete_replaced(name, &replaced, &mut cx.store);
        for namesake in namesakes {
            unsaved::remove(&MapFile::Stored(namesake.clone()).drawing_id(), &mut cx.store);
        }
        if purpose == Purpose::Rename {
            self.move_to(target, draft, &mut cx.store);
            cx.sound(Sound::Piece);
            return Ok(Remark::Renamed(file_name(name)));
        }
        // The program was started on an outside file, so that stays the one to save to.
        if matches!(self.file, MapFile::Outside { .. }) {
            DrawingSlot::new(target.drawing_id()).clear(&mut cx.store);
        } else {
            self.adopt(target, draft, cx);
        }
        Ok(self.saved_remark(place, file_name(name)))
    }

    /// Where maps leave only as downloads, there is no folder that the player could open.
    fn saved_remark(&self, place: String, file_name: String) -> Remark {
        if self.can_download { Remark::SavedInMyMaps(file_name) } else { Remark::Saved(place) }
    }

    /// Goes on with a file that has just been written.
    fn adopt(&mut self, file: MapFile, content: &Draft, cx: &mut Context) {
        self.saved = Some(content.clone());
        self.base = version(Some(content));
        self.move_to(file, content, &mut cx.store);
        cx.sound(Sound::Piece);
    }

    fn delete(&mut self, draft: &Draft, cx: &mut Context) -> Option<Remark> {
        if let MapFile::Stored(name) = &self.file
            && !file::delete(name, &mut cx.store)
        {
            return Some(Remark::Refused("editor-not-deleted"));
        }
        // With nothing unsaved, leaving neither asks nor keeps the changes.
        self.saved = Some(draft.clone());
        self.saved_name = self.file.file_name();
        self.slot.clear(&mut cx.store);
        cx.remark("editor-deleted");
        cx.leave();
        None
    }
}

/// What the player sees of it.
impl Document {
    /// Rename, download where that is possible, and delete.
    pub(super) fn buttons(&self, draft: &Draft, frame: &Frame) -> Vec<Button> {
        let (can_rename, can_delete) = match self.file {
            MapFile::Stored(_) | MapFile::Unsaved { .. } => (true, true),
            MapFile::Dropped { .. } => (true, self.is_modified(draft)),
            MapFile::Untitled => (false, self.is_modified(draft)),
            MapFile::Outside { .. } => (false, false),
        };
        let mut buttons = vec![frame.button(RENAME).enabled_if(can_rename)];
        if self.can_download {
            buttons.push(frame.button(DOWNLOAD));
        }
        buttons.push(frame.button(DELETE).enabled_if(can_delete));
        buttons
    }

    /// The file's name, cut to `columns` columns, with a star for unsaved changes.
    pub(super) fn title(&self, draft: &Draft, columns: usize, texts: &Texts) -> String {
        tail(&self.name(texts), columns) + if self.is_modified(draft) { "*" } else { "" }
    }

    fn name(&self, texts: &Texts) -> String {
        let name = self.file.file_name();
        if name.is_empty() { say!(texts, "editor-untitled") } else { name }
    }

    /// Puts the question over the scene, if there is one.
    pub(super) fn cover(&self, scene: &mut Scene, frame: &Frame) {
        if let Some(question) = &self.question {
            question.cover(scene, frame);
        }
    }
}

/// Tells one text of a file from another. A missing file counts as empty.
fn version(saved: Option<&Draft>) -> String {
    unsaved::id_of(&saved.map(Draft::to_string).unwrap_or_default())
}
