//! Where the app keeps things between runs. The program around it decides what that is.

use std::collections::BTreeMap;
use std::io;

/// Texts under names such as `settings.txt` and `games/000012-ghosts.record`.
pub trait Storage {
    /// The names directly within a folder, without the folder's own, in any order.
    fn list(&mut self, folder: &str) -> Vec<String>;

    /// What is stored under a name, if anything.
    fn read(&mut self, name: &str) -> io::Result<Option<String>>;

    /// Replaces the text whole or not at all. It may finish later, so that play never waits for a disk; then
    /// the next `write` or `flush` reports its failure. Every other method sees the writes before it.
    fn write(&mut self, name: &str, text: &str) -> io::Result<()>;

    /// Waits until all that was written is safe.
    fn flush(&mut self) -> io::Result<()>;

    /// Gives a text another name, unless that one is taken: then the error is `AlreadyExists`.
    fn rename(&mut self, from: &str, to: &str) -> io::Result<()>;

    /// Forgets a text.
    fn remove(&mut self, name: &str);

    /// Where a person finds the text of this name.
    fn place(&self, name: &str) -> String;
}

/// Storage that lasts as long as the app does.
impl Storage for BTreeMap<String, String> {
    fn list(&mut self, folder: &str) -> Vec<String> {
        self.keys()
            .filter_map(|name| name.strip_prefix(folder)?.strip_prefix('/'))
            .map(str::to_owned)
            .collect()
    }

    fn read(&mut self, name: &str) -> io::Result<Option<String>> {
        Ok(self.get(name).cloned())
    }

    fn write(&mut self, name: &str, text: &str) -> io::Result<()> {
        self.insert(name.to_owned(), text.to_owned());
        Ok(())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }

    fn rename(&mut self, from: &str, to: &str) -> io::Result<()> {
        if self.contains_key(to) {
            return Err(io::ErrorKind::AlreadyExists.into());
        }
        let text = BTreeMap::remove(self, from).ok_or(io::ErrorKind::NotFound)?;
        self.write(to, &text)
    }

    fn remove(&mut self, name: &str) {
        BTreeMap::remove(self, name);
    }

    fn place(&self, name: &str) -> String {
        name.to_owned()
    }
}
