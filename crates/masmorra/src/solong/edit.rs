//! `masmorra solong edit`.

use std::io;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use masmorra_app::Recording;
use masmorra_app::solong::{self, Draft, MapFile};
use masmorra_core::text;

use super::maps::ReadingArgs;
use crate::failure::{Failure, Result};
use crate::files::{self, Target};
use crate::front_end::FrontEnd;
use crate::output::printable_path;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// A .ber file, valid or not. If there is none, saving makes it
    map: Option<PathBuf>,
    #[command(flatten)]
    reading: ReadingArgs,
    /// Use the terminal even if there is a display
    #[arg(long)]
    terminal: bool,
}

impl Args {
    pub(crate) fn run(self) -> Result {
        if self.map.is_none() && self.reading.has_own_letters() {
            return Err(Failure::usage(
                "--enemy and --letters say what a file's letters mean, so name a file",
            ));
        }
        let file = self.map.as_deref().map_or(Ok(MapFile::Untitled), open)?;
        let editor = solong::editor(file, self.reading.dialect(false));
        FrontEnd::find(self.terminal)?.show(editor)
    }
}

/// The map in a file, if it has a problem that the editor can show.
pub(crate) fn faulty_map(path: &Path) -> Option<MapFile> {
    let text = map_text(path)?;
    if text.trim().is_empty() || solong::is_strictly_valid(&path.to_string_lossy(), &text) {
        return None;
    }
    Some(outside_file(path, Some(text.parse().ok()?)))
}

fn open(path: &Path) -> Result<MapFile> {
    if !is_well_named(path) && map_text(path).is_none() {
        return Err(Failure::Usage(format!(
            "{}: a valid map's name ends in `.ber`, in small letters",
            printable_path(path)
        )));
    }
    let draft = if path.exists() { Some(files::parse(path, str::parse::<Draft>)?) } else { None };
    Target::reserve(Some(path), None)?;
    Ok(outside_file(path, draft))
}

/// The text of a file that is meant as a map. A pipe is left alone, because it can be read only once.
fn map_text(path: &Path) -> Option<String> {
    if !path.is_file() {
        return None;
    }
    let text = text::decode(&files::read(path).ok()?).into_owned();
    Recording::is_map(&path.to_string_lossy(), &text).then_some(text)
}

fn is_well_named(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension == "ber")
}

/// `first_read` stands in for whatever is not a regular file, since a pipe can be read only once.
fn outside_file(path: &Path, first_read: Option<Draft>) -> MapFile {
    let target = Target::new(path);
    let write = move |text: &str| -> io::Result<()> { target.try_fill(|out| out.write_all(text.as_bytes())) };
    let place = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
    let well_named = (!is_well_named(path)).then(|| Box::new(outside_file(&free_ber_path(path), None)));
    let name = place.to_string_lossy().into_owned();
    let read = move || {
        if place.metadata().ok()?.is_file() {
            files::parse(&place, str::parse::<Draft>).ok()
        } else {
            first_read.clone()
        }
    };
    MapFile::Outside { name, read: Rc::new(read), write: Rc::new(write), well_named }
}

/// A `.ber` file beside this one that does not exist yet, so that mending a name replaces nothing.
fn free_ber_path(path: &Path) -> PathBuf {
    let name = solong::map_name(&path.to_string_lossy());
    let mut free = path.with_file_name(solong::file_name(&name));
    let mut number = 1;
    while free.symlink_metadata().is_ok() {
        number += 1;
        free.set_file_name(solong::file_name(&format!("{name}-{number}")));
    }
    free
}
