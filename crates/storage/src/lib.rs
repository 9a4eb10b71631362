//! masmorra's settings and saved games on disk, and the one way in which it replaces a file.
//!
//! ```
//! use masmorra_scene::Storage;
//! use masmorra_storage::Folders;
//!
//! let root = tempfile::tempdir()?;
//! let mut storage = Folders::at(root.path());
//! storage.write("maps/my cave.ber", "11111\n1PCE1\n11111\n")?;
//! assert_eq!(storage.list("maps"), ["my cave.ber"]);
//! storage.flush()?;
//! # Ok::<(), std::io::Error>(())
//! ```
//!
//! This crate is a part of masmorra's programs. Its interface may change in any release.

mod atomic_file;
mod folders;
mod writer;

pub use atomic_file::AtomicFile;
pub use folders::Folders;
