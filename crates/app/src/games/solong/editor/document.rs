//! An open map's file: saving, renaming, downloading and deleting it, with the questions that those ask.

use masmorra_scene::{Button, Command, Dialog, DialogKind, Field, Ink, Item, Scene, Sound, Text};
use unicode_width::UnicodeWidthStr;

use super::commands::{
    ACCEPT_NAME, ASK_TO_LEAVE, CONFIRM_DELETE, DELETE, DOWNLOAD, LEAVE_ANYWAY, RENAME, REPLACE, SAVE,
    SAVE_ANYWAY, SAVE_AS,
};
use super::remark::Remark;
use super::{Draft, MapFile, file};
use crate::games::solong::file_name::{self, EXTENSION, file_name, tail};
use crate::shell::commands::CANCEL;
use crate::shell::{Context, Download, Frame, Texts};

/// The widest name that a dialog has room for, in columns.
const MAX_NAME_WIDTH: usize = 38;

pub(super) struct Document {
    pub(super) file: MapFile,
    /// What the file holds.
    pub(super) saved: Option<Draft>,
    /// Kept, because finding it for a dropped map takes a pass over the map.
    drafts_name: String,
    can_download: bool,
    question: Option<Question>,
}

enum Question {
    /// Whether to go on with this command, though the map is not valid.
    SaveInvalid(Command),
    Name {
        purpose: Purpose,
        typed: String,
    },
    /// Whether the map is to take the place of others of that name.
    Replace {
        purpose: Purpose,
        name: String,
        namesakes: Vec<String>,
    },
    Delete,
    Leave,
}

/// What a name is asked for.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Purpose {
    Save,
    Rename,
}

impl Document {
    pub(super) fn open(file: MapFile, cx: &mut Context) -> Self {
        Self {
            saved: file.read(&mut cx.store),
            drafts_name: file.drafts_name(),
            file,
            can_download: cx.can_download,
            question: None,
        }
    }

    /// Where changes are kept until they are saved.
    pub(super) fn drafts_name(&self) -> &str {
        &self.drafts_name
    }

    pub(super) fn is_dropped(&self) -> bool {
        matches!(self.file, MapFile::Dropped { .. })
    }

    pub(super) fn is_asking(&self) -> bool {
        self.question.is_some()
    }

    /// False if the name was right.
    pub(super) fn mend_name(&mut self, cx: &mut Context) -> bool {
        let Some(file) = self.file.well_named() else { return false };
        cx.store.remove(&self.drafts_name);
        *self = Self::open(file, cx);
        cx.changed();
        true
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
                return self.accept_name(purpose, typed.trim_end(), draft, cx);
            }
            (REPLACE, Some(Question::Replace { purpose, name, namesakes })) => {
                return Some(self.store_as(purpose, &name, namesakes, draft, cx));
            }
            (CANCEL, Some(Question::Replace { purpose, name, .. })) => self.ask_name(purpose, &name, cx),
            (DOWNLOAD, None) => {
                let name = file_name(&self.file.map_name());
                cx.downloads.push(Download { name: name.clone(), text: draft.to_string() });
                return Some(Remark::Downloaded(name));
            }
            (ASK_TO_LEAVE, None) => self.ask(Question::Leave, cx),
            (LEAVE_ANYWAY, Some(Question::Leave)) => cx.leave(),
            (DELETE, None) => self.ask(Question::Delete, cx),
            (CONFIRM_DELETE, Some(Question::Delete)) => return self.delete(draft, cx),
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
        let has_place = matches!(self.file, MapFile::Stored(_) | MapFile::Outside { .. });
        if command == SAVE_AS || !has_place {
            self.ask_name(Purpose::Save, &self.file.map_name(), cx);
            return None;
        }
        Some(match self.file.write(draft, &mut cx.store) {
            Ok(place) => {
                self.adopt(self.file.clone(), draft, cx);
                Remark::Saved(place)
            }
            Err(error) => Remark::NotSaved(error),
        })
    }

    fn accept_name(
        &mut self,
        purpose: Purpose,
        name: &str,
        draft: &Draft,
        cx: &mut Context,
    ) -> Option<Remark> {
        if let MapFile::Dropped { file_name: dropped_name, .. } = &mut self.file
            && purpose == Purpose::Rename
        {
            *dropped_name = file_name(name);
            return Some(Remark::Renamed(file_name(name)));
        }
        let mut namesakes = file::namesakes(name, &mut cx.store);
        if let MapFile::Stored(own) = &self.file {
            if own == name {
                namesakes.clear();
            } else if purpose == Purpose::Rename {
                namesakes.retain(|namesake| namesake != own);
            }
        }
        if namesakes.is_empty() {
            return Some(self.store_as(purpose, name, namesakes, draft, cx));
        }
        self.ask(Question::Replace { purpose, name: name.to_owned(), namesakes }, cx);
        None
    }

    /// Writes the map under this name, and only then removes those that it replaces.
    fn store_as(
        &mut self,
        purpose: Purpose,
        name: &str,
        mut replaced: Vec<String>,
        draft: &Draft,
        cx: &mut Context,
    ) -> Remark {
        // Renaming saves no changes: they move along, still unsaved.
        let (content, unsaved) = match purpose {
            Purpose::Save => (draft.clone(), None),
            Purpose::Rename => {
                replaced.push(self.file.map_name());
                let stored = self.file.read(&mut cx.store).unwrap_or_else(|| draft.clone());
                (stored, cx.store.read(&self.drafts_name).ok().flatten())
            }
        };
        let target = MapFile::Stored(name.to_owned());
        let place = match target.write(&content, &mut cx.store) {
            Ok(place) => place,
            Err(error) => return Remark::NotSaved(error),
        };
        file::delete_replaced(name, &replaced, &mut cx.store);
        cx.store.remove(&target.drafts_name());
        // The program was started on an outside file, so that stays the one to save to.
        if !matches!(self.file, MapFile::Outside { .. }) {
            self.adopt(target, &content, cx);
        }
        if let Some(unsaved) = unsaved {
            cx.store.write(&self.drafts_name, &unsaved);
        }
        match purpose {
            Purpose::Save => Remark::Saved(place),
            Purpose::Rename => Remark::Renamed(file_name(name)),
        }
    }

    /// Goes on with a file that has just been written.
    fn adopt(&mut self, file: MapFile, content: &Draft, cx: &mut Context) {
        cx.store.remove(&self.drafts_name);
        self.drafts_name = file.drafts_name();
        self.file = file;
        self.saved = Some(content.clone());
        cx.sound(Sound::Piece);
    }

    fn delete(&mut self, draft: &Draft, cx: &mut Context) -> Option<Remark> {
        if !file::delete(&self.file.map_name(), &mut cx.store) {
            return Some(Remark::Refused("editor-not-deleted"));
        }
        // With nothing unsaved, leaving neither asks nor keeps the changes.
        self.saved = Some(draft.clone());
        cx.remark("editor-deleted");
        cx.leave();
        None
    }
}

/// What the player sees of it.
impl Document {
    /// Rename, download where that is possible, and delete.
    pub(super) fn buttons(&self, frame: &Frame) -> Vec<Button> {
        let is_stored = matches!(self.file, MapFile::Stored(_));
        let mut buttons = vec![frame.button(RENAME).enabled_if(is_stored || self.is_dropped())];
        if self.can_download {
            buttons.push(frame.button(DOWNLOAD));
        }
        buttons.push(frame.button(DELETE).enabled_if(is_stored));
        buttons
    }

    /// The file's name, cut to `columns` columns.
    pub(super) fn title(&self, columns: usize, texts: &Texts) -> String {
        let name = self.file.file_name();
        if name.is_empty() { say!(texts, "editor-untitled") } else { tail(&name, columns) }
    }

    /// Puts the question over the scene, if there is one.
    pub(super) fn cover(&self, scene: &mut Scene, frame: &Frame) {
        let Some(question) = &self.question else { return };
        let texts = frame.texts;
        let heading = |id| Item::Heading(Text::new(Ink::Accent, say!(texts, id)));
        let about = |id, name: &str| {
            Item::Paragraph(Text::new(Ink::Plain, say!(texts, id, name = tail(name, MAX_NAME_WIDTH))))
        };
        let (items, yes) = match question {
            Question::SaveInvalid(_) => {
                let warning = Item::Paragraph(Text::new(Ink::Plain, say!(texts, "editor-invalid-about")));
                (vec![heading("editor-ask-invalid"), warning], frame.button(SAVE_ANYWAY))
            }
            Question::Name { purpose, typed } => {
                let (id, label) = match purpose {
                    Purpose::Save => ("editor-ask-name", "do-save"),
                    Purpose::Rename => ("editor-ask-new-name", "do-rename"),
                };
                let field = Field {
                    text: typed.clone(),
                    suffix: EXTENSION.to_owned(),
                    focused: true,
                    ..Field::default()
                };
                let accept = Button::new(ACCEPT_NAME, say!(texts, label)).enabled_if(!typed.is_empty());
                (vec![heading(id), Item::Field(field)], accept)
            }
            Question::Replace { namesakes, .. } => {
                let warning = about("editor-replace-about", &file_name(&namesakes[0]));
                (vec![heading("editor-ask-replace"), warning], frame.button(REPLACE))
            }
            Question::Leave => (vec![heading("confirm-unsaved")], frame.button(LEAVE_ANYWAY)),
            Question::Delete => {
                let warning = about("editor-delete-about", &self.file.file_name());
                (vec![heading("editor-ask-delete"), warning], frame.button(CONFIRM_DELETE))
            }
        };
        scene.dialog = Some(Dialog { kind: DialogKind::Prompt, items });
        scene.buttons = vec![yes, frame.button(CANCEL)];
        scene.shortcuts.clear();
        scene.message = Text::default();
    }
}

fn fitting_name(text: &str) -> String {
    let mut name = file_name::sanitised(text);
    while name.width() > MAX_NAME_WIDTH {
        name.pop();
    }
    name
}
