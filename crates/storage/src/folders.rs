//! The app's named texts as files.

use std::collections::BTreeSet;
use std::env;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;
use masmorra_core::text;
use masmorra_scene::Storage;

use crate::atomic_file;
use crate::writer::{PendingWrite, Writer};

/// The one name that is kept in the config folder.
const SETTINGS: &str = "settings.txt";
const MAX_FILE_BYTES: u64 = 4 << 20;

/// Storage on disk. Nothing is created before the first write, and dropping it waits for the last.
#[derive(Debug)]
pub struct Folders {
    config: PathBuf,
    data: PathBuf,
    writer: Writer,
}

impl Folders {
    /// The folder in `MASMORRA_HOME`, or else the platform's usual ones. It fails if there is no home folder.
    pub fn usual() -> io::Result<Self> {
        if let Some(root) = env::var_os("MASMORRA_HOME").filter(|root| !root.is_empty()) {
            return Ok(Self::at(root.as_ref()));
        }
        let usual = etcetera::base_strategy::choose_native_strategy().map_err(io::Error::other)?;
        let [config, data] = [usual.config_dir(), usual.data_dir()].map(|folder| folder.join("masmorra"));
        Ok(Self { config, data, writer: Writer::default() })
    }

    /// Keeps everything under one folder.
    pub fn at(root: &Path) -> Self {
        let root = std::path::absolute(root).unwrap_or_else(|_| root.to_owned());
        Self { config: root.clone(), data: root, writer: Writer::default() }
    }

    fn path(&self, name: &str) -> io::Result<PathBuf> {
        if !name.split('/').all(is_valid_component) {
            return Err(io::Error::new(ErrorKind::InvalidInput, "that name is not allowed"));
        }
        let mut path = if name == SETTINGS { self.config.clone() } else { self.data.clone() };
        path.extend(name.split('/'));
        Ok(path)
    }
}

impl Storage for Folders {
    fn list(&mut self, folder: &str) -> Vec<String> {
        let Ok(folder) = self.path(folder) else { return Vec::new() };
        // The queue before the disk, or a file could pass from one to the other unseen.
        let pending = self.writer.pending().into_iter().map(|write| write.path);
        let stored = fs::read_dir(&folder).into_iter().flatten().flatten().filter(is_file);
        let names: BTreeSet<String> = pending
            .filter(|path| path.parent() == Some(&folder))
            .chain(stored.map(|entry| entry.path()))
            .filter_map(|path| Some(path.file_name()?.to_str()?.to_owned()))
            .filter(|name| is_valid_component(name))
            .collect();
        names.into_iter().collect()
    }

    fn read(&mut self, name: &str) -> io::Result<Option<String>> {
        let path = self.path(name)?;
        if let Some(write) = self.writer.pending().iter().rfind(|write| write.path == path) {
            return Ok(Some(text::decode(write.text.as_bytes()).into_owned()));
        }
        match read_file(&path) {
            Ok(bytes) => Ok(Some(text::decode(&bytes).into_owned())),
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            Err(error) => Err(error),
        }
    }

    fn write(&mut self, name: &str, text: &str) -> io::Result<()> {
        // A text that could not be read back must not replace one that can.
        check_size(text.len() as u64)?;
        self.writer.push(PendingWrite { path: self.path(name)?, text: text.into() })
    }

    fn flush(&mut self) -> io::Result<()> {
        self.writer.flush()
    }

    fn rename(&mut self, from: &str, to: &str) -> io::Result<()> {
        let from = self.path(from)?;
        let to = self.path(to)?;
        self.writer.wait();
        fs::symlink_metadata(&from)?;
        fs::create_dir_all(atomic_file::folder_of(&to))?;
        // Unlike a rename, a link fails if the name is taken, even by another program at the same moment.
        if fs::hard_link(&from, &to).is_ok() {
            atomic_file::sync_parent(&to);
            fs::remove_file(&from).inspect_err(|error| {
                // If another program has removed the old name, the new one is all that holds the text.
                if error.kind() != ErrorKind::NotFound {
                    let _ = fs::remove_file(&to);
                }
            })
        } else if fs::symlink_metadata(&to).is_ok() {
            Err(ErrorKind::AlreadyExists.into())
        } else {
            // Some disks, such as FAT ones, have no links.
            fs::rename(&from, &to)
        }
    }

    fn remove(&mut self, name: &str) {
        self.writer.wait();
        let _ = self.path(name).and_then(fs::remove_file);
    }

    fn place(&self, name: &str) -> String {
        let path = self.path(name).unwrap_or_else(|_| self.data.join(name));
        text::printable(&path.to_string_lossy())
    }
}

/// Whether one part of a name stays within its folder, and is not a temporary file's.
fn is_valid_component(part: &str) -> bool {
    // Windows has drives and streams, and drops a name's last dots and spaces.
    let invalid_on_windows = part.contains(['\\', ':']) || part.ends_with(['.', ' ']);
    let invalid =
        matches!(part, "" | "." | "..") || part.contains('\0') || (cfg!(windows) && invalid_on_windows);
    !invalid && !atomic_file::is_temporary(part)
}

/// Only links cost a second look at the disk.
fn is_file(entry: &fs::DirEntry) -> bool {
    entry.file_type().is_ok_and(|kind| kind.is_file() || (kind.is_symlink() && entry.path().is_file()))
}

fn read_file(path: &Path) -> io::Result<Vec<u8>> {
    // Looked at first, because merely opening a pipe can wait for ever.
    let metadata = fs::metadata(path)?;
    if !metadata.is_file() {
        return Err(io::Error::other("it is not an ordinary file"));
    }
    check_size(metadata.len())?;
    let mut bytes = Vec::with_capacity(metadata.len() as usize + 1);
    File::open(path)?.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes)?;
    check_size(bytes.len() as u64)?;
    Ok(bytes)
}

fn check_size(bytes: u64) -> io::Result<()> {
    if bytes > MAX_FILE_BYTES {
        let reason = format!("it is larger than {} MiB", MAX_FILE_BYTES >> 20);
        return Err(io::Error::new(ErrorKind::FileTooLarge, reason));
    }
    Ok(())
}
