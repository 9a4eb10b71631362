//! The archive that Gradescope builds an autograder from.

use std::env;
use std::io::{Cursor, Write};

use memchr::memmem;
use zip::ZipWriter;
use zip::result::ZipResult;
use zip::write::SimpleFileOptions;

use super::Args;
use crate::failure::{Failure, Result};
use crate::files;
use crate::output::{printable_path, warn};

const SETUP: &str = include_str!("setup.sh");
/// The minor version of the C library of Ubuntu 22.04, which is Gradescope's usual image.
const MAX_GLIBC_MINOR: u32 = 35;
const HOW_TO_GET_ONE: &str =
    "give the one in a release's Linux archive, or one built on Ubuntu 22.04, as --program FILE";

/// The zip, with its scripts, the text of the seed's file, and the program.
pub(super) fn archive(args: &Args, seed: &str) -> Result<Vec<u8>> {
    let program = read_program(args)?;
    // A checkout on Windows may have CRLF, which no shell takes.
    let setup = SETUP.replace('\r', "");
    let run_script = run_script(args);
    let entries = [
        ("setup.sh", 0o700, setup.as_bytes()),
        ("run_autograder", 0o700, run_script.as_bytes()),
        ("seed", 0o600, seed.as_bytes()),
        ("masmorra", 0o755, &program),
    ];
    zipped(&entries).map_err(|error| Failure::Usage(format!("cannot make the archive: {error}")))
}

fn run_script(args: &Args) -> String {
    let mut options = args.mark_options();
    if let Some(site) = &args.site.site {
        options += &format!(" --site {}", shlex::try_quote(site).expect("an address has no NUL"));
    }
    format!(
        "#!/bin/sh\n\
        set -e\n\
        # Where the container has no Landlock, this keeps the seed and the grade from the student's code.\n\
        chmod 700 /autograder\n\
        exec /usr/local/bin/masmorra wumpus mark /autograder/submission {options} \\\n    \
        --seed-file /autograder/source/seed --gradescope /autograder/results/results.json\n"
    )
}

fn read_program(args: &Args) -> Result<Vec<u8>> {
    let path = match &args.program {
        Some(path) => path.clone(),
        None => env::current_exe().map_err(Failure::usage)?,
    };
    let program = files::read(&path).map_err(|error| Failure::unreadable(&path, &error))?;
    let path = printable_path(&path);
    if !is_masmorra_for_gradescope(&program) {
        return Err(Failure::Usage(format!(
            "Gradescope needs a masmorra that runs by itself on Linux on x86-64, and {path} is none; {HOW_TO_GET_ONE}"
        )));
    }
    if let Some(minor) = glibc_minor(&program).filter(|&minor| minor > MAX_GLIBC_MINOR) {
        warn(&format!(
            "{path} needs glibc 2.{minor}, which Ubuntu 22.04 lacks; choose a newer base image on Gradescope, or {HOW_TO_GET_ONE}"
        ));
    }
    Ok(program)
}

/// Where pip has installed masmorra, the running program is Python, which has no word of Gradescope in it.
fn is_masmorra_for_gradescope(program: &[u8]) -> bool {
    let is_64_bit_elf = program.starts_with(b"\x7fELF\x02\x01");
    let is_x86_64 = program.get(18..20) == Some(&[0x3e, 0]);
    is_64_bit_elf && is_x86_64 && memmem::find(program, b"--gradescope").is_some()
}

/// The newest version of the C library that the program names.
fn glibc_minor(program: &[u8]) -> Option<u32> {
    let prefix = b"\0GLIBC_2.";
    let minors = memmem::find_iter(program, prefix).filter_map(|start| {
        let digits = program[start + prefix.len()..].split(|byte| !byte.is_ascii_digit()).next()?;
        str::from_utf8(digits).ok()?.parse().ok()
    });
    minors.max()
}

/// Each entry is a name, its permissions and its contents.
fn zipped(entries: &[(&str, u32, &[u8])]) -> ZipResult<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for &(name, mode, contents) in entries {
        // The quickest compression, since the program is large.
        zip.start_file(name, SimpleFileOptions::default().compression_level(Some(1)).unix_permissions(mode))?;
        zip.write_all(contents)?;
    }
    Ok(zip.finish()?.into_inner())
}
