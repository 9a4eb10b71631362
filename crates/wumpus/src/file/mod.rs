//! World files, told apart by their content.

mod course;
mod error;
mod heading;
mod native;

use masmorra_core::{ParseError, text};

pub use self::error::{Expected, WorldError, WorldFault};
use crate::{Rules, Scoring, Setup, SizeRefused, World};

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
        let first = text::words(text).next().ok_or(WorldFault::Empty.at_start_of(1))?;
        let first_line = text::lines(text).nth(first.line - 1).expect("a word is in a line");
        if heading::is_prose(first_line) {
            Err(WorldFault::UnknownFormat.at(first))
        } else if first.text.starts_with(|letter: char| letter.is_ascii_digit() || letter == '-') {
            Ok(Self { rules: Rules::Classic, scoring: Scoring::Irvine, world: course::read_irvine(text)? })
        } else if course::is_holder_keyword(first.text) && !heading::is_row(first_line) {
            Ok(Self { rules: Rules::Classic, scoring: Scoring::Holder, world: course::read_holder(text)? })
        } else {
            let (rules, world) = native::read(text)?;
            Ok(Self { rules, scoring: Scoring::default(), world })
        }
    }

    /// The game that the file is meant for. Rules that are given replace its own, and its scoring too.
    pub fn setup(self, rules: Option<Rules>) -> Result<Setup, SizeRefused> {
        let setup = Setup::new(rules.unwrap_or(self.rules), self.world)?;
        let has_own_scoring = rules.is_none() && self.rules != Rules::Mine;
        Ok(if has_own_scoring { setup.scored_by(self.scoring) } else { setup })
    }
}

/// Reads a native, UC Irvine or Holder world file, and says which rules it is meant for.
pub fn read_world(text: &str) -> Result<(Rules, World), ParseError> {
    Ok(parse_world(text)?)
}

/// The same as [`read_world`], with a typed fault in place of its words.
pub fn parse_world(text: &str) -> Result<(Rules, World), WorldError> {
    let file = WorldFile::parse(text)?;
    Ok((file.rules, file.world))
}
