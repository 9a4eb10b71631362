//! What a folder holds that a build starts from. What an earlier build left there is not among it.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use masmorra_process::io_cause;
use walkdir::{DirEntry, WalkDir};

use super::library::{self, Library};
use super::shown;
use crate::error::{GradeError, Result};
use crate::request::Project;

const MAKEFILES: [&str; 3] = ["Makefile", "makefile", "GNUmakefile"];
const MAX_ENTRIES: usize = 50_000;
const MAX_BYTES: u64 = 1 << 30;
/// The most of a text file that is read.
const MAX_TEXT_BYTES: u64 = 1 << 20;
const BUILT_EXTENSIONS: [&str; 4] = ["o", "a", "d", "gch"];
/// How ELF files, 64-bit and universal Mach-O files, and archives begin.
const COMPILED_MAGIC: [&[u8]; 4] = [b"\x7fELF", b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe", b"!<ar"];

/// A folder's entries, each by its path from that folder.
#[derive(Default)]
pub(crate) struct Sources {
    /// The folder's real path.
    pub(super) folder: PathBuf,
    pub(super) folders: Vec<PathBuf>,
    pub(super) files: Vec<PathBuf>,
    /// The links that stay within the folder, and the entries that they lead to.
    pub(super) links: Vec<(PathBuf, PathBuf)>,
    /// The links that lead out of it.
    pub(super) outward_links: Vec<PathBuf>,
    pub(super) libraries: Vec<Library>,
}

impl Sources {
    pub(crate) fn of_project(project: Project) -> Result<Self> {
        let folder = project.folder;
        let mut entries = fs::read_dir(folder).map_err(|error| unreadable(folder, &error))?.flatten();
        // Without this, a grade in the user's home would copy all of that.
        let is_sign = |name: &Path| is_c(name) || name.starts_with("src") || name.starts_with("srcs");
        if !has_makefile(folder) && !entries.any(|entry| is_sign(entry.file_name().as_ref())) {
            return Err(GradeError::NoProject(shown(folder)));
        }
        Self::list(folder)
    }

    pub(super) fn list(folder: &Path) -> Result<Self> {
        let real = fs::canonicalize(folder).map_err(|error| unreadable(folder, &error))?;
        let mut sources = Self { folder: real.clone(), ..Self::default() };
        let is_library = library::Kind::of(&real).is_some();
        let entries = WalkDir::new(&real).min_depth(1).sort_by_file_name().into_iter();
        let mut bytes: u64 = 0;
        for (count, entry) in entries.filter_entry(|entry| !is_skipped(entry)).enumerate() {
            let entry = match entry {
                Ok(entry) => entry,
                Err(error) => {
                    let path = error.path().unwrap_or(folder).to_owned();
                    return Err(unreadable(&path, &error.into()));
                }
            };
            bytes = bytes.saturating_add(sources.add(&entry, is_library));
            if count >= MAX_ENTRIES || bytes > MAX_BYTES {
                let cause = format!("it holds more than {} GiB or {MAX_ENTRIES} files", MAX_BYTES >> 30);
                return Err(GradeError::CannotCopy { path: shown(folder), cause });
            }
        }
        Ok(sources)
    }

    /// Returns the bytes that the entry adds.
    fn add(&mut self, entry: &DirEntry, is_library: bool) -> u64 {
        let path = entry.path().strip_prefix(&self.folder).unwrap_or(entry.path()).to_owned();
        if entry.file_type().is_dir() {
            self.libraries
                .extend(library::Kind::of(entry.path()).map(|kind| Library { kind, path: path.clone() }));
            self.folders.push(path);
        } else if entry.file_type().is_symlink() {
            self.add_link(path);
        } else if entry.file_type().is_file() {
            let length = entry.metadata().map_or(0, |file| file.len());
            // A library that comes without its sources cannot be made again.
            let is_bare_library = library::is_archive(&path) && !is_library && !self.is_in_library(&path);
            if is_bare_library || !is_built(entry, length) {
                self.files.push(path);
                return length;
            }
        }
        0
    }

    fn add_link(&mut self, path: PathBuf) {
        let link = self.folder.join(&path);
        let Ok(written) = fs::read_link(&link) else { return };
        // One that dangles may lead to something that the build makes.
        let target = fs::canonicalize(&link)
            .unwrap_or_else(|_| normalized(&link.parent().unwrap_or(&self.folder).join(written)));
        match target.strip_prefix(&self.folder) {
            Ok(target) => self.links.push((path, target.to_owned())),
            Err(_) => self.outward_links.push(path),
        }
    }

    pub(super) fn has_makefile(&self) -> bool {
        has_makefile(&self.folder)
    }

    pub(super) fn is_in_library(&self, path: &Path) -> bool {
        self.libraries.iter().any(|library| path.starts_with(&library.path))
    }

    /// The C sources and headers that the student answers for.
    pub(super) fn own_code(&self) -> impl Iterator<Item = &Path> {
        let is_own = |path: &&Path| is_c(path) && !self.is_in_library(path) && !library::is_header(path);
        self.files.iter().map(PathBuf::as_path).filter(is_own)
    }

    /// The start of one of its files. It is empty if that cannot be read.
    pub(super) fn text(&self, file: &Path) -> String {
        let mut bytes = Vec::new();
        if self.files.iter().any(|known| known == file) {
            File::open(self.folder.join(file))
                .and_then(|file| file.take(MAX_TEXT_BYTES).read_to_end(&mut bytes))
                .ok();
        }
        String::from_utf8_lossy(&bytes).into_owned()
    }

    /// The folders with nothing in them, as Git leaves those of submodules.
    pub(super) fn empty_folders(&self) -> impl Iterator<Item = &Path> {
        self.folders.iter().map(PathBuf::as_path).filter(|folder| is_vacant(&self.folder.join(folder)))
    }

    /// The submodules that are declared, and not checked out.
    pub(super) fn absent_submodules(&self) -> Vec<PathBuf> {
        let declarations = self.text(Path::new(".gitmodules"));
        let settings = declarations.lines().filter_map(|line| line.split_once('='));
        let paths =
            settings.filter(|(key, _)| key.trim() == "path").map(|(_, path)| PathBuf::from(path.trim()));
        paths.filter(|path| is_vacant(&self.folder.join(path))).collect()
    }
}

pub(super) fn unreadable(path: &Path, error: &io::Error) -> GradeError {
    GradeError::CannotCopy { path: shown(path), cause: io_cause(error) }
}

/// Whether nothing is at this path, or only an empty folder.
pub(super) fn is_vacant(path: &Path) -> bool {
    match fs::read_dir(path) {
        Ok(mut entries) => entries.next().is_none(),
        Err(_) => fs::symlink_metadata(path).is_err(),
    }
}

/// The path without its `.` and `..`, as if it had no links.
pub(super) fn normalized(path: &Path) -> PathBuf {
    let mut plain = PathBuf::new();
    for part in path.components() {
        match part {
            std::path::Component::ParentDir => drop(plain.pop()),
            std::path::Component::CurDir => {}
            _ => plain.push(part),
        }
    }
    plain
}

/// Whether a regular file is an object, an archive or a program.
pub(super) fn is_compiled(file: &Path) -> bool {
    let mut magic = [0; 4];
    File::open(file).and_then(|mut file| file.read_exact(&mut magic)).is_ok()
        && COMPILED_MAGIC.contains(&&magic[..])
}

fn has_makefile(folder: &Path) -> bool {
    MAKEFILES.iter().any(|name| folder.join(name).is_file())
}

fn is_c(path: &Path) -> bool {
    // macOS keeps a file's attributes in `._NAME`.
    let is_hidden = path.iter().any(|part| part.as_encoded_bytes().starts_with(b"."));
    !is_hidden && path.extension().is_some_and(|extension| extension == "c" || extension == "h")
}

/// Git's store is large, and CMake's build folder works only where it was made.
fn is_skipped(entry: &DirEntry) -> bool {
    let holds = |name| entry.file_type().is_dir() && entry.path().join(name).exists();
    let is_cmake_build = holds("CMakeCache.txt") && !holds("CMakeLists.txt");
    ["CMakeCache.txt", ".git"].iter().any(|name| entry.file_name() == *name) || is_cmake_build
}

fn is_built(entry: &DirEntry, length: u64) -> bool {
    match entry.path().extension() {
        Some(extension) if BUILT_EXTENSIONS.iter().any(|built| extension == *built) => true,
        // A Makefile marks a step as done with an empty file.
        None if length == 0 => true,
        _ => (entry.depth() == 1 && entry.file_name() == "so_long") || is_compiled(entry.path()),
    }
}
