//! Small things that are done with students' files.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use masmorra_core::text;

/// The most of a file that is read to tell what it is.
const MAX_BYTES_READ: u64 = 1 << 20;

pub(crate) fn read_start(file: &Path) -> io::Result<String> {
    let mut bytes = Vec::new();
    File::open(file)?.take(MAX_BYTES_READ).read_to_end(&mut bytes)?;
    Ok(text::decode(&bytes).into_owned())
}

/// Whether the file's extension is one of these, in any letter case.
pub fn has_extension(file: &Path, extensions: &[&str]) -> bool {
    let extension = file.extension().unwrap_or_default();
    extensions.iter().any(|known| extension.eq_ignore_ascii_case(known))
}

#[cfg(unix)]
pub(crate) fn make_executable(file: &Path) -> io::Result<()> {
    std::fs::set_permissions(file, std::os::unix::fs::PermissionsExt::from_mode(0o755))
}

#[cfg(not(unix))]
pub(crate) fn make_executable(_file: &Path) -> io::Result<()> {
    Ok(())
}

#[cfg(unix)]
pub(crate) fn is_executable(file: &Path) -> io::Result<bool> {
    Ok(std::os::unix::fs::PermissionsExt::mode(&file.metadata()?.permissions()) & 0o100 != 0)
}

#[cfg(not(unix))]
pub(crate) fn is_executable(_file: &Path) -> io::Result<bool> {
    Ok(false)
}
