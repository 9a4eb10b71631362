//! `masmorra solong edit`.

use std::io;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use masmorra_app::solong::{self, Draft, MapFile};

use crate::failure::{Failure, Result};
use crate::files::{self, Target};
use crate::front_end::{self, FrontEnd};
use crate::output::printable_path;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// A .ber file, valid or not. If there is none, saving makes it
    map: Option<PathBuf>,
    /// Use the terminal even if there is a display
    #[arg(long)]
    terminal: bool,
}

impl Args {
    pub(crate) fn run(self) -> Result {
        let file = self.map.as_deref().map_or(Ok(MapFile::Untitled), open)?;
        FrontEnd::find(self.terminal)?.run(&mut front_end::open(solong::editor(file)), |_, _| {})
    }
}

fn open(path: &Path) -> Result<MapFile> {
    if path.extension().is_none_or(|extension| extension != "ber") {
        return Err(Failure::Usage(format!(
            "{}: a valid map's name ends in `.ber`, in small letters",
            printable_path(path)
        )));
    }
    let draft = if path.exists() { Some(files::parse(path, str::parse::<Draft>)?) } else { None };
    Target::reserve(Some(path), None)?;
    let target = Target::new(path);
    let write =
        move |text: &str| -> io::Result<()> { target.try_write(|out| out.write_all(text.as_bytes())) };
    let place = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
    Ok(MapFile::Outside { name: place.to_string_lossy().into_owned(), draft, write: Rc::new(write) })
}
