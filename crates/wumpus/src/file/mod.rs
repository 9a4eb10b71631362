//! World files, told apart by their content.

mod course;
mod error;
mod format;
mod heading;
mod native;
mod record;
mod spreadsheet;

use masmorra_core::text;

pub use self::error::{Expected, WorldError, WorldFault};
use self::format::Format;
use crate::{Briefing, Rules, Scoring, Setup, SizeRefused, World};

/// A world, and how its file's format has it played.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs)]
pub struct WorldFile {
    pub rules: Rules,
    pub scoring: Scoring,
    pub world: World,
}

impl WorldFile {
    /// Reads a native, UC Irvine or Holder world file.
    pub fn parse(text: &str) -> Result<Self, WorldError> {
        let text = &*heading::without_title_and_comments(text);
        if let Some(place) = text::first_garbled(text) {
            return Err(WorldFault::NotUtf8.at(place));
        }
        let first_line =
            text::lines(text).find(|line| !line.is_blank()).ok_or(WorldFault::Empty.at_start_of(1))?;
        let unknown = || WorldFault::UnknownFormat.in_line(first_line);
        let format = Format::of_world(first_line).ok_or_else(unknown)?;
        Self::read(text, format).map_err(|error| if format.is_meant_by(text) { error } else { unknown() })
    }

    fn read(text: &str, format: Format) -> Result<Self, WorldError> {
        let classic = |scoring, world| Self { rules: Rules::Classic, scoring, world };
        Ok(match format {
            Format::Irvine => classic(Scoring::Irvine, course::read_irvine(&spreadsheet::with_spaces(text))?),
            Format::Holder => classic(Scoring::Holder, course::read_holder(&spreadsheet::with_spaces(text))?),
            Format::Native => {
                let (rules, world) = native::read(text)?;
                Self { rules, scoring: Scoring::default(), world }
            }
        })
    }

    /// The game that the file is meant for. Rules that are given replace its own, and its scoring too.
    pub fn setup(self, rules: Option<Rules>) -> Result<Setup, SizeRefused> {
        let scoring = if rules.is_none() { self.scoring } else { Scoring::default() };
        let rules = rules.unwrap_or(self.rules);
        rules.check_size(self.world.size())?;
        Ok(Setup::briefed(
            Briefing::revealing(rules, scoring, self.world.size(), self.world.counts()),
            self.world,
        ))
    }
}
