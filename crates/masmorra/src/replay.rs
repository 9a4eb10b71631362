//! `masmorra replay`.

use std::path::PathBuf;

use masmorra_app::{Recording, with_session};

use crate::failure::Result;
use crate::files::Target;
use crate::front_end::FrontEnd;
use crate::script::Summary;
use crate::{links, pictures};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// A record, as `--record` writes it, or a link in quotes
    #[arg(value_name = "FILE|LINK")]
    file: PathBuf,
    /// Draw the end of the game to this file
    #[arg(long, value_name = "OUT")]
    png: Option<PathBuf>,
    /// Draw the whole game to this file
    #[arg(long, value_name = "OUT")]
    gif: Option<PathBuf>,
    /// Write the record to this file
    #[arg(long, value_name = "OUT")]
    record: Option<PathBuf>,
    /// Watch the game, with keys to pause and step
    #[arg(long)]
    watch: bool,
    /// Watch in the terminal even if there is a display
    #[arg(long, requires = "watch")]
    terminal: bool,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
}

impl Args {
    pub(crate) fn run(self) -> Result {
        let [png, gif, record] = Target::reserve_all([&self.png, &self.gif, &self.record], &self.file)?;
        let recording = links::read(&self.file, Recording::load)?;
        if let Some(target) = record {
            target.write(recording.to_string())?;
        }
        if let Some(target) = png {
            pictures::write_png(recording.clone(), &target)?;
        }
        if let Some(target) = gif {
            pictures::write_gif(recording.clone(), &target)?;
        }
        if self.watch {
            FrontEnd::find(self.terminal)?.show(recording.clone().at(0).replay())?;
        }
        with_session!(&recording, session => session.print(self.json))
    }
}
