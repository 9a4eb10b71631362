//! How much of a class, and of one student's work, is read.

/// The most that may be unpacked or copied.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// The size of all the files together.
    pub max_mebibytes: u64,
    /// The number of files and folders.
    pub max_entries: usize,
}

impl Limits {
    /// The limits of all that one student handed in.
    pub const STUDENT: Self = Self { max_mebibytes: 256, max_entries: 50_000 };
    /// The limits of a whole class's archive.
    pub const CLASS: Self = Self { max_mebibytes: 8192, max_entries: 1_000_000 };

    pub(crate) fn max_bytes(self) -> u64 {
        self.max_mebibytes << 20
    }
}

/// How deep archives may lie within a student's archives, the outermost included.
pub(crate) const MAX_ARCHIVE_DEPTH: usize = 4;
/// How deep folders may lie within an archive.
pub(crate) const MAX_FOLDER_DEPTH: usize = 64;
/// The size of a notebook, with its pictures.
pub(crate) const MAX_NOTEBOOK_MEBIBYTES: u64 = 64;
