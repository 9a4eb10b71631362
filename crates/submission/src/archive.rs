//! Unpacking zip, tar and tar.gz files within limits. Only plain files and folders are made, so no link leads out.

use std::cell::Cell;
use std::fs::{self, File};
use std::io::{self, BufReader, Read, Seek, Write};
use std::path::{Path, PathBuf};

use flate2::read::MultiGzDecoder;
use masmorra_process::PrivateFolder;
use unicode_normalization::UnicodeNormalization;
use zip::result::ZipError;
use zip::{CompressionMethod, ZipArchive};

use crate::files::{has_extension, make_executable};
use crate::find_error::UnpackError;
use crate::limits::{Limits, MAX_FOLDER_DEPTH};
use crate::litter::is_litter;

const EXTENSIONS: [&str; 9] = ["zip", "tar", "gz", "tgz", "rar", "7z", "bz2", "xz", "zst"];
/// How rar, 7z, bzip2, xz and zstd files begin.
const UNSUPPORTED_SIGNATURES: [&[u8]; 5] = [b"Rar!", b"7z\xbc\xaf", b"BZh", b"\xfd7zXZ", b"\x28\xb5\x2f\xfd"];
/// What a tar file may hold between two files' contents. Its reader keeps a long name in memory.
const MAX_TAR_HEADER_BYTES: u64 = 1 << 20;

/// Whether the file's name is that of an archive, of a kind that can be unpacked or not.
pub fn is_archive(file: &Path) -> bool {
    has_extension(file, &EXTENSIONS)
}

/// Unpacks archives, which share its limits.
pub struct Unpacker<'a> {
    limits: Limits,
    stop: &'a dyn Fn() -> bool,
    bytes: u64,
    entries: usize,
}

/// A file or folder as an archive describes it.
struct Entry<'a> {
    name: &'a str,
    is_folder: bool,
    is_executable: bool,
    size: u64,
}

impl<'a> Unpacker<'a> {
    /// An unpacker that has used none of `limits`, and gives up once `stop` is true.
    pub fn new(limits: Limits, stop: &'a dyn Fn() -> bool) -> Self {
        Self { limits, stop, bytes: 0, entries: 0 }
    }

    /// A temporary folder with what the archive holds, without litter. Its kind is told by its content, since
    /// students rename one kind as another.
    pub fn unpack(&mut self, archive: &Path) -> Result<PrivateFolder, UnpackError> {
        let mut file = BufReader::new(File::open(archive)?);
        let mut start = Vec::new();
        file.by_ref().take(8).read_to_end(&mut start)?;
        file.rewind()?;
        if UNSUPPORTED_SIGNATURES.iter().any(|signature| start.starts_with(signature)) {
            return Err(UnpackError::Unsupported);
        }
        let folder = PrivateFolder::new(&std::env::temp_dir())?;
        match start.as_slice() {
            [] => return Err(damaged("it is empty")),
            [b'P', b'K', ..=7, ..] => self.unpack_zip(file, folder.path())?,
            [0x1f, 0x8b, ..] => self.unpack_tar(MultiGzDecoder::new(file), folder.path())?,
            _ => self.unpack_tar(file, folder.path())?,
        }
        Ok(folder)
    }

    fn unpack_zip(&mut self, file: impl Read + Seek, folder: &Path) -> Result<(), UnpackError> {
        let mut zip = ZipArchive::new(file)?;
        for index in 0..zip.len() {
            let listed = zip.by_index_data(index)?;
            if listed.encrypted() {
                return Err(UnpackError::Locked);
            }
            if ![CompressionMethod::Stored, CompressionMethod::Deflated].contains(&listed.compression()) {
                return Err(UnpackError::Unsupported);
            }
            let mut file = zip.by_index(index)?;
            if file.is_symlink() {
                continue;
            }
            let name = file.name()?.into_owned();
            let is_executable = file.unix_mode().is_some_and(is_executable);
            let entry = Entry { name: &name, is_folder: file.is_dir(), is_executable, size: file.size() };
            self.write(&entry, &mut file, folder)?;
        }
        Ok(())
    }

    fn unpack_tar(&mut self, stream: impl Read, folder: &Path) -> Result<(), UnpackError> {
        // The reader's own message would quote the bytes that it took for a header.
        let not_tar = |_| damaged("it is cut short, or is no zip, tar or tar.gz file");
        let allowed = Cell::new(MAX_TAR_HEADER_BYTES);
        let mut tar = tar::Archive::new(Rationed { stream, allowed: &allowed });
        // Litter is not written, but has to be read through.
        let mut bytes_read: u64 = 0;
        for file in tar.entries().map_err(not_tar)? {
            let mut file = file.map_err(not_tar)?;
            self.check_stop()?;
            let size = file.size();
            bytes_read = bytes_read.saturating_add(size).saturating_add(MAX_TAR_HEADER_BYTES - allowed.get());
            if bytes_read > Limits::CLASS.max_bytes() {
                return Err(UnpackError::TooLarge(self.limits.max_mebibytes));
            }
            allowed.set(size);
            let kind = file.header().entry_type();
            if kind.is_file() || kind.is_dir() {
                let name = String::from_utf8_lossy(&file.path_bytes()).into_owned();
                let is_executable = file.header().mode().is_ok_and(is_executable);
                let entry = Entry { name: &name, is_folder: kind.is_dir(), is_executable, size };
                self.write(&entry, &mut file, folder)?;
            }
            self.copy(&mut file.take(size), &mut io::sink())?;
            allowed.set(MAX_TAR_HEADER_BYTES);
        }
        Ok(())
    }

    fn write(&mut self, entry: &Entry, content: &mut dyn Read, folder: &Path) -> Result<(), UnpackError> {
        self.check_stop()?;
        let is_folder = entry.is_folder || entry.name.ends_with(['/', '\\']);
        let name = enclosed(entry.name);
        let is_in_litter = name.ancestors().skip(1).any(|parent| is_litter(parent, true));
        if name.file_name().is_none() || is_in_litter || is_litter(&name, is_folder) {
            return Ok(());
        }
        if name.iter().count() > MAX_FOLDER_DEPTH {
            return Err(UnpackError::TooDeep);
        }
        let path = folder.join(name);
        self.entries += path.ancestors().take_while(|part| !part.exists()).count().max(1);
        if self.entries > self.limits.max_entries {
            return Err(UnpackError::TooManyEntries(self.limits.max_entries));
        }
        if is_folder {
            return Ok(fs::create_dir_all(path)?);
        }
        let bytes = self.bytes.saturating_add(entry.size);
        if bytes > self.limits.max_bytes() {
            return Err(UnpackError::TooLarge(self.limits.max_mebibytes));
        }
        self.bytes = bytes;
        fs::create_dir_all(path.parent().unwrap_or(folder))?;
        // A byte more than was declared shows that the size is false.
        if self.copy(&mut content.take(entry.size + 1), &mut File::create(&path)?)? != entry.size {
            return Err(damaged(format!("{} is not of the size that is listed", entry.name)));
        }
        if entry.is_executable {
            make_executable(&path)?;
        }
        Ok(())
    }

    /// Returns the number of bytes. A failure to read is the archive's, and one to write is the system's.
    fn copy(&self, from: &mut dyn Read, to: &mut dyn Write) -> Result<u64, UnpackError> {
        let mut buffer = [0; 1 << 15];
        let mut total = 0;
        loop {
            self.check_stop()?;
            let length = from.read(&mut buffer).map_err(damaged)?;
            if length == 0 {
                return Ok(total);
            }
            to.write_all(&buffer[..length])?;
            total += length as u64;
        }
    }

    fn check_stop(&self) -> Result<(), UnpackError> {
        if (self.stop)() { Err(UnpackError::Stopped) } else { Ok(()) }
    }
}

/// A stream that fails once it has given the bytes that are allowed.
struct Rationed<'a, R> {
    stream: R,
    allowed: &'a Cell<u64>,
}

impl<R: Read> Read for Rationed<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.allowed.get() == 0 && !buffer.is_empty() {
            return Err(io::Error::other("a header is too long"));
        }
        let length = self.stream.by_ref().take(self.allowed.get()).read(buffer)?;
        self.allowed.set(self.allowed.get() - length as u64);
        Ok(length)
    }
}

/// A relative path that stays in its folder, and that this system can create. `..` is dropped rather than refused,
/// since `zip work.zip ../src/*` writes it.
pub(crate) fn enclosed(name: &str) -> PathBuf {
    let parts = name.split(['/', '\\']).filter(|part| !part.trim_matches(['.', ' ']).is_empty());
    parts.map(legal_name).collect()
}

fn legal_name(part: &str) -> String {
    // Together they are within the 255 bytes that file systems allow, and keep the student and the extension.
    const MAX_HEAD_BYTES: usize = 170;
    const MAX_TAIL_BYTES: usize = 80;

    let is_illegal = |letter: char| letter.is_control() || cfg!(windows) && "<>:\"|?*".contains(letter);
    // macOS writes an accent apart from its letter, and source code does not.
    let mut name: String = part.nfc().map(|letter| if is_illegal(letter) { '_' } else { letter }).collect();
    if name.len() > MAX_HEAD_BYTES + MAX_TAIL_BYTES {
        let head_end = (0..=MAX_HEAD_BYTES).rfind(|&index| name.is_char_boundary(index));
        let tail_start = (name.len() - MAX_TAIL_BYTES..).find(|&index| name.is_char_boundary(index));
        name.replace_range(head_end.unwrap_or(0)..tail_start.unwrap_or(name.len()), "~");
    }
    name
}

fn is_executable(mode: u32) -> bool {
    mode & 0o100 != 0
}

fn damaged(cause: impl ToString) -> UnpackError {
    UnpackError::Damaged(cause.to_string())
}

impl From<ZipError> for UnpackError {
    fn from(error: ZipError) -> Self {
        damaged(error)
    }
}
