//! The readings of the format that graders differ on.

use std::str::FromStr;

use masmorra_core::text::quoted;

/// How to read and judge a map. The default is the lenient check. A [`Dialect`](crate::Dialect) has more.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Options {
    /// Refuse blank lines, spaces around a row and the wrong letter case, as graders do.
    pub strict: bool,
    /// Let the hero cross the door while it is closed.
    pub walkable_exit: bool,
    /// Further letters that mean an Octorok.
    pub enemy_letters: EnemyLetters,
}

/// Letters to read as `X`. None of them has another meaning in a map.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct EnemyLetters(pub(super) String);

impl FromStr for EnemyLetters {
    type Err = String;

    fn from_str(letters: &str) -> Result<Self, String> {
        for letter in letters.chars() {
            let shown = quoted(&letter.to_string());
            if !letter.is_ascii_graphic() {
                return Err(format!("{shown} is not an ASCII letter, digit or sign"));
            }
            if "01CPE".contains(letter.to_ascii_uppercase()) {
                return Err(format!("{shown} already has a meaning in a map"));
            }
        }
        Ok(Self(letters.to_owned()))
    }
}
