//! The storage that the tabs share.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::io;
use std::rc::Rc;

use masmorra_scene::Storage;

/// The folders of whose changes a page tells its app.
const ANNOUNCED_FOLDERS: [&str; 2] = ["seats/", "states/"];

/// One tab's way into the storage.
#[derive(Clone, Default)]
pub(super) struct SharedStore {
    texts: Rc<RefCell<BTreeMap<String, String>>>,
    has_news: Rc<Cell<bool>>,
}

impl SharedStore {
    pub(super) fn for_another_tab(&self) -> Self {
        Self { texts: Rc::clone(&self.texts), ..Self::default() }
    }

    /// Another storage, with the same files.
    pub(super) fn snapshot(&self) -> Self {
        Self { texts: Rc::new(self.texts.as_ref().clone()), ..Self::default() }
    }

    pub(super) fn has_file(&self, name: &str) -> bool {
        self.texts.borrow().contains_key(name)
    }

    /// Whether this tab has made a change that the other is told of, since the last call.
    pub(super) fn take_news(&self) -> bool {
        self.has_news.take()
    }

    fn note_change(&self, name: &str, text: Option<&str>) {
        let is_announced = ANNOUNCED_FOLDERS.iter().any(|folder| name.starts_with(folder));
        if is_announced && self.texts.borrow().get(name).map(String::as_str) != text {
            self.has_news.set(true);
        }
    }
}

impl Storage for SharedStore {
    fn list(&mut self, folder: &str) -> Vec<String> {
        self.texts.borrow_mut().list(folder)
    }

    fn read(&mut self, name: &str) -> io::Result<Option<String>> {
        self.texts.borrow_mut().read(name)
    }

    fn write(&mut self, name: &str, text: &str) -> io::Result<()> {
        self.note_change(name, Some(text));
        self.texts.borrow_mut().write(name, text)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }

    fn rename(&mut self, from: &str, to: &str) -> io::Result<()> {
        self.texts.borrow_mut().rename(from, to)
    }

    fn remove(&mut self, name: &str) {
        self.note_change(name, None);
        self.texts.borrow_mut().remove(name);
    }

    fn place(&self, name: &str) -> String {
        name.to_owned()
    }
}
