//! Scripts that come first on a build's `PATH`, and stand in for its compilers and its downloads.

use std::collections::BTreeSet;
use std::ffi::OsStr;
use std::path::Path;
use std::{env, fs, io};

use super::copy::make_executable;

const COMPILERS: [&str; 3] = ["cc", "gcc", "clang"];
const DOWNLOADERS: [&str; 3] = ["git", "wget", "curl"];

/// The variable whose flags the compilers get after a call's own.
pub(super) const LAST_FLAGS: &str = "MASMORRA_LAST_FLAGS";

/// Writes the scripts into `folder`. They note each compiler call in the file `calls`, answer a download of the library
/// from `library`, and find the real tools on `search_path`.
pub(super) fn write(
    folder: &Path,
    search_path: &OsStr,
    calls: &Path,
    library: Option<&Path>,
) -> io::Result<()> {
    let write_script = |tool: &str, setting: (&str, &OsStr), body: &str| {
        let mut script = b"#!/bin/sh\n".to_vec();
        for (name, value) in [("tool", OsStr::new(tool)), ("PATH", search_path), setting] {
            let value = shlex::bytes::try_quote(value.as_encoded_bytes()).map_err(io::Error::other)?;
            script.extend([name.as_bytes(), b"=", &value, b"\n"].concat());
        }
        script.extend(body.as_bytes());
        fs::write(folder.join(tool), script)?;
        make_executable(&folder.join(tool))
    };
    for compiler in installed_compilers(search_path) {
        write_script(&compiler, ("calls", calls.as_os_str()), include_str!("compiler.sh"))?;
    }
    for tool in DOWNLOADERS {
        write_script(
            tool,
            ("library", library.map_or(OsStr::new(""), Path::as_os_str)),
            include_str!("download.sh"),
        )?;
    }
    Ok(())
}

/// Their names, some with a version: `gcc-12`.
fn installed_compilers(search_path: &OsStr) -> BTreeSet<String> {
    let entries = env::split_paths(search_path).flat_map(fs::read_dir).flatten().flatten();
    let is_compiler =
        |name: &String| COMPILERS.contains(&name.trim_end_matches(char::is_numeric).trim_end_matches('-'));
    entries.filter_map(|entry| entry.file_name().into_string().ok()).filter(is_compiler).collect()
}
