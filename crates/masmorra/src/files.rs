//! Reading files within a limit, and writing them whole or not at all.

use std::fs::{self, File, Metadata};
use std::io::{self, BufWriter, Read, Write};
use std::path::{Path, PathBuf};

use masmorra_core::{ParseError, recorded_game, text};
use masmorra_storage::AtomicFile;

use crate::failure::{Failure, Result, io_cause};
use crate::interrupt;
use crate::output::printable_path;

/// Enough for the largest map in any shape and encoding, and for its record.
const MAX_FILE_SIZE: u64 = 128 << 20;

/// The file's bytes. A file past the limit, or a device that never ends, is `FileTooLarge`.
pub(crate) fn read(path: &Path) -> io::Result<Vec<u8>> {
    // Asked before opening, which Windows refuses for a folder with "Access is denied".
    let metadata = fs::metadata(path);
    if metadata.as_ref().is_ok_and(Metadata::is_dir) {
        return Err(io::Error::new(io::ErrorKind::IsADirectory, "it is a folder, not a file"));
    }
    read_limited(File::open(path)?, metadata.map_or(0, |metadata| metadata.len()))
}

pub(crate) fn read_limited(source: impl Read, expected_size: u64) -> io::Result<Vec<u8>> {
    let too_large = || {
        io::Error::new(io::ErrorKind::FileTooLarge, format!("it is larger than {} MiB", MAX_FILE_SIZE >> 20))
    };
    if expected_size > MAX_FILE_SIZE {
        return Err(too_large());
    }
    let mut bytes = Vec::with_capacity(expected_size as usize + 1);
    source.take(MAX_FILE_SIZE + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > MAX_FILE_SIZE {
        return Err(too_large());
    }
    Ok(bytes)
}

/// Reads a text file in any usual encoding, and parses it.
pub(crate) fn parse<T>(
    path: &Path,
    parse: impl FnOnce(&str) -> std::result::Result<T, ParseError>,
) -> Result<T> {
    let bytes = read(path).map_err(|error| Failure::unreadable(path, &error))?;
    let text = text::decode(&bytes);
    // A record's notes may hold any character. The other formats report such bytes themselves.
    if recorded_game(&text).is_ok() {
        text::check_encoding(&bytes).map_err(|error| Failure::in_file(path, &error))?;
    }
    parse(&text).map_err(|error| Failure::in_file(path, &error))
}

/// A file that a command will write.
pub(crate) struct Target {
    path: PathBuf,
    durable: bool,
}

impl Target {
    /// Makes sure now that the file can be written later, so that no long game or search is lost to a typo.
    /// `source` is the file that the command reads, which must not be overwritten by mistake.
    pub(crate) fn reserve(path: Option<&Path>, source: Option<&Path>) -> Result<Option<Self>> {
        let Some(path) = path else { return Ok(None) };
        let target = Self::new(path);
        if let Some(source) = source
            && is_same_file(path, source)
        {
            return Err(Failure::Usage(format!(
                "{} is the file being read; write to another",
                printable_path(path)
            )));
        }
        AtomicFile::beside(path).map_err(|error| target.failure(&error))?;
        Ok(Some(target))
    }

    /// Reserves several files, which must all differ.
    pub(crate) fn reserve_all<const N: usize>(
        paths: [&Option<PathBuf>; N],
        source: &Path,
    ) -> Result<[Option<Self>; N]> {
        let mut targets = [const { None }; N];
        for (index, path) in paths.into_iter().enumerate() {
            if let Some(path) = path {
                refuse_same_output(path, paths[..index].iter().copied().flatten())?;
            }
            targets[index] = Self::reserve(path.as_deref(), Some(source))?;
        }
        Ok(targets)
    }

    pub(crate) fn new(path: &Path) -> Self {
        Self { path: path.to_owned(), durable: true }
    }

    /// One of many files that can be made again, which is not worth a wait for the disk.
    pub(crate) fn in_batch(path: &Path) -> Self {
        Self { durable: false, ..Self::new(path) }
    }

    pub(crate) fn write(&self, bytes: impl AsRef<[u8]>) -> Result {
        self.fill(|out| out.write_all(bytes.as_ref()))
    }

    /// Lets `write` fill a draft beside the file, and gives that the file's name only when it is complete.
    pub(crate) fn fill(&self, write: impl FnOnce(&mut (dyn Write + Send)) -> io::Result<()>) -> Result {
        self.try_fill(write).map_err(|error| self.failure(&error))
    }

    /// Like [`fill`](Self::fill), but gives the system's own error.
    pub(crate) fn try_fill(
        &self,
        write: impl FnOnce(&mut (dyn Write + Send)) -> io::Result<()>,
    ) -> io::Result<()> {
        let fill_file = |file: &File| {
            let mut out = BufWriter::new(file);
            write(&mut out)?;
            out.flush()
        };

        if self.is_stream() {
            return fill_file(&File::options().append(true).open(&self.path)?);
        }
        interrupt::defer_during(|| {
            let next = AtomicFile::beside(&self.path)?.ok_or(io::ErrorKind::InvalidInput)?;
            fill_file(next.file())?;
            next.commit(self.durable)
        })
    }

    /// Whether it is a pipe or a device, which cannot be replaced, only added to.
    pub(crate) fn is_stream(&self) -> bool {
        fs::metadata(&self.path).is_ok_and(|metadata| !metadata.is_file() && !metadata.is_dir())
    }

    fn failure(&self, error: &io::Error) -> Failure {
        Failure::Usage(format!("cannot write {}: {}", printable_path(&self.path), io_cause(error)))
    }
}

/// Two outputs must not replace each other, however their paths are spelt.
pub(crate) fn refuse_same_output<'a>(path: &Path, others: impl IntoIterator<Item = &'a PathBuf>) -> Result {
    if others.into_iter().any(|other| destination(other) == destination(path)) {
        return Err(Failure::Usage(format!("{} is named for two different files", printable_path(path))));
    }
    Ok(())
}

/// What a write would replace, whether or not that exists yet.
fn destination(path: &Path) -> PathBuf {
    let mut path = AtomicFile::destination(path).unwrap_or_else(|_| path.to_owned());
    if let Some(Ok(folder)) = path.parent().map(fs::canonicalize)
        && let Some(name) = path.file_name()
    {
        path = folder.join(name);
    }
    if cfg!(any(windows, target_os = "macos")) {
        path.as_mut_os_string().make_ascii_lowercase();
    }
    path
}

fn is_same_file(first: &Path, second: &Path) -> bool {
    match (fs::canonicalize(first), fs::canonicalize(second)) {
        (Ok(first), Ok(second)) => first == second && first.is_file(),
        _ => false,
    }
}

/// Writes a file whole, and returns true; or returns false, and leaves alone whatever has that name.
pub(crate) fn create_unless_there(path: &Path, bytes: &[u8]) -> Result<bool> {
    if fs::symlink_metadata(path).is_ok() {
        return Ok(false);
    }
    Target::new(path).write(bytes).map(|()| true)
}

pub(crate) fn create_folder(path: &Path) -> Result {
    fs::create_dir_all(path).map_err(|error| {
        Failure::Usage(format!("cannot make the folder {}: {}", printable_path(path), io_cause(&error)))
    })
}
