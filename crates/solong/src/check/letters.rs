//! Other projects' characters, and what each means here.

use std::fmt;
use std::str::FromStr;

use masmorra_core::text::quoted;

use crate::Tile;

/// Characters to read as tiles, written as `#=1, =0,T=0`. One of our own letters may be given another meaning.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Letters(pub(super) Vec<(char, Tile)>);

impl FromStr for Letters {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let characters: Vec<char> = text.chars().collect();
        let mut rest = &characters[..];
        let mut letters = Self::default();
        // Splitting at commas would not do, since a comma, a space and `=` can each be given a meaning.
        while !rest.is_empty() {
            rest = match rest {
                [letter, '=', ours] => {
                    letters.add(*letter, *ours)?;
                    &[]
                }
                [letter, '=', ours, ',', rest @ ..] => {
                    letters.add(*letter, *ours)?;
                    rest
                }
                [' ', rest @ ..] => rest,
                _ => {
                    let rest = quoted(&String::from_iter(rest));
                    return Err(format!("{rest} does not begin with a pair; write pairs such as #=1,T=0"));
                }
            };
        }
        Ok(letters)
    }
}

impl Letters {
    fn add(&mut self, letter: char, ours: char) -> Result<(), String> {
        let Some(tile) = Tile::ALL.into_iter().find(|tile| tile.letter() == ours.to_ascii_uppercase()) else {
            return Err(format!("{} is none of 0, 1, C, P, E and X", quoted(&ours.to_string())));
        };
        if matches!(letter, '\n' | '\r') {
            return Err("a line ending cannot be a cell".to_owned());
        }
        if self.0.iter().any(|&(given, meaning)| given == letter && meaning != tile) {
            return Err(format!("{} is given two meanings", quoted(&letter.to_string())));
        }
        self.0.push((letter, tile));
        Ok(())
    }
}

impl fmt::Display for Letters {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let pairs: Vec<_> =
            self.0.iter().map(|(letter, tile)| format!("{letter}={}", tile.letter())).collect();
        f.write_str(&pairs.join(","))
    }
}
