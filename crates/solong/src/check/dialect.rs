//! One project's reading of the format.

use masmorra_core::text;

use super::letters::Letters;
use super::mend::{self, Mended};
use super::options::Options;
use super::report::Report;
use super::{check_name, check_rows, hint};
use crate::Tile;

/// [`Options`], and the further ways in which projects differ.
///
/// ```
/// let mut dialect = masmorra_solong::Dialect::default();
/// dialect.letters = "#=1, =0".parse()?;
/// assert!(dialect.check_text("######\n#P CE#\n######").is_valid());
/// # Ok::<(), String>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Dialect {
    /// Strictness, the closed door and enemies.
    pub options: Options,
    /// Characters with a meaning of their own. They override `options`.
    pub letters: Letters,
    /// Refuse a map with no floor.
    pub require_floor: bool,
}

impl From<Options> for Dialect {
    fn from(options: Options) -> Self {
        Self { options, ..Self::default() }
    }
}

impl Dialect {
    /// [`check`](crate::check), in this dialect.
    pub fn check(&self, file_name: &str, bytes: &[u8]) -> Report {
        let mut report = Report::new(&self.options);
        check_name(file_name, &mut report);
        self.check_with_hint(&text::decode(bytes), report)
    }

    /// [`check_text`](crate::check_text), in this dialect.
    pub fn check_text(&self, text: &str) -> Report {
        self.check_with_hint(text, Report::new(&self.options))
    }

    fn check_with_hint(&self, text: &str, report: Report) -> Report {
        let mut report = check_rows(text, self, report);
        hint::add(text, self, &mut report);
        report
    }

    /// [`mend`](crate::mend), in this dialect.
    pub fn mend(&self, bytes: &[u8]) -> Option<Mended> {
        mend::mend_in(bytes, self)
    }

    /// The tile that a character means, exactly as written.
    pub fn tile(&self, letter: char) -> Option<Tile> {
        self.meanings().find(|&(known, _)| known == letter).map(|(_, tile)| tile)
    }

    /// The characters that mean something: the dialect's own as they were given, and then ours.
    pub fn letters(&self) -> impl Iterator<Item = char> {
        self.meanings().map(|(letter, _)| letter)
    }

    /// Where a character comes twice, the first counts.
    fn meanings(&self) -> impl Iterator<Item = (char, Tile)> {
        let enemies = self.options.enemy_letters.0.chars();
        let enemies = enemies.flat_map(|letter| [letter, letter.to_ascii_uppercase()]);
        let enemies = enemies.map(|letter| (letter, Tile::Octorok));
        let ours = Tile::ALL.map(|tile| (tile.letter(), tile));
        self.letters.0.iter().copied().chain(enemies).chain(ours)
    }
}
