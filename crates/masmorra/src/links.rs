//! `masmorra link` and `masmorra open`, and reading a game from a link or a file.

use std::path::{Path, PathBuf};

use masmorra_app::{Recording, ghosts, solong};
use masmorra_core::{ParseError, link, text};
use masmorra_online::GameLink;
use masmorra_solong::Dialect;

use crate::failure::{Failure, Result};
use crate::files;
use crate::front_end::PlayArgs;
use crate::solong::faulty_map;

#[derive(clap::Args)]
pub(crate) struct LinkArgs {
    /// A record, a .ber map or a world file
    file: PathBuf,
    #[command(flatten)]
    site: SiteArg,
}

#[derive(clap::Args)]
pub(crate) struct SiteArg {
    /// Where the browser version is served, for links to it
    #[arg(long, value_name = "URL", env = "MASMORRA_SITE", value_parser = site)]
    pub(crate) site: Option<String>,
}

#[derive(clap::Args)]
pub(crate) struct OpenArgs {
    /// A link in quotes, a record, a .ber map or a world file
    #[arg(value_name = "LINK|FILE")]
    source: PathBuf,
    #[command(flatten)]
    play: PlayArgs,
}

impl SiteArg {
    /// The site that is given, or else the address at which it is served for a trial. `masmorra open` takes a link
    /// to either.
    pub(crate) fn or_local(&self) -> &str {
        self.site.as_deref().unwrap_or("http://localhost:8000/")
    }
}

impl LinkArgs {
    pub(crate) fn run(self) -> Result {
        let recording = read(&self.file, |text| Recording::read_file(&self.file.to_string_lossy(), text))?;
        let fragment =
            link::encode(&recording.to_string()).map_err(|error| Failure::Rejected(error.to_string()))?;
        result!("{}{fragment}", self.site.or_local())
    }
}

impl OpenArgs {
    pub(crate) fn run(self) -> Result {
        if let Some(link) = self.source.to_str().filter(|source| GameLink::is_within(source)) {
            return self.play.show(ghosts::join(link.parse().map_err(Failure::Rejected)?), None);
        }
        // With nowhere to show the editor, reading the map below reports its first error.
        if let Some(file) = faulty_map(&self.source)
            && let Some(front_end) = self.play.front_end_unless_recording()
        {
            return front_end.show(solong::editor(file, Dialect::default()));
        }
        let recording =
            read(&self.source, |text| Recording::read_file(&self.source.to_string_lossy(), text))?;
        self.play.show(recording.open(), Some(&self.source))
    }
}

fn site(url: &str) -> std::result::Result<String, &'static str> {
    let is_plain =
        !url.contains(|letter: char| letter == '#' || letter.is_whitespace() || text::is_unprintable(letter));
    if link::is_link(url) && is_plain {
        Ok(url.to_owned())
    } else {
        Err("give an http or https address with no `#`")
    }
}

/// The game in a link, or in a file. `parse` reads a file that holds no link.
pub(crate) fn read(
    source: &Path,
    parse: impl FnOnce(&str) -> std::result::Result<Recording, ParseError>,
) -> Result<Recording> {
    match source.to_str().filter(|name| link::is_link(name)) {
        Some(link) => read_link(link).map_err(Failure::Rejected),
        None => files::parse(source, |text| {
            if link::is_link(text) {
                read_link(text).map_err(|cause| ParseError::new(1, 1, cause))
            } else {
                parse(text)
            }
        }),
    }
}

fn read_link(link: &str) -> std::result::Result<Recording, String> {
    if GameLink::is_within(link) {
        return Err(
            "this link holds no record, but leads to an online game; go there with `masmorra open LINK`"
                .to_owned(),
        );
    }
    let record = link::decode(link).map_err(|error| error.to_string())?;
    Recording::load(&record).map_err(|error| format!("the record in the link, {error}"))
}
